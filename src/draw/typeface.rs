//! The letters of the two faces: how they are spaced, and how they look.

use super::sprite::Bitmap;
use crate::embedded;
use ab_glyph::{Font, FontRef, GlyphId};
use glam::vec2;
use std::cell::Cell;
use std::sync::LazyLock;

static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    embedded::FONTS.each_ref().map(|file| FontRef::try_from_slice(file).expect("the embedded font is valid"))
});
const UNITS_PER_EM: f32 = 2000.0;

/// How a letter follows another, in ems.
#[derive(Clone, Copy)]
struct Step {
    /// The face and the two letters. No real one is zero.
    key: u64,
    id: u16,
    kerning: f32,
    advance: f32,
}

const STEP_BITS: u32 = 10;
thread_local! {
    /// The steps last looked up, since searching the font's tables would be a quarter of a frame's work.
    static STEPS: [Cell<Step>; 1 << STEP_BITS] =
        const { [const { Cell::new(Step { key: 0, id: 0, kerning: 0.0, advance: 0.0 }) }; 1 << STEP_BITS] };
}

/// Moves along a line of text.
pub(super) struct Pen {
    /// In ems.
    pub at: f32,
    bold: bool,
    previous: Option<u16>,
}

impl Pen {
    pub fn new(bold: bool) -> Self {
        Self { at: 0.0, bold, previous: None }
    }

    /// Gives the letter's glyph, and where it starts.
    pub fn write(&mut self, letter: char) -> (u16, f32) {
        let previous = self.previous.map_or(1, |id| u64::from(id) + 2);
        let key = previous << 32 | u64::from(letter) << 1 | u64::from(self.bold);
        let step = STEPS.with(|steps| {
            let slot = &steps[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - STEP_BITS)) as usize];
            if slot.get().key != key {
                slot.set(self.look_up(letter, key));
            }
            slot.get()
        });
        let start = self.at + step.kerning;
        (self.at, self.previous) = (start + step.advance, Some(step.id));
        (step.id, start)
    }

    #[cold]
    fn look_up(&self, letter: char, key: u64) -> Step {
        let font = &FONTS[usize::from(self.bold)];
        let id = font.glyph_id(if letter.is_whitespace() { ' ' } else { letter });
        let kerning = self.previous.map_or(0.0, |before| font.kern_unscaled(GlyphId(before), id)) / UNITS_PER_EM;
        Step { key, id: id.0, kerning, advance: font.h_advance_unscaled(id) / UNITS_PER_EM }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Glyph {
    pub id: u16,
    pub bold: bool,
    pub size: u16,
    pub thirds: u8,
}

impl Glyph {
    pub fn rasterise(self) -> Bitmap {
        let font = &FONTS[usize::from(self.bold)];
        let scale = f32::from(self.size) * font.height_unscaled() / UNITS_PER_EM;
        let glyph = GlyphId(self.id).with_scale_and_position(scale, (f32::from(self.thirds) / 3.0, 0.0));
        let Some(outline) = font.outline_glyph(glyph) else { return Bitmap::blank(0, 0) };
        let bounds = outline.px_bounds();
        let mut bitmap = Bitmap::blank(bounds.width() as usize, bounds.height() as usize);
        bitmap.offset = vec2(bounds.min.x, bounds.min.y);
        // Light letters on a dark ground look thin unless their edges are lifted.
        outline.draw(|x, y, cover| bitmap.set(x as usize, y as usize, 0.0, cover * (1.3 - 0.3 * cover.min(1.0))));
        bitmap
    }
}
