//! A Bricks level: its fields, how it is read, and what an author is warned of.

use super::board::{Board, Brick};
use super::drops::Power;
use super::field::{self, Ruleset};
use super::kinds::{Armour, BrickKind, TILES, read_legend};
use crate::level::{Field, Kind, MAX_SIDE, Node, Problem, Reader, Schema, suggestion};
use crate::sim::{Cell, Grid, ticks};

const FIELDS: &[Field] = &[
    Field::new("grid", Kind::Grid(TILES), "The bricks, from wall to wall. Empty rows make room above them."),
    Field::new("speed", Kind::Number(0.1, 4.0), "How fast the ball is.").or("1.0"),
    Field::new("drop_rate", Kind::Number(0.0, 100.0), "The percentage of bricks that drop something by chance.")
        .or("15"),
    Field::new("assist", Kind::Flag, "Whether lightning helps with the last bricks.").or("true"),
    Field::new("rules", Kind::Choice(&["Standard", "Classic"]), "Classic has no lives, and a floor that costs points.")
        .or("Standard"),
    Field::new(
        "descend",
        Kind::Number(1.0, 60.0),
        "Makes it endless: the grid's rows come down, this many seconds apart.",
    )
    .like("8"),
    Field::new(
        "legend",
        Kind::Other,
        "Your own tiles, from: color, hits, armour, explodes, hidden, optional, heals, grows, deflects, prize, drop.",
    )
    .like("{'A': (color: \"#ff8800\", hits: 3, drop: Laser)}"),
    Field::new("gifts", Kind::Other, "Drops hidden in bricks picked by chance, and how many of each.")
        .like("[(Multi, 2), (Life, 1)]"),
    Field::new("drops", Kind::Grid(Power::TILES), "What the brick in the same place of `grid` always drops.")
        .like("[\"\", \"\", \"...w....m...\"]"),
];

pub const SCHEMA: Schema = Schema {
    name: "Bricks",
    fields: FIELDS,
    max_size: (MAX_SIDE, MAX_SIDE),
    starter: r#"Bricks(name: "My Stage", grid: [
        "............", "............", ".rrrr22rrrr.", ".oo*oooo*oo.", ".yyyy!!yyyy.", ".#gggggggg#.",
    ])"#,
};

#[derive(Clone, Debug)]
pub struct Level {
    pub board: Board,
    pub legend: Vec<BrickKind>,
    pub ruleset: Ruleset,
    pub lives: u8,
    /// In hundredths of normal.
    pub speed: i32,
    /// In hundredths of a percent.
    pub drop_rate: u32,
    pub assist: bool,
    /// The ticks between rows at the start of an endless stage.
    pub descend: Option<u32>,
    pub gifts: Vec<(Power, u32)>,
}

impl Level {
    pub fn read(reader: &mut Reader) -> Self {
        let legend = read_legend(reader);
        let grid = reader.grid("grid", &legend.iter().map(|kind| kind.symbol).collect::<Vec<_>>());
        if grid.values().is_empty() && !reader.has_errors() {
            let remedy = "Add some bricks, like `grid: [\"rrrr\"]`.";
            reader.report_field("grid", Problem::error("the level has no grid of bricks", remedy));
        }
        let mut board = Board::new(&grid, &legend);
        read_drops(reader, &mut board);
        let gifts = read_gifts(reader);
        let fields = &reader.fields;
        let level = Self {
            board,
            legend,
            ruleset: [Ruleset::Standard, Ruleset::Classic][fields.choice("rules").unwrap_or(0)],
            lives: reader.header.lives,
            speed: (fields.number("speed") * 100.0).round() as i32,
            drop_rate: (fields.number("drop_rate") * 100.0).round() as u32,
            assist: fields.flag("assist"),
            descend: fields.has("descend").then(|| ticks(fields.number("descend"))),
            gifts,
        };
        if !reader.has_errors() {
            level.check(reader);
        }
        level
    }

    pub fn field(&self) -> field::Field {
        let cells = self.board.cells();
        field::Field::new(self.ruleset, cells.width(), if self.descend.is_some() { 1 } else { cells.height() })
    }

