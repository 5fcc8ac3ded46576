//! Steering, stepping, crashing and coming back.

use super::{CRASH_TICKS, Cause, Event, GRACE, READY_TICKS, STEP, Snake};
use crate::games::snake::board::{Pose, Terrain};
use crate::games::snake::crop::Fruit;
use crate::games::snake::level::MAX_SNAKES;
use crate::games::snake::serpent::{Phase, Serpent};
use crate::sim::{Action, Cell, Command, Direction};

const TRAP_POINTS: i64 = 100;
/// The food that a crash takes off a rival's count, since it has no lives to lose.
const RIVAL_SETBACK: u32 = 3;

/// The step that a snake tries in this tick, if one is due.
type Attempt = Option<Result<Pose, Cause>>;

impl Snake {
    pub(super) fn obey(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        for (seat, (snake, command)) in self.snakes.iter_mut().zip(commands).enumerate() {
            if !snake.is_on_board() {
                continue;
            }
            for turn in command.presses().filter_map(Direction::of) {
                if snake.steer(turn) {
                    events.push(Event::Steered { seat });
                }
            }
            let dashing = command.is_held(Action::Fire);
            if dashing && !snake.dashing {
                events.push(Event::Dashed { seat });
            }
            snake.dashing = dashing;
        }
    }

    pub(super) fn revive(&mut self, events: &mut Vec<Event>) {
        for (seat, snake) in self.snakes.iter_mut().enumerate() {
            let start = self.board.starts[seat];
            snake.phase = match snake.phase {
                Phase::Ready(0) => Phase::Moving,
                Phase::Ready(left) => Phase::Ready(left - 1),
                Phase::Crashed(left @ 1..) => Phase::Crashed(left - 1),
                Phase::Crashed(0) if snake.lives == 0 => Phase::Out,
                Phase::Crashed(0) if self.owners[start.cell].is_none() => {
                    let fresh = Serpent::new(snake.seat, start, self.settings.length, snake.lives);
                    *snake = Serpent { tally: snake.tally, ..fresh };
                    self.owners[start.cell] = Some(seat as u8);
                    self.crop.pick(start.cell);
                    events.push(Event::Returned { seat });
                    Phase::Ready(READY_TICKS)
                }
                phase => phase,
            };
        }
    }

    /// Every step is judged against the board as it was before any of them, so that no seat has the advantage.
    pub(super) fn advance(&mut self, events: &mut Vec<Event>) {
        let mut attempts: [Attempt; MAX_SNAKES] = [None; MAX_SNAKES];
        let seats = 0..self.snakes.len().min(MAX_SNAKES);
        for seat in seats.clone() {
            attempts[seat] = self.come_due(seat).then(|| self.attempt(seat));
        }
        let landings = attempts.map(|attempt| attempt.and_then(Result::ok).map(|pose| pose.cell));
        let mut crashes = [None; MAX_SNAKES];
        for seat in seats.clone() {
            let is_contested =
                landings[seat].is_some() && landings.iter().filter(|it| **it == landings[seat]).count() > 1;
            if is_contested {
                attempts[seat] = Some(Err(Cause::HeadOn));
            }
            if let Some(Err(cause)) = attempts[seat] {
                let snake = &mut self.snakes[seat];
                (snake.progress, snake.stalled) = (STEP, snake.stalled + 1);
                if snake.stalled > GRACE[self.difficulty as usize] {
                    crashes[seat] = Some(cause);
                }
            }
        }
        for seat in seats.clone() {
            // Face to face, the one whose grace runs out first takes the other with it.
            if let Some(Cause::Body(other)) = crashes[seat]
                && self.is_facing(seat, other)
                && self.is_facing(other, seat)
            {
                (crashes[seat], crashes[other]) = (Some(Cause::HeadOn), Some(Cause::HeadOn));
            }
        }
        for seat in seats {
            match (crashes[seat], attempts[seat]) {
                (Some(cause), _) => self.crash(seat, cause, events),
                (None, Some(Ok(landing))) => self.step(seat, landing, events),
                _ => {}
            }
        }
    }

