//! The pure half of a game.

use crate::level::{Reader, Schema};
use crate::sim::{Command, Difficulty, Feat, Grid, Seat, Setup, Status};
use crate::store::Ranking;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::ops::RangeInclusive;

/// A stage in play. The state holds all that it needs from its level, and is what Continue saves and rewind copies.
pub trait Rules: Clone + Serialize + DeserializeOwned + Send + 'static {
    /// A level that has been read.
    type Level: Send + Sync + 'static;
    /// Something that happened in a tick, for the view to answer.
    type Event: Send;
    type Bot: Bot<Self>;

    const SCHEMA: Schema;

    /// Reports every problem to `reader`, and returns a level even so, because the editor draws drafts. Only a level
    /// without errors is started.
    fn read(reader: &mut Reader) -> Self::Level;

    fn terms(level: &Self::Level) -> Terms;

    /// The party is within the level's [`Terms`].
    fn start(level: &Self::Level, setup: &Setup) -> Self;

    /// Whether a state that was read from a file, where any number may be anything, can be played and drawn.
    fn is_sound(&self, _level: &Self::Level) -> bool {
        true
    }

    /// The player has changed a [`Knob`] during the stage.
    fn retune(&mut self, _setup: &Setup) {}

    /// People come first. This never changes during a stage.
    fn seats(&self) -> Vec<Seat>;

    /// Runs 1/120 s, with one command for each seat. It is not called once the stage is over.
    fn tick(&mut self, commands: &[Command], events: &mut Vec<Self::Event>);

    /// Called every tick, so it must be cheap.
    fn status(&self) -> Status;

    /// The board in the level's own characters.
    fn grid(&self) -> Grid<char>;

    /// The stars besides the one for winning: two, or three on an endless stage, or none for a toy.
    fn feats(&self) -> Vec<Feat>;

    /// What to say once the stage is over.
    fn ending(&self) -> Ending;
}

/// Plays one seat with the commands that a person could send. It can take over from any state.
pub trait Bot<R>: Send {
    /// With no `handicap` it plays as well as it can. `seed` varies its style, not the game.
    fn new(seat: usize, handicap: Option<Difficulty>, seed: u64) -> Self;

    fn command(&mut self, state: &R) -> Command;
}

/// What a level asks and allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// One short line for the player, such as "Eat 20 apples".
    pub goal: String,
    /// There is nothing to win, so `check --solve` only checks it.
    pub endless: bool,
    pub ranking: Ranking,
    /// Whether the level's lives count, and are shown.
    pub has_lives: bool,
    /// Whether the grid shows something that play keeps hidden at first.
    pub hides_tiles: bool,
    /// How many people can play.
    pub people: RangeInclusive<u8>,
    /// How many computers the player may add, besides any that the level itself seats.
    pub computers: u8,
    /// The most people and added computers together.
    pub seats: u8,
}

impl Terms {
    /// One player, with lives, ranked by score.
    pub fn solo(goal: impl Into<String>) -> Self {
        let goal = goal.into();
        Self {
            goal,
            endless: false,
            ranking: Ranking::Score,
            has_lives: true,
            hides_tiles: false,
            people: 1..=1,
            computers: 0,
            seats: 1,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// Replaces "Stage clear" or "Game over", as in "Player 2 wins".
    pub headline: Option<String>,
    /// People played against each other, so somebody had to win, and it earns no stars or score.
    pub is_contest: bool,
    /// A few rows of label and value, such as "Best combo" and "×12".
    pub tally: Vec<(String, String)>,
}

/// A setting of one game, which reaches its rules through [`Setup::knobs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knob {
    /// Its name in the settings file, such as `stack.repeat_delay`.
    pub key: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub low: i32,
    pub high: i32,
    pub step: i32,
    pub default: i32,
}

impl Knob {
    pub fn value(&self, knobs: &std::collections::BTreeMap<String, i32>) -> i32 {
        knobs.get(self.key).map_or(self.default, |value| (*value).clamp(self.low, self.high))
    }
}
