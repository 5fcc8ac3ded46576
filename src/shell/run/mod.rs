//! A stage in play: its clock, its input and its pauses.

mod buttons;
mod controls;
mod frame;
mod gauges;
mod hud;
mod messages;
mod pause;
mod start;
mod watch;

use super::course::{Course, Playable, Standing};
use super::screen::{Scene, Step};
use super::{Arcade, Screen};
use crate::audio::Tune;
use crate::cabinet::{Play, Steering};
use crate::draw::{Canvas, Rect};
use crate::input::{Binding, Event, Finger, Key, Nav, Phase as TouchPhase, Touch};
use crate::platform::errand::Errand;
use crate::sim::{Action, Command, TICKS_PER_SECOND};
use crate::store::Settings;
use crate::ui::{Dialog, Pace, sounds};
use controls::Controls;
use frame::Frame;
use watch::Watch;

/// The most game time that one frame makes up for.
const CATCH_UP: f32 = 0.1;
/// A toy can be given more work than the machine can do, and then slows down rather than stutter.
const TOY_CATCH_UP: f32 = 1.0 / 30.0;
/// A frame this late means that the machine slept.
const LONG_GAP: f32 = 1.0;
const FIRST_TICKS: u32 = 4;
const AUTOSAVE_SECONDS: f32 = 2.0;
/// Three beats before a stage, and quicker ones after a pause.
const START_BEAT: f32 = 0.6;
const RESUME_BEAT: f32 = 0.3;
/// The last explosion plays out before the result shows.
const ENDING_SECONDS: f32 = 1.0;
const REWIND_SPEED: f32 = 2.0;

enum Phase {
    Countdown {
        beat: f32,
        left: f32,
    },
    Playing,
    Rewinding,
    Paused(Dialog<pause::Choice>),
    /// Paused with the board in full view, after a reload.
    Waiting,
    Ending(f32),
}

pub struct Run {
    pub(super) course: Course,
    pub(super) play: Play,
    phase: Phase,
    controls: Controls,
    watch: Option<Watch>,
    /// The part of a tick that has passed since the last.
    blend: f32,
    since_save: f32,
    /// How long play has gone on with nothing asked of the player. The stage's introduction fades with it.
    under_way: f32,
    pub(super) from_editor: bool,
    /// The next stage, being read. Only a run that leads on has it, from its last frame.
    onward: Option<Errand<Playable>>,
}

impl From<Run> for Screen {
    fn from(run: Run) -> Self {
        Self::Run(Box::new(run))
    }
}

