//! One well and the piece in it, a tick at a time.

use super::event::{Event, Happening, Lock};
use super::garbage::Garbage;
use super::handling::{Handling, LATE_DROP, LOCK_RESETS, ROW, Repeat, Side};
use super::queue::Queue;
use crate::games::stack::goal::Progress;
use crate::games::stack::level::{Level, Mode};
use crate::games::stack::piece::{Piece, Shape, Turn};
use crate::games::stack::scoring::{Clear, HARD_DROP_POINTS, SOFT_DROP_POINTS, Tally};
use crate::games::stack::solid::{CEILING, top_of};
use crate::games::stack::well::Well;
use crate::sim::{Action, Command, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Won,
    ToppedOut,
    OutOfPieces,
}

/// The piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Falling {
    pub piece: Piece,
    /// The kick of its last move, if that was a turn.
    pub kick: Option<u8>,
    /// How far it is towards the next row.
    pub fall: u64,
    /// Ticks on the ground since the lock timer last started.
    pub rested: u32,
    /// Moves since it first touched down at its lowest row.
    resets_used: Option<u32>,
    lowest: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub well: Well,
    pub queue: Queue,
    /// Absent once the player has a fate.
    pub falling: Option<Falling>,
    pub held: Option<Shape>,
    pub hold_used: bool,
    pub tally: Tally,
    pub garbage: Garbage,
    pub fate: Option<Fate>,
    repeat: Repeat,
    /// Ticks for which a hard drop is still taken to be late.
    late_drop: u32,
}

/// What a player's tick reads and adds to.
pub struct Context<'a> {
    pub mode: &'a Mode,
    pub handling: Handling,
    pub now: u32,
    pub seat: usize,
    pub events: &'a mut Vec<Event>,
    /// Rows of garbage for the other well.
    pub attack: u32,
}

impl Context<'_> {
    fn tell(&mut self, what: Happening) {
        self.events.push(Event { seat: self.seat, what });
    }
}

impl Player {
    pub fn new(level: &Level, seat: Seat, seed: u64) -> Self {
        let mut player = Self {
            seat,
            well: level.well.clone(),
            queue: Queue::new(level.pieces.as_deref(), seed),
            falling: None,
            held: None,
            hold_used: false,
            tally: Tally::default(),
            garbage: Garbage::new(seed, level.well.width()),
            fate: None,
            repeat: Repeat::default(),
            late_drop: 0,
        };
        (0..level.garbage).for_each(|_| player.garbage.push_in(&mut player.well, 1));
        player.deal();
        player
    }

    pub fn is_sound(&self, level: &Level, handling: Handling) -> bool {
        let can_go_on = |falling: Falling| {
            self.well.solid().fits(falling.piece) && falling.fall < ROW && falling.rested <= handling.lock_delay()
        };
        (self.well.width(), self.well.height()) == (level.well.width(), level.well.height())
            && self.falling.is_some() == self.fate.is_none()
            && self.falling.is_none_or(can_go_on)
            && self.late_drop <= LATE_DROP
            && self.tally.is_sound()
            && self.garbage.is_sound(self.well.width())
    }

    pub fn progress(&self) -> Progress {
        Progress { lines: self.tally.lines, chain: self.tally.chain, rubble: self.well.rubble_rows() }
    }

    /// How many pieces of a fixed sequence are still to be placed.
    pub fn pieces_left(&self) -> Option<usize> {
        self.queue.left().map(|left| left + usize::from(self.held.is_some()) + usize::from(self.falling.is_some()))
    }

    pub fn tick(&mut self, command: &Command, context: &mut Context) {
        let before = (self.tally.pieces, self.hold_used);
        command.presses().for_each(|action| self.press(action, context));
        self.late_drop = self.late_drop.saturating_sub(1);
        if let Some(side) = self.repeat.tick(command, context.handling, context.now == 0) {
            self.shift(side, if context.handling.repeat_every == 0 { self.well.width() } else { 1 }, context);
        }
        // A new piece has one tick at the top, however fast the level.
        if before == (self.tally.pieces, self.hold_used) {
            self.fall(command.is_held(Action::Down), context);
            self.rest(context);
        }
    }

    fn press(&mut self, action: Action, context: &mut Context) {
        let Some(falling) = &mut self.falling else { return };
        self.tally.moves += u32::from(!matches!(action, Action::Down | Action::Fire));
        match action {
            Action::Left | Action::Right => {
                let side = if action == Action::Left { Side::Left } else { Side::Right };
                self.repeat.press(side, context.handling);
                self.shift(side, 1, context);
            }
            Action::Cw | Action::Up => self.turn(Turn::Clockwise, context),
            Action::Ccw => self.turn(Turn::Anticlockwise, context),
            Action::Down => {
                falling.fall = 0;
                self.sink(1, true, context);
            }
            Action::Fire if self.late_drop > 0 => {}
            Action::Fire => self.hard_drop(context),
            Action::Hold => self.hold(context),
        }
    }

    fn shift(&mut self, side: Side, most: i32, context: &mut Context) {
        let Some(Falling { piece, .. }) = self.falling else { return };
        let steps = (1..=most).map(|columns| piece.moved(columns * side.step(), 0));
        if let Some(moved) = steps.take_while(|moved| self.well.solid().fits(*moved)).last() {
            self.steer(moved, None);
            context.tell(Happening::Shifted(moved.x - piece.x));
        }
    }

    fn turn(&mut self, turn: Turn, context: &mut Context) {
        match self.falling.and_then(|falling| self.well.solid().turned(falling.piece, turn)) {
            Some((piece, kick)) => {
                self.steer(piece, Some(kick));
                context.tell(Happening::Turned(piece, self.well.solid().spin(piece, Some(kick))));
            }
            None => context.tell(Happening::Refused),
        }
    }

