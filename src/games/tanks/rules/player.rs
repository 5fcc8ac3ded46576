//! A player's tank: the keys, ice, the gun, and being lost and coming back.

use super::feel::*;
use super::{Battle, Event, Events, Side, Tank, count_down};
use crate::games::tanks::level::Mode;
use crate::games::tanks::map::Map;
use crate::games::tanks::route::Routes;
use crate::games::tanks::space::{Point, TILE, apart, centre_of, moved, nearest_node, node_of};
use crate::games::tanks::terrain::Patch;
use crate::sim::{Action, Cell, Command, Direction, Seat};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    /// Absent while it waits to come back.
    pub tank: Option<Tank>,
    pub gun: u8,
    pub kills: u32,
    /// Timers, in ticks left.
    pub away: u32,
    pub shield: u32,
    pub stunned: u32,
    reload: u32,
    trigger: u32,
    /// The directions held, the newest last.
    held: Vec<Direction>,
    /// The way that ice carries it, and how much farther.
    skid: Option<(Direction, i32)>,
    /// The node where the enemies believe it is.
    pub last_seen: Cell,
    /// The ways to `last_seen`, found when first needed.
    #[serde(skip)]
    trail: Arc<OnceLock<Routes>>,
}

impl Player {
    pub(super) fn new(seat: Seat, start: Cell, gun: u8) -> Self {
        Self {
            seat,
            tank: None,
            gun,
            kills: 0,
            away: 0,
            shield: 0,
            stunned: 0,
            reload: 0,
            trigger: 0,
            held: Vec::new(),
            skid: None,
            last_seen: node_of(start),
            trail: Arc::default(),
        }
    }

    pub(super) fn is_sound(&self, map: &Map) -> bool {
        self.gun <= TOP_GUN
            && map.in_reach.contains(self.last_seen)
            && self.skid.is_none_or(|(_, left)| (1..=LONGEST_SKID).contains(&left))
    }

    pub fn shot_speed(&self) -> i32 {
        SHOT_SPEEDS[usize::from(self.gun)]
    }

    /// The newest direction that is held. One that was pressed and let go within the tick counts for that tick.
    fn steering(&mut self, command: &Command) -> Option<Direction> {
        for direction in Direction::ALL {
            if command.is_held(direction.action()) && !self.held.contains(&direction) {
                self.held.push(direction);
            }
        }
        for direction in command.presses().filter_map(Direction::of) {
            self.held.retain(|held| *held != direction);
            self.held.push(direction);
        }
        let pressed = command.presses().filter_map(Direction::of).last();
        self.held.retain(|direction| command.is_held(direction.action()));
        pressed.or(self.held.last().copied())
    }
}

impl Battle {
    pub(super) fn run_player(&mut self, seat: usize, command: &Command, events: &mut Events) {
        let player = &mut self.players[seat];
        let steering = player.steering(command);
        let Some(mut tank) = player.tank else {
            if !count_down(&mut player.away) {
                self.bring_back(seat, events);
            }
            return;
        };
        count_down(&mut player.shield);
        count_down(&mut player.reload);
        if command.was_pressed(Action::Fire) {
            player.trigger = FIRE_BUFFER;
        }
        let firing = count_down(&mut player.trigger) || command.is_held(Action::Fire);
        let can_drive = !count_down(&mut player.stunned);
        (tank.was, tank.facing) = (tank.at, steering.unwrap_or(tank.facing));
        let driving = steering.filter(|_| can_drive);
        if !self.skid(seat, &mut tank, driving, events) {
            self.drive(&mut tank, driving.is_some(), firing);
        }
        self.players[seat].tank = Some(tank);
        if firing && self.can_fire(seat) {
            let player = &mut self.players[seat];
            (player.reload, player.trigger) = (RELOAD, 0);
            let (speed, heavy) = (player.shot_speed(), player.gun == TOP_GUN);
            self.fire(&tank, Side::Player(seat), speed, heavy, events);
        }
        self.note_sighting(seat, tank.at);
    }

    fn drive(&self, tank: &mut Tank, driving: bool, firing: bool) {
        let was_between_lanes = self.settle(tank, driving);
        if driving && !self.push(tank, tank.facing, PLAYER_SPEED) && !was_between_lanes {
            let is_digging = firing && self.terrain.first_wall(tank.at, tank.facing, TILE).is_some_and(Patch::is_brick);
            if !is_digging && self.terrain.blocks(moved(tank.at, tank.facing, 1)) {
                self.round_corner(tank);
            }
        }
    }

