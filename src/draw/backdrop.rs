//! The scenery behind a pack's stages. It is dim and sparse, so that it never competes with play.

use super::canvas::Layer;
use super::{Canvas, Colour, Icon, Part, Rect};
use crate::level::Backdrop;
use crate::sim::Random;
use glam::{Vec2, vec2};

const PINE: Icon = Icon(&[
    Part::Fill(&[(0.0, -0.95), (0.36, -0.25), (-0.36, -0.25)], 0.02),
    Part::Fill(&[(0.0, -0.6), (0.5, 0.25), (-0.5, 0.25)], 0.02),
    Part::Fill(&[(0.0, -0.2), (0.64, 0.75), (-0.64, 0.75)], 0.02),
    Part::Block(0.0, 0.85, 0.08, 0.15, 0.0),
]);
const FLAKE: Icon = Icon(&[
    Part::Stroke(&[(0.0, -0.9), (0.0, 0.9)], 0.14),
    Part::Stroke(&[(-0.78, -0.45), (0.78, 0.45)], 0.14),
    Part::Stroke(&[(-0.78, 0.45), (0.78, -0.45)], 0.14),
]);

impl Canvas {
    /// A see-through colour over the backdrop. Where it can be it is mixed here and drawn as ground, which costs less.
    pub fn tint(&mut self, area: Rect, colour: Colour) {
        let (pixels, (bare, [top, bottom])) = (self.snapped(area), self.beneath);
        if bare.intersection(pixels) != pixels {
            return self.rect(area, colour);
        }
        let mixed = |y: f32| {
            top.mix(bottom, (y - bare.y) / bare.h).mix(Colour { a: 255, ..colour }, f32::from(colour.a) / 255.0)
        };
        self.fill(Layer::Ground, pixels, mixed(pixels.y), mixed(pixels.bottom()));
    }

    /// Fills a rounded field. `seconds` moves what drifts.
    pub fn backdrop(&mut self, backdrop: Backdrop, area: Rect, radius: f32, seconds: f32) {
        let (top, bottom) = match backdrop {
            Backdrop::Plain => (0x131830, 0x131830),
            Backdrop::Dawn => (0x131833, 0x33203f),
            Backdrop::Forest => (0x101a2c, 0x11292d),
            Backdrop::Ocean => (0x11284a, 0x0f1630),
            Backdrop::Ember => (0x16142b, 0x351a26),
            Backdrop::Stars => (0x0f1029, 0x1c1740),
            Backdrop::Circuit => (0x0f1d2e, 0x101a2e),
            Backdrop::Frost => (0x151f3c, 0x1d2f4f),
        };
        let (top, bottom) = (Colour::hex(top), Colour::hex(bottom));
        self.panel_gradient(area, radius, top, bottom);
        let (mut bare, share) = (area.inset(radius), if backdrop == Backdrop::Dawn { 0.8 } else { 1.0 });
        bare.h *= share;
        self.beneath = (self.snapped(bare), [top, top.mix(bottom, share)]);
        let unit = area.size().max_element() / 100.0;
        let mut random = Random::new(backdrop as u64);
        let mut share = move || random.below(1000) as f32 / 1000.0;
        let drifted = |start: Vec2, speed: f32| area.at(start.x, (start.y + speed * seconds).rem_euclid(1.0));
        self.clipped(area.inset(radius / 3.0), |canvas| {
            for index in 0..24 {
                let (start, size) = (vec2(share(), share()), 0.4 + 0.6 * share());
                let along = (index as f32 + start.x) / 24.0;
                match backdrop {
                    Backdrop::Plain => {}
                    Backdrop::Dawn => {
                        let roof = area.at(index as f32 / 24.0, 1.0) - vec2(0.0, unit * (1.0 + 10.0 * size * size));
                        let tower = Rect::between(roof, area.at((index + 1) as f32 / 24.0, 1.0));
                        canvas.ground(tower, bottom.darker(0.25));
                        canvas.disc(area.at(start.x, start.y * 0.6), 0.2 * unit * size, Colour::TEXT.alpha(0.2));
                    }
                    Backdrop::Forest if index % 2 == 0 => {
                        let height = unit * [7.0, 10.0, 13.0][index / 2 * 7 % 5 % 3];
                        canvas.icon(PINE, area.at(along, 1.0) - vec2(0.0, height * 0.4), height, Colour::hex(0x17393a));
                    }
                    Backdrop::Forest => {
                        let blink = 0.12 + 0.1 * (seconds + 9.0 * start.y).sin();
                        canvas.glow(drifted(start, -0.004), unit, Colour::hex(0xd8f58a).alpha(2.0 * blink));
                    }
                    Backdrop::Ocean => {
                        canvas.halo(drifted(start, -0.02 * size), 1.5 * unit * size * size, Colour::TEXT.alpha(0.13))
                    }
                    Backdrop::Ember => {
                        canvas.glow(drifted(start, -0.04 * size), unit * size, Colour::hex(0xff8040).alpha(0.4))
                    }
                    Backdrop::Stars => {
                        let twinkle = Colour::TEXT.alpha(0.25 + 0.15 * (seconds * size + 9.0 * start.x).sin());
                        canvas.disc(drifted(start, 0.003 * size), 0.28 * unit * size, twinkle);
                        canvas.disc(area.at(start.y, start.x), 0.13 * unit, Colour::TEXT.alpha(0.2));
                    }
                    Backdrop::Circuit if index % 2 == 0 => {
                        let (trace, from) = (Colour::hex(0x152c40), area.at(along, 1.0));
                        let bend = area.at(along, 0.3 + 0.65 * start.y);
                        let end = bend + vec2(if start.x < 0.5 { -4.0 } else { 4.0 }, -4.0) * unit;
                        canvas.line(from, bend, 0.4 * unit, trace);
                        canvas.line(bend, end, 0.4 * unit, trace);
                        canvas.disc(end, 0.8 * unit, trace);
                    }
                    Backdrop::Circuit => {}
                    Backdrop::Frost => {
                        let turns = start.x + 0.03 * seconds;
                        canvas.icon_turned(
                            FLAKE,
                            drifted(start, 0.02 * size),
                            2.0 * unit * size,
                            turns,
                            Colour::TEXT.alpha(0.11),
                        );
                    }
                }
            }
        });
    }
}
