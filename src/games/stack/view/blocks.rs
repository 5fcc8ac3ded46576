//! The block art: tiles joined into one slab for each piece, with a mark that tells shapes apart without colour.

use crate::draw::{Canvas, Colour, Hue, Icon, Palette, Part, Rect, Vec2, vec2};
use crate::games::stack::piece::Shape;
use crate::sim::{Cell, Direction, Grid};

/// In the order of [`Shape::ALL`]. Mirror images are far apart in hue and lightness.
const HUES: [Hue; 7] = [Hue::Red, Hue::Blue, Hue::Green, Hue::Cyan, Hue::Orange, Hue::Yellow, Hue::Purple];
static MARKS: [Icon; 7] = [
    Icon(&[Part::Stroke(&[(-0.7, 0.0), (0.7, 0.0)], 0.5)]),
    Icon(&[Part::Ring(0.0, 0.0, 0.66, 0.4)]),
    Icon(&[Part::Fill(&[(0.0, -0.62), (0.7, 0.55), (-0.7, 0.55)], 0.16)]),
    Icon(&[Part::Stroke(&[(-0.58, 0.58), (0.58, -0.58)], 0.48)]),
    Icon(&[Part::Stroke(&[(-0.55, -0.55), (0.55, 0.55)], 0.4), Part::Stroke(&[(-0.55, 0.55), (0.55, -0.55)], 0.4)]),
    Icon(&[Part::Disc(0.0, 0.0, 0.58)]),
    Icon(&[Part::Fill(&[(0.0, -0.76), (0.76, 0.0), (0.0, 0.76), (-0.76, 0.0)], 0.12)]),
];
const GAP: f32 = 0.08;
/// Marks and joints are left off blocks of fewer pixels than this.
const DETAILED: f32 = 9.0;

pub fn colour_of(shape: Shape, palette: &Palette) -> Colour {
    palette[HUES[shape as usize]]
}

pub fn colour_of_symbol(symbol: char, palette: &Palette) -> Colour {
    Shape::of(symbol).map_or(Colour::STEEL, |shape| colour_of(shape, palette))
}

/// One filled cell, ready to draw.
#[derive(Clone, Copy)]
pub struct Block {
    /// Its top left corner.
    pub at: Vec2,
    pub symbol: char,
    pub colour: Colour,
    /// Whether it is one with the block to its right, the one below, and both of those and the one between.
    pub joins: [bool; 3],
}

impl Block {
    /// `is_alike` asks about the cell this far right and down.
    pub fn joins(is_alike: impl Fn(i32, i32) -> bool) -> [bool; 3] {
        let (right, below) = (is_alike(1, 0), is_alike(0, 1));
        [right, below, right && below && is_alike(1, 1)]
    }
}

pub fn draw_blocks(blocks: &[Block], size: f32, canvas: &mut Canvas) {
    let pixel = canvas.pixel();
    let detailed = size >= DETAILED * pixel;
    // Whole pixels, so that a joint's edges round the same way as its tiles'.
    let most = if detailed { (size / pixel).floor() - 1.0 } else { (size / pixel).floor() };
    let side = (size * (1.0 - GAP) / pixel).round().min(most).max(1.0) * pixel;
    let face = |block: &Block| Rect::around(block.at + size / 2.0 + pixel / 64.0, Vec2::splat(side));
    for block in blocks.iter().filter(|block| detailed && Shape::of(block.symbol).is_some()) {
        for (_, along) in block.joins.into_iter().zip([Vec2::X, Vec2::Y, Vec2::ONE]).filter(|(joined, _)| *joined) {
            let joint = along * 0.5 * size + (Vec2::ONE - along) * side;
            canvas.rect(Rect::around(face(block).centre() + along * size / 2.0, joint), block.colour.darker(0.36));
        }
    }
    for block in blocks {
        canvas.tile(face(block), block.colour);
        if let Some(shape) = Shape::of(block.symbol).filter(|_| detailed) {
            canvas.icon(MARKS[shape as usize], face(block).at(0.5, 0.53), 0.36 * size, block.colour.darker(0.27));
        }
    }
}

/// A piece, with the lower left corner of its bounds at `foot`.
pub fn draw_piece(shape: Shape, facing: Direction, foot: Vec2, size: f32, colour: Colour, canvas: &mut Canvas) {
    let cells = shape.form(facing).cells;
    let block = |cell: Cell| Block {
        at: foot + vec2(cell.x as f32, -1.0 - cell.y as f32) * size,
        symbol: shape.letter(),
        colour,
        joins: Block::joins(|right, down| cells.contains(&cell.offset(right, -down))),
    };
    draw_blocks(&cells.map(block), size, canvas);
}

/// A piece as it enters, in the middle of a box.
pub fn draw_preview(shape: Shape, centre: Vec2, size: f32, colour: Colour, canvas: &mut Canvas) {
    let form = shape.form(Direction::Up);
    let foot = centre + vec2(-form.width as f32, form.height as f32) * size / 2.0;
    draw_piece(shape, Direction::Up, foot, size, colour, canvas);
}

/// Where a piece would land: its silhouette, faintly filled.
pub fn draw_ghost(shape: Shape, facing: Direction, foot: Vec2, colour: Colour, canvas: &mut Canvas) {
    let cells = shape.form(facing).cells;
    let edge = (0.08 / canvas.pixel()).round().max(1.0) * canvas.pixel();
    for cell in cells {
        let area = Rect::new(foot.x + cell.x as f32, foot.y - 1.0 - cell.y as f32, 1.0, 1.0);
        canvas.rect(area, colour.alpha(0.16));
        let sides = [
            (cell.offset(0, 1), { area }.cut_top(edge)),
            (cell.offset(0, -1), { area }.cut_bottom(edge)),
            (cell.offset(-1, 0), { area }.cut_left(edge)),
            (cell.offset(1, 0), { area }.cut_right(edge)),
        ];
        for (_, side) in sides.into_iter().filter(|(beyond, _)| !cells.contains(beyond)) {
            canvas.rect(side, colour.darker(0.2));
        }
    }
}

/// Level text, for the editor and the help page.
pub fn draw_grid(grid: &Grid<char>, canvas: &mut Canvas) {
    let block = |cell: Cell| Block {
        at: cell.corner(),
        symbol: grid[cell],
        colour: colour_of_symbol(grid[cell], &canvas.palette),
        joins: Block::joins(|right, down| grid.get(cell.offset(right, down)) == Some(&grid[cell])),
    };
    let cells = canvas.visible_cells(grid.width(), grid.height(), Vec2::ONE);
    let blocks: Vec<Block> = cells.filter(|cell| grid[*cell] != Grid::EMPTY).map(block).collect();
    draw_blocks(&blocks, 1.0, canvas);
}
