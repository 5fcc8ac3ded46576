//! The list of the player's stages and packs.

use crate::player::{BLANK, COMMENTED, Player};
use quadcade::draw::Canvas;
use quadcade::input::{Event, Key};
use quadcade::library::open::Target;
use quadcade::ui::{Display, Request};
use std::fs;

fn with_stages(names: &[&str]) -> Player {
    let texts: Vec<String> = names.iter().map(|name| format!("Bricks(name: {name:?}, grid: [\"r\"])")).collect();
    let files: Vec<_> = names.iter().zip(&texts).map(|(name, text)| (*name, text.as_bytes())).collect();
    let mut player = Player::with(&files);
    player.ui.display = Display::new(520.0, 1200.0);
    player
}

/// The names of a pack's stages, as the game would play them.
fn play_order(player: &Player, pack: &str) -> Vec<String> {
    let entries = Target::Folder(player.path(pack)).open().unwrap().entries;
    entries.iter().map(|entry| entry.read().into_stage().unwrap().header.name).collect()
}

#[test]
fn a_new_pack_takes_a_title_a_backdrop_and_stages_in_the_order_they_were_made() {
    let mut player = with_stages(&[]);
    player.press(&["New pack"]);
    player.enter("../Été: \"One\"");
    player.press(&["Pack settings", "Backdrop", "Back", "Snake", "Save", "Back", "Bricks", "Save", "Back"]);
    assert_eq!(player.files("été-one"), ["01-snake-1.ron", "02-bricks-1.ron", "pack.ron"]);
    assert_eq!(player.file("été-one/pack.ron"), "Pack(\n    title: \"../Été: \\\"One\\\"\",\n    backdrop: Dawn,\n)\n");
}

#[test]
fn reordering_changes_the_play_order_however_the_files_are_named() {
    let namings = [
        ["p/01-a.ron", "p/02-b.ron", "p/10-c.ron"],
        ["p/1.ron", "p/2.RON", "p/10.ron"],
        ["p/1-a.ron", "p/2-a.ron", "p/3-a.ron"],
        ["p/01-a.ron", "p/01-b.ron", "p/Zoo.ron"],
    ];
    for [a, b, c] in namings {
        let mut player = with_stages(&[a, b, c]);
        player.press(&["p", &format!("{} earlier", &c[2..])]);
        assert_eq!(play_order(&player, "p"), [a, c, b]);
        player.keys(&[Key::Enter, Key::Enter]);
        assert_eq!(play_order(&player, "p"), [c, a, b]);
    }
}

#[test]
fn a_duplicate_comes_next_and_a_moved_stage_comes_last() {
    let mut player = with_stages(&["p/01-a.ron", "p/02-b.ron", "loose.ron"]);
    player.press(&["More for loose.ron", "Move to a pack", "p", "Put it here", "More for 01-a.ron", "Duplicate"]);
    assert_eq!(play_order(&player, "p"), ["p/01-a.ron", "p/01-a.ron", "p/02-b.ron", "loose.ron"]);
    assert_eq!(player.files(""), ["p"]);
}

#[test]
fn a_stage_and_its_file_are_renamed_apart() {
    let mut player = Player::with(&[("a.ron", COMMENTED.as_bytes()), ("b.ron", BLANK.as_bytes())]);
    player.press(&["More for a.ron", "Rename"]);
    player.enter("../b");
    let renamed = COMMENTED.replace("Bricks(\n", "Bricks(\n    name: \"../b\",\n");
    assert_eq!(player.file("a.ron"), renamed);
    for words in ["../b", "pack"] {
        player.press(&["More for a.ron", "Rename the file"]);
        player.enter(words);
    }
    assert!(player.notices().contains("Another file has that name"));
    assert_eq!([player.file("my-pack.ron"), player.file("b.ron")], [&renamed, BLANK]);
}

#[test]
fn deletions_are_undone_in_turn_and_overwrite_nothing() {
    let mut player = with_stages(&["p/a.ron", "b.ron"]);
    player.press(&["More for b.ron", "Delete", "More for p", "Delete"]);
    assert!(player.files("").is_empty());
    fs::write(player.path("b.ron"), BLANK).unwrap();
    player.press(&["Undo delete", "Undo delete"]);
    assert_eq!(player.files(""), ["b-2.ron", "b.ron", "p"]);
    assert!(player.file("b.ron") == BLANK && play_order(&player, "p") == ["p/a.ron"] && !player.offers("Undo delete"));
}

#[test]
fn a_file_put_in_the_folder_appears_and_a_broken_one_is_not_shared() {
    let mut player = with_stages(&["a.ron"]);
    fs::write(player.path("b.ron"), "Bricks(grid: [\"r\" \"r\"])").unwrap();
    player.send(Event::FocusGained);
    player.press(&["More for b.ron", "Share a code", "Paste a code"]);
    assert!(player.notices().contains("comma is missing"));
    assert!(player.ui.requests == [Request::Paste] && !player.workshop.takes_paste());
}

#[test]
fn a_stage_that_arrives_while_the_window_has_the_focus_is_listed() {
    let mut player = with_stages(&[]);
    quadcade::platform::storage::create_new(&player.path("shared.ron"), BLANK.as_bytes()).unwrap();
    player.press(&["shared.ron"]);
    assert_eq!(player.text(), BLANK);
}

#[test]
fn thousands_of_stages_are_listed_and_only_those_in_sight_are_drawn() {
    let names: Vec<String> = (1..=3000).map(|number| format!("{number}.ron")).collect();
    let mut player = with_stages(&names.iter().map(String::as_str).collect::<Vec<_>>());
    player.send(Event::Wheel(-1e4));
    let mut canvas = Canvas::default();
    player.draw(&mut canvas);
    assert!(canvas.sprites.len() < 3000);
    player.press(&["3000.ron"]);
    assert_eq!(player.field("name"), Some("\"3000.ron\""));
}
