//! The clock.

use crate::player::{DEAD_END, Player, ROUNDABOUT, down, up, write};
use quadcade::input::Key;
use quadcade::sim::Outcome;
use quadcade::ui::Pace;
use tempfile::tempdir;

#[test]
fn the_same_timed_input_gives_the_same_game_at_any_frame_rate() {
    let state_at = |rate: u32| {
        let home = tempdir().unwrap();
        let wall = write(home.path(), "a.ron", &format!("Bricks(lives: 99, grid: {:?})", ["rryy2gg2yyrr"; 8]));
        let mut player = Player::playing(home.path(), wall);
        for sixth in 1..=180 {
            let key = [Key::Left, Key::Space, Key::Right, Key::Right, Key::Left][sixth / 2 % 5];
            for frame in (0..rate / 6).rev() {
                let event = (frame == 0).then(|| if sixth % 2 == 0 { down(key) } else { up(key) });
                player.app.update(player.display, event, 1.0 / rate as f32);
            }
        }
        assert!(player.play().status().carry.score > 0);
        player.state()
    };
    let usual = state_at(60);
    [30, 90, 144].into_iter().for_each(|rate| assert_eq!(state_at(rate), usual, "{rate} Hz"));
}

#[test]
fn the_clock_on_screen_shows_the_time_since_the_first_move() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), "bricks");
    player.wait(20.0);
    player.must_see("TIME 0:00");
    player.keys(&[Key::Left]);
    player.wait(62.0);
    player.must_see("TIME 1:02");
}

#[test]
fn two_turns_within_one_frame_both_count() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", ROUNDABOUT));
    player.wait(2.0);
    player.send([down(Key::Up), up(Key::Up), down(Key::Left), up(Key::Left)]);
    player.wait(0.3);
    assert!(player.play().grid().rows().next().unwrap().contains(&'<'));
}

#[test]
fn a_turn_tapped_during_the_countdown_is_the_first_move() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", ROUNDABOUT));
    player.keys(&[Key::Up, Key::Down]);
    player.wait(2.0);
    assert!(player.play().grid().values().contains(&'v'));
}

#[test]
fn a_slow_frame_catches_up_a_little_and_a_long_gap_pauses() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), "bricks");
    player.keys(&[Key::Space]);
    let before = player.play().ticks();
    player.app.update(player.display, [], 0.5);
    assert_eq!(player.play().ticks() - before, 12);
    player.app.update(player.display, [], 60.0);
    assert!(player.is_paused() && player.play().ticks() - before == 12);
}

#[test]
fn rewinding_goes_back_ten_seconds_to_the_very_same_state() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", ROUNDABOUT));
    player.wait(20.0);
    let (ticks, state) = (player.play().ticks(), player.state());
    player.send([down(Key::R)]);
    player.wait(8.0);
    assert!((1200..=1250).contains(&(ticks - player.play().ticks())));
    player.send([up(Key::R)]);
    while player.play().ticks() < ticks {
        player.app.update(player.display, [], 1.0 / 120.0);
    }
    assert_eq!(player.state(), state);
}

#[test]
fn a_loss_can_be_rewound_and_then_earns_no_second_score() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), write(home.path(), "a.ron", DEAD_END));
    player.finish();
    let scores = player.scores();
    player.send([down(Key::Backspace)]);
    player.wait(0.5);
    player.send([up(Key::Backspace)]);
    assert_eq!(player.play().status().outcome, Outcome::Running);
    player.finish();
    player.must_see("no high score");
    assert_eq!((scores.len(), &scores), (1, &player.scores()));
}

#[test]
fn a_toy_at_rest_takes_fewer_frames_until_it_is_shaken() {
    let home = tempdir().unwrap();
    let mut player = Player::playing(home.path(), "bounce");
    player.wait(0.5);
    assert_eq!(player.pace, Pace::Smooth);
    player.wait(10.0);
    assert_eq!(player.pace, Pace::Calm);
    let before = player.play().ticks();
    player.app.update(player.display, [], 1.0 / 24.0);
    assert_eq!(player.play().ticks() - before, 5);
    player.keys(&[Key::Space]);
    assert_eq!(player.pace, Pace::Smooth);
}
