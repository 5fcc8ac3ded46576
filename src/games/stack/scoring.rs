//! What a locked piece earns: points, and rows of garbage to send.

use serde::{Deserialize, Serialize};

pub const SOFT_DROP_POINTS: i64 = 1;
pub const HARD_DROP_POINTS: i64 = 2;
const COMBO_POINTS: i64 = 50;

// These are by the number of lines.
const PLAIN_POINTS: [i64; 5] = [0, 100, 300, 500, 800];
const MINI_POINTS: [i64; 3] = [100, 200, 400];
const SPIN_POINTS: [i64; 4] = [400, 800, 1200, 1600];
const PERFECT_POINTS: [i64; 5] = [0, 800, 1200, 1800, 2000];
const PLAIN_GARBAGE: [u32; 5] = [0, 0, 1, 2, 4];
const SPIN_GARBAGE: [u32; 4] = [0, 2, 4, 6];

/// By the length of the combo.
const COMBO_GARBAGE: [u32; 12] = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5];
const PERFECT_GARBAGE: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// What one piece did as it locked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub lines: u32,
    pub spin: Spin,
    /// It left the well empty.
    pub perfect: bool,
}

impl Clear {
    /// Whether it counts towards back-to-back.
    pub fn is_hard(self) -> bool {
        self.lines >= 4 || self.lines > 0 && self.spin != Spin::None
    }
}

/// The runs of clears under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    /// Pieces in a row that each cleared a line.
    pub combo: u32,
    /// Hard clears since the last plain one.
    pub streak: u32,
}

impl Chain {
    pub fn after(self, clear: Clear) -> Self {
        match clear.lines {
            0 => Self { combo: 0, ..self },
            _ => Self { combo: self.combo + 1, streak: if clear.is_hard() { self.streak + 1 } else { 0 } },
        }
    }

    // The rest ask about the clear that led to this chain.

    pub fn is_back_to_back(self, clear: Clear) -> bool {
        clear.is_hard() && self.streak > 1
    }

    pub fn points(self, clear: Clear, level: u32) -> i64 {
        let base = match clear.spin {
            Spin::None => row(&PLAIN_POINTS, clear.lines),
            Spin::Mini => row(&MINI_POINTS, clear.lines),
            Spin::Full => row(&SPIN_POINTS, clear.lines),
        };
        let base = if self.is_back_to_back(clear) { base * 3 / 2 } else { base };
        let perfect = if clear.perfect { row(&PERFECT_POINTS, clear.lines) } else { 0 };
        (base + perfect + COMBO_POINTS * i64::from(self.combo.saturating_sub(1))) * i64::from(level)
    }

    pub fn garbage(self, clear: Clear) -> u32 {
        let base = row(if clear.spin == Spin::Full { &SPIN_GARBAGE } else { &PLAIN_GARBAGE }, clear.lines);
        let perfect = if clear.perfect { PERFECT_GARBAGE } else { 0 };
        base + perfect + u32::from(self.is_back_to_back(clear)) + row(&COMBO_GARBAGE, self.combo)
    }
}

/// Past its end, a table repeats its last row: a level may start with any number of full lines.
fn row<T: Copy>(table: &[T], index: u32) -> T {
    table[(index as usize).min(table.len() - 1)]
}

/// One player's stage so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub score: i64,
    pub lines: u32,
    pub pieces: u32,
    /// Presses of the keys that shift, turn and hold.
    pub moves: u32,
    pub quads: u32,
    /// T-spins that cleared a line.
    pub spins: u32,
    pub best_combo: u32,
    pub garbage_sent: u32,
    pub chain: Chain,
}

impl Tally {
    /// Whether no count is anywhere near overflowing.
    pub fn is_sound(&self) -> bool {
        let Self { score, lines, pieces, moves, quads, spins, best_combo, garbage_sent, chain } = *self;
        let counts = [lines, pieces, moves, quads, spins, best_combo, garbage_sent, chain.combo, chain.streak];
        (0..1 << 60).contains(&score) && counts.iter().all(|count| *count < 1 << 26)
    }

    /// Counts a locked piece, and returns its points.
    pub fn record(&mut self, clear: Clear, level: u32) -> i64 {
        self.chain = self.chain.after(clear);
        let points = self.chain.points(clear, level);
        self.score = self.score.saturating_add(points);
        self.lines += clear.lines;
        self.pieces += 1;
        self.quads += u32::from(clear.lines >= 4);
        self.spins += u32::from(clear.lines > 0 && clear.spin != Spin::None);
        self.best_combo = self.best_combo.max(self.chain.combo);
        points
    }
}

/// "Single" to "Quad".
pub fn clear_name(lines: u32) -> &'static str {
    row(&["", "Single", "Double", "Triple", "Quad"], lines)
}
