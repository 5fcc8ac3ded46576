//! Shots in the air, and what they hit.

use super::feel::*;
use super::{Battle, Event, Events, Tank};
use crate::games::tanks::level::Mode;
use crate::games::tanks::space::{Point, apart, moved};
use crate::games::tanks::terrain::Patch;
use crate::sim::{Difficulty, Direction, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// By seat.
    Player(usize),
    Enemy,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub at: Point,
    pub heading: Direction,
    /// Less than a piece of brick is deep, so that it passes through nothing.
    pub speed: i32,
    pub by: Side,
    /// It breaks steel.
    pub heavy: bool,
    pub age: u32,
}

impl Battle {
    pub(super) fn fire(&mut self, tank: &Tank, by: Side, speed: i32, heavy: bool, events: &mut Events) {
        let (at, heading) = (moved(tank.at, tank.facing, MUZZLE), tank.facing);
        self.shots.push(Shot { at, heading, speed, by, heavy, age: 0 });
        events.push(Event::Fired { at, by });
    }

    pub fn are_foes(&self, a: Side, b: Side) -> bool {
        a != b && (a == Side::Enemy || b == Side::Enemy || self.plan.mode == Mode::Duel)
    }

    pub(super) fn run_shots(&mut self, events: &mut Events) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            (shot.at, shot.age) = (moved(shot.at, shot.heading, shot.speed), shot.age + 1);
            shot.age as i32 * shot.speed < SHOT_RANGE && !self.hit_wall(shot, events)
        });
        while let Some((one, other)) = self.meeting(&shots) {
            let (a, b) = (shots[one].at, shots[other].at);
            events.push(Event::Cancelled { at: Point::new((a.x + b.x) / 2, (a.y + b.y) / 2) });
            shots.remove(one.max(other));
            shots.remove(one.min(other));
        }
        shots.retain(|shot| !self.hit_enemy(shot, events) && !self.hit_player(shot, events));
        self.shots = shots;
    }

    /// A player's shot, and a foe's that it has met.
    fn meeting(&self, shots: &[Shot]) -> Option<(usize, usize)> {
        shots.iter().enumerate().filter(|(_, shot)| shot.by != Side::Enemy).find_map(|(index, shot)| {
            let meets = |other: &Shot| self.are_foes(shot.by, other.by) && apart(shot.at, other.at) < CANCEL_REACH;
            Some((index, shots.iter().position(meets)?))
        })
    }

    fn hit_wall(&mut self, shot: &Shot, events: &mut Events) -> bool {
        let Shot { at, heading, by, heavy, .. } = *shot;
        let Some(wall) = self.terrain.struck(at, heading) else { return false };
        let spares_base = self.plan.mode == Mode::Duel || (by != Side::Enemy && self.difficulty == Difficulty::Easy);
        if wall == Patch::Base && !spares_base {
            self.base_strength = self.base_strength.saturating_sub(1);
            events.push(Event::BaseHit { at });
            return true;
        }
        match heavy {
            true => self.terrain.smash(at, heading),
            false => self.terrain.chip(at, heading),
        }
        events.push(Event::WallHit { at, wall, broke: wall.is_brick() || (heavy && wall == Patch::Steel), by });
        true
    }

    fn hit_enemy(&mut self, shot: &Shot, events: &mut Events) -> bool {
        let Side::Player(seat) = shot.by else { return false };
        let Some(index) = self.enemies.iter().position(|enemy| apart(enemy.tank.at, shot.at) < HIT_REACH) else {
            return false;
        };
        let enemy = &mut self.enemies[index];
        enemy.hits_left = enemy.hits_left.saturating_sub(1);
        let (was_carrier, number) = (std::mem::take(&mut enemy.carrier), enemy.number);
        match enemy.hits_left {
            0 => self.destroy_enemy(index, Some(seat), events),
            _ => events.push(Event::Dented { at: shot.at, number }),
        }
        if was_carrier {
            self.drop_power_up(seat, events);
        }
        true
    }

    fn hit_player(&mut self, shot: &Shot, events: &mut Events) -> bool {
        let is_hit = |seat: &usize| {
            shot.by != Side::Player(*seat)
                && self.players[*seat].tank.is_some_and(|tank| apart(tank.at, shot.at) < HIT_REACH)
        };
        let Some(seat) = (0..self.players.len()).find(is_hit) else { return false };
        let is_shielded = self.players[seat].shield > 0;
        if self.are_foes(shot.by, Side::Player(seat)) {
            if !is_shielded {
                self.destroy_player(seat, events);
                return true;
            }
        } else if self.difficulty == Difficulty::Easy || self.players.iter().any(|player| player.seat != Seat::Person) {
            return false;
        } else if !is_shielded {
            self.players[seat].stunned = FRIENDLY_STUN;
        }
        events.push(Event::Deflected { at: shot.at });
        true
    }
}
