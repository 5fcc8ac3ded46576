//! Obstacles and works, with cells 1 wide.

use crate::draw::icons::CHEVRON;
use crate::draw::{Canvas, Colour, Hue, Icon, Part, Rect, Vec2, vec2};
use crate::games::bounce::tile::{BUMPER_RADIUS, PEG_RADIUS, Piece, heading};
use crate::sim::{Cell, Direction, Grid};

const SOLID: Colour = Colour::hex(0x323c78);
const EDGE: Colour = Colour::hex(0x6877c8);
const EDGE_WIDTH: f32 = 0.07;
/// In cells with fewer pixels than this, marks and edges would be specks.
const LEAST_DETAIL: f32 = 6.0;

/// Solid at the lower right.
const SLOPE: Icon = Icon(&[Part::Fill(&[(2.0, -2.0), (2.0, 2.0), (-2.0, 2.0)], 0.0)]);
const PEG: Icon = Icon(&[Part::Disc(0.0, 0.0, 0.98), Part::Shade(-0.6, &Part::Disc(0.0, 0.0, 0.55))]);
const BUMPER: Icon = Icon(&[
    Part::Disc(0.0, 0.0, 0.98),
    Part::Shade(-0.55, &Part::Disc(0.0, 0.0, 0.72)),
    Part::Shade(0.7, &Part::Disc(0.0, 0.0, 0.36)),
]);
const SPOUT: Icon = Icon(&[Part::Ring(0.0, 0.0, 0.8, 0.2), Part::Disc(0.0, 0.0, 0.3)]);
const DRAIN: Icon = Icon(&[
    Part::Arc(0.0, 0.0, 0.72, 0.2, 0.0, 0.36),
    Part::Arc(0.0, 0.0, 0.72, 0.2, 0.5, 0.86),
    Part::Disc(0.0, 0.0, 0.2),
]);

/// In play, `running` holds the time and whether drains are open. Start tiles show only without it.
pub fn draw(grid: &Grid<char>, running: Option<(f32, bool)>, canvas: &mut Canvas) {
    let piece = |cell: Cell| grid.get(cell).map(|symbol| Piece::of(*symbol));
    let cells = || canvas.visible_cells(grid.width(), grid.height(), Vec2::ONE);
    let (fills, edges) = (cells(), cells());
    let mut run_end = Cell::new(0, -1);
    for cell in fills {
        match piece(cell) {
            Some(Piece::Block) if cell.y == run_end.y && cell.x < run_end.x => {}
            Some(Piece::Block) => {
                let length = (0..).take_while(|on| piece(cell.offset(*on, 0)) == Some(Piece::Block)).count();
                run_end = cell.offset(length as i32, 0);
                canvas.rect(Rect::new(cell.x as f32, cell.y as f32, length as f32, 1.0), SOLID);
            }
            Some(other) => draw_piece(other, cell.centre(), running, canvas),
            None => {}
        }
    }
    if canvas.pixel() * LEAST_DETAIL > 1.0 {
        return;
    }
    let width = (EDGE_WIDTH / canvas.pixel()).round().clamp(1.0, 3.0) * canvas.pixel();
    for (cell, own) in edges.filter_map(|cell| Some((cell, piece(cell)?))) {
        // A face against the wall of the box has no edge.
        let bare = |side: &Direction| piece(cell.step(*side)).is_some_and(|next| !next.covers(side.opposite()));
        for side in Direction::ALL.into_iter().filter(|side| own.covers(*side)).filter(bare) {
            let size = heading(side).perp().abs() + heading(side).abs() * width;
            canvas.rect(Rect::around(cell.centre() + heading(side) * (1.0 - width) / 2.0, size), EDGE);
        }
        if let Piece::Slope(corner) = own {
            let centre = cell.centre() + corner * width * 0.3;
            canvas.line(centre - corner.perp() / 2.0, centre + corner.perp() / 2.0, width, EDGE);
        }
    }
}

fn draw_piece(piece: Piece, at: Vec2, running: Option<(f32, bool)>, canvas: &mut Canvas) {
    let (seconds, draining) = running.unwrap_or((0.5, true));
    let palette = canvas.palette;
    match piece {
        Piece::Slope(corner) => {
            let turns = corner.to_angle() / std::f32::consts::TAU - 0.125;
            // Blocks are snapped to pixels, so a slope overlaps them a little to leave no seam.
            canvas.icon_turned(SLOPE, at, 1.0 + 1.5 * canvas.pixel(), turns, SOLID);
        }
        Piece::Peg => canvas.icon(PEG, at, 2.0 * PEG_RADIUS, EDGE.lighter(0.25)),
        Piece::Bumper => canvas.icon(BUMPER, at, 2.0 * BUMPER_RADIUS, palette[Hue::Red]),
        Piece::Fan(direction) => {
            let gust = (at.dot(heading(direction)) / 4.0 - seconds * 1.5).rem_euclid(1.0);
            let strength = if running.is_some() { 0.08 + 0.3 * gust * gust } else { 0.9 };
            canvas.icon_turned(CHEVRON, at, 0.7, direction as u8 as f32 / 4.0, palette[Hue::Cyan].alpha(strength));
        }
        Piece::Spout => canvas.icon(SPOUT, at, 0.9, palette[Hue::Green]),
        Piece::Drain if draining => canvas.icon_turned(DRAIN, at, 0.9, seconds, palette[Hue::Purple]),
        Piece::Drain => canvas.icon(DRAIN, at, 0.9, Colour::LINE),
        Piece::Start(hue) if running.is_none() => {
            let colour = palette[Hue::ALL[usize::from(hue)]];
            canvas.rect(Rect::around(at, Vec2::ONE), colour.alpha(0.15));
            for offset in [vec2(-0.18, 0.16), vec2(0.18, -0.16)] {
                canvas.ball(at + offset, 0.2, colour);
            }
        }
        Piece::Empty | Piece::Block | Piece::Start(_) => {}
    }
}

/// The flash of a peg or bumper that was hit.
pub fn light(piece: Piece, cell: Cell, strength: f32, canvas: &mut Canvas) {
    let (radius, hue) = if piece == Piece::Bumper { (BUMPER_RADIUS, Hue::Red) } else { (PEG_RADIUS, Hue::Cyan) };
    let colour = canvas.palette[hue];
    canvas.glow(cell.centre(), 3.2 * radius, colour.alpha(0.8 * strength));
    canvas.disc(cell.centre(), radius, colour.lighter(0.7).alpha(strength));
}
