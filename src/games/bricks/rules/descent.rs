//! The endless mode: the level's rows come down for ever, last row first.

use super::{Bricks, Event, Force, feel};
use crate::games::bricks::board::{Board, Brick};
use crate::games::bricks::field::Field;
use crate::sim::{Cell, Difficulty, Grid};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Descent {
    pub(super) pattern: Grid<Option<Brick>>,
    /// The ticks between rows at the start.
    pub(super) first_interval: u32,
    /// How many have come down since the start.
    pub rows: u32,
    pub waited: u32,
}

impl Descent {
    /// Takes `board` as the pattern, and leaves one that reaches down to the deadline.
    pub(super) fn begin(board: &mut Board, field: &Field, first_interval: u32) -> Self {
        let descent = Self { pattern: board.cells().clone(), first_interval, rows: 0, waited: 0 };
        *board = board.emptied(Self::rows_to_deadline(field));
        (0..feel::FIRST_ROWS).for_each(|number| board.push_row(descent.row(number)));
        descent
    }

    pub(super) fn rows_to_deadline(field: &Field) -> i32 {
        (field.paddle_top - feel::DEADLINE_ABOVE_PADDLE) / field.cell.y
    }

    fn row(&self, number: u32) -> &[Option<Brick>] {
        self.pattern.rows().nth_back(number as usize % self.pattern.height() as usize).unwrap_or_default()
    }

    /// The ticks from the last row to the next.
    pub fn interval(&self, difficulty: Difficulty) -> u32 {
        let first = self.first_interval * difficulty.pick(5, 4, 3) / 4;
        (first * feel::ROWS_TO_HALVE / (feel::ROWS_TO_HALVE + self.rows)).max(feel::HURRY)
    }
}

impl Bricks {
    #[inline]
    pub(super) fn descend(&mut self, events: &mut Vec<Event>) {
        let Some(descent) = &mut self.descent else { return };
        let is_bare = self.board.needed() < self.board.cells().width() as u32;
        descent.waited += if is_bare { feel::HURRY } else { 1 };
        if descent.waited < descent.interval(self.difficulty) {
            return;
        }
        let rows = self.board.cells().height();
        let overrun = self.board.row(rows - 1).iter().flatten().any(|brick| self.board.is_needed(*brick));
        self.board.push_row(descent.row(feel::FIRST_ROWS + descent.rows));
        (descent.rows, descent.waited) = (descent.rows + 1, 0);
        self.fuses.iter_mut().for_each(|fuse| fuse.cell.y += 1);
        self.mendings.iter_mut().for_each(|mending| mending.cell.y += 1);
        for ball in &mut self.balls {
            let is_crushed = |cell| self.board.get(cell).is_some() && self.field.overlaps(ball.at, cell, 0);
            if self.field.cells_around(ball.at).any(is_crushed) {
                ball.at.y += self.field.cell.y;
            }
        }
        events.push(Event::Descended);
        if overrun {
            self.clear_rows(rows / 2, events);
            self.lose_life(events);
        }
    }

    /// Breaks every brick but steel from row `first` down.
    pub(super) fn clear_rows(&mut self, first: i32, events: &mut Vec<Event>) {
        for cell in self.board.cells().cells().filter(|cell: &Cell| cell.y >= first) {
            self.strike(cell, Force::Energy, 0, events);
        }
    }
}
