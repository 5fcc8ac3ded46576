//! A frame's quads, and the transform and clip that they are added under.

use super::atlas::Placed;
use super::quad::{Edges, add_within};
use super::sprite::{MARGIN, Sprite};
use super::{Atlas, Colour, Corner, Dot, Mosaic, Palette, Quad, Rect, Swarm};
use crate::sim::Cell;
use glam::{Vec2, vec2};

#[derive(Clone, Copy)]
struct Lens {
    /// Pixels to a unit.
    scale: f32,
    origin: Vec2,
    clip: Rect,
    opacity: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    Ground,
    Sprites,
}

/// What is drawn among the sprites, but not from the atlas's quads.
#[derive(Clone, Debug, PartialEq)]
pub enum Inlay {
    Swarm(Swarm),
    Mosaic(Mosaic),
}

/// Every length is in the current units: see [`Canvas::within`].
pub struct Canvas {
    pub palette: Palette,
    pub atlas: Atlas,
    /// Opaque and untextured, and drawn first: large areas cost a software renderer far less this way.
    pub ground: Vec<Quad>,
    pub sprites: Vec<Quad>,
    /// Each with the number of sprites that lie beneath it.
    pub inlays: Vec<(usize, Inlay)>,
    pub dots: Vec<Dot>,
    /// If present, gets each line of text and its place in pixels, so that tests can read the screen.
    pub transcript: Option<Vec<(String, Rect)>>,
    /// The last backdrop: where nothing else is on its ground, in pixels, and its colours at the top and bottom of that.
    pub(super) beneath: (Rect, [Colour; 2]),
    /// In pixels.
    pub(super) screen: Vec2,
    /// A place in the atlas that gives a quad its plain colour.
    pub(super) solid: Vec2,
    lens: Lens,
}

impl Default for Canvas {
    fn default() -> Self {
        let lens = Lens { scale: 1.0, origin: Vec2::ZERO, clip: Rect::default(), opacity: 255 };
        Self {
            palette: Palette::default(),
            atlas: Atlas::default(),
            ground: Vec::new(),
            sprites: Vec::new(),
            inlays: Vec::new(),
            dots: Vec::new(),
            transcript: None,
            beneath: Default::default(),
            screen: Vec2::ZERO,
            solid: Vec2::ZERO,
            lens,
        }
    }
}

impl Canvas {
    /// Replaces the picture. `draw` runs again if the atlas had to make room.
    pub fn frame(&mut self, pixels: Vec2, pixels_per_unit: f32, mut draw: impl FnMut(&mut Self)) {
        self.screen = pixels;
        self.atlas.suit_screen(pixels);
        let mut atlas_was_empty = false;
        loop {
            self.lens = Lens { scale: pixels_per_unit, origin: Vec2::ZERO, clip: Rect::sized(pixels), opacity: 255 };
            self.wipe();
            self.solid = self.atlas.get(Sprite::Solid).uv.centre();
            draw(self);
            if atlas_was_empty {
                self.atlas.grow_if_crowded();
            }
            if !self.atlas.make_room(atlas_was_empty) {
                break;
            }
            atlas_was_empty = true;
        }
    }

    /// Takes back all that has been drawn. The sprites that it needed stay in the atlas.
    pub fn wipe(&mut self) {
        self.beneath = Default::default();
        self.ground.clear();
        self.sprites.clear();
        self.inlays.clear();
        self.dots.clear();
        self.transcript.iter_mut().for_each(Vec::clear);
    }

