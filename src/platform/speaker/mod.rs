//! Sound output.
//!
//! Each platform has a sink module with one type, `Speaker`:
//!
//! - `Speaker::open(source: impl Source) -> Speaker` returns at once, and never fails: with no device it is silent.
//! - `Speaker::wake(&self)` says that a source which was [`Activity::Quiet`] may have something to play. A sink that
//!   pulls all the time can ignore it.
//!
//! A sink pulls samples with [`Source::fill`], from any thread or callback and in blocks of any size.

#[cfg(target_os = "android")]
mod aaudio;
#[cfg(target_os = "linux")]
mod alsa;
#[cfg(any(target_os = "windows", target_os = "macos"))]
mod tiny;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_os = "android")]
pub use aaudio::Speaker;
#[cfg(target_os = "linux")]
pub use alsa::Speaker;
#[cfg(any(target_os = "windows", target_os = "macos"))]
pub use tiny::Speaker;
#[cfg(target_arch = "wasm32")]
pub use web::Speaker;

pub const SAMPLE_RATE: u32 = 48_000;

/// Left and right, each from -1 to 1.
pub type Frame = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Sounding,
    /// Silent, and will be until the speaker is woken.
    Quiet,
}

pub trait Source: Send + 'static {
    /// Overwrites all of `out`, without allocating or waiting.
    fn fill(&mut self, out: &mut [Frame]) -> Activity;
}
