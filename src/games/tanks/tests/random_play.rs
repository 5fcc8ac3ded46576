//! Random keys and bots on random maps, with the rules' invariants checked after every tick.

use super::*;
use crate::cabinet::Bot;
use crate::games::tanks::bot::TankBot;
use crate::games::tanks::rules::Power;
use crate::games::tanks::space::{PIECE, TILE};
use crate::sim::{Action, Command, Difficulty, Grid, Random};

const TICKS_A_MAP: u32 = 2500;

fn random_level(random: &mut Random) -> Level {
    let (width, height) = (random.between(3, 12), random.between(1, 12));
    let mut symbols = Grid::from_fn(width, height, |_| {
        *random.pick(b"..................BBB#~T--[]^_F7LJ()nu*OC!W+EH").unwrap() as char
    });
    let mut tiles: Vec<_> = symbols.cells().collect();
    random.shuffle(&mut tiles);
    tiles.into_iter().zip("12EH".chars()).for_each(|(tile, symbol)| symbols[tile] = symbol);
    let fields = format!(
        "mode: {}, lives: 40, gun: {}, at_once: {}, spawn_every: 0.2, patience: {}, bonus_every: 2, \
         enemies: [(Fast, 5), (Armour, 5), (Basic, 5), (Power, 5)],",
        random.pick(&["Battle", "Battle", "Survival", "Duel"]).unwrap(),
        random.below(4),
        random.between(1, 20),
        random.below(6),
    );
    read(&text(&fields, &symbols.lines().join(" "))).0
}

/// Worked out afresh from the pieces, so that it does not share a fault with the rules' own test.
fn is_in_a_wall(battle: &Battle, tank: &Tank) -> bool {
    let offsets = [0, PIECE, 2 * PIECE, 3 * PIECE, TILE - 1].map(|offset| offset - TILE / 2);
    offsets.iter().any(|x| offsets.iter().any(|y| battle.terrain.at(tank.at.offset(*x, *y)).stops_tanks()))
}

fn play_at_random(total_ticks: u32) {
    let (mut random, mut played, mut moves) = (Random::new(7), 0, 0);
    while played < total_ticks {
        let level = random_level(&mut random);
        let difficulty = *random.pick(&Difficulty::ALL).unwrap();
        let mut battle = Battle::start(&level, &Setup { seed: played.into(), difficulty, ..party(2, 0) });
        battle.base_strength = u8::MAX;
        let mut bot = random.percent(30).then(|| TankBot::new(1, None, 1));
        let mut keys = [Command::default(); 2];
        while battle.outcome == Outcome::Running && battle.ticks < TICKS_A_MAP {
            if random.percent(15) {
                let (keys, action) = (&mut keys[random.below(2) as usize], *random.pick(&Action::ALL[..5]).unwrap());
                if random.percent(40) { keys.push_down(action) } else { keys.set_held(action, false) }
            }
            let mut commands = keys.each_mut().map(Command::take);
            commands[1] = bot.as_mut().map_or(commands[1], |bot| bot.command(&battle));
            battle.tick(&commands, &mut Vec::new());
            if random.below(400) == 0 {
                battle.grant(Power::Fortify, 0, &mut Vec::new());
                battle.fortified = random.between(1, 300) as u32;
            }
            let place = || format!("at tick {} of {:?}", battle.ticks, level.map.symbols.lines());
            assert_eq!(battle.flaw(&level), None, "{}", place());
            assert!(!battle.tanks().any(|tank| is_in_a_wall(&battle, tank)), "{}", place());
            moves += u32::from(battle.tanks().any(Tank::has_moved));
            played += 1;
        }
    }
    assert!(moves > played / 2, "the tanks hardly moved");
}

#[test]
fn no_tank_ever_overlaps_a_wall_or_a_tank_even_while_fortifying() {
    play_at_random(150_000);
}

#[test]
#[ignore = "takes minutes"]
fn soak() {
    play_at_random(testing::SOAK_TICKS);
}

#[test]
fn the_largest_map_plays_even_when_it_is_all_entries_or_headquarters() {
    for fill in [".", "E", "H", "B"] {
        let rows = format!("1.E{} {}", fill.repeat(253), format!("{} ", fill.repeat(256)).repeat(255));
        let level = read(&text("patience: 0, at_once: 64, spawn_every: 0, enemies: [(Basic, 99)],", &rows)).0;
        let (mut battle, mut bot) = (Battle::start(&level, &Setup::solo(1)), TankBot::new(0, None, 1));
        let mut events = Vec::new();
        for _ in 0..ticks(1.5) {
            battle.tick(&[bot.command(&battle)], &mut events);
        }
        assert_eq!(battle.flaw(&level), None);
        assert!(events.iter().any(|event| matches!(event, Event::Arrived { .. })), "{fill}");
    }
}
