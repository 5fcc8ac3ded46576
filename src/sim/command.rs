//! The only input that rules see: one command per seat per tick.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Fire,
    Cw,
    Ccw,
    Hold,
}

impl Action {
    pub const ALL: [Self; 8] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::Fire, Self::Cw, Self::Ccw, Self::Hold];

    /// The name in key scripts and in the settings file.
    pub const fn name(self) -> &'static str {
        ["left", "right", "up", "down", "fire", "cw", "ccw", "hold"][self as usize]
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A place on the field, as fractions of its width and height from 0 to [`Pointer::SPAN`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pointer {
    pub x: u16,
    pub y: u16,
    pub down: bool,
}

impl Pointer {
    pub const SPAN: u16 = u16::MAX;
}

/// More presses than a hand makes in one tick, or a swipe across the widest well.
const MAX_PRESSES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    held: u8,
    /// Four bits for each press, the earliest lowest, holding the action's number plus one.
    presses: u64,
    /// Present while a mouse or finger steers. Keys take over when it is absent.
    pub pointer: Option<Pointer>,
    /// An analogue stick's lean, from -127 (left) to 127. A firm lean also holds `Left` or `Right`.
    pub lean: i8,
    /// The width and height that the field had on screen when last drawn, for a toy that takes the window's shape.
    pub room: Option<[u16; 2]>,
}

impl Command {
    /// A press and release within one tick.
    pub fn tap(action: Action) -> Self {
        let mut command = Self::default();
        command.press(action);
        command
    }

    /// An action held since an earlier tick.
    pub fn holding(action: Action) -> Self {
        Self { held: action.bit(), ..Self::default() }
    }

    /// Whether the action is down at the end of this tick.
    pub fn is_held(&self, action: Action) -> bool {
        self.held & action.bit() != 0
    }

    #[inline(always)]
    pub fn was_pressed(&self, action: Action) -> bool {
        self.presses != 0 && self.presses().any(|press| press == action)
    }

    /// This tick's presses in the order made, even those already released.
    pub fn presses(&self) -> impl Iterator<Item = Action> + use<> {
        let mut rest = self.presses;
        std::iter::from_fn(move || {
            let number = (rest & 0xf).checked_sub(1)?;
            rest >>= 4;
            Some(Action::ALL[number as usize])
        })
    }

    pub fn press(&mut self, action: Action) {
        let count = self.presses().count();
        if count < MAX_PRESSES {
            self.presses |= (action as u64 + 1) << (4 * count);
        }
    }

    pub fn set_held(&mut self, action: Action, held: bool) {
        self.held = if held { self.held | action.bit() } else { self.held & !action.bit() };
    }

    /// Presses the action and keeps it down.
    pub fn push_down(&mut self, action: Action) {
        self.press(action);
        self.set_held(action, true);
    }

    /// Hands over this tick's command, keeping what is held for the next.
    pub fn take(&mut self) -> Self {
        let command = *self;
        self.presses = 0;
        command
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn presses_keep_their_order_and_last_one_tick() {
        let mut pending = Command::default();
        pending.push_down(Action::Up);
        pending.press(Action::Hold);
        pending.press(Action::Up);
        assert_eq!(pending.take().presses().collect::<Vec<_>>(), [Action::Up, Action::Hold, Action::Up]);
        assert_eq!(pending.take(), Command::holding(Action::Up));
    }

    #[test]
    fn a_flood_of_presses_keeps_the_first() {
        let mut command = Command::tap(Action::Fire);
        (0..100).for_each(|_| command.press(Action::Left));
        assert_eq!(command.presses().count(), MAX_PRESSES);
        assert_eq!(command.presses().next(), Some(Action::Fire));
    }
}
