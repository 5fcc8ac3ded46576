//! What can happen in a tick, for the view to answer.

use super::{Breed, Power, Side};
use crate::games::tanks::space::Point;
use crate::games::tanks::terrain::Patch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired {
        at: Point,
        by: Side,
    },
    WallHit {
        at: Point,
        wall: Patch,
        broke: bool,
        by: Side,
    },
    Cancelled {
        at: Point,
    },
    /// A shot hit a shield, or a partner.
    Deflected {
        at: Point,
    },
    Dented {
        at: Point,
        number: u32,
    },
    EnemyDestroyed {
        at: Point,
        breed: Breed,
        points: i64,
    },
    PlayerDestroyed {
        at: Point,
        seat: usize,
    },
    BaseHit {
        at: Point,
    },
    Announced,
    Arrived {
        at: Point,
        side: Side,
    },
    /// An enemy has set off for the headquarters.
    SiegeBegun,
    Skidded {
        at: Point,
    },
    Dropped {
        at: Point,
    },
    Collected {
        at: Point,
        power: Power,
        seat: usize,
    },
    LifeEarned,
    FortRebuilt,
    WaveCleared,
}
