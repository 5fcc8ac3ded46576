//! Snake's sound effects.

use crate::audio::Wave::{Bell, Noise, Saw, Sine, Square, Triangle};
use crate::audio::{Sound, Tone};

pub const TURN: Sound = Sound(&[Tone::new(Triangle, 330.0, 0.035).slide(392.0).gain(0.14)]);
pub const DASH: Sound = Sound(&[Tone::new(Noise, 900.0, 0.18).slide(4200.0).gain(0.2)]);
pub const BITE: Sound = Sound(&[
    Tone::new(Noise, 2600.0, 0.045).gain(0.3),
    Tone::new(Triangle, 262.0, 0.07).slide(392.0),
    Tone::new(Bell, 523.0, 0.2).after(0.04).gain(0.4),
]);
pub const RIVAL_BITE: Sound =
    Sound(&[Tone::new(Noise, 1500.0, 0.04).gain(0.15), Tone::new(Triangle, 220.0, 0.1).slide(165.0).gain(0.25)]);
pub const BONUS: Sound = Sound(&[
    Tone::new(Bell, 784.0, 0.15),
    Tone::new(Bell, 988.0, 0.15).after(0.06),
    Tone::new(Bell, 1175.0, 0.15).after(0.12),
    Tone::new(Bell, 1568.0, 0.4).after(0.18),
]);
pub const SHRINK: Sound = Sound(&[
    Tone::new(Square, 300.0, 0.09).slide(700.0).gain(0.2),
    Tone::new(Sine, 600.0, 0.2).slide(1500.0).after(0.08),
]);
pub const SLOW: Sound =
    Sound(&[Tone::new(Sine, 880.0, 0.5).slide(220.0).gain(0.4), Tone::new(Bell, 1760.0, 0.4).gain(0.2)]);
pub const LIFE: Sound = Sound(&[
    Tone::new(Triangle, 523.0, 0.1),
    Tone::new(Triangle, 784.0, 0.1).after(0.09),
    Tone::new(Bell, 1047.0, 0.5).after(0.18),
]);
pub const WARP: Sound = Sound(&[
    Tone::new(Sine, 900.0, 0.09).slide(200.0).gain(0.35),
    Tone::new(Sine, 250.0, 0.16).slide(1200.0).after(0.07).gain(0.35),
]);
pub const SWERVE: Sound = Sound(&[Tone::new(Noise, 5000.0, 0.09).slide(2000.0).gain(0.2)]);
pub const CRASH: Sound = Sound(&[
    Tone::new(Noise, 900.0, 0.25).slide(200.0).gain(0.6),
    Tone::new(Sine, 130.0, 0.25).slide(45.0).gain(0.7),
    Tone::new(Triangle, 392.0, 0.45).slide(110.0).after(0.12).gain(0.35),
]);
pub const POISONED: Sound =
    Sound(&[Tone::new(Saw, 311.0, 0.55).slide(70.0).gain(0.3), Tone::new(Saw, 330.0, 0.55).slide(78.0).gain(0.25)]);
pub const RIVAL_CRASH: Sound =
    Sound(&[Tone::new(Noise, 1200.0, 0.15).slide(300.0).gain(0.3), Tone::new(Sine, 170.0, 0.15).slide(70.0).gain(0.4)]);
pub const TRAP: Sound =
    Sound(&[Tone::new(Square, 523.0, 0.08).gain(0.2), Tone::new(Square, 784.0, 0.2).after(0.08).gain(0.2)]);
pub const RETURN: Sound = Sound(&[Tone::new(Triangle, 196.0, 0.25).slide(523.0).gain(0.35)]);
pub const TREAT_APPEARS: Sound =
    Sound(&[Tone::new(Bell, 1319.0, 0.12).gain(0.22), Tone::new(Bell, 1760.0, 0.25).after(0.08).gain(0.22)]);
pub const POISON_APPEARS: Sound = Sound(&[Tone::new(Sine, 110.0, 0.16).slide(185.0).gain(0.35)]);
pub const WITHER: Sound = Sound(&[Tone::new(Sine, 520.0, 0.14).slide(260.0).gain(0.16)]);
pub const FINISH: Sound = Sound(&[Tone::new(Bell, 1047.0, 0.3).after(0.05), Tone::new(Bell, 1568.0, 0.5).after(0.15)]);
