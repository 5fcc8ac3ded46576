//! Lengths and places. A tile is the size of a tank, and holds 2 x 2 patches of terrain and 4 x 4 pieces of brick.
//! Tanks drive in lanes half a tile apart, which cross at nodes.

use crate::sim::{Cell, Direction};

pub const TILE: i32 = 256;
pub const HALF: i32 = TILE / 2;
pub const PIECE: i32 = TILE / 4;

/// A place, in 256ths of a tile.
pub type Point = Cell;

pub fn centre_of(tile: Cell) -> Point {
    Point::new(tile.x * TILE + HALF, tile.y * TILE + HALF)
}

/// The tile, patch or piece that holds `point`, by its `side`.
#[inline(always)]
pub fn cell_at(point: Point, side: i32) -> Cell {
    Cell::new(point.x.div_euclid(side), point.y.div_euclid(side))
}

pub fn nearest_node(point: Point) -> Cell {
    cell_at(point.offset(HALF / 2, HALF / 2), HALF)
}

pub fn node_point(node: Cell) -> Point {
    Point::new(node.x * HALF, node.y * HALF)
}

pub fn node_of(tile: Cell) -> Cell {
    Cell::new(2 * tile.x + 1, 2 * tile.y + 1)
}

/// The patches beneath a tank on `node`, in reading order.
pub fn patches_under(node: Cell) -> [Cell; 4] {
    [node.offset(-1, -1), node.offset(0, -1), node.offset(-1, 0), node]
}

pub fn moved(point: Point, direction: Direction, distance: i32) -> Point {
    let (right, down) = direction.delta();
    point.offset(right * distance, down * distance)
}

/// How far `to` lies beyond `from` in `direction`; negative if it is behind.
pub fn ahead(from: Point, to: Point, direction: Direction) -> i32 {
    let (right, down) = direction.delta();
    (to.x - from.x) * right + (to.y - from.y) * down
}

/// How far `to` lies off the line from `from` in `direction`.
pub fn aside(from: Point, to: Point, direction: Direction) -> i32 {
    ahead(from, to, direction.turned(1)).abs()
}

/// The larger of the distances across and down.
pub fn apart(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

/// The direction that best points from one place at another.
pub fn towards(from: Point, to: Point) -> Direction {
    Direction::ALL.into_iter().max_by_key(|direction| ahead(from, to, *direction)).unwrap_or(Direction::Up)
}