    /// Draws in other units, with `window` (in those) filling the width of `area` (in these), clipped to it.
    pub fn within(&mut self, area: Rect, window: Rect, draw: impl FnOnce(&mut Self)) {
        let pixels = self.snapped(area);
        let scale = pixels.w / window.w;
        if scale.is_normal() {
            let origin = pixels.min() - window.min() * scale;
            self.under(Lens { scale, origin, clip: self.lens.clip.intersection(pixels), ..self.lens }, draw);
        }
    }

    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.under(Lens { clip: self.lens.clip.intersection(self.snapped(area)), ..self.lens }, draw);
    }

    pub fn shifted(&mut self, by: Vec2, draw: impl FnOnce(&mut Self)) {
        self.under(Lens { origin: self.lens.origin + (by * self.lens.scale).round(), ..self.lens }, draw);
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        self.under(Lens { opacity: (f32::from(self.lens.opacity) * opacity.clamp(0.0, 1.0)) as u8, ..self.lens }, draw);
    }

    fn under(&mut self, lens: Lens, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.lens, lens);
        draw(self);
        self.lens = outer;
    }

    /// The width of one pixel.
    pub fn pixel(&self) -> f32 {
        1.0 / self.lens.scale
    }

    /// What is not clipped away.
    pub fn visible(&self) -> Rect {
        let Lens { scale, origin, clip, .. } = self.lens;
        Rect::between((clip.min() - origin) / scale, (clip.max() - origin) / scale)
    }

    /// The cells of a `columns` by `rows` grid at the origin that are in sight, or next to one that is.
    pub fn visible_cells(&self, columns: i32, rows: i32, cell: Vec2) -> impl Iterator<Item = Cell> + use<> {
        let (min, max) = (self.visible().min() / cell - 1.0, self.visible().max() / cell + 2.0);
        let across = (min.x as i32).max(0)..(max.x as i32).min(columns);
        ((min.y as i32).max(0)..(max.y as i32).min(rows))
            .flat_map(move |y| across.clone().map(move |x| Cell::new(x, y)))
    }

    /// All of its own state that bears on what is drawn next.
    pub(super) fn outlook(&self) -> u64 {
        let Lens { scale, origin, clip, opacity } = self.lens;
        super::hash(([scale, origin.x, origin.y].map(f32::to_bits), clip, opacity, self.beneath, self.palette))
    }

    pub(super) fn opacity(&self) -> u8 {
        self.lens.opacity
    }

    pub(super) fn pixels(&self, length: f32) -> f32 {
        length * self.lens.scale
    }

    pub(super) fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.lens.origin + point * self.lens.scale
    }

    /// In pixels, with each edge on a pixel's edge, so that neighbours meet without a seam.
    pub(super) fn snapped(&self, area: Rect) -> Rect {
        Rect::between(self.to_pixels(area.min()).round(), self.to_pixels(area.max()).round())
    }

    pub(super) fn shows(&self, pixels: Rect) -> bool {
        self.lens.clip.overlaps(pixels)
    }

    /// A flat or top-to-bottom shaded rectangle, in pixels.
    pub(super) fn fill(&mut self, layer: Layer, pixels: Rect, top: Colour, bottom: Colour) {
        if pixels.w > 0.0 && pixels.h > 0.0 {
            self.add(layer, corners(pixels), Rect::new(self.solid.x, self.solid.y, 0.0, 0.0), [top, bottom]);
        }
    }

    /// The same picture in one layer.
    pub fn make_ground_into_sprites(&mut self) {
        self.ground.as_flattened_mut().iter_mut().for_each(|corner| corner.colour[3] = u16::from(u8::MAX) << 8);
        self.inlays.iter_mut().for_each(|(above, _)| *above += self.ground.len());
        self.ground.append(&mut self.sprites);
        std::mem::swap(&mut self.ground, &mut self.sprites);
    }

    /// Over all else.
    pub fn set_bottom_left_pixel(&mut self, colour: Colour) {
        self.sprites.push(flat(Rect::new(0.0, self.screen.y - 1.0, 1.0, 1.0), self.solid, colour));
    }

    /// The texels `uv` over a rectangle in pixels.
    pub(super) fn copy(&mut self, pixels: Rect, uv: Rect, colour: Colour) {
        self.add(Layer::Sprites, corners(pixels), uv, [colour; 2]);
    }

    /// Sprites at their own size, from a point in pixels.
    pub(super) fn copy_all(&mut self, sprites: &[Placed], from: Vec2, colour: Colour) {
        let (clip, colour) = (Edges::of(self.lens.clip), fine(colour, self.lens.opacity));
        for Placed { uv, bounds } in sprites {
            let pixels = Rect { x: bounds.x + from.x, y: bounds.y + from.y, ..*bounds };
            add_within(&quad(corners(pixels), *uv, [colour; 2]), clip, &mut self.sprites);
        }
    }

    /// A whole sprite, stretched to `size` and turned clockwise, with its margin so that its edges stay smooth.
    pub(super) fn stamp(&mut self, sprite: Sprite, centre: Vec2, size: Vec2, radians: f32, colour: Colour) {
        if !self.shows(Rect::around(centre, Vec2::splat(size.x + size.y))) {
            return;
        }
        let placed = self.atlas.get(sprite);
        let with_margin = 1.0 + (2 * MARGIN) as f32 / placed.bounds.size().max(Vec2::ONE);
        let mut corners = corners(Rect::around(centre, size * with_margin));
        if radians != 0.0 {
            let turn = Vec2::from_angle(radians);
            corners = corners.map(|corner| centre + turn.rotate(corner - centre));
        }
        self.add(
            Layer::Sprites,
            corners,
            Rect::around(placed.uv.centre(), placed.uv.size() * with_margin),
            [colour; 2],
        );
    }

    pub(super) fn add(&mut self, layer: Layer, positions: [Vec2; 4], uv: Rect, colours: [Colour; 2]) {
        let Lens { clip, opacity, .. } = self.lens;
        let quads = if layer == Layer::Ground { &mut self.ground } else { &mut self.sprites };
        let top = fine(colours[0], opacity);
        let bottom = if colours[0] == colours[1] { top } else { fine(colours[1], opacity) };
        add_within(&quad(positions, uv, [top, bottom]), Edges::of(clip), quads);
    }
}

