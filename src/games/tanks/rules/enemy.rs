//! The enemy tanks, and what each of them is up to.

use super::feel::*;
use super::{Battle, Event, Events, Side, Tank, count_down};
use crate::games::tanks::route::Routes;
use crate::games::tanks::space::{HALF, PIECE, Point, TILE, ahead, apart, aside, moved, nearest_node, towards};
use crate::games::tanks::space::{node_of, node_point};
use crate::games::tanks::terrain::Patch;
use crate::sim::{Cell, Direction};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Breed {
    Basic,
    Fast,
    Power,
    Armour,
}

impl Breed {
    pub const ALL: [Self; 4] = [Self::Basic, Self::Fast, Self::Power, Self::Armour];

    pub fn name(self) -> &'static str {
        ["Basic", "Fast", "Power", "Armour"][self as usize]
    }

    pub fn points(self) -> i64 {
        [100, 200, 300, 400][self as usize]
    }

    pub fn hits(self) -> u8 {
        [1, 1, 1, 4][self as usize]
    }

    fn speed(self) -> i32 {
        [4, 8, 5, 4][self as usize]
    }

    fn shot_speed(self) -> i32 {
        [15, 16, 29, 17][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Roam,
    Hunt,
    Siege,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Enemy {
    /// Its place in the order of arrival.
    pub number: u32,
    pub breed: Breed,
    pub tank: Tank,
    pub hits_left: u8,
    /// It drops a power-up when it is shot.
    pub carrier: bool,
    /// Ticks spent on the map, and pushing against something.
    age: u32,
    stuck: u32,
    /// Timers, in ticks left.
    reload: u32,
    detour: u32,
}

impl Enemy {
    pub fn new(number: u32, breed: Breed, carrier: bool, tank: Tank) -> Self {
        Self {
            number,
            breed,
            tank,
            hits_left: breed.hits(),
            carrier,
            age: 0,
            stuck: 0,
            reload: 2 * TAKING_AIM,
            detour: 0,
        }
    }
}

impl Battle {
    pub fn mood(&self, enemy: &Enemy) -> Mood {
        let patience = self.plan.patience * self.difficulty.pick(15, 10, 7) / (9 + self.waves.wave.min(20));
        if enemy.age < patience {
            Mood::Roam
        } else if enemy.age < 2 * patience || self.map.bases.is_empty() {
            Mood::Hunt
        } else {
            Mood::Siege
        }
    }

    pub(super) fn run_enemies(&mut self, events: &mut Events) {
        let is_frozen = count_down(&mut self.frozen);
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index];
            enemy.tank.was = enemy.tank.at;
            if !is_frozen {
                let was_besieging = self.mood(&enemy) == Mood::Siege;
                enemy.age = enemy.age.saturating_add(1);
                if !was_besieging && self.mood(&enemy) == Mood::Siege {
                    events.push(Event::SiegeBegun);
                }
                self.steer(&mut enemy);
                self.roll(&mut enemy);
                self.work_gun(&mut enemy, events);
            }
            self.enemies[index] = enemy;
        }
    }

    /// Chooses a way at each node, and every so often while stuck.
    fn steer(&mut self, enemy: &mut Enemy) {
        let Tank { at, facing, .. } = enemy.tank;
        count_down(&mut enemy.detour);
        if enemy.stuck > 0 {
            let is_in_a_jam = !self.terrain.blocks(moved(at, facing, 1)) || enemy.stuck > 16 * RETHINK;
            if !enemy.stuck.is_multiple_of(RETHINK) {
                return;
            } else if is_in_a_jam && self.random.percent(50) {
                enemy.detour = DETOUR;
            }
        } else if at != node_point(nearest_node(at)) {
            return;
        }
        let purpose = match self.mood(enemy) {
            _ if enemy.detour > 0 => None,
            Mood::Roam => None,
            Mood::Hunt => self.way_to_player(&enemy.tank),
            Mood::Siege => self.way_to_base(&enemy.tank).or_else(|| self.way_to_player(&enemy.tank)),
        };
        enemy.tank.facing = purpose.unwrap_or_else(|| self.wander(&enemy.tank));
        if enemy.tank.facing != facing {
            enemy.reload = enemy.reload.max(TAKING_AIM);
        }
    }

    /// Mostly straight on. Some turns lean towards the players, so that even a large map comes alive.
    fn wander(&mut self, tank: &Tank) -> Direction {
        let mut ways = tank.facing.ahead_first().to_vec();
        ways.retain(|way| self.has_room(tank, moved(tank.at, *way, PIECE)));
        if ways.first() == Some(&tank.facing) && self.random.percent(86) {
            return tank.facing;
        }
        if self.random.percent(35)
            && let Some(way) = self.way_to_player(tank).filter(|way| ways.contains(way))
        {
            return way;
        }
        if ways.len() > 1 {
            ways.retain(|way| *way != tank.facing.opposite());
        }
        let any_way = tank.facing.turned(self.random.below(4) as usize);
        self.random.pick(&ways).copied().unwrap_or(any_way)
    }

    fn way_to_player(&self, tank: &Tank) -> Option<Direction> {
        if let Some(way) = Direction::ALL.into_iter().find(|way| self.sees_player(tank.at, *way)) {
            return Some(way);
        }
        let node = nearest_node(tank.at);
        let present = self.players.iter().filter(|player| player.tank.is_some());
        let quarry = present.min_by_key(|player| apart(player.last_seen, node))?;
        follow(self.routes_to(quarry), tank, || Some(quarry.last_seen))
    }

    fn way_to_base(&self, tank: &Tank) -> Option<Direction> {
        let node = nearest_node(tank.at);
        let in_line = self.map.bases.iter().copied().map(node_of).filter(|base| base.x == node.x || base.y == node.y);
        follow(self.map.routes_to_base(), tank, || in_line.min_by_key(|base| apart(*base, node)))
    }

    fn sees_player(&self, from: Point, direction: Direction) -> bool {
        self.players.iter().filter_map(|player| player.tank).any(|player| {
            let distance = ahead(from, player.at, direction);
            (1..ENEMY_SIGHT).contains(&distance)
                && aside(from, player.at, direction) < HIT_REACH
                && (distance <= TILE || !self.is_hidden(player.at))
                && self.terrain.first_wall(from, direction, distance - HALF).is_none()
        })
    }

    /// Drives on, stopping on each node so as not to miss a turning.
    fn roll(&self, enemy: &mut Enemy) {
        let tank = &mut enemy.tank;
        self.settle(tank, true);
        let to_node = HALF - ahead(Point::default(), tank.at, tank.facing).rem_euclid(HALF);
        let speed = enemy.breed.speed() + self.difficulty.pick(-1, 0, 1);
        self.push(tank, tank.facing, speed.min(to_node));
        enemy.stuck = if tank.has_moved() { 0 } else { enemy.stuck.saturating_add(1) };
    }

    fn work_gun(&mut self, enemy: &mut Enemy, events: &mut Events) {
        if count_down(&mut enemy.reload) {
            return;
        }
        let roll = self.random.below(AIMED_ODDS * IDLE_ODDS);
        if roll >= IDLE_ODDS {
            return;
        }
        let Tank { at, facing, .. } = enemy.tank;
        let (mood, wall) = (self.mood(enemy), self.terrain.first_wall(at, facing, SHOT_RANGE));
        let is_digging = mood != Mood::Roam && enemy.stuck > 0 && wall.is_some_and(Patch::is_brick);
        let wants_to = match wall {
            Some(Patch::Base) => mood == Mood::Siege,
            _ => is_digging || roll < AIMED_ODDS,
        };
        if wants_to || self.sees_player(at, facing) {
            enemy.reload = ENEMY_RELOAD * self.difficulty.pick(16, 10, 7) / if is_digging { 20 } else { 10 };
            enemy.stuck = if is_digging { 1 } else { enemy.stuck };
            let speed = enemy.breed.shot_speed() * self.difficulty.pick(8, 10, 12) / 10;
            self.fire(&enemy.tank, Side::Enemy, speed, false, events);
        }
    }

    /// A kill `by` a player scores.
    pub(super) fn destroy_enemy(&mut self, index: usize, by: Option<usize>, events: &mut Events) {
        let Enemy { breed, tank, .. } = self.enemies.remove(index);
        let points = by.map_or(0, |_| breed.points());
        events.push(Event::EnemyDestroyed { at: tank.at, breed, points });
        self.award(points, events);
        if let Some(seat) = by {
            self.players[seat].kills += 1;
            self.tally.kills[breed as usize] += 1;
        }
    }
}

/// The next step of a route, and at its end the way to face `target`.
fn follow(routes: &Routes, tank: &Tank, target: impl FnOnce() -> Option<Cell>) -> Option<Direction> {
    let node = nearest_node(tank.at);
    routes.cost(node)?;
    routes.step(node, tank.facing).or_else(|| Some(towards(node, target().filter(|target| *target != node)?)))
}
