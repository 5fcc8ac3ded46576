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
use crate::games::testing::{self, party, play_all};
use crate::level::Problem;
use crate::sim::{Command, Outcome, Setup, ticks};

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
