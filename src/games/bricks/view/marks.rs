//! The small pictures on bricks and drops.

use crate::draw::Part::{Arc, Block, Cut, Disc, Fill, Ring, Shade, Stroke};
use crate::draw::icons::{ANTICLOCKWISE, HEART, PLUS, STAR};
use crate::draw::{Hue, Icon};
use crate::games::bricks::drops::Power;
use crate::games::views::emblems::{BOMB, SHIELD, SNOWFLAKE};

pub const SPARK: Icon = Icon(&[
    Stroke(&[(0.0, -0.85), (0.0, 0.85)], 0.2),
    Stroke(&[(-0.85, 0.0), (0.85, 0.0)], 0.2),
    Stroke(&[(-0.55, -0.55), (0.55, 0.55)], 0.2),
    Stroke(&[(-0.55, 0.55), (0.55, -0.55)], 0.2),
    Disc(0.0, 0.0, 0.36),
]);
pub const FOUR_POINTS: Icon = Icon(&[
    Fill(&[(0.0, -0.9), (0.26, 0.0), (0.0, 0.9), (-0.26, 0.0)], 0.04),
    Fill(&[(-0.9, 0.0), (0.0, -0.26), (0.9, 0.0), (0.0, 0.26)], 0.04),
]);
pub const SPROUT: Icon = Icon(&[
    Stroke(&[(0.0, 0.8), (0.0, 0.0)], 0.2),
    Fill(&[(0.04, 0.0), (0.2, -0.56), (0.82, -0.72), (0.66, -0.14)], 0.08),
    Fill(&[(-0.04, 0.22), (-0.62, 0.1), (-0.82, -0.44), (-0.24, -0.3)], 0.08),
]);
pub const BOLT: Icon =
    Icon(&[Fill(&[(0.26, -0.88), (-0.52, 0.14), (-0.06, 0.14), (-0.26, 0.88), (0.52, -0.14), (0.06, -0.14)], 0.06)]);
pub const SCATTER: Icon = Icon(&[
    Stroke(&[(-0.62, -0.3), (0.0, 0.72), (0.62, -0.3)], 0.2),
    Stroke(&[(0.0, 0.72), (0.0, -0.6)], 0.2),
    Disc(-0.68, -0.38, 0.24),
    Disc(0.68, -0.38, 0.24),
    Disc(0.0, -0.68, 0.24),
]);
pub const QUERY: Icon = Icon(&[
    Arc(0.0, -0.36, 0.4, 0.28, -0.25, 0.42),
    Stroke(&[(0.19, -0.01), (0.0, 0.12), (0.0, 0.26)], 0.28),
    Disc(0.0, 0.74, 0.18),
]);
pub const CRACK: Icon = Icon(&[
    Stroke(&[(0.2, -0.95), (-0.16, -0.36), (0.18, 0.02), (-0.2, 0.5), (-0.08, 0.9)], 0.11),
    Stroke(&[(0.18, 0.02), (0.62, 0.2)], 0.08),
]);
pub const MESH: Icon =
    Icon(&[Stroke(&[(-0.94, -0.94), (0.94, 0.94)], 0.14), Stroke(&[(0.94, -0.94), (-0.94, 0.94)], 0.14)]);
/// Through which the drop inside a brick is seen.
pub const ROUND_WINDOW: Icon = Icon(&[Block(0.0, 0.0, 0.84, 0.56, 0.56)]);
pub const SHARP_WINDOW: Icon =
    Icon(&[Fill(&[(-0.98, 0.0), (-0.52, -0.56), (0.52, -0.56), (0.98, 0.0), (0.52, 0.56), (-0.52, 0.56)], 0.0)]);
const MEDAL: Icon = Icon(&[Disc(0.0, 0.0, 0.9), Cut(&Ring(0.0, 0.0, 0.56, 0.14))]);
pub const RIVET: Icon = Icon(&[Shade(0.25, &Disc(0.0, 0.2, 0.75)), Shade(-0.6, &Disc(0.0, -0.05, 0.75))]);

