//! The shapes. Boxes land on whole pixels, so that they are crisp; round things do not, so that they move smoothly.

use super::canvas::Layer;
use super::sprite::{LARGEST, Sprite, rung};
use super::{Canvas, Colour, Icon, Rect};
use glam::{Vec2, vec2};

impl Canvas {
    /// An opaque area beneath everything that is not ground, whatever the order of the calls. Use it for backgrounds.
    pub fn ground(&mut self, area: Rect, colour: Colour) {
        self.fill(Layer::Ground, self.snapped(area), colour, colour);
    }

    /// A rounded box whose inside is ground.
    pub fn panel(&mut self, area: Rect, radius: f32, colour: Colour) {
        self.rounded_on(Layer::Ground, area, radius, [colour; 2]);
    }

    pub fn panel_gradient(&mut self, area: Rect, radius: f32, top: Colour, bottom: Colour) {
        self.rounded_on(Layer::Ground, area, radius, [top, bottom]);
    }

    pub fn rect(&mut self, area: Rect, colour: Colour) {
        self.gradient(area, colour, colour);
    }

    pub fn gradient(&mut self, area: Rect, top: Colour, bottom: Colour) {
        self.fill(Layer::Sprites, self.snapped(area), top, bottom);
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, colour: Colour) {
        self.rounded_on(Layer::Sprites, area, radius, [colour; 2]);
    }

    fn rounded_on(&mut self, layer: Layer, area: Rect, radius: f32, [top, bottom]: [Colour; 2]) {
        let mut middle = self.snapped(area);
        let radius = self.corner_radius(middle, radius);
        self.corners(middle, radius, Sprite::Disc(2 * radius as u16), [top, bottom]);
        self.fill(layer, middle.cut_top(radius).inset_by(radius, 0.0), top, top);
        self.fill(layer, middle.cut_bottom(radius).inset_by(radius, 0.0), bottom, bottom);
        self.fill(layer, middle, top, bottom);
    }

    /// The edge of a rounded box, `width` thick on its inside.
    pub fn outline(&mut self, area: Rect, radius: f32, width: f32, colour: Colour) {
        let edge = self.snapped(area);
        let width = self.pixels(width).round().max(1.0);
        let radius = self.corner_radius(edge, radius.max(width * self.pixel()));
        self.corners(edge, radius, Sprite::Ring(2 * radius as u16, 4 * width.min(radius) as u16), [colour; 2]);
        let (mut across, mut down) = (edge.inset_by(radius, 0.0), edge.inset_by(0.0, radius));
        for side in [across.cut_top(width), across.cut_bottom(width), down.cut_left(width), down.cut_right(width)] {
            self.fill(Layer::Sprites, side, colour, colour);
        }
    }

    fn corner_radius(&self, pixels: Rect, radius: f32) -> f32 {
        self.pixels(radius).round().min((pixels.size().min_element() / 2.0).floor()).clamp(0.0, LARGEST / 2.0)
    }

    fn corners(&mut self, pixels: Rect, radius: f32, circle: Sprite, colours: [Colour; 2]) {
        if radius >= 1.0 && self.shows(pixels) {
            let uv = self.atlas.get(circle).uv;
            for quarter in 0..4 {
                let min = pixels.min() + (pixels.size() - radius) * vec2((quarter % 2) as f32, (quarter / 2) as f32);
                self.copy(Rect::between(min, min + radius), uv.cell(2, 2, 0.0, quarter), colours[quarter / 2]);
            }
        }
    }

    /// The rounded tile with a lit edge, in one quad. Each size takes room in the atlas, so do not animate a large one.
    pub fn tile(&mut self, area: Rect, colour: Colour) {
        let size = (area.size() * self.pixels(1.0)).round().max(Vec2::ONE);
        let pixels = Rect::sized(size).moved(self.to_pixels(area.min()).round());
        if self.shows(pixels) {
            let texels = (size * (LARGEST / size.max_element()).min(1.0)).ceil();
            let uv = self.atlas.get(Sprite::Tile(texels.x as u16, texels.y as u16)).uv;
            self.copy(pixels, uv, colour);
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.round_sprite(Sprite::Disc, centre, radius, 0.0, colour);
    }

    /// A disc lit from the upper left.
    pub fn ball(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.round_sprite(Sprite::Ball, centre, radius, 0.0, colour);
    }

    /// A circle, `width` thick on its inside.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        let ring = |size: u16| Sprite::Ring(size, (2.0 * f32::from(size) * width / radius).clamp(4.0, 999.0) as u16);
        self.round_sprite(ring, centre, radius, 0.0, colour);
    }

