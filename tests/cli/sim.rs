use super::*;
use serde_json::json;

const ROOM: &str = r#"Snake(food: 0, lives: 1, grid: [".......", ".......", "..>....", "......."])"#;

fn sim(level: &str, options: &[&str]) -> Vec<Value> {
    Desk::with("a.ron", level).run(&[&["sim", "a.ron", "--json"], options].concat()).exits(0).json()
}

#[test]
fn a_run_reports_its_outcome_and_its_board() {
    let run = &sim(CORRIDOR, &["--keys", "", "--seed", "7"])[0];
    let expected = json!({
        "game": "snake", "seed": 7, "outcome": "won", "score": run["score"], "lives": 1, "ticks": 36, "seconds": 0.3,
        "grid": run["grid"],
    });
    assert_eq!(*run, expected);
    assert!(run["score"].as_i64().unwrap() > 0 && run["grid"][1].as_str().unwrap().ends_with("ss>#"), "{run}");
}

#[test]
fn a_loss_exits_0() {
    let run = &sim(CORRIDOR, &["--keys", "0:up"])[0];
    assert_eq!((&run["outcome"], &run["lives"]), (&json!("lost"), &json!(0)));
}

#[test]
fn keys_at_equal_times_keep_their_order_and_time_runs_out() {
    let run = &sim(ROOM, &["--keys", "0:up 0:left", "--seconds", "0.25"])[0];
    assert_eq!((&run["outcome"], &run["ticks"]), (&json!("running"), &json!(30)));
    assert_eq!(run["grid"], json!([".......", ".<s....", "..s....", "......."]));
}

#[test]
fn an_empty_script_is_no_input_and_no_script_is_the_bot() {
    assert_eq!(sim(ONE_ROW, &["--keys", "", "--seconds", "1"])[0]["grid"], json!(["rrrr"]));
    let run = &sim(ONE_ROW, &[])[0];
    assert_eq!((&run["outcome"], &run["grid"]), (&json!("won"), &json!(["...."])));
}

#[test]
fn runs_take_the_next_seeds_and_print_in_order() {
    let alone: Vec<_> = (5..13).flat_map(|seed| sim(ONE_ROW, &["--seed", &seed.to_string()])).collect();
    assert_eq!(sim(ONE_ROW, &["--seed", "5", "--runs", "8"]), alone);
    assert!(alone.iter().any(|run| run["ticks"] != alone[0]["ticks"]));
    assert_eq!(sim(CORRIDOR, &["--seed", &u64::MAX.to_string(), "--runs", "2"])[1]["seed"], 0);
}

#[test]
fn many_runs_are_summed_up() {
    let ran = Desk::with("a.ron", CORRIDOR).run(&["sim", "a.ron", "--runs", "100"]).exits(0);
    ran.says("Won 100 of 100 runs (100%)").says("median 0.3 s");
}

#[test]
fn what_is_not_a_playable_level_is_not_played() {
    let desk = Desk::with("bad.ron", r#"Bricks(grid: ["rZ"])"#).and("pack.ron", "Pack()");
    assert_eq!(desk.run(&["sim", "bad.ron"]).exits(1).complains("bad.ron:1:17").out, "");
    desk.run(&["sim", "pack.ron"]).exits(1).complains("not a level");
    desk.run(&["sim", "."]).exits(1);
}
