//! The toy in play: keys and the pointer, turned into changes to the world.

use super::arena::StoredVec2;
use super::ball::Knock;
use super::dials::{Dial, MAX_BALLS, Turn};
use super::hand::Hand;
use super::layout::Layout;
use super::level::{Level, SCHEMA};
use super::world::World;
use crate::cabinet::{Bot, Ending, Rules, Terms};
use crate::level::{Reader, Schema};
use crate::sim::{
    Action, Carry, Command, Difficulty, Feat, Grid, Outcome, Pointer, Seat, Setup, Status, grouped, ticks,
};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

const REPEAT_DELAY: u32 = ticks(0.4);
const REPEAT_EVERY: u32 = ticks(0.14);
/// A smaller room is a minimised window, and leaves the box as it is.
const LEAST_ROOM: u16 = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Knock(Knock),
    Chose,
    Turned(Dial),
    Refused(Refusal),
    Added(Vec2),
    Picked(Vec2),
    Thrown(Vec2),
    Shaken,
    DrainsOpened,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooManyBalls,
    NoRoom,
    EndOfDial,
}

/// What the pointer has been doing since it went down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Press {
    Button(Dial, Turn),
    Hand(Hand),
    Nothing,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Bounce {
    pub world: World,
    pub chosen: Dial,
    pub press: Option<Press>,
    pub bounces: u64,
    /// The space on screen.
    #[serde(with = "StoredVec2")]
    room: Vec2,
    /// Since a key or button began to turn a dial.
    held_ticks: u32,
    carry: Carry,
}

impl Rules for Bounce {
    type Level = Level;
    type Event = Event;
    type Bot = Onlooker;

    const SCHEMA: Schema = SCHEMA;

    fn read(reader: &mut Reader) -> Level {
        Level::read(reader)
    }

    fn terms(level: &Level) -> Terms {
        let goal = match (level.settings.balls, level.settings.collide) {
            (1, _) => "One ball".into(),
            (balls, true) => format!("{} colliding balls", grouped(balls.into())),
            (balls, false) => format!("{} balls", grouped(balls.into())),
        };
        Terms { endless: true, has_lives: false, ..Terms::solo(goal) }
    }

    fn start(level: &Level, setup: &Setup) -> Self {
        let (world, room, carry) = (World::new(level, setup.seed), level.arena.size, setup.carry_or(0));
        Self { world, chosen: Dial::Balls, press: None, bounces: 0, room, held_ticks: 0, carry }
    }

    fn seats(&self) -> Vec<Seat> {
        vec![Seat::Person]
    }

    fn tick(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        let command = commands.first().copied().unwrap_or_default();
        self.follow_room(command.room);
        self.follow_keys(&command, events);
        self.follow_pointer(command.pointer.filter(|pointer| pointer.down), events);
        self.repeat(&command, events);
        let were_open = self.world.drains_are_open();
        let knocks = self.world.tick();
        self.bounces += u64::from(knocks.count);
        events.extend((self.world.drains_are_open() && !were_open).then_some(Event::DrainsOpened));
        events
            .extend(knocks.chimes.into_iter().chain([knocks.hardest]).filter(|hit| hit.speed > 0.0).map(Event::Knock));
    }

    fn status(&self) -> Status {
        Status { outcome: Outcome::Running, carry: self.carry }
    }

    fn grid(&self) -> Grid<char> {
        self.world.arena.course.as_ref().map_or(Grid::new(0, 0, Grid::EMPTY), |course| course.grid.clone())
    }

    fn feats(&self) -> Vec<Feat> {
        Vec::new()
    }

    fn ending(&self) -> Ending {
        Ending::default()
    }
}

impl Bounce {
    pub fn layout(&self) -> Layout {
        Layout::new(self.room, &self.world.arena)
    }

    fn follow_room(&mut self, room: Option<[u16; 2]>) {
        let Some([width, height]) = room.filter(|room| room.iter().all(|side| *side >= LEAST_ROOM)) else { return };
        let room = vec2(width.into(), height.into());
        if std::mem::replace(&mut self.room, room) != room {
            self.world.resize(self.world.arena.size_in(self.layout().space.size()));
        }
    }

