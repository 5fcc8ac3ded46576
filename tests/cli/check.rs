use super::*;
use serde_json::json;

const BOX: &str = "\
// A box.
Snake(
    name: \"Café\",
    goal: 2,
    grid: [
        \"#######\",
        \"#v..o.#\",
        \"#1...1#\",
        \"#######\",
    ],
)
";

fn record(contents: impl AsRef<[u8]>) -> Value {
    Desk::with("a.ron", contents).run(&["check", "--json", "a.ron"]).json().remove(0)
}

/// Each problem's severity, line and column.
fn places(record: &Value) -> Vec<String> {
    let place = |it: &Value| format!("{} {}:{}", it["severity"].as_str().unwrap(), it["line"], it["column"]);
    record["problems"].as_array().unwrap().iter().map(place).collect()
}

fn paths(ran: &Ran) -> Vec<String> {
    ran.json().iter().map(|record| record["path"].as_str().unwrap().replace('\\', "/")).collect()
}

#[test]
fn json_gives_full_rows_in_the_usual_letter_case_and_the_name_of_the_file() {
    assert_eq!(
        record(r#"bricks(GRID: ["R G", "y"], Rules: STANDARD, speed: 2)"#),
        json!({"path": "a.ron", "ok": true, "game": "bricks", "name": "a", "grid": ["r.g", "y.."], "problems": []})
    );
}

#[test]
fn a_missing_comma_is_shown_in_place_and_the_other_levels_are_still_checked() {
    let desk = Desk::with("pack/1.ron", BOX.replace("o.#\",", "o.#\"")).and("pack/2.ron", BOX);
    let ran = desk.run(&["check", "pack"]).exits(1).says("2.ron: ok").says("Checked 2 files: 1 with errors");
    let caret = format!("7 |         \"#v..o.#\"\n  | {}^", " ".repeat(17));
    ran.complains("1.ron:7:18").complains(&caret).complains("help: Put a comma");
    let broken = &desk.run(&["check", "pack", "--json"]).exits(1).json()[0];
    assert_eq!(json!([broken["ok"], broken["game"], broken["name"], broken["grid"]]), json!([false, null, null, null]));
}

#[test]
fn every_problem_is_reported_and_columns_count_characters() {
    let text = "Snake(name: \"éé\", gaol: 3,\nlives: 0, speed: 5, speed: 6,\ngrid: [\"#>.Z#\"])";
    assert_eq!(places(&record(text)), ["error 1:19", "error 2:8", "error 2:21", "error 3:12"]);
    let ran = Desk::with("a.ron", text).run(&["check", "a.ron"]).exits(1);
    ran.complains("Did you mean `goal`?").complains("from 1 to 99").complains("repeated").complains("unknown tile `Z`");
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let utf_16: Vec<u8> = format!("\u{feff}{BOX}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        format!("\u{feff}{BOX}"),
        BOX.replace('\n', "\r\n"),
        BOX.replace('\n', "\r"),
        BOX.replace("    ", "\t"),
        BOX.replace('\n', " // note\n\n"),
        BOX.replace("Snake", "SNAKE").replace("goal", "Goal").replace("v..o", "V  O"),
        BOX.replace("2,", "2.0,").replace("],", "]").trim_end().into(),
    ];
    let clean = record(BOX);
    assert_eq!((&clean["name"], &clean["problems"]), (&json!("Café"), &json!([])));
    for variant in variants.into_iter().map(String::into_bytes).chain([utf_16]) {
        assert_eq!(record(&variant), clean, "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn numbers_out_of_range_are_refused() {
    for field in ["speed: NaN", "speed: inf", "speed: 4.01", "speed: 0", "lives: 100", "lives: 1.5", "lives: 1e99"] {
        let record = record(format!("Bricks({field}, grid: [\"r\"])"));
        assert_eq!(places(&record), ["error 1:15"], "{field}");
    }
}

#[test]
fn a_repeated_key_and_a_newer_format_are_errors() {
    assert_eq!(places(&record(r#"Bricks(legend: {'A': (), 'A': ()}, grid: ["A"])"#)), ["error 1:26"]);
    let desk = Desk::with("a.ron", r#"Bricks(format: 2, shine: 1, grid: ["r"])"#);
    assert!(!desk.run(&["check", "a.ron"]).exits(1).complains("Update Quadcade").err.contains("unknown field"));
}

#[test]
fn what_a_person_would_miss_is_a_warning_and_exits_0() {
    let cases = [
        (r####"Bricks(grid: ["#r#", "###"])"####, "sealed"),
        (r####"Bricks(grid: ["#.#"])"####, "no brick to break"),
        (r########"Snake(grid: ["######", "#>.#o#", "######"])"########, "reach"),
        (r########"Snake(grid: ["#######", "#>1#.1#", "####2##", "#2#####", "#######"])"########, "reach"),
        (r########"Snake(grid: ["#####", "#..>#", "#####"])"########, "wall"),
        (r########"Snake(goal: 50, grid: ["#####", "#>..#", "#####"])"########, "goal"),
        (r########"Snake(grid: ["#####", "#>..#", "#..", "#####"])"########, "opens the wall"),
    ];
    for (text, words) in cases {
        Desk::with("a.ron", text).run(&["check", "a.ron"]).exits(0).complains("warning: ").complains(words);
    }
}

#[test]
fn a_snake_level_with_no_start_names_the_lack() {
    Desk::with("a.ron", r#"Snake(grid: ["...."])"#).run(&["check", "a.ron"]).exits(1).complains("start");
}

#[test]
fn folders_are_searched_in_natural_order_and_a_pack_file_is_no_level() {
    let desk = ["p/10.ron", "p/2.RON", "p/deep/1.ron", "p/.hidden.ron", "p/notes.txt", "z.ron"]
        .into_iter()
        .fold(Desk::with("p/pack.ron", r#"Pack(title: "Mine")"#), |desk, name| desk.and(name, ONE_ROW));
    let ran = desk.run(&["check", "--json", "z.ron", "p"]).fine();
    assert_eq!(paths(&ran), ["z.ron", "p/2.RON", "p/10.ron", "p/deep/1.ron", "p/pack.ron"]);
    assert_eq!((&ran.json()[4]["game"], &ran.json()[4]["ok"]), (&Value::Null, &json!(true)));
}

#[test]
fn a_folder_with_no_levels_is_not_called_fine() {
    Desk::with("p/notes.txt", "").run(&["check", "p"]).exits(1).complains("holds no levels");
}

#[cfg(unix)]
#[test]
fn a_link_loop_and_a_pipe_in_a_folder_do_not_hang() {
    let desk = Desk::with("p/a.ron", ONE_ROW);
    std::os::unix::fs::symlink(desk.path("p"), desk.path("p/loop")).unwrap();
    Ran::of(desk.command("mkfifo").arg("p/pipe.ron")).fine();
    assert_eq!(paths(&desk.run(&["check", "--json", "p"]).exits(1).says("a pipe")), ["p/a.ron", "p/pipe.ron"]);
}

#[test]
fn another_games_file_is_pointed_to_import() {
    Desk::with("a.levelset", KBREAKOUT_SET).run(&["check", "a.levelset"]).exits(1).complains("quadcade import");
}

#[test]
fn solve_tells_won_from_unproven_from_endless() {
    let desk = Desk::with("won.ron", CORRIDOR)
        .and("unproven.ron", r#"Snake(goal: 2, food: 0, grid: [">..o", "....", "...."])"#)
        .and("endless.ron", CORRIDOR.replace("goal: 1,", ""));
    desk.run(&["check", "--solve", "won.ron", "endless.ron"]).exits(0).says("won in").says("ok, endless");
    desk.run(&["check", "unproven.ron"]).exits(0);
    desk.run(&["check", "--solve", "unproven.ron"]).exits(1).says("unproven").complains("did not win");
    assert_eq!(desk.run(&["check", "--solve", "--json", "unproven.ron"]).exits(1).json()[0]["ok"], false);
}
