//! A stage being played, whoever sends the commands.

use super::machine::{Machine, SavedState};
use super::{Ending, Gauge, Moment, Reading, Sign, Stage};
use crate::draw::{Canvas, Effects, Palette, Rect, Vec2};
use crate::level::Backdrop;
use crate::sim::{Action, Command, Feat, Grid, Outcome, Seat, Setup, Status, ticks};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

/// Rewinding replays at most this many ticks from a copy of the state.
const KEYFRAME_TICKS: usize = 40;
const REWIND_TICKS: usize = ticks(10.0) as usize;

struct Keyframe {
    state: SavedState,
    /// Every seat's command, for each tick since.
    commands: Vec<Command>,
}

pub struct Play {
    pub stage: Stage,
    pub setup: Setup,
    pub effects: Effects,
    machine: Box<dyn Machine>,
    commands: Vec<Command>,
    status: Status,
    ticks: u32,
    autopilot: bool,
    history: Option<VecDeque<Keyframe>>,
    seconds_shown: f32,
    room: Cell<Option<[u16; 2]>>,
}

/// A play as stored. It carries its level's text, so that it outlives changes to the file.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    name: String,
    level: Arc<str>,
    setup: Setup,
    ticks: u32,
    state: Box<RawValue>,
}

impl Play {
    /// `stage` has no errors. The party is cut down to what it allows.
    pub fn new(stage: &Stage, mut setup: Setup) -> Self {
        setup.party = stage.allowed(setup.party);
        Self::with(stage.clone(), stage.level.start(&setup), setup, 0)
    }

    pub fn resume(snapshot: Snapshot) -> Result<Self, String> {
        let Snapshot { name, level, setup, ticks, state } = snapshot;
        if ticks > u32::MAX / 2 {
            return Err("the game has lasted too long".into());
        }
        let stage = Reading::of_text(level, &name).into_stage().map_err(|problem| problem.message)?;
        if stage.game.sign.toy {
            return Err("a toy cannot be continued".into());
        }
        let machine = stage.level.resume(&setup, state.get()).map_err(|error| error.to_string())?;
        Ok(Self::with(stage, machine, setup, ticks))
    }

    fn with(stage: Stage, mut machine: Box<dyn Machine>, setup: Setup, ticks: u32) -> Self {
        machine.seat_bots(false);
        let (commands, status) = (vec![Command::default(); machine.seats().len()], machine.status());
        let effects = Effects::default();
        Self {
            stage,
            setup,
            effects,
            machine,
            commands,
            status,
            ticks,
            autopilot: false,
            history: None,
            seconds_shown: 0.0,
            room: Cell::default(),
        }
    }

    /// Copies the state now; the closure does the slow part, and can run on another thread.
    pub fn snapshot(&self) -> impl FnOnce() -> Snapshot + Send + use<> {
        let (name, level) = (self.stage.header.name.clone(), self.stage.text.clone());
        let (setup, ticks, state) = (self.setup.clone(), self.ticks, self.machine.to_json());
        move || Snapshot { name, level, setup, ticks, state: RawValue::from_string(state()).expect("it is JSON") }
    }

    /// Hands the people's seats to the bot, or takes them back.
    pub fn set_autopilot(&mut self, on: bool) {
        self.autopilot = on;
        self.machine.seat_bots(on);
    }

    /// Takes up the player's settings for this game. A change ends the history, which would replay differently.
    pub fn retune(&mut self, knobs: &BTreeMap<String, i32>) {
        if self.stage.game.sign.knobs.iter().any(|knob| knob.value(knobs) != knob.value(&self.setup.knobs)) {
            self.setup.knobs.clone_from(knobs);
            self.machine.retune(&self.setup);
            self.history.iter_mut().for_each(VecDeque::clear);
        }
    }

    pub fn is_autopilot(&self) -> bool {
        self.autopilot
    }

    /// Starts remembering the last ten seconds, for [`Play::rewind`].
    pub fn keep_history(&mut self) {
        self.history.get_or_insert_default();
    }

    /// Runs a tick unseen. `people` are the commands of the first seats.
    pub fn tick(&mut self, people: &[Command]) {
        self.step(people, false);
    }

    /// Runs a tick, and has the view answer what happened.
    pub fn tick_shown(&mut self, people: &[Command]) {
        self.step(people, true);
    }

