//! The feats that earn a stage's stars.

use super::goal::{Goal, duration};
use super::scoring::Tally;
use crate::sim::{Feat, TICKS_PER_SECOND, counted, grouped};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Star {
    /// Seconds.
    Within(u32),
    Pieces(u32),
    Moves(u32),
    Score(u32),
    Lines(u32),
    Quads(u32),
    Spins(u32),
    Combo(u32),
}

impl Star {
    /// For a level that names none. `pieces` is the length of its fixed sequence.
    pub fn defaults(goal: Goal, pieces: Option<u32>) -> Vec<Self> {
        match (goal, pieces) {
            (Goal::Endless, _) => vec![Self::Lines(20), Self::Lines(80), Self::Lines(200)],
            (Goal::Seconds(seconds), _) => vec![Self::Score(40 * seconds), Self::Score(150 * seconds)],
            (_, Some(pieces)) => vec![Self::Moves(2 + 5 * pieces), Self::Within(6 + 4 * pieces)],
            (Goal::Lines(lines), None) => vec![Self::Within(10 + 5 * lines), Self::Within(5 + 2 * lines)],
            (_, None) => vec![Self::Combo(3), Self::Within(90)],
        }
    }

    pub fn feat(self, tally: &Tally, ticks: u32, won: bool) -> Feat {
        let (about, met) = match self {
            Self::Within(most) => {
                (format!("Win within {}", duration(most)), won && ticks.div_ceil(TICKS_PER_SECOND) <= most)
            }
            Self::Pieces(most) => (format!("Win with at most {}", counted(most, "piece")), won && tally.pieces <= most),
            Self::Moves(most) => (format!("Win in at most {}", counted(most, "move")), won && tally.moves <= most),
            Self::Score(least) => (format!("Score {}", grouped(least.into())), tally.score >= least.into()),
            Self::Lines(least) => (format!("Clear {}", counted(least, "line")), tally.lines >= least),
            Self::Quads(least) => (format!("Make {}", counted(least, "quad")), tally.quads >= least),
            Self::Spins(least) => (format!("Make {}", counted(least, "T-spin")), tally.spins >= least),
            Self::Combo(least) => (format!("Make a combo of {least}"), tally.best_combo >= least),
        };
        Feat { about, met }
    }
}
