//! Snake's tiles and fields, and reading a level.

use super::board::{Board, Pose};
use super::checks;
use super::crop::Fruit;
use super::starts;
use crate::level::{Field, Kind, MAX_SIDE, Reader, Schema, Tile};
use crate::sim::{Grid, ticks};
use serde::{Deserialize, Serialize};

pub const MAX_SNAKES: usize = 6;
/// Speeds are kept in thousandths of a cell a second.
pub const SPEED_UNIT: u32 = 1000;
pub const MAX_SPEED: u32 = 60 * SPEED_UNIT;

pub const MAX_SECONDS: f64 = 86_400.0;

const MANY: i32 = 1_000_000;
const SECONDS: Kind = Kind::Number(0.01, MAX_SECONDS);

const TILES: &[Tile] = &[
    Tile::new("#", "Wall", "Costs a life. An edge with no wall wraps round.").wall(),
    Tile::new("^v<>", "Start", "A snake and its heading. The first in reading order is player 1."),
    Tile::new("o", "Apple", "Food: it counts towards the goal, and the snake grows."),
    Tile::new("x", "Poison", "Costs a life."),
    Tile::new("$", "Star fruit", "Bonus points, and more for being quick."),
    Tile::new("-", "Lemon", "Shrinks the snake by a third."),
    Tile::new("~", "Frost berry", "Slows the snake for a while."),
    Tile::new("+", "Heart", "An extra life."),
    Tile::new("123456789", "Portal", "Two with the same number lead to each other."),
    Tile::new("abcdefghi", "Exit", "Makes a portal one-way: every 1 leads to a, every 2 to b, and so on."),
    Tile::new("@", "Wild portal", "Leads to a random place, marked by a ring that moves about."),
];

const FIELDS: &[Field] = &[
    Field::new("goal", Kind::Whole(1, MANY), "The food to eat. Left out, the stage is endless.").like("20"),
    Field::new("speed", Kind::Number(1.0, 60.0), "Cells a second.").or("10"),
    Field::new("speed_up", Kind::Number(0.0, 10.0), "The speed gained with each food, until a life is lost.").or("0"),
    Field::new("length", Kind::Whole(1, MANY), "A new snake's length. It uncoils from its start cell.").or("3"),
    Field::new("growth", Kind::Whole(0, 100), "The cells that a snake grows with each food.").or("1"),
    Field::new("food", Kind::Whole(0, MANY), "How much food the board is topped up to.").or("1"),
    Field::new("food_every", SECONDS, "Seconds between extra food.").like("4"),
    Field::new("poison_every", SECONDS, "Seconds between new poison.").like("10"),
    Field::new("poison_lasts", SECONDS, "Seconds until new poison withers. Left out, it stays.").like("30"),
    Field::new("bonus_every", SECONDS, "Seconds between star fruit, which soon vanishes.").like("15"),
    Field::new("shrink_every", SECONDS, "Seconds between lemons, which soon vanish.").like("25"),
    Field::new("slow_every", SECONDS, "Seconds between frost berries, which soon vanish.").like("20"),
    Field::new("rivals", Kind::Whole(0, MAX_SNAKES as i32 - 1), "Computer snakes that race you to the goal.").or("0"),
    Field::new("par", SECONDS, "Seconds to beat for a star. Left out, it follows from the goal.").like("60"),
    Field::new("walls", Kind::Choice(Walls::NAMES), "What the walls look like.").or("Slate"),
    Field::new("grid", Kind::Grid(TILES), "The board, a row to a line."),
];

/// The fields that bring fruit on a timer.
const TIMERS: [(&str, Fruit); 5] = [
    ("food_every", Fruit::Food),
    ("poison_every", Fruit::Poison),
    ("bonus_every", Fruit::Bonus),
    ("shrink_every", Fruit::Shrink),
    ("slow_every", Fruit::Slow),
];

pub const SCHEMA: Schema =
    Schema { name: "Snake", fields: FIELDS, max_size: (MAX_SIDE, MAX_SIDE), starter: include_str!("starter.ron") };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Walls {
    Slate,
    Brick,
    Hedge,
    Crystal,
}

impl Walls {
    const ALL: [Self; 4] = [Self::Slate, Self::Brick, Self::Hedge, Self::Crystal];
    const NAMES: &[&str] = &["Slate", "Brick", "Hedge", "Crystal"];
}

/// What play needs from a level besides its grid. Times are in ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub goal: Option<u32>,
    pub speed: u32,
    pub speed_up: u32,
    pub length: u32,
    pub growth: u32,
    pub food: u32,
    /// A fruit, and the time between two of them.
    pub timers: Vec<(Fruit, u32)>,
    pub poison_lasts: Option<u32>,
    pub par: Option<u32>,
    pub walls: Walls,
}

impl Settings {
    /// Whether food that is eaten is ever replaced.
    pub fn food_returns(&self) -> bool {
        self.food > 0 || self.timers.iter().any(|(fruit, _)| *fruit == Fruit::Food)
    }
}

pub struct Level {
    pub grid: Grid<char>,
    pub settings: Settings,
    pub lives: u8,
    pub rivals: usize,
    /// Those in the grid, then any found for further snakes.
    pub starts: Vec<Pose>,
    /// With the starts that are in the grid.
    pub(super) board: Board,
}

impl Level {
    pub fn board_for(&self, snakes: usize) -> Board {
        let starts: Vec<Pose> = self.starts.iter().copied().take(snakes).collect();
        // A start that was found lies within reach of the others, so it changes nothing else.
        if starts.len() < self.board.starts.len() {
            Board::new(&self.grid, starts)
        } else {
            Board { starts, ..self.board.clone() }
        }
    }
}

pub fn read(reader: &mut Reader) -> Level {
    let grid = reader.grid("grid", &[]);
    let fields = &reader.fields;
    let whole = |name| fields.whole(name) as u32;
    let speed = |name| (fields.number(name) * f64::from(SPEED_UNIT)).round() as u32;
    let time = |name| fields.has(name).then(|| ticks(fields.number(name)));
    let settings = Settings {
        goal: fields.has("goal").then(|| whole("goal")),
        speed: speed("speed"),
        speed_up: speed("speed_up"),
        length: whole("length"),
        growth: whole("growth"),
        food: whole("food"),
        timers: TIMERS.into_iter().filter_map(|(name, fruit)| Some((fruit, time(name)?))).collect(),
        poison_lasts: time("poison_lasts"),
        par: time("par"),
        walls: Walls::ALL[fields.choice("walls").unwrap_or(0)],
    };
    let rivals = whole("rivals") as usize;
    let board = Board::new(&grid, starts::drawn(&grid).take(MAX_SNAKES).collect());
    let starts = starts::completed(&board, |cell| grid[cell] == Grid::EMPTY);
    let level = Level { starts, grid, settings, lives: reader.header.lives, rivals, board };
    checks::check(reader, &level);
    level
}
