//! Gamepads. They are read on a thread of their own, so that a slow or failed start costs the window nothing.

use crate::draw::{Vec2, vec2};
use crate::input::{Button, Event, Modifiers, PadButton};
use crate::sim::Direction;
use gilrs::{Axis, EventType, Gilrs};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

pub struct Pads {
    events: Receiver<Event>,
    plugged_in: Arc<AtomicBool>,
}

impl Pads {
    pub fn start() -> Option<Self> {
        let ((sender, events), plugged_in) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let flag = plugged_in.clone();
        let listen = move || {
            let Ok(mut gilrs) = Gilrs::new() else { return };
            let mut seats = Seats::default();
            loop {
                flag.store(gilrs.gamepads().next().is_some(), Ordering::Relaxed);
                let event = gilrs
                    .next_event_blocking(None)
                    .and_then(|event| seats.translate(event.id.into(), Change::of(event.event)?));
                if event.is_some_and(|event| sender.send(event).is_err()) {
                    return;
                }
            }
        };
        thread::Builder::new().name("pads".into()).spawn(listen).ok()?;
        Some(Self { events, plugged_in })
    }

    pub fn any(&self) -> bool {
        self.plugged_in.load(Ordering::Relaxed)
    }

    pub fn collect(&self, events: &mut Vec<Event>) {
        events.extend(self.events.try_iter());
    }
}

#[derive(Clone, Copy)]
enum Change {
    Pressed(PadButton),
    Released(PadButton),
    /// Along this axis of the left stick, with y down.
    Leaned(Vec2, f32),
    Unplugged,
}

impl Change {
    fn of(event: EventType) -> Option<Self> {
        match event {
            EventType::ButtonPressed(button, _) => pad_button(button).map(Self::Pressed),
            EventType::ButtonReleased(button, _) => pad_button(button).map(Self::Released),
            EventType::AxisChanged(Axis::LeftStickX, right, _) => Some(Self::Leaned(Vec2::X, right)),
            EventType::AxisChanged(Axis::LeftStickY, up, _) => Some(Self::Leaned(Vec2::Y, -up)),
            EventType::Disconnected => Some(Self::Unplugged),
            _ => None,
        }
    }
}

fn pad_button(button: gilrs::Button) -> Option<PadButton> {
    use gilrs::Button as Theirs;
    Some(match button {
        Theirs::DPadUp => PadButton::Arrow(Direction::Up),
        Theirs::DPadDown => PadButton::Arrow(Direction::Down),
        Theirs::DPadLeft => PadButton::Arrow(Direction::Left),
        Theirs::DPadRight => PadButton::Arrow(Direction::Right),
        Theirs::South => PadButton::South,
        Theirs::East => PadButton::East,
        Theirs::West => PadButton::West,
        Theirs::North => PadButton::North,
        Theirs::LeftTrigger => PadButton::LeftShoulder,
        Theirs::RightTrigger => PadButton::RightShoulder,
        Theirs::Select => PadButton::Select,
        Theirs::Start => PadButton::Start,
        _ => return None,
    })
}

/// Each player's device and stick. A pad takes the first free place when it is first used, so one that lies in a
/// drawer is nobody's.
#[derive(Default)]
struct Seats(Vec<Option<(usize, Vec2)>>);

impl Seats {
    fn translate(&mut self, device: usize, change: Change) -> Option<Event> {
        let seated = self.0.iter().position(|seat| seat.is_some_and(|(there, _)| there == device));
        let is_meant =
            matches!(change, Change::Pressed(_)) || matches!(change, Change::Leaned(_, by) if by.abs() > 0.5);
        let pad =
            seated.or_else(|| is_meant.then(|| self.0.iter().position(Option::is_none).unwrap_or(self.0.len())))?;
        self.0.resize(self.0.len().max(pad + 1), None);
        let (_, stick) = self.0[pad].get_or_insert((device, vec2(0.0, 0.0)));
        Some(match change {
            Change::Pressed(button) => Event::Press(Button::Pad(pad, button), Modifiers::default()),
            Change::Released(button) => Event::Release(Button::Pad(pad, button)),
            Change::Leaned(axis, by) => {
                *stick = *stick * (Vec2::ONE - axis) + axis * by;
                Event::Stick(pad, *stick)
            }
            Change::Unplugged => {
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
        let mut seats = Seats::default();
        let (press, pressed) = (Change::Pressed(PadButton::South), |pad| {
            Event::Press(Button::Pad(pad, PadButton::South), Modifiers::default())
        });
        assert_eq!(seats.translate(3, Change::Leaned(Vec2::X, 0.1)), None);
        assert_eq!([7, 3].map(|device| seats.translate(device, press)), [0, 1].map(|pad| Some(pressed(pad))));
        assert_eq!(seats.translate(7, Change::Unplugged), Some(Event::PadLost(0)));
        assert_eq!(seats.translate(9, press), Some(pressed(0)));
        seats.translate(3, Change::Leaned(Vec2::X, 0.25));
        assert_eq!(seats.translate(3, Change::Leaned(Vec2::Y, -1.0)), Some(Event::Stick(1, vec2(0.25, -1.0))));
    }
}