    /// Light that fades from the centre to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.round_sprite(|_| Sprite::Glow, centre, radius, 0.0, colour);
    }

    /// A soft ring that can change size freely, for shock waves and shields.
    pub fn halo(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.round_sprite(|_| Sprite::Halo, centre, radius, 0.0, colour);
    }

    /// `size` is the side of the icon's box.
    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, colour: Colour) {
        self.icon_turned(icon, centre, size, 0.0, colour);
    }

    /// Turned clockwise, by a fraction of a whole turn.
    pub fn icon_turned(&mut self, icon: Icon, centre: Vec2, size: f32, turns: f32, colour: Colour) {
        let sprite = |size| Sprite::Icon(icon, size);
        self.round_sprite(sprite, centre, size / 2.0, turns * std::f32::consts::TAU, colour);
    }

    fn round_sprite(
        &mut self,
        sprite: impl Fn(u16) -> Sprite,
        centre: Vec2,
        radius: f32,
        radians: f32,
        colour: Colour,
    ) {
        let size = self.pixels(2.0 * radius);
        if size > 0.0 {
            self.stamp(sprite(rung(size)), self.to_pixels(centre), Vec2::splat(size), radians, colour);
        }
    }

    /// A square of flat colour, turned by a fraction of a whole turn.
    pub fn chip(&mut self, centre: Vec2, side: f32, turns: f32, colour: Colour) {
        self.round_sprite(|_| Sprite::Solid, centre, side / 2.0, turns * std::f32::consts::TAU, colour);
    }

    /// With round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let (from, to, width) = (self.to_pixels(from), self.to_pixels(to), self.pixels(width));
        if !self.shows(Rect::between(from.min(to), from.max(to)).inset(-width)) {
            return;
        }
        let size = rung(width);
        let with_margin = 1.0 + 2.0 / f32::from(size);
        let disc = self.atlas.get(Sprite::Disc(size)).uv;
        let disc = Rect::around(disc.centre(), disc.size() * with_margin);
        let along = (to - from).try_normalize().unwrap_or(Vec2::X) * width / 2.0 * with_margin;
        let across = along.perp();
        let spans = [
            (from - along, from, disc.cell(2, 1, 0.0, 0)),
            (from, to, disc.inset_by(disc.w, 0.0)),
            (to, to + along, disc.cell(2, 1, 0.0, 1)),
        ];
        for (start, end, uv) in spans {
            self.add(Layer::Sprites, [start - across, end - across, end + across, start + across], uv, [colour; 2]);
        }
    }

    /// A band with square ends through these points, each with its own width and colour: one quad for each stretch.
    pub fn ribbon(&mut self, points: &[(Vec2, f32, Colour)]) {
        let size = rung(self.pixels(points.iter().map(|point| point.1).fold(0.0, f32::max)));
        let with_margin = 1.0 + 2.0 / f32::from(size);
        let disc = self.atlas.get(Sprite::Disc(size)).uv;
        let uv = Rect::around(disc.centre(), vec2(disc.w * with_margin, 0.0));
        let rib = |canvas: &Self, at: usize| {
            let (centre, width, colour) = points[at];
            let (before, after) = (points[at.saturating_sub(1)].0, points[(at + 1).min(points.len() - 1)].0);
            let along =
                ((centre - before).normalize_or_zero() + (after - centre).normalize_or_zero()).normalize_or_zero();
            let across = along.perp() * width / 2.0 * with_margin;
            (canvas.to_pixels(centre - across), canvas.to_pixels(centre + across), colour)
        };
        for at in 1..points.len() {
            let (from, to) = (rib(self, at - 1), rib(self, at));
            self.add(Layer::Sprites, [from.0, from.1, to.1, to.0], uv, [from.2, to.2]);
        }
    }
}
