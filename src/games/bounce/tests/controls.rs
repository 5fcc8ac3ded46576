use super::{assert_balls_are_clear, send, toy, wait};
use crate::games::bounce::dials::{Dial, MAX_BALLS};
use crate::games::bounce::rules::{Bounce, Event, Refusal};
use crate::sim::{Action, Command, Pointer};
use glam::{Vec2, vec2};

const ROOM: [u16; 2] = [656, 550];
/// Where the box begins in [`ROOM`], at its usual size.
const CORNER: Vec2 = Vec2::splat(8.0);

fn in_room(room: [u16; 2]) -> Command {
    let mut command = Command::default();
    command.room = Some(room);
    command
}

/// `at` is measured from the corner of the box.
fn pressing(at: Vec2) -> Command {
    let share = (CORNER + at) / vec2(ROOM[0].into(), ROOM[1].into()) * f32::from(Pointer::SPAN);
    let mut command = in_room(ROOM);
    command.pointer = Some(Pointer { x: share.x as u16, y: share.y as u16, down: true });
    command
}

fn click(toy: &mut Bounce, at: Vec2) -> Vec<Event> {
    [send(toy, pressing(at)), send(toy, in_room(ROOM))].concat()
}

/// At 600 a second, and lets go.
fn drag_right(toy: &mut Bounce, from: Vec2) -> Vec<Event> {
    (0..40).for_each(|tick| _ = send(toy, pressing(from + vec2(5.0 * tick as f32, 0.0))));
    send(toy, in_room(ROOM))
}

#[test]
fn keys_and_buttons_turn_every_dial_both_ways() {
    let turned = [(50.0, 30.0), (16.0, 12.0), (300.0, 200.0), (50.0, 0.0), (60.0, 50.0), (1.0, 0.0)];
    let (mut by_keys, mut by_pointer) = (toy("elasticity: 50"), toy("elasticity: 50"));
    send(&mut by_pointer, in_room(ROOM));
    for ((dial, area), (more, less)) in by_pointer.layout().dials().zip(turned).collect::<Vec<_>>() {
        for (key, across, expected) in [(Action::Up, 0.9, more), (Action::Down, 0.1, less)] {
            send(&mut by_keys, Command::tap(key));
            click(&mut by_pointer, area.at(across, 0.5) - CORNER);
            assert_eq!([by_keys.world.reading(dial), by_pointer.world.reading(dial)], [expected; 2], "{dial:?}");
            assert_eq!(by_keys.world.balls.len(), by_keys.world.settings.balls as usize);
        }
        send(&mut by_keys, Command::tap(Action::Right));
    }
    assert_eq!(by_keys.chosen, Dial::Balls);
}

#[test]
fn a_held_key_runs_to_the_limit_which_is_then_explained() {
    let mut toy = toy("balls: 75000, radius: 1");
    (0..120).for_each(|_| _ = send(&mut toy, Command::holding(Action::Up)));
    assert_eq!(toy.world.balls.len(), MAX_BALLS as usize);
    let refused = Event::Refused(Refusal::TooManyBalls);
    assert!(send(&mut toy, Command::tap(Action::Up)).contains(&refused));
    assert!(click(&mut toy, vec2(99.0, 99.0)).contains(&refused));
    assert_eq!(toy.world.balls.len(), MAX_BALLS as usize);
}

#[test]
fn the_speed_dial_scales_moving_balls_and_wakes_still_ones() {
    let mut toy = toy("balls: 2, speed: 200");
    (toy.world.balls[0].velocity, toy.world.balls[1].velocity) = (vec2(60.0, 80.0), Vec2::ZERO);
    toy.chosen = Dial::Speed;
    send(&mut toy, Command::tap(Action::Up));
    assert_eq!(toy.world.balls.iter().map(|ball| ball.velocity.length().round()).collect::<Vec<_>>(), [150.0, 300.0]);
}

