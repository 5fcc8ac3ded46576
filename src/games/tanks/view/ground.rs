//! Drawing terrain, for the game and the editor alike.

use super::art;
use super::paints::Paints;
use crate::draw::{Canvas, Colour, Hue, Rect, Vec2, vec2};
use crate::games::tanks::terrain::Patch;
use crate::sim::{Cell, Direction};

/// With tiles of fewer pixels than this, detail is left out.
const PLAIN_BELOW: f32 = 7.0;
/// Each tile of water swells in its turn, so that most of a lake is still and need not be painted again.
const SWELL_EVERY: f32 = 8.0;
const SWELL_SECONDS: f32 = 1.2;
const SHADOW: Colour = Colour::hex(0x0a0c1a);
const SHADOW_FALL: Vec2 = vec2(0.06, 0.1);
/// Dark enough for a pale blue tank to show on it.
const ICE: Colour = Colour::hex(0x38617f);
const DEEP: Colour = Colour::hex(0x10309a);
pub const STEEL: Colour = Colour::hex(0x8b96bd);

fn square(tile: Cell) -> Rect {
    Rect::new(tile.x as f32, tile.y as f32, 1.0, 1.0)
}

/// Steady, and different from one tile to the next, from 0 to 1.
fn grain(tile: Cell) -> f32 {
    (tile.x * 73 + tile.y * 151 + tile.x * tile.y * 31).rem_euclid(17) as f32 / 16.0
}

/// A map to draw, as each tile's patches.
pub struct Ground<Tiles: Fn(Cell) -> [Patch; 4]> {
    pub columns: i32,
    pub rows: i32,
    pub tile: Tiles,
    pub seconds: f32,
}

