//! How one brick and one drop look, at any size, in play and in the editor.

use super::marks;
use crate::draw::{Canvas, Colour, Hue, Icon, Palette, Rect, Style, Vec2, vec2};
use crate::games::bricks::drops::{Effect, Power, Worth};
use crate::games::bricks::kinds::{Armour, Blast, BrickKind, Paint};

const SAND: Colour = Colour::hex(0xdec87d);
const SILVER: Colour = Colour::hex(0xd9def4);
const STONE: Colour = Colour::hex(0x8f7c72);
/// A brick with fewer pixels of height than this has no room for marks.
const LEAST_MARKED: f32 = 5.0;
/// More hits than this are shown as a figure.
const MOST_PIPS: u8 = 4;

pub fn brick_colour(kind: &BrickKind, palette: &Palette) -> Colour {
    let hue = match kind.paint {
        Paint::Red => Hue::Red,
        Paint::Orange => Hue::Orange,
        Paint::Yellow => Hue::Yellow,
        Paint::Green => Hue::Green,
        Paint::Cyan => Hue::Cyan,
        Paint::Blue => Hue::Blue,
        Paint::Purple => Hue::Purple,
        Paint::White => return Colour::TEXT,
        Paint::Sand => return SAND,
        Paint::Rgb(rgb) => return Colour::hex(rgb),
        Paint::Auto => return fitting_colour(kind, palette),
    };
    palette[hue]
}

fn fitting_colour(kind: &BrickKind, palette: &Palette) -> Colour {
    match kind.armour {
        Armour::Steel => Colour::STEEL,
        Armour::Stone => STONE,
        _ if kind.deflects => palette[Hue::Purple].darker(0.45),
        Armour::Energy => palette[Hue::Cyan].darker(0.58),
        _ if kind.explodes != Blast::None => palette[Hue::Red].mix(Colour::hex(0xff7010), 0.75),
        _ if kind.heals => palette[Hue::Red].lighter(0.55),
        _ if kind.grows => palette[Hue::Green].darker(0.45),
        _ if kind.prize => palette[Hue::Yellow].lighter(0.25),
        _ if kind.hidden => palette[Hue::Purple].lighter(0.45),
        _ => match kind.drop {
            Some(power) => palette[marks::of_power(power).1],
            None => SILVER.mix(palette[Hue::Blue], f32::from(kind.hits.clamp(2, 9) - 2) * 0.09),
        },
    }
}

/// The marks of a kind's properties, most telling first.
fn badges(kind: &BrickKind) -> impl Iterator<Item = Icon> {
    [
        (kind.explodes == Blast::Square).then_some(marks::SPARK),
        (kind.explodes == Blast::Cross).then_some(marks::FOUR_POINTS),
        kind.deflects.then_some(marks::SCATTER),
        kind.heals.then_some(marks::HEALS),
        kind.grows.then_some(marks::SPROUT),
        kind.prize.then_some(marks::PRIZE),
    ]
    .into_iter()
    .flatten()
}

/// A brick with `hits` left, filling `area`, and lit from 0 (not at all) to 1 (white).
pub fn brick(canvas: &mut Canvas, area: Rect, kind: &BrickKind, hits: u8, light: f32) {
    let colour = brick_colour(kind, &canvas.palette);
    canvas.tile(area, colour.lighter(light));
    if area.h < LEAST_MARKED * canvas.pixel() {
        return;
    }
    let is_light = u32::from(colour.r) * 3 + u32::from(colour.g) * 6 + u32::from(colour.b) > 1550;
    let ink = if is_light { colour.darker(0.78) } else { colour.lighter(0.85) };
    let (middle, unit) = (area.at(0.5, 0.48), area.h.min(area.w / 2.0));
    match kind.armour {
        Armour::Steel => {
            for side in [-1.0, 1.0] {
                canvas.icon(marks::RIVET, middle + vec2(side * (area.w / 2.0 - 0.36 * unit), 0.0), 0.32 * unit, colour);
            }
        }
        Armour::Stone => mortar(canvas, area, colour.darker(0.5)),
        Armour::Energy => {
            canvas.outline(area, 0.22 * area.h, 0.07 * area.h, colour.lighter(0.4));
            for side in if kind.deflects { [].as_slice() } else { &[-0.4, 0.4] } {
                canvas.icon(marks::MESH, area.centre() + vec2(side * unit, 0.0), 0.8 * unit, colour.lighter(0.4));
            }
        }
        Armour::None if hits < kind.hits => {
            let count = if hits <= kind.hits / 2 { 2 } else { 1 };
            for (across, turns) in [(0.17, 0.0), (0.85, 0.5)].into_iter().take(count) {
                canvas.icon_turned(marks::CRACK, area.at(across, 0.46), 0.9 * unit, turns, ink.alpha(0.6));
            }
        }
        Armour::None => {}
    }
    emblems(canvas, middle, unit, kind, hits, ink);
}

