//! Help with the last bricks: once they have lasted a while, each return of the ball calls lightning down on one.

use super::{Bricks, Event, Force, feel};
use crate::games::bricks::field::Point;
use crate::games::bricks::kinds::Armour;

impl Bricks {
    #[inline]
    pub(super) fn watch_for_lull(&mut self, events: &mut Vec<Event>) {
        let Some(few) = self.last_few else { return };
        self.lull += 1;
        let patience = if self.board.needed() <= few { feel::LAST_FEW_TICKS } else { feel::STALEMATE_TICKS };
        let storm = self.lull >= patience * self.difficulty.pick(3, 4, 6) / 4;
        if storm && !self.storm {
            events.push(Event::StormBegan);
        }
        self.storm = storm;
    }

    /// Lightning takes the highest brick, which is the hardest to hit. Like a ball, it does not pass steel.
    pub(super) fn call_lightning(&mut self, from: Point, events: &mut Vec<Event>) {
        let reached = self.board.reachable(Armour::Steel);
        let is_open = |cell| reached[cell] || self.field.is_classic();
        let target = self.board.bricks().find(|&(cell, brick)| self.board.is_needed(brick) && is_open(cell));
        if let Some((cell, _)) = target {
            events.push(Event::Lightning { from, cell });
            // The storm goes on until the player breaks a brick unaided.
            let lull = self.lull;
            self.strike(cell, Force::Blast, 0, events);
            self.lull = lull;
        }
    }
}
