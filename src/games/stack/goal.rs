//! What wins a stage, and how far off that is.

use super::piece::Shape;
use super::scoring::{Chain, Clear, Spin, clear_name};
use super::solid::{Rows, Solid, each_row};
use crate::sim::{counted, minutes};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Endless,
    Lines(u32),
    /// Empty the well.
    Clear,
    /// Last this long.
    Seconds(u32),
    /// Clear every row that holds rubble.
    Dig,
    /// A full T-spin of at least this many lines.
    Spin(u32),
    Combo(u32),
    BackToBack(u32),
    /// Outlast the other well.
    Versus,
}

/// How things stand after a piece has locked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub lines: u32,
    pub chain: Chain,
    pub rubble: Rows,
}

impl Goal {
    pub fn words(self) -> String {
        match self {
            Self::Endless => "Last as long as you can".into(),
            Self::Lines(lines) => format!("Clear {}", counted(lines, "line")),
            Self::Clear => "Empty the well".into(),
            Self::Seconds(seconds) => format!("Score all you can in {}", duration(seconds)),
            Self::Dig => "Dig out all the grey rubble".into(),
            Self::Spin(lines) => format!("Make a T-spin {}", clear_name(lines).to_lowercase()),
            Self::Combo(1) => Self::Lines(1).words(),
            Self::BackToBack(1) => "Make a quad or a T-spin".into(),
            Self::Combo(length) => format!("Clear lines with {length} pieces in a row"),
            Self::BackToBack(length) => format!("Make {length} quads or T-spins back to back"),
            Self::Versus => "Bury your rival".into(),
        }
    }

    /// Whether the piece that made `clear` has won.
    pub fn is_met(self, progress: Progress, clear: Clear) -> bool {
        match self {
            Self::Lines(lines) => progress.lines >= lines,
            Self::Clear => clear.perfect,
            Self::Dig => progress.rubble == 0,
            Self::Spin(lines) => clear.spin == Spin::Full && clear.lines >= lines,
            Self::Combo(length) => progress.chain.combo >= length,
            Self::BackToBack(length) => progress.chain.streak >= length,
            Self::Endless | Self::Seconds(_) | Self::Versus => false,
        }
    }

    /// The fewest cells that must still be filled, or nothing if counting shows that these pieces cannot win.
    pub fn shortfall(self, solid: &Solid, progress: Progress, supply: Supply) -> Option<u32> {
        let width = solid.width as u32;
        let cells = match self {
            Self::Lines(lines) => cheapest_rows(solid, lines.saturating_sub(progress.lines)),
            Self::Clear => {
                let (filled, rows) = (solid.cell_count(), solid.used_rows().count_ones().max(1));
                // Pieces come four cells at a time, so it may take up to three more rows to come out even.
                (rows..rows + 4).map(|rows| rows * width - filled).find(|cells| cells % 4 == 0)?
            }
            Self::Dig => each_row(progress.rubble).map(|row| solid.gaps_in(row)).sum(),
            Self::Spin(lines) => (supply.tees > 0).then(|| cheapest_rows(solid, lines))?,
            Self::Combo(length) => {
                let more = length.saturating_sub(progress.chain.combo);
                (supply.pieces >= more).then(|| cheapest_rows(solid, more))?
            }
            Self::BackToBack(length) => {
                let more = length.saturating_sub(progress.chain.streak);
                let quads = more.saturating_sub(supply.tees);
                (supply.bars >= quads).then(|| cheapest_rows(solid, more + 3 * quads))?
            }
            Self::Endless | Self::Seconds(_) | Self::Versus => 0,
        };
        (cells.div_ceil(4) <= supply.pieces).then_some(cells)
    }
}

/// The pieces still to come, as far as a goal cares.
#[derive(Clone, Copy, Debug, Default)]
pub struct Supply {
    pieces: u32,
    tees: u32,
    bars: u32,
}

impl Supply {
    pub const ENDLESS: Self = Self { pieces: u32::MAX, tees: u32::MAX, bars: u32::MAX };

    pub fn of(shapes: impl IntoIterator<Item = Shape>) -> Self {
        shapes.into_iter().fold(Self::default(), |supply, shape| Self {
            pieces: supply.pieces + 1,
            tees: supply.tees + u32::from(shape == Shape::T),
            bars: supply.bars + u32::from(shape == Shape::I),
        })
    }
}

/// The gaps in the `count` fullest rows.
fn cheapest_rows(solid: &Solid, mut count: u32) -> u32 {
    let mut rows_by_gaps = [0; super::solid::MAX_WIDTH];
    each_row(solid.used_rows()).for_each(|row| rows_by_gaps[solid.gaps_in(row) as usize] += 1);
    let mut cells = 0;
    for (rows, gaps) in rows_by_gaps.into_iter().zip(0..solid.width as u32) {
        let taken = count.min(rows);
        cells += taken * gaps;
        count -= taken;
    }
    cells + count * solid.width as u32
}

/// "45 seconds", "2 minutes" or "2:30".
pub fn duration(seconds: u32) -> String {
    match (seconds / 60, seconds % 60) {
        (0, _) => counted(seconds, "second"),
        (whole, 0) => counted(whole, "minute"),
        _ => minutes(seconds.into()),
    }
}
