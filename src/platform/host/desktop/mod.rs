//! Linux, Windows and macOS.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "windows", path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "windows")), path = "other.rs")]
mod system;

#[cfg_attr(all(target_os = "linux", not(feature = "gamepads")), path = "no_pads.rs")]
mod pads;

use super::Wake;
use crate::draw::Vec2;
use crate::input::{Device, Event};
use crate::platform::graphics::Renderer;
use crate::ui::{Display, Pace, Request, Ui};
use macroquad::miniquad::{conf::Conf, window};
use pads::Pads;

use std::time::{Duration, Instant};
use std::{panic, process};
pub use system::WHEEL_NOTCH;

/// Whether players can reach the levels folder themselves.
pub const HAS_FOLDER: bool = true;
pub const CAN_QUIT: bool = true;
/// Whether the game has a window that can go full screen.
pub const HAS_WINDOW: bool = true;

/// Above what displays show, so that it limits frames only where vsync does not.
const FASTEST: Duration = Duration::from_micros(3_800);
/// A software renderer has no vsync, and pays for every frame with the processor.
const FASTEST_IN_SOFTWARE: Duration = Duration::from_micros(16_667);
const CALM: Duration = Duration::from_micros(33_333);
const CALM_IN_SOFTWARE: Duration = Duration::from_micros(41_667);
const POLL: Duration = Duration::from_millis(150);
/// A pad cannot interrupt a wait, so waits are cut this short: while one is plugged in, and to notice that one is.
const PAD_LOOK: Duration = Duration::from_millis(16);
const PLUG_LOOK: Duration = Duration::from_secs(1);
/// Stands for no time limit.
const LONG: Duration = Duration::from_secs(3600);

const CANNOT_OPEN: &str = "the window cannot open; check that a graphics driver with OpenGL is installed";

#[derive(Clone, Copy, PartialEq)]
pub enum Awaited {
    Anything,
    /// A key or a mouse button going down.
    Press,
}

pub struct Host {
    opened: Instant,
    last_wake: Instant,
    renderer: Renderer,
    /// Absent where only the window library can wait for input.
    inbox: Option<system::Inbox>,
    /// Input woke the last frame, and the library hands it over for this one.
    input_follows: bool,
    answers: Vec<Event>,
    pads: Option<Pads>,
}

impl Host {
    /// Before the window opens, with its size in points. An error says why it cannot.
    pub fn prepare(conf: &mut Conf) -> Result<(), String> {
        let pixels_per_point = system::prepare(conf)?;
        for side in [&mut conf.window_width, &mut conf.window_height] {
            *side = (*side as f32 * pixels_per_point).round() as i32;
        }
        // The window library reports a missing library or driver by panicking.
        panic::set_hook(Box::new(|panic| {
            let text = panic.payload().downcast_ref::<String>().map(String::as_str);
            let cause = text.or(panic.payload().downcast_ref::<&str>().copied()).and_then(|text| text.lines().next());
            eprintln!("error: {CANNOT_OPEN} ({})", cause.unwrap_or("no cause given"));
            process::exit(1);
        }));
        Ok(())
    }

    pub fn new(renderer: Renderer) -> Self {
        // The window is open, so from here on a panic is a fault of the program's.
        drop(panic::take_hook());
        let (opened, inbox) = (Instant::now(), system::Inbox::open());
        Self {
            opened,
            last_wake: opened,
            renderer,
            inbox,
            input_follows: true,
            answers: Vec::new(),
            pads: Pads::start(),
        }
    }

    /// A clock that never goes back.
    pub fn seconds(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    /// What hints are written for until something is pressed.
    pub fn first_device(&self) -> Device {
        Device::Keyboard
    }

    pub fn display(&self, pixels: Vec2) -> Display {
        Display { pixels, density: window::dpi_scale(), insets: [0.0; 4] }
    }

    /// The size in points, which `prepare` turns back into this window.
    pub fn window_size(&self, display: Display) -> Option<(u32, u32)> {
        let size = display.pixels / display.density;
        Some((size.x.round() as u32, size.y.round() as u32))
    }

    /// Adds the events that the window library does not know of.
    pub fn collect(&mut self, events: &mut Vec<Event>) {
        events.append(&mut self.answers);
        self.pads.iter().for_each(|pads| pads.collect(events));
    }

    pub fn fulfil(&mut self, request: Request, ui: &mut Ui) {
        match request {
            Request::Quit => window::order_quit(),
            Request::Share(text) | Request::Export { text, .. } => {
                window::clipboard_set(&text);
                ui.notify("Copied. Paste it anywhere.");
            }
            Request::Paste => self.answers.push(Event::Pasted(window::clipboard_get().unwrap_or_default())),
            // There the window library does not report dropped files.
            Request::PickFile if cfg!(target_os = "windows") => ui.notify("Put the file in your levels folder."),
            Request::PickFile => ui.notify("Drop the file on this window, or put it in your levels folder."),
        }
    }

    /// Waits until the next frame is due. `events` are those that it is to show.
    pub fn rest(&mut self, pace: Pace, events: &mut Vec<Event>) -> Wake {
        let woken = std::mem::take(&mut self.input_follows);
        let (fastest, calm) = match self.renderer {
            Renderer::Software => (FASTEST_IN_SOFTWARE, CALM_IN_SOFTWARE),
            Renderer::Hardware => (FASTEST, CALM),
        };
        let gap = match pace {
            _ if events.iter().any(Event::is_press) => Duration::ZERO,
            _ if woken || !events.is_empty() => fastest,
            Pace::Smooth => fastest,
            Pace::Calm => calm,
            Pace::Poll => POLL,
            Pace::Still if self.inbox.is_some() => LONG,
            Pace::Still if self.has_pad() => CALM,
            Pace::Still => Duration::ZERO,
        };
        let due = self.last_wake + gap;
        // Counting from when the frame was due keeps the rate even, though every sleep runs over a little.
        self.last_wake = due.max(Instant::now());
        while let Some(left) = due.checked_duration_since(Instant::now()) {
            let look = if self.has_pad() {
                PAD_LOOK
            } else if self.pads.is_some() {
                PLUG_LOOK
            } else {
                LONG
            };
            // At full pace a moving mouse would lift the cap on frames, so only a press is worth an early one.
            let awaited = if gap > fastest { Awaited::Anything } else { Awaited::Press };
            match &self.inbox {
                Some(inbox) => self.input_follows = inbox.wait(awaited, left.min(look)),
                None => std::thread::sleep(left),
            }
            self.collect(events);
            if self.input_follows || (gap > fastest && !events.is_empty()) {
                self.last_wake = Instant::now();
                return Wake::Draw;
            }
        }
        if gap == POLL && self.inbox.is_some() { Wake::Look } else { Wake::Draw }
    }

    /// Shows the frame without a turn of the window library's loop, if that has nothing to do. Says whether it did.
    pub fn show_directly(&self) -> bool {
        self.renderer == Renderer::Software && self.inbox.as_ref().is_some_and(system::Inbox::show_if_empty)
    }

    /// After drawing: asks the library for another frame, unless it is the one to wait for input.
    pub fn schedule(&mut self, pace: Pace) {
        if pace != Pace::Still || self.inbox.is_some() || self.has_pad() {
            window::schedule_update();
        }
    }

    fn has_pad(&self) -> bool {
        self.pads.as_ref().is_some_and(Pads::any)
    }
}
