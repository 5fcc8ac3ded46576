//! Several snakes on one board.

use super::*;
use crate::games::snake::crop::Fruit;
use crate::level::built_in;
use crate::sim::{Difficulty, Seat};

fn lives(game: &Snake) -> Vec<u8> {
    game.snakes.iter().map(|snake| snake.lives).collect()
}

#[test]
fn a_head_on_meeting_costs_both_whatever_the_gap_or_the_timing() {
    for gap in 3..9 {
        for dash in ["", "0:+fire", "0:+fire 0.05:-fire"] {
            for scripts in [[dash, ""], ["", dash]] {
                let mut game = start_with("food: 0,", &format!("#>{}<# #.{0}.#", ".".repeat(gap)), &party(2, 0));
                play_all(&mut game, 0.9, &scripts);
                assert_eq!(lives(&game), [2, 2], "{gap} {scripts:?}");
            }
        }
    }
}

#[test]
fn neither_gets_food_that_both_reach_at_once() {
    let mut game = start_with("food: 0,", "..v.. ..... >.o.. .....", &party(2, 0));
    play(&mut game, 0.5, "");
    assert_eq!((lives(&game), game.status().carry.score), (vec![2, 2], 0));
}

#[test]
fn either_can_save_both_by_swerving() {
    for scripts in [["0.25:down", ""], ["", "0.25:down"]] {
        let mut game = start_with("food: 0, length: 1,", ">...< ..... .....", &party(2, 0));
        play_all(&mut game, 0.4, &scripts);
        assert_eq!(lives(&game), [3, 3]);
    }
}

#[test]
fn running_into_a_body_costs_only_the_runner_and_pays_the_other() {
    let mut game = start_with("food: 0, length: 6,", "..v...... ......... ......... .>.......", &party(2, 0));
    play(&mut game, 0.5, "");
    assert_eq!((lives(&game), game.snakes[1].tally.score), (vec![2, 3], 100));
}

#[test]
fn a_snake_waits_for_its_start_to_be_clear() {
    let mut game =
        start_with("food: 0, length: 12,", &format!(".......^.......<{} .......#", ".".repeat(20)), &party(2, 0));
    play(&mut game, 1.5, "");
    assert!(!game.snakes[0].is_on_board());
    play(&mut game, 0.6, "");
    assert!(game.snakes[0].is_on_board());
}

#[test]
fn the_first_to_the_goal_wins_and_a_tie_with_a_rival_goes_to_the_player() {
    for (rows, setup, outcome, headline) in [
        (">..o.. >.o...", party(2, 0), Outcome::Won, Some("Player 2 wins")),
        (">.o... >.o...", party(2, 0), Outcome::Won, Some("A draw")),
        (">..o.. >.o...", party(1, 1), Outcome::Lost, Some("A rival got there first")),
        (">.o... >.o...", party(1, 1), Outcome::Won, None),
    ] {
        let mut game = start_with("food: 0, goal: 1,", rows, &Setup { difficulty: Difficulty::Hard, ..setup });
        play(&mut game, 1.0, "");
        assert_eq!((game.outcome, game.ending().headline.as_deref()), (outcome, headline));
    }
}

#[test]
fn the_leader_wins_when_shared_food_runs_out() {
    let mut game = start_with("food: 0, goal: 3,", ">o....... >oo......", &party(2, 0));
    play(&mut game, 1.0, "");
    assert_eq!((game.outcome, game.winners), (Outcome::Won, vec![1]));
}

#[test]
fn play_goes_on_until_every_person_is_out_and_a_rival_always_returns() {
    let mut game = start_with("food: 0, lives: 1,", "#>.#...... #>.......# #>o#......", &party(2, 1));
    play(&mut game, 0.8, "");
    assert_eq!((game.outcome, lives(&game), game.snakes[2].tally.eaten), (Outcome::Running, vec![0, 1, 1], 0));
    play(&mut game, 0.2, "");
    assert_eq!(game.outcome, Outcome::Lost);
}

#[test]
fn starts_go_in_reading_order_and_spare_ones_are_floor() {
    assert_eq!(picture(&start("food: 0,", "...v ^... ..<.")), "...v .... ....");
}

#[test]
fn a_levels_rivals_give_way_to_people() {
    let game = start_with("rivals: 5,", &empty(20, 20), &party(4, 0));
    assert_eq!(game.seats(), [[Seat::Person; 4].as_slice(), &[Seat::Computer(Difficulty::Normal); 2]].concat());
}

#[test]
fn every_shipped_map_seats_four_people_and_sets_no_trap() {
    for file in built_in::packs("snake").iter().flat_map(|pack| &pack.files) {
        let (level, _) = read(file.text);
        assert_eq!(Snake::terms(&level).people, 1..=4, "{}", file.id);
        let mut game = Snake::start(&level, &party(4, 0));
        let is_bait = |cell| game.crop.at(cell).is_some_and(|fruit| fruit != Fruit::Poison) && !game.board.open[cell];
        assert!(!level.grid.cells().any(is_bait), "{} has fruit in a blind alley", file.id);
        play(&mut game, 3.5 * 1000.0 / f64::from(level.settings.speed), "");
        assert!(game.snakes.iter().all(|snake| snake.stalled == 0 && snake.tally.crashes == 0), "{}", file.id);
    }
}
