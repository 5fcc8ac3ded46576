//! The command line: a file per command, and what they share. `docs/commands.md` is its manual.

mod check;
mod console;
mod diagnostic;
mod import;
mod input;
mod new;
mod packaging;
mod parallel;
mod play;
mod share;
mod sim;
mod unshare;

use clap::{Parser, Subcommand};
use console::Console;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
With no command, the arcade opens.

Exit status: 0 fine; 1 a file, a code or the environment is at fault; 2 wrong usage.
Scores, settings and your own levels are kept in the usual data folder, or in $QUADCADE_HOME.";

#[derive(Parser)]
#[command(name = "quadcade", version, about, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game, a level, a pack or a share code
    Play(play::Arguments),
    /// Open a level in the editor
    Edit(play::EditArguments),
    /// Write a commented starter level that explains every tile and field
    New(new::Arguments),
    /// Find the mistakes in levels, and have the bot prove that they can be won
    Check(check::Arguments),
    /// Play a level without a window, by the bot or from a script of keys
    Sim(sim::Arguments),
    /// Turn LBreakout, KBreakout or GNOME Nibbles levels into Quadcade's
    Import(import::Arguments),
    /// Print a short code that holds a level
    Share(share::Arguments),
    /// Print the level that a share code holds
    Unshare(unshare::Arguments),
    /// Write the man pages and shell completions
    #[command(hide = true)]
    Packaging(packaging::Arguments),
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut console = Console::default();
    let written = match arguments.command {
        None => play::open(crate::shell::Launch::Menu, &mut console),
        Some(Command::Play(arguments)) => play::play(arguments, &mut console),
        Some(Command::Edit(arguments)) => play::edit(arguments, &mut console),
        Some(Command::New(arguments)) => new::run(&arguments, &mut console),
        Some(Command::Check(arguments)) => check::run(&arguments, &mut console),
        Some(Command::Sim(arguments)) => sim::run(&arguments, &mut console),
        Some(Command::Import(arguments)) => import::run(&arguments, &mut console),
        Some(Command::Share(arguments)) => share::run(&arguments, &mut console),
        Some(Command::Unshare(arguments)) => unshare::run(&arguments, &mut console),
        Some(Command::Packaging(arguments)) => packaging::run(&arguments, &mut console),
    };
    console.finish(written)
}
