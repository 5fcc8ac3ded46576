//! Classic, endless, two paddles, difficulty and stars.

use super::*;
use crate::sim::Difficulty;

const CLASSIC: &str = r#"rules: Classic, drop_rate: 0, grid: ["ssssssss", "ssssssss"]"#;

#[test]
fn classic_has_the_original_measurements() {
    let mut state = start(CLASSIC);
    let (field, (min, max)) = (state.field, state.field.brick(Cell::new(0, 0)));
    let in_dots = |point: Point| (point.x / DOT, point.y / DOT);
    assert_eq!([field.size, field.cell, max - min].map(in_dots), [(640, 480), (80, 32), (64, 16)]);
    assert_eq!(in_dots(Point::new(2 * state.paddles[0].half, field.paddle_bottom - field.paddle_top)), (50, 8));
    assert_eq!((2 * field.radius / DOT, state.balls[0].at.y / DOT), (14, 240));
    state.play(Command::holding(Action::Right), ticks(1.0));
    assert_eq!((state.paddles[0].x + DOT / 2) / DOT, 320 + 200);
    assert_eq!(state.step(&state.balls[0]).y, feel::per_second(160));
}

#[test]
fn the_classic_floor_bounces_the_ball_for_a_hundred_points() {
    let mut state = start(CLASSIC);
    state.wait(0.75);
    state.serve_down(200 * DOT);
    state.wait(0.5);
    assert_eq!((state.carry.score, state.carry.lives, state.balls[0].heading), (-100, 3, UP));
}

#[test]
fn a_classic_brick_scores_by_stage_and_sideways_speed_and_the_paddle_spins_the_ball() {
    let mut state = Bricks::start(&level(CLASSIC), &Setup { stage: 2, ..Setup::solo(1) });
    state.strike(Cell::new(0, 0), Force::Tap, -feel::per_second(110), &mut Vec::new());
    assert_eq!(state.carry.score, 5 * (3 + 4));
    state.wait(0.75);
    state.throw(Point::new(state.paddles[0].x, state.field.rest()), DOWN);
    state.play(Command::holding(Action::Left), 1);
    assert!(state.balls[0].heading.x < -UNIT / 4 && state.balls[0].heading.y < 0);
}

#[test]
fn endless_rows_come_last_first_and_cost_a_life_at_the_line() {
    let mut state = start(r#"descend: 1, drop_rate: 0, grid: ["rrrr", "gggg", "bbbb", "yyyy"]"#);
    assert_eq!(state.rows()[..7], ["bbbb", "yyyy", "rrrr", "gggg", "bbbb", "yyyy", "...."]);
    assert_eq!(state.wait(5.0), [], "they wait for the serve");
    let room = state.board.cells().height() - state.board.depth();
    while state.carry.lives == 3 {
        state.serve_down(0);
    }
    assert_eq!(state.descent.as_ref().unwrap().rows as i32, room + 1);
    assert_eq!(state.board.depth(), state.board.cells().height() / 2);
}

#[test]
fn two_paddles_move_apart_and_share_their_lives() {
    let mut state = Bricks::start(&level(r#"grid: ["r"]"#), &testing::party(2, 0));
    state.tick(&[Command::tap(Action::Left), Command::tap(Action::Fire)], &mut Vec::new());
    assert_eq!(state.paddles.iter().map(|paddle| paddle.moved.signum()).collect::<Vec<_>>(), [-1, 0]);
    assert_eq!(state.balls.iter().map(|ball| ball.hold.is_some()).collect::<Vec<_>>(), [true, false]);
    let to_second = state.paddles[1].x - state.paddles[0].x;
    assert!(matches!(state.serve_down(to_second)[..], [Event::Returned { seat: 1, .. }]));
    state.serve_down(to_second / 2);
    state.wait(0.5);
    assert_eq!((state.carry.lives, state.balls.len()), (2, 2));
}

#[test]
fn a_harder_game_has_a_faster_ball_and_a_narrower_paddle() {
    let games = Difficulty::ALL
        .map(|difficulty| Bricks::start(&level(r#"grid: ["r"]"#), &Setup { difficulty, ..Setup::solo(1) }));
    assert!(
        games.windows(2).all(|pair| pair[0].pace < pair[1].pace && pair[0].paddles[0].half > pair[1].paddles[0].half)
    );
}

#[test]
fn stars_are_for_losing_no_life_and_for_being_quick() {
    let met = |state: &Bricks| state.feats().iter().map(|feat| feat.met).collect::<Vec<_>>();
    let mut state = game(&["r"]);
    assert_eq!(met(&state), [true, true]);
    state.catch(Power::Skull);
    assert_eq!(met(&state), [false, true]);
    state.wait(f64::from(state.par) + 0.1);
    assert_eq!(met(&state), [false, false]);
}
