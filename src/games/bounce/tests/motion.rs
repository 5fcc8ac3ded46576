use super::{assert_balls_are_clear, toy, wait};
use crate::games::bounce::dials::Dial;
use crate::games::bounce::rules::Bounce;
use crate::games::bounce::world::World;
use glam::{Vec2, vec2};

const OBSTACLES: &str = r###"grid: ["F......7", "..o..o..", "........", "...##...", "L......J", "#L....J#"]"###;

/// Measured from the floor.
fn energy(toy: &Bounce) -> f64 {
    let world = &toy.world;
    let height = |at: Vec2| world.arena.size.y - at.y;
    let each = world.balls.iter().map(|ball| {
        f64::from(ball.mass() * (ball.velocity.length_squared() / 2.0 + world.settings.gravity * height(ball.at)))
    });
    each.sum()
}

fn put(toy: &mut Bounce, ball: usize, at: Vec2, velocity: Vec2) {
    (toy.world.balls[ball].at, toy.world.balls[ball].velocity) = (at, velocity);
}

#[test]
fn a_perfect_ball_rises_as_high_after_a_thousand_bounces() {
    let mut toy = toy("balls: 1, radius: 10, gravity: 2000");
    put(&mut toy, 0, vec2(320.0, 170.0), Vec2::ZERO);
    let mut highest = f32::MAX;
    while toy.bounces <= 1000 {
        wait(&mut toy, 1.0 / 120.0);
        if toy.bounces == 1000 {
            highest = highest.min(toy.world.balls[0].at.y);
        }
    }
    assert!((highest - 170.0).abs() < 1.0, "a drop of 300 came back to {}", 470.0 - highest);
}

#[test]
fn a_lossless_box_keeps_its_energy_for_a_minute() {
    for grid in ["", OBSTACLES] {
        for forces in ["gravity: 0", "gravity: 900", "collide: true", "gravity: 900, collide: true"] {
            let mut toy = toy(&format!("balls: 120, radius: 11, variety: 50, speed: 300, {forces}, {grid}"));
            let before = energy(&toy);
            wait(&mut toy, 60.0);
            let kept = energy(&toy) / before;
            assert!((kept - 1.0).abs() < 0.005, "{forces}, {grid}: {kept}");
        }
    }
}

#[test]
fn equal_balls_swap_speeds_head_on_and_pass_through_without_collisions() {
    for (collide, expected) in [(true, [-50.0, 200.0]), (false, [200.0, -50.0])] {
        let mut toy = toy(&format!("balls: 2, collide: {collide}"));
        put(&mut toy, 0, vec2(250.0, 240.0), vec2(200.0, 0.0));
        put(&mut toy, 1, vec2(350.0, 240.0), vec2(-50.0, 0.0));
        (toy.world.balls[0].tint, toy.world.balls[1].tint) = (0, 1);
        wait(&mut toy, 0.8);
        for ball in &toy.world.balls {
            assert!(ball.velocity.distance(vec2(expected[usize::from(ball.tint)], 0.0)) < 0.01, "{ball:?}");
        }
    }
}

