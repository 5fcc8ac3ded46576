//! Plays a score round and round, with an echo in time with its beat.

use std::sync::Arc;

use super::choir::Choir;
use super::score::Score;
use super::voice::{STEP, STEP_SECONDS, Step};
use crate::platform::speaker::SAMPLE_RATE;

const VOICE_LIMIT: usize = 24;
const ECHO_BEATS: f32 = 0.75;
const ECHO_LEVEL: f32 = 0.3;
/// Three quarters of a beat at 60 beats a minute.
const LONGEST_ECHO: usize = SAMPLE_RATE as usize * 3 / 4;
/// Only the middle of the range echoes (about 350 Hz to 3 kHz), which keeps bass and cymbals tight.
const ECHO_LOW_CUT: f32 = 0.045;
const ECHO_HIGH_CUT: f32 = 0.33;

pub struct Player {
    score: Option<Arc<Score>>,
    steps: u32,
    next_note: usize,
    choir: Choir,
    echo: Echo,
}

impl Player {
    pub fn new() -> Self {
        Self { score: None, steps: 0, next_note: 0, choir: Choir::new(VOICE_LIMIT), echo: Echo::new() }
    }

    pub fn holds(&self, score: &Arc<Score>) -> bool {
        self.score.as_ref().is_some_and(|held| Arc::ptr_eq(held, score))
    }

    pub fn load(&mut self, score: Arc<Score>) {
        self.echo.reset(score.beat_seconds * ECHO_BEATS);
        self.choir.clear();
        (self.score, self.steps, self.next_note) = (Some(score), 0, 0);
    }

    pub fn mix(&mut self, out: &mut Step) {
        let Some(score) = &self.score else { return };
        if self.steps as f32 * STEP_SECONDS >= score.seconds {
            (self.steps, self.next_note) = (0, 0);
        }
        let now = self.steps as f32 * STEP_SECONDS;
        while let Some(note) = score.notes.get(self.next_note).filter(|note| note.start <= now) {
            score.voices(note, |voice| self.choir.add(voice));
            self.next_note += 1;
        }
        self.steps += 1;
        self.choir.mix(out);
        self.echo.apply(out);
    }
}

/// One delay line, heard on the left half-way along and on the right at its end.
struct Echo {
    line: Vec<[f32; STEP]>,
    at: usize,
    rumble: f32,
    mellow: f32,
}

impl Echo {
    fn new() -> Self {
        Self { line: Vec::with_capacity(2 * LONGEST_ECHO / STEP), at: 0, rumble: 0.0, mellow: 0.0 }
    }

    fn reset(&mut self, seconds: f32) {
        let steps = ((seconds / STEP_SECONDS) as usize).clamp(1, LONGEST_ECHO / STEP);
        self.line.clear();
        self.line.resize(2 * steps, [0.0; STEP]);
        (self.at, self.rumble, self.mellow) = (0, 0.0, 0.0);
    }

    fn apply(&mut self, out: &mut Step) {
        let first = self.line[(self.at + self.line.len() / 2) % self.line.len()];
        for ((frame, first), second) in out.iter_mut().zip(first).zip(&mut self.line[self.at]) {
            let input = 0.5 * (frame[0] + frame[1]) + ECHO_LEVEL * *second;
            frame[0] += ECHO_LEVEL * first;
            frame[1] += ECHO_LEVEL * 0.75 * *second;
            self.rumble += ECHO_LOW_CUT * (input - self.rumble);
            self.mellow += ECHO_HIGH_CUT * (input - self.rumble - self.mellow);
            *second = self.mellow;
        }
        self.at = (self.at + 1) % self.line.len();
    }
}
