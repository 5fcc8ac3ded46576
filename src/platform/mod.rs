//! Everything that differs by platform: the only `cfg` and `unsafe` in the crate.

pub mod errand;
pub mod graphics;
pub mod host;
#[cfg(target_arch = "wasm32")]
mod page;
pub mod speaker;
pub mod storage;
