//! How good a well looks, and a move in it. The measures are those of Dellacherie, and of Thiery and Scherrer.

use crate::games::stack::piece::Piece;
use crate::games::stack::scoring::{Chain, Clear};
use crate::games::stack::solid::{Rows, Solid, rows_below, top_of};

const ROW_EDGE: i32 = -9;
const COLUMN_EDGE: i32 = -20;
const HOLE: i32 = -13;
const CELL_OVER_HOLE: i32 = -2;
const ROW_WITH_HOLE: i32 = -24;
const SHAFT: i32 = -10;
const LANDING_HALF_ROW: i32 = -6;
const LINE: i32 = 14;
const BLOCKED_SHAFT: i32 = -70;
const SMALL_CLEAR: i32 = -40;
const SLOT: i32 = 60;
const ROOF: i32 = 140;
const GARBAGE_EARNED: i32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Keep the stack low and clean.
    Tidy,
    /// Leave the last column open for quads.
    Bold,
}

impl Style {
    /// Bold while that is safe, with this many rows of garbage on the way.
    pub fn daring(solid: &Solid, threat: u32) -> Self {
        let has_holes = solid.columns().iter().any(|column| holes(*column) != 0);
        let is_low = top_of(solid.used_rows()) + threat as i32 + 8 <= solid.height.min(20);
        if solid.width >= 7 && is_low && !has_holes { Self::Bold } else { Self::Tidy }
    }

    pub fn judge_well(self, solid: &Solid) -> i32 {
        let count = |rows: Rows| rows.count_ones() as i32;
        let (columns, shaft) = solid.columns().split_at(solid.columns().len() - usize::from(self == Self::Bold));
        let inside = rows_below(solid.height.max(top_of(solid.used_rows())));
        let mut score: i32 = shaft.iter().map(|column| BLOCKED_SHAFT * top_of(*column)).sum();
        let (mut left, mut holed_rows) = (inside, 0);
        for (x, &column) in columns.iter().enumerate() {
            let holes = holes(column);
            score += ROW_EDGE * count(left ^ column) + COLUMN_EDGE * count(column ^ (column << 1 | 1));
            if holes != 0 {
                score += HOLE * count(holes) + CELL_OVER_HOLE * count(column >> holes.trailing_zeros());
                holed_rows |= holes;
            }
            // A shaft n deep counts 1 + 2 + ... + n.
            let mut shafts = !column & left & columns.get(x + 1).copied().unwrap_or(inside);
            while shafts != 0 {
                score += SHAFT * count(shafts);
                shafts &= shafts >> 1;
            }
            left = column;
        }
        score + ROW_EDGE * count(left ^ inside) + ROW_WITH_HOLE * count(holed_rows)
    }

    pub fn judge_move(self, piece: Piece, clear: Clear, chain: Chain) -> i32 {
        let clearing = match self {
            Self::Tidy => LINE * clear.lines as i32,
            Self::Bold if clear.lines > 0 && !clear.is_hard() => SMALL_CLEAR * clear.lines as i32,
            Self::Bold => GARBAGE_EARNED * chain.garbage(clear) as i32,
        };
        clearing + LANDING_HALF_ROW * (2 * piece.y + piece.form().height)
    }
}

/// Makes up for the harm that a T-spin's slot does to a well's looks, and more once it has its roof.
pub fn judge_slot(solid: &Solid) -> i32 {
    let best = solid.columns().windows(3).map(|three| {
        let [left, middle, right] = [three[0], three[1], three[2]];
        let slots = left & right & !((left | right) >> 1) & !(middle | middle >> 1 | middle >> 2);
        let roofed = slots & (left ^ right) >> 2;
        SLOT * i32::from(slots != 0) + ROOF * i32::from(roofed != 0)
    });
    best.max().unwrap_or(0)
}

fn holes(column: Rows) -> Rows {
    !column & rows_below(top_of(column))
}
