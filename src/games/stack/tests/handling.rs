use super::{Table, level_text, stage};
use crate::cabinet::Play;
use crate::games::stack::piece::Shape;
use crate::games::stack::rules::{Queue, ROW};
use crate::sim::Action::{self, Down, Fire, Left, Right};
use crate::sim::{Command, Outcome, Setup};

/// A well 40 wide, with the knobs at these values.
fn tuned(delay: i32, rate: i32, soft_drop: i32) -> Table {
    let knobs = [("stack.repeat_delay", delay), ("stack.repeat_rate", rate), ("stack.soft_drop", soft_drop)];
    let setup = Setup { knobs: knobs.map(|(key, value)| (key.into(), value)).into(), ..Setup::solo(1) };
    Table::with(&format!("Stack(pieces: \"OOOO\", grid: {:?})", vec![".".repeat(40); 20]), &setup)
}

fn pushing(action: Action, mut held: Command) -> Command {
    held.push_down(action);
    held
}

/// The ticks on which the piece moves, counted from a press of `Left` that is then held.
fn moves(mut table: Table, ticks: u32) -> Vec<u32> {
    let mut command = pushing(Left, Command::default());
    (0..ticks).filter(|_| table.piece().x != table.run(command.take(), 1).piece().x).collect()
}

#[test]
fn repeats_are_exact_to_the_tick() {
    assert_eq!(moves(Table::new("pieces: \"O\"", ""), 99), [0, 20, 24, 28]);
    assert_eq!(moves(tuned(100, 25, 20), 20), [0, 12, 15, 18]);
    assert_eq!(moves(tuned(0, 1, 20), 4), [0, 1, 2, 3]);
}

#[test]
fn a_rate_of_zero_reaches_the_wall_as_the_delay_ends_and_stays_charged() {
    assert_eq!(moves(tuned(50, 0, 20), 99), [0, 6]);
    let (mut table, held) = (tuned(50, 0, 20), Command::holding(Left));
    assert_eq!(table.run(pushing(Left, held), 1).run(held, 6).piece().x, 0);
    assert_eq!(table.run(pushing(Fire, held), 1).piece().x, 0);
    assert_eq!(table.player().tally.pieces, 1);
}

#[test]
fn a_setting_changed_during_a_stage_applies_at_once() {
    let mut play = Play::new(&stage("Stack(pieces: \"OO\")"), Setup::solo(1));
    play.retune(&[("stack.repeat_delay".into(), 50), ("stack.repeat_rate".into(), 0)].into());
    let mut command = pushing(Left, Command::default());
    (0..7).for_each(|_| play.tick(&[command.take()]));
    play.tick(&[Command::tap(Fire)]);
    assert_eq!(play.grid().lines()[19], "OO........");
}

#[test]
fn the_newer_key_wins_and_the_older_resumes_after_the_delay() {
    let (mut table, left) = (tuned(100, 25, 20), Command::holding(Left));
    let start = table.run(pushing(Left, left), 1).run(left, 12).piece().x;
    let mut both = pushing(Right, left);
    assert_eq!(table.run(both.take(), 1).run(both, 12).piece().x, start + 2);
    assert_eq!(table.run(left, 12).piece().x, start + 2);
    assert_eq!(table.run(left, 1).piece().x, start + 1);
}

#[test]
fn a_key_held_through_the_countdown_starts_charged() {
    assert_eq!(tuned(100, 0, 20).run(Command::holding(Right), 1).piece().x, 38);
    assert_eq!(tuned(100, 0, 20).wait(1).run(Command::holding(Right), 12).piece().x, 19);
}

#[test]
fn presses_within_one_tick_keep_their_order() {
    let mut command = Command::default();
    [Left, Left, Fire, Right, Fire].into_iter().for_each(|action| command.press(action));
    assert_eq!(Table::new("pieces: \"OOO\"", "").run(command, 1).player().well.grid().lines()[19], "..OO.OO...");
}

