//! The seven shapes, and the kicks that they try when turned.

use crate::sim::{Cell, Direction};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shape {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

/// A shape facing one way, measured from the lower left corner of its bounds.
#[derive(Clone, Copy)]
pub struct Form {
    pub cells: [Cell; 4],
    pub width: i32,
    pub height: i32,
    /// Where that corner is in the box that the shape turns in.
    corner: Cell,
}

/// The side of each shape's box, and its starting cells from the top left of that.
const BOXES: [(i32, [(i32, i32); 4]); 7] = [
    (4, [(0, 1), (1, 1), (2, 1), (3, 1)]),
    (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
    (3, [(1, 0), (0, 1), (1, 1), (2, 1)]),
    (3, [(1, 0), (2, 0), (0, 1), (1, 1)]),
    (3, [(0, 0), (1, 0), (1, 1), (2, 1)]),
    (3, [(0, 0), (0, 1), (1, 1), (2, 1)]),
    (3, [(2, 0), (0, 1), (1, 1), (2, 1)]),
];

static FORMS: std::sync::LazyLock<[[Form; 4]; 7]> = std::sync::LazyLock::new(|| {
    BOXES.map(|(side, cells)| {
        let mut cells = cells.map(|(x, down)| Cell::new(x, side - 1 - down));
        [(); 4].map(|()| {
            let corner = cells.iter().fold(cells[0], |low, cell| Cell::new(low.x.min(cell.x), low.y.min(cell.y)));
            let mut own = cells.map(|cell| cell.offset(-corner.x, -corner.y));
            tiny_sort::stable::sort(&mut own);
            cells = cells.map(|cell| Cell::new(cell.y, side - 1 - cell.x));
            let height = own.iter().fold(0, |top, cell| top.max(cell.y + 1));
            Form { cells: own, width: own[3].x + 1, height, corner }
        })
    })
});

pub const KICKS: usize = 5;

/// For a clockwise turn from each facing. Turning back tries the same offsets, negated.
const COMMON_KICKS: [[(i32, i32); KICKS]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [[(i32, i32); KICKS]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    Anticlockwise,
}

impl Turn {
    pub const BOTH: [Self; 2] = [Self::Clockwise, Self::Anticlockwise];

    pub fn of(self, facing: Direction) -> Direction {
        facing.turned(if self == Self::Clockwise { 1 } else { 3 })
    }
}

impl Shape {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// In either letter case.
    pub fn of(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.letter().eq_ignore_ascii_case(&letter))
    }

    pub fn form(self, facing: Direction) -> &'static Form {
        &FORMS[self as usize][facing as usize]
    }

    /// How many facings look different.
    pub fn looks(self) -> usize {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::J | Self::L => 4,
        }
    }

    /// How far the corner of the bounds moves in each try at a turn.
    pub fn kicks(self, from: Direction, turn: Turn) -> [(i32, i32); KICKS] {
        let to = turn.of(from);
        let (row, sign) = if turn == Turn::Clockwise { (from, 1) } else { (to, -1) };
        let kicks = match self {
            Self::O => [(0, 0); KICKS],
            Self::I => I_KICKS[row as usize],
            _ => COMMON_KICKS[row as usize],
        };
        let (before, after) = (self.form(from).corner, self.form(to).corner);
        kicks.map(|(x, y)| (sign * x + after.x - before.x, sign * y + after.y - before.y))
    }
}

/// A shape in a well, placed by the lower left corner of its bounds. Every piece starts facing up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: Shape,
    pub facing: Direction,
    pub x: i32,
    pub y: i32,
}

impl Piece {
    /// In the middle, just above the rim of a well of this size.
    pub fn entering(shape: Shape, width: i32, height: i32) -> Self {
        Self { shape, facing: Direction::Up, x: (width - shape.form(Direction::Up).width) / 2, y: height }
    }

    pub fn form(self) -> &'static Form {
        self.shape.form(self.facing)
    }

    pub fn cells(self) -> [Cell; 4] {
        self.form().cells.map(|cell| cell.offset(self.x, self.y))
    }

    pub fn moved(self, right: i32, up: i32) -> Self {
        Self { x: self.x + right, y: self.y + up, ..self }
    }

    /// The middle cell of a three-wide box.
    pub fn pivot(self) -> Cell {
        let corner = self.form().corner;
        Cell::new(self.x - corner.x + 1, self.y - corner.y + 1)
    }
}
