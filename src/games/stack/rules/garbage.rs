//! Rows of rubble on their way into a well.

use crate::games::stack::solid::CEILING;
use crate::games::stack::well::Well;
use crate::sim::{Random, ticks};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// The time that a player has to answer an attack.
const WARNING: u32 = ticks(0.75);
/// The most rows that come in under one piece.
const MOST_AT_ONCE: u32 = 8;

/// Rows that share a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Batch {
    rows: u32,
    /// The tick from which it can come in.
    due: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garbage {
    waiting: VecDeque<Batch>,
    gaps: Random,
    last_gap: i32,
}

impl Garbage {
    pub fn new(seed: u64, width: i32) -> Self {
        // Its own stream, so that an attack does not change the pieces.
        let mut gaps = Random::new(!seed);
        Self { waiting: VecDeque::new(), last_gap: gaps.below(width as u32) as i32, gaps }
    }

    pub fn is_sound(&self, width: i32) -> bool {
        let rows: u64 = self.waiting.iter().map(|batch| u64::from(batch.rows)).sum();
        rows <= CEILING as u64 && (0..width).contains(&self.last_gap)
    }

    pub fn waiting(&self) -> u32 {
        self.waiting.iter().map(|batch| batch.rows).sum()
    }

    pub fn due(&self, now: u32) -> u32 {
        self.waiting.iter().filter(|batch| batch.due <= now).map(|batch| batch.rows).sum()
    }

    pub fn receive(&mut self, rows: u32, now: u32) {
        let rows = rows.min((CEILING as u32).saturating_sub(self.waiting()));
        if rows > 0 {
            self.waiting.push_back(Batch { rows, due: now.saturating_add(WARNING) });
        }
    }

    /// Spends an attack on what is waiting, and returns the rest of it.
    pub fn cancel(&mut self, mut rows: u32) -> u32 {
        while rows > 0 && !self.waiting.is_empty() {
            rows -= self.take(rows);
        }
        rows
    }

    /// Pushes in what is due, and returns how many rows.
    pub fn deliver(&mut self, well: &mut Well, now: u32) -> u32 {
        let total = self.due(now).min(MOST_AT_ONCE);
        let mut left = total;
        while left > 0 {
            let rows = self.take(left);
            self.push_in(well, rows);
            left -= rows;
        }
        total
    }

    /// Pushes in rows whose gap is not that of the last.
    pub fn push_in(&mut self, well: &mut Well, rows: u32) {
        self.last_gap = (self.last_gap + 1 + self.gaps.below(well.width() as u32 - 1) as i32) % well.width();
        (0..rows).for_each(|_| well.raise(self.last_gap));
    }

    /// Takes up to `most` rows from the oldest batch.
    fn take(&mut self, most: u32) -> u32 {
        let Some(batch) = self.waiting.front_mut() else { return 0 };
        let taken = most.min(batch.rows);
        batch.rows -= taken;
        if batch.rows == 0 {
            self.waiting.pop_front();
        }
        taken
    }
}
