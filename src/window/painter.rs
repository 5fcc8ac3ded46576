//! Puts a canvas on the screen: the ground, and over it the sprites with any inlays among them.

use super::quads::QuadPainter;
use super::swarm::SwarmPainter;
use crate::draw::{Atlas, Canvas, Colour, Inlay, Mosaic, Retouch};
use crate::platform::graphics::{Renderer, bottom_left_pixel, with_backend};
use crate::sim::Grid;
use macroquad::miniquad::*;

/// Below this share of the screen, changing pipelines costs more than drawing the ground as sprites.
const LITTLE_CHANGED: f32 = 0.2;
/// When each shader is warmed up. By then the menu has been rehearsed, and the splash has yet to end.
const GROUND_FRAME: u32 = 14;
const SWARM_FRAME: u32 = 16;
const MOSAIC_FRAME: u32 = 18;

pub struct Painter {
    quads: QuadPainter,
    swarms: SwarmPainter,
    atlas: Option<TextureId>,
    /// Present where pixels are dear, and reading one back is not.
    retouch: Option<Retouch>,
    /// Counted only while retouching.
    frames: u32,
}

impl Painter {
    pub fn new(renderer: Renderer) -> Self {
        let (swarms, retouch) = (SwarmPainter::new(), (renderer == Renderer::Software).then(Retouch::default));
        Self { quads: with_backend(QuadPainter::new), swarms, atlas: None, retouch, frames: 0 }
    }

    pub fn paint(&mut self, canvas: &mut Canvas) {
        with_backend(|backend| {
            let atlas = self.upload(backend, &mut canvas.atlas);
            let is_trimmed = self.trim(canvas);
            self.quads.rewind();
            self.swarms.rewind();
            backend.begin_default_pass(PassAction::Nothing);
            if !is_trimmed {
                backend.apply_pipeline(&self.quads.ground);
                let [r, g, b] = [Colour::INK.r, Colour::INK.g, Colour::INK.b].map(|level| f32::from(level) / 255.0);
                backend.clear(Some((r, g, b, 1.0)), None, None);
            }
            self.warm_up(backend, canvas, atlas);
            self.quads.paint(backend, self.quads.ground, &canvas.ground, atlas);
            let mut done = 0;
            for (above, inlay) in &canvas.inlays {
                let beneath = &canvas.sprites[std::mem::replace(&mut done, *above)..*above];
                self.quads.paint(backend, self.quads.sprites, beneath, atlas);
                match inlay {
                    Inlay::Swarm(swarm) => self.swarms.paint(backend, swarm, &canvas.dots, atlas),
                    Inlay::Mosaic(mosaic) => self.quads.paint_mosaic(backend, mosaic),
                }
            }
            self.quads.paint(backend, self.quads.sprites, &canvas.sprites[done..], atlas);
            backend.end_render_pass();
        });
    }

    /// A software renderer takes 4 ms to prepare a shader when it first draws with it. So that this never falls in a
    /// frame that is busy anyway, each is used early on, where it cannot be seen.
    fn warm_up(&mut self, backend: &mut dyn RenderingBackend, canvas: &Canvas, atlas: TextureId) {
        let Some(corner) = canvas.sprites.last().copied() else { return };
        match self.frames {
            GROUND_FRAME => self.quads.paint(backend, self.quads.ground, &[corner], atlas),
            SWARM_FRAME => self.swarms.paint_speck(backend, atlas),
            MOSAIC_FRAME => self.quads.paint_mosaic(backend, &Mosaic { quad: corner, texels: Grid::new(1, 1, [0; 4]) }),
            _ => {}
        }
    }

    /// Call it before macroquad's next frame, which would otherwise clear the picture that is to be retouched.
    pub fn hand_over(&self) {
        if self.retouch.is_some() {
            with_backend(|backend| {
                backend.apply_pipeline(&self.quads.closed);
                backend.end_render_pass();
            });
        }
    }

    /// Cuts the picture down to what has changed, if the last one is still there to draw over. No driver promises
    /// that, so each frame signs its corner pixel with a shade of ink that the next one looks for.
    fn trim(&mut self, canvas: &mut Canvas) -> bool {
        let Some(retouch) = &mut self.retouch else { return false };
        let signature = |frame: u32| {
            let Colour { r, g, b, a } = Colour::INK;
            Colour { r: r + 1, g: g + frame as u8 % 2, b: b + frame as u8 / 2 % 4, a }
        };
        if bottom_left_pixel() != signature(self.frames) {
            retouch.forget();
        }
        let changed = retouch.trim(canvas);
        if changed.is_some_and(|share| share < LITTLE_CHANGED) {
            canvas.make_ground_into_sprites();
        }
        self.frames = self.frames.wrapping_add(1);
        canvas.set_bottom_left_pixel(signature(self.frames));
        changed.is_some()
    }

    fn upload(&mut self, backend: &mut dyn RenderingBackend, atlas: &mut Atlas) -> TextureId {
        if atlas.take_fresh() {
            self.atlas.take().into_iter().for_each(|texture| backend.delete_texture(texture));
            self.retouch.iter_mut().for_each(Retouch::forget);
        }
        let side = atlas.side();
        let blank = || backend.new_texture_from_rgba8(side as u16, side as u16, &vec![0; side * side * 4]);
        let texture = *self.atlas.get_or_insert_with(blank);
        for patch in atlas.take_patches() {
            let [x, y, width, height] = [patch.x, patch.y, patch.width, patch.height].map(|texels| texels as i32);
            backend.texture_update_part(texture, x, y, width, height, patch.texels.as_flattened());
        }
        texture
    }
}
