//! Opening and saving.

use crate::player::{BLANK, COMMENTED, Player};
use quadcade::cabinet::Reading;
use quadcade::editor::{Exit, Opening};
use quadcade::games::GAMES;
use quadcade::input::{Event, Key};
use quadcade::level::{MAX_FILE_BYTES, built_in, share};
use quadcade::ui::Request;
use std::fs;

#[test]
fn saving_one_cell_changes_one_character_however_the_file_was_saved() {
    let ways: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace("    ", "\t").trim_end().into(),
        |text| text.replacen('\n', "\r\n", 3).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for save in ways {
        let mut player = Player::editing(save(COMMENTED));
        player.drag((0, 1), (2, 1));
        player.ctrl(Key::S);
        assert_eq!(fs::read(player.path("a.ron")).unwrap(), save(&COMMENTED.replace("RR  ", "RRr ")));
    }
}

#[test]
fn a_dab_on_any_built_in_stage_changes_only_its_grid() {
    for game in GAMES {
        for file in built_in::packs(game.id).iter().flat_map(|pack| &pack.files) {
            let mut player = Player::editing(file.text);
            player.keys(&[Key::PageDown, Key::Space]);
            let (old, new) = (file.text.lines(), player.text().lines());
            let changed = old.clone().zip(new.clone()).filter(|(old, new)| old != new).count();
            let had_grid = file.text.contains("grid:");
            assert!(
                if had_grid { changed <= 1 && old.count() == new.count() } else { !player.grid().is_empty() },
                "{}",
                file.id
            );
        }
    }
}

#[test]
fn leaving_asks_first_and_cancel_keeps_the_edit_and_its_history() {
    let leavings: [fn(&mut Player); 5] = [
        |player| player.keys(&[Key::Escape]),
        |player| player.press(&["Back"]),
        |player| player.ctrl(Key::N),
        |player| player.ctrl(Key::O),
        |player| player.send(Event::Pasted(share::encode(COMMENTED))),
    ];
    for leave in leavings {
        let mut player = Player::editing(BLANK);
        player.dab((0, 0));
        leave(&mut player);
        player.press(&["Cancel"]);
        assert_eq!(player.grid()[0], "r....");
        player.ctrl(Key::Z);
        assert_eq!(player.text(), BLANK);
        player.ctrl(Key::Y);
        player.ctrl(Key::S);
        assert!(player.exit.is_none() && player.grid()[0] == "r....", "a later save does not leave");
    }
}

#[test]
fn work_that_is_dropped_on_purpose_is_gone() {
    let mut player = Player::editing(BLANK);
    player.dab((0, 0));
    player.press(&["Back", "Don't save"]);
    assert!(matches!(player.exit, Some(Exit::Close)));
    player.workshop.keep_draft(&mut player.store);
    player.crash_and_open(Opening::Home);
    assert!(player.offers("New pack") && player.file("a.ron") == BLANK);
}

#[test]
fn a_file_that_changed_on_disk_is_not_overwritten_unasked() {
    let mine = BLANK.replacen('.', "r", 1);
    for (answer, file, shown) in [
        ("Cancel", COMMENTED, &*mine),
        ("Save as a copy", COMMENTED, &mine),
        ("Overwrite it", &mine, &mine),
        ("Load the file", COMMENTED, COMMENTED),
    ] {
        let mut player = Player::editing(BLANK);
        player.dab((0, 0));
        fs::write(player.path("a.ron"), COMMENTED).unwrap();
        player.send(Event::FocusGained);
        player.press(&["Save", answer]);
        assert_eq!((player.file("a.ron").as_str(), player.text()), (file, shown), "{answer}");
        match answer {
            "Save as a copy" => assert_eq!(player.file("a-2.ron"), mine),
            "Load the file" => {
                player.ctrl(Key::Z);
                assert_eq!(player.text(), mine);
            }
            _ => assert_eq!(player.files(""), ["a.ron"]),
        }
    }
}

