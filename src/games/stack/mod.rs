//! Stack: falling blocks.
//!
//! Everything but level text and the view counts rows up from the floor, as the kick tables do.

mod bot;
mod checks;
mod goal;
mod level;
mod piece;
mod rules;
mod scoring;
mod solid;
mod spelling;
mod star;
#[cfg(test)]
mod tests;
mod view;
mod well;

pub use view::StackView;
