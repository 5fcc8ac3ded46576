//! The games. Adding one means a folder here, a line in the list, and a folder under `levels/`.

mod bounce;
mod bricks;
mod snake;
mod stack;
mod tanks;
#[cfg(test)]
mod testing;
mod views;

use crate::cabinet::{Cabinet, Game};

/// In the menu's order.
pub static GAMES: &[Cabinet] = &[
    Cabinet::of::<bricks::BricksView>("bricks"),
    Cabinet::of::<snake::SnakeView>("snake"),
    Cabinet::of::<stack::StackView>("stack"),
    Cabinet::of::<tanks::TanksView>("tanks"),
    Cabinet::of::<bounce::BounceView>("bounce"),
];

/// The game of this name, in any letter case.
pub fn named(name: &str) -> Option<Game> {
    GAMES.iter().find(|game| game.id.eq_ignore_ascii_case(name))
}
