//! A file that several copies of the program may change: each replays its own edits on what the file holds now.

use super::folder::{Folder, Found};
use super::format::Stored;
use std::io;

type Edit<T> = Box<dyn Fn(&mut T) + Send>;

pub struct Document<T> {
    stem: &'static str,
    /// What the file last held, to start from should it be lost or damaged during the run.
    last_saved: T,
    unsaved: Vec<Edit<T>>,
}

impl<T: Stored + Clone + Default> Document<T> {
    pub fn load(stem: &'static str, folder: &mut Folder) -> Self {
        Self { stem, last_saved: folder.load(stem).unwrap_or_default(), unsaved: Vec::new() }
    }

    pub fn last_saved(&self) -> &T {
        &self.last_saved
    }

    pub fn edit(&mut self, edit: impl Fn(&mut T) + Send + 'static) {
        self.unsaved.push(Box::new(edit));
    }

    /// After an error the edits are kept for the next try.
    pub fn save(&mut self, folder: &mut Folder) -> io::Result<()> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let _lock = folder.lock()?;
        let mut value = match folder.fetch(self.stem)? {
            Found::Whole(value) => value,
            Found::Nothing => self.last_saved.clone(),
            Found::Newer => {
                self.unsaved.clear();
                return Ok(());
            }
        };
        self.unsaved.iter().for_each(|edit| edit(&mut value));
        folder.write(self.stem, &value)?;
        self.last_saved = value;
        self.unsaved.clear();
        Ok(())
    }
}
