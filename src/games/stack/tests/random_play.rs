//! Random play on random levels.

use super::read;
use crate::cabinet::{Bot, Rules, View};
use crate::draw::{Canvas, Effects, vec2};
use crate::games::stack::bot::StackBot;
use crate::games::stack::level::Level;
use crate::games::stack::rules::{Happening, Stack};
use crate::games::stack::view::StackView;
use crate::games::testing;
use crate::sim::{Action, Command, Difficulty, Outcome, Party, Random, Setup};
use serde_json::Value;

pub fn random_level(random: &mut Random) -> Level {
    let goals = ["Lines(9)", "Clear", "Seconds(9)", "Dig", "Spin(1)", "Combo(3)", "BackToBack(2)", "Versus", "Versus"];
    loop {
        let most = if random.percent(10) { (40, 60) } else { (11, 22) };
        let (width, height) = (random.between(1, most.0), random.between(1, most.1));
        let (empty_rows, density) = (random.between(0, height), random.below(101));
        let mut symbol =
            |y| if y >= empty_rows && random.percent(density) { *random.pick(&['#', 'T']).unwrap() } else { '.' };
        let rows: Vec<String> = (0..height).map(|y| (0..width).map(|_| symbol(y)).collect()).collect();
        let pieces: String =
            (0..random.between(1, 30)).filter_map(|_| random.pick(b"IOOTTSZJL")).map(|b| *b as char).collect();
        let optional = [
            format!("pieces: {pieces:?}"),
            format!("goal: {}", random.pick(&goals).unwrap()),
            format!("level: {}", random.between(1, 25)),
            format!("garbage: {}", random.between(0, 5)),
            "garbage_every: 0.5".into(),
            "gravity: false".into(),
            "hold: false".into(),
        ];
        let fields: Vec<String> = optional.into_iter().filter(|_| random.percent(45)).collect();
        if let Some(level) = read(&format!("Stack(grid: {rows:?}, {})", fields.join(", "))) {
            return level;
        }
    }
}

fn random_start(level: &Level, random: &mut Random) -> Stack {
    let knobs =
        ["stack.repeat_delay", "stack.repeat_rate", "stack.soft_drop"].map(|key| (key.into(), random.between(-30, 90)));
    let party = Party { people: random.between(1, Stack::terms(level).seats.into()) as u8, computers: 0 };
    let difficulty = *random.pick(&Difficulty::ALL).unwrap();
    Stack::start(level, &Setup { party, difficulty, knobs: knobs.into(), ..Setup::solo(random.below(999).into()) })
}

fn mash(held: &mut Command, random: &mut Random) -> Command {
    while random.percent(25) {
        match (*random.pick(&Action::ALL).unwrap(), random.percent(50)) {
            (Action::Fire, _) if random.percent(80) => {}
            (action, true) => held.push_down(action),
            (action, false) => held.set_held(action, false),
        }
    }
    held.take()
}

fn play_at_random(seed: u64, mut ticks: u32) {
    let random = &mut Random::new(seed);
    while ticks > 0 {
        let level = random_level(random);
        let mut state = random_start(&level, random);
        let mut cells: Vec<i64> = state.players.iter().map(|player| player.well.solid().cell_count().into()).collect();
        let mut bot = random.percent(15).then(|| StackBot::new(0, Some(Difficulty::Hard), seed).frugal());
        let (mut held, mut events) = ([Command::default(); 2], Vec::new());
        while state.status().outcome == Outcome::Running && ticks > 0 && state.ticks < 3000 {
            let score = state.status().carry.score;
            let mut commands = held.each_mut().map(|held| mash(held, random));
            commands[0] = bot.as_mut().map_or(commands[0], |bot| bot.command(&state));
            state.tick(&commands, &mut events);
            ticks -= 1;
            assert!(state.is_sound(&level), "{state:?}");
            let width = i64::from(level.well.width());
            for event in events.drain(..) {
                cells[event.seat] += match event.what {
                    Happening::Locked(lock) => 4 - width * i64::from(lock.clear.lines),
                    Happening::Raised(rows) => (width - 1) * i64::from(rows),
                    _ => 0,
                };
            }
            if state.status().outcome == Outcome::Running {
                assert!(state.status().carry.score >= score);
                assert!(
                    state
                        .players
                        .iter()
                        .zip(&cells)
                        .all(|(player, cells)| *cells == i64::from(player.well.solid().cell_count()))
                );
            }
        }
        assert_eq!(testing::reloaded(&state), state);
    }
}

#[test]
fn random_play_keeps_the_state_sound_and_every_cell_accounted_for() {
    play_at_random(1, 200_000);
}

#[test]
#[ignore = "takes minutes"]
fn soak() {
    play_at_random(2, testing::SOAK_TICKS);
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_saved_game_with_any_number_changed_is_refused_or_plays_on() {
    let level = read("Stack(goal: Versus, garbage: 3, garbage_every: 0.5)").unwrap();
    let (random, canvas) = (&mut Random::new(3), &mut Canvas::default());
    let mut state = random_start(&level, random);
    (0..70).for_each(|_| state.tick(&[Command::default(); 2], &mut Vec::new()));
    let mut saved = serde_json::to_value(&state).unwrap();
    let mut refused = 0;
    for index in 0..numbers(&mut saved).len() {
        for number in [i32::MIN.into(), -1, 0, 70, i32::MAX.into(), u32::MAX.into(), i64::MAX] {
            let mut changed = saved.clone();
            *numbers(&mut changed)[index] = number.into();
            let Some(mut state) = serde_json::from_value::<Stack>(changed).ok().filter(|state| state.is_sound(&level))
            else {
                refused += 1;
                continue;
            };
            let (mut view, mut held, mut events) = (StackView::new(&state), Command::tap(Action::Fire), Vec::new());
            while state.status().outcome == Outcome::Running && events.len() < 60 {
                state.tick(&[mash(&mut held, random); 2], &mut events);
            }
            events.into_iter().for_each(|event| view.react(&state, event, &mut Effects::default()));
            testing::draw(&view, &state, vec2(9.0, 9.0), canvas);
            assert_eq!((state.feats().len(), state.ending().tally.len()), (2, 5));
        }
    }
    assert!(refused > 100);
}
