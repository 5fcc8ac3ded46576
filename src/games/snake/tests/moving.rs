use super::*;
use crate::sim::{Carry, Difficulty};

#[test]
fn the_first_step_comes_after_one_interval_and_the_snake_uncoils() {
    assert_eq!(after("", ">......", 0.09, ""), ">......");
    assert_eq!(after("", ">......", 0.1, ""), "s>.....");
    assert_eq!(after("", ">......", 0.2, ""), "ss>....");
    assert_eq!(after("", ">......", 0.4, ""), "..ss>..");
}

#[test]
fn every_speed_is_exact_over_time() {
    for (speed, difficulty, steps) in [
        (1.0, Difficulty::Normal, 4),
        (7.0, Difficulty::Normal, 28),
        (12.25, Difficulty::Normal, 49),
        (60.0, Difficulty::Normal, 240),
        (10.0, Difficulty::Easy, 30),
        (10.0, Difficulty::Hard, 50),
    ] {
        let setup = Setup { difficulty, ..Setup::solo(1) };
        let mut game = start_with(&format!("food: 0, speed: {speed},"), &empty(256, 1), &setup);
        play(&mut game, 4.0, "");
        assert_eq!(game.snakes[0].head().cell.x, steps, "{speed}");
    }
}

#[test]
fn two_turns_in_one_tick_are_both_made_and_a_reversal_is_ignored() {
    assert_eq!(after("", "...... .>....", 0.4, "0.2:up 0.2:left"), "..<s.. ...s..");
    assert_eq!(after("", "...... .>....", 0.4, "0.2:left"), "...... ...ss>");
    assert_eq!(after("length: 1,", "...... .>....", 0.1, "0:left"), "...... ..>...");
    assert_eq!(after("", ".... .... >...", 0.2, "0:up 0:down 0:up"), "^... s... s...");
}

#[test]
fn open_edges_wrap() {
    assert_eq!(after("", "...>.", 0.2, ""), ">..ss");
    assert_eq!(after("", ". ^ . .", 0.2, ""), "s s . ^");
}

#[test]
fn a_turn_within_the_grace_saves_the_snake_and_a_later_one_does_not() {
    let rows = "..... .>.#. .....";
    assert_eq!(after("lives: 1,", rows, 0.3, "0.28:up"), "..^.. .ss#. .....");
    let mut game = start("food: 0, lives: 1,", rows);
    play(&mut game, 1.0, "0.31:up");
    assert_eq!((game.outcome, game.ticks, picture(&game).as_str()), (Outcome::Lost, 36, "..... .s>#. ....."));
}

#[test]
fn a_turn_into_a_wall_can_be_taken_back_but_mashing_buys_no_time() {
    assert_eq!(after("", "##### >....", 0.16, "0:up 0.15:right"), "##### s>...");
    let mut game = start("food: 0, lives: 1,", "#### .>#. ####");
    play(&mut game, 1.0, "0.11:up 0.13:down 0.15:right 0.17:up 0.19:down 0.21:up");
    assert_eq!((game.outcome, game.ticks), (Outcome::Lost, 24));
}

#[test]
fn a_snake_may_follow_its_tail_but_not_bite_it() {
    let circle = "0.1:down 0.2:left 0.3:up 0.4:right";
    for (length, outcome) in [(4, Outcome::Running), (5, Outcome::Lost)] {
        let mut game = start(&format!("food: 0, lives: 1, length: {length},"), ">.... .....");
        let events = play(&mut game, 0.5, circle);
        assert_eq!(game.outcome, outcome, "{events:?}");
    }
}

#[test]
fn a_snake_with_a_life_left_starts_again_and_its_food_still_counts() {
    let mut game = start("food: 0, lives: 2, goal: 2,", "#>o..# #o#### #.####");
    play(&mut game, 1.5, "");
    assert_eq!(picture(&game), "#>...# #o#### #.####");
    assert_eq!((game.status().carry.lives, game.snakes[0].length), (1, 3));
    play(&mut game, 2.0, "0:down");
    assert_eq!(game.outcome, Outcome::Won);
}

#[test]
fn score_and_lives_carry_from_the_stage_before() {
    let setup = Setup { carry: Some(Carry { score: 500, lives: 7, ..Carry::default() }), ..Setup::solo(1) };
    let mut game = start_with("food: 0, goal: 1,", ">o....", &setup);
    play(&mut game, 1.0, "");
    assert_eq!(game.status().carry, Carry { score: 510, lives: 7, ..Carry::default() });
}

#[test]
fn dashing_is_faster_only_while_held() {
    assert_eq!(after("length: 1,", &empty(30, 1), 2.0, "0:+fire 1:-fire").find('>'), Some(27));
    assert_eq!(after("length: 1,", &empty(30, 1), 2.0, "0:fire").find('>'), Some(20));
}

#[test]
fn a_portal_pair_works_both_ways_and_keeps_the_heading() {
    assert_eq!(after("", ">.1..1...", 0.2, ""), "ss1..1>..");
    assert_eq!(after("", "...1..1.<", 0.2, ""), "..<1..1ss");
}

#[test]
fn a_portal_in_a_wall_lets_out_by_its_open_side() {
    assert_eq!(after("", "#1#### #..>.1 #....# ######", 0.2, ""), "#1#### #v.ss1 #....# ######");
}

#[test]
fn a_one_way_portal_leads_to_its_exit_which_leads_nowhere() {
    assert_eq!(after("", ">1.1..a...", 0.1, ""), "s1.1..a>..");
    assert_eq!(after("", ".1.1..a.<.", 0.3, ""), ".1.1.<ss..");
}

#[test]
fn a_wild_portal_leads_where_it_showed_and_not_always_to_one_place() {
    let mut places = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let mut game = start_with("food: 0,", &empty(12, 12).replacen('.', "@", 1), &Setup::solo(seed));
        let exit = game.wild_exit.unwrap();
        play(&mut game, 0.1, "");
        assert_eq!(game.snakes[0].head().cell, game.board.terrain.wrap(exit.offset(1, 0)));
        places.insert(exit);
    }
    assert!(places.len() > 10);
}
