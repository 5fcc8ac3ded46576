//! How a stage stands, in terms that every game shares.

use super::{Carry, Difficulty};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Running,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub outcome: Outcome,
    /// The score and lives so far, which the next stage starts with.
    pub carry: Carry,
}

/// Who sends a seat's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Person,
    Computer(Difficulty),
}

/// Something done well, which earns a star on top of the one for winning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feat {
    /// Such as "Lose no life".
    pub about: String,
    pub met: bool,
}
