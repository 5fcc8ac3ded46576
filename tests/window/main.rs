//! The real binary on a virtual screen, with real keys. Needs Xvfb, openbox, xdotool, xrdb, setxkbmap and weston;
//! without them these tests say that they were skipped, unless CI is set.
#![cfg(target_os = "linux")]

mod desk;
mod displays;
mod keyboards;

use desk::{Desk, until};
use std::fs;
use std::time::Duration;

const RED: u32 = 0xff5d73;
const GREEN: u32 = 0x5be49b;
const BLUE: u32 = 0x5b8cff;
const PANEL: u32 = 0x1c2344;
/// In pixels: more of one colour than anything but a filled button has.
const BUTTON: usize = 7000;
const DEAD_END: &str = r#"Snake(name: "Dead End", lives: 1, goal: 5, food: 0, grid: ["................", ".>..o.......#...", "................"])"#;

#[test]
fn from_splash_through_play_to_game_over_and_retry() {
    let Some(desk) = Desk::new() else { return };
    desk.write("levels/a.ron", DEAD_END);
    let mut game = desk.start(&[]);
    until("the logo", || desk.count(BLUE) > 1000 && desk.count(PANEL) == 0);
    until("the menu", || desk.count(PANEL) > 10_000);
    assert_eq!(desk.xdotool(&["getactivewindow", "getwindowname"]).trim(), "Quadcade");
    desk.keys(&["Right", "Return", "slash", "d", "e", "a", "d", "space", "e", "Return", "Return"]);
    until("the result", || desk.count(GREEN) > BUTTON && desk.read("scores.json").contains("file:a.ron"));
    std::thread::sleep(Duration::from_millis(500));
    desk.keys(&["Return"]);
    until("the game again", || desk.count(GREEN) < BUTTON);
    until("a second score", || desk.read("scores.json").matches("Player").count() == 2);
    until("sound", || desk.loudest() > 1000);
    desk.keys(&["alt+F4"]);
    assert_eq!(game.end(), (Some(0), String::new()));
}

#[test]
fn bricks_moves_pauses_and_continues_after_a_kill() {
    let Some(desk) = Desk::new() else { return };
    let game = desk.start(&["play", "bricks"]);
    until("the paddle", || desk.count(RED) > 100);
    desk.keys(&["space"]);
    until("a save", || desk.read("suspended.json").contains("bricks"));
    assert!(desk.moves());
    desk.keys(&["p"]);
    until("the pause menu", || desk.count(RED) > BUTTON && !desk.moves());
    drop(game);
    let _game = desk.start(&[]);
    until("the menu", || desk.count(PANEL) > 10_000);
    desk.keys(&["Return"]);
    until("the same game, paused", || desk.count(RED) > BUTTON && !desk.moves());
}

#[test]
fn a_save_shows_while_another_window_has_the_focus() {
    let Some(desk) = Desk::new() else { return };
    let wall = |colour: &str| format!("Bricks(grid: [{:?}, {0:?}, {0:?}])", colour.repeat(8));
    let file = desk.write("mine.ron", &wall("r"));
    let _game = desk.start(&["play", file.to_str().unwrap()]);
    until("red bricks", || desk.count(RED) > 2000);
    desk.xdotool(&["windowfocus", desk.xdotool(&["search", "--maxdepth", "0", ""]).trim()]);
    until("the pause menu", || desk.count(RED) > BUTTON && !desk.moves());
    fs::rename(desk.write("mine.new", &wall("b")), &file).unwrap();
    until("blue bricks", || desk.count(BLUE) > 2000);
}

#[test]
fn without_a_sound_device_it_plays_and_prints_nothing() {
    let Some(desk) = Desk::new() else { return };
    desk.write("alsa.conf", "");
    let mut game = desk.start(&["play", "snake"]);
    until("the board", || desk.count(GREEN) > 100 && desk.moves());
    desk.keys(&["alt+F4"]);
    assert_eq!(game.end(), (Some(0), String::new()));
}

#[test]
fn without_a_display_it_prints_one_line_and_exits_1() {
    let home = tempfile::tempdir().unwrap();
    for display in ["", ":nonsense"] {
        let mut command = assert_cmd::Command::new(desk::binary());
        let command = command.env_clear().env("QUADCADE_HOME", home.path()).env("XDG_RUNTIME_DIR", home.path());
        let complaint =
            String::from_utf8(command.env("DISPLAY", display).assert().code(1).get_output().stderr.clone()).unwrap();
        assert!(complaint.contains("no display") && complaint.lines().count() == 1, "{complaint}");
    }
}
