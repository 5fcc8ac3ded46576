//! The level being edited. Its text is the truth: every change is a change of text, which is then read like any file.

use super::history::History;
use super::region::{Flip, Region};
use super::text;
use crate::cabinet::{Reading, Stage};
use crate::level::{Problem, Tile};
use crate::platform::errand::Errand;
use crate::sim::{Cell, Grid};
use std::sync::Arc;

pub const EMPTY: char = Grid::<char>::EMPTY;
/// For a level that has no grid yet.
const BLANK_SIZE: (i32, i32) = (16, 12);
/// A longer text takes a good part of a frame to read.
pub const MOST_BYTES_READ_AT_ONCE: usize = 8000;

#[derive(Clone)]
pub struct Layer {
    /// The name of its field.
    pub name: &'static str,
    pub tiles: &'static [Tile],
    /// The tiles that the level defines for itself.
    pub own: Vec<char>,
    /// As large as the largest layer.
    pub grid: Grid<char>,
}

impl Layer {
    pub fn family(&self, symbol: char) -> Option<&'static Tile> {
        self.tiles.iter().find(|tile| tile.symbols.contains(symbol) && !self.own.contains(&symbol))
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        let built_in = self.tiles.iter().flat_map(|tile| tile.symbols.chars());
        built_in.filter(|symbol| !self.own.contains(symbol)).chain(self.own.iter().copied())
    }

    pub fn knows(&self, symbol: char) -> bool {
        symbol == EMPTY || self.own.contains(&symbol) || self.family(symbol).is_some()
    }

    /// A tile turns round if its family has its reflection.
    pub fn flipped(&self, symbol: char, flip: Flip) -> char {
        let family = self.family(symbol);
        flip.reflections(symbol).find(|other| family.is_some() && self.family(*other) == family).unwrap_or(symbol)
    }
}

/// A tile to be put in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dab {
    pub layer: usize,
    pub cell: Cell,
    pub tile: char,
}

pub struct Document {
    /// What the stage is called if it gives no name.
    default_name: String,
    reading: Reading,
    layers: Vec<Layer>,
    history: History,
    /// A change to a large level. Until it is caught up with, everything else is as it was before.
    next: Option<Errand<(Reading, Vec<Layer>)>>,
}

impl Document {
    pub fn new(text: &str, default_name: &str) -> Self {
        let (reading, layers) = read(text.into(), default_name);
        Self { default_name: default_name.into(), layers, reading, history: History::default(), next: None }
    }

