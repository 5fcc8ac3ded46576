//! The bot playing each game, for the menu's cards.

use super::Arcade;
use crate::cabinet::{Game, Play, Reading};
use crate::draw::{Canvas, Rect};
use crate::games::GAMES;
use crate::sim::{Setup, TICKS_PER_SECOND, ticks};

/// A preview starts this far in, so that the first picture already has something going on.
const HEAD_START: u32 = ticks(1.5);
const PREVIEW_SECONDS: f64 = 90.0;

#[derive(Default)]
pub struct Previews {
    /// For each game that has been started.
    plays: Vec<Option<Play>>,
    blend: f32,
}

impl Previews {
    /// Starts one more, since all at once would overfill a frame. Says whether there was one.
    pub fn start_another(&mut self, arcade: &mut Arcade) -> bool {
        GAMES.get(self.plays.len()).map(|game| self.plays.push(preview(game, arcade.fresh_seed()))).is_some()
    }

    pub fn advance(&mut self, seconds: f32, arcade: &mut Arcade) {
        let due = self.blend + seconds * TICKS_PER_SECOND as f32;
        self.blend = due.fract();
        for (game, slot) in GAMES.iter().zip(&mut self.plays) {
            let Some(play) = slot else { continue };
            play.effects.palette = arcade.palette();
            (0..due as u32).for_each(|_| play.tick_shown(&[]));
            play.advance(seconds);
            play.effects.take_cues().for_each(drop);
            if play.is_over() || play.ticks() > ticks(PREVIEW_SECONDS) {
                *slot = preview(game, arcade.fresh_seed());
            }
        }
    }

    /// A game goes by its place among the games.
    pub fn draw(&self, game: usize, canvas: &mut Canvas, area: Rect) {
        if let Some(Some(play)) = self.plays.get(game) {
            play.draw(canvas, area, None, self.blend);
        }
    }
}

fn preview(game: Game, seed: u64) -> Option<Play> {
    let mut play = Play::new(&Reading::of_text(game.sign.showcase, "").into_stage().ok()?, Setup::solo(seed));
    play.set_autopilot(true);
    (0..HEAD_START).for_each(|_| play.tick(&[]));
    Some(play)
}
