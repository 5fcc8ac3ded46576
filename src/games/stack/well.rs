//! The settled cells, each with the character that it has in a level.

use super::piece::Piece;
use super::solid::{Rows, Solid, each_row, top_of};
use crate::sim::{Cell, Grid};
use serde::{Deserialize, Serialize};

/// A filled cell that was never part of a piece.
pub const RUBBLE: char = '#';

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Well {
    solid: Solid,
    /// From the floor up, as far as the highest filled cell.
    rows: Vec<Vec<char>>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    width: i32,
    height: i32,
    rows_from_floor: Vec<String>,
}

impl From<Well> for Stored {
    fn from(well: Well) -> Self {
        let rows_from_floor = well.rows.iter().map(String::from_iter).collect();
        Self { width: well.width(), height: well.height(), rows_from_floor }
    }
}

impl From<Stored> for Well {
    fn from(stored: Stored) -> Self {
        let mut well = Self { solid: Solid::empty(stored.width, stored.height), rows: Vec::new() };
        for (row, y) in stored.rows_from_floor.iter().zip(0..) {
            for (symbol, x) in row.chars().zip(0..).filter(|(symbol, _)| *symbol != Grid::EMPTY) {
                well.paint(Cell::new(x, y), symbol);
                well.solid.fill(Cell::new(x, y));
            }
        }
        well
    }
}

impl Well {
    pub fn of(grid: &Grid<char>) -> Self {
        let rows_from_floor = grid.rows().rev().map(String::from_iter).collect();
        Stored { width: grid.width(), height: grid.height(), rows_from_floor }.into()
    }

    /// What is under the rim, as level text.
    pub fn grid(&self) -> Grid<char> {
        Grid::from_fn(self.width(), self.height(), |cell| self.symbol(Cell::new(cell.x, self.height() - 1 - cell.y)))
    }

    pub fn solid(&self) -> &Solid {
        &self.solid
    }

    pub fn width(&self) -> i32 {
        self.solid.width
    }

    pub fn height(&self) -> i32 {
        self.solid.height
    }

    pub fn symbol(&self, cell: Cell) -> char {
        self.rows.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)).copied().unwrap_or(Grid::EMPTY)
    }

    pub fn rubble_rows(&self) -> Rows {
        self.rows.iter().rev().fold(0, |rows, row| rows << 1 | Rows::from(row.contains(&RUBBLE)))
    }

    /// Adds the piece and takes out the full rows. Returns where each was and what it held, lowest first.
    pub fn lock(&mut self, piece: Piece) -> Vec<(i32, Vec<char>)> {
        piece.cells().into_iter().for_each(|cell| self.paint(cell, piece.shape.letter()));
        let cleared = each_row(self.solid.lock(piece)).enumerate();
        let cleared = cleared.map(|(gone, row)| (row, self.rows.remove(row as usize - gone))).collect();
        self.trim();
        cleared
    }

    /// Pushes everything up on a row of rubble with one gap. What passes the ceiling is gone.
    pub fn raise(&mut self, gap: i32) {
        self.solid.raise(gap);
        self.rows.insert(0, (0..self.width()).map(|x| if x == gap { Grid::EMPTY } else { RUBBLE }).collect());
        self.trim();
    }

    fn trim(&mut self) {
        self.rows.truncate(top_of(self.solid.used_rows()) as usize);
    }

    fn paint(&mut self, cell: Cell, symbol: char) {
        if !self.solid.is_filled(cell) {
            let (x, y) = (cell.x as usize, cell.y as usize);
            self.rows.resize(self.rows.len().max(y + 1), vec![Grid::EMPTY; self.solid.width as usize]);
            self.rows[y][x] = symbol;
        }
    }
}
