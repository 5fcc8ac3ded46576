//! A grid of obstacles, mapped so that finding the nearest takes the same time for a ball of any size.

use super::arena::AREA;
use super::tile::Piece;
use crate::sim::{Cell, Grid};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The map has a probe at least this often, each way.
const WIDEST_PITCH: f32 = 4.0;
/// The map can overlook a small obstacle between its probes, so those this close are searched for instead.
const CLOSE_CELLS: f32 = 2.0;
const FAR: f32 = 1e6;

#[derive(Clone, Copy)]
struct Probe {
    obstacle: [u8; 2],
    distance: f32,
}

/// A place where a ball could start.
#[derive(Clone, Copy)]
pub struct Spot {
    pub at: Vec2,
    /// The largest radius that fits.
    pub room: f32,
}

/// How a point lies to the nearest obstacle.
#[derive(Clone, Copy)]
pub struct Gap {
    pub cell: Cell,
    pub away: Vec2,
    pub distance: f32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Grid<char>", into = "Grid<char>")]
pub struct Course {
    pub grid: Grid<char>,
    pub size: Vec2,
    /// The side of a cell.
    pub side: f32,
    /// The distance between probes.
    pub pitch: f32,
    /// The roomiest first.
    pub spots: Vec<Spot>,
    /// The spots on start tiles, in the same order.
    pub starts: Vec<Spot>,
    pub spouts: Vec<Vec2>,
    /// Whether there are fans or drains.
    pub has_works: bool,
    pieces: Grid<Piece>,
    probes: Grid<Probe>,
}

impl From<Course> for Grid<char> {
    fn from(course: Course) -> Self {
        course.grid
    }
}

impl From<Grid<char>> for Course {
    fn from(grid: Grid<char>) -> Self {
        let cells = grid.extent();
        let side = (AREA / (cells.x * cells.y)).sqrt();
        let parts = (side / WIDEST_PITCH).ceil() as i32;
        let pieces = grid.map(|symbol| Piece::of(*symbol));
        let unknown = Probe { obstacle: [0, 0], distance: FAR };
        let mut course = Self {
            size: cells * side,
            side,
            pitch: side / parts as f32,
            spots: Vec::new(),
            starts: Vec::new(),
            spouts: pieces
                .cells()
                .filter(|cell| pieces[*cell] == Piece::Spout)
                .map(|cell| cell.centre() * side)
                .collect(),
            has_works: pieces.values().iter().any(|piece| matches!(piece, Piece::Fan(_) | Piece::Drain)),
            probes: Grid::new(grid.width() * parts, grid.height() * parts, unknown),
            pieces,
            grid,
        };
        course.map_obstacles(parts);
        course.find_spots();
        course
    }
}

impl Course {
    /// Each probe takes its neighbours' nearest obstacle if that beats its own, in sweeps down and up the map.
    fn map_obstacles(&mut self, parts: i32) {
        let (width, height) = (self.probes.width(), self.probes.height());
        for cell in self.pieces.cells() {
            if self.pieces[cell].is_solid() {
                for part in 0..parts * parts {
                    let place = Cell::new(cell.x * parts + part % parts, cell.y * parts + part / parts);
                    self.offer(place, [cell.x as u8, cell.y as u8]);
                }
            }
        }
        for back in [-1, 1, -1] {
            let in_turn = |step: i32, count: i32| if back < 0 { step } else { count - 1 - step };
            for y in (0..height).map(|row| in_turn(row, height)) {
                for column in 0..width {
                    let place = Cell::new(in_turn(column, width), y);
                    self.borrow_from(place.offset(back, 0), place);
                    for right in -1..2 {
                        self.borrow_from(place.offset(right, back), place);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn borrow_from(&mut self, neighbour: Cell, place: Cell) {
        if self.probes.contains(neighbour) {
            let (other, own) = (self.probe(neighbour.x, neighbour.y), self.probe(place.x, place.y));
            if other.distance < FAR && (other.obstacle != own.obstacle || own.distance == FAR) {
                self.offer(place, other.obstacle);
            }
        }
    }

    fn offer(&mut self, place: Cell, obstacle: [u8; 2]) {
        let distance = self.gap_to(obstacle, place.centre() * self.pitch).distance;
        if distance < self.probes[place].distance {
            self.probes[place] = Probe { obstacle, distance };
        }
    }

    fn find_spots(&mut self) {
        let spot = |(place, probe): (Cell, &Probe)| {
            let at = place.centre() * self.pitch;
            Spot { at, room: probe.distance.min(at.min(self.size - at).min_element()) }
        };
        let all: Vec<Spot> = self.probes.iter().map(spot).filter(|spot| spot.room >= self.pitch / 4.0).collect();
        // A positive float is in the order of its bits, and whole numbers sort several times faster than spots.
        let mut order: Vec<u64> =
            (0..).zip(&all).map(|(at, spot)| u64::from(!spot.room.to_bits()) << 32 | at).collect();
        order.sort_unstable();
        let spots: Vec<Spot> = order.into_iter().map(|key| all[key as u32 as usize]).collect();
        self.starts = spots.iter().copied().filter(|spot| matches!(self.piece_at(spot.at), Piece::Start(_))).collect();
        self.spots = spots;
    }

    #[inline(always)]
    pub fn piece(&self, cell: Cell) -> Piece {
        self.pieces.get(cell).copied().unwrap_or(Piece::Empty)
    }

    pub fn piece_at(&self, at: Vec2) -> Piece {
        self.piece(Cell::new((at.x / self.side) as i32, (at.y / self.side) as i32))
    }

    fn gap_to(&self, [x, y]: [u8; 2], at: Vec2) -> Gap {
        let cell = Cell::new(x.into(), y.into());
        let away = self.piece(cell).away(at / self.side - cell.centre()) * self.side;
        Gap { cell, away, distance: away.length() }
    }

    #[inline(always)]
    fn probe(&self, x: i32, y: i32) -> Probe {
        let (width, height) = (self.probes.width(), self.probes.height());
        self.probes.values()[(y.min(height - 1).max(0) * width + x.min(width - 1).max(0)) as usize]
    }

    /// The nearest obstacle, if it is within `reach`.
    #[inline]
    pub fn gap_within(&self, at: Vec2, reach: f32) -> Option<Gap> {
        let place = at / self.pitch;
        if self.probe(place.x as i32, place.y as i32).distance - self.pitch > reach {
            return None;
        }
        let close = CLOSE_CELLS * self.side;
        if reach > close {
            let (x, y) = ((place.x - 0.5) as i32, (place.y - 0.5) as i32);
            let around = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            let gaps = around.into_iter().map(|(x, y)| self.gap_to(self.probe(x, y).obstacle, at));
            let mapped = gaps.reduce(|one, other| if other.distance < one.distance { other } else { one })?;
            if mapped.distance > 0.99 * close {
                return (mapped.distance < reach).then_some(mapped);
            }
        }
        self.search(at, reach.min(close))
    }

    /// Tries every cell within `reach`.
    fn search(&self, at: Vec2, mut reach: f32) -> Option<Gap> {
        let (min, max) = ((at - reach) / self.side, (at + reach) / self.side);
        let mut nearest = None;
        for y in min.y as i32..max.y as i32 + 1 {
            for x in min.x as i32..max.x as i32 + 1 {
                if self.piece(Cell::new(x, y)).is_solid()
                    && let gap = self.gap_to([x as u8, y as u8], at)
                    && gap.distance < reach
                {
                    (nearest, reach) = (Some(gap), gap.distance);
                }
            }
        }
        nearest
    }
}
