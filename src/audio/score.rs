//! A tune as the player needs it: notes in order of time.

use super::voice::{Patch, Voice, pitch_ratio};
use super::{Tone, Wave};

#[derive(Debug, PartialEq)]
pub struct Score {
    pub patches: Vec<Patch>,
    pub notes: Vec<Note>,
    pub seconds: f32,
    pub beat_seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f32,
    pub seconds: f32,
    /// An index into the score's patches.
    pub part: usize,
    pub pitch: Pitch,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pitch {
    /// A MIDI key number: 60 is middle C.
    Key(i16),
    Drum(Drum),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drum {
    Kick,
    Snare,
    Hat,
    OpenHat,
    Tom,
    Rim,
}

impl Drum {
    fn tones(self) -> &'static [Tone] {
        const KICK: &[Tone] = &[
            Tone::new(Wave::Sine, 105.0, 0.16).slide(38.0).gain(1.0),
            Tone::new(Wave::Triangle, 300.0, 0.025).slide(90.0).gain(0.35),
        ];
        const SNARE: &[Tone] = &[
            Tone::new(Wave::Noise, 2600.0, 0.13).slide(1700.0).gain(0.42),
            Tone::new(Wave::Triangle, 210.0, 0.07).slide(160.0).gain(0.4),
        ];
        const HAT: &[Tone] = &[Tone::new(Wave::Noise, 9500.0, 0.035).gain(0.2)];
        const OPEN_HAT: &[Tone] = &[Tone::new(Wave::Noise, 8500.0, 0.2).gain(0.15)];
        const TOM: &[Tone] = &[Tone::new(Wave::Sine, 190.0, 0.2).slide(105.0).gain(0.7)];
        const RIM: &[Tone] = &[Tone::new(Wave::Triangle, 1150.0, 0.03).slide(950.0).gain(0.4)];
        match self {
            Self::Kick => KICK,
            Self::Snare => SNARE,
            Self::Hat => HAT,
            Self::OpenHat => OPEN_HAT,
            Self::Tom => TOM,
            Self::Rim => RIM,
        }
    }
}

impl Score {
    pub fn voices(&self, note: &Note, mut add: impl FnMut(Voice)) {
        let patch = self.patches[note.part];
        match note.pitch {
            Pitch::Key(key) => add(Voice::note(patch, 440.0 * pitch_ratio(f32::from(key - 69)), note.seconds)),
            Pitch::Drum(drum) => drum.tones().iter().for_each(|tone| add(Voice::tone(tone, 0.0, patch.gain))),
        }
    }
}
