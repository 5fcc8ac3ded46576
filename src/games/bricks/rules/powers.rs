//! Drops: when one falls, and what catching it does.

use super::{Bricks, Event, feel};
use crate::games::bricks::drops::{Active, Effect, Power, Worth};
use crate::games::bricks::field::Point;
use crate::sim::{Cell, Difficulty, MAX_LIVES, Outcome};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Falling {
    pub power: Power,
    pub at: Point,
}

impl Bricks {
    pub(super) fn release_drop(&mut self, cell: Cell, fixed: Option<Power>, prize: bool) {
        let power = if fixed.is_some() {
            fixed
        } else if prize {
            Power::by_chance(&mut self.random, |spec| {
                spec.worth == Worth::Good && !matches!(spec.effect, Effect::Points(_))
            })
        } else if self.active.has(Power::Gold) {
            Some(Power::Points200)
        } else {
            self.chance_drop()
        };
        if let Some(power) = power.filter(|_| self.falling.len() < feel::MAX_FALLING) {
            self.falling.push(Falling { power, at: self.field.centre(cell) });
        }
    }

    fn chance_drop(&mut self) -> Option<Power> {
        const CERTAIN: u32 = 100 * 100;
        let is_crowded = self.falling.len() >= feel::CROWDED_AIR && self.drop_rate < CERTAIN / 2;
        if self.random.below(CERTAIN) >= self.drop_rate || is_crowded {
            return None;
        }
        if self.field.is_classic() {
            return Some(Power::Wide);
        }
        let gentle = self.difficulty == Difficulty::Easy;
        Power::by_chance(&mut self.random, |spec| !gentle || spec.worth == Worth::Good)
    }

    #[inline]
    pub(super) fn run_powers(&mut self, events: &mut Vec<Event>) {
        if let Some(power) = self.active.expire(self.now) {
            self.set_pace();
            events.push(Event::Expired(power));
        }
        let has_pull = self.active.has(Power::Magnet) || self.active.has(Power::Jinx);
        if has_pull {
            self.attract_drops();
        }
        let mut lowest = 0;
        for falling in &mut self.falling {
            falling.at.y += feel::FALL;
            lowest = lowest.max(falling.at.y);
        }
        if lowest >= self.catch_line() {
            self.catch_drops(events);
        }
    }

    /// The height from which a drop can be caught.
    pub fn catch_line(&self) -> i32 {
        self.field.paddle_top - feel::DROP_RADIUS / 2
    }

    fn attract_drops(&mut self) {
        let pulled = if self.active.has(Power::Magnet) { Worth::Good } else { Worth::Bad };
        for falling in self.falling.iter_mut().filter(|falling| falling.power.spec().worth == pulled) {
            let gap = self.paddles.iter().map(|paddle| paddle.x - falling.at.x).min_by_key(|gap| gap.abs());
            falling.at.x += gap.unwrap_or(0).clamp(-feel::MAGNET_PULL, feel::MAGNET_PULL);
        }
    }

    fn catch_drops(&mut self, events: &mut Vec<Event>) {
        let mut index = 0;
        while let Some(&Falling { power, at }) = self.falling.get(index) {
            let is_level = (self.catch_line()..=self.field.paddle_bottom).contains(&at.y);
            let reach = if power.spec().worth == Worth::Good { feel::GOOD_REACH } else { feel::DROP_RADIUS };
            let catcher = self.paddles.iter().position(|paddle| (paddle.x - at.x).abs() < paddle.half + reach);
            if let Some(seat) = catcher.filter(|_| is_level) {
                self.falling.remove(index);
                self.apply(power, seat, at, events);
            } else if at.y > self.field.size.y + feel::DROP_RADIUS {
                self.falling.remove(index);
            } else {
                index += 1;
            }
        }
    }

    /// Gives a seat a drop that was caught at `at`.
    pub fn apply(&mut self, mut power: Power, seat: usize, at: Point, events: &mut Vec<Event>) {
        if self.outcome != Outcome::Running {
            return;
        }
        if power == Power::Random {
            power = Power::by_chance(&mut self.random, |spec| spec.worth != Worth::Gamble).unwrap_or(power);
        }
        self.tally.caught += 1;
        events.push(Event::Caught(power, at));
        match (power.spec().effect, power) {
            (Effect::Points(points), _) => self.carry.score += points,
            (Effect::Lasts(_), _) => self.active.start(power, self.now + self.duration(power)),
            (_, Power::Multi) => self.split_balls(),
            (_, Power::Ball) => self.serve_extra_ball(seat),
            (_, Power::Life) => self.carry.lives = (self.carry.lives + 1).min(MAX_LIVES),
            (_, Power::Skull) if self.field.is_classic() => self.carry.score -= feel::CLASSIC_FLOOR_COST,
            (_, Power::Skull) => self.lose_life(events),
            (_, Power::Extend) => self.active.extend(feel::EXTEND_TICKS),
            (_, Power::Reset) => self.active = Active::default(),
            (_, Power::Skip) if self.descent.is_some() => self.clear_rows(0, events),
            (_, Power::Skip) => self.win(events),
            (_, Power::Joker) => {
                for falling in std::mem::take(&mut self.falling) {
                    if falling.power.spec().worth == Worth::Good {
                        self.apply(falling.power, seat, falling.at, events);
                    }
                }
            }
            _ => self.transform(power, events),
        }
        self.set_pace();
    }

    /// How many ticks an effect lasts at this difficulty.
    pub fn duration(&self, power: Power) -> u32 {
        let Effect::Lasts(ticks) = power.spec().effect else { return 0 };
        let percent = match power.spec().worth {
            Worth::Bad => self.difficulty.pick(70, 100, 130),
            _ => self.difficulty.pick(130, 100, 80),
        };
        ticks * percent / 100
    }
}
