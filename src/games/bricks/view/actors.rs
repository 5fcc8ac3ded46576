//! The lines across the field, and what moves in it: paddles, balls, drops and shots.

use super::traces::Traces;
use super::{dots, heat, marks, pieces, place};
use crate::cabinet::Moment;
use crate::draw::{Canvas, Colour, Hue, Palette, Rect, Vec2, vec2};
use crate::games::bricks::drops::{Power, Timer};
use crate::games::bricks::field::{DOT, Point};
use crate::games::bricks::motion::{UNIT, WHOLE, rebound, sweep};
use crate::games::bricks::rules::{Ball, Bricks, Paddle, feel};
use crate::sim::{Outcome, ticks};

/// However fine the grid, a ball is drawn with at least this radius, in dots and in pixels.
const LEAST_BALL: (f32, f32) = (3.0, 1.5);
/// With more balls or drops than this, their glows would only be fog.
const MOST_GLOWS: usize = 12;
const GUIDE_DOTS: u8 = 11;
const GUIDE_PITCH: i32 = 20 * DOT;
const RECOIL_DEPTH: f32 = 5.0;
/// An effect blinks for this long before it ends.
const WARNING_TICKS: u32 = ticks(2.0);

pub fn seat_colour(state: &Bricks, seat: usize, palette: &Palette) -> Colour {
    palette[match (seat, state.field.is_classic()) {
        (0, false) => Hue::Red,
        (0, true) => Hue::Blue,
        _ => Hue::Yellow,
    }]
}

pub fn ball_radius(state: &Bricks, canvas: &Canvas) -> f32 {
    dots(state.field.radius).max(LEAST_BALL.0).max(LEAST_BALL.1 * canvas.pixel())
}

/// The colour of a ball's glow and trail, which tells what it does to bricks.
pub fn ball_light(state: &Bricks, palette: &Palette) -> Colour {
    match [Power::Energy, Power::Blast].into_iter().find(|power| state.active.has(*power)) {
        Some(power) => palette[marks::of_power(power).1],
        None if state.field.is_classic() => palette[Hue::Red],
        None => heat(state.multiplier(), palette),
    }
}

/// How much of an effect's time is left, from 1 to 0.
fn share_left(state: &Bricks, timer: &Timer) -> f32 {
    (timer.until.saturating_sub(state.now) as f32 / state.duration(timer.power).max(1) as f32).min(1.0)
}

/// How solid to draw what an effect adds, if it is running.
fn presence(state: &Bricks, power: Power) -> Option<f32> {
    let left = state.active.timers().iter().find(|timer| timer.power == power)?.until.saturating_sub(state.now);
    Some(if left < WARNING_TICKS { 0.6 + 0.4 * (left as f32 / 7.0).cos() } else { 1.0 })
}

/// The floor that a drop lays, and the line that descending rows must not cross.
pub fn lines(state: &Bricks, moment: Moment, canvas: &mut Canvas) {
    let (field, window) = (&state.field, moment.window);
    if let Some(presence) = presence(state, Power::Floor) {
        let (top, colour) = (dots(field.paddle_bottom + field.radius).min(window.h - 3.0), canvas.palette[Hue::Blue]);
        let veil = Rect::between(vec2(2.0, top), window.max() - 2.0);
        canvas.gradient(veil, colour.alpha(0.45 * presence), colour.alpha(0.0));
        canvas.rect(Rect { h: 3.0, ..veil }, colour.lighter(0.5).alpha(presence));
    }
    if state.descent.is_some() {
        const DASHES: usize = 24;
        let rows = state.board.cells().height();
        let danger = (1.0 - (rows - state.board.depth()) as f32 / 5.0).max(0.0);
        let colour = canvas.palette[Hue::Red].alpha(0.35 + danger * (0.4 + 0.25 * (8.0 * moment.seconds).sin()));
        let line = Rect::new(8.0, dots(rows * field.cell.y), window.w - 16.0, 3.0);
        (0..DASHES).for_each(|dash| canvas.rect(line.cell(DASHES, 1, 0.0, dash).inset_by(5.0, 0.0), colour));
    }
}

