//! Storage in a file system.

use super::{Kind, Listed};
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{env, iter, thread};
use tempfile::NamedTempFile;

const UNFINISHED_PREFIX: &str = ".quadcade-unfinished-";
const LOCK_FILE: &str = ".lock";
/// A copy that is stopped while it holds the lock must not keep this one from quitting.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);
const LOCK_POLL: Duration = Duration::from_millis(2);
const MAX_LINKS: usize = 40;

/// The data folder, which may not exist yet: `$QUADCADE_HOME`, or the platform's usual place.
pub fn home() -> Option<PathBuf> {
    match env::var_os("QUADCADE_HOME").filter(|chosen| !chosen.is_empty()) {
        Some(chosen) => path::absolute(chosen).ok(),
        None => usual_home(),
    }
}

#[cfg(not(target_os = "android"))]
fn usual_home() -> Option<PathBuf> {
    use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
    Some(choose_native_strategy().ok()?.data_dir().join("quadcade"))
}

/// Only the activity knows the app's folder.
#[cfg(target_os = "android")]
fn usual_home() -> Option<PathBuf> {
    crate::platform::host::android::data_folder()
}

/// Reads at most `limit + 1` bytes, so that the caller can tell a file that is too large.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let most = (limit as u64).saturating_add(1);
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whatever happens meanwhile, the file holds all of its old bytes or all of the new. Makes the folders on the way,
/// writes through a symbolic link, keeps the file's permissions, and refuses a file that is marked read-only.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = behind_links(path)?;
    let permissions = fs::metadata(&path).ok().map(|existing| existing.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    write_beside(&path, bytes, permissions)?.persist(&path)?;
    sync_folder_of(&path);
    Ok(())
}

/// As atomic as [`write_atomically`], but fails with `AlreadyExists` rather than overwrite.
pub fn create_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path::absolute(path)?;
    write_beside(&path, bytes, None)?.persist_noclobber(&path)?;
    sync_folder_of(&path);
    Ok(())
}

/// Unlike `fs::canonicalize`, this follows a link to a file that does not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let end = iter::successors(Some(path::absolute(path)?), follow).take(MAX_LINKS).last();
    end.filter(|end| !end.is_symlink()).ok_or_else(|| io::Error::other("too many symbolic links"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn write_beside(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<NamedTempFile> {
    make_folder(folder_of(path))?;
    // Opened here because tempfile's own files are private to their owner, whatever the umask.
    let open = |name: &Path| File::create_new(name);
    let mut unfinished = tempfile::Builder::new().prefix(UNFINISHED_PREFIX).make_in(folder_of(path), open)?;
    let file = unfinished.as_file_mut();
    if let Some(permissions) = permissions {
        // Memory cards and some network shares have no permissions to set.
        let _ = file.set_permissions(permissions);
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(unfinished)
}

/// Makes a rename outlast a power cut, on the systems that let a folder be opened.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// Deletes what killed writers left in a folder. Hold its [`lock`], so that no live writer's file goes too.
pub fn remove_unfinished(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED_PREFIX) {
            let _ = remove(&entry.path());
        }
    }
}

/// Renames a file or folder. Fails with `AlreadyExists` rather than overwrite another.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    // Where letter case does not count, `to` may be another spelling of `from`.
    let respelled = || !from.is_symlink() && !to.is_symlink() && from.canonicalize().ok() == to.canonicalize().ok();
    if to.symlink_metadata().is_ok() && !respelled() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    fs::rename(from, to)
}

/// Deletes a file.
pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Makes a folder and those above it, unless it exists.
pub fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// Links are followed.
pub fn kind(path: &Path) -> io::Result<Kind> {
    let found = fs::metadata(path)?;
    Ok(if found.is_file() {
        Kind::File
    } else if found.is_dir() {
        Kind::Folder
    } else {
        Kind::Special
    })
}

/// Differs once a file has been written again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    modified: Option<SystemTime>,
    size: u64,
}

impl Stamp {
    fn of(metadata: &Metadata) -> Self {
        Self { modified: metadata.modified().ok(), size: metadata.len() }
    }
}

/// `None` where there is no such file or folder.
pub fn stamp(path: &Path) -> Option<Stamp> {
    fs::metadata(path).ok().as_ref().map(Stamp::of)
}

/// The files and folders directly in a folder, sorted by path. Links are followed; pipes, devices and broken links
/// are left out.
pub fn list(folder: &Path) -> io::Result<Vec<Listed>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if let Some(metadata) = fs::metadata(&path).ok().filter(|metadata| metadata.is_file() || metadata.is_dir()) {
            found.push(Listed { path, is_folder: metadata.is_dir(), stamp: Stamp::of(&metadata) });
        }
    }
    tiny_sort::stable::sort_by(&mut found, |a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
    Ok(found)
}

/// Held until it is dropped or the process ends.
pub struct Lock {
    _file: File,
}

/// Waits for other copies of the program to finish with a folder, making it if need be. Fails with `TimedOut` if
/// one does not.
pub fn lock(folder: &Path) -> io::Result<Lock> {
    make_folder(folder)?;
    let path = folder.join(LOCK_FILE);
    // One run as another user must not leave a lock that can never be taken again.
    let file = File::create(&path).or_else(|refusal| File::open(&path).map_err(|_| refusal))?;
    let start = Instant::now();
    // Any other failure means that there are no locks here, as on Android: saving without one beats not saving.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if start.elapsed() > LOCK_PATIENCE {
            return Err(ErrorKind::TimedOut.into());
        }
        thread::sleep(LOCK_POLL);
    }
    Ok(Lock { _file: file })
}
