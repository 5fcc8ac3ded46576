//! What there is to say about a battle: the board, the stars and the closing tally.

use super::{Battle, Breed};
use crate::cabinet::{Ending, Rules};
use crate::games::tanks::level::Mode;
use crate::games::tanks::terrain::Patch;
use crate::games::tanks::tiles::{self, BASE};
use crate::sim::{Feat, Grid, Outcome, Seat, TICKS_PER_SECOND, minutes};
use serde::{Deserialize, Serialize};

/// The waves to reach for each star in survival.
const WAVE_STARS: [u32; 3] = [3, 5, 8];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// By breed.
    pub kills: [u32; 4],
    pub power_ups: u32,
    pub lives_lost: u32,
}

impl Battle {
    /// The terrain alone. A tile keeps its character while any of it stands.
    pub(super) fn standing(&self) -> Grid<char> {
        let symbols = &self.map.symbols;
        Grid::from_fn(symbols.width(), symbols.height(), |tile| {
            let material = |patch: Patch| if patch.is_brick() { Patch::BRICK } else { patch };
            match self.terrain.tile(tile).map(material).into_iter().find(|patch| *patch != Patch::Open) {
                None => Grid::EMPTY,
                Some(Patch::Base) if self.base_strength == 0 => Grid::EMPTY,
                Some(Patch::Base) => BASE,
                Some(patch) if tiles::patches(symbols[tile]).contains(&patch) => symbols[tile],
                Some(Patch::Steel) => '#',
                Some(_) => 'B',
            }
        })
    }

    pub(super) fn stars(&self) -> Vec<Feat> {
        let won = |about: String, met: bool| Feat { about, met: met && self.outcome == Outcome::Won };
        match self.plan.mode {
            Mode::Battle => vec![
                won("Lose no life".into(), self.tally.lives_lost == 0),
                won(format!("Win within {}", time_rounded_up(self.plan.par)), self.ticks <= self.plan.par),
            ],
            Mode::Survival => {
                WAVE_STARS.map(|wave| Feat { about: format!("Reach wave {wave}"), met: self.waves.wave >= wave }).into()
            }
            Mode::Duel => {
                let conceded = self.players[0].kills.min(self.players[1].kills);
                vec![
                    won("Win twice as many rounds as you lose".into(), 2 * conceded <= self.plan.rounds),
                    won("Lose no round".into(), conceded == 0),
                ]
            }
        }
    }

    pub fn player_name(&self, seat: usize) -> &'static str {
        match (self.players[seat].seat, self.plan.mode) {
            (Seat::Computer(_), Mode::Duel) => "Computer",
            (Seat::Computer(_), _) => "Partner",
            (Seat::Person, _) => ["Player 1", "Player 2"][seat],
        }
    }

    pub(super) fn summary(&self) -> Ending {
        let mut tally = Vec::new();
        for (breed, kills) in Breed::ALL.into_iter().zip(self.tally.kills).filter(|(_, kills)| *kills > 0) {
            tally.push((format!("{} × {kills}", breed.name()), (i64::from(kills) * breed.points()).to_string()));
        }
        if self.tally.power_ups > 0 {
            let points = i64::from(self.tally.power_ups) * super::feel::PICKUP_POINTS;
            tally.push((format!("Power-ups × {}", self.tally.power_ups), points.to_string()));
        }
        if let [first, second] = self.players.as_slice() {
            let names = format!("{} : {}", self.player_name(0), self.player_name(1));
            tally.push((names, format!("{} : {}", first.kills, second.kills)));
        }
        tally.push(("Time".into(), time_rounded_up(self.ticks)));
        let headline = match self.plan.mode {
            Mode::Duel => self.duel_winner().map(|seat| format!("{} wins", self.player_name(seat))),
            Mode::Survival => Some(format!("Overrun in wave {}", self.waves.wave)),
            Mode::Battle => (self.base_strength == 0).then(|| "Headquarters lost".into()),
        };
        let people = self.seats().into_iter().filter(|seat| *seat == Seat::Person).count();
        Ending { headline, is_contest: self.plan.mode == Mode::Duel && people > 1, tally }
    }
}

fn time_rounded_up(ticks: u32) -> String {
    minutes(ticks.div_ceil(TICKS_PER_SECOND).into())
}
