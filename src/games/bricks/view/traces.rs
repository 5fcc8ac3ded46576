//! What events leave on the field for a moment: ball trails, flashes on bricks, shock waves, lightning and fireworks.

use super::{actors, brick_area, dots, place};
use crate::draw::{Canvas, Colour, Effects, Hue, Vec2, ease_out, vec2};
use crate::games::bricks::drops::Power;
use crate::games::bricks::rules::Bricks;
use crate::games::views::Fading;
use crate::sim::{Cell, Outcome};

const TRAIL_SECONDS: f32 = 0.2;
/// Between the puffs of a lone ball's trail. Many balls share the puffs, and so have shorter trails.
const PUFF_SPACING: f32 = 3.5;
const MOST_PUFFS: usize = 320;
const FLASH_SECONDS: f32 = 0.22;
const MOST_FLASHES: usize = 64;
const SHOCK_SECONDS: f32 = 0.5;
const SHOCK_SPEED: f32 = 620.0;
const SHOCK_WIDTH: f32 = 60.0;
const MOST_SHOCKS: usize = 4;
const FLARE_SECONDS: f32 = 0.3;
const MOST_FLARES: usize = 10;
const BOLT_SECONDS: f32 = 0.32;
const RECOIL_SECONDS: f32 = 0.25;
const SLIDE_SECONDS: f32 = 0.14;
const FIREWORK_SECONDS: f32 = 0.13;
const FIREWORKS: u32 = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Flash {
    /// On a brick that still stands.
    Struck(Colour),
    /// What is left of one that broke.
    Broken(Colour),
}

#[derive(Default)]
pub struct Traces {
    /// Where each ball's trail has got to.
    heads: Vec<Vec2>,
    puffs: Fading<Vec2, MOST_PUFFS>,
    flashes: Fading<(Cell, Flash), MOST_FLASHES>,
    /// A centre, and how far it throws a brick.
    shocks: Fading<(Vec2, f32), MOST_SHOCKS>,
    flares: Fading<(Vec2, f32, Colour), MOST_FLARES>,
    bolts: Fading<Vec<Vec2>, MOST_SHOCKS>,
    /// By seat.
    recoils: Fading<usize, 4>,
    slides: Fading<()>,
    /// From 0 to 1.
    pub darkness: f32,
    seconds_won: f32,
    fireworks: u32,
}

impl Traces {
    pub fn flash(&mut self, cell: Cell, flash: Flash) {
        self.flashes.add((cell, flash));
    }

    pub fn shock(&mut self, at: Vec2, throw: f32) {
        self.shocks.add((at, throw));
    }

    pub fn flare(&mut self, at: Vec2, radius: f32, colour: Colour) {
        self.flares.add((at, radius, colour));
    }

    pub fn bolt(&mut self, from: Vec2, to: Vec2, effects: &Effects) {
        const JOINTS: u8 = 12;
        let across = (to - from).normalize_or_zero().perp();
        let joint = |index: u8| {
            let stray = if index.is_multiple_of(JOINTS) { 0.0 } else { effects.random(-18.0, 18.0) };
            from.lerp(to, f32::from(index) / f32::from(JOINTS)) + across * stray
        };
        self.bolts.add((0..=JOINTS).map(joint).collect());
    }

    pub fn recoil(&mut self, seat: usize) {
        self.recoils.add(seat);
    }

    pub fn slide(&mut self) {
        self.slides.add(());
        self.flashes.0.iter_mut().for_each(|((cell, _), _)| cell.y += 1);
    }

    /// How hard a paddle was just struck, from 1 to 0.
    pub fn recoil_of(&self, seat: usize) -> f32 {
        1.0 - ease_out(self.recoils.progress(seat))
    }

    /// The share of a row that the wall has yet to come down.
    pub fn lift(&self) -> f32 {
        1.0 - ease_out(self.slides.progress(()))
    }

    /// How far passing shock waves push a brick.
    pub fn push_at(&self, at: Vec2) -> Vec2 {
        let push = |&((centre, throw), progress): &((Vec2, f32), f32)| {
            let from_crest = (at.distance(centre) - progress * SHOCK_SECONDS * SHOCK_SPEED).abs();
            (at - centre).normalize_or_zero() * throw * (1.0 - from_crest / SHOCK_WIDTH).max(0.0) * (1.0 - progress)
        };
        self.shocks.0.iter().map(push).sum()
    }

