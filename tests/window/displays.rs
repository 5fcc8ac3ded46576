//! The window's size, and screens that are out of the ordinary.

use crate::PANEL;
use crate::desk::{Desk, Process, binary, has_tools, until};
use std::process::Stdio;
use std::time::Duration;

#[track_caller]
fn until_size(desk: &Desk, size: &str) {
    until(size, || desk.xdotool(&["getactivewindow", "getwindowgeometry"]).contains(size) && desk.count(PANEL) > 1000);
}

#[test]
fn on_a_dense_screen_the_size_outlasts_full_screen_and_a_restart() {
    let Some(desk) = Desk::floating() else { return };
    assert!(
        desk.command("xrdb").arg("-nocpp").arg(desk.write("resources", "Xft.dpi: 144\n")).status().unwrap().success()
    );
    desk.write("settings.json", r#"{"format": 1, "data": {"window": [300, 240]}}"#);
    let mut game = desk.start(&[]);
    until_size(&desk, "450x360");
    desk.xdotool(&["getactivewindow", "windowsize", "540", "390"]);
    until_size(&desk, "540x390");
    desk.keys(&["F11"]);
    until_size(&desk, "640x480");
    desk.keys(&["F11"]);
    until_size(&desk, "540x390");
    until("the size in points", || desk.read("settings.json").replace(char::is_whitespace, "").contains("[360,260]"));
    desk.keys(&["alt+F4"]);
    assert_eq!(game.end(), (Some(0), String::new()));
    let _game = desk.start(&[]);
    until_size(&desk, "540x390");
}

#[test]
fn without_opengl_it_prints_one_line_and_exits_1() {
    let Some(desk) = Desk::new() else { return };
    let libraries = ["libGL.so", "libGL.so.1", "libEGL.so", "libEGL.so.1"].map(|name| desk.write(name, "no library"));
    let output = desk.command(binary()).env("LD_LIBRARY_PATH", libraries[0].parent().unwrap()).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), complaint.lines().count()), (Some(1), 1), "{complaint}");
    assert!(complaint.contains("OpenGL"), "{complaint}");
}

#[test]
fn with_no_vsync_the_menu_caps_its_frames_and_sleeps_between_them() {
    let Some(desk) = Desk::new() else { return };
    let game = desk.start(&[]);
    until("the menu", || desk.count(PANEL) > 10_000);
    // Xvfb has no vsync. A busy machine only lowers the count, and a frame caught half drawn counts twice.
    let changes = desk.changes_in(Duration::from_secs(2));
    assert!((1..=2 * 2 * 30).contains(&changes), "the picture changed {changes} times");
    until("the process to sleep", || game.is_asleep());
}

#[test]
fn with_only_wayland_it_opens() {
    let Some(desk) = Desk::new().filter(|_| has_tools(&["weston"])) else { return };
    let folder = tempfile::tempdir().unwrap();
    // The compositor shows on the X screen, which the game is not told of.
    let mut compositor = desk.command("weston");
    compositor.args(["--backend=x11-backend.so", "--use-pixman", "--fullscreen", "--socket=screen", "--no-config"]);
    let _compositor = Process::of(compositor.env("XDG_RUNTIME_DIR", folder.path()).stderr(Stdio::null()));
    until("the compositor", || folder.path().join("screen").exists());
    let mut game = desk.command(binary());
    game.env_remove("DISPLAY").env("XDG_RUNTIME_DIR", folder.path()).env("WAYLAND_DISPLAY", "screen");
    let _game = Process::of(game.stderr(Stdio::null()));
    until("the menu", || desk.count(PANEL) > 10_000);
}

#[test]
fn a_still_picture_made_by_retouching_is_the_one_drawn_whole_after_a_burst_of_resizes() {
    let Some(desk) = Desk::floating() else { return };
    desk.write("settings.json", r#"{"format": 1, "data": {"window": [600, 440]}}"#);
    let file = desk.write("mine.ron", &format!("Bricks(grid: {:?})", ["r........"; 8]));
    let _game = desk.start(&["edit", file.to_str().unwrap()]);
    until("the editor", || desk.count(super::RED) > 1000 && !desk.moves());
    let (window, before) = (desk.xdotool(&["getactivewindow"]), desk.picture());
    let window = window.trim();
    desk.xdotool(&["windowmove", window, "0", "0"]);
    for step in 0..8 {
        let (x, y) = ((250 + 20 * step).to_string(), (130 + 9 * step).to_string());
        desk.xdotool(&["mousemove", &x, &y, "click", "1", "sleep", "0.1"]);
    }
    until("the strokes", || desk.picture() != before && !desk.moves());
    let retouched = desk.picture();
    for burst in 1..=5 {
        let sizes = (0..40).rev().map(|step| [600 - burst * step, 440 - step].map(|side| side.to_string()));
        let sizes: Vec<_> = sizes.collect();
        let resizes = sizes.iter().flat_map(|[width, height]| ["windowsize", window, width, height, "sleep", "0.004"]);
        desk.xdotool(&resizes.collect::<Vec<_>>());
        let is_alike = || desk.picture().iter().zip(&retouched).all(|(now, then)| now.abs_diff(*then) <= 2);
        until("the same picture", || !desk.moves() && is_alike());
    }
}

#[test]
fn a_menu_retouched_over_a_swarm_of_balls_is_the_one_drawn_whole() {
    let Some(desk) = Desk::floating() else { return };
    desk.write("settings.json", r#"{"format": 1, "data": {"window": [600, 440]}}"#);
    let file = desk.write("mine.ron", "Bounce(balls: 900, radius: 9)");
    let _game = desk.start(&["play", file.to_str().unwrap()]);
    until("the balls", || desk.moves());
    let window = desk.xdotool(&["getactivewindow"]);
    desk.xdotool(&["windowmove", window.trim(), "0", "0", "sleep", "0.5"]);
    desk.keys(&["p"]);
    until("the pause", || !desk.moves());
    let whole = desk.picture();
    for key in ["Down", "Down", "Down", "Up", "Up", "Up"] {
        desk.xdotool(&["key", key, "sleep", "0.15"]);
    }
    let is_alike = || desk.picture().iter().zip(&whole).all(|(now, then)| now.abs_diff(*then) <= 2);
    until("the same picture", || !desk.moves() && is_alike());
}
