//! The box and its balls: where they come from, and what a change of setting does to them.

use super::arena::{Arena, any_heading, share};
use super::ball::{Ball, Flight, Knocks};
use super::crowd::Crowd;
use super::dials::{Dial, Settings};
use super::level::{Design, Level, Look};
use super::sleep::Sleep;
use super::tile::{Piece, heading};
use crate::sim::{Random, TICKS_PER_SECOND, ticks};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// Nothing that a player does makes a ball faster.
pub const TOP_SPEED: f32 = 3000.0;
const FAN_PUSH: f32 = 2200.0;
const WIND_SPEED: f32 = 520.0;
const SHAKE_SPEED: f32 = 260.0;
/// How long drains on a timer stay open.
const DRAIN_TICKS: u32 = ticks(4.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    pub arena: Arena,
    pub design: Design,
    /// Its count includes balls that have yet to leave a spout.
    pub settings: Settings,
    /// The radius in the settings, or less where that does not fit.
    pub radius: f32,
    pub balls: Vec<Ball>,
    pub age: u32,
    /// The part of a ball that the spouts have ready.
    poured: f32,
    random: Random,
    #[serde(skip)]
    crowd: Crowd,
    #[serde(skip)]
    sleep: Sleep,
}

impl World {
    pub fn new(level: &Level, seed: u64) -> Self {
        let mut world = Self {
            arena: level.arena.clone(),
            design: level.design,
            settings: level.settings,
            radius: 0.0,
            balls: Vec::new(),
            age: 0,
            poured: 0.0,
            random: Random::new(seed),
            crowd: Crowd::default(),
            sleep: Sleep::default(),
        };
        world.set(level.settings);
        world
    }

    pub fn tick(&mut self) -> Knocks {
        self.age = self.age.wrapping_add(1);
        self.run_works();
        self.pour();
        let Settings { gravity, elasticity, collide, .. } = self.settings;
        let flight =
            Flight { arena: &self.arena, radius: self.radius, gravity, elasticity: elasticity / 100.0, seconds: TICK };
        let mut knocks = Knocks::default();
        for ball in &mut self.balls {
            ball.was = ball.at;
            if !collide {
                ball.leaning = false;
                flight.carry(ball, &mut knocks);
            }
        }
        if collide {
            self.sleep.unless_asleep(&mut self.balls, &flight, |balls| self.crowd.carry(balls, &flight, &mut knocks));
        }
        knocks
    }

    /// What a dial reads.
    pub fn reading(&self, dial: Dial) -> f32 {
        if dial == Dial::Size { self.radius } else { self.settings.get(dial) }
    }

    pub fn set(&mut self, settings: Settings) {
        let speed_before = std::mem::replace(&mut self.settings, settings).speed;
        while self.balls.len() > settings.balls as usize {
            self.balls.swap_remove(self.random.below(self.balls.len() as u32) as usize);
        }
        self.refit();
        if settings.speed != speed_before {
            for ball in &mut self.balls {
                let scaled = ball.velocity * settings.speed / speed_before.max(1.0);
                // Scaling would leave a ball at rest where it is, and the dial would seem broken.
                let wakes = settings.speed > speed_before && scaled.length() < settings.speed / 20.0;
                let velocity = if wakes { any_heading(&mut self.random) * settings.speed } else { scaled };
                ball.velocity = velocity.clamp_length_max(TOP_SPEED);
            }
        }
        self.pour();
    }

    /// Changes the shape of an open box. Each ball keeps its place relative to the walls.
    pub fn resize(&mut self, size: Vec2) {
        let before = std::mem::replace(&mut self.arena.size, size);
        if before == size {
            return;
        }
        for ball in &mut self.balls {
            let radius = self.radius * ball.size;
            ball.at = radius + (ball.at - radius) / (before - 2.0 * radius) * (size - 2.0 * radius);
        }
        self.refit();
        self.free_balls();
    }

    pub fn largest_radius(&self) -> f32 {
        let alone = self.arena.largest_ball();
        if self.settings.collide { alone.min(self.arena.largest_crowd_ball(self.settings.balls)) } else { alone }
    }

    fn refit(&mut self) {
        let radius = self.settings.radius.min(self.largest_radius());
        if std::mem::replace(&mut self.radius, radius) < radius {
            self.free_balls();
        }
    }