    pub fn text(&self) -> &Arc<str> {
        &self.reading.text
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// `None` while the text is too broken to draw on.
    pub fn stage(&self) -> Option<&Stage> {
        self.reading.draft().filter(|_| !self.layers.is_empty())
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn bounds(&self) -> Region {
        self.layers.first().map_or(Region::sized(1, 1), |layer| Region::sized(layer.grid.width(), layer.grid.height()))
    }

    pub fn max_size(&self) -> (i32, i32) {
        self.stage().map_or((1, 1), |stage| stage.game.schema.max_size)
    }

    /// One step that can be undone. Returns whether anything changed.
    pub fn change(&mut self, text: String) -> bool {
        let differs = *text != **self.text();
        if differs {
            self.history.record(&self.reading.text, &text);
            self.read(text);
        }
        differs
    }

    pub fn undo(&mut self) -> bool {
        self.history.undo(&self.reading.text).map(|text| self.read(text)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.history.redo(&self.reading.text).map(|text| self.read(text)).is_some()
    }

    fn read(&mut self, text: String) {
        debug_assert!(!self.is_behind(), "a change is made to the latest text");
        if text.len() <= MOST_BYTES_READ_AT_ONCE {
            (self.reading, self.layers) = read(text, &self.default_name);
        } else {
            let name = self.default_name.clone();
            self.next = Some(Errand::start(move || read(text, &name)));
        }
    }

    pub fn is_behind(&self) -> bool {
        self.next.is_some()
    }

    /// As [`Errand::needs_time`].
    pub fn needs_time(&mut self) -> bool {
        self.next.as_mut().is_some_and(Errand::needs_time)
    }

    /// Returns whether it was behind.
    pub fn catch_up(&mut self) -> bool {
        self.next.take().map(|next| (self.reading, self.layers) = next.finish()).is_some()
    }

    /// What would be wrong after these dabs.
    pub fn problems_with(&self, dabs: &[Dab]) -> Option<Vec<Problem>> {
        Some(Reading::of_text(self.painted(dabs)?, &self.default_name).problems)
    }

    /// The text with these dabs. A cell that already holds its tile stays as it was typed.
    pub fn painted(&self, dabs: &[Dab]) -> Option<String> {
        let mut text = self.text().to_string();
        for (place, layer) in self.layers.iter().enumerate() {
            if dabs.iter().all(|dab| dab.layer != place) {
                continue;
            }
            let mut wanted = layer.grid.map(|_| None);
            for dab in dabs.iter().filter(|dab| dab.layer == place && layer.grid.contains(dab.cell)) {
                wanted[dab.cell] = Some(dab.tile);
            }
            let mut rows = self.rows(&text, place);
            let mut changed = false;
            for (cell, tile) in wanted.iter().filter_map(|(cell, tile)| Some((cell, (*tile)?))) {
                let (x, y) = (cell.x as usize, cell.y as usize);
                // An unknown tile reads as empty, and yet it can be erased.
                let is_blank = rows.get(y).and_then(|row| row.get(x)).is_none_or(|typed| [EMPTY, ' '].contains(typed));
                if tile != layer.grid[cell] || (tile == EMPTY && !is_blank) {
                    rows.resize(rows.len().max(y + 1), vec![EMPTY; layer.grid.width() as usize]);
                    let row = &mut rows[y];
                    row.resize(row.len().max(x + 1), EMPTY);
                    (row[x], changed) = (tile, true);
                }
            }
            if changed {
                text = text::with_rows(&text, layer.name, &rows, 0)?;
            }
        }
        Some(text)
    }

    /// The text with every layer cut or extended to `frame`, whose corners may be outside the grid.
    pub fn reframed(&self, frame: Region) -> Option<String> {
        let mut text = self.text().to_string();
        for (place, layer) in self.layers.iter().enumerate() {
            let old = self.rows(&text, place);
            let typed = |x: i32, y: i32| old.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).copied();
            let row = |y| (frame.min.x..=frame.max.x).map(|x| typed(x, y).unwrap_or(EMPTY)).collect();
            if !old.is_empty() {
                let rows: Vec<_> = (frame.min.y..=frame.max.y).map(row).collect();
                text = text::with_rows(&text, layer.name, &rows, -frame.min.y)?;
            }
        }
        Some(text)
    }

    /// As typed. Where the main grid is left out, they are those of the grid that stands in for it.
    fn rows(&self, text: &str, layer: usize) -> Vec<Vec<char>> {
        let typed = text::rows(text, self.layers[layer].name);
        let is_given = layer > 0 || typed.iter().any(|row| !row.is_empty());
        if is_given { typed } else { self.layers[0].grid.rows().map(<[char]>::to_vec).collect() }
    }
}

fn read(text: String, default_name: &str) -> (Reading, Vec<Layer>) {
    let reading = Reading::of_text(text, default_name);
    let layers = layers(&reading);
    (reading, layers)
}

/// None if a grid was refused as too large, since drawing on what stands in for it would replace it.
fn layers(reading: &Reading) -> Vec<Layer> {
    let Some(stage) = reading.draft() else { return Vec::new() };
    let (tables, most) = (stage.game.schema.layers(), stage.game.schema.max_size);
    let is_too_large = |name: &str| {
        let rows = text::rows(&reading.text, name);
        rows.len() > most.1 as usize || rows.iter().any(|row| row.len() > most.0 as usize)
    };
    if reading.first_error().is_some() && tables.iter().any(|(name, _)| is_too_large(name)) {
        return Vec::new();
    }
    let sizes = tables.iter().filter_map(|(name, _)| stage.layer(name)).map(|grid| (grid.width(), grid.height()));
    let size = sizes.filter(|size| size.0 > 0).reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)));
    let (width, height) = size.unwrap_or((BLANK_SIZE.0.min(most.0), BLANK_SIZE.1.min(most.1)));
    let layer = |(place, (name, tiles)): (usize, (&'static str, &'static [Tile]))| {
        let read = stage.layer(name);
        let grid = Grid::from_fn(width, height, |cell| read.and_then(|grid| grid.get(cell)).copied().unwrap_or(EMPTY));
        Layer { name, tiles, own: if place == 0 { stage.own_tiles() } else { Vec::new() }, grid }
    };
    tables.into_iter().enumerate().map(layer).collect()
}
