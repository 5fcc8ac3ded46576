//! Finding ways across a board on which bodies move out of the way as time passes.

use super::board::Pose;
use super::crop::Fruit;
use super::rules::Snake;
use crate::sim::{Cell, Direction, Grid};
use std::collections::VecDeque;

/// Room of three times its length is plenty for a snake, within these bounds. The upper one caps the cost.
const PLENTY: (u32, u32) = (24, 2000);

/// One step of a route.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub turn: Direction,
    pub to: Pose,
}

/// What a snake would find after a route. Later variants are better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    /// Shut in, with this many cells.
    Trapped(u32),
    /// It can get behind its own tail in this many steps, or has room to spare.
    Free(u32),
}

/// Marks that carry an older round's number count as blank, so that no search pays for the whole board.
#[derive(Clone, Copy, Default)]
struct Mark {
    seen_in: u32,
    blocked_in: u32,
    /// The first step on which the cell can be entered.
    clear_at: u32,
    is_own: bool,
}

#[derive(Clone, Copy)]
struct Node {
    arrival: Move,
    steps: u32,
    parent: usize,
}

pub struct Search {
    seat: usize,
    marks: Grid<Mark>,
    round: u32,
    nodes: Vec<Node>,
    /// Which way it tries first, which decides between routes of equal length.
    pub handedness: usize,
}

impl Search {
    pub fn new(seat: usize) -> Self {
        Self { seat, marks: Grid::new(0, 0, Mark::default()), round: 0, nodes: Vec::new(), handedness: 1 }
    }

    /// How many cells the last search looked at.
    pub fn effort(&self) -> usize {
        self.nodes.len()
    }

    /// The shortest route to a cell that is `wanted` after so many steps, by a first step that is `allowed`.
    pub fn route(
        &mut self,
        game: &Snake,
        allowed: impl Fn(Cell) -> bool,
        mut wanted: impl FnMut(Cell, u32) -> bool,
    ) -> Option<VecDeque<Move>> {
        let from = self.begin(game, &[]);
        let mut at = self.spread(game, from, allowed, |cell, steps, _| wanted(cell, steps))?;
        let mut route = VecDeque::new();
        while at > 0 {
            route.push_front(self.nodes[at].arrival);
            at = self.nodes[at].parent;
        }
        Some(route)
    }

    pub fn outlook(&mut self, game: &Snake, route: &[Move]) -> Outlook {
        let from = self.begin(game, route);
        let plenty = game.snakes[self.seat].length.saturating_mul(3).clamp(PLENTY.0, PLENTY.1);
        let mut room = 0;
        let is_way_out = |cell, _, is_own| {
            room += u32::from(game.board.open[cell]);
            is_own || room > plenty
        };
        match self.spread(game, from, |_| true, is_way_out) {
            Some(at) => Outlook::Free(self.nodes[at].steps),
            None => Outlook::Trapped(self.nodes.len() as u32),
        }
    }

    /// Marks the bodies as they will be once the snake has followed `route`, and returns where its head is then.
    fn begin(&mut self, game: &Snake, route: &[Move]) -> Pose {
        if self.round == u32::MAX || self.marks.width() == 0 {
            (self.marks, self.round) = (game.board.terrain.map(|_| Mark::default()), 0);
        }
        self.round += 1;
        let own = &game.snakes[self.seat];
        let mut block = |cell: Cell, clear_at: u32, is_own: bool| {
            self.marks[cell] = Mark { seen_in: 0, blocked_in: self.round, clear_at, is_own };
        };
        for (_, other) in game.snakes.iter().enumerate().filter(|(seat, it)| *seat != self.seat && it.is_on_board()) {
            // It may grow or dawdle, so it is given two steps more than it needs.
            for (index, segment) in (0..).zip(&other.body) {
                block(segment.cell, (other.length - index).saturating_add(2).saturating_sub(route.len() as u32), false);
            }
        }
        let meals = route.iter().filter(|step| game.crop.at(step.to.cell) == Some(Fruit::Food)).count() as u32;
        let length = own.length.saturating_add(meals * game.settings.growth);
        let cells = route.iter().rev().map(|step| step.to.cell).chain(own.body.iter().map(|segment| segment.cell));
        let body: Vec<Cell> = cells.take(length as usize).collect();
        // From the tail up, since the route may cross where the tail now lies.
        for (index, cell) in body.into_iter().enumerate().rev() {
            block(cell, length - index as u32, true);
        }
        route.last().map_or(Pose { cell: own.head().cell, heading: own.head().entered }, |step| step.to)
    }

    /// Breadth first, until `is_goal` accepts a cell, its distance and whether the snake's own body was on it.
    fn spread(
        &mut self,
        game: &Snake,
        from: Pose,
        allowed: impl Fn(Cell) -> bool,
        mut is_goal: impl FnMut(Cell, u32, bool) -> bool,
    ) -> Option<usize> {
        self.nodes.clear();
        self.nodes.push(Node { arrival: Move { turn: from.heading, to: from }, steps: 0, parent: 0 });
        let mut parent = 0;
        while let Some(&Node { arrival: Move { to: pose, .. }, steps, .. }) = self.nodes.get(parent) {
            for turn in [0, self.handedness, 4 - self.handedness].map(|quarters| pose.heading.turned(quarters)) {
                let Some(to) = game.board.step(pose.cell, turn, game.wild_exit) else { continue };
                let mark = &mut self.marks[to.cell];
                let was_body = mark.blocked_in == self.round;
                let is_shut = was_body && mark.clear_at > steps + 1 || game.crop.at(to.cell) == Some(Fruit::Poison);
                if mark.seen_in == self.round || is_shut || steps == 0 && !allowed(to.cell) {
                    continue;
                }
                mark.seen_in = self.round;
                self.nodes.push(Node { arrival: Move { turn, to }, steps: steps + 1, parent });
                if is_goal(to.cell, steps + 1, was_body && mark.is_own) {
                    return Some(self.nodes.len() - 1);
                }
            }
            parent += 1;
        }
        None
    }
}
