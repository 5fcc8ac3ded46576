//! The names of high-score tables.

use crate::cabinet::Game;
use crate::games::named;
use crate::library::Library;
use crate::sim::Difficulty;
use std::fmt;

const DAILY: &str = "daily:";

/// Stored as `bricks|Normal|1|bricks/first-light`.
#[derive(Clone, PartialEq)]
pub struct Table {
    pub game: Game,
    pub difficulty: Difficulty,
    pub people: u8,
    /// The id of a pack or a stage, or a day's challenge.
    pub subject: String,
}

impl Table {
    pub fn daily_subject(date: &str) -> String {
        format!("{DAILY}{date}")
    }

    pub fn parse(stored: &str) -> Option<Self> {
        let mut parts = stored.splitn(4, '|');
        let (game, difficulty) = (named(parts.next()?)?, parts.next()?);
        let difficulty = Difficulty::ALL.into_iter().find(|known| known.name() == difficulty)?;
        Some(Self { game, difficulty, people: parts.next()?.parse().ok()?, subject: parts.next()?.into() })
    }

    /// What was played.
    pub fn title(&self) -> String {
        for pack in Library::built_in(self.game) {
            if pack.id == self.subject {
                return pack.info.title.clone();
            }
            if let Some(Ok(stage)) =
                pack.stage_ids.iter().position(|id| *id == self.subject).map(|index| pack.stage(index))
            {
                return stage.header.name;
            }
        }
        match self.subject.split_once(':') {
            Some(("daily", date)) => format!("Daily challenge {date}"),
            Some(("code", checksum)) => format!("Shared stage {checksum}"),
            _ => self.subject.trim_start_matches("file:").rsplit('/').next().unwrap_or_default().into(),
        }
    }

    /// How it was played.
    pub fn conditions(&self) -> String {
        let party = if self.people > 1 { format!(" · {} players", self.people) } else { String::new() };
        format!("{} · {}{party}", self.game.title(), self.difficulty.name())
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}|{}|{}|{}", self.game.id, self.difficulty.name(), self.people, self.subject)
    }
}
