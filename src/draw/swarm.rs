//! Hundreds or thousands of small round things, at a vertex each rather than a quad.

use super::sprite::{MARGIN, Sprite, rung};
use super::{Canvas, Colour, Inlay, Rect};
use glam::Vec2;
use std::ops::Range;

/// Fewer are not worth a draw call of their own.
const FEWEST_DOTS: usize = 200;
/// In pixels. Some graphics chips draw no point wider than 63.
const WIDEST_DOT: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    /// As [`Canvas::disc`].
    Disc,
    /// As [`Canvas::ball`].
    Ball,
}

/// One member of a swarm.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub centre: Vec2,
    /// Its share of the swarm's radius, up to 1.
    pub size: f32,
    /// The place of its colour in the swarm's table.
    pub shade: u8,
}

/// A vertex, as the graphics chip reads it. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Dot {
    pub centre: [f32; 2],
    pub width: f32,
    /// Premultiplied.
    pub colour: [u8; 4],
}

/// A run of [`Canvas::dots`] that share a sprite.
#[derive(Clone, Debug, PartialEq)]
pub struct Swarm {
    pub dots: Range<usize>,
    pub uv: Rect,
    /// In pixels.
    pub clip: Rect,
}

impl Canvas {
    /// Looks the same as drawing each member in turn, and is much faster for many small ones.
    pub fn swarm(&mut self, round: Round, radius: f32, shades: &[Colour; 256], members: impl Iterator<Item = Member>) {
        let width = self.pixels(2.0 * radius);
        if members.size_hint().0 < FEWEST_DOTS || width > WIDEST_DOT {
            let draw = if round == Round::Ball { Self::ball } else { Self::disc };
            return members.for_each(|one| draw(self, one.centre, radius * one.size, shades[usize::from(one.shade)]));
        }
        let texels = rung(width);
        let uv = self.atlas.get(if round == Round::Ball { Sprite::Ball(texels) } else { Sprite::Disc(texels) }).uv;
        let with_margin = 1.0 + (2 * MARGIN) as f32 / f32::from(texels);
        let (origin, scale, width) = (self.to_pixels(Vec2::ZERO), self.pixels(1.0), width * with_margin);
        let colours = shades.map(|colour| colour.premultiplied(self.opacity()));
        let first = self.dots.len();
        self.dots.extend(members.map(|one| Dot {
            centre: [origin.x + one.centre.x * scale, origin.y + one.centre.y * scale],
            width: width * one.size,
            colour: colours[usize::from(one.shade)],
        }));
        let swarm = Swarm {
            dots: first..self.dots.len(),
            uv: Rect::around(uv.centre(), uv.size() * with_margin),
            clip: self.snapped(self.visible()),
        };
        self.inlays.push((self.sprites.len(), Inlay::Swarm(swarm)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    fn drawn(count: usize, radius: f32) -> Canvas {
        let member = Member { centre: vec2(100.0, 80.0), size: 1.0, shade: 9 };
        let shades = std::array::from_fn(|shade| Colour::hex(shade as u32));
        let mut canvas = Canvas::default();
        canvas.frame(vec2(800.0, 600.0), 2.0, |canvas| {
            canvas.faded(0.5, |canvas| canvas.swarm(Round::Ball, radius, &shades, std::iter::repeat_n(member, count)));
        });
        canvas
    }

    #[test]
    fn a_dot_covers_what_the_quad_would() {
        let (one, many) = (drawn(1, 4.0), drawn(FEWEST_DOTS, 4.0));
        let ([first, _, last, _], dot) = (one.sprites[0], many.dots[0]);
        let (_, Inlay::Swarm(swarm)) = &many.inlays[0] else { panic!("no swarm") };
        let covered = Rect::around(dot.centre.into(), Vec2::splat(dot.width));
        assert_eq!(
            (covered.min(), covered.max(), dot.colour.map(|level| u16::from(level) << 8)),
            (first.position, last.position, first.colour)
        );
        assert_eq!((swarm.uv.min(), swarm.uv.max()), (first.uv, last.uv));
        assert_eq!((swarm.dots.clone(), swarm.clip), (0..FEWEST_DOTS, Rect::new(0.0, 0.0, 800.0, 600.0)));
    }

    #[test]
    fn members_too_wide_for_a_point_are_quads() {
        let canvas = drawn(FEWEST_DOTS, 16.0);
        assert_eq!((canvas.sprites.len(), canvas.dots.len()), (FEWEST_DOTS, 0));
    }
}
