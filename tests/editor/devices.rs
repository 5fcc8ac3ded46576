//! A finger, a keyboard or a pad, each on its own.

use crate::player::{BLANK, Player};
use quadcade::draw::vec2;
use quadcade::editor::Exit;
use quadcade::games::GAMES;
use quadcade::input::{Button, Event, Finger, Key, Modifiers, PadButton, Phase, Touch};
use quadcade::sim::Direction;
use quadcade::ui::Display;

const SCREENS: [(f32, f32); 6] =
    [(340.0, 600.0), (600.0, 340.0), (390.0, 844.0), (844.0, 390.0), (1024.0, 768.0), (2400.0, 1080.0)];

#[test]
fn a_click_and_a_touch_paint_the_cell_under_them_at_any_scale() {
    for (density, finger) in [1.0, 1.5, 2.0].into_iter().flat_map(|at| [(at, Finger::Mouse), (at, Finger::Touch(7))]) {
        let mut player = Player::editing(BLANK);
        if finger != Finger::Mouse {
            player = player.on_touch_screen(0.0, 0.0);
        }
        player.ui.display = Display { density, ..Display::new(640.0 * density, 480.0 * density) };
        player.dab((3, 2));
        assert_eq!(player.grid(), [".....", ".....", "...r.", "....."]);
    }
}

#[test]
fn every_target_suits_a_finger_and_none_covers_another() {
    let check = |player: &Player| {
        let targets = player.targets();
        for (place, target) in targets.iter().enumerate() {
            let display = player.ui.display.pixels;
            assert!(target.area.size().min_element() >= 47.9, "{target:?} in {display}");
            assert!(player.ui.safe().contains(target.area.centre()), "{target:?} in {display}");
            let covered = targets[..place].iter().find(|other| other.area.contains(target.area.centre()));
            assert!(covered.is_none(), "{target:?} over {covered:?} in {display}");
        }
    };
    for (game, (width, height)) in GAMES.iter().flat_map(|game| SCREENS.map(|screen| (game, screen))) {
        let mut player = Player::with(&[("a.ron", BLANK.as_bytes())]).on_touch_screen(width, height);
        for label in [game.title(), "Select", "Resize", "Pan", "Brush", "More", "Edit as text", "Back"] {
            check(&player);
            player.press(&[label]);
        }
        if player.offers("Stage settings") {
            player.press(&["Stage settings"]);
            check(&player);
        }
    }
}

#[test]
fn a_finger_alone_makes_names_and_saves_a_stage() {
    for (width, height) in &SCREENS[..4] {
        let mut player = Player::with(&[]).on_touch_screen(*width, *height);
        player.press(&["Bricks", "Colour o"]);
        player.drag((0, 0), (2, 0));
        player.press(&["Stage settings", "Name", "H", "i", "Done", "Back", "Back", "Save"]);
        let saved = player.file("bricks-1.ron");
        assert!(saved.contains("name: \"Hi\"") && saved.contains("\"ooo........."), "{saved}");
    }
}

#[test]
fn two_fingers_zoom_and_pan_without_painting() {
    let mut player = Player::editing(BLANK).on_touch_screen(390.0, 844.0);
    let (left, right, aside) = (player.centre((1, 1)), player.centre((3, 1)), vec2(10.0, 30.0));
    let further = right + (right - left) * 0.5;
    let touches = [
        (1, Phase::Down, left),
        (2, Phase::Down, right),
        (2, Phase::Moved, further + aside),
        (1, Phase::Moved, left + aside),
        (2, Phase::Up, further + aside),
        (1, Phase::Up, left + aside),
    ];
    for (finger, phase, at) in touches {
        player.send(Event::Touch(Touch { finger: Finger::Touch(finger), phase, at }));
    }
    assert_eq!(player.text(), BLANK);
    assert!(
        player.centre((1, 1)).distance(left + aside) < 2.0 && player.centre((3, 1)).distance(further + aside) < 2.0
    );
    player.dab((2, 1));
    assert_eq!(player.grid()[1], "..r..");
}

#[test]
fn the_wheel_zooms_about_the_mouse_and_the_middle_button_pans() {
    let mut player = Player::editing(BLANK);
    let (at, next) = (player.centre((1, 1)), player.centre((2, 1)));
    player.touch(Phase::Moved, at);
    player.send(Event::Wheel(2.0));
    assert!(player.centre((1, 1)).distance(at) < 1.0 && player.centre((2, 1)).x > next.x + 10.0);
    player.send(Event::Touch(Touch { finger: Finger::MiddleMouse, phase: Phase::Down, at }));
    player.touch(Phase::Moved, next);
    player.send(Event::Touch(Touch { finger: Finger::MiddleMouse, phase: Phase::Up, at: next }));
    assert!(player.centre((1, 1)).distance(next) < 1.5);
    player.press(&["Show it all"]);
    assert_eq!((player.centre((1, 1)), player.text()), (at, BLANK));
}

#[test]
fn a_cancelled_touch_paints_nothing_and_lost_focus_ends_a_stroke() {
    let mut player = Player::editing(BLANK).on_touch_screen(844.0, 390.0);
    player.touch(Phase::Down, player.centre((0, 0)));
    player.touch(Phase::Cancelled, player.centre((0, 0)));
    player.touch(Phase::Down, player.centre((1, 0)));
    player.send(Event::FocusLost);
    player.touch(Phase::Moved, player.centre((4, 0)));
    player.touch(Phase::Up, player.centre((4, 0)));
    assert_eq!(player.grid()[0], ".r...");
}

#[test]
fn a_keyboard_alone_draws_resizes_sets_a_field_and_saves() {
    use Key::*;
    let mut player = Player::editing(BLANK);
    player.send(Event::Press(Button::Key(Space), Modifiers::default()));
    player.keys(&[Right, Right]);
    player.send(Event::Release(Button::Key(Space)));
    player.keys(&[Down, RightBracket, R, Enter, Right, Right, Down, Down, Enter, Delete]);
    assert_eq!(player.grid(), ["rrr..", "..ooo", "..o.o", "..oo."]);
    player.keys(&[G, Right, Up]);
    player.chord(Button::Key(Right), Modifiers { shift: true, command: false });
    assert_eq!(player.grid(), ["rr...", ".ooo.", ".o.o."]);
    // With no letter keys, as under a Russian layout.
    player.keys(&[Tab, Left, Left, Left, Left, Left, Enter, Space, F2, Enter]);
    player.enter("Ключи");
    player.keys(&[Escape, Escape, Enter]);
    assert_eq!(player.file("a.ron"), r#"Bricks(name: "Ключи", grid: ["rrooo", ".oooo", ".o.oo"])"#);
    assert!(matches!(player.exit, Some(Exit::Close)));
}

#[test]
fn a_pad_alone_paints_plays_and_leaves() {
    use PadButton::*;
    let mut player = Player::with(&[]);
    player.pad(&[South, Arrow(Direction::Right), RightShoulder, South, Start]);
    assert!(matches!(player.exit.take(), Some(Exit::Test { bot: false, .. })));
    player.pad(&[East, South, East]);
    assert!(player.file("bricks-1.ron").contains("\".o.........."));
    assert!(matches!(player.exit, Some(Exit::Close)));
}
