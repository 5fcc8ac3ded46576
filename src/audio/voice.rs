//! The synthesiser: one sounding note, and a bounded choir of them.

use std::f32::consts::{PI, SQRT_2};

use super::{Tone, Wave};
use crate::platform::speaker::{Frame, SAMPLE_RATE};

/// Frames between updates of pitch, filter and envelope. The level is ramped across them.
pub const STEP: usize = 48;
pub const STEP_SECONDS: f32 = STEP as f32 / RATE;
pub type Step = [Frame; STEP];

const RATE: f32 = SAMPLE_RATE as f32;
const LOWEST_HZ: f32 = 20.0;
const HIGHEST_HZ: f32 = 12_000.0;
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
    fn weight(&self) -> f32 {
        if self.age < self.patch.attack { self.patch.gain } else { self.level }
    }

    fn make_way(&mut self) {
        self.yielding = true;
        self.decayed = self.envelope().max(0.0);
        self.patch = Patch { attack: f32::MIN_POSITIVE, release: YIELD_SECONDS, ..self.patch };
        self.age = self.age.max(STEP_SECONDS);
        self.held_for = self.age;
    }

    /// Adds one step of sound to `out`, and tells whether there is more to come.
    fn mix(&mut self, out: &mut Step, noise: &mut u32) -> bool {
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

const HALF_TURN: u32 = 1 << 31;

/// A phase is a fraction of 2^32, so that it wraps by itself.
fn turns(fraction: f32) -> u32 {
    (fraction * 2.0 * HALF_TURN as f32) as u32
}

/// The phase as -1 to 1.
fn ramp(phase: u32) -> f32 {
    phase.cast_signed() as f32 / HALF_TURN as f32
}

fn trace(phase: &mut u32, advance: u32, mut wave: impl FnMut(u32) -> f32) -> [f32; STEP] {
    let mut samples = [0.0; STEP];
    for sample in &mut samples {
        *phase = phase.wrapping_add(advance);
        *sample = wave(*phase);
    }
    samples
}

/// A corrected parabola, within about 0.1% of a sine.
fn sine(phase: u32) -> f32 {
    let x = ramp(phase);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// 1 on a jump or corner that is `distance` away on the ramp, falling to 0 one sample from it.
fn nearness(distance: f32, width: f32) -> f32 {
    (1.0 - distance * (0.5 / width)).max(0.0)
}

/// The jump is rounded over two samples (PolyBLEP), which removes most aliasing.
fn saw(phase: u32, width: f32) -> f32 {
    let x = ramp(phase);
    x - nearness(1.0 - x.abs(), width).powi(2).copysign(x)
}

/// The corners are rounded likewise (PolyBLAMP).
fn triangle(phase: u32, width: f32) -> f32 {
    let x = 2.0 * ramp(phase.wrapping_add(HALF_TURN / 2)).abs() - 1.0;
    x - (4.0 / 3.0 * width * nearness((1.0 - x.abs()) / 2.0, width).powi(3)).copysign(x)
}

fn white(state: &mut u32) -> f32 {
    *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    ramp(*state)
}

/// A two-pole state-variable filter, which stays stable while its cutoff moves.
#[derive(Clone, Copy, Default)]
struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    fn low_pass(&mut self, samples: [f32; STEP], hz: f32) -> [f32; STEP] {
        self.run(samples, hz, |low, _| low)
    }

    fn band_pass(&mut self, samples: [f32; STEP], hz: f32) -> [f32; STEP] {
        self.run(samples, hz, |_, band| band)
    }

    fn run(&mut self, mut samples: [f32; STEP], hz: f32, pick: impl Fn(f32, f32) -> f32) -> [f32; STEP] {
        let g = (PI * hz.min(HIGHEST_HZ) / RATE).tan();
        // Multiplied out, so that each sample waits on the one before for as few operations as it can.
        let scale = 2.0 / (1.0 + g * (g + SQRT_2));
        let (band_kept, cross, low_taken) = (scale - 1.0, g * scale, g * g * scale);
        let Self { mut band, mut low } = *self;
        for sample in &mut samples {
            let next_band = (cross * *sample + band_kept * band) - cross * low;
            let next_low = (low_taken * *sample + cross * band) + (1.0 - low_taken) * low;
            *sample = 0.5 * pick(low + next_low, band + next_band);
            (band, low) = (next_band, next_low);
        }
        *self = Self { band, low };
        samples
    }
}

/// At most `limit` voices. Past that the faintest fades out quickly to make way.
pub struct Choir {
    voices: Vec<Voice>,
    limit: usize,
    noise: u32,
}

impl Choir {
    pub fn new(limit: usize) -> Self {
        // The second half holds the voices that are making way.
        Self { voices: Vec::with_capacity(2 * limit), limit, noise: 1 }
    }

    pub fn add(&mut self, voice: Voice) {
        if self.voices.len() == 2 * self.limit {
            return;
        }
        if self.voices.iter().filter(|voice| !voice.yielding).count() == self.limit {
            let staying = self.voices.iter_mut().filter(|voice| !voice.yielding);
            if let Some(faintest) = staying.min_by(|a, b| a.weight().total_cmp(&b.weight())) {
                faintest.make_way();
            }
        }
        self.voices.push(voice);
    }

    pub fn mix(&mut self, out: &mut Step) {
        self.voices.retain_mut(|voice| voice.mix(out, &mut self.noise));
    }

    pub fn is_empty(&self) -> bool {
        self.voices.is_empty()
    }

    pub fn clear(&mut self) {
        self.voices.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_voices_stays_within_the_limit_and_the_newest_is_heard() {
        let mut choir = Choir::new(4);
        let room = choir.voices.capacity();
        let mut out = [[0.0; 2]; STEP];
        for _ in 0..100 {
            choir.add(Voice::tone(&Tone::new(Wave::Sine, 200.0, 1.0), 0.0, 0.1));
        }
        (0..10).for_each(|_| choir.mix(&mut out));
        choir.add(Voice::tone(&Tone::new(Wave::Bell, 900.0, 1.0), 0.0, 1.0));
        (0..10).for_each(|_| choir.mix(&mut out));
        assert_eq!((choir.voices.len(), choir.voices.capacity()), (4, room));
        assert!(choir.voices.iter().any(|voice| voice.patch.wave == Wave::Bell));
    }
}
