//! The sound effects.

use crate::audio::Wave::{Bell, Noise, Saw, Sine, Square, Triangle};
use crate::audio::{Sound, Tone};

pub const SHOT: Sound =
    Sound(&[Tone::new(Square, 520.0, 0.09).slide(130.0).gain(0.22), Tone::new(Noise, 3200.0, 0.06).gain(0.25)]);
pub const ENEMY_SHOT: Sound = Sound(&[Tone::new(Triangle, 300.0, 0.09).slide(110.0).gain(0.2)]);
pub const ENGINE: Sound = Sound(&[Tone::new(Triangle, 74.0, 0.09).slide(62.0).gain(0.14)]);
pub const CRUMBLE: Sound = Sound(&[Tone::new(Noise, 1500.0, 0.12).slide(400.0).gain(0.32)]);
pub const CLANG: Sound = Sound(&[Tone::new(Bell, 1320.0, 0.12).gain(0.2), Tone::new(Noise, 6000.0, 0.03).gain(0.15)]);
pub const THUD: Sound = Sound(&[Tone::new(Sine, 150.0, 0.06).slide(80.0).gain(0.25)]);
pub const CANCEL: Sound = Sound(&[Tone::new(Bell, 1760.0, 0.1).slide(2400.0).gain(0.22)]);
pub const DENT: Sound = Sound(&[Tone::new(Square, 220.0, 0.07).gain(0.2), Tone::new(Bell, 660.0, 0.18).gain(0.3)]);
pub const BLAST: Sound = Sound(&[
    Tone::new(Noise, 2200.0, 0.35).slide(150.0).gain(0.5),
    Tone::new(Sine, 140.0, 0.25).slide(45.0).gain(0.55),
]);
pub const KILL: Sound = Sound(&[Tone::new(Triangle, 440.0, 0.14).after(0.04).gain(0.25)]);
pub const GREAT_BLAST: Sound = Sound(&[
    Tone::new(Noise, 2600.0, 0.8).slide(80.0).gain(0.6),
    Tone::new(Sine, 110.0, 0.7).slide(30.0).gain(0.65),
    Tone::new(Saw, 330.0, 0.55).slide(55.0).after(0.08).gain(0.18),
]);
pub const ANNOUNCE: Sound = Sound(&[Tone::new(Sine, 330.0, 0.25).slide(495.0).gain(0.13)]);
pub const ARRIVE: Sound =
    Sound(&[Tone::new(Triangle, 392.0, 0.1).gain(0.3), Tone::new(Triangle, 587.0, 0.2).after(0.08).gain(0.3)]);
pub const ALARM: Sound =
    Sound(&[Tone::new(Square, 622.0, 0.1).gain(0.12), Tone::new(Square, 466.0, 0.16).after(0.13).gain(0.12)]);
pub const SKID: Sound = Sound(&[Tone::new(Noise, 7000.0, 0.3).slide(4000.0).gain(0.14)]);
pub const DROP: Sound =
    Sound(&[Tone::new(Bell, 988.0, 0.15).gain(0.25), Tone::new(Bell, 1319.0, 0.3).after(0.09).gain(0.25)]);
pub const COLLECT: Sound = Sound(&[
    Tone::new(Square, 523.0, 0.08).gain(0.18),
    Tone::new(Square, 659.0, 0.08).after(0.06).gain(0.18),
    Tone::new(Square, 784.0, 0.08).after(0.12).gain(0.18),
    Tone::new(Bell, 1047.0, 0.35).after(0.18).gain(0.35),
]);
pub const FANFARE: Sound = Sound(&[
    Tone::new(Triangle, 392.0, 0.14).gain(0.4),
    Tone::new(Triangle, 523.0, 0.14).after(0.12).gain(0.4),
    Tone::new(Triangle, 659.0, 0.14).after(0.24).gain(0.4),
    Tone::new(Bell, 784.0, 0.6).after(0.36).gain(0.45),
]);
