//! Random input on random boards.

use super::*;
use crate::cabinet::{Bot, View};
use crate::draw::{Canvas, Effects, vec2};
use crate::games::snake::SnakeView;
use crate::sim::{Action, Cell, Difficulty, Grid, Random};

fn random_level(random: &mut Random) -> Level {
    let most = *random.pick(&[2, 5, 12, 24]).unwrap();
    let (width, height) = (random.between(1, most), random.between(1, most));
    let clutter = random.below(50);
    let tile = |_| if random.percent(clutter) { *random.pick(b"######ooox$-~+@^v<>").unwrap() as char } else { '.' };
    let mut grid = Grid::from_fn(width, height, tile);
    let mut cells: Vec<Cell> = grid.cells().collect();
    random.shuffle(&mut cells);
    let extras = *random.pick(&[">", "v11", "<1a", "^1122", ">22b33"]).unwrap();
    let extras = if extras.len() <= cells.len() { extras } else { ">" };
    cells.into_iter().zip(extras.chars()).for_each(|(cell, tile)| grid[cell] = tile);
    let mut fields = format!("speed: {}, ", random.between(10, 60));
    for (name, low, high) in [
        ("goal", 1, 30),
        ("length", 1, 12),
        ("growth", 0, 4),
        ("food", 0, 9),
        ("rivals", 0, 5),
        ("lives", 1, 20),
        ("speed_up", 0, 10),
    ] {
        if random.percent(50) {
            fields += &format!("{name}: {}, ", random.between(low, high));
        }
    }
    for name in ["food_every", "poison_every", "poison_lasts", "bonus_every", "shrink_every", "slow_every"] {
        if random.percent(30) {
            fields += &format!("{name}: {}, ", f64::from(random.between(1, 200)) / 100.0);
        }
    }
    testing::playable::<Snake>(&text(&fields, &grid.lines().join(" ")))
}

fn random_command(random: &mut Random) -> Command {
    let mut command = Command::default();
    while random.percent(15) {
        command.push_down(*random.pick(&Action::ALL).unwrap());
    }
    command
}

fn assert_unbroken(game: &Snake) {
    for (seat, snake) in game.snakes.iter().enumerate().filter(|(_, snake)| snake.is_on_board()) {
        assert!(snake.body.iter().all(|segment| game.owner(segment.cell) == Some(seat)));
        for (newer, older) in snake.body.iter().zip(snake.body.iter().skip(1)) {
            let mouth = game.board.beside(newer.cell, newer.entered.opposite());
            assert_eq!(game.board.step(older.cell, older.left, Some(mouth)).map(|pose| pose.cell), Some(newer.cell));
        }
    }
}

/// Plays one random game, checking it as it goes, and returns its ticks.
fn random_game(seed: u64, mut canvas: Option<&mut Canvas>) -> u32 {
    let mut random = Random::new(seed);
    let level = random_level(&mut random);
    let terms = Snake::terms(&level);
    let people = random.between(1, (*terms.people.end()).into()) as u8;
    let setup = Setup { seed, difficulty: *random.pick(&Difficulty::ALL).unwrap(), ..party(people, 0) };
    let mut game = Snake::start(&level, &setup);
    let bot = |seat| random.percent(60).then(|| <Snake as Rules>::Bot::new(seat, None, seed));
    let mut bots: Vec<_> = (0..game.snakes.len()).map(bot).collect();
    let (mut view, mut effects) = (SnakeView::new(&game), Effects::default());
    let mut twin = game.clone();
    while game.outcome == Outcome::Running && game.ticks < 1200 {
        let command = |bot: &mut Option<_>| {
            bot.as_mut().map_or_else(|| random_command(&mut random), |bot| Bot::command(bot, &game))
        };
        let commands: Vec<Command> = bots.iter_mut().map(command).collect();
        let (score, mut events) = (game.status().carry.score, Vec::new());
        game.tick(&commands, &mut events);
        twin.tick(&commands, &mut Vec::new());
        assert!(game.status().carry.score >= score, "seed {seed}");
        assert_unbroken(&game);
        let is_checkpoint = game.ticks.is_multiple_of(97) || game.outcome != Outcome::Running;
        if is_checkpoint {
            assert!(game.is_sound(&level), "seed {seed}");
            assert!(twin == game, "seed {seed}: a resumed game went its own way");
            twin = testing::reloaded(&game);
        }
        if let Some(canvas) = &mut canvas {
            events.into_iter().for_each(|event| view.react(&game, event, &mut effects));
            view.advance(&game, 1.0 / 120.0, &mut effects);
            if is_checkpoint {
                testing::draw(&view, &game, vec2(240.0, 240.0), canvas);
            }
        }
    }
    game.ticks
}

#[test]
fn random_games_stay_sound_and_resume_exactly() {
    let mut canvas = Canvas::default();
    let ticks: u32 = (0..300).map(|seed| random_game(seed, (seed % 5 == 0).then_some(&mut canvas))).sum();
    assert!(ticks > 100_000, "only {ticks} ticks were played");
}

#[test]
#[ignore = "takes minutes"]
fn soak() {
    testing::soak(|seed| random_game(seed, None));
}

#[test]
fn a_state_that_play_could_not_lead_to_is_unsound() {
    let (level, _) = read(&text("", &empty(8, 8)));
    let mut game = Snake::start(&level, &party(2, 0));
    play(&mut game, 0.3, "");
    assert!(game.is_sound(&level));
    let faults: [fn(&mut Snake); 6] = [
        |game| game.snakes.clear(),
        |game| game.snakes[1].body.clear(),
        |game| game.snakes[0].body[1].cell.x = 8,
        |game| game.snakes[0].progress = u32::MAX,
        |game| game.settings.speed = 0,
        |game| game.wild_exit = Some(Cell::new(-1, 0)),
    ];
    for (index, fault) in faults.into_iter().enumerate() {
        let mut broken = game.clone();
        fault(&mut broken);
        assert!(!broken.is_sound(&level), "{index}");
    }
}
