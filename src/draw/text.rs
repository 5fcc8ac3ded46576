//! Text, rasterised at the size in pixels that it is shown.

use super::atlas::{Atlas, Placed};
use super::sprite::{Sprite, rung};
use super::typeface::{Glyph, lay_out, measure};
use super::{Canvas, Colour, Rect, hash};
use glam::{Vec2, vec2};

/// As a share of the size.
const CAPITAL_HEIGHT: f32 = 0.72;
const LINE_HEIGHT: f32 = 1.35;
/// Below this size in pixels, letters are placed to a third of a pixel so that their spacing looks even.
const SMALL: u16 = 24;
/// How far text may shrink to fit before it is cut short instead.
const LEAST_SHRINK: f32 = 0.72;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
    pub align: Align,
}

impl Style {
    pub const fn plain(size: f32) -> Self {
        Self { size, bold: false, colour: Colour::TEXT, align: Align::Left }
    }

    pub const fn bold(size: f32) -> Self {
        Self { bold: true, ..Self::plain(size) }
    }

    pub const fn dim(size: f32) -> Self {
        Self::plain(size).colour(Colour::DIM)
    }

    pub const fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    pub fn width(self, text: &str) -> f32 {
        measure(text, self.bold, f32::INFINITY).ems * self.size
    }

    /// Breaks at spaces, and inside a word that is wider than a line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fits = self.fitting(rest, width).max(rest.chars().next().map_or(0, char::len_utf8));
                if fits == rest.len() {
                    break lines.push(rest);
                }
                let space = if rest[fits..].starts_with(' ') { Some(fits) } else { rest[..fits].rfind(' ') };
                let (line, after) = rest.split_at(space.filter(|at| *at > 0).unwrap_or(fits));
                lines.push(line);
                rest = after.trim_start();
            }
        }
        lines
    }

    /// How many bytes of `text` fit in `width`.
    pub fn fitting(self, text: &str, width: f32) -> usize {
        // The allowance is for rounding, so that a text fits its own width.
        measure(text, self.bold, width / self.size * 1.000_001).bytes
    }
}

impl Canvas {
    /// One line, with the middle of its capitals level with `at`. Returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        self.measured_text(text, style.width(text), at, style)
    }

    fn measured_text(&mut self, text: &str, width: f32, at: Vec2, style: Style) -> f32 {
        let size = rung(self.pixels(style.size));
        // Spacing keeps the exact size, so that text is as wide as layout measured it.
        let (at, em) = (self.to_pixels(at), self.pixels(style.size));
        let left = (at.x - self.pixels(width) * style.align as u8 as f32 / 2.0).round();
        let baseline = (at.y + f32::from(size) * CAPITAL_HEIGHT / 2.0).round();
        if !self.shows(Rect::new(left, at.y - em, self.pixels(width), 2.0 * em)) {
            return width;
        }
        let place = Rect::new(left, at.y - em / 2.0, self.pixels(width), em);
        self.transcript.iter_mut().for_each(|transcript| transcript.push((text.into(), place)));
        let line = self.atlas.line(hash((text, style.bold, em.to_bits())), |atlas| set(text, style.bold, em, atlas));
        self.copy_all(&line, vec2(left, baseline), style.colour);
        width
    }

    /// One line in the middle of `area`'s height, shrunk a little and then cut short if it is too wide.
    pub fn label(&mut self, text: &str, area: Rect, style: Style) -> f32 {
        if text.is_empty() || area.w <= 0.0 {
            return 0.0;
        }
        let at = area.at(style.align as u8 as f32 / 2.0, 0.5);
        let width = style.width(text);
        let shrink = (area.w / width).clamp(LEAST_SHRINK, 1.0);
        let style = Style { size: style.size * shrink, ..style };
        if width * shrink <= area.w + 0.5 * self.pixel() {
            return self.measured_text(text, width * shrink, at, style);
        }
        let kept = &text[..style.fitting(text, area.w - style.width("…"))];
        self.text(&format!("{}…", kept.trim_end()), at, style)
    }

    /// Wrapped lines from the top of `area`, the last cut short if there is no room for more. Returns their height.
    pub fn paragraph(&mut self, text: &str, mut area: Rect, style: Style) -> f32 {
        let lines = style.wrap(text, area.w);
        let shown = lines.len().min(((area.h / style.line_height() + 0.05) as usize).max(1));
        area.h = f32::MAX;
        for (index, line) in lines.iter().enumerate().take(shown) {
            let row = area.cut_top(style.line_height());
            match index + 1 == shown {
                true => self.label(&lines[index..].join(" "), row, style),
                false => self.label(line, row, style),
            };
        }
        shown as f32 * style.line_height()
    }
}

/// The glyphs of a line, from the left end of its baseline. `em` is in pixels.
fn set(text: &str, bold: bool, em: f32, atlas: &mut Atlas) -> Vec<Placed> {
    let size = rung(em);
    let place = |(id, start, _): (u16, f32, f32)| {
        let thirds = if size < SMALL { (start * em * 3.0).round() as i32 } else { (start * em).round() as i32 * 3 };
        let Placed { uv, bounds } =
            atlas.get(Sprite::Glyph(Glyph { id, bold, size, thirds: thirds.rem_euclid(3) as u8 }));
        (bounds.w > 0.0).then(|| Placed { uv, bounds: bounds.moved(vec2(thirds.div_euclid(3) as f32, 0.0)) })
    };
    lay_out(text, bold).filter_map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_letter_and_fits() {
        let (style, text) = (Style::plain(10.0), "Ünïcode words and/a/very/long/path/without/spaces end");
        for width in [1.0, 30.0, 80.0, 999.0] {
            let lines = style.wrap(text, width);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(lines.iter().all(|line| line.chars().count() == 1 || style.width(line) <= width));
        }
    }
}
