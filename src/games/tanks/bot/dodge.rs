//! Keeping out of the way of shots, or shooting them down.

use super::{Move, Situation};
use crate::games::tanks::rules::feel::{CANCEL_REACH, HIT_REACH, PLAYER_SPEED};
use crate::games::tanks::rules::{Shot, Side};
use crate::games::tanks::space::{Point, TILE, ahead, apart, aside, moved};
use crate::sim::Direction;

/// How many ticks it looks ahead, and in what steps.
const HORIZON: i32 = 48;
const STRIDE: i32 = 3;
const WATCHED: i32 = 8 * TILE;

/// A foe's shot, and how far it will fly.
struct Threat {
    shot: Shot,
    run: i32,
}

impl Situation<'_> {
    /// `wish`, unless that would get the tank shot.
    pub(super) fn made_safe(&self, wish: Move) -> Move {
        let threats = self.threats();
        if threats.is_empty() {
            return wish;
        }
        let Some((_, first)) = self.first_hit(wish.drive, &threats) else { return wish };
        let facing_it = first.heading.opposite();
        let can_parry = aside(first.at, self.me.at, first.heading) < CANCEL_REACH - 16
            && self.battle.can_fire(self.seat)
            && self.spares_base(facing_it);
        if can_parry {
            return self.shoot(facing_it);
        }
        let ways = std::iter::once(None).chain(self.me.facing.ahead_first().map(Some));
        let drive = ways.min_by_key(|way| -self.first_hit(*way, &threats).map_or(i32::MAX, |(time, _)| time)).flatten();
        Move { drive, fire: wish.fire && drive.is_none() && wish.drive.is_none() }
    }

    fn threats(&self) -> Vec<Threat> {
        if self.battle.players[self.seat].shield > HORIZON as u32 {
            return Vec::new();
        }
        let is_answered = |shot: &Shot| {
            self.battle.shots.iter().any(|own| {
                own.by == Side::Player(self.seat)
                    && own.heading == shot.heading.opposite()
                    && ahead(own.at, shot.at, own.heading) > 0
                    && aside(own.at, shot.at, own.heading) < CANCEL_REACH
            })
        };
        let is_near = |shot: &Shot| {
            (-TILE..WATCHED).contains(&ahead(shot.at, self.me.at, shot.heading))
                && aside(shot.at, self.me.at, shot.heading) < 2 * TILE
        };
        let threat = |shot: &Shot| {
            let wall = self.battle.terrain.walls_ahead(shot.at, shot.heading, WATCHED).next();
            Threat { shot: *shot, run: wall.map_or(WATCHED, |(distance, _)| distance) }
        };
        let shots = self.battle.shots.iter();
        shots.filter(|shot| self.is_foe(shot.by) && is_near(shot) && !is_answered(shot)).map(threat).collect()
    }

    /// When, and by what, a tank that kept driving this way would first be hit.
    fn first_hit(&self, drive: Option<Direction>, threats: &[Threat]) -> Option<(i32, Shot)> {
        let mut place = self.me.at;
        (1..=HORIZON / STRIDE).map(|step| step * STRIDE).find_map(|time| {
            let next = drive.map(|direction| moved(place, direction, PLAYER_SPEED * STRIDE));
            place = next.filter(|next| self.fits(*next)).unwrap_or(place);
            let hits = |Threat { shot, run }: &&Threat| {
                let flown = shot.speed * time;
                flown < run + shot.speed * STRIDE && apart(moved(shot.at, shot.heading, flown), place) < HIT_REACH + 6
            };
            threats.iter().find(hits).map(|threat| (time, threat.shot))
        })
    }

    fn fits(&self, place: Point) -> bool {
        !self.battle.terrain.blocks(place)
            && self.battle.tanks().all(|tank| tank.at == self.me.at || apart(tank.at, place) >= TILE)
    }
}
