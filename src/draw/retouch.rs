//! Cuts a picture down to where it differs from the one before, for a screen that still shows that one.
//!
//! The screen is divided into square cells, and each gets a hash of the quads that touch it.

use super::canvas::{Layer, flat};
use super::quad::{Edges, add_within, is_upright};
use super::{Canvas, Colour, Quad, Rect};
use foldhash::fast::FixedState;
use glam::Vec2;
use std::hash::{BuildHasher, Hasher};
use std::mem::{replace, swap};

/// A row of cells is the bits of one word.
const MOST_COLUMNS: usize = u64::BITS as usize;
const SMALLEST_CELL: f32 = 16.0;
/// With more of the cells changed than this, cutting costs more than it saves.
const MOST_CHANGED: f32 = 0.6;

/// A block of cells.
#[derive(Clone, Copy, Default)]
struct Span {
    columns: u64,
    top: u8,
    bottom: u8,
}

#[derive(Default)]
pub struct Retouch {
    screen: Vec2,
    /// The side of a cell, in pixels.
    cell: f32,
    columns: usize,
    hashes: Vec<u64>,
    /// Empty if the last picture cannot be compared with.
    hashes_before: Vec<u64>,
    /// What each quad touches, for the ground and for the sprites.
    spans: [Vec<Span>; 2],
    /// The changed cells of each row, and the same as blocks.
    changed: Vec<u64>,
    blocks: Vec<Span>,
    touched: Vec<(Span, usize)>,
    kept: Vec<Quad>,
}

impl Retouch {
    /// The screen no longer shows the last picture.
    pub fn forget(&mut self) {
        self.hashes.clear();
    }

    /// Leaves in `canvas` only what must be drawn over the last picture that this was given. If that is not worth
    /// doing it says so, and leaves the picture whole.
    pub fn trim(&mut self, canvas: &mut Canvas) -> bool {
        if replace(&mut self.screen, canvas.screen) != canvas.screen {
            self.forget();
        }
        // Thousands of dots change the whole picture, and would take long to hash.
        if !canvas.swarms.is_empty() || self.screen.min_element() < 1.0 {
            self.forget();
            return false;
        }
        self.hash(canvas);
        if !self.find_changes() {
            return false;
        }
        self.cut(&mut canvas.ground, Layer::Ground);
        self.cut(&mut canvas.sprites, Layer::Sprites);
        true
    }

    fn hash(&mut self, canvas: &Canvas) {
        self.cell = (self.screen.max_element() / MOST_COLUMNS as f32).ceil().max(SMALLEST_CELL);
        let size = (self.screen / self.cell).ceil();
        let (per_pixel, columns, rows) = (1.0 / self.cell, size.x as usize, size.y as usize);
        self.columns = columns;
        swap(&mut self.hashes, &mut self.hashes_before);
        self.hashes.clear();
        self.hashes.resize(columns * rows, 0);
        let hashes = &mut self.hashes[..];
        for (layer, quads) in [&canvas.ground, &canvas.sprites].into_iter().enumerate() {
            let spans = &mut self.spans[layer];
            spans.resize(quads.len(), Span::default());
            for (quad, span) in quads.iter().zip(spans) {
                // A quad paints the pixels whose centres it covers, so it may reach a little way into the next cell.
                let edges = Edges::around(quad);
                let cell = |pixels: f32, count: usize| ((pixels * per_pixel) as u8).min(count as u8 - 1);
                let (left, top) = (cell(edges.left + 0.25, columns), cell(edges.top + 0.25, rows));
                let (right, bottom) = (cell(edges.right - 0.25, columns), cell(edges.bottom - 0.25, rows));
                *span = Span { columns: (u64::MAX << left) & (u64::MAX >> (63 - right)), top, bottom };
                let hash = hash_of(quad, layer);
                let (mut first, width) = (usize::from(top) * columns + usize::from(left), span.columns.count_ones());
                while first < (usize::from(bottom) + 1) * columns {
                    for cell in &mut hashes[first..first + width as usize] {
                        *cell = cell.rotate_left(7).wrapping_add(hash);
                    }
                    first += columns;
                }
            }
        }
    }

    /// Whether they are few enough.
    fn find_changes(&mut self) -> bool {
        if self.hashes.len() != self.hashes_before.len() {
            return false;
        }
        self.changed.clear();
        self.blocks.clear();
        let mut count = 0;
        let rows = self.hashes.chunks(self.columns).zip(self.hashes_before.chunks(self.columns));
        for (row, (now, before)) in (0..).zip(rows) {
            let mut changed = 0_u64;
            if now != before {
                changed = (0..now.len()).fold(0, |bits, at| bits | u64::from(now[at] != before[at]) << at);
            }
            self.changed.push(changed);
            count += changed.count_ones();
            while changed != 0 {
                // Adding the lowest bit clears the run of bits that it starts.
                let rest = changed & changed.wrapping_add(1 << changed.trailing_zeros());
                let columns = replace(&mut changed, rest) ^ rest;
                match self.blocks.iter_mut().rfind(|block| block.columns == columns && block.bottom + 1 == row) {
                    Some(above) => above.bottom = row,
                    None => self.blocks.push(Span { columns, top: row, bottom: row }),
                }
            }
        }
        count as f32 <= MOST_CHANGED * self.hashes.len() as f32
    }

    fn cut(&mut self, quads: &mut Vec<Quad>, layer: Layer) {
        self.touched.clear();
        for (index, span) in self.spans[layer as usize].iter().enumerate() {
            let mut row = usize::from(span.top);
            while row < usize::from(span.bottom) && self.changed[row] & span.columns == 0 {
                row += 1;
            }
            if self.changed[row] & span.columns != 0 {
                self.touched.push((*span, index));
            }
        }
        self.kept.clear();
        for block in &self.blocks {
            let pixels = |cells: u32| cells as f32 * self.cell;
            let (left, right) = (block.columns.trailing_zeros(), u64::BITS - block.columns.leading_zeros());
            let min = Vec2::new(pixels(left), pixels(block.top.into()));
            let area = Rect::between(min, Vec2::new(pixels(right), pixels(block.bottom as u32 + 1)).min(self.screen));
            let (clip, first) = (Edges::of(area), self.kept.len());
            if layer == Layer::Ground {
                self.kept.push(flat(area, Vec2::ZERO, Colour::INK));
            }
            for (span, index) in &self.touched {
                if span.columns & block.columns != 0 && span.top <= block.bottom && block.top <= span.bottom {
                    let quad = &quads[*index];
                    if layer == Layer::Ground && Edges::around(quad).holds(clip) && is_upright(quad) {
                        self.kept.truncate(first);
                    }
                    add_within(quad, clip, &mut self.kept);
                }
            }
        }
        swap(quads, &mut self.kept);
    }
}

#[inline(always)]
fn hash_of(quad: &Quad, layer: usize) -> u64 {
    let mut hasher = FixedState::with_seed(layer as u64).build_hasher();
    let pair = |vector: Vec2| u64::from(vector.x.to_bits()) | u64::from(vector.y.to_bits()) << 32;
    for corner in quad {
        let [r, g, b, a] = corner.colour;
        hasher.write_u128(u128::from(pair(corner.position)) | u128::from(pair(corner.uv)) << 64);
        hasher.write_u64(u64::from(r) | u64::from(g) << 16 | u64::from(b) << 32 | u64::from(a) << 48);
    }
    hasher.finish()
}
