use super::*;
use crate::cabinet::View;
use crate::games::snake::SnakeView;

#[test]
fn each_fault_is_named_once() {
    for (fields, rows, is_error, words) in [
        ("", "....", true, "no start"),
        ("", "", true, "no start"),
        ("", ">..1..", true, "`1` has no partner"),
        ("", ">.2.2.2.", true, "`2` appears 3 times"),
        ("", ">..c..", true, "`c` has no portal"),
        ("", ">.1.a.a.", true, "`a` appears 2 times"),
        ("speed: 61,", ">...", true, "from 1 to 60"),
        ("length: 0,", ">...", true, "`length` must be"),
        ("food_every: 0,", ">...", true, "`food_every` must be"),
        ("", "..>#", false, "faces a wall"),
        ("", "#..>", false, "faces a wall"),
        ("", "..>x", false, "faces poison"),
        ("", "#>..#o#", false, "food cannot be reached"),
        ("", "#>..xo#", false, "food cannot be reached"),
        ("", "#>..#1.1#", false, "portal cannot be reached"),
        ("", "####### #>.1#a# #######", false, "walled in"),
        ("", "######### #>.1#a..# #...#...# #########", false, "no way back"),
        ("", ">.>.>.>.>.>.>.", false, "never used"),
        ("goal: 4,", ">.....", false, "larger than the board"),
        ("goal: 2, food: 0,", ">.o...", false, "only 1 food"),
        ("rivals: 2,", "#>..#", false, "only 0 of the rivals"),
    ] {
        let problems = read(&text(fields, rows)).1;
        assert!(problems.len() == 1 && problems[0].message.contains(words), "{rows}: {problems:?}");
        assert_eq!(problems[0].is_error(), is_error, "{rows}");
    }
}

#[test]
fn what_wrapping_or_a_portal_reaches_is_no_fault() {
    for rows in [".>.#o.", "#>.1#1.o.#", "#>.@#o.@#"] {
        assert_eq!(read(&text("", rows)).1, [], "{rows}");
    }
    assert_eq!(read(&text("", "########### #B>.1#A.O2# #....#....# ###########")).1, []);
    assert_eq!(read(&text("goal: 3,", ">.....")).1, []);
}

#[test]
fn the_starter_and_the_showcase_are_faultless() {
    for text in [&SCHEMA.starter_text(), SnakeView::SIGN.showcase] {
        assert_eq!(read(text).1, []);
    }
}
