//! The buttons and the stick that are drawn around the field.

use super::Run;
use super::frame::Frame;
use crate::cabinet::Steering;
use crate::draw::{Canvas, Colour, Icon, Part, Style, icons, vec2};
use crate::input::touch::STICK_REACH;
use crate::shell::Arcade;
use crate::shell::hints::purpose;
use crate::sim::Action;

const RADIUS: f32 = 9.0;
const FIRE: Icon = Icon(&[Part::Ring(0.0, 0.0, 0.7, 0.2), Part::Disc(0.0, 0.0, 0.34)]);
const HOLD: Icon = Icon(&[Part::Block(0.0, 0.0, 0.75, 0.75, 0.25), Part::Cut(&Part::Block(0.0, 0.0, 0.5, 0.5, 0.08))]);

pub fn draw(run: &Run, frame: &Frame, canvas: &mut Canvas, arcade: &Arcade) {
    let sign = &run.play.stage.game.sign;
    for (button, icon) in [(frame.pause, icons::PAUSE), (frame.rewind, icons::REWIND)] {
        if button.w > 0.0 {
            canvas.rounded(button, RADIUS, Colour::PANEL);
            canvas.icon(icon, button.centre(), button.w * 0.42, Colour::DIM);
        }
    }
    for (action, area) in &frame.buttons {
        let (fill, ink) = match run.controls.is_held(*action) {
            true => (arcade.accent(run.play.stage.game), Colour::INK),
            false => (Colour::LINE, Colour::TEXT),
        };
        if sign.steering == Steering::Poke {
            canvas.rounded(*area, RADIUS, fill);
            canvas.label(purpose(sign, *action).unwrap_or_default(), *area, Style::bold(13.0).centred().colour(ink));
            continue;
        }
        canvas.disc(area.centre(), area.w / 2.0, fill);
        let (icon, turns) = match action {
            Action::Up => (icons::CHEVRON, 0.0),
            Action::Right => (icons::CHEVRON, 0.25),
            Action::Down => (icons::CHEVRON, 0.5),
            Action::Left => (icons::CHEVRON, 0.75),
            Action::Fire => (FIRE, 0.0),
            Action::Cw => (icons::CLOCKWISE, 0.0),
            Action::Ccw => (icons::ANTICLOCKWISE, 0.0),
            Action::Hold => (HOLD, 0.0),
        };
        canvas.icon_turned(icon, area.centre(), area.w * 0.44, turns, ink);
    }
    if sign.steering == Steering::Stick && frame.buttons.len() == 1 {
        let resting = vec2(arcade.ui.safe().x + STICK_REACH + 26.0, frame.buttons[0].1.centre().y);
        let (base, knob) = run.controls.gestures.stick().unwrap_or((resting, resting));
        canvas.ring(base, STICK_REACH + 6.0, 2.5, Colour::TEXT.alpha(0.25));
        canvas.disc(knob, 22.0, Colour::TEXT.alpha(0.3));
    }
}
