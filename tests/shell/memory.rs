//! What is still there after the arcade closes.

use crate::player::{DEAD_END, ONE_BITE, Player, ROUNDABOUT, down, up, write};
use quadcade::games::GAMES;
use quadcade::input::{Event, Key};
use quadcade::store::{Slot, Store};
use std::fs;
use std::path::Path;
use tempfile::tempdir;

fn under_way(home: &Path, target: impl AsRef<Path>) -> Player {
    let mut player = Player::playing(home, target);
    player.keys(&[Key::Space]);
    player.wait(3.0);
    player
}

#[test]
fn every_game_continues_as_it_was_and_paused() {
    for game in GAMES {
        let home = tempdir().unwrap();
        let state = under_way(home.path(), game.id).state();
        let mut player = Player::at_menu(home.path());
        assert_eq!(player.sees("Continue"), !game.sign.toy);
        if !game.sign.toy {
            player.keys(&[Key::Enter]);
            assert!(player.is_paused());
            assert_eq!(player.state(), state);
        }
    }
}

#[test]
fn a_kill_loses_at_most_five_seconds_and_going_to_the_background_nothing() {
    for (last_event, most_lost) in [(None, 5 * 120), (Some(Event::FocusLost), 0)] {
        let home = tempdir().unwrap();
        let mut player = under_way(home.path(), write(home.path(), "a.ron", ROUNDABOUT));
        player.wait(8.7);
        player.send(last_event);
        let ticks = player.play().ticks();
        player.app.arcade.store.flush();
        std::mem::forget(player);
        let mut player = Player::at_menu(home.path());
        player.click("Continue");
        assert!(ticks - player.play().ticks() <= most_lost);
    }
}

#[test]
fn a_suspended_game_outlives_its_file_and_a_campaign_outlives_it() {
    let home = tempdir().unwrap();
    let campaign = under_way(home.path(), "snake").state();
    let file = write(home.path(), "a.ron", ROUNDABOUT);
    let own = under_way(home.path(), &file).state();
    fs::remove_file(file).unwrap();
    let mut player = Player::at_menu(home.path());
    player.keys(&[Key::Enter]);
    assert_eq!(player.state(), own);
    player.click("Quit to menu");
    player.click("Snake");
    player.click("Continue");
    assert_eq!(player.state(), campaign);
}

#[test]
fn a_run_that_is_pushed_off_the_shelf_keeps_its_score() {
    let home = tempdir().unwrap();
    let score = under_way(home.path(), write(home.path(), "a.ron", ROUNDABOUT)).play().status().carry.score;
    let player = under_way(home.path(), write(home.path(), "b.ron", ROUNDABOUT));
    assert_eq!(player.scores(), [("Player".into(), score)]);
}

#[test]
fn a_finished_game_is_not_offered_and_its_name_is_used_again() {
    let home = tempdir().unwrap();
    let file = write(home.path(), "a.ron", DEAD_END);
    let mut player = Player::playing(home.path(), &file);
    player.finish();
    player.click("Change name");
    player.types("Zoë M");
    player.keys(&[Key::Enter, Key::Enter]);
    player.finish();
    drop(player);
    let mut player = Player::at_menu(home.path());
    assert!(!player.sees("Continue"));
    player.click("Scores");
    assert_eq!(player.words().matches("Zoë M").count(), 2);
}

#[test]
fn a_rewound_or_slowed_win_earns_stars_but_no_score() {
    for (speed, rewinds, scores) in [(100, false, 1), (100, true, 0), (70, false, 0)] {
        let home = tempdir().unwrap();
        let mut player = Player::playing(home.path(), write(home.path(), "levels/a.ron", ONE_BITE));
        player.app.arcade.store.edit_settings(|settings| settings.game_speed = speed);
        player.wait(1.9);
        player.send(if rewinds { vec![down(Key::R), up(Key::R)] } else { Vec::new() });
        player.finish();
        assert!(player.app.arcade.store.best("file:a.ron").unwrap().stars > 0);
        assert_eq!(player.scores().len(), scores);
    }
}

#[test]
fn a_renumbered_stage_keeps_its_stars_and_namesakes_have_their_own() {
    let home = tempdir().unwrap();
    let [first, ..] =
        ["01-a", "03-b", "04-b"].map(|name| write(home.path(), &format!("levels/p/{name}.ron"), ONE_BITE));
    for renamed in [false, true] {
        let mut player = Player::playing(home.path(), home.path().join("levels/p"));
        for _ in 0..3 {
            player.finish();
            player.keys(&[Key::Enter]);
        }
        let ids: Vec<_> = player.app.arcade.store.progress("").map(|(id, _)| id).collect();
        assert_eq!(ids, ["file:p/03-b.ron", "file:p/04-b.ron", "file:p/a.ron"]);
        if !renamed {
            fs::rename(&first, first.with_file_name("09-a.ron")).unwrap();
        }
    }
}

