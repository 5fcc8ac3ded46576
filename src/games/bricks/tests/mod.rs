//! Small games, run a tick at a time.

mod blows;
mod flight;
mod levels;
mod modes;
mod powers;
mod random_play;

use super::drops::Power;
use super::field::{DOT, Point};
use super::level::{Level, SCHEMA};
use super::motion::UNIT;
use super::rules::{Ball, Bricks, Event, Force, feel};
use crate::cabinet::Rules;
use crate::games::testing;
use crate::level::Problem;
use crate::sim::{Action, Cell, Command, Outcome, Setup, ticks};

const UP: Point = Point::new(0, -UNIT);
const DOWN: Point = Point::new(0, UNIT);

fn read(fields: &str) -> (Level, Vec<Problem>) {
    testing::read::<Bricks>(&format!("Bricks({fields})"))
}

fn level(fields: &str) -> Level {
    testing::playable::<Bricks>(&format!("Bricks({fields})"))
}

fn start(fields: &str) -> Bricks {
    Bricks::start(&level(fields), &Setup::solo(1))
}

/// A game of these rows, in which nothing falls by chance.
fn game(rows: &[&str]) -> Bricks {
    start(&format!("drop_rate: 0, grid: {rows:?}"))
}

impl Bricks {
    /// Replaces the balls with one in flight.
    fn throw(&mut self, at: Point, heading: Point) {
        self.balls = vec![Ball { at, was: at, heading, idle_since: self.now, ..Ball::default() }];
    }

    fn play(&mut self, command: Command, count: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..count {
            if self.outcome == Outcome::Running {
                self.tick(&[command; 2][..self.paddles.len()], &mut events);
            }
        }
        events
    }

    fn wait(&mut self, seconds: f64) -> Vec<Event> {
        self.play(Command::default(), ticks(seconds))
    }

    fn hit(&mut self, x: i32, y: i32, force: Force) {
        self.strike(Cell::new(x, y), force, 0, &mut Vec::new());
    }

    fn catch(&mut self, power: Power) {
        self.apply(power, 0, Point::default(), &mut Vec::new());
    }

    fn rows(&self) -> Vec<String> {
        self.grid().lines()
    }

    /// Lets the ball fall on the middle of the first paddle, `offset` to the right, and returns what happened.
    fn serve_down(&mut self, offset: i32) -> Vec<Event> {
        self.throw(Point::new(self.paddles[0].x + offset, self.field.rest() - DOT / 2), DOWN);
        self.play(Command::default(), 1)
    }
}
