//! Key caps, and what they do.

use crate::draw::{Canvas, Colour, Rect, Style, Vec2, vec2};
use crate::input::Device;

pub const HINT_ROW: f32 = 24.0;
const CAP: Style = Style::bold(11.5).centred();
const WORDS: Style = Style::dim(13.0);
/// How far a single row may shrink so that none of it is left out.
const LEAST_SHRINK: f32 = 0.86;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Move,
    Adjust,
    Confirm,
    Back,
    More,
    /// Only on a keyboard.
    Key(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Empty for words alone.
    pub keys: String,
    pub does: String,
}

impl Hint {
    pub fn new(keys: impl Into<String>, does: impl Into<String>) -> Self {
        Self { keys: keys.into(), does: does.into() }
    }

    /// None where the device has no such control.
    pub fn of(control: Control, does: &str, device: Device) -> Option<Self> {
        let keys = match (control, device) {
            (_, Device::Touch) | (Control::Key(_), Device::Pad) => return None,
            (Control::Move, _) => "← ↑ ↓ →",
            (Control::Adjust, _) => "← →",
            (Control::Confirm, Device::Pad) => "A",
            (Control::Back, Device::Pad) => "B",
            (Control::More, Device::Pad) => "Y",
            (Control::Confirm, _) => "Enter",
            (Control::Back, _) => "Esc",
            (Control::More, _) => "Tab",
            (Control::Key(key), _) => key,
        };
        Some(Self::new(keys, does))
    }

    fn cap_width(&self) -> f32 {
        if self.keys.is_empty() { -6.0 } else { (CAP.width(&self.keys) + 14.0).max(22.0) }
    }
}

pub fn hint_width(hint: &Hint) -> f32 {
    hint.cap_width() + 6.0 + WORDS.width(&hint.does)
}

/// From the middle of its left edge, in at most `width`.
pub fn draw_hint(canvas: &mut Canvas, hint: &Hint, at: Vec2, width: f32) {
    let cap = Rect::new(at.x, at.y - 10.0, hint.cap_width(), 20.0);
    if !hint.keys.is_empty() {
        canvas.rounded(cap, 5.0, Colour::LINE);
        canvas.text(&hint.keys, cap.centre(), CAP);
    }
    canvas.label(&hint.does, Rect::between(vec2(cap.right() + 6.0, cap.y), vec2(at.x + width, cap.bottom())), WORDS);
}

/// As many as fit, in as many rows as `area` has room for, placed from 0 (left) to 1 (right).
pub fn draw_hints(canvas: &mut Canvas, mut hints: &[Hint], mut area: Rect, across: f32) {
    const SPACE: f32 = 16.0;
    let rows = (area.h / HINT_ROW).floor().max(1.0);
    let height = area.h / rows;
    let whole = hints.iter().map(|hint| SPACE + hint_width(hint)).sum::<f32>() - SPACE;
    if rows == 1.0 && whole > area.w && whole * LEAST_SHRINK <= area.w {
        let window = Rect::sized(vec2(whole + 1.0, area.h * whole / area.w));
        return canvas.within(area, window, |canvas| draw_hints(canvas, hints, window, across));
    }
    for row in (0..rows as usize).map(|_| area.cut_top(height)) {
        let ends = hints.iter().scan(-SPACE, |end, hint| {
            *end += SPACE + hint_width(hint);
            Some(*end)
        });
        let ends: Vec<f32> =
            ends.enumerate().take_while(|(index, end)| *index == 0 || *end <= row.w).map(|(_, end)| end).collect();
        let left = row.x + (row.w - ends.last().unwrap_or(&0.0)).max(0.0) * across;
        for (hint, end) in hints.iter().zip(&ends) {
            draw_hint(canvas, hint, vec2(left + end - hint_width(hint), row.centre().y), hint_width(hint).min(row.w));
        }
        hints = &hints[ends.len()..];
    }
}
