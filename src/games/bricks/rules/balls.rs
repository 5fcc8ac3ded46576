//! Balls: serving, flight, and what happens at the paddles and the floor.

use super::{Bricks, Event, Force, feel};
use crate::games::bricks::drops::{Active, Power};
use crate::games::bricks::field::Point;
use crate::games::bricks::motion::{Contact, UNIT, WHOLE, aim, rebound, settled, sweep, travel};
use crate::sim::{Action, Command};
use serde::{Deserialize, Serialize};

/// More contacts than a tick's travel through the smallest bricks makes. A wedged ball waits for the next tick.
const MOST_CONTACTS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    pub seat: usize,
    /// From the paddle's middle.
    pub offset: i32,
    /// When it leaves by itself. A serve has no such time, and sways.
    pub until: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ball {
    pub at: Point,
    /// Where it was a tick ago.
    pub was: Point,
    pub heading: Point,
    pub hold: Option<Hold>,
    /// The bounces since, and the tick when, it last broke a brick or left a paddle.
    pub idle_bounces: u32,
    pub idle_since: u32,
}

impl Bricks {
    /// Starts a life, with a ball for each paddle.
    pub(super) fn serve(&mut self) {
        self.active = Active::default();
        self.falling.clear();
        self.rally = 0;
        self.set_pace();
        for seat in 0..self.paddles.len() {
            let mut ball = Ball::default();
            if self.field.is_classic() {
                let radius = self.field.radius;
                ball.at = Point::new(self.random.between(radius, self.field.size.x - radius), self.field.size.y / 2);
                ball.heading = Point::new(self.jitter(feel::CLASSIC_START_DRIFT), UNIT);
            } else {
                self.carry_ball(&mut ball, Hold { seat, offset: 0, until: None });
            }
            self.balls.push(Ball { was: ball.at, ..ball });
        }
    }

    pub(super) fn set_pace(&mut self) {
        let effect = match (self.active.has(Power::Slow), self.active.has(Power::Fast)) {
            (true, _) => feel::SLOW_PERCENT,
            (_, true) => feel::FAST_PERCENT,
            _ => 100,
        };
        let rally = self.rally.min(feel::LONGEST_RALLY) as i32;
        self.pace = (self.base_pace * (100 + rally) / 100 * effect / 100).min(feel::TOP_PACE);
    }

    /// How far a ball goes in a tick.
    #[inline(always)]
    pub fn step(&self, ball: &Ball) -> Point {
        travel(ball.heading, self.pace)
    }

    /// Returns whether any ball is in play.
    #[inline]
    pub(super) fn move_balls(&mut self, commands: &[Command], events: &mut Vec<Event>) -> bool {
        if self.field.is_classic() && self.now <= feel::CLASSIC_WAIT_TICKS {
            return false;
        }
        let mut in_play = false;
        for index in (0..self.balls.len()).rev() {
            let step = self.step(&self.balls.as_slice()[index]);
            let ball = &mut self.balls.as_mut_slice()[index];
            ball.was = ball.at;
            if let Some(hold) = ball.hold {
                in_play |= hold.until.is_some();
                self.wait_on_paddle(index, hold, commands, events);
                continue;
            }
            in_play = true;
            match sweep(&self.field, &self.board, ball.at, step) {
                None => ball.at = ball.at + step,
                Some(contact) => self.collide(index, contact, events),
            }
            if self.balls.as_slice()[index].at.y > self.field.rest() {
                self.meet_bottom(index, events);
            }
        }
        in_play
    }

    fn wait_on_paddle(&mut self, index: usize, hold: Hold, commands: &[Command], events: &mut Vec<Event>) {
        let mut ball = self.balls[index];
        self.carry_ball(&mut ball, hold);
        let fired = commands.get(hold.seat).is_some_and(|command| command.was_pressed(Action::Fire));
        if fired || hold.until.is_some_and(|until| self.now >= until) {
            ball.hold = None;
            events.push(Event::Launched(ball.at));
        }
        self.balls[index] = ball;
    }

