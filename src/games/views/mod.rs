//! What the games' views share.

pub mod emblems;
mod fading;
pub mod scrolling;

pub use fading::Fading;
