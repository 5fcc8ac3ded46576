//! Keys, pads and fingers gathered into each player's next command.

use super::frame::Frame;
use crate::cabinet::Steering;
use crate::input::touch::{Gestures, Surface};
use crate::input::{Button, Finger, Phase, Touch};
use crate::sim::{Action, Command, Direction, MAX_PLAYERS, Pointer};

/// A stick at rest is never quite at zero.
const STICK_DEAD_ZONE: f32 = 0.15;

#[derive(Default)]
pub struct Controls {
    pub gestures: Gestures,
    /// The mouse has left the field, so it should be seen.
    pub mouse_is_away: bool,
    pub have_been_used: bool,
    /// With this frame's input.
    pending: [Command; MAX_PLAYERS],
    /// What was held at the last tick.
    settled: [Command; MAX_PLAYERS],
    down: Vec<(Button, usize, Action)>,
    /// Where the pointer went down in this frame. The rules see that first, even if it has since moved or lifted.
    poke: Option<Pointer>,
}

impl Controls {
    pub fn press(&mut self, button: Button, player: usize, action: Action) {
        self.down.push((button, player, action));
        self.pending[player].push_down(action);
        if matches!(action, Action::Left | Action::Right) {
            self.pending[player].pointer = None;
        }
    }

    /// An action stays held while any of its keys is.
    pub fn let_go(&mut self, button: Button) {
        if let Some(index) = self.down.iter().position(|(held, ..)| *held == button) {
            let (_, player, action) = self.down.remove(index);
            self.pending[player].set_held(action, self.down.iter().any(|held| (held.1, held.2) == (player, action)));
        }
    }

    pub fn lean(&mut self, player: usize, across: f32) {
        if let Some(command) = self.pending.get_mut(player) {
            let strength = ((across.abs() - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE)).clamp(0.0, 1.0);
            command.lean = (strength.copysign(across) * 127.0) as i8;
            command.pointer = command.pointer.filter(|_| command.lean == 0);
        }
    }

    pub fn touch(&mut self, touch: Touch, frame: &Frame, steering: Steering) {
        self.mouse_is_away = touch.finger == Finger::Mouse && !frame.field.contains(touch.at);
        self.gestures.handle(
            touch,
            &Surface { steering, field: frame.field, buttons: &frame.buttons },
            &mut self.pending[0],
        );
        if touch.phase == Phase::Down {
            self.poke = self.pending[0].pointer.filter(|pointer| pointer.down);
        }
    }

    pub fn is_held(&self, action: Action) -> bool {
        self.pending[0].is_held(action)
    }

    /// Input came at the end of the frame, so only the frame's `last` tick sees it. That makes a game the same at any
    /// frame rate.
    pub fn commands(&mut self, last: bool) -> [Command; MAX_PLAYERS] {
        if !last {
            return self.settled;
        }
        let mut commands = self.pending.each_mut().map(Command::take);
        commands[0].pointer = self.poke.take().or(commands[0].pointer);
        self.have_been_used |= commands.iter().any(|command| command.presses().next().is_some());
        self.settled = self.pending;
        commands
    }

    /// Of the presses made while time stood still, only the last direction counts, and keys that are still down.
    pub fn forget_taps(&mut self) {
        for (seat, command) in self.pending.iter_mut().enumerate() {
            let turn = command.take().presses().filter(|action| Direction::of(*action).is_some()).last();
            let held = self.down.iter().filter(|(_, player, action)| *player == seat && Some(*action) != turn);
            held.map(|(.., action)| *action).chain(turn).for_each(|action| command.press(action));
        }
    }

    pub fn release(&mut self) {
        (self.pending, self.settled, self.down, self.poke) = Default::default();
        self.gestures.lift();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Rect, Vec2};
    use crate::shell::run::frame::Panels;

    #[test]
    fn a_click_within_one_frame_is_down_for_one_tick() {
        let (field, nowhere) = (Rect::sized(Vec2::splat(100.0)), Rect::default());
        let panels = Panels::Columns { left: nowhere, right: nowhere };
        let frame =
            Frame { room: field, field, panels, aside: nowhere, pause: nowhere, rewind: nowhere, buttons: Vec::new() };
        let mut controls = Controls::default();
        for phase in [Phase::Down, Phase::Up] {
            controls.touch(Touch { finger: Finger::Mouse, phase, at: field.centre() }, &frame, Steering::Poke);
        }
        let downs = [true, false, true].map(|last| controls.commands(last)[0].pointer.map(|pointer| pointer.down));
        assert_eq!(downs, [Some(true), Some(false), Some(false)]);
    }
}
