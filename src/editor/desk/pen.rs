//! Fingers, the mouse and the keyboard's cursor on the grid.

use super::act::Act;
use super::viewport::{Projection, Viewport};
use super::{Desk, Outside, Zone};
use crate::draw::{Vec2, vec2};
use crate::editor::Turn;
use crate::editor::easel::Tool;
use crate::input::{Button, Event, Finger, Key, Nav, PadButton, Phase, Touch};
use crate::sim::{Cell, Direction};
use crate::store::Store;
use crate::ui::sounds;

/// A finger that has drawn further than this, in screen units, was not the first half of a pinch.
const DELIBERATE: f32 = 40.0;
/// In cells, with Shift.
const STRIDE: i32 = 8;
const PAN_STEP: f32 = 48.0;

#[derive(Clone, Copy)]
struct Grip {
    finger: Finger,
    start: Vec2,
    at: Vec2,
}

#[derive(Default)]
pub struct Pen {
    pub cursor: Cell,
    /// What went down on the grid and is still down.
    grips: Vec<Grip>,
    /// They move the view, until the last one is lifted.
    steering: bool,
    /// The key that began the stroke and is still down.
    key: Option<Button>,
}

impl Pen {
    pub fn is_down(&self) -> bool {
        !self.grips.is_empty()
    }

    /// By a finger, a button or a key.
    pub fn is_held(&self) -> bool {
        self.is_down() || self.key.is_some()
    }

    /// The middle of the first two grips, and how far apart they are.
    fn hold(&self) -> (Vec2, f32) {
        match self.grips[..] {
            [a, b, ..] => ((a.at + b.at) / 2.0, a.at.distance(b.at).max(8.0)),
            [only] => (only.at, 1.0),
            [] => (Vec2::ZERO, 1.0),
        }
    }
}

impl Desk {
    /// Ends a stroke that is being drawn where it has got to, and forgets what is held.
    pub fn put_down(&mut self, store: &mut Store) {
        if self.pen.is_held() {
            self.finish_stroke(store);
        }
        self.catch_up(store);
        self.cancel_stroke();
        self.pen = Pen { cursor: self.pen.cursor, ..Pen::default() };
    }

    fn finish_stroke(&mut self, store: &mut Store) {
        let text = self.easel.finish(&self.document);
        if self.easel.tool == Tool::Resize && text.is_some() {
            self.viewport = Viewport::Fitted;
        }
        self.change(text, store);
    }

    fn cancel_stroke(&mut self) {
        self.easel.cancel();
        self.preview = None;
    }

    fn begin_stroke(&mut self, erasing: bool, outside: &mut Outside) {
        self.easel.begin(&self.document, self.pen.cursor, erasing);
        self.preview_is_old = true;
        outside.ui.play(sounds::TYPE);
    }

    fn move_cursor(&mut self, cell: Cell, outside: &mut Outside) {
        if std::mem::replace(&mut self.pen.cursor, cell) != cell && self.easel.is_busy() {
            self.easel.drag(cell);
            // One tick a frame, however many cells were crossed.
            if !std::mem::replace(&mut self.preview_is_old, true) {
                outside.ui.play(sounds::TYPE);
            }
        }
    }

    /// Returns whether the touch belongs to the grid.
    pub(super) fn touch(
        &mut self,
        Touch { finger, phase, at }: Touch,
        view: &Projection,
        outside: &mut Outside,
    ) -> bool {
        let held = self.pen.grips.iter().position(|grip| grip.finger == finger);
        // The mouse moves under one name, whichever button is down.
        let is_mouse = |finger| !matches!(finger, Finger::Touch(_));
        let moving = held.or(self.pen.grips.iter().position(|grip| is_mouse(grip.finger) && is_mouse(finger)));
        match (phase, held, moving) {
            (Phase::Down, ..) => {
                // Its release was missed, or this is another button.
                if moving.is_some() {
                    self.put_down(outside.store);
                }
                if !view.area.contains(at) {
                    return self.pen.is_down();
                }
                self.grip(Grip { finger, start: at, at }, view, outside);
            }
            (Phase::Moved, _, Some(place)) if self.pen.steering => {
                let (from, was_apart) = self.pen.hold();
                self.pen.grips[place].at = at;
                let (to, apart) = self.pen.hold();
                self.viewport = Viewport::moved(view, from, to, apart / was_apart);
            }
            (Phase::Moved, _, Some(place)) => {
                self.pen.grips[place].at = at;
                self.move_cursor(view.cell_at(at), outside);
            }
            (Phase::Up | Phase::Cancelled, Some(place), _) => {
                let grip = self.pen.grips.remove(place);
                match (self.pen.steering, phase) {
                    (true, _) => self.pen.steering = self.pen.is_down(),
                    (false, Phase::Up) => {
                        let missed = self.easel.tool.lays_tiles() && !view.bounds.contains(self.pen.cursor);
                        if missed && grip.start.distance(at) < DELIBERATE / 4.0 {
                            outside.ui.notify("That is outside the grid. Resize makes it larger.");
                        }
                        self.finish_stroke(outside.store);
                    }
                    (false, _) => self.cancel_stroke(),
                }
            }
            (Phase::Moved, ..) if is_mouse(finger) && view.area.contains(at) => {
                self.move_cursor(view.cell_at(at), outside);
                return false;
            }
            _ => return self.pen.is_down(),
        }
        true
    }

