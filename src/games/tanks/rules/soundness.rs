//! What is true of every battle that the rules can reach. A saved one that breaks any of it is refused.

use super::feel::{ANNOUNCEMENT, MAX_AT_ONCE, SHOT_RANGE, TOP_GUN};
use super::{Battle, Side, Tank};
use crate::games::tanks::level::{Level, Mode};
use crate::games::tanks::space::{PIECE, Point, TILE, apart, cell_at};
use crate::sim::{MAX_LIVES, Seat, ticks};

/// Far past anything that play counts up to, and far from overflowing.
const MAX_COUNT: u32 = 1 << 22;
const LONGEST_SETTING: u32 = ticks(600.0);

impl Battle {
    /// The first thing that is wrong, if any is.
    pub fn flaw(&self, level: &Level) -> Option<&'static str> {
        let Self { map, plan, players, enemies, shots, waves, tally, .. } = self;
        let is_on_map = |point: Point| map.symbols.contains(cell_at(point, TILE));
        let tanks: Vec<&Tank> = self.tanks().collect();
        let first_of = |checks: &[(bool, &'static str)]| checks.iter().find(|(holds, _)| !holds).map(|(_, flaw)| *flaw);
        let counts = [waves.wave, waves.sent_in_all, tally.power_ups, tally.lives_lost, plan.at_once, plan.rounds];
        let mut counts = counts.into_iter().chain(tally.kills).chain(players.iter().map(|player| player.kills));
        let seats = if plan.mode == Mode::Duel { 2..=2 } else { 1..=2 };
        let shape = [
            (map.symbols == level.map.symbols && self.terrain.is_as_large_as(map.terrain()), "another map"),
            (plan.mode == level.plan.mode && plan.enemies == level.plan.enemies, "another plan"),
            (plan.patience.max(plan.spawn_every) <= LONGEST_SETTING && plan.gun <= TOP_GUN, "a setting out of range"),
            (seats.contains(&players.len()) && players[0].seat == Seat::Person, "the wrong players"),
            (waves.wave > 0 && counts.all(|count| count < MAX_COUNT), "a count out of range"),
            (enemies.len() + waves.arrivals.len() <= MAX_AT_ONCE as usize, "too many enemies"),
            (tanks.iter().all(|tank| is_on_map(tank.at) && is_on_map(tank.was)), "a tank off the map"),
        ];
        first_of(&shape).or_else(|| {
            let are_apart =
                |(index, tank): (usize, &&Tank)| tanks[..index].iter().all(|it| apart(it.at, tank.at) >= TILE);
            let shots_fly = shots.iter().all(|shot| {
                is_on_map(shot.at)
                    && (1..PIECE).contains(&shot.speed)
                    && shot.age < SHOT_RANGE as u32
                    && !matches!(shot.by, Side::Player(seat) if seat >= players.len())
            });
            let arrivals_fit = waves.arrivals.iter().all(|it| map.symbols.contains(it.entry) && it.due <= ANNOUNCEMENT);
            first_of(&[
                (tanks.iter().all(|tank| !self.terrain.blocks(tank.at)), "a tank in a wall"),
                (tanks.iter().enumerate().all(are_apart), "a tank in a tank"),
                (tanks.iter().all(|tank| apart(tank.at, tank.was) < PIECE), "a tank that jumped"),
                (players.iter().all(|player| player.is_sound(map)) && self.lives <= MAX_LIVES, "a player out of range"),
                (shots_fly, "a stray shot"),
                (arrivals_fit && waves.sent <= self.wave_size(), "a stray arrival"),
                (self.pickups.iter().all(|pickup| map.symbols.contains(pickup.tile)), "a power-up off the map"),
            ])
        })
    }
}
