//! Where the box and the dials lie on screen. The rules need this to know what the pointer is on.

use super::arena::Arena;
use super::dials::{Dial, Turn};
use crate::draw::Rect;
use glam::Vec2;

const DIAL_HEIGHT: f32 = 46.0;
const NARROWEST_DIAL: f32 = 92.0;
const WIDEST_DIAL: f32 = 170.0;
const GAP: f32 = 5.0;
/// Keeps the box clear of the backdrop's round corners.
const MARGIN: f32 = 8.0;
/// Anything smaller is a preview, and has no dials.
const LEAST_ROOM: Vec2 = Vec2::new(290.0, 250.0);

/// In screen units, from the corner of the room.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// What is left for the box.
    pub space: Rect,
    pub field: Rect,
    /// Screen units to a unit of the box.
    pub scale: f32,
    /// Where the dials are, and in how many rows.
    pub console: Option<(Rect, usize)>,
}

impl Layout {
    pub fn new(room: Vec2, arena: &Arena) -> Self {
        let mut space = Rect::sized(room).inset((room.min_element() / 30.0).min(MARGIN));
        let console = room.cmpge(LEAST_ROOM).all().then(|| {
            let rows = if space.w >= Dial::ALL.len() as f32 * (NARROWEST_DIAL + GAP) { 1 } else { 2 };
            let strip = space.cut_bottom(rows as f32 * (DIAL_HEIGHT + GAP) - GAP);
            space.cut_bottom(MARGIN);
            (strip.at_most(Vec2::new((Dial::ALL.len() / rows) as f32 * WIDEST_DIAL, strip.h)), rows)
        });
        let field = space.fit(arena.size);
        Self { space, field, scale: field.w / arena.size.x, console }
    }

    pub fn is_preview(&self) -> bool {
        self.console.is_none()
    }

    pub fn dials(&self) -> impl Iterator<Item = (Dial, Rect)> {
        self.console.into_iter().flat_map(|(strip, rows)| {
            Dial::ALL.map(|dial| (dial, strip.cell(Dial::ALL.len() / rows, rows, GAP, dial as usize)))
        })
    }

    /// Each half of a dial is a button.
    pub fn button_at(&self, point: Vec2) -> Option<(Dial, Turn)> {
        let (dial, area) = self.dials().find(|(_, area)| area.inset(-GAP / 2.0).contains(point))?;
        let half = if point.x < area.centre().x { Turn::Less } else { Turn::More };
        Some((dial, if dial == Dial::Collisions { Turn::Flip } else { half }))
    }

    pub fn to_box(self, point: Vec2) -> Vec2 {
        (point - self.field.min()) / self.scale
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        self.field.min() + point * self.scale
    }
}
