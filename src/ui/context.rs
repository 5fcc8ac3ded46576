//! What every widget needs to know, and what screens ask of the window.

use super::toast::Toasts;
use crate::audio::{Cue, Sound};
use crate::cabinet::Stage;
use crate::draw::{Rect, Vec2, vec2};
use crate::input::Device;
use crate::level::share;

/// The layout grows with the window once it is larger than this, long side first.
const ROOMY: Vec2 = vec2(860.0, 520.0);
/// Every screen fits this; a smaller window shrinks it.
const CRAMPED: Vec2 = vec2(600.0, 340.0);

/// The window as the platform reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    pub pixels: Vec2,
    /// Pixels to one of the platform's points.
    pub density: f32,
    /// Pixels hidden by notches and system bars: left, top, right, bottom.
    pub insets: [f32; 4],
}

impl Display {
    pub fn new(width: f32, height: f32) -> Self {
        Self { pixels: vec2(width, height), density: 1.0, insets: [0.0; 4] }
    }

    fn safe(&self) -> Rect {
        let [left, top, right, bottom] = self.insets;
        Rect::between(vec2(left, top), self.pixels - vec2(right, bottom))
    }

    /// Pixels to a screen unit.
    pub fn scale(&self) -> f32 {
        let size = self.safe().size();
        let long_first = vec2(size.max_element(), size.min_element());
        (long_first / ROOMY).min_element().max((long_first / CRAMPED).min_element().min(self.density)).max(0.05)
    }
}

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    /// Puts text on the clipboard, or hands it to the platform's share sheet.
    Share(String),
    /// Answered by [`Event::Pasted`](crate::input::Event::Pasted).
    Paste,
    /// Opens the platform's file picker; answered by [`Event::File`](crate::input::Event::File).
    PickFile,
    /// Hands a file to the player, where they have no folder to find it in.
    Export {
        name: String,
        text: String,
    },
}

pub struct Ui {
    pub display: Display,
    pub device: Device,
    pub toasts: Toasts,
    pub cues: Vec<Cue>,
    pub requests: Vec<Request>,
}

impl Ui {
    pub fn new(display: Display) -> Self {
        Self { display, device: Device::default(), toasts: Toasts::default(), cues: Vec::new(), requests: Vec::new() }
    }

    /// The whole window, in screen units.
    pub fn window(&self) -> Rect {
        Rect::sized(self.display.pixels / self.display.scale())
    }

    /// The part that is clear of notches and system bars.
    pub fn safe(&self) -> Rect {
        let (safe, scale) = (self.display.safe(), self.display.scale());
        Rect::between(safe.min() / scale, safe.max() / scale)
    }

    pub fn is_tall(&self) -> bool {
        self.safe().h > self.safe().w
    }

    /// The height of a button: enough for a finger when one is in use.
    pub fn row(&self) -> f32 {
        if self.device == Device::Touch { 48.0 } else { 38.0 }
    }

    pub fn play(&mut self, sound: Sound) {
        self.cues.push(Cue { sound, semitones: 0.0 });
    }

    /// Tells the player something in passing.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.toasts.add(message.into());
    }

    /// Tells the player why something did not work.
    pub fn refuse(&mut self, message: impl Into<String>) {
        self.play(super::sounds::REFUSE);
        self.notify(super::typeset(&message.into()));
    }

    /// Hands out a stage's code.
    pub fn share(&mut self, stage: &Stage) {
        self.requests.push(Request::Share(share::encode(&share::with_name(&stage.text, &stage.header.name))));
    }
}

/// How soon a screen needs another frame if nothing is pressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Never.
    #[default]
    Still,
    /// A few times a second, to look at a file.
    Poll,
    /// Often enough for scenery.
    Calm,
    /// Every frame of the display.
    Smooth,
}

impl Pace {
    pub fn smooth_if(moving: bool) -> Self {
        if moving { Self::Smooth } else { Self::Still }
    }
}
