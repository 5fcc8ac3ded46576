//! Everything that differs by platform: the only `cfg` and `unsafe` in the crate.

pub mod graphics;
pub mod host;
pub mod speaker;
pub mod storage;
