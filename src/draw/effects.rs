//! The sights and sounds that answer events: particles, pop-ups, banners, shake and flashes.

use super::{Canvas, Colour, Palette, Rect, Style, ease_out};
use crate::audio::{Cue, Sound};
use glam::{Vec2, vec2};
use quad_rand::RandGenerator;

const MAX_PARTICLES: usize = 700;
const MAX_POPUPS: usize = 16;
const MAX_CUES: usize = 12;
const WAVE_SECONDS: f32 = 0.4;
const POPUP_SECONDS: f32 = 0.8;
const BANNER_SECONDS: f32 = 1.4;
/// The hardest shake, in screen units.
const SHAKE_REACH: f32 = 7.0;

struct Particle {
    at: Vec2,
    velocity: Vec2,
    fall: f32,
    size: f32,
    spin: f32,
    colour: Colour,
    life: f32,
}

/// Something that stays in one place while it ages.
struct Mark<T> {
    what: T,
    at: Vec2,
    colour: Colour,
    age: f32,
}

/// Places and lengths are in the field's units.
pub struct Effects {
    pub palette: Palette,
    /// The player asked for less shake and no flashes.
    pub gentle: bool,
    random: RandGenerator,
    particles: Vec<Particle>,
    waves: Vec<Mark<f32>>,
    popups: Vec<Mark<String>>,
    banners: Vec<Mark<String>>,
    cues: Vec<Cue>,
    shake: f32,
    jolt: Vec2,
    flash: Colour,
}

impl Default for Effects {
    fn default() -> Self {
        let random = RandGenerator::new();
        random.srand(1);
        Self {
            palette: Palette::default(),
            gentle: false,
            random,
            particles: Vec::new(),
            waves: Vec::new(),
            popups: Vec::new(),
            banners: Vec::new(),
            cues: Vec::new(),
            shake: 0.0,
            jolt: Vec2::ZERO,
            flash: Colour::default(),
        }
    }
}

impl Effects {
    pub fn play(&mut self, sound: Sound) {
        self.play_pitched(sound, 0.0);
    }

    pub fn play_pitched(&mut self, sound: Sound, semitones: f32) {
        let cue = Cue { sound, semitones };
        if self.cues.len() < MAX_CUES && !self.cues.contains(&cue) {
            self.cues.push(cue);
        }
    }

