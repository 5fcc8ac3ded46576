//! Drawing a whole snake.

use super::orientation::Orientation;
use super::spine::{self, Strand};
use super::{Mood, bearing, fruit, head, hue};
use crate::cabinet::Moment;
use crate::draw::{Canvas, Colour, Icon, Part, Vec2, icons, vec2};
use crate::games::snake::board::Board;
use crate::games::snake::rules::{CRASH_TICKS, READY_TICKS, STEP, Snake};
use crate::games::snake::serpent::{Phase, Serpent};
use crate::sim::Outcome;

const WIDTH: f32 = 0.76;
const TIP_WIDTH: f32 = 0.24;
/// The most cells over which the tail narrows.
const TAPER: f32 = 4.0;
const GULP_SWELL: f32 = 0.24;
/// How far down the darker underside shows.
pub const DEPTH: Vec2 = vec2(0.0, 0.09);
const SAMPLES_PER_CELL: i32 = 6;

const DIAMOND: Icon = Icon(&[Part::Fill(&[(0.0, -0.85), (0.55, 0.0), (0.0, 0.85), (-0.55, 0.0)], 0.12)]);
const SPOTS: Icon = Icon(&[Part::Disc(-0.42, -0.45, 0.4), Part::Disc(0.42, 0.45, 0.4)]);
const BAND: Icon = Icon(&[Part::Block(0.0, 0.0, 1.0, 0.3, 0.3)]);
const RING: Icon = Icon(&[Part::Ring(0.0, 0.0, 0.58, 0.34)]);
/// Each seat has its own markings, so that snakes differ by more than colour.
const MARKINGS: [Icon; 6] = [DIAMOND, BAND, SPOTS, icons::CHEVRON, RING, icons::CROSS];
const COIL: Icon = Icon(&[
    Part::Shade(-0.35, &Part::Disc(0.0, 0.0, 0.96)),
    Part::Ring(0.0, 0.0, 0.74, 0.34),
    Part::Disc(0.0, 0.0, 0.44),
]);

/// How one snake appears in one frame.
pub struct Figure<'a> {
    pub seat: usize,
    pub mood: &'a Mood,
    pub seconds: f32,
    /// How far it is through sliding into its head's cell, from 0 to 1.
    slide: f32,
    orientation: Orientation,
    has_rivals: bool,
}

/// People are bright, and rimmed in white when there are rivals, which are dark with bright markings.
#[derive(Clone, Copy)]
pub struct Skin {
    pub colour: Colour,
    pub rim: Option<Colour>,
    marking: Colour,
}

impl<'a> Figure<'a> {
    pub fn still(seat: usize, mood: &'a Mood) -> Self {
        Self { seat, mood, seconds: 1.0, slide: 1.0, orientation: Orientation::AsDrawn, has_rivals: false }
    }

    pub fn in_play(game: &Snake, seat: usize, mood: &'a Mood, orientation: Orientation, moment: Moment) -> Self {
        let snake = &game.snakes[seat];
        let is_moving = snake.phase == Phase::Moving && game.outcome == Outcome::Running;
        let progress = snake.progress as f32 + moment.blend * game.speed(snake) as f32;
        let slide = if is_moving { (progress / STEP as f32).min(1.0) } else { 1.0 };
        let has_rivals = game.people().count() < game.snakes.len();
        Self { seat, mood, seconds: moment.seconds + 1.3 * seat as f32, slide, orientation, has_rivals }
    }

    pub fn skin(&self, canvas: &Canvas, snake: &Serpent) -> Skin {
        let colour = canvas.palette[hue(self.seat)];
        let colour = match snake.phase {
            Phase::Crashed(_) | Phase::Out => colour.mix(Colour::STEEL, 0.65),
            _ if snake.slowed > 0 => colour.mix(Colour::hex(0xd5ecff), (snake.slowed as f32 / 120.0).min(0.55)),
            _ if snake.dashing => colour.lighter(0.2),
            _ => colour,
        };
        if !snake.is_person() {
            return Skin { colour: colour.darker(0.42), rim: None, marking: colour };
        }
        let rim = (self.has_rivals && snake.is_on_board()).then_some(Colour::WHITE);
        Skin { colour, rim, marking: colour.darker(0.3) }
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &Board, snake: &Serpent) {
        let (skin, orientation) = (self.skin(canvas, snake), self.orientation);
        let last = snake.body.len() as f32 - 1.0;
        let has_moved = last > 0.0 || snake.trail.is_some();
        let nose = if has_moved { 1.0 - self.slide } else { 0.0 };
        // A lone head still trails a stub of tail.
        let mut tip =
            if snake.trail.is_some() { (last + 1.0 - self.slide).max(nose + 0.7).min(last + 1.0) } else { last };
        let mut scale = 1.0;
        match snake.phase {
            Phase::Out | Phase::Crashed(0) => return,
            // It lies still for a moment, then shrivels from the tail up.
            Phase::Crashed(left) => {
                let left = left as f32 / CRASH_TICKS as f32;
                (tip, scale) = (tip * (1.6 * left - 0.2).clamp(0.0, 1.0), (5.0 * left).min(1.0));
            }
            Phase::Ready(left) => {
                let left = left as f32 / READY_TICKS as f32;
                canvas.halo(
                    orientation.centre(snake.head().cell),
                    0.9 + 3.0 * left * left,
                    skin.marking.alpha(1.0 - left),
                );
            }
            Phase::Moving => {}
        }
        let is_uncoiling = snake.meals == 0 && snake.coiled() > 0 && snake.is_on_board();
        let body = Body { nose, tip, skin, gulps: &self.mood.gulps, is_tapered: !is_uncoiling };
        if is_uncoiling {
            // Set back a little, so that it shows from under the head.
            let start = board.starts[self.seat];
            let start = orientation.centre(start.cell) - orientation.towards(start.heading) * 0.3;
            canvas.icon(COIL, start, (0.75 + 0.2 * snake.coiled() as f32).min(1.25), skin.colour.darker(0.15));
        }
        if let Some((cell, fruit)) = self.mood.mouthful.filter(|(cell, _)| *cell == snake.head().cell) {
            fruit::draw(canvas, fruit, orientation.centre(cell), 1.0 - self.slide * self.slide);
        }
        let strands = spine::strands(board, snake, orientation);
        strands.iter().rev().for_each(|strand| body.draw(canvas, strand, MARKINGS[self.seat % MARKINGS.len()]));
        for strand in strands.iter().take_while(|strand| strand.from() == 0.0) {
            let forward = strand.forward(nose, nose).unwrap_or(orientation.towards(snake.head().entered));
            // Held up by something deadly, it turns to face it and trembles.
            let (forward, shiver) = match snake.stalled {
                0 => (forward, 0.0),
                _ => (
                    orientation.towards(snake.head().left),
                    0.04 * (self.seconds * 70.0).sin() * f32::from(snake.is_on_board()),
                ),
            };
            let at = strand.point(nose, nose) + forward.perp() * shiver;
            head::draw(canvas, self, snake, at, forward, scale * strand.girth(nose));
        }
    }
}

