//! Quadcade: a small, instant, offline arcade. `docs/architecture.md` is the map.

pub mod audio;
pub mod cabinet;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub mod cli;
pub mod draw;
pub mod editor;
mod embedded;
pub mod games;
pub mod input;
pub mod level;
pub mod library;
pub mod platform;
pub mod shell;
pub mod sim;
pub mod store;
pub mod ui;
pub mod window;
