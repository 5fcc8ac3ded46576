//! What all rules share. Nothing here draws, waits or reads a clock.

mod command;
mod grid;
mod random;
mod script;
mod setup;
mod status;
mod words;

pub use command::{Action, Command, Pointer};
pub use grid::{Cell, Direction, Grid};
pub use random::Random;
pub use script::Script;
pub use setup::{Carry, Difficulty, Party, Setup};
pub use status::{Feat, Outcome, Seat, Status};
pub use words::{clock, counted, grouped, minutes};

pub const TICKS_PER_SECOND: u32 = 120;

/// People who can share one screen.
pub const MAX_PLAYERS: usize = 4;

pub const MAX_LIVES: u8 = 99;

/// The nearest whole number of ticks.
pub const fn ticks(seconds: f64) -> u32 {
    (seconds * TICKS_PER_SECOND as f64 + 0.5) as u32
}

pub const fn seconds(ticks: u32) -> f64 {
    ticks as f64 / TICKS_PER_SECOND as f64
}
