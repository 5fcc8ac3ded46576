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

    /// Leaves in `canvas` only what must be drawn over the last picture that this was given, and says what share of
    /// the screen that is. None if it is not worth doing, and the picture is left whole.
    pub fn trim(&mut self, canvas: &mut Canvas) -> Option<f32> {
        if replace(&mut self.screen, canvas.screen) != canvas.screen {
            self.forget();
        }
        // Thousands of dots change the whole picture, and would take long to hash.
        if !canvas.swarms.is_empty() || self.screen.min_element() < 1.0 {
            self.forget();
            return None;
        }
        self.hash(canvas);
        let changed = self.find_changes().filter(|share| *share <= MOST_CHANGED)?;
        self.cut(&mut canvas.ground, Layer::Ground, canvas.solid);
        self.cut(&mut canvas.sprites, Layer::Sprites, canvas.solid);
        Some(changed)
    }

    fn hash(&mut self, canvas: &Canvas) {
        self.cell = (self.screen.max_element() / MOST_COLUMNS as f32).ceil().max(SMALLEST_CELL);
        let size = (self.screen / self.cell).ceil();
        let (per_pixel, columns, rows) = (1.0 / self.cell, size.x as usize, size.y as usize);
        self.columns = columns;
        swap(&mut self.hashes, &mut self.hashes_before);
        self.hashes.resize(columns * rows, 0);
        let hashes = &mut self.hashes[..];
        hashes.fill(0);
        for (layer, quads) in [&canvas.ground, &canvas.sprites].into_iter().enumerate() {
            let spans = &mut self.spans[layer];
            // Spares are left at the end, which saves writing each one twice.
            spans.resize(quads.len().max(spans.len()), Span::default());
            for (quad, span) in quads.iter().zip(spans) {
                // A quad paints the pixels whose centres it covers, so it may reach a little way into the next cell.
                let edges = Edges::around(quad);
                let cell = |pixels: f32, count: usize| ((pixels * per_pixel) as u8).min(count as u8 - 1);
                let (left, top) = (cell(edges.left + 0.25, columns), cell(edges.top + 0.25, rows));
                let (right, bottom) = (cell(edges.right - 0.25, columns), cell(edges.bottom - 0.25, rows));
                *span = Span { columns: (u64::MAX << left) & (u64::MAX >> (63 - right)), top, bottom };
                let hash = hash_of(quad, layer);
                let mut first = usize::from(top) * columns + usize::from(left);
                let width = usize::from((right + 1).saturating_sub(left));
                while first < (usize::from(bottom) + 1) * columns {
                    for cell in &mut hashes[first..first + width] {
                        *cell = cell.rotate_left(7).wrapping_add(hash);
                    }
                    first += columns;
                }
            }
        }
    }

    /// Their share of the cells.
    fn find_changes(&mut self) -> Option<f32> {
        if self.hashes.len() != self.hashes_before.len() {
            return None;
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
        Some(count as f32 / self.hashes.len() as f32)
    }

    fn cut(&mut self, quads: &mut Vec<Quad>, layer: Layer, solid: Vec2) {
        let changed = &self.changed[..];
        self.touched.clear();
        for (index, span) in self.spans[layer as usize][..quads.len()].iter().enumerate() {
            let mut row = usize::from(span.top);
            while row < usize::from(span.bottom) && changed[row] & span.columns == 0 {
                row += 1;
            }
            if changed[row] & span.columns != 0 {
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
        quads.clone_from(&self.kept);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Corner, Style, icons, vec2};
    use crate::level::Backdrop;

    const SCREEN: Vec2 = vec2(200.0, 150.0);

    /// For each pixel, the texture place and colour of all that covers it, from the topmost ground upwards.
    type Screen = Vec<Vec<[f32; 6]>>;

    fn blank() -> Screen {
        let ink = flat(Rect::sized(SCREEN), Vec2::ZERO, Colour::INK);
        let mut screen = vec![Vec::new(); SCREEN.element_product() as usize];
        paint(&mut screen, &[ink], Layer::Ground);
        screen
    }

    fn paint(screen: &mut Screen, quads: &[Quad], layer: Layer) {
        let values = |corner: Corner| {
            let [r, g, b, a] = corner.colour.map(|level| f32::from(level) / 256.0);
            let texel = if layer == Layer::Ground { Vec2::ZERO } else { corner.uv * 512.0 };
            [texel.x, texel.y, r, g, b, a]
        };
        for quad in quads {
            let edges = Edges::around(quad);
            for y in edges.top as usize..(edges.bottom.ceil().min(SCREEN.y)) as usize {
                for x in edges.left as usize..(edges.right.ceil().min(SCREEN.x)) as usize {
                    // A little off the centre, so that it is on no edge.
                    let point = vec2(x as f32 + 0.5137, y as f32 + 0.5291).as_dvec2();
                    for corners in [[quad[0], quad[1], quad[2]], [quad[0], quad[2], quad[3]]] {
                        let [a, b, c] = corners.map(|corner| corner.position.as_dvec2() - point);
                        let areas = [b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)];
                        let shares = areas.map(|area| (area / areas.iter().sum::<f64>()) as f32);
                        if shares.iter().all(|share| (0.0..=1.0).contains(share)) {
                            let pixel = &mut screen[y * SCREEN.x as usize + x];
                            pixel.retain(|_| layer == Layer::Sprites);
                            let mixed = |at: usize| (0..3).map(|one| values(corners[one])[at] * shares[one]).sum();
                            pixel.push(std::array::from_fn(mixed));
                        }
                    }
                }
            }
        }
    }

    fn show(screen: &mut Screen, canvas: &Canvas) {
        paint(screen, &canvas.ground, Layer::Ground);
        paint(screen, &canvas.sprites, Layer::Sprites);
    }

    /// Small things move, come, go and change places over large ones that stay.
    fn scene(canvas: &mut Canvas, frame: u8) {
        let time = f32::from(frame);
        canvas.frame(SCREEN, 1.0, |canvas| {
            canvas.backdrop(Backdrop::Circuit, Rect::new(10.0, 20.0, 180.0, 120.0), 6.0, 0.0);
            canvas.icon_turned(icons::STAR, vec2(100.0, 80.0), 90.0, 0.07, Colour::DIM);
            let rib = |x, y, width| (vec2(x, y), width, Colour::STEEL.alpha(x / 200.0));
            canvas.ribbon(&[rib(20.3, 30.0, 4.0), rib(90.0, 70.7, 25.0), rib(170.1, 50.0, 12.0)]);
            canvas.text(&format!("Score {}", frame / 3), vec2(4.0, 10.0), Style::bold(14.0));
            canvas.ball(vec2(3.0 + 6.7 * time, 5.0 + 4.9 * time), 5.0, Colour::TEXT);
            if frame % 5 < 2 {
                canvas.ground(Rect::new(190.0, 140.0, 10.0, 10.0), Colour::PANEL);
            }
            for turn in [frame / 4, frame / 4 + 1] {
                canvas.rect(Rect::new(32.0, 112.0, 16.0, 16.0), [Colour::LINE, Colour::WHITE][usize::from(turn % 2)]);
            }
        });
    }

    #[test]
    fn a_screen_retouched_frame_after_frame_shows_the_whole_picture() {
        let (mut canvas, mut retouch, mut screen) = (Canvas::default(), Retouch::default(), blank());
        for frame in 0..30 {
            scene(&mut canvas, frame);
            let (mut whole, quads) = (blank(), canvas.sprites.len());
            show(&mut whole, &canvas);
            assert_eq!(retouch.trim(&mut canvas).is_some(), frame > 0);
            assert!(frame == 0 || canvas.sprites.len() < quads);
            show(&mut screen, &canvas);
            for (at, (seen, wanted)) in screen.iter().zip(&whole).enumerate() {
                let is_near = |(a, b): (&f32, &f32)| (a - b).abs() < 0.05;
                let same =
                    seen.len() == wanted.len() && seen.as_flattened().iter().zip(wanted.as_flattened()).all(is_near);
                assert!(same, "frame {frame}, pixel {at}: {seen:?}, not {wanted:?}");
            }
        }
    }

    #[test]
    fn the_same_picture_needs_nothing_until_the_screen_has_lost_it_or_changed_size() {
        let (mut canvas, mut retouch) = (Canvas::default(), Retouch::default());
        let mut left_of = |retouch: &mut Retouch, size| {
            canvas.frame(size, 1.0, |canvas| canvas.disc(vec2(50.0, 50.0), 9.0, Colour::TEXT));
            retouch.trim(&mut canvas).map(|_| canvas.ground.len() + canvas.sprites.len())
        };
        for size in [SCREEN, SCREEN + 1.0, vec2(1024.0, 1024.0), vec2(7680.0, 4320.0), vec2(3.0, 5000.0)] {
            assert_eq!([(); 2].map(|()| left_of(&mut retouch, size)), [None, Some(0)]);
            retouch.forget();
            assert_eq!(left_of(&mut retouch, size), None);
        }
    }
}