impl Run {
    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused(_) | Phase::Waiting)
    }

    pub(super) fn hides_pointer(&self) -> bool {
        !self.is_paused() && self.play.stage.game.sign.steering != Steering::Poke && !self.controls.mouse_is_away
    }

    pub(super) fn pause(&mut self) {
        if !self.is_paused() && !self.play.is_over() {
            self.phase = Phase::Paused(pause::dialog(self));
            self.controls.release();
        }
    }

    /// Players get time to find what moves at once, and which of them is which.
    fn count_in(&mut self, beat: f32) {
        let is_crowded = self.play.people() > 1 && self.play.prompt().is_none();
        let waits = (self.play.sign().countdown || is_crowded) && !self.play.is_autopilot();
        self.phase = if waits { Phase::Countdown { beat, left: 3.0 * beat + f32::EPSILON } } else { Phase::Playing };
    }

    /// Says whether there was anything to rewind.
    pub(super) fn begin_rewind(&mut self) -> bool {
        let can = self.play.can_rewind();
        if can {
            self.course.terms.standing = self.course.terms.standing.min(Standing::Assisted);
            (self.phase, self.blend, self.onward) = (Phase::Rewinding, 0.0, None);
        }
        can
    }

    /// Starts again if the stage's file has been saved. Says whether there is something new to see.
    pub(super) fn reload(&mut self, seconds: f32, arcade: &mut Arcade) -> bool {
        let Some(watch) = &mut self.watch else { return false };
        let Some(saved) = watch.look(seconds, &mut self.course, &arcade.library) else { return false };
        if let Some(stage) = saved.filter(|stage| stage.text != self.play.stage.text) {
            let (was_paused, watch) = (self.is_paused(), self.watch.take());
            *self = Self { watch, ..self.anew(&stage, arcade) };
            arcade.ui.play(sounds::CHOOSE);
            if was_paused || !arcade.focused {
                self.phase = Phase::Waiting;
            }
        }
        true
    }

    /// Why the stage's file, as last saved, cannot be played.
    pub fn fault(&self) -> Option<&str> {
        self.watch.as_ref()?.fault.as_deref()
    }

    pub(super) fn draw_fault(&self, canvas: &mut Canvas, arcade: &Arcade) {
        self.fault().inspect(|fault| messages::draw_fault(fault, canvas, arcade.ui.safe()));
    }

    pub(super) fn resting_pace(&self) -> Pace {
        self.watch.as_ref().map_or(Pace::Still, Watch::pace)
    }

    fn shows_lives(&self) -> bool {
        self.play.stage.terms.has_lives && self.play.sign().hearts
    }

    /// The whole ticks in this much more time.
    fn ticks_in(&mut self, seconds: f32) -> u32 {
        self.blend += seconds * TICKS_PER_SECOND as f32;
        // Frames that add up to a whole tick give one, despite rounding.
        let ticks = (self.blend + 1e-3).floor();
        self.blend -= ticks;
        ticks as u32
    }

    fn run_ticks(&mut self, seconds: f32, arcade: &mut Arcade) {
        self.play.retune(&arcade.store.settings().knobs);
        let speed = arcade.store.settings().game_speed;
        if speed < *Settings::GAME_SPEEDS.end() {
            self.course.terms.standing = self.course.terms.standing.min(Standing::Assisted);
        }
        for left in (0..self.ticks_in(seconds * (f32::from(speed) / 100.0))).rev() {
            let commands = self.controls.commands(left == 0);
            // Reading the hint must not cost the star for speed.
            let waits = self.play.ticks() == 0 && self.play.prompt().is_some() && !self.play.is_autopilot();
            if waits && commands.iter().all(|command| *command == Command::default()) {
                continue;
            }
            self.play.tick_shown(&commands[..self.play.people().min(commands.len())]);
        }
        if self.play.prompt().is_none() && (self.controls.have_been_used || !self.play.is_puzzle()) {
            self.under_way += seconds;
        }
        self.since_save += seconds;
        if self.play.is_over() {
            self.phase = Phase::Ending(0.0);
            self.course.record(&self.play, arcade);
        }
        if self.since_save >= AUTOSAVE_SECONDS || self.play.is_over() {
            self.keep(arcade);
        }
    }

    fn touch(&mut self, touch: Touch, arcade: &mut Arcade) {
        let frame = Frame::of(self, arcade);
        let on = |button: Rect| touch.phase == TouchPhase::Down && button.contains(touch.at);
        if on(frame.pause) || (touch.phase == TouchPhase::Down && touch.finger == Finger::RightMouse) {
            arcade.ui.play(sounds::BACK);
            self.pause();
        } else if on(frame.rewind) {
            self.begin_rewind();
        } else if matches!(self.phase, Phase::Rewinding) && touch.phase != TouchPhase::Moved {
            self.count_in(RESUME_BEAT);
        } else {
            self.controls.touch(touch, &frame, self.play.stage.game.sign.steering);
        }
    }
}

