//! What the window needs from the system around it. Each platform has a `Host` with the same methods.

#[cfg(target_os = "android")]
pub(super) mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_os = "android")]
pub use android::{CAN_QUIT, HAS_FOLDER, HAS_WINDOW, Host, WHEEL_NOTCH};
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use desktop::{CAN_QUIT, HAS_FOLDER, HAS_WINDOW, Host, WHEEL_NOTCH};

#[cfg(target_arch = "wasm32")]
pub use web::{CAN_QUIT, HAS_FOLDER, HAS_WINDOW, Host, WHEEL_NOTCH};

/// Whether a window that leaves full screen stays as large as the screen, unless it is given its old size in pixels.
pub const FORGETS_WINDOW_SIZE: bool = cfg!(target_os = "windows");

/// Why `Host::rest` returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// A frame must be drawn.
    Draw,
    /// It is time to look at the files again, and the picture may stay if they have not changed.
    Look,
}