    /// Moves any ball that overlaps a wall or an obstacle: a little if that is enough, and otherwise to a start.
    fn free_balls(&mut self) {
        for ball in &mut self.balls {
            let radius = self.radius * ball.size;
            let near = self.arena.clear_place_near(ball.at, radius);
            ball.at = near.unwrap_or_else(|| self.arena.start_place(radius, &mut self.random));
            ball.was = ball.at;
        }
    }

    /// Adds a ball near `at`, and returns it, unless it does not fit there.
    pub fn add_at(&mut self, at: Vec2) -> Option<&mut Ball> {
        let mut ball = self.new_ball();
        ball.at = self.arena.clear_place_near(at, self.radius * ball.size)?;
        self.balls.push(ball);
        self.settings.balls += 1;
        self.refit();
        self.balls.last_mut()
    }

    pub fn launch_velocity(&mut self) -> Vec2 {
        any_heading(&mut self.random) * self.settings.speed
    }

    /// Throws every ball, against gravity if there is any.
    pub fn shake(&mut self) {
        let gravity = self.settings.gravity;
        let lift = vec2(0.0, -gravity.signum() * (gravity.abs() * self.arena.size.y).sqrt());
        for ball in &mut self.balls {
            let toss = any_heading(&mut self.random) * SHAKE_SPEED + lift * (0.5 + 0.5 * share(&mut self.random));
            ball.velocity = (ball.velocity / 2.0 + toss).clamp_length_max(TOP_SPEED);
        }
    }

    pub fn drains_are_open(&self) -> bool {
        self.design.shut_ticks.is_none_or(|shut| self.age % (shut + DRAIN_TICKS) >= shut)
    }

    /// Fans and drains.
    fn run_works(&mut self) {
        let draining = self.drains_are_open();
        let Some(course) = self.arena.course.as_ref().filter(|course| course.has_works) else { return };
        self.balls.retain_mut(|ball| match course.piece_at(ball.at) {
            Piece::Drain => !draining || ball.held,
            Piece::Fan(direction) => {
                let wind = heading(direction);
                ball.velocity += wind * (WIND_SPEED - ball.velocity.dot(wind)).clamp(0.0, FAN_PUSH * TICK);
                true
            }
            _ => true,
        });
    }

    fn spouts(&self) -> &[Vec2] {
        self.arena.course.as_ref().map_or(&[], |course| &course.spouts)
    }

    /// Brings in missing balls: at the spouts' pace, or else all at once.
    fn pour(&mut self) {
        let mut due = self.settings.balls - self.balls.len() as u32;
        if !self.spouts().is_empty() && self.design.pour_ticks > 0 {
            let waits = self.design.shut_ticks.is_some() && self.drains_are_open();
            self.poured += if waits { 0.0 } else { self.settings.balls as f32 / self.design.pour_ticks as f32 };
            due = due.min(self.poured as u32);
            self.poured = self.poured.fract();
        }
        for _ in 0..due {
            let ball = self.new_ball();
            self.balls.push(ball);
        }
    }

    fn new_ball(&mut self) -> Ball {
        let random = &mut self.random;
        let size = 1.0 - self.design.variety * share(random);
        let radius = self.radius * size;
        let course = self.arena.course.as_ref();
        let way = any_heading(random);
        // Colliding balls leave from different points, or each would land on the last.
        let scatter = if self.settings.collide { way * radius * share(random) } else { Vec2::ZERO };
        let spout = course.and_then(|course| random.pick(&course.spouts));
        let spout = spout.and_then(|at| self.arena.clear_place_near(*at + scatter, radius));
        let at = spout.unwrap_or_else(|| self.arena.start_place(radius, random));
        let pace = if spout.is_some() { 1.0 } else { 0.5 + share(random) };
        let tint = match (course.map(|course| course.piece_at(at)), self.design.look) {
            (Some(Piece::Start(hue)), _) => hue * Ball::HUE_STEP,
            (_, Look::Rainbow) => {
                let poured = self.age as f32 / self.design.pour_ticks.max(1) as f32;
                let round = if spout.is_some() { poured.fract() } else { 0.87 * at.x / self.arena.size.x };
                (round * f32::from(Ball::TINTS)) as u8
            }
            _ => random.below(7) as u8 * Ball::HUE_STEP,
        };
        Ball { at, was: at, velocity: way * self.settings.speed * pace, size, tint, held: false, leaning: false }
    }
}
