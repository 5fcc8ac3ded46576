//! The commands that open a window. What can be refused is refused before it opens.

use super::{Console, input};
use crate::library::open::Target;
use crate::shell::Launch;
use crate::window;
use clap::Args;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Arguments {
    /// A game's name, a level file, a pack folder, another game's level file or a share code
    target: OsString,
    /// Makes chance fall the same way each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Args)]
pub struct EditArguments {
    /// A level file, which need not exist yet
    file: PathBuf,
}

pub fn play(Arguments { target, seed }: Arguments, console: &mut Console) -> io::Result<()> {
    let target = Target::of(&target);
    let opened = match target.open() {
        Ok(opened) => opened,
        Err(report) => {
            console.report(&report);
            return Ok(());
        }
    };
    // The window tells of the broken stages in a pack that can still be played.
    if opened.entries.iter().any(|entry| entry.read().playable().is_some()) {
        return open(Launch::Play { target, opened, seed }, console);
    }
    for entry in &opened.entries {
        input::playable(entry.path().unwrap_or(Path::new(&entry.id)), &entry.read(), console);
    }
    Ok(())
}

pub fn edit(EditArguments { file }: EditArguments, console: &mut Console) -> io::Result<()> {
    if file.exists() && !file.is_file() {
        console.fail(&format!("{} is not a file; name a level to edit", file.display()));
        return Ok(());
    }
    open(Launch::Edit(file), console)
}

pub fn open(launch: Launch, console: &mut Console) -> io::Result<()> {
    if let Err(reason) = window::run(launch) {
        console.fail(&reason);
    }
    Ok(())
}
