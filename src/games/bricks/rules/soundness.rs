//! What holds of every state that play can reach, and so must hold of one that is read from a file.

use super::{Ball, Bricks, Descent, Paddle, Tally, feel};
use crate::games::bricks::field::{DOT, Point};
use crate::games::bricks::level::Level;
use crate::games::bricks::motion::UNIT;
use crate::sim::{Cell, MAX_LIVES};

/// Months of ticks, and still far from overflowing.
const LARGEST_COUNT: u32 = 1 << 30;
const LONGEST_PAR: u32 = 1 << 24;
const NARROWEST_HALF: i32 = 8 * DOT;

impl Bricks {
    pub(super) fn fits(&self, level: &Level) -> bool {
        self.field == level.field()
            && self.board_fits(level)
            && self.counts_fit()
            && (1..=2).contains(&self.paddles.len())
            && self.paddles.iter().all(|paddle| self.paddle_fits(paddle))
            && self.balls.len() <= feel::MAX_BALLS
            && self.balls.iter().all(|ball| self.ball_fits(ball))
            && self.falling.iter().map(|falling| &falling.at).chain(&self.shots).all(|at| self.is_near(*at))
    }

    fn board_fits(&self, level: &Level) -> bool {
        let (cells, written) = (self.board.cells(), level.board.cells());
        let rows = if self.descent.is_some() { Descent::rows_to_deadline(&self.field) } else { written.height() };
        let descent_fits = |descent: &Descent| {
            (descent.pattern.width(), descent.pattern.height()) == (written.width(), written.height())
                && self.board.knows(&descent.pattern)
                && Some(descent.first_interval) == level.descend
                && descent.rows.max(descent.waited) < LARGEST_COUNT
        };
        // What is pending comes down with the rows, and may pass the last.
        let is_placed =
            |cell: Cell| (0..cells.width()).contains(&cell.x) && (0..=rows + feel::MEND_TICKS as i32).contains(&cell.y);
        (cells.width(), cells.height()) == (written.width(), rows)
            && self.descent.as_ref().map_or(level.descend.is_none(), descent_fits)
            && self.fuses.iter().all(|fuse| is_placed(fuse.cell))
            && self.mendings.iter().all(|mending| is_placed(mending.cell))
    }

    fn counts_fit(&self) -> bool {
        let Tally { broken, best_combo, caught, misses } = self.tally;
        let counts = [self.now, self.stage, self.rally, self.combo, self.lull, broken, best_combo, caught, misses];
        let timers = self.active.timers().iter().map(|timer| timer.until);
        counts.into_iter().chain(timers).all(|count| count < LARGEST_COUNT)
            && [self.pace, self.base_pace].iter().all(|pace| (1..=feel::TOP_PACE).contains(pace))
            && self.par < LONGEST_PAR
            && self.carry.lives <= MAX_LIVES
            && self.carry.score.unsigned_abs() < 1 << 60
    }

    fn paddle_fits(&self, paddle: &Paddle) -> bool {
        let width = self.field.size.x;
        (2 * NARROWEST_HALF..=width / 4).contains(&paddle.usual_half)
            && (NARROWEST_HALF..=width / 2).contains(&paddle.half)
            && (paddle.half..=width - paddle.half).contains(&paddle.x)
            && [paddle.moved, paddle.run].iter().all(|travel| (-width..=width).contains(travel))
            && paddle.last_moved <= self.now
    }

    fn ball_fits(&self, ball: &Ball) -> bool {
        [ball.at, ball.was].iter().all(|at| self.is_near(*at))
            && [ball.heading.x, ball.heading.y].iter().all(|part| (-2 * UNIT..=2 * UNIT).contains(part))
            && ball.heading.y != 0
            && ball.hold.is_none_or(|hold| hold.seat < self.paddles.len())
            && ball.idle_since <= self.now
            && ball.idle_bounces < LARGEST_COUNT
    }

    /// In the field, or on its way out at the bottom.
    fn is_near(&self, at: Point) -> bool {
        (0..=self.field.size.x).contains(&at.x) && (0..=self.field.size.y + 2 * feel::DROP_RADIUS).contains(&at.y)
    }
}
