//! Looking through the levels folder, reading only what has changed since the last look.

use super::open::{Entry, Opened, Target, default_name, is_hidden, is_pack_file, is_ron, play_order, read_file};
use super::{Label, Listing, Origin, Pack};
use crate::cabinet::Content;
use crate::level::PackInfo;
use crate::level::import::{self, FIRST_BYTES};
use crate::platform::storage::{self, Listed, Stamp};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A link to a folder above would otherwise never end.
const DEEPEST: usize = 4;

#[derive(Clone)]
enum Found {
    Level(Label),
    Info(PackInfo),
    /// Another game's file, which is a pack of its own.
    Set(Listing),
    Nothing,
}

#[derive(Default)]
pub(super) struct Scanner {
    known: HashMap<PathBuf, (Stamp, Found)>,
}

impl Scanner {
    /// None if nothing has changed.
    pub fn scan(&mut self, root: &Path) -> Option<Vec<Listing>> {
        let mut folders = Vec::new();
        gather(root, DEEPEST, &mut folders);
        let files = || folders.iter().flat_map(|(_, files)| files);
        let is_known = |file: &Listed| self.known.get(&file.path).is_some_and(|(stamp, _)| *stamp == file.stamp);
        if files().count() == self.known.len() && files().all(is_known) {
            return None;
        }
        let mut before = std::mem::take(&mut self.known);
        for file in files() {
            let unchanged = before.remove(&file.path).filter(|(stamp, _)| *stamp == file.stamp);
            self.known.insert(file.path.clone(), unchanged.unwrap_or_else(|| (file.stamp, examine(&file.path, root))));
        }
        Some(folders.iter_mut().flat_map(|(folder, files)| self.listings(folder, files, root)).collect())
    }

    fn listings(&self, folder: &Path, files: &mut [Listed], root: &Path) -> Vec<Listing> {
        tiny_sort::stable::sort_by(files, |a, b| play_order(&a.path, &b.path));
        let (mut info, mut entries, mut labels, mut listings) =
            (PackInfo::default(), Vec::new(), Vec::new(), Vec::new());
        for file in files {
            match self.known[&file.path].1.clone() {
                Found::Level(label) => {
                    entries.push(Entry::of_file(&file.path));
                    labels.push(label);
                }
                Found::Info(found) => info = found,
                Found::Set(listing) => listings.push(listing),
                Found::Nothing => {}
            }
        }
        if info.title.is_empty() {
            let name = folder.file_name().filter(|_| folder != root);
            info.title = name.map_or("Your stages".into(), |name| name.to_string_lossy().into());
        }
        // Loose files have nothing to do with each other.
        info.separate |= folder == root;
        if !entries.is_empty() {
            let pack = Pack::new(Origin::of_path(folder), Opened { info, entries, notes: Vec::new() }, Some(root));
            listings.insert(0, Listing { pack: Arc::new(pack), labels: labels.into() });
        }
        listings
    }
}

fn gather(folder: &Path, depth: usize, found: &mut Vec<(PathBuf, Vec<Listed>)>) {
    let listed = storage::list(folder).unwrap_or_default().into_iter().filter(|item| !is_hidden(&item.path));
    let (mut folders, files): (Vec<_>, Vec<_>) = listed.partition(|item| item.is_folder);
    found.push((folder.into(), files));
    tiny_sort::stable::sort_by(&mut folders, |a, b| play_order(&a.path, &b.path));
    folders.iter().filter(|_| depth > 0).for_each(|inner| gather(&inner.path, depth - 1, found));
}

fn examine(path: &Path, root: &Path) -> Found {
    if is_pack_file(path) {
        let reading = read_file(path);
        if let (Content::Pack(info), None) = (&reading.content, reading.first_error()) {
            return Found::Info(info.clone());
        }
    }
    if is_ron(path) {
        return Found::Level(Label::read(&Entry::of_file(path)));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if !storage::read(path, FIRST_BYTES).is_ok_and(|start| import::recognises(&start, &name)) {
        return Found::Nothing;
    }
    match Target::File(path.into()).open() {
        Ok(opened) => Found::Set(Listing::read(Arc::new(Pack::new(Origin::of_path(path), opened, Some(root))))),
        Err(report) => Found::Level(Label::broken(default_name(path).into(), Some(report.to_string()))),
    }
}
