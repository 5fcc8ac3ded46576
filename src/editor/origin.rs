//! The file that some text came from, and how to put it back as it was found.

use crate::level::{Encoding, MAX_FILE_BYTES, Problem, decode, import};
use crate::library::open::{cannot_read, default_name, not_a_file, read_file};
use crate::platform::storage;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone)]
pub struct Origin {
    pub path: PathBuf,
    pub encoding: Encoding,
    /// The checksum of the file as it was last read or written; `None` if there was no file.
    pub seen: Option<u32>,
    /// The text that leaving would not lose.
    pub saved: Arc<str>,
}

impl Origin {
    /// A file that is yet to be written. Its path is empty where there is no folder to put it in.
    pub fn fresh(path: PathBuf, text: &str) -> Self {
        Self { path, encoding: Encoding::default(), seen: None, saved: text.into() }
    }

    /// A file that does not exist reads as empty. The error is a sentence.
    pub fn read(path: &Path) -> Result<Self, String> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let refusal = |problem: &Problem| format!("{}: {}. {}", file_name(&path), problem.message, problem.remedy);
        if is_special(&path) {
            return Err(refusal(&not_a_file()));
        }
        let bytes = match storage::read(&path, MAX_FILE_BYTES) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::fresh(path, "")),
            Err(error) => return Err(refusal(&cannot_read(&error))),
        };
        let (text, problem) = decode(&bytes);
        // Saving either kind would destroy what could not be read.
        if problem.is_some() || import::recognises(&bytes, &file_name(&path)) {
            let reading = read_file(&path);
            if let Some(problem) = reading.problems.first().filter(|_| reading.draft().is_none()) {
                return Err(refusal(problem));
            }
        }
        Ok(Self { encoding: Encoding::of(&bytes), seen: Some(crc32fast::hash(&bytes)), saved: text.into(), path })
    }

    pub fn name(&self) -> String {
        file_name(&self.path)
    }

    pub fn stem(&self) -> String {
        default_name(&self.path).into()
    }

    /// Whether writing would replace something that has not been seen here.
    pub fn changed_on_disk(&self) -> bool {
        storage::read(&self.path, MAX_FILE_BYTES).is_ok_and(|bytes| Some(crc32fast::hash(&bytes)) != self.seen)
    }

    pub fn write(&mut self, text: &Arc<str>) -> io::Result<()> {
        let bytes = self.encoding.bytes(text);
        if self.path.as_os_str().is_empty() {
            return Err(io::Error::other("there is no folder for stages; set QUADCADE_HOME to one"));
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(io::Error::other("it would be larger than the limit of 1 MiB"));
        }
        storage::write_atomically(&self.path, &bytes)?;
        (self.seen, self.saved) = (Some(crc32fast::hash(&bytes)), text.clone());
        Ok(())
    }
}

/// A pipe or a device, which reading could wait on for ever.
fn is_special(path: &Path) -> bool {
    storage::kind(path).ok() == Some(storage::Kind::Special)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}
