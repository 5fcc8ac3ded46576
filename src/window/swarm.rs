//! Submits swarms as point sprites, which OpenGL ES 2 and WebGL 1 both have.

use super::batches::{Batches, over, shader};
use crate::draw::{Dot, Rect, Swarm};
use crate::platform::graphics::{enable_point_sprites, with_backend};
use macroquad::miniquad::*;

/// Dots to a draw call, whose indices have 16 bits.
const BATCH: u16 = 1 << 15;

const VERTEX: &str = "#version 100
attribute vec3 place;
attribute vec4 color0;
varying lowp vec4 colour;
uniform vec2 Screen;
void main() {
    gl_Position = vec4((place.xy / Screen - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    gl_PointSize = place.z;
    colour = color0 / 255.0;
}";

/// Texels mean what they do to sprites. It clips too, because llvmpipe lets points spill a row past the scissor.
const FRAGMENT: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
varying lowp vec4 colour;
uniform vec4 Sprite;
uniform vec4 Clip;
uniform sampler2D Texture;
void main() {
    lowp vec4 texel = texture2D(Texture, Sprite.xy + gl_PointCoord * Sprite.zw);
    vec2 inside = step(Clip.xy, gl_FragCoord.xy) * step(gl_FragCoord.xy, Clip.zw);
    gl_FragColor = vec4(colour.rgb * texel.r + texel.g * colour.a, colour.a * texel.a) * inside.x * inside.y;
}";

pub struct SwarmPainter {
    pipeline: Pipeline,
    batches: Batches<Dot>,
}

impl SwarmPainter {
    pub fn new() -> Self {
        enable_point_sprites();
        with_backend(|backend| {
            let uniforms =
                [("Screen", UniformType::Float2), ("Sprite", UniformType::Float4), ("Clip", UniformType::Float4)];
            let shader = shader(backend, [VERTEX, FRAGMENT], &uniforms);
            let attributes = [
                VertexAttribute::new("place", VertexFormat::Float3),
                VertexAttribute::new("color0", VertexFormat::Byte4),
            ];
            let params =
                PipelineParams { primitive_type: PrimitiveType::Points, color_blend: over(), ..Default::default() };
            let pipeline = backend.new_pipeline(&[BufferLayout::default()], &attributes, shader, params);
            Self { pipeline, batches: Batches::new(backend, BATCH, 1, &[0]) }
        })
    }

    /// For a new frame.
    pub fn rewind(&mut self) {
        self.batches.rewind();
    }

    pub fn paint(&mut self, backend: &mut dyn RenderingBackend, swarm: &Swarm, dots: &[Dot], atlas: TextureId) {
        let (width, height) = window::screen_size();
        let Swarm { uv, clip, .. } = *swarm;
        backend.apply_pipeline(&self.pipeline);
        let (low, high) = (height - clip.bottom(), height - clip.y);
        backend.apply_scissor_rect(clip.x as i32 - 2, low as i32 - 2, clip.w as i32 + 4, clip.h as i32 + 4);
        let uniforms = [width, height, uv.x, uv.y, uv.w, uv.h, clip.x, low, clip.right(), high];
        backend.apply_uniforms(UniformsSource::table(&uniforms));
        self.batches.draw(backend, &dots[swarm.dots.clone()], atlas);
        backend.apply_scissor_rect(0, 0, width as i32, height as i32);
    }

    /// One dot that cannot be seen.
    pub fn paint_speck(&mut self, backend: &mut dyn RenderingBackend, atlas: TextureId) {
        let swarm = Swarm { dots: 0..1, uv: Rect::default(), clip: Rect::new(0.0, 0.0, 2.0, 2.0) };
        self.paint(backend, &swarm, &[Dot { centre: [1.0; 2], width: 2.0, colour: [0; 4] }], atlas);
    }
}
