//! `quadcade unshare`

use super::console::Console;
use super::input;
use crate::level::share::MAX_MESSAGE_BYTES;
use std::io::{self, Read};

#[derive(clap::Args)]
pub struct Arguments {
    /// The code, or a link or message that holds it; - reads it from standard input
    #[arg(required = true, value_name = "CODE")]
    words: Vec<String>,
}

pub fn run(Arguments { words }: &Arguments, console: &mut Console) -> io::Result<()> {
    let mut message = Vec::new();
    if words != &["-"] {
        message = words.join(" ").into();
    } else if let Err(error) = io::stdin().take(MAX_MESSAGE_BYTES as u64 + 1).read_to_end(&mut message) {
        console.fail(&format!("cannot read standard input: {error}"));
        return Ok(());
    }
    // A level with errors is printed all the same, so that it can be mended.
    input::code(&String::from_utf8_lossy(&message), console).map_or(Ok(()), |text| console.file(&text))
}
