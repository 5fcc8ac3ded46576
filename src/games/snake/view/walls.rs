//! Walls, drawn as whole rounded slabs rather than cell by cell.

use super::orientation::Orientation;
use crate::draw::Part::{Arc, Block, Disc, Fill, Shade, Stroke};
use crate::draw::{Canvas, Colour, Icon, Rect, hash};
use crate::games::snake::board::Terrain;
use crate::games::snake::level::Walls;
use crate::sim::{Cell, Grid};

const RADIUS: f32 = 0.3;
/// How much of a wall's side shows beneath its top.
const HEIGHT: f32 = 0.18;

const RIVET: Icon = Icon(&[Shade(-0.22, &Block(0.0, -0.16, 0.2, 0.2, 0.1))]);
const BRICKS: Icon =
    Icon(&[Shade(0.12, &Block(-0.2, -0.56, 0.6, 0.27, 0.1)), Shade(-0.16, &Block(0.2, 0.16, 0.6, 0.27, 0.1))]);
const LEAVES: Icon = Icon(&[
    Shade(0.16, &Arc(-0.36, -0.52, 0.26, 0.13, 0.3, 0.7)),
    Shade(-0.25, &Arc(0.36, -0.22, 0.26, 0.13, 0.3, 0.7)),
    Shade(0.1, &Arc(-0.2, 0.1, 0.26, 0.13, 0.3, 0.7)),
]);
const BLOSSOM: Icon = Icon(&[
    Shade(-0.25, &Arc(-0.3, -0.5, 0.26, 0.13, 0.3, 0.7)),
    Shade(0.45, &Disc(0.3, 0.1, 0.12)),
    Shade(0.16, &Arc(-0.36, 0.08, 0.26, 0.13, 0.3, 0.7)),
]);
const FACET: Icon = Icon(&[Shade(0.1, &Fill(&[(0.0, -0.62), (0.44, -0.16), (0.0, 0.3), (-0.44, -0.16)], 0.05))]);
const GLINT: Icon = Icon(&[
    Shade(0.25, &Stroke(&[(-0.4, 0.0), (0.1, -0.5)], 0.14)),
    Shade(0.15, &Stroke(&[(0.0, 0.2), (0.36, -0.16)], 0.14)),
]);

pub struct Masonry {
    style: Walls,
    /// They overlap, and together cover every wall.
    slabs: Vec<Rect>,
    /// Differs for any board that looks different.
    pub key: u64,
}

impl Masonry {
    pub fn of(terrain: &Grid<Terrain>, style: Walls) -> Self {
        let is_wall = |x, y| terrain.get(Cell::new(x, y)) == Some(&Terrain::Wall);
        let across = slabs(terrain.width(), terrain.height(), is_wall);
        let down = slabs(terrain.height(), terrain.width(), |y, x| is_wall(x, y));
        let down = down.into_iter().map(|slab| Orientation::OnEnd.area(slab));
        let is_lone =
            |slab: &Rect| Cell::new(slab.x as i32, slab.y as i32).neighbours().iter().all(|it| !is_wall(it.x, it.y));
        let slabs =
            across.into_iter().filter(|slab| slab.w > 1.0 || is_lone(slab)).chain(down.filter(|slab| slab.h > 1.0));
        let slabs: Vec<Rect> = slabs.collect();
        Self { key: hash((style as u8, terrain.width(), terrain.height(), &slabs)), style, slabs }
    }

    pub fn draw(&self, canvas: &mut Canvas, terrain: &Grid<Terrain>, orientation: Orientation) {
        let (colour, marks): (u32, &[Icon]) = match self.style {
            Walls::Slate => (0x434f94, &[RIVET]),
            Walls::Brick => (0x96503f, &[BRICKS]),
            Walls::Hedge => (0x235f4d, &[LEAVES, LEAVES, BLOSSOM, LEAVES, LEAVES]),
            Walls::Crystal => (0x5a4ba6, &[FACET, FACET, GLINT]),
        };
        let (colour, visible) = (Colour::hex(colour), canvas.visible());
        let slabs = || self.slabs.iter().map(|slab| orientation.area(*slab)).filter(|slab| slab.overlaps(visible));
        if canvas.pixel() > 1.0 / 9.0 {
            return slabs().for_each(|slab| canvas.rect(slab, colour.lighter(0.08)));
        }
        // Of the shaded foot and the lit rim, only what the top will not cover is drawn.
        let rim = (0.05_f32).max(canvas.pixel());
        for (down, depth, shade) in [(1.0, HEIGHT, colour.darker(0.45)), (0.0, rim, colour.lighter(0.2))] {
            for slab in slabs() {
                let depth = depth + canvas.pixel();
                canvas
                    .rect(Rect { y: slab.y + (slab.h - depth) * down, h: depth, ..slab }.inset_by(RADIUS, 0.0), shade);
                [0.0, 1.0]
                    .into_iter()
                    .for_each(|across| canvas.disc(slab.inset(RADIUS).at(across, down), RADIUS, shade));
            }
        }
        for slab in slabs() {
            canvas.rounded(Rect { y: slab.y + rim, h: slab.h - HEIGHT - rim, ..slab }, RADIUS, colour);
        }
        if canvas.pixel() < 1.0 / 12.0 {
            for cell in orientation.visible_cells(canvas, terrain) {
                if terrain[cell] == Terrain::Wall {
                    let mark = marks[(cell.x * 7 + cell.y * 11 + cell.x * cell.y) as usize % marks.len()];
                    canvas.icon(mark, orientation.centre(cell), 1.0, colour);
                }
            }
        }
    }
}

/// Each row's unbroken runs, with those that match the row above joined to it.
fn slabs(width: i32, height: i32, is_wall: impl Fn(i32, i32) -> bool) -> Vec<Rect> {
    let mut slabs: Vec<Rect> = Vec::new();
    // The last slab to start in each column.
    let mut latest = vec![usize::MAX; width as usize];
    for y in 0..height {
        for from in (0..width).filter(|x| is_wall(*x, y) && !is_wall(x - 1, y)) {
            let length = (from..width).take_while(|x| is_wall(*x, y)).count();
            let run = Rect::new(from as f32, y as f32, length as f32, 1.0);
            match slabs.get_mut(latest[from as usize]) {
                Some(above) if above.w == run.w && above.bottom() == run.y => above.h += 1.0,
                _ => {
                    latest[from as usize] = slabs.len();
                    slabs.push(run);
                }
            }
        }
    }
    slabs
}
