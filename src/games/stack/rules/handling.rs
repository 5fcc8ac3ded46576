//! How held keys and time move a piece: the player's settings, auto-repeat, gravity and lock delay.

use crate::cabinet::Knob;
use crate::sim::{Action, Command, Difficulty, Setup, TICKS_PER_SECOND, ticks};
use serde::{Deserialize, Serialize};

const LOCK_DELAY: u32 = ticks(0.5);
pub const LOCK_RESETS: u32 = 15;
/// A hard drop this soon after a piece locked by itself was meant for that piece.
pub const LATE_DROP: u32 = ticks(0.08);

const REPEAT_DELAY: Knob =
    Knob { key: "stack.repeat_delay", label: "Repeat delay", unit: "ms", low: 0, high: 400, step: 5, default: 165 };
const REPEAT_RATE: Knob = Knob {
    key: "stack.repeat_rate",
    label: "Repeat every (0: instant)",
    unit: "ms",
    low: 0,
    high: 150,
    step: 5,
    default: 35,
};
const SOFT_DROP: Knob =
    Knob {
        key: "stack.soft_drop", label: "Soft drop (0: instant)", unit: "×", low: 0, high: 60, step: 5, default: 20
    };
pub const KNOBS: &[Knob] = &[REPEAT_DELAY, REPEAT_RATE, SOFT_DROP];

/// One row, in the units of falling.
pub const ROW: u64 = 12_000_000;
const FASTEST_FALL: u64 = 10 * ROW;
/// (0.8 - 0.007 n)^n seconds, where n is the level less one. Past its end a piece falls at the fastest.
const MICROSECONDS_PER_ROW: [u64; 18] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
    11_439, 7_059, 4_264, 2_520, 1_457,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handling {
    /// Ticks from a press to its first repeat.
    pub repeat_delay: u32,
    /// Ticks between repeats; 0 goes straight to the wall.
    pub repeat_every: u32,
    /// Times gravity; 0 goes straight to the floor.
    pub soft_drop: u32,
    pub difficulty: Difficulty,
}

impl Handling {
    pub fn of(setup: &Setup) -> Self {
        let in_ticks = |knob: Knob| (knob.value(&setup.knobs) as u32 * TICKS_PER_SECOND + 500) / 1000;
        Self {
            repeat_delay: in_ticks(REPEAT_DELAY),
            repeat_every: in_ticks(REPEAT_RATE).max(u32::from(REPEAT_RATE.value(&setup.knobs) > 0)),
            soft_drop: SOFT_DROP.value(&setup.knobs) as u32,
            difficulty: setup.difficulty,
        }
    }

    pub fn is_sound(self) -> bool {
        self.soft_drop <= SOFT_DROP.high as u32
    }

    /// How far a piece falls in a tick, where [`ROW`] is one row.
    pub fn gravity(self, level: u32) -> u64 {
        let fall = |microseconds| ROW * 1_000_000 / u64::from(TICKS_PER_SECOND) / microseconds;
        let normal = MICROSECONDS_PER_ROW.get(level.saturating_sub(1) as usize).map_or(FASTEST_FALL, fall);
        self.difficulty.pick(normal / 2, normal, normal * 2).min(FASTEST_FALL)
    }

    pub fn soft_gravity(self, level: u32) -> u64 {
        if self.soft_drop == 0 { 64 * ROW } else { self.gravity(level) * u64::from(self.soft_drop) }
    }

    pub fn lock_delay(self) -> u32 {
        self.difficulty.pick(2 * LOCK_DELAY, LOCK_DELAY, LOCK_DELAY)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn action(self) -> Action {
        if self == Self::Left { Action::Left } else { Action::Right }
    }

    pub fn step(self) -> i32 {
        if self == Self::Left { -1 } else { 1 }
    }
}

/// The held side key that counts. It stays charged from one piece to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repeat {
    side: Option<Side>,
    /// Ticks until it next moves the piece.
    wait: u32,
}

impl Repeat {
    /// The newest press wins, though an older key is still down.
    pub fn press(&mut self, side: Side, handling: Handling) {
        *self = Self { side: Some(side), wait: handling.repeat_delay.max(1) };
    }

    /// Runs a tick after its presses, and says which way to move now, if any.
    pub fn tick(&mut self, command: &Command, handling: Handling, is_first_tick: bool) -> Option<Side> {
        let is_held = |side: &Side| command.is_held(side.action());
        if self.side.filter(is_held).is_none() {
            // A key held through the countdown starts charged. Any other waits out the delay, so that rolling off two
            // keys, or tapping back from a wall, does not undo the move just made.
            let charged = is_first_tick && self.side.is_none();
            let side = [Side::Left, Side::Right].into_iter().find(is_held);
            *self = Self { side, wait: if charged { 0 } else { handling.repeat_delay.max(1) } };
        }
        let side = self.side.filter(|_| self.wait == 0);
        self.wait = if side.is_some() { handling.repeat_every } else { self.wait }.saturating_sub(1);
        side
    }
}
