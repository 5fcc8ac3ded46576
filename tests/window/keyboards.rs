//! Keyboards that do not type English.

use crate::desk::{Desk, until};
use crate::{BUTTON, RED};

/// X11's numbers for two keys, by their places on an English keyboard.
const B: &str = "56";
const Q: &str = "24";

fn rebinds_under(layout: &str, key: &str, name: &str) {
    let Some(desk) = Desk::new() else { return };
    // The layout belongs to a keyboard, and xdotool's is in use only once it has typed.
    desk.keys(&["shift"]);
    assert!(desk.command("setxkbmap").arg(layout).status().unwrap().success());
    let _game = desk.start(&["play", "bricks"]);
    until("the paddle", || desk.count(RED) > 100);
    desk.keys(&["Pause"]);
    until("the pause menu", || desk.count(RED) > BUTTON);
    let [to_settings, to_keys] = [3, 6].map(|rows| [vec!["Down"; rows], vec!["Return"]].concat());
    desk.keys(&[to_settings, to_keys, vec!["Down", "Return"]].concat());
    desk.keys(&[key, "Home"]);
    let binding = format!(r#""player1.left":["{name}"]"#);
    until(&binding, || desk.read("settings.json").replace(char::is_whitespace, "").contains(&binding));
}

#[test]
fn under_a_french_layout_arrows_work_and_a_key_is_bound_by_its_letter() {
    rebinds_under("fr", Q, "A");
}

#[test]
fn under_a_russian_layout_arrows_work_and_a_key_with_no_name_is_passed_over_for_the_next() {
    rebinds_under("ru", B, "Home");
}
