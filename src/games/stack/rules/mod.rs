//! A stage in play: one well or two, the clock, and who has won.
//!
//! Nothing waits for a line to clear or a piece to enter. The view animates those while play goes on.

mod event;
mod garbage;
mod handling;
mod player;
mod queue;

pub use event::{Event, Happening, Lock};
pub use handling::{KNOBS, ROW};
pub use player::{Falling, Fate, Player};
pub use queue::PREVIEWS;
#[cfg(test)]
pub use queue::Queue;

use super::bot::StackBot;
use super::goal::Goal;
use super::level::{Level, Mode, SCHEMA};
use crate::cabinet::{Ending, Rules, Terms};
use crate::level::{Reader, Schema};
use crate::sim::{Carry, Command, Feat, Grid, Outcome, Seat, Setup, Status, TICKS_PER_SECOND, clock, ticks};
use handling::Handling;
use player::Context;
use serde::{Deserialize, Serialize};

/// From here on a duel's wells both fill, faster each minute, so that it ends.
pub const SUDDEN_DEATH: u32 = ticks(180.0);
const SUDDEN_DEATH_EVERY: u32 = ticks(5.0);
const COUNTDOWN_SECONDS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    pub mode: Mode,
    pub handling: Handling,
    pub players: Vec<Player>,
    pub ticks: u32,
    carry: Carry,
    outcome: Outcome,
}

impl Stack {
    pub fn level(&self, player: &Player) -> u32 {
        self.mode.level(player.tally.lines)
    }

    pub fn is_between_people(&self) -> bool {
        self.players.get(1).is_some_and(|player| player.seat == Seat::Person)
    }

    /// The seat whose figures are the stage's: the first, unless a second person has won.
    fn leading_seat(&self) -> usize {
        usize::from(self.is_between_people() && self.players[1].fate == Some(Fate::Won))
    }

    /// The rows of garbage that the clock sends to every well on this tick.
    fn tide(&self) -> u32 {
        let steady = self.mode.garbage_every.is_some_and(|every| self.ticks.is_multiple_of(every));
        let overtime = self.ticks.checked_sub(SUDDEN_DEATH).filter(|_| self.mode.goal == Goal::Versus);
        let overtime = overtime.filter(|over| over.is_multiple_of(SUDDEN_DEATH_EVERY));
        u32::from(steady) + overtime.map_or(0, |over| 1 + over / ticks(60.0))
    }

    fn run_clock(&mut self, events: &mut Vec<Event>) {
        let Goal::Seconds(seconds) = self.mode.goal else { return };
        let left = seconds.saturating_sub(self.ticks / TICKS_PER_SECOND);
        if left == 0 {
            self.players[0].fate.get_or_insert(Fate::Won);
        } else if left <= COUNTDOWN_SECONDS && self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            events.push(Event { seat: 0, what: Happening::Countdown(left) });
        }
    }

    fn finish(&mut self, events: &mut Vec<Event>) {
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.fate.get_or_insert(Fate::Won);
            player.falling = None;
            events.push(Event { seat, what: Happening::Finished });
        }
        let won = self.players[self.leading_seat()].fate == Some(Fate::Won);
        self.outcome = if won { Outcome::Won } else { Outcome::Lost };
    }
}

impl Rules for Stack {
    type Level = Level;
    type Event = Event;
    type Bot = StackBot;

    const SCHEMA: Schema = SCHEMA;

    fn read(reader: &mut Reader) -> Level {
        Level::read(reader)
    }

    fn terms(level: &Level) -> Terms {
        let goal = level.mode.goal;
        let seats = if goal == Goal::Versus { 2 } else { 1 };
        let (endless, ranking) = (goal == Goal::Endless, level.mode.ranking);
        Terms { endless, ranking, has_lives: false, people: 1..=seats, seats, ..Terms::solo(goal.words()) }
    }

    fn start(level: &Level, setup: &Setup) -> Self {
        let computer = Seat::Computer(level.rival.unwrap_or(setup.difficulty));
        let rival =
            (level.mode.goal == Goal::Versus).then_some(if setup.party.people > 1 { Seat::Person } else { computer });
        Self {
            mode: level.mode.clone(),
            handling: Handling::of(setup),
            // One seed for both, so that rivals get the same pieces.
            players: [Seat::Person].into_iter().chain(rival).map(|seat| Player::new(level, seat, setup.seed)).collect(),
            ticks: 0,
            carry: setup.carry_or(level.lives),
            outcome: Outcome::Running,
        }
    }

