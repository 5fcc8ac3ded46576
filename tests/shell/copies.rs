//! Two copies of the arcade running on one data folder.

use crate::player::{DEAD_END, Player, ROUNDABOUT, write};
use quadcade::input::{Event, Key};
use std::fs;
use std::path::Path;
use tempfile::tempdir;

/// Plays on a little, and returns the state that was saved.
fn suspend(player: &mut Player) -> String {
    if player.is_paused() {
        player.keys(&[Key::P]);
    }
    player.keys(&[Key::Space]);
    player.wait(2.0);
    player.send([Event::FocusLost, Event::FocusGained]);
    player.app.arcade.store.flush();
    player.state()
}

fn continued(home: &Path, game: &str) -> Option<String> {
    let mut player = Player::at_menu(home);
    player.click(game);
    player.sees("Continue").then(|| {
        player.click("Continue");
        player.state()
    })
}

#[test]
fn neither_wipes_out_nor_sets_back_the_others_suspended_game() {
    let home = tempdir().unwrap();
    let mut bricks = Player::playing(home.path(), "bricks");
    let mut stack = Player::playing(home.path(), "stack");
    suspend(&mut bricks);
    suspend(&mut stack);
    // This one starts with the others' games as they are now.
    let mut tanks = Player::playing(home.path(), "tanks");
    let latest = [&mut bricks, &mut stack, &mut tanks].map(suspend);
    assert_eq!(["Bricks", "Stack", "Tanks"].map(|game| continued(home.path(), game)), latest.map(Some));
}

#[test]
fn a_game_that_one_finishes_stays_finished_and_takes_no_other_with_it() {
    let home = tempdir().unwrap();
    let mut snake =
        Player::playing(home.path(), write(home.path(), "a.ron", &DEAD_END.replace("goal", "speed: 1, goal")));
    suspend(&mut snake);
    assert!(continued(home.path(), "Snake").is_some());
    let mut bricks = Player::playing(home.path(), "bricks");
    let before = suspend(&mut bricks);
    snake.keys(&[Key::P]);
    snake.finish();
    drop(snake);
    assert_eq!(continued(home.path(), "Bricks"), Some(before));
    suspend(&mut bricks);
    assert_eq!(continued(home.path(), "Snake"), None);
}

#[test]
fn suspended_games_come_back_if_their_file_is_lost_during_a_run() {
    let home = tempdir().unwrap();
    let snake = suspend(&mut Player::playing(home.path(), write(home.path(), "a.ron", ROUNDABOUT)));
    let mut bricks = Player::playing(home.path(), "bricks");
    fs::remove_file(home.path().join("suspended.json")).unwrap();
    suspend(&mut bricks);
    assert_eq!(continued(home.path(), "Snake"), Some(snake));
}
