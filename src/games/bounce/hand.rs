//! A pointer pressed in the box. It holds one ball and sweeps others along, and letting go throws them.

use super::arena::StoredVec2;
use super::world::{TICK, TOP_SPEED, World};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// How far round itself a moving hand stirs.
pub const STIR_REACH: f32 = 48.0;
/// The share of the hand's speed that a ball at its centre takes on each tick.
const STIR_GRIP: f32 = 0.3;
/// A slower hand is being held still.
const STILL_SPEED: f32 = 30.0;
/// The share of the way to the hand that a held ball goes each tick.
const PULL: f32 = 0.3;
/// The pointer moves once a frame, so its speed is averaged over several ticks.
const SMOOTHING: f32 = 0.15;
/// A press this near a ball's edge picks it up.
const PICK_MARGIN: f32 = 4.0;
/// A press that strays further is a drag.
const CLICK_SLACK: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    #[serde(with = "StoredVec2")]
    pub at: Vec2,
    #[serde(with = "StoredVec2")]
    pub velocity: Vec2,
    travelled: f32,
    /// It picked up a ball that was there, rather than a new one.
    pub picked: bool,
}

impl Hand {
    /// Picks up the ball at `at`, if there is one.
    pub fn press(at: Vec2, world: &mut World) -> Self {
        let radius = world.radius;
        let gaps = world.balls.iter_mut().map(|ball| (ball.at.distance(at) - radius * ball.size, ball));
        let nearest = gaps.filter(|(gap, _)| *gap < PICK_MARGIN).min_by(|one, other| one.0.total_cmp(&other.0));
        let picked = nearest.map(|(_, ball)| ball.held = true).is_some();
        Self { at, velocity: Vec2::ZERO, travelled: 0.0, picked }
    }

    pub fn is_click(&self) -> bool {
        self.travelled < CLICK_SLACK
    }

    pub fn drag(&mut self, to: Vec2, world: &mut World) {
        self.velocity = self.velocity.lerp((to - self.at) / TICK, SMOOTHING).clamp_length_max(TOP_SPEED);
        self.travelled += to.distance(self.at);
        self.at = to;
        let grip = if self.velocity.length() > STILL_SPEED { STIR_GRIP } else { 0.0 };
        for ball in &mut world.balls {
            let nearness = 1.0 - ball.at.distance_squared(to) / (STIR_REACH * STIR_REACH);
            if ball.held {
                ball.velocity = ((to - ball.at) * PULL / TICK).clamp_length_max(TOP_SPEED);
            } else if nearness > 0.0 {
                ball.velocity = ball.velocity.lerp(self.velocity, grip * nearness);
            }
        }
    }

    /// Returns whether a ball was thrown.
    pub fn release(self, world: &mut World) -> bool {
        let launch = world.launch_velocity();
        let Some(ball) = world.balls.iter_mut().find(|ball| ball.held) else { return false };
        ball.held = false;
        ball.velocity = if self.is_click() { launch } else { self.velocity };
        !self.is_click() && self.velocity.length() > STILL_SPEED
    }
}
