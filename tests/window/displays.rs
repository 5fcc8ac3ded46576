//! The window's size, and screens that are out of the ordinary.

use crate::PANEL;
use crate::desk::{Desk, binary, until};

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