#[inline(always)]
fn fine(colour: Colour, opacity: u8) -> [u16; 4] {
    let [r, g, b, a] = colour.premultiplied(opacity);
    [u16::from(r) << 8, u16::from(g) << 8, u16::from(b) << 8, u16::from(a) << 8]
}

#[inline(always)]
fn quad([a, b, c, d]: [Vec2; 4], uv: Rect, [upper, lower]: [[u16; 4]; 2]) -> Quad {
    let uvs = corners(uv);
    [
        Corner { position: a, uv: uvs[0], colour: upper },
        Corner { position: b, uv: uvs[1], colour: upper },
        Corner { position: c, uv: uvs[2], colour: lower },
        Corner { position: d, uv: uvs[3], colour: lower },
    ]
}

/// One colour over a rectangle in pixels.
pub(super) fn flat(pixels: Rect, uv: Vec2, colour: Colour) -> Quad {
    quad(corners(pixels), Rect::new(uv.x, uv.y, 0.0, 0.0), [fine(colour, u8::MAX); 2])
}

#[inline(always)]
fn corners(Rect { x, y, w, h }: Rect) -> [Vec2; 4] {
    [vec2(x, y), vec2(x + w, y), vec2(x + w, y + h), vec2(x, y + h)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Style;

    #[test]
    fn nothing_is_drawn_outside_the_clip() {
        let mut canvas = Canvas::default();
        let area = Rect::new(20.0, 20.0, 40.0, 40.0);
        canvas.frame(vec2(100.0, 100.0), 1.0, |canvas| {
            canvas.clipped(area, |canvas| canvas.line(vec2(0.0, 5.0), vec2(90.0, 70.0), 30.0, Colour::TEXT));
        });
        assert!(!canvas.sprites.is_empty());
        assert!(canvas.sprites.iter().flatten().all(|corner| area.inset(-0.01).contains(corner.position)));
    }

    #[test]
    fn text_after_two_hundred_sizes_matches_a_fresh_canvas_and_the_atlas_stays_small() {
        let outline = |canvas: &mut Canvas, scale: f32| {
            let draw = |canvas: &mut Canvas| _ = canvas.text("Quadcade 0123", vec2(0.0, 40.0), Style::bold(16.0));
            canvas.frame(vec2(1000.0, 1000.0), scale, draw);
            canvas.sprites.iter().map(|quad| quad.map(|corner| corner.position)).collect::<Vec<_>>()
        };
        let mut used = Canvas::default();
        for step in 0..200 {
            let scale = 0.5 + step as f32 / 40.0;
            assert_eq!(outline(&mut used, scale), outline(&mut Canvas::default(), scale));
        }
        assert_eq!(used.atlas.side(), 512);
    }

    #[test]
    fn the_atlas_suits_the_screen_and_shrinks_with_it() {
        let mut canvas = Canvas::default();
        let sides = [(1920.0, 1080.0), (3840.0, 2160.0), (640.0, 480.0), (0.0, 0.0)].map(|(width, height)| {
            canvas.frame(vec2(width, height), 1.0, |_| {});
            canvas.atlas.side()
        });
        assert_eq!(sides, [1024, 2048, 512, 512]);
    }
}