    /// Builds up speed on ice, or spends it. Says whether the ice has moved the tank.
    fn skid(&mut self, seat: usize, tank: &mut Tank, driving: Option<Direction>, events: &mut Events) -> bool {
        let on_ice = self.terrain.at(tank.at) == Patch::Ice;
        let skid = self.players[seat].skid.filter(|_| on_ice);
        let Some((direction, left)) = skid.filter(|(direction, _)| Some(*direction) != driving) else {
            let built_up = (skid.map_or(0, |(_, left)| left) + PLAYER_SPEED).min(LONGEST_SKID);
            self.players[seat].skid = driving.filter(|_| on_ice).map(|direction| (direction, built_up));
            return false;
        };
        let speed = PLAYER_SPEED.min(2 + left / 24);
        let has_moved = self.push(tank, direction, speed);
        if has_moved && left == LONGEST_SKID {
            events.push(Event::Skidded { at: tank.at });
        }
        let left = left - speed * if driving.is_some() { SKID_BRAKING } else { 1 };
        self.players[seat].skid = (has_moved && left > 0).then_some((direction, left));
        has_moved
    }

    pub fn can_fire(&self, seat: usize) -> bool {
        let player = &self.players[seat];
        let in_the_air = self.shots.iter().filter(|shot| shot.by == Side::Player(seat) && shot.age < SHOT_FORGOTTEN);
        player.reload == 0 && in_the_air.count() < SHOTS_AT_ONCE[usize::from(player.gun)]
    }

    pub fn is_hidden(&self, place: Point) -> bool {
        self.terrain.at(place) == Patch::Trees
    }

    /// Each sighting costs a search, so a huge map has fewer, and the players take turns.
    fn note_sighting(&mut self, seat: usize, place: Point) {
        let (columns, rows) = self.map.nodes();
        let every = SIGHTING.max((columns * rows / 500) as u32);
        let is_due = self.ticks % every == seat as u32 * every / 2;
        if is_due && !self.is_hidden(place) && self.players[seat].last_seen != nearest_node(place) {
            let player = &mut self.players[seat];
            (player.last_seen, player.trail) = (nearest_node(place), Arc::default());
        }
    }

    pub(super) fn routes_to<'a>(&self, player: &'a Player) -> &'a Routes {
        player.trail.get_or_init(|| self.map.routes_to(player.last_seen))
    }

    /// An enemy on the start is crushed. If the other player is on it, it takes their start, or waits.
    pub(super) fn bring_back(&mut self, seat: usize, events: &mut Events) {
        let mut start = self.map.starts[seat];
        while let Some(index) = self.enemies.iter().position(|enemy| apart(enemy.tank.at, centre_of(start)) < TILE) {
            self.destroy_enemy(index, None, events);
        }
        if !self.is_vacant(start) {
            start = self.map.starts[1 - seat];
        }
        if self.is_vacant(start) {
            let (tank, player) = (Tank::on(start, Direction::Up), &mut self.players[seat]);
            (player.tank, player.shield, player.stunned, player.skid) = (Some(tank), SPAWN_SHIELD, 0, None);
            events.push(Event::Arrived { at: tank.at, side: Side::Player(seat) });
        }
    }

    pub(super) fn destroy_player(&mut self, seat: usize, events: &mut Events) {
        let player = &mut self.players[seat];
        let Some(tank) = player.tank.take() else { return };
        events.push(Event::PlayerDestroyed { at: tank.at, seat });
        player.gun = player.gun.saturating_sub(self.difficulty.pick(0, 1, TOP_GUN)).max(self.plan.gun);
        player.away = RESPAWN;
        if self.plan.mode == Mode::Duel {
            player.gun = self.plan.gun;
            self.players[1 - seat].kills += 1;
            self.award(if seat == 1 { KNOCKOUT_POINTS } else { 0 }, events);
        } else if player.seat == Seat::Person {
            self.lives = self.lives.saturating_sub(1);
            self.tally.lives_lost += 1;
        } else {
            player.away = PARTNER_RESPAWN;
        }
    }
}