#[test]
fn a_change_made_elsewhere_shows_when_there_is_nothing_to_lose() {
    let mut player = Player::editing(BLANK);
    fs::write(player.path("a.ron"), COMMENTED).unwrap();
    player.send(Event::FocusGained);
    assert_eq!(player.text(), COMMENTED);
}

#[test]
fn a_read_only_file_is_saved_as_a_copy() {
    let mut player = Player::editing(BLANK);
    let mut permissions = fs::metadata(player.path("a.ron")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(player.path("a.ron"), permissions).unwrap();
    player.dab((0, 0));
    player.press(&["Back", "Save", "Save as a copy"]);
    assert_eq!((player.file("a.ron"), player.file("a-2.ron")), (BLANK.into(), BLANK.replacen('.', "r", 1)));
    assert!(matches!(player.exit, Some(Exit::Close)));
}

#[test]
fn a_stage_that_lacks_something_is_saved_and_the_lack_is_named() {
    for (text, lack, plays) in
        [(r#"Snake(grid: [">....", "....."])"#, "start", false), (r#"Bricks(grid: ["r."])"#, "no brick", true)]
    {
        let mut player = Player::editing(text);
        player.keys(&[Key::Delete, Key::F5]);
        assert!(player.notices().contains(lack) && player.exit.is_some() == plays, "{text}");
        player.ctrl(Key::S);
        assert!(player.notices().contains(lack) && player.file("a.ron") == player.text() && player.text() != text);
    }
}

#[test]
fn a_syntax_error_is_mended_on_its_line() {
    let good = COMMENTED.replace('\n', "\r\n");
    let mut player = Player::editing(good.replace("\"rrrr\",", "\"rrrr\""));
    player.keys(&[Key::Enter]);
    player.enter("\"rrrr\", // top");
    assert!(player.text() == good && player.offers("Brush"));
}

#[test]
fn a_grid_past_the_limit_is_shown_as_text_so_that_it_cannot_be_painted_over() {
    let player = Player::editing(format!("Bricks(grid: [{:?}])", "r".repeat(257)));
    assert!(player.offers("Line 1") && !player.offers("Brush"));
}

#[test]
fn what_cannot_be_read_whole_is_not_opened() {
    let too_long = [BLANK.as_bytes(), &vec![b' '; MAX_FILE_BYTES]].concat();
    for bytes in [&b"Bricks(name: \"Caf\xe9\")"[..], &too_long] {
        let mut player = Player::editing(bytes);
        assert!(player.workshop.text().is_none());
        player.press(&["Close"]);
        assert_eq!(fs::read(player.path("a.ron")).unwrap(), bytes);
    }
}

#[test]
fn a_file_that_is_yet_to_be_made_asks_for_its_game() {
    let mut player = Player::with(&[]);
    player.open(Opening::File(player.path("new/mine.ron")));
    player.press(&["Snake", "Save"]);
    assert!(player.file("new/mine.ron").contains("Snake("));
}

#[test]
fn a_remix_gets_a_free_file_whatever_the_stage_is_called() {
    let mut player = Player::with(&[("bricks-1.ron", b"taken")]);
    let text = r#"Bricks(name: "../../settings", grid: ["r"]) // kept"#;
    for (text, name) in [(text, "x"), (BLANK, "/etc/x")] {
        player.open(Opening::Remix(Reading::of_text(text, name).into_stage().unwrap()));
    }
    assert_eq!(player.files(""), ["bricks-1.ron", "bricks-2.ron", "bricks-3.ron"]);
    assert_eq!([player.file("bricks-1.ron"), player.file("bricks-2.ron")], ["taken", text]);
    assert_eq!(player.field("name"), Some("\"/etc/x\""));
}

#[test]
fn a_share_code_holds_the_stage_as_it_is_now() {
    let mut player = Player::editing(BLANK);
    player.dab((4, 0));
    player.press(&["More", "Share a code"]);
    let [Request::Share(code)] = &player.ui.requests[..] else { panic!("{:?}", player.ui.requests) };
    let stage = Reading::of_text(share::decode(code).unwrap(), "").into_stage().unwrap();
    assert_eq!((stage.header.name.as_str(), stage.layer("grid").unwrap().lines()), ("a", player.grid()));
}