impl<Tiles: Fn(Cell) -> [Patch; 4]> Ground<Tiles> {
    fn in_sight(&self, canvas: &Canvas) -> impl Iterator<Item = (Cell, [Patch; 4])> + use<'_, Tiles> {
        let tiles = canvas.visible_cells(self.columns, self.rows, Vec2::ONE);
        tiles.map(|tile| (tile, (self.tile)(tile))).filter(|(_, patches)| *patches != [Patch::Open; 4])
    }

    /// What tanks drive over or round: water, ice and the shadows of walls.
    pub fn draw_floor(&self, canvas: &mut Canvas) {
        let is_plain = canvas.pixel() * PLAIN_BELOW > 1.0;
        for (tile, patches) in self.in_sight(canvas) {
            if patches.contains(&Patch::Water) {
                self.draw_water(canvas, tile, is_plain);
            } else if patches.contains(&Patch::Ice) {
                let ice = ICE.darker(0.06 * grain(tile));
                canvas.rect(square(tile), ice);
                if !is_plain {
                    canvas.icon(art::GLINTS, tile.centre(), 1.0, Colour::TEXT.alpha(0.35 + 0.3 * grain(tile)));
                }
            }
        }
        for (tile, patches) in self.in_sight(canvas).filter(|_| !is_plain) {
            let casts = |patch: &Patch| *patch == Patch::BRICK || *patch == Patch::Steel;
            if patches.iter().all(casts) {
                canvas.rect(square(tile).moved(SHADOW_FALL), SHADOW.alpha(0.6));
                continue;
            }
            for quarter in (0..4).filter(|quarter| casts(&patches[*quarter])) {
                canvas.rect(square(tile).cell(2, 2, 0.0, quarter).moved(SHADOW_FALL), SHADOW.alpha(0.6));
            }
        }
    }

    fn draw_water(&self, canvas: &mut Canvas, tile: Cell, is_plain: bool) {
        let (area, blue) = (square(tile), canvas.palette[Hue::Blue]);
        canvas.rect(area, blue.mix(DEEP, 0.72));
        if is_plain {
            return;
        }
        for side in Direction::ALL {
            let Cell { x, y } = tile.step(side);
            let is_on_map = (0..self.columns).contains(&x) && (0..self.rows).contains(&y);
            if is_on_map && !(self.tile)(tile.step(side)).contains(&Patch::Water) {
                let mut rest = area;
                let (bank, colour) = match side {
                    Direction::Up => (rest.cut_top(0.13), blue.darker(0.68)),
                    Direction::Left => (rest.cut_left(0.07), blue.darker(0.68)),
                    Direction::Down => (rest.cut_bottom(0.05), blue.darker(0.05)),
                    Direction::Right => (rest.cut_right(0.05), blue.darker(0.2)),
                };
                canvas.rect(bank, colour);
            }
        }
        let phase = (self.seconds / SWELL_EVERY + grain(tile)).fract() * SWELL_EVERY / SWELL_SECONDS;
        let swell = (1.0 - (2.0 * phase - 1.0).powi(2)).max(0.0);
        let colour = blue.lighter(0.45).alpha(0.3 + 0.4 * swell);
        canvas.icon(art::RIPPLES, area.centre() + vec2(0.06 * swell - 0.02, 0.02), 0.92, colour);
    }

    /// `steel` gives the colour of a patch of it.
    pub fn draw_walls(&self, canvas: &mut Canvas, steel: impl Fn(Cell) -> Colour) {
        let (is_plain, brick) = (canvas.pixel() * PLAIN_BELOW > 1.0, Paints::of(&canvas.palette).brick);
        for (tile, patches) in self.in_sight(canvas) {
            let (area, brick) = (square(tile), brick.darker(0.1 * grain(tile)));
            let steel =
                |quarter: usize| steel(Cell::new(2 * tile.x + quarter as i32 % 2, 2 * tile.y + quarter as i32 / 2));
            match patches {
                [Patch::BRICK, Patch::BRICK, Patch::BRICK, Patch::BRICK] if is_plain => canvas.rect(area, brick),
                [Patch::BRICK, Patch::BRICK, Patch::BRICK, Patch::BRICK] => {
                    canvas.icon(art::WALL, area.centre(), 1.0, brick)
                }
                [Patch::Steel, Patch::Steel, Patch::Steel, Patch::Steel] => {
                    canvas.icon(art::PLATE, area.centre(), 1.0, steel(0))
                }
                _ => {
                    for quarter in (0..4).filter(|quarter| patches[*quarter] == Patch::Steel) {
                        canvas.icon(art::PLATE, area.cell(2, 2, 0.0, quarter).centre(), 0.5, steel(quarter));
                    }
                    draw_broken_wall(canvas, area, patches, brick);
                }
            }
        }
    }

    /// What hides tanks.
    pub fn draw_trees(&self, canvas: &mut Canvas) {
        let leaves = Paints::of(&canvas.palette).leaves.alpha(0.94);
        for (tile, _) in self.in_sight(canvas).filter(|(_, patches)| patches.contains(&Patch::Trees)) {
            canvas.icon(art::CANOPY, tile.centre(), 1.2, leaves.darker(0.2 * grain(tile)));
        }
    }
}

/// Pairs of pieces make long bricks, a piece further along in every other course.
fn draw_broken_wall(canvas: &mut Canvas, area: Rect, patches: [Patch; 4], colour: Colour) {
    let stands = |x: usize, y: usize| {
        x < 4 && matches!(patches[x / 2 + y / 2 * 2], Patch::Brick(pieces) if pieces & (1 << (x % 2 + y % 2 * 2)) != 0)
    };
    for y in 0..4 {
        let mut x = 0;
        while x < 4 {
            let centre = area.cell(4, 4, 0.0, x + 4 * y).centre();
            if stands(x, y) && stands(x + 1, y) && x % 2 == y % 2 {
                canvas.icon(art::LONG_BRICK, centre + vec2(0.125, 0.0), 0.5, colour);
                x += 1;
            } else if stands(x, y) {
                canvas.icon(art::SHORT_BRICK, centre, 0.25, colour);
            }
            x += 1;
        }
    }
}
