//! Inputs at and past the limits, with the process's memory capped.

use super::*;
use quadcade::games::GAMES;
use quadcade::level::import::MAX_SET_BYTES;
use quadcade::level::{MAX_FILE_BYTES, share};

/// The processor time is there to end a hang, and is no measure of speed.
const CAPS: &str = "ulimit -d 131072; ulimit -t 60";

fn capped(desk: &Desk, arguments: &[&str]) -> Ran {
    let script = format!("{CAPS}; exec \"$0\" \"$@\"");
    let ran = Ran::of(desk.command("sh").env("RAYON_NUM_THREADS", "2").args(["-c", &script, BINARY]).args(arguments));
    assert!(ran.err.len() < 300_000, "{} bytes of complaints", ran.err.len());
    ran
}

fn check(text: &str) -> Ran {
    capped(&Desk::with("a.ron", text), &["check", "a.ron"])
}

fn import(name: &str, text: &str) -> Ran {
    capped(&Desk::with(name, text), &["import", name, "--out", "out"])
}

fn grid(game: &str, columns: usize, rows: usize, tile: &str) -> String {
    format!("{game}(grid: [{}])", format!("\"{}\",\n", tile.repeat(columns)).repeat(rows))
}

/// `middle` as often as fits in `bytes`.
fn filled(start: &str, middle: &str, end: &str, bytes: usize) -> String {
    format!("{start}{}{end}", middle.repeat((bytes - start.len() - end.len()) / middle.len()))
}

#[test]
fn a_file_of_1_mib_is_read_and_one_byte_more_is_not() {
    let largest = filled(ONE_ROW, " ", "", MAX_FILE_BYTES);
    check(&largest).fine();
    check(&(largest + " ")).exits(1).complains("1 MiB");
}

#[test]
fn a_huge_or_endless_file_is_refused_unread() {
    let desk = Desk::with("huge.levelset", "");
    fs::File::create(desk.path("huge.levelset")).unwrap().set_len(1 << 33).unwrap();
    for command in ["check", "sim", "share"] {
        capped(&desk, &[command, "huge.levelset"]).exits(1);
        capped(&desk, &[command, "/dev/zero"]).exits(1);
    }
    capped(&desk, &["import", "huge.levelset", "--out", "out"]).exits(1).complains("8 MiB");
}

#[test]
fn the_largest_grid_plays_and_a_larger_one_is_refused() {
    let desk = Desk::with("a.ron", grid("Bricks", 256, 256, "*"));
    capped(&desk, &["sim", "a.ron", "--seconds", "30"]).fine();
    for game in GAMES {
        let (columns, rows) = (game.schema.max_size.0 as usize, game.schema.max_size.1 as usize);
        check(&grid(game.title(), columns + 1, 1, ".")).exits(1).complains(&format!("the limit is {columns}"));
        check(&grid(game.title(), 1, rows + 1, ".")).exits(1).complains(&format!("the limit is {rows}"));
    }
}

#[test]
fn a_megabyte_of_any_one_mistake_gets_a_short_answer() {
    let floods = [
        ("Bricks(grid: ", "[", ""),
        ("Bricks(grid: [", "\"\",", "])"),
        ("Bricks(grid: [\"", "r", "\"])"),
        ("Bricks(grid: [\"", "\\u{72}", "\"])"),
        ("Bricks(", "a:1,", ")"),
        ("Bricks(", "lives:1,\n", ")"),
        ("Bricks(legend: {", "'A':(),", "})"),
        ("Bricks(legend: {'A': (", "a:1,", ")})"),
        ("Bricks(gifts: [", "(a,1),", "])"),
        ("Bricks(gifts: [", "1.5,", "])"),
        ("Bricks(lives: ", "9", ")"),
        ("Bricks(lives: ", "(", ")"),
        ("Bricks(lives: ", "Some(", ")"),
        ("Bricks(lives: [", "(a),", "])"),
        ("Bricks(", "/*", ""),
        ("Bricks(", "//\n", ""),
        ("Pack(", "a:1,", ")"),
        ("", "B", "()"),
    ];
    for (start, middle, end) in floods {
        let ran = check(&filled(start, middle, end, MAX_FILE_BYTES));
        assert_eq!(ran.status, Some(1), "{start}{middle}{middle}...");
    }
}

#[test]
fn a_set_full_of_any_one_thing_is_imported_or_refused() {
    let (open, close) = ("<KBreakOutLevelSet><Level>", "</Level></KBreakOutLevelSet>");
    let floods = [
        ("", "Level:\n", "", 1),
        ("Level:\nBricks:\n", "\n", "", 0),
        ("Level:\nBricks:\n", "a\n", "", 0),
        ("Level:\nBricks:\n", "a", "", 0),
        (open, "<a>", close, 1),
        (open, "<a/>", close, 1),
        (open, "</Level><Level>", close, 1),
        (open, "&amp;", close, 0),
        ("[level1]\nline1=1\n", "a=1\n", "", 0),
        ("[level1]\n", "line1=11111111111111111111\n", "", 0),
    ];
    for (start, middle, end, status) in floods {
        let ran = import("set", &filled(start, middle, end, MAX_SET_BYTES));
        assert_eq!(ran.status, Some(status), "{start}{middle}{middle}...\n{}", ran.err);
    }
    import("a.gnl", &filled("▶", ".", "", MAX_SET_BYTES)).exits(1).complains("256 x 256");
    let entities = "<!DOCTYPE a [<!ENTITY a \"11\"><!ENTITY b \"&a;&a;\">]><KBreakOutLevelSet>&b;</KBreakOutLevelSet>";
    import("a.levelset", entities).exits(1).complains("entities");
}

#[test]
fn a_code_that_unpacks_to_more_than_the_limit_is_refused() {
    let bomb = share::encode(&"\0".repeat(32 * MAX_FILE_BYTES));
    capped(&Desk::new(), &["unshare", &bomb]).exits(1).complains("limit of 1 MiB");
}
