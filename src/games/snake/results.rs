//! What a stage asks, the stars that it gives, and what is said at its end.

use super::level::Level;
use super::rules::{STEP, Snake};
use super::serpent::Tally;
use crate::cabinet::Ending;
use crate::sim::{Feat, Outcome, TICKS_PER_SECOND, counted, minutes};

/// The food for each star of an endless stage, on a board with room for it.
const ENDLESS_STARS: [u32; 3] = [20, 40, 70];

pub fn goal(level: &Level) -> String {
    match level.settings.goal {
        None => "Eat all you can".into(),
        Some(goal) if level.rivals > 0 => format!("Be first to eat {}", apples(goal)),
        Some(goal) => format!("Eat {}", apples(goal)),
    }
}

fn apples(count: u32) -> String {
    counted(count, "apple")
}

/// What a snake is called, such as "Player 2".
pub fn name(game: &Snake, seat: usize) -> String {
    match (game.people().count(), game.snakes[seat].is_person()) {
        (1, true) => "You".into(),
        (_, true) => format!("Player {}", seat + 1),
        (_, false) => "Rival".into(),
    }
}

/// The whole seconds to beat. It stretches and shrinks with the difficulty's speed.
fn par_seconds(game: &Snake, goal: u32) -> u64 {
    let (speed, settings) = (u64::from(game.base_speed()), &game.settings);
    let ticks = match settings.par {
        Some(par) => u64::from(par) * u64::from(settings.speed) / speed,
        None => u64::from(goal) * u64::from(game.board.span()) * u64::from(STEP) / (2 * speed),
    };
    ticks.div_ceil(TICKS_PER_SECOND.into())
}

fn best(game: &Snake, of: impl Fn(&Tally) -> u32) -> u32 {
    game.people().map(|snake| of(&snake.tally)).max().unwrap_or(0)
}

pub fn feats(game: &Snake) -> Vec<Feat> {
    let Some(goal) = game.settings.goal else {
        let room = game.board.cells.len() as u32 / game.settings.growth.max(1);
        let most = ENDLESS_STARS[2].min(room / 2).max(3);
        let star = |food: u32| {
            let food = (food * most).div_ceil(ENDLESS_STARS[2]);
            Feat { about: format!("Eat {}", apples(food)), met: best(game, |tally| tally.eaten) >= food }
        };
        return ENDLESS_STARS.map(star).into();
    };
    let par = par_seconds(game, goal);
    vec![
        Feat { about: "Lose no life".into(), met: game.people().any(|snake| snake.tally.crashes == 0) },
        Feat {
            about: format!("Finish within {}", minutes(par)),
            met: u64::from(game.ticks) <= par * u64::from(TICKS_PER_SECOND),
        },
    ]
}

pub fn ending(game: &Snake) -> Ending {
    let people = game.people().count();
    let tally = if people == 1 {
        let tally = game.snakes[0].tally;
        let rows = [("Apples", tally.eaten), ("Longest", tally.longest), ("Apples in a row", tally.best_combo)];
        rows.map(|(label, value)| (label.into(), value.to_string())).into()
    } else {
        (0..people).map(|seat| (name(game, seat), apples(game.snakes[seat].tally.eaten))).collect()
    };
    Ending { headline: headline(game, people), is_contest: people > 1 && game.settings.goal.is_some(), tally }
}

fn headline(game: &Snake, people: usize) -> Option<String> {
    if game.outcome == Outcome::Lost && !game.winners.is_empty() {
        return Some("A rival got there first".into());
    }
    if people == 1 {
        let is_full = game.snakes[0].body.len() == game.board.cells.len() && game.outcome == Outcome::Won;
        return is_full.then(|| "Board filled".into());
    }
    if game.outcome == Outcome::Lost && game.settings.goal.is_some() {
        return None;
    }
    let most = best(game, |tally| tally.eaten);
    let mut leaders = (0..people).filter(|seat| game.snakes[*seat].tally.eaten == most);
    Some(match (leaders.next()?, leaders.next()) {
        (seat, None) => format!("{} wins", name(game, seat)),
        _ => "A draw".into(),
    })
}
