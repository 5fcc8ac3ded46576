//! Submits swarms as point sprites, which OpenGL ES 2 and WebGL 1 both have.

use super::stream::Stream;
use crate::draw::{Dot, Swarm};
use crate::platform::graphics::{enable_point_sprites, with_backend};
use macroquad::miniquad::*;

/// Dots to a draw call, whose indices have 16 bits.
const BATCH: usize = 1 << 15;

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

/// Texels mean what they do to the painter's sprites.
const FRAGMENT: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
varying lowp vec4 colour;
uniform vec4 Sprite;
uniform sampler2D Texture;
void main() {
    lowp vec4 texel = texture2D(Texture, Sprite.xy + gl_PointCoord * Sprite.zw);
    gl_FragColor = vec4(colour.rgb * texel.r + texel.g * colour.a, colour.a * texel.a);
}";

pub struct SwarmPainter {
    pipeline: Pipeline,
    indices: BufferId,
    vertices: Stream<Dot>,
}

impl SwarmPainter {
    pub fn new(blend: BlendState) -> Self {
        enable_point_sprites();
        with_backend(|backend| {
            let uniforms =
                vec![UniformDesc::new("Screen", UniformType::Float2), UniformDesc::new("Sprite", UniformType::Float4)];
            let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["Texture".into()] };
            let shader = backend.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, meta);
            let pipeline = backend.new_pipeline(
                &[BufferLayout::default()],
                &[
                    VertexAttribute::new("place", VertexFormat::Float3),
                    VertexAttribute::new("color0", VertexFormat::Byte4),
                ],
                shader.expect("the shaders are valid"),
                PipelineParams {
                    primitive_type: PrimitiveType::Points,
                    color_blend: Some(blend),
                    ..Default::default()
                },
            );
            let indices: Vec<u16> = (0..BATCH as u16).collect();
            let indices =
                backend.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices));
            Self { pipeline, indices, vertices: Stream::new(BATCH) }
        })
    }

    /// For a new frame.
    pub fn rewind(&mut self) {
        self.vertices.rewind();
    }

    pub fn paint(&mut self, backend: &mut dyn RenderingBackend, swarm: &Swarm, dots: &[Dot], atlas: TextureId) {
        let (width, height) = window::screen_size();
        let Swarm { uv, clip, .. } = *swarm;
        backend.apply_pipeline(&self.pipeline);
        backend.apply_scissor_rect(clip.x as i32, (height - clip.bottom()) as i32, clip.w as i32, clip.h as i32);
        for batch in dots[swarm.dots.clone()].chunks(BATCH) {
            let vertices = self.vertices.fill(backend, batch);
            backend.apply_bindings_from_slice(&[vertices], self.indices, &[atlas]);
            backend.apply_uniforms(UniformsSource::table(&[width, height, uv.x, uv.y, uv.w, uv.h]));
            backend.draw(0, batch.len() as i32, 1);
        }
        backend.apply_scissor_rect(0, 0, width as i32, height as i32);
    }
}
