//! The bricks that stand, and the counts that a tick needs without looking at them all.

use super::drops::Power;
use super::kinds::{Armour, Blast, BrickKind, built_in};
use crate::sim::{Cell, Grid};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredBrick", into = "StoredBrick")]
pub struct Brick {
    /// Its place among the board's kinds.
    pub kind: u8,
    /// How many more break it.
    pub hits: u8,
    pub hidden: bool,
    pub drop: Option<Power>,
}

/// Without field names, since there may be 65,536 of them.
type StoredBrick = (u8, u8, bool, Option<Power>);

impl From<StoredBrick> for Brick {
    fn from((kind, hits, hidden, drop): StoredBrick) -> Self {
        Self { kind, hits, hidden, drop }
    }
}

impl From<Brick> for StoredBrick {
    fn from(brick: Brick) -> Self {
        (brick.kind, brick.hits, brick.hidden, brick.drop)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredBoard")]
pub struct Board {
    kinds: Vec<BrickKind>,
    cells: Grid<Option<Brick>>,
    /// How many bricks must still go.
    #[serde(skip)]
    needed: u32,
    /// Every row from this one down is empty.
    #[serde(skip)]
    depth: i32,
}

#[derive(Deserialize)]
struct StoredBoard {
    kinds: Vec<BrickKind>,
    cells: Grid<Option<Brick>>,
}

impl TryFrom<StoredBoard> for Board {
    type Error = &'static str;

    fn try_from(StoredBoard { kinds, cells }: StoredBoard) -> Result<Self, Self::Error> {
        let mut board = Self { kinds, cells: cells.map(|_| None), needed: 0, depth: 0 };
        if !board.knows(&cells) {
            return Err("a brick is of no known kind");
        }
        cells.iter().filter(|(_, brick)| brick.is_some()).for_each(|(cell, brick)| board.set(cell, *brick));
        Ok(board)
    }
}

impl Board {
    /// `own` kinds come before the built-in tiles of the same character.
    pub fn new(grid: &Grid<char>, own: &[BrickKind]) -> Self {
        let cells = Grid::new(grid.width(), grid.height(), None);
        let mut board = Self { kinds: Vec::new(), cells, needed: 0, depth: 0 };
        let mut last_made = [None; 128];
        for (cell, &symbol) in grid.iter().filter(|(_, symbol)| **symbol != Grid::EMPTY) {
            let made = &mut last_made[symbol as usize % 128];
            let brick = match *made {
                Some((known, brick)) if known == symbol => brick,
                _ => made.insert((symbol, board.make(kind_of(symbol, own)))).1,
            };
            board.set(cell, Some(brick));
        }
        board
    }

    /// Whether each of these bricks is of one of its kinds, and has hits left that the kind allows.
    pub fn knows(&self, cells: &Grid<Option<Brick>>) -> bool {
        let most_hits = |brick: &Brick| self.kinds.get(usize::from(brick.kind)).map_or(0, |kind| kind.hits);
        cells.values().iter().flatten().all(|brick| (1..=most_hits(brick)).contains(&brick.hits))
    }

    /// A whole brick of this kind, not yet placed.
    pub fn make(&mut self, kind: BrickKind) -> Brick {
        let place = self.kinds.iter().position(|known| *known == kind).unwrap_or_else(|| {
            self.kinds.push(kind);
            self.kinds.len() - 1
        });
        Brick { kind: place as u8, hits: kind.hits, hidden: kind.hidden, drop: kind.drop }
    }

    #[inline]
    pub fn cells(&self) -> &Grid<Option<Brick>> {
        &self.cells
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Brick> {
        self.cells.get(cell).copied().flatten()
    }

    pub fn bricks(&self) -> impl Iterator<Item = (Cell, Brick)> {
        self.cells.iter().filter_map(|(cell, brick)| Some((cell, (*brick)?)))
    }

    /// The bricks that a ball can break and that hold no drop yet.
    pub fn free_for_gifts(&self) -> impl Iterator<Item = (Cell, Brick)> {
        self.bricks().filter(|(_, brick)| brick.drop.is_none() && self.kind(*brick).armour == Armour::None)
    }

    #[inline(always)]
    pub fn kind(&self, brick: Brick) -> &BrickKind {
        &self.kinds[usize::from(brick.kind)]
    }

    pub fn kinds(&self) -> &[BrickKind] {
        &self.kinds
    }

    pub fn armour(&self, cell: Cell) -> Armour {
        self.get(cell).map_or(Armour::None, |brick| self.kind(brick).armour)
    }

    pub fn is_needed(&self, brick: Brick) -> bool {
        let kind = self.kind(brick);
        let is_found = kind.hidden && !brick.hidden;
        kind.armour == Armour::None && (!kind.optional || is_found)
    }

    #[inline]
    pub fn needed(&self) -> u32 {
        self.needed
    }

    #[inline]
    pub fn depth(&self) -> i32 {
        self.depth
    }

    pub fn set(&mut self, cell: Cell, brick: Option<Brick>) {
        let old = std::mem::replace(&mut self.cells[cell], brick);
        self.needed += u32::from(brick.is_some_and(|brick| self.is_needed(brick)));
        self.needed -= u32::from(old.is_some_and(|brick| self.is_needed(brick)));
        if brick.is_some() {
            self.depth = self.depth.max(cell.y + 1);
        } else if self.depth == cell.y + 1 {
            while self.depth > 0 && self.row(self.depth - 1).iter().all(Option::is_none) {
                self.depth -= 1;
            }
        }
    }

    pub fn row(&self, y: i32) -> &[Option<Brick>] {
        let width = self.cells.width() as usize;
        &self.cells.values()[y as usize * width..][..width]
    }

    /// The same kinds on an empty board of this many rows.
    pub fn emptied(&self, rows: i32) -> Self {
        Self { kinds: self.kinds.clone(), cells: Grid::new(self.cells.width(), rows, None), needed: 0, depth: 0 }
    }

    /// Moves every row down one, dropping the last, and puts `row` on top.
    pub fn push_row(&mut self, row: &[Option<Brick>]) {
        let last = self.cells.height() - 1;
        (0..self.cells.width()).for_each(|x| self.set(Cell::new(x, last), None));
        self.depth += 1;
        self.cells.values_mut()[..self.depth as usize * row.len()].rotate_right(row.len());
        row.iter().zip(0..).for_each(|(brick, x)| self.set(Cell::new(x, 0), *brick));
    }

    /// The cells that a ball or a chain of explosions can come to, if bricks with `wall` armour or more stay.
    pub fn reachable(&self, wall: Armour) -> Grid<bool> {
        let kinds = self.cells.map(|brick| {
            brick.map_or((Armour::None, Blast::None), |brick| (self.kind(brick).armour, self.kind(brick).explodes))
        });
        let open = kinds.map(|(armour, _)| *armour < wall);
        let bottom = (0..open.width()).map(|x| Cell::new(x, open.height() - 1)).filter(|cell| open[*cell]);
        open.flood_with_leaps(bottom.collect(), &|cell, starts| {
            for &(right, down) in kinds[cell].1.reach() {
                let blasted = cell.offset(right, down);
                if kinds.get(blasted).is_some_and(|(armour, _)| *armour <= Armour::Stone) {
                    starts.push(blasted);
                }
            }
        })
    }

    pub fn symbols(&self) -> Grid<char> {
        self.cells.map(|brick| brick.map_or(Grid::EMPTY, |brick| self.kind(brick).symbol))
    }
}

pub fn kind_of(symbol: char, own: &[BrickKind]) -> BrickKind {
    own.iter().find(|kind| kind.symbol == symbol).copied().unwrap_or_else(|| built_in(symbol))
}
