use super::{Table, level_text};
use crate::cabinet::Rules;
use crate::games::stack::rules::SUDDEN_DEATH;
use crate::games::testing::party;
use crate::sim::{Action, Command, Difficulty, Outcome, Seat, Setup};

fn duel(fields: &str, rows: &str) -> Table {
    Table::with(&level_text(&format!("goal: Versus, {fields}"), rows), &party(2, 0))
}

/// The second seat presses these in one tick.
fn rival(table: &mut Table, actions: &[Action]) {
    let mut command = Command::default();
    actions.iter().for_each(|action| command.press(*action));
    table.state.tick(&[Command::default(), command], &mut table.events);
}

fn after_a_quad() -> Table {
    let mut table = duel("pieces: \"IIII\"", &format!("#......... {}", "#####.#### ".repeat(4)));
    table.keys("x!");
    assert_eq!(table.state.players[1].garbage.waiting(), 4);
    table
}

#[test]
fn garbage_waits_for_its_warning_and_comes_in_with_one_gap() {
    let mut table = after_a_quad();
    rival(&mut table, &[Action::Fire]);
    assert_eq!(table.state.players[1].garbage.waiting(), 4);
    rival(table.wait(90), &[Action::Fire]);
    let lines = table.state.players[1].well.grid().lines();
    assert_eq!((lines[15].as_str(), lines[16].matches('#').count()), ("#####.####", 9));
    assert!(lines[17..].iter().all(|line| *line == lines[16]));
}

#[test]
fn a_clear_cancels_garbage_before_it_attacks() {
    let mut table = after_a_quad();
    rival(table.wait(99), &[Action::Cw, Action::Fire]);
    assert_eq!(table.state.players.iter().map(|player| player.garbage.waiting()).collect::<Vec<_>>(), [0, 0]);
}

#[test]
fn the_last_well_standing_wins_and_two_at_once_is_a_draw() {
    let ending = |table: &Table| (table.outcome(), table.state.ending().headline.unwrap());
    assert_eq!(ending(duel("", "").keys(&"!".repeat(30))), (Outcome::Won, "Player 2 wins".into()));
    assert_eq!(ending(duel("", "").wait(99_999)), (Outcome::Lost, "A draw".into()));
    assert_eq!(
        ending(Table::new("goal: Versus", "").keys(&"!".repeat(30))),
        (Outcome::Lost, "The computer wins".into())
    );
}

#[test]
fn the_rival_has_the_level_s_strength_or_else_the_difficulty() {
    let setup = Setup { difficulty: Difficulty::Easy, ..Setup::solo(1) };
    for (text, strength) in
        [("Stack(goal: Versus)", Difficulty::Easy), ("Stack(goal: Versus, rival: Hard)", Difficulty::Hard)]
    {
        assert_eq!(Table::with(text, &setup).state.seats(), [Seat::Person, Seat::Computer(strength)]);
    }
}

#[test]
fn a_cell_pushed_through_the_ceiling_loses_the_game() {
    let rows = [&["#........."][..], &[".........."; 59]].concat();
    let mut table = Table::with(&format!("Stack(garbage_every: 0.5, grid: {rows:?})"), &Setup::solo(1));
    assert_eq!(table.wait(600).keys("!").outcome(), Outcome::Lost);
}

#[test]
fn a_long_duel_goes_to_overtime() {
    let mut table = duel("gravity: false", "");
    assert_eq!(table.wait(SUDDEN_DEATH - 1).player().garbage.waiting(), 0);
    assert_eq!(table.wait(601).player().garbage.waiting(), 2);
}

#[test]
fn starting_garbage_never_has_two_gaps_in_line() {
    for seed in 0..20 {
        let lines = Table::with("Stack(garbage: 12)", &Setup::solo(seed)).state.grid().lines();
        assert!(lines[8..].iter().all(|line| line.matches('#').count() == 9) && lines[7] == "..........");
        assert!(lines[8..].windows(2).all(|pair| pair[0] != pair[1]));
    }
}