    pub fn advance(&mut self, state: &Bricks, seconds: f32, effects: &mut Effects) {
        self.puffs.advance(seconds / trail_seconds(state));
        self.flashes.advance(seconds / FLASH_SECONDS);
        self.shocks.advance(seconds / SHOCK_SECONDS);
        self.flares.advance(seconds / FLARE_SECONDS);
        self.bolts.advance(seconds / BOLT_SECONDS);
        self.recoils.advance(seconds / RECOIL_SECONDS);
        self.slides.advance(seconds / SLIDE_SECONDS);
        let is_dark = state.active.has(Power::Dark) && state.outcome == Outcome::Running;
        self.darkness = (self.darkness + seconds * if is_dark { 3.0 } else { -2.0 }).clamp(0.0, 1.0);
        self.lay_trails(state, seconds);
        if state.outcome == Outcome::Won {
            self.celebrate(state, seconds, effects);
        }
    }

    fn lay_trails(&mut self, state: &Bricks, seconds: f32) {
        let spacing = PUFF_SPACING * (1.0 + state.balls.len() as f32 / 30.0);
        self.heads.resize(state.balls.len(), Vec2::NEG_ONE * 1000.0);
        for (ball, head) in state.balls.iter().zip(&mut self.heads) {
            let (from, way) = (*head, place(ball.was) - *head);
            // Further than a ball goes in a frame: it is another ball, or has been moved.
            if ball.hold.is_some() || way.length() > 14.0 * dots(state.pace) {
                *head = place(ball.was);
                continue;
            }
            for step in 1..=(way.length() / spacing) as u32 {
                let share = step as f32 * spacing / way.length();
                *head = from + way * share;
                self.puffs.add_begun(*head, (1.0 - share) * seconds / trail_seconds(state));
            }
        }
    }

    fn celebrate(&mut self, state: &Bricks, seconds: f32, effects: &mut Effects) {
        self.seconds_won += seconds;
        if self.fireworks < FIREWORKS && self.seconds_won > self.fireworks as f32 * FIREWORK_SECONDS {
            let at = place(state.field.size) * vec2(effects.random(0.15, 0.85), effects.random(0.12, 0.55));
            let colour = effects.palette[Hue::ALL[self.fireworks as usize % Hue::ALL.len()]];
            effects.burst(at, colour, 30, 80.0);
            effects.wave(at, colour, 70.0);
            self.fireworks += 1;
        }
    }

    pub fn draw(&self, state: &Bricks, canvas: &mut Canvas) {
        for &((cell, flash), progress) in &self.flashes.0 {
            let area = brick_area(&state.field, cell);
            match flash {
                Flash::Struck(colour) => canvas.tile(area, colour.alpha(0.8 * (1.0 - progress))),
                Flash::Broken(colour) => {
                    let swollen = area.inset(-0.25 * area.h * ease_out(progress));
                    let colour = colour.lighter(1.0 - 1.5 * progress).alpha((1.0 - progress).powi(2));
                    canvas.rounded(swollen, 0.25 * area.h, colour);
                }
            }
        }
        for &((at, radius, colour), progress) in &self.flares.0 {
            canvas.glow(at, radius * (0.6 + 0.4 * ease_out(progress)), colour.alpha(1.0 - progress));
        }
        let (radius, colour) = (actors::ball_radius(state, canvas), actors::ball_light(state, &canvas.palette));
        for &(at, progress) in &self.puffs.0 {
            let colour = colour.lighter(0.5 - 2.0 * progress).alpha(0.3 * (1.0 - progress));
            canvas.disc(at, radius * (0.95 - 0.7 * progress), colour);
        }
        for (joints, progress) in &self.bolts.0 {
            for (width, colour) in [(9.0, canvas.palette[Hue::Yellow].alpha(0.35)), (3.0, Colour::WHITE)] {
                for ends in joints.windows(2) {
                    canvas.line(ends[0], ends[1], width, colour.alpha(1.5 * (1.0 - progress)));
                }
            }
        }
    }
}

fn trail_seconds(state: &Bricks) -> f32 {
    TRAIL_SECONDS / (1.0 + state.balls.len().saturating_sub(1) as f32 / 25.0)
}
