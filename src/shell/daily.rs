//! The daily challenge: one stage and seed that follow from the date alone.

use crate::cabinet::trial;
use crate::games::GAMES;
use crate::library::{Library, Pack};
use crate::sim::{Random, Setup, ticks};
use std::fmt;
use std::sync::Arc;

/// For the bot to finish.
const SHORTEST: u32 = ticks(15.0);

/// Days since 1970 began, in UTC, so that the challenge changes for everyone at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day(pub u32);

impl Day {
    pub fn of_unix_time(seconds: f64) -> Self {
        Self((seconds / 86_400.0) as u32)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let time = time::OffsetDateTime::from_unix_timestamp(i64::from(self.0) * 86_400).map_err(|_| fmt::Error)?;
        write!(out, "{}-{:02}-{:02}", time.year(), u8::from(time.month()), time.day())
    }
}

pub struct Challenge {
    pub pack: Arc<Pack>,
    pub index: usize,
    pub seed: u64,
}

impl Challenge {
    /// The games take turns.
    pub fn of(day: Day) -> Option<Self> {
        let games: Vec<_> = GAMES.iter().filter(|game| !game.sign.toy).collect();
        let game = games.get((day.0 as usize).checked_rem(games.len())?)?;
        let packs = Library::built_in(game);
        let mut stages: Vec<_> =
            packs.iter().flat_map(|pack| (0..pack.entries.len()).map(move |index| (pack, index))).collect();
        let mut random = Random::new(day.0.into());
        random.shuffle(&mut stages);
        let suits = |(pack, index): &(&Arc<Pack>, usize)| {
            pack.stage(*index).is_ok_and(|stage| {
                // A puzzle that is over in moments gives everyone the same score.
                stage.terms.people.contains(&1) && !trial(&stage, Setup::solo(0), SHORTEST, None).is_over()
            })
        };
        let (pack, index) = stages.into_iter().find(suits)?;
        Some(Self { pack: pack.clone(), index, seed: random.below(u32::MAX).into() })
    }
}
