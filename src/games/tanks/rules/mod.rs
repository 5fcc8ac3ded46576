//! A battle's state, and the order in which a tick changes it.

mod driving;
mod enemy;
mod event;
pub mod feel;
mod player;
mod power;
mod report;
mod shots;
mod soundness;
mod waves;

pub use driving::Tank;
pub use enemy::{Breed, Enemy, Mood};
pub use event::Event;
pub use feel::MAX_AT_ONCE;
pub use player::Player;
pub use power::{Pickup, Power};
pub use shots::{Shot, Side};
pub use waves::Waves;

use super::bot::TankBot;
use super::level::{Level, Mode, Plan, SCHEMA};
use super::map::Map;
use super::terrain::Terrain;
use crate::cabinet::{Ending, Rules, Terms};
use crate::level::{Reader, Schema};
use crate::sim::{Carry, Command, Difficulty, Feat, Grid, MAX_LIVES, Outcome, Random, Seat, Setup, Status};
use report::Tally;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    pub map: Arc<Map>,
    pub plan: Plan,
    pub difficulty: Difficulty,
    pub terrain: Terrain,
    pub players: Vec<Player>,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub pickups: Vec<Pickup>,
    pub waves: Waves,
    /// Ticks left of each power-up that affects the whole map.
    pub frozen: u32,
    pub fortified: u32,
    /// The hits that the headquarters can still take.
    pub base_strength: u8,
    /// Shared between the people playing.
    pub lives: u8,
    pub score: i64,
    pub tally: Tally,
    pub ticks: u32,
    pub outcome: Outcome,
    random: Random,
}

type Events = Vec<Event>;

impl Rules for Battle {
    type Level = Level;
    type Event = Event;
    type Bot = TankBot;

    const SCHEMA: Schema = SCHEMA;

    fn read(reader: &mut Reader) -> Level {
        Level::read(reader)
    }

    fn terms(level: &Level) -> Terms {
        level.terms()
    }

    fn start(level: &Level, setup: &Setup) -> Self {
        let people = setup.party.people.clamp(1, 2);
        let carry = setup.carry_or(level.lives.saturating_mul(people).min(MAX_LIVES));
        let computer = match level.plan.mode {
            Mode::Duel => Some(setup.difficulty),
            _ => (setup.party.computers > 0).then_some(Difficulty::Hard),
        };
        let seats = std::iter::repeat_n(Seat::Person, people.into()).chain(computer.map(Seat::Computer));
        let player = |((seat, start), earned): ((Seat, _), u8)| {
            let earned = if level.plan.mode == Mode::Duel { 0 } else { earned };
            Player::new(seat, start, earned.clamp(level.plan.gun, feel::TOP_GUN))
        };
        let mut battle = Self {
            map: level.map.clone(),
            plan: level.plan.clone(),
            difficulty: setup.difficulty,
            terrain: level.map.terrain().clone(),
            players: seats.zip(level.map.starts).zip(carry.upgrades).map(player).collect(),
            enemies: Vec::new(),
            shots: Vec::new(),
            pickups: Pickup::placed_on(&level.map),
            waves: Waves::default(),
            frozen: 0,
            fortified: 0,
            base_strength: setup.difficulty.pick(3, 1, 1),
            lives: carry.lives.max(1),
            score: carry.score,
            tally: Tally::default(),
            ticks: 0,
            outcome: Outcome::Running,
            random: Random::new(setup.seed),
        };
        (0..battle.players.len()).for_each(|seat| battle.bring_back(seat, &mut Vec::new()));
        battle
    }

    fn is_sound(&self, level: &Level) -> bool {
        self.flaw(level).is_none()
    }

    fn seats(&self) -> Vec<Seat> {
        self.players.iter().map(|player| player.seat).collect()
    }

    fn tick(&mut self, commands: &[Command], events: &mut Events) {
        self.ticks = self.ticks.saturating_add(1);
        for (seat, command) in commands.iter().enumerate().take(self.players.len()) {
            self.run_player(seat, command, events);
        }
        self.run_enemies(events);
        self.run_shots(events);
        self.run_power_ups(events);
        if self.plan.mode != Mode::Duel {
            self.run_waves(events);
        }
        self.outcome = self.verdict();
    }

    fn status(&self) -> Status {
        let mut carry = Carry { score: self.score, lives: self.lives, ..Carry::default() };
        carry.upgrades.iter_mut().zip(&self.players).for_each(|(kept, player)| *kept = player.gun);
        Status { outcome: self.outcome, carry }
    }

    fn grid(&self) -> Grid<char> {
        self.standing()
    }

    fn feats(&self) -> Vec<Feat> {
        self.stars()
    }

    fn ending(&self) -> Ending {
        self.summary()
    }
}

impl Battle {
    fn verdict(&self) -> Outcome {
        match (self.plan.mode, self.duel_winner()) {
            (Mode::Duel, None) => Outcome::Running,
            (Mode::Duel, Some(seat)) if self.players[seat].seat == Seat::Person => Outcome::Won,
            (Mode::Duel, Some(_)) => Outcome::Lost,
            _ if self.lives == 0 || self.base_strength == 0 => Outcome::Lost,
            (Mode::Battle, _) if self.enemies_left() == 0 => Outcome::Won,
            _ => Outcome::Running,
        }
    }

    /// A tie plays on.
    fn duel_winner(&self) -> Option<usize> {
        let [first, second] = self.players.as_slice() else { return None };
        let is_decided = first.kills.max(second.kills) >= self.plan.rounds && first.kills != second.kills;
        is_decided.then_some(usize::from(second.kills > first.kills))
    }

    fn award(&mut self, points: i64, events: &mut Events) {
        let before = self.score;
        self.score = before.saturating_add(points);
        if self.plan.mode != Mode::Duel && self.score / feel::LIFE_EVERY > before / feel::LIFE_EVERY {
            self.add_life();
            events.push(Event::LifeEarned);
        }
    }

    fn add_life(&mut self) {
        self.lives = self.lives.saturating_add(1).min(MAX_LIVES);
    }
}

/// Takes a tick off a timer, and says whether it was still running.
fn count_down(timer: &mut u32) -> bool {
    let was_running = *timer > 0;
    *timer = timer.saturating_sub(1);
    was_running
}
