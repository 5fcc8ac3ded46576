use super::reach::placements;
use super::*;
use crate::cabinet::{Proof, Rules, prove, trial};
use crate::games::stack::piece::{Piece, Shape, Turn};
use crate::games::stack::scoring::Spin;
use crate::games::stack::tests::random_play::random_level;
use crate::games::stack::tests::{Table, level_text, shipped, stage};
use crate::games::testing::party;
use crate::level::built_in;
use crate::sim::{Cell, Outcome, Setup, ticks};
use std::collections::BTreeMap;

impl StackBot {
    /// Gives up on a search for a win almost at once.
    pub fn frugal(self) -> Self {
        Self { effort: EFFORT / 1000, ..self }
    }
}

#[test]
fn it_finishes_the_sprint_on_a_hundred_seeds() {
    let sprint = stage(shipped("sprint"));
    for seed in 0..100 {
        assert_eq!(trial(&sprint, Setup::solo(seed), ticks(60.0), None).status().outcome, Outcome::Won, "seed {seed}");
    }
}

#[test]
fn it_earns_every_star_of_the_24_puzzles_and_solves_them_under_gravity_too() {
    let puzzles: Vec<_> = built_in::packs("stack").into_iter().skip(1).flat_map(|pack| pack.files).collect();
    assert_eq!(puzzles.len(), 24);
    for puzzle in puzzles {
        let play = trial(&stage(puzzle.text), Setup::solo(1), ticks(60.0), None);
        assert!(play.status().outcome == Outcome::Won && play.feats().iter().all(|feat| feat.met), "{}", puzzle.id);
        for level in ["level: 1", "level: 8"] {
            let falling = stage(&puzzle.text.replace("gravity: false", level));
            assert!(matches!(prove(&falling), Proof::Won { seed: 1, .. }), "{} at {level}", puzzle.id);
        }
    }
}

#[test]
fn it_takes_over_a_piece_that_has_been_held_and_moved() {
    let mut table = Table::with(shipped("wall-and-roof"), &Setup::solo(1));
    let mut bot = StackBot::new(0, None, 1);
    table.keys("cx<<<v");
    (0..ticks(20.0)).for_each(|_| _ = table.run(bot.command(&table.state), 1));
    assert_eq!(table.outcome(), Outcome::Won);
}

#[test]
fn a_puzzle_with_no_solution_is_unproven() {
    let puzzle = level_text("goal: Clear, pieces: \"OO\"", "###....### ####..#### ####..####");
    assert!(matches!(prove(&stage(&puzzle)), Proof::Unproven { .. }));
}

#[test]
fn each_strength_beats_the_one_below() {
    for [weaker, stronger] in [[Difficulty::Easy, Difficulty::Normal], [Difficulty::Normal, Difficulty::Hard]] {
        let wins = (0..10).filter(|seed| {
            let setup = Setup { seed: *seed, ..party(2, 0) };
            let mut state = Table::with(shipped("versus-regular"), &setup).state;
            let mut bots = [StackBot::new(0, Some(stronger), *seed), StackBot::new(1, Some(weaker), *seed)];
            while state.status().outcome == Outcome::Running {
                state.tick(&bots.each_mut().map(|bot| bot.command(&state)), &mut Vec::new());
            }
            state.ending().headline.as_deref() == Some("Player 1 wins")
        });
        assert!(wins.count() >= 8, "{stronger:?}");
    }
}

/// The best spin at each resting place, found one move at a time with the rules' own moves.
fn slow_placements(solid: &Solid, start: Piece) -> BTreeMap<[Cell; 4], Spin> {
    let (mut seen, mut pending, mut found) = (Vec::new(), vec![(start, None)], BTreeMap::new());
    while let Some((piece, kick)) = pending.pop() {
        if solid.is_grounded(piece) && piece.y < solid.height {
            let best: &mut Spin = found.entry(piece.cells()).or_default();
            *best = solid.spin(piece, kick).max(*best);
        }
        if !seen.contains(&piece) {
            seen.push(piece);
            let slides = [(-1, 0), (1, 0), (0, -1)].map(|(right, up)| piece.moved(right, up));
            pending.extend(slides.into_iter().filter(|piece| solid.fits(*piece)).map(|piece| (piece, None)));
            pending.extend(
                Turn::BOTH
                    .iter()
                    .filter_map(|turn| solid.turned(piece, *turn))
                    .map(|(piece, kick)| (piece, Some(kick))),
            );
        }
    }
    found
}

#[test]
fn it_sees_exactly_the_places_that_the_rules_allow_and_has_a_route_to_each() {
    let random = &mut Random::new(5);
    let (mut spins, mut tucks) = (0, 0);
    for level in (0..120).map(|_| random_level(random)).filter(|level| level.well.width() <= 11) {
        let solid = level.well.solid();
        for start in Shape::ALL.map(|shape| solid.entering(shape)).into_iter().filter(|start| solid.fits(*start)) {
            let found = placements(solid, start);
            let by_cells: BTreeMap<_, _> = found.iter().map(|place| (place.piece.cells(), place.spin)).collect();
            assert_eq!((by_cells.len(), &by_cells), (found.len(), &slow_placements(solid, start)));
            for place in found {
                let strokes = route(solid, start, None, place).unwrap();
                assert_eq!(solid.landing(strokes.back().map_or(start, |last| last.piece)).cells(), place.piece.cells());
                spins += usize::from(place.spin != Spin::None);
                tucks += usize::from(strokes.iter().any(|stroke| stroke.action == Action::Down));
            }
        }
    }
    assert!(spins > 20 && tucks > 200, "{spins} spins and {tucks} tucks");
}
