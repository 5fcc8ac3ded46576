//! How any tank moves. Every move goes through [`Battle::push`], which is why nothing ever overlaps.

use super::Battle;
use super::feel::SETTLE_SPEED;
use crate::games::tanks::space::{HALF, PIECE, Point, TILE, ahead, apart, centre_of, moved, nearest_node, node_point};
use crate::sim::{Cell, Direction};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tank {
    /// Its centre.
    pub at: Point,
    /// Its centre a tick ago.
    pub was: Point,
    pub facing: Direction,
}

impl Tank {
    pub fn on(tile: Cell, facing: Direction) -> Self {
        Self { at: centre_of(tile), was: centre_of(tile), facing }
    }

    pub fn has_moved(&self) -> bool {
        self.at != self.was
    }
}

impl Battle {
    pub fn tanks(&self) -> impl Iterator<Item = &Tank> {
        let players = self.players.iter().filter_map(|player| player.tank.as_ref());
        players.chain(self.enemies.iter().map(|enemy| &enemy.tank))
    }

    /// Whether a new tank would fit on `tile`.
    pub(super) fn is_vacant(&self, tile: Cell) -> bool {
        !self.terrain.blocks(centre_of(tile)) && self.tanks().all(|tank| apart(tank.at, centre_of(tile)) >= TILE)
    }

    /// Whether `tank`, a copy made this tick, would fit at `place`.
    pub(super) fn has_room(&self, tank: &Tank, place: Point) -> bool {
        !self.terrain.blocks(place) && self.tanks().all(|other| other.at == tank.was || apart(other.at, place) >= TILE)
    }

    /// Moves `tank` as far as it can go, up to `distance`, and says whether it moved at all.
    pub(super) fn push(&self, tank: &mut Tank, direction: Direction, distance: i32) -> bool {
        let fits = |distance: &i32| self.has_room(tank, moved(tank.at, direction, *distance));
        let gone = Some(distance).filter(fits).or_else(|| (1..distance).take_while(fits).last()).unwrap_or(0);
        tank.at = moved(tank.at, direction, gone);
        gone > 0
    }

    /// Slides a tank that is between lanes into one: the one that leads on if it is `driving`, or else the nearer.
    /// Says whether it was between lanes.
    pub(super) fn settle(&self, tank: &mut Tank, driving: bool) -> bool {
        let right = tank.facing.turned(1);
        let offset = ahead(tank.at, node_point(nearest_node(tank.at)), right);
        if offset == 0 {
            return false;
        }
        let near = if offset > 0 { right } else { right.opposite() };
        let lanes = [(near, offset.abs()), (near.opposite(), HALF - offset.abs())];
        let place = |(side, distance): &(Direction, i32)| moved(tank.at, *side, *distance);
        let leading_on = lanes.iter().find(|lane| driving && self.leads_on(place(lane), tank.facing));
        if let Some(&(side, distance)) =
            leading_on.or_else(|| lanes.iter().find(|lane| self.has_room(tank, place(lane))))
        {
            self.push(tank, side, distance.min(SETTLE_SPEED));
        }
        true
    }

    /// Eases a tank that has caught a corner towards the gap beside it.
    pub(super) fn round_corner(&self, tank: &mut Tank) {
        let sides = [1, 3].map(|quarters| tank.facing.turned(quarters));
        if let Some(side) = sides.into_iter().find(|side| self.leads_on(moved(tank.at, *side, HALF), tank.facing)) {
            self.push(tank, side, SETTLE_SPEED);
        }
    }

    fn leads_on(&self, place: Point, direction: Direction) -> bool {
        !self.terrain.blocks(place) && !self.terrain.blocks(moved(place, direction, PIECE))
    }
}
