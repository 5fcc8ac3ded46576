//! What a stage in play tells the player, and lets them do.

use crate::player::{DEAD_END, Player, ROUNDABOUT, write};
use quadcade::input::{Device, Finger, Key};
use quadcade::sim::Party;
use quadcade::store::Store;
use quadcade::ui::Display;
use std::path::Path;
use tempfile::tempdir;

const PUZZLE: &str = r#"Stack(name: "Poser", goal: Clear, pieces: "TT", gravity: false, hold: false)"#;

fn with_a_friend(home: &Path, game: &str) -> Player {
    Store::at(home.into())
        .edit_settings(|settings| _ = settings.parties.insert(game.into(), Party { people: 2, computers: 0 }));
    Player::playing(home, game)
}

#[test]
fn only_a_stack_stage_that_presses_the_player_counts_in() {
    let stages = [
        ("gravity: false", false),
        ("gravity: true", true),
        ("gravity: false, garbage_every: 5", true),
        ("gravity: false, goal: Seconds(30)", true),
        ("gravity: false, goal: Versus", true),
    ];
    for (fields, counts) in stages {
        let home = tempdir().unwrap();
        let mut player = Player::playing(home.path(), write(home.path(), "a.ron", &format!("Stack({fields})")));
        player.wait(0.2);
        assert_eq!(player.play().ticks() == 0, counts, "{fields}");
    }
}

#[test]
fn hold_is_offered_only_where_it_works() {
    for device in [Device::Keyboard, Device::Pad, Device::Touch] {
        for hold in [false, true] {
            let home = tempdir().unwrap();
            let mut player = Player::playing(home.path(), write(home.path(), "a.ron", &format!("Stack(hold: {hold})")));
            player.app.arcade.ui.device = device;
            player.must_see("Drop");
            assert_eq!(player.sees("Hold"), hold, "{device:?}");
        }
    }
}

#[test]
fn a_puzzle_is_kept_for_continue_only_once_it_has_been_touched() {
    for (keys, is_kept) in [(&[][..], false), (&[Key::Left], true)] {
        let home = tempdir().unwrap();
        let mut player = Player::playing(home.path(), write(home.path(), "a.ron", PUZZLE));
        player.keys(keys);
        player.wait(3.0);
        drop(player);
        assert_eq!(Player::at_menu(home.path()).sees("Poser"), is_kept);
    }
}

#[test]
fn a_puzzles_hint_is_shown_once() {
    let home = tempdir().unwrap();
    let text = PUZZLE.replace("goal:", r#"hint: "Ponder", goal:"#);
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", &text));
    assert_eq!(player.words().matches("Ponder").count(), 1);
}

#[test]
fn two_players_are_shown_their_keys_before_anything_moves() {
    for (game, first, second, fire) in [
        ("bricks", "← →", "A D", "Launch"),
        ("snake", "↑ ← ↓ →", "W A S D", "Dash"),
        ("tanks", "↑ ← ↓ →", "W A S D", "Fire"),
    ] {
        let home = tempdir().unwrap();
        let mut player = with_a_friend(home.path(), game);
        player.display = Display::new(640.0, 480.0);
        player.wait(1.0);
        let name = if game == "snake" { "Player " } else { "P" };
        player.must_see(&format!("{first} {name}1 Space {fire} {second} {name}2 F {fire}"));
        assert!(game == "snake" || player.place(first).right() < player.place(second).x, "{game}");
        assert!(player.sees("P1") && player.sees("P2") && !player.sees("…"), "{}", player.words());
        assert_eq!(player.sees("LIVES"), game != "snake");
        assert!(player.play().ticks() == 0 || player.play().prompt().is_some(), "{game}");
    }
}

#[test]
fn a_finger_can_shake_the_toy() {
    for display in [Display::new(390.0, 844.0), Display::new(844.0, 390.0)] {
        let home = tempdir().unwrap();
        let file = write(home.path(), "a.ron", "Bounce(balls: 5)");
        let [mut tapper, mut typist, mut idler] = [(); 3].map(|()| {
            let mut player = Player::playing(home.path(), &file);
            (player.display, player.app.arcade.ui.device) = (display, Device::Touch);
            player.send([]);
            player.lines();
            player
        });
        let button = tapper.place("Shake").centre();
        tapper.press_at(Finger::Touch(1), button);
        typist.keys(&[Key::Space]);
        idler.send([]);
        assert_eq!(tapper.state(), typist.state());
        assert_ne!(tapper.state(), idler.state());
    }
}

#[test]
fn a_sheet_hides_the_hints_for_play() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", ROUNDABOUT));
    player.must_see("Steer");
    player.keys(&[Key::P]);
    assert!(!player.sees("Steer"));
}

#[test]
fn snakes_result_counts_apples_and_leaves_the_word_combo_to_the_multiplier() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", DEAD_END));
    player.wait_for("×2 Combo");
    player.finish();
    player.must_see("1 Apples in a row");
}

#[test]
fn no_words_stay_over_the_field_once_one_of_two_balls_is_in_play() {
    let home = tempdir().unwrap();
    let mut player = with_a_friend(home.path(), "bricks");
    player.must_see("to launch");
    player.keys(&[Key::F]);
    player.wait(0.5);
    assert!(!player.sees("to launch") && !player.sees("Break every brick"));
}

#[test]
fn a_stage_that_leaves_a_player_out_says_so() {
    let home = tempdir().unwrap();
    drop(with_a_friend(home.path(), "stack"));
    let mut player = Player::at_menu(home.path());
    player.click("Stack");
    player.click("Sprint");
    player.must_see("This stage is for 1 player.");
}

#[test]
fn a_failed_puzzle_sets_no_record() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", PUZZLE));
    for _ in 0..2 {
        player.keys(&[Key::Space]);
        player.wait(0.5);
    }
    player.wait_for("Retry");
    assert!(!player.sees("record") && player.scores().is_empty());
}

#[test]
fn opening_words_keep_off_the_snakes_names_and_the_smallest_screen_shows_all_of_stacks_keys() {
    for (width, height) in [(390.0, 844.0), (640.0, 480.0), (1920.0, 1080.0)] {
        let home = tempdir().unwrap();
        let mut player = with_a_friend(home.path(), "snake");
        player.display = Display::new(width, height);
        player.wait(0.2);
        let lines = player.lines();
        let names: Vec<_> = lines.iter().filter(|(words, _)| words.starts_with("Player ")).collect();
        assert_eq!(names.len(), 4);
        // The first two are by the snakes, and the others in the list of keys.
        for (name, place) in &names[..2] {
            let near = lines.iter().filter(|(_, other)| other.overlaps(place.inset(-place.h)));
            assert_eq!(near.count(), 1, "{name} at {width} x {height}");
        }
        let mut player = Player::playing(home.path(), "stack");
        player.display = Display::new(width, height);
        player.wait(0.2);
        player.must_see("Rewind");
    }
}
