//! The levels inside the binary: `levels/GAME/NN-pack/NN-stage.ron`.

use super::PACK_FILE;
use super::pack::split_number;
use crate::embedded::LEVELS;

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
    let mut folders = Vec::new();
    for files in LEVELS.chunk_by(|a, b| split(a.0).0 == split(b.0).0) {
        let (game_folder, name) = split(split(files[0].0).0);
        if split(game_folder).1 != game {
            continue;
        }
        let mut folder = Folder { id: id(name), info: "Pack()", files: Vec::new() };
        for &(path, text) in files {
            match split(path).1 {
                PACK_FILE => folder.info = text,
                name => folder.files.push(File { id: id(name.trim_end_matches(".ron")), text }),
            }
        }
        folders.push(folder);
    }
    folders
}

/// The folder and the name.
fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// The name without its number, so that reordering stages loses nobody's progress.
fn id(stem: &str) -> &str {
    split_number(stem).1
}
