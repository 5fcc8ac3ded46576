//! The stages that can be played, and where they come from.

pub mod open;
