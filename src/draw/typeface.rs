//! The letters of the two faces: how they are spaced, and how they look.

use super::sprite::Bitmap;
use super::{ByHash, hash};
use crate::embedded;
use ab_glyph::{Font, FontRef, GlyphId};
use glam::vec2;
use std::cell::RefCell;
use std::sync::LazyLock;

static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    embedded::FONTS.each_ref().map(|file| FontRef::try_from_slice(file).expect("the embedded font is valid"))
});
const UNITS_PER_EM: f32 = 2000.0;

/// How many measures are remembered before all are forgotten.
const MOST_MEASURES: usize = 1024;
/// In bytes. Hashing all the rest of a longer text at each line would make wrapping it quadratic.
const LONGEST_REMEMBERED: usize = 1000;
thread_local! {
    /// Searching the font's tables for each label would be a quarter of a frame's work.
    static MEASURES: RefCell<ByHash<Measure>> = RefCell::default();
}

/// As much of a text as fits.
#[derive(Clone, Copy, Default)]
pub(super) struct Measure {
    pub bytes: usize,
    pub ems: f32,
}

/// Each glyph with where it starts and ends, in ems.
pub(super) fn lay_out(text: &str, bold: bool) -> impl Iterator<Item = (u16, f32, f32)> {
    let font = &FONTS[usize::from(bold)];
    text.chars().scan((0.0, None), move |(pen, previous), letter| {
        let id = font.glyph_id(if letter.is_whitespace() { ' ' } else { letter });
        let start = *pen + previous.replace(id).map_or(0.0, |before| font.kern_unscaled(before, id)) / UNITS_PER_EM;
        *pen = start + font.h_advance_unscaled(id) / UNITS_PER_EM;
        Some((id.0, start, *pen))
    })
}

pub(super) fn measure(text: &str, bold: bool, most_ems: f32) -> Measure {
    let afresh = || {
        let letters = text.char_indices().zip(lay_out(text, bold));
        let ends = letters.map(|((at, letter), (.., ems))| Measure { bytes: at + letter.len_utf8(), ems });
        ends.take_while(|end| end.ems <= most_ems).last().unwrap_or_default()
    };
    if text.len() > LONGEST_REMEMBERED {
        return afresh();
    }
    MEASURES.with_borrow_mut(|measures| {
        if measures.len() == MOST_MEASURES {
            measures.clear();
        }
        *measures.entry(hash((text, bold, most_ems.to_bits()))).or_insert_with(afresh)
    })
}

#[derive(Clone, Copy, Debug)]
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
