//! The ground as it stands now: what stops a tank, what stops a shot, and what a shot breaks.

use super::space::{HALF, PIECE, Point, cell_at, moved, nearest_node, node_of, patches_under};
use super::tiles;
use crate::level::MAX_SIDE;
use crate::sim::{Cell, Direction, Grid};
use serde::{Deserialize, Serialize};

/// A quarter of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patch {
    Open,
    /// A bit for each of its four pieces that still stands, in reading order. Never none.
    Brick(u8),
    Steel,
    Water,
    Trees,
    Ice,
    Base,
    /// Beyond the map.
    Edge,
}

impl Patch {
    pub const BRICK: Self = Self::Brick(0b1111);
    const SAVED_AS: [(Self, char); 5] =
        [(Self::Steel, '#'), (Self::Water, '~'), (Self::Trees, 'T'), (Self::Ice, '-'), (Self::Base, 'H')];

    pub fn stops_shots(self) -> bool {
        matches!(self, Self::Brick(_) | Self::Steel | Self::Base | Self::Edge)
    }

    pub fn stops_tanks(self) -> bool {
        self.stops_shots() || self == Self::Water
    }

    pub fn is_brick(self) -> bool {
        matches!(self, Self::Brick(_))
    }

    fn saved(self) -> char {
        match self {
            Self::Brick(pieces) => char::from_digit(pieces.into(), 16),
            _ => Self::SAVED_AS.iter().find(|(patch, _)| *patch == self).map(|(_, symbol)| *symbol),
        }
        .unwrap_or(Grid::EMPTY)
    }

    fn loaded(symbol: char) -> Self {
        match symbol.to_digit(16) {
            Some(pieces @ 1..) => Self::Brick(pieces as u8),
            _ => Self::SAVED_AS.iter().find(|(_, saved)| *saved == symbol).map_or(Self::Open, |(patch, _)| *patch),
        }
    }
}

/// Saved as rows of text, with a hexadecimal digit for what is left of a patch of brick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Terrain(Grid<Patch>);

impl TryFrom<Vec<String>> for Terrain {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        Ok(Self(Grid::from_lines_within(&rows, (2 * MAX_SIDE, 2 * MAX_SIDE))?.map(|symbol| Patch::loaded(*symbol))))
    }
}

impl From<Terrain> for Vec<String> {
    fn from(terrain: Terrain) -> Self {
        terrain.0.map(|patch| patch.saved()).lines()
    }
}

impl Terrain {
    pub fn of(symbols: &Grid<char>) -> Self {
        let (mut patches, width) =
            (Grid::new(2 * symbols.width(), 2 * symbols.height(), Patch::Open), symbols.width() as usize);
        let tiles: Vec<[Patch; 4]> = ('\0'..='\x7f').map(tiles::patches).collect();
        for (symbols, two_rows) in symbols.rows().zip(patches.values_mut().chunks_mut(4 * width.max(1))) {
            for (x, symbol) in symbols.iter().enumerate() {
                let (top, bottom) = (2 * x, 2 * (width + x));
                [two_rows[top], two_rows[top + 1], two_rows[bottom], two_rows[bottom + 1]] =
                    tiles.get(*symbol as usize).copied().unwrap_or([Patch::Open; 4]);
            }
        }
        Self(patches)
    }

    /// For each node, the highest `rank` among the patches under it.
    pub fn by_node(&self, rank: impl Fn(Patch) -> u8) -> Grid<u8> {
        let (ranks, width) = (self.0.map(|patch| rank(*patch)), self.0.width() as usize);
        let mut nodes = Grid::new(self.0.width() + 1, self.0.height() + 1, rank(Patch::Edge));
        for ((above, below), row) in
            ranks.rows().zip(ranks.rows().skip(1)).zip(nodes.values_mut().chunks_mut(width + 1).skip(1))
        {
            for x in 1..width {
                row[x] = above[x - 1].max(above[x]).max(below[x - 1]).max(below[x]);
            }
        }
        nodes
    }

    pub fn is_as_large_as(&self, other: &Self) -> bool {
        (self.0.width(), self.0.height()) == (other.0.width(), other.0.height())
    }

