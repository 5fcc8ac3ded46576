//! One snake: its body, its queue of turns and its tally.

use super::board::Pose;
use crate::sim::{Cell, Direction, Seat};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Enough for a U-turn and one more; a longer queue would feel like lag.
const MAX_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Segment {
    pub cell: Cell,
    /// The heading with which the head came into this cell.
    pub entered: Direction,
    /// The heading with which it went on, or will try to.
    pub left: Direction,
}

impl From<Pose> for Segment {
    fn from(Pose { cell, heading }: Pose) -> Self {
        Self { cell, entered: heading, left: heading }
    }
}

/// Times are the ticks that remain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Back on its start, giving the player a moment to find it.
    Ready(u32),
    Moving,
    /// Lying where it crashed, in nobody's way.
    Crashed(u32),
    /// It has no life left.
    Out,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Serpent {
    pub seat: Seat,
    pub phase: Phase,
    /// Head first, and never empty.
    pub body: VecDeque<Segment>,
    /// What the tail left in the last step, from which it is seen to slide.
    pub trail: Option<Segment>,
    /// The length that the body is growing to.
    pub length: u32,
    pub turns: VecDeque<Direction>,
    /// The way gone towards the next step.
    pub progress: u32,
    /// Ticks for which something deadly has held up the next step.
    pub stalled: u32,
    pub dashing: bool,
    /// Ticks of slowness left.
    pub slowed: u32,
    /// Food eaten in this life.
    pub meals: u32,
    /// Steps since the last food.
    pub hunger: u32,
    pub combo: u32,
    pub lives: u8,
    pub tally: Tally,
}

/// What outlasts a crash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub eaten: u32,
    pub score: i64,
    pub crashes: u32,
    pub longest: u32,
    pub best_combo: u32,
}

impl Serpent {
    pub fn new(seat: Seat, start: Pose, length: u32, lives: u8) -> Self {
        Self {
            seat,
            phase: Phase::Moving,
            body: VecDeque::from([start.into()]),
            trail: None,
            length,
            turns: VecDeque::new(),
            progress: 0,
            stalled: 0,
            dashing: false,
            slowed: 0,
            meals: 0,
            hunger: 0,
            combo: 0,
            lives,
            tally: Tally::default(),
        }
    }

    pub fn head(&self) -> Segment {
        self.body[0]
    }

    pub fn is_person(&self) -> bool {
        self.seat == Seat::Person
    }

    pub fn is_on_board(&self) -> bool {
        matches!(self.phase, Phase::Ready(_) | Phase::Moving)
    }

    /// Whether it has yet to take a step in this life.
    pub fn is_at_start(&self) -> bool {
        self.is_on_board() && self.body.len() == 1 && self.trail.is_none()
    }

    /// The steps that its tail will stay where it is.
    pub fn coiled(&self) -> u32 {
        self.length.saturating_sub(self.body.len() as u32)
    }

    /// Queues a turn, unless it changes nothing or would reverse. Returns whether it did.
    pub fn steer(&mut self, turn: Direction) -> bool {
        let (head, last) = (self.head(), self.turns.back().copied());
        let is_turn = turn != last.unwrap_or(head.left) && turn != last.unwrap_or(head.entered).opposite();
        let accepted = is_turn && self.turns.len() < MAX_TURNS;
        if accepted {
            self.turns.push_back(turn);
        }
        accepted
    }

    /// Aims the next step by the first queued turn. A portal or a stall may have made that a reversal, which is dropped.
    pub fn take_turn(&mut self) {
        let back = self.head().entered.opposite();
        if let Some(turn) = self.turns.pop_front().filter(|turn| *turn != back) {
            self.body[0].left = turn;
        }
    }
}
