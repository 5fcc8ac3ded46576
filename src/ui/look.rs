//! How widgets are drawn.

use super::{Look, Page, Ui};
use crate::draw::{Canvas, Colour, Hue, Rect, Style, Vec2, icons, vec2};

const RADIUS: f32 = 10.0;
const BUTTON: Colour = Colour::hex(0x232b52);
const LABEL: Style = Style::bold(15.0);

pub fn draw_focus(canvas: &mut Canvas, area: Rect, radius: f32, accent: Colour) {
    canvas.outline(area.inset(-2.0), radius + 2.0, 2.5, accent);
}

/// A large widget's background. It is ground, so it cannot lie over a game.
pub fn draw_card(canvas: &mut Canvas, area: Rect, accent: Colour, focused: bool) {
    canvas.panel(area, RADIUS, if focused { BUTTON } else { Colour::PANEL });
    if focused {
        draw_focus(canvas, area, RADIUS, accent);
    }
}

/// Dims the screen, hides its hints, and lays a page's sheet over it.
pub fn draw_sheet<M>(canvas: &mut Canvas, ui: &Ui, page: &Page<M>) {
    let (mut window, area) = (ui.window(), page.sheet);
    if page.footer.h > 0.0 {
        canvas.rect(window.cut_bottom(window.bottom() - page.footer.y + 6.0), Colour::INK);
    }
    canvas.rect(window, Colour::INK.alpha(0.68));
    canvas.rounded(area, 16.0, Colour::FIELD);
    canvas.outline(area, 16.0, 1.0, Colour::LINE);
}

/// Three stars, the first `earned` of them lit.
pub fn draw_stars(canvas: &mut Canvas, centre: Vec2, size: f32, earned: u8) {
    for star in 0..3 {
        let colour = if star < earned { canvas.palette[Hue::Yellow] } else { Colour::LINE.lighter(0.08) };
        canvas.icon(icons::STAR, centre + vec2((f32::from(star) - 1.0) * size * 1.08, 0.0), size, colour);
    }
}

pub(super) fn draw_button(canvas: &mut Canvas, area: Rect, accent: Colour, focused: bool) {
    canvas.rounded(area, RADIUS, if focused { Colour::LINE } else { BUTTON });
    if focused {
        draw_focus(canvas, area, RADIUS, accent);
    }
}

/// The part of a stepper that holds its value and arrows.
fn dial(area: Rect, label: &str) -> Rect {
    let mut rest = area;
    if label.is_empty() { area } else { rest.cut_right((area.w * 0.5).min(190.0)) }
}

/// Which way a click at `x` steps.
pub(super) fn step_at(area: Rect, label: &str, x: f32) -> i32 {
    let dial = dial(area, label);
    if (dial.x - 12.0..dial.centre().x).contains(&x) { -1 } else { 1 }
}

pub(super) fn draw_widget(canvas: &mut Canvas, look: &Look, area: Rect, accent: Colour, focused: bool) {
    let mut inside = area.inset_by((area.w * 0.07).min(14.0), 0.0);
    match look {
        Look::Heading(text) => {
            canvas.label(&text.to_uppercase(), area.moved(vec2(2.0, 4.0)), Style::bold(11.5).colour(Colour::DIM));
            return;
        }
        Look::Primary(label) => {
            canvas.rounded(area, RADIUS, accent);
            if focused {
                draw_focus(canvas, area, RADIUS, Colour::TEXT);
            }
            canvas.label(label, inside, LABEL.centred().colour(Colour::INK));
            return;
        }
        _ => draw_button(canvas, area, accent, focused),
    }
    match look {
        Look::Button(label) => _ = canvas.label(label, inside, LABEL.centred()),
        Look::Icon(icon, _) => canvas.icon(*icon, area.centre(), 20.0, Colour::TEXT),
        Look::Stepper(label, value) => {
            let dial = dial(area, label);
            canvas.label(label, Rect { w: dial.x - inside.x, ..inside }, LABEL);
            let margin = (dial.w * 0.11).min(19.0);
            canvas.label(value, dial.inset_by(margin + 9.0, 0.0), LABEL.centred().colour(accent));
            for (across, turns) in [(0.0, 0.75), (1.0, 0.25)] {
                canvas.icon_turned(icons::CHEVRON, dial.inset(margin).at(across, 0.5), 14.0, turns, Colour::DIM);
            }
        }
        Look::Switch(label, on) => {
            let track = inside.cut_right(40.0).at_most(vec2(40.0, 22.0));
            canvas.label(label, inside, LABEL);
            canvas.rounded(track, 11.0, if *on { accent } else { Colour::INK });
            let (across, colour) = if *on { (1.0, Colour::TEXT) } else { (0.0, Colour::STEEL) };
            canvas.disc(track.inset(11.0).at(across, 0.5), 8.0, colour);
        }
        Look::Value(label, value) => {
            let taken = canvas.label(label, Rect { w: inside.w * 0.6, ..inside }, LABEL);
            inside.cut_left(taken + 10.0);
            canvas.label(value, inside, LABEL.right().colour(accent));
        }
        Look::Primary(_) | Look::Heading(_) | Look::Custom | Look::Decoration => {}
    }
}

pub const LOGO_HUES: [Hue; 4] = [Hue::Red, Hue::Yellow, Hue::Green, Hue::Blue];

/// Four tiles, each dropping into place as its share goes from 0 to 1.
pub fn draw_logo(canvas: &mut Canvas, area: Rect, landed: [f32; 4]) {
    for (index, (hue, landed)) in LOGO_HUES.into_iter().zip(landed).enumerate() {
        let tile = area.cell(2, 2, area.w * 0.05, index).moved(vec2(0.0, (landed - 1.0) * area.h * 0.25));
        canvas.tile(tile, canvas.palette[hue].alpha(landed));
    }
}
