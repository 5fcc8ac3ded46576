//! The best that has been done on each stage.

use super::format::{Damage, Stored};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Bound;

pub const MAX_STARS: u8 = 3;

/// The three parts may come from different runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    /// 0 is played but not won.
    pub stars: u8,
    pub score: i64,
    /// The fastest win.
    pub ticks: Option<u32>,
}

impl Best {
    fn with(self, other: Self) -> Self {
        Self {
            stars: self.stars.max(other.stars).min(MAX_STARS),
            score: self.score.max(other.score),
            ticks: self.ticks.into_iter().chain(other.ticks).min(),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(BTreeMap<String, Best>);

impl Progress {
    pub fn best(&self, stage_id: &str) -> Option<Best> {
        self.0.get(stage_id).copied()
    }

    /// Whether anything was bettered.
    pub fn record(&mut self, stage_id: &str, result: Best) -> bool {
        let best = self.best(stage_id).unwrap_or(result).with(result);
        self.0.insert(stage_id.to_owned(), best) != Some(best)
    }

    pub fn starting_with(&self, prefix: &str) -> impl Iterator<Item = (&str, &Best)> {
        let onwards = self.0.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        onwards.map(|(id, best)| (id.as_str(), best)).take_while(move |(id, _)| id.starts_with(prefix))
    }
}

impl Stored for Progress {
    const FORMAT: u64 = 1;

    fn checked(mut self) -> Result<Self, Damage> {
        self.0.values_mut().for_each(|best| best.stars = best.stars.min(MAX_STARS));
        Ok(self)
    }
}
