//! Submits a canvas's quads: the ground in one pipeline, and the sprites over it in another.

use super::stream::Stream;
use super::swarm::SwarmPainter;
use crate::draw::{Atlas, Canvas, Colour, Quad, Retouch};
use crate::platform::graphics::{Renderer, bottom_left_pixel, with_backend};
use macroquad::miniquad::*;

/// Quads to a draw call.
const BATCH: usize = 2048;
/// Below this share of the screen, changing pipelines costs more than drawing the ground as sprites.
const LITTLE_CHANGED: f32 = 0.2;

const VERTEX: &str = "#version 100
attribute vec2 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 colour;
uniform vec2 Screen;
void main() {
    gl_Position = vec4((position / Screen - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    colour = color0 / 65280.0;
    uv = texcoord;
}";

const GROUND: &str = "#version 100
varying lowp vec4 colour;
void main() { gl_FragColor = colour; }";

/// A texel holds how much of the colour to use (red), how much white to add (green), and its coverage.
const SPRITE: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
varying highp vec2 uv;
#else
varying mediump vec2 uv;
#endif
varying lowp vec4 colour;
uniform sampler2D Texture;
void main() {
    lowp vec4 texel = texture2D(Texture, uv);
    gl_FragColor = vec4(colour.rgb * texel.r + texel.g * colour.a, colour.a * texel.a);
}";

pub struct Painter {
    ground: Pipeline,
    sprites: Pipeline,
    /// Writes nothing.
    closed: Pipeline,
    atlas: Option<TextureId>,
    indices: BufferId,
    vertices: Stream<Quad>,
    swarms: SwarmPainter,
    /// Present where pixels are dear, and reading one back is not.
    retouch: Option<Retouch>,
    frames: u8,
}

impl Painter {
    pub fn new(renderer: Renderer) -> Self {
        let over =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let swarms = SwarmPainter::new(over);
        with_backend(|backend| {
            let [ground, sprites] = [GROUND, SPRITE].map(|fragment| {
                let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("Screen", UniformType::Float2)] };
                let meta = ShaderMeta { uniforms, images: vec!["Texture".into()] };
                backend.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment }, meta).expect("it is valid")
            });
            let mut pipeline = |shader, color_blend, writes| {
                let attributes = [
                    VertexAttribute::new("position", VertexFormat::Float2),
                    VertexAttribute::new("texcoord", VertexFormat::Float2),
                    VertexAttribute::new("color0", VertexFormat::Short4),
                ];
                let color_write = (writes, writes, writes, writes);
                let params = PipelineParams { color_blend, color_write, ..Default::default() };
                backend.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
            };
            let indices: Vec<u16> =
                (0..BATCH as u16).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner)).collect();
            Self {
                ground: pipeline(ground, None, true),
                sprites: pipeline(sprites, Some(over), true),
                closed: pipeline(sprites, Some(over), false),
                atlas: None,
                indices: backend.new_buffer(
                    BufferType::IndexBuffer,
                    BufferUsage::Immutable,
                    BufferSource::slice(&indices),
                ),
                vertices: Stream::new(BATCH),
                swarms,
                retouch: (renderer == Renderer::Software).then(Retouch::default),
                frames: 0,
            }
        })
    }

    pub fn paint(&mut self, canvas: &mut Canvas) {
        with_backend(|backend| {
            let atlas = self.upload(backend, &mut canvas.atlas);
            let is_trimmed = self.trim(canvas);
            self.vertices.rewind();
            self.swarms.rewind();
            backend.begin_default_pass(PassAction::Nothing);
            if !is_trimmed {
                backend.apply_pipeline(&self.ground);
                let [r, g, b] = [Colour::INK.r, Colour::INK.g, Colour::INK.b].map(|level| f32::from(level) / 255.0);
                backend.clear(Some((r, g, b, 1.0)), None, None);
            }
            self.submit(backend, self.ground, &canvas.ground, atlas);
            let mut done = 0;
            for swarm in &canvas.swarms {
                let beneath = &canvas.sprites[std::mem::replace(&mut done, swarm.above)..swarm.above];
                self.submit(backend, self.sprites, beneath, atlas);
                self.swarms.paint(backend, swarm, &canvas.dots, atlas);
            }
            self.submit(backend, self.sprites, &canvas.sprites[done..], atlas);
            backend.end_render_pass();
        });
    }

    /// Call it before macroquad's next frame, which would otherwise clear the picture that is to be retouched.
    pub fn hand_over(&self) {
        if self.retouch.is_some() {
            with_backend(|backend| {
                backend.apply_pipeline(&self.closed);
                backend.end_render_pass();
            });
        }
    }

    /// Cuts the picture down to what has changed, if the last one is still there to draw over. No driver promises
    /// that, so each frame signs its corner pixel with a shade of ink that the next one looks for.
    fn trim(&mut self, canvas: &mut Canvas) -> bool {
        let Some(retouch) = &mut self.retouch else { return false };
        let signature = |frame: u8| {
            let Colour { r, g, b, a } = Colour::INK;
            Colour { r: r + 1, g: g + frame % 2, b: b + frame / 2 % 4, a }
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

    fn submit(&mut self, backend: &mut dyn RenderingBackend, pipeline: Pipeline, quads: &[Quad], atlas: TextureId) {
        let (width, height) = window::screen_size();
        for batch in quads.chunks(BATCH) {
            backend.apply_pipeline(&pipeline);
            let vertices = self.vertices.fill(backend, batch);
            backend.apply_bindings_from_slice(&[vertices], self.indices, &[atlas]);
            backend.apply_uniforms(UniformsSource::table(&[width, height]));
            backend.draw(0, 6 * batch.len() as i32, 1);
        }
    }
}
