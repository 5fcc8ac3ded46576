//! Which part of a large map is shown.

use super::place;
use crate::draw::{Rect, Vec2, decay};
use crate::games::tanks::rules::Battle;
use crate::games::tanks::space::centre_of;
use crate::games::views::scrolling;
use crate::sim::Seat;

/// A map is shown whole if that takes no more tiles than this along the room's shorter side.
const WHOLE_UP_TO: f32 = 19.5;
/// Otherwise it scrolls, with this many.
const SCROLLING: f32 = 15.0;
/// A room this small is a thumbnail, where the whole map says more.
const THUMBNAIL: f32 = 280.0;
const THUMBNAIL_WHOLE_UP_TO: f32 = 48.0;
/// The tiles kept in sight round two players who are far apart.
const MARGIN: f32 = 4.0;
const EASING: f32 = 7.0;

pub struct Camera {
    /// The smallest box round the people playing, eased.
    min: Vec2,
    max: Vec2,
}

impl Camera {
    pub fn new(battle: &Battle) -> Self {
        let people = battle.players.iter().zip(battle.map.starts).filter(|(player, _)| player.seat == Seat::Person);
        let places = people.map(|(player, start)| place(player.tank.map_or(centre_of(start), |tank| tank.at)));
        let (min, max) = places.fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)));
        Self { min, max }
    }

    pub fn follow(&mut self, battle: &Battle, seconds: f32) {
        let (goal, share) = (Self::new(battle), 1.0 - decay(EASING, seconds));
        (self.min, self.max) = (self.min.lerp(goal.min, share), self.max.lerp(goal.max, share));
    }

    pub fn window(&self, battle: &Battle, room: Vec2) -> Rect {
        let map = battle.map.symbols.extent();
        let room = room.max(Vec2::ONE);
        let shape = room / room.min_element();
        let whole_up_to = if room.max_element() < THUMBNAIL { THUMBNAIL_WHOLE_UP_TO } else { WHOLE_UP_TO };
        if (map / shape).max_element() <= whole_up_to {
            return Rect::sized(map);
        }
        let to_hold_both = ((self.max - self.min + 2.0 * MARGIN) / shape).max_element();
        scrolling::window(map, shape * SCROLLING.max(to_hold_both), (self.min + self.max) / 2.0)
    }
}
