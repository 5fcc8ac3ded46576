//! Bricks: keep the ball up with a paddle, and break the wall.

mod board;
mod bot;
mod drops;
mod field;
mod kinds;
mod level;
mod motion;
mod rules;
#[cfg(test)]
mod tests;
mod view;

pub use view::BricksView;
