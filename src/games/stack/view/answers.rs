//! The sight and sound for each event.

use super::blocks::{colour_of, colour_of_symbol};
use super::layout::Station;
use super::motion::Motion;
use super::sounds;
use crate::audio::Sound;
use crate::draw::{Colour, Effects, Hue, Vec2, vec2};
use crate::games::stack::goal::Goal;
use crate::games::stack::piece::Piece;
use crate::games::stack::rules::{Fate, Happening, Lock, Player};
use crate::games::stack::scoring::{Spin, clear_name};
use crate::sim::{Seat, grouped};

// How far the well gives, in cells.
const DROP_BUMP: f32 = 0.16;
const REFUSAL_BUMP: f32 = 0.09;
/// A piece that jumps further than this is not drawn sliding all the way.
const MOST_LAG: f32 = 1.0;

pub struct Answer<'a> {
    pub player: &'a Player,
    pub goal: Goal,
    pub station: Station,
    pub motion: &'a mut Motion,
    pub effects: &'a mut Effects,
}

impl Answer<'_> {
    pub fn to(&mut self, what: Happening) {
        let palette = self.effects.palette;
        match what {
            Happening::Entered => (self.motion.queue_lag, self.motion.piece_lag) = (1.0, Vec2::ZERO),
            Happening::Shifted(columns) => {
                self.lag(vec2(-columns as f32, 0.0));
                self.play(sounds::SHIFT);
            }
            Happening::Turned(piece, Spin::Mini | Spin::Full) => {
                self.motion.piece_lag = Vec2::ZERO;
                let pivot = piece.pivot().centre();
                let pivot = self.at(pivot.x, pivot.y);
                self.effects.wave(pivot, colour_of(piece.shape, &palette).lighter(0.4), 2.2 * self.station.scale());
                self.play(sounds::SPIN);
            }
            Happening::Turned(..) => self.play(sounds::TURN),
            Happening::Refused => {
                self.push(vec2(REFUSAL_BUMP, 0.0));
                self.play(sounds::REFUSE);
            }
            Happening::Fell { rows, soft } => {
                self.lag(vec2(0.0, -rows as f32));
                if soft {
                    self.play(sounds::SINK);
                }
            }
            Happening::Landed => self.play(sounds::LAND),
            Happening::Dropped(piece, rows) => self.dropped(piece, rows),
            Happening::Held => {
                (self.motion.hold_glow, self.motion.piece_lag) = (1.0, Vec2::ZERO);
                self.play(sounds::HOLD);
            }
            Happening::Locked(lock) => self.locked(&lock),
            Happening::LevelUp(level) => {
                self.motion.announce(format!("Level {level}"), palette[Hue::Cyan], 1.0);
                self.play(sounds::LEVEL_UP);
            }
            Happening::Blocked(rows) => {
                self.motion.announce(format!("Blocked {rows}"), palette[Hue::Blue].lighter(0.3), 0.7);
                self.play(sounds::BLOCK);
            }
            Happening::Threatened(rows) => {
                let foot = self.at(-0.3, self.player.garbage.waiting() as f32 - rows as f32 / 2.0);
                self.effects.wave(foot, palette[Hue::Red], (1.0 + 0.3 * rows.min(8) as f32) * self.station.scale());
                self.play(sounds::THREAT);
            }
            Happening::Raised(rows) => {
                self.motion.raise_rows(rows);
                self.shake(0.12 + 0.05 * rows as f32);
                self.play(sounds::RISE);
            }
            Happening::Countdown(seconds) => {
                self.effects.popup(
                    self.at(self.station.well.w / 2.0, self.station.well.h - 1.0),
                    seconds.to_string(),
                    palette[Hue::Yellow],
                );
                self.effects.play_pitched(sounds::TICK, if seconds <= 3 { 5.0 } else { 0.0 });
            }
            Happening::Finished => self.finished(),
        }
    }

    fn dropped(&mut self, piece: Piece, rows: i32) {
        self.motion.streak.add((piece, rows));
        self.push(vec2(0.0, DROP_BUMP));
        self.play(sounds::DROP);
        let colour = colour_of(piece.shape, &self.effects.palette);
        for cell in piece.cells().into_iter().filter(|cell| cell.y == piece.y) {
            self.effects.sparks(self.at(cell.x as f32 + 0.5, cell.y as f32), colour, 3, 0.9 * self.station.scale());
        }
    }

    fn locked(&mut self, lock: &Lock) {
        let Lock { piece, clear, chain, points, .. } = *lock;
        let palette = self.effects.palette;
        self.play(sounds::LOCK);
        self.motion.glint.add(piece);
        if points == 0 {
            return;
        }
        if chain.is_back_to_back(clear) {
            self.motion.announce(format!("Back-to-back ×{}", chain.streak - 1), palette[Hue::Orange], 0.66);
        }
        if clear.spin != Spin::None {
            let name = if clear.spin == Spin::Mini { "Mini T-spin" } else { "T-spin" };
            self.motion.announce(name, colour_of(piece.shape, &palette), 0.95);
        }
        if clear.lines > 0 {
            let (colour, size) = if clear.is_hard() { (palette[Hue::Yellow], 1.3) } else { (Colour::TEXT, 1.0) };
            self.motion.announce(clear_name(clear.lines), colour, size);
            self.cleared(lock);
        }
        if chain.combo > 1 {
            self.motion.announce(format!("Combo ×{}", chain.combo), palette[Hue::Purple].lighter(0.2), 0.85);
        }
        let middle = self.at(piece.x as f32 + piece.form().width as f32 / 2.0, piece.y as f32 + 1.5);
        if self.goal == Goal::Versus && chain.garbage(clear) > 0 {
            self.effects.popup(middle, format!("Attack {}", chain.garbage(clear)), palette[Hue::Red].lighter(0.3));
        } else if self.player.seat == Seat::Person {
            self.effects.popup(middle, format!("+{}", grouped(points)), Colour::TEXT);
        }
    }

    fn cleared(&mut self, lock: &Lock) {
        let (palette, scale) = (self.effects.palette, self.station.scale());
        self.motion.clear_rows(lock.rows.iter().map(|(row, _)| *row));
        for (row, symbols) in &lock.rows {
            for (x, symbol) in symbols.iter().enumerate() {
                let at = self.at(x as f32 + 0.5, *row as f32 + 0.5);
                self.effects.burst(at, colour_of_symbol(*symbol, &palette), 2, 1.7 * scale);
            }
        }
        if self.player.seat == Seat::Person {
            self.effects.play_rising(sounds::CLEARS[lock.clear.lines.min(4) as usize - 1], lock.chain.combo - 1);
        }
        if lock.clear.is_hard() {
            self.shake(0.3);
            self.play(sounds::HARD_CLEAR);
        }
        if lock.clear.perfect {
            self.motion.announce("Perfect clear", palette[Hue::Cyan], 0.8);
            self.effects.wave(self.at(self.station.well.w / 2.0, 1.0), palette[Hue::Cyan], self.station.well.w * scale);
            self.effects.flash(palette[Hue::Cyan]);
            self.play(sounds::FANFARE);
        }
    }

    fn finished(&mut self) {
        if self.player.fate != Some(Fate::Won) {
            self.shake(0.6);
            return self.effects.play(sounds::CRUMBLE);
        }
        let size = self.station.well.size();
        for hue in Hue::ALL {
            let at = self.at(self.effects.random(0.1, 0.9) * size.x, self.effects.random(0.4, 0.9) * size.y);
            self.effects.burst(at, self.effects.palette[hue], 14, 2.2 * self.station.scale());
        }
    }

    /// The place in the field that is this far from the well's lower left corner.
    fn at(&self, right: f32, up: f32) -> Vec2 {
        self.station.to_field(vec2(right, self.station.well.h - up))
    }

    fn lag(&mut self, by: Vec2) {
        self.motion.piece_lag = (self.motion.piece_lag + by).clamp(Vec2::splat(-MOST_LAG), Vec2::splat(MOST_LAG));
    }

    fn push(&mut self, by: Vec2) {
        if !self.effects.gentle {
            self.motion.bump = by;
        }
    }

    // The computer's well is seen but not heard or felt, so that a player's own moves stand out.

    fn play(&mut self, sound: Sound) {
        if self.player.seat == Seat::Person {
            self.effects.play(sound);
        }
    }

    fn shake(&mut self, strength: f32) {
        if self.player.seat == Seat::Person {
            self.effects.shake(strength);
        }
    }
}
