//! The sounds of the menus.

use crate::audio::Wave::{Bell, Sine, Square, Triangle};
use crate::audio::{Sound, Tone};

pub const MOVE: Sound = Sound(&[Tone::new(Triangle, 660.0, 0.05).gain(0.25)]);
pub const CHOOSE: Sound =
    Sound(&[Tone::new(Triangle, 660.0, 0.07).gain(0.35), Tone::new(Triangle, 990.0, 0.12).after(0.05).gain(0.35)]);
pub const BACK: Sound =
    Sound(&[Tone::new(Triangle, 590.0, 0.07).gain(0.3), Tone::new(Triangle, 440.0, 0.1).after(0.05).gain(0.3)]);
pub const REFUSE: Sound =
    Sound(&[Tone::new(Square, 180.0, 0.09).gain(0.2), Tone::new(Square, 150.0, 0.14).after(0.1).gain(0.2)]);
pub const TYPE: Sound = Sound(&[Tone::new(Sine, 1200.0, 0.03).gain(0.2)]);
pub const COUNT: Sound = Sound(&[Tone::new(Sine, 587.0, 0.12).gain(0.4)]);
pub const GO: Sound = Sound(&[Tone::new(Sine, 1175.0, 0.22).gain(0.4)]);
pub const REWIND: Sound = Sound(&[Tone::new(Triangle, 900.0, 0.1).slide(400.0).gain(0.18)]);
pub const STAR: Sound = Sound(&[Tone::new(Bell, 1047.0, 0.5).gain(0.4)]);
pub const CHIME: Sound = Sound(&[
    Tone::new(Bell, 784.0, 0.7).gain(0.3),
    Tone::new(Bell, 988.0, 0.7).after(0.09).gain(0.3),
    Tone::new(Bell, 1175.0, 0.7).after(0.18).gain(0.3),
    Tone::new(Bell, 1568.0, 1.0).after(0.27).gain(0.35),
]);
pub const WON: Sound = Sound(&[
    Tone::new(Triangle, 523.0, 0.15),
    Tone::new(Triangle, 784.0, 0.15).after(0.1),
    Tone::new(Triangle, 659.0, 0.15).after(0.2),
    Tone::new(Triangle, 1047.0, 0.5).after(0.3),
]);
pub const LOST: Sound = Sound(&[
    Tone::new(Triangle, 392.0, 0.2).gain(0.4),
    Tone::new(Triangle, 311.0, 0.2).after(0.16).gain(0.4),
    Tone::new(Triangle, 262.0, 0.55).after(0.32).slide(247.0).gain(0.4),
]);
