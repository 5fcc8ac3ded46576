//! A Linux build without the feature `gamepads`, which needs libudev's headers.

use crate::input::Event;

pub enum Pads {}

impl Pads {
    pub fn start() -> Option<Self> {
        None
    }

    pub fn any(&self) -> bool {
        match *self {}
    }

    pub fn collect(&self, _events: &mut Vec<Event>) {
        match *self {}
    }
}
