//! What each fruit does to the snake that eats it.

use super::{Event, SLOW_TICKS, Snake};
use crate::games::snake::crop::Fruit;
use crate::games::snake::serpent::Serpent;
use crate::sim::{Cell, MAX_LIVES};

pub const MAX_COMBO: u32 = 5;
const FOOD_POINTS: u32 = 10;
/// A star fruit is worth from the first, as it withers, to the second.
const BONUS_POINTS: (u32, u32) = (50, 250);
const TREAT_POINTS: u32 = 25;

impl Snake {
    /// The steps within which the next food keeps a combo going.
    pub fn combo_steps(&self) -> u32 {
        self.board.span() / 2
    }

    /// The combo that a snake has not yet let lapse.
    pub fn combo(&self, snake: &Serpent) -> u32 {
        if snake.hunger <= self.combo_steps() { snake.combo } else { 0 }
    }

    pub(super) fn eat(&mut self, seat: usize, cell: Cell, events: &mut Vec<Event>) {
        let Some(fruit) = self.crop.at(cell) else { return };
        let (fuse, combo) = (self.crop.fuse(cell), self.combo(&self.snakes[seat]));
        self.crop.pick(cell);
        let snake = &mut self.snakes[seat];
        let points = match fruit {
            Fruit::Food => {
                snake.length = snake.length.saturating_add(self.settings.growth);
                (snake.hunger, snake.combo) = (0, combo + 1);
                snake.meals += 1;
                snake.tally.eaten += 1;
                snake.tally.best_combo = snake.tally.best_combo.max(snake.combo);
                FOOD_POINTS * snake.combo.min(MAX_COMBO)
            }
            Fruit::Bonus => {
                let (least, most) = BONUS_POINTS;
                fuse.map_or(most, |fuse| (least + (most - least) * fuse.left / fuse.whole).next_multiple_of(10))
            }
            Fruit::Shrink => {
                snake.length -= snake.length / 3;
                TREAT_POINTS
            }
            Fruit::Slow => {
                snake.slowed = SLOW_TICKS;
                TREAT_POINTS
            }
            Fruit::Life => {
                snake.lives = (snake.lives + 1).min(MAX_LIVES);
                TREAT_POINTS
            }
            // A snake crashes before it steps on poison.
            Fruit::Poison => 0,
        };
        snake.tally.score += i64::from(points);
        events.push(Event::Ate { seat, cell, fruit, points: points.into() });
    }
}
