//! Quadcade: a small, instant, offline arcade. `docs/architecture.md` is the map.

pub mod audio;
pub mod cabinet;
pub mod draw;
pub mod games;
pub mod level;
pub mod platform;
pub mod sim;
pub mod store;
