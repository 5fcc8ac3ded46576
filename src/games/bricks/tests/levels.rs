//! What an author is told.

use super::*;
use crate::cabinet::{Proof, Reading, View, prove};
use crate::games::bricks::BricksView;
use crate::games::bricks::kinds::Paint;

fn messages(fields: &str) -> Vec<String> {
    read(fields).1.into_iter().map(|problem| problem.message).collect()
}

#[test]
fn bricks_sealed_behind_steel_are_marked() {
    let (_, problems) = read(r#"grid: ["r#rr#", ".####"]"#);
    assert_eq!(problems[0].message, "2 bricks are sealed behind steel and cannot be reached");
    assert_eq!(problems[0].cells, [Cell::new(2, 0), Cell::new(3, 0)]);
    assert!(!problems[0].is_error());
}

#[test]
fn a_corner_seals_a_brick_from_a_ball_but_not_from_a_blast() {
    assert_eq!(messages(r##"grid: ["r#", "#r"]"##).len(), 1);
    assert_eq!(messages(r##"grid: ["r#", "#*"]"##), [""; 0]);
}

#[test]
fn a_barrier_seals_a_brick_only_if_nothing_could_pierce_it() {
    let sealed = r#"assist: false, drop_rate: 0, grid: ["r=r", "==r"]"#;
    assert_eq!(messages(sealed), ["1 brick is sealed behind unbreakable bricks and cannot be reached"]);
    assert_eq!(messages(&format!("{sealed}, gifts: [(Energy, 1)]")), [""; 0]);
}

#[test]
fn each_mistake_is_named() {
    for (fields, message) in [
        ("", "the level has no grid of bricks"),
        (r##"grid: ["#."]"##, "the level has no brick to break"),
        (r#"grid: ["r."], drops: [".w"]"#, "1 drop is not on a brick that can break"),
        (r#"grid: ["r"], gifts: [(Lazer, 1)]"#, "unknown drop"),
        (r#"grid: ["r"], gifts: [(Laser, -1)]"#, "a count must be a whole number from 0 to 65536"),
        (r#"grid: ["r"], gifts: [Laser]"#, "`gifts` must be pairs of a drop and a count"),
        (r#"grid: ["r"], gifts: [(Laser, 2)]"#, "there are 2 gifts, and only 1 brick is free to hold one"),
        (r#"grid: ["A"], legend: {'A': (), 'A': ()}"#, "the tile `A` is repeated"),
        (r#"grid: ["r"], legend: {'.': ()}"#, "`.` and blanks are always empty cells"),
        (r#"grid: ["A"], legend: {'A': (color: "mauve")}"#, "`color` is not a colour"),
        (r#"grid: ["A"], legend: {'A': (hits: 0)}"#, "`hits` must be a whole number from 1 to 99, not `0`"),
        (r#"grid: ["r"], speed: 4.1"#, "`speed` must be a number from 0.1 to 4, not `4.1`"),
        (r#"grid: ["r"], rules: Classic, descend: 5"#, "Classic has no lives, so descending rows would never end it"),
    ] {
        assert_eq!(messages(fields), [message]);
    }
}

#[test]
fn a_legend_takes_colours_as_people_write_them_and_may_replace_a_tile() {
    let own = level(r##"legend: {'A': (color: "#FF8800"), "é": (color: "f80"), 'r': (color: blue)}, grid: ["AérR"]"##);
    let paints: Vec<_> = own.board.bricks().map(|(_, brick)| own.board.kind(brick).paint).collect();
    assert_eq!(paints, [Paint::Rgb(0xff8800), Paint::Rgb(0xff8800), Paint::Blue, Paint::Blue]);
}

#[test]
fn the_starter_and_the_showcase_are_clean_and_can_be_won() {
    for text in [SCHEMA.starter_text().as_str(), BricksView::SIGN.showcase, r#"Bricks(grid: ["rrrr"])"#] {
        let reading = Reading::of_text(text, "test");
        assert_eq!(reading.problems, []);
        assert!(matches!(prove(reading.playable().unwrap()), Proof::Won { .. }));
    }
}
