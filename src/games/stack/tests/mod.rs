//! Tests of the rules, and the table that they are played on.

mod duels;
mod handling;
mod kicks;
mod levels;
pub mod random_play;
mod scoring;

use super::level::Level;
use super::piece::Piece;
use super::rules::{Event, Player, Stack};
use crate::cabinet::{Reading, Rules, Stage};
use crate::games::testing;
use crate::level::{Problem, built_in};
use crate::sim::{Action, Command, Outcome, Setup};

/// The level, if it has no errors.
pub fn read(text: &str) -> Option<Level> {
    let (level, problems) = testing::read::<Stack>(text);
    (!problems.iter().any(Problem::is_error)).then_some(level)
}

pub fn stage(text: &str) -> Stage {
    Reading::of_text(text, "test").into_stage().unwrap()
}

pub fn shipped(id: &str) -> &'static str {
    built_in::packs("stack").into_iter().flat_map(|pack| pack.files).find(|file| file.id == id).unwrap().text
}

/// A 10 by 20 level with these rows, separated by spaces, at the bottom.
pub fn level_text(fields: &str, rows: &str) -> String {
    let mut rows: Vec<&str> = rows.split_whitespace().collect();
    rows.splice(0..0, vec![".........."; 20 - rows.len()]);
    format!("Stack(grid: {rows:?}, {fields})")
}

pub struct Table {
    pub state: Stack,
    pub events: Vec<Event>,
}

impl Table {
    pub fn new(fields: &str, rows: &str) -> Self {
        Self::with(&level_text(fields, rows), &Setup::solo(1))
    }

    pub fn with(text: &str, setup: &Setup) -> Self {
        Self { state: Stack::start(&read(text).unwrap(), setup), events: Vec::new() }
    }

    pub fn player(&self) -> &Player {
        &self.state.players[0]
    }

    pub fn piece(&self) -> Piece {
        self.player().falling.unwrap().piece
    }

    pub fn outcome(&self) -> Outcome {
        self.state.status().outcome
    }

    /// The first seat sends `command`, and any other nothing.
    pub fn run(&mut self, command: Command, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.outcome() == Outcome::Running {
                self.state.tick(&[command, Command::default()], &mut self.events);
            }
        }
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.run(Command::default(), ticks)
    }

    /// A tap a tick: `<` `>` shift, `x` `z` turn, `c` holds, `v` lowers to the ground and `!` drops.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars().filter(|key| *key != ' ') {
            let actions = [Action::Left, Action::Right, Action::Cw, Action::Ccw, Action::Hold, Action::Fire];
            match "<>xzc!".find(key) {
                Some(index) => _ = self.run(Command::tap(actions[index]), 1),
                None => {
                    assert_eq!(key, 'v');
                    while !self.player().well.solid().is_grounded(self.piece()) {
                        self.run(Command::tap(Action::Down), 1);
                    }
                }
            }
        }
        self
    }
}
