//! Unsaved work, stored after every change so that it outlives a crash.

use super::origin::{Origin, file_name};
use crate::level::Encoding;
use crate::store::{Slot, Store};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// Later versions must read this: add fields only with defaults.
#[derive(Clone, Serialize, Deserialize)]
pub struct Draft {
    pub text: String,
    /// `None` where it cannot be written as text.
    #[serde(default)]
    pub path: Option<String>,
    #[serde(default)]
    pub encoding: Encoding,
    /// As in [`Origin`], so that a change to the file since is still noticed.
    #[serde(default)]
    pub seen: Option<u32>,
}

impl Draft {
    pub fn keep(origin: &Origin, text: &str, store: &mut Store) {
        let path = origin.path.to_str().map(str::to_owned);
        let draft = Self { text: text.into(), path, encoding: origin.encoding, seen: origin.seen };
        if let Ok(json) = serde_json::to_string(&draft) {
            store.keep(Slot::Draft, json);
        }
    }

    pub fn title(&self) -> String {
        let file = self.path.as_deref().filter(|path| !path.is_empty());
        file.map_or("a stage".into(), |path| file_name(Path::new(path)))
    }

    /// Its file, if that can still be read, or else a new one at `spare`.
    pub fn origin(&self, spare: impl FnOnce() -> PathBuf) -> Origin {
        match self.path.as_deref().filter(|path| !path.is_empty()).map(|path| Origin::read(Path::new(path))) {
            Some(Ok(found)) => Origin { encoding: self.encoding, seen: self.seen, ..found },
            _ => Origin { encoding: self.encoding, ..Origin::fresh(spare(), "") },
        }
    }

    /// One that cannot be read is set aside, with a notice.
    pub fn find(store: &mut Store) -> Option<Self> {
        serde_json::from_str(store.slot(Slot::Draft)?).map_err(|error| store.reject(Slot::Draft, error)).ok()
    }
}
