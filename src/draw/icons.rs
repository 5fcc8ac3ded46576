//! The icons that more than one screen or game uses.

use super::Icon;
use super::Part::{Arc, Block, Disc, Fill, Stroke};

pub const STAR: Icon = Icon(&[Fill(
    &[
        (0.0, -0.82),
        (0.25, -0.28),
        (0.84, -0.21),
        (0.4, 0.19),
        (0.52, 0.77),
        (0.0, 0.48),
        (-0.52, 0.77),
        (-0.4, 0.19),
        (-0.84, -0.21),
        (-0.25, -0.28),
    ],
    0.12,
)]);
pub const HEART: Icon = Icon(&[
    Disc(-0.42, -0.32, 0.5),
    Disc(0.42, -0.32, 0.5),
    Fill(&[(-0.72, -0.02), (0.0, -0.3), (0.72, -0.02), (0.0, 0.76)], 0.09),
]);
pub const PLAY: Icon = Icon(&[Fill(&[(-0.5, -0.66), (0.68, 0.0), (-0.5, 0.66)], 0.14)]);
pub const PAUSE: Icon = Icon(&[Block(-0.38, 0.0, 0.2, 0.7, 0.12), Block(0.38, 0.0, 0.2, 0.7, 0.12)]);
pub const REWIND: Icon = Icon(&[
    Fill(&[(-0.1, -0.5), (-0.82, 0.0), (-0.1, 0.5)], 0.1),
    Fill(&[(0.76, -0.5), (0.04, 0.0), (0.76, 0.5)], 0.1),
]);
/// Points up, like [`CHEVRON`]; turn it for the other directions.
pub const ARROW: Icon =
    Icon(&[Stroke(&[(0.0, 0.72), (0.0, -0.68)], 0.28), Stroke(&[(-0.58, -0.12), (0.0, -0.7), (0.58, -0.12)], 0.28)]);
pub const CHEVRON: Icon = Icon(&[Stroke(&[(-0.62, 0.3), (0.0, -0.32), (0.62, 0.3)], 0.3)]);
pub const CLOCKWISE: Icon =
    Icon(&[Arc(0.0, 0.06, 0.64, 0.26, 0.3, 1.0), Fill(&[(0.04, -0.9), (0.52, -0.56), (0.04, -0.22)], 0.06)]);
pub const ANTICLOCKWISE: Icon =
    Icon(&[Arc(0.0, 0.06, 0.64, 0.26, 0.0, 0.7), Fill(&[(-0.04, -0.9), (-0.52, -0.56), (-0.04, -0.22)], 0.06)]);
pub const CROSS: Icon = Icon(&[Stroke(&[(-0.6, -0.6), (0.6, 0.6)], 0.3), Stroke(&[(0.6, -0.6), (-0.6, 0.6)], 0.3)]);
pub const PLUS: Icon = Icon(&[Stroke(&[(-0.7, 0.0), (0.7, 0.0)], 0.3), Stroke(&[(0.0, -0.7), (0.0, 0.7)], 0.3)]);
pub const MINUS: Icon = Icon(&[Stroke(&[(-0.7, 0.0), (0.7, 0.0)], 0.3)]);