    fn follow_keys(&mut self, command: &Command, events: &mut Vec<Event>) {
        for action in command.presses() {
            match action {
                Action::Left | Action::Right => {
                    self.chosen = self.chosen.beside(if action == Action::Left { -1 } else { 1 });
                    events.push(Event::Chose);
                }
                Action::Up => self.start_turning(self.chosen, Turn::More, events),
                Action::Down => self.start_turning(self.chosen, Turn::Less, events),
                Action::Hold => events.push(self.turn(Dial::Collisions, Turn::Flip)),
                Action::Fire => {
                    self.world.shake();
                    events.push(Event::Shaken);
                }
                Action::Cw | Action::Ccw => {}
            }
        }
    }

    fn follow_pointer(&mut self, pointer: Option<Pointer>, events: &mut Vec<Event>) {
        let layout = self.layout();
        let point =
            pointer.map(|pointer| self.room * vec2(pointer.x.into(), pointer.y.into()) / f32::from(Pointer::SPAN));
        match (point, &mut self.press) {
            (Some(point), None) => self.press = Some(self.begin_press(point, layout, events)),
            (Some(point), Some(Press::Hand(hand))) => hand.drag(layout.to_box(point), &mut self.world),
            (Some(_), Some(_)) => {}
            (None, press) => {
                let Some(Press::Hand(hand)) = press.take() else { return };
                events.extend(hand.release(&mut self.world).then_some(Event::Thrown(hand.at)));
                // In a crowd every click lands on a ball, and must still add one.
                if hand.picked && hand.is_click() {
                    events.push(self.add(hand.at, false));
                }
            }
        }
    }

    fn begin_press(&mut self, point: Vec2, layout: Layout, events: &mut Vec<Event>) -> Press {
        if let Some((dial, turn)) = layout.button_at(point) {
            self.start_turning(dial, turn, events);
            return Press::Button(dial, turn);
        }
        if !layout.field.inset(-1.0).contains(point) {
            return Press::Nothing;
        }
        let hand = Hand::press(layout.to_box(point), &mut self.world);
        events.push(if hand.picked { Event::Picked(hand.at) } else { self.add(hand.at, true) });
        Press::Hand(hand)
    }

    fn add(&mut self, at: Vec2, held: bool) -> Event {
        if self.world.settings.balls >= MAX_BALLS {
            return Event::Refused(Refusal::TooManyBalls);
        }
        self.world.add_at(at).map_or(Event::Refused(Refusal::NoRoom), |ball| {
            ball.held = held;
            Event::Added(ball.at)
        })
    }

    fn start_turning(&mut self, dial: Dial, turn: Turn, events: &mut Vec<Event>) {
        (self.chosen, self.held_ticks) = (dial, 0);
        events.push(self.turn(dial, turn));
    }

    /// Goes on turning while a key or button is held, and stops quietly at the end.
    fn repeat(&mut self, command: &Command, events: &mut Vec<Event>) {
        let turn = match self.press {
            Some(Press::Button(_, turn)) if turn != Turn::Flip => turn,
            _ if command.is_held(Action::Up) => Turn::More,
            _ if command.is_held(Action::Down) => Turn::Less,
            _ => return,
        };
        self.held_ticks = self.held_ticks.saturating_add(1);
        if self.held_ticks.checked_sub(REPEAT_DELAY).is_some_and(|since| since.is_multiple_of(REPEAT_EVERY)) {
            events.extend(Some(self.turn(self.chosen, turn)).filter(|event| matches!(event, Event::Turned(_))));
        }
    }

    fn turn(&mut self, dial: Dial, turn: Turn) -> Event {
        let before = self.world.reading(dial);
        let Some(value) = dial.after(before, turn) else {
            let too_many = (dial, turn) == (Dial::Balls, Turn::More);
            return Event::Refused(if too_many { Refusal::TooManyBalls } else { Refusal::EndOfDial });
        };
        if dial == Dial::Size && value > before && before >= self.world.largest_radius() {
            return Event::Refused(Refusal::NoRoom);
        }
        self.world.set(self.world.settings.with(dial, value));
        Event::Turned(dial)
    }
}

/// A toy has nothing to win, so its bot only watches.
pub struct Onlooker;

impl Bot<Bounce> for Onlooker {
    fn new(_: usize, _: Option<Difficulty>, _: u64) -> Self {
        Self
    }

    fn command(&mut self, _: &Bounce) -> Command {
        Command::default()
    }
}
