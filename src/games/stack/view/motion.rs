//! What is still moving or fading in one well. The rules never wait for any of it.

use crate::draw::{Colour, Vec2, decay};
use crate::games::stack::piece::Piece;
use crate::games::stack::solid::CEILING;
use crate::games::views::Fading;

// Rates are shares of what is left, each second.
const PIECE_RATE: f32 = 55.0;
const QUEUE_RATE: f32 = 22.0;
const ROW_RATE: f32 = 24.0;
const BUMP_RATE: f32 = 14.0;
/// Cleared rows shine for this long before those above start down.
const ROW_PAUSE: f32 = 0.06;
const SWEEP_SECONDS: f32 = 0.24;
const STREAK_SECONDS: f32 = 0.22;
const GLINT_SECONDS: f32 = 0.2;
pub const NOTE_SECONDS: f32 = 1.9;

/// A line of an announcement.
pub struct Note {
    pub text: String,
    pub colour: Colour,
    /// Relative to the others.
    pub size: f32,
}

pub struct Motion {
    /// How far the piece is drawn from where it is.
    pub piece_lag: Vec2,
    /// The same for the previews, in slots, and for each row, upwards.
    pub queue_lag: f32,
    pub row_lag: [f32; CEILING as usize],
    row_pause: f32,
    /// How far the well is pushed.
    pub bump: Vec2,
    /// From 1 to 0 after a hold.
    pub hold_glow: f32,
    /// From 0 to 1 as the stack nears the rim.
    pub danger: f32,
    /// Rows just cleared.
    pub sweeps: Fading<i32, { CEILING as usize }>,
    /// A hard-dropped piece, and the rows that it fell.
    pub streak: Fading<(Piece, i32)>,
    /// The piece that last locked.
    pub glint: Fading<Piece>,
    /// The lines of one announcement.
    pub notes: Fading<Note, 6>,
    pub seconds_since_end: f32,
}

impl Motion {
    pub fn still() -> Self {
        Self {
            piece_lag: Vec2::ZERO,
            queue_lag: 0.0,
            row_lag: [0.0; CEILING as usize],
            row_pause: 0.0,
            bump: Vec2::ZERO,
            hold_glow: 0.0,
            danger: 0.0,
            sweeps: Fading::default(),
            streak: Fading::default(),
            glint: Fading::default(),
            notes: Fading::default(),
            seconds_since_end: 0.0,
        }
    }

    /// `rows` are where the cleared rows were, lowest first.
    pub fn clear_rows(&mut self, rows: impl Iterator<Item = i32>) {
        self.row_lag.fill(0.0);
        self.sweeps.0.clear();
        self.glint.0.clear();
        for (gone, row) in rows.enumerate() {
            self.row_lag.iter_mut().skip(row as usize - gone).for_each(|lag| *lag += 1.0);
            self.sweeps.add(row);
        }
        self.row_pause = ROW_PAUSE;
    }

    pub fn raise_rows(&mut self, rows: u32) {
        self.row_lag.fill(-(rows as f32));
        self.glint.0.clear();
    }

    /// Adds to an announcement just made, or replaces an older one.
    pub fn announce(&mut self, text: impl Into<String>, colour: Colour, size: f32) {
        self.notes.0.retain(|(_, progress)| *progress == 0.0);
        self.notes.add(Note { text: text.into(), colour, size });
    }

    pub fn advance(&mut self, seconds: f32, in_danger: bool, is_over: bool) {
        let left = |rate: f32| decay(rate, seconds);
        self.piece_lag *= left(PIECE_RATE);
        self.queue_lag *= left(QUEUE_RATE);
        self.bump *= left(BUMP_RATE);
        self.row_pause = (self.row_pause - seconds).max(0.0);
        if self.row_pause == 0.0 {
            self.row_lag.iter_mut().for_each(|lag| *lag = if lag.abs() < 0.01 { 0.0 } else { *lag * left(ROW_RATE) });
        }
        self.hold_glow = (self.hold_glow - 4.0 * seconds).max(0.0);
        self.danger = (self.danger + if in_danger { 3.0 } else { -2.0 } * seconds).clamp(0.0, 1.0);
        self.sweeps.advance(seconds / SWEEP_SECONDS);
        self.streak.advance(seconds / STREAK_SECONDS);
        self.glint.advance(seconds / GLINT_SECONDS);
        self.notes.advance(seconds / NOTE_SECONDS);
        self.seconds_since_end += if is_over { seconds } else { 0.0 };
    }
}
