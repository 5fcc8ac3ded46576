//! Bounces come without pause, so they are short and quiet.

use crate::audio::Wave::{Bell, Noise, Sine, Square, Triangle};
use crate::audio::{Sound, Tone};

pub const KNOCK: Sound = Sound(&[Tone::new(Sine, 300.0, 0.07).slide(220.0).gain(0.3)]);
pub const TAP: Sound = Sound(&[Tone::new(Sine, 330.0, 0.04).slide(270.0).gain(0.1)]);
pub const PEG: Sound = Sound(&[Tone::new(Bell, 440.0, 0.3).gain(0.13)]);
pub const BUMPER: Sound = Sound(&[Tone::new(Triangle, 220.0, 0.12).slide(440.0).gain(0.25)]);
pub const ADD: Sound = Sound(&[Tone::new(Sine, 330.0, 0.1).slide(660.0).gain(0.45)]);
pub const THROW: Sound = Sound(&[Tone::new(Noise, 900.0, 0.2).slide(3200.0).gain(0.25)]);
pub const SHAKE: Sound = Sound(&[
    Tone::new(Sine, 110.0, 0.22).slide(55.0).gain(0.6),
    Tone::new(Noise, 1400.0, 0.25).slide(500.0).gain(0.25),
]);
pub const DRAIN: Sound = Sound(&[Tone::new(Noise, 1800.0, 0.9).slide(200.0).gain(0.25)]);
pub const CHOOSE: Sound = Sound(&[Tone::new(Triangle, 520.0, 0.04).gain(0.3)]);
pub const TURN: Sound = Sound(&[Tone::new(Triangle, 392.0, 0.07).gain(0.4)]);
pub const REFUSE: Sound = Sound(&[Tone::new(Square, 130.0, 0.12).slide(110.0).gain(0.18)]);
