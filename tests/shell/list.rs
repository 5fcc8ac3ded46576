//! Finding a way through a game's stages.

use crate::player::{Player, ROUNDABOUT, write};
use quadcade::input::{Finger, Key};
use quadcade::ui::Display;
use std::path::Path;
use tempfile::tempdir;

/// At the first of seven stages in a pack, which two in another follow.
fn among_own_stages(home: &Path) -> Player {
    for number in 1..=9 {
        let file = format!("levels/Zany {}/{number}.ron", if number <= 7 { "A" } else { "B" });
        write(home, &file, &ROUNDABOUT.replace("Roundabout", &format!("Lap {number}")));
    }
    let mut player = Player::at_menu(home);
    player.display = Display::new(640.0, 480.0);
    player.send([]);
    player.click("Snake");
    player.types("/zan");
    player.wait_for("Lap 1");
    player.types("y");
    player.keys(&[Key::Enter]);
    player
}

fn stage_in_focus(player: &mut Player) -> String {
    player.keys(&[Key::Enter]);
    let name = player.play().stage.header.name.clone();
    player.keys(&[Key::Back, Key::Back]);
    player.wait(0.5);
    name
}

#[test]
fn right_and_left_go_through_the_stages_in_order_and_stop_at_the_ends() {
    let home = tempdir().unwrap();
    let mut player = among_own_stages(home.path());
    for (key, numbers) in [(Key::Right, [2, 3, 4, 5, 6, 7, 8, 9, 9]), (Key::Left, [8, 7, 6, 5, 4, 3, 2, 1, 1])] {
        for number in numbers {
            player.keys(&[key]);
            assert_eq!(stage_in_focus(&mut player), format!("Lap {number}"), "{key:?}");
        }
    }
}

#[test]
fn the_list_narrows_with_each_letter_and_escape_brings_it_back() {
    let home = tempdir().unwrap();
    let mut player = Player::at_menu(home.path());
    player.click("Stack");
    player.types("/spri");
    assert!(player.sees("Sprint") && !player.sees("Marathon"));
    player.types("zz");
    player.must_see("Nothing has that");
    player.keys(&[Key::Escape]);
    player.must_see("Marathon");
    player.types("/spri");
    player.click("Sprint");
    assert_eq!(player.play().stage.header.name, "Sprint");
}

#[test]
fn a_finger_is_told_how_many_stages_match() {
    let home = tempdir().unwrap();
    let mut player = among_own_stages(home.path());
    player.press_at(Finger::Touch(1), Default::default());
    player.types("/");
    ["L", "a", "p", "Space", "123", "7"].into_iter().for_each(|key| player.tap(key));
    player.must_see("1 stage found");
}

#[test]
fn added_computers_are_counted_in_words() {
    let home = tempdir().unwrap();
    let mut player = Player::at_menu(home.path());
    player.click("Snake");
    for (before, after) in [("No rivals", "1 rival"), ("1 rival", "2 rivals")] {
        let stepper = player.place(before);
        player.press_at(Finger::Mouse, stepper.at(1.0, 0.5));
        player.must_see(after);
    }
}

#[test]
fn a_folder_of_several_games_counts_only_this_games_stages() {
    let home = tempdir().unwrap();
    write(home.path(), "levels/a.ron", ROUNDABOUT);
    for name in ["levels/b.ron", "levels/c.ron"] {
        write(home.path(), name, r#"Bricks(name: "Mine", grid: ["rr"])"#);
    }
    let mut player = Player::at_menu(home.path());
    player.click("Bricks");
    player.types("/Mine");
    player.wait_for("2 stages");
    player.must_see("0 / 6");
}

#[test]
fn a_stage_saved_just_before_it_is_chosen_plays_as_saved_and_not_as_its_picture() {
    let home = tempdir().unwrap();
    write(home.path(), "levels/a.ron", r#"Bricks(name: "Mine", grid: ["rr"])"#);
    let mut player = Player::at_menu(home.path());
    player.click("Bricks");
    player.types("/Mine");
    player.wait_for("1 stage");
    player.keys(&[Key::Enter]);
    player.wait(0.3);
    write(home.path(), "levels/a.ron", r#"Bricks(name: "Mine", grid: ["rrrr"])"#);
    player.click("Mine");
    assert_eq!(player.play().grid().lines(), ["rrrr"]);
}