/// The part of the spine from `nose` to `tip`.
struct Body<'a> {
    nose: f32,
    tip: f32,
    skin: Skin,
    gulps: &'a [f32],
    is_tapered: bool,
}

impl Body<'_> {
    fn taper(&self) -> f32 {
        if self.is_tapered { TAPER.min(self.tip - self.nose).max(0.01) } else { 0.0 }
    }

    fn width(&self, place: f32) -> f32 {
        let narrowing = if self.is_tapered { (1.0 - (self.tip - place) / self.taper()).clamp(0.0, 1.0) } else { 0.0 };
        let swell =
            |gulp: &f32| (1.0 - ((place - self.nose - gulp) / 1.2).powi(2)).max(0.0).powi(2) * (1.0 - gulp / 45.0);
        WIDTH - (WIDTH - TIP_WIDTH) * narrowing * narrowing
            + GULP_SWELL * self.gulps.iter().map(swell).fold(0.0, f32::max)
    }

    fn shade(&self, colour: Colour, place: f32) -> Colour {
        colour.darker(0.28 * (place - self.nose) / (self.tip - self.nose).max(8.0))
    }

    /// Close together wherever the body bends or changes width, and only at the ends of a straight.
    fn places(&self, strand: &Strand, from: f32, to: f32, per_cell: i32) -> Vec<f32> {
        let mut places = vec![from];
        for cell in (from.round() as i32..=to.round() as i32).map(|cell| cell as f32) {
            let is_even = cell + 0.5 < self.tip - self.taper()
                && self.gulps.iter().all(|gulp| (cell - self.nose - gulp).abs() > 1.8);
            if !(is_even && strand.is_plain(cell)) {
                for place in (0..=per_cell).map(|sample| cell - 0.5 + sample as f32 / per_cell as f32) {
                    if place > places[places.len() - 1] + 0.02 && place < to - 0.02 {
                        places.push(place);
                    }
                }
            }
        }
        places.push(to);
        places
    }

    fn draw(&self, canvas: &mut Canvas, strand: &Strand, marking: Icon) {
        let (from, to) = (strand.from().max(self.nose), strand.to().min(self.tip));
        if to <= from {
            return;
        }
        let is_large = canvas.pixel() < 1.0 / 9.0;
        let per_cell = ((0.2 / canvas.pixel()) as i32).clamp(2, SAMPLES_PER_CELL);
        let width = |place| self.width(place) * strand.girth(place);
        let rib = |place| (strand.point(place, self.nose), width(place), self.shade(self.skin.colour, place));
        let ribs: Vec<_> = self.places(strand, from, to, per_cell).into_iter().map(rib).collect();
        let mut layer = |offset: Vec2, breadth: f32, tint: &dyn Fn(Colour) -> Colour| {
            let ribs: Vec<_> =
                ribs.iter().map(|&(at, width, shade)| (at + offset * width, width * breadth, tint(shade))).collect();
            canvas.ribbon(&ribs);
            for (at, width, colour) in [ribs[0], ribs[ribs.len() - 1]] {
                canvas.disc(at, width / 2.0, colour);
            }
        };
        if let Some(rim) = self.skin.rim {
            layer(-DEPTH * 0.3, if is_large { 1.2 } else { 1.5 }, &|_| rim);
        }
        if !is_large {
            return layer(Vec2::ZERO, 1.1, &|shade| shade);
        }
        if self.skin.rim.is_none() {
            layer(DEPTH * 0.6, 1.06, &|shade| shade.darker(0.45));
        }
        layer(-DEPTH * 0.5, 0.92, &|shade| shade);
        // Markings keep their distance from the head, so they travel with the skin.
        let first = (from - self.nose).ceil().max(1.0) as i32;
        for place in (first..).map(|cell| self.nose + cell as f32).take_while(|place| *place < to.min(self.tip - 0.3)) {
            if let Some(forward) = strand.forward(place, self.nose) {
                let at = strand.point(place, self.nose) - DEPTH * 0.5 * width(place);
                canvas.icon_turned(
                    marking,
                    at,
                    0.62 * width(place),
                    bearing(forward),
                    self.shade(self.skin.marking, place),
                );
            }
        }
    }
}
