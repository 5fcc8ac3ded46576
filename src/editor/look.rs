//! What the editor's screens have in common, in words and in paint.

use super::document::EMPTY;
use super::icons;
use crate::cabinet::Stage;
use crate::draw::{Canvas, Colour, Hue, Icon, Rect, Style, vec2};
use crate::level::Problem;
use crate::sim::{Cell, Grid};
use crate::ui::{draw_focus, typeset};

pub const ACCENT: Colour = Colour::hex(0x5b8cff);
pub const CAPTION: Style = Style::bold(10.5).colour(Colour::DIM);
pub const RADIUS: f32 = 10.0;
/// Tiles are flat colour once more cells than this are in sight, or each is narrower than this many pixels.
const MOST_DETAILED_CELLS: f32 = 9000.0;
const LEAST_DETAILED_PIXELS: f32 = 3.0;

/// `drop_rate` as "Drop rate".
pub fn title(name: &str) -> String {
    capitalised(&name.replace('_', " "))
}

/// A problem's message, to stand on its own.
pub fn sentence(message: &str) -> String {
    capitalised(&typeset(&format!("{message}.")))
}

/// What is wrong, and what to do.
pub fn advice(problem: &Problem) -> String {
    format!("{} {}", sentence(&problem.message), typeset(&problem.remedy))
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn mark(canvas: &Canvas, problem: &Problem) -> (Icon, Colour) {
    let (icon, hue) = if problem.is_error() { (icons::ERROR, Hue::Red) } else { (icons::WARNING, Hue::Yellow) };
    (icon, canvas.palette[hue])
}

/// It is ground, so that a game's own ground shows on it.
pub fn draw_button(canvas: &mut Canvas, area: Rect, fill: Option<Colour>, focused: bool) {
    canvas.panel(area, RADIUS, fill.unwrap_or(if focused { Colour::LINE } else { Colour::PANEL }));
    if focused {
        draw_focus(canvas, area.inset(1.0), RADIUS - 1.0, if fill.is_some() { Colour::TEXT } else { ACCENT });
    }
}

/// A problem on a strip of its colour.
pub fn draw_problem(canvas: &mut Canvas, area: Rect, problem: &Problem, words: &str) {
    let (icon, colour) = mark(canvas, problem);
    canvas.panel(area, RADIUS, Colour::INK.mix(colour, 0.16));
    let mut inside = area.inset_by(10.0, 2.0);
    canvas.icon(icon, inside.cut_left(26.0).at(0.35, 0.5), 18.0, colour);
    draw_words(canvas, words, inside, Style::bold(12.5).colour(colour));
}

/// Wrapped, in the middle of `area`'s height.
pub fn draw_words(canvas: &mut Canvas, words: &str, area: Rect, style: Style) {
    let lines = (style.wrap(words, area.w).len() as f32).min((area.h / style.line_height()).floor().max(1.0));
    canvas.paragraph(words, Rect::around(area.centre(), vec2(area.w, lines * style.line_height())), style);
}

/// One tile, as large as fits.
pub fn draw_swatch(canvas: &mut Canvas, stage: &Stage, layer: &str, symbol: char, area: Rect) {
    draw_fitted(canvas, stage, layer, &Grid::new(1, 1, symbol), area);
}

pub fn draw_thumbnail(canvas: &mut Canvas, stage: &Stage, area: Rect) {
    canvas.panel(area, 6.0, Colour::FIELD);
    if let Some(grid) = stage.layer("grid") {
        draw_fitted(canvas, stage, "grid", grid, area.inset(4.0));
    }
}

fn draw_fitted(canvas: &mut Canvas, stage: &Stage, layer: &str, grid: &Grid<char>, area: Rect) {
    let window = Rect::sized(vec2(grid.width() as f32, grid.height() as f32 * stage.cell_height()));
    canvas.within(area.fit(window.size()), window, |canvas| draw_grid(canvas, stage, layer, grid));
}

/// With cells 1 wide from the origin: by the game's own view, unless there are too many to make out.
pub fn draw_grid(canvas: &mut Canvas, stage: &Stage, layer: &str, grid: &Grid<char>) {
    let size = vec2(1.0, stage.cell_height());
    let whole = Rect::sized(grid.extent() * size);
    let seen = canvas.visible().intersection(whole);
    if seen.w * seen.h / size.y <= MOST_DETAILED_CELLS && canvas.pixel() * LEAST_DETAILED_PIXELS <= 1.0 {
        return stage.draw_tiles(layer, grid, canvas);
    }
    let stride = (canvas.pixel() as usize).max(1);
    let (min, max) = (seen.min() / size, (seen.max() / size).ceil());
    let mut colours: Vec<(char, Colour)> = Vec::new();
    let left = min.x as usize;
    for (y, row) in grid.rows().enumerate().take(max.y as usize).skip(min.y as usize).step_by(stride) {
        let sampled: Vec<char> = row.iter().take(max.x as usize).skip(left).step_by(stride).copied().collect();
        let mut x = left;
        for run in sampled.chunk_by(|a, b| a == b) {
            let (corner, length) = (Cell::new(x as i32, y as i32), run.len() * stride);
            x += length;
            if run[0] != EMPTY {
                let known = colours.binary_search_by_key(&run[0], |(symbol, _)| *symbol).unwrap_or_else(|place| {
                    colours.insert(place, (run[0], mean_colour(canvas, stage, layer, run[0], seen)));
                    place
                });
                let area = Rect::new(corner.x as f32, corner.y as f32 * size.y, length as f32, stride as f32 * size.y);
                canvas.ground(area, colours[known].1);
            }
        }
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
