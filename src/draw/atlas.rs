//! One texture, filled on demand with sprites at the exact size that they are drawn. When it is full it starts again.

use super::sprite::{MARGIN, Sprite};
use super::still::Still;
use super::{ByHash, Rect};

use glam::Vec2;
use std::rc::Rc;

const SMALLEST: usize = 512;
const LARGEST: usize = 4096;
/// How many lines, and stills, are remembered before all are forgotten.
const MOST_LINES: usize = 400;
const MOST_STILLS: usize = 32;

/// Texels that the window has yet to upload.
pub struct Patch {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
    pub texels: Vec<[u8; 4]>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placed {
    /// As fractions of the atlas.
    pub uv: Rect,
    /// In pixels, from where the sprite is put.
    pub bounds: Rect,
}

struct Shelf {
    y: usize,
    height: usize,
    used: usize,
}

pub struct Atlas {
    side: usize,
    /// Before it had to grow.
    first_side: usize,
    placed: ByHash<Placed>,
    /// Lines of text as runs of glyphs, so that each takes one look.
    lines: ByHash<Rc<[Placed]>>,
    stills: ByHash<Still>,
    last: (u64, Placed),
    shelves: Vec<Shelf>,
    patches: Vec<Patch>,
    overflowed: bool,
    fresh: bool,
}

impl Default for Atlas {
    fn default() -> Self {
        Self::with_side(SMALLEST)
    }
}

impl Atlas {
    fn with_side(side: usize) -> Self {
        Self {
            side,
            first_side: side,
            placed: ByHash::default(),
            lines: ByHash::default(),
            stills: ByHash::default(),
            last: Default::default(),
            shelves: Vec::new(),
            patches: Vec::new(),
            overflowed: false,
            fresh: true,
        }
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// Whether it has started again since this was last asked. The texture must then be blanked, or old sprites would
    /// bleed into the edges of new ones.
    pub fn take_fresh(&mut self) -> bool {
        std::mem::take(&mut self.fresh)
    }

    pub fn take_patches(&mut self) -> Vec<Patch> {
        std::mem::take(&mut self.patches)
    }

    /// Starts again at the size that such a screen is going to need, if the last screen needed another.
    pub(super) fn suit_screen(&mut self, pixels: Vec2) {
        let side = ((pixels.element_product().sqrt() / 2.0) as usize).next_power_of_two().clamp(SMALLEST, LARGEST);
        if self.first_side != side {
            *self = Self::with_side(side);
        }
    }

    /// Empties the atlas if the last picture did not fit, and says so. It grows if an empty one was not enough either.
    pub(super) fn make_room(&mut self, was_empty: bool) -> bool {
        let again = self.overflowed && !(was_empty && self.side == LARGEST);
        if again {
            *self = Self {
                first_side: self.first_side,
                ..Self::with_side(if was_empty { self.side * 2 } else { self.side })
            };
        }
        again
    }

    /// Counts as overflowing if one picture fills most of it, since it would soon be emptied again and again.
    pub(super) fn grow_if_crowded(&mut self) {
        self.overflowed |= self.side < LARGEST && self.height_used() * 4 > self.side * 3;
    }

    pub(super) fn get(&mut self, sprite: Sprite) -> Placed {
        let key = sprite.key();
        if self.last.0 != key {
            self.last = (key, self.placed.get(&key).copied().unwrap_or_else(|| self.add(sprite)));
        }
        self.last.1
    }

    /// `set` runs only if this line is new.
    pub(super) fn line(&mut self, key: u64, set: impl FnOnce(&mut Self) -> Vec<Placed>) -> Rc<[Placed]> {
        if let Some(line) = self.lines.get(&key) {
            return line.clone();
        }
        if self.lines.len() == MOST_LINES {
            self.lines.clear();
        }
        let line = Rc::<[Placed]>::from(set(self));
        self.lines.insert(key, line.clone());
        line
    }

    pub(super) fn still(&self, key: u64) -> Option<Still> {
        self.stills.get(&key).filter(|_| !self.overflowed).cloned()
    }

    /// It is kept here, since its quads hold places in this atlas.
    pub(super) fn keep_still(&mut self, key: u64, still: Still) {
        if self.stills.len() == MOST_STILLS {
            self.stills.clear();
        }
        self.stills.insert(key, still);
    }

    fn add(&mut self, sprite: Sprite) -> Placed {
        if self.overflowed {
            return Placed::default();
        }
        let bitmap = sprite.rasterise();
        let (width, height) = (bitmap.width + 2 * MARGIN, bitmap.height + 2 * MARGIN);
        let Some((x, y)) = self.allocate(width, height) else {
            self.overflowed = true;
            return Placed::default();
        };
        let size = Vec2::new(bitmap.width as f32, bitmap.height as f32);
        let min = Vec2::new((x + MARGIN) as f32, (y + MARGIN) as f32);
        let side = self.side as f32;
        let placed = Placed {
            uv: Rect::between(min / side, (min + size) / side),
            bounds: Rect::sized(size).moved(bitmap.offset),
        };
        self.patches.push(Patch { x, y, width, height, texels: bitmap.texels });
        self.placed.insert(sprite.key(), placed);
        placed
    }

    fn height_used(&self) -> usize {
        self.shelves.last().map_or(0, |shelf| shelf.y + shelf.height)
    }

    fn allocate(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        let suits =
            |shelf: &Shelf| (height..height * 3 / 2 + 8).contains(&shelf.height) && shelf.used + width <= self.side;
        let index = self.shelves.iter().position(suits).or_else(|| {
            let shelf = Shelf { y: self.height_used(), height: height.next_multiple_of(4), used: 0 };
            (shelf.y + shelf.height <= self.side && width <= self.side).then(|| {
                self.shelves.push(shelf);
                self.shelves.len() - 1
            })
        })?;
        let shelf = &mut self.shelves[index];
        shelf.used += width;
        Some((shelf.used - width, shelf.y))
    }
}
