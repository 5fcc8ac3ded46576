//! Looking ahead through the known pieces, keeping the best few wells at each step.

use super::judge::{Style, judge_slot};
use super::reach::{Placement, placements};
use crate::games::stack::goal::{Goal, Progress, Supply};
use crate::games::stack::piece::{Piece, Shape};
use crate::games::stack::rules::Player;
use crate::games::stack::scoring::Clear;
use crate::games::stack::solid::{Solid, close_up};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// The most pieces looked at.
pub const HORIZON: usize = 16;
const SHORTFALL_CELL: i32 = -12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Whether to press hold first.
    pub swap: bool,
    pub placement: Placement,
}

#[derive(Clone)]
struct Node {
    solid: Solid,
    progress: Progress,
    held: Option<Shape>,
    /// How many of the sequence have been dealt.
    dealt: usize,
    /// The worth of the moves that led here.
    earned: i32,
    steps: Vec<Step>,
}

/// A node not yet made, as most never are.
struct Candidate {
    score: i32,
    fingerprint: u64,
    parent: usize,
    step: Step,
}

pub struct Search {
    root: Node,
    piece: Piece,
    /// From the piece in play on.
    sequence: Vec<Shape>,
    /// Nothing comes after the sequence but the held piece.
    pub sees_the_end: bool,
    goal: Goal,
    can_hold: bool,
    hold_used: bool,
}

impl Search {
    pub fn new(player: &Player, piece: Piece, goal: Goal, can_hold: bool) -> Self {
        let (solid, progress) = (player.well.solid().clone(), player.progress());
        Self {
            root: Node { solid, progress, held: player.held, dealt: 0, earned: 0, steps: Vec::new() },
            piece,
            sequence: [piece.shape].into_iter().chain(player.queue.known()).take(HORIZON).collect(),
            sees_the_end: player.queue.left().is_some_and(|left| left < HORIZON),
            goal,
            can_hold,
            hold_used: player.hold_used,
        }
    }

    /// First steps, best first, judged by how the well looks `depth` pieces on.
    pub fn good_steps(&self, style: Style, depth: usize, breadth: usize) -> Vec<Step> {
        let mut beam = vec![self.root.clone()];
        for _ in 0..depth {
            match self.advance(&beam, breadth, style, |node| Some(style.judge_well(&node.solid))) {
                Advance::Won(steps) => return vec![steps[0]],
                Advance::Beam { nodes, .. } if nodes.is_empty() => break,
                Advance::Beam { nodes, .. } => beam = nodes,
            }
        }
        beam.iter().filter_map(|node| node.steps.first().copied()).collect()
    }

    /// Steps that win with the known pieces. Tries each of `breadths` in turn, and gives up when `effort` is spent.
    pub fn solve(&self, breadths: &[usize], effort: &mut u64) -> Option<Vec<Step>> {
        let promise = |node: &Node| {
            let supply = Supply::of(self.sequence[node.dealt..].iter().copied().chain(node.held));
            let shortfall = self.goal.shortfall(&node.solid, node.progress, supply)?;
            let wants_slot = matches!(self.goal, Goal::Spin(_) | Goal::BackToBack(_));
            let slot = if wants_slot { judge_slot(&node.solid) } else { 0 };
            Some(Style::Tidy.judge_well(&node.solid) + slot + SHORTFALL_CELL * shortfall as i32)
        };
        promise(&self.root)?;
        // A wider well has more placements, and each takes longer to judge.
        let cost_of_node = 8 * (self.root.solid.width as u64).pow(2);
        for &breadth in breadths {
            let (mut beam, mut exhaustive) = (vec![self.root.clone()], true);
            while !beam.is_empty() {
                *effort = effort.checked_sub(beam.len() as u64 * cost_of_node)?;
                match self.advance(&beam, breadth, Style::Tidy, promise) {
                    Advance::Won(steps) => return Some(steps),
                    Advance::Beam { nodes, whole } => (beam, exhaustive) = (nodes, exhaustive && whole),
                }
            }
            if exhaustive {
                break;
            }
        }
        None
    }

