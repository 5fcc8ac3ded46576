//! Storage in a browser: a key in localStorage for each file, and one ending in `/` for each folder that was made empty.

use super::{Kind, Listed};
use crate::platform::page::{Call, bytes_of, call, text_of};
use serde::Deserialize;
use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
enum Refusal {
    Full,
    Blocked,
}

fn ask<T: serde::de::DeserializeOwned>(question: &Call) -> io::Result<T> {
    call::<Result<T, Refusal>>(question).map_err(|refusal| match refusal {
        Refusal::Full => io::Error::new(ErrorKind::StorageFull, "the browser's storage is full"),
        Refusal::Blocked => io::Error::new(ErrorKind::PermissionDenied, "the browser blocks storage"),
    })
}

fn key(path: &Path) -> String {
    path.to_string_lossy().trim_end_matches('/').into()
}

/// What follows the folder's own key, for every key in it.
fn below(folder: &Path) -> io::Result<Vec<String>> {
    let prefix = key(folder) + "/";
    Ok(ask::<Vec<String>>(&Call::Keys)?.iter().filter_map(|key| key.strip_prefix(&prefix)).map(String::from).collect())
}

fn value(key: &str) -> io::Result<String> {
    ask::<Option<String>>(&Call::Read { key })?.ok_or(ErrorKind::NotFound.into())
}

pub fn home() -> Option<PathBuf> {
    Some("/quadcade".into())
}

pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = bytes_of(&value(&key(path))?);
    bytes.truncate(limit.saturating_add(1));
    Ok(bytes)
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    ask(&Call::Write { key: &key(path), value: &text_of(bytes) })
}

pub fn create_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if kind(path).is_ok() { Err(ErrorKind::AlreadyExists.into()) } else { write_atomically(path, bytes) }
}

/// No write is ever left half done.
pub fn remove_unfinished(_folder: &Path) {}

/// Everything is copied before anything is removed, so a full store loses nothing.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    if kind(to).is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let endings = if kind(from)? == Kind::File {
        vec![String::new()]
    } else {
        below(from)?.iter().map(|rest| format!("/{rest}")).collect()
    };
    let copied = endings
        .iter()
        .try_for_each(|ending| ask(&Call::Write { key: &(key(to) + ending), value: &value(&(key(from) + ending))? }));
    let spare = key(if copied.is_ok() { from } else { to });
    endings.iter().try_for_each(|ending| ask(&Call::Remove { key: &format!("{spare}{ending}") })).and(copied)
}

pub fn remove(path: &Path) -> io::Result<()> {
    ask(&Call::Remove { key: &key(path) })
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    ask(&Call::Write { key: &(key(path) + "/"), value: "" })
}

pub fn kind(path: &Path) -> io::Result<Kind> {
    match value(&key(path)) {
        Err(_) if !below(path)?.is_empty() => Ok(Kind::Folder),
        found => found.map(|_| Kind::File),
    }
}

/// A checksum of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(u32);

pub fn stamp(path: &Path) -> Option<Stamp> {
    value(&key(path)).map(|text| Stamp(crc32fast::hash(text.as_bytes()))).or_else(|_| kind(path).map(|_| Stamp(0))).ok()
}

pub fn list(folder: &Path) -> io::Result<Vec<Listed>> {
    let keys = below(folder)?;
    if keys.is_empty() {
        return Err(ErrorKind::NotFound.into());
    }
    let names = keys.iter().map(|rest| rest.split_once('/').map_or((rest.as_str(), false), |(name, _)| (name, true)));
    let listed = names.filter(|(name, _)| !name.is_empty()).collect::<BTreeSet<_>>().into_iter().filter_map(
        |(name, is_folder)| {
            let path = folder.join(name);
            Some(Listed { stamp: if is_folder { Stamp(0) } else { stamp(&path)? }, path, is_folder })
        },
    );
    Ok(listed.collect())
}

/// localStorage has no locks. Another tab could come between a read and the write that follows it at once.
pub struct Lock;

pub fn lock(_folder: &Path) -> io::Result<Lock> {
    Ok(Lock)
}

/// There are no threads, so a job runs when it is given.
#[derive(Default)]
pub struct Worker;

impl Worker {
    pub fn new() -> Self {
        Self
    }

    pub fn run(&self, work: impl FnOnce() + Send + 'static) {
        work();
    }

    pub fn run_unhurried(&self, work: impl FnOnce() + Send + 'static) {
        work();
    }

    pub fn wait(&self) {}
}
