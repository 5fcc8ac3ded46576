//! A sound effect is a few tones, written as data beside the code that plays it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    /// A struck, glassy tone.
    Bell,
    /// Filtered noise; the pitch sets how bright it is.
    Noise,
}

/// One note that starts at once and dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub wave: Wave,
    pub from_hz: f32,
    pub to_hz: f32,
    pub delay: f32,
    pub seconds: f32,
    pub gain: f32,
}

impl Tone {
    pub const fn new(wave: Wave, hz: f32, seconds: f32) -> Self {
        Self { wave, from_hz: hz, to_hz: hz, delay: 0.0, seconds, gain: 0.5 }
    }

    pub const fn slide(self, to_hz: f32) -> Self {
        Self { to_hz, ..self }
    }

    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// From 0 to 1. The default is 0.5.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound(pub &'static [Tone]);

/// A request to play a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    pub semitones: f32,
}
