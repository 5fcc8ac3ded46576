//! Choosing a shot.

use super::{Move, Situation};
use crate::games::tanks::rules::feel::{HIT_REACH, MUZZLE, SHOT_RANGE};
use crate::games::tanks::rules::{Side, Tank};
use crate::games::tanks::space::{HALF, TILE, ahead, apart, aside};
use crate::games::tanks::terrain::Patch;
use crate::sim::Direction;

const RANGE: i32 = 8 * TILE;
/// A tank that drives across the line of fire may turn, so it is only led this near.
const LEADING_RANGE: i32 = 5 * TILE;
/// A rival's shield with fewer ticks left is gone before a shot arrives.
const SHIELD_ENDING: u32 = 30;
/// A rival under trees is only seen this near.
const THROUGH_TREES: i32 = 2 * TILE;
/// Two of the heaviest shots, already in the air, break fewer strips than this.
const SAFE_THICKNESS: usize = 5;

impl Situation<'_> {
    /// Fires at the nearest foe that a shot would meet.
    pub(super) fn attack(&self) -> Option<Move> {
        let is_fair_game = |rival: &Tank| {
            self.battle.players[1 - self.seat].shield < SHIELD_ENDING
                && (!self.battle.is_hidden(rival.at) || apart(rival.at, self.me.at) < THROUGH_TREES)
        };
        let rival = self.rival().filter(is_fair_game);
        let foes = self.battle.enemies.iter().map(|enemy| enemy.tank).chain(rival);
        let near = foes.filter(|foe| apart(foe.at, self.me.at) < RANGE);
        let shots = near.flat_map(|foe| Direction::ALL.map(|direction| (foe, direction)));
        let (_, direction) = shots
            .filter(|(foe, direction)| self.would_hit(foe, *direction) && self.spares_base(*direction))
            .min_by_key(|(foe, direction)| {
                apart(foe.at, self.me.at) - i32::from(*direction == self.me.facing) * TILE
            })?;
        Some(self.shoot(direction))
    }

    fn would_hit(&self, foe: &Tank, direction: Direction) -> bool {
        let distance = ahead(self.me.at, foe.at, direction);
        let flight = (distance - MUZZLE - HALF).max(0) / self.battle.players[self.seat].shot_speed();
        let then = foe.at.offset((foe.at.x - foe.was.x) * flight, (foe.at.y - foe.was.y) * flight);
        distance > HALF
            && aside(self.me.at, then, direction) < HIT_REACH - 8
            && (distance < LEADING_RANGE || aside(self.me.at, foe.at, direction) < HIT_REACH)
            && self.battle.terrain.first_wall(self.me.at, direction, distance - HALF).is_none()
    }

    /// Whether a shot this way cannot harm the headquarters.
    pub(super) fn spares_base(&self, direction: Direction) -> bool {
        let mut walls =
            self.battle.terrain.walls_ahead(self.me.at, direction, SHOT_RANGE).take(SAFE_THICKNESS).peekable();
        let first = walls.peek().copied();
        if !matches!(walls.find(|(_, wall)| !self.can_break(*wall)), Some((_, Patch::Base))) {
            return true;
        }
        // One shot at a time is safe at a tank that cannot get out of the way, or that has a wall behind it.
        let Some((to_wall, wall)) = first else { return true };
        let is_sure = |foe: &Tank| {
            let reach = if wall == Patch::Base && foe.has_moved() { 2 * TILE } else { to_wall };
            (1..reach.min(to_wall)).contains(&ahead(self.me.at, foe.at, direction))
                && aside(self.me.at, foe.at, direction) <= if foe.has_moved() { HALF / 2 } else { HALF }
        };
        self.battle.shots.iter().all(|shot| shot.by != Side::Player(self.seat))
            && self.battle.enemies.iter().any(|enemy| is_sure(&enemy.tank))
    }
}
