//! Which part of the grid is in sight, and how large.

use crate::draw::{Rect, Vec2, vec2};
use crate::editor::region::Region;
use crate::sim::Cell;

/// The width of a cell in screen units, when fitted and when zoomed.
const LARGEST_FITTED: f32 = 64.0;
const LARGEST: f32 = 160.0;

/// The grid as it lies on screen.
#[derive(Clone, Copy)]
pub struct Projection {
    /// The part of the screen that shows it.
    pub area: Rect,
    pub bounds: Region,
    /// The corner of the first cell.
    pub origin: Vec2,
    pub cell: Vec2,
}

impl Projection {
    pub fn cell_at(&self, at: Vec2) -> Cell {
        // Far enough for any resize, and near enough that a line to it stays short.
        let place = ((at - self.origin) / self.cell).floor().clamp(Vec2::splat(-1024.0), Vec2::splat(1024.0));
        Cell::new(place.x as i32, place.y as i32)
    }

    pub fn region(&self, region: Region) -> Rect {
        let corner = |cell: Cell| self.origin + cell.corner() * self.cell;
        Rect::between(corner(region.min), corner(region.max.offset(1, 1)))
    }

    pub fn cell_area(&self, cell: Cell) -> Rect {
        self.region(Region::between(cell, cell))
    }

    pub fn seen(&self) -> Region {
        self.bounds.confine(Region::between(self.cell_at(self.area.min()), self.cell_at(self.area.max())))
    }

    /// [`area`](Self::area) in the units of a game's view, where a cell is 1 wide.
    pub fn window(&self) -> Rect {
        Rect::between((self.area.min() - self.origin) / self.cell.x, (self.area.max() - self.origin) / self.cell.x)
    }
}

#[derive(Clone, Copy, Default)]
pub enum Viewport {
    #[default]
    Fitted,
    /// The place in the middle, in cells, and the width of a cell.
    Free { centre: Vec2, zoom: f32 },
}

impl Viewport {
    /// `margin` is left round a fitted grid, and `scale` is pixels to a screen unit.
    pub fn project(self, area: Rect, bounds: Region, cell_height: f32, margin: Vec2, scale: f32) -> Projection {
        let (shape, size) = (vec2(1.0, cell_height), vec2(bounds.width() as f32, bounds.height() as f32));
        let to_pixel = |at: Vec2| (at * scale).round() / scale;
        let area = Rect::between(to_pixel(area.min()), to_pixel(area.max()));
        let (centre, zoom) = match self {
            Self::Free { centre, zoom } => (centre.clamp(Vec2::ZERO, size), zoom),
            Self::Fitted => {
                let zoom = ((area.size() - 2.0 * margin) / (size * shape)).min_element().clamp(0.01, LARGEST_FITTED);
                // Whole pixels keep the gaps between tiles even.
                (size / 2.0, if zoom * scale > 12.0 { (zoom * scale).floor() / scale } else { zoom })
            }
        };
        Projection { area, bounds, origin: to_pixel(area.centre() - centre * shape * zoom), cell: shape * zoom }
    }

    /// What was under `from` goes to `to`, and grows by `factor`.
    pub fn moved(view: &Projection, from: Vec2, to: Vec2, factor: f32) -> Self {
        let whole = (view.area.size() / view.region(view.bounds).size()).min_element() * view.cell.x;
        let zoom = (view.cell.x * factor).max((whole * 0.4).min(view.cell.x)).clamp(0.01, LARGEST);
        let cell = view.cell * zoom / view.cell.x;
        Self::Free { centre: (from - view.origin) / view.cell + (view.area.centre() - to) / cell, zoom }
    }

    /// Moves no further than it takes to show a cell.
    pub fn reveal(&mut self, view: &Projection, cell: Cell) {
        let (place, inside) = (view.cell_area(cell), view.area.inset(4.0));
        let shift = (inside.min() - place.min()).max(Vec2::ZERO) + (inside.max() - place.max()).min(Vec2::ZERO);
        if shift != Vec2::ZERO {
            *self = Self::moved(view, Vec2::ZERO, shift, 1.0);
        }
    }
}
