//! The fields beside the grid.

use crate::player::{BLANK, Player};
use quadcade::games::GAMES;
use quadcade::input::{Event, Key};
use quadcade::level::Kind;
use quadcade::ui::Display;

/// In a window tall enough to show every field at once.
fn settings(text: &str) -> Player {
    let mut player = Player::editing(text);
    player.ui.display = Display::new(520.0, 4000.0);
    player.keys(&[Key::F2]);
    player
}

#[test]
fn every_field_of_every_game_can_be_set() {
    for game in GAMES {
        let fields = game.schema.all_fields().filter(|it| !matches!(it.kind, Kind::Grid(_)) && it.name != "format");
        for field in fields {
            let mut player = settings(&format!("{}()", game.title()));
            let name = field.name.replace('_', " ");
            let is_its = |label: &String| [name.clone(), format!("add to {name}")].contains(&label.to_lowercase());
            let label = player.targets().into_iter().map(|target| target.label).find(is_its).expect(field.name);
            player.press(&[&label]);
            match field.kind {
                Kind::Flag | Kind::Choice(_) => {}
                Kind::Other => player.keys(&[Key::Enter]),
                _ => player.enter(field.example.trim_matches('"')),
            }
            assert!(player.field(field.name).is_some(), "{} {}: {}", game.id, field.name, player.notices());
        }
    }
}

#[test]
fn a_number_steps_within_its_range_and_can_be_left_out_again() {
    let mut player = settings(BLANK);
    player.press(&["Speed +", "Speed +", "Lives -", "Lives -", "Lives -"]);
    assert_eq!([player.field("speed"), player.field("lives")], [Some("1.2"), Some("1")]);
    for (label, words) in [("Speed", "2,5"), ("Lives", "")] {
        player.press(&[label]);
        player.enter(words);
    }
    assert_eq!([player.field("speed"), player.field("lives")], [Some("2.5"), None]);
}

#[test]
fn a_bad_value_is_refused_with_the_reason_and_can_be_typed_again() {
    let mut player = settings(BLANK);
    player.press(&["Lives"]);
    for words in ["100", "2.5", "many", "3)", "3, speed: 2", "3 // few"] {
        player.enter(words);
        assert!(player.notices().contains("a whole number from 1 to 99"), "{words}");
        assert_eq!(player.text(), BLANK);
    }
    player.enter("7");
    assert_eq!(player.field("lives"), Some("7"));
}

#[test]
fn typed_words_stay_words() {
    let mut player = settings(BLANK);
    player.press(&["Hint"]);
    assert!(player.workshop.takes_paste());
    player.send(Event::Pasted(r#"a", lives: 9) \ // b"#.into()));
    player.keys(&[Key::Enter]);
    assert_eq!((player.field("hint"), player.field("lives")), (Some(r#""a\", lives: 9) \\ // b""#), None));
}

#[test]
fn a_tile_added_to_the_legend_joins_the_palette() {
    let mut player = settings(BLANK);
    player.press(&["Add to legend"]);
    player.keys(&[Key::Enter, Key::Escape]);
    player.press(&["Your own A"]);
    player.dab((0, 0));
    assert_eq!((player.grid()[0].as_str(), player.workshop.problems()), ("A....", &[][..]));
}

#[test]
fn one_item_of_a_list_changes_and_the_rest_stays_as_written() {
    let text =
        "Bricks(\n  gifts: [\n    (Multi,2), // early\n    (Life,  1),\n    (Laser, 1),\n  ],\n  grid: [\"rrrr\"],\n)";
    let mut player = settings(text);
    for (label, words) in [("Gifts 3", ""), ("Gifts 1", "(Multi, 3)")] {
        player.press(&[label]);
        player.enter(words);
    }
    assert_eq!(player.text(), text.replace("(Multi,2)", "(Multi, 3)").replace("    (Laser, 1),\n", ""));
}
