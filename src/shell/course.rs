//! A run's way through a pack, and what it earns.

use super::Arcade;
use super::table::Table;
use crate::cabinet::{Game, Play, Stage};
use crate::library::{Origin, Pack};
use crate::sim::Outcome;
use crate::store::{Best, Entry, MAX_STARS, Ranking};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What a run counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// A test from the editor, the bot, or a toy: nothing is stored.
    Trial,
    /// Rewound or slowed: stars, but no high score.
    Assisted,
    Ranked,
}

/// The part of a course that is stored with a suspended game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub standing: Standing,
    /// The date, for a daily challenge.
    pub daily: Option<String>,
    /// Whether to go on into other games' stages in the same folder.
    pub any_game: bool,
    /// Spent on the stages before this one.
    pub earlier_ticks: u32,
    /// Names its entry in a high-score table.
    pub id: u64,
}

#[derive(Clone)]
pub struct Course {
    pub pack: Arc<Pack>,
    pub index: usize,
    pub terms: Terms,
}

/// The first stage that can be played, with its place, and the reasons why those before it could not.
pub type Playable = (Option<(usize, Stage)>, Vec<String>);

/// A place in a high-score table, or a try for one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Claim {
    pub table: String,
    pub ranking: Ranking,
    pub entry: Entry,
}

impl Claim {
    /// Its place from 0, if it made the table.
    pub fn lodge(&self, arcade: &mut Arcade) -> Option<usize> {
        let place = arcade.store.place(&self.table, self.ranking, &self.entry)?;
        arcade.store.add_score(&self.table, self.ranking, self.entry.clone());
        Some(place)
    }
}

impl Course {
    pub fn new(pack: Arc<Pack>, index: usize, standing: Standing, arcade: &mut Arcade) -> Self {
        Self {
            pack,
            index,
            terms: Terms { standing, daily: None, any_game: false, earlier_ticks: 0, id: arcade.fresh_seed() },
        }
    }

    pub fn stage_id(&self) -> &str {
        &self.pack.stage_ids[self.index]
    }

    pub fn is_chained(&self) -> bool {
        self.pack.is_chained() && self.terms.daily.is_none() && self.terms.standing != Standing::Trial
    }

    /// The least that must be opened again to go on.
    pub fn origin(&self) -> Origin {
        match self.pack.entries[self.index].path() {
            Some(file) if !self.is_chained() => Origin::of_path(file),
            _ => self.pack.origin.clone(),
        }
    }

    /// Such as "First Light · 3 of 12".
    pub fn caption(&self, stage: &Stage) -> String {
        let title = &self.pack.info.title;
        match &self.terms.daily {
            Some(date) => format!("Daily · {date}"),
            None if self.is_chained() => format!("{title} · {} of {}", self.index + 1, self.pack.entries.len()),
            None if !stage.header.author.is_empty() => format!("by {}", stage.header.author),
            None if self.pack.entries.len() > 1 => title.clone(),
            None => stage.game.title().into(),
        }
    }

    /// From the stage at `from` on.
    pub fn playable_from(&self, from: usize, game: Option<Game>) -> Playable {
        let mut faults = Vec::new();
        let suits = |stage: &Stage| self.terms.any_game || game.is_none_or(|game| game == stage.game);
        let read =
            |index| Some((index, self.pack.stage(index).map_err(|fault| faults.push(fault)).ok().filter(suits)?));
        ((from..self.pack.entries.len()).find_map(read), faults)
    }

    pub fn table(&self, play: &Play) -> Table {
        let subject = match &self.terms.daily {
            Some(date) => Table::daily_subject(date),
            None if self.is_chained() => self.pack.id.clone(),
            None => self.stage_id().into(),
        };
        Table { game: play.stage.game, difficulty: play.setup.difficulty, people: play.setup.party.people, subject }
    }

    /// A pack is always ranked by score: a time only compares runs of the same stage.
    pub fn ranking(&self, play: &Play) -> Ranking {
        if self.is_chained() { Ranking::Score } else { play.stage.terms.ranking }
    }

    /// What the run would put in its table if it ended now.
    pub fn claim(&self, play: &Play, arcade: &Arcade) -> Option<Claim> {
        let (status, ranking) = (play.status(), self.ranking(play));
        let must_win = ranking == Ranking::Time || (is_unsolved_puzzle(play) && !self.is_chained());
        let counts = if must_win { status.outcome == Outcome::Won } else { status.carry.score > 0 };
        let ticks = self.terms.earlier_ticks.saturating_add(play.ticks());
        let entry = Entry {
            id: self.terms.id,
            name: arcade.player_name().into(),
            score: status.carry.score,
            ticks,
            date: arcade.today.to_string(),
        };
        (counts && self.terms.standing == Standing::Ranked && !is_contest(play)).then(|| Claim {
            table: self.table(play).to_string(),
            ranking,
            entry,
        })
    }

    /// Stores how a stage ended.
    pub fn record(&self, play: &Play, arcade: &mut Arcade) {
        let (status, ranked) = (play.status(), self.terms.standing == Standing::Ranked);
        let score = if ranked && !is_unsolved_puzzle(play) {
            status.carry.score - play.setup.carry.map_or(0, |carry| carry.score)
        } else {
            0
        };
        let ticks = (ranked && status.outcome == Outcome::Won).then(|| play.ticks());
        if self.terms.standing != Standing::Trial && !is_contest(play) {
            arcade.store.record(self.stage_id(), Best { stars: stars(play), score, ticks });
        }
    }
}

/// Points for dropping pieces in the wrong places are no record.
fn is_unsolved_puzzle(play: &Play) -> bool {
    play.status().outcome != Outcome::Won && !play.stage.terms.endless && play.is_puzzle()
}

/// It takes two, which spares nearly every run the making of an ending.
fn is_contest(play: &Play) -> bool {
    play.people() > 1 && play.ending().is_contest
}

/// One for winning and one for each feat. An endless stage has only feats.
pub fn stars(play: &Play) -> u8 {
    let feats = play.feats().iter().filter(|feat| feat.met).count() as u8;
    match (play.stage.terms.endless, play.status().outcome) {
        _ if is_contest(play) => 0,
        (true, _) => feats.min(MAX_STARS),
        (false, Outcome::Won) => (1 + feats).min(MAX_STARS),
        (false, _) => 0,
    }
}
