//! macroquad's events as ours. Its polled input loses order and count, so this subscribes instead.

use crate::draw::vec2;
use crate::input::{Button, Event, Finger, Key, Modifiers, Phase, Touch};
use crate::platform::host::WHEEL_NOTCH;
use macroquad::input::{self, utils};
use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};

pub struct Events {
    subscriber: usize,
    gathered: Vec<Event>,
    /// The mouse button that a motion drags.
    dragging: Finger,
}

impl Events {
    pub fn new() -> Self {
        input::simulate_mouse_with_touch(false);
        Self { subscriber: utils::register_input_subscriber(), gathered: Vec::new(), dragging: Finger::Mouse }
    }

    pub fn collect(&mut self, events: &mut Vec<Event>) {
        utils::repeat_all_miniquad_input(self, self.subscriber);
        // Typed characters would otherwise pile up in macroquad for good.
        input::clear_input_queue();
        events.append(&mut self.gathered);
        events.extend(input::get_dropped_files().into_iter().filter_map(|file| {
            Some(Event::File { name: file.path?.file_name()?.to_string_lossy().into(), bytes: file.bytes? })
        }));
    }

    fn touch(&mut self, finger: Finger, phase: Phase, x: f32, y: f32) {
        self.gathered.push(Event::Touch(Touch { finger, phase, at: vec2(x, y) }));
    }
}

fn finger(button: MouseButton) -> Option<Finger> {
    match button {
        MouseButton::Left => Some(Finger::Mouse),
        MouseButton::Right => Some(Finger::RightMouse),
        MouseButton::Middle => Some(Finger::MiddleMouse),
        MouseButton::Unknown => None,
    }
}

/// macroquad's context is borrowed while these run, so they only take notes.
impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.touch(self.dragging, Phase::Moved, x, y);
    }

    fn mouse_wheel_event(&mut self, _across: f32, up: f32) {
        self.gathered.push(Event::Wheel(up / WHEEL_NOTCH));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(finger) = finger(button) {
            self.dragging = finger;
            self.touch(finger, Phase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(finger) = finger(button) {
            self.dragging = Finger::Mouse;
            self.touch(finger, Phase::Up, x, y);
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.touch(Finger::Touch(id), phase, x, y);
    }

    fn char_event(&mut self, letter: char, held: KeyMods, _repeat: bool) {
        // AltGr, which types letters, arrives on Windows as Ctrl and Alt.
        if !letter.is_control() && !held.logo && (!held.ctrl || held.alt) {
            // X11 sends the letter first, and the other systems the key.
            let follows_its_key = match self.gathered[..] {
                [.., Event::Typed(_), Event::Press(..)] => false,
                [.., Event::Press(..)] => true,
                _ => false,
            };
            self.gathered.insert(self.gathered.len() - usize::from(follows_its_key), Event::Typed(letter));
        }
    }

    fn key_down_event(&mut self, key: Key, held: KeyMods, _repeat: bool) {
        let modifiers = Modifiers { shift: held.shift, command: (held.ctrl && !held.alt) || held.logo };
        self.gathered.push(Event::Press(Button::Key(key), modifiers));
    }

    fn key_up_event(&mut self, key: Key, _held: KeyMods) {
        self.gathered.push(Event::Release(Button::Key(key)));
    }

    fn window_minimized_event(&mut self) {
        self.gathered.push(Event::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.gathered.push(Event::FocusGained);
    }
}
