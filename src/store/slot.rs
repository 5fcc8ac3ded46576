//! A file that holds one piece of unfinished work, whose shape only its owner knows.

use super::folder::{Folder, Found};
use super::format::{Damage, Stored};
use serde::{Deserialize, Serialize};
use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The game that the menu offers to continue.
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

enum Unsaved {
    ToMake(Box<dyn FnOnce() -> String + Send>),
    Made(Sealed),
    Clearing,
}

pub struct SlotFile {
    stem: &'static str,
    /// The checksum of what this copy last read or wrote. What another copy put there is not ours to clear or reject.
    ours: Option<u32>,
    rejection: Option<Damage>,
    unsaved: Option<Unsaved>,
}

impl SlotFile {
    pub fn load(slot: Slot, folder: &mut Folder) -> (Self, Option<String>) {
        let (ours, text) = folder.load(slot.stem()).map(|sealed: Sealed| (sealed.crc32, sealed.text)).unzip();
        (Self { stem: slot.stem(), ours, rejection: None, unsaved: None }, text)
    }

    pub fn keep(&mut self, make: impl FnOnce() -> String + Send + 'static) {
        self.unsaved = Some(Unsaved::ToMake(Box::new(make)));
    }

    pub fn clear(&mut self) {
        self.unsaved = self.ours.map(|_| Unsaved::Clearing);
    }

    pub fn reject(&mut self, reason: String) {
        self.rejection = self.ours.map(|_| Damage::Rejected(reason));
    }

    /// After an error the change is kept for the next try.
    pub fn save(&mut self, folder: &mut Folder) -> io::Result<()> {
        self.unsaved = match self.unsaved.take() {
            Some(Unsaved::ToMake(make)) => Some(Unsaved::Made(Sealed::new(make()))),
            None if self.rejection.is_none() => return Ok(()),
            other => other,
        };
        let _lock = folder.lock()?;
        let found = folder.fetch::<Sealed>(self.stem)?;
        let is_ours = matches!(&found, Found::Whole(sealed) if Some(sealed.crc32) == self.ours);
        match (&self.rejection, &self.unsaved) {
            (Some(damage), _) if is_ours => folder.set_aside(self.stem, damage)?,
            (None, Some(Unsaved::Clearing)) if is_ours => folder.remove(self.stem)?,
            _ => {}
        }
        self.rejection = None;
        self.ours = match &self.unsaved {
            Some(Unsaved::Made(sealed)) if !matches!(found, Found::Newer) => {
                folder.write(self.stem, sealed)?;
                Some(sealed.crc32)
            }
            _ => None,
        };
        self.unsaved = None;
        Ok(())
    }
}
