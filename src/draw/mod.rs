//! Drawing as plain data: a [`Canvas`] turns shapes and text into quads of one atlas, and the window only submits them.

mod atlas;
mod backdrop;
mod canvas;
mod colour;
mod effects;
mod icon;
pub mod icons;
mod mosaic;
mod quad;
mod rect;
mod retouch;
mod shapes;
mod sprite;
mod still;
mod swarm;
mod text;
mod typeface;

use foldhash::fast::FixedState;
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};

pub use atlas::{Atlas, Patch};
pub use canvas::{Canvas, Inlay};
pub use colour::{Colour, Hue, Palette};
pub use effects::Effects;
pub use glam::{Vec2, vec2};
pub use icon::{Icon, Part};
pub use mosaic::{MOST_TILES, Mosaic};
pub use quad::{Corner, Quad};
pub use rect::Rect;
pub use retouch::Retouch;
pub use swarm::{Dot, Member, Round, Swarm};
pub use text::{Align, Style};

/// Starts fast and settles, for `progress` from 0 to 1.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// The share of a gap that is left after `seconds` of closing it at `rate`, whatever the frame rate.
pub fn decay(rate: f32, seconds: f32) -> f32 {
    (-rate * seconds).exp()
}

/// A cache whose keys are [`hash`]es. At 64 bits two never meet, so what was hashed need not be kept or compared.
type ByHash<T> = HashMap<u64, T, FixedState>;

pub fn hash(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}
