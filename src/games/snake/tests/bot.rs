use super::*;
use crate::cabinet::{Bot, Play, Reading, trial};
use crate::sim::Difficulty;

fn bot_plays(fields: &str, rows: &str, setup: Setup, seconds: f64) -> Play {
    trial(&Reading::of_text(text(fields, rows), "test").into_stage().unwrap(), setup, ticks(seconds), None)
}

fn wins(fields: &str, rows: &str) -> usize {
    let is_won = |seed: &u64| bot_plays(fields, rows, Setup::solo(*seed), 300.0).status().outcome == Outcome::Won;
    (0..10).filter(is_won).count()
}

#[test]
fn it_passes_over_near_food_in_a_trap() {
    assert_eq!(wins("food: 0, lives: 1, goal: 2,", "##### #>.o# #..## #..## #..## #o.## #####"), 10);
}

#[test]
fn it_uses_every_kind_of_portal() {
    for rows in ["#>.1#1..# #...#..o#", "#>.1#a..# #...#..o#", "#>.@#@...# #...#....# #...#...o#"] {
        assert_eq!(wins("food: 0, lives: 1, goal: 1,", rows), 10, "{rows}");
    }
}

#[test]
fn it_covers_most_of_a_board_on_one_life_and_can_fill_a_small_one() {
    let walled = |side: usize| {
        let (wall, row) = ("#".repeat(side + 2), format!("#{}# ", ".".repeat(side)));
        format!("{wall} {}{wall}", row.repeat(side)).replacen('.', ">", 1)
    };
    assert_eq!(wins("lives: 1, speed: 60, goal: 70,", &walled(10)), 10);
    assert!(wins("speed: 60,", &walled(4)) >= 8);
}

#[test]
fn rivals_eat_more_on_harder_settings_and_do_not_crash_alone() {
    let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| {
        // The player is penned in a ring of its own, and the speed is the same for all three.
        let rows = format!("{} {} {}", empty(20, 1), "#".repeat(20), empty(20, 14)) + &"#".repeat(20);
        let fields =
            format!("food: 0, food_every: 0.3, growth: 0, rivals: 1, speed: {},", difficulty.pick(13.33, 10.0, 8.0));
        let mut game = start_with(&fields, &rows, &Setup { difficulty, ..Setup::solo(1) });
        let mut rival = <Snake as Rules>::Bot::new(1, Some(difficulty), 1);
        for _ in 0..ticks(60.0) {
            game.tick(&[Command::default(), rival.command(&game)], &mut Vec::new());
        }
        assert_eq!(game.snakes[1].tally.crashes, 0);
        game.snakes[1].tally.eaten
    });
    assert!(20 < easy && easy < normal && normal < hard, "{easy} {normal} {hard}");
}
