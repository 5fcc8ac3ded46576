//! Who arrives, where and when.

use super::feel::*;
use super::{Battle, Breed, Enemy, Event, Events, Side, Tank, count_down};
use crate::games::tanks::level::Mode;
use crate::games::tanks::space::towards;
use crate::sim::Cell;
use serde::{Deserialize, Serialize};

/// How many entries are looked at for a free one.
const ENTRIES_TRIED: u32 = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Waves {
    /// From 1. Only survival has more.
    pub wave: u32,
    pub arrivals: Vec<Arrival>,
    /// How many enemies have been announced in this wave, and in all.
    pub(super) sent: u32,
    pub(super) sent_in_all: u32,
    /// Ticks until the next is.
    wait: u32,
}

impl Default for Waves {
    fn default() -> Self {
        Self { wave: 1, arrivals: Vec::new(), sent: 0, sent_in_all: 0, wait: 0 }
    }
}

/// An enemy that has been announced.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub entry: Cell,
    pub breed: Breed,
    /// Ticks until it is due. It then waits for the tile to be clear.
    pub due: u32,
    number: u32,
}

impl Battle {
    pub fn wave_size(&self) -> u32 {
        self.plan.enemy_count() + 2 * (self.waves.wave - 1)
    }

    pub fn enemies_left(&self) -> u32 {
        self.wave_size() - self.waves.sent + self.enemies_about()
    }

    fn enemies_about(&self) -> u32 {
        (self.enemies.len() + self.waves.arrivals.len()) as u32
    }

    fn at_once(&self) -> u32 {
        let extra = 2 * (self.players.len() as u32 - 1) + (self.waves.wave - 1) / 2;
        (self.plan.at_once + extra).saturating_add_signed(self.difficulty.pick(-1, 0, 1)).clamp(1, MAX_AT_ONCE)
    }

    pub(super) fn run_waves(&mut self, events: &mut Events) {
        self.land_arrivals(events);
        if self.plan.mode == Mode::Survival && self.enemies_left() == 0 {
            self.waves = Waves { wave: self.waves.wave + 1, sent: 0, wait: WAVE_BREAK, ..self.waves.clone() };
            self.mend_fort(events);
            events.push(Event::WaveCleared);
        }
        if self.waves.sent > 0 && self.enemies_about() == 0 {
            self.waves.wait = self.waves.wait.min(PROMPT_SPAWN);
        }
        let has_room = self.waves.sent < self.wave_size() && self.enemies_about() < self.at_once();
        if has_room && !count_down(&mut self.waves.wait) {
            self.announce(events);
        }
    }

    fn announce(&mut self, events: &mut Events) {
        let number = self.waves.sent_in_all;
        // With every entry blocked, one enemy waits at each.
        let unclaimed = || self.unclaimed_entries(number);
        let Some(entry) = unclaimed().find(|entry| self.is_vacant(*entry)).or_else(|| unclaimed().next()) else {
            return;
        };
        let breed = self.next_breed();
        self.waves.arrivals.push(Arrival { entry, breed, due: ANNOUNCEMENT, number });
        self.waves.sent += 1;
        self.waves.sent_in_all += 1;
        let is_opening = self.waves.sent < (self.map.entries.len() as u32).min(self.at_once());
        let usual = self.plan.spawn_every * self.difficulty.pick(13, 10, 8) / (9 + self.waves.wave);
        self.waves.wait = if is_opening { usual.min(PROMPT_SPAWN) } else { usual };
        events.push(Event::Announced);
    }

    /// The entries where nobody is announced, in rotation from enemy `number`'s own.
    fn unclaimed_entries(&self, number: u32) -> impl Iterator<Item = Cell> {
        let count = self.map.entries.len() as u32;
        let rotation = (0..count.min(ENTRIES_TRIED)).map(move |skipped| (number % count + skipped) % count);
        rotation
            .map(|place| self.map.entries[place as usize])
            .filter(|entry| self.waves.arrivals.iter().all(|arrival| arrival.entry != *entry))
    }

    /// The level's list in order. Each later wave repeats it, with more of its tanks swapped for any other kind.
    fn next_breed(&mut self) -> Breed {
        if self.random.percent(15 * (self.waves.wave - 1).min(6)) {
            return Breed::ALL[self.random.between(1, 3) as usize];
        }
        let mut place = self.waves.sent % self.plan.enemy_count().max(1);
        for (breed, count) in &self.plan.enemies {
            match place.checked_sub(*count) {
                Some(rest) => place = rest,
                None => return *breed,
            }
        }
        Breed::Basic
    }

    fn land_arrivals(&mut self, events: &mut Events) {
        for index in (0..self.waves.arrivals.len()).rev() {
            if count_down(&mut self.waves.arrivals[index].due) {
                continue;
            }
            let arrival @ Arrival { entry, breed, number, .. } = self.waves.arrivals[index];
            if self.is_vacant(entry) {
                let tank = Tank::on(entry, towards(entry, self.map.starts[0]));
                let carrier = number.checked_rem(self.plan.bonus_every) == Some(self.plan.bonus_every / 2);
                self.enemies.push(Enemy::new(number, breed, carrier, tank));
                self.waves.arrivals.remove(index);
                events.push(Event::Arrived { at: tank.at, side: Side::Enemy });
            } else if self.ticks.is_multiple_of(2 * ANNOUNCEMENT) {
                // Parking on an entry only sends the enemy to another.
                let other = self.unclaimed_entries(number).find(|entry| self.is_vacant(*entry));
                self.waves.arrivals[index] =
                    other.map_or(arrival, |entry| Arrival { entry, due: ANNOUNCEMENT, ..arrival });
            }
        }
    }
}
