//! Small battles, played by script.

mod driving;
mod enemies;
mod levels;
mod modes;
mod power_ups;
mod random_play;
mod shooting;
mod view;

use super::level::{Level, SCHEMA};
use super::rules::{Battle, Breed, Enemy, Event, Tank};
use super::space::Point;
use crate::cabinet::Rules;
use crate::games::testing::{self, party, play_all};
use crate::level::Problem;
use crate::sim::{Cell, Direction, Outcome, Setup, ticks};

fn text(fields: &str, rows: &str) -> String {
    testing::level_text::<Battle>(fields, rows)
}

fn read(text: &str) -> (Level, Vec<Problem>) {
    testing::read::<Battle>(text)
}

fn start(fields: &str, rows: &str, setup: &Setup) -> Battle {
    Battle::start(&testing::playable::<Battle>(&text(fields, rows)), setup)
}

fn battle(fields: &str, rows: &str) -> Battle {
    start(fields, rows, &Setup::solo(1))
}

/// `rows`, over a cell where the enemies are sealed away.
fn with_enemies_sealed(rows: &str) -> String {
    let width = rows.split_whitespace().next().unwrap().len();
    format!("{rows} {} E{}", "#".repeat(width), "#".repeat(width - 1))
}

/// A battle with nobody to disturb the player, who has no shield.
fn yard(fields: &str, rows: &str) -> Battle {
    let mut battle = battle(fields, &with_enemies_sealed(rows));
    battle.players[0].shield = 0;
    battle
}

/// Plays player 1's `keys` for `seconds`, or to the end.
fn play(battle: &mut Battle, keys: &str, seconds: f64) -> Vec<Event> {
    play_all(battle, seconds, &[keys])
}

fn player_at(battle: &Battle) -> Point {
    battle.players[0].tank.unwrap().at
}

/// Puts an enemy on a tile, and freezes all enemies.
fn park(battle: &mut Battle, breed: Breed, x: i32, y: i32) {
    battle.enemies.push(Enemy::new(1000, breed, false, Tank::on(Cell::new(x, y), Direction::Down)));
    battle.frozen = ticks(60.0);
}

fn count(events: &[Event], wanted: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| wanted(event)).count()
}
