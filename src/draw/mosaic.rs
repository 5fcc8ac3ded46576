//! A grid of flat colours, whose cells are too small or too many for a sprite each.

use super::canvas::Inlay;
use super::{Canvas, Colour, Quad, Rect};
use crate::sim::{Cell, Grid};
use glam::{Vec2, vec2};

/// Fewer cells are not worth a texture of their own.
const FEWEST_TEXELS: usize = 2500;
/// With more cells in sight, or fewer pixels to each, tiles cannot be made out.
pub const MOST_TILES: f32 = 9000.0;
const LEAST_TILE_PIXELS: f32 = 3.0;

/// A picture with hard edges between its texels.
#[derive(Clone, Debug, PartialEq)]
pub struct Mosaic {
    pub quad: Quad,
    /// Premultiplied.
    pub texels: Grid<[u8; 4]>,
}

impl Canvas {
    /// Whether so many cells, with this `side`, are each worth a picture rather than a place in a mosaic.
    pub fn suits_tiles(&self, cells: f32, side: f32) -> bool {
        cells <= MOST_TILES && self.pixels(side) >= LEAST_TILE_PIXELS
    }

    /// A grid of `extent` cells from the origin. `colour` is opaque or none, and is asked only of cells in sight: one
    /// for each pixel, where they are smaller than that.
    pub fn mosaic(&mut self, extent: Vec2, cell: Vec2, mut colour: impl FnMut(&mut Self, Cell) -> Option<Colour>) {
        let seen = self.visible().intersection(Rect::sized(extent * cell));
        let (min, max) = ((seen.min() / cell).floor(), (seen.max() / cell).ceil().min(extent));
        let area = Rect::between(min * cell, max * cell);
        let size = (max - min).min(self.snapped(area).size());
        if seen.size().min_element() <= 0.0 || size.min_element() < 1.0 {
            return;
        }
        let (step, mut texels) = ((max - min) / size, Grid::new(size.x as i32, size.y as i32, [0; 4]));
        for (y, row) in texels.values_mut().chunks_mut(size.x as usize).enumerate() {
            let y = (min.y + (y as f32 + 0.5) * step.y) as i32;
            for (x, texel) in row.iter_mut().enumerate() {
                if let Some(Colour { r, g, b, .. }) =
                    colour(self, Cell::new((min.x + (x as f32 + 0.5) * step.x) as i32, y))
                {
                    *texel = [r, g, b, u8::MAX];
                }
            }
        }
        if texels.values().len() < FEWEST_TEXELS { self.add_strips(area, &texels) } else { self.inlay(area, texels) }
    }

    /// One for each run of a colour.
    fn add_strips(&mut self, area: Rect, texels: &Grid<[u8; 4]>) {
        let place = |x: usize, y: usize| area.min() + area.size() * vec2(x as f32, y as f32) / texels.extent();
        for (y, row) in texels.rows().enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let [r, g, b, a] = run[0];
                if a > 0 {
                    self.rect(Rect::between(place(x, y), place(x + run.len(), y + 1)), Colour { r, g, b, a });
                }
                x += run.len();
            }
        }
    }

    fn inlay(&mut self, area: Rect, texels: Grid<[u8; 4]>) {
        let above = self.sprites.len();
        self.copy(self.snapped(area), Rect::sized(Vec2::ONE), Colour::WHITE);
        let quad = self.sprites.drain(above..).next();
        self.inlays.extend(quad.map(|quad| (above, Inlay::Mosaic(Mosaic { quad, texels }))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each cell's colour is its place, and those on the diagonal are empty.
    fn drawn(side: f32, window: Rect, pixels: f32) -> Canvas {
        let mut canvas = Canvas::default();
        canvas.frame(Vec2::splat(pixels), 1.0, |canvas| {
            canvas.within(Rect::sized(Vec2::splat(pixels)), window, |canvas| {
                canvas.mosaic(Vec2::splat(side), Vec2::ONE, |_, Cell { x, y }| {
                    assert!(x.max(y) < side as i32);
                    (x != y).then_some(Colour { r: x as u8, g: y as u8, b: 9, a: 255 })
                });
            });
        });
        canvas
    }

    fn only_mosaic(canvas: &Canvas) -> &Mosaic {
        let ([(_, Inlay::Mosaic(mosaic))], []) = (&canvas.inlays[..], &canvas.sprites[..]) else { panic!("no mosaic") };
        mosaic
    }

    #[test]
    fn a_large_grid_is_one_quad_with_a_texel_for_each_cell_in_sight() {
        let canvas = drawn(256.0, Rect::new(100.5, 20.0, 100.0, 100.0), 400.0);
        let Mosaic { quad: [first, _, last, _], texels } = only_mosaic(&canvas);
        assert_eq!((texels.width(), texels.height(), texels[Cell::new(0, 0)]), (101, 100, [100, 20, 9, 255]));
        assert_eq!(texels[Cell::new(5, 85)], [0; 4]);
        assert_eq!((first.position, last.position), (Vec2::ZERO, Vec2::splat(400.0)));
        assert!((first.uv.x * 101.0 - 0.5).abs() < 0.01 && (last.uv.x * 101.0 - 100.5).abs() < 0.01);
    }

    #[test]
    fn cells_smaller_than_a_pixel_are_sampled() {
        let canvas = drawn(256.0, Rect::sized(Vec2::splat(256.0)), 64.0);
        let texels = &only_mosaic(&canvas).texels;
        assert_eq!((texels.extent(), texels[Cell::new(63, 0)]), (Vec2::splat(64.0), [254, 2, 9, 255]));
    }

    #[test]
    fn a_small_grid_is_plain_quads_and_one_out_of_sight_is_nothing() {
        let canvas = drawn(4.0, Rect::sized(Vec2::splat(4.0)), 40.0);
        assert_eq!((canvas.inlays.len(), canvas.sprites.len()), (0, 12));
        assert_eq!(
            canvas.sprites[0].map(|corner| corner.position)[..3],
            [vec2(10.0, 0.0), vec2(20.0, 0.0), vec2(20.0, 10.0)]
        );
        for corner in [-200.0, 300.0] {
            let canvas = drawn(256.0, Rect::new(corner, corner, 100.0, 100.0), 400.0);
            assert_eq!((canvas.inlays.len(), canvas.sprites.len()), (0, 0));
        }
    }
}
