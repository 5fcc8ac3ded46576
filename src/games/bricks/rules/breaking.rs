//! What a blow does to a brick: cracks, score, explosions, growth and mending.

use super::{Bricks, Event, Pending, feel};
use crate::games::bricks::board::Brick;
use crate::games::bricks::drops::Power;
use crate::games::bricks::kinds::{Armour, Blast, built_in};
use crate::sim::Cell;

/// From weakest to strongest. The last two break at once whatever they can harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Force {
    Nothing,
    Tap,
    Blast,
    Energy,
}

impl Force {
    pub fn harms(self, armour: Armour) -> bool {
        match armour {
            Armour::None => self >= Self::Tap,
            Armour::Stone => self >= Self::Blast,
            Armour::Energy => self == Self::Energy,
            Armour::Steel => false,
        }
    }
}

impl Bricks {
    /// Returns whether the brick broke. `drift` is the sideways speed of what struck it.
    pub fn strike(&mut self, cell: Cell, force: Force, drift: i32, events: &mut Vec<Event>) -> bool {
        let Some(mut brick) = self.board.get(cell) else { return false };
        let kind = *self.board.kind(brick);
        if force.harms(kind.armour) && (force > Force::Tap || brick.hits == 1 && !brick.hidden) {
            self.break_brick(cell, brick, drift, events);
            if kind.grows && force == Force::Tap {
                self.grow_around(cell, events);
            }
            return true;
        }
        if brick.hidden {
            brick.hidden = false;
            events.push(Event::Revealed(cell));
        } else if force.harms(kind.armour) {
            brick.hits -= 1;
            events.push(Event::Cracked(cell, brick));
            if kind.heals {
                self.mendings.retain(|mending| mending.cell != cell);
                self.mendings.push_back(Pending { cell, due: self.now + feel::MEND_TICKS, what: () });
            } else if self.last_few.is_some_and(|few| self.board.needed() > few) {
                self.lull = 0;
            }
        } else {
            events.push(Event::Glanced(cell));
        }
        self.board.set(cell, Some(brick));
        false
    }

    fn break_brick(&mut self, cell: Cell, brick: Brick, drift: i32, events: &mut Vec<Event>) {
        let kind = *self.board.kind(brick);
        self.board.set(cell, None);
        self.tally.broken += 1;
        let points = if self.field.is_classic() {
            5 * (i64::from(self.stage) + 1 + i64::from(drift.abs() / feel::per_second(25)))
        } else {
            self.lengthen_combo(events);
            feel::POINTS_A_HIT * i64::from(kind.hits) * i64::from(self.multiplier())
        };
        self.carry.score += points;
        events.push(Event::Broke { cell, brick, points });
        if self.last_few.is_some_and(|few| self.board.needed() >= few) {
            self.lull = 0;
        }
        if kind.explodes != Blast::None {
            self.light_fuse(cell, kind.explodes);
        }
        self.release_drop(cell, brick.drop, kind.prize);
    }

    fn lengthen_combo(&mut self, events: &mut Vec<Event>) {
        let before = self.multiplier();
        self.combo += 1;
        self.combo_until = self.now + feel::COMBO_TICKS;
        self.tally.best_combo = self.tally.best_combo.max(self.combo);
        if self.multiplier() > before {
            events.push(Event::Multiplied(self.multiplier()));
        }
    }

    pub fn multiplier(&self) -> u32 {
        (1 + self.combo / feel::BRICKS_A_MULTIPLE).min(feel::TOP_MULTIPLIER)
    }

    fn light_fuse(&mut self, cell: Cell, what: Blast) {
        self.fuses.push_back(Pending { cell, due: self.now + feel::FUSE_TICKS, what });
    }

    pub(super) fn light_blast_ball(&mut self, cell: Cell) {
        if self.board.get(cell).is_none() {
            self.light_fuse(cell, Blast::Square);
        }
    }

    fn grow_around(&mut self, seed: Cell, events: &mut Vec<Event>) {
        let leaf = self.board.make(built_in('g'));
        for &(right, down) in Blast::Square.reach() {
            let cell = seed.offset(right, down);
            let is_free = self.board.cells().get(cell) == Some(&None);
            // Nothing grows past two armoured corners, where it might be sealed in.
            let ways = [seed.offset(right, 0), seed.offset(0, down)].map(|way| self.board.armour(way));
            let has_ball = self.balls.iter().any(|ball| self.field.overlaps(ball.at, cell, 0));
            if is_free && ways.contains(&Armour::None) && !has_ball {
                self.board.set(cell, Some(leaf));
                events.push(Event::Sprouted(cell));
            }
        }
    }

    #[inline]
    pub(super) fn run_pending(&mut self, events: &mut Vec<Event>) {
        while let Some(&fuse) = self.fuses.front().filter(|fuse| fuse.due <= self.now) {
            self.fuses.pop_front();
            self.explode(fuse.cell, fuse.what, events);
        }
        while let Some(&mending) = self.mendings.front().filter(|mending| mending.due <= self.now) {
            self.mendings.pop_front();
            self.mend(mending.cell, events);
        }
    }

    fn explode(&mut self, centre: Cell, blast: Blast, events: &mut Vec<Event>) {
        events.push(Event::Exploded(centre));
        for cell in blast.reach().iter().map(|&(right, down)| centre.offset(right, down)) {
            if Force::Blast.harms(self.board.armour(cell)) {
                self.strike(cell, Force::Blast, 0, events);
            }
        }
    }

    fn mend(&mut self, cell: Cell, events: &mut Vec<Event>) {
        let is_hurt = |brick: &Brick| self.board.kind(*brick).heals && brick.hits < self.board.kind(*brick).hits;
        if let Some(brick) = self.board.get(cell).filter(is_hurt) {
            self.board.set(cell, Some(Brick { hits: brick.hits + 1, ..brick }));
            self.mendings.push_back(Pending { cell, due: self.now + feel::MEND_TICKS, what: () });
            events.push(Event::Healed(cell));
        }
    }

    /// Applies a drop that changes bricks all over the board.
    pub(super) fn transform(&mut self, power: Power, events: &mut Vec<Event>) {
        let (sand, powder) = (self.board.make(built_in('s')), self.board.make(built_in('*')));
        let board = &self.board;
        let is_explosive = |cell| board.get(cell).is_some_and(|brick| board.kind(brick).explodes != Blast::None);
        let change = |(cell, brick): (Cell, Brick)| {
            let (armour, mut new) = (board.kind(brick).armour, brick);
            match power {
                Power::Reveal => new.hidden = false,
                Power::Soften if armour == Armour::Stone => new = sand,
                Power::Soften => new.hits = 1,
                Power::Powder if armour == Armour::None && cell.neighbours().into_iter().any(is_explosive) => {
                    new = powder;
                }
                _ => {}
            }
            new.drop = brick.drop;
            (new != brick).then_some((cell, new))
        };
        let mut changes: Vec<_> = board.bricks().filter_map(change).collect();
        if changes.is_empty() {
            return;
        }
        // A brick that no ball can reach must not become one that is needed.
        let reached = board.reachable(Armour::Steel);
        changes.retain(|(cell, _)| reached[*cell]);
        for (cell, brick) in changes {
            self.board.set(cell, Some(brick));
            events.push(if power == Power::Reveal { Event::Revealed(cell) } else { Event::Sprouted(cell) });
        }
    }
}
