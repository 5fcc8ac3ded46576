//! A Bricks level as an importer builds it up.

use super::set::{Credit, Set, rows};
use super::tables::{Brick, Gift, STEEL};
use crate::level::Problem;
use crate::level::layout::block;
use crate::sim::{Cell, Grid};
use std::collections::BTreeMap;
use std::ops::Range;

pub struct Wall {
    bricks: Grid<char>,
    drops: Grid<char>,
    legend: BTreeMap<char, &'static str>,
    /// How many of each drop go to bricks picked by chance.
    gifts: BTreeMap<&'static str, usize>,
}

impl Wall {
    pub fn new(columns: i32, rows: i32) -> Self {
        let empty = Grid::new(columns, rows, Grid::EMPTY);
        Self { bricks: empty.clone(), drops: empty, legend: BTreeMap::new(), gifts: BTreeMap::new() }
    }

    pub fn has_brick(&self, cell: Cell) -> bool {
        self.bricks[cell] != Grid::EMPTY
    }

    pub fn lay(&mut self, cell: Cell, brick: &Brick) {
        self.bricks[cell] = brick.ours;
        self.legend.extend(brick.legend.map(|entry| (brick.ours, entry)));
    }

    /// Puts a drop in the brick at `cell`. The bricks are all laid by now.
    pub fn hide(&mut self, cell: Cell, gift: &Gift, at: Range<usize>, set: &mut Set) {
        let message = match self.bricks[cell] {
            Grid::EMPTY => "a drop on an empty cell is left out",
            STEEL => "a drop in a brick that nothing breaks is left out",
            _ if self.drops[cell] != Grid::EMPTY => "a second drop in one brick is left out",
            _ => return self.drops[cell] = gift.tile,
        };
        set.note(at, message, "Move it to a brick that can break and has no drop.");
    }

    /// Leaves `count` drops for the game to put in bricks of its choosing.
    pub fn scatter(&mut self, count: usize, gift: &Gift, at: Range<usize>, set: &mut Set) {
        let filled = |grid: &Grid<char>| grid.values().iter().filter(|tile| **tile != Grid::EMPTY).count();
        let free = filled(&self.bricks) - filled(&self.drops) - self.gifts.values().sum::<usize>();
        if count > free {
            set.note(at, "there are more gifts than bricks, and the last are left out", "Lower the counts.");
        }
        if count.min(free) > 0 {
            *self.gifts.entry(gift.name).or_default() += count.min(free);
        }
    }

    pub fn finish(self, at: Range<usize>, credit: Credit, set: &mut Set) -> Result<(), Problem> {
        // In both games a brick drops only what the level gives it.
        let mut fields = vec![("drop_rate", "0".to_owned())];
        if !self.legend.is_empty() {
            let entries = self.legend.iter().map(|(tile, entry)| format!("'{tile}': {entry}"));
            fields.push(("legend", block('{', entries, '}')));
        }
        fields.push(("grid", rows(&self.bricks)));
        if self.drops.values().iter().any(|tile| *tile != Grid::EMPTY) {
            fields.push(("drops", rows(&self.drops)));
        }
        if !self.gifts.is_empty() {
            let pairs = self.gifts.iter().map(|(name, count)| format!("({name}, {count})"));
            fields.push(("gifts", block('[', pairs, ']')));
        }
        set.add(at, "Bricks", credit, fields)
    }
}
