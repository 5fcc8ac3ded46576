//! Rectangles, and the cuts that lay out a screen.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl std::hash::Hash for Rect {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        [self.x, self.y, self.w, self.h].map(f32::to_bits).hash(state);
    }
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn sized(size: Vec2) -> Self {
        Self::new(0.0, 0.0, size.x, size.y)
    }

    pub fn between(min: Vec2, max: Vec2) -> Self {
        Self::new(min.x, min.y, (max.x - min.x).max(0.0), (max.y - min.y).max(0.0))
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn min(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub fn max(self) -> Vec2 {
        vec2(self.right(), self.bottom())
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    /// The point at these fractions of the width and height.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        vec2(self.x + self.w * across, self.y + self.h * down)
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min()).all() && point.cmplt(self.max()).all()
    }

    /// The point inside that is nearest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.min()).min(self.max())
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min().cmplt(other.max()).all() && other.min().cmplt(self.max()).all()
    }

    pub fn intersection(self, other: Self) -> Self {
        Self::between(self.min().max(other.min()), self.max().min(other.max()))
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self::new(self.x + by.x, self.y + by.y, self.w, self.h)
    }

    /// Smaller on every side; larger for a negative margin.
    pub fn inset(self, margin: f32) -> Self {
        self.inset_by(margin, margin)
    }

    pub fn inset_by(self, across: f32, down: f32) -> Self {
        Self::around(self.centre(), (self.size() - 2.0 * vec2(across, down)).max(Vec2::ZERO))
    }

    /// The largest rectangle of this shape that fits, centred.
    pub fn fit(self, shape: Vec2) -> Self {
        Self::around(self.centre(), shape * (self.size() / shape.max(Vec2::splat(1e-6))).min_element())
    }

    /// Centred, and no larger than `size`.
    pub fn at_most(self, size: Vec2) -> Self {
        Self::around(self.centre(), self.size().min(size))
    }

    /// Takes a strip off the top and returns it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { h: height.min(self.h), ..*self };
        (self.y, self.h) = (strip.bottom(), self.h - strip.h);
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let height = height.min(self.h);
        self.h -= height;
        Self { y: self.bottom(), h: height, ..*self }
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { w: width.min(self.w), ..*self };
        (self.x, self.w) = (strip.right(), self.w - strip.w);
        strip
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let width = width.min(self.w);
        self.w -= width;
        Self { x: self.right(), w: width, ..*self }
    }

    /// Cell `index`, in reading order, of an even grid with `gap` between cells.
    pub fn cell(self, columns: usize, rows: usize, gap: f32, index: usize) -> Self {
        let columns = columns.max(1);
        let pitch = (self.size() + gap) / vec2(columns as f32, rows.max(1) as f32);
        let min = self.min() + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        Self::between(min, min + pitch - gap)
    }
}
