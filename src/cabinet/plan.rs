//! A stage's grid as it is drawn when nothing is being played on it.

use super::Stage;
use crate::draw::{Canvas, Colour, MOST_TILES, Rect, vec2};
use crate::sim::Grid;

impl Stage {
    /// Its grid, if that has too many cells to be made out in a small picture, and gives nothing away.
    pub fn vast_grid(&self) -> Option<&Grid<char>> {
        self.layer("grid").filter(|grid| grid.extent().element_product() > MOST_TILES && !self.terms.hides_tiles)
    }

    /// Any `grid` of the field `layer`, as large as fits.
    pub fn draw_fitted(&self, layer: &str, grid: &Grid<char>, area: Rect, canvas: &mut Canvas) {
        let window = Rect::sized(grid.extent() * vec2(1.0, self.cell_height()));
        canvas.within(area.fit(window.size()), window, |canvas| self.draw_grid(layer, grid, canvas));
    }

    /// With cells 1 wide from the origin: by the game's own view, unless there are too many to make out.
    pub fn draw_grid(&self, layer: &str, grid: &Grid<char>, canvas: &mut Canvas) {
        let size = vec2(1.0, self.cell_height());
        let seen = canvas.visible().intersection(Rect::sized(grid.extent() * size));
        if canvas.suits_tiles(seen.w * seen.h / size.y, 1.0) {
            return self.draw_tiles(layer, grid, canvas);
        }
        // By a tile's number, which tells apart all but some of a level's own.
        let mut known = [(Grid::EMPTY, None); 512];
        canvas.mosaic(grid.extent(), size, |canvas, cell| {
            let symbol = *grid.get(cell)?;
            let known = &mut known[symbol as usize % 512];
            if known.0 != symbol {
                *known = (symbol, (symbol != Grid::EMPTY).then(|| mean_colour(canvas, self, layer, symbol, seen)));
            }
            known.1
        });
    }
}

/// Draws a tile somewhere in `seen`, sees what paint it took, and takes it back.
fn mean_colour(canvas: &mut Canvas, stage: &Stage, layer: &str, symbol: char, seen: Rect) -> Colour {
    let (ground, sprites) = (canvas.ground.len(), canvas.sprites.len());
    let window = Rect::sized(vec2(1.0, stage.cell_height()));
    let area = seen.at_most(vec2(16.0, 16.0) * canvas.pixel()).fit(window.size());
    canvas.within(area, window, |canvas| stage.draw_tiles(layer, &Grid::new(1, 1, symbol), canvas));
    let mut sum = [0.0; 4];
    for quad in canvas.ground.drain(ground..).chain(canvas.sprites.drain(sprites..)) {
        let [a, b, _, d] = quad.map(|corner| corner.position);
        // Bright paint counts for more, or a tile would be lost in the floor that it stands on.
        let brightest = f32::from(quad[0].colour[..3].iter().copied().max().unwrap_or(0));
        let weight = (b - a).perp_dot(d - a).abs() * brightest * brightest;
        sum.iter_mut().zip(quad[0].colour).for_each(|(sum, channel)| *sum += weight * f32::from(channel));
    }
    let [r, g, b, _] = sum.map(|channel| (255.0 * channel / sum[3]) as u8);
    if sum[3] > 0.0 { Colour { r, g, b, a: 255 } } else { Colour::STEEL }
}

#[cfg(test)]
mod tests {
    use crate::cabinet::Reading;

    #[test]
    fn a_vast_grid_stands_for_its_stage_unless_it_would_show_hidden_bricks() {
        let is_shown = |tiles: &str, rows: usize| {
            let text = format!("Bricks(grid: {:?})", vec![tiles.repeat(50); rows]);
            Reading::of_text(text, "").into_stage().unwrap().vast_grid().is_some()
        };
        assert_eq!([is_shown("rg", 95), is_shown("r?", 95), is_shown("rg", 90)], [true, false, false]);
    }
}
