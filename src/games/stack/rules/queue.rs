//! The pieces to come.

use crate::games::stack::piece::Shape;
use crate::sim::Random;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

pub const PREVIEWS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queue {
    shapes: VecDeque<Shape>,
    /// Shuffles the next bag. A fixed sequence has none.
    bags: Option<Random>,
}

impl Queue {
    pub fn new(fixed: Option<&[Shape]>, seed: u64) -> Self {
        let shapes = fixed.unwrap_or_default().iter().copied().collect();
        Self { shapes, bags: fixed.is_none().then(|| Random::new(seed)) }
    }

    pub fn deal(&mut self) -> Option<Shape> {
        if let Some(random) = self.bags.as_mut().filter(|_| self.shapes.len() <= PREVIEWS) {
            let mut bag = Shape::ALL;
            random.shuffle(&mut bag);
            self.shapes.extend(bag);
        }
        self.shapes.pop_front()
    }

    /// How many of a fixed sequence are left.
    pub fn left(&self) -> Option<usize> {
        self.bags.is_none().then_some(self.shapes.len())
    }

    /// What a player can know: the previews, or all of a fixed sequence.
    pub fn known(&self) -> impl Iterator<Item = Shape> {
        self.shapes.iter().copied().take(self.left().unwrap_or(PREVIEWS))
    }
}
