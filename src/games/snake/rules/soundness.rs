//! What is true of every state that play can lead to. A saved game must pass before it is resumed.

use super::{CRASH_TICKS, GRACE, READY_TICKS, SLOW_TICKS, STEP, Snake};
use crate::games::snake::board::{Board, Terrain};
use crate::games::snake::crop::Fuse;
use crate::games::snake::level::{Level, MAX_SECONDS, MAX_SNAKES};
use crate::games::snake::serpent::{Phase, Serpent};
use crate::sim::{Cell, MAX_LIVES, Outcome, ticks};

/// Far more than any game counts to, and far from overflowing.
const MAX_COUNT: u32 = 1 << 30;
const MAX_SCORE: i64 = 1 << 50;

impl Snake {
    pub(super) fn could_come_from(&self, level: &Level) -> bool {
        let (board, snakes) = (&self.board, &self.snakes);
        self.settings == level.settings
            && (1..=MAX_SNAKES).contains(&snakes.len())
            && snakes[0].is_person()
            && snakes.is_sorted_by_key(|snake| !snake.is_person())
            && board.starts.len() == snakes.len()
            && **board == Board::new(&level.grid, board.starts.clone())
            && board.starts.iter().all(|start| board.terrain.get(start.cell) == Some(&Terrain::Floor))
            && self.is_crop_sound()
            && snakes.iter().all(|snake| self.is_snake_sound(snake))
            && self.owners.values().iter().flatten().count() == self.cells_under_snakes()
            && board.cells.iter().all(|cell| self.owner(*cell).is_none() || self.crop.at(*cell).is_none())
            && self.wild_exit.is_none_or(|exit| self.is_reached(exit))
            && self.winners.iter().all(|seat| *seat < snakes.len())
            && (self.winners.is_empty() || self.outcome != Outcome::Running)
            && self.carried_score.unsigned_abs() < MAX_SCORE as u64
    }

    fn is_reached(&self, cell: Cell) -> bool {
        self.board.reached.get(cell) == Some(&true)
    }

    fn is_crop_sound(&self) -> bool {
        let is_burning = |fuse: &Fuse| {
            self.is_reached(fuse.cell)
                && self.crop.at(fuse.cell).is_some()
                && (1..=fuse.whole).contains(&fuse.left)
                && fuse.whole <= ticks(MAX_SECONDS)
        };
        self.crop.size() == (self.board.width(), self.board.height())
            && self.crop.fuses().iter().all(is_burning)
            && self.stranded == self.count_stranded()
    }

    fn is_snake_sound(&self, snake: &Serpent) -> bool {
        let tally = snake.tally;
        let is_in_time = match snake.phase {
            Phase::Ready(left) => left <= READY_TICKS,
            Phase::Crashed(left) => left <= CRASH_TICKS,
            Phase::Moving | Phase::Out => true,
        };
        is_in_time
            && (1..=snake.length as usize).contains(&snake.body.len())
            && snake.body.iter().chain(&snake.trail).all(|segment| self.is_reached(segment.cell))
            && snake.progress <= STEP
            && snake.stalled <= GRACE[0] + 1
            && snake.slowed <= SLOW_TICKS
            && snake.lives <= MAX_LIVES
            && [snake.length, snake.meals, snake.combo, tally.eaten].iter().all(|count| *count < MAX_COUNT)
            && (0..MAX_SCORE).contains(&tally.score)
    }
}
