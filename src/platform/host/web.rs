//! A browser. It owns the clock, so frames are asked for and never waited for.

use super::Wake;
use crate::draw::Vec2;
use crate::input::{Device, Event, PadButton, PadChange, PadSeats};
use crate::platform::graphics::Renderer;
use crate::platform::page::{Call, bytes_of, call};
use crate::sim::Direction;
use crate::ui::{Display, Pace, Request, Ui};
use macroquad::miniquad::conf::Conf;
use serde::Deserialize;

pub const HAS_FOLDER: bool = false;
pub const CAN_QUIT: bool = false;
/// Full screen is the browser's business.
pub const HAS_WINDOW: bool = false;
/// In pixels.
pub const WHEEL_NOTCH: f32 = 100.0;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn page_seconds() -> f64;
    safe fn page_density() -> f32;
    safe fn page_frame_after(milliseconds: u32);
}

#[unsafe(no_mangle)]
extern "C" fn quadcade_start() {
    crate::window::run(crate::shell::Launch::Menu).expect("nothing keeps the window from opening in a browser");
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum News {
    Pasted { text: String },
    File { name: String, bytes: String },
    Notice { text: String },
    Button { pad: usize, button: usize, down: bool },
    Axis { pad: usize, axis: usize, lean: f32 },
    Unplugged { pad: usize },
}

/// By its number in the Gamepad API's standard layout.
fn pad_button(number: usize) -> Option<PadButton> {
    use PadButton::*;
    match number {
        0..6 => Some([South, East, West, North, LeftShoulder, RightShoulder][number]),
        8 => Some(Select),
        9 => Some(Start),
        12..16 => Some(Arrow([Direction::Up, Direction::Down, Direction::Left, Direction::Right][number - 12])),
        _ => None,
    }
}

#[derive(Default)]
pub struct Host {
    seats: PadSeats,
}

impl Host {
    pub fn prepare(conf: &mut Conf) -> Result<(), String> {
        conf.fullscreen = false;
        Ok(())
    }

    pub fn new(_: Renderer) -> Self {
        Self::default()
    }

    pub fn seconds(&self) -> f64 {
        page_seconds()
    }

    pub fn first_device(&self) -> Device {
        if call(&Call::IsTouchScreen) { Device::Touch } else { Device::Keyboard }
    }

    /// The page keeps the canvas clear of notches.
    pub fn display(&self, pixels: Vec2) -> Display {
        Display { pixels, density: page_density(), insets: [0.0; 4] }
    }

    pub fn window_size(&self, _display: Display) -> Option<(u32, u32)> {
        None
    }

    pub fn collect(&mut self, events: &mut Vec<Event>) {
        events.extend(call::<Vec<News>>(&Call::News).into_iter().filter_map(|news| match news {
            News::Pasted { text } => Some(Event::Pasted(text)),
            News::File { name, bytes } => Some(Event::File { name, bytes: bytes_of(&bytes) }),
            News::Notice { text } => Some(Event::Notice(text)),
            News::Button { pad, button, down: true } => {
                self.seats.translate(pad, PadChange::Pressed(pad_button(button)?))
            }
            News::Button { pad, button, down: false } => {
                self.seats.translate(pad, PadChange::Released(pad_button(button)?))
            }
            News::Axis { pad, axis, lean } => {
                self.seats.translate(pad, PadChange::Leaned(*Vec2::AXES.get(axis)?, lean))
            }
            News::Unplugged { pad } => self.seats.translate(pad, PadChange::Unplugged),
        }));
    }

    pub fn fulfil(&mut self, request: Request, _ui: &mut Ui) {
        match request {
            Request::Quit => {}
            Request::Share(code) => call(&Call::Share { code: &code }),
            Request::Paste => call(&Call::Paste),
            Request::PickFile => call(&Call::PickFile),
            Request::Export { name, text } => call(&Call::Download { name: &name, text: &text }),
        }
    }

    pub fn rest(&mut self, _pace: Pace, _events: &mut [Event]) -> Wake {
        Wake::Draw
    }

    pub fn show_directly(&self) -> bool {
        false
    }

    pub fn schedule(&mut self, pace: Pace) {
        match pace {
            Pace::Smooth => page_frame_after(0),
            // The wait for the display's next frame makes up the rest of a thirtieth of a second.
            Pace::Calm => page_frame_after(20),
            Pace::Poll => page_frame_after(200),
            Pace::Still => {}
        }
    }
}
