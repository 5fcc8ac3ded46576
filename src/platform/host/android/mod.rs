//! Android. The Java side is in `packaging/android/java`.
//!
//! miniquad's blocking loop is of no use here. It draws one frame for every request, so each touch would add a frame
//! of delay for good, and it spins when the surface goes. The loop runs freely instead, and [`Host::rest`] sleeps.

mod java;
mod mailbox;

use super::Wake;
use crate::draw::Vec2;
use crate::input::{Device, Event};
use crate::platform::graphics::Renderer;
use crate::ui::{Display, Pace, Request, Ui};
pub use java::data_folder;
use macroquad::miniquad::conf::Conf;
use mailbox::{MAILBOX, Rest};
use std::time::{Duration, Instant};

pub const HAS_FOLDER: bool = false;
pub const CAN_QUIT: bool = true;
pub const HAS_WINDOW: bool = false;
pub const WHEEL_NOTCH: f32 = 1.0;

const CALM: Duration = Duration::from_micros(33_333);
const POLL: Duration = Duration::from_millis(500);

/// miniquad calls this on the main thread, and then runs the game on a thread of its own.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    crate::window::run(crate::shell::Launch::Menu).expect("nothing keeps the window from opening on Android");
}

pub struct Host {
    /// Moved on by the time that the player is away.
    epoch: Instant,
    last_wake: Instant,
}

impl Host {
    pub fn prepare(conf: &mut Conf) -> Result<(), String> {
        conf.platform.blocking_event_loop = false;
        // The activity hides the system bars itself.
        conf.fullscreen = false;
        Ok(())
    }

    pub fn new(_: Renderer) -> Self {
        Self { epoch: Instant::now(), last_wake: Instant::now() }
    }

    pub fn seconds(&self) -> f64 {
        self.epoch.elapsed().as_secs_f64()
    }

    pub fn first_device(&self) -> Device {
        Device::Touch
    }

    pub fn display(&self, pixels: Vec2) -> Display {
        MAILBOX.display(pixels)
    }

    pub fn window_size(&self, _display: Display) -> Option<(u32, u32)> {
        None
    }

    pub fn collect(&mut self, events: &mut Vec<Event>) {
        MAILBOX.collect(events);
    }

    pub fn fulfil(&mut self, request: Request, ui: &mut Ui) {
        if let Err(error) = java::ask(&request) {
            ui.refuse(format!("Android could not do that: {error}"));
        }
    }

    pub fn rest(&mut self, pace: Pace, events: &mut [Event]) -> Wake {
        let began = Instant::now();
        let due = match pace {
            // Swapping buffers waits for the display.
            Pace::Smooth => Some(began),
            Pace::Calm => Some(self.last_wake + CALM),
            Pace::Poll => Some(self.last_wake + POLL),
            Pace::Still => None,
        };
        let rest = if events.is_empty() { MAILBOX.sleep_until(due) } else { Rest::Woken };
        self.last_wake = Instant::now();
        if rest == Rest::Away {
            self.epoch += self.last_wake - began;
        }
        if rest == Rest::Due && pace == Pace::Poll { Wake::Look } else { Wake::Draw }
    }

    pub fn show_directly(&self) -> bool {
        false
    }

    /// The next frame comes unasked.
    pub fn schedule(&mut self, _pace: Pace) {}
}
