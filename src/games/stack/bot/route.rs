//! The keys that take a piece to a placement.

use super::reach::Placement;
use crate::games::stack::piece::{Piece, Turn};
use crate::games::stack::scoring::Spin;
use crate::games::stack::solid::{MAX_WIDTH, Rows, Solid};
use crate::sim::Action;
use std::collections::VecDeque;

/// A press, and where it leaves the piece.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub action: Action,
    pub piece: Piece,
}

/// The fewest shifts and turns, with any soft drops between, after which a hard drop makes the placement.
/// `kick` is that of the piece's last move, if it was a turn.
pub fn route(solid: &Solid, start: Piece, kick: Option<u8>, target: Placement) -> Option<VecDeque<Stroke>> {
    let cells = target.piece.cells();
    let arrives = |piece: Piece, kick: Option<u8>| {
        let landing = solid.landing(piece);
        let spin = if landing == piece { solid.spin(piece, kick) } else { Spin::None };
        landing.cells() == cells && spin >= target.spin
    };
    if arrives(start, kick) {
        return Some(VecDeque::new());
    }
    let mut seen: [[Rows; MAX_WIDTH]; 4] = [[0; MAX_WIDTH]; 4];
    let mut is_new = |piece: Piece| {
        let rows = &mut seen[piece.facing as usize][piece.x as usize];
        std::mem::replace(rows, *rows | 1 << piece.y) >> piece.y & 1 == 0
    };
    // Each place, with the index of the one that it was reached from. Sinking is free, so it joins the same round.
    let mut tree = vec![(0, Stroke { action: Action::Down, piece: start })];
    is_new(start);
    let mut round = 0..1;
    while !round.is_empty() {
        for mut from in round.clone() {
            while let lower = tree[from].1.piece.moved(0, -1)
                && solid.fits(lower)
                && is_new(lower)
            {
                tree.push((from, Stroke { action: Action::Down, piece: lower }));
                from = tree.len() - 1;
            }
        }
        // Steering before sinking is what a person does, and after that, steering on the ground.
        let mut order: Vec<usize> = (round.start..tree.len()).collect();
        tiny_sort::stable::sort_by_key(&mut order, |index| {
            (*index >= round.end, *index >= round.end && !solid.is_grounded(tree[*index].1.piece))
        });
        let next_round = tree.len();
        for from in order {
            for (action, piece, kick) in steerings(solid, tree[from].1.piece) {
                let done = arrives(piece, kick);
                if done || is_new(piece) {
                    tree.push((from, Stroke { action, piece }));
                }
                if done {
                    let back = std::iter::successors(Some(tree.len() - 1), |index| Some(tree[*index].0));
                    let mut strokes = VecDeque::new();
                    back.take_while(|index| *index > 0).for_each(|index| strokes.push_front(tree[index].1));
                    return Some(strokes);
                }
            }
        }
        round = next_round..tree.len();
    }
    None
}

fn steerings(solid: &Solid, piece: Piece) -> impl Iterator<Item = (Action, Piece, Option<u8>)> {
    let turn = |action, turn| solid.turned(piece, turn).map(|(piece, kick)| (action, piece, Some(kick)));
    let shift = |action, right| Some((action, piece.moved(right, 0), None)).filter(|(_, piece, _)| solid.fits(*piece));
    let turns = [turn(Action::Cw, Turn::Clockwise), turn(Action::Ccw, Turn::Anticlockwise)];
    turns.into_iter().chain([shift(Action::Left, -1), shift(Action::Right, 1)]).flatten()
}
