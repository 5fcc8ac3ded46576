//! A Stack level: its table of tiles and fields, and reading them.

use super::goal::Goal;
use super::piece::Shape;
use super::solid::{MAX_HEIGHT, MAX_WIDTH};
use super::spelling::{GOALS, STARS, read_spelt};
use super::star::Star;
use super::well::Well;
use crate::level::{Field, Kind, Problem, Reader, Schema, Tile};
use crate::sim::{Difficulty, Grid};
use crate::store::Ranking;
use serde::{Deserialize, Serialize};

const DEFAULT_SIZE: (i32, i32) = (10, 20);

const TILES: &[Tile] = &[
    Tile::new("#", "Rubble", "A filled cell. The goal Dig is to clear them all."),
    Tile::new("IOTSZJL", "Block", "A filled cell that looks like part of that piece."),
];

pub const SCHEMA: Schema = Schema {
    name: "Stack",
    fields: &[
        Field::new("grid", Kind::Grid(TILES), "The whole well, with the empty rows. Left out, it is 10 by 20."),
        Field::new(
            "goal",
            Kind::Other,
            "Lines(40), Clear, Seconds(120), Dig, Spin(2), Combo(4), BackToBack(2) or Versus. Left out, it is endless.",
        )
        .like("Lines(40)"),
        Field::new("pieces", Kind::Text, "A fixed sequence, lost when it runs out. Left out, bags of seven.")
            .like("\"TIOLJSZTIOLJSZ\""),
        Field::new("level", Kind::Whole(1, 99), "Sets the speed, up to 19, and multiplies the score.").or("1"),
        Field::new("level_every", Kind::Whole(0, 999), "The lines from one level to the next; 0 for never.").or("10"),
        Field::new("gravity", Kind::Flag, "If false, a piece neither falls nor locks until it is dropped.").or("true"),
        Field::new("hold", Kind::Flag, "Whether a piece can be put aside.").or("true"),
        Field::new("garbage", Kind::Whole(0, MAX_HEIGHT - 1), "Rows of rubble, a gap in each, pushed in at the start.")
            .or("0"),
        Field::new("garbage_every", Kind::Number(0.5, 600.0), "The seconds between further rows of garbage.").like("8"),
        Field::new("rival", Kind::Choice(&["Easy", "Normal", "Hard"]), "In Versus. Left out, as the difficulty.")
            .like("Normal"),
        Field::new("rank", Kind::Choice(&["Score", "Time"]), "What the high scores are sorted by.").or("Score"),
        Field::new(
            "stars",
            Kind::Other,
            "Two feats (three if endless) out of Within(seconds), Pieces, Moves, Score, Lines, Quads, Spins and Combo.",
        )
        .like("[Within(90), Quads(2)]"),
    ],
    max_size: (MAX_WIDTH as i32, MAX_HEIGHT),
    starter: r#"Stack(
        name: "My Well",
        goal: Lines(4),
        grid: [
            "..........", "..........", "..........", "..........", "..........", "..........", "..........",
            "..........", "..........", "..........", "..........", "..........", "J.......OO", "JJJ..SS.OO",
            "LLL.SSIIII", "L.########",
        ],
    )"#,
};

/// The part of a level that a game in play still needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mode {
    pub goal: Goal,
    pub first_level: u32,
    /// Lines; 0 for never.
    pub level_every: u32,
    pub gravity: bool,
    pub hold: bool,
    /// Ticks.
    pub garbage_every: Option<u32>,
    pub stars: Vec<Star>,
    pub ranking: Ranking,
    /// Stays in sight where there is no gravity, and so time to read.
    pub hint: String,
}

impl Mode {
    pub fn level(&self, lines: u32) -> u32 {
        self.first_level + lines.checked_div(self.level_every).unwrap_or(0)
    }
}

#[derive(Clone, Debug)]
pub struct Level {
    pub well: Well,
    pub pieces: Option<Vec<Shape>>,
    pub garbage: u32,
    pub rival: Option<Difficulty>,
    pub lives: u8,
    pub mode: Mode,
}

impl Level {
    pub fn read(reader: &mut Reader) -> Self {
        let well = Well::of(&read_grid(reader));
        let pieces = read_pieces(reader);
        let goal = reader.fields.node("goal").and_then(|node| read_spelt(reader, node, "goal", GOALS));
        let goal = goal.unwrap_or(Goal::Endless);
        let mut stars = Star::defaults(goal, pieces.as_ref().map(|pieces| pieces.len() as u32));
        read_stars(reader, &mut stars);
        let fields = &reader.fields;
        let level = Self {
            well,
            pieces,
            garbage: fields.whole("garbage") as u32,
            rival: fields.choice("rival").map(|choice| Difficulty::ALL[choice]),
            lives: reader.header.lives,
            mode: Mode {
                goal,
                first_level: fields.whole("level") as u32,
                level_every: fields.whole("level_every") as u32,
                gravity: fields.flag("gravity"),
                hold: fields.flag("hold"),
                garbage_every: fields.has("garbage_every").then(|| crate::sim::ticks(fields.number("garbage_every"))),
                stars,
                ranking: if fields.choice("rank") == Some(1) { Ranking::Time } else { Ranking::Score },
                hint: reader.header.hint.clone(),
            },
        };
        if !reader.has_errors() {
            level.check_well(reader);
            level.check_goal(reader);
        }
        level
    }
}

fn read_grid(reader: &mut Reader) -> Grid<char> {
    let grid = reader.grid("grid", &[]);
    if grid.width() > 0 {
        return grid;
    }
    if reader.fields.has("grid") && !reader.has_errors() {
        let problem = Problem::error("the grid has no cells", "Draw the well, or leave `grid` out for one 10 by 20.");
        reader.report_field("grid", problem);
    }
    let grid = Grid::new(DEFAULT_SIZE.0, DEFAULT_SIZE.1, Grid::EMPTY);
    reader.assume_grid(grid.clone());
    grid
}

fn read_pieces(reader: &mut Reader) -> Option<Vec<Shape>> {
    let node = reader.fields.node("pieces")?;
    let text = reader.fields.text("pieces");
    let letters = || text.chars().filter(|letter| !letter.is_whitespace() && *letter != ',');
    if let Some(stray) = letters().find(|letter| Shape::of(*letter).is_none()) {
        let start = node.span().start;
        let span = node.ron.find(stray).map_or(node.span(), |at| start + at..start + at + stray.len_utf8());
        let message = format!("unknown piece `{}`", stray.escape_debug());
        reader.report(Problem::error(message, "Use the letters I O T S Z J L.").at(span));
    } else if letters().next().is_none() {
        let problem = Problem::error("there are no pieces", "List some, or leave `pieces` out for bags of seven.");
        reader.report(problem.at(node.span()));
    }
    Some(letters().filter_map(Shape::of).collect())
}

/// Replaces as many of the default `stars` as the level names.
fn read_stars(reader: &mut Reader, stars: &mut [Star]) {
    let Some(node) = reader.fields.node("stars") else { return };
    let Some(items) = node.items().filter(|items| items.len() <= stars.len()) else {
        let message = format!("`stars` must be a list of at most {} feats", stars.len());
        let problem = Problem::error(message, "Write it like `stars: [Within(90), Quads(2)]`.");
        return reader.report(problem.at(node.span()));
    };
    for (star, item) in stars.iter_mut().zip(items) {
        *star = read_spelt(reader, item, "feat", STARS).unwrap_or(*star);
    }
}
