//! What the player does, whatever the device: ordered events, and what they mean in menus and in play.

mod bindings;
mod event;
mod held;
mod pads;
pub mod touch;

pub use bindings::{Binding, Bindings, key_label};
pub use event::{Button, Device, Event, Finger, Key, Modifiers, Nav, PadButton, Phase, Touch};
pub use held::Held;
pub use pads::{PadChange, PadSeats};
