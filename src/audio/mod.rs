//! The synthesiser, the mixer and the tunes.
//!
//! The game leaves requests with [`Audio`]. The speaker pulls samples from the [`Mixer`], which picks them up.

mod choir;
mod mixer;
mod notation;
mod oscillator;
mod player;
mod score;
mod sound;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::Arc;

use crate::platform::speaker::Speaker;
pub use mixer::Mixer;
use mixer::{Mailbox, Requests, Volumes};
use score::Score;
pub use sound::{Cue, Sound, Tone, Wave};

/// A piece of music in the notation of `notation/`: `Tune(include_str!("music.tune"))`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tune(pub &'static str);

/// The game's handle on sound. Dropping it closes the device.
pub struct Audio {
    mailbox: Arc<Mailbox>,
    speaker: Option<Speaker>,
    tune: Option<Tune>,
    volumes: Volumes,
    /// Kept for good, so that each tune is read once and the mixer never has to free one.
    scores: Vec<(Tune, Option<Arc<Score>>)>,
}

impl Audio {
    /// Returns at once. If there turns out to be no device, the game is silent.
    pub fn start() -> Self {
        let (audio, mixer) = Self::with_mixer();
        Self { speaker: Some(Speaker::open(mixer)), ..audio }
    }

    pub fn silent() -> Self {
        let mailbox = Arc::new(Mailbox::new(Requests::new()));
        Self { mailbox, speaker: None, tune: None, volumes: Volumes::FULL, scores: Vec::new() }
    }

    /// No device: the caller pulls the samples, as tests and benchmarks do.
    pub fn with_mixer() -> (Self, Mixer) {
        let audio = Self::silent();
        let mixer = Mixer::new(audio.mailbox.clone());
        (audio, mixer)
    }

    pub fn play(&mut self, cue: Cue) {
        if self.volumes.effects > 0.0 {
            self.request(|requests| requests.add(cue));
        }
    }

    /// Fades to `tune`. After `None`, the same tune goes on from where it was. Free when nothing changes.
    pub fn set_tune(&mut self, tune: Option<Tune>) {
        if tune != self.tune {
            self.tune = tune;
            let score = tune.and_then(|tune| self.score(tune));
            self.request(|requests| requests.score = score);
        }
    }

    /// Slider positions from 0 to 1; equal positions keep the music under the effects. Free when nothing changes.
    pub fn set_volumes(&mut self, effects: f32, music: f32) {
        let volumes = Volumes::from_sliders(effects, music);
        if volumes != self.volumes {
            self.volumes = volumes;
            self.request(|requests| requests.volumes = volumes);
        }
    }

    /// Tunes are built in and a test reads them all, so one that cannot be read is merely silent here.
    fn score(&mut self, tune: Tune) -> Option<Arc<Score>> {
        if let Some((_, score)) = self.scores.iter().find(|(known, _)| *known == tune) {
            return score.clone();
        }
        let score = notation::parse(tune.0).ok().map(Arc::new);
        self.scores.push((tune, score.clone()));
        score
    }

    fn request(&self, change: impl FnOnce(&mut Requests)) {
        if let Ok(mut requests) = self.mailbox.lock() {
            change(&mut requests);
        }
        if let Some(speaker) = &self.speaker {
            speaker.wake();
        }
    }
}
