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
    /// The shade and coverage of each pixel in the row `y` of a square picture.
    pub(super) fn sample_row(self, y: usize, row: &mut [(f32, f32)]) {
        row.fill((0.0, 0.0));
        let pixel = 2.0 / row.len() as f32;
        for part in self.0 {
            let (shade, paint) = match part {
                Part::Cut(_) => (0.0, 0.0),
                Part::Shade(shade, _) => (*shade, 1.0),
                _ => (0.0, 1.0),
            };
            let mut x = 0;
            while x < row.len() {
                let distance = part.distance(vec2(x as f32 + 0.5, y as f32 + 0.5) * pixel - 1.0) / pixel;
                // No edge is nearer than the distance, so the pixels up to there are all in, or all out.
                let end = row.len().min(x + 1 + (distance.abs() - 0.5).clamp(0.0, 1e4) as usize);
                let cover = (0.5 - distance).clamp(0.0, 1.0);
                if cover > 0.0 {
                    for (weighted_shade, coverage) in &mut row[x..end] {
                        *weighted_shade += (shade - *weighted_shade) * cover;
                        *coverage += (paint - *coverage) * cover;
                    }
                }
                x = end;
            }
        }
        row.iter_mut().filter(|(_, coverage)| *coverage > 1e-6).for_each(|(shade, coverage)| *shade /= *coverage);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skipping_along_a_row_misses_no_edge() {
        const SIDE: usize = 90;
        const PARTS: &[Part] = &[
            Part::Disc(0.2, 0.1, 0.7),
            Part::Ring(0.0, 0.0, 0.8, 0.03),
            Part::Arc(0.0, 0.0, 0.6, 0.2, -0.25, 0.45),
            Part::Block(0.1, 0.0, 0.8, 0.3, 0.1),
            Part::Stroke(&[(-0.9, -0.8), (0.5, 0.1), (-0.2, 0.9)], 0.02),
            Part::Fill(&[(-0.9, -0.9), (0.0, 0.2), (0.9, -0.9), (0.0, 0.9)], 0.05),
        ];
        for part in PARTS {
            for y in 0..SIDE {
                let mut row = [(0.0, 0.0); SIDE];
                Icon(std::slice::from_ref(part)).sample_row(y, &mut row);
                for (x, (_, coverage)) in row.into_iter().enumerate() {
                    let pixels = part.distance(vec2(x as f32 + 0.5, y as f32 + 0.5) / 45.0 - 1.0) * 45.0;
                    assert!((coverage - (0.5 - pixels).clamp(0.0, 1.0)).abs() < 1e-3, "{part:?} at {x}, {y}");
                }
            }
        }
    }
}
