//! What can happen in a tick, for the view to answer.

use crate::games::bricks::board::Brick;
use crate::games::bricks::drops::Power;
use crate::games::bricks::field::Point;
use crate::sim::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Launched(Point),
    Returned {
        seat: usize,
        at: Point,
    },
    Stuck(Point),
    /// Off a wall or the ceiling.
    Rebounded(Point),
    /// Off the floor, for this many points.
    Floored {
        at: Point,
        cost: i64,
    },
    /// Off a brick that took no harm.
    Glanced(Cell),
    Cracked(Cell, Brick),
    Broke {
        cell: Cell,
        brick: Brick,
        points: i64,
    },
    Revealed(Cell),
    Healed(Cell),
    /// A brick grew here, or changed its kind.
    Sprouted(Cell),
    Exploded(Cell),
    Multiplied(u32),
    Caught(Power, Point),
    Expired(Power),
    Shot {
        seat: usize,
    },
    StormBegan,
    Lightning {
        from: Point,
        cell: Cell,
    },
    /// A trapped ball was brought back from here.
    Recalled(Point),
    BallLost(Point),
    LifeLost,
    Descended,
    Cleared {
        bonus: i64,
    },
}
