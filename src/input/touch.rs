//! Fingers and the mouse in play: gestures and on-screen buttons, turned into one player's command.

use super::{Finger, Phase, Touch};
use crate::cabinet::Steering;
use crate::draw::{Rect, Vec2, vec2};
use crate::sim::{Action, Command, Direction, Pointer};

// Lengths are in screen units, which are about a millimetre to six.
const TAP_SLOP: f32 = 12.0;
const TAP_SECONDS: f32 = 0.3;
const SWIPE: f32 = 22.0;
const NUDGE: f32 = 24.0;
const SOFT_DROP: f32 = 36.0;
const FLICK: f32 = 50.0;
const FLICK_SECONDS: f32 = 0.22;
const STICK_DEAD: f32 = 12.0;
pub const STICK_REACH: f32 = 44.0;
/// The paddle outruns the finger, so that a thumb spans the field.
const SLIDE_GAIN: f32 = 1.3;

/// Where things are while a finger plays.
pub struct Surface<'a> {
    pub steering: Steering,
    pub field: Rect,
    pub buttons: &'a [(Action, Rect)],
}

struct Stroke {
    finger: Finger,
    /// Where the gesture's present leg began.
    anchor: Vec2,
    anchor_age: f32,
    at: Vec2,
    age: f32,
    travelled: f32,
    on_button: bool,
    /// The direction or button that it stands for now.
    action: Option<Action>,
}

#[derive(Default)]
pub struct Gestures {
    strokes: Vec<Stroke>,
    /// Where a dragged paddle is, across the field from 0 to 1.
    slide: Option<f32>,
}

impl Gestures {
    pub fn advance(&mut self, seconds: f32) {
        self.strokes.iter_mut().for_each(|stroke| stroke.age += seconds);
    }

    /// Lets go of everything, as when play pauses.
    pub fn lift(&mut self) {
        self.strokes.clear();
    }

    /// The floating stick's base and knob.
    pub fn stick(&self) -> Option<(Vec2, Vec2)> {
        self.strokes.iter().find(|stroke| !stroke.on_button).map(|stroke| (stroke.anchor, stroke.at))
    }

    pub fn handle(&mut self, touch: Touch, surface: &Surface, command: &mut Command) {
        let on_screen = matches!(touch.finger, Finger::Touch(_));
        let button =
            surface.buttons.iter().find(|(_, area)| area.inset(-6.0).contains(touch.at)).map(|(action, _)| *action);
        if touch.phase == Phase::Down && (on_screen || touch.finger == Finger::Mouse) {
            let Touch { finger, at, .. } = touch;
            self.strokes.retain(|stroke| stroke.finger != finger);
            let on_button = button.is_some();
            self.strokes.push(Stroke {
                finger,
                anchor: at,
                anchor_age: 0.0,
                at,
                age: 0.0,
                travelled: 0.0,
                on_button,
                action: None,
            });
        }
        let index = self.strokes.iter().position(|stroke| stroke.finger == touch.finger);
        let lifted = matches!(touch.phase, Phase::Up | Phase::Cancelled);
        let place = (touch.at - surface.field.min()) / surface.field.size().max(Vec2::ONE);
        if !on_screen && surface.steering == Steering::Slide {
            if touch.phase == Phase::Moved {
                command.pointer = Some(pointer(place, false));
            }
            if let Some(index) = index {
                self.strokes[index].hold((!lifted).then_some(Action::Fire), command);
            }
        } else if let Some(index) = index {
            let stroke = &mut self.strokes[index];
            let moved = touch.at - std::mem::replace(&mut stroke.at, touch.at);
            stroke.travelled += moved.length();
            let tapped = touch.phase == Phase::Up && stroke.travelled < TAP_SLOP && stroke.age < TAP_SECONDS;
            match surface.steering {
                _ if stroke.on_button => stroke.hold(button, command),
                Steering::Poke => command.pointer = Some(pointer(place, !lifted)),
                Steering::Slide if tapped => command.press(Action::Fire),
                Steering::Slide => {
                    let across = self.slide.unwrap_or(0.5) + moved.x * SLIDE_GAIN / surface.field.w.max(1.0);
                    command.pointer = Some(pointer(vec2(*self.slide.insert(across.clamp(0.0, 1.0)), 1.0), false));
                }
                Steering::Swipe | Steering::Stick if tapped => command.press(Action::Fire),
                Steering::Swipe => stroke.swipe(command),
                Steering::Stick => stroke.steer(command),
                Steering::Nudge if tapped => {
                    command.press(if place.x < 0.25 { Action::Ccw } else { Action::Cw });
                }
                Steering::Nudge => stroke.nudge(touch.phase, command),
            }
        } else if surface.steering == Steering::Poke && touch.phase == Phase::Moved {
            command.pointer = Some(pointer(place, false));
        }
        if let Some(index) = index.filter(|_| lifted) {
            self.strokes.remove(index).hold(None, command);
        }
    }
}

fn pointer(place: Vec2, down: bool) -> Pointer {
    let scaled = place.clamp(Vec2::ZERO, Vec2::ONE) * f32::from(Pointer::SPAN);
    Pointer { x: scaled.x as u16, y: scaled.y as u16, down }
}

