//! Kinds of brick. The built-in tiles and a level's own are made of the same few properties.

use super::drops::Power;
use crate::level::{Field, Kind, Node, Problem, Reader, Tile};
use serde::{Deserialize, Serialize};

/// With the built-in kinds, these are numbered in a byte.
const MAX_OWN_KINDS: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paint {
    /// Whatever suits the brick's other properties.
    #[default]
    Auto,
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    White,
    Sand,
    Rgb(u32),
}

impl Paint {
    const NAMED: [Self; 9] = {
        use Paint::*;
        [Red, Orange, Yellow, Green, Cyan, Blue, Purple, White, Sand]
    };
    const NAMES: &[&str] = &["Red", "Orange", "Yellow", "Green", "Cyan", "Blue", "Purple", "White", "Sand"];

    fn read(node: Node) -> Option<Self> {
        node.choice(Self::NAMES).map(|place| Self::NAMED[place]).or_else(|| {
            let text = node.string()?;
            let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
            match digits.collect::<Option<Vec<_>>>()? {
                short if short.len() == 3 => Some(short.iter().fold(0, |rgb, digit| (rgb << 8) | (digit * 17))),
                long if long.len() == 6 => Some(long.iter().fold(0, |rgb, digit| (rgb << 4) | digit)),
                _ => None,
            }
            .map(Self::Rgb)
        })
    }
}

/// What a brick withstands, from least to most. No armoured brick is needed to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Armour {
    #[default]
    None,
    /// Gives way to a blast or an energy ball.
    Stone,
    /// Gives way only to an energy ball.
    Energy,
    Steel,
}

/// The neighbours that an explosion takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blast {
    #[default]
    None,
    Cross,
    Square,
}

