//! The synthesiser, the mixer and the tunes.

mod sound;

pub use sound::{Cue, Sound, Tone, Wave};

/// A piece of music as text: `Tune(include_str!("music.tune"))`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tune(pub &'static str);

/// The game's handle on sound. Not yet connected to a mixer.
pub struct Audio;

impl Audio {
    pub fn start() -> Self {
        Self
    }

    pub fn silent() -> Self {
        Self
    }

    pub fn play(&mut self, _cue: Cue) {}

    pub fn set_tune(&mut self, _tune: Option<Tune>) {}

    pub fn set_volumes(&mut self, _effects: f32, _music: f32) {}
}
