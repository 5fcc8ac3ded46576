//! The standing bricks, lit by the balls and rocked by explosions.

use super::traces::Traces;
use super::{brick_area, dots, pieces, place};
use crate::cabinet::Moment;
use crate::draw::{Canvas, Colour, Hue, MOST_TILES, Rect, Vec2, vec2};

use crate::games::bricks::kinds::Blast;
use crate::games::bricks::rules::Bricks;

/// How far a ball lights bricks, and how many balls do.
const LIGHT_REACH: f32 = 130.0;
const MOST_LIGHTS: usize = 8;
/// A gleam crosses the wall this often, and gives hidden bricks away as it passes.
const GLEAM_SECONDS: f32 = 5.0;
const GLEAM_SPEED: f32 = 700.0;
const GLEAM_WIDTH: f32 = 70.0;
/// With more bricks than this left, a storm does not pick them out.
const MOST_PICKED_OUT: u32 = 12;

pub fn draw(state: &Bricks, traces: &Traces, moment: Moment, canvas: &mut Canvas) {
    let (field, board) = (&state.field, &state.board);
    if !canvas.suits_tiles(board.cells().extent().element_product(), dots(field.cell.y)) {
        return draw_flat(state, traces, canvas);
    }
    let lights: Vec<Vec2> = state.balls.iter().take(MOST_LIGHTS).map(|ball| place(ball.at)).collect();
    let gleam_at = (moment.seconds + GLEAM_SECONDS - 0.3) % GLEAM_SECONDS * GLEAM_SPEED - GLEAM_WIDTH;
    let lift = vec2(0.0, -traces.lift() * dots(field.cell.y));
    let pulse = 0.5 + 0.5 * (5.0 * moment.seconds).sin();
    for cell in canvas.visible_cells(board.cells().width(), board.depth(), place(field.cell)) {
        let Some(brick) = board.get(cell) else { continue };
        let (kind, home) = (board.kind(brick), brick_area(field, cell));
        let (middle, area) = (home.centre(), home.moved(lift + traces.push_at(home.centre())));
        let nearest = lights.iter().map(|light| light.distance_squared(middle)).fold(f32::MAX, f32::min);
        let light = (1.0 - nearest.sqrt() / LIGHT_REACH).max(0.0);
        let gleam = (1.0 - (middle.x + 0.6 * middle.y - gleam_at).abs() / GLEAM_WIDTH).max(0.0);
        if state.storm && board.needed() <= MOST_PICKED_OUT && board.is_needed(brick) {
            canvas.glow(middle, 2.2 * area.h, canvas.palette[Hue::Yellow].alpha(0.4 + 0.4 * pulse));
        }
        if brick.hidden {
            let seen = (0.22 * gleam).max(0.3 * light * light);
            if seen > 0.01 {
                canvas.tile(area, pieces::brick_colour(kind, &canvas.palette).alpha(seen));
            }
            continue;
        }
        let throb = if kind.explodes == Blast::None { 0.0 } else { 0.14 * pulse };
        let opacity = 1.0 - traces.darkness * (1.0 - (1.6 * light).clamp(0.03, 1.0));
        canvas.faded(opacity, |canvas| {
            if field.is_classic() || board.get(cell.offset(0, 1)).is_none_or(|below| below.hidden) {
                let shadow = Rect::new(area.x + 0.1 * area.h, area.at(0.0, 0.8).y, area.w - 0.2 * area.h, 0.6 * area.h);
                canvas.gradient(shadow, Colour::BLACK.alpha(0.45), Colour::BLACK.alpha(0.0));
            }
            pieces::brick(canvas, area, kind, brick.hits, 0.4 * light * light + 0.22 * gleam + throb);
        });
    }
}

fn draw_flat(state: &Bricks, traces: &Traces, canvas: &mut Canvas) {
    let (field, board) = (&state.field, &state.board);
    let paint = |kind| pieces::brick_colour(kind, &canvas.palette).darker(0.9 * traces.darkness);
    let paints: Vec<Colour> = board.kinds().iter().map(paint).collect();
    let paints = &paints[..];
    let colour = |cell| match board.cells().get(cell) {
        Some(Some(brick)) if !brick.hidden => Some(paints[usize::from(brick.kind)]),
        _ => None,
    };
    if field.is_classic() && board.cells().extent().element_product() <= MOST_TILES {
        for (cell, colour) in board.cells().cells().filter_map(|cell| Some((cell, colour(cell)?))) {
            canvas.rect(brick_area(field, cell), colour);
        }
    } else {
        let extent = vec2(board.cells().extent().x, board.depth() as f32);
        canvas.mosaic(extent, place(field.cell), |_, cell| colour(cell));
    }
}
