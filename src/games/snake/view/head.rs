//! A snake's head and face. Icons point up.

use super::bearing;
use super::body::{DEPTH, Figure, Skin};
use crate::draw::Part::{Disc, Fill, Shade, Stroke};
use crate::draw::{Canvas, Colour, Hue, Icon, Vec2, icons};
use crate::games::snake::serpent::Serpent;

const SKULL: Icon = Icon(&[
    Fill(&[(-0.14, -0.4), (0.14, -0.4), (0.3, 0.2), (0.0, 0.36), (-0.3, 0.2)], 0.52),
    Shade(-0.45, &Disc(-0.2, -0.66, 0.06)),
    Shade(-0.45, &Disc(0.2, -0.66, 0.06)),
]);
const MOUTH: Icon = Icon(&[
    Shade(-0.6, &Stroke(&[(-0.4, 0.0), (0.4, 0.0)], 1.1)),
    Shade(1.0, &Fill(&[(-0.62, 0.4), (-0.42, -0.2), (-0.22, 0.4)], 0.03)),
    Shade(1.0, &Fill(&[(0.62, 0.4), (0.42, -0.2), (0.22, 0.4)], 0.03)),
]);
const TONGUE: Icon =
    Icon(&[Stroke(&[(0.0, 0.9), (0.0, -0.3)], 0.24), Stroke(&[(-0.36, -0.85), (0.0, -0.3), (0.36, -0.85)], 0.2)]);

/// Seconds between flicks of the tongue and between blinks, and how long each takes.
const FLICK: (f32, f32) = (2.3, 0.4);
const BLINK: (f32, f32) = (3.7, 0.12);

pub fn draw(canvas: &mut Canvas, figure: &Figure, snake: &Serpent, at: Vec2, forward: Vec2, scale: f32) {
    let (Skin { colour, rim, .. }, turns, mood) = (figure.skin(canvas, snake), bearing(forward), figure.mood);
    let is_alive = snake.is_on_board();
    // On a tiny cell the head is drawn larger, so that it can be found.
    let scale = scale * (7.0 * canvas.pixel()).clamp(1.0, 1.3);
    let spot = |ahead: f32, aside: f32| at + (forward * ahead + forward.perp() * aside - DEPTH * 0.4) * scale;
    let red = canvas.palette[Hue::Red];
    if is_alive && snake.is_person() {
        canvas.glow(at, 1.5 * scale, colour.alpha(if snake.dashing { 0.5 } else { 0.22 }));
    }
    let flick = (figure.seconds % FLICK.0 / FLICK.1).min(1.0);
    if is_alive && flick < 1.0 && mood.gape < 0.2 {
        let reach = (flick * std::f32::consts::PI).sin();
        let waggle = 0.03 * (flick * 25.0).sin();
        canvas.icon_turned(TONGUE, spot(0.3 + 0.45 * reach, 0.0), 0.5 * scale, turns + waggle, red);
    }
    match rim {
        Some(rim) => canvas.icon_turned(SKULL, spot(0.03, 0.0), 1.45 * scale, turns, rim),
        None => canvas.icon_turned(SKULL, spot(0.03, 0.0) + DEPTH * scale, 1.22 * scale, turns, colour.darker(0.45)),
    }
    canvas.icon_turned(SKULL, spot(0.03, 0.0), 1.18 * scale, turns, colour.lighter(0.08));
    if is_alive && mood.gape > 0.1 {
        canvas.icon_turned(MOUTH, spot(0.36, 0.0), 0.68 * mood.gape * scale, turns, red);
    }
    for side in [-1.0, 1.0] {
        let eye = spot(0.02 - 0.1 * mood.gape, 0.24 * side);
        if !is_alive {
            canvas.icon(icons::CROSS, eye, 0.38 * scale, Colour::INK);
        } else if figure.seconds % BLINK.0 > BLINK.0 - BLINK.1 {
            canvas.disc(eye, 0.2 * scale, colour.darker(0.3));
        } else if !snake.is_person() {
            // A rival has a viper's eyes.
            let pupil = eye + mood.gaze * 0.05 * scale;
            canvas.disc(eye, 0.22 * scale, Colour::INK);
            canvas.disc(eye, 0.17 * scale, canvas.palette[Hue::Yellow]);
            canvas.line(pupil - forward * 0.09 * scale, pupil + forward * 0.09 * scale, 0.1 * scale, Colour::INK);
        } else {
            let pupil = if snake.stalled > 0 { 0.07 } else { 0.115 };
            canvas.disc(eye, 0.205 * scale, Colour::WHITE);
            canvas.disc(eye + mood.gaze * 0.085 * scale, pupil * scale, Colour::INK);
        }
    }
}