    /// Runs a snake's clock, and aims it if it is time to step.
    fn come_due(&mut self, seat: usize) -> bool {
        let speed = self.speed(&self.snakes[seat]);
        let snake = &mut self.snakes[seat];
        if snake.phase != Phase::Moving {
            return false;
        }
        snake.slowed = snake.slowed.saturating_sub(1);
        if snake.stalled == 0 {
            snake.progress += speed;
        }
        let is_due = snake.progress >= STEP;
        if is_due {
            snake.take_turn();
        }
        is_due
    }

    fn attempt(&self, seat: usize) -> Result<Pose, Cause> {
        let snake = &self.snakes[seat];
        let landing = self.landing(snake).ok_or(Cause::Wall)?;
        self.hazard(snake, landing.cell).map_or(Ok(landing), Err)
    }

    /// What would kill a snake that stepped on this floor now. Its own tail gets out of the way, unless it is growing.
    pub fn hazard(&self, snake: &Serpent, cell: Cell) -> Option<Cause> {
        let is_leaving_tail = snake.coiled() == 0 && snake.body.back().is_some_and(|tail| tail.cell == cell);
        let body = self.owner(cell).filter(|_| !is_leaving_tail).map(Cause::Body);
        body.or((self.crop.at(cell) == Some(Fruit::Poison)).then_some(Cause::Poison))
    }

    /// Whether a snake is about to step on another's head. One with a turn queued is about to dodge.
    fn is_facing(&self, seat: usize, other: usize) -> bool {
        let (snake, head) = (&self.snakes[seat], self.snakes[other].head());
        seat != other && snake.turns.is_empty() && self.landing(snake).is_some_and(|landing| landing.cell == head.cell)
    }

    fn step(&mut self, seat: usize, landing: Pose, events: &mut Vec<Event>) {
        let snake = &mut self.snakes[seat];
        let head = snake.head();
        if std::mem::take(&mut snake.stalled) > 0 && head.left != head.entered {
            events.push(Event::Swerved { seat });
        }
        snake.progress -= STEP;
        snake.hunger = snake.hunger.saturating_add(1);
        snake.body.push_front(landing.into());
        let ahead = self.board.beside(head.cell, head.left);
        if self.board.terrain[ahead].is_portal() {
            let to = self.board.beside(landing.cell, landing.heading.opposite());
            events.push(Event::Warped { seat, from: ahead, to });
            if self.board.terrain[ahead] == Terrain::Wild {
                self.wild_exit = None;
            }
        }
        self.eat(seat, landing.cell, events);

        let snake = &mut self.snakes[seat];
        let kept = snake.body.len().min(snake.length as usize);
        snake.trail = snake.body.get(kept).copied();
        for (index, segment) in snake.body.drain(kept..).enumerate() {
            self.owners[segment.cell] = None;
            if index > 0 {
                events.push(Event::Shed { seat, cell: segment.cell });
            }
        }
        self.owners[landing.cell] = Some(seat as u8);
        snake.tally.longest = snake.tally.longest.max(kept as u32);
    }

    fn crash(&mut self, seat: usize, cause: Cause, events: &mut Vec<Event>) {
        let snake = &mut self.snakes[seat];
        snake.body.iter().for_each(|segment| self.owners[segment.cell] = None);
        snake.turns.clear();
        snake.phase = Phase::Crashed(CRASH_TICKS);
        (snake.dashing, snake.slowed, snake.combo) = (false, 0, 0);
        snake.tally.crashes = snake.tally.crashes.saturating_add(1);
        if snake.is_person() {
            snake.lives = snake.lives.saturating_sub(1);
        } else {
            snake.tally.eaten = snake.tally.eaten.saturating_sub(RIVAL_SETBACK);
        }
        events.push(Event::Crashed { seat, cause });
        let cell = snake.head().cell;
        if let Cause::Body(other) = cause
            && other != seat
        {
            self.snakes[other].tally.score += TRAP_POINTS;
            events.push(Event::Trapped { seat: other, cell, points: TRAP_POINTS });
        }
    }
}
