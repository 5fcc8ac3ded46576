//! Paddles: their size, how each kind of input moves them, and their guns.

use super::{Bricks, Event, Force, feel};
use crate::games::bricks::drops::Power;
use crate::games::bricks::field::{DOT, Field, Point};
use crate::sim::{Action, Cell, Command, Pointer, Seat, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paddle {
    pub seat: Seat,
    /// Of its middle.
    pub x: i32,
    /// Half its width, now and with no effect running.
    pub half: i32,
    pub usual_half: i32,
    /// How far it went in the last tick.
    pub moved: i32,
    /// The speed that held keys have built up.
    pub run: i32,
    pub last_moved: u32,
    pub loaded_at: u32,
}

impl Paddle {
    pub(super) fn line_up(field: &Field, setup: &Setup) -> Vec<Self> {
        let count = (i32::from(setup.party.people) + i32::from(setup.party.computers)).max(1);
        let solo = if field.is_classic() { feel::CLASSIC_HALF_PADDLE } else { feel::HALF_PADDLE };
        let half = solo * setup.difficulty.pick(125, 100, 85) / if count > 1 { 120 } else { 100 };
        let paddle = |place: i32| Self {
            seat: if place < setup.party.people.into() { Seat::Person } else { Seat::Computer(setup.difficulty) },
            x: field.size.x * (2 * place + 1) / (2 * count),
            half,
            usual_half: half,
            moved: 0,
            run: 0,
            last_moved: 0,
            loaded_at: 0,
        };
        (0..count).map(paddle).collect()
    }

    /// How far the command asks it to go.
    #[inline]
    fn wish(&mut self, field: &Field, command: &Command) -> i32 {
        if let Some(pointer) = command.pointer {
            self.run = 0;
            return (i64::from(pointer.x) * i64::from(field.size.x) / i64::from(Pointer::SPAN)) as i32 - self.x;
        }
        let top = if field.is_classic() { feel::CLASSIC_PADDLE_SPEED } else { feel::KEY_TOP };
        if command.lean != 0 {
            self.run = 0;
            return top * i32::from(command.lean.max(-127)) / 127;
        }
        let pushes = |action| command.is_held(action) || command.was_pressed(action);
        let way = match (pushes(Action::Left), pushes(Action::Right)) {
            (false, false) => 0,
            (true, false) => -1,
            (false, true) => 1,
            // With both down, the later press wins.
            (true, true) if command.was_pressed(Action::Left) => -1,
            (true, true) if command.was_pressed(Action::Right) => 1,
            (true, true) => self.run.signum(),
        };
        self.run = way * (self.run * way + feel::KEY_GAIN).max(feel::KEY_START).min(top);
        self.run
    }

    /// The left and right muzzles.
    pub fn guns(&self) -> [i32; 2] {
        [self.x - self.half + 6 * DOT, self.x + self.half - 6 * DOT]
    }
}

impl Bricks {
    #[inline]
    pub(super) fn steer_paddles(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        let (field, active) = (&self.field, &self.active);
        for (seat, (paddle, command)) in self.paddles.iter_mut().zip(commands).enumerate() {
            let half = match (active.has(Power::Wide), active.has(Power::Narrow)) {
                (true, _) => paddle.usual_half * 2,
                (_, true) => paddle.usual_half * 2 / 3,
                _ => paddle.usual_half,
            };
            paddle.half += (half - paddle.half).clamp(-2 * DOT, 2 * DOT);
            let mut wish = paddle.wish(field, command);
            if active.has(Power::Frozen) {
                wish = 0;
            } else if field.is_classic() {
                wish = wish.clamp(-feel::CLASSIC_PADDLE_SPEED, feel::CLASSIC_PADDLE_SPEED);
            }
            let x = (paddle.x + wish).max(paddle.half).min(field.size.x - paddle.half);
            (paddle.moved, paddle.x) = (x - paddle.x, x);
            if paddle.moved != 0 || !active.has(Power::Ghost) {
                paddle.last_moved = self.now;
            }
            if active.has(Power::Laser) && self.now >= paddle.loaded_at && is_firing(command) {
                paddle.loaded_at = self.now + feel::RELOAD_TICKS;
                self.shots.extend(paddle.guns().map(|x| Point::new(x, field.paddle_top)));
                events.push(Event::Shot { seat });
            }
        }
    }

    /// Whether balls bounce off it, which they do not once a ghost has faded.
    pub fn is_solid(&self, paddle: &Paddle) -> bool {
        self.now - paddle.last_moved < feel::GHOST_TICKS
    }

    #[inline]
    pub(super) fn move_shots(&mut self, events: &mut Vec<Event>) {
        for index in (0..self.shots.len()).rev() {
            let from = self.shots[index];
            let to = Point::new(from.x, from.y - feel::SHOT_SPEED);
            self.shots[index] = to;
            if to.y >= self.board.depth() * self.field.cell.y {
                continue;
            }
            let Cell { x, y: top } = self.field.cell_at(to);
            let mut passed = (top..=self.field.cell_at(from).y).rev().map(|y| Cell::new(x, y));
            if let Some(cell) = passed.find(|cell| self.board.get(*cell).is_some()) {
                self.strike(cell, Force::Tap, 0, events);
            } else if to.y > 0 {
                continue;
            }
            self.shots.swap_remove(index);
        }
    }
}

fn is_firing(command: &Command) -> bool {
    command.is_held(Action::Fire) || command.was_pressed(Action::Fire) || command.pointer.is_some_and(|at| at.down)
}
