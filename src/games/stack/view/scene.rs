//! Draws one player's well and trays.

use super::blocks::{Block, colour_of, colour_of_symbol, draw_blocks, draw_ghost, draw_piece, draw_preview};
use super::layout::{SKY, Station, Trays};
use super::motion::{Motion, NOTE_SECONDS};
use crate::draw::{Canvas, Colour, Hue, Rect, Style, Vec2, ease_out, icons, vec2};
use crate::games::stack::level::Mode;
use crate::games::stack::piece::Piece;
use crate::games::stack::rules::{Falling, Fate, PREVIEWS, Player, Stack};
use crate::games::stack::scoring::Spin;
use crate::games::stack::solid::each_row;
use crate::sim::{Cell, Grid};

const WELL: Colour = Colour::hex(0x0b0e1d);
const LANE: Colour = Colour::hex(0x0f1326);
const RIM: f32 = 0.12;
/// How long a lost well takes to turn to stone.
const PETRIFY_SECONDS: f32 = 0.7;
/// Words of fewer pixels than this are left out.
const LEGIBLE: f32 = 6.5;

pub struct Scene<'a> {
    pub state: &'a Stack,
    pub player: &'a Player,
    pub name: Option<&'static str>,
    pub station: Station,
    pub motion: &'a Motion,
    pub seconds: f32,
}

