//! The window's icon: the logo's four tiles.

use crate::draw::{Palette, Vec2, vec2};
use crate::ui::LOGO_HUES;
use macroquad::miniquad::conf::Icon;

pub fn icon() -> Icon {
    Icon { small: pixels(), medium: pixels(), big: pixels() }
}

fn pixels<const BYTES: usize>() -> [u8; BYTES] {
    let (side, mut bytes) = ((BYTES / 4).isqrt(), [0; BYTES]);
    let tile = side / 2;
    for (index, pixel) in bytes.chunks_exact_mut(4).enumerate() {
        let (x, y) = (index % side, index / side);
        let from_centre = vec2((x % tile) as f32, (y % tile) as f32) + 0.5 - tile as f32 / 2.0;
        let outside = (from_centre.abs() - 0.24 * tile as f32).max(Vec2::ZERO).length() - 0.22 * tile as f32;
        let colour = Palette::BRIGHT[LOGO_HUES[y / tile * 2 + x / tile]].alpha(0.5 - outside);
        pixel.copy_from_slice(&[colour.r, colour.g, colour.b, colour.a]);
    }
    bytes
}