    /// Places one more piece in every way. `judge` scores a well, or rules it out.
    fn advance(&self, beam: &[Node], breadth: usize, style: Style, judge: impl Fn(&Node) -> Option<i32>) -> Advance {
        let mut candidates = Vec::new();
        for (parent, node) in beam.iter().enumerate() {
            for (swap, piece) in self.choices(node) {
                for placement in placements(&node.solid, piece) {
                    let step = Step { swap, placement };
                    let (child, clear) = self.child(node, step, style);
                    if self.goal.is_met(child.progress, clear) {
                        return Advance::Won([&node.steps[..], &[step]].concat());
                    }
                    let next = self.sequence.get(child.dealt);
                    if next.is_none_or(|shape| child.solid.fits(child.solid.entering(*shape)))
                        && let Some(score) = judge(&child)
                    {
                        let (score, fingerprint) = (score + child.earned, child.fingerprint());
                        candidates.push(Candidate { score, fingerprint, parent, step });
                    }
                }
            }
        }
        tiny_sort::stable::sort_by_key(&mut candidates, |candidate| Reverse(candidate.score));
        let mut seen = BTreeSet::new();
        let mut distinct = candidates.iter().filter(|candidate| seen.insert(candidate.fingerprint));
        let make = |&Candidate { parent, step, .. }: &Candidate| Node {
            steps: [&beam[parent].steps[..], &[step]].concat(),
            ..self.child(&beam[parent], step, style).0
        };
        let nodes = distinct.by_ref().take(breadth).map(make).collect();
        Advance::Beam { nodes, whole: distinct.next().is_none() }
    }

    /// The pieces that could be placed next, and whether each takes a swap.
    fn choices(&self, node: &Node) -> impl Iterator<Item = (bool, Piece)> {
        let is_root = node.dealt == 0;
        let dealt = self.sequence.get(node.dealt).copied();
        let current = dealt.or(node.held.filter(|_| self.sees_the_end)).map(|shape| node.solid.entering(shape));
        let other = node.held.or(self.sequence.get(node.dealt + 1).copied());
        let can_swap = self.can_hold && !(is_root && self.hold_used) && dealt.is_some();
        let other = other.filter(|_| can_swap).map(|shape| node.solid.entering(shape));
        let current = if is_root { Some(self.piece) } else { current };
        let other = other.filter(|other| Some(*other) != current);
        current.map(|piece| (false, piece)).into_iter().chain(other.map(|piece| (true, piece)))
    }

    /// Leaves the steps out, as they are slow to copy.
    fn child(&self, node: &Node, Step { swap, placement }: Step, style: Style) -> (Node, Clear) {
        let (held, dealt) = match (self.sequence.get(node.dealt), swap) {
            (None, _) => (None, node.dealt),
            (Some(_), false) => (node.held, node.dealt + 1),
            (Some(shape), true) => (Some(*shape), node.dealt + 1 + usize::from(node.held.is_none())),
        };
        let mut solid = node.solid.clone();
        let cleared = solid.lock(placement.piece);
        let clear = Clear { lines: cleared.count_ones(), spin: placement.spin, perfect: solid.used_rows() == 0 };
        let Progress { lines, chain, rubble } = node.progress;
        let progress =
            Progress { lines: lines + clear.lines, chain: chain.after(clear), rubble: close_up(rubble, cleared) };
        let earned = node.earned + style.judge_move(placement.piece, clear, progress.chain);
        (Node { solid, progress, held, dealt, earned, steps: Vec::new() }, clear)
    }
}

enum Advance {
    Won(Vec<Step>),
    /// `whole` if no well had to be left out.
    Beam {
        nodes: Vec<Node>,
        whole: bool,
    },
}

impl Node {
    /// Equal for nodes with the same future. Written out, because the standard hashers differ between platforms.
    fn fingerprint(&self) -> u64 {
        let Progress { chain, rubble, .. } = self.progress;
        let held = self.held.map_or(7, |shape| shape as u64);
        let words = self.solid.columns().iter().copied().chain([held, chain.combo.into(), chain.streak.into(), rubble]);
        words.fold(1, |hash, word| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}
