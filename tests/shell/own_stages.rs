//! The player's files: live reload, the levels folder, and what is pasted or dropped.

use crate::player::{DEAD_END, ONE_BITE, Player, ROUNDABOUT, write};
use quadcade::input::{Event, Key};
use quadcade::level::share;
use quadcade::ui::{Pace, Request};
use std::fs;
use tempfile::tempdir;

#[test]
fn a_save_shows_within_half_a_second_and_a_broken_one_over_the_last_good_version() {
    let home = tempdir().unwrap();
    let file = write(home.path(), "mine.ron", ROUNDABOUT);
    let mut player = Player::playing(home.path(), &file);
    player.send([Event::FocusLost]);
    player.wait(0.5);
    assert_eq!(player.pace, Pace::Poll);

    fs::rename(write(home.path(), "mine.ron.tmp", ONE_BITE), &file).unwrap();
    player.wait(0.3);
    player.must_see("One Bite");
    assert!(player.is_paused() && !player.sees("Resume"));

    fs::write(&file, "Snake(\n  goal: 1\n  grid: [\">o\"])").unwrap();
    player.wait(0.3);
    player.must_see("mine.ron:");
    player.must_see("One Bite");

    fs::remove_file(&file).unwrap();
    player.wait(0.3);
    player.must_see("no such file");

    fs::write(&file, DEAD_END).unwrap();
    player.wait(0.3);
    assert!(player.sees("Dead End") && !player.sees("mine.ron"));
}

#[test]
fn a_save_after_the_game_is_over_starts_it_again() {
    let home = tempdir().unwrap();
    let file = write(home.path(), "mine.ron", DEAD_END);
    let mut player = Player::playing(home.path(), &file);
    player.finish();
    fs::write(&file, ROUNDABOUT).unwrap();
    player.wait(0.3);
    assert!(player.sees("Roundabout") && !player.sees("Game over"));
}

fn search(player: &mut Player, query: &str) {
    player.types("/");
    player.types(query);
    player.keys(&[Key::Enter]);
}

#[test]
fn files_appear_without_a_restart_and_a_broken_one_is_listed_with_its_error() {
    let home = tempdir().unwrap();
    let mut player = Player::at_menu(home.path());
    player.click("Snake");
    search(&mut player, "zany");
    player.must_see("Nothing has that");
    write(home.path(), "levels/Zany/1.ron", ONE_BITE);
    write(home.path(), "levels/Zany/2.ron", "Snake(\ngrid: [\">Q\"])");
    player.wait_for("One Bite");
    player.wait_for("Needs mending");
    player.must_see("2.ron:2:10");
    player.click("One Bite");
    assert_eq!(player.play().stage.header.name, "One Bite");
}

#[test]
fn five_thousand_stages_can_be_searched() {
    let home = tempdir().unwrap();
    for number in 0..5000 {
        write(
            home.path(),
            &format!("levels/{}/{number}.ron", number / 500),
            &ONE_BITE.replace("One Bite", &format!("Nº{number}.")),
        );
    }
    let mut player = Player::at_menu(home.path());
    player.click("Snake");
    search(&mut player, "nº4321.");
    player.wait_for("Nº4321.");
    assert!(!player.sees("Nº4320."));
}

#[test]
fn another_games_file_in_the_folder_is_a_pack() {
    let home = tempdir().unwrap();
    let set = r#"<KBreakOutLevelSet><Level Name="Zigzag"><Line Number="2">1-2-3</Line></Level></KBreakOutLevelSet>"#;
    write(home.path(), "levels/old.levelset", set);
    let mut player = Player::at_menu(home.path());
    player.click("Bricks");
    search(&mut player, "zigz");
    player.wait_for("Zigzag");
    player.click("Zigzag");
    assert_eq!(player.play().grid().values().iter().filter(|cell| **cell != '.').count(), 3);
}

#[test]
fn a_code_goes_from_one_menu_to_another_and_is_kept_once() {
    let [sender, receiver] = [(); 2].map(|()| tempdir().unwrap());
    let mut player = Player::at_menu(sender.path());
    player.keys(&[Key::Enter, Key::Enter]);
    let grid = player.play().grid();
    player.keys(&[Key::Back, Key::Back, Key::Tab]);
    player.click("Share a code");
    let [Request::Share(code)] = &player.app.arcade.ui.requests[..] else { panic!("nothing was shared") };
    let mut friend = Player::at_menu(receiver.path());
    friend.send([Event::Pasted(code[..code.len() / 2].into())]);
    friend.must_see("cut");
    friend.send([Event::Pasted(format!("try this: {code}")), Event::Pasted(code.clone())]);
    assert_eq!(friend.play().grid(), grid);
    assert_eq!(fs::read_dir(receiver.path().join("levels")).unwrap().count(), 1);
}

#[test]
fn a_stage_that_arrives_over_the_list_of_ones_own_is_in_it_afterwards() {
    let home = tempdir().unwrap();
    let mut player = Player::at_menu(home.path());
    player.click("Make a stage");
    player.send([Event::Pasted(share::encode(ONE_BITE))]);
    player.keys(&[Key::Back, Key::Back]);
    player.wait(0.5);
    player.must_see("One Bite");
}

#[test]
fn no_name_decides_where_a_received_stage_is_written_and_none_is_overwritten() {
    let root = tempdir().unwrap();
    let home = root.path().join("a/home");
    let mut player = Player::at_menu(&home);
    player.send([Event::Pasted(share::encode(&ONE_BITE.replace("One Bite", "../../out")))]);
    for text in [ONE_BITE, DEAD_END] {
        player.send([Event::File { name: "../../out.ron".into(), bytes: text.into() }]);
    }
    assert_eq!(fs::read_dir(home.join("levels")).unwrap().count(), 3);
    assert_eq!(fs::read_dir(root.path().join("a")).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(home.join("levels/out.ron")).unwrap(), ONE_BITE);
}
