//! Snake: eat, grow, and keep out of your own way.

mod board;
mod bot;
mod checks;
mod crop;
mod level;
mod results;
mod rules;
mod search;
mod serpent;
mod starts;
#[cfg(test)]
mod tests;
mod view;

pub use view::SnakeView;
