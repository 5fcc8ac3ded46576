//! Bounce, a toy: balls in a box.
//!
//! The box always has the area of 640 x 480 units, whatever its shape, and speeds are in units a second.

mod arena;
mod ball;
mod course;
mod crowd;
mod dials;
mod hand;
mod layout;
mod level;
mod rules;
mod sleep;
#[cfg(test)]
mod tests;
mod tile;
mod view;
mod world;

pub use view::BounceView;