    fn step(&mut self, people: &[Command], shown: bool) {
        if self.is_over() {
            return;
        }
        for (seat, command) in self.commands.iter_mut().enumerate() {
            *command = people.get(seat).copied().unwrap_or_default();
            command.room = self.room.get();
        }
        if let Some(history) = &mut self.history
            && history.back().is_none_or(|last| last.commands.len() >= KEYFRAME_TICKS * self.commands.len())
        {
            if history.len() > REWIND_TICKS / KEYFRAME_TICKS {
                history.pop_front();
            }
            history.push_back(Keyframe { state: self.machine.save(), commands: Vec::new() });
        }
        self.status = self.machine.tick(&mut self.commands, shown.then_some(&mut self.effects));
        self.ticks += 1;
        if let Some(last) = self.history.as_mut().and_then(VecDeque::back_mut) {
            last.commands.extend(&self.commands);
        }
    }

    pub fn can_rewind(&self) -> bool {
        self.history.iter().flatten().any(|keyframe| !keyframe.commands.is_empty())
    }

    /// Undoes up to `ticks` ticks.
    pub fn rewind(&mut self, ticks: u32) {
        let seats = self.commands.len();
        let Some(history) = self.history.as_mut().filter(|history| !history.is_empty()) else { return };
        for _ in 0..ticks {
            if history.len() > 1 && history[history.len() - 1].commands.is_empty() {
                history.pop_back();
            }
            let last = history.len() - 1;
            let Some(kept) = history[last].commands.len().checked_sub(seats) else { break };
            history[last].commands.truncate(kept);
            self.ticks -= 1;
        }
        let last = &history[history.len() - 1];
        self.machine.restore(&last.state, &mut last.commands.chunks(seats));
        self.machine.seat_bots(self.autopilot);
        self.status = self.machine.status();
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_over(&self) -> bool {
        self.status.outcome != Outcome::Running
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn people(&self) -> usize {
        self.machine.seats().iter().filter(|seat| **seat == Seat::Person).count()
    }

    pub fn grid(&self) -> Grid<char> {
        self.machine.grid()
    }

    pub fn feats(&self) -> Vec<Feat> {
        self.machine.feats()
    }

    pub fn ending(&self) -> Ending {
        self.machine.ending()
    }

    pub fn gauges(&self, palette: &Palette) -> Vec<Gauge> {
        self.machine.gauges(palette)
    }

    pub fn prompt(&self) -> Option<(Action, &'static str)> {
        self.machine.prompt()
    }

    /// Where a seat's piece is drawn when the field has this `room`.
    pub fn whereabouts(&self, seat: usize, room: Rect) -> Option<Vec2> {
        let (at, window) = (self.machine.whereabouts(seat, room.size().round())?, self.machine.window(room.size()));
        let share = (at - window.min()) / window.size();
        Some(room.fit(window.size()).at(share.x, share.y))
    }

    /// The game's sign, as it holds for this stage.
    pub fn sign(&self) -> Sign {
        let mut sign = self.stage.game.sign;
        self.machine.adapt_sign(&mut sign);
        sign
    }

    /// Nothing moves until the player does, in a game where things usually would.
    pub fn is_puzzle(&self) -> bool {
        self.stage.game.sign.countdown && !self.sign().countdown
    }

    /// As [`View::is_calm`](super::View::is_calm).
    pub fn is_calm(&self) -> bool {
        self.machine.is_calm()
    }

    /// Moves animations on.
    pub fn advance(&mut self, seconds: f32) {
        self.seconds_shown += seconds;
        self.machine.advance(seconds, &mut self.effects);
        self.effects.advance(seconds);
    }

    /// The shape of the field when it has this much room.
    pub fn shape(&self, room: Vec2) -> Vec2 {
        self.machine.window(room).size()
    }

    /// Draws the field as large as fits in `room`, and returns where.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect, backdrop: Option<Backdrop>, blend: f32) -> Rect {
        // Whole, so that the view and the commands agree on it.
        let size = room.size().round();
        self.room.set(Some([size.x as u16, size.y as u16]));
        let window = self.machine.window(size);
        let area = room.fit(window.size());
        if let Some(backdrop) = backdrop {
            canvas.backdrop(backdrop, area, (area.w / 40.0).min(8.0), self.seconds_shown);
        }
        let moment = Moment { blend, seconds: self.seconds_shown, window, room: size };
        canvas.within(area, window, |canvas| self.machine.draw(moment, canvas));
        self.effects.draw(canvas, area, window);
        area
    }
}
