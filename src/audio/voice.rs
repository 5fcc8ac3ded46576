//! One sounding note.

use super::oscillator::{Filter, HALF_TURN, saw, sine, trace, triangle, turns, white};
use super::{Tone, Wave};
use crate::platform::speaker::{Frame, SAMPLE_RATE};

/// Frames between updates of pitch, filter and envelope. The level is ramped across them.
pub const STEP: usize = 48;
pub const STEP_SECONDS: f32 = STEP as f32 / RATE;
pub type Step = [Frame; STEP];

pub const RATE: f32 = SAMPLE_RATE as f32;
const LOWEST_HZ: f32 = 20.0;
pub const HIGHEST_HZ: f32 = 12_000.0;
const EFFECT_ATTACK: f32 = 0.002;
const EFFECT_BRIGHTNESS: f32 = 9.0;
/// How long a voice takes to make way for a newer one.
const YIELD_SECONDS: f32 = 0.005;
const VIBRATO_HZ: f32 = 5.3;
const VIBRATO_ONSET: f32 = 0.4;
/// A bell's highest partial is not a whole multiple of its pitch, which makes it glassy.
const BELL_PARTIAL: f32 = 4.02;
/// Below this cutoff a filter would dull low notes into a thud.
const CUTOFF_FLOOR_HZ: f32 = 300.0;

/// Everything about a note but its pitch and length. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub wave: Wave,
    pub gain: f32,
    pub attack: f32,
    /// A held note falls to about a third in this time.
    pub decay: f32,
    pub release: f32,
    /// How many harmonics of a square or saw wave pass the filter at the note's loudest.
    pub brightness: f32,
    /// In semitones.
    pub vibrato: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
}

impl Patch {
    pub const fn new(wave: Wave) -> Self {
        Self {
            wave,
            gain: 1.0,
            attack: EFFECT_ATTACK,
            decay: f32::INFINITY,
            release: 0.08,
            brightness: EFFECT_BRIGHTNESS,
            vibrato: 0.0,
            pan: 0.0,
        }
    }
}

pub fn pitch_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// Unlike `clamp`, this turns NaN into `low`.
pub fn within(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

#[derive(Clone, Copy)]
pub struct Voice {
    patch: Patch,
    hz: f32,
    hz_per_step: f32,
    /// Negative while the voice waits to start.
    age: f32,
    held_for: f32,
    decayed: f32,
    decay_per_step: f32,
    level: f32,
    yielding: bool,
    phase: u32,
    partial_phase: u32,
    filter: Filter,
}

impl Voice {
    pub fn note(patch: Patch, hz: f32, held_for: f32) -> Self {
        Self {
            patch,
            hz: within(hz, LOWEST_HZ, HIGHEST_HZ),
            hz_per_step: 1.0,
            age: 0.0,
            held_for,
            decayed: 1.0,
            decay_per_step: (-STEP_SECONDS / patch.decay).exp(),
            level: 0.0,
            yielding: false,
            phase: 0,
            partial_phase: 0,
            filter: Filter::default(),
        }
    }

    pub fn tone(tone: &Tone, semitones: f32, gain: f32) -> Self {
        let release = tone.seconds.max(YIELD_SECONDS);
        let patch = Patch { gain: gain * within(tone.gain, 0.0, 1.0), release, ..Patch::new(tone.wave) };
        let voice = Self::note(patch, tone.from_hz * pitch_ratio(semitones), 0.0);
        let to_hz = within(tone.to_hz * pitch_ratio(semitones), LOWEST_HZ, HIGHEST_HZ);
        Self { hz_per_step: (to_hz / voice.hz).powf(STEP_SECONDS / release), age: -tone.delay.max(0.0), ..voice }
    }

    fn envelope(&self) -> f32 {
        let rise = (self.age / self.patch.attack).min(1.0);
        let fall = (1.0 - (self.age - self.held_for) / self.patch.release).clamp(0.0, 1.0);
        rise * self.decayed * fall * fall
    }

    /// What would be lost by ending it now. A voice that has yet to peak counts in full.
    pub fn weight(&self) -> f32 {
        if self.age < self.patch.attack { self.patch.gain } else { self.level }
    }

    pub fn is_yielding(&self) -> bool {
        self.yielding
    }

    pub fn make_way(&mut self) {
        self.yielding = true;
        self.decayed = self.envelope().max(0.0);
        self.patch = Patch { attack: f32::MIN_POSITIVE, release: YIELD_SECONDS, ..self.patch };
        self.age = self.age.max(STEP_SECONDS);
        self.held_for = self.age;
    }

    /// Adds one step of sound to `out`, and tells whether there is more to come.
    pub fn mix(&mut self, out: &mut Step, noise: &mut u32) -> bool {
        self.age += STEP_SECONDS;
        if self.age <= 0.0 {
            return true;
        }
        self.decayed *= self.decay_per_step;
        self.hz *= self.hz_per_step;
        let envelope = self.envelope();
        let samples = self.oscillate(envelope, noise);

        let target = envelope * self.patch.gain;
        let slope = (target - self.level) / STEP as f32;
        let (left, right) = ((1.0 - self.patch.pan).min(1.0), (1.0 + self.patch.pan).min(1.0));
        for (frame, sample) in out.iter_mut().zip(samples) {
            self.level += slope;
            frame[0] += sample * self.level * left;
            frame[1] += sample * self.level * right;
        }
        self.level = target;
        self.age < self.held_for + self.patch.release
    }

    fn oscillate(&mut self, envelope: f32, noise: &mut u32) -> [f32; STEP] {
        let mut hz = self.hz;
        if self.patch.vibrato > 0.0 {
            let depth = self.patch.vibrato * (self.age / VIBRATO_ONSET).min(1.0);
            hz *= pitch_ratio(depth * sine(turns((self.age * VIBRATO_HZ).fract())));
        }
        let width = hz / RATE;
        let advance = turns(width);
        let cutoff = CUTOFF_FLOOR_HZ + hz * (1.0 + self.patch.brightness * (0.3 + 0.7 * envelope));
        let Self { phase, partial_phase, filter, .. } = self;
        match self.patch.wave {
            Wave::Sine => trace(phase, advance, sine),
            Wave::Triangle => trace(phase, advance, |at| triangle(at, width)),
            Wave::Square => {
                let square = |at: u32| 0.6 * (saw(at, width) - saw(at.wrapping_add(HALF_TURN), width));
                filter.low_pass(trace(phase, advance, square), cutoff)
            }
            Wave::Saw => filter.low_pass(trace(phase, advance, |at| 0.9 * saw(at, width)), cutoff),
            Wave::Bell => {
                let octave = if hz * 2.0 < HIGHEST_HZ { 0.22 * envelope } else { 0.0 };
                let glass = if hz * BELL_PARTIAL < HIGHEST_HZ { 0.25 * envelope * envelope } else { 0.0 };
                let partial_advance = turns(width * BELL_PARTIAL);
                trace(phase, advance, |at| {
                    *partial_phase = partial_phase.wrapping_add(partial_advance);
                    0.75 * sine(at) + octave * sine(at.wrapping_mul(2)) + glass * sine(*partial_phase)
                })
            }
            Wave::Noise => {
                // A narrower band carries less energy, so dark noise is raised to match bright.
                let boost = 0.45 / width.sqrt();
                filter.band_pass(trace(phase, advance, |_| boost * white(noise)), hz)
            }
        }
    }
}
