//! Small boards, played by key scripts.

mod advice;
mod bot;
mod company;
mod fruit;
mod moving;
mod properties;

use super::level::{Level, SCHEMA};
use super::rules::{Event, Snake};
use crate::cabinet::Rules;
use crate::level::{Envelope, Problem, Reader};
use crate::sim::{Command, Outcome, Party, Script, Setup, ticks};

/// `rows` are separated by blanks.
fn text(fields: &str, rows: &str) -> String {
    format!("Snake({fields} grid: {:?})", rows.split_whitespace().collect::<Vec<_>>())
}

fn read(text: &str) -> (Level, Vec<Problem>) {
    let envelope = Envelope::parse(text).unwrap();
    let mut reader = Reader::new(&envelope, &SCHEMA, "test").unwrap();
    (Snake::read(&mut reader), reader.finish().2)
}

fn start_with(fields: &str, rows: &str, setup: &Setup) -> Snake {
    let (level, problems) = read(&text(fields, rows));
    assert!(!problems.iter().any(Problem::is_error), "{problems:?}");
    Snake::start(&level, setup)
}

fn start(fields: &str, rows: &str) -> Snake {
    start_with(fields, rows, &Setup::solo(1))
}

fn party(people: u8, computers: u8) -> Setup {
    Setup { party: Party { people, computers }, ..Setup::solo(1) }
}

/// Plays on for `seconds`, or to the end, with a script for each of the first seats.
fn play_all(game: &mut Snake, seconds: f64, scripts: &[&str]) -> Vec<Event> {
    let mut scripts: Vec<Script> = scripts.iter().map(|script| script.parse().unwrap()).collect();
    let mut events = Vec::new();
    for _ in 0..ticks(seconds) {
        if game.outcome == Outcome::Running {
            let mut commands: Vec<Command> = scripts.iter_mut().map(Script::next_command).collect();
            commands.resize(game.snakes.len(), Command::default());
            game.tick(&commands, &mut events);
        }
    }
    events
}

fn play(game: &mut Snake, seconds: f64, script: &str) -> Vec<Event> {
    play_all(game, seconds, &[script])
}

fn picture(game: &Snake) -> String {
    game.grid().lines().join(" ")
}

/// The board after playing one with no food but what is drawn.
fn after(fields: &str, rows: &str, seconds: f64, script: &str) -> String {
    let mut game = start(&format!("food: 0, {fields}"), rows);
    play(&mut game, seconds, script);
    picture(&game)
}

fn empty(width: usize, height: usize) -> String {
    (".".repeat(width) + " ").repeat(height).replacen('.', ">", 1)
}
