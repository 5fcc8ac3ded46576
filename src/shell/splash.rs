//! The logo, for a moment.

use super::Arcade;
use super::screen::{Scene, Step};
use crate::audio::Tune;
use crate::draw::{Canvas, Colour, Rect, Style, Vec2, ease_out, vec2};
use crate::input::Event;
use crate::ui::{Pace, draw_logo, sounds};

const SECONDS: f32 = 1.15;

pub struct Splash {
    age: f32,
}

impl Splash {
    pub fn new(arcade: &mut Arcade) -> Self {
        arcade.ui.play(sounds::CHIME);
        Self { age: 0.0 }
    }

    /// The first frames of all are slow, while the graphics driver warms up.
    pub fn has_been_seen(&self) -> bool {
        self.age > 0.04
    }
}

impl Scene for Splash {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade) {
        if event.is_press() {
            arcade.go(Step::Back);
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace {
        self.age += seconds.min(0.1);
        if self.age > SECONDS {
            arcade.go(Step::Back);
        }
        Pace::Smooth
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let centre = arcade.ui.safe().centre();
        // Each tile lands on its note of the chime.
        let landed = [0.0, 0.09, 0.18, 0.27].map(|note| ease_out((self.age - note + 0.1) / 0.35));
        draw_logo(canvas, Rect::around(centre - vec2(0.0, 50.0), Vec2::splat(116.0)), landed);
        let shown = 0.2 + 0.8 * ease_out(self.age / 0.6);
        canvas.text(
            "Quadcade",
            centre + vec2(0.0, 52.0),
            Style::bold(46.0).centred().colour(Colour::TEXT.alpha(shown)),
        );
        let motto = Style::dim(15.0).centred().colour(Colour::DIM.alpha(ease_out(self.age / 0.4 - 0.6)));
        canvas.text("Play a stage. Make a stage.", centre + vec2(0.0, 96.0), motto);
    }

    fn tune(&self, _: &Arcade) -> Option<Tune> {
        None
    }
}
