//! Everything besides the level that decides how a stage starts.

use super::MAX_PLAYERS;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn name(self) -> &'static str {
        self.pick("Easy", "Normal", "Hard")
    }

    pub const fn pick<T: Copy>(self, easy: T, normal: T, hard: T) -> T {
        [easy, normal, hard][self as usize]
    }
}

/// Who asks to play. People take the first seats and computers the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub people: u8,
    pub computers: u8,
}

impl Default for Party {
    fn default() -> Self {
        Self { people: 1, computers: 0 }
    }
}

/// What a run takes from one stage to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carry {
    pub score: i64,
    pub lives: u8,
    /// What each player has earned and keeps, in the game's own terms.
    pub upgrades: [u8; MAX_PLAYERS],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub party: Party,
    /// The stage's place in its pack, from 0.
    pub stage: u32,
    /// Absent on the first stage of a run, where the level gives the lives.
    pub carry: Option<Carry>,
    /// The player's values for the game's own settings, by key. A missing one has its default.
    pub knobs: BTreeMap<String, i32>,
}

impl Setup {
    /// One player, on normal.
    pub fn solo(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// What the stage starts with, given the level's `lives`.
    pub fn carry_or(&self, lives: u8) -> Carry {
        self.carry.unwrap_or(Carry { lives, ..Carry::default() })
    }
}
