use super::{read, toy};
use crate::cabinet::View;
use crate::games::bounce::BounceView;
use crate::games::bounce::ball::Ball;
use crate::games::bounce::level::SCHEMA;

#[test]
fn the_smallest_level_the_starter_and_the_showcase_are_clean() {
    for text in ["Bounce()", "Bounce(balls: 200000)", &SCHEMA.starter_text(), BounceView::SIGN.showcase] {
        assert_eq!(read(text).1, []);
    }
}

#[test]
fn each_mistake_is_named_once() {
    let cases = [
        ("balls: 200001", true, "from 0 to 200000"),
        ("radius: 0", true, "from 0.5 to 100"),
        ("gravity: NaN", true, "a number"),
        (r##"grid: ["#"]"##, true, "no room"),
        (r#"radius: 90, grid: ["oooooo", "oooooo", "oooooo", "oooooo"]"#, false, "fit nowhere"),
        ("balls: 10000, collide: true", false, "shrink to a radius of 2.42"),
        ("pour: 3", false, "does nothing"),
        ("drain_every: 9", false, "does nothing"),
        (r#"grid: ["+r"]"#, false, "since there is a spout"),
        (r#"grid: ["+#x"]"#, false, "reach this drain"),
        (r##"radius: 70, grid: ["+#...", ".#...", ".#...", ".#..."]"##, false, "at this spout"),
    ];
    for (fields, is_error, words) in cases {
        let problems = read(&format!("Bounce({fields})")).1;
        let [problem] = &problems[..] else { panic!("{fields}: {problems:?}") };
        assert!(problem.is_error() == is_error && problem.message.contains(words), "{fields}: {problem:?}");
    }
}

#[test]
fn balls_start_on_start_tiles_in_their_colours() {
    let toy = toy(r#"balls: 200, grid: ["R..b"]"#);
    let side = toy.world.arena.size.y;
    let mut kinds: Vec<_> = toy.world.balls.iter().map(|ball| ((ball.at.x / side) as u8, ball.tint)).collect();
    kinds.sort_unstable();
    kinds.dedup();
    assert_eq!(kinds, [(0, 0), (3, 5 * Ball::HUE_STEP)]);
}
