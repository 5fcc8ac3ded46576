//! What each kind of brick does when it is struck.

use super::*;

#[test]
fn a_tough_brick_takes_its_number_of_hits_and_the_last_brick_wins() {
    let mut state = game(&["3#%=@"]);
    for _ in 0..3 {
        state.wait(0.1);
        assert_eq!((state.rows()[0].as_str(), state.outcome), ("3#%=@", Outcome::Running));
        state.hit(0, 0, Force::Tap);
    }
    state.wait(0.1);
    assert_eq!((state.rows()[0].as_str(), state.outcome), (".#%=@", Outcome::Won));
}

#[test]
fn armour_gives_way_only_to_enough_force() {
    for (force, left) in
        [(Force::Nothing, "r#%=@"), (Force::Tap, ".#%=@"), (Force::Blast, ".#.=@"), (Force::Energy, ".#...")]
    {
        let mut state = game(&["r#%=@"]);
        (0..5).for_each(|x| state.hit(x, 0, force));
        assert_eq!(state.rows(), [left]);
    }
}

#[test]
fn explosions_chain_through_eight_neighbours_or_four() {
    let mut state = game(&["9r#rrr", "r*%rrr", "=r*rrr", "rrrrrr"]);
    state.hit(1, 1, Force::Tap);
    state.wait(1.0);
    assert_eq!(state.rows(), ["..#rrr", "....rr", "=...rr", "r...rr"]);

    let mut state = start(r#"legend: {'x': (explodes: Cross)}, grid: ["rrr", "rxr", "rrr"]"#);
    state.hit(1, 1, Force::Tap);
    state.wait(1.0);
    assert_eq!(state.rows(), ["r.r", "...", "r.r"]);
}

#[test]
fn a_hidden_brick_shows_at_the_first_hit_and_an_optional_one_is_needed_from_then() {
    let mut state = start(r#"legend: {'h': (hidden: true, optional: true)}, grid: ["?h"]"#);
    assert_eq!(state.board.needed(), 1);
    (0..2).for_each(|x| state.hit(x, 0, Force::Tap));
    assert_eq!((state.rows()[0].as_str(), state.board.needed()), ("?h", 2));
    state.hit(0, 0, Force::Tap);
    assert_eq!(state.rows(), [".h"]);
}

#[test]
fn a_healing_brick_mends_a_hit_every_four_seconds() {
    let mut state = game(&["+"]);
    (0..2).for_each(|_| state.hit(0, 0, Force::Tap));
    for (seconds, hits) in [(3.9, 1), (0.2, 2), (4.0, 3), (9.0, 3)] {
        state.wait(seconds);
        assert_eq!(state.board.get(Cell::new(0, 0)).unwrap().hits, hits);
    }
}

#[test]
fn a_seed_grows_into_free_cells_but_not_onto_the_ball_or_behind_steel() {
    let mut state = game(&[".#..........", "#&r.........", "............"]);
    state.throw(state.field.centre(Cell::new(1, 2)), DOWN);
    state.hit(1, 1, Force::Tap);
    assert_eq!(state.rows(), [".#g.........", "#.r.........", "g.g........."]);
}

#[test]
fn a_deflector_sends_like_balls_different_ways() {
    let heading_after = |row: &str, seed| {
        let mut state = Bricks::start(&level(&format!("grid: [{row:?}]")), &Setup::solo(seed));
        state.throw(Point::new(100 * DOT, state.field.cell.y + 9 * DOT), UP);
        state.play(Command::default(), 1);
        state.balls[0].heading
    };
    assert_eq!(heading_after("=r", 1), heading_after("=r", 2));
    assert_ne!(heading_after("@r", 1), heading_after("@r", 2));
    assert!((0..50).all(|seed| heading_after("@r", seed).y > 0));
}

#[test]
fn a_combo_multiplies_the_score_until_two_seconds_pass_without_a_break() {
    let mut state = game(&["rrrrrrrrrrrr"]);
    (0..8).for_each(|x| state.hit(x, 0, Force::Tap));
    assert_eq!((state.carry.score, state.multiplier()), (3 * 10 + 4 * 20 + 30, 3));
    state.wait(2.0);
    state.hit(8, 0, Force::Tap);
    assert_eq!((state.carry.score, state.tally.best_combo), (150, 8));
}

#[test]
fn lightning_takes_a_last_brick_that_has_held_out_unless_the_level_declines() {
    for (assist, left) in [(true, ".r"), (false, "rr")] {
        let mut state = start(&format!(r#"assist: {assist}, drop_rate: 0, grid: ["rr"]"#));
        for _ in 0..ticks(7.5) {
            state.serve_down(0);
        }
        assert_eq!(state.rows(), ["rr"]);
        let _ = (0..ticks(30.0)).find(|_| state.serve_down(0).iter().any(|event| matches!(event, Event::Broke { .. })));
        assert_eq!(state.rows(), [left]);
    }
}
