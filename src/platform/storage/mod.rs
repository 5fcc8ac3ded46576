//! Where stored data lives, and the thread that writes it. The store, the menu and the editor reach files only
//! through here.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod files;
#[cfg(all(test, unix))]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod worker;

#[cfg(target_arch = "wasm32")]
pub use files::Worker;
pub use files::{
    Lock, Stamp, create_new, home, kind, list, lock, make_folder, read, remove, remove_unfinished, rename, stamp,
    write_atomically,
};
#[cfg(not(target_arch = "wasm32"))]
pub use worker::Worker;

use std::path::PathBuf;

/// One file or folder in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub path: PathBuf,
    pub is_folder: bool,
    pub stamp: Stamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    /// A pipe or a device, which reading could wait on for ever.
    Special,
}
