//! Small boards, played by key scripts.

mod bot;
mod company;
mod fruit;
mod levels;
mod moving;
mod random_play;

use super::level::{Level, SCHEMA};
use super::rules::{Event, Snake};
use crate::cabinet::Rules;
use crate::games::testing::{self, party};
use crate::level::Problem;
use crate::sim::{Command, Outcome, Script, Setup, ticks};

fn text(fields: &str, rows: &str) -> String {
    testing::level_text::<Snake>(fields, rows)
}

fn read(text: &str) -> (Level, Vec<Problem>) {
    testing::read::<Snake>(text)
}

fn start_with(fields: &str, rows: &str, setup: &Setup) -> Snake {
    Snake::start(&testing::playable::<Snake>(&text(fields, rows)), setup)
}

fn start(fields: &str, rows: &str) -> Snake {
    start_with(fields, rows, &Setup::solo(1))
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
