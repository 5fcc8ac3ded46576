//! A sign in a mode's thumbnail, since one empty well looks like another.

use crate::draw::{Canvas, Colour, Hue, Rect, Style, icons, vec2};
use crate::games::stack::goal::Goal;
use crate::games::stack::rules::{Player, Stack};
use crate::sim::{Seat, minutes};

/// From here a level's speed is what the stage is about.
const FAST_LEVEL: u32 = 10;

pub fn draw(state: &Stack, player: &Player, well: Rect, canvas: &mut Canvas) {
    if player.queue.left().is_some() {
        return;
    }
    let (centre, size, palette) = (well.at(0.5, 0.3), 0.42 * well.w.min(well.h), canvas.palette);
    let mut say = |text: &str, hue: Hue| {
        let style = Style::bold(size).centred().colour(palette[hue]);
        canvas.label(text, Rect::around(centre, vec2(0.94 * well.w, size)), style);
    };
    match (state.mode.goal, player.seat) {
        (Goal::Versus, Seat::Person) => say("VS", Hue::Red),
        (Goal::Versus, Seat::Computer(strength)) => {
            for place in 0..3 {
                let colour = if place <= strength as usize { palette[Hue::Red] } else { Colour::LINE };
                let at = centre + vec2(0.0, 0.9 * size * (2 - place) as f32);
                canvas.icon(icons::CHEVRON, at, 1.5 * size, colour);
            }
        }
        _ if state.mode.first_level >= FAST_LEVEL => {
            canvas.icon_turned(icons::ARROW, centre, 1.7 * size, 0.5, palette[Hue::Orange]);
        }
        (Goal::Lines(lines), _) => say(&lines.to_string(), Hue::Green),
        (Goal::Seconds(seconds), _) => say(&minutes(seconds.into()), Hue::Yellow),
        (Goal::Endless, _) => {
            for side in [-1.0, 1.0] {
                canvas.ring(centre + vec2(0.39 * size * side, 0.0), 0.48 * size, 0.18 * size, palette[Hue::Cyan]);
            }
        }
        _ => {}
    }
}
