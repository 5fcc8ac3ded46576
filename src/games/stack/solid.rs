//! Which cells of a well are filled, a word to a column. The rules and the bot move pieces through this alone.

use super::piece::{KICKS, Piece, Shape, Turn};
use super::scoring::Spin;
use crate::sim::{Cell, Direction};

pub const MAX_WIDTH: usize = 40;
pub const MAX_HEIGHT: i32 = 60;
/// The rows between a well's rim and this are room to turn in.
pub const CEILING: i32 = 64;

/// A set of rows, with the floor's as the lowest bit.
pub type Rows = u64;

/// The rows in the set, lowest first.
pub fn each_row(mut rows: Rows) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let row = (rows != 0).then(|| rows.trailing_zeros() as i32);
        rows &= rows.wrapping_sub(1);
        row
    })
}

/// One more than the highest row in the set.
pub fn top_of(rows: Rows) -> i32 {
    CEILING - rows.leading_zeros() as i32
}

/// Every row under `row`.
pub fn rows_below(row: i32) -> Rows {
    Rows::MAX.checked_shr((CEILING - row) as u32).unwrap_or(0)
}

/// What `rows` becomes when the `cleared` ones are taken out and the rest close up.
pub fn close_up(rows: Rows, cleared: Rows) -> Rows {
    each_row(cleared).zip(0..).fold(rows, |rows, (row, gone)| {
        let below = rows_below(row - gone);
        rows & below | (rows >> 1) & !below
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solid {
    columns: [Rows; MAX_WIDTH],
    pub width: i32,
    /// Up to the rim.
    pub height: i32,
}

impl Solid {
    pub fn empty(width: i32, height: i32) -> Self {
        Self { columns: [0; MAX_WIDTH], width: width.clamp(1, MAX_WIDTH as i32), height: height.clamp(1, MAX_HEIGHT) }
    }

    pub fn columns(&self) -> &[Rows] {
        &self.columns[..self.width as usize]
    }

    /// The walls, floor and ceiling count as filled.
    pub fn is_filled(&self, cell: Cell) -> bool {
        let column = self.columns().get(cell.x as usize);
        !(0..CEILING).contains(&cell.y) || column.is_none_or(|column| column >> cell.y & 1 == 1)
    }

    pub fn fill(&mut self, cell: Cell) {
        if !self.is_filled(cell) {
            self.columns[cell.x as usize] |= 1 << cell.y;
        }
    }

    pub fn used_rows(&self) -> Rows {
        self.columns().iter().fold(0, |rows, column| rows | column)
    }

    pub fn full_rows(&self) -> Rows {
        self.columns().iter().fold(Rows::MAX, |rows, column| rows & column)
    }

    pub fn cell_count(&self) -> u32 {
        self.columns().iter().map(|column| column.count_ones()).sum()
    }

    pub fn gaps_in(&self, row: i32) -> u32 {
        self.columns().iter().map(|column| (!column >> row & 1) as u32).sum()
    }

    pub fn entering(&self, shape: Shape) -> Piece {
        Piece::entering(shape, self.width, self.height)
    }

    /// The heights at which a shape fits in this column.
    pub fn room(&self, shape: Shape, facing: Direction, x: i32) -> Rows {
        let form = shape.form(facing);
        if !(0..=self.width - form.width).contains(&x) {
            return 0;
        }
        form.cells.iter().fold(Rows::MAX, |room, cell| room & !self.columns[(x + cell.x) as usize] >> cell.y)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        (0..CEILING).contains(&piece.y) && self.room(piece.shape, piece.facing, piece.x) >> piece.y & 1 == 1
    }

    /// Where the piece comes to rest if it falls straight down.
    pub fn landing(&self, piece: Piece) -> Piece {
        Piece { y: top_of(!self.room(piece.shape, piece.facing, piece.x) & rows_below(piece.y)), ..piece }
    }

    pub fn is_grounded(&self, piece: Piece) -> bool {
        !self.fits(piece.moved(0, -1))
    }

    /// The piece after a turn, and the kick that it took, from 0.
    pub fn turned(&self, piece: Piece, turn: Turn) -> Option<(Piece, u8)> {
        let turned = Piece { facing: turn.of(piece.facing), ..piece };
        let tries = piece.shape.kicks(piece.facing, turn).into_iter().map(|(right, up)| turned.moved(right, up));
        tries.zip(0..).find(|(piece, _)| self.fits(*piece))
    }

    /// What locking here would count as. `kick` is that of the piece's last move, if it was a turn.
    pub fn spin(&self, piece: Piece, kick: Option<u8>) -> Spin {
        let Some(kick) = kick.filter(|_| piece.shape == Shape::T) else { return Spin::None };
        // Clockwise from the upper left, so that a facing's number is that of the first corner beside its point.
        let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)].map(|(x, y)| self.is_filled(piece.pivot().offset(x, y)));
        let front = corners[piece.facing as usize] && corners[piece.facing.turned(1) as usize];
        match corners.into_iter().filter(|filled| *filled).count() {
            ..3 => Spin::None,
            _ if front || usize::from(kick) == KICKS - 1 => Spin::Full,
            _ => Spin::Mini,
        }
    }

    /// Adds the piece, takes out the full rows, and returns which they were.
    pub fn lock(&mut self, piece: Piece) -> Rows {
        piece.cells().into_iter().for_each(|cell| self.fill(cell));
        let cleared = self.full_rows();
        if cleared != 0 {
            self.columns[..self.width as usize].iter_mut().for_each(|column| *column = close_up(*column, cleared));
        }
        cleared
    }

    /// Pushes everything up on a row that is full but for `gap`.
    pub fn raise(&mut self, gap: i32) {
        for (column, x) in self.columns.iter_mut().zip(0..self.width) {
            *column = *column << 1 | Rows::from(x != gap);
        }
    }
}