#[test]
fn soft_drop_is_a_multiple_of_gravity_or_instant_and_does_not_lock() {
    assert_eq!(tuned(100, 0, 20).run(Command::holding(Down), 60).piece().y, 10);
    assert_eq!(tuned(100, 0, 5).run(Command::holding(Down), 72).piece().y, 17);
    let mut table = tuned(100, 0, 0);
    assert_eq!(table.run(Command::holding(Down), 1).piece().y, 0);
    assert_eq!(table.run(Command::holding(Down), 59).player().tally.pieces, 0);
}

#[test]
fn gravity_follows_the_curve_and_keeps_its_fraction() {
    let mut table = Table::new("", "");
    for level in 1..=99 {
        let seconds = (0.8 - 0.007 * f64::from(level - 1)).powi(level as i32 - 1);
        let (expected, rows) =
            ((1.0 / 120.0 / seconds).min(10.0), table.state.handling.gravity(level) as f64 / ROW as f64);
        assert!((rows / expected - 1.0).abs() < 0.0005, "level {level}");
    }
    assert_eq!((table.wait(119).piece().y, table.wait(1).piece().y), (20, 19));
    assert_eq!(Table::new("level: 10", "").wait(120).piece().y, 20 - 15);
}

#[test]
fn a_piece_locks_half_a_second_after_it_lands_or_last_moves() {
    for keys in ["v", "v<", "vx"] {
        let mut table = Table::new("pieces: \"OO\"", "");
        table.keys("v").wait(if keys == "v" { 0 } else { 50 }).keys(keys);
        assert_eq!((table.wait(59).player().tally.pieces, table.wait(1).player().tally.pieces), (0, 1), "{keys}");
    }
}

#[test]
fn fifteen_resets_are_shared_and_a_new_lowest_row_restores_them() {
    let fourteen = "<>xz<>xz<>xz<>";
    let mut table = Table::new("pieces: \"OO\"", "");
    assert_eq!(table.keys("v").keys(fourteen).player().tally.pieces, 0);
    assert_eq!(table.keys("x").player().tally.pieces, 1);
    let mut table = Table::new("pieces: \"OO\"", "...##.....");
    assert_eq!(table.keys("v").keys(fourteen).keys(">v><><><><><><><").player().tally.pieces, 0);
    assert_eq!(table.keys(">").player().tally.pieces, 1);
}

#[test]
fn a_hard_drop_just_too_late_does_not_waste_the_next_piece() {
    let mut table = Table::new("pieces: \"OOO\"", "");
    assert_eq!(table.keys("v").wait(62).keys("!").player().tally.pieces, 1);
    assert_eq!(table.wait(10).keys("!").player().tally.pieces, 2);
}

#[test]
fn without_gravity_a_piece_waits_for_its_drop() {
    let mut table = Table::new("gravity: false", "");
    assert_eq!(table.wait(999).piece().y, 20);
    assert_eq!(table.keys("v<><><><><><><><><>").wait(999).player().tally.pieces, 0);
}

#[test]
fn hold_works_once_a_piece_and_resets_the_turn() {
    let mut table = Table::new("pieces: \"TIO\"", "");
    let entering = table.piece();
    assert_eq!(table.keys("x<cc").piece().shape, Shape::I);
    assert_eq!(table.keys("!c").piece(), entering);
    assert_eq!(table.keys("!").piece().shape, Shape::O);
    assert_eq!(table.keys("c").piece().shape, Shape::O);
    assert_eq!(table.keys("!").outcome(), Outcome::Lost);
    assert_eq!(
        Table::with(&level_text("pieces: \"TI\", hold: false", ""), &Setup::solo(1)).keys("c").piece(),
        entering
    );
}

#[test]
fn every_bag_holds_each_shape_once_and_five_are_always_shown() {
    let mut orders = std::collections::BTreeSet::new();
    let mut queue = Queue::new(None, 7);
    for _ in 0..100 {
        let mut bag = [(); 7].map(|()| queue.deal().filter(|_| queue.known().count() == 5).unwrap());
        orders.insert(bag);
        bag.sort();
        assert_eq!(bag, Shape::ALL);
    }
    assert!(orders.len() > 90);
}