impl Scene<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.shifted(self.motion.bump, |canvas| {
            self.draw_well(canvas);
            self.draw_garbage(canvas);
            self.draw_streak(canvas);
            let inside = Rect::between(vec2(0.0, -SKY), self.station.well.max());
            canvas.clipped(inside, |canvas| self.draw_stack(canvas));
            self.draw_sweeps(canvas);
            if let Some(falling) = self.player.falling {
                self.draw_falling(falling, canvas);
            }
        });
        if let Some(trays) = self.station.trays {
            self.draw_hold(trays, canvas);
            self.draw_next(trays, canvas);
            self.draw_notes(trays, canvas);
            if let Some(name) = self.name {
                let place = Rect { y: -1.2 * trays.heading, h: trays.heading, ..trays.hold.unwrap_or(trays.next) };
                words(name, place, Style::bold(0.68 * trays.heading).centred(), canvas);
            }
        }
    }

    fn draw_well(&self, canvas: &mut Canvas) {
        let well = self.station.well;
        let alarm = self.motion.danger * (0.75 + 0.25 * (6.0 * self.seconds).sin());
        let red = canvas.palette[Hue::Red];
        let rim = RIM.max(canvas.pixel());
        // Opaque and over the backdrop, so that no scenery can be taken for a block.
        for x in 0..self.player.well.width() {
            let lane = if x % 2 == 0 { WELL } else { LANE };
            canvas.gradient(Rect::new(x as f32, 0.0, 1.0, well.h), lane.mix(red, 0.2 * alarm), lane);
        }
        if canvas.pixel() < 0.1 {
            for y in 0..self.player.well.height() {
                canvas.rect(Rect::new(0.0, well.h - 1.0 - y as f32, well.w, canvas.pixel()), Colour::LINE.alpha(0.22));
            }
        }
        let wall = Colour::LINE.mix(canvas.palette[Hue::Purple], 0.35).mix(red, alarm);
        for x in [-rim, well.w] {
            canvas.gradient(Rect::new(x, -SKY / 2.0, rim, SKY / 2.0), wall.alpha(0.0), wall);
            canvas.rect(Rect::new(x, 0.0, rim, well.h), wall);
        }
        canvas.rect(Rect::new(-rim, well.h, well.w + 2.0 * rim, rim), wall);
        canvas.rect(Rect::new(0.0, 0.0, well.w, canvas.pixel()), wall.alpha(0.6));
    }

    /// A notch for each row on its way: slim while it can still be answered, and wide once it is due.
    fn draw_garbage(&self, canvas: &mut Canvas) {
        let (garbage, well) = (&self.player.garbage, self.station.well);
        for row in 0..garbage.waiting().min(self.player.well.height() as u32) {
            let notch = Rect::new(-0.46, well.h - 1.0 - row as f32, 0.28, 1.0);
            if row < garbage.due(self.state.ticks) {
                canvas.rect(notch.inset_by(0.0, 0.05), canvas.palette[Hue::Red]);
            } else {
                canvas.rect(notch.inset_by(0.06, 0.2), canvas.palette[Hue::Yellow]);
            }
        }
    }

    fn draw_stack(&self, canvas: &mut Canvas) {
        let well = &self.player.well;
        let lost = self.player.fate.is_some_and(|fate| fate != Fate::Won);
        let stone_rows = self.motion.seconds_since_end / PETRIFY_SECONDS * (self.station.well.h + SKY);
        let mut blocks = Vec::new();
        for y in each_row(well.solid().used_rows()) {
            let lag = |y: i32| self.motion.row_lag[y.max(0) as usize];
            let stone = if lost { (stone_rows - y as f32).clamp(0.0, 0.85) } else { 0.0 };
            for cell in (0..well.width()).map(|x| Cell::new(x, y)).filter(|cell| well.symbol(*cell) != Grid::EMPTY) {
                let symbol = well.symbol(cell);
                let colour =
                    colour_of_symbol(symbol, &canvas.palette).darker(0.08).mix(Colour::STEEL.darker(0.25), stone);
                blocks.push(Block {
                    at: self.foot(cell.x, y + 1) - vec2(0.0, lag(y)),
                    symbol,
                    colour: colour.lighter(self.glint(cell)),
                    joins: Block::joins(|right, down| {
                        well.symbol(cell.offset(right, -down)) == symbol && lag(y) == lag(y - down)
                    }),
                });
            }
        }
        draw_blocks(&blocks, 1.0, canvas);
    }

    fn glint(&self, cell: Cell) -> f32 {
        let glint = self.motion.glint.0.iter().find(|(piece, _)| piece.cells().contains(&cell));
        glint.map_or(0.0, |(_, progress)| 0.7 * (1.0 - progress))
    }

    /// A cleared row is a bar of light that thins to nothing.
    fn draw_sweeps(&self, canvas: &mut Canvas) {
        for &(row, progress) in &self.motion.sweeps.0 {
            let centre = self.foot(0, row) + vec2(self.station.well.w / 2.0, -0.5);
            let size = vec2(self.station.well.w + 0.6 * ease_out(progress), 0.94 * (1.0 - ease_out(progress).powi(2)));
            canvas.rect(Rect::around(centre, size), Colour::TEXT.alpha(0.9 - 0.6 * progress));
        }
    }

    fn draw_streak(&self, canvas: &mut Canvas) {
        let Some(&((piece, rows), progress)) = self.motion.streak.0.first() else { return };
        let colour = colour_of(piece.shape, &canvas.palette).alpha(0.4 * (1.0 - progress));
        let length = rows.min(9) as f32 * (1.0 - 0.5 * progress);
        for cell in piece.cells().into_iter().filter(|cell| !piece.cells().contains(&cell.offset(0, 1))) {
            let top = self.foot(cell.x, cell.y + 1);
            canvas.gradient(Rect::new(top.x, top.y - length, 1.0, length), colour.alpha(0.0), colour);
        }
    }

    fn draw_falling(&self, Falling { piece, kick, rested, .. }: Falling, canvas: &mut Canvas) {
        let solid = self.player.well.solid();
        let colour = colour_of(piece.shape, &canvas.palette);
        let landing = solid.landing(piece);
        if landing != piece {
            draw_ghost(piece.shape, piece.facing, self.foot(landing.x, landing.y), colour, canvas);
        }
        let foot = self.foot(piece.x, piece.y) + self.motion.piece_lag;
        let is_spun = landing == piece && solid.spin(piece, kick) != Spin::None;
        let middle = foot + vec2(piece.form().width as f32, -piece.form().height as f32) / 2.0;
        canvas.glow(middle, 2.5, colour.alpha(if is_spun { 0.9 } else { 0.3 }));
        // It pales as its time to lock runs out.
        let pale = 0.06 + 0.55 * rested as f32 / self.state.handling.lock_delay() as f32;
        draw_piece(piece.shape, piece.facing, foot, 1.0, colour.lighter(pale), canvas);
        self.draw_entry_warning(piece, canvas);
        if landing == piece && !self.state.mode.gravity && piece.y + piece.form().height < solid.height {
            let sky = Rect::new(0.0, -SKY, self.station.well.w, SKY);
            words(
                "Slide, turn, or drop to lock",
                sky,
                Style::bold(0.062 * sky.w.min(16.0)).colour(colour).centred(),
                canvas,
            );
        }
    }

    /// Near the top, crosses mark the cells that the next piece needs.
    fn draw_entry_warning(&self, piece: Piece, canvas: &mut Canvas) {
        let Some(next) = self.player.queue.known().next().filter(|_| self.motion.danger > 0.0) else { return };
        let colour = canvas.palette[Hue::Red].alpha(0.7 * self.motion.danger);
        for cell in self.player.well.solid().entering(next).cells() {
            if !piece.cells().contains(&cell) {
                canvas.icon(icons::CROSS, self.foot(cell.x, cell.y) + vec2(0.5, -0.5), 0.5, colour);
            }
        }
    }

    fn draw_hold(&self, trays: Trays, canvas: &mut Canvas) {
        let Some(area) = trays.hold else { return };
        let glow = Colour::PANEL.mix(canvas.palette[Hue::Purple], 0.4 * self.motion.hold_glow);
        let inside = draw_tray("HOLD", area, trays, glow, canvas);
        if let Some(shape) = self.player.held {
            let colour = colour_of(shape, &canvas.palette);
            let colour = if self.player.hold_used { colour.mix(Colour::STEEL, 0.65) } else { colour };
            draw_preview(shape, inside.at(0.5, 0.46), preview_cell(trays), colour, canvas);
        }
    }

    fn draw_next(&self, trays: Trays, canvas: &mut Canvas) {
        let left = self.player.queue.left().unwrap_or(PREVIEWS);

        // The tray shrinks as a fixed sequence runs out.
        let area = Rect { h: trays.next.h - PREVIEWS.saturating_sub(left.max(1)) as f32 * trays.slot, ..trays.next };
        let unseen = left.saturating_sub(PREVIEWS);
        let heading = if unseen > 0 { format!("NEXT +{unseen}") } else { "NEXT".into() };
        let inside = draw_tray(&heading, area, trays, Colour::PANEL, canvas);
        if left == 0 {
            words("None", inside, Style::dim(0.6 * trays.heading).centred(), canvas);
        }
        canvas.clipped(inside, |canvas| {
            for (place, shape) in self.player.queue.known().take(PREVIEWS).enumerate() {
                let centre = inside.at(0.5, 0.0) + vec2(0.0, (place as f32 + 0.5 + self.motion.queue_lag) * trays.slot);
                let size = preview_cell(trays) * if place == 0 { 1.0 } else { 0.86 };
                draw_preview(shape, centre, size, colour_of(shape, &canvas.palette), canvas);
            }
        });
    }

    fn draw_notes(&self, trays: Trays, canvas: &mut Canvas) {
        let Some((_, progress)) = self.motion.notes.0.first() else { return };
        let age = progress * NOTE_SECONDS;
        let unit = trays.notes.w / 5.4;
        let mut room = trays.notes.moved(vec2(0.0, 0.5 * unit * (1.0 - ease_out(6.0 * age))));
        canvas.faded((3.0 * (NOTE_SECONDS - age)).min(0.4 + 12.0 * age), |canvas| {
            for (note, _) in &self.motion.notes.0 {
                let style = Style::bold(note.size * unit).centred();
                let line = Rect { h: style.line_height(), ..room };
                room.y += line.h;
                words(&note.text, line.moved(Vec2::splat(style.size / 14.0)), style.colour(Colour::INK), canvas);
                words(&note.text, line, style.colour(note.colour), canvas);
            }
        });
    }

    /// The lower left corner of a cell.
    fn foot(&self, x: i32, y: i32) -> Vec2 {
        vec2(x as f32, self.station.well.h - y as f32)
    }
}

