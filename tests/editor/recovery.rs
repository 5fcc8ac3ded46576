//! Unsaved work after a crash, or after the window was closed.

use crate::player::{BLANK, COMMENTED, Player, padded};
use quadcade::editor::{Exit, Opening};
use quadcade::input::{Key, Phase};
use quadcade::store::Slot;
use std::fs;
use std::path::Path;

fn crashed(bytes: &str) -> Player {
    let mut player = Player::editing(bytes);
    player.dab((0, 0));
    player.crash_and_open(Opening::Home);
    player
}

#[test]
fn a_recovered_draft_saves_to_its_own_file_with_its_mark() {
    let marked = format!("\u{feff}{BLANK}");
    let mut player = crashed(&marked);
    player.press(&["Carry on with it", "Save"]);
    assert_eq!(player.file("a.ron"), marked.replacen('.', "r", 1));
    player.crash_and_open(Opening::Home);
    assert!(player.offers("New pack"));
}

#[test]
fn a_change_to_the_file_since_the_crash_is_noticed() {
    let mut player = crashed(BLANK);
    fs::write(player.path("a.ron"), COMMENTED).unwrap();
    player.press(&["Carry on with it", "Save"]);
    assert!(player.offers("Overwrite it") && player.file("a.ron") == COMMENTED);
}

#[test]
fn a_draft_is_offered_until_it_is_dealt_with_whatever_is_opened() {
    let mut player = crashed(BLANK);
    player.keys(&[Key::Escape]);
    assert!(matches!(player.exit, Some(Exit::Close)));
    player.open(Opening::File(player.path("a.ron")));
    player.press(&["Save it as a new stage"]);
    assert_eq!((player.text(), player.file("bricks-1.ron")), (BLANK, BLANK.replacen('.', "r", 1)));
}

#[test]
fn an_editor_that_is_closed_in_mid_stroke_loses_nothing_even_of_an_invalid_stage() {
    let mut player = Player::editing(r#"Snake(grid: [">..."])"#);
    player.touch(Phase::Down, player.centre((0, 0)));
    player.workshop.keep_draft(&mut player.store);
    player.open(Opening::Home);
    player.press(&["Carry on with it"]);
    assert_eq!(player.grid(), ["#..."]);
}

#[test]
fn a_draft_that_cannot_be_read_is_set_aside() {
    let mut player = Player::with(&[]);
    player.store.keep(Slot::Draft, "[1]".into());
    player.crash_and_open(Opening::Home);
    assert!(player.offers("New pack") && player.store.take_notices().concat().contains("draft"));
}

/// Add a sample when the draft gains a field, and never change an old one.
#[test]
fn the_drafts_of_earlier_versions_open() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    let cases = [
        ("store/format-1/draft.json", "Bricks(grid: [\"rrrr\"])\r\n"),
        ("editor/draft-1.json", "// Café\r\nSnake(grid: [\"#..>\"])"),
    ];
    for (sample, text) in cases {
        let mut player = Player::with(&[]);
        fs::copy(samples.join(sample), player.home.path().join("draft.json")).unwrap();
        player.crash_and_open(Opening::Home);
        player.press(&["Carry on with it"]);
        assert_eq!(player.text(), text);
    }
}

#[test]
fn a_large_level_loses_no_change_however_many_come_in_one_frame() {
    let mut player = Player::editing(padded(BLANK));
    player.is_hasty = true;
    (0..3).for_each(|x| player.dab((x, 0)));
    player.ctrl(Key::Z);
    player.touch(Phase::Down, player.centre((4, 0)));
    player.ctrl(Key::S);
    assert_eq!(player.file("a.ron"), padded(&BLANK.replacen(".....", "rr..r", 1)));
    player.dab((2, 0));
    player.settle();
    player.crash_and_open(Opening::Home);
    player.press(&["Carry on with it"]);
    assert_eq!(player.grid()[0], "rrr.r");
}
