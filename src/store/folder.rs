//! The data folder: reads and writes its files, and tells the player what is wrong with them.

use super::format::{self, Damage, Decoded, FILE_LIMIT, Stored};
use crate::platform::storage::{self, Lock};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::mpsc::Sender;

/// What stands under a file's name, once anything damaged is out of the way.
pub enum Found<T> {
    Nothing,
    Whole(T),
    /// A newer version's file, which must be left as it is.
    Newer,
}

/// Trouble that lasts, and so is told only once a run.
#[derive(PartialEq)]
enum Trouble {
    Reading,
    Saving,
    Newer(&'static str),
    Stuck(&'static str),
}

/// Files go by their stem: `scores` is `scores.json`.
pub struct Folder {
    path: PathBuf,
    notices: Sender<String>,
    told: Vec<Trouble>,
    swept: bool,
}

impl Folder {
    pub fn new(path: PathBuf, notices: Sender<String>) -> Self {
        Self { path, notices, told: Vec::new(), swept: false }
    }

    /// Reads a file at start-up. This takes no lock and writes nothing, unless the file is damaged.
    pub fn load<T: Stored>(&mut self, stem: &'static str) -> Option<T> {
        let found = match self.decode(stem) {
            Ok(Some(Decoded::Whole(value))) => return Some(value),
            Ok(None) => return None,
            Ok(Some(Decoded::Newer)) => Ok(self.leave_newer(stem)),
            Ok(Some(Decoded::Damaged(damage))) => {
                // Read again under the lock: another copy may have put a good file there since.
                let found = self.lock().and_then(|_lock| self.fetch(stem));
                found.inspect_err(|_| self.tell_stuck(stem, &damage))
            }
            Err(error) => {
                self.tell_once(Trouble::Reading, format!("{stem}.json cannot be read: {}.", cause(&error)));
                return None;
            }
        };
        if let Ok(Found::Whole(value)) = found { Some(value) } else { None }
    }

    /// Hold this from [`fetch`](Self::fetch) until the file has been written.
    pub fn lock(&mut self) -> io::Result<Lock> {
        let lock = storage::lock(&self.path)?;
        if !std::mem::replace(&mut self.swept, true) {
            storage::remove_unfinished(&self.path);
        }
        Ok(lock)
    }

    /// Reads a file, setting it aside if it is damaged. After an error the file must not be written.
    pub fn fetch<T: Stored>(&mut self, stem: &'static str) -> io::Result<Found<T>> {
        Ok(match self.decode(stem)? {
            None => Found::Nothing,
            Some(Decoded::Whole(value)) => Found::Whole(value),
            Some(Decoded::Newer) => self.leave_newer(stem),
            Some(Decoded::Damaged(damage)) => self.set_aside(stem, &damage).map(|()| Found::Nothing)?,
        })
    }

    pub fn write<T: Stored>(&self, stem: &str, value: &T) -> io::Result<()> {
        storage::write_atomically(&self.file(stem), &format::encode(value)?)
    }

    pub fn remove(&self, stem: &str) -> io::Result<()> {
        storage::remove(&self.file(stem))
    }

    pub fn set_aside(&mut self, stem: &'static str, damage: &Damage) -> io::Result<()> {
        for number in 1_u64.. {
            let aside = format!("{stem}.damaged-{number}");
            match storage::rename(&self.file(stem), &self.file(&aside)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                renamed => renamed.inspect_err(|_| self.tell_stuck(stem, damage))?,
            }
            self.tell(format!("{stem}.json {damage}, so it was set aside as {aside}.json."));
            break;
        }
        Ok(())
    }

    pub fn tell_unsaved(&mut self, error: &io::Error) {
        self.tell_once(Trouble::Saving, format!("Cannot save for now: {}.", cause(error)));
    }

    fn file(&self, stem: &str) -> PathBuf {
        self.path.join(format!("{stem}.json"))
    }

    fn decode<T: Stored>(&self, stem: &str) -> io::Result<Option<Decoded<T>>> {
        match storage::read(&self.file(stem), FILE_LIMIT) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            bytes => Ok(Some(format::decode(&bytes?))),
        }
    }

    fn leave_newer<T>(&mut self, stem: &'static str) -> Found<T> {
        let notice = format!("{stem}.json is from a newer Quadcade, so this one will not use or change it.");
        self.tell_once(Trouble::Newer(stem), notice);
        Found::Newer
    }

    fn tell_stuck(&mut self, stem: &'static str, damage: &Damage) {
        self.tell_once(Trouble::Stuck(stem), format!("{stem}.json {damage}, and was left as it is."));
    }

    fn tell_once(&mut self, trouble: Trouble, notice: String) {
        if !self.told.contains(&trouble) {
            self.told.push(trouble);
            self.tell(notice);
        }
    }

    fn tell(&self, notice: String) {
        // Nobody listens once the store is gone.
        let _ = self.notices.send(notice);
    }
}

/// In a player's words, without the paths and numbers that the system's messages carry.
fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "storage is full".into(),
        ErrorKind::ReadOnlyFilesystem => "the data folder is read-only".into(),
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => "a file is in the data folder's place".into(),
        ErrorKind::IsADirectory => "a folder is in the file's place".into(),
        ErrorKind::FileTooLarge => "the file would be too large".into(),
        ErrorKind::TimedOut => "another Quadcade is holding the data folder".into(),
        ErrorKind::PermissionDenied => "permission is denied".into(),
        _ => error.to_string(),
    }
}