    fn retune(&mut self, setup: &Setup) {
        self.handling = Handling { difficulty: self.handling.difficulty, ..Handling::of(setup) };
    }

    fn is_sound(&self, level: &Level) -> bool {
        let is_running = self.outcome == Outcome::Running;
        (self.mode.goal, self.mode.first_level) == (level.mode.goal, level.mode.first_level)
            && self.players.len() == usize::from(Self::terms(level).seats)
            && self.players[0].seat == Seat::Person
            && self.handling.is_sound()
            && self.players.iter().all(|player| player.is_sound(level, self.handling))
            && self.players.iter().all(|player| player.fate.is_none() == is_running)
    }

    fn seats(&self) -> Vec<Seat> {
        self.players.iter().map(|player| player.seat).collect()
    }

    fn tick(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        // Attacks cross once both have moved, so that neither seat has the edge.
        let mut incoming = [0; 2];
        for (seat, (player, command)) in self.players.iter_mut().zip(commands).enumerate() {
            let mut context =
                Context { mode: &self.mode, handling: self.handling, now: self.ticks, seat, events, attack: 0 };
            player.tick(command, &mut context);
            incoming[1 - seat] = context.attack;
        }
        self.ticks = self.ticks.saturating_add(1);
        let tide = self.tide();
        for (seat, player) in self.players.iter_mut().enumerate() {
            let rows = incoming[seat] + tide;
            if rows > 0 {
                player.garbage.receive(rows, self.ticks);
                events.push(Event { seat, what: Happening::Threatened(rows) });
            }
        }
        self.run_clock(events);
        if self.players.iter().any(|player| player.fate.is_some()) {
            self.finish(events);
        }
    }

    fn status(&self) -> Status {
        let score = self.carry.score.saturating_add(self.players[self.leading_seat()].tally.score);
        let lives = if self.outcome == Outcome::Lost { 0 } else { self.carry.lives };
        Status { outcome: self.outcome, carry: Carry { score, lives, ..self.carry } }
    }

    fn grid(&self) -> Grid<char> {
        self.players[0].well.grid()
    }

    fn feats(&self) -> Vec<Feat> {
        let tally = &self.players[self.leading_seat()].tally;
        self.mode.stars.iter().map(|star| star.feat(tally, self.ticks, self.outcome == Outcome::Won)).collect()
    }

    fn ending(&self) -> Ending {
        let seat = self.leading_seat();
        let Player { tally, fate, queue, .. } = &self.players[seat];
        let is_puzzle = queue.left().is_some();
        let headline = match (self.mode.goal, fate) {
            (Goal::Versus, _) if self.players.iter().all(|player| player.fate != Some(Fate::Won)) => Some("A draw"),
            (Goal::Versus, _) if self.is_between_people() => Some(["Player 1 wins", "Player 2 wins"][seat]),
            (Goal::Versus, Some(Fate::Won)) => Some("You win"),
            (Goal::Versus, _) => Some("The computer wins"),
            (Goal::Seconds(_), Some(Fate::Won)) => Some("Time's up"),
            (_, Some(Fate::Won)) if is_puzzle => Some("Solved"),
            (_, Some(Fate::OutOfPieces)) => Some("Out of pieces"),
            _ => None,
        };
        let mut rows = vec![("Time", clock(self.ticks)), ("Lines", tally.lines.to_string())];
        if is_puzzle {
            rows.push(("Moves", tally.moves.to_string()));
        } else {
            rows.push(("Pieces a second", pace(tally.pieces, self.ticks)));
            rows.push(("Quads · T-spins", format!("{} · {}", tally.quads, tally.spins)));
            rows.push(match self.mode.goal {
                Goal::Versus => ("Garbage sent", tally.garbage_sent.to_string()),
                _ if tally.best_combo == 0 => ("Best combo", "None".into()),
                _ => ("Best combo", format!("×{}", tally.best_combo)),
            });
        }
        let tally = rows.into_iter().map(|(label, value)| (label.into(), value)).collect();
        Ending { headline: headline.map(String::from), is_contest: self.is_between_people(), tally }
    }
}

/// Pieces a second, as `1.25`.
pub fn pace(pieces: u32, ticks: u32) -> String {
    let hundredths = u64::from(pieces) * u64::from(100 * TICKS_PER_SECOND) / u64::from(ticks.max(TICKS_PER_SECOND));
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}