    fn check(&self, reader: &mut Reader) {
        if self.descend.is_some() && self.ruleset == Ruleset::Classic {
            let problem = Problem::error("Classic has no lives, so descending rows would never end it", "Remove one.");
            reader.report_field("descend", problem);
        }
        if self.board.needed() == 0 {
            let remedy = "Add a breakable brick, such as `r`.";
            reader.report_field("grid", Problem::warning("the level has no brick to break", remedy));
        }
        let gifts: usize = self.gifts.iter().fold(0, |sum, gift| sum.saturating_add(gift.1 as usize));
        let free = self.board.free_for_gifts().count();
        if gifts > free && free > 0 {
            let message = format!("there are {gifts} gifts, and only {} free to hold one", with_verb(free, "brick"));
            reader.report_field("gifts", Problem::warning(message, "Add bricks, or lower the counts."));
        }
        // Classic bricks stand apart, and descending ones are not all there at once.
        if self.ruleset == Ruleset::Standard && self.descend.is_none() {
            self.warn_of_sealed_bricks(reader);
        }
    }

    fn warn_of_sealed_bricks(&self, reader: &mut Reader) {
        let mut fixed =
            self.board.bricks().filter_map(|(_, brick)| brick.drop).chain(self.gifts.iter().map(|gift| gift.0));
        let may_pierce = self.assist
            || self.drop_rate > 0
            || self.board.bricks().any(|(_, brick)| self.board.kind(brick).prize)
            || fixed.any(|power| matches!(power, Power::Energy | Power::Blast | Power::Soften | Power::Random));
        let (wall, walls) = if may_pierce { (Armour::Steel, "steel") } else { (Armour::Stone, "unbreakable bricks") };
        let reached = self.board.reachable(wall);
        let is_sealed = |&(cell, brick): &(Cell, Brick)| self.board.is_needed(brick) && !reached[cell];
        let sealed: Vec<Cell> = self.board.bricks().filter(is_sealed).map(|(cell, _)| cell).collect();
        let message = format!("{} sealed behind {walls} and cannot be reached", with_verb(sealed.len(), "brick"));
        reader.warn_of(sealed, &message, "Open a way in.");
    }
}

/// "1 brick is" or "4 bricks are".
fn with_verb(count: usize, noun: &str) -> String {
    match count {
        1 => format!("1 {noun} is"),
        count => format!("{count} {noun}s are"),
    }
}

fn read_drops(reader: &mut Reader, board: &mut Board) {
    let mut stranded = Vec::new();
    for (cell, symbol) in reader.grid("drops", &[]).iter().filter(|(_, symbol)| **symbol != Grid::EMPTY) {
        match board.get(cell).filter(|brick| board.kind(*brick).armour != Armour::Steel) {
            Some(brick) => board.set(cell, Some(Brick { drop: Power::of_symbol(*symbol), ..brick })),
            None => stranded.push(cell),
        }
    }
    if !stranded.is_empty() && !reader.has_errors() {
        let message = format!("{} not on a brick that can break", with_verb(stranded.len(), "drop"));
        reader.report_cells("drops", stranded, Problem::warning(message, "Line `drops` up with `grid`."));
    }
}

fn read_gifts(reader: &mut Reader) -> Vec<(Power, u32)> {
    let Some(list) = reader.fields.node("gifts") else { return Vec::new() };
    let pairs = list.items().unwrap_or(vec![list]);
    pairs.into_iter().filter_map(|pair| read_gift(pair).map_err(|problem| reader.report(problem)).ok()).collect()
}

fn read_gift(pair: Node) -> Result<(Power, u32), Problem> {
    const MOST: i32 = MAX_SIDE * MAX_SIDE;
    let Some(&[name, count]) = pair.items().as_deref() else { return Err(misshapen_gift(pair)) };
    let power = name
        .choice(Power::NAMES)
        .ok_or_else(|| Problem::error("unknown drop", suggestion(name.ron, Power::NAMES)).at(name.span()))?;
    let number = count.whole().filter(|number| (0..=MOST).contains(number)).ok_or_else(|| {
        Problem::error(format!("a count must be a whole number from 0 to {MOST}"), "Try 1.").at(count.span())
    })?;
    Ok((Power::ALL[power], number as u32))
}

fn misshapen_gift(node: Node) -> Problem {
    Problem::error("`gifts` must be pairs of a drop and a count", "Write it like `gifts: [(Multi, 2)]`.")
        .at(node.span())
}