impl Blast {
    pub fn reach(self) -> &'static [(i32, i32)] {
        const AROUND: [(i32, i32); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (-1, -1), (1, -1), (1, 1), (-1, 1)];
        &AROUND[..4 * self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrickKind {
    pub symbol: char,
    pub paint: Paint,
    pub hits: u8,
    pub armour: Armour,
    pub explodes: Blast,
    pub hidden: bool,
    pub optional: bool,
    pub heals: bool,
    pub grows: bool,
    pub deflects: bool,
    /// Always drops something good, picked by chance.
    pub prize: bool,
    pub drop: Option<Power>,
}

const COLOURS: &str = "roygcbpws";

pub const TILES: &[Tile] = &[
    Tile::new(COLOURS, "Colour", "Breaks at one hit."),
    Tile::new("23456789", "Tough", "Takes as many hits as it shows."),
    Tile::new("#", "Steel", "Nothing breaks it."),
    Tile::new("*", "Explosive", "Takes its eight neighbours with it."),
    Tile::new("?", "Hidden", "Unseen until hit."),
    Tile::new("+", "Healing", "Takes three hits, and mends one every four seconds."),
    Tile::new("!", "Prize", "Always drops a power-up."),
    Tile::new("&", "Seed", "Grows bricks around it when a ball breaks it."),
    Tile::new("%", "Stone", "Only a blast or an energy ball breaks it. It may stay."),
    Tile::new("=", "Barrier", "Only an energy ball breaks it. It may stay."),
    Tile::new("@", "Deflector", "A barrier that sends the ball off at any angle."),
];

pub fn built_in(symbol: char) -> BrickKind {
    let plain = BrickKind { symbol, hits: 1, ..BrickKind::default() };
    match symbol {
        '2'..='9' => BrickKind { hits: symbol as u8 - b'0', ..plain },
        '#' => BrickKind { armour: Armour::Steel, ..plain },
        '*' => BrickKind { explodes: Blast::Square, ..plain },
        '?' => BrickKind { hidden: true, ..plain },
        '+' => BrickKind { hits: 3, heals: true, ..plain },
        '!' => BrickKind { prize: true, ..plain },
        '&' => BrickKind { grows: true, ..plain },
        '%' => BrickKind { armour: Armour::Stone, ..plain },
        '=' => BrickKind { armour: Armour::Energy, ..plain },
        '@' => BrickKind { armour: Armour::Energy, deflects: true, ..plain },
        _ => BrickKind { paint: COLOURS.find(symbol).map_or(Paint::Auto, |place| Paint::NAMED[place]), ..plain },
    }
}

const PROPERTIES: &[Field] = &[
    Field::new("hits", Kind::Whole(1, 99), "How many hits break it.").or("1"),
    Field::new("color", Kind::Other, "A colour's name, or its red, green and blue.").like("\"#ff8800\""),
    Field::new("armour", Kind::Choice(&["None", "Stone", "Energy", "Steel"]), "What it withstands.").or("None"),
    Field::new("explodes", Kind::Choice(&["None", "Cross", "Square"]), "The neighbours that it takes.").or("None"),
    Field::new("hidden", Kind::Flag, "Unseen until hit.").or("false"),
    Field::new("optional", Kind::Flag, "Not needed to win; if hidden, until it is found.").or("false"),
    Field::new("heals", Kind::Flag, "Mends a hit every four seconds.").or("false"),
    Field::new("grows", Kind::Flag, "Grows bricks around it when a ball breaks it.").or("false"),
    Field::new("deflects", Kind::Flag, "Sends the ball off at any angle.").or("false"),
    Field::new("prize", Kind::Flag, "Always drops a power-up.").or("false"),
    Field::new("drop", Kind::Choice(Power::NAMES), "What it always drops.").like("Laser"),
];

/// The level's own kinds.
pub fn read_legend(reader: &mut Reader) -> Vec<BrickKind> {
    let Some(legend) = reader.fields.node("legend") else { return Vec::new() };
    let entries = legend.map().unwrap_or_else(|| {
        let remedy = "Write it like `legend: {'A': (color: \"#ff8800\", hits: 3)}`.";
        reader.report(Problem::error("`legend` must be tiles in curly brackets", remedy).at(legend.span()));
        Vec::new()
    });
    if let Some(extra) = entries.get(MAX_OWN_KINDS) {
        let message = format!("the legend has {} tiles, and the limit is {MAX_OWN_KINDS}", entries.len());
        reader.report(Problem::error(message, "Remove some.").at(extra.key.span()));
    }
    let mut kinds: Vec<BrickKind> = Vec::new();
    for entry in entries.iter().take(MAX_OWN_KINDS) {
        let problem = match entry.key.character() {
            None => Problem::error("a tile must be one character", "Write it in single quotes, like `'A'`."),
            Some(symbol) if symbol == '.' || symbol.is_whitespace() || symbol.is_control() => {
                Problem::error("`.` and blanks are always empty cells", "Choose another character for this tile.")
            }
            Some(symbol) if kinds.iter().any(|kind| kind.symbol == symbol) => {
                Problem::error(format!("the tile `{symbol}` is repeated"), "Keep one of them.")
            }
            Some(symbol) => {
                kinds.push(read_kind(reader, symbol, entry.value));
                continue;
            }
        };
        reader.report(problem.at(entry.key.span()));
    }
    kinds
}

fn read_kind<'a>(reader: &mut Reader<'a>, symbol: char, node: Node<'a>) -> BrickKind {
    let record = reader.record(node, PROPERTIES);
    let paint = record.node("color").map_or(Paint::Auto, |color| {
        Paint::read(color).unwrap_or_else(|| {
            let remedy = format!("Write it like `\"#ff8800\"`, or use one of: {}.", Paint::NAMES.join(", "));
            reader.report(Problem::error("`color` is not a colour", remedy).at(color.span()));
            Paint::Auto
        })
    });
    BrickKind {
        symbol,
        paint,
        hits: record.whole("hits") as u8,
        armour: [Armour::None, Armour::Stone, Armour::Energy, Armour::Steel][record.choice("armour").unwrap_or(0)],
        explodes: [Blast::None, Blast::Cross, Blast::Square][record.choice("explodes").unwrap_or(0)],
        hidden: record.flag("hidden"),
        optional: record.flag("optional"),
        heals: record.flag("heals"),
        grows: record.flag("grows"),
        deflects: record.flag("deflects"),
        prize: record.flag("prize"),
        drop: record.choice("drop").map(|place| Power::ALL[place]),
    }
}
