//! `quadcade new`

use super::console::Console;
use crate::cabinet::Game;
use crate::games::{GAMES, named};
use crate::level::PACK_FILE;
use crate::platform::storage;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game that the level is for
    #[arg(ignore_case = true, value_parser = game())]
    game: Game,
    /// The file to write, such as my.ron; it is never overwritten
    file: PathBuf,
}

fn game() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(GAMES.iter().map(|game| game.id)).try_map(|name| named(&name).ok_or("no such game"))
}

pub fn run(Arguments { game, file }: &Arguments, console: &mut Console) -> io::Result<()> {
    let name = file.display();
    let refusal = match file.file_name() {
        Some(last) if last.eq_ignore_ascii_case(PACK_FILE) => {
            format!("{name} would describe a pack; choose another name for a level")
        }
        _ => match storage::create_new(file, game.schema.starter_text().as_bytes()) {
            Ok(()) => return console.line(&format!("Wrote {name}. Try it with `quadcade play` or `quadcade edit`.")),
            Err(error) if error.kind() == ErrorKind::AlreadyExists && file.symlink_metadata().is_ok() => {
                format!("{name} already exists, and was left as it is; choose another name")
            }
            Err(error) => format!("cannot write {name}: {error}"),
        },
    };
    console.fail(&refusal);
    Ok(())
}
