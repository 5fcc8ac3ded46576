//! Bricks as it is seen and heard. Lengths here are in dots, of which the field is 640 wide.

mod actors;
mod answers;
mod marks;
mod pieces;
mod sounds;
mod traces;
mod wall;

use super::board::kind_of;
use super::drops::{Effect, Power};
use super::field::{DOT, Field, Point};
use super::kinds::{BrickKind, built_in};
use super::level::Level;
use super::rules::{Bricks, Event, feel};
use crate::audio::Tune;
use crate::cabinet::{Gauge, Moment, Sight, Sign, Steering, View};
use crate::draw::{Canvas, Colour, Effects, Hue, Palette, Rect, Vec2, vec2};
use crate::sim::{Action, Cell, Grid, Party};
use traces::Traces;

pub struct BricksView {
    traces: Traces,
}

fn dots(length: i32) -> f32 {
    length as f32 / DOT as f32
}

fn place(point: Point) -> Vec2 {
    vec2(dots(point.x), dots(point.y))
}

/// Where the brick of `cell` is drawn, with the gap that sets it off from its neighbours.
fn brick_area(field: &Field, cell: Cell) -> Rect {
    let (min, max) = field.brick(cell);
    let area = Rect::between(place(min), place(max));
    if field.is_classic() { area } else { area.inset(0.05 * area.h) }
}

/// Warmer as a combo grows.
fn heat(multiplier: u32, palette: &Palette) -> Colour {
    palette[[Hue::Blue, Hue::Cyan, Hue::Green, Hue::Yellow, Hue::Yellow, Hue::Orange, Hue::Orange, Hue::Red]
        [multiplier.clamp(1, 8) as usize - 1]]
}

impl View for BricksView {
    type Rules = Bricks;

    const SIGN: Sign = Sign {
        blurb: "Break the wall",
        how_to: &[
            "Keep the ball up and break every brick. The nearer the paddle's end it lands, the wider it leaves.",
            "Bricks broken in quick succession multiply the score, up to eight times. Get the ball behind the wall.",
            "Catch the round drops and dodge the thorny ones.",
            "When the last bricks hold out, each return of the ball calls lightning down on one.",
        ],
        accent: Hue::Red,
        tune: Tune(include_str!("../music.tune")),
        controls: &[(Action::Left, "Move"), (Action::Right, "Move"), (Action::Fire, "Launch")],
        steering: Steering::Slide,
        countdown: false,
        hearts: true,
        computers: "Bots",
        largest_party: Party { people: 2, computers: 1 },
        knobs: &[],
        toy: false,
        showcase: r#"Bricks(lives: 99, drop_rate: 25, speed: 1.1, grid: [
            "........", "........", "...yy...", "..o!!o..", ".r*22*r.", "pppppppp", "bbbbbbbb", "cc.cc.cc", "g......g",
        ])"#,
    };

    fn new(_state: &Bricks) -> Self {
        Self { traces: Traces::default() }
    }

    fn window(&self, state: &Bricks, _room: Vec2) -> Rect {
        Rect::sized(place(state.field.size))
    }

    fn react(&mut self, state: &Bricks, event: Event, effects: &mut Effects) {
        answers::answer(state, event, &mut self.traces, effects);
    }

    fn advance(&mut self, state: &Bricks, seconds: f32, effects: &mut Effects) {
        self.traces.advance(state, seconds, effects);
    }

    fn draw(&self, state: &Bricks, moment: Moment, canvas: &mut Canvas) {
        actors::lines(state, moment, canvas);
        wall::draw(state, &self.traces, moment, canvas);
        self.traces.draw(state, canvas);
        actors::draw(state, &self.traces, moment, canvas);
    }

    fn whereabouts(state: &Bricks, seat: usize, _room: Vec2) -> Option<Vec2> {
        Some(vec2(dots(state.paddles.get(seat)?.x), dots(state.field.paddle_top)))
    }

    fn gauges(state: &Bricks, palette: &Palette) -> Vec<Gauge> {
        let mut gauges = Vec::new();
        if state.field.is_classic() {
            gauges.push(Gauge::value("Stage", (state.stage + 1).to_string(), Colour::TEXT));
        } else {
            let left = state.combo_until.saturating_sub(state.now) * state.combo.min(1);
            let colour = if state.multiplier() > 1 { heat(state.multiplier(), palette) } else { Colour::DIM };
            let share = left as f32 / feel::COMBO_TICKS as f32;
            gauges.push(Gauge::bar("Combo", format!("×{}", state.multiplier()), share, colour));
        }
        // A narrow screen shows only the first few.
        gauges.extend(state.active.timers().iter().map(|timer| {
            let (left, colour) = (timer.until.saturating_sub(state.now), palette[marks::of_power(timer.power).1]);
            Gauge::timer(timer.power.spec().label, left, state.duration(timer.power), colour)
        }));
        gauges.push(match &state.descent {
            Some(descent) => Gauge::value("Rows", descent.rows.to_string(), Colour::TEXT),
            None => Gauge::value("Bricks", state.board.needed().to_string(), Colour::TEXT),
        });
        gauges
    }

    fn prompt(state: &Bricks) -> Option<(Action, &'static str)> {
        // Words over the field would hide a partner's ball.
        if state.balls.iter().all(|ball| ball.hold.is_some_and(|hold| hold.until.is_none())) && !state.balls.is_empty()
        {
            return Some((Action::Fire, "Launch"));
        }
        let has_never_shot = state.paddles.iter().all(|paddle| paddle.loaded_at == 0);
        (state.active.has(Power::Laser) && has_never_shot).then_some((Action::Fire, "Shoot"))
    }

    fn cell_height(level: &Level) -> f32 {
        let cell = level.field().cell;
        cell.y as f32 / cell.x as f32
    }

    fn draw_tiles(level: &Level, layer: &str, grid: &Grid<char>, canvas: &mut Canvas) {
        let size = vec2(1.0, Self::cell_height(level));
        for cell in canvas.visible_cells(grid.width(), grid.height(), size).filter(|cell| grid[*cell] != Grid::EMPTY) {
            let area = Rect::sized(size).moved(size * cell.corner()).inset(0.05 * size.y);
            if layer != "grid" {
                if let Some(power) = Power::of_symbol(grid[cell]) {
                    pieces::falling(canvas, power, area.centre(), 0.46 * size.y, 0.0);
                }
                continue;
            }
            let kind = kind_of(grid[cell], &level.legend);
            match kind.hidden {
                true => pieces::hidden_brick(canvas, area, &kind),
                false => pieces::brick(canvas, area, &kind, kind.hits, 0.0),
            }
        }
    }

    fn own_tiles(level: &Level) -> Vec<char> {
        level.legend.iter().map(|kind| kind.symbol).collect()
    }

    fn sights() -> Vec<Sight> {
        let picture = |power| move |canvas: &mut Canvas| pieces::falling(canvas, power, Vec2::splat(0.5), 0.35, 0.0);
        let holder = Sight::new("Holder", "Always drops what it shows.", |canvas| {
            let kind = BrickKind { drop: Some(Power::Multi), ..built_in('c') };
            pieces::brick(canvas, Rect::new(0.0, 0.26, 1.0, 0.48), &kind, 1, 0.0);
        });
        let coin = Sight::new("Coin", "Scores what it says.", picture(Power::Points500));
        let others = Power::ALL.iter().filter(|power| !matches!(power.spec().effect, Effect::Points(_)));
        let others = others.map(|&power| Sight::new(power.spec().label, power.spec().about, picture(power)));
        [holder, coin].into_iter().chain(others).collect()
    }
}
