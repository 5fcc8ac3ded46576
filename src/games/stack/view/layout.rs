//! Where the wells and their trays go. A cell of the left well is one unit, and its top left corner is the origin.

use crate::draw::{Rect, Vec2, vec2};
use crate::games::stack::rules::{PREVIEWS, Stack};

/// Room above the rim, where pieces come in.
pub const SKY: f32 = 2.5;
const MARGIN: f32 = 0.45;
/// Between a well and a tray, which is room for the garbage meter.
const GUTTER: f32 = 0.55;
/// Less room than this either way, in screen units, is a thumbnail.
const THUMBNAIL: f32 = 170.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// A tray on each side of each well.
    Wide,
    /// One slim tray beside each well.
    Slim,
    /// The same, with the computer's well shrunk into the player's tray.
    Inset,
    /// Wells alone, for a thumbnail.
    Bare,
}

/// One player's part of the field, measured in that well's cells from its top left corner.
#[derive(Clone, Copy, Debug)]
pub struct Station {
    pub bounds: Rect,
    /// Where `bounds` is in the field.
    pub place: Rect,
    pub well: Rect,
    pub trays: Option<Trays>,
}

#[derive(Clone, Copy, Debug)]
pub struct Trays {
    pub hold: Option<Rect>,
    pub next: Rect,
    /// Where clears are announced.
    pub notes: Rect,
    /// The height of a tray's heading, and of a slot for one piece.
    pub heading: f32,
    pub slot: f32,
}

impl Station {
    pub fn to_field(self, point: Vec2) -> Vec2 {
        self.place.min() + (point - self.bounds.min()) * self.scale()
    }

    pub fn scale(self) -> f32 {
        self.place.w / self.bounds.w
    }
}

pub struct Layout {
    pub arrangement: Arrangement,
    pub window: Rect,
    pub stations: Vec<Station>,
    /// Room for the goal and the hint, where a stage has no gravity.
    pub caption: Option<Rect>,
}

impl Layout {
    /// The roomiest arrangement that does not make the cells much smaller than another would.
    pub fn for_room(state: &Stack, room: Vec2) -> Self {
        if room.min_element() < THUMBNAIL {
            return Self::new(state, Arrangement::Bare);
        }
        let has_computer = state.players.len() > 1 && !state.is_between_people();
        let choices = [(Arrangement::Wide, 1.0), (Arrangement::Slim, 0.9), (Arrangement::Inset, 0.75)];
        let layouts = choices.into_iter().take(2 + usize::from(has_computer)).map(|(arrangement, liking)| {
            let layout = Self::new(state, arrangement);
            (liking * (room / layout.window.size()).min_element(), layout)
        });
        let best = layouts.reduce(|best, other| if other.0 > best.0 { other } else { best });
        best.map_or_else(|| Self::new(state, Arrangement::Wide), |(_, layout)| layout)
    }

    pub fn new(state: &Stack, arrangement: Arrangement) -> Self {
        let well = &state.players[0].well;
        let well = Rect::new(0.0, 0.0, well.width() as f32, well.height() as f32);
        // Trays grow with a large well and shrink with a small one, but stay legible beside a flat one.
        let unit = (well.h / 13.0).min(1.0).max(well.size().max_element() / 20.0).max(0.4);
        let is_wide = arrangement == Arrangement::Wide;
        let trays = if is_wide { wide_trays } else { slim_trays }(well, unit, state.mode.hold);
        let mut corner = vec2(trays.next.right(), trays.next.bottom().max(well.h));
        let bare = Rect::between(vec2(-GUTTER, -SKY), well.max() + MARGIN);
        let inset = (arrangement == Arrangement::Inset).then(|| {
            let size = bare.size() * (trays.next.w + MARGIN) / bare.w;
            corner.y = corner.y.max(trays.next.bottom() + size.y);
            Rect::sized(size).moved(vec2(trays.next.x - MARGIN / 2.0, corner.y - size.y + MARGIN / 4.0))
        });
        let left = if is_wide { trays.notes.x - MARGIN / 2.0 } else { -GUTTER };
        let bounds = Rect::between(vec2(left, -SKY), corner + MARGIN);
        let (bounds, trays) = if arrangement == Arrangement::Bare { (bare, None) } else { (bounds, Some(trays)) };
        let first = Station { bounds, place: bounds, well, trays };
        let second = match inset {
            Some(place) => Station { bounds: bare, place, well, trays: None },
            None => Station { place: bounds.moved(vec2(bounds.w, 0.0)), ..first },
        };
        // Player 1 has the arrow keys, and so sits on the right.
        let stations = if state.is_between_people() { [second, first] } else { [first, second] };
        let stations: Vec<Station> = stations.into_iter().take(state.players.len()).collect();
        let far = stations.iter().fold(bounds.max(), |far, station| far.max(station.place.max()));
        let mut window = Rect::between(bounds.min(), far);
        let height = if is_wide { 0.105 } else { 0.18 } * window.w;
        let caption = (trays.is_some() && !state.mode.gravity).then_some(Rect { y: far.y, h: height, ..window });
        window.h += caption.map_or(0.0, |caption| caption.h);
        Self { arrangement, window, stations, caption }
    }
}

fn wide_trays(well: Rect, unit: f32, has_hold: bool) -> Trays {
    let (width, heading, slot) = (4.3 * unit, 1.1 * unit, 2.3 * unit);
    let hold = Rect::new(-GUTTER - width, 0.0, width, heading + 1.15 * slot);
    let next = Rect::new(well.w + GUTTER, 0.0, width, heading + (PREVIEWS as f32 + 0.15) * slot);
    let notes = Rect::new(hold.x - MARGIN / 2.0, hold.bottom() + 0.7 * unit, width + MARGIN, 6.0 * unit);
    Trays { hold: has_hold.then_some(hold), next, notes, heading, slot }
}

fn slim_trays(well: Rect, unit: f32, has_hold: bool) -> Trays {
    let (width, heading, slot) = (2.6 * unit, 0.9 * unit, 1.55 * unit);
    let hold = Rect::new(well.w + 0.4, 0.0, width, heading + 1.15 * slot);
    let top = if has_hold { hold.bottom() + 0.3 * unit } else { 0.0 };
    let next = Rect { y: top, h: heading + (PREVIEWS as f32 + 0.15) * slot, ..hold };
    let notes = Rect::around(vec2(well.w / 2.0, 0.15 * well.h + 3.0 * unit), vec2(well.w.min(5.5 * unit), 6.0 * unit));
    Trays { hold: has_hold.then_some(hold), next, notes, heading, slot }
}