/// A row of what the brick holds, what it does and the hits that it still takes. `unit` is the brick's height.
fn emblems(canvas: &mut Canvas, middle: Vec2, unit: f32, kind: &BrickKind, hits: u8, ink: Colour) {
    const WINDOW: f32 = 1.15;
    const BADGE: f32 = 0.7;
    const PIP: f32 = 0.3;
    let pips = if kind.hits > 1 && kind.armour == Armour::None { hits } else { 0 };
    let badge_count = badges(kind).take(2 - usize::from(pips > 0) - usize::from(kind.drop.is_some())).count();
    let others = badge_count as f32 * BADGE + if kind.drop.is_some() { WINDOW } else { 0.0 };
    let as_figure = pips > MOST_PIPS || others + f32::from(pips) * PIP > 1.7;
    let width = others + if as_figure { BADGE } else { f32::from(pips) * PIP };
    let mut left = middle.x - width * unit / 2.0;
    let mut next = |width: f32| {
        left += width * unit;
        vec2(left - width * unit / 2.0, middle.y)
    };
    if let Some(power) = kind.drop {
        let ((icon, hue), at) = (marks::of_power(power), next(WINDOW));
        let is_bad = power.spec().worth == Worth::Bad;
        canvas.icon(if is_bad { marks::SHARP_WINDOW } else { marks::ROUND_WINDOW }, at, 1.3 * unit, Colour::INK);
        canvas.icon(icon, at, 0.58 * unit, canvas.palette[hue].lighter(0.3));
    }
    badges(kind).take(badge_count).for_each(|badge| canvas.icon(badge, next(BADGE), 0.68 * unit, ink));
    if as_figure && pips > 0 {
        canvas.text(&pips.to_string(), next(BADGE), Style::bold(0.72 * unit).centred().colour(ink));
    } else {
        (0..pips).for_each(|_| canvas.disc(next(PIP), 0.105 * unit, ink));
    }
}

fn mortar(canvas: &mut Canvas, area: Rect, colour: Colour) {
    let width = (0.06 * area.h).max(canvas.pixel());
    canvas.rect(Rect::around(area.at(0.5, 0.46), vec2(area.w, width)), colour);
    for (across, down) in [(0.5, 0.23), (0.25, 0.68), (0.75, 0.68)] {
        canvas.rect(Rect::around(area.at(across, down), vec2(width, 0.44 * area.h)), colour);
    }
}

/// A hidden brick, as its author sees it.
pub fn hidden_brick(canvas: &mut Canvas, area: Rect, kind: &BrickKind) {
    let colour = brick_colour(kind, &canvas.palette);
    canvas.tile(area, colour.alpha(0.25));
    canvas.icon(marks::QUERY, area.centre(), 0.7 * area.h.min(area.w), colour);
}

/// A drop about `radius` from its middle to its top. `seconds` turns and rocks it.
pub fn falling(canvas: &mut Canvas, power: Power, at: Vec2, radius: f32, seconds: f32) {
    let ((icon, hue), spec) = (marks::of_power(power), power.spec());
    let colour = canvas.palette[hue];
    let rock = 0.02 * (5.0 * seconds).sin();
    match (spec.effect, spec.worth) {
        (Effect::Points(points), _) => {
            canvas.icon(marks::COIN, at, 2.0 * radius, colour);
            let worth = if points < 1000 { points.to_string() } else { format!("{}k", points / 1000) };
            canvas.text(&worth, at, Style::bold(0.78 * radius).centred().colour(Colour::INK));
        }
        (_, Worth::Good) => {
            canvas.icon_turned(marks::CAPSULE, at, 2.9 * radius, rock, colour);
            canvas.icon_turned(icon, at - vec2(0.0, 0.05 * radius), 1.22 * radius, rock, Colour::INK);
        }
        (_, Worth::Bad) => {
            canvas.icon_turned(marks::THORNS, at, 2.7 * radius, 0.2 * seconds, colour);
            canvas.icon(icon, at, 1.2 * radius, colour.lighter(0.6));
        }
        (_, Worth::Gamble) => {
            canvas.icon_turned(marks::HEXAGON, at, 2.2 * radius, 3.0 * rock, colour);
            canvas.icon(icon, at, 1.25 * radius, Colour::INK);
        }
    }
}
