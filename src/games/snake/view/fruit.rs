//! The fruit, each with a shape of its own.

use crate::draw::Part::{Block, Disc, Fill, Shade, Stroke};
use crate::draw::{Canvas, Colour, Hue, Icon, Vec2, icons};
use crate::games::snake::crop::Fruit;
use crate::games::views::emblems;

const APPLE: Icon = Icon(&[
    Shade(-0.3, &Disc(-0.2, 0.24, 0.64)),
    Shade(-0.3, &Disc(0.2, 0.24, 0.64)),
    Disc(-0.22, 0.14, 0.6),
    Disc(0.18, 0.14, 0.6),
    Shade(0.65, &Stroke(&[(-0.52, 0.08), (-0.38, -0.16)], 0.18)),
]);
const LEAF: Icon = Icon(&[
    Shade(-0.45, &Stroke(&[(0.0, -0.34), (-0.08, -0.78)], 0.14)),
    Fill(&[(0.1, -0.56), (0.24, -0.82), (0.56, -0.86), (0.42, -0.6)], 0.07),
]);
const SKULL: Icon = Icon(&[
    Disc(0.0, -0.14, 0.76),
    Block(0.0, 0.52, 0.44, 0.36, 0.16),
    Shade(-0.85, &Disc(-0.31, -0.06, 0.23)),
    Shade(-0.85, &Disc(0.31, -0.06, 0.23)),
    Shade(-0.85, &Fill(&[(0.0, 0.2), (0.08, 0.34), (-0.08, 0.34)], 0.02)),
    Shade(-0.6, &Stroke(&[(-0.15, 0.6), (-0.15, 0.82)], 0.09)),
    Shade(-0.6, &Stroke(&[(0.15, 0.6), (0.15, 0.82)], 0.09)),
    Shade(0.5, &Stroke(&[(-0.44, -0.52), (-0.22, -0.66)], 0.13)),
]);
const LEMON: Icon = Icon(&[
    Stroke(&[(-0.72, 0.3), (0.72, -0.3)], 0.36),
    Stroke(&[(-0.14, 0.06), (0.14, -0.06)], 1.26),
    Shade(-0.75, &Stroke(&[(-0.3, 0.0), (0.3, 0.0)], 0.24)),
]);
const BERRY: Icon = Icon(&[Shade(-0.25, &Disc(0.0, 0.0, 0.84))]);
const FUSE_BEADS: usize = 12;

pub fn hue(fruit: Fruit) -> Hue {
    match fruit {
        Fruit::Food | Fruit::Life => Hue::Red,
        Fruit::Poison => Hue::Purple,
        Fruit::Bonus => Hue::Orange,
        Fruit::Shrink => Hue::Yellow,
        Fruit::Slow => Hue::Cyan,
    }
}

pub fn draw(canvas: &mut Canvas, fruit: Fruit, at: Vec2, scale: f32) {
    let colour = canvas.palette[hue(fruit)];
    // Fruit on a tiny cell spills over it, so that it can be seen.
    let size = scale * (9.0 * canvas.pixel()).clamp(1.0, 1.5);
    let icon = match fruit {
        Fruit::Food => APPLE,
        Fruit::Poison => SKULL,
        Fruit::Bonus => icons::STAR,
        Fruit::Shrink => LEMON,
        Fruit::Slow => BERRY,
        Fruit::Life => icons::HEART,
    };
    canvas.icon(icon, at, size, colour);
    match fruit {
        Fruit::Food => canvas.icon(LEAF, at, size, canvas.palette[Hue::Green]),
        Fruit::Bonus => canvas.icon(icon, at, size * 0.55, canvas.palette[Hue::Yellow].lighter(0.4)),
        Fruit::Life => canvas.icon(icons::PLUS, at, size * 0.42, Colour::WHITE),
        Fruit::Slow => canvas.icon(emblems::SNOWFLAKE, at, size * 0.66, Colour::WHITE),
        Fruit::Poison | Fruit::Shrink => {}
    }
}

pub fn draw_glow(canvas: &mut Canvas, fruit: Fruit, at: Vec2, strength: f32) {
    if fruit != Fruit::Poison {
        canvas.glow(at, (16.0 * canvas.pixel()).clamp(1.4, 3.0), canvas.palette[hue(fruit)].alpha(0.5 * strength));
    }
}

/// A ring of beads that go out one by one. `left` runs from 1 to 0.
pub fn draw_fuse(canvas: &mut Canvas, fruit: Fruit, at: Vec2, left: f32) {
    let colour = canvas.palette[hue(fruit)].alpha(if fruit == Fruit::Poison { 0.45 } else { 1.0 });
    let lit = left * FUSE_BEADS as f32;
    for bead in (0..lit.ceil() as usize).map(|bead| bead as f32) {
        let outward = Vec2::from_angle((bead / FUSE_BEADS as f32 - 0.25) * std::f32::consts::TAU);
        canvas.disc(at + outward * 0.7, 0.075, colour.alpha(lit - bead));
    }
}