#[test]
fn watching_the_bot_or_testing_a_stage_touches_no_suspended_game_or_score() {
    let home = tempdir().unwrap();
    let state = under_way(home.path(), "snake").state();
    let mut player = Player::at_menu(home.path());
    player.click("Snake");
    player.keys(&[Key::Down, Key::Tab]);
    player.click("Watch the bot");
    player.finish();
    player.must_see("The bot played");
    drop(player);
    let file = write(home.path(), "a.ron", DEAD_END);
    let mut player = Player::launch(Store::at(home.path().into()), quadcade::shell::Launch::Edit(file));
    player.keys(&[Key::F5]);
    player.finish();
    drop(player);
    let mut player = Player::at_menu(home.path());
    player.click("Continue");
    assert_eq!((player.state(), player.scores()), (state, Vec::new()));
    assert_eq!(player.app.arcade.store.progress("").count(), 0);
}

#[test]
fn a_suspended_game_of_the_wrong_shape_is_set_aside_with_a_notice() {
    let home = tempdir().unwrap();
    Store::at(home.path().into()).keep(Slot::Suspended, "[1]".into());
    let mut player = Player::at_menu(home.path());
    player.must_see("suspended");
    assert!(!player.sees("Continue"));
}

#[test]
fn a_game_that_cannot_go_on_is_set_aside_even_after_another_was_suspended() {
    let home = tempdir().unwrap();
    drop(under_way(home.path(), "snake"));
    let mut store = Store::at(home.path().into());
    let spoilt = store.slot(Slot::Suspended).unwrap().replace(r#""state":{"#, r#""state":{},"spoilt":{"#);
    store.keep(Slot::Suspended, spoilt);
    drop(store);
    let mut player = under_way(home.path(), "bricks");
    player.keys(&[Key::Back, Key::Back]);
    player.click("Snake");
    player.click("Continue");
    player.must_see("cannot go on");
    drop(player);
    let files = fs::read_dir(home.path()).unwrap().flatten().filter(|file| file.file_name() != "suspended.json");
    assert_eq!(
        files
            .filter(|file| fs::read_to_string(file.path())
                .is_ok_and(|text| text.contains("snake/") && text.contains("crc32")))
            .count(),
        1
    );
    Player::at_menu(home.path()).must_see("Continue Bricks");
}

/// To add a game to the sample, play it for a moment with QUADCADE_HOME set to a copy of the folder.
#[test]
fn games_suspended_in_format_1_still_open_and_go_on() {
    let home = tempdir().unwrap();
    write(home.path(), "suspended.json", include_str!("../samples/suspended/format-1/suspended.json"));
    for game in GAMES.iter().filter(|game| !game.sign.toy) {
        let mut player = Player::at_menu(home.path());
        player.click(game.title());
        player.click("Continue");
        let ticks = player.play().ticks();
        player.keys(&[Key::P]);
        player.wait(2.0);
        assert!(player.play().stage.game == game && ticks > 120 && player.play().ticks() > ticks, "{}", game.id);
    }
}

#[test]
fn stacks_repeat_settings_survive_a_restart_and_take_a_held_key_to_the_wall() {
    let home = tempdir().unwrap();
    let mut player = Player::at_menu(home.path());
    player.click("Settings");
    player.keys(&[Key::Down; 10]);
    player.keys(&[Key::Left; 23]);
    player.must_see("50 ms");
    player.keys(&[Key::Down]);
    player.keys(&[Key::Left; 7]);
    drop(player);
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", r#"Stack(pieces: "OO")"#));
    player.wait(2.5);
    player.send([down(Key::Left)]);
    player.wait(0.07);
    player.keys(&[Key::Space]);
    assert_eq!(player.play().grid().lines()[19], "OO........");
}

#[test]
fn a_list_opens_on_its_suspended_game_so_that_enter_never_replaces_it() {
    let home = tempdir().unwrap();
    let state = under_way(home.path(), "snake").state();
    drop(under_way(home.path(), "tanks"));
    let mut player = Player::at_menu(home.path());
    player.click("Snake");
    player.keys(&[Key::Enter]);
    assert_eq!(player.state(), state);
}
