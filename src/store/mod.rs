//! What is remembered between runs. `docs/stored-data.md` describes the files.
//!
//! Everything is read once, at start-up. A change shows in memory at once and is written by a worker, so no method
//! here fails: what goes wrong becomes a notice for the player.

mod document;
mod folder;
mod format;
mod progress;
mod saver;
mod scores;
mod settings;
mod slot;

pub use format::FILE_LIMIT;
pub use progress::{Best, MAX_STARS};
pub use scores::{Entry, NAME_LIMIT, Ranking, TABLE_LENGTH};
pub use settings::Settings;
pub use slot::Slot;

use crate::platform::storage;
use document::Document;
use folder::Folder;
use progress::Progress;
use saver::{Files, Saver};
use scores::Scores;
use slot::SlotFile;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

/// Dropping it waits for pending writes.
pub struct Store {
    settings: Settings,
    progress: Progress,
    scores: Scores,
    slots: [Option<String>; 2],
    notices: Receiver<String>,
    levels_folder: Option<PathBuf>,
    saver: Option<Saver>,
}

impl Store {
    /// The player's own data.
    pub fn open() -> Self {
        let homeless = || Self::unsaved(Some("Nothing can be saved: set QUADCADE_HOME to a folder."));
        storage::home().map_or_else(homeless, Self::at)
    }

    /// The folder is made when there is first something to save.
    pub fn at(home: PathBuf) -> Self {
        let (sender, notices) = mpsc::channel();
        let levels_folder = Some(home.join("levels"));
        let mut folder = Folder::new(home, sender);
        let files = Files {
            slots: Slot::ALL.map(|slot| SlotFile::load(slot, &mut folder)),
            settings: Document::load("settings", &mut folder),
            progress: Document::load("progress", &mut folder),
            scores: Document::load("scores", &mut folder),
            folder,
        };
        Self {
            settings: files.settings.last_saved().clone(),
            progress: files.progress.last_saved().clone(),
            scores: files.scores.last_saved().clone(),
            slots: files.slots.each_ref().map(SlotFile::last_saved),
            notices,
            levels_folder,
            saver: Some(Saver::new(files)),
        }
    }

    /// Starts empty and touches no file.
    pub fn in_memory() -> Self {
        Self::unsaved(None)
    }

    fn unsaved(notice: Option<&str>) -> Self {
        let (sender, notices) = mpsc::channel();
        if let Some(notice) = notice {
            let _ = sender.send(notice.to_owned());
        }
        let (settings, progress, scores, slots) = Default::default();
        Self { settings, progress, scores, slots, notices, levels_folder: None, saver: None }
    }

    /// Waits for pending writes, and tries failed ones again.
    pub fn flush(&self) {
        if let Some(saver) = &self.saver {
            saver.flush();
        }
    }

    /// What the player has not been told yet, a sentence each.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices.try_iter().collect()
    }

    /// Where the player's own stages go. It may not exist yet.
    pub fn levels_folder(&self) -> Option<PathBuf> {
        self.levels_folder.clone()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Values are clamped to their ranges. Nothing is written unless something changed, and a burst is written once.
    pub fn edit_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        edit(&mut self.settings);
        self.settings.clamp();
        if let Some(saver) = self.saver.as_ref().filter(|_| self.settings != before) {
            let after = self.settings.clone();
            saver.save_unhurried(|files| files.settings.edit(move |settings| settings.follow(&before, &after)));
        }
    }

    pub fn best(&self, stage_id: &str) -> Option<Best> {
        self.progress.best(stage_id)
    }

    /// Keeps the best of each part.
    pub fn record(&mut self, stage_id: &str, result: Best) {
        if self.progress.record(stage_id, result) {
            let stage_id = stage_id.to_owned();
            self.save(move |files| files.progress.edit(move |progress| _ = progress.record(&stage_id, result)));
        }
    }

    /// The stages played whose ids start with `prefix`, in order of id.
    pub fn progress(&self, prefix: &str) -> impl Iterator<Item = (&str, &Best)> {
        self.progress.starting_with(prefix)
    }

    /// The top ten, best first.
    pub fn scores(&self, table: &str) -> &[Entry] {
        self.scores.entries(table)
    }

    /// In order of name.
    pub fn tables(&self) -> impl Iterator<Item = (&str, Ranking)> {
        self.scores.tables()
    }

    /// Where an entry stands or would stand, from 0; `None` below the top ten.
    pub fn place(&self, table: &str, ranking: Ranking, entry: &Entry) -> Option<usize> {
        self.scores.place(table, ranking, entry)
    }

    /// Saved at once, so that a score outlives a crash while its name is being typed.
    pub fn add_score(&mut self, table: &str, ranking: Ranking, entry: Entry) {
        let table = table.to_owned();
        self.edit_scores(move |scores| scores.add(&table, ranking, &entry));
    }

    pub fn rename_score(&mut self, table: &str, id: u64, name: &str) {
        let (table, name) = (table.to_owned(), name.to_owned());
        self.edit_scores(move |scores| scores.rename(&table, id, &name));
    }

    /// The JSON found at start-up or last kept, until the slot is amended, cleared or rejected.
    pub fn slot(&self, slot: Slot) -> Option<&str> {
        self.slots[slot as usize].as_deref()
    }

    /// Replaces all that the slot holds.
    pub fn keep(&mut self, slot: Slot, json: String) {
        let copy = json.clone();
        self.amend(slot, 0, move |_| copy.clone());
        self.slots[slot as usize] = Some(json);
    }

    /// Changes one `part` of the slot, and keeps what other running copies have done to the rest. `edit` gets the JSON
    /// that the file then holds, or an empty text. It runs on the worker, and not at all if that part is amended again
    /// first.
    pub fn amend(&mut self, slot: Slot, part: u64, edit: impl Fn(&str) -> String + Send + 'static) {
        self.edit_slot(slot, move |file| file.amend(part, Box::new(edit)));
    }

    /// What another running copy has put in the slot stays.
    pub fn clear(&mut self, slot: Slot) {
        self.edit_slot(slot, SlotFile::clear);
    }

    /// Sets aside what this copy last read from the slot or wrote to it, because it cannot be used, and tells the
    /// player `reason`.
    pub fn reject(&mut self, slot: Slot, reason: impl ToString) {
        let reason = reason.to_string();
        self.edit_slot(slot, |file| file.reject(reason));
        self.flush(); // So that the notice is there for this frame.
    }

    fn edit_scores(&mut self, edit: impl Fn(&mut Scores) + Send + 'static) {
        edit(&mut self.scores);
        self.save(|files| files.scores.edit(edit));
    }

    fn edit_slot(&mut self, slot: Slot, edit: impl FnOnce(&mut SlotFile) + Send + 'static) {
        self.slots[slot as usize] = None;
        self.save(move |files| edit(&mut files.slots[slot as usize]));
    }

    fn save(&self, change: impl FnOnce(&mut Files) + Send + 'static) {
        if let Some(saver) = &self.saver {
            saver.save(change);
        }
    }
}