pub fn draw_caption(mode: &Mode, area: Rect, canvas: &mut Canvas) {
    let size = area.h / if area.w > 7.0 * area.h { 3.7 } else { 4.7 };
    let mut area = area.inset_by(size, 0.0);
    let goal = Style::bold(1.12 * size).colour(canvas.palette[Hue::Yellow]).centred();
    words(&mode.goal.words(), area.cut_top(goal.line_height()), goal, canvas);
    if size >= LEGIBLE * canvas.pixel() {
        // As large as fits on one line, unless two lines would be larger.
        let on_one_line = 0.98 * size * area.w / Style::plain(size).width(&mode.hint);
        canvas.paragraph(&mode.hint, area, Style::plain(on_one_line.max(area.h / 2.9).min(size)).centred());
    }
}

/// Returns the room under the heading.
fn draw_tray(heading: &str, mut area: Rect, trays: Trays, colour: Colour, canvas: &mut Canvas) -> Rect {
    canvas.rounded(area, 0.3 * trays.heading, colour);
    let strip = area.cut_top(trays.heading).moved(vec2(0.0, 0.1 * trays.heading));
    words(
        heading,
        strip.inset_by(0.05 * strip.w, 0.0),
        Style::bold(0.52 * trays.heading).colour(Colour::DIM).centred(),
        canvas,
    );
    area
}

fn preview_cell(trays: Trays) -> f32 {
    trays.next.w * 0.21
}

fn words(text: &str, area: Rect, style: Style, canvas: &mut Canvas) {
    if style.size >= LEGIBLE * canvas.pixel() {
        canvas.label(text, area, style);
    }
}
