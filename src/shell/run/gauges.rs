//! Figures, bars and lives, in a column or in a row.

use super::Run;
use crate::cabinet::Gauge;
use crate::draw::{Canvas, Colour, Hue, Rect, Style, icons, vec2};

const CAPTION: Style = Style::bold(10.5).colour(Colour::DIM);

/// As many as fit, sharing out the room that is left.
pub fn draw_side_by_side(canvas: &mut Canvas, gauges: &[Gauge], mut row: Rect) {
    const SPACE: f32 = 16.0;
    // Digits are all as wide, so a width changes only when a figure gains one.
    let width = |gauge: &Gauge| match gauge.share {
        Some(_) => Style::bold(13.0).width(&gauge.label) + Style::dim(12.0).width(&gauge.value) + 6.0,
        None => CAPTION.width(&gauge.label.to_uppercase()).max(Style::bold(18.0).width(&gauge.value)),
    };
    let needed = |count: usize| gauges[..count].iter().map(|gauge| width(gauge) + SPACE).sum::<f32>();
    let shown = (0..=gauges.len()).rfind(|count| needed(*count) <= row.w).unwrap_or(0);
    let spare = ((row.w - needed(shown)) / shown.max(1) as f32).min(40.0);
    for gauge in &gauges[..shown] {
        draw_gauge(canvas, gauge, row.cut_left(width(gauge) + spare));
        row.cut_left(SPACE);
    }
}

pub fn draw_row(canvas: &mut Canvas, gauge: &Gauge, column: &mut Rect, height: f32, gap: f32) {
    if column.h >= height {
        draw_gauge(canvas, gauge, column.cut_top(height));
        column.cut_top(gap);
    }
}

pub fn draw_gauge(canvas: &mut Canvas, gauge: &Gauge, mut area: Rect) {
    let Some(share) = gauge.share else {
        canvas.label(&gauge.label.to_uppercase(), area.cut_top(14.0), CAPTION);
        canvas.label(&gauge.value, area, Style::bold((area.h * 0.8).round()).colour(gauge.colour));
        return;
    };
    let mut words = area.cut_top(area.h - 13.0);
    let value_width = canvas.label(&gauge.value, words, Style::dim(12.0).right());
    words.cut_right(value_width + 4.0);
    canvas.label(&gauge.label, words, Style::bold(13.0));
    let track = area.cut_top(6.0);
    canvas.rounded(track, 3.0, Colour::LINE);
    canvas.rounded(Rect { w: track.w * share.clamp(0.0, 1.0), ..track }, 3.0, gauge.colour);
}

pub fn draw_lives(run: &Run, canvas: &mut Canvas, mut area: Rect) {
    if !run.shows_lives() {
        return;
    }
    canvas.label("LIVES", area.cut_top(14.0), CAPTION);
    let (lives, red) = (run.play.status().carry.lives, canvas.palette[Hue::Red]);
    let fit = f32::from(lives) * 21.0 <= area.w;
    for _ in 0..if fit { lives } else { 1 } {
        canvas.icon(icons::HEART, area.cut_left(21.0).centre() - vec2(2.0, 0.0), 17.0, red);
    }
    if !fit || lives == 0 {
        canvas.label(&format!("{}{lives}", if fit { "" } else { "×" }), area, Style::bold(17.0));
    }
}
