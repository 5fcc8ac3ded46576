//! The state of a stage, and the order of a tick.

mod assist;
mod balls;
mod breaking;
mod descent;
mod event;
pub mod feel;
mod paddles;
mod powers;
mod soundness;

pub use balls::Ball;
pub use breaking::Force;
pub use descent::Descent;
pub use event::Event;
pub use paddles::Paddle;
pub use powers::Falling;

use super::board::{Board, Brick};
use super::bot::BricksBot;
use super::drops::{Active, Power};
use super::field::{Field, Point, Ruleset};
use super::kinds::Blast;
use super::level::{Level, SCHEMA};
use crate::cabinet::{Ending, Rules, Terms};
use crate::level::{Reader, Schema};
use crate::sim::{
    Carry, Cell, Command, Difficulty, Feat, Grid, Outcome, Random, Seat, Setup, Status, TICKS_PER_SECOND, minutes,
};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Something that will happen to a cell on a later tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pending<T> {
    pub cell: Cell,
    pub due: u32,
    pub what: T,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub broken: u32,
    pub best_combo: u32,
    pub caught: u32,
    /// Lives lost or, in Classic, touches of the floor.
    pub misses: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bricks {
    pub field: Field,
    pub board: Board,
    pub paddles: Vec<Paddle>,
    pub balls: Vec<Ball>,
    pub falling: Vec<Falling>,
    pub shots: Vec<Point>,
    pub active: Active,
    /// Explosions and mendings to come, soonest first.
    pub fuses: VecDeque<Pending<Blast>>,
    pub mendings: VecDeque<Pending<()>>,
    pub descent: Option<Descent>,
    pub random: Random,
    pub now: u32,
    pub outcome: Outcome,
    pub carry: Carry,
    pub difficulty: Difficulty,
    /// The stage's place in its pack, from 0.
    pub stage: u32,
    pub drop_rate: u32,
    /// How far a ball goes in a tick: as the stage starts, and now.
    pub base_pace: i32,
    pub pace: i32,
    /// Returns since the last life was lost, each of which adds to the pace.
    pub rally: u32,
    pub combo: u32,
    pub combo_until: u32,
    /// With this many bricks left, help is near. None if the level wants no help.
    pub last_few: Option<u32>,
    /// Ticks of play since the last brick broke, or since only the last few were left.
    pub lull: u32,
    /// Whether each return brings lightning down on a brick.
    pub storm: bool,
    /// The seconds within which a win earns a star.
    pub par: u32,
    pub tally: Tally,
}

impl Bricks {
    fn hide_gifts(board: &mut Board, gifts: &[(Power, u32)], random: &mut Random) {
        let mut free: Vec<_> = board.free_for_gifts().collect();
        random.shuffle(&mut free);
        let gifts = gifts.iter().flat_map(|&(power, count)| std::iter::repeat_n(power, count as usize));
        for (power, (cell, brick)) in gifts.zip(free) {
            board.set(cell, Some(Brick { drop: Some(power), ..brick }));
        }
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.tally.misses += 1;
        self.combo = 0;
        self.carry.lives = self.carry.lives.saturating_sub(1);
        events.push(Event::LifeLost);
        if self.carry.lives == 0 {
            self.outcome = Outcome::Lost;
        }
    }

    fn win(&mut self, events: &mut Vec<Event>) {
        let spare_seconds = self.par.saturating_sub(self.now / TICKS_PER_SECOND);
        let earned = !self.field.is_classic() && self.tally.broken > 0;
        let bonus = if earned { feel::POINTS_A_SPARE_SECOND * i64::from(spare_seconds) } else { 0 };
        self.carry.score += bonus;
        self.outcome = Outcome::Won;
        events.push(Event::Cleared { bonus });
    }
}

impl Rules for Bricks {
    type Level = Level;
    type Event = Event;
    type Bot = BricksBot;

    const SCHEMA: Schema = SCHEMA;

    fn read(reader: &mut Reader) -> Level {
        Level::read(reader)
    }

    fn terms(level: &Level) -> Terms {
        let endless = level.descend.is_some();
        Terms {
            endless,
            has_lives: level.ruleset == Ruleset::Standard,
            hides_tiles: level.board.kinds().iter().any(|kind| kind.hidden),
            people: 1..=2,
            computers: 1,
            seats: 2,
            ..Terms::solo(if endless { "Keep the rows above the line" } else { "Break every brick" })
        }
    }

    fn start(level: &Level, setup: &Setup) -> Self {
        let mut random = Random::new(setup.seed);
        let mut board = level.board.clone();
        Self::hide_gifts(&mut board, &level.gifts, &mut random);
        let field = level.field();
        let descent = level.descend.map(|interval| Descent::begin(&mut board, &field, interval));
        let hits = board.bricks().filter(|(_, brick)| board.is_needed(*brick)).map(|(_, brick)| u32::from(brick.hits));
        let base_pace = feel::base_pace(&field, level.speed, setup.difficulty);
        let mut state = Self {
            field,
            paddles: Paddle::line_up(&field, setup),
            balls: Vec::new(),
            falling: Vec::new(),
            shots: Vec::new(),
            active: Active::default(),
            fuses: VecDeque::new(),
            mendings: VecDeque::new(),
            random,
            now: 0,
            outcome: Outcome::Running,
            carry: setup.carry_or(level.lives),
            difficulty: setup.difficulty,
            stage: setup.stage,
            drop_rate: level.drop_rate,
            base_pace,
            pace: base_pace,
            rally: 0,
            combo: 0,
            combo_until: 0,
            last_few: (level.assist && descent.is_none()).then(|| feel::last_few(board.needed())),
            lull: 0,
            storm: false,
            par: feel::par(&field, hits.sum()),
            tally: Tally::default(),
            descent,
            board,
        };
        state.serve();
        state
    }

    fn is_sound(&self, level: &Level) -> bool {
        self.fits(level)
    }

    fn seats(&self) -> Vec<Seat> {
        self.paddles.iter().map(|paddle| paddle.seat).collect()
    }

    fn tick(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        self.now += 1;
        self.steer_paddles(commands, events);
        let in_play = self.move_balls(commands, events);
        self.move_shots(events);
        self.run_pending(events);
        self.run_powers(events);
        if in_play {
            self.watch_for_lull(events);
            self.descend(events);
        }
        if self.now == self.combo_until {
            self.combo = 0;
        }
        if self.outcome != Outcome::Running {
            return;
        }
        if self.board.needed() == 0 && self.descent.is_none() {
            self.win(events);
        } else if self.balls.is_empty() {
            self.lose_life(events);
            if self.outcome == Outcome::Running {
                self.serve();
            }
        }
    }

    #[inline]
    fn status(&self) -> Status {
        Status { outcome: self.outcome, carry: self.carry }
    }

    fn grid(&self) -> Grid<char> {
        self.board.symbols()
    }

    fn feats(&self) -> Vec<Feat> {
        if let Some(descent) = &self.descent {
            let last = |rows| Feat { about: format!("Last {rows} rows"), met: descent.rows >= rows };
            return feel::ROWS_FOR_STARS.map(last).into();
        }
        let (careful, allowed) = match self.field.is_classic() {
            true => ("Touch the floor at most 3 times", 3),
            false => ("Lose no life", 0),
        };
        let quick = format!("Clear it in {}", minutes(self.par.into()));
        vec![
            Feat { about: careful.into(), met: self.tally.misses <= allowed },
            Feat { about: quick, met: self.now <= self.par * TICKS_PER_SECOND },
        ]
    }

    fn ending(&self) -> Ending {
        let Tally { broken, best_combo, caught, misses } = self.tally;
        let mut rows = vec![("Bricks", broken)];
        rows.extend(self.descent.as_ref().map(|descent| ("Rows", descent.rows)));
        match self.field.is_classic() {
            true => rows.push(("Floor touches", misses)),
            false => rows.extend([("Best combo", best_combo), ("Drops caught", caught)]),
        }
        Ending {
            headline: None,
            is_contest: false,
            tally: rows.iter().map(|(label, count)| (label.to_string(), count.to_string())).collect(),
        }
    }
}
