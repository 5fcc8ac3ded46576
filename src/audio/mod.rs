//! The synthesiser, the mixer and the tunes.

mod sound;

pub use sound::{Cue, Sound, Tone, Wave};