/// The body of a bad drop: all points, where a good one is all curves.
pub const THORNS: Icon = Icon(&[
    Fill(&[(0.0, -0.96), (0.96, 0.0), (0.0, 0.96), (-0.96, 0.0)], 0.02),
    Block(0.0, 0.0, 0.69, 0.69, 0.02),
    Shade(-0.82, &Disc(0.0, 0.0, 0.63)),
]);
pub const HEXAGON: Icon =
    Icon(&[Fill(&[(-0.86, 0.0), (-0.43, -0.74), (0.43, -0.74), (0.86, 0.0), (0.43, 0.74), (-0.43, 0.74)], 0.1)]);
pub const CAPSULE: Icon = Icon(&[
    Shade(-0.3, &Block(0.0, 0.04, 0.98, 0.56, 0.56)),
    Block(0.0, -0.04, 0.98, 0.54, 0.54),
    Shade(0.55, &Arc(-0.44, -0.04, 0.4, 0.09, 0.75, 0.94)),
]);
pub const COIN: Icon =
    Icon(&[Shade(-0.3, &Disc(0.0, 0.06, 0.9)), Disc(0.0, -0.04, 0.9), Shade(0.5, &Ring(0.0, -0.04, 0.82, 0.1))]);

const WIDE: Icon = Icon(&[
    Stroke(&[(-0.5, 0.0), (0.5, 0.0)], 0.26),
    Fill(&[(-0.92, 0.0), (-0.42, -0.48), (-0.42, 0.48)], 0.06),
    Fill(&[(0.92, 0.0), (0.42, -0.48), (0.42, 0.48)], 0.06),
]);
const NARROW: Icon = Icon(&[
    Fill(&[(-0.16, 0.0), (-0.8, -0.54), (-0.8, 0.54)], 0.06),
    Fill(&[(0.16, 0.0), (0.8, -0.54), (0.8, 0.54)], 0.06),
]);
const MULTI: Icon = Icon(&[Disc(0.0, -0.46, 0.38), Disc(-0.52, 0.42, 0.38), Disc(0.52, 0.42, 0.38)]);
const BALL: Icon = Icon(&[
    Disc(-0.38, 0.14, 0.56),
    Stroke(&[(0.3, -0.44), (0.88, -0.44)], 0.2),
    Stroke(&[(0.59, -0.73), (0.59, -0.15)], 0.2),
]);
const HOURGLASS: Icon = Icon(&[
    Fill(&[(-0.54, -0.72), (0.54, -0.72), (0.0, 0.0)], 0.1),
    Fill(&[(-0.54, 0.72), (0.54, 0.72), (0.0, 0.0)], 0.1),
]);
const FAST: Icon = Icon(&[
    Stroke(&[(-0.7, -0.6), (-0.12, 0.0), (-0.7, 0.6)], 0.28),
    Stroke(&[(0.14, -0.6), (0.72, 0.0), (0.14, 0.6)], 0.28),
]);
const LASER: Icon = Icon(&[
    Block(0.0, 0.62, 0.88, 0.2, 0.2),
    Stroke(&[(-0.52, 0.1), (-0.52, -0.74)], 0.28),
    Stroke(&[(0.52, 0.1), (0.52, -0.74)], 0.28),
]);
const DROPLET: Icon = Icon(&[Disc(0.0, 0.3, 0.58), Fill(&[(0.0, -0.86), (0.46, 0.02), (-0.46, 0.02)], 0.04)]);
const MAGNET: Icon = Icon(&[
    Arc(0.0, 0.12, 0.54, 0.42, 0.25, 0.75),
    Block(-0.54, -0.34, 0.21, 0.48, 0.0),
    Block(0.54, -0.34, 0.21, 0.48, 0.0),
    Cut(&Block(0.0, -0.36, 0.9, 0.07, 0.0)),
]);
const INGOTS: Icon = Icon(&[
    Block(0.0, -0.32, 0.42, 0.26, 0.1),
    Block(-0.48, 0.34, 0.42, 0.26, 0.1),
    Block(0.48, 0.34, 0.42, 0.26, 0.1),
]);
const CROWN: Icon = Icon(&[Fill(
    &[(-0.66, 0.6), (-0.82, -0.46), (-0.34, 0.0), (0.0, -0.68), (0.34, 0.0), (0.82, -0.46), (0.66, 0.6)],
    0.08,
)]);
const CLOCK: Icon = Icon(&[Ring(0.0, 0.0, 0.78, 0.22), Stroke(&[(0.0, -0.42), (0.0, 0.04), (0.34, 0.22)], 0.2)]);
const EYE: Icon = Icon(&[
    Fill(&[(-0.82, 0.0), (-0.36, -0.46), (0.36, -0.46), (0.82, 0.0), (0.36, 0.46), (-0.36, 0.46)], 0.14),
    Cut(&Ring(0.0, 0.0, 0.32, 0.2)),
]);
const HAMMER: Icon = Icon(&[
    Stroke(&[(-0.66, 0.7), (0.2, -0.2)], 0.26),
    Fill(&[(0.1, -0.84), (0.84, -0.1), (0.48, 0.26), (-0.26, -0.48)], 0.06),
]);
const SKIP: Icon = Icon(&[Fill(&[(-0.66, -0.6), (0.2, 0.0), (-0.66, 0.6)], 0.1), Block(0.56, 0.0, 0.16, 0.7, 0.1)]);
const GHOST: Icon = Icon(&[
    Disc(0.0, -0.2, 0.68),
    Fill(&[(-0.68, -0.2), (0.68, -0.2), (0.68, 0.88), (0.34, 0.56), (0.0, 0.88), (-0.34, 0.56), (-0.68, 0.88)], 0.0),
    Cut(&Disc(-0.27, -0.2, 0.17)),
    Cut(&Disc(0.27, -0.2, 0.17)),
]);
const HOLLOW_BALL: Icon = Icon(&[
    Arc(0.0, 0.0, 0.66, 0.26, 0.06, 0.19),
    Arc(0.0, 0.0, 0.66, 0.26, 0.31, 0.44),
    Arc(0.0, 0.0, 0.66, 0.26, 0.56, 0.69),
    Arc(0.0, 0.0, 0.66, 0.26, 0.81, 0.94),
]);
const MOON: Icon = Icon(&[Disc(0.0, 0.0, 0.84), Cut(&Disc(0.42, -0.26, 0.68))]);
const SKULL: Icon = Icon(&[
    Disc(0.0, -0.16, 0.76),
    Block(0.0, 0.56, 0.42, 0.34, 0.1),
    Cut(&Disc(-0.32, -0.08, 0.22)),
    Cut(&Disc(0.32, -0.08, 0.22)),
    Cut(&Block(0.0, 0.76, 0.07, 0.24, 0.0)),
]);

