//! Where stored data lives, and the thread that writes it. The store, the menu and the editor reach files only
//! through here.

mod files;
#[cfg(all(test, unix))]
mod tests;
mod worker;

pub use files::{
    Lock, Stamp, create_new, home, list, lock, make_folder, read, remove, remove_unfinished, rename, stamp,
    write_atomically,
};
pub use worker::Worker;

use std::path::PathBuf;

/// One file or folder in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub path: PathBuf,
    pub is_folder: bool,
    pub stamp: Stamp,
}
