//! Rectangles of cells, and the cells of the shapes that the tools draw.

use crate::sim::{Cell, Direction, Grid};

/// Both corners are inside it, so it is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub min: Cell,
    pub max: Cell,
}

impl Region {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self { min: Cell::new(a.x.min(b.x), a.y.min(b.y)), max: Cell::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    pub fn sized(width: i32, height: i32) -> Self {
        Self::between(Cell::default(), Cell::new(width.max(1) - 1, height.max(1) - 1))
    }

    pub fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    pub fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.x.clamp(self.min.x, self.max.x), cell.y.clamp(self.min.y, self.max.y))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// The part of `other` in this, or the cells nearest to it.
    pub fn confine(self, other: Self) -> Self {
        Self::between(self.nearest(other.min), self.nearest(other.max))
    }

    pub fn at(self, min: Cell) -> Self {
        Self { min, max: min.offset(self.width() - 1, self.height() - 1) }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Cell::new(x, y)))
    }

    pub fn has_on_edge(self, cell: Cell) -> bool {
        [self.min.x, self.max.x].contains(&cell.x) || [self.min.y, self.max.y].contains(&cell.y)
    }

    /// With one edge moved outwards, or inwards for a negative number, to a size from one cell to `most`.
    pub fn grown(mut self, edge: Direction, cells: i32, most: (i32, i32)) -> Self {
        let (size, most) = if edge.delta().0 != 0 { (self.width(), most.0) } else { (self.height(), most.1) };
        let cells = (size + cells).clamp(1, most) - size;
        match edge {
            Direction::Up => self.min.y -= cells,
            Direction::Right => self.max.x += cells,
            Direction::Down => self.max.y += cells,
            Direction::Left => self.min.x -= cells,
        }
        self
    }
}

pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let steps = across.abs().max(down.abs());
    let share = move |length: i32, step: i32| ((length * step) as f32 / steps.max(1) as f32).round() as i32;
    (0..=steps).map(move |step| from.offset(share(across, step), share(down, step)))
}

/// The cells that join `start` through tiles like its own.
pub fn patch(grid: &Grid<char>, start: Cell) -> Vec<Cell> {
    grid.map(|tile| Some(tile) == grid.get(start)).flood(vec![start]).cells_with(|reached| *reached)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    Sideways,
    Over,
}

impl Flip {
    pub fn cell(self, cell: Cell, within: Region) -> Cell {
        match self {
            Self::Sideways => Cell::new(within.min.x + within.max.x - cell.x, cell.y),
            Self::Over => Cell::new(cell.x, within.min.y + within.max.y - cell.y),
        }
    }

    /// The characters that this one may stand for in a mirror: arrows, brackets, halves and corners.
    pub fn reflections(self, symbol: char) -> impl Iterator<Item = char> {
        let pairs: &[[char; 2]] = match self {
            Self::Sideways => &[['<', '>'], ['[', ']'], ['(', ')'], ['F', '7'], ['L', 'J']],
            Self::Over => &[['^', 'v'], ['^', '_'], ['n', 'u'], ['F', 'L'], ['7', 'J']],
        };
        pairs.iter().filter_map(move |pair| Some(pair[1 - pair.iter().position(|side| *side == symbol)?]))
    }
}