pub fn of_power(power: Power) -> (Icon, Hue) {
    use Power::*;
    match power {
        Wide => (WIDE, Hue::Green),
        Multi => (MULTI, Hue::Cyan),
        Ball => (BALL, Hue::Cyan),
        Slow => (HOURGLASS, Hue::Blue),
        Life => (HEART, Hue::Green),
        Laser => (LASER, Hue::Orange),
        Sticky => (DROPLET, Hue::Green),
        Energy => (BOLT, Hue::Cyan),
        Blast => (SPARK, Hue::Orange),
        Floor => (SHIELD, Hue::Blue),
        Magnet => (MAGNET, Hue::Purple),
        Gold => (INGOTS, Hue::Yellow),
        Joker => (CROWN, Hue::Yellow),
        Extend => (CLOCK, Hue::Blue),
        Reveal => (EYE, Hue::Purple),
        Soften => (HAMMER, Hue::Purple),
        Powder => (BOMB, Hue::Orange),
        Skip => (SKIP, Hue::Green),
        Points100 | Points200 | Points500 | Points1000 | Points2000 | Points5000 | Points10000 => (MEDAL, Hue::Yellow),
        Random => (QUERY, Hue::Purple),
        Reset => (ANTICLOCKWISE, Hue::Purple),
        Narrow => (NARROW, Hue::Red),
        Fast => (FAST, Hue::Red),
        Chaos => (SCATTER, Hue::Red),
        Jinx => (MAGNET, Hue::Red),
        Ghost => (GHOST, Hue::Red),
        Weak => (HOLLOW_BALL, Hue::Red),
        Dark => (MOON, Hue::Red),
        Frozen => (SNOWFLAKE, Hue::Red),
        Skull => (SKULL, Hue::Red),
    }
}

pub const HEALS: Icon = PLUS;
pub const PRIZE: Icon = STAR;
