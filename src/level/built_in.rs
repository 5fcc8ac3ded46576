//! The levels inside the binary: `levels/GAME/NN-pack/NN-stage.ron`.

use super::PACK_FILE;
use include_dir::{Dir, include_dir};
use std::path::Path;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// A pack's files, not yet parsed.
pub struct Folder {
    pub id: &'static str,
    /// The text of its `pack.ron`.
    pub info: &'static str,
    /// In play order.
    pub files: Vec<File>,
}

#[derive(Clone, Copy)]
pub struct File {
    pub id: &'static str,
    pub text: &'static str,
}

/// A game's packs in order, by the game's lower-case name.
pub fn packs(game: &str) -> Vec<Folder> {
    let mut folders: Vec<_> = LEVELS.get_dir(game).into_iter().flat_map(Dir::dirs).collect();
    tiny_sort::stable::sort_by(&mut folders, |a, b| natord::compare(stem(a.path()), stem(b.path())));
    folders.into_iter().map(folder).collect()
}

fn folder(dir: &'static Dir) -> Folder {
    let is_ron = |file: &&include_dir::File| file.path().extension().is_some_and(|extension| extension == "ron");
    let (info, mut files): (Vec<_>, Vec<_>) =
        dir.files().filter(is_ron).partition(|file| file.path().ends_with(PACK_FILE));
    tiny_sort::stable::sort_by(&mut files, |a, b| natord::compare(stem(a.path()), stem(b.path())));
    let text = |file: &'static include_dir::File| file.contents_utf8().unwrap_or("").trim_start_matches('\u{feff}');
    Folder {
        id: id(dir.path()),
        info: info.first().map_or("Pack()", |file| text(file)),
        files: files.into_iter().map(|file| File { id: id(file.path()), text: text(file) }).collect(),
    }
}

fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or("")
}

/// The name without its number, so that reordering stages loses nobody's progress.
fn id(path: &Path) -> &str {
    let stem = stem(path);
    stem.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok()).map_or(stem, |(_, name)| name)
}
