//! One thing that happened, in the order that it happened.

use crate::draw::Vec2;
use crate::sim::{Action, Direction};
pub use macroquad::miniquad::KeyCode as Key;

/// Named by position: `South` is A on one maker's pads and the cross on another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Arrow(Direction),
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Select,
    Start,
}

impl PadButton {
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Arrow(direction) => Some(direction.action()),
            Self::South => Some(Action::Fire),
            Self::East => Some(Action::Cw),
            Self::West => Some(Action::Ccw),
            Self::North | Self::RightShoulder => Some(Action::Hold),
            Self::LeftShoulder | Self::Select | Self::Start => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    /// Pads are numbered from 0 in the order that they were plugged in.
    Pad(usize, PadButton),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
}

/// What touches the screen. `Mouse` is also the mouse moving with no button down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finger {
    Mouse,
    RightMouse,
    MiddleMouse,
    Touch(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Moved,
    Up,
    /// Lifted without meaning anything, as when the system takes over a gesture.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: Finger,
    pub phase: Phase,
    /// In pixels from the window, and in screen units by the time that a screen sees it.
    pub at: Vec2,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Press(Button, Modifiers),
    /// A button that is still held.
    Repeat(Button, Modifiers),
    Release(Button),
    /// Comes before the press of its key, so a key that opens a prompt does not type into it.
    Typed(char),
    Touch(Touch),
    /// Notches, positive away from the player.
    Wheel(f32),
    /// A pad's left stick, from -1 to 1 with y down.
    Stick(usize, Vec2),
    PadLost(usize),
    FocusLost,
    FocusGained,
    Pasted(String),
    /// Something that the platform has to tell the player.
    Notice(String),
    /// A file that was dropped on the window or picked.
    File {
        name: String,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Move(Direction),
    Confirm,
    Back,
    /// More choices for what is in focus.
    More,
    /// Pages down, or up if negative.
    Leap(i32),
}

const LEAP_TO_END: i32 = 2000;

impl Event {
    /// What this means in a menu.
    pub fn nav(&self) -> Option<Nav> {
        let (Self::Press(button, modifiers) | Self::Repeat(button, modifiers)) = *self else { return None };
        let nav = match button {
            _ if modifiers.command => return None,
            Button::Key(Key::Up | Key::W) => Nav::Move(Direction::Up),
            Button::Key(Key::Down | Key::S) => Nav::Move(Direction::Down),
            Button::Key(Key::Left | Key::A) => Nav::Move(Direction::Left),
            Button::Key(Key::Right | Key::D) => Nav::Move(Direction::Right),
            Button::Pad(_, PadButton::Arrow(direction)) => Nav::Move(direction),
            Button::Key(Key::PageUp) | Button::Pad(_, PadButton::LeftShoulder) => Nav::Leap(-1),
            Button::Key(Key::PageDown) | Button::Pad(_, PadButton::RightShoulder) => Nav::Leap(1),
            Button::Key(Key::Home) => Nav::Leap(-LEAP_TO_END),
            Button::Key(Key::End) => Nav::Leap(LEAP_TO_END),
            _ if matches!(self, Self::Repeat(..)) => return None,
            Button::Key(Key::Enter | Key::KpEnter | Key::Space) | Button::Pad(_, PadButton::South) => Nav::Confirm,
            Button::Key(Key::Escape | Key::Back) | Button::Pad(_, PadButton::East) => Nav::Back,
            Button::Key(Key::Tab | Key::Menu) | Button::Pad(_, PadButton::North) => Nav::More,
            _ => return None,
        };
        Some(nav)
    }

    /// The key that has just gone down, without Ctrl.
    pub fn key(&self) -> Option<Key> {
        if let Self::Press(Button::Key(key), Modifiers { command: false, .. }) = *self { Some(key) } else { None }
    }

    /// The key that has just gone down with Ctrl.
    pub fn shortcut(&self) -> Option<Key> {
        if let Self::Press(Button::Key(key), Modifiers { command: true, .. }) = *self { Some(key) } else { None }
    }

    /// A key, button or finger going down.
    pub fn is_press(&self) -> bool {
        matches!(self, Self::Press(..) | Self::Touch(Touch { phase: Phase::Down, .. }))
    }

    /// The device that the player has evidently taken up.
    pub fn device(&self) -> Option<Device> {
        match self {
            Self::Press(Button::Key(Key::Back | Key::Unknown), _) => None,
            Self::Press(Button::Key(_), _) => Some(Device::Keyboard),
            Self::Press(Button::Pad(..), _) => Some(Device::Pad),
            Self::Touch(Touch { finger: Finger::Touch(_), .. }) => Some(Device::Touch),
            Self::Touch(Touch { phase: Phase::Down, .. }) => Some(Device::Keyboard),
            _ => None,
        }
    }
}

/// What hints are written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With a mouse.
    #[default]
    Keyboard,
    Touch,
    Pad,
}
