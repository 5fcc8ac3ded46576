//! The fruit on the board.

use super::level::SCHEMA;
use crate::sim::{Cell, Grid};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fruit {
    Food,
    Poison,
    Bonus,
    Shrink,
    Slow,
    Life,
}

impl Fruit {
    const ALL: [Self; 6] = [Self::Food, Self::Poison, Self::Bonus, Self::Shrink, Self::Slow, Self::Life];

    #[inline(always)]
    pub fn symbol(self) -> char {
        ['o', 'x', '$', '-', '~', '+'][self as usize]
    }

    #[inline(always)]
    pub fn of(symbol: char) -> Option<Self> {
        if symbol == Grid::EMPTY { None } else { Self::ALL.into_iter().find(|fruit| fruit.symbol() == symbol) }
    }
}

/// A fruit that will wither. Times are in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fuse {
    pub cell: Cell,
    pub left: u32,
    pub whole: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Crop {
    fruit: Grid<Option<Fruit>>,
    fuses: Vec<Fuse>,
    counts: [u32; Fruit::ALL.len()],
}

#[derive(Serialize, Deserialize)]
struct Saved {
    rows: Vec<String>,
    fuses: Vec<Fuse>,
}

impl TryFrom<Saved> for Crop {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        Ok(Self { fuses: saved.fuses, ..Self::new(&Grid::from_lines_within(&saved.rows, SCHEMA.max_size)?) })
    }
}

impl From<Crop> for Saved {
    fn from(crop: Crop) -> Self {
        Self { rows: crop.fruit.map(|fruit| fruit.map_or(Grid::EMPTY, Fruit::symbol)).lines(), fuses: crop.fuses }
    }
}

impl Crop {
    pub fn new(grid: &Grid<char>) -> Self {
        let fruit = grid.map(|symbol| Fruit::of(*symbol));
        let mut counts = [0; Fruit::ALL.len()];
        fruit.values().iter().flatten().for_each(|fruit| counts[*fruit as usize] += 1);
        Self { fruit, fuses: Vec::new(), counts }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.fruit.width(), self.fruit.height())
    }

    pub fn at(&self, cell: Cell) -> Option<Fruit> {
        self.fruit[cell]
    }

    pub fn count(&self, fruit: Fruit) -> u32 {
        self.counts[fruit as usize]
    }

    pub fn total(&self) -> u32 {
        self.counts.iter().sum()
    }

    pub fn fuses(&self) -> &[Fuse] {
        &self.fuses
    }

    pub fn fuse(&self, cell: Cell) -> Option<Fuse> {
        self.fuses.iter().find(|fuse| fuse.cell == cell).copied()
    }

    /// `cell` holds no fruit.
    pub fn plant(&mut self, cell: Cell, fruit: Fruit, lasts: Option<u32>) {
        self.fruit[cell] = Some(fruit);
        self.counts[fruit as usize] += 1;
        self.fuses.extend(lasts.map(|whole| Fuse { cell, left: whole, whole }));
    }

    pub fn pick(&mut self, cell: Cell) -> Option<Fruit> {
        let fruit = self.fruit[cell].take()?;
        self.counts[fruit as usize] -= 1;
        self.fuses.retain(|fuse| fuse.cell != cell);
        Some(fruit)
    }

    /// Runs the fuses down by a tick, and takes away what has withered.
    pub fn age(&mut self, mut withered: impl FnMut(Cell, Fruit)) {
        self.fuses.retain_mut(|fuse| {
            fuse.left = fuse.left.saturating_sub(1);
            if let Some(fruit) = self.fruit[fuse.cell].take_if(|_| fuse.left == 0) {
                self.counts[fruit as usize] -= 1;
                withered(fuse.cell, fruit);
            }
            fuse.left > 0
        });
    }
}