    /// Puts a ball on a paddle, headed the way that it would leave.
    pub(super) fn carry_ball(&self, ball: &mut Ball, mut hold: Hold) {
        let (paddle, radius) = (&self.paddles[hold.seat], self.field.radius);
        if hold.until.is_none() {
            let quarter = (feel::SWAY_TICKS / 4) as i32;
            let phase = ((self.now + feel::SWAY_TICKS / 8) % feel::SWAY_TICKS) as i32;
            hold.offset = paddle.half / 2 * ((phase - 2 * quarter).abs() - quarter) / quarter;
        }
        hold.offset = hold.offset.clamp(-paddle.half, paddle.half);
        let at = Point::new((paddle.x + hold.offset).clamp(radius, self.field.size.x - radius), self.field.rest());
        let heading = aim(&self.field, hold.offset, paddle.half);
        *ball = Ball { at, was: ball.was, heading, hold: Some(hold), idle_bounces: 0, idle_since: self.now };
    }

    /// Finishes a tick's travel that meets `contact`.
    fn collide(&mut self, index: usize, mut contact: Contact, events: &mut Vec<Event>) {
        let mut rest = WHOLE;
        let mut step = self.step(&self.balls[index]);
        for _ in 0..MOST_CONTACTS {
            self.balls[index].at = self.balls[index].at + step.scaled(contact.time, WHOLE);
            rest = rest * (WHOLE - contact.time) / WHOLE;
            self.touch(index, contact, events);
            let ball = self.balls[index];
            step = self.step(&ball).scaled(rest, WHOLE);
            let Some(next) = sweep(&self.field, &self.board, ball.at, step) else {
                self.balls[index].at = ball.at + step;
                break;
            };
            contact = next;
        }
        let mut ball = self.balls[index];
        if ball.idle_bounces > feel::IDLE_BOUNCES && self.now - ball.idle_since > feel::TRAPPED_TICKS {
            events.push(Event::Recalled(ball.at));
            self.carry_ball(&mut ball, Hold { seat: 0, offset: 0, until: Some(self.now + feel::STICKY_TICKS) });
            self.balls[index] = Ball { was: ball.at, ..ball };
        }
    }

    fn touch(&mut self, index: usize, contact: Contact, events: &mut Vec<Event>) {
        let mut ball = self.balls[index];
        ball.idle_bounces += 1;
        let mut nudge = Point::default();
        let mut passes = false;
        if let Some((cell, brick)) = contact.cell.and_then(|cell| Some((cell, self.board.get(cell)?))) {
            let deflects = self.board.kind(brick).deflects || self.active.has(Power::Chaos);
            let force = self.ball_force();
            if self.strike(cell, force, self.step(&ball).x, events) {
                (ball.idle_bounces, ball.idle_since) = (0, self.now);
                passes = force == Force::Energy;
            }
            if self.active.has(Power::Blast) {
                self.light_blast_ball(cell);
            }
            if deflects {
                nudge = Point::new(self.jitter(2 * UNIT), self.jitter(2 * UNIT));
            } else if self.field.is_classic() {
                nudge.x = self.jitter(feel::CLASSIC_NUDGE);
            }
        } else {
            events.push(Event::Rebounded(ball.at));
        }
        if ball.idle_bounces > feel::IDLE_BOUNCES {
            nudge.x += self.jitter(feel::IDLE_NUDGE);
        }
        if !passes {
            ball.heading = rebound(&self.field, ball.heading, contact.normal, nudge);
        }
        self.balls[index] = ball;
    }

    fn ball_force(&mut self) -> Force {
        if self.active.has(Power::Weak) && self.random.percent(feel::WEAK_PERCENT) {
            Force::Nothing
        } else if self.active.has(Power::Energy) {
            Force::Energy
        } else if self.active.has(Power::Blast) {
            Force::Blast
        } else {
            Force::Tap
        }
    }

    fn jitter(&mut self, most: i32) -> i32 {
        self.random.between(-most, most)
    }

