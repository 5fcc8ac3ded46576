//! Balls against each other.
//!
//! A hit is an instant exchange of momentum. Balls that lie on each other are also joined by damped springs, which
//! carry a heap's weight and bring it to rest; hits alone would leave it boiling. Perfectly elastic balls have no
//! springs, and so keep their energy.

use super::ball::{Ball, Flight, Knock, Knocks};
use glam::Vec2;
use std::ops::Range;

/// The share of an overlap that a spring undoes in a step, and the shares of the closing and sliding speeds that it
/// absorbs. With six springs on a ball, much more would be unstable.
const STIFFNESS: f32 = 0.5;
const DAMPING: f32 = 0.25;
const FRICTION: f32 = 0.02;
/// How far a spring can be pressed, as a share of the radius.
const MOST_GIVE: f32 = 0.6;
/// Closing faster than this is a hit.
const SOFTEST_HIT: f32 = 40.0;
/// Hits inside a heap are dull, or the springs that they press would keep it boiling.
const HEAP_ELASTICITY: f32 = 0.3;
/// A leaning ball slower than this loses the share `SETTLING_DRAG` of its speed a second.
const SETTLING_SPEED: f32 = 14.0;
const SETTLING_DRAG: f32 = 9.0;
/// A leaning ball stays put unless it is faster than gravity would make it in this time.
const GRIP_SECONDS: f32 = 0.002;
/// More than fit in three squares side by side. Balls poured on one spot look no further, so cost stays linear.
const MOST_NEIGHBOURS: usize = 16;

/// What a ball's contacts add up to.
#[derive(Clone, Copy, Default)]
struct Push {
    kick: Vec2,
    shift: Vec2,
    leaning: bool,
}

impl Push {
    #[inline(always)]
    fn add(&mut self, kick: Vec2, shift: Vec2, leaning: bool) {
        *self = Self { kick: self.kick + kick, shift: self.shift + shift, leaning: self.leaning | leaning };
    }
}

/// Working space, kept between ticks only to save allocating it.
#[derive(Clone, Default)]
pub struct Crowd {
    columns: usize,
    /// The square that each ball is in.
    squares: Vec<u32>,
    /// Where each square's balls begin, once they are in the order of the squares.
    firsts: Vec<u32>,
    /// The same as `squares`, in that order.
    homes: Vec<u32>,
    spare: Vec<Ball>,
    pushes: Vec<Push>,
}

#[derive(Clone, Copy)]
struct Contact {
    radius: f32,
    elasticity: f32,
    seconds: f32,
    /// The overlap that springs hold. Any more is undone by moving the balls, which adds no speed.
    give: f32,
}

impl Crowd {
    /// Runs `whole` in steps. Balls end in a different order.
    pub fn carry(&mut self, balls: &mut Vec<Ball>, whole: &Flight, knocks: &mut Knocks) {
        let heaps = whole.elasticity < 1.0 && whole.gravity != 0.0;
        let steps = if heaps { 4 } else { 2 };
        let mut flight = Flight { seconds: whole.seconds / steps as f32, ..*whole };
        let mut contact =
            Contact { radius: flight.radius, elasticity: flight.elasticity, seconds: flight.seconds, give: 0.0 };
        if heaps {
            let across = 2.0 * flight.radius;
            let size = flight.arena.size;
            let layers = (1.0 + 1.5 * balls.len() as f32 * across / size.x).min(size.y / across);
            let sag_per_gravity = layers * flight.seconds * flight.seconds / (STIFFNESS / 2.0);
            // A heap too deep for its springs is made lighter, since it would otherwise never lie still.
            let bearable = 0.7 * MOST_GIVE * flight.radius / sag_per_gravity;
            flight.gravity = flight.gravity.clamp(-bearable, bearable);
            contact.give = (6.0 * sag_per_gravity * flight.gravity.abs()).min(MOST_GIVE * flight.radius);
        }
        let mut owed = 0.0;
        for _ in 0..steps {
            self.sort(balls, &flight);
            self.meet(balls, contact, knocks);
            for (ball, push) in balls.iter_mut().zip(&self.pushes) {
                owed += follow(ball, push, &flight, knocks);
            }
        }
        if flight.elasticity == 1.0 && owed != 0.0 {
            repay(balls, owed);
        }
    }

    /// A counting sort into squares that are at least a ball wide, and about as many as the balls.
    fn sort(&mut self, balls: &mut Vec<Ball>, flight: &Flight) {
        let size = flight.arena.size;
        let side = (2.0 * flight.radius).max((size.x * size.y / (4 * balls.len() + 1) as f32).sqrt());
        let (across, down) = ((size.x / side) as u32, (size.y / side) as u32);
        // A spare column on each side and spare rows below save checking for edges.
        let columns = across + 3;
        self.columns = columns as usize;
        self.firsts.resize(self.columns * (down as usize + 3), 0);
        self.squares.resize(balls.len(), 0);
        self.spare.resize(balls.len(), Ball::default());
        self.homes.resize(balls.len(), 0);
        let (firsts, spare, homes) = (&mut self.firsts[..], &mut self.spare[..], &mut self.homes[..]);
        firsts.fill(0);
        let scale = 1.0 / side;
        for (ball, square) in balls.iter().zip(&mut self.squares) {
            *square = ((ball.at.y * scale) as u32).min(down) * columns + ((ball.at.x * scale) as u32).min(across) + 1;
            firsts[*square as usize] += 1;
        }
        let mut total = 0;
        for first in &mut *firsts {
            total += *first;
            *first = total;
        }
        for (ball, square) in balls.iter().zip(&self.squares).rev() {
            let first = &mut firsts[*square as usize];
            *first -= 1;
            spare[*first as usize] = *ball;
            homes[*first as usize] = *square;
        }
        std::mem::swap(balls, &mut self.spare);
    }

