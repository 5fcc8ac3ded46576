//! Random input on random levels, with what must always hold checked after each tick.

use super::*;
use crate::cabinet::{Bot, View};
use crate::draw::{Canvas, Effects, vec2};
use crate::games::bricks::BricksView;
use crate::games::bricks::bot::BricksBot;
use crate::sim::{Difficulty, Party, Pointer, Random};

/// A game's ticks times its cells, at most. The few largest grids would otherwise take nearly all of the time.
const CELL_TICKS: u32 = 20_000_000;

fn random_level(random: &mut Random) -> Level {
    let mut side = || *random.pick(&[1, 2, 5, 8, 12, 14, 14, 20, 20, 33, 70, 256]).unwrap();
    let (columns, rows, density) = (side(), side(), random.below(101));
    let tiles: Vec<char> = "rrrrgb239##*?+!&%=@xh".chars().collect();
    let mut tile = || if random.percent(density) { *random.pick(&tiles).unwrap() } else { '.' };
    let grid: Vec<String> = (0..rows).map(|_| (0..columns).map(|_| tile()).collect()).collect();
    let gifts: Vec<String> = Power::NAMES.iter().map(|name| format!("({name}, {})", random.below(2))).collect();
    level(&format!(
        "legend: {{'x': (explodes: Cross, hits: 2, heals: true), 'h': (hidden: true, optional: true, grows: true)}},
        speed: {}, drop_rate: {}, lives: 20, gifts: [{}], {} grid: {grid:?}",
        random.pick(&[0.1, 1.0, 2.0, 4.0, 4.0]).unwrap(),
        random.below(101),
        gifts.join(", "),
        random.pick(&["", "", "", "rules: Classic,", "descend: 1,"]).unwrap(),
    ))
}

fn random_command(random: &mut Random) -> Command {
    let mut command = Command::holding(*random.pick(&Action::ALL).unwrap());
    command.press(*random.pick(&Action::ALL).unwrap());
    command.lean = if random.percent(20) { random.between(-128, 127) as i8 } else { 0 };
    command.pointer = random.percent(20).then(|| Pointer { x: random.below(65536) as u16, y: 0, down: true });
    command
}

fn check(state: &Bricks, level: &Level, seed: u64) {
    let field = &state.field;
    // That reads the whole grid, which would take most of the time.
    assert!(
        !state.now.is_multiple_of(60) || state.is_sound(level),
        "seed {seed}, tick {}: {:?}",
        state.now,
        (&state.paddles, &state.balls)
    );
    for ball in &state.balls {
        let is_inside = (field.radius..=field.size.x - field.radius).contains(&ball.at.x) && ball.at.y >= field.radius;
        let is_in_brick = |cell| state.board.get(cell).is_some() && field.overlaps(ball.at, cell, field.radius / 8);
        assert!(is_inside, "seed {seed}, tick {}: {ball:?} has left the field", state.now);
        assert!(
            !field.cells_around(ball.at).any(is_in_brick),
            "seed {seed}, tick {}: {ball:?} is in a brick",
            state.now
        );
    }
}

/// Returns the last state. The bot plays most ticks, so that balls stay up long enough to get into trouble.
fn play_randomly(seed: u64, limit: u32) -> Bricks {
    let mut random = Random::new(seed);
    let level = random_level(&mut random);
    let party = Party { people: 1, computers: random.below(2) as u8 };
    let setup = Setup { party, difficulty: *random.pick(&Difficulty::ALL).unwrap(), ..Setup::solo(seed) };
    let mut state = Bricks::start(&level, &setup);
    let mut bots: Vec<_> = (0..state.paddles.len()).map(|seat| BricksBot::new(seat, None, seed)).collect();
    let limit = limit.min(CELL_TICKS / state.board.cells().values().len().max(1) as u32);
    let (noise, mut events) = (*random.pick(&[2, 30, 100]).unwrap(), Vec::new());
    while state.outcome == Outcome::Running && state.now < limit {
        let command =
            |bot: &mut BricksBot| if random.percent(noise) { random_command(&mut random) } else { bot.command(&state) };
        let commands: Vec<_> = bots.iter_mut().map(command).collect();
        events.clear();
        state.tick(&commands, &mut events);
        if random.below(300) == 0 {
            state.catch(*random.pick(Power::ALL).filter(|power| **power != Power::Skip).unwrap_or(&Power::Multi));
        }
        check(&state, &level, seed);
    }
    // Reading counts the bricks afresh, so this also checks the running counts.
    assert_eq!(testing::reloaded(&state), state);
    state
}

#[test]
fn random_play_keeps_every_ball_in_the_field_and_out_of_the_bricks() {
    let broken: u32 = (0..80).map(|seed| play_randomly(seed, ticks(30.0)).tally.broken).sum();
    assert!(broken > 2000, "the games should be lively, and broke only {broken} bricks");
}

#[test]
fn a_seed_gives_the_same_game() {
    assert_eq!(play_randomly(7, ticks(20.0)), play_randomly(7, ticks(20.0)));
}

#[test]
fn any_state_draws_in_finite_places() {
    let mut canvas = Canvas::default();
    for seed in 100..120 {
        let state = play_randomly(seed, ticks(5.0));
        let mut view = BricksView::new(&state);
        view.advance(&state, 0.1, &mut Effects::default());
        testing::draw(&view, &state, vec2(640.0, 480.0), &mut canvas);
        assert!(canvas.sprites.len() > 8);
    }
}

#[test]
#[ignore = "takes minutes"]
fn soak() {
    testing::soak(|seed| play_randomly(seed, ticks(300.0)).now);
}