    /// Deals with a ball that is level with the paddles, or below them.
    fn meet_bottom(&mut self, index: usize, events: &mut Vec<Event>) {
        let (field, ball) = (self.field, self.balls[index]);
        let apart = |seat: &usize| (ball.at.x - self.paddles[*seat].x).abs();
        let is_touched = |seat: &usize| {
            let paddle = &self.paddles[*seat];
            self.is_solid(paddle) && apart(seat) <= paddle.half + field.radius + feel::EDGE_GRACE
        };
        let seat = (0..self.paddles.len()).filter(is_touched).min_by_key(apart);
        let has_floor = field.is_classic() || self.active.has(Power::Floor);
        if let Some(seat) = seat.filter(|_| ball.was.y <= field.paddle_bottom) {
            return self.return_ball(index, seat, events);
        }
        let ball = &mut self.balls[index];
        if has_floor && ball.at.y > field.paddle_bottom {
            (ball.at.y, ball.heading.y) = (field.paddle_bottom, -ball.heading.y.abs());
            (ball.idle_bounces, ball.idle_since) = (0, self.now);
            let at = ball.at;
            match seat {
                Some(seat) => self.return_ball(index, seat, events),
                None => self.touch_floor(at, events),
            }
        } else if ball.at.y > field.size.y + field.radius {
            events.push(Event::BallLost(self.balls.remove(index).at));
        } else if seat.is_some() {
            // Too late to save: it goes under, so that it is never squeezed between a paddle and a wall.
            ball.at.y = ball.at.y.max(field.paddle_bottom + field.radius);
        }
    }

    fn touch_floor(&mut self, at: Point, events: &mut Vec<Event>) {
        let cost = if self.active.has(Power::Floor) { 0 } else { feel::CLASSIC_FLOOR_COST };
        self.carry.score -= cost;
        self.tally.misses += u32::from(cost > 0);
        events.push(Event::Floored { at, cost });
    }

    fn return_ball(&mut self, index: usize, seat: usize, events: &mut Vec<Event>) {
        let (mut ball, paddle) = (self.balls[index], self.paddles[seat]);
        let offset = ball.at.x - paddle.x;
        (ball.at.y, ball.idle_bounces, ball.idle_since) = (self.field.rest(), 0, self.now);
        if self.field.is_classic() {
            let spin = feel::CLASSIC_SPIN * paddle.moved / feel::CLASSIC_PADDLE_SPEED;
            let tilt = aim(&self.field, offset, paddle.half).x / 2;
            ball.heading = settled(&self.field, Point::new(ball.heading.x + spin + tilt, -UNIT));
        } else {
            ball.heading = aim(&self.field, offset, paddle.half);
            self.rally += 1;
            self.set_pace();
        }
        if self.active.has(Power::Sticky) {
            self.carry_ball(&mut ball, Hold { seat, offset, until: Some(self.now + feel::STICKY_TICKS) });
            events.push(Event::Stuck(ball.at));
        } else {
            events.push(Event::Returned { seat, at: ball.at });
        }
        self.balls[index] = ball;
        if self.storm {
            self.call_lightning(ball.at, events);
        }
    }

    pub(super) fn split_balls(&mut self) {
        for index in 0..self.balls.len() {
            let ball = self.balls[index];
            for side in [-1, 1] {
                let turn = Point::new(-ball.heading.y, ball.heading.x).scaled(side, 2);
                self.add_ball(Ball { heading: settled(&self.field, ball.heading + turn), hold: None, ..ball });
            }
        }
    }

    pub(super) fn serve_extra_ball(&mut self, seat: usize) {
        let mut ball = Ball::default();
        let offset = self.jitter(self.paddles[seat].half / 2);
        self.carry_ball(&mut ball, Hold { seat, offset, until: Some(self.now) });
        self.add_ball(Ball { was: ball.at, hold: None, ..ball });
    }

    fn add_ball(&mut self, ball: Ball) {
        if self.balls.len() < feel::MAX_BALLS {
            self.balls.push(ball);
        }
    }
}