    /// A shift or turn that succeeded, which restarts the lock timer while there are resets left.
    fn steer(&mut self, piece: Piece, kick: Option<u8>) {
        let Some(falling) = &mut self.falling else { return };
        if let Some(used) = falling.resets_used.as_mut().filter(|used| **used < LOCK_RESETS) {
            *used += 1;
            falling.rested = 0;
        }
        falling.place(piece, kick);
    }

    fn fall(&mut self, soft: bool, context: &mut Context) {
        let Some(falling) = &mut self.falling else { return };
        let level = context.mode.level(self.tally.lines);
        falling.fall += match soft {
            true => context.handling.soft_gravity(level),
            false if context.mode.gravity => context.handling.gravity(level),
            false => 0,
        };
        let rows = falling.fall / ROW;
        falling.fall %= ROW;
        if rows > 0 {
            self.sink(rows as i32, soft, context);
        }
    }

    fn sink(&mut self, most: i32, soft: bool, context: &mut Context) {
        let Some(falling) = &mut self.falling else { return };
        let rows = most.min(falling.piece.y - self.well.solid().landing(falling.piece).y);
        if rows > 0 {
            falling.place(falling.piece.moved(0, -rows), None);
            self.tally.score += if soft { SOFT_DROP_POINTS * i64::from(rows) } else { 0 };
            context.tell(Happening::Fell { rows, soft });
        }
    }

    fn rest(&mut self, context: &mut Context) {
        let Some(falling) = self.falling.as_mut().filter(|falling| self.well.solid().is_grounded(falling.piece)) else {
            return;
        };
        falling.fall = 0;
        if falling.resets_used.is_none() {
            falling.resets_used = Some(0);
            context.tell(Happening::Landed);
        }
        if !context.mode.gravity {
            return;
        }
        if falling.rested >= context.handling.lock_delay() || falling.resets_used == Some(LOCK_RESETS) {
            self.late_drop = LATE_DROP;
            self.lock(context);
        } else {
            falling.rested += 1;
        }
    }

    fn hard_drop(&mut self, context: &mut Context) {
        let Some(falling) = &mut self.falling else { return };
        let landing = self.well.solid().landing(falling.piece);
        let rows = falling.piece.y - landing.y;
        if rows > 0 {
            falling.place(landing, None);
        }
        self.tally.score += HARD_DROP_POINTS * i64::from(rows);
        context.tell(Happening::Dropped(landing, rows));
        self.lock(context);
    }

    fn hold(&mut self, context: &mut Context) {
        let Some(Falling { piece, .. }) = self.falling else { return };
        let allowed = context.mode.hold && !self.hold_used;
        let Some(other) = allowed.then(|| self.held.or_else(|| self.queue.deal())).flatten() else {
            return context.tell(Happening::Refused);
        };
        (self.held, self.hold_used) = (Some(piece.shape), true);
        self.enter(other);
        context.tell(Happening::Held);
    }

    fn lock(&mut self, context: &mut Context) {
        let Some(Falling { piece, kick, .. }) = self.falling.take() else { return };
        let spin = self.well.solid().spin(piece, kick);
        let rows = self.well.lock(piece);
        let clear = Clear { lines: rows.len() as u32, spin, perfect: self.well.solid().used_rows() == 0 };
        let level = context.mode.level(self.tally.lines);
        let points = self.tally.record(clear, level);
        context.tell(Happening::Locked(Lock { piece, clear, chain: self.tally.chain, points, rows }));
        if context.mode.level(self.tally.lines) > level {
            context.tell(Happening::LevelUp(context.mode.level(self.tally.lines)));
        }
        if context.mode.goal.is_met(self.progress(), clear) {
            self.fate = Some(Fate::Won);
            return;
        }
        let top = top_of(self.well.solid().used_rows());
        let raised = self.trade_garbage(clear, context);
        if piece.y >= self.well.height() || top + raised as i32 > CEILING {
            self.fate = Some(Fate::ToppedOut);
        } else {
            self.deal();
            context.tell(Happening::Entered);
        }
    }

    /// A clear attacks, and holds garbage off. Any other piece lets it in. Returns the rows that came in.
    fn trade_garbage(&mut self, clear: Clear, context: &mut Context) -> u32 {
        let earned = self.tally.chain.garbage(clear);
        let sent = self.garbage.cancel(earned);
        self.tally.garbage_sent += sent;
        context.attack += sent;
        if sent < earned {
            context.tell(Happening::Blocked(earned - sent));
        }
        let rows = if clear.lines == 0 { self.garbage.deliver(&mut self.well, context.now) } else { 0 };
        if rows > 0 {
            context.tell(Happening::Raised(rows));
        }
        rows
    }

    /// The held piece is the last of a fixed sequence.
    fn deal(&mut self) {
        self.hold_used = false;
        match self.queue.deal().or_else(|| self.held.take()) {
            Some(shape) => self.enter(shape),
            None => self.fate = Some(Fate::OutOfPieces),
        }
    }

    fn enter(&mut self, shape: Shape) {
        let piece = self.well.solid().entering(shape);
        let falling = Falling { piece, kick: None, fall: 0, rested: 0, resets_used: None, lowest: piece.y };
        self.falling = self.well.solid().fits(piece).then_some(falling);
        if self.falling.is_none() {
            self.fate = Some(Fate::ToppedOut);
        }
    }
}

impl Falling {
    fn place(&mut self, piece: Piece, kick: Option<u8>) {
        (self.piece, self.kick) = (piece, kick);
        if piece.y < self.lowest {
            (self.lowest, self.rested, self.resets_used) = (piece.y, 0, None);
        }
    }
}
