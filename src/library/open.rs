//! Opening what a user points at.

use crate::cabinet::{Game, Reading};
use crate::level::{MAX_FILE_BYTES, Problem};
use crate::platform::storage;
use std::borrow::Cow;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// What `quadcade play` goes straight into.
#[derive(Clone, PartialEq)]
pub enum Target {
    Game(Game),
    /// A level, or another game's level file.
    File(PathBuf),
    Folder(PathBuf),
    /// Text that holds a share code.
    Code(String),
}

/// Reads a level or a `pack.ron`, and no more of it than the limit.
pub fn read_file(path: &Path) -> Reading {
    match storage::read(path, MAX_FILE_BYTES) {
        Ok(bytes) => Reading::of_bytes(&bytes, &default_name(path)),
        Err(error) => Reading::unreadable("", cannot_read(&error)),
    }
}

/// What a level in this file is called if it gives no name.
pub fn default_name(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

pub fn cannot_read(error: &io::Error) -> Problem {
    match error.kind() {
        ErrorKind::NotFound => Problem::error("there is no such file or folder", "Check how its name is spelled."),
        ErrorKind::IsADirectory => Problem::error("this is a folder, not a file", "Name one of the files in it."),
        _ => Problem::error(format!("this cannot be read: {error}"), "Check its name and its permissions."),
    }
}
