//! Cuts a picture down to where it differs from the one before, for a screen that still shows that one.
//!
//! The screen is divided into square cells, and each gets a hash of the quads and dots that touch it.

#[cfg(test)]
mod tests;

use super::canvas::{Layer, flat};
use super::quad::{Edges, add_within, is_upright};
use super::{Canvas, Colour, Dot, Inlay, Quad, Rect, Swarm};
use foldhash::fast::FixedState;
use glam::Vec2;
use std::hash::{BuildHasher, Hasher};
use std::mem::{replace, swap};
use std::ops::Range;

/// A row of cells is the bits of one word.
const MOST_COLUMNS: usize = u64::BITS as usize;
const SMALLEST_CELL: f32 = 16.0;
/// With more of the cells changed than this, cutting costs more than it saves.
const MOST_CHANGED: f32 = 0.6;
/// More dots than this change the whole picture, and would take long to hash.
const MOST_DOTS: usize = 2000;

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
    rows: usize,
    hashes: Vec<u64>,
    /// Empty if the last picture cannot be compared with.
    hashes_before: Vec<u64>,
    /// What each quad touches, for the ground and for the sprites.
    spans: [Vec<Span>; 2],
    /// The cells of each row that dots touch.
    dotted: Vec<u64>,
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

    /// Leaves in `canvas` only what must be drawn over the last picture that this was given, and says what share of
    /// the screen that is. None if it is not worth doing, and the picture is left whole.
    pub fn trim(&mut self, canvas: &mut Canvas) -> Option<f32> {
        if replace(&mut self.screen, canvas.screen) != canvas.screen {
            self.forget();
        }
        let swarm = match &canvas.inlays[..] {
            [(above, Inlay::Swarm(swarm))] if swarm.dots.len() <= MOST_DOTS => Some((*above, swarm.clone())),
            _ => None,
        };
        if (swarm.is_none() && !canvas.inlays.is_empty()) || self.screen.min_element() < 1.0 {
            self.forget();
            return None;
        }
        let (above, sprites) = (swarm.as_ref().map_or(0, |(above, _)| *above), canvas.sprites.len());
        self.start_hashes();
        self.hash_quads(&canvas.ground, Layer::Ground, 0..canvas.ground.len());
        self.hash_quads(&canvas.sprites, Layer::Sprites, 0..above);
        swarm.iter().for_each(|(_, swarm)| self.hash_dots(swarm, &canvas.dots));
        self.hash_quads(&canvas.sprites, Layer::Sprites, above..sprites);
        if self.hashes.len() != self.hashes_before.len() {
            return None;
        }
        self.find_changes();
        let dotted = self.square_off_dots();
        let changed = Some(self.gather_blocks()).filter(|share| *share <= MOST_CHANGED)?;

        self.cut(&canvas.ground, Layer::Ground, 0..canvas.ground.len(), canvas.solid);
        canvas.ground.clear();
        canvas.ground.append(&mut self.kept);
        self.cut(&canvas.sprites, Layer::Sprites, 0..above, canvas.solid);
        canvas.inlays.clear();
        if let Some(((_, swarm), block)) = swarm.zip(dotted) {
            let clip = swarm.clip.intersection(self.area(block));
            canvas.inlays.push((self.kept.len(), Inlay::Swarm(Swarm { clip, ..swarm })));
        }
        self.cut(&canvas.sprites, Layer::Sprites, above..sprites, canvas.solid);
        canvas.sprites.clear();
        canvas.sprites.append(&mut self.kept);
        Some(changed)
    }

    fn start_hashes(&mut self) {
        self.cell = (self.screen.max_element() / MOST_COLUMNS as f32).ceil().max(SMALLEST_CELL);
        let size = (self.screen / self.cell).ceil();
        (self.columns, self.rows) = (size.x as usize, size.y as usize);
        swap(&mut self.hashes, &mut self.hashes_before);
        self.hashes.resize(self.columns * self.rows, 0);
        self.hashes.fill(0);
        self.dotted.clear();
    }

    fn hash_quads(&mut self, quads: &[Quad], layer: Layer, range: Range<usize>) {
        let mut spans = std::mem::take(&mut self.spans[layer as usize]);
        // Spares are left at the end, which saves writing each one twice.
        spans.resize(quads.len().max(spans.len()), Span::default());
        for (quad, span) in quads[range.clone()].iter().zip(&mut spans[range]) {
            *span = self.add_hash(Edges::around(quad), hash_of(quad, layer as usize));
        }
        self.spans[layer as usize] = spans;
    }

    fn hash_dots(&mut self, Swarm { dots: range, uv, clip }: &Swarm, dots: &[Dot]) {
        let look = super::hash((uv, clip));
        self.dotted.resize(self.rows, 0);
        for &Dot { centre: [x, y], width, colour } in &dots[range.clone()] {
            let mut hasher = FixedState::with_seed(look).build_hasher();
            hasher.write_u64(u64::from(x.to_bits()) << 32 | u64::from(y.to_bits()));
            hasher.write_u64(u64::from(width.to_bits()) << 32 | u64::from(u32::from_le_bytes(colour)));
            // A driver may round a point's place and size.
            let reach = width / 2.0 + 1.0;
            let edges = Edges { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
            let span = self.add_hash(edges, hasher.finish());
            for row in &mut self.dotted.as_mut_slice()[usize::from(span.top)..usize::from(span.bottom) + 1] {
                *row |= span.columns;
            }
        }
    }

    /// To each cell within `edges`.
    #[inline(always)]
    fn add_hash(&mut self, edges: Edges, hash: u64) -> Span {
        let (hashes, per_pixel, columns, rows) = (&mut self.hashes[..], 1.0 / self.cell, self.columns, self.rows);
        // A quad paints the pixels whose centres it covers, so it may reach a little way into the next cell.
        let cell = |pixels: f32, count: usize| ((pixels * per_pixel) as u8).min(count as u8 - 1);
        let (left, top) = (cell(edges.left + 0.25, columns), cell(edges.top + 0.25, rows));
        let (right, bottom) = (cell(edges.right - 0.25, columns), cell(edges.bottom - 0.25, rows));
        let mut first = usize::from(top) * columns + usize::from(left);
        let width = usize::from((right + 1).saturating_sub(left));
        while first < (usize::from(bottom) + 1) * columns {
            for cell in &mut hashes[first..first + width] {
                *cell = cell.rotate_left(7).wrapping_add(hash);
            }
            first += columns;
        }
        Span { columns: (u64::MAX << left) & (u64::MAX >> (63 - right)), top, bottom }
    }

    fn find_changes(&mut self) {
        self.changed.clear();
        for (now, before) in self.hashes.chunks(self.columns).zip(self.hashes_before.chunks(self.columns)) {
            let differing = |bits, at: usize| bits | u64::from(now[at] != before[at]) << at;
            self.changed.push(if now == before { 0 } else { (0..now.len()).fold(0, differing) });
        }
    }

    /// Dots can be cut only to one rectangle, so all of the one round those that have changed is drawn again.
    fn square_off_dots(&mut self) -> Option<Span> {
        let mut block: Option<Span> = None;
        for (row, (changed, dotted)) in (0..).zip(self.changed.iter().zip(&self.dotted)) {
            if changed & dotted != 0 {
                let block = block.get_or_insert(Span { columns: 0, top: row, bottom: row });
                (block.columns, block.bottom) = (block.columns | (changed & dotted), row);
            }
        }
        let Span { columns, top, bottom } = block?;
        let columns = (u64::MAX << columns.trailing_zeros()) & (u64::MAX >> columns.leading_zeros());
        self.changed[top.into()..=bottom.into()].iter_mut().for_each(|changed| *changed |= columns);
        Some(Span { columns, top, bottom })
    }

    /// Gives their share of the cells.
    fn gather_blocks(&mut self) -> f32 {
        self.blocks.clear();
        let mut count = 0;
        for (row, mut changed) in (0..).zip(self.changed.iter().copied()) {
            while changed != 0 {
                // Adding the lowest bit clears the run of bits that it starts.
                let rest = changed & changed.wrapping_add(1 << changed.trailing_zeros());
                let columns = replace(&mut changed, rest) ^ rest;
                count += u64::BITS - columns.leading_zeros() - columns.trailing_zeros();
                match self.blocks.iter_mut().rfind(|block| block.columns == columns && block.bottom + 1 == row) {
                    Some(above) => above.bottom = row,
                    None => self.blocks.push(Span { columns, top: row, bottom: row }),
                }
            }
        }
        count as f32 / self.hashes.len() as f32
    }

    /// In pixels.
    fn area(&self, block: Span) -> Rect {
        let pixels = |cells: u32| cells as f32 * self.cell;
        let (left, right) = (block.columns.trailing_zeros(), u64::BITS - block.columns.leading_zeros());
        let min = Vec2::new(pixels(left), pixels(block.top.into()));
        Rect::between(min, Vec2::new(pixels(right), pixels(block.bottom as u32 + 1)).min(self.screen))
    }

    /// Adds to `kept` the parts of these quads that are in changed cells.
    fn cut(&mut self, quads: &[Quad], layer: Layer, range: Range<usize>, solid: Vec2) {
        let changed = &self.changed[..];
        self.touched.clear();
        for (index, span) in (range.start..).zip(&self.spans[layer as usize][range]) {
            let mut row = usize::from(span.top);
            while row < usize::from(span.bottom) && changed[row] & span.columns == 0 {
                row += 1;
            }
            if changed[row] & span.columns != 0 {
                self.touched.push((*span, index));
            }
        }
        for block in &self.blocks {
            let area = self.area(*block);
            let (clip, first) = (Edges::of(area), self.kept.len());
            if layer == Layer::Ground {
                self.kept.push(flat(area, solid, Colour::INK));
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
