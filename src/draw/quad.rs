//! The one thing that pictures are made of, and how it is cut.

use super::Rect;
use glam::Vec2;

/// A vertex, as the graphics chip reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Corner {
    /// In pixels.
    pub position: Vec2,
    pub uv: Vec2,
    /// Premultiplied, in 256ths of a step, so that a piece cut from a gradient matches the rest.
    pub colour: [u16; 4],
}

/// Clockwise from the top left. It is drawn as two triangles that meet between the first corner and the third.
pub type Quad = [Corner; 4];

/// The edges of an upright rectangle in pixels, which are quicker to compare than a [`Rect`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Edges {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

// These run for every quad of every frame, and a build for size would not inline them.
impl Edges {
    #[inline(always)]
    pub fn of(Rect { x, y, w, h }: Rect) -> Self {
        Self { left: x, top: y, right: x + w, bottom: y + h }
    }

    #[inline(always)]
    pub fn around([a, b, c, d]: &Quad) -> Self {
        let (a, b, c, d) = (a.position, b.position, c.position, d.position);
        Self {
            left: lesser(lesser(a.x, b.x), lesser(c.x, d.x)),
            top: lesser(lesser(a.y, b.y), lesser(c.y, d.y)),
            right: greater(greater(a.x, b.x), greater(c.x, d.x)),
            bottom: greater(greater(a.y, b.y), greater(c.y, d.y)),
        }
    }

    #[inline(always)]
    pub fn holds(self, inner: Self) -> bool {
        self.left <= inner.left && self.top <= inner.top && inner.right <= self.right && inner.bottom <= self.bottom
    }

    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }
}

#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

pub(super) fn is_upright([a, b, c, d]: &Quad) -> bool {
    let (a, b, c, d) = (a.position, b.position, c.position, d.position);
    a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x && a.x < c.x && a.y < c.y
}

/// Adds what lies within `clip`, which looks just as it does in the whole quad.
pub(super) fn add_within(quad: &Quad, clip: Edges, quads: &mut Vec<Quad>) {
    let edges = Edges::around(quad);
    if clip.holds(edges) {
        quads.push(*quad);
    } else if !clip.overlaps(edges) {
    } else if is_upright(quad) {
        quads.push(cut_upright(*quad, edges, clip));
    } else {
        for triangle in [[quad[0], quad[1], quad[2]], [quad[0], quad[2], quad[3]]] {
            add_triangle_within(triangle, clip, quads);
        }
    }
}

fn cut_upright([mut a, mut b, mut c, mut d]: Quad, edges: Edges, clip: Edges) -> Quad {
    if edges.top < clip.top {
        let share = (clip.top - edges.top) / (edges.bottom - edges.top);
        (a, b) = (between(&a, &d, share), between(&b, &c, share));
    }
    if edges.bottom > clip.bottom {
        let share = (clip.bottom - a.position.y) / (edges.bottom - a.position.y);
        (d, c) = (between(&a, &d, share), between(&b, &c, share));
    }
    if edges.left < clip.left {
        let share = (clip.left - edges.left) / (edges.right - edges.left);
        (a, d) = (between(&a, &b, share), between(&d, &c, share));
    }
    if edges.right > clip.right {
        let share = (clip.right - a.position.x) / (edges.right - a.position.x);
        (b, c) = (between(&a, &b, share), between(&d, &c, share));
    }
    [a, b, c, d]
}

/// Cuts it against each edge of `clip` in turn.
fn add_triangle_within(triangle: [Corner; 3], clip: Edges, quads: &mut Vec<Quad>) {
    // Each cut adds a corner at most. The rest is room for what rounding may add.
    let mut polygons = [[triangle[0]; 16]; 2];
    let [mut polygon, mut kept] = polygons.each_mut();
    (polygon[1], polygon[2]) = (triangle[1], triangle[2]);
    let mut count = 3;
    for (x, y, edge) in
        [(1.0, 0.0, clip.left), (0.0, 1.0, clip.top), (-1.0, 0.0, -clip.right), (0.0, -1.0, -clip.bottom)]
    {
        let corners = std::mem::take(&mut count);
        for at in 0..corners {
            let (from, to) = (&polygon[at], &polygon[if at + 1 == corners { 0 } else { at + 1 }]);
            let from_depth = from.position.x * x + from.position.y * y - edge;
            let to_depth = to.position.x * x + to.position.y * y - edge;
            if from_depth >= 0.0 {
                kept[count] = *from;
                count += 1;
            }
            if from_depth * to_depth < 0.0 {
                kept[count] = between(from, to, from_depth / (from_depth - to_depth));
                count += 1;
            }
        }
        std::mem::swap(&mut polygon, &mut kept);
    }
    for at in (1..count.saturating_sub(1)).step_by(2) {
        quads.push([polygon[0], polygon[at], polygon[at + 1], polygon[(at + 2).min(count - 1)]]);
    }
}

fn between(from: &Corner, to: &Corner, share: f32) -> Corner {
    let mut colour = from.colour;
    if from.colour != to.colour {
        for (channel, to) in colour.iter_mut().zip(to.colour) {
            *channel = (f32::from(*channel) + (f32::from(to) - f32::from(*channel)) * share + 0.5) as u16;
        }
    }
    let position = from.position + (to.position - from.position) * share;
    Corner { position, uv: from.uv + (to.uv - from.uv) * share, colour }
}