pub fn draw(state: &Bricks, traces: &Traces, moment: Moment, canvas: &mut Canvas) {
    let behind = if state.outcome == Outcome::Running { 1.0 - moment.blend } else { 0.0 };
    for shot in &state.shots {
        let (at, colour) = (place(*shot) + vec2(0.0, behind * dots(feel::SHOT_SPEED)), canvas.palette[Hue::Orange]);
        canvas.gradient(Rect::new(at.x - 2.0, at.y, 4.0, 46.0), colour, colour.alpha(0.0));
        canvas.line(at, at + vec2(0.0, 10.0), 4.0, colour.lighter(0.7));
    }
    for falling in &state.falling {
        let (at, radius) = (place(falling.at) - vec2(0.0, behind * dots(feel::FALL)), dots(feel::DROP_RADIUS));
        if state.falling.len() <= MOST_GLOWS {
            canvas.glow(at, 2.8 * radius, canvas.palette[marks::of_power(falling.power).1].alpha(0.5));
        }
        pieces::falling(canvas, falling.power, at, radius, moment.seconds + at.x);
    }
    for (seat, paddle) in state.paddles.iter().enumerate() {
        let idle = state.now.saturating_sub(paddle.last_moved) as f32 / feel::GHOST_TICKS as f32;
        let (recoil, height) = (traces.recoil_of(seat), dots(state.field.paddle_bottom - state.field.paddle_top));
        let middle = vec2(dots(paddle.x) - behind * dots(paddle.moved), dots(state.field.paddle_top) + height / 2.0);
        let body = Rect::around(middle, vec2(dots(2 * paddle.half) + 6.0 * recoil, height));
        let body = body.moved(vec2(0.0, RECOIL_DEPTH * recoil));
        // Classic has no room there.
        if !state.field.is_classic() {
            draw_effects(state, middle.x, moment.seconds, canvas);
        }
        let colour = seat_colour(state, seat, &canvas.palette).lighter(0.6 * recoil);
        canvas.faded((1.0 - idle * idle).max(0.12), |canvas| {
            draw_paddle(state, paddle, body, colour, moment.seconds, canvas);
            if state.paddles.len() > 1 {
                let pips = Rect::around(body.centre(), vec2(8.0 * (seat + 1) as f32, 0.0));
                (0..=seat).for_each(|pip| canvas.disc(pips.cell(seat + 1, 1, 0.0, pip).centre(), 2.5, Colour::INK));
            }
        });
    }
    if state.outcome == Outcome::Running {
        draw_balls(state, moment, canvas);
    }
}

fn draw_paddle(state: &Bricks, paddle: &Paddle, body: Rect, colour: Colour, seconds: f32, canvas: &mut Canvas) {
    let palette = canvas.palette;
    let colour = if state.active.has(Power::Frozen) { palette[Hue::Cyan].lighter(0.6) } else { colour };
    let radius = body.h / 2.0;
    for across in [0.2, 0.5, 0.8] {
        canvas.glow(body.at(across, 0.7), 20.0 + body.w / 4.0, colour.alpha(0.3));
    }
    if let Some(presence) = presence(state, Power::Laser) {
        for gun in paddle.guns() {
            let foot = vec2(body.centre().x + dots(gun - paddle.x), body.y + radius);
            canvas.line(foot, foot - vec2(0.0, 14.0), 7.0, Colour::DIM.alpha(presence));
            canvas.disc(foot - vec2(0.0, 14.0), 3.5, palette[Hue::Orange].alpha(presence));
        }
    }
    let face = Rect { h: body.h * 0.82, ..body };
    let has_caps = !state.field.is_classic();
    let end = if has_caps { Colour::TEXT } else { colour };
    canvas.rounded(body, radius, end.darker(0.4));
    canvas.rounded(face, radius, end);
    if has_caps {
        canvas.rect(body.inset_by(body.h * 0.85, 0.0), colour.darker(0.4));
        canvas.gradient(face.inset_by(body.h * 0.85, 0.0), colour.lighter(0.15), colour);
    }
    canvas.line(body.at(0.2, 0.22), body.at(0.8, 0.22), 0.16 * body.h, Colour::WHITE.alpha(0.5));
    if let Some(presence) = presence(state, Power::Sticky) {
        let glue = palette[Hue::Green];
        canvas.faded(presence, |canvas| {
            canvas.line(body.at(0.08, 0.05), body.at(0.92, 0.05), 5.0, glue);
            for (across, drip) in [(0.22, 5.0), (0.45, 8.0), (0.74, 4.0)] {
                let top = body.at(across, 0.2);
                canvas.line(top, top + vec2(0.0, drip + (2.0 * seconds + drip).sin()), 5.0, glue);
            }
        });
    }
    let pull = [Power::Magnet, Power::Jinx].into_iter().find(|power| state.active.has(*power));
    if let Some(power) = pull {
        let phase = (1.2 * seconds).fract();
        canvas.halo(body.centre(), 70.0 * (1.0 - phase), palette[marks::of_power(power).1].alpha(0.6 * phase));
    }
}

