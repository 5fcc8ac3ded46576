//! A folder of stages: listing it, and naming, ordering and removing its files. No file is ever overwritten here, and
//! nothing that a level says has a part in a file's name.

use super::origin::file_name;
use crate::cabinet::Game;
use crate::level::MAX_FILE_BYTES;
use crate::library::open::{default_name, is_hidden, is_pack_file, is_ron, numbered, play_order};
use crate::platform::storage::{self, Listed};
use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const LONGEST_STEM: usize = 60;

/// Packs, and then stages in play order. A folder that does not exist is empty.
pub fn list(folder: &Path) -> io::Result<Vec<Listed>> {
    let mut found = match storage::list(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        found => found?,
    };
    found.retain(|item| is_stage(item) || item.is_folder && !is_hidden(&item.path));
    tiny_sort::stable::sort_by(&mut found, |a, b| {
        b.is_folder.cmp(&a.is_folder).then_with(|| play_order(&a.path, &b.path))
    });
    Ok(found)
}

fn is_stage(item: &Listed) -> bool {
    !item.is_folder && is_ron(&item.path) && !is_hidden(&item.path) && !is_pack_file(&item.path)
}

/// How many stages a folder holds.
pub fn count(folder: &Path) -> usize {
    storage::list(folder).map_or(0, |found| found.iter().filter(|item| is_stage(item)).count())
}

fn stages(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(list(folder)?.into_iter().filter(|item| !item.is_folder).map(|item| item.path).collect())
}

/// `stem` itself if nothing has that name, or else `stem-2` and so on.
fn free(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    let named =
        |copy: u32| folder.join(if copy == 1 { format!("{stem}{ending}") } else { format!("{stem}-{copy}{ending}") });
    (1..u32::MAX).map(named).find(|path| storage::stamp(path).is_none()).unwrap_or_else(|| named(0))
}

/// A free name that sorts just after this file's.
pub fn beside(path: &Path) -> PathBuf {
    free(path.parent().unwrap_or(path), &default_name(path), ".ron")
}

/// The name of the next stage in a folder. In a pack it is numbered to come last.
pub fn next_stage(folder: &Path, game: Option<Game>, in_pack: bool) -> PathBuf {
    let (numbers, names): (Vec<_>, HashSet<_>) =
        stages(folder).unwrap_or_default().iter().map(|path| numbered(path)).unzip();
    let kind = game.map_or("stage", |game| game.id);
    let name =
        (1..u32::MAX).map(|count| format!("{kind}-{count}")).find(|name| !names.contains(name)).unwrap_or_default();
    let last = numbers.into_iter().flatten().max().unwrap_or(0);
    free(folder, &if in_pack { format!("{:02}-{name}", last.saturating_add(1)) } else { name }, ".ron")
}

/// What a player typed as a name, reduced to what is safe in one on every system.
fn safe_stem(typed: &str) -> Option<String> {
    let words = typed.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(LONGEST_STEM).collect();
    // These name devices on Windows, and the file that describes a pack.
    let reserved =
        ["con", "prn", "aux", "nul", "com", "lpt", "pack"].contains(&stem.trim_end_matches(char::is_numeric));
    (!stem.is_empty()).then(|| if reserved { format!("my-{stem}") } else { stem })
}

/// The folder for a new pack with this title.
pub fn next_pack(folder: &Path, title: &str) -> PathBuf {
    free(folder, &safe_stem(title).unwrap_or_else(|| "my-pack".into()), "")
}

pub fn rename(path: &Path, typed: &str) -> io::Result<PathBuf> {
    let stem = safe_stem(typed.trim_end_matches(".ron"))
        .ok_or_else(|| io::Error::other("a name needs a letter or a digit"))?;
    moved(path, path.with_file_name(stem + ".ron"))
}

pub fn duplicate(path: &Path) -> io::Result<PathBuf> {
    let (bytes, copy) = (storage::read(path, MAX_FILE_BYTES)?, beside(path));
    if bytes.len() > MAX_FILE_BYTES {
        return Err(io::Error::other("it is larger than the limit of 1 MiB"));
    }
    storage::create_new(&copy, &bytes).map(|()| copy)
}

/// Moves a stage to another folder; in a pack it is numbered to follow the last.
pub fn move_into(path: &Path, folder: &Path, in_pack: bool) -> io::Result<PathBuf> {
    let last = stages(folder)?.iter().filter_map(|path| numbered(path).0).max().unwrap_or(0);
    let name = numbered(path).1;
    let stem = match in_pack {
        true => format!("{:02}-{name}", last.saturating_add(1)),
        false => safe_stem(&name).unwrap_or_else(|| "stage".into()),
    };
    moved(path, free(folder, &stem, ".ron"))
}

/// Moves a file or a folder into another, under its own name or else a numbered one.
pub fn put_away(path: &Path, folder: &Path) -> io::Result<PathBuf> {
    put_back(path, &folder.join(file_name(path)))
}

/// Moves a file or a folder to `place`, or beside whatever has taken that name.
pub fn put_back(path: &Path, place: &Path) -> io::Result<PathBuf> {
    let folder = place.parent().unwrap_or(place);
    storage::make_folder(folder)?;
    moved(
        path,
        match storage::stamp(place) {
            None => place.into(),
            Some(_) if is_ron(place) => beside(place),
            Some(_) => free(folder, &file_name(place), ""),
        },
    )
}

/// Gives a stage another place in play order, from 0, and returns its new path. Stages that are already numbered in
/// order swap numbers; otherwise all are numbered afresh.
pub fn reorder(path: &Path, place: usize) -> io::Result<PathBuf> {
    let folder = path.parent().unwrap_or(path);
    let mut stages = stages(folder)?;
    let numbers: Option<Vec<u32>> = stages.iter().map(|stage| numbered(stage).0).collect();
    let numbers = numbers.filter(|numbers| numbers.is_sorted_by(|a, b| a < b));
    let numbers = numbers.unwrap_or_else(|| (1..=stages.len() as u32).collect());
    let digits = numbers.last().map_or(0, |last| last.to_string().len()).max(2);
    let stage = stages.remove(stages.iter().position(|stage| stage == path).ok_or(ErrorKind::NotFound)?);
    stages.insert(place.min(stages.len()), stage);
    let mut now = path.to_owned();
    for (stage, number) in stages.iter().zip(numbers) {
        let stem = format!("{number:0digits$}-{}", numbered(stage).1);
        if default_name(stage) != stem {
            let renamed = moved(stage, free(folder, &stem, ".ron"))?;
            if stage == path {
                now = renamed;
            }
        }
    }
    Ok(now)
}

fn moved(from: &Path, to: PathBuf) -> io::Result<PathBuf> {
    storage::rename(from, &to).map(|()| to)
}
