//! What each event sounds like.

use crate::audio::Wave::{Bell, Noise, Saw, Sine, Square, Triangle};
use crate::audio::{Sound, Tone};

pub const LAUNCH: Sound = Sound(&[Tone::new(Triangle, 262.0, 0.14).slide(659.0)]);
pub const RETURN: Sound =
    Sound(&[Tone::new(Triangle, 196.0, 0.11).slide(262.0).gain(0.7), Tone::new(Noise, 1500.0, 0.02).gain(0.15)]);
pub const STICK: Sound = Sound(&[Tone::new(Sine, 330.0, 0.12).slide(130.0).gain(0.6)]);
pub const WALL: Sound = Sound(&[Tone::new(Triangle, 165.0, 0.05).gain(0.35)]);
pub const FLOOR: Sound = Sound(&[Tone::new(Sine, 130.0, 0.2).slide(392.0).gain(0.6)]);
pub const PENALTY: Sound = Sound(&[Tone::new(Square, 147.0, 0.22).slide(98.0).gain(0.3)]);
pub const CLANG: Sound = Sound(&[Tone::new(Bell, 1245.0, 0.12).gain(0.18), Tone::new(Square, 311.0, 0.03).gain(0.12)]);
pub const CRACK: Sound = Sound(&[Tone::new(Noise, 3200.0, 0.05).gain(0.3), Tone::new(Triangle, 330.0, 0.07).gain(0.4)]);
pub const BREAK: Sound = Sound(&[Tone::new(Bell, 392.0, 0.26).gain(0.45), Tone::new(Noise, 4000.0, 0.04).gain(0.14)]);
pub const BEEP: Sound = Sound(&[Tone::new(Square, 523.0, 0.07).gain(0.25)]);
pub const REVEAL: Sound = Sound(&[Tone::new(Sine, 784.0, 0.2).slide(1568.0).gain(0.3)]);
pub const HEAL: Sound =
    Sound(&[Tone::new(Sine, 523.0, 0.1).gain(0.15), Tone::new(Sine, 659.0, 0.14).after(0.07).gain(0.15)]);
pub const SPROUT: Sound = Sound(&[Tone::new(Triangle, 196.0, 0.16).slide(440.0).gain(0.35)]);
pub const BOOM: Sound = Sound(&[
    Tone::new(Noise, 1100.0, 0.36).slide(120.0).gain(0.55),
    Tone::new(Sine, 110.0, 0.26).slide(41.0).gain(0.6),
]);
pub const COMBO: Sound =
    Sound(&[Tone::new(Triangle, 523.0, 0.08).gain(0.3), Tone::new(Triangle, 784.0, 0.16).after(0.06).gain(0.3)]);
pub const GOOD: Sound = Sound(&[
    Tone::new(Triangle, 523.0, 0.09),
    Tone::new(Triangle, 659.0, 0.09).after(0.06),
    Tone::new(Bell, 1047.0, 0.3).after(0.12).gain(0.4),
]);
pub const BAD: Sound =
    Sound(&[Tone::new(Saw, 233.0, 0.12).gain(0.3), Tone::new(Saw, 165.0, 0.24).slide(139.0).after(0.1).gain(0.3)]);
pub const COIN: Sound =
    Sound(&[Tone::new(Bell, 1175.0, 0.07).gain(0.3), Tone::new(Bell, 1760.0, 0.24).after(0.05).gain(0.3)]);
pub const EXPIRE: Sound = Sound(&[Tone::new(Sine, 587.0, 0.18).slide(294.0).gain(0.25)]);
pub const SHOT: Sound = Sound(&[Tone::new(Saw, 1400.0, 0.09).slide(350.0).gain(0.16)]);
pub const STORM: Sound =
    Sound(&[Tone::new(Saw, 98.0, 0.6).slide(392.0).gain(0.2), Tone::new(Noise, 300.0, 0.7).gain(0.3)]);
pub const THUNDER: Sound =
    Sound(&[Tone::new(Noise, 7000.0, 0.3).slide(400.0).gain(0.45), Tone::new(Saw, 880.0, 0.12).slide(110.0).gain(0.2)]);
pub const BALL_LOST: Sound = Sound(&[Tone::new(Sine, 330.0, 0.2).slide(110.0).gain(0.35)]);
pub const LIFE_LOST: Sound = Sound(&[
    Tone::new(Triangle, 311.0, 0.16).gain(0.6),
    Tone::new(Triangle, 233.0, 0.16).after(0.14).gain(0.6),
    Tone::new(Triangle, 156.0, 0.45).slide(110.0).after(0.28).gain(0.6),
    Tone::new(Noise, 600.0, 0.3).slide(100.0).gain(0.3),
]);
pub const DESCEND: Sound =
    Sound(&[Tone::new(Triangle, 98.0, 0.18).slide(65.0).gain(0.7), Tone::new(Noise, 400.0, 0.1).gain(0.2)]);
pub const CLEAR: Sound = Sound(&[
    Tone::new(Bell, 523.0, 0.3).gain(0.4),
    Tone::new(Bell, 659.0, 0.3).after(0.08).gain(0.4),
    Tone::new(Bell, 784.0, 0.3).after(0.16).gain(0.4),
    Tone::new(Bell, 1047.0, 0.7).after(0.24).gain(0.4),
]);
