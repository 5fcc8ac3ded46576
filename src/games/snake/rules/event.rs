//! What can happen in a tick, for the view to answer.

use crate::games::snake::crop::Fruit;
use crate::sim::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Steered {
        seat: usize,
    },
    Dashed {
        seat: usize,
    },
    Ate {
        seat: usize,
        cell: Cell,
        fruit: Fruit,
        points: i64,
    },
    /// A lemon took this cell off its tail.
    Shed {
        seat: usize,
        cell: Cell,
    },
    Warped {
        seat: usize,
        from: Cell,
        to: Cell,
    },
    /// It turned away within its moment's grace.
    Swerved {
        seat: usize,
    },
    Crashed {
        seat: usize,
        cause: Cause,
    },
    /// Another snake crashed into it, at `cell`.
    Trapped {
        seat: usize,
        cell: Cell,
        points: i64,
    },
    Returned {
        seat: usize,
    },
    Sprouted {
        cell: Cell,
        fruit: Fruit,
    },
    Withered {
        cell: Cell,
        fruit: Fruit,
    },
    /// It met the goal, or filled the board.
    Finished {
        seat: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Wall,
    Poison,
    /// The body of the snake in this seat, which may be its own.
    Body(usize),
    HeadOn,
}
