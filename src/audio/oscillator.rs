//! The shapes of the waves, and the filter that rounds them.

use std::f32::consts::{PI, SQRT_2};

use super::voice::{HIGHEST_HZ, RATE, STEP};

pub const HALF_TURN: u32 = 1 << 31;

/// A phase is a fraction of 2^32, so that it wraps by itself.
pub fn turns(fraction: f32) -> u32 {
    (fraction * 2.0 * HALF_TURN as f32) as u32
}

/// The phase as -1 to 1.
fn ramp(phase: u32) -> f32 {
    phase.cast_signed() as f32 / HALF_TURN as f32
}

pub fn trace(phase: &mut u32, advance: u32, mut wave: impl FnMut(u32) -> f32) -> [f32; STEP] {
    let mut samples = [0.0; STEP];
    for sample in &mut samples {
        *phase = phase.wrapping_add(advance);
        *sample = wave(*phase);
    }
    samples
}

/// A corrected parabola, within about 0.1% of a sine.
pub fn sine(phase: u32) -> f32 {
    let x = ramp(phase);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// 1 on a jump or corner that is `distance` away on the ramp, falling to 0 one sample from it.
fn nearness(distance: f32, width: f32) -> f32 {
    (1.0 - distance * (0.5 / width)).max(0.0)
}

/// The jump is rounded over two samples (PolyBLEP), which removes most aliasing.
pub fn saw(phase: u32, width: f32) -> f32 {
    let x = ramp(phase);
    x - nearness(1.0 - x.abs(), width).powi(2).copysign(x)
}

/// The corners are rounded likewise (PolyBLAMP).
pub fn triangle(phase: u32, width: f32) -> f32 {
    let x = 2.0 * ramp(phase.wrapping_add(HALF_TURN / 2)).abs() - 1.0;
    x - (4.0 / 3.0 * width * nearness((1.0 - x.abs()) / 2.0, width).powi(3)).copysign(x)
}

pub fn white(state: &mut u32) -> f32 {
    *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    ramp(*state)
}

/// A two-pole state-variable filter, which stays stable while its cutoff moves.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    pub fn low_pass(&mut self, samples: [f32; STEP], hz: f32) -> [f32; STEP] {
        self.run(samples, hz, |low, _| low)
    }

    pub fn band_pass(&mut self, samples: [f32; STEP], hz: f32) -> [f32; STEP] {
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
