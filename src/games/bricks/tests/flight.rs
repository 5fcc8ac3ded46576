//! Balls against walls, bricks and paddles.

use super::*;
use crate::games::bricks::motion::settled;
use crate::sim::Pointer;

fn pointing(x: i32, state: &Bricks) -> Command {
    let x = (i64::from(x) * i64::from(Pointer::SPAN) / i64::from(state.field.size.x)) as u16;
    let mut command = Command::default();
    command.pointer = Some(Pointer { x, y: 0, down: false });
    command
}

#[test]
fn a_ball_one_degree_off_horizontal_reaches_the_paddle_row_within_ten_seconds() {
    for rise in [-286, 286] {
        let mut state = game(&["r..........."]);
        state.throw(Point::new(300 * DOT, 300 * DOT), Point::new(UNIT - 2, rise));
        let reaches = (0..ticks(10.0)).any(|_| {
            state.play(Command::default(), 1);
            state.balls[0].at.y >= state.field.rest()
        });
        assert!(reaches);
    }
}

#[test]
fn the_paddle_aims_by_where_the_ball_lands() {
    let leaves = |offset: i32| {
        let mut state = game(&["r"]);
        state.serve_down(offset * feel::HALF_PADDLE / 100);
        state.balls[0].heading
    };
    assert!(leaves(70).x > UNIT / 2 && leaves(70).y < 0);
    assert_eq!(leaves(-70), Point::new(-leaves(70).x, leaves(70).y));
    assert!(leaves(30).x < leaves(70).x && leaves(70).x < leaves(100).x);
    assert_ne!(leaves(0).x, 0, "an upright ball would repeat itself");
    assert!(leaves(120).y < 0, "the edge is a little wider than it looks");
}

#[test]
fn a_ball_trapped_in_steel_is_freed_within_twenty_seconds() {
    let mut state = game(&["r.###.......", "..#.#.......", "..###......."]);
    state.throw(state.field.centre(Cell::new(3, 1)), UP);
    assert!(state.wait(20.0).iter().any(|event| matches!(event, Event::Recalled(_))));
    assert_eq!(state.balls[0].at.y, state.field.rest());
}

#[test]
fn every_path_that_touches_a_corner_at_top_speed_gives_one_hit_and_a_bounce() {
    let mut rows = ["............"; 7];
    rows[6] = "......9.....";
    let mut fresh = game(&rows);
    fresh.pace = feel::TOP_PACE;
    let (radius, (min, max)) = (fresh.field.radius, fresh.field.brick(Cell::new(6, 6)));
    for (right, down) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
        let corner = Point::new(if right > 0 { min.x } else { max.x }, if down > 0 { min.y } else { max.y });
        // The corner that it flies at, and the two that it may graze.
        for corner in
            [corner, Point::new(min.x + max.x - corner.x, corner.y), Point::new(corner.x, min.y + max.y - corner.y)]
        {
            let heading = settled(&fresh.field, Point::new(right * 3000, down * 4000));
            for offset in -500..500 {
                let aside = Point::new(-heading.y, heading.x).scaled((offset * radius / 250).into(), UNIT.into());
                let along = |dots: i32| corner + aside + heading.scaled((dots * DOT).into(), UNIT.into());
                let touches = |slack| (-90..90).any(|dots| fresh.field.overlaps(along(dots), Cell::new(6, 6), slack));
                let mut state = fresh.clone();
                state.throw(along(-90), heading);
                let events = state.play(Command::default(), 9);
                let hits = events.iter().filter(|event| matches!(event, Event::Cracked(..))).count();
                if touches(DOT / 16) {
                    assert_eq!(hits, 1, "{heading:?} at {offset}");
                    assert_ne!(state.balls[0].heading, heading);
                } else {
                    assert!(hits <= usize::from(touches(-DOT / 16)), "{heading:?} at {offset}");
                }
            }
        }
    }
}

#[test]
fn a_brick_turns_the_ball_by_the_face_that_it_hits() {
    let mut state = game(&["............", "............", "......9....."]);
    let (min, max) = state.field.brick(Cell::new(6, 2));
    let heading = settled(&state.field, Point::new(9000, -4000));
    state.throw(Point::new(min.x - 9 * DOT, (min.y + max.y) / 2), heading);
    state.play(Command::default(), 1);
    assert_eq!((state.balls[0].heading.x.signum(), state.balls[0].heading.y.signum()), (-1, -1));
    state.throw(Point::new(min.x + 9 * DOT, max.y + 9 * DOT), heading);
    state.play(Command::default(), 1);
    assert_eq!((state.balls[0].heading.x.signum(), state.balls[0].heading.y.signum()), (1, 1));
}

#[test]
fn a_paddle_swept_into_a_falling_ball_never_overlaps_it_or_pushes_it_out() {
    for ball_x in [8 * DOT, 20 * DOT, 150 * DOT] {
        for delay in 0..24 {
            let mut state = game(&["r"]);
            let field = state.field;
            state.throw(Point::new(ball_x, field.rest() - 20 * DOT), DOWN);
            for tick in 0..30 {
                state.play(pointing(if tick < delay { 400 * DOT } else { ball_x }, &state), 1);
                let (ball, paddle) = (state.balls[0].at, state.paddles[0]);
                let is_clear = (ball.x - paddle.x).abs() >= paddle.half + field.radius
                    || ball.y <= field.rest()
                    || ball.y >= field.paddle_bottom + field.radius;
                assert!(is_clear, "at {ball_x} after {delay}");
                assert!((field.radius..=field.size.x - field.radius).contains(&ball.x));
            }
        }
    }
}

#[test]
fn keys_start_slowly_a_stick_is_proportional_and_a_pointer_is_exact() {
    let travel = |command: Command, count: u32| {
        let mut state = game(&["r"]);
        state.play(command, count);
        state.paddles[0].x - state.field.size.x / 2
    };
    assert_eq!(travel(Command::tap(Action::Left), 1), -feel::KEY_START);
    assert!(travel(Command::holding(Action::Right), 30) > 30 * feel::KEY_TOP * 3 / 4);
    assert_eq!(travel(Command::holding(Action::Right), 300), 320 * DOT - feel::HALF_PADDLE);
    let mut leaning = Command::default();
    leaning.lean = -32;
    assert_eq!(travel(leaning, 1), -feel::KEY_TOP * 32 / 127);
    assert!((travel(pointing(100 * DOT, &game(&["r"])), 1) + 220 * DOT).abs() < DOT / 32);
}

#[test]
fn a_serve_waits_for_fire_and_the_last_ball_costs_a_life() {
    let mut state = game(&["............", "r..........."]);
    assert_eq!(state.wait(30.0), []);
    assert!(matches!(state.play(Command::tap(Action::Fire), 1)[..], [Event::Launched(_)]));
    for lives in [2, 1, 0] {
        state.serve_down(200 * DOT);
        state.wait(0.5);
        assert_eq!(state.carry.lives, lives);
    }
    assert_eq!(state.outcome, Outcome::Lost);
}
