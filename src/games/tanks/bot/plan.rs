//! Choosing where to go: a line of fire on the enemy that matters most, or a power-up on the way.

use super::Situation;
use crate::games::tanks::route::{MAX_TOLL, Routes};
use crate::games::tanks::rules::{Enemy, Mood, Power, Tank};
use crate::games::tanks::space::{HALF, PIECE, apart, nearest_node, node_of, node_point, patches_under};
use crate::games::tanks::terrain::Patch;
use crate::sim::{Cell, Direction};

/// In nodes, the nearest and farthest that it likes to shoot from.
const CLOSEST: u32 = 3;
const FARTHEST: u32 = 14;
/// What an enemy costs as a goal when it is no danger to the headquarters; a dangerous one costs less.
const HARMLESS: u32 = 70;

impl Situation<'_> {
    pub(super) fn routes(&self) -> Routes {
        let battle = self.battle;
        let mut goals = Vec::new();
        for enemy in &battle.enemies {
            self.add_lines_of_fire(&enemy.tank, self.leisure(enemy), &mut goals);
        }
        if let Some(rival) = self.rival() {
            self.add_lines_of_fire(&rival, HARMLESS, &mut goals);
        }
        goals.extend(battle.pickups.iter().map(|pickup| {
            let is_prize = matches!(pickup.power, Power::Gun | Power::Life | Power::Bomb);
            (HARMLESS - if is_prize { 28 } else { 14 }, node_of(pickup.tile))
        }));
        let here = nearest_node(self.me.at);
        let find = |goals| Routes::find(battle.map.nodes(), goals, |node| self.toll(node, here), Some(here));
        let routes = find(goals);
        if routes.cost(here).is_some() { routes } else { find(vec![(0, node_of(battle.map.starts[self.seat]))]) }
    }

    /// How long an enemy can be left alone.
    fn leisure(&self, enemy: &Enemy) -> u32 {
        let to_base = self.battle.map.routes_to_base().cost(nearest_node(enemy.tank.at)).unwrap_or(u32::MAX / 4);
        let calm = match self.battle.mood(enemy) {
            Mood::Siege => 0,
            Mood::Hunt => HARMLESS / 2,
            Mood::Roam => HARMLESS * 2 / 3,
        };
        (calm + to_base).min(HARMLESS)
    }

    fn add_lines_of_fire(&self, foe: &Tank, cost: u32, goals: &mut Vec<(u32, Cell)>) {
        let target = nearest_node(foe.at);
        for direction in Direction::ALL {
            let line = std::iter::successors(Some(target.step(direction)), |node| Some(node.step(direction)));
            let is_open = |node: Cell| !self.battle.terrain.under(node).iter().any(|patch| patch.stops_shots());
            let behind = self.battle.terrain.first_wall(node_point(target), direction.opposite(), 12 * HALF + PIECE);
            let risk = u32::from(direction == foe.facing) * 2 + u32::from(behind == Some(Patch::Base)) * 12;
            let places = (1..=FARTHEST).zip(line).take_while(|(_, node)| is_open(*node)).skip(1);
            goals.extend(places.map(|(distance, node)| (cost + risk + distance.abs_diff(CLOSEST) * 3 / 2, node)));
        }
        // Where brick leaves no line of fire, it digs its way in.
        goals.push((cost + 12, target));
    }

    fn toll(&self, node: Cell, here: Cell) -> Option<u32> {
        let patches = self.battle.terrain.under(node);
        if node == here {
            return Some(1);
        } else if patches.iter().any(|patch| patch.stops_tanks() && !self.can_break(*patch)) {
            return None;
        }
        let is_walled = patches.iter().any(|patch| patch.stops_tanks());
        let in_fort = |patch: &Cell| self.battle.map.fort.binary_search(patch).is_ok();
        let is_fort = is_walled && patches_under(node).iter().any(in_fort);
        let is_taken = self.other_player().is_some_and(|other| apart(nearest_node(other.at), node) < 2);
        Some(if is_fort || is_taken { MAX_TOLL } else { 1 + 3 * u32::from(is_walled) })
    }
}
