//! One game's state, bots and view, behind an interface that names none of their types.

use super::{Bot, Ending, Gauge, Moment, Rules, Sign, View};
use crate::draw::{Canvas, Effects, Palette, Rect, Vec2};
use crate::sim::{Action, Command, Feat, Grid, Seat, Setup, Status};
use std::any::Any;

pub(super) type SavedState = Box<dyn Any + Send>;

pub(super) trait Machine: Send {
    fn seats(&self) -> Vec<Seat>;
    /// Gives bots the computers' seats, and people's too if `everyone`.
    fn seat_bots(&mut self, everyone: bool);
    /// Fills in the bots' commands and runs a tick. The view hears of it if there are `effects`.
    fn tick(&mut self, commands: &mut [Command], effects: Option<&mut Effects>) -> Status;
    /// Goes back to `state`, and forward through these ticks' commands.
    fn restore(&mut self, state: &SavedState, ticks: &mut dyn Iterator<Item = &[Command]>);
    fn retune(&mut self, setup: &Setup);
    fn save(&self) -> SavedState;
    /// Copies the state now, and leaves the slow part for later.
    fn to_json(&self) -> Box<dyn FnOnce() -> String + Send>;
    fn status(&self) -> Status;
    fn grid(&self) -> Grid<char>;
    fn feats(&self) -> Vec<Feat>;
    fn ending(&self) -> Ending;
    fn window(&self, room: Vec2) -> Rect;
    fn advance(&mut self, seconds: f32, effects: &mut Effects);
    fn draw(&self, moment: Moment, canvas: &mut Canvas);
    fn gauges(&self, palette: &Palette) -> Vec<Gauge>;
    fn prompt(&self) -> Option<(Action, &'static str)>;
    fn whereabouts(&self, seat: usize, room: Vec2) -> Option<Vec2>;
    fn is_calm(&self) -> bool;
    fn adapt_sign(&self, sign: &mut Sign);
}

pub(super) struct Running<V: View> {
    state: V::Rules,
    view: V,
    bots: Vec<(usize, <V::Rules as Rules>::Bot)>,
    events: Vec<<V::Rules as Rules>::Event>,
    seed: u64,
}

impl<V: View> Running<V> {
    pub fn new(state: V::Rules, seed: u64) -> Self {
        Self { view: V::new(&state), state, bots: Vec::new(), events: Vec::new(), seed }
    }
}

impl<V: View> Machine for Running<V> {
    fn seats(&self) -> Vec<Seat> {
        self.state.seats()
    }

    fn seat_bots(&mut self, everyone: bool) {
        let bot = |(seat, who)| {
            let handicap = match who {
                Seat::Computer(strength) => Some(strength),
                Seat::Person if everyone => None,
                Seat::Person => return None,
            };
            Some((seat, Bot::new(seat, handicap, self.seed)))
        };
        self.bots = self.state.seats().into_iter().enumerate().filter_map(bot).collect();
    }

    fn tick(&mut self, commands: &mut [Command], effects: Option<&mut Effects>) -> Status {
        commands.iter_mut().for_each(|command| *command = V::steer(&self.state, *command));
        for (seat, bot) in &mut self.bots {
            let room = commands[*seat].room;
            commands[*seat] = bot.command(&self.state);
            commands[*seat].room = room;
        }
        self.state.tick(commands, &mut self.events);
        match effects {
            Some(effects) => self.events.drain(..).for_each(|event| self.view.react(&self.state, event, effects)),
            None => self.events.clear(),
        }
        self.state.status()
    }

    fn restore(&mut self, state: &SavedState, ticks: &mut dyn Iterator<Item = &[Command]>) {
        self.state.clone_from(state.downcast_ref().expect("a play's history holds its own states"));
        ticks.for_each(|commands| self.state.tick(commands, &mut self.events));
        self.events.clear();
        self.view = V::new(&self.state);
    }

    fn retune(&mut self, setup: &Setup) {
        self.state.retune(setup);
    }

    fn save(&self) -> SavedState {
        Box::new(self.state.clone())
    }

    fn to_json(&self) -> Box<dyn FnOnce() -> String + Send> {
        let state = self.state.clone();
        Box::new(move || serde_json::to_string(&state).expect("a state is plain data"))
    }

    fn status(&self) -> Status {
        self.state.status()
    }

    fn grid(&self) -> Grid<char> {
        self.state.grid()
    }

    fn feats(&self) -> Vec<Feat> {
        self.state.feats()
    }

    fn ending(&self) -> Ending {
        self.state.ending()
    }

    fn window(&self, room: Vec2) -> Rect {
        self.view.window(&self.state, room)
    }

    fn advance(&mut self, seconds: f32, effects: &mut Effects) {
        self.view.advance(&self.state, seconds, effects);
    }

    fn draw(&self, moment: Moment, canvas: &mut Canvas) {
        self.view.draw(&self.state, moment, canvas);
    }

    fn gauges(&self, palette: &Palette) -> Vec<Gauge> {
        V::gauges(&self.state, palette)
    }

    fn prompt(&self) -> Option<(Action, &'static str)> {
        V::prompt(&self.state)
    }

    fn whereabouts(&self, seat: usize, room: Vec2) -> Option<Vec2> {
        V::whereabouts(&self.state, seat, room)
    }

    fn is_calm(&self) -> bool {
        self.view.is_calm(&self.state)
    }

    fn adapt_sign(&self, sign: &mut Sign) {
        V::adapt_sign(&self.state, sign);
    }
}
