//! Where a moving ball first touches something, and how it leaves. The rules and the bot's foresight share this.

use super::board::Board;
use super::field::{DOT, Field, Point};
use crate::sim::Cell;

/// The length of a heading or a normal.
pub const UNIT: i32 = 1 << 14;
/// The whole of a step, as a contact's time.
pub const WHOLE: i64 = 1 << 16;
/// A longer step could overflow the test against a corner.
pub const LONGEST_STEP: i32 = 24 * DOT;
/// A heading is never flatter than about 20 degrees, which would crawl, nor quite upright, which would repeat itself.
const LEAST_RISE: i32 = UNIT * 34 / 100;
const LEAST_DRIFT: i32 = UNIT / 28;
/// The sine of the widest angle off a paddle.
const WIDEST_AIM: i32 = UNIT * 89 / 100;
/// In Classic a ball climbs and falls at one pace, and drifts at up to this.
const CLASSIC_DRIFT: i32 = UNIT * 200 / 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    /// The share of the step that is free, out of [`WHOLE`].
    pub time: i64,
    /// Points from what was touched to the ball.
    pub normal: Point,
    /// None for a wall or the ceiling.
    pub cell: Option<Cell>,
}

/// The first wall, face or corner that a ball touches on its way from `from` by `step`.
#[inline(always)]
pub fn sweep(field: &Field, board: &Board, from: Point, step: Point) -> Option<Contact> {
    let (to, radius) = (from + step, field.radius);
    let mut first = None;
    if to.x < radius || to.x > field.size.x - radius || to.y < radius {
        first = touch_walls(field, from, step);
    }
    if from.y.min(to.y) - radius < board.depth() * field.cell.y {
        touch_bricks(field, board, from, step, &mut first);
    }
    first
}

fn touch_bricks(field: &Field, board: &Board, from: Point, step: Point, first: &mut Option<Contact>) {
    let (to, radius, columns) = (from + step, field.radius, board.cells().width());
    let left = (from.x.min(to.x) - radius).max(0) / field.cell.x;
    let right = ((from.x.max(to.x) + radius) / field.cell.x).min(columns - 1);
    let top = (from.y.min(to.y) - radius).max(0) / field.cell.y;
    let bottom = ((from.y.max(to.y) + radius) / field.cell.y).min(board.depth() - 1);
    let cells = board.cells().values();
    for y in top..bottom + 1 {
        for x in left..right + 1 {
            if cells[(y * columns + x) as usize].is_some() {
                touch_brick(field, Cell::new(x, y), from, step, first);
            }
        }
    }
}

/// How far a heading goes at this pace.
#[inline(always)]
pub fn travel(heading: Point, pace: i32) -> Point {
    // A build for size would divide, which is slower than shifting. Both round towards zero.
    let along = |share: i32| {
        let far = i64::from(share) * i64::from(pace);
        ((far + ((far >> 63) & i64::from(UNIT - 1))) >> UNIT.ilog2()) as i32
    };
    Point::new(along(heading.x), along(heading.y))
}

fn keep_earlier(first: &mut Option<Contact>, contact: Contact) {
    if first.is_none_or(|first| contact.time < first.time) {
        *first = Some(contact);
    }
}

/// When a gap that closes by `speed` in a step is shut, if that is within the step.
#[inline(always)]
fn closing(gap: i32, speed: i32) -> Option<i64> {
    (speed > 0 && gap < speed).then(|| i64::from(gap.max(0)) * WHOLE / i64::from(speed))
}

fn touch_walls(field: &Field, from: Point, step: Point) -> Option<Contact> {
    let mut first = None;
    for (gap, speed, normal) in [
        (from.x - field.radius, -step.x, Point::new(UNIT, 0)),
        (field.size.x - field.radius - from.x, step.x, Point::new(-UNIT, 0)),
        (from.y - field.radius, -step.y, Point::new(0, UNIT)),
    ] {
        if let Some(time) = closing(gap, speed) {
            keep_earlier(&mut first, Contact { time, normal, cell: None });
        }
    }
    first
}

