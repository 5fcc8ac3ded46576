//! The fields of a Tanks file, and reading them.

use super::checks;
use super::map::Map;
use super::rules::{Breed, MAX_AT_ONCE};
use super::tiles::TILES;
use crate::cabinet::Terms;
use crate::level::{Field, Kind, MAX_SIDE, Node, Problem, Reader, Schema, excerpt, suggestion};
use crate::sim::{TICKS_PER_SECOND, ticks};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const MAX_GROUPS: usize = 200;
const MAX_GROUP: i32 = 9999;
const DEFAULT_ENEMIES: &str = "[(Basic, 18), (Fast, 2)]";

pub const SCHEMA: Schema = Schema {
    name: "Tanks",
    fields: &[
        Field::new("grid", Kind::Grid(TILES), "The map, a tank-sized tile to a character. A large one scrolls."),
        Field::new("enemies", Kind::Other, "Who arrives, in order: Basic, Fast, Power or Armour, and how many.")
            .or(DEFAULT_ENEMIES),
        Field::new(
            "mode",
            Kind::Choice(Mode::NAMES),
            "Beat the enemies, outlast endless waves of them, or fight the other player.",
        )
        .or("Battle"),
        Field::new("at_once", Kind::Whole(1, MAX_AT_ONCE as i32), "The most enemies on the map together.").or("4"),
        Field::new("spawn_every", Kind::Number(0.0, 60.0), "Seconds between one enemy and the next.").or("3"),
        Field::new(
            "patience",
            Kind::Number(0.0, 600.0),
            "Seconds that an enemy roams, and then hunts, before it goes for the headquarters.",
        )
        .or("12"),
        Field::new("bonus_every", Kind::Whole(0, 99), "One enemy in this many carries a power-up; 0 for none.").or("6"),
        Field::new("gun", Kind::Whole(0, 3), "The gun upgrades that a player has at least.").or("0"),
        Field::new("par", Kind::Whole(1, 36_000), "Seconds to win in, for a star. Left out, it suits the enemies.")
            .like("120"),
        Field::new("rounds", Kind::Whole(1, 99), "The knockouts that win a duel.").or("5"),
    ],
    max_size: (MAX_SIDE, MAX_SIDE),
    starter: r#"Tanks(
    name: "My Stage",
    enemies: [(Basic, 6), (Fast, 2), (Power, 1), (Armour, 1)],
    grid: [
        "E.....E.....E",
        ".............",
        ".BB.B.#.B.BB.",
        ".BB.B...B.BB.",
        ".............",
        "TT.~~.B.~~.TT",
        "TT....B....TT",
        ".B.---.---.B.",
        ".B..B.n.B..B.",
        ".....J_L.....",
        "*...1]H[2....",
    ],
)"#,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Battle,
    Survival,
    Duel,
}

impl Mode {
    const ALL: [Self; 3] = [Self::Battle, Self::Survival, Self::Duel];
    const NAMES: &[&str] = &["Battle", "Survival", "Duel"];
}

/// What a level asks for. Times are in ticks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub mode: Mode,
    pub enemies: Vec<(Breed, u32)>,
    pub at_once: u32,
    pub spawn_every: u32,
    pub patience: u32,
    pub bonus_every: u32,
    pub gun: u8,
    pub par: u32,
    pub rounds: u32,
}

impl Plan {
    pub fn enemy_count(&self) -> u32 {
        self.enemies.iter().map(|(_, count)| count).sum()
    }
}

pub struct Level {
    pub map: Arc<Map>,
    pub plan: Plan,
    pub lives: u8,
}

impl Level {
    pub fn read(reader: &mut Reader) -> Self {
        let symbols = reader.grid("grid", &[]);
        let is_grid_sound = !reader.has_errors();
        let enemies = read_enemies(reader);
        let fields = &reader.fields;
        let mut plan = Plan {
            mode: Mode::ALL[fields.choice("mode").unwrap_or(0)],
            enemies,
            at_once: fields.whole("at_once") as u32,
            spawn_every: ticks(fields.number("spawn_every")),
            patience: ticks(fields.number("patience")),
            bonus_every: fields.whole("bonus_every") as u32,
            gun: fields.whole("gun") as u8,
            par: ticks(fields.number("par")),
            rounds: fields.whole("rounds") as u32,
        };
        if !fields.has("par") {
            let each = u64::from(plan.spawn_every.div_ceil(TICKS_PER_SECOND) + 1);
            let seconds = u64::from(plan.enemy_count()) * each + (symbols.width() + symbols.height()) as u64;
            plan.par = ticks(seconds.next_multiple_of(10) as f64);
        }
        let map = Map::new(symbols);
        // A grid that could not be read at all has its error already.
        if is_grid_sound || map.symbols.height() > 0 {
            checks::check(&map, plan.mode, reader);
        }
        Self { map: Arc::new(map), plan, lives: reader.header.lives }
    }

    pub fn terms(&self) -> Terms {
        let together = |goal: String| Terms { people: 1..=2, computers: 1, seats: 2, ..Terms::solo(goal) };
        match (self.plan.mode, self.plan.enemy_count()) {
            (Mode::Battle, 1) => together("Destroy the enemy tank".into()),
            (Mode::Battle, count) => together(format!("Destroy {count} tanks")),
            (Mode::Survival, _) => Terms { endless: true, ..together("Hold out as long as you can".into()) },
            (Mode::Duel, _) => {
                Terms { has_lives: false, computers: 0, ..together(format!("First to {} wins", self.plan.rounds)) }
            }
        }
    }
}

fn read_enemies(reader: &mut Reader) -> Vec<(Breed, u32)> {
    let list = reader.fields.node("enemies").unwrap_or(Node::new(DEFAULT_ENEMIES));
    let groups = list.items().filter(|_| list.ron.starts_with('['));
    let example = format!("Write it like `enemies: {DEFAULT_ENEMIES}`.");
    let problem = match groups {
        None => Problem::error("`enemies` must be a list in square brackets", example),
        Some(groups) if groups.is_empty() => Problem::error("there are no enemies", example),
        Some(groups) if groups.len() > MAX_GROUPS => Problem::error(
            format!("there are {} groups of enemies, and the limit is {MAX_GROUPS}", groups.len()),
            "Use fewer, larger groups.",
        ),
        Some(groups) => {
            let read = |group| read_group(group).map_err(|problem| reader.report(problem)).ok();
            return groups.into_iter().filter_map(read).collect();
        }
    };
    reader.report(problem.at(list.span()));
    Vec::new()
}

fn read_group(group: Node) -> Result<(Breed, u32), Problem> {
    let Some(&[name, count]) = group.items().as_deref() else {
        let problem = Problem::error("a group of enemies is a kind and a count", "Write it like `(Basic, 18)`.");
        return Err(problem.at(group.span()));
    };
    let names = Breed::ALL.map(Breed::name);
    let breed = name.choice(&names).ok_or_else(|| {
        let typed = excerpt(name.ron);
        Problem::error(format!("unknown kind of enemy `{typed}`"), suggestion(name.ron, &names)).at(name.span())
    })?;
    let count = count.whole().filter(|count| (1..=MAX_GROUP).contains(count)).ok_or_else(|| {
        let message = format!("a count of enemies must be a whole number from 1 to {MAX_GROUP}");
        Problem::error(message, "Change it, or remove the group.").at(count.span())
    })?;
    Ok((Breed::ALL[breed], count as u32))
}
