//! Random presses, clicks and resizes, through every screen.

use crate::player::{DEAD_END, Player, down, up, write};
use quadcade::draw::vec2;
use quadcade::input::{Button, Event, Finger, Key, Modifiers, PadButton, Phase, Touch};
use quadcade::level::share;
use quadcade::sim::{Direction, Random};
use quadcade::ui::Display;
use std::collections::HashSet;
use std::mem::discriminant;
use std::time::{Duration, Instant};
use tempfile::tempdir;

const SCREENS_AFTER_THE_SPLASH: usize = 10;

fn mischief(random: &mut Random, player: &mut Player) -> Vec<Event> {
    use Key::*;
    const KEYS: &[Key] = &[
        Left, Right, Up, Down, Down, Enter, Enter, Space, Escape, Tab, P, R, X, Z, C, S, V, F, F5, F6, Backspace,
        Delete, PageDown, Unknown,
    ];
    const PAD: &[PadButton] =
        &[PadButton::South, PadButton::East, PadButton::North, PadButton::Start, PadButton::Arrow(Direction::Down)];
    let key = *random.pick(KEYS).unwrap();
    let finger =
        *random.pick(&[Finger::Mouse, Finger::Mouse, Finger::RightMouse, Finger::Touch(1), Finger::Touch(2)]).unwrap();
    let at = player.display.pixels * vec2(random.between(-5, 105) as f32, random.between(-5, 105) as f32) / 100.0;
    let touch = |phase, at| Event::Touch(Touch { finger, phase, at });
    match random.below(100) {
        0..30 => vec![down(key), up(key)],
        30..36 => vec![down(key)],
        36..46 => vec![up(key)],
        46..49 => vec![Event::Press(Button::Key(key), Modifiers { shift: random.percent(30), command: true }), up(key)],
        49..66 => random
            .pick(&player.lines())
            .map_or(Vec::new(), |line| [Phase::Down, Phase::Up].map(|phase| touch(phase, line.1.centre())).into()),
        66..74 => vec![touch(Phase::Down, at), touch(Phase::Up, at)],
        74..86 => vec![touch(
            *random.pick(&[Phase::Down, Phase::Moved, Phase::Moved, Phase::Up, Phase::Cancelled]).unwrap(),
            at,
        )],
        86..89 => vec![Event::Typed(*random.pick(&['/', 'a', '7', 'é', '"', '字']).unwrap())],
        89..91 => vec![Event::Wheel(random.between(-9, 9) as f32)],
        91..94 => {
            let button = Button::Pad(random.below(6) as usize, *random.pick(PAD).unwrap());
            vec![
                Event::Press(button, Modifiers::default()),
                Event::Release(button),
                Event::Stick(random.below(6) as usize, at / 900.0),
            ]
        }
        94 => vec![Event::FocusLost, Event::FocusGained],
        95 if random.percent(30) => vec![Event::Pasted(share::encode(DEAD_END))],
        96 | 97 => {
            let (width, height) = *random
                .pick(&[
                    (0, 0),
                    (1, 1),
                    (60, 900),
                    (3000, 200),
                    (640, 480),
                    (390, 844),
                    (844, 390),
                    (1920, 1080),
                    (960, 600),
                ])
                .unwrap();
            player.display = Display::new(width as f32, height as f32);
            Vec::new()
        }
        _ => {
            player.wait(1.5);
            Vec::new()
        }
    }
}

/// Runs for as long as `goes_on` says, given the seed and how many kinds of screen have been seen.
fn rampage(goes_on: impl Fn(u64, usize) -> bool) -> usize {
    let mut seen = HashSet::new();
    for seed in 0.. {
        if !goes_on(seed, seen.len()) {
            break;
        }
        let (home, mut random) = (tempdir().unwrap(), Random::new(seed));
        write(home.path(), "levels/a.ron", DEAD_END);
        write(home.path(), "levels/b.ron", "Bricks(");
        let mut player = Player::at_menu(home.path());
        for _ in 0..400 {
            let events = mischief(&mut random, &mut player);
            player.send(events);
            player.lines();
            let corners = || player.canvas.ground.iter().chain(&player.canvas.sprites).flatten();
            assert!(corners().all(|corner| corner.position.is_finite() && corner.uv.is_finite()), "seed {seed}");
            seen.insert(discriminant(player.app.screen()));
        }
    }
    seen.len()
}

#[test]
fn a_monkey_gets_through_every_screen() {
    assert_eq!(
        rampage(|seed, seen| seed < 12 || (seen < SCREENS_AFTER_THE_SPLASH && seed < 300)),
        SCREENS_AFTER_THE_SPLASH
    );
}

#[test]
#[ignore = "takes ten minutes"]
fn soak() {
    let end = Instant::now() + Duration::from_secs(600);
    assert_eq!(rampage(|_, _| Instant::now() < end), SCREENS_AFTER_THE_SPLASH);
}
