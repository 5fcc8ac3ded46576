//! Gamepads. They are read on a thread of their own, so that a slow or failed start costs the window nothing.

use crate::draw::Vec2;
use crate::input::{Event, PadButton, PadChange, PadSeats};
use crate::sim::Direction;
use gilrs::{Axis, EventType, GilrsBuilder};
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
            // Force feedback would start a thread that wakes twenty times a second.
            let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
            let mut seats = PadSeats::default();
            loop {
                flag.store(gilrs.gamepads().next().is_some(), Ordering::Relaxed);
                let event = gilrs
                    .next_event_blocking(None)
                    .and_then(|event| seats.translate(event.id.into(), change(event.event)?));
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

fn change(event: EventType) -> Option<PadChange> {
    match event {
        EventType::ButtonPressed(button, _) => pad_button(button).map(PadChange::Pressed),
        EventType::ButtonReleased(button, _) => pad_button(button).map(PadChange::Released),
        EventType::AxisChanged(Axis::LeftStickX, right, _) => Some(PadChange::Leaned(Vec2::X, right)),
        EventType::AxisChanged(Axis::LeftStickY, up, _) => Some(PadChange::Leaned(Vec2::Y, -up)),
        EventType::Disconnected => Some(PadChange::Unplugged),
        _ => None,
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
