//! Finding and reading the files that a command names.

use super::console::Console;
use crate::cabinet::{Reading, Stage};
use crate::level::{Problem, share};
use crate::library::open::{cannot_read, read_file};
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

/// The text in a share code, after showing the problems of the code or of its level.
pub fn code(message: &str, console: &mut Console) -> Option<String> {
    let decoded = share::decode(message);
    let text = decoded.inspect_err(|problem| console.fail(&format!("{}. {}", problem.message, problem.remedy))).ok()?;
    playable(Path::new("<code>"), &Reading::of_text(&*text, ""), console);
    Some(text)
}

fn playable(path: &Path, reading: &Reading, console: &mut Console) -> Option<Stage> {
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
    let stem = |entry: &DirEntry| entry.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let by_name = move |a: &DirEntry, b: &DirEntry| {
        natord::compare_ignore_case(&stem(a), &stem(b)).then_with(|| a.file_name().cmp(b.file_name()))
    };
    let walk = WalkDir::new(path).follow_links(true).sort_by(by_name).into_iter().filter_entry(is_new);
    let mut found: Vec<_> = walk.filter_map(|step| step.map_or_else(obstructed, level)).collect();
    if found.is_empty() {
        let problem = Problem::error("this folder holds no .ron files", "Start a level with `quadcade new`.");
        found.push(Found { path: path.into(), obstacle: Some(problem) });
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

fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Opening a pipe that nobody writes to would wait for ever.
fn not_a_file() -> Problem {
    Problem::error("this is a pipe or a device, not a file", "Save the level in a file.")
}
