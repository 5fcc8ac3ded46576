//! High-score tables.

use super::format::{Damage, Stored};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::collections::BTreeMap;

pub const TABLE_LENGTH: usize = 10;
/// In characters. Longer names are cut.
pub const NAME_LIMIT: usize = 40;

/// What makes an entry better. Of two equal entries the earlier stays ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ranking {
    /// The higher score.
    #[default]
    Score,
    /// The fewer ticks.
    Time,
}

impl Ranking {
    fn best_first(self, a: &Entry, b: &Entry) -> Ordering {
        match self {
            Self::Score => b.score.cmp(&a.score),
            Self::Time => a.ticks.cmp(&b.ticks),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// Random, so that the entry can be found again among another copy's.
    pub id: u64,
    pub name: String,
    pub score: i64,
    pub ticks: u32,
    pub date: String,
}

impl Entry {
    /// The id alone would not do: two copies may each finish one suspended game.
    fn is_same_result(&self, other: &Self) -> bool {
        (self.id, self.score, self.ticks) == (other.id, other.score, other.ticks)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    ranking: Ranking,
    entries: Vec<Entry>,
}

impl Table {
    fn tidy(&mut self) {
        tiny_sort::stable::sort_by(&mut self.entries, |a, b| self.ranking.best_first(a, b));
        self.entries.truncate(TABLE_LENGTH);
        self.entries.iter_mut().for_each(|entry| tidy_name(&mut entry.name));
    }
}

/// Makes a name fit on one line.
pub fn tidy_name(name: &mut String) {
    *name = name.chars().filter(|c| !c.is_control()).take(NAME_LIMIT).collect();
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Scores(BTreeMap<String, Table>);

impl Scores {
    pub fn entries(&self, table: &str) -> &[Entry] {
        self.0.get(table).map_or(&[], |table| &table.entries)
    }

    pub fn tables(&self) -> impl Iterator<Item = (&str, Ranking)> {
        self.0.iter().map(|(name, table)| (name.as_str(), table.ranking))
    }

    pub fn place(&self, table: &str, ranking: Ranking, entry: &Entry) -> Option<usize> {
        let entries = self.entries(table);
        let ahead = || entries.iter().filter(|other| ranking.best_first(other, entry).is_le()).count();
        let place = entries.iter().position(|other| other.is_same_result(entry)).unwrap_or_else(ahead);
        (place < TABLE_LENGTH).then_some(place)
    }

    pub fn add(&mut self, table: &str, ranking: Ranking, entry: &Entry) {
        let table = self.0.entry(table.to_owned()).or_default();
        table.ranking = ranking;
        if !table.entries.iter().any(|old| old.is_same_result(entry)) {
            table.entries.push(entry.clone());
        }
        table.tidy();
    }

    pub fn rename(&mut self, table: &str, id: u64, name: &str) {
        if let Some(table) = self.0.get_mut(table) {
            table.entries.iter_mut().filter(|entry| entry.id == id).for_each(|entry| name.clone_into(&mut entry.name));
            table.tidy();
        }
    }
}

impl Stored for Scores {
    const FORMAT: u64 = 1;

    fn checked(mut self) -> Result<Self, Damage> {
        self.0.values_mut().for_each(Table::tidy);
        Ok(self)
    }
}
