//! `quadcade import`

use super::console::{Console, count};
use super::input;
use super::parallel::in_order;
use crate::cabinet::Reading;
use crate::library::open::Report;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// LBreakout2 or LBreakoutHD sets, KBreakout .levelset files or GNOME Nibbles .gnl files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The folder for the new levels, made if need be; nothing in it is overwritten
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(Arguments { files, out }: &Arguments, console: &mut Console) -> io::Result<()> {
    // Every file is imported even if nobody is left to read of it.
    let mut written = Ok(());
    for file in files {
        let Some(set) = input::set(file, console) else { continue };
        let mut levels = Vec::with_capacity(set.entries.len());
        let progress = console.progress(set.entries.len() as u64);
        let read = |place: usize| (out.join(format!("{}.ron", set.entries[place].id)), set.entries[place].read());
        in_order(set.entries.len(), &progress, read, |(path, Reading { text, problems, .. })| {
            levels.push(Report { path, text, problems });
            Ok(())
        })?;
        if let Err(why) = write_all(out, &levels) {
            console.fail(&format!("{why}; nothing was imported from {}", file.display()));
            continue;
        }
        levels.iter().for_each(|level| console.report(level));
        let levels = count(levels.len(), "level");
        written =
            written.and(console.line(&format!("Imported {levels} from {} into {}.", file.display(), out.display())));
    }
    written
}

/// Writes all of a set or none of it.
fn write_all(folder: &Path, levels: &[Report]) -> Result<(), String> {
    if let Some(taken) = levels.iter().map(|level| &level.path).find(|path| path.symlink_metadata().is_ok()) {
        return Err(format!("{} already exists, so choose another folder", taken.display()));
    }
    fs::create_dir_all(folder).map_err(|error| format!("cannot make the folder {}: {error}", folder.display()))?;
    let mut made = Vec::new();
    let outcome = levels.iter().try_for_each(|Report { path, text, .. }| {
        // Not synced one by one: that takes seconds for a large set, and the original is still there.
        let file = File::create_new(path).inspect(|_| made.push(path));
        let written = file.and_then(|mut file| file.write_all(text.as_bytes()));
        written.map_err(|error| format!("cannot write {}: {error}", path.display()))
    });
    if outcome.is_err() {
        made.into_iter().for_each(|path| drop(fs::remove_file(path)));
    }
    outcome
}
