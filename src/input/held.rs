//! What is down. The platforms' own repeat flags cannot be trusted, and none reports releases when focus goes.

use super::{Button, Event, Modifiers, PadButton};
use crate::draw::Vec2;
use crate::sim::Direction;

const PAD_REPEAT_DELAY: f32 = 0.35;
const PAD_REPEAT_GAP: f32 = 0.09;
/// How far a stick leans to count as an arrow, and how far back to let go of it.
const STICK_PRESS: f32 = 0.55;
const STICK_RELEASE: f32 = 0.4;

#[derive(Default)]
pub struct Held {
    buttons: Vec<Button>,
    /// The arrows that sticks hold.
    leans: Vec<(usize, Direction)>,
    until_repeat: f32,
}

impl Held {
    /// Oldest first.
    pub fn buttons(&self) -> &[Button] {
        &self.buttons
    }

    /// Adds to `out` what `event` amounts to: a press of something already down is a repeat, a stick is also arrows,
    /// and losing focus or a pad releases what it held.
    pub fn clean(&mut self, event: Event, out: &mut Vec<Event>) {
        match event {
            Event::Press(button, modifiers) if self.buttons.contains(&button) => {
                return out.push(Event::Repeat(button, modifiers));
            }
            Event::Press(button, _) => {
                self.buttons.push(button);
                self.until_repeat = PAD_REPEAT_DELAY;
            }
            Event::Release(button) => return self.release(|held| held == button, out),
            Event::FocusLost => self.release(|_| true, out),
            Event::PadLost(lost) => self.release(|held| matches!(held, Button::Pad(pad, _) if pad == lost), out),
            Event::Stick(pad, lean) => self.lean(pad, lean, out),
            _ => {}
        }
        out.push(event);
    }

    fn release(&mut self, which: impl Fn(Button) -> bool, out: &mut Vec<Event>) {
        out.extend(self.buttons.extract_if(.., |button| which(*button)).map(Event::Release));
    }

    fn lean(&mut self, pad: usize, lean: Vec2, out: &mut Vec<Event>) {
        for direction in Direction::ALL {
            let (right, down) = direction.delta();
            let along = lean.dot(Vec2::new(right as f32, down as f32));
            let (button, held) =
                (Button::Pad(pad, PadButton::Arrow(direction)), self.leans.contains(&(pad, direction)));
            // Only the stronger axis, so that a sloppy push sideways never drops a piece or turns a snake twice.
            let strongest = along >= lean.abs().max_element();
            if !held && strongest && along > STICK_PRESS {
                self.leans.push((pad, direction));
                self.clean(Event::Press(button, Modifiers::default()), out);
            } else if held && (along < STICK_RELEASE || along + 0.15 < lean.abs().max_element()) {
                self.leans.retain(|other| *other != (pad, direction));
                self.clean(Event::Release(button), out);
            }
        }
    }

    /// Pads have no repeat of their own.
    pub fn repeat(&mut self, seconds: f32) -> Option<Event> {
        let button = *self.buttons.last().filter(|button| matches!(button, Button::Pad(..)))?;
        self.until_repeat -= seconds;
        (self.until_repeat <= 0.0).then(|| {
            self.until_repeat = PAD_REPEAT_GAP;
            Event::Repeat(button, Modifiers::default())
        })
    }
}