    /// `step` notes up a pentatonic scale, as far as two octaves, for a combo.
    pub fn play_rising(&mut self, sound: Sound, step: u32) {
        let step = step.min(10);
        self.play_pitched(sound, (12 * (step / 5) + [0, 2, 4, 7, 9][step as usize % 5]) as f32);
    }

    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.cues.drain(..)
    }

    /// For looks only: rules have their own stream.
    pub fn random(&self, low: f32, high: f32) -> f32 {
        self.random.gen_range(low, high)
    }

    /// Chips that fly about `reach` and fall.
    pub fn burst(&mut self, at: Vec2, colour: Colour, count: usize, reach: f32) {
        self.scatter(at, colour, count, reach, 5.0 * reach);
    }

    /// The same seen from above, where nothing falls.
    pub fn sparks(&mut self, at: Vec2, colour: Colour, count: usize, reach: f32) {
        self.scatter(at, colour, count, reach, 0.0);
    }

    fn scatter(&mut self, at: Vec2, colour: Colour, count: usize, reach: f32, fall: f32) {
        for _ in 0..count.min(MAX_PARTICLES - self.particles.len()) {
            self.particles.push(Particle {
                at,
                velocity: Vec2::from_angle(self.random(0.0, std::f32::consts::TAU)) * reach * self.random(1.0, 4.0),
                fall,
                size: reach * self.random(0.07, 0.15),
                spin: self.random(-1.5, 1.5),
                colour: colour.lighter(self.random(0.0, 0.3)),
                life: self.random(0.35, 0.7),
            });
        }
    }

    /// A ring that spreads to `radius`.
    pub fn wave(&mut self, at: Vec2, colour: Colour, radius: f32) {
        keep(&mut self.waves, MAX_POPUPS, Mark { what: radius, at, colour, age: 0.0 });
    }

    /// A few characters, such as `+120`, that float up. One that it would cover gives way.
    pub fn popup(&mut self, at: Vec2, text: impl Into<String>, colour: Colour) {
        keep(&mut self.popups, MAX_POPUPS, Mark { what: text.into(), at, colour, age: 0.0 });
    }

    /// Large words across the field. Several stack.
    pub fn banner(&mut self, text: impl Into<String>, colour: Colour) {
        keep(&mut self.banners, 4, Mark { what: text.into(), at: Vec2::ZERO, colour, age: 0.0 });
    }

    /// From 0 to 1: about 0.15 for a hit, and 0.7 for a lost life.
    pub fn shake(&mut self, strength: f32) {
        self.shake = self.shake.max(strength.min(1.0) * if self.gentle { 0.15 } else { 1.0 });
    }

    /// Tints the whole field for a moment.
    pub fn flash(&mut self, colour: Colour) {
        if !self.gentle {
            self.flash = colour.alpha(0.22);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.particles.retain_mut(|particle| {
            particle.velocity = particle.velocity * (1.0 - 3.0 * seconds).max(0.0) + vec2(0.0, particle.fall * seconds);
            particle.at += particle.velocity * seconds;
            particle.life -= seconds;
            particle.life > 0.0
        });
        age(&mut self.waves, seconds, WAVE_SECONDS);
        age(&mut self.popups, seconds, POPUP_SECONDS);
        age(&mut self.banners, seconds, BANNER_SECONDS);
        self.shake = (self.shake - 2.5 * seconds).max(0.0);
        self.jolt = vec2(self.random(-1.0, 1.0), self.random(-1.0, 1.0)) * self.shake * SHAKE_REACH;
        self.flash.a = self.flash.a.saturating_sub((seconds * 300.0).ceil() as u8);
    }

    /// How far the field is thrown this frame, in screen units.
    pub fn jolt(&self) -> Vec2 {
        self.jolt
    }

    /// Draws over a field whose `window` is shown in `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, window: Rect) {
        if self.flash.a > 0 {
            canvas.rect(area, self.flash);
        }
        canvas.within(area, window, |canvas| {
            for wave in &self.waves {
                let progress = wave.age / WAVE_SECONDS;
                canvas.halo(wave.at, wave.what * ease_out(progress), wave.colour.alpha(0.8 * (1.0 - progress)));
            }
            for particle in &self.particles {
                let colour = particle.colour.alpha(particle.life * 4.0);
                canvas.chip(particle.at, particle.size, particle.spin * particle.life, colour);
            }
        });
        // In a thumbnail, words would be too small to read.
        if area.size().max_element() > 280.0 {
            self.draw_words(canvas, area, window);
        }
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect, window: Rect) {
        let mut taken: Vec<Rect> = Vec::new();
        for popup in self.popups.iter().rev().filter(|popup| window.inset(-window.w / 20.0).contains(popup.at)) {
            let progress = popup.age / POPUP_SECONDS;
            let style = Style::bold(15.0).centred().colour(popup.colour.alpha(3.0 * (1.0 - progress)));
            let size = vec2(style.width(&popup.what), style.size);
            let at = area.min() + (popup.at - window.min()) * area.w / window.w - vec2(0.0, 26.0 * ease_out(progress));
            let place = Rect::around(at.max(area.min() + size / 2.0).min(area.max() - size / 2.0), size);
            if !taken.iter().any(|other| other.overlaps(place)) {
                shadowed(canvas, &popup.what, place.inset(-1.0), style);
                taken.push(place);
            }
        }
        for (row, banner) in self.banners.iter().enumerate() {
            let fade = (banner.age * 10.0).min(4.0 * (BANNER_SECONDS - banner.age));
            let rise = 14.0 * (1.0 - ease_out(banner.age * 4.0));
            let place =
                Rect::around(area.at(0.5, 0.3) + vec2(0.0, 32.0 * row as f32 + rise), vec2(area.w - 16.0, 32.0));
            shadowed(canvas, &banner.what, place, Style::bold(26.0).centred().colour(banner.colour.alpha(fade)));
        }
    }
}

fn shadowed(canvas: &mut Canvas, text: &str, area: Rect, style: Style) {
    let shadow = style.colour(Colour { a: style.colour.a, ..Colour::INK });
    canvas.label(text, area.moved(Vec2::splat(style.size / 13.0)), shadow);
    canvas.label(text, area, style);
}

fn keep<T>(marks: &mut Vec<Mark<T>>, most: usize, mark: Mark<T>) {
    if marks.len() == most {
        marks.remove(0);
    }
    marks.push(mark);
}

fn age<T>(marks: &mut Vec<Mark<T>>, seconds: f32, lifetime: f32) {
    marks.retain_mut(|mark| {
        mark.age += seconds;
        mark.age < lifetime
    });
}
