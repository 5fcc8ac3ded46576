//! Which gamepad is whose.

use super::{Button, Event, Modifiers, PadButton};
use crate::draw::{Vec2, vec2};

#[derive(Clone, Copy)]
pub enum PadChange {
    Pressed(PadButton),
    Released(PadButton),
    /// Along this axis of the left stick, with y down.
    Leaned(Vec2, f32),
    Unplugged,
}

/// Each player's device and stick. A pad takes the first free place when it is first used, so one that lies in a
/// drawer is nobody's.
#[derive(Default)]
pub struct PadSeats(Vec<Option<(usize, Vec2)>>);

impl PadSeats {
    pub fn translate(&mut self, device: usize, change: PadChange) -> Option<Event> {
        let seated = self.0.iter().position(|seat| seat.is_some_and(|(there, _)| there == device));
        let is_meant =
            matches!(change, PadChange::Pressed(_)) || matches!(change, PadChange::Leaned(_, by) if by.abs() > 0.5);
        let pad =
            seated.or_else(|| is_meant.then(|| self.0.iter().position(Option::is_none).unwrap_or(self.0.len())))?;
        self.0.resize(self.0.len().max(pad + 1), None);
        let (_, stick) = self.0[pad].get_or_insert((device, vec2(0.0, 0.0)));
        Some(match change {
            PadChange::Pressed(button) => Event::Press(Button::Pad(pad, button), Modifiers::default()),
            PadChange::Released(button) => Event::Release(Button::Pad(pad, button)),
            PadChange::Leaned(axis, by) => {
                *stick = *stick * (Vec2::ONE - axis) + axis * by;
                Event::Stick(pad, *stick)
            }
            PadChange::Unplugged => {
                self.0[pad] = None;
                Event::PadLost(pad)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pads_take_places_as_they_are_used_and_a_new_one_fills_a_gap() {
        let mut seats = PadSeats::default();
        let (press, pressed) = (PadChange::Pressed(PadButton::South), |pad| {
            Event::Press(Button::Pad(pad, PadButton::South), Modifiers::default())
        });
        assert_eq!(seats.translate(3, PadChange::Leaned(Vec2::X, 0.1)), None);
        assert_eq!([7, 3].map(|device| seats.translate(device, press)), [0, 1].map(|pad| Some(pressed(pad))));
        assert_eq!(seats.translate(7, PadChange::Unplugged), Some(Event::PadLost(0)));
        assert_eq!(seats.translate(9, press), Some(pressed(0)));
        seats.translate(3, PadChange::Leaned(Vec2::X, 0.25));
        assert_eq!(seats.translate(3, PadChange::Leaned(Vec2::Y, -1.0)), Some(Event::Stick(1, vec2(0.25, -1.0))));
    }
}