#[test]
fn a_click_adds_a_ball_there_even_on_another_but_not_in_an_obstacle() {
    let mut toy = toy(r#"balls: 0, speed: 0, grid: ["....", "....", "...#"]"#);
    click(&mut toy, vec2(100.0, 200.0));
    click(&mut toy, vec2(100.0, 200.0));
    assert!(click(&mut toy, vec2(560.0, 400.0)).contains(&Event::Refused(Refusal::NoRoom)));
    assert_eq!(toy.world.balls.iter().map(|ball| ball.at.round()).collect::<Vec<_>>(), [vec2(100.0, 200.0); 2]);
}

#[test]
fn a_drag_throws_the_ball_that_it_began_on_and_stirs_only_those_it_passes() {
    let mut toy = toy("balls: 3, speed: 0");
    for (ball, at) in toy.world.balls.iter_mut().zip([vec2(50.0, 100.0), vec2(150.0, 130.0), vec2(150.0, 300.0)]) {
        ball.at = at;
    }
    let events = drag_right(&mut toy, vec2(50.0, 100.0));
    assert!(matches!(events[..], [Event::Thrown(_)]), "{events:?}");
    let [thrown, stirred, far] = toy.world.balls[..] else { panic!("no ball is added") };
    assert!(thrown.velocity.distance(vec2(600.0, 0.0)) < 5.0 && !thrown.held, "{thrown:?}");
    assert!(stirred.velocity.x > 200.0);
    assert_eq!(far.velocity, Vec2::ZERO);
}

#[test]
fn a_shake_throws_a_heap_into_the_air() {
    let mut toy = toy("balls: 40, gravity: 800, collide: true, elasticity: 20");
    wait(&mut toy, 4.0);
    send(&mut toy, Command::tap(Action::Fire));
    wait(&mut toy, 0.4);
    assert!(toy.world.balls.iter().filter(|ball| ball.at.y < 400.0).count() > 20);
}

#[test]
fn balls_against_the_walls_of_a_box_that_shrinks_are_inside_on_the_next_tick() {
    let mut toy = toy("balls: 4, radius: 40, speed: 0");
    for (ball, corner) in toy.world.balls.iter_mut().zip([(40.0, 40.0), (600.0, 40.0), (40.0, 440.0), (600.0, 440.0)]) {
        ball.at = corner.into();
    }
    for room in [[200, 900], [900, 200]] {
        let before = toy.world.arena.size;
        send(&mut toy, in_room(room));
        assert!((toy.world.arena.size - before).min_element() < -80.0);
        assert_balls_are_clear(&toy);
    }
}

#[test]
fn resizing_rescales_and_minimising_changes_nothing() {
    let mut toy = toy("speed: 0");
    send(&mut toy, in_room(ROOM));
    let before = toy.world.balls.clone();
    send(&mut toy, in_room([0, 0]));
    send(&mut toy, in_room([1, 1]));
    assert_eq!(toy.world.balls, before);
    send(&mut toy, in_room([390, 780]));
    let size = toy.world.arena.size;
    assert!(size.y > 1.5 * size.x && toy.layout().field.size().distance(toy.layout().space.size()) < 0.1);
    for (now, was) in toy.world.balls.iter().zip(&before) {
        assert!(((now.at - 12.0) / (size - 24.0)).distance((was.at - 12.0) / vec2(616.0, 456.0)) < 1e-4);
    }
}

#[test]
fn a_ball_that_grows_across_a_wall_or_into_a_gap_is_clear_on_the_next_tick() {
    for grid in ["", r##"grid: ["........", "........", "........", ".#.#.#.#", ".#.#.#.#"]"##] {
        let mut toy = toy(&format!("balls: 50, radius: 5, gravity: 900, elasticity: 0, {grid}"));
        wait(&mut toy, 3.0);
        toy.chosen = Dial::Size;
        for _ in 0..14 {
            send(&mut toy, Command::tap(Action::Up));
            assert_balls_are_clear(&toy);
        }
        assert_eq!((toy.world.radius, toy.world.balls.len()), (100.0, 50));
    }
}

#[test]
fn balls_shrink_to_fit_while_they_collide_and_then_grow_back() {
    let mut toy = toy("balls: 1000, radius: 20");
    send(&mut toy, Command::tap(Action::Hold));
    assert!((7.0..8.0).contains(&toy.world.radius));
    toy.chosen = Dial::Size;
    assert!(send(&mut toy, Command::tap(Action::Up)).contains(&Event::Refused(Refusal::NoRoom)));
    send(&mut toy, Command::tap(Action::Hold));
    assert_eq!(toy.world.radius, 20.0);
}
