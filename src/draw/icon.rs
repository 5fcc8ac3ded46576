//! Small pictures written as a few shapes, and rasterised at whatever size they are drawn.

use glam::{Vec2, vec2};

/// One shape in a box from -1 to 1, with y down. Later parts cover earlier ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// Centre x, y and radius.
    Disc(f32, f32, f32),
    /// Centre x, y, radius and stroke width.
    Ring(f32, f32, f32, f32),
    /// Centre x, y, radius, stroke width, and from and to in turns clockwise from the top.
    Arc(f32, f32, f32, f32, f32, f32),
    /// Centre x, y, half width, half height and corner radius.
    Block(f32, f32, f32, f32, f32),
    /// A stroke through these points, with round ends, and its width.
    Stroke(&'static [(f32, f32)], f32),
    /// A filled polygon, and how far it swells to round its corners.
    Fill(&'static [(f32, f32)], f32),
    /// Erases what is under the part.
    Cut(&'static Part),
    /// The part in a shade of the icon's colour, from -1 (black) to 1 (white).
    Shade(f32, &'static Part),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon(pub &'static [Part]);

impl Icon {
    /// The shade and coverage at a point, where a pixel is `pixel` wide.
    pub(super) fn sample(self, point: Vec2, pixel: f32) -> (f32, f32) {
        let (mut weighted_shade, mut coverage) = (0.0, 0.0);
        for part in self.0 {
            let cover = (0.5 - part.distance(point) / pixel).clamp(0.0, 1.0);
            let (shade, paint) = match part {
                Part::Cut(_) => (0.0, 0.0),
                Part::Shade(shade, _) => (*shade, 1.0),
                _ => (0.0, 1.0),
            };
            weighted_shade += (shade - weighted_shade) * cover;
            coverage += (paint - coverage) * cover;
        }
        (weighted_shade / f32::max(coverage, 1e-6), coverage)
    }
}

impl Part {
    /// Negative inside.
    pub(super) fn distance(&self, point: Vec2) -> f32 {
        match *self {
            Self::Disc(x, y, radius) => point.distance(vec2(x, y)) - radius,
            Self::Ring(x, y, radius, width) => (point.distance(vec2(x, y)) - radius).abs() - width / 2.0,
            Self::Arc(x, y, radius, width, from, to) => {
                let point = point - vec2(x, y);
                let middle = (from + to) / 2.0;
                let turn = point.x.atan2(-point.y) / std::f32::consts::TAU;
                let nearest = (middle + (turn - middle + 0.5).rem_euclid(1.0) - 0.5).clamp(from, to);
                let (sin, cos) = (nearest * std::f32::consts::TAU).sin_cos();
                point.distance(vec2(sin, -cos) * radius) - width / 2.0
            }
            Self::Block(x, y, half_width, half_height, radius) => {
                let outside = (point - vec2(x, y)).abs() - vec2(half_width, half_height) + radius;
                outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0) - radius
            }
            Self::Stroke(points, width) => {
                points.windows(2).map(|ends| to_segment(point, ends[0], ends[1])).fold(f32::MAX, f32::min) - width / 2.0
            }
            Self::Fill(points, swell) => {
                let edges = || points.iter().zip(points.iter().cycle().skip(1));
                let distance = edges().map(|(a, b)| to_segment(point, *a, *b)).fold(f32::MAX, f32::min);
                let crossings = edges().filter(|(a, b)| {
                    (a.1 > point.y) != (b.1 > point.y) && point.x < a.0 + (point.y - a.1) / (b.1 - a.1) * (b.0 - a.0)
                });
                (if crossings.count() % 2 == 1 { -distance } else { distance }) - swell
            }
            Self::Cut(part) | Self::Shade(_, part) => part.distance(point),
        }
    }
}

fn to_segment(point: Vec2, from: (f32, f32), to: (f32, f32)) -> f32 {
    let (point, along) = (point - Vec2::from(from), Vec2::from(to) - Vec2::from(from));
    point.distance(along * (point.dot(along) / along.length_squared().max(1e-9)).clamp(0.0, 1.0))
}
