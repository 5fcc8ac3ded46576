//! Stack's sound effects.

use crate::audio::Wave::{Bell, Noise, Saw, Sine, Square, Triangle};
use crate::audio::{Sound, Tone};

pub const SHIFT: Sound = Sound(&[Tone::new(Triangle, 520.0, 0.025).gain(0.16)]);
pub const SINK: Sound = Sound(&[Tone::new(Triangle, 300.0, 0.02).gain(0.1)]);
pub const TURN: Sound = Sound(&[Tone::new(Triangle, 620.0, 0.05).slide(830.0).gain(0.22)]);
pub const SPIN: Sound =
    Sound(&[Tone::new(Noise, 5000.0, 0.04).gain(0.2), Tone::new(Bell, 1319.0, 0.22).slide(1568.0).gain(0.35)]);
pub const REFUSE: Sound = Sound(&[Tone::new(Square, 130.0, 0.05).gain(0.12)]);
pub const LAND: Sound = Sound(&[Tone::new(Sine, 210.0, 0.04).gain(0.22)]);
pub const LOCK: Sound =
    Sound(&[Tone::new(Triangle, 240.0, 0.07).slide(150.0).gain(0.35), Tone::new(Noise, 2400.0, 0.025).gain(0.14)]);
pub const DROP: Sound = Sound(&[
    Tone::new(Sine, 170.0, 0.13).slide(55.0).gain(0.6),
    Tone::new(Noise, 1500.0, 0.06).slide(400.0).gain(0.25),
]);
pub const HOLD: Sound = Sound(&[
    Tone::new(Sine, 700.0, 0.06).slide(440.0).gain(0.3),
    Tone::new(Sine, 440.0, 0.07).slide(660.0).after(0.05).gain(0.3),
]);

const fn chime(hz: f32, place: u8) -> Tone {
    Tone::new(Bell, hz, 0.32).after(0.05 * place as f32).gain(0.38)
}

const SWISH: Tone = Tone::new(Noise, 2000.0, 0.16).slide(7000.0).gain(0.16);
/// By the number of lines, from one.
pub const CLEARS: [Sound; 4] = [
    Sound(&[SWISH, chime(523.0, 0)]),
    Sound(&[SWISH, chime(523.0, 0), chime(659.0, 1)]),
    Sound(&[SWISH, chime(523.0, 0), chime(659.0, 1), chime(784.0, 2)]),
    Sound(&[SWISH, chime(523.0, 0), chime(659.0, 1), chime(784.0, 2), chime(1047.0, 3)]),
];
pub const HARD_CLEAR: Sound = Sound(&[
    Tone::new(Saw, 131.0, 0.35).gain(0.22),
    Tone::new(Saw, 196.0, 0.35).gain(0.16),
    Tone::new(Sine, 65.0, 0.3),
]);
pub const FANFARE: Sound =
    Sound(&[chime(784.0, 2), chime(1047.0, 4), chime(1319.0, 6), chime(1568.0, 8), chime(2093.0, 10)]);
pub const LEVEL_UP: Sound = Sound(&[
    Tone::new(Square, 392.0, 0.1).after(0.2).gain(0.18),
    Tone::new(Square, 523.0, 0.1).after(0.29).gain(0.18),
    Tone::new(Square, 784.0, 0.25).after(0.38).gain(0.18),
]);
pub const THREAT: Sound =
    Sound(&[Tone::new(Square, 330.0, 0.07).gain(0.16), Tone::new(Square, 247.0, 0.11).after(0.09).gain(0.16)]);
pub const BLOCK: Sound = Sound(&[Tone::new(Bell, 1760.0, 0.12).gain(0.25), Tone::new(Noise, 6000.0, 0.05).gain(0.2)]);
pub const RISE: Sound =
    Sound(&[Tone::new(Saw, 60.0, 0.2).slide(110.0).gain(0.35), Tone::new(Noise, 500.0, 0.18).gain(0.3)]);
pub const DANGER: Sound =
    Sound(&[Tone::new(Sine, 98.0, 0.12).gain(0.5), Tone::new(Sine, 82.0, 0.16).after(0.16).gain(0.5)]);
pub const TICK: Sound = Sound(&[Tone::new(Bell, 988.0, 0.1).gain(0.3)]);
pub const CRUMBLE: Sound =
    Sound(&[Tone::new(Noise, 1800.0, 0.6).slide(150.0).gain(0.45), Tone::new(Saw, 196.0, 0.55).slide(49.0).gain(0.25)]);
