//! Every screen at every size.

use crate::player::{DEAD_END, Player, write};
use quadcade::draw::{Rect, vec2};
use quadcade::games::GAMES;
use quadcade::input::{Device, Event, Key};
use quadcade::shell::{Launch, Screen};
use quadcade::store::Store;
use quadcade::ui::Display;
use tempfile::tempdir;

fn displays() -> [(Display, Device); 5] {
    let phone = |width: f32, height: f32, insets| {
        (Display { pixels: vec2(width, height) * 3.0, density: 3.0, insets }, Device::Touch)
    };
    [
        (Display::new(640.0, 480.0), Device::Keyboard),
        (Display::new(1920.0, 1080.0), Device::Keyboard),
        (Display::new(390.0, 844.0), Device::Keyboard),
        phone(390.0, 844.0, [0.0, 120.0, 0.0, 144.0]),
        phone(844.0, 390.0, [120.0, 0.0, 144.0, 0.0]),
    ]
}

/// Adds the lines that are cut short or out of bounds, anywhere that the screen scrolls to.
fn inspect(player: &mut Player, faults: &mut Vec<String>) {
    let usual = player.display;
    for (display, device) in displays() {
        (player.display, player.app.arcade.ui.device) = (display, device);
        let [left, top, right, bottom] = display.insets;
        // A line half scrolled out of a list is reported whole, so only its sides must be inside.
        let safe = Rect::between(vec2(left, top), display.pixels - vec2(right, bottom));
        let mut before = Vec::new();
        for _ in 0..40 {
            player.wait(0.4);
            let lines = player.lines();
            for (line, place) in &lines {
                let cut = line.ends_with('…') && line != "Remix, share…";
                if cut || place.x < safe.x || place.right() > safe.right() || !safe.inset(-place.h).overlaps(*place) {
                    faults.push(format!("{line:?} at {}", display.pixels));
                }
            }
            if std::mem::replace(&mut before, lines) == before {
                break;
            }
            player.send([Event::Wheel(-3.0)]);
        }
        player.send([Event::Wheel(999.0)]);
    }
    (player.display, player.app.arcade.ui.device) = (usual, Device::Keyboard);
    player.wait(0.6);
}

fn assert_none(mut faults: Vec<String>) {
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_text_in_the_menus_is_cut_short_or_under_a_notch() {
    let (home, mut faults) = (tempdir().unwrap(), Vec::new());
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", DEAD_END));
    player.finish();
    inspect(&mut player, &mut faults);
    player.keys(&[Key::Escape]);
    player.send([Event::FocusLost]);
    inspect(&mut player, &mut faults);
    for screen in ["Scores", "Settings", "About", "Make a stage"] {
        player.click(screen);
        inspect(&mut player, &mut faults);
        player.keys(&[Key::Escape]);
    }
    assert_none(faults);
}

#[test]
fn no_text_in_any_games_list_help_or_pause_is_cut_short() {
    let mut faults = Vec::new();
    for game in GAMES {
        let home = tempdir().unwrap();
        let mut player = Player::at_menu(home.path());
        player.click(game.title());
        inspect(&mut player, &mut faults);
        player.keys(&[Key::Enter, Key::P]);
        inspect(&mut player, &mut faults);
        player.click("How to play");
        inspect(&mut player, &mut faults);
    }
    assert_none(faults);
}

#[test]
fn no_stages_name_goal_or_hint_is_cut_short_in_play() {
    let (home, mut faults) = (tempdir().unwrap(), Vec::new());
    let files =
        walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).min_depth(3).into_iter().flatten();
    for file in files.filter(|file| file.file_name() != "pack.ron") {
        let mut player = Player::playing(home.path(), file.path());
        for (display, device) in displays() {
            (player.display, player.app.arcade.ui.device) = (display, device);
            player.send([]);
            let cut = player.lines().into_iter().filter(|(line, _)| line.ends_with('…'));
            faults.extend(cut.map(|(line, _)| format!("{line:?} at {}", display.pixels)));
        }
    }
    assert_none(faults);
}

#[test]
fn a_notice_in_the_editor_covers_no_button() {
    for (display, device) in displays() {
        let home = tempdir().unwrap();
        let file = write(home.path(), "a.ron", DEAD_END);
        let mut player = Player::launch(Store::at(home.path().into()), Launch::Edit(file));
        (player.display, player.app.arcade.ui.device) = (display, device);
        player.send([Event::Notice(
            "Take note of this, which is long enough to need the width of a small window".into(),
        )]);
        player.wait(0.5);
        let (notice, ui) = (player.place("Take note"), &player.app.arcade.ui);
        let notice =
            Rect::between(notice.min() / display.scale(), notice.max() / display.scale()).inset_by(-16.0, -9.0);
        let Screen::Editor(workshop) = player.app.screen() else { panic!("the editor is not open") };
        let covered = workshop.targets(ui).into_iter().filter(|target| target.area.overlaps(notice));
        assert_eq!(covered.map(|target| target.label).collect::<Vec<_>>(), [""; 0], "at {}", display.pixels);
    }
}
