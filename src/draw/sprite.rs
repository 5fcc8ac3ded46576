//! What the atlas can hold, and how each kind is rasterised.

use super::typeface::Glyph;
use super::{Icon, Part, hash};
use glam::{Vec2, vec2};

/// Sizes are in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sprite {
    Solid,
    Glow,
    Halo,
    Disc(u16),
    Ball(u16),
    /// Outer diameter, and stroke width in quarter pixels.
    Ring(u16, u16),
    Tile(u16, u16),
    Icon(Icon, u16),
    Glyph(Glyph),
}

/// Clear pixels round every sprite, so that smooth sampling never reaches a neighbour.
pub(super) const MARGIN: usize = 1;
/// The largest sprite. Anything bigger is this, stretched.
pub(super) const LARGEST: f32 = 240.0;

/// A texel's red is the share of the quad's colour, its green is added white, and its alpha is coverage.
pub(super) struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// From where the sprite is placed to its top left corner.
    pub offset: Vec2,
    /// With the margin.
    pub texels: Vec<[u8; 4]>,
}

impl Bitmap {
    pub fn blank(width: usize, height: usize) -> Self {
        Self { width, height, offset: Vec2::ZERO, texels: vec![[0; 4]; (width + 2 * MARGIN) * (height + 2 * MARGIN)] }
    }

    /// `shade` runs from -1 (black) through the quad's colour to 1 (white).
    pub fn set(&mut self, x: usize, y: usize, shade: f32, coverage: f32) {
        let full = coverage.clamp(0.0, 1.0) * 255.0;
        let texel = [((1.0 - shade.abs()) * full + 0.5) as u8, (shade * full + 0.5) as u8, 0, (full + 0.5) as u8];
        self.texels[(y + MARGIN) * (self.width + 2 * MARGIN) + x + MARGIN] = texel;
    }

    /// `sample` gives the shade and coverage at a point, in pixels from the centre.
    fn paint(width: u16, height: u16, sample: impl Fn(Vec2) -> (f32, f32)) -> Self {
        let mut bitmap = Self::blank(width.into(), height.into());
        let centre = vec2(width.into(), height.into()) / 2.0;
        for y in 0..bitmap.height {
            for x in 0..bitmap.width {
                let (shade, coverage) = sample(vec2(x as f32, y as f32) + 0.5 - centre);
                bitmap.set(x, y, shade, coverage);
            }
        }
        bitmap
    }
}

fn inside(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

impl Sprite {
    /// Tells it from every other, and is never zero. An icon is known by its address.
    pub fn key(self) -> u64 {
        let (kind, [a, b, c]) = match self {
            Self::Solid => (1, [0; 3]),
            Self::Glow => (2, [0; 3]),
            Self::Halo => (3, [0; 3]),
            Self::Disc(size) => (4, [size, 0, 0]),
            Self::Ball(size) => (5, [size, 0, 0]),
            Self::Ring(size, quarters) => (6, [size, quarters, 0]),
            Self::Tile(width, height) => (7, [width, height, 0]),
            Self::Glyph(Glyph { id, bold, size, thirds }) => (8 + u64::from(bold), [id, size, thirds.into()]),
            Self::Icon(Icon(parts), size) => return hash((parts.as_ptr(), parts.len(), size)),
        };
        kind | u64::from(a) << 16 | u64::from(b) << 32 | u64::from(c) << 48
    }

    pub fn rasterise(self) -> Bitmap {
        match self {
            Self::Solid => Bitmap::paint(4, 4, |_| (0.0, 1.0)),
            Self::Glow => Bitmap::paint(64, 64, |p| (0.0, (1.0 - p.length() / 32.0).max(0.0).powi(2))),
            Self::Halo => Bitmap::paint(96, 96, |p| {
                let out = p.length() / 48.0;
                (0.0, ((out - 0.6) / 0.34).clamp(0.0, 1.0).powi(3) * ((1.0 - out) / 0.06).clamp(0.0, 1.0))
            }),
            Self::Disc(size) => Bitmap::paint(size, size, |p| (0.0, inside(p.length() - f32::from(size) / 2.0))),
            Self::Ball(size) => Bitmap::paint(size, size, |p| {
                let radius = f32::from(size) / 2.0;
                let from_light = (p / radius).distance(vec2(-0.32, -0.38));
                let shade =
                    0.6 * (1.0 - from_light / 0.55).max(0.0) - 0.3 * ((from_light - 0.85) / 0.6).clamp(0.0, 1.0);
                (shade, inside(p.length() - radius))
            }),
            Self::Ring(size, quarters) => Bitmap::paint(size, size, |p| {
                let out = p.length() - f32::from(size) / 2.0;
                (0.0, inside(out) - inside(out + f32::from(quarters) / 4.0))
            }),
            Self::Tile(width, height) => tile(width, height),
            Self::Icon(icon, size) => {
                let (mut bitmap, mut row) = (Bitmap::blank(size.into(), size.into()), vec![(0.0, 0.0); size.into()]);
                for y in 0..bitmap.height {
                    icon.sample_row(y, &mut row);
                    let covered = row.iter().enumerate().filter(|(_, (_, coverage))| *coverage > 0.0);
                    covered.for_each(|(x, (shade, coverage))| bitmap.set(x, y, *shade, *coverage));
                }
                bitmap
            }
            Self::Glyph(glyph) => glyph.rasterise(),
        }
    }
}

/// A rounded face on a darker base, with a streak of light along its top.
fn tile(width: u16, height: u16) -> Bitmap {
    let half = vec2(width.into(), height.into()) / 2.0;
    let short = half.min_element() * 2.0;
    let (radius, depth) = (short * 0.22, (short * 0.12).round());
    let base = Part::Block(0.0, 0.0, half.x, half.y, radius);
    let face = Part::Block(0.0, -depth / 2.0, half.x, half.y - depth / 2.0, radius);
    let thickness = (short * 0.11).round() / 2.0;
    let streak = Part::Block(0.0, depth - half.y + thickness, half.x - radius * 0.9, thickness, thickness);
    Bitmap::paint(width, height, |p| {
        let shade = 0.38 * inside(streak.distance(p)) * thickness.min(1.0) - 0.3 * (1.0 - inside(face.distance(p)));
        (shade, inside(base.distance(p)))
    })
}

/// The nearest of a ladder of sizes, so that something that grows does not fill the atlas.
pub(super) fn rung(pixels: f32) -> u16 {
    let pixels = pixels.clamp(1.0, LARGEST);
    let step = match pixels {
        ..32.0 => 1.0,
        ..64.0 => 2.0,
        ..128.0 => 4.0,
        _ => 16.0,
    };
    ((pixels / step).round() * step) as u16
}
