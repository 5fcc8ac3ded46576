//! Drops, and what catching each one does.

use super::*;
use crate::games::bricks::drops::{Effect, Worth};
use crate::games::bricks::rules::Falling;
use std::collections::BTreeSet;

/// What falls when every brick of the first row is broken.
fn yields(fields: &str) -> Vec<Power> {
    let mut state = start(fields);
    (0..state.board.cells().width()).for_each(|x| state.hit(x, 0, Force::Energy));
    state.falling.iter().map(|falling| falling.power).collect()
}

/// Sends a ball straight up the middle of the second column, until it comes back or is at the ceiling.
fn shoot_up(state: &mut Bricks) {
    state.throw(state.field.centre(Cell::new(1, state.board.cells().height())), UP);
    state.wait(0.25);
}

#[test]
fn a_stage_fixes_drops_by_grid_legend_or_count() {
    let fixed = r#"drop_rate: 0, legend: {'A': (drop: Laser)}, grid: ["rArA"], drops: ["w..-"]"#;
    assert_eq!(yields(fixed), [Power::Wide, Power::Laser, Power::Skull]);
    assert_eq!(yields(r#"drop_rate: 0, gifts: [(Life, 2)], grid: ["rrrrr"]"#), [Power::Life; 2]);
    assert!(matches!(yields(r#"drop_rate: 0, grid: ["!r"]"#)[..], [prize] if prize.spec().worth == Worth::Good));
}

#[test]
fn the_merely_annoying_drops_never_fall_by_chance() {
    let fallen = yields(&format!("drop_rate: 100, grid: [{:?}]", "r".repeat(256)));
    assert_eq!(fallen.len(), 256);
    let bad = fallen.iter().filter(|power| power.spec().worth == Worth::Bad).map(|power| power.spec().label);
    assert_eq!(bad.collect::<BTreeSet<_>>(), BTreeSet::from(["Fast", "Narrow"]));
}

#[test]
fn each_drop_has_a_tile_of_its_own() {
    for &power in Power::ALL {
        assert_eq!(Power::of_symbol(power.spec().symbol.chars().next().unwrap()), Some(power));
    }
}

#[test]
fn a_drop_is_caught_only_over_the_paddle_unless_a_magnet_pulls_it() {
    for (magnet, x, score) in
        [(None, 330, 500), (None, 100, 0), (Some(Power::Magnet), 100, 500), (Some(Power::Jinx), 100, 0)]
    {
        let mut state = game(&["r"]);
        magnet.into_iter().for_each(|power| state.catch(power));
        state.falling.push(Falling { power: Power::Points500, at: Point::new(x * DOT, 100 * DOT) });
        state.wait(4.0);
        assert_eq!((state.carry.score, state.falling.len()), (score, 0));
    }
}

#[test]
fn a_drop_that_brushes_the_paddle_is_caught_only_if_it_is_good() {
    let mut state = game(&["r"]);
    let at = Point::new(state.paddles[0].x + feel::HALF_PADDLE + 24 * DOT, 600 * DOT);
    state.falling.extend([Power::Floor, Power::Fast].map(|power| Falling { power, at }));
    state.wait(1.0);
    assert_eq!([Power::Floor, Power::Fast].map(|power| state.active.has(power)), [true, false]);
}

#[test]
fn every_timed_effect_runs_for_its_time() {
    for &power in Power::ALL {
        let Effect::Lasts(time) = power.spec().effect else { continue };
        let mut state = game(&["r"]);
        state.catch(power);
        state.play(Command::default(), time - 1);
        assert!(state.active.has(power));
        assert_eq!(state.play(Command::default(), 1), [Event::Expired(power)]);
        assert!(!state.active.has(power));
    }
}

#[test]
fn opposites_end_each_other_and_extend_and_reset_act_on_all() {
    let mut state = game(&["r"]);
    [Power::Narrow, Power::Wide, Power::Fast, Power::Slow, Power::Extend]
        .into_iter()
        .for_each(|power| state.catch(power));
    state.wait(16.0);
    assert_eq!(
        (state.paddles[0].half, state.pace),
        (2 * feel::HALF_PADDLE, state.base_pace * feel::SLOW_PERCENT / 100)
    );
    state.catch(Power::Reset);
    state.wait(1.0);
    assert_eq!((state.paddles[0].half, state.pace), (feel::HALF_PADDLE, state.base_pace));
}

#[test]
fn balls_multiply_up_to_a_limit() {
    let mut state = game(&["r"]);
    let counts = [Power::Multi, Power::Ball, Power::Multi, Power::Multi, Power::Multi].map(|power| {
        state.catch(power);
        state.balls.len()
    });
    assert_eq!(counts, [3, 4, 12, 36, feel::MAX_BALLS]);
}

#[test]
fn an_energy_ball_cuts_through_and_a_blast_ball_explodes() {
    let wall = ["rrr.........", "r#r.........", "r9r.........", "r=r.........", "rrr........."];
    let mut state = game(&wall);
    state.catch(Power::Energy);
    shoot_up(&mut state);
    assert_eq!(state.rows().iter().map(|row| &row[..3]).collect::<Vec<_>>(), ["rrr", "r#r", "r.r", "r.r", "r.r"]);
    let mut state = game(&wall);
    state.catch(Power::Blast);
    shoot_up(&mut state);
    assert_eq!(state.rows()[3..], [".=..........", "............"]);
}

#[test]
fn a_weak_ball_fails_about_two_hits_in_five() {
    let fails = |seed: &u64| {
        let mut state = Bricks::start(&level(r#"grid: ["rrrr"]"#), &Setup::solo(*seed));
        state.catch(Power::Weak);
        shoot_up(&mut state);
        state.tally.broken == 0
    };
    assert!((170..230).contains(&(0..500).filter(fails).count()));
}

#[test]
fn a_laser_shoots_from_both_ends_while_fire_is_held() {
    let mut state = game(&["rrrrrrrrrrrr", "222222222222"]);
    state.catch(Power::Laser);
    state.wait(1.0);
    assert_eq!(state.shots, []);
    state.play(Command::holding(Action::Fire), 2 * feel::RELOAD_TICKS);
    state.wait(1.0);
    assert_eq!(state.rows(), ["rrrrrrrrrrrr", "22222..22222"]);
}

#[test]
fn a_sticky_paddle_carries_the_ball_and_lets_go_in_the_end() {
    let mut state = game(&["r"]);
    state.catch(Power::Sticky);
    state.serve_down(20 * DOT);
    state.play(Command::holding(Action::Left), 30);
    assert_eq!(state.balls[0].at, Point::new(state.paddles[0].x + 20 * DOT, state.field.rest()));
    assert!(matches!(state.wait(2.5)[..], [Event::Launched(_)]));
}

#[test]
fn a_floor_saves_the_ball_a_still_ghost_does_not_and_ice_holds_the_paddle() {
    for (power, offset, lives) in [(Power::Floor, 200 * DOT, 3), (Power::Ghost, 0, 2)] {
        let mut state = game(&["r"]);
        state.catch(power);
        state.wait(1.0);
        state.serve_down(offset);
        state.wait(0.5);
        assert_eq!(state.carry.lives, lives);
    }
    let mut state = game(&["r"]);
    state.catch(Power::Frozen);
    state.play(Command::holding(Action::Left), ticks(0.9));
    assert_eq!(state.paddles[0].x, state.field.size.x / 2);
}

#[test]
fn a_joker_takes_the_good_drops_and_ends_the_bad() {
    let mut state = game(&["rr"]);
    state.catch(Power::Gold);
    state.hit(0, 0, Force::Tap);
    state.falling.extend([Power::Skull, Power::Life].map(|power| Falling { power, at: Point::default() }));
    state.catch(Power::Joker);
    assert_eq!((state.carry.lives, state.carry.score, state.falling.len()), (4, 210, 0));
}

#[test]
fn some_drops_change_the_whole_board() {
    let mut state = game(&["?9%r*r#"]);
    [Power::Reveal, Power::Soften, Power::Powder].into_iter().for_each(|power| state.catch(power));
    assert_eq!(state.rows(), ["?9s***#"]);
    (0..3).for_each(|x| state.hit(x, 0, Force::Tap));
    assert_eq!(state.rows(), ["...***#"]);
    state.catch(Power::Skip);
    assert_eq!(state.outcome, Outcome::Won);
}