fn heading(moved: Vec2) -> Action {
    let direction = match (moved.x.abs() > moved.y.abs(), moved.x > 0.0, moved.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    direction.action()
}

impl Stroke {
    fn hold(&mut self, action: Option<Action>, command: &mut Command) {
        if self.action != action {
            self.action.inspect(|old| command.set_held(*old, false));
            action.inspect(|new| command.push_down(*new));
            self.action = action;
        }
    }

    fn begin_leg(&mut self, anchor: Vec2) {
        (self.anchor, self.anchor_age) = (anchor, self.age);
    }

    /// Each change of direction is a press, so turns chain without lifting.
    fn swipe(&mut self, command: &mut Command) {
        let moved = self.at - self.anchor;
        if moved.length() >= SWIPE {
            if self.action.replace(heading(moved)) != Some(heading(moved)) {
                command.press(heading(moved));
            }
            self.begin_leg(self.at);
        }
    }

    /// The base trails the finger, so that reversing is always a short move.
    fn steer(&mut self, command: &mut Command) {
        let lean = (self.at - self.anchor).clamp_length_max(STICK_REACH);
        self.anchor = self.at - lean;
        self.hold((lean.length() > STICK_DEAD).then(|| heading(lean)), command);
    }

    fn nudge(&mut self, phase: Phase, command: &mut Command) {
        let moved = self.at - self.anchor;
        if moved.x.abs() >= NUDGE && moved.x.abs() > moved.y.abs() / 2.0 {
            let cells = (moved.x / NUDGE).trunc();
            (0..cells.abs() as usize).for_each(|_| command.press(heading(vec2(cells, 0.0))));
            self.hold(None, command);
            self.begin_leg(vec2(self.anchor.x + cells * NUDGE, self.at.y));
        } else if phase == Phase::Up && moved.y.abs() >= FLICK && self.age - self.anchor_age <= FLICK_SECONDS {
            command.press(if moved.y > 0.0 { Action::Fire } else { Action::Hold });
        } else if moved.length() < TAP_SLOP && self.action.is_none() {
            // A flick is timed from when the finger sets off, not from when it came to rest.
            self.anchor_age = self.age;
        } else {
            self.hold((moved.y >= SOFT_DROP).then_some(Action::Down), command);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Action::*;

    const FIELD: Rect = Rect::new(0.0, 0.0, 400.0, 400.0);

    /// One finger through these points, `seconds` apart.
    fn stroke(steering: Steering, seconds: f32, points: &[(f32, f32)]) -> Command {
        let (mut gestures, mut command) = (Gestures::default(), Command::default());
        let phases = (0..points.len()).map(|index| if index == 0 { Phase::Down } else { Phase::Moved });
        for (phase, at) in phases.zip(points).chain([(Phase::Up, &points[points.len() - 1])]) {
            let touch = Touch { finger: Finger::Touch(1), phase, at: Vec2::from(*at) };
            gestures.handle(touch, &Surface { steering, field: FIELD, buttons: &[] }, &mut command);
            gestures.advance(seconds);
        }
        command
    }

    fn presses(steering: Steering, seconds: f32, points: &[(f32, f32)]) -> Vec<Action> {
        stroke(steering, seconds, points).presses().collect()
    }

    #[test]
    fn swipes_chain_without_lifting() {
        let path = [(100.0, 100.0), (100.0, 70.0), (100.0, 40.0), (70.0, 40.0), (70.0, 70.0)];
        assert_eq!(presses(Steering::Swipe, 0.05, &path), [Up, Left, Down]);
    }

    #[test]
    fn a_drag_anywhere_moves_the_paddle_from_where_it_was() {
        let pointer = stroke(Steering::Slide, 0.05, &[(20.0, 900.0), (60.0, 900.0)]).pointer.unwrap();
        assert_eq!(u32::from(pointer.x) * 1000 / u32::from(Pointer::SPAN), 629);
        assert_eq!(presses(Steering::Slide, 0.05, &[(20.0, 900.0)]), [Fire]);
    }

    #[test]
    fn blocks_shift_by_drag_turn_by_tap_and_drop_only_by_flick() {
        assert_eq!(presses(Steering::Nudge, 0.05, &[(200.0, 0.0), (125.0, 5.0)]), [Left, Left, Left]);
        assert_eq!(presses(Steering::Nudge, 0.05, &[(200.0, 0.0)]), [Cw]);
        let downwards = [(200.0, 0.0), (200.0, 90.0)];
        assert_eq!(presses(Steering::Nudge, 0.05, &downwards), [Down, Fire]);
        assert_eq!(presses(Steering::Nudge, 0.4, &downwards), [Down]);
    }

    #[test]
    fn one_finger_holds_while_another_taps() {
        let buttons = [(Left, Rect::new(0.0, 500.0, 60.0, 60.0)), (Cw, Rect::new(300.0, 500.0, 60.0, 60.0))];
        let surface = Surface { steering: Steering::Nudge, field: FIELD, buttons: &buttons };
        let (mut gestures, mut command) = (Gestures::default(), Command::default());
        for (finger, phase, x) in [(1, Phase::Down, 30.0), (2, Phase::Down, 330.0), (2, Phase::Up, 330.0)] {
            gestures.handle(Touch { finger: Finger::Touch(finger), phase, at: vec2(x, 530.0) }, &surface, &mut command);
        }
        assert_eq!(command.presses().collect::<Vec<_>>(), [Left, Cw]);
        assert!(command.is_held(Left) && !command.is_held(Cw));
    }
}
