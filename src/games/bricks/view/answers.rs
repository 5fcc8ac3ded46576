//! The sight and the sound of each event.

use super::traces::{Flash, Traces};
use super::{actors, dots, heat, marks, pieces, place, sounds};
use crate::draw::{Colour, Effects, Hue, Vec2, vec2};
use crate::games::bricks::drops::{Effect, Power, Worth};
use crate::games::bricks::rules::{Bricks, Event};

pub fn answer(state: &Bricks, event: Event, traces: &mut Traces, effects: &mut Effects) {
    let (field, palette) = (&state.field, effects.palette);
    let centre = |cell| place(field.centre(cell));
    let colour_of = |brick| pieces::brick_colour(state.board.kind(brick), &palette);
    // Debris is in scale with the bricks.
    let reach = (2.2 * dots(field.cell.y)).clamp(14.0, 56.0);
    let ball_light = actors::ball_light(state, &palette);
    match event {
        Event::Launched(at) => {
            effects.wave(place(at), Colour::TEXT, 34.0);
            effects.play(sounds::LAUNCH);
        }
        Event::Returned { seat, at } => {
            traces.recoil(seat);
            effects.sparks(place(at), actors::seat_colour(state, seat, &palette).lighter(0.4), 5, 26.0);
            effects.play(sounds::RETURN);
        }
        Event::Stuck(at) => {
            effects.burst(place(at), palette[Hue::Green], 6, 26.0);
            effects.play(sounds::STICK);
        }
        Event::Rebounded(at) => {
            traces.flare(place(at), 44.0, ball_light.alpha(0.7));
            effects.play(sounds::WALL);
        }
        Event::Floored { at, cost: 0 } => {
            effects.wave(place(at), palette[Hue::Blue], 60.0);
            effects.play(sounds::FLOOR);
        }
        Event::Floored { at, cost } => {
            effects.popup(place(at) - vec2(0.0, 24.0), format!("-{cost}"), palette[Hue::Red]);
            traces.flare(place(at), 90.0, palette[Hue::Red]);
            effects.shake(0.3);
            effects.play(sounds::PENALTY);
        }
        Event::Glanced(cell) => {
            traces.flash(cell, Flash::Struck(Colour::TEXT.alpha(0.7)));
            effects.play(sounds::CLANG);
        }
        Event::Cracked(cell, brick) => {
            traces.flash(cell, Flash::Struck(Colour::WHITE));
            effects.burst(centre(cell), colour_of(brick), 4, 0.8 * reach);
            effects.play_pitched(sounds::CRACK, 6.0 - 2.0 * f32::from(brick.hits));
        }
        Event::Broke { cell, brick, points } => {
            traces.flash(cell, Flash::Broken(colour_of(brick)));
            for side in [-0.25, 0.25] {
                effects.burst(centre(cell) + vec2(side * dots(field.cell.x), 0.0), colour_of(brick), 5, reach);
            }
            let colour = if state.multiplier() > 1 { heat(state.multiplier(), &palette) } else { Colour::TEXT };
            effects.popup(centre(cell), format!("+{points}"), colour.lighter(0.35));
            effects.shake(0.1);
            match field.is_classic() {
                true => effects.play(sounds::BEEP),
                false => effects.play_rising(sounds::BREAK, note_of(state.combo)),
            }
        }
        Event::Revealed(cell) => {
            traces.flash(cell, Flash::Struck(Colour::WHITE));
            effects.sparks(centre(cell), palette[Hue::Purple], 5, 0.7 * reach);
            effects.play(sounds::REVEAL);
        }
        Event::Healed(cell) => {
            traces.flash(cell, Flash::Struck(palette[Hue::Green]));
            effects.play(sounds::HEAL);
        }
        Event::Sprouted(cell) => {
            traces.flash(cell, Flash::Broken(palette[Hue::Green]));
            effects.play(sounds::SPROUT);
        }
        Event::Exploded(cell) => {
            traces.flare(centre(cell), 2.2 * reach, palette[Hue::Orange].lighter(0.3));
            traces.shock(centre(cell), if effects.gentle { 0.0 } else { 0.09 * reach });
            effects.wave(centre(cell), palette[Hue::Orange], 1.8 * reach);
            effects.sparks(centre(cell), palette[Hue::Yellow], 10, 1.4 * reach);
            effects.shake(0.45);
            effects.play(sounds::BOOM);
        }
        Event::Multiplied(multiplier) => {
            let at = vec2(dots(field.size.x) / 2.0, dots(field.paddle_top) - 130.0);
            effects.popup(at, format!("Combo ×{multiplier}"), heat(multiplier, &palette));
            effects.play_rising(sounds::COMBO, multiplier - 2);
        }
        Event::Caught(power, at) => catch(power, place(at), effects),
        Event::Expired(power) => {
            for paddle in &state.paddles {
                let at = vec2(dots(paddle.x), dots(field.paddle_top));
                effects.sparks(at, palette[marks::of_power(power).1], 8, 36.0);
            }
            effects.play(sounds::EXPIRE);
        }
        Event::Shot { seat } => {
            for gun in state.paddles[seat].guns() {
                traces.flare(vec2(dots(gun), dots(field.paddle_top) - 10.0), 22.0, palette[Hue::Orange]);
            }
            effects.play(sounds::SHOT);
        }
        Event::StormBegan => {
            effects.banner("Lightning is on your side", palette[Hue::Yellow]);
            effects.play(sounds::STORM);
        }
        Event::Lightning { from, cell } => {
            traces.bolt(place(from), centre(cell), effects);
            traces.flare(centre(cell), 90.0, palette[Hue::Yellow]);
            effects.shake(0.35);
            effects.play(sounds::THUNDER);
        }
        Event::Recalled(at) => {
            effects.wave(place(at), Colour::TEXT, 50.0);
            effects.popup(place(at), "Freed", Colour::TEXT);
            effects.play(sounds::REVEAL);
        }
        Event::BallLost(at) => {
            let at = vec2(dots(at.x), dots(field.size.y));
            traces.flare(at, 80.0, palette[Hue::Red]);
            effects.sparks(at, Colour::TEXT, 10, 44.0);
            effects.play(sounds::BALL_LOST);
        }
        Event::LifeLost => {
            effects.flash(palette[Hue::Red]);
            effects.shake(0.7);
            effects.play(sounds::LIFE_LOST);
        }
        Event::Descended => {
            traces.slide();
            effects.shake(0.15);
            effects.play(sounds::DESCEND);
        }
        Event::Cleared { bonus } => {
            if bonus > 0 {
                effects.banner(format!("Time bonus +{bonus}"), palette[Hue::Yellow]);
            }
            state.balls.iter().for_each(|ball| effects.sparks(place(ball.at), Colour::TEXT, 12, 40.0));
            effects.play(sounds::CLEAR);
        }
    }
}

/// A long combo climbs the scale and then keeps to its top octave, so that it stays a tune.
fn note_of(combo: u32) -> u32 {
    let step = combo.saturating_sub(1);
    if step <= 10 { step } else { 5 + (step - 5) % 6 }
}

fn catch(power: Power, at: Vec2, effects: &mut Effects) {
    let (spec, colour) = (power.spec(), effects.palette[marks::of_power(power).1]);
    let (words, sound) = match (spec.effect, spec.worth) {
        (Effect::Points(points), _) => (format!("+{points}"), sounds::COIN),
        (_, Worth::Bad) => (spec.label.into(), sounds::BAD),
        _ => (spec.label.into(), sounds::GOOD),
    };
    effects.popup(at - vec2(0.0, 26.0), words, colour.lighter(0.3));
    effects.wave(at, colour, 64.0);
    effects.sparks(at, colour, 10, 42.0);
    effects.play(sound);
    if spec.worth == Worth::Bad {
        effects.shake(0.3);
    }
}
