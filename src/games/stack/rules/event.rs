//! What the view is told.

use crate::games::stack::piece::Piece;
use crate::games::stack::scoring::{Chain, Clear, Spin};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub seat: usize,
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    Entered,
    /// Columns to the right.
    Shifted(i32),
    Turned(Piece, Spin),
    /// A turn or hold that could not be made.
    Refused,
    Fell {
        rows: i32,
        soft: bool,
    },
    Landed,
    /// Where it stopped, and after how many rows.
    Dropped(Piece, i32),
    Held,
    Locked(Lock),
    LevelUp(u32),
    /// Rows of waiting garbage that a clear cancelled.
    Blocked(u32),
    /// Rows of garbage that are on their way to this seat.
    Threatened(u32),
    Raised(u32),
    /// Whole seconds left, near the end of a timed stage.
    Countdown(u32),
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub piece: Piece,
    pub clear: Clear,
    /// With this clear counted.
    pub chain: Chain,
    pub points: i64,
    /// Where each cleared row was and what it held, lowest first.
    pub rows: Vec<(i32, Vec<char>)>,
}
