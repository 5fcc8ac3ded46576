//! A stage in play, and the order of a tick.

mod event;
mod meals;
mod motion;
mod soundness;
mod sowing;

pub use event::{Cause, Event};
pub use meals::MAX_COMBO;

use super::board::{Board, Pose};
use super::bot::SnakeBot;
use super::crop::{Crop, Fruit};
use super::level::{self, Level, MAX_SPEED, SPEED_UNIT, Settings};
use super::serpent::{Phase, Serpent};
use super::{results, starts};
use crate::cabinet::{Ending, Rules, Terms};
use crate::level::{Reader, Schema};
use crate::sim::{
    Carry, Cell, Command, Difficulty, Feat, Grid, MAX_LIVES, MAX_PLAYERS, Outcome, Random, Seat, Setup, Status,
    TICKS_PER_SECOND, ticks,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

/// A snake's progress gains its speed each tick, and it steps on reaching this.
pub const STEP: u32 = TICKS_PER_SECOND * SPEED_UNIT;

// Feel. Arrays are for easy, normal and hard.
const SPEED_PERCENT: [u32; 3] = [75, 100, 125];
const RIVAL_SPEED_PERCENT: [u32; 3] = [75, 85, 100];
const DASH_PERCENT: u32 = 170;
const SLOWED_PERCENT: u32 = 60;
/// How long a snake waits for a turn before a step that would kill it.
const GRACE: [u32; 3] = [ticks(0.2), ticks(0.1), ticks(0.06)];
pub const SLOW_TICKS: u32 = ticks(7.0);
pub const CRASH_TICKS: u32 = ticks(0.7);
pub const READY_TICKS: u32 = ticks(0.8);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Snake {
    pub board: Arc<Board>,
    pub settings: Settings,
    pub difficulty: Difficulty,
    pub crop: Crop,
    /// By seat.
    pub snakes: Vec<Serpent>,
    /// Where wild portals lead just now.
    pub wild_exit: Option<Cell>,
    pub ticks: u32,
    pub outcome: Outcome,
    /// The seats that finished first.
    pub winners: Vec<usize>,
    carried_score: i64,
    random: Random,
    stranded: sowing::Stranded,
    /// The seat of the snake on each cell.
    #[serde(skip, default = "no_owners")]
    owners: Grid<Option<u8>>,
}

fn no_owners() -> Grid<Option<u8>> {
    Grid::new(0, 0, None)
}

impl Serialize for Snake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Snake {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer).map(Self::with_owners)
    }
}

impl Snake {
    fn with_owners(mut self) -> Self {
        self.owners = self.board.terrain.map(|_| None);
        for (seat, snake) in (0..).zip(&self.snakes).filter(|(_, snake)| snake.is_on_board()) {
            for segment in &snake.body {
                if let Some(owner) = self.owners.get_mut(segment.cell) {
                    *owner = Some(seat);
                }
            }
        }
        self
    }

    pub fn owner(&self, cell: Cell) -> Option<usize> {
        self.owners[cell].map(usize::from)
    }

    pub fn people(&self) -> impl Iterator<Item = &Serpent> + Clone {
        self.snakes.iter().filter(|snake| snake.is_person())
    }

    /// The level's speed at this difficulty.
    pub fn base_speed(&self) -> u32 {
        self.settings.speed * SPEED_PERCENT[self.difficulty as usize] / 100
    }

    /// What a snake's progress gains in a tick.
    pub fn speed(&self, snake: &Serpent) -> u32 {
        let mut speed =
            self.base_speed().saturating_add(self.settings.speed_up.saturating_mul(snake.meals)).min(MAX_SPEED);
        if let Seat::Computer(strength) = snake.seat {
            speed = speed * RIVAL_SPEED_PERCENT[strength as usize] / 100;
        }
        if snake.slowed > 0 {
            speed = speed * SLOWED_PERCENT / 100;
        }
        if snake.dashing {
            speed = speed * DASH_PERCENT / 100;
        }
        speed.min(STEP)
    }

    /// Where the snake's next step lands as it is aimed, unless that is a wall.
    pub fn landing(&self, snake: &Serpent) -> Option<Pose> {
        self.board.step(snake.head().cell, snake.head().left, self.wild_exit)
    }

    fn cells_under_snakes(&self) -> usize {
        self.snakes.iter().filter(|snake| snake.is_on_board()).map(|snake| snake.body.len()).sum()
    }

    /// Poison counts as filled only when the last food has just gone: uncoiling towards it wins nothing.
    fn is_full(&self, just_ate: bool) -> bool {
        self.cells_under_snakes() + self.poison_in_reach() as usize >= self.board.cells.len()
            && (just_ate || self.crop.count(Fruit::Poison) == 0)
    }