impl Scene for Run {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade) {
        let meaning = |button| arcade.bindings().meaning(button, self.play.people().max(1));
        let (pressed, released) = match *event {
            Event::Press(button, _) => (meaning(button), None),
            Event::Release(button) => (None, meaning(button).map(|meaning| (button, meaning))),
            _ => (None, None),
        };
        match (&self.phase, event, pressed) {
            // The key that starts a test ends it.
            _ if self.from_editor && matches!(event.key(), Some(Key::F5 | Key::F6 | Key::Escape)) => {
                arcade.go(Step::Back)
            }
            (Phase::Paused(_), _, Some(Binding::Pause)) => pause::follow(pause::Choice::Resume, self, arcade),
            (Phase::Paused(_), ..) => pause::handle(event, self, arcade),
            (_, Event::FocusLost | Event::PadLost(_), _) => self.pause(),
            (Phase::Waiting, ..) if event.nav() == Some(Nav::Back) => self.phase = Phase::Paused(pause::dialog(self)),
            (Phase::Waiting, ..) if pressed.is_some() || matches!(event, Event::Touch(_)) && event.is_press() => {
                self.count_in(START_BEAT)
            }
            (Phase::Waiting, ..) => {}
            (_, Event::Touch(touch), _) => self.touch(*touch, arcade),
            (_, Event::Stick(pad, lean), _) => {
                self.controls.lean(if self.play.people() == 1 { 0 } else { *pad }, lean.x)
            }
            (_, _, Some(Binding::Rewind)) => _ = self.begin_rewind(),
            (Phase::Countdown { beat, .. }, _, Some(Binding::Player(_, Action::Fire))) => {
                self.phase = Phase::Countdown { beat: *beat, left: f32::EPSILON };
            }
            (_, Event::Press(button, _), Some(Binding::Player(player, action))) => {
                self.controls.press(*button, player, action)
            }
            _ if pressed == Some(Binding::Pause) || event.nav() == Some(Nav::Back) => {
                arcade.ui.play(sounds::BACK);
                self.pause();
            }
            _ => match released {
                Some((_, Binding::Rewind)) if matches!(self.phase, Phase::Rewinding) => self.count_in(RESUME_BEAT),
                Some((button, _)) => self.controls.let_go(button),
                None => {}
            },
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace {
        let reloaded = self.reload(seconds, arcade);
        // The first frames of all can be slow, while the graphics driver warms up.
        if seconds > LONG_GAP && self.play.ticks() > FIRST_TICKS && !self.play.stage.game.sign.toy {
            self.pause();
        }
        let seconds =
            seconds.min(if self.play.stage.game.sign.toy && !self.play.is_calm() { TOY_CATCH_UP } else { CATCH_UP });
        (self.play.effects.palette, self.play.effects.gentle) =
            (arcade.palette(), arcade.store.settings().reduced_motion);
        self.controls.gestures.advance(seconds);
        match &mut self.phase {
            Phase::Paused(_) | Phase::Waiting => return if reloaded { Pace::Calm } else { self.resting_pace() },
            Phase::Playing => self.run_ticks(seconds, arcade),
            Phase::Countdown { beat, left } => {
                let before = std::mem::replace(left, *left - seconds);
                if *left <= 0.0 {
                    arcade.ui.play(sounds::GO);
                    self.controls.forget_taps();
                    self.phase = Phase::Playing;
                } else if (before / *beat).floor() != (*left / *beat).floor() {
                    arcade.ui.play(sounds::COUNT);
                }
            }
            Phase::Rewinding => {
                let (before, ticks) = (self.play.ticks(), self.ticks_in(seconds * REWIND_SPEED));
                self.play.rewind(ticks);
                self.controls.forget_taps();
                if before / 30 != self.play.ticks() / 30 {
                    arcade.ui.play(sounds::REWIND);
                }
            }
            Phase::Ending(age) => {
                *age += seconds;
                if *age >= ENDING_SECONDS {
                    // The result waits a frame for the next stage.
                    if self.onward.is_some() || !self.read_onward() {
                        arcade.go(Step::Finish);
                    }
                }
            }
        }
        self.play.advance(seconds);
        arcade.ui.cues.extend(self.play.effects.take_cues());
        if self.play.is_calm() { Pace::Calm } else { Pace::Smooth }
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        hud::draw(self, canvas, arcade);
        if let Phase::Paused(dialog) = &self.phase {
            dialog.draw(canvas, &arcade.ui, arcade.accent(self.play.stage.game));
        }
        self.draw_fault(canvas, arcade);
    }

    fn tune(&self, _: &Arcade) -> Option<Tune> {
        (!self.is_paused() && !self.play.is_over()).then_some(self.play.stage.game.sign.tune)
    }

    fn keep(&mut self, arcade: &mut Arcade) {
        // A stage that was only looked at does not push a real game off the shelf.
        let begun = self.under_way > 0.0 || self.play.setup.carry.is_some();
        if std::mem::take(&mut self.since_save) > 0.0 && begun && self.course.terms.standing != Standing::Trial {
            arcade.suspend(&self.course, &self.play);
        }
    }
}
