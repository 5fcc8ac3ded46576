//! The optional file that describes a folder of levels.

use super::problem::Problems;
use super::{Envelope, Field, Kind, Problem, Record};
use serde::{Deserialize, Serialize};

pub const PACK_FILE: &str = "pack.ron";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Backdrop {
    #[default]
    Plain,
    Dawn,
    Forest,
    Ocean,
    Ember,
    Stars,
    Circuit,
    Frost,
}

impl Backdrop {
    const ALL: [Self; 8] =
        [Self::Plain, Self::Dawn, Self::Forest, Self::Ocean, Self::Ember, Self::Stars, Self::Circuit, Self::Frost];
    const NAMES: &[&str] = &["Plain", "Dawn", "Forest", "Ocean", "Ember", "Stars", "Circuit", "Frost"];
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackInfo {
    pub title: String,
    pub description: String,
    pub backdrop: Backdrop,
    /// Each stage is a game of its own, with its own high scores, rather than one leading to the next.
    pub separate: bool,
}

impl PackInfo {
    /// The name that a pack's file opens with.
    pub const NAME: &str = "Pack";

    pub const FIELDS: &[Field] = &[
        Field::new("title", Kind::Text, "Left out, it is the folder's name.").like("\"My Pack\""),
        Field::new("description", Kind::Text, "A line shown in the menu.").like("\"Ten quick stages.\""),
        Field::new("author", Kind::Text, "Who made it.").like("\"Your name\""),
        Field::new("backdrop", Kind::Choice(Backdrop::NAMES), "The scenery behind its stages.").or("Plain"),
        Field::new("separate", Kind::Flag, "Whether each stage is a game of its own.").or("false"),
    ];

    /// The title is empty if the file gives none.
    pub fn read(envelope: &Envelope) -> (Self, Vec<Problem>) {
        let mut problems = Problems::default();
        let fields = Record::check(&envelope.entries, Self::FIELDS, &mut |problem| problems.add(problem));
        let info = Self {
            title: fields.text("title"),
            description: fields.text("description"),
            backdrop: Backdrop::ALL[fields.choice("backdrop").unwrap_or(0)],
            separate: fields.flag("separate"),
        };
        (info, problems.finish())
    }
}

/// `03-maze` is stage or pack 3, `maze`.
pub fn split_number(stem: &str) -> (Option<u32>, &str) {
    let split = stem.split_once('-').and_then(|(number, name)| Some((Some(number.parse().ok()?), name)));
    split.unwrap_or((None, stem))
}
