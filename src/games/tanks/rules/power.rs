//! Power-ups: where they fall and what they do.

use super::feel::*;
use super::{Battle, Event, Events, count_down};
use crate::games::tanks::level::Mode;
use crate::games::tanks::map::Map;
use crate::games::tanks::space::{HALF, PIECE, TILE, apart, cell_at, centre_of, node_of, node_point};
use crate::games::tanks::terrain::Patch;
use crate::games::tanks::tiles;
use crate::sim::Cell;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Power {
    Gun,
    Shield,
    Freeze,
    Bomb,
    Fortify,
    Life,
}

impl Power {
    pub const ALL: [Self; 6] = [Self::Gun, Self::Shield, Self::Freeze, Self::Bomb, Self::Fortify, Self::Life];
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pickup {
    pub tile: Cell,
    pub power: Power,
    /// Ticks until it goes. One that is drawn on the map stays.
    pub left: Option<u32>,
}

impl Pickup {
    pub(super) fn placed_on(map: &Map) -> Vec<Self> {
        let placed = |(tile, symbol): (Cell, &char)| Some(Self { tile, power: tiles::power(*symbol)?, left: None });
        map.symbols.iter().filter_map(placed).collect()
    }
}

impl Battle {
    pub(super) fn run_power_ups(&mut self, events: &mut Events) {
        self.pickups.retain_mut(|pickup| pickup.left.as_mut().is_none_or(count_down));
        for seat in 0..self.players.len() {
            let Some(tank) = self.players[seat].tank else { continue };
            let touched = self.pickups.iter().position(|pickup| apart(centre_of(pickup.tile), tank.at) < PICKUP_REACH);
            if let Some(index) = touched {
                let Pickup { tile, power, .. } = self.pickups.remove(index);
                events.push(Event::Collected { at: centre_of(tile), power, seat });
                self.grant(power, seat, events);
            }
        }
        if self.plan.mode == Mode::Duel && self.plan.bonus_every > 0 && self.ticks.is_multiple_of(DUEL_DROP_EVERY) {
            let trailing = usize::from(self.players[1].kills < self.players[0].kills);
            self.drop_power_up(trailing, events);
        }
        if count_down(&mut self.fortified) {
            match self.fortified {
                0 => self.mend_fort(events),
                left if left.is_multiple_of(CLOSE_GAPS_EVERY) => self.build_fort(Patch::Steel),
                _ => {}
            }
        }
    }

    pub(in crate::games::tanks) fn grant(&mut self, power: Power, seat: usize, events: &mut Events) {
        let is_duel = self.plan.mode == Mode::Duel;
        match power {
            Power::Gun => self.players[seat].gun = (self.players[seat].gun + 1).min(TOP_GUN),
            Power::Shield => self.players[seat].shield = SHIELD,
            Power::Freeze if is_duel => self.players[1 - seat].stunned = DUEL_FREEZE,
            Power::Freeze => self.frozen = FREEZE,
            Power::Bomb if is_duel && self.players[1 - seat].shield == 0 => self.destroy_player(1 - seat, events),
            Power::Bomb => (0..self.enemies.len()).rev().for_each(|index| self.destroy_enemy(index, None, events)),
            Power::Fortify => {
                self.fortified = FORTIFY;
                self.build_fort(Patch::Steel);
            }
            Power::Life => self.add_life(),
        }
        if !is_duel {
            self.tally.power_ups += 1;
            self.award(PICKUP_POINTS, events);
        }
    }

    /// Something of use, a short drive from the player in `seat`, on open ground that can be reached.
    pub(super) fn drop_power_up(&mut self, seat: usize, events: &mut Events) {
        use Power::*;
        let mut choices = match self.plan.mode {
            Mode::Duel => vec![Gun, Gun, Shield, Freeze],
            _ => vec![Gun, Gun, Gun, Shield, Shield, Freeze, Freeze, Bomb, Fortify, Fortify, Life],
        };
        choices.retain(|power| match power {
            Gun => self.players[seat].gun < TOP_GUN,
            Fortify => !self.map.fort.is_empty(),
            _ => true,
        });
        let power = self.random.pick(&choices).copied().unwrap_or(Shield);
        let near = self.players[seat].tank.map_or(self.map.starts[seat], |tank| cell_at(tank.at, TILE));
        let span = -DROP_RADIUS..=DROP_RADIUS;
        let mut tiles: Vec<_> = span.clone().flat_map(|y| span.clone().map(move |x| near.offset(x, y))).collect();
        tiles.retain(|tile| {
            apart(*tile, near) > 1
                && self.map.in_reach.get(node_of(*tile)) == Some(&true)
                && !self.terrain.blocks(centre_of(*tile))
                && self.map.symbols[*tile] != tiles::ENTRY
                && self.pickups.iter().all(|pickup| pickup.tile != *tile)
        });
        let tile = self.random.pick(&tiles).copied().unwrap_or(near);
        self.pickups.push(Pickup { tile, power, left: Some(PICKUP_STAYS) });
        events.push(Event::Dropped { at: centre_of(tile) });
    }

    pub(super) fn mend_fort(&mut self, events: &mut Events) {
        if self.fortified == 0 && !self.map.fort.is_empty() {
            self.build_fort(Patch::BRICK);
            events.push(Event::FortRebuilt);
        }
    }

    /// Leaves a gap wherever a tank is in the way.
    fn build_fort(&mut self, wall: Patch) {
        for patch in &self.map.fort {
            let centre = node_point(*patch).offset(PIECE, PIECE);
            if self.terrain.patch(*patch) != wall && self.tanks().all(|tank| apart(tank.at, centre) >= HALF + PIECE) {
                self.terrain.set(*patch, wall);
            }
        }
    }
}
