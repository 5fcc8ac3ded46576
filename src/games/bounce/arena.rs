//! The box: its walls, and its obstacles if it has any.

use super::course::{Course, Spot};
use crate::sim::{Cell, Random};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;
use std::sync::Arc;

const USUAL_SIZE: Vec2 = vec2(640.0, 480.0);
pub const AREA: f32 = USUAL_SIZE.x * USUAL_SIZE.y;
/// An open box follows the window until one side is this many times the other.
const MOST_OBLONG: f32 = 5.0;
/// The share of the free space that colliding balls may cover.
const FULLEST: f32 = 0.6;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Vec2")]
pub struct StoredVec2 {
    x: f32,
    y: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Arena {
    #[serde(with = "StoredVec2")]
    pub size: Vec2,
    pub course: Option<Arc<Course>>,
}

/// Where a ball overlaps a wall or an obstacle.
#[derive(Clone, Copy)]
pub struct Touch {
    /// The way out.
    pub normal: Vec2,
    pub depth: f32,
    pub obstacle: Option<Cell>,
}

impl Arena {
    pub fn new(course: Option<Arc<Course>>) -> Self {
        Self { size: course.as_ref().map_or(USUAL_SIZE, |course| course.size), course }
    }

    /// The size that it takes in a space of this shape. Obstacles never stretch, so they fix it.
    pub fn size_in(&self, space: Vec2) -> Vec2 {
        if self.course.is_some() {
            return self.size;
        }
        let width = (AREA * (space.x.max(1.0) / space.y.max(1.0)).clamp(1.0 / MOST_OBLONG, MOST_OBLONG)).sqrt();
        vec2(width, AREA / width)
    }

    /// The largest radius that fits somewhere and leaves room to move.
    pub fn largest_ball(&self) -> f32 {
        let roomiest = |course: &Arc<Course>| course.spots.first().map_or(0.0, |spot| spot.room);
        0.9 * self.course.as_ref().map_or(self.size.min_element() / 2.0, roomiest)
    }

    /// The largest radius at which `count` balls fit side by side.
    pub fn largest_crowd_ball(&self, count: u32) -> f32 {
        let free = self.course.as_ref().map_or(AREA, |course| course.spots.len() as f32 * course.pitch * course.pitch);
        (FULLEST * free / (PI * count.max(1) as f32)).sqrt()
    }

    #[inline(always)]
    pub fn is_inside(&self, at: Vec2, radius: f32) -> bool {
        at.x >= radius && at.y >= radius && at.x <= self.size.x - radius && at.y <= self.size.y - radius
    }

    /// The deepest overlap. Its normal is zero if the centre is inside an obstacle.
    pub fn touch(&self, at: Vec2, radius: f32) -> Option<Touch> {
        let (near, far) = (radius - at, at - (self.size - radius));
        let mut deepest = Touch { normal: Vec2::ZERO, depth: 0.0, obstacle: None };
        for (normal, depth) in [(Vec2::X, near.x), (Vec2::Y, near.y), (Vec2::NEG_X, far.x), (Vec2::NEG_Y, far.y)] {
            if depth > deepest.depth {
                deepest = Touch { normal, depth, obstacle: None };
            }
        }
        if let Some(gap) = self.course.as_ref().and_then(|course| course.gap_within(at, radius - deepest.depth)) {
            let normal = gap.away.normalize_or_zero();
            deepest = Touch { normal, depth: radius - gap.distance, obstacle: Some(gap.cell) };
        }
        (deepest.depth > 0.0).then_some(deepest)
    }

    /// A clear place close to `at`, if a few pushes find one.
    pub fn clear_place_near(&self, mut at: Vec2, radius: f32) -> Option<Vec2> {
        for _ in 0..6 {
            let Some(touch) = self.touch(at, radius) else { return Some(at) };
            at += touch.normal * (touch.depth + 0.002);
        }
        None
    }

    /// A random clear place for a ball no larger than [`Arena::largest_ball`], on a start tile if one has room.
    pub fn start_place(&self, radius: f32, random: &mut Random) -> Vec2 {
        let scatter = vec2(share(random), share(random));
        let Some(course) = &self.course else { return radius + (self.size - 2.0 * radius) * scatter };
        let mut pick =
            |spots: &[Spot]| random.pick(&spots[..spots.partition_point(|spot| spot.room >= radius)]).copied();
        let spot = pick(&course.starts).or_else(|| pick(&course.spots)).map_or(self.size / 2.0, |spot| spot.at);
        let near = spot + (scatter - 0.5) * course.pitch;
        if self.touch(near, radius).is_none() { near } else { spot }
    }
}

/// From 0 up to 1.
pub fn share(random: &mut Random) -> f32 {
    const STEPS: u32 = 1 << 24;
    random.below(STEPS) as f32 / STEPS as f32
}

/// Found without sines, which differ between platforms.
pub fn any_heading(random: &mut Random) -> Vec2 {
    loop {
        let point = vec2(share(random), share(random)) - 0.5;
        if (0.01..0.25).contains(&point.length_squared()) {
            return point.normalize();
        }
    }
}
