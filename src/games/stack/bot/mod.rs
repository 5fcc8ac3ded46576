//! The bot: it picks a placement, finds the keys that lead there, and presses them at a person's pace.

mod judge;
mod reach;
mod route;
mod search;
#[cfg(test)]
mod tests;

use super::goal::Goal;
use super::piece::Piece;
use super::rules::{Falling, Player, ROW, Stack};
use super::solid::{Solid, top_of};
use crate::cabinet::Bot;
use crate::sim::{Action, Command, Difficulty, Random};
use judge::Style;
use route::{Stroke, route};
use search::{Search, Step};
use std::collections::VecDeque;

/// How many wells are kept at each step of a search for a win, in turn.
const THOROUGH: &[usize] = &[16, 128, 1024, 8192];
const QUICK: &[usize] = &[48];
/// All the searching for wins that one game may do: a second or two's worth.
const EFFORT: u64 = 150_000_000;
/// More would not fit in one command beside a hard drop.
const BURST: usize = 15;

#[derive(Clone, Copy)]
struct Skill {
    /// Ticks before the first key of a piece, between keys, and before the drop.
    think: u32,
    key: u32,
    drop: u32,
    depth: usize,
    /// Whether it builds for quads.
    bold: bool,
    /// The chance in a hundred of taking the second-best place.
    slips: u32,
    /// Whether it can press many keys at once to beat gravity.
    bursts: bool,
}

const BEST: Skill = Skill { think: 10, key: 5, drop: 8, depth: 2, bold: true, slips: 0, bursts: true };
/// Slow enough to follow a puzzle's solution.
const TEACHER: Skill = Skill { think: 70, key: 24, drop: 45, bold: false, ..BEST };
const EASY: Skill = Skill { think: 110, key: 22, drop: 50, depth: 1, bold: false, slips: 25, bursts: false };
const NORMAL: Skill = Skill { think: 62, key: 13, drop: 28, depth: 1, bold: true, slips: 8, bursts: false };
const HARD: Skill = Skill { think: 30, key: 8, drop: 14, bursts: false, ..BEST };

pub struct StackBot {
    seat: usize,
    handicap: Option<Difficulty>,
    random: Random,
    /// The steps still to take, and the well that the first of them is for.
    plan: VecDeque<Step>,
    planned_well: Option<Solid>,
    /// The keys left for the first step, if the piece is still where the last one left it.
    strokes: VecDeque<Stroke>,
    expected: Option<Piece>,
    /// The count of pieces when it last looked.
    pieces: Option<u32>,
    wait: u32,
    effort: u64,
    has_searched_thoroughly: bool,
}

impl Bot<Stack> for StackBot {
    fn new(seat: usize, handicap: Option<Difficulty>, seed: u64) -> Self {
        Self {
            seat,
            handicap,
            random: Random::new(seed.wrapping_add(1 + seat as u64)),
            plan: VecDeque::new(),
            planned_well: None,
            strokes: VecDeque::new(),
            expected: None,
            pieces: None,
            wait: 0,
            effort: EFFORT,
            has_searched_thoroughly: false,
        }
    }

    fn command(&mut self, state: &Stack) -> Command {
        let player = &state.players[self.seat];
        let Some(falling) = player.falling else { return Command::default() };
        let skill = self.skill(state, player);
        if self.pieces.replace(player.tally.pieces) != Some(player.tally.pieces) {
            self.begin_piece(player.well.solid());
            // Two bots dealt the same pieces should not mirror each other.
            self.wait = skill.think + self.random.below(1 + skill.think / 3);
        }
        self.wait = self.wait.saturating_sub(1);
        let is_steered = self.expected.is_some() && self.strokes.is_empty();
        let hurry = skill.bursts && !is_steered && is_pressed_for_time(state, player, falling);
        if self.wait > 0 && !hurry {
            return Command::default();
        }
        self.act(state, player, falling, skill, hurry)
    }
}

