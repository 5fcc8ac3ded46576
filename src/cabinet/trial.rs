//! Playing a stage without a window.

use super::{Play, Stage};
use crate::sim::{Outcome, Script, Setup, ticks};

/// The game time that a trial gets unless told otherwise.
pub const DEFAULT_SECONDS: f64 = 600.0;
/// How many seeds the bot may try before a stage is unproven.
const ATTEMPTS: u64 = 8;

/// Plays until the stage is over or `limit` ticks have passed. The bot plays unless there is a script.
pub fn trial(stage: &Stage, setup: Setup, limit: u32, mut script: Option<Script>) -> Play {
    let mut play = Play::new(stage, setup);
    play.set_autopilot(script.is_none());
    while !play.is_over() && play.ticks() < limit {
        play.tick(script.as_mut().map(Script::next_command).as_slice());
    }
    play
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Won {
        seed: u64,
        ticks: u32,
    },
    Unproven {
        attempts: u64,
    },
    /// There is nothing to win.
    Endless,
}

/// Has the bot look for a win.
pub fn prove(stage: &Stage) -> Proof {
    if stage.terms.endless {
        return Proof::Endless;
    }
    let win = |seed| {
        // A large stage is not a broken one, so every other attempt gets longer.
        let limit = ticks(DEFAULT_SECONDS) * if seed % 2 == 0 { 6 } else { 1 };
        let play = trial(stage, Setup::solo(seed), limit, None);
        (play.status().outcome == Outcome::Won).then(|| Proof::Won { seed, ticks: play.ticks() })
    };
    (1..=ATTEMPTS).find_map(win).unwrap_or(Proof::Unproven { attempts: ATTEMPTS })
}
