use super::Table;
use crate::cabinet::Rules;
use crate::games::stack::rules::{Fate, Happening};
use crate::games::stack::scoring::{Chain, Clear, Spin};
use crate::sim::{Action, Command, Outcome};

/// The points of each piece that earned any, drops aside.
fn points(table: &Table) -> Vec<i64> {
    let locks = table.events.iter().filter_map(|event| match &event.what {
        Happening::Locked(lock) => Some(lock.points),
        _ => None,
    });
    locks.filter(|points| *points > 0).collect()
}

fn played(pieces: &str, rows: &str, keys: &str) -> Vec<i64> {
    points(Table::new(&format!("pieces: {pieces:?}"), rows).keys(keys))
}

/// An upright bar in the last column.
const BAR: &str = "x>>>>!";

fn shaft(rows: usize) -> String {
    "#########. ".repeat(rows)
}

#[test]
fn plain_clears_score_by_lines_times_the_level() {
    for (lines, expected) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        for level in [1, 3] {
            let mut table =
                Table::new(&format!("pieces: \"I\", level: {level}"), &format!("#......... {}", shaft(lines)));
            assert_eq!(points(table.keys(BAR)), [expected * level]);
        }
    }
}

#[test]
fn t_spins_score_by_lines() {
    assert_eq!(played("T", "####...... .##...#### .###.#####", "xvx!"), [400]);
    assert_eq!(played("T", "####...... ###...#### .###.#####", "xvx!"), [800]);
    assert_eq!(played("T", "####...... ###...#### ####.#####", "xvx!"), [1200]);
    assert_eq!(played("T", "##........ #......... #.######## #..####### #.########", "v<<x!"), [1600]);
}

#[test]
fn a_spin_with_a_hole_below_is_still_full() {
    assert_eq!(played("T", "####...... ###...#### .###.##### ####.#####", "xvx!"), [800]);
}

#[test]
fn mini_spins_score_by_lines() {
    assert_eq!(played("T", ".########.", "<<<vx!"), [100]);
    assert_eq!(played("T", ".#########", "<<<vx!"), [200]);
    let clear = Clear { lines: 2, spin: Spin::Mini, perfect: false };
    assert_eq!(Chain::default().after(clear).points(clear, 1), 400);
}

#[test]
fn the_last_kick_makes_a_mini_full() {
    assert_eq!(played("T", "##........ #......... #.######## #..####### #..#######", "v<<x!"), [1200]);
}

#[test]
fn a_t_that_falls_after_its_turn_is_no_spin() {
    assert_eq!(played("T", ".#########", "x<<<<!"), [100]);
}

#[test]
fn an_empty_well_adds_its_bonus() {
    assert_eq!(played("I", "###....###", "!"), [100 + 800]);
    assert_eq!(played("O", "####..#### ####..####", "!"), [300 + 1200]);
    assert_eq!(played("J", "####..#### ####.##### ####.#####", "x!"), [500 + 1800]);
    assert_eq!(played("I", &shaft(4), BAR), [800 + 2000]);
    assert_eq!(played("II", &shaft(8), &BAR.repeat(2)), [800, 1200 + 2000 + 50]);
}

#[test]
fn back_to_back_outlasts_a_piece_that_clears_nothing_but_not_a_plain_clear() {
    assert_eq!(played("IOI", &shaft(8), &format!("{BAR} ! {BAR}")), [800, 1200]);
    let [quad, single] = [4, 1].map(|lines| Clear { lines, ..Clear::default() });
    let broken = [quad, single, Clear::default(), quad].into_iter().fold(Chain::default(), Chain::after);
    assert_eq!(broken.points(quad, 1), 800);
}

#[test]
fn a_combo_adds_fifty_a_step_until_a_piece_clears_nothing() {
    let rows = "####..#### ".repeat(9);
    assert_eq!(played("OOOOO", &rows, "!!! <<<<! !"), [300, 350, 400, 300]);
}

#[test]
fn drops_score_by_the_row_whatever_the_level() {
    let mut table = Table::new("pieces: \"OO\", level: 2", "");
    table.run(Command::tap(Action::Down), 3).keys("!");
    assert_eq!(table.state.status().carry.score, 3 + 2 * 17);
}

#[test]
fn the_level_rises_every_ten_lines_after_the_clear_is_scored() {
    let mut table = Table::new("pieces: \"OOOOOO\"", &"####..#### ".repeat(13));
    assert_eq!(points(table.keys("!!!!!!")), [300, 350, 400, 450, 500, 2 * 550]);
}

#[test]
fn garbage_sent_follows_the_table() {
    let sent = |clears: &[(u32, Spin)], perfect| {
        let clears = clears.iter().map(|&(lines, spin)| Clear { lines, spin, perfect });
        clears
            .scan(Chain::default(), |chain, clear| {
                *chain = chain.after(clear);
                Some(chain.garbage(clear))
            })
            .collect::<Vec<_>>()
    };
    assert_eq!([1, 2, 3, 4].map(|lines| sent(&[(lines, Spin::None)], false)[0]), [0, 1, 2, 4]);
    assert_eq!([1, 2, 3].map(|lines| sent(&[(lines, Spin::Full)], false)[0]), [2, 4, 6]);
    assert_eq!(sent(&[(4, Spin::None), (0, Spin::None), (1, Spin::Mini)], false), [4, 0, 1]);
    assert_eq!(sent(&[(1, Spin::None); 12], false), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    assert_eq!(sent(&[(1, Spin::None)], true), [10]);
}

#[test]
fn the_game_is_lost_above_the_rim_or_when_the_pieces_run_out() {
    let mut table = Table::new("pieces: \"OOOOOOOOOOOO\"", "");
    assert_eq!(table.keys("!!!!!!!!!!").outcome(), Outcome::Running);
    assert_eq!(table.keys("!").outcome(), Outcome::Lost);
    assert_eq!(
        Table::new("pieces: \"OO\"", &"##........ ".repeat(20)).keys("<<<<!").player().fate,
        Some(Fate::ToppedOut)
    );
    assert_eq!(Table::new("pieces: \"OO\"", &"....#..... ".repeat(19)).keys("!").player().fate, Some(Fate::ToppedOut));
    assert_eq!(
        Table::new("pieces: \"O\", goal: Lines(1)", "###....###").keys("!").player().fate,
        Some(Fate::OutOfPieces)
    );
}

#[test]
fn a_timed_stage_is_won_on_its_last_tick() {
    let mut table = Table::new("goal: Seconds(2)", "");
    assert_eq!(table.wait(239).outcome(), Outcome::Running);
    assert_eq!(table.wait(1).outcome(), Outcome::Won);
}
