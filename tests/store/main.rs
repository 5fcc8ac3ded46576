//! Stored data, as the game and its players meet it.

mod copies;
mod damage;
mod keeping;
mod processes;
mod samples;

use quadcade::store::{Best, Entry, Ranking, Settings, Slot, Store};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const FILES: [&str; 5] = ["settings.json", "progress.json", "scores.json", "suspended.json", "draft.json"];

/// A data folder that is deleted afterwards.
struct Home(TempDir);

impl Home {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with_samples() -> Self {
        let home = Self::empty();
        FILES.into_iter().for_each(|name| home.write(name, sample(name)));
        home
    }

    fn open(&self) -> Store {
        Store::at(self.0.path().to_owned())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn names(&self) -> Vec<String> {
        fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }
}

fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/store/format-1").join(name)).unwrap()
}

/// Everything that a store shows.
#[derive(Debug, PartialEq)]
struct Contents {
    settings: Settings,
    progress: Vec<(String, Best)>,
    tables: Vec<(String, Ranking, Vec<Entry>)>,
    slots: [Option<String>; 2],
}

impl Contents {
    fn of(store: &Store) -> Self {
        Self {
            settings: store.settings().clone(),
            progress: store.progress("").map(|(id, best)| (id.into(), *best)).collect(),
            tables: store.tables().map(|(name, ranking)| (name.into(), ranking, store.scores(name).into())).collect(),
            slots: Slot::ALL.map(|slot| store.slot(slot).map(String::from)),
        }
    }

    /// The files whose part differs.
    fn differences(&self, other: &Self) -> Vec<&'static str> {
        let same = [
            self.settings == other.settings,
            self.progress == other.progress,
            self.tables == other.tables,
            self.slots[0] == other.slots[0],
            self.slots[1] == other.slots[1],
        ];
        FILES.into_iter().zip(same).filter(|(_, same)| !same).map(|(name, _)| name).collect()
    }
}

fn entry(id: u64, score: i64) -> Entry {
    Entry { id, score, ..Entry::default() }
}

fn ids(store: &Store, table: &str) -> Vec<u64> {
    store.scores(table).iter().map(|entry| entry.id).collect()
}

fn scored(score: i64) -> Best {
    Best { score, ..Best::default() }
}

/// Puts `mark` into all five files.
fn mark_every_file(store: &mut Store, mark: i32) {
    store.edit_settings(|settings| _ = settings.knobs.insert("mark".into(), mark));
    store.record("mark", scored(mark.into()));
    store.add_score("mark", Ranking::Score, entry(mark as u64, mark.into()));
    for slot in Slot::ALL {
        store.keep(slot, format!("{mark:20000}"));
    }
}

/// The latest mark in each of [`FILES`].
fn marks(store: &Store) -> [Option<i32>; 5] {
    let [suspended, draft] = Slot::ALL.map(|slot| store.slot(slot)?.trim().parse().ok());
    [
        store.settings().knobs.get("mark").copied(),
        store.best("mark").map(|best| best.score as i32),
        store.scores("mark").first().map(|entry| entry.score as i32),
        suspended,
        draft,
    ]
}
