//! What is shown beside the board.

use super::hue;
use crate::cabinet::Gauge;
use crate::draw::{Hue, Palette};
use crate::games::snake::results;
use crate::games::snake::rules::{MAX_COMBO, SLOW_TICKS, Snake};

pub fn of(game: &Snake, palette: &Palette) -> Vec<Gauge> {
    let progress = |label: String, seat: usize| {
        let (eaten, colour) = (game.snakes[seat].tally.eaten, palette[hue(seat)]);
        match game.settings.goal {
            Some(goal) => Gauge::bar(label, format!("{eaten} / {goal}"), eaten as f32 / goal as f32, colour),
            None => Gauge::value(label, eaten.to_string(), colour),
        }
    };
    let (people, first) = (game.people().count(), &game.snakes[0]);
    let label = |seat: usize| match (game.snakes.len(), people, game.snakes[seat].lives) {
        (1, ..) => "Apples".into(),
        (_, 1, _) => results::name(game, seat),
        (.., 0) => format!("P{} · out", seat + 1),
        (.., 1) => format!("P{} · 1 life", seat + 1),
        (.., lives) => format!("P{} · {lives} lives", seat + 1),
    };
    let mut gauges: Vec<Gauge> = (0..people).map(|seat| progress(label(seat), seat)).collect();
    let leading_rival = (people..game.snakes.len()).rev().max_by_key(|seat| game.snakes[*seat].tally.eaten);
    gauges.extend(leading_rival.map(|seat| progress(results::name(game, seat), seat)));
    if people == 1 {
        // The multiplier that the next apple would earn, and the time left to earn it.
        let combo = game.combo(first);
        let left = if combo == 0 { 0.0 } else { 1.0 - first.hunger as f32 / game.combo_steps().max(1) as f32 };
        gauges.push(Gauge::bar("Combo", format!("×{}", (combo + 1).min(MAX_COMBO)), left, palette[Hue::Yellow]));
        if first.slowed > 0 {
            gauges.push(Gauge::timer("Slow", first.slowed, SLOW_TICKS, palette[Hue::Cyan]));
        }
    }
    gauges
}
