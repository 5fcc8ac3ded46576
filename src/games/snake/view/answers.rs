//! The sight and the sound for each event.

use super::orientation::Orientation;
use super::{fruit, hue, portals, sounds};
use crate::draw::{Colour, Effects, Hue, Vec2};
use crate::games::snake::crop::Fruit;
use crate::games::snake::rules::{Cause, Event, MAX_COMBO, Snake};
use crate::sim::Cell;

/// The most places along a body that throw off sparks at once.
const SPARKING_CELLS: usize = 30;
/// Words start this far up, clear of the head.
const ABOVE: Vec2 = Vec2::Y;

pub struct Answer<'a> {
    pub game: &'a Snake,
    pub orientation: Orientation,
    pub effects: &'a mut Effects,
}

impl Answer<'_> {
    pub fn to(&mut self, event: Event) {
        let (game, orientation, effects) = (self.game, self.orientation, &mut *self.effects);
        let palette = effects.palette;
        let is_person = |seat: usize| game.snakes[seat].is_person();
        let head = |seat: usize| orientation.centre(game.snakes[seat].head().cell);
        match event {
            Event::Steered { seat } if is_person(seat) => effects.play(sounds::TURN),
            Event::Steered { .. } => {}
            Event::Dashed { seat } => {
                effects.play(sounds::DASH);
                effects.wave(head(seat), palette[hue(seat)], 1.4);
            }
            Event::Ate { seat, cell, fruit, points } => self.ate(seat, cell, fruit, points),
            Event::Shed { seat, cell } => effects.sparks(orientation.centre(cell), palette[hue(seat)], 4, 1.4),
            Event::Warped { seat, from, to } => {
                let colour = portals::colour(&palette, game.board.terrain[from]);
                effects.wave(orientation.centre(from), colour, 1.4);
                effects.wave(orientation.centre(to), colour, 2.4);
                if is_person(seat) {
                    effects.play(sounds::WARP);
                }
            }
            Event::Swerved { seat } if is_person(seat) => {
                effects.play(sounds::SWERVE);
                effects.sparks(head(seat), Colour::TEXT, 5, 1.0);
            }
            Event::Swerved { .. } => {}
            Event::Crashed { seat, cause } => self.crashed(seat, cause),
            Event::Trapped { seat, cell, points } if is_person(seat) => {
                effects.play(sounds::TRAP);
                effects.popup(orientation.centre(cell), format!("Trapped! +{points}"), palette[hue(seat)]);
            }
            Event::Trapped { .. } => {}
            Event::Returned { seat } if is_person(seat) => effects.play(sounds::RETURN),
            Event::Returned { .. } => {}
            Event::Sprouted { cell, fruit } => {
                effects.wave(
                    orientation.centre(cell),
                    palette[fruit::hue(fruit)],
                    if fruit == Fruit::Food { 1.6 } else { 2.6 },
                );
                match fruit {
                    Fruit::Food => {}
                    Fruit::Poison => effects.play(sounds::POISON_APPEARS),
                    _ => effects.play(sounds::TREAT_APPEARS),
                }
            }
            Event::Withered { cell, fruit } => {
                effects.sparks(orientation.centre(cell), palette[fruit::hue(fruit)].darker(0.3), 6, 1.0);
                effects.play(sounds::WITHER);
            }
            Event::Finished { seat } => {
                effects.wave(head(seat), palette[hue(seat)], 7.0);
                effects.play(if is_person(seat) { sounds::FINISH } else { sounds::RIVAL_BITE });
                self.spark_along(seat);
            }
        }
    }

    fn ate(&mut self, seat: usize, cell: Cell, fruit: Fruit, points: i64) {
        let (game, orientation, effects) = (self.game, self.orientation, &mut *self.effects);
        let (snake, at, colour) = (&game.snakes[seat], orientation.centre(cell), effects.palette[fruit::hue(fruit)]);
        effects.sparks(at, colour, if fruit == Fruit::Food { 9 } else { 18 }, 1.6);
        let to_go =
            game.settings.goal.filter(|_| fruit == Fruit::Food).map(|goal| goal.saturating_sub(snake.tally.eaten));
        if !snake.is_person() {
            if to_go == Some(2) {
                effects.banner("A rival needs only 2 more", effects.palette[hue(seat)]);
            }
            return effects.play(sounds::RIVAL_BITE);
        }
        let (sound, words) = match fruit {
            Fruit::Food | Fruit::Poison => {
                effects.play_rising(sounds::BITE, snake.combo.min(MAX_COMBO + 1).saturating_sub(1));
                let words = if to_go == Some(1) { "One more!".into() } else { format!("+{points}") };
                let colour = if snake.combo >= MAX_COMBO { effects.palette[Hue::Yellow] } else { Colour::TEXT };
                return effects.popup(at - ABOVE, words, colour);
            }
            Fruit::Bonus => (sounds::BONUS, format!("+{points}")),
            Fruit::Shrink => (sounds::SHRINK, "Shorter".into()),
            Fruit::Slow => (sounds::SLOW, "Slower".into()),
            Fruit::Life => (sounds::LIFE, "Extra life".into()),
        };
        effects.play(sound);
        effects.wave(at, colour, 3.0);
        effects.popup(at - ABOVE, words, colour);
    }

    fn crashed(&mut self, seat: usize, cause: Cause) {
        self.spark_along(seat);
        let (snake, orientation, effects) = (&self.game.snakes[seat], self.orientation, &mut *self.effects);
        let at = orientation.centre(snake.head().cell) + orientation.towards(snake.head().left) * 0.5;
        let colour = if cause == Cause::Poison { effects.palette[Hue::Purple] } else { Colour::TEXT };
        effects.sparks(at, colour, 14, 2.0);
        effects.wave(at, colour, 2.5);
        if !snake.is_person() {
            effects.shake(0.15);
            return effects.play(sounds::RIVAL_CRASH);
        }
        let words = match cause {
            Cause::Wall => "Bonk!",
            Cause::Poison => "Poison!",
            Cause::Body(other) if other == seat => "Tangled!",
            Cause::Body(_) => "Cut off!",
            Cause::HeadOn => "Head on!",
        };
        effects.popup(at - ABOVE, words, colour);
        effects.shake(0.7);
        effects.flash(effects.palette[Hue::Red]);
        effects.play(if cause == Cause::Poison { sounds::POISONED } else { sounds::CRASH });
    }

    fn spark_along(&mut self, seat: usize) {
        let (body, colour) = (&self.game.snakes[seat].body, self.effects.palette[hue(seat)]);
        for segment in body.iter().step_by(body.len().div_ceil(SPARKING_CELLS)) {
            self.effects.sparks(self.orientation.centre(segment.cell), colour, 3, 1.3);
        }
    }
}