    fn judge(&mut self, eaten_before: u32, events: &mut Vec<Event>) {
        let most = self.snakes.iter().map(|snake| snake.tally.eaten).max().unwrap_or(0);
        // With several snakes sharing food that never comes back, none might reach the goal.
        let is_picked_clean =
            self.snakes.len() > 1 && most > 0 && !self.settings.food_returns() && self.food_in_reach() == 0;
        let is_decided = self.settings.goal.is_some_and(|goal| most >= goal || is_picked_clean);
        if is_decided || self.is_full(self.eaten() > eaten_before) {
            self.winners = (0..self.snakes.len()).filter(|seat| self.snakes[*seat].tally.eaten == most).collect();
            let is_won = self.winners.iter().any(|seat| self.snakes[*seat].is_person());
            self.outcome = if is_won { Outcome::Won } else { Outcome::Lost };
            events.extend(self.winners.iter().map(|&seat| Event::Finished { seat }));
        } else if self.people().all(|snake| snake.lives == 0) {
            self.outcome = Outcome::Lost;
        }
    }

    fn eaten(&self) -> u32 {
        self.snakes.iter().fold(0, |sum, snake| sum.saturating_add(snake.tally.eaten))
    }
}

impl Rules for Snake {
    type Level = Level;
    type Event = Event;
    type Bot = SnakeBot;

    const SCHEMA: Schema = level::SCHEMA;

    fn read(reader: &mut Reader) -> Level {
        level::read(reader)
    }

    fn terms(level: &Level) -> Terms {
        let seats = level.starts.len().max(1);
        Terms {
            endless: level.settings.goal.is_none(),
            people: 1..=seats.min(MAX_PLAYERS) as u8,
            computers: (seats - 1).saturating_sub(level.rivals) as u8,
            seats: seats as u8,
            ..Terms::solo(results::goal(level))
        }
    }

    fn start(level: &Level, setup: &Setup) -> Self {
        let (carry, people) = (setup.carry_or(level.lives), usize::from(setup.party.people));
        let count = people + usize::from(setup.party.computers) + level.rivals;
        let board = level.board_for(count);
        let snake = |(seat, start): (usize, &Pose)| {
            let seat = if seat < people { Seat::Person } else { Seat::Computer(setup.difficulty) };
            Serpent::new(seat, *start, level.settings.length, carry.lives.clamp(1, MAX_LIVES))
        };
        let mut game = Self {
            snakes: board.starts.iter().enumerate().map(snake).collect(),
            board: Arc::new(board),
            settings: level.settings.clone(),
            difficulty: setup.difficulty,
            crop: Crop::new(&level.grid),
            wild_exit: None,
            ticks: 0,
            outcome: Outcome::Running,
            winners: Vec::new(),
            carried_score: carry.score,
            random: Random::new(setup.seed),
            stranded: Default::default(),
            owners: no_owners(),
        }
        .with_owners();
        game.stranded = game.count_stranded();
        game.top_up(&mut Vec::new());
        game.move_wild_exit();
        game
    }

    fn is_sound(&self, level: &Level) -> bool {
        self.could_come_from(level)
    }

    fn seats(&self) -> Vec<Seat> {
        self.snakes.iter().map(|snake| snake.seat).collect()
    }

    fn tick(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        let eaten_before = self.eaten();
        self.ticks = self.ticks.saturating_add(1);
        self.obey(commands, events);
        self.revive(events);
        self.advance(events);
        self.judge(eaten_before, events);
        if self.outcome == Outcome::Running {
            self.tend(events);
        }
    }

    fn status(&self) -> Status {
        let score = self.people().fold(self.carried_score, |sum, snake| sum.saturating_add(snake.tally.score));
        let lives = self.people().map(|snake| snake.lives).max().unwrap_or(0);
        Status { outcome: self.outcome, carry: Carry { score, lives, ..Carry::default() } }
    }

    fn grid(&self) -> Grid<char> {
        let symbol = |cell| self.crop.at(cell).map_or(self.board.terrain[cell].symbol(), Fruit::symbol);
        let mut grid = Grid::from_fn(self.board.width(), self.board.height(), symbol);
        for snake in self.snakes.iter().rev().filter(|snake| snake.phase != Phase::Out) {
            snake.body.iter().for_each(|segment| grid[segment.cell] = 's');
            grid[snake.head().cell] = starts::arrow(snake.head().left);
        }
        grid
    }

    fn feats(&self) -> Vec<Feat> {
        results::feats(self)
    }

    fn ending(&self) -> Ending {
        results::ending(self)
    }
}