fn touch_brick(field: &Field, cell: Cell, from: Point, step: Point, first: &mut Option<Contact>) {
    let ((min, max), radius) = (field.brick(cell), field.radius);
    let mut touch = |time, normal| keep_earlier(first, Contact { time, normal, cell: Some(cell) });
    // How far the centre is from the two faces that it moves towards.
    let across = if step.x > 0 { min.x - from.x } else { from.x - max.x };
    let down = if step.y > 0 { min.y - from.y } else { from.y - max.y };
    if down >= 0
        && let Some(time) = closing(down - radius, step.y.abs())
        && (min.x..=max.x).contains(&(from + step.scaled(time, WHOLE)).x)
    {
        return touch(time, Point::new(0, -UNIT * step.y.signum()));
    }
    if across >= 0
        && let Some(time) = closing(across - radius, step.x.abs())
        && (min.y..=max.y).contains(&(from + step.scaled(time, WHOLE)).y)
    {
        return touch(time, Point::new(-UNIT * step.x.signum(), 0));
    }
    for corner in [min, Point::new(max.x, min.y), Point::new(min.x, max.y), max] {
        let apart = from - corner;
        if apart.x.abs() <= radius + step.x.abs()
            && apart.y.abs() <= radius + step.y.abs()
            && let Some(time) = reaching(apart, step, radius)
        {
            touch(time, unit(apart + step.scaled(time, WHOLE)));
        }
    }
}

/// When a point that starts at `apart` and moves by `step` first comes within `radius` of the origin.
fn reaching(apart: Point, step: Point, radius: i32) -> Option<i64> {
    let (approach, length) = (-apart.dot(step), step.dot(step));
    let discriminant = approach * approach - length * (apart.dot(apart) - i64::from(radius).pow(2));
    if approach <= 0 || discriminant <= 0 {
        return None;
    }
    let time = (approach - discriminant.isqrt() - 1).max(0) * WHOLE / length;
    (time < WHOLE).then_some(time)
}

fn unit(vector: Point) -> Point {
    vector.scaled(UNIT.into(), vector.dot(vector).isqrt().max(1))
}

/// The other side of a right triangle whose longest is [`UNIT`].
const fn other_side(side: i32) -> i32 {
    (UNIT * UNIT - side * side).isqrt()
}

/// The nearest heading to `wish` that a ball may have.
pub fn settled(field: &Field, wish: Point) -> Point {
    let signed = |size: i32, like: i32| if like < 0 { -size } else { size };
    if field.is_classic() {
        return Point::new(wish.x.clamp(-CLASSIC_DRIFT, CLASSIC_DRIFT), signed(UNIT, wish.y));
    }
    match unit(wish) {
        Point { x, y } if y.abs() < LEAST_RISE => {
            Point::new(signed(const { other_side(LEAST_RISE) }, x), signed(LEAST_RISE, y))
        }
        Point { x, y } if x.abs() < LEAST_DRIFT => {
            Point::new(signed(LEAST_DRIFT, x), signed(const { other_side(LEAST_DRIFT) }, y))
        }
        heading => heading,
    }
}

/// `heading` mirrored in a surface and then pushed by `nudge`. It always leads away, so one touch is one hit.
pub fn rebound(field: &Field, heading: Point, normal: Point, nudge: Point) -> Point {
    const CLEAR: i64 = (UNIT as i64).pow(2) / 64;
    let into = heading.dot(normal).min(0);
    let mirrored = heading - normal.scaled(into + into.min(-2 * CLEAR), i64::from(UNIT).pow(2));
    let Point { x, y } = settled(field, mirrored + nudge);
    [Point::new(x, y), Point::new(x, -y), Point::new(-x, y), Point::new(-x, -y)]
        .into_iter()
        .filter(|way| normal.y != 0 || way.y == y)
        .find(|way| way.dot(normal) > CLEAR)
        .unwrap_or_else(|| settled(field, Point::new(x, y) + normal.scaled(1, 8)))
}

/// The heading off a paddle that is `half` wide each way, from `offset` right of its middle.
pub fn aim(field: &Field, offset: i32, half: i32) -> Point {
    let x = (i64::from(offset.clamp(-half, half)) * i64::from(WIDEST_AIM) / i64::from(half)) as i32;
    settled(field, Point::new(x, -other_side(x)))
}
