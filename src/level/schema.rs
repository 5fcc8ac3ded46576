//! The table in which a game describes its tiles and fields. Parsing, the starter file, the help page and the editor
//! all read it.

use crate::sim::MAX_LIVES;

/// The most cells that a grid has each way.
pub const MAX_SIDE: i32 = 256;

/// A family of tiles that behave alike, such as the colours of brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// One character for each member, in the letter case that is written out.
    pub symbols: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    /// Whether a short row that leaves a hole in a border of these deserves a warning.
    pub wall: bool,
}

impl Tile {
    pub const fn new(symbols: &'static str, name: &'static str, about: &'static str) -> Self {
        Self { symbols, name, about, wall: false }
    }

    pub const fn wall(self) -> Self {
        Self { wall: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Text,
    Flag,
    /// A whole number, from the first to the second.
    Whole(i32, i32),
    Number(f64, f64),
    /// One of these names, written bare and in any letter case.
    Choice(&'static [&'static str]),
    /// Rows of these tiles.
    Grid(&'static [Tile]),
    /// A value that the game takes apart itself.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub kind: Kind,
    /// One sentence for authors.
    pub about: &'static str,
    /// As RON. Empty where leaving the field out has a meaning of its own.
    pub default: &'static str,
    /// A valid value, as RON.
    pub example: &'static str,
}

impl Field {
    pub const fn new(name: &'static str, kind: Kind, about: &'static str) -> Self {
        Self { name, kind, about, default: "", example: "" }
    }

    /// Sets the default, which also serves as the example.
    pub const fn or(self, default: &'static str) -> Self {
        Self { default, example: default, ..self }
    }

    pub const fn like(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    /// What a value must be, to follow "must be".
    pub fn expectation(&self) -> String {
        match self.kind {
            Kind::Text => "text in double quotes".into(),
            Kind::Flag => "true or false".into(),
            Kind::Whole(low, high) => format!("a whole number from {low} to {high}"),
            Kind::Number(low, high) => format!("a number from {low} to {high}"),
            Kind::Choice(names) => format!("one of {}", names.join(", ")),
            Kind::Grid(_) => "a list of rows, each in double quotes".into(),
            Kind::Other => format!("like {}", self.example),
        }
    }
}

/// The newest level format that this version reads.
pub(super) const FORMAT: i32 = 1;

/// The fields that every game has.
pub const COMMON_FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, "The stage's title. Left out, it is the file's name.").like("\"My Stage\""),
    Field::new("author", Kind::Text, "Who made it.").like("\"Your name\""),
    Field::new("hint", Kind::Text, "A line shown as the stage starts.").like("\"Good luck!\""),
    Field::new("lives", Kind::Whole(1, MAX_LIVES as i32), "The lives that a run starts with.").or("3"),
    Field::new("format", Kind::Whole(1, FORMAT), "The version of the level format.").or("1"),
];

#[derive(Clone, Copy, Debug)]
pub struct Schema {
    /// The name that a file opens with, such as `Bricks`.
    pub name: &'static str,
    /// The game's own fields. One is `grid`; a further [`Kind::Grid`] is a layer over it.
    pub fields: &'static [Field],
    /// The most columns and rows.
    pub max_size: (i32, i32),
    /// A small, playable level, from which `quadcade new` takes its values.
    pub starter: &'static str,
}

impl Schema {
    pub fn all_fields(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        COMMON_FIELDS.iter().chain(self.fields)
    }

    /// The name and tiles of `grid`, then of each layer over it.
    pub fn layers(&self) -> Vec<(&'static str, &'static [Tile])> {
        let layer = |field: &Field| if let Kind::Grid(tiles) = field.kind { Some((field.name, tiles)) } else { None };
        let mut layers: Vec<_> = self.fields.iter().filter_map(layer).collect();
        tiny_sort::stable::sort_by_key(&mut layers, |(name, _)| *name != "grid");
        layers
    }
}
