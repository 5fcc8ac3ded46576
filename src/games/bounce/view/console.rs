//! The row of dials, and the notes above it.

use crate::draw::icons::{MINUS, PLUS};
use crate::draw::{Canvas, Colour, Hue, Rect, Style, vec2};
use crate::games::bounce::dials::{Dial, Turn};
use crate::games::bounce::layout::Layout;
use crate::games::bounce::rules::{Bounce, Press};
use crate::games::views::Fading;
use crate::sim::grouped;

const BUTTON_WIDTH: f32 = 22.0;

pub fn draw(state: &Bounce, layout: &Layout, pulse: &Fading<Dial>, canvas: &mut Canvas) {
    let readings = Dial::ALL.map(|dial| [state.world.reading(dial), pulse.progress(dial)].map(f32::to_bits));
    let pressed = if let Some(Press::Button(dial, turn)) = state.press { Some((dial as u8, turn as u8)) } else { None };
    let key = (readings, pressed, state.chosen as u8, layout.console);
    canvas.still(key, &|canvas| draw_dials(state, layout, pulse, canvas));
}

fn draw_dials(state: &Bounce, layout: &Layout, pulse: &Fading<Dial>, canvas: &mut Canvas) {
    for (dial, area) in layout.dials() {
        let (name, hue) = match dial {
            Dial::Balls => ("BALLS", Hue::Yellow),
            Dial::Size => ("SIZE", Hue::Orange),
            Dial::Speed => ("SPEED", Hue::Red),
            Dial::Gravity => ("GRAVITY", Hue::Purple),
            Dial::Bounce => ("BOUNCE", Hue::Cyan),
            Dial::Collisions => ("COLLISIONS", Hue::Green),
        };
        let colour = canvas.palette[hue];
        let value = state.world.reading(dial);
        let lit = 1.0 - pulse.progress(dial);
        canvas.panel(area, 9.0, Colour::PANEL.mix(colour, 0.25 * lit));
        if dial == state.chosen {
            canvas.outline(area, 9.0, 2.0, colour);
        }
        canvas.text(name, area.at(0.5, 0.25), Style::dim(10.0).centred());
        let row = Rect::around(area.at(0.5, 0.59), vec2(area.w - 2.0 * BUTTON_WIDTH, 18.0));
        if dial == Dial::Collisions {
            switch(row, value > 0.0, colour, canvas);
            continue;
        }
        canvas.label(&wording(dial, value), row, Style::bold(15.0).centred());
        let track = Rect::around(area.at(0.5, 0.85), vec2(row.w, 2.0));
        canvas.rect(track, Colour::LINE);
        canvas.rect(Rect { w: track.w * dial.share(value), ..track }, colour);
        for (turn, icon, side) in [(Turn::Less, MINUS, -1.0), (Turn::More, PLUS, 1.0)] {
            let shade = match dial.after(value, turn) {
                None => Colour::LINE,
                _ if state.press == Some(Press::Button(dial, turn)) => Colour::TEXT,
                _ => colour,
            };
            canvas.icon(icon, row.centre() + vec2(side * (area.w / 2.0 - 13.0), 0.0), 12.0, shade);
        }
    }
}

/// A line that fades in its last second. A preview has no dials, and needs no words either.
pub fn note(words: &str, colour: Colour, seconds_left: f32, layout: &Layout, canvas: &mut Canvas) {
    if seconds_left > 0.0 && !layout.is_preview() {
        let style = Style::bold(14.0).centred().colour(colour);
        let area = Rect::around(layout.space.at(0.5, 1.0) - vec2(0.0, 22.0), vec2(style.width(words) + 26.0, 26.0));
        canvas.faded(seconds_left, |canvas| {
            canvas.rounded(area, 13.0, Colour::PANEL);
            canvas.text(words, area.centre(), style);
        });
    }
}

fn switch(row: Rect, on: bool, colour: Colour, canvas: &mut Canvas) {
    let track = Rect::around(row.centre() + vec2(-14.0, 2.0), vec2(30.0, 16.0));
    canvas.rounded(track, 8.0, if on { colour } else { Colour::LINE });
    canvas.disc(
        track.centre() + vec2(if on { 7.0 } else { -7.0 }, 0.0),
        6.0,
        if on { Colour::INK } else { Colour::DIM },
    );
    canvas.text(if on { "On" } else { "Off" }, track.at(1.2, 0.5), Style::bold(15.0));
}

fn wording(dial: Dial, value: f32) -> String {
    match dial {
        Dial::Size => format!("{}", (value * 10.0).round() / 10.0),
        Dial::Bounce => format!("{value:.0}%"),
        _ => grouped(value.round() as i64),
    }
}