#[test]
fn a_bounce_keeps_the_stated_share_of_speed_and_a_bumper_adds_to_it() {
    for (tile, leaving) in [('#', 50.0), ('o', 50.0), ('*', 430.0)] {
        let mut toy = toy(&format!(r#"balls: 1, elasticity: 50, grid: ["....", "...{tile}", "...."]"#));
        put(&mut toy, 0, vec2(460.0, 240.0), vec2(100.0, 0.0));
        wait(&mut toy, 0.8);
        assert!(toy.world.balls[0].velocity.distance(vec2(-leaving, 0.0)) < 0.01, "{:?}", toy.world.balls[0]);
    }
}

#[test]
fn balls_come_to_a_dead_stop() {
    let scenes = [
        "balls: 30, gravity: 600, elasticity: 80".to_owned(),
        "balls: 300, radius: 14, variety: 35, gravity: 800, collide: true, elasticity: 60".to_owned(),
        "balls: 100, radius: 20, gravity: -2000, collide: true, elasticity: 90".to_owned(),
        "balls: 1500, radius: 4, variety: 20, gravity: 600, collide: true, elasticity: 30".to_owned(),
        "balls: 1000, radius: 7, gravity: 2000, collide: true, elasticity: 95".to_owned(),
        format!("balls: 150, radius: 12, gravity: 600, collide: true, elasticity: 50, {OBSTACLES}"),
    ];
    for scene in scenes {
        let mut toy = toy(&scene);
        wait(&mut toy, 25.0);
        let before = toy.world.balls.clone();
        let events = wait(&mut toy, 1.0);
        // Colliding balls change order, so each is compared with the nearest.
        let moved = |at: Vec2| before.iter().map(|ball| ball.at.distance(at)).fold(f32::MAX, f32::min);
        let furthest = toy.world.balls.iter().map(|ball| moved(ball.at)).fold(0.0, f32::max);
        let fastest = toy.world.balls.iter().map(|ball| ball.at.distance(ball.was)).fold(0.0, f32::max);
        assert!(furthest < 0.05 && fastest < 0.001 && events.is_empty(), "{scene}: {furthest}, {fastest}");
    }
}

#[test]
fn a_heap_keeps_its_balls_apart() {
    let mut toy = toy("balls: 400, radius: 10, gravity: 1000, collide: true, elasticity: 30");
    wait(&mut toy, 6.0);
    for (index, one) in toy.world.balls.iter().enumerate() {
        assert!(toy.world.balls[..index].iter().all(|other| other.at.distance(one.at) > 19.0), "{one:?}");
    }
}

#[test]
fn a_ball_rolls_off_slopes_and_pegs() {
    let mut toy =
        toy(r#"balls: 40, radius: 6, speed: 0, gravity: 300, elasticity: 0, grid: [".rrrrr.", ".JL.o..", "......."]"#);
    wait(&mut toy, 10.0);
    assert!(toy.world.balls.iter().all(|ball| ball.at.y > toy.world.arena.size.y - 6.01));
}

#[test]
fn the_fastest_and_smallest_balls_never_cross_the_thinnest_wall() {
    let row = format!("\"{}#{}\",", "r".repeat(20), ".".repeat(235));
    for forces in ["gravity: 2000", "collide: true, gravity: 2000, elasticity: 90"] {
        let mut toy = toy(&format!("balls: 300, radius: 0.5, speed: 2000, {forces}, grid: [{}]", row.repeat(256)));
        wait(&mut toy, 3.0);
        let wall = toy.world.arena.size.x * 20.0 / 256.0;
        assert!(toy.world.balls.iter().all(|ball| ball.at.x < wall));
    }
}

#[test]
fn spouts_pour_at_their_pace_and_timed_drains_empty_the_box() {
    let mut toy = toy(r#"balls: 100, gravity: 600, elasticity: 0, pour: 2, drain_every: 5, grid: ["+", "x"]"#);
    wait(&mut toy, 1.0);
    assert_eq!(toy.world.balls.len(), 50);
    wait(&mut toy, 3.9);
    assert_eq!(toy.world.balls.len(), 100);
    wait(&mut toy, 1.0);
    assert_eq!(toy.world.balls.len(), 0);
    wait(&mut toy, 5.5);
    assert_eq!(toy.world.balls.len(), 100);
    assert_balls_are_clear(&toy);
}

#[test]
fn a_fan_blows_balls_its_way() {
    for (fan, way) in [('^', -Vec2::Y), ('>', Vec2::X), ('v', Vec2::Y), ('<', -Vec2::X)] {
        let mut toy = toy(&format!(r#"balls: 1, grid: ["{fan}"]"#));
        put(&mut toy, 0, Vec2::splat(277.0), Vec2::ZERO);
        wait(&mut toy, 0.4);
        assert_eq!(toy.world.balls[0].velocity, way * 520.0);
    }
}

#[test]
fn a_heap_that_has_fallen_asleep_wakes_at_any_disturbance() {
    let mut heap = toy("balls: 100, radius: 14, variety: 35, gravity: 800, collide: true, elasticity: 60");
    wait(&mut heap, 20.0);
    let asleep = heap.world.balls.clone();
    wait(&mut heap, 1.0);
    assert_eq!(heap.world.balls, asleep);
    let disturbances: [fn(&mut World); 5] = [
        World::shake,
        |world| world.set(world.settings.with(Dial::Gravity, -100.0)),
        |world| world.set(world.settings.with(Dial::Size, 8.0)),
        |world| world.balls.truncate(80),
        |world| _ = world.add_at(vec2(300.0, 40.0)),
    ];
    for (number, disturb) in disturbances.into_iter().enumerate() {
        let mut toy = heap.clone();
        disturb(&mut toy.world);
        wait(&mut toy, 0.05);
        assert!(toy.world.balls.iter().any(|ball| ball.at.distance(ball.was) > 0.01), "disturbance {number}");
    }
}
