//! Tiles lifted from a level, from all its layers at once.

use super::document::{Dab, Document, EMPTY};
use super::region::{Flip, Region};
use crate::sim::{Cell, Grid};

/// A grid for each layer, all of one size.
#[derive(Clone)]
pub struct Clip(Vec<Grid<char>>);

impl Clip {
    pub fn of(document: &Document, region: Region) -> Self {
        let copy = |grid: &Grid<char>| {
            let tile = |cell: Cell| grid.get(region.min.offset(cell.x, cell.y)).copied().unwrap_or(EMPTY);
            Grid::from_fn(region.width(), region.height(), tile)
        };
        Self(document.layers().iter().map(|layer| copy(&layer.grid)).collect())
    }

    /// Rows of the main grid's tiles, bare or as a file has them.
    pub fn of_text(document: &Document, text: &str) -> Option<Self> {
        let (layer, (columns, most_rows)) = (document.layers().first()?, document.max_size());
        let rows = text.trim_matches(['\r', '\n']).lines().map(|line| line.split('"').nth(1).unwrap_or(line));
        let rows: Vec<&str> = rows.take(most_rows as usize + 1).collect();
        let fits = rows.len() <= most_rows as usize && rows.iter().all(|row| row.chars().count() <= columns as usize);
        let grid = fits.then(|| Grid::from_lines(&rows))?.map(|tile| if *tile == ' ' { EMPTY } else { *tile });
        (grid.width() > 0 && grid.values().iter().all(|tile| layer.knows(*tile))).then(|| Self(vec![grid]))
    }

    /// Where it lies with its first cell at `min`.
    pub fn region(&self, min: Cell) -> Region {
        self.0.first().map_or(Region::sized(1, 1), |grid| Region::sized(grid.width(), grid.height())).at(min)
    }

    pub fn flipped(&self, document: &Document, flip: Flip) -> Self {
        let whole = self.region(Cell::default());
        let grids = self.0.iter().zip(document.layers()).map(|(grid, layer)| {
            Grid::from_fn(grid.width(), grid.height(), |cell| layer.flipped(grid[flip.cell(cell, whole)], flip))
        });
        Self(grids.collect())
    }

    /// What shows through its empty cells stays, and a tile that this level does not have is left out.
    pub fn dabs(&self, document: &Document, min: Cell) -> Vec<Dab> {
        let mut dabs = Vec::new();
        for cell in self.region(Cell::default()).cells().filter(|cell| self.0.iter().any(|grid| grid[*cell] != EMPTY)) {
            for (layer, grid) in self.0.iter().enumerate() {
                if document.layers().get(layer).is_some_and(|layer| layer.knows(grid[cell])) {
                    dabs.push(Dab { layer, cell: min.offset(cell.x, cell.y), tile: grid[cell] });
                }
            }
        }
        dabs
    }
}

/// Empties every layer there.
pub fn clearing(document: &Document, region: Region) -> Vec<Dab> {
    let layers = 0..document.layers().len();
    layers.flat_map(|layer| region.cells().map(move |cell| Dab { layer, cell, tile: EMPTY })).collect()
}