/// Under a paddle, where the player's eyes are: each running effect with its time left, and a bolt during a storm.
fn draw_effects(state: &Bricks, paddle_x: f32, seconds: f32, canvas: &mut Canvas) {
    const PITCH: f32 = 28.0;
    let (size, palette) = (place(state.field.size), canvas.palette);
    let half = (state.active.timers().len() + usize::from(state.storm)) as f32 * PITCH / 2.0;
    let left = (paddle_x - half).min(size.x - 2.0 * half - 4.0).max(4.0);
    let mut at = vec2(left + PITCH / 2.0, size.y - 18.0);
    for timer in state.active.timers() {
        let (icon, hue) = marks::of_power(timer.power);
        let bar = Rect::around(at + vec2(0.0, 12.0), vec2(PITCH - 6.0, 3.0));
        canvas.icon(icon, at, 17.0, palette[hue].alpha(presence(state, timer.power).unwrap_or(1.0)));
        canvas.rect(bar, Colour::LINE);
        canvas.rect(Rect { w: bar.w * share_left(state, timer), ..bar }, palette[hue]);
        at.x += PITCH;
    }
    if state.storm {
        canvas.glow(at, 28.0, palette[Hue::Yellow].alpha(0.5 + 0.3 * (9.0 * seconds).sin()));
        canvas.icon(marks::BOLT, at, 22.0, palette[Hue::Yellow]);
    }
}

fn draw_balls(state: &Bricks, moment: Moment, canvas: &mut Canvas) {
    let (radius, light) = (ball_radius(state, canvas), ball_light(state, &canvas.palette));
    let (is_energy, is_blast) = (state.active.has(Power::Energy), state.active.has(Power::Blast));
    let core = if state.field.is_classic() { light } else { Colour::TEXT };
    for (index, ball) in state.balls.iter().enumerate() {
        let at = place(ball.was).lerp(place(ball.at), moment.blend);
        if index < MOST_GLOWS {
            canvas.glow(at, 14.0 + 2.6 * radius, light.lighter(0.3).alpha(0.7));
            if ball.hold.is_some() {
                guide(state, ball, at, canvas);
            }
        }
        if is_blast {
            canvas.icon_turned(marks::SPARK, at, 3.8 * radius, moment.seconds, light);
        }
        if is_energy {
            canvas.halo(at, radius * (1.8 + 0.2 * (20.0 * moment.seconds).sin()), light);
        }
        match state.active.has(Power::Weak) {
            true => canvas.ring(at, radius, 0.35 * radius, core),
            false => canvas.ball(at, radius, core),
        }
    }
}

/// Dots along the way that a held ball would go, as far as the first brick.
fn guide(state: &Bricks, ball: &Ball, shown_at: Vec2, canvas: &mut Canvas) {
    let (mut at, mut heading) = (ball.at, ball.heading);
    for dot in 0..GUIDE_DOTS {
        let step = heading.scaled(GUIDE_PITCH.into(), UNIT.into());
        match sweep(&state.field, &state.board, at, step) {
            None => at = at + step,
            Some(contact) if contact.cell.is_some() => return,
            Some(contact) => {
                at = at + step.scaled(contact.time, WHOLE);
                heading = rebound(&state.field, heading, contact.normal, Point::default());
            }
        }
        let strength = 1.0 - f32::from(dot) / f32::from(GUIDE_DOTS);
        canvas.disc(shown_at + place(at - ball.at), 1.5 + 1.3 * strength, Colour::TEXT.alpha(0.1 + 0.6 * strength));
    }
}
