//! What the editor's screens have in common, in words and in paint.

use super::icons;
use crate::cabinet::Stage;
use crate::draw::{Canvas, Colour, Hue, Icon, Rect, Style, vec2};
use crate::level::Problem;
use crate::sim::Grid;
use crate::ui::{draw_focus, typeset};

pub const ACCENT: Colour = Colour::hex(0x5b8cff);
pub const CAPTION: Style = Style::bold(10.5).colour(Colour::DIM);
pub const RADIUS: f32 = 10.0;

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
    stage.draw_fitted(layer, &Grid::new(1, 1, symbol), area, canvas);
}

pub fn draw_thumbnail(canvas: &mut Canvas, stage: &Stage, area: Rect) {
    canvas.panel(area, 6.0, Colour::FIELD);
    if let Some(grid) = stage.layer("grid") {
        stage.draw_fitted("grid", grid, area.inset(4.0), canvas);
    }
}
