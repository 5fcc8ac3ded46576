//! One ball's flight among walls and obstacles.

use super::arena::{Arena, StoredVec2, Touch};
use super::tile::Piece;
use crate::sim::Cell;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The least speed at which a ball leaves a bumper.
const BUMPER_KICK: f32 = 430.0;
/// The share of its speed that a ball which is not perfectly elastic loses in a second of rolling.
const ROLLING_DRAG: f32 = 0.7;
/// Rolling slower than this is stopping.
const STANDSTILL: f32 = 0.02;
/// A move near an obstacle is made in steps, so that a centre never crosses one. Time left over is dropped.
const MOST_STEPS: u32 = 48;
/// How far a ball may stay inside an obstacle, as a share of its radius.
pub const GRAZE: f32 = 0.02;
/// Slower bounces are only a ball settling.
const SOFTEST_KNOCK: f32 = 25.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    #[serde(with = "StoredVec2")]
    pub at: Vec2,
    /// Where it was a tick ago.
    #[serde(with = "StoredVec2")]
    pub was: Vec2,
    #[serde(with = "StoredVec2")]
    pub velocity: Vec2,
    /// Its share of the full radius.
    pub size: f32,
    /// Its place round the colour wheel, where each hue of the palette is [`Ball::HUE_STEP`] on from the last.
    pub tint: u8,
    pub held: bool,
    /// It leans on another ball, so it does not bounce off a wall.
    pub leaning: bool,
}

impl Ball {
    pub const HUE_STEP: u8 = 32;
    pub const TINTS: u8 = 7 * Self::HUE_STEP;

    #[inline(always)]
    pub fn mass(&self) -> f32 {
        self.size * self.size
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Knock {
    pub at: Vec2,
    pub speed: f32,
    /// The peg or bumper that was hit.
    pub chime: Option<Cell>,
}

/// A tick's bounces: how many, and the few worth showing.
#[derive(Default)]
pub struct Knocks {
    pub count: u32,
    pub hardest: Knock,
    pub chimes: Vec<Knock>,
}

impl Knocks {
    const MOST_CHIMES: usize = 6;

    pub fn add(&mut self, knock: Knock) {
        if knock.speed < SOFTEST_KNOCK {
            return;
        }
        self.count += 1;
        match knock.chime {
            Some(_) if self.chimes.len() < Self::MOST_CHIMES => self.chimes.push(knock),
            None if knock.speed > self.hardest.speed => self.hardest = knock,
            _ => {}
        }
    }
}

/// What holds for every ball through one step of time.
pub struct Flight<'a> {
    pub arena: &'a Arena,
    pub radius: f32,
    pub gravity: f32,
    /// From 0 to 1.
    pub elasticity: f32,
    pub seconds: f32,
}

impl Flight<'_> {
    #[inline(always)]
    pub fn carry(&self, ball: &mut Ball, knocks: &mut Knocks) {
        let radius = self.radius * ball.size;
        if self.arena.course.is_none() {
            self.step(ball, radius, self.seconds, knocks);
        } else {
            self.thread(ball, radius, knocks);
        }
    }

    fn thread(&self, ball: &mut Ball, radius: f32, knocks: &mut Knocks) {
        let Some(course) = &self.arena.course else { return };
        let mut left = self.seconds;
        for _ in 0..MOST_STEPS {
            let fastest = ball.velocity.x.abs() + ball.velocity.y.abs() + self.gravity.abs() * left;
            let gap = course.gap_within(ball.at, radius + fastest * left);
            let seconds = gap.map_or(left, |gap| ((gap.distance - 0.4 * radius).max(0.0) / fastest).min(left));
            self.step(ball, radius, seconds, knocks);
            left -= seconds;
            if left <= 0.0 {
                break;
            }
        }
    }

    /// The exact parabola, which keeps energy whatever the step.
    #[inline(always)]
    fn step(&self, ball: &mut Ball, radius: f32, seconds: f32, knocks: &mut Knocks) {
        let before = (ball.at, ball.velocity);
        let gained = self.gravity * seconds;
        ball.at.x += ball.velocity.x * seconds;
        ball.at.y += (ball.velocity.y + gained / 2.0) * seconds;
        ball.velocity.y += gained;
        if self.arena.course.is_some() || !self.arena.is_inside(ball.at, radius) {
            self.come_out(ball, radius, seconds, before, knocks);
        }
    }

    /// Leaves whatever the ball is in. If it is wedged, it goes back the way it came.
    fn come_out(&self, ball: &mut Ball, radius: f32, seconds: f32, before: (Vec2, Vec2), knocks: &mut Knocks) {
        let elasticity = if ball.leaning || ball.held { 0.0 } else { self.elasticity };
        for tries in 0.. {
            match self.arena.touch(ball.at, radius) {
                None => break,
                Some(touch) if tries > 0 && touch.depth < 1e-4 => break,
                Some(touch) if tries < 4 => self.rebound(ball, touch, elasticity, seconds, knocks),
                Some(touch) if touch.depth <= GRAZE * radius => break,
                Some(_) => {
                    (ball.at, ball.velocity) = (before.0, -elasticity * before.1);
                    break;
                }
            }
        }
    }

    fn rebound(&self, ball: &mut Ball, touch: Touch, elasticity: f32, seconds: f32, knocks: &mut Knocks) {
        let Touch { normal, depth, obstacle } = touch;
        ball.at += normal * depth;
        let outward = ball.velocity.dot(normal);
        // The speed that it had at the surface. Lifting it out at its present speed would add energy on every bounce.
        let speed = (outward * outward + 2.0 * self.gravity * normal.y * depth).max(0.0).sqrt();
        let piece = obstacle.zip(self.arena.course.as_ref()).map(|(cell, course)| course.piece(cell));
        let leaving = match piece {
            _ if outward > 0.0 => speed,
            Some(Piece::Bumper) => BUMPER_KICK.max(speed * elasticity),
            _ => speed * elasticity,
        };
        let mut sliding = ball.velocity - normal * outward;
        if self.elasticity < 1.0 && speed < SOFTEST_KNOCK {
            let stopped = normal.x == 0.0 && sliding.x.abs() < STANDSTILL;
            sliding *= if stopped { 0.0 } else { 1.0 - ROLLING_DRAG * seconds };
        }
        ball.velocity = sliding + normal * leaving;
        if outward < 0.0 && (!(ball.leaning || ball.held) || piece == Some(Piece::Bumper)) {
            let chime = obstacle.filter(|_| matches!(piece, Some(Piece::Peg | Piece::Bumper)));
            knocks.add(Knock { at: ball.at - normal * self.radius * ball.size, speed: speed.max(leaving), chime });
        }
    }
}
