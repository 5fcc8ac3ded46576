//! Stages that arrive while the arcade is open. Each is stored in the levels folder and then played.

use super::Arcade;
use super::run::Run;
use crate::cabinet::Reading;
use crate::level::share;
use crate::library::open::{Entry, Opened, Report, Target, default_name};
use crate::platform::storage;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// In characters.
const LONGEST_STEM: usize = 60;

pub fn code(message: &str, arcade: &mut Arcade) {
    match share::decode(message) {
        Ok(text) => file(&format!("shared-{:08x}.ron", crc32fast::hash(text.as_bytes())), text.as_bytes(), arcade),
        Err(problem) => arcade.ui.refuse(format!("Nothing to play: {}. {}", problem.message, problem.remedy)),
    }
}

pub fn file(name: &str, bytes: &[u8], arcade: &mut Arcade) {
    let given = Path::new(name);
    let (opened, ending) = match Opened::imported(bytes, given) {
        Some(set) => (set, given.extension().map(|ending| plain(&ending.to_string_lossy())).unwrap_or_default()),
        None => (level(given, bytes), "ron".into()),
    };
    let opened = match opened {
        Ok(opened) => opened,
        Err(report) => return arcade.ui.refuse(report.to_string()),
    };
    let folder = arcade.store.levels_folder().ok_or(io::Error::other("there is no levels folder"));
    let stored = folder.and_then(|folder| keep(&folder, &plain(&default_name(given)), &ending, bytes));
    let pack = match stored.map(Target::File) {
        Ok(target) => {
            arcade.ui.notify("Added to your stages");
            arcade.library.adopt(&target, target.open().unwrap_or(opened))
        }
        Err(error) => {
            arcade.ui.notify(format!("This can be played, but not kept: {error}."));
            arcade.library.adopt(&Target::Code(String::new()), opened)
        }
    };
    if let Some(run) = Run::of_whole(pack, 0, None, arcade) {
        arcade.open(run.into());
    }
}

fn level(path: &Path, bytes: &[u8]) -> Result<Opened, Report> {
    let reading = Reading::of_bytes(bytes, &default_name(path));
    let text = reading.text.clone();
    let stage = reading.into_stage().map_err(|problem| Report { path: path.into(), text, problems: vec![problem] })?;
    let entries = vec![Entry::of_text(stage.header.name, stage.text)];
    Ok(Opened { info: Default::default(), entries, notes: Vec::new() })
}

/// Whatever a sender called the file, it lands in the folder.
fn plain(name: &str) -> String {
    name.chars().take(LONGEST_STEM).map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect()
}

/// Under a free name, or the one that already holds these bytes.
fn keep(folder: &Path, stem: &str, ending: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let stem = if stem.is_empty() || stem.eq_ignore_ascii_case("pack") { "received" } else { stem };
    for copy in 1.. {
        let path = folder.join(if copy == 1 { stem.into() } else { format!("{stem}-{copy}") }).with_extension(ending);
        match storage::create_new(&path, bytes) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists || storage::stamp(&path).is_none() => {
                return Err(error);
            }
            Err(_) if !storage::read(&path, bytes.len()).is_ok_and(|there| there == bytes) => {}
            _ => return Ok(path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