impl StackBot {
    fn skill(&self, state: &Stack, player: &Player) -> Skill {
        match self.handicap {
            Some(strength) => strength.pick(EASY, NORMAL, HARD),
            None if player.queue.left().is_some() && !state.mode.gravity => TEACHER,
            None => BEST,
        }
    }

    /// Moves on to the plan's next step, if the last one left the well as foreseen.
    fn begin_piece(&mut self, solid: &Solid) {
        if let (Some(step), Some(well)) = (self.plan.pop_front(), &mut self.planned_well) {
            well.lock(step.placement.piece);
        }
        if self.planned_well.as_ref() != Some(solid) {
            self.plan.clear();
        }
        self.expected = None;
    }

    fn act(&mut self, state: &Stack, player: &Player, falling: Falling, skill: Skill, hurry: bool) -> Command {
        if self.plan.is_empty() {
            self.make_plan(state, player, falling.piece, skill);
        }
        let Some(step) = self.plan.front_mut() else { return Command::tap(Action::Fire) };
        if std::mem::take(&mut step.swap) {
            (self.wait, self.expected) = (self.wait.max(2 * skill.key), None);
            return Command::tap(Action::Hold);
        }
        if self.expected != Some(falling.piece) {
            let Some(strokes) = route(player.well.solid(), falling.piece, falling.kick, step.placement) else {
                // Gravity has taken the piece past its way in.
                self.plan.clear();
                self.expected = None;
                return Command::default();
            };
            (self.strokes, self.expected) = (strokes, Some(falling.piece));
        }
        if self.strokes.is_empty() && self.wait == 0 {
            return Command::tap(Action::Fire);
        }
        let mut command = Command::default();
        for stroke in self.strokes.drain(..self.strokes.len().min(if hurry { BURST } else { 1 })) {
            command.press(stroke.action);
            self.expected = Some(stroke.piece);
        }
        // Hurrying does not make it faster: the time saved is spent before the drop.
        let saved = skill.key * command.presses().skip(1).count().min(4) as u32;
        self.wait += match self.strokes.front() {
            None => skill.drop + saved,
            Some(next) if next.action == Action::Down => skill.key / 3,
            Some(_) => skill.key,
        };
        command
    }

    fn make_plan(&mut self, state: &Stack, player: &Player, piece: Piece, skill: Skill) {
        let (goal, solid) = (state.mode.goal, player.well.solid());
        let search = Search::new(player, piece, goal, state.mode.hold);
        let is_puzzle = player.queue.left().is_some();
        let needs_finding = matches!(goal, Goal::Clear | Goal::Spin(_) | Goal::Combo(_) | Goal::BackToBack(_));
        let can_be_found = needs_finding || is_puzzle && matches!(goal, Goal::Lines(_) | Goal::Dig);
        let thorough = search.sees_the_end && !std::mem::replace(&mut self.has_searched_thoroughly, true);
        let solution = can_be_found.then(|| search.solve(if thorough { THOROUGH } else { QUICK }, &mut self.effort));
        self.plan = solution.flatten().map(VecDeque::from).unwrap_or_else(|| {
            let wants_quads = skill.bold && !is_puzzle && !matches!(goal, Goal::Clear | Goal::Dig);
            let style = if wants_quads { Style::daring(solid, player.garbage.waiting()) } else { Style::Tidy };
            let steps = search.good_steps(style, skill.depth, 4);
            steps.get(usize::from(self.random.percent(skill.slips))).or(steps.first()).copied().into_iter().collect()
        });
        (self.planned_well, self.expected) = (Some(solid.clone()), None);
    }
}

/// Whether the next tick would take the piece down among the stack, or lock it.
fn is_pressed_for_time(state: &Stack, player: &Player, falling: Falling) -> bool {
    const ROOM_TO_TURN: i32 = 2;
    let rows = ((falling.fall + state.handling.gravity(state.level(player))) / ROW) as i32;
    let sinks = rows > 0 && falling.piece.y - rows < top_of(player.well.solid().used_rows()) + ROOM_TO_TURN;
    state.mode.gravity && (sinks || falling.rested > state.handling.lock_delay() / 2)
}
