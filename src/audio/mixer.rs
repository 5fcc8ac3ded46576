//! Sums effects and music into samples. Once built, it neither allocates nor waits.

use std::sync::{Arc, Mutex};

use super::Cue;
use super::choir::Choir;
use super::player::Player;
use super::score::Score;
use super::voice::{STEP, STEP_SECONDS, Step, Voice, within};
use crate::platform::speaker::{Activity, Frame, Source};

const EFFECT_LEVEL: f32 = 0.7;
const MUSIC_LEVEL: f32 = 0.2;
const EFFECT_VOICE_LIMIT: usize = 24;
const CUE_LIMIT: usize = 16;
/// A cue that comes again this soon is the same event. Shorter than a frame, longer than a speaker's block.
const MERGE_STEPS: u64 = 8;
const EFFECT_FADE_SECONDS: f32 = 0.02;
const MUSIC_FADE_SECONDS: f32 = 0.25;
/// The limiter leaves anything below the knee alone, and bends the rest to stay under the ceiling.
pub const LIMITER_KNEE: f32 = 0.6;
const LIMITER_CEILING: f32 = 0.95;
/// Per frame: about a tenth of a second to let go.
const LIMITER_RELEASE: f32 = 0.9998;

/// The game holds this lock for a moment to leave a request. The mixer only ever tries it.
pub type Mailbox = Mutex<Requests>;

pub struct Requests {
    cues: Vec<Cue>,
    pub score: Option<Arc<Score>>,
    pub volumes: Volumes,
}

impl Requests {
    pub fn new() -> Self {
        Self { cues: Vec::with_capacity(CUE_LIMIT), score: None, volumes: Volumes::FULL }
    }

    pub fn add(&mut self, cue: Cue) {
        if self.cues.len() < CUE_LIMIT && !self.cues.contains(&cue) {
            self.cues.push(cue);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    music: f32,
}

impl Volumes {
    pub const FULL: Self = Self { effects: 1.0, music: 1.0 };

    /// Squared, so that a slider's steps sound about even.
    pub fn from_sliders(effects: f32, music: f32) -> Self {
        let [effects, music] = [effects, music].map(|slider| within(slider, 0.0, 1.0).powi(2));
        Self { effects, music }
    }
}

/// The samples for one [`Audio`](super::Audio).
pub struct Mixer {
    mailbox: Arc<Mailbox>,
    wanted_score: Option<Arc<Score>>,
    volumes: Volumes,
    effects: Choir,
    effects_fader: Fader,
    recent_cues: Vec<(Cue, u64)>,
    player: Player,
    music_fader: Fader,
    limiter_peak: f32,
    steps: u64,
    step: Step,
    frames_taken: usize,
}

impl Mixer {
    pub(super) fn new(mailbox: Arc<Mailbox>) -> Self {
        Self {
            mailbox,
            wanted_score: None,
            volumes: Volumes::FULL,
            effects: Choir::new(EFFECT_VOICE_LIMIT),
            effects_fader: Fader { gain: 0.0, seconds: EFFECT_FADE_SECONDS, level: EFFECT_LEVEL },
            recent_cues: Vec::with_capacity(CUE_LIMIT),
            player: Player::new(),
            music_fader: Fader { gain: 0.0, seconds: MUSIC_FADE_SECONDS, level: MUSIC_LEVEL },
            limiter_peak: 0.0,
            steps: 0,
            step: [[0.0; 2]; STEP],
            frames_taken: STEP,
        }
    }

    fn take_requests(&mut self) {
        let Ok(mut requests) = self.mailbox.try_lock() else { return };
        self.wanted_score.clone_from(&requests.score);
        self.volumes = requests.volumes;
        if self.effects.is_empty() {
            // With nothing sounding there is nothing to fade.
            self.effects_fader.gain = self.volumes.effects;
        }
        self.recent_cues.retain(|(_, step)| self.steps - step < MERGE_STEPS);
        for cue in requests.cues.drain(..) {
            if self.recent_cues.len() < CUE_LIMIT && self.recent_cues.iter().all(|(recent, _)| *recent != cue) {
                self.recent_cues.push((cue, self.steps));
                cue.sound.0.iter().for_each(|tone| self.effects.add(Voice::tone(tone, cue.semitones, 1.0)));
            }
        }
    }

    fn music_is_on(&self) -> bool {
        self.music_fader.gain > 0.0 || (self.wanted_score.is_some() && self.volumes.music > 0.0)
    }

    fn mix_step(&mut self) {
        self.step = [[0.0; 2]; STEP];
        self.steps += 1;
        if !self.effects.is_empty() {
            self.effects_fader.add(&mut self.step, self.volumes.effects, |out| self.effects.mix(out));
        }
        if self.music_is_on() {
            self.mix_music();
        }
        self.limit();
    }

    /// The player stands still once faded out, which is what lets a tune resume.
    fn mix_music(&mut self) {
        let mut target = 0.0;
        if let Some(score) = &self.wanted_score {
            if !self.player.holds(score) && self.music_fader.gain == 0.0 {
                self.player.load(score.clone());
            }
            if self.player.holds(score) {
                target = self.volumes.music;
            }
        }
        self.music_fader.add(&mut self.step, target, |out| self.player.mix(out));
    }

    fn limit(&mut self) {
        const ROOM: f32 = LIMITER_CEILING - LIMITER_KNEE;
        let is_soft = |sample: &f32| sample.abs() <= LIMITER_KNEE;
        if is_soft(&self.limiter_peak) && self.step.as_flattened().iter().all(is_soft) {
            return;
        }
        for frame in &mut self.step {
            let peak = (self.limiter_peak * LIMITER_RELEASE).max(frame[0].abs()).max(frame[1].abs());
            self.limiter_peak = peak;
            let excess = peak - LIMITER_KNEE;
            if excess > 0.0 {
                let gain = (LIMITER_KNEE + ROOM * excess / (ROOM + excess)) / peak;
                *frame = frame.map(|sample| sample * gain);
            }
        }
    }
}

impl Source for Mixer {
    fn fill(&mut self, mut out: &mut [Frame]) -> Activity {
        self.take_requests();
        let was_sounding = self.music_is_on() || !self.effects.is_empty();
        while !out.is_empty() {
            if self.frames_taken == STEP {
                self.mix_step();
                self.frames_taken = 0;
            }
            let count = out.len().min(STEP - self.frames_taken);
            let (now, later) = out.split_at_mut(count);
            now.copy_from_slice(&self.step[self.frames_taken..][..count]);
            self.frames_taken += count;
            out = later;
        }
        if was_sounding { Activity::Sounding } else { Activity::Quiet }
    }
}

/// A gain that glides to its target.
struct Fader {
    gain: f32,
    /// To cross the whole range.
    seconds: f32,
    level: f32,
}

impl Fader {
    fn add(&mut self, out: &mut Step, target: f32, mix: impl FnOnce(&mut Step)) {
        let mut input = [[0.0; 2]; STEP];
        mix(&mut input);
        let reach = STEP_SECONDS / self.seconds;
        let next = target.clamp(self.gain - reach, self.gain + reach);
        let slope = (next - self.gain) / STEP as f32;
        for (frame, input) in out.iter_mut().zip(input) {
            self.gain += slope;
            frame[0] += input[0] * self.gain * self.level;
            frame[1] += input[1] * self.gain * self.level;
        }
        self.gain = next;
    }
}
