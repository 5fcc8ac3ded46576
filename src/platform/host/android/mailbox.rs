//! What Android's main thread leaves for the game thread, and how each waits for the other.

use crate::draw::Vec2;
use crate::input::Event;
use crate::ui::Display;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The frame under way is too late for what was just sent, the next sees it, and after a change of size a driver
/// may hand out one more buffer of the old size.
const FRAMES_PER_WAKE: u8 = 3;

pub static MAILBOX: Mailbox = Mailbox {
    state: Mutex::new(State {
        events: Vec::new(),
        density: 1.0,
        insets: [0.0; 4],
        frames_owed: FRAMES_PER_WAKE,
        away: false,
        asleep: false,
    }),
    changed: Condvar::new(),
};

pub struct Mailbox {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    events: Vec<Event>,
    density: f32,
    insets: [f32; 4],
    frames_owed: u8,
    away: bool,
    /// The player is away, and the game thread has nothing left to do.
    asleep: bool,
}

/// How a rest ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Due,
    Woken,
    /// Woken, after sleeping while the player was away.
    Away,
}

/// For the main thread.
impl Mailbox {
    pub fn post(&self, event: Event) {
        self.lock().events.push(event);
    }

    pub fn set_display(&self, density: f32, insets: [f32; 4]) {
        let mut state = self.lock();
        (state.density, state.insets) = (density, insets);
    }

    pub fn wake(&self) {
        let mut state = self.lock();
        (state.frames_owed, state.asleep) = (FRAMES_PER_WAKE, false);
        self.changed.notify_all();
    }

    pub fn set_away(&self, away: bool) {
        self.lock().away = away;
        self.changed.notify_all();
    }

    pub fn await_sleep(&self, patience: Duration) {
        drop(self.changed.wait_timeout_while(self.lock(), patience, |state| !state.asleep));
    }
}

/// For the game thread.
impl Mailbox {
    pub fn collect(&self, events: &mut Vec<Event>) {
        events.append(&mut self.lock().events);
    }

    pub fn display(&self, pixels: Vec2) -> Display {
        let state = self.lock();
        Display { pixels, density: state.density, insets: state.insets }
    }

    /// While the player is away, nothing falls due.
    pub fn sleep_until(&self, due: Option<Instant>) -> Rest {
        let mut state = self.lock();
        let mut rest = Rest::Woken;
        while state.frames_owed == 0 {
            if state.away {
                (state.asleep, rest) = (true, Rest::Away);
                self.changed.notify_all();
            }
            state = match due.filter(|_| !state.away).map(|due| due.saturating_duration_since(Instant::now())) {
                Some(Duration::ZERO) => return Rest::Due,
                Some(left) => self.changed.wait_timeout(state, left).unwrap_or_else(PoisonError::into_inner).0,
                None => self.changed.wait(state).unwrap_or_else(PoisonError::into_inner),
            };
        }
        state.frames_owed -= 1;
        rest
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
