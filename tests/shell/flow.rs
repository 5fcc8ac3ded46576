//! From screen to screen.

use crate::player::{DEAD_END, ONE_BITE, Player, ROUNDABOUT, down, up, write};
use quadcade::games::GAMES;
use quadcade::input::{Event, Finger, Key, PadButton};
use quadcade::shell::{Day, Launch, Screen};
use quadcade::sim::{Direction, Outcome, Party};
use quadcade::store::Store;
use quadcade::ui::{Pace, Request};
use tempfile::tempdir;

#[test]
fn the_splash_goes_by_itself_or_at_a_press() {
    let mut patient = Player::launch(Store::in_memory(), Launch::Menu);
    assert!(matches!(patient.app.screen(), Screen::Splash(_)));
    patient.wait(1.3);
    let mut hasty = Player::launch(Store::in_memory(), Launch::Menu);
    hasty.keys(&[Key::Space]);
    assert!([patient, hasty].iter().all(|player| matches!(player.app.screen(), Screen::Menu(_))));
}

#[test]
fn two_presses_start_each_game() {
    for (index, game) in GAMES.iter().enumerate() {
        let home = tempdir().unwrap();
        let mut player = Player::at_menu(home.path());
        player.keys(&vec![Key::Right; index]);
        player.keys(&[Key::Enter, Key::Enter]);
        player.keys(&[Key::Left]);
        player.wait(2.5);
        assert!(player.play().stage.game == game && player.play().ticks() > 0, "{}", game.id);
    }
}

#[test]
fn after_a_loss_one_press_retries() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", DEAD_END));
    player.finish();
    player.must_see("Game over");
    player.keys(&[Key::Enter]);
    assert_eq!((player.play().status().outcome, player.play().status().carry.score), (Outcome::Running, 0));
}

#[test]
fn a_pack_plays_in_natural_order_carries_the_score_and_skips_a_broken_stage() {
    let home = tempdir().unwrap();
    write(home.path(), "pack/2.ron", ONE_BITE);
    write(home.path(), "pack/3.ron", "Snake(");
    write(home.path(), "pack/10.ron", &ONE_BITE.replace("One Bite", "Last"));
    let mut player = Player::playing(home.path(), home.path().join("pack"));
    player.finish();
    let first = player.play().status().carry.score;
    player.must_see("Stage clear");
    player.must_see("3.ron:1:");
    assert_eq!(player.scores(), []);
    player.click("Next stage");
    assert_eq!((player.play().stage.header.name.as_str(), player.play().status().carry.score), ("Last", first));
    player.finish();
    player.must_see("You win!");
    assert!(first > 0 && player.scores().len() == 1 && player.scores()[0].1 > first);
}

#[test]
fn keys_pressed_while_paused_change_nothing() {
    for game in GAMES {
        let home = tempdir().unwrap();
        let [mut meddler, mut calm] = [(); 2].map(|()| Player::playing(home.path(), game.id));
        for player in [&mut meddler, &mut calm] {
            player.wait(2.5);
            player.keys(&[Key::P]);
        }
        meddler.keys(&[Key::Left, Key::Right, Key::Up, Key::Down, Key::X, Key::Z, Key::C, Key::R]);
        for player in [&mut meddler, &mut calm] {
            assert!(player.is_paused());
            player.keys(&[Key::P]);
            player.wait(1.5);
        }
        assert_eq!(meddler.state(), calm.state(), "{}", game.id);
    }
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_keys() {
    let home = tempdir().unwrap();
    let [mut holder, mut tidy] = [(); 2].map(|()| Player::playing(home.path(), "bricks"));
    holder.send([down(Key::Left)]);
    holder.send([Event::FocusLost]);
    tidy.send([down(Key::Left)]);
    tidy.send([up(Key::Left), Event::FocusLost]);
    for player in [&mut holder, &mut tidy] {
        assert!(player.is_paused() && player.app.shows_pointer());
        player.send([Event::FocusGained]);
        player.keys(&[Key::P]);
        player.wait(1.0);
        assert!(!player.app.shows_pointer());
    }
    assert_eq!(holder.state(), tidy.state());
}

#[test]
fn a_still_screen_asks_for_no_frames() {
    let home = tempdir().unwrap();
    let mut player = Player::at_menu(home.path());
    assert_eq!(player.pace, Pace::Calm);
    player.wait(50.0);
    assert_eq!(player.pace, Pace::Still);
    player.keys(&[Key::Enter, Key::Enter, Key::Escape]);
    player.wait(0.5);
    assert!(player.is_paused() && player.pace == Pace::Still);
}

#[test]
fn a_pad_reaches_every_screen_and_unplugging_it_pauses() {
    let home = tempdir().unwrap();
    let mut player = Player::at_menu(home.path());
    let arrow = PadButton::Arrow;
    player.pad(&[arrow(Direction::Down)]);
    for title in ["High scores", "Settings", "About"] {
        player.pad(&vec![arrow(Direction::Right); if title == "High scores" { 2 } else { 1 }]);
        player.pad(&[PadButton::South]);
        assert_eq!(player.lines()[0].0.replace("No scores yet", "High scores"), title);
        player.pad(&[PadButton::East]);
    }
    player.pad(&[arrow(Direction::Up), arrow(Direction::Right), PadButton::South, PadButton::South]);
    player.must_see("Start Pause");
    player.send([Event::PadLost(0)]);
    assert!(player.is_paused());
    player.pad(&[PadButton::Start]);
    assert!(!player.is_paused());
}

#[test]
fn a_phones_back_key_pauses_then_goes_up_then_leaves() {
    let home = tempdir().unwrap();
    let mut player = Player::at_menu(home.path());
    player.tap("Snake");
    player.keys(&[Key::Enter, Key::Back]);
    assert!(player.is_paused());
    player.keys(&[Key::Back, Key::Back]);
    assert!(matches!(player.app.screen(), Screen::Menu(_)) && player.app.arcade.ui.requests.is_empty());
    player.keys(&[Key::Back]);
    assert_eq!(player.app.arcade.ui.requests, [Request::Quit]);
}

#[test]
fn a_name_can_be_entered_by_touch_alone() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", DEAD_END));
    player.press_at(Finger::Touch(1), player.display.pixels / 2.0);
    player.finish();
    ["Change name", "Z", "o", "Done"].into_iter().for_each(|words| player.tap(words));
    assert_eq!(player.scores()[0].0, "Zo");
}

