//! Portals and their exits. A pair shares a number and a colour; a one-way portal is square.

use super::orientation::Orientation;
use crate::draw::Part::{Arc, Block, Cut};
use crate::draw::{Canvas, Colour, Hue, Icon, Palette, Style, Vec2};
use crate::games::snake::board::{Link, Terrain};
use crate::sim::Grid;

const HUES: [Hue; 6] = [Hue::Cyan, Hue::Orange, Hue::Purple, Hue::Yellow, Hue::Blue, Hue::Red];

const SWIRL: Icon = Icon(&[
    Arc(0.0, 0.0, 0.88, 0.14, 0.0, 0.2),
    Arc(0.0, 0.0, 0.88, 0.14, 0.333, 0.533),
    Arc(0.0, 0.0, 0.88, 0.14, 0.667, 0.867),
]);
const FRAME: Icon = Icon(&[Block(0.0, 0.0, 0.92, 0.92, 0.3), Cut(&Block(0.0, 0.0, 0.7, 0.7, 0.14))]);
const PANE: Icon = Icon(&[Block(0.0, 0.0, 0.9, 0.9, 0.3)]);
const BRACKETS: Icon = Icon(&[
    Block(0.0, 0.0, 0.92, 0.92, 0.3),
    Cut(&Block(0.0, 0.0, 0.74, 0.74, 0.14)),
    Cut(&Block(0.0, 0.0, 0.36, 1.0, 0.0)),
    Cut(&Block(0.0, 0.0, 1.0, 0.36, 0.0)),
]);

pub fn colour(palette: &Palette, terrain: Terrain) -> Colour {
    match terrain {
        Terrain::Portal(number) | Terrain::Exit(number) => palette[HUES[usize::from(number) % HUES.len()]],
        Terrain::Wild | Terrain::Floor | Terrain::Wall => Colour::TEXT,
    }
}

pub fn draw_all(canvas: &mut Canvas, terrain: &Grid<Terrain>, links: &[Link], orientation: Orientation, seconds: f32) {
    let size = (9.0 * canvas.pixel()).clamp(1.0, 1.6);
    for cell in orientation.visible_cells(canvas, terrain) {
        let (kind, at) = (terrain[cell], orientation.centre(cell));
        if matches!(kind, Terrain::Floor | Terrain::Wall) {
            continue;
        }
        let colour = colour(&canvas.palette, kind);
        match kind {
            Terrain::Exit(number) => {
                canvas.icon(BRACKETS, at, size, colour.alpha(0.8));
                draw_sign(canvas, Terrain::Portal(number).symbol(), at, size, colour.alpha(0.7));
                continue;
            }
            Terrain::Portal(number) if !links[usize::from(number)].exits.is_empty() => {
                canvas.glow(at, 1.3 * size, colour.alpha(0.35));
                canvas.icon(PANE, at, size, Colour::INK);
                // A frame that sinks inwards: the way in, and not out.
                let sunk = (seconds * 0.9).fract();
                canvas.icon(FRAME, at, size * (1.0 - 0.6 * sunk), colour.alpha(0.5 * (1.0 - sunk)));
                canvas.icon(FRAME, at, size, colour);
            }
            _ => {
                canvas.glow(at, 1.3 * size, colour.alpha(0.35));
                canvas.disc(at, 0.46 * size, Colour::INK);
                canvas.ring(at, 0.46 * size, 0.1 * size, colour);
                canvas.icon_turned(SWIRL, at, 1.26 * size, seconds * 0.4, colour.alpha(0.7));
            }
        }
        draw_sign(canvas, if kind == Terrain::Wild { '?' } else { kind.symbol() }, at, size, colour.lighter(0.4));
    }
}

pub fn draw_wild_exit(canvas: &mut Canvas, at: Vec2, seconds: f32) {
    let colour = Colour::TEXT.alpha(0.55);
    canvas.icon_turned(SWIRL, at, 1.05, -seconds * 0.4, colour);
    draw_sign(canvas, '?', at, 1.0, colour);
}

fn draw_sign(canvas: &mut Canvas, sign: char, at: Vec2, size: f32, colour: Colour) {
    if size > 10.0 * canvas.pixel() {
        canvas.text(sign.encode_utf8(&mut [0; 4]), at, Style::bold(0.56 * size).centred().colour(colour));
    }
}
