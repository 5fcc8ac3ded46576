//! Pictures that mean the same in more than one game.

use crate::draw::Icon;
use crate::draw::Part::{Arc, Cut, Disc, Fill, Stroke};

pub const SHIELD: Icon = Icon(&[
    Fill(&[(0.0, -0.84), (0.68, -0.58), (0.6, 0.26), (0.0, 0.86), (-0.6, 0.26), (-0.68, -0.58)], 0.1),
    Cut(&Fill(&[(0.04, -0.56), (0.44, -0.4), (0.38, 0.16), (0.04, 0.52)], 0.02)),
]);
pub const SNOWFLAKE: Icon = Icon(&[
    Stroke(&[(0.0, -0.86), (0.0, 0.86)], 0.24),
    Stroke(&[(-0.75, -0.43), (0.75, 0.43)], 0.24),
    Stroke(&[(-0.75, 0.43), (0.75, -0.43)], 0.24),
    Disc(0.0, 0.0, 0.38),
    Cut(&Disc(0.0, 0.0, 0.16)),
]);
pub const BOMB: Icon = Icon(&[
    Disc(-0.12, 0.22, 0.7),
    Stroke(&[(0.15, -0.2), (0.45, -0.62), (0.78, -0.72)], 0.22),
    Cut(&Arc(-0.12, 0.22, 0.42, 0.14, -0.26, -0.04)),
]);