    #[inline(always)]
    pub fn patch(&self, patch: Cell) -> Patch {
        self.0.get(patch).copied().unwrap_or(Patch::Edge)
    }

    pub fn set(&mut self, patch: Cell, to: Patch) {
        if let Some(patch) = self.0.get_mut(patch) {
            *patch = to;
        }
    }

    pub fn under(&self, node: Cell) -> [Patch; 4] {
        let [a, b, c, d] = patches_under(node);
        [self.patch(a), self.patch(b), self.patch(c), self.patch(d)]
    }

    pub fn tile(&self, tile: Cell) -> [Patch; 4] {
        self.under(node_of(tile))
    }

    pub fn at(&self, point: Point) -> Patch {
        self.piece(cell_at(point, PIECE))
    }

    pub fn piece(&self, piece: Cell) -> Patch {
        match self.patch(cell_at(piece, 2)) {
            Patch::Brick(pieces) if pieces & (1 << quarter(piece)) == 0 => Patch::Open,
            patch => patch,
        }
    }

    /// Whether a tank with this centre would overlap something solid.
    pub fn blocks(&self, centre: Point) -> bool {
        let (first, last) =
            (cell_at(centre.offset(-HALF, -HALF), PIECE), cell_at(centre.offset(HALF - 1, HALF - 1), PIECE));
        (first.y..=last.y).any(|y| (first.x..=last.x).any(|x| self.piece(Cell::new(x, y)).stops_tanks()))
    }

    /// What a shot at `point` runs into. It sweeps its whole lane, so whatever wall stops a tank can be shot at.
    pub fn struck(&self, point: Point, heading: Direction) -> Option<Patch> {
        let weight = |patch: &Patch| match patch {
            Patch::Base => 2,
            Patch::Brick(_) => 1,
            _ => 0,
        };
        let pieces = strip(point, heading).map(|piece| self.piece(piece));
        pieces.into_iter().filter(|patch| patch.stops_shots()).max_by_key(weight)
    }

    /// Each strip of wall within `range` of a tank or shot at `from`, and how far off it is.
    pub fn walls_ahead(&self, from: Point, heading: Direction, range: i32) -> impl Iterator<Item = (i32, Patch)> {
        (PIECE / 2..range)
            .step_by(PIECE as usize)
            .filter_map(move |distance| Some((distance, self.struck(moved(from, heading, distance), heading)?)))
    }

    pub fn first_wall(&self, from: Point, heading: Direction, range: i32) -> Option<Patch> {
        self.walls_ahead(from, heading, range).next().map(|(_, patch)| patch)
    }

    /// Takes away the strip of brick at `point`.
    pub fn chip(&mut self, point: Point, heading: Direction) {
        for piece in strip(point, heading) {
            if let Patch::Brick(pieces) = self.patch(cell_at(piece, 2)) {
                let left = pieces & !(1 << quarter(piece));
                self.set(cell_at(piece, 2), if left == 0 { Patch::Open } else { Patch::Brick(left) });
            }
        }
    }

    /// Takes away whole patches at `point`, steel too.
    pub fn smash(&mut self, point: Point, heading: Direction) {
        for patch in strip(point, heading).map(|piece| cell_at(piece, 2)) {
            if matches!(self.patch(patch), Patch::Brick(_) | Patch::Steel) {
                self.set(patch, Patch::Open);
            }
        }
    }
}

/// A cell's place, in reading order, among the four that make up one of twice the size.
fn quarter(cell: Cell) -> usize {
    ((cell.x & 1) + 2 * (cell.y & 1)) as usize
}

/// The four pieces across the nearest lane, level with `point`.
fn strip(point: Point, heading: Direction) -> [Cell; 4] {
    let (piece, node) = (cell_at(point, PIECE), nearest_node(point));
    [-2, -1, 0, 1].map(|offset| match heading {
        Direction::Up | Direction::Down => Cell::new(2 * node.x + offset, piece.y),
        Direction::Left | Direction::Right => Cell::new(piece.x, 2 * node.y + offset),
    })
}
