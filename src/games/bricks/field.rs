//! The field's measurements. Lengths are in 1/1024 of a dot, and the field is 640 dots wide whatever the grid.

use crate::sim::Cell;
use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

pub const DOT: i32 = 1024;
const WIDTH: i32 = 640 * DOT;
/// A little taller than wide, which leaves room for the score beside it on a desktop and for a thumb below on a phone.
const LEAST_HEIGHT: i32 = 704 * DOT;
const TALLEST_CELL: i32 = 30 * DOT;
const TALLEST_GRID: i32 = 570 * DOT;
/// From the grid's last row to the bottom of the field, at least.
const ROOM_BELOW: i32 = 270 * DOT;
const BALL_RADIUS: i32 = 8 * DOT;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// Times `share / whole`, rounded towards zero so that left and right are alike.
    #[inline(always)]
    pub fn scaled(self, share: i64, whole: i64) -> Self {
        Self::new((i64::from(self.x) * share / whole) as i32, (i64::from(self.y) * share / whole) as i32)
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruleset {
    #[default]
    Standard,
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub ruleset: Ruleset,
    pub size: Point,
    pub cell: Point,
    /// The space between a brick and each edge of its cell.
    pub margin: Point,
    /// The ball's, which always fits through a gap of one cell.
    pub radius: i32,
    pub paddle_top: i32,
    pub paddle_bottom: i32,
}

impl Field {
    pub fn new(ruleset: Ruleset, columns: i32, rows: i32) -> Self {
        let (columns, rows) = (columns.max(1), rows.max(1));
        let across = WIDTH / columns;
        let (down, height, margin, radius, paddle) = match ruleset {
            Ruleset::Standard => {
                let down = (across / 2).min(TALLEST_CELL).min(TALLEST_GRID / rows);
                let height = (rows * down + ROOM_BELOW).max(LEAST_HEIGHT);
                (down, height, Point::default(), BALL_RADIUS.min(down * 3 / 8), (height - 50 * DOT, 14 * DOT))
            }
            Ruleset::Classic => {
                let down = (across * 2 / 5).min(32 * DOT).min(224 * DOT / rows);
                (down, 480 * DOT, Point::new(across / 10, down / 4), down * 7 / 32, (465 * DOT, 8 * DOT))
            }
        };
        let (size, cell) = (Point::new(across * columns, height), Point::new(across, down));
        Self { ruleset, size, cell, margin, radius, paddle_top: paddle.0, paddle_bottom: paddle.0 + paddle.1 }
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.ruleset == Ruleset::Classic
    }

    /// The top left and bottom right corners of a cell's brick.
    #[inline]
    pub fn brick(&self, cell: Cell) -> (Point, Point) {
        let corner = Point::new(cell.x * self.cell.x, cell.y * self.cell.y);
        (corner + self.margin, corner + self.cell - self.margin)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        Point::new(cell.x * self.cell.x + self.cell.x / 2, cell.y * self.cell.y + self.cell.y / 2)
    }

    pub fn cell_at(&self, point: Point) -> Cell {
        Cell::new(point.x / self.cell.x, point.y / self.cell.y)
    }

    /// The height of a ball's centre as it rests on a paddle.
    #[inline]
    pub fn rest(&self) -> i32 {
        self.paddle_top - self.radius
    }

    /// Whether a ball here would reach into the brick of `cell` by more than `slack`.
    pub fn overlaps(&self, ball: Point, cell: Cell, slack: i32) -> bool {
        let (min, max) = self.brick(cell);
        let apart = ball - Point::new(ball.x.clamp(min.x, max.x), ball.y.clamp(min.y, max.y));
        apart.dot(apart) < i64::from(self.radius - slack).pow(2)
    }

    /// The cells that a ball here could touch.
    pub fn cells_around(&self, ball: Point) -> impl Iterator<Item = Cell> + use<> {
        let middle = self.cell_at(ball);
        (-1..=1).flat_map(move |down| (-1..=1).map(move |right| middle.offset(right, down)))
    }
}
