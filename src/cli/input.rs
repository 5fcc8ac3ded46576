//! Finding and reading the files that a command names.

use super::console::Console;
use crate::cabinet::{Reading, Stage};
use crate::level::import::MAX_SET_BYTES;
use crate::level::{Problem, share};
use crate::library::open::{
    CODE_PATH, Opened, Report, cannot_read, is_hidden, is_ron, no_levels, not_a_file, play_order, read_file,
};
use crate::platform::storage;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::slice;
use walkdir::{DirEntry, WalkDir};

/// A file to read, or a place that could not be looked into.
pub struct Found {
    pub path: PathBuf,
    obstacle: Option<Problem>,
}

impl Found {
    pub fn read(&self) -> Reading {
        match &self.obstacle {
            Some(problem) => Reading::unreadable("", problem.clone()),
            None => read_file(&self.path),
        }
    }
}

/// A file named on the command line. A link may lead to a pipe, as `/dev/stdin` does.
pub fn file(path: &Path) -> Found {
    let is_special = path.symlink_metadata().is_ok_and(|it| !it.is_file() && !it.is_dir() && !it.is_symlink());
    Found { path: path.into(), obstacle: is_special.then(not_a_file) }
}

/// The stage in a file, after showing its problems.
pub fn stage(path: &Path, console: &mut Console) -> Option<Stage> {
    playable(path, &file(path).read(), console)
}

/// The levels in another game's file, after showing what could not be carried over.
pub fn set(path: &Path, console: &mut Console) -> Option<Opened> {
    let unknown = || {
        let remedy = "Give an LBreakout2 or LBreakoutHD set, a KBreakout .levelset or a GNOME Nibbles .gnl file.";
        Err(Report::of(path, Problem::error("this is not a level file that can be imported", remedy)))
    };
    let read = || storage::read(path, MAX_SET_BYTES).map_err(|error| cannot_read(&error));
    let bytes = file(path).obstacle.map_or_else(read, Err).map_err(|problem| Report::of(path, problem));
    let opened = bytes.and_then(|bytes| Opened::imported(&bytes, path).unwrap_or_else(unknown));
    let opened = opened.inspect_err(|report| console.report(report)).ok()?;
    opened.notes.iter().for_each(|report| console.report(report));
    Some(opened)
}

/// The text in a share code, after showing the problems of the code or of its level.
pub fn code(message: &str, console: &mut Console) -> Option<String> {
    let decoded = share::decode(message);
    let text = decoded.inspect_err(|problem| console.fail(&format!("{}. {}", problem.message, problem.remedy))).ok()?;
    playable(Path::new(CODE_PATH), &Reading::of_text(&*text, ""), console);
    Some(text)
}

/// The stage that was read from `path`, after showing its problems.
pub fn playable(path: &Path, reading: &Reading, console: &mut Console) -> Option<Stage> {
    console.problems(path, &reading.text, &reading.problems);
    let stage = reading.clone().into_stage();
    if let (Err(not_a_level), None) = (&stage, reading.first_error()) {
        console.problems(path, &reading.text, slice::from_ref(not_a_level));
    }
    stage.ok()
}

/// A file, or the `.ron` files under a folder in natural name order, leaving out hidden ones.
pub fn levels_under(path: &Path) -> Vec<Found> {
    if !path.is_dir() {
        return vec![file(path)];
    }
    let mut entered = HashSet::new();
    let is_new = |entry: &DirEntry| {
        let is_hidden = entry.depth() > 0 && is_hidden(entry.path());
        !is_hidden && (!entry.file_type().is_dir() || entered.insert(entry.path().canonicalize().ok()))
    };
    let by_name = |a: &DirEntry, b: &DirEntry| play_order(a.path(), b.path());
    let walk = WalkDir::new(path).follow_links(true).sort_by(by_name).into_iter().filter_entry(is_new);
    let mut found: Vec<_> = walk.filter_map(|step| step.map_or_else(obstructed, level)).collect();
    if found.is_empty() {
        found.push(Found { path: path.into(), obstacle: Some(no_levels()) });
    }
    found
}

fn level(entry: DirEntry) -> Option<Found> {
    let obstacle = (!entry.file_type().is_file()).then(not_a_file);
    (is_ron(entry.path()) && !entry.file_type().is_dir()).then(|| Found { path: entry.into_path(), obstacle })
}

/// A link back to a folder above hides nothing, and nor does a broken link that is not named like a level.
fn obstructed(error: walkdir::Error) -> Option<Found> {
    let (path, cause) = error.path().zip(error.io_error())?;
    let matters = error.depth() == 0 || !is_hidden(path) && (is_ron(path) || path.is_dir());
    matters.then(|| Found { path: path.into(), obstacle: Some(cannot_read(cause)) })
}