#[test]
fn the_daily_challenge_is_the_same_for_everyone_and_differs_by_day() {
    let opening = |day, hard| {
        let home = tempdir().unwrap();
        let mut player = Player::at_menu(home.path());
        player.app.arcade.today = Day(day);
        player.app.arcade.store.edit_settings(|settings| settings.difficulty = quadcade::sim::Difficulty::ALL[hard]);
        player.click("Daily challenge");
        player.must_see(&Day(day).to_string());
        player.state()
    };
    assert_eq!(opening(20_822, 0), opening(20_822, 2));
    assert_ne!(opening(20_822, 0), opening(20_823, 0));
    assert_eq!([Day(20_822), Day(19_782)].map(|day| day.to_string()), ["2027-01-04", "2024-02-29"]);
}

#[test]
fn no_daily_challenge_is_a_puzzle() {
    for day in 20_822..20_862 {
        let mut player = Player::launch(Store::in_memory(), Launch::Menu);
        player.keys(&[Key::Space]);
        player.app.arcade.today = Day(day);
        player.click("Daily challenge");
        assert!(!player.play().stage.text.contains("pieces:"), "{}", player.play().stage.header.name);
    }
}

#[test]
fn beating_a_friend_earns_no_stars_or_score() {
    let home = tempdir().unwrap();
    Store::at(home.path().into())
        .edit_settings(|settings| _ = settings.parties.insert("snake".into(), Party { people: 2, computers: 0 }));
    let race = r#"Snake(goal: 1, food: 0, grid: ["........", ".>.o....", "........", ".>......"])"#;
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", race));
    player.finish();
    player.must_see("wins");
    assert_eq!((player.scores().len(), player.app.arcade.store.progress("").count()), (0, 0));
}

#[test]
fn a_rebound_key_steers_and_is_remembered() {
    let home = tempdir().unwrap();
    let mut player = Player::at_menu(home.path());
    player.click("Settings");
    player.keys(&[Key::Down; 6]);
    player.keys(&[Key::Enter]);
    player.click("Down");
    player.keys(&[Key::Unknown]);
    player.must_see("Press a key");
    player.keys(&[Key::M]);
    player.wait_for("That key was Mute");
    assert!(!player.app.arcade.store.settings().muted);
    drop(player);
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", ROUNDABOUT));
    player.wait(2.0);
    player.keys(&[Key::M]);
    player.wait(0.3);
    assert!(player.play().grid().values().contains(&'v'));
}

#[test]
fn a_daily_challenge_that_opens_as_the_focus_goes_is_paused() {
    let home = tempdir().unwrap();
    let mut player = Player::at_menu(home.path());
    player.keys(&[Key::Down]);
    player.send([down(Key::Enter), up(Key::Enter), Event::FocusLost]);
    assert!(player.is_paused());
}
