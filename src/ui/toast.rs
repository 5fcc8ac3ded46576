//! Notices that show for a while and go.

use crate::draw::{Canvas, Colour, Rect, Style, ease_out, vec2};
use std::collections::VecDeque;

const MOST_WAITING: usize = 8;

#[derive(Default)]
pub struct Toasts {
    waiting: VecDeque<String>,
    age: f32,
    /// Where the screen has asked for them in this frame, and where they are.
    asked_place: Option<Rect>,
    place: Option<Rect>,
}

impl Toasts {
    pub(super) fn add(&mut self, message: String) {
        if self.waiting.len() < MOST_WAITING && !self.waiting.contains(&message) {
            self.waiting.push_back(message);
        }
    }

    pub fn showing(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    /// Keeps them off a screen's buttons, for one frame.
    pub fn keep_within(&mut self, area: Rect) {
        self.asked_place = Some(area);
    }

    /// Long enough to read, and less when a short one holds up the next.
    fn lifetime(&self) -> f32 {
        let letters = self.showing().map_or(0, str::len);
        if self.waiting.len() > 1 && letters < 30 { 0.6 } else { (1.4 + letters as f32 * 0.05).min(9.0) }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.place = self.asked_place.take();
        self.age += seconds;
        if self.waiting.is_empty() || self.age > self.lifetime() {
            self.waiting.pop_front();
            self.age = 0.0;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, safe: Rect) {
        let Some(message) = self.showing() else { return };
        let (area, style) = (self.place.unwrap_or(safe), Style::bold(14.0).centred().colour(Colour::INK));
        let width = (style.width(message) + 1.0).min(area.w - 56.0).min(560.0);
        let height = style.wrap(message, width).len().min(8) as f32 * style.line_height();
        let shown = ease_out(self.age * 6.0).min((self.lifetime() - self.age) * 5.0);
        let text = Rect::around(area.at(0.5, 0.0) + vec2(0.0, height / 2.0 + 14.0 + 10.0 * shown), vec2(width, height));
        canvas.faded(shown, |canvas| {
            canvas.rounded(text.inset_by(-16.0, -9.0), 12.0, Colour::TEXT);
            canvas.paragraph(message, text, style);
        });
    }
}
