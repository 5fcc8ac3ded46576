//! The curve along which a snake is drawn. A place on it is a distance in cells back from the head's cell.

use super::orientation::Orientation;
use crate::draw::Vec2;
use crate::games::snake::board::Board;
use crate::games::snake::serpent::{Segment, Serpent};
use crate::sim::{Cell, Direction};

/// How far each way a corner is rounded off, in cells.
const BEND: f32 = 0.5;
/// A snake's girth at the middle of a portal.
const PORTAL_GIRTH: f32 = 0.25;

/// An unbroken stretch. Where the snake wraps or warps, two strands both cover the step.
pub struct Strand {
    /// The place of the first knot.
    start: f32,
    /// A point and its girth for each cell.
    knots: Vec<(Vec2, f32)>,
}

impl Strand {
    pub fn from(&self) -> f32 {
        self.start
    }

    pub fn to(&self) -> f32 {
        self.start + self.knots.len() as f32 - 1.0
    }

    fn knot(&self, place: f32) -> (Vec2, f32) {
        let place = (place - self.start).clamp(0.0, self.knots.len() as f32 - 1.0);
        let (near, far) = (self.knots[place as usize], self.knots[place.ceil() as usize]);
        (near.0.lerp(far.0, place.fract()), near.1 + (far.1 - near.1) * place.fract())
    }

    /// 1, or less on the way into a portal.
    pub fn girth(&self, place: f32) -> f32 {
        1.0 - (1.0 - self.knot(place).1).powi(2) / (1.0 - PORTAL_GIRTH)
    }

    /// Corners are rounded, less so near `head`, so that the body always leads to its middle.
    pub fn point(&self, place: f32, head: f32) -> Vec2 {
        let corner = place.round();
        let [before, at, after] = [-1.0, 0.0, 1.0].map(|offset| self.knot(corner + offset).0);
        let sharp = self.knot(place).0;
        if corner <= self.from() || corner >= self.to() {
            return sharp;
        }
        let share = (place - corner) / (2.0 * BEND) + 0.5;
        let round = at.lerp(before, BEND).lerp(at, share).lerp(at.lerp(at.lerp(after, BEND), share), share);
        sharp.lerp(round, (place - head).clamp(0.0, 1.0))
    }

    /// The way that the snake travels here.
    pub fn forward(&self, place: f32, head: f32) -> Option<Vec2> {
        (self.point((place - 0.1).max(head), head) - self.point(place + 0.25, head)).try_normalize()
    }

    /// Whether the stretch round a whole-numbered place is straight and of full girth.
    pub fn is_plain(&self, place: f32) -> bool {
        let [before, at, after] = [-1.0, 0.0, 1.0].map(|offset| self.knot(place + offset));
        before.0 + after.0 == at.0 * 2.0 && before.1 + after.1 == 2.0
    }
}

pub fn strands(board: &Board, snake: &Serpent, orientation: Orientation) -> Vec<Strand> {
    let beyond = |cell: Cell, direction: Direction, is_portal: bool| {
        (orientation.centre(cell) + orientation.towards(direction), if is_portal { PORTAL_GIRTH } else { 1.0 })
    };
    let mut newer = snake.head();
    let mut strand = Strand { start: 0.0, knots: vec![(orientation.centre(newer.cell), 1.0)] };
    let mut strands = Vec::new();
    for (index, older @ Segment { cell, left, .. }) in snake.body.iter().copied().skip(1).chain(snake.trail).enumerate()
    {
        if cell.step(left) != newer.cell {
            let is_portal = board.terrain[board.beside(cell, left)].is_portal();
            strand.knots.push(beyond(newer.cell, newer.entered.opposite(), is_portal));
            let next = Strand { start: index as f32, knots: vec![beyond(cell, left, is_portal)] };
            strands.push(std::mem::replace(&mut strand, next));
        }
        strand.knots.push((orientation.centre(cell), 1.0));
        newer = older;
    }
    strands.push(strand);
    strands
}
