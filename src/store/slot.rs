//! A file that holds unfinished work, whose shape only its owner knows.

use super::folder::{Folder, Found};
use super::format::{Damage, Stored};
use serde::{Deserialize, Serialize};
use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The games that the menu offers to continue.
    Suspended,
    /// The editor's unsaved stage.
    Draft,
}

impl Slot {
    pub const ALL: [Self; 2] = [Self::Suspended, Self::Draft];

    const fn stem(self) -> &'static str {
        match self {
            Self::Suspended => "suspended",
            Self::Draft => "draft",
        }
    }
}

/// The owner's JSON is held as a string, so that re-indenting the file or changing its line ends keeps the checksum.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sealed {
    crc32: u32,
    text: String,
}

impl Sealed {
    fn new(text: String) -> Self {
        Self { crc32: crc32fast::hash(text.as_bytes()), text }
    }
}

impl Stored for Sealed {
    const FORMAT: u64 = 1;

    fn checked(self) -> Result<Self, Damage> {
        if crc32fast::hash(self.text.as_bytes()) == self.crc32 { Ok(self) } else { Err(Damage::Checksum) }
    }
}

/// Makes the new text from the old, which is empty if there is none.
pub type Edit = Box<dyn Fn(&str) -> String + Send>;

enum Removal {
    Cleared,
    Rejected(Damage),
}

pub struct SlotFile {
    stem: &'static str,
    /// What this copy last read or wrote. What another copy put there is not ours to clear or reject.
    ours: Option<String>,
    removal: Option<Removal>,
    /// Each with the part of the text that it concerns.
    unsaved: Vec<(u64, Edit)>,
}

impl SlotFile {
    pub fn load(slot: Slot, folder: &mut Folder) -> Self {
        let ours = folder.load(slot.stem()).map(|sealed: Sealed| sealed.text);
        Self { stem: slot.stem(), ours, removal: None, unsaved: Vec::new() }
    }

    pub fn last_saved(&self) -> Option<String> {
        self.ours.clone()
    }

    pub fn amend(&mut self, part: u64, edit: Edit) {
        self.unsaved.retain(|(other, _)| *other != part);
        self.unsaved.push((part, edit));
    }

    pub fn clear(&mut self) {
        self.unsaved.clear();
        self.removal.get_or_insert(Removal::Cleared);
    }

    pub fn reject(&mut self, reason: String) {
        self.removal = Some(Removal::Rejected(Damage::Rejected(reason)));
    }

    /// After an error the changes are kept for the next try.
    pub fn save(&mut self, folder: &mut Folder) -> io::Result<()> {
        self.removal.take_if(|_| self.ours.is_none());
        if self.removal.is_none() && self.unsaved.is_empty() {
            return Ok(());
        }
        let _lock = folder.lock()?;
        let found = match folder.fetch::<Sealed>(self.stem)? {
            Found::Whole(sealed) => Some(sealed.text),
            Found::Nothing => None,
            Found::Newer => {
                (self.ours, self.unsaved) = (None, Vec::new());
                return Ok(());
            }
        };
        match self.removal.as_ref().filter(|_| found == self.ours) {
            Some(Removal::Cleared) => folder.remove(self.stem)?,
            Some(Removal::Rejected(damage)) => folder.set_aside(self.stem, damage)?,
            None => {}
        }
        if let Some(Removal::Cleared) = self.removal.take() {
            self.ours = None;
        }
        if !self.unsaved.is_empty() {
            // The parts of a file that was lost or set aside during the run are carried over.
            let old = found.or_else(|| self.last_saved()).unwrap_or_default();
            let sealed = Sealed::new(self.unsaved.iter().fold(old, |text, (_, edit)| edit(&text)));
            folder.write(self.stem, &sealed)?;
            (self.ours, self.unsaved) = (Some(sealed.text), Vec::new());
        }
        Ok(())
    }
}
