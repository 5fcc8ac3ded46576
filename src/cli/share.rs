//! `quadcade share`

use super::console::Console;
use super::input;
use crate::level::share::{encode, with_name};
use std::io;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The level; its comments are left out of the code
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments, console: &mut Console) -> io::Result<()> {
    let Some(stage) = input::stage(file, console) else { return Ok(()) };
    console.line(&encode(&with_name(&stage.text, &stage.header.name)))
}
