//! What `play` makes of its target.

use super::*;
use quadcade::games::GAMES;
use quadcade::level::{Backdrop, share};
use quadcade::library::open::{Opened, Target};
use std::ffi::OsStr;

fn open(typed: impl AsRef<OsStr>) -> Opened {
    Target::of(typed.as_ref()).open().unwrap()
}

fn refusal(typed: impl AsRef<OsStr>) -> String {
    Target::of(typed.as_ref()).open().err().unwrap().to_string()
}

/// Each stage's name, or its error.
fn names(opened: &Opened) -> Vec<String> {
    let stages = opened.entries.iter().map(|entry| entry.read().into_stage());
    stages.map(|stage| stage.map_or_else(|problem| problem.message, |stage| stage.header.name)).collect()
}

#[test]
fn a_game_opens_by_its_name_in_any_letter_case() {
    for game in GAMES {
        assert!(open(game.title()).entries[0].read().playable().is_some_and(|stage| stage.game == game));
    }
    assert!(refusal("snak").contains("Did you mean the game `snake`?"));
}

#[test]
fn a_file_is_read_afresh_each_time() {
    let desk = Desk::with("mine.ron", ONE_ROW);
    let opened = open(desk.path("mine.ron"));
    assert_eq!(names(&opened), ["mine"]);
    let _desk = desk.and("mine.ron", CORRIDOR);
    assert_eq!(names(&opened), ["Corridor"]);
}

#[test]
fn a_pack_is_in_natural_order_and_a_broken_level_hides_no_other() {
    let desk = ["p/10.ron", "p/2.ron", "p/.swap.ron", "p/deep/1.ron", "p/notes.txt"]
        .into_iter()
        .fold(Desk::with("p/3.ron", ""), |desk, name| desk.and(name, ONE_ROW))
        .and("p/4.levelset", KBREAKOUT_SET);
    let opened = open(desk.path("p"));
    assert_eq!(names(&opened), ["2", "the file is empty", "First", "4 2", "10"]);
    assert_eq!((opened.info.title.as_str(), opened.notes.len()), ("p", 0));

    let desk = desk.and("p/pack.ron", r#"Pack(title: "Mine", backdrop: ocean, colour: 1)"#);
    for described in [open(desk.path("p")), open(desk.path("p/pack.ron"))] {
        assert_eq!((described.info.title.as_str(), described.info.backdrop), ("Mine", Backdrop::Ocean));
        assert_eq!(names(&described), names(&opened));
        assert!(described.notes[0].to_string().starts_with("pack.ron:1:38: unknown field"));
    }
    assert!(refusal(Desk::new().path("")).contains("holds no levels"));
}

#[test]
fn a_set_opens_whatever_it_is_called_and_a_damaged_one_says_where() {
    let desk = Desk::with("download", KBREAKOUT_SET).and("cut.levelset", &KBREAKOUT_SET[..80]);
    assert_eq!(names(&open(desk.path("download"))), ["First", "download 2"]);
    assert!(refusal(desk.path("cut.levelset")).starts_with("cut.levelset:3:"));
    assert_eq!(open(desk.path("")).notes.len(), 1);
}

#[test]
fn a_code_opens_also_in_a_link_and_a_cut_one_says_so() {
    let code = share::encode(CORRIDOR);
    assert_eq!(names(&open(format!("https://example.org/#{code}"))), ["Corridor"]);
    assert!(refusal(&code[..30]).contains("cut off"));
}