    /// Has each ball meet those after it in its own square and the next, and those in the three squares below.
    fn meet(&mut self, balls: &mut [Ball], contact: Contact, knocks: &mut Knocks) {
        self.pushes.resize(balls.len(), Push::default());
        let (pushes, firsts) = (&mut self.pushes[..], &self.firsts[..]);
        pushes.fill(Push::default());
        for (one, home) in self.homes.iter().enumerate() {
            let (home, below) = (*home as usize, *home as usize + self.columns);
            contact.meet_run(balls, pushes, one, one + 1..firsts[home + 2] as usize, knocks);
            contact.meet_run(balls, pushes, one, firsts[below - 1] as usize..firsts[below + 2] as usize, knocks);
        }
    }
}

impl Contact {
    #[inline(always)]
    fn meet_run(self, balls: &mut [Ball], pushes: &mut [Push], one: usize, run: Range<usize>, knocks: &mut Knocks) {
        let (at, size) = (balls[one].at, balls[one].size);
        for other in run.start..run.end.min(run.start + MOST_NEIGHBOURS) {
            let reach = self.radius * (size + balls[other].size);
            if (balls[other].at - at).length_squared() < reach * reach {
                self.resolve(balls, pushes, (one, other), knocks);
            }
        }
    }

    #[inline(always)]
    fn resolve(self, balls: &mut [Ball], pushes: &mut [Push], (one, other): (usize, usize), knocks: &mut Knocks) {
        let (first, second) = (&balls[one], &balls[other]);
        let between = second.at - first.at;
        let distance = between.length();
        let normal = if distance > 1e-6 { between * (1.0 / distance) } else { Vec2::new(0.8, 0.6) };
        let overlap = self.radius * (first.size + second.size) - distance;
        let first_share = second.mass() / (first.mass() + second.mass());
        let second_share = 1.0 - first_share;
        let mut relative = first.velocity - second.velocity;
        let closing = relative.dot(normal);
        let mut pressed = if overlap < self.give { overlap } else { self.give };
        if closing > if self.give > 0.0 { SOFTEST_HIT } else { 0.0 } {
            knocks.add(Knock { at: first.at + between / 2.0, speed: closing, chime: None });
            let in_heap = first.leaning && second.leaning;
            let elasticity = if in_heap { self.elasticity.min(HEAP_ELASTICITY) } else { self.elasticity };
            let change = normal * (1.0 + elasticity) * closing;
            balls[one].velocity -= change * first_share;
            balls[other].velocity += change * second_share;
            pressed = pressed.min(overlap - closing * self.seconds).max(0.0);
            relative = Vec2::ZERO;
        }
        let mut kick = Vec2::ZERO;
        if pressed > 0.0 {
            let spring = (STIFFNESS * pressed / self.seconds + DAMPING * relative.dot(normal)).max(0.0);
            kick = normal * spring + relative * FRICTION;
        }
        let shift = normal * (overlap - pressed) * 0.5;
        pushes[one].add(kick * -first_share, shift * -first_share, pressed > 0.0);
        pushes[other].add(kick * second_share, shift * second_share, pressed > 0.0);
    }
}

/// Moves a ball as its contacts and gravity say. Returns the energy that shifting it took.
#[inline(always)]
fn follow(ball: &mut Ball, push: &Push, flight: &Flight, knocks: &mut Knocks) -> f32 {
    let start = ball.at;
    let radius = flight.radius * ball.size;
    if push.shift != Vec2::ZERO {
        // Less than a radius, so that no crush can force a centre through an obstacle.
        let shifted = start + push.shift.clamp_length_max(radius / 2.0);
        ball.at = flight.arena.clear_place_near(shifted, radius).unwrap_or(start);
    }
    let taken = ball.mass() * flight.gravity * (ball.at.y - start.y);
    ball.velocity += push.kick;
    ball.leaning = push.leaning;
    flight.carry(ball, knocks);
    if ball.leaning && ball.velocity.length_squared() < SETTLING_SPEED * SETTLING_SPEED {
        ball.velocity *= 1.0 - SETTLING_DRAG * flight.seconds;
        let grip = flight.gravity * GRIP_SECONDS * flight.seconds;
        if ball.at.distance_squared(start) < grip * grip {
            ball.at = start;
        }
    }
    taken
}

/// Gives back, as speed, the energy that shifting balls up and down took.
fn repay(balls: &mut [Ball], energy: f32) {
    let moving: f32 = balls.iter().map(|ball| ball.mass() * ball.velocity.length_squared() / 2.0).sum();
    let scale = (1.0 + energy / moving.max(1.0)).clamp(0.25, 4.0).sqrt();
    balls.iter_mut().for_each(|ball| ball.velocity *= scale);
}
