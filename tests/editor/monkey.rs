//! Presses at random, from fixed seeds.

use crate::player::{Player, padded};
use oorandom::Rand32;
use quadcade::draw::{Canvas, vec2};
use quadcade::editor::{Exit, Opening};
use quadcade::games::GAMES;
use quadcade::input::{Button, Event, Finger, Key, Modifiers, Phase, Touch};
use quadcade::ui::Display;

const KEYS: &[Key] = {
    use Key::*;
    &[
        Up, Down, Left, Right, Space, Enter, Escape, Tab, Delete, PageDown, Equal, Minus, A, B, C, E, F, G, H, I, L, M,
        N, R, S, V, X, Y, Z, F1, F2, F3, F4, F5, F8,
    ]
};

fn pick<T: Copy>(random: &mut Rand32, choices: &[T]) -> T {
    choices[random.rand_range(0..choices.len() as u32) as usize]
}

fn meddle(player: &mut Player, random: &mut Rand32) {
    let at = player.ui.window().at(random.rand_float(), random.rand_float());
    let (key, modifiers) =
        (pick(random, KEYS), Modifiers { shift: random.rand_float() < 0.2, command: random.rand_float() < 0.2 });
    let finger = pick(random, &[Finger::Mouse, Finger::Mouse, Finger::RightMouse, Finger::Touch(1), Finger::Touch(2)]);
    let phase = pick(random, &[Phase::Down, Phase::Moved, Phase::Moved, Phase::Up, Phase::Cancelled]);
    let targets = player.targets();
    match random.rand_range(0..20) {
        0..5 if !targets.is_empty() => {
            let at = targets[random.rand_range(0..targets.len() as u32) as usize].area.centre();
            [Phase::Down, Phase::Up].into_iter().for_each(|phase| player.touch(phase, at));
        }
        0..11 => player.send(Event::Touch(Touch { finger, phase, at })),
        11..15 => player.chord(Button::Key(key), modifiers),
        15 => player.send(Event::Press(Button::Key(key), modifiers)),
        16 => player.send(Event::Typed(pick(random, &['é', '"', '7', ')', '/', ' ']))),
        17 => player.send(Event::Wheel(random.rand_float() * 40.0 - 20.0)),
        18 => player.send(
            [Event::FocusLost, Event::FocusGained, Event::Pasted("#.\n.#".into())][random.rand_range(0..3) as usize]
                .clone(),
        ),
        _ => {
            let size = pick(
                random,
                &[vec2(1280.0, 720.0), vec2(390.0, 844.0), vec2(640.0, 480.0), vec2(1.0, 1.0), vec2(3000.0, 40.0)],
            );
            player.ui.display = Display::new(size.x, size.y);
        }
    }
}

#[test]
fn whatever_is_pressed_the_editor_comes_to_rest_and_can_be_drawn() {
    let mut canvas = Canvas::default();
    for (seed, game) in GAMES.iter().cycle().take(4 * GAMES.len()).enumerate() {
        let is_large = seed < GAMES.len();
        let starter = game.schema.starter_text();
        let starter = if is_large { padded(&starter) } else { starter };
        let mut player =
            Player::with(&[("a.ron", starter.as_bytes()), ("p/b.ron", starter.as_bytes()), ("p/c.ron", b"(")]);
        player.open(Opening::File(player.path("a.ron")));
        let mut random = Rand32::new(seed as u64);
        for step in 0..1500 {
            player.is_hasty = is_large && step % 8 > 0;
            meddle(&mut player, &mut random);
            if step % 10 == 0 {
                player.draw(&mut canvas);
                assert!(canvas.sprites.iter().flatten().all(|corner| corner.position.is_finite()), "{seed}, {step}");
            }
            if matches!(player.exit.take(), Some(Exit::Close)) {
                player.open(Opening::Home);
            }
        }
    }
}