    fn grip(&mut self, grip: Grip, view: &Projection, outside: &mut Outside) {
        self.zone = Zone::Grid;
        match self.pen.grips.first().filter(|_| !self.pen.steering) {
            Some(first) if first.at.distance(first.start) > DELIBERATE => self.finish_stroke(outside.store),
            Some(_) => self.cancel_stroke(),
            None => {}
        }
        let pans = grip.finger == Finger::MiddleMouse || self.easel.tool == Tool::Pan;
        self.pen.steering = pans || self.pen.is_down();
        self.pen.grips.push(grip);
        if !self.pen.steering {
            self.move_cursor(view.cell_at(grip.at), outside);
            if !self.easel.is_busy() {
                self.begin_stroke(grip.finger == Finger::RightMouse, outside);
            }
        }
    }

    /// A key or a pad's button, with the focus on the grid.
    pub(super) fn press(&mut self, event: &Event, view: &Projection, outside: &mut Outside) -> Option<Turn> {
        if matches!(event, Event::Release(button) if self.pen.key == Some(*button)) {
            self.pen.key = None;
            if !self.easel.awaits_end() {
                self.finish_stroke(outside.store);
            }
        }
        let (Event::Press(button, held) | Event::Repeat(button, held)) = *event else { return None };
        let is_arrow = matches!(
            button,
            Button::Key(Key::Up | Key::Down | Key::Left | Key::Right) | Button::Pad(_, PadButton::Arrow(_))
        );
        match event.nav()? {
            Nav::Back if self.easel.is_busy() => self.cancel_stroke(),
            Nav::Back if self.easel.selection.is_some() => self.easel.selection = None,
            Nav::Back => return self.run(Act::Leave, outside),
            _ if self.pen.is_down() => {}
            Nav::Move(way) if is_arrow => return self.step(way, held.shift, view, outside),
            Nav::Confirm if self.easel.tool == Tool::Resize => return self.run(Act::AskSize, outside),
            Nav::Confirm if self.easel.is_busy() => self.finish_stroke(outside.store),
            Nav::Confirm => {
                (self.pen.key, self.pen.cursor) = (Some(button), view.bounds.nearest(self.pen.cursor));
                self.begin_stroke(false, outside);
            }
            _ => {}
        }
        None
    }

    fn step(&mut self, way: Direction, shift: bool, view: &Projection, outside: &mut Outside) -> Option<Turn> {
        let (right, down) = way.delta();
        self.mouse = None;
        match self.easel.tool {
            Tool::Resize => {
                let far_edge = if right != 0 { Direction::Right } else { Direction::Down };
                let act = if shift {
                    Act::Grow(far_edge.opposite(), -right - down)
                } else {
                    Act::Grow(far_edge, right + down)
                };
                return self.run(act, outside);
            }
            Tool::Pan => {
                self.viewport = Viewport::moved(view, vec2(right as f32, down as f32) * PAN_STEP, Vec2::ZERO, 1.0)
            }
            _ => {
                let cells = if shift { STRIDE } else { 1 };
                let cell =
                    view.bounds.nearest(view.bounds.nearest(self.pen.cursor).offset(right * cells, down * cells));
                self.move_cursor(cell, outside);
                self.viewport.reveal(view, cell);
            }
        }
        None
    }
}
