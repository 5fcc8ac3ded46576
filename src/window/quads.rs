//! Submits quads, each kind through its own shader.

use super::batches::{Batches, over, shader};
use crate::draw::{Mosaic, Quad};
use macroquad::miniquad::*;

const BATCH: u16 = 2048;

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

/// How each shader that reads a texture begins.
const TEXTURED: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
varying highp vec2 uv;
#else
varying mediump vec2 uv;
#endif
varying lowp vec4 colour;
uniform sampler2D Texture;
";

/// A texel holds how much of the colour to use (red), how much white to add (green), and its coverage.
const SPRITE: &str = "void main() {
    lowp vec4 texel = texture2D(Texture, uv);
    gl_FragColor = vec4(colour.rgb * texel.r + texel.g * colour.a, colour.a * texel.a);
}";

const MOSAIC: &str = "void main() { gl_FragColor = texture2D(Texture, uv) * colour; }";

pub struct QuadPainter {
    pub ground: Pipeline,
    pub sprites: Pipeline,
    /// Writes nothing.
    pub closed: Pipeline,
    /// Made when first needed, to keep it out of the start-up.
    mosaics: Option<Pipeline>,
    /// One for each mosaic of a frame.
    textures: Vec<TextureId>,
    textures_used: usize,
    batches: Batches<Quad>,
}

fn program(backend: &mut dyn RenderingBackend, fragment: &str) -> ShaderId {
    shader(backend, [VERTEX, fragment], &[("Screen", UniformType::Float2)])
}

fn pipeline(backend: &mut dyn RenderingBackend, shader: ShaderId, params: PipelineParams) -> Pipeline {
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("texcoord", VertexFormat::Float2),
        VertexAttribute::new("color0", VertexFormat::Short4),
    ];
    backend.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}

fn blended() -> PipelineParams {
    PipelineParams { color_blend: over(), ..Default::default() }
}

impl QuadPainter {
    pub fn new(backend: &mut dyn RenderingBackend) -> Self {
        let (ground, sprites) = (program(backend, GROUND), program(backend, &[TEXTURED, SPRITE].concat()));
        let closed = PipelineParams { color_write: (false, false, false, false), ..blended() };
        Self {
            ground: pipeline(backend, ground, PipelineParams::default()),
            sprites: pipeline(backend, sprites, blended()),
            closed: pipeline(backend, sprites, closed),
            mosaics: None,
            textures: Vec::new(),
            textures_used: 0,
            batches: Batches::new(backend, BATCH, 4, &[0, 1, 2, 0, 2, 3]),
        }
    }

    /// For a new frame.
    pub fn rewind(&mut self) {
        self.batches.rewind();
        self.textures_used = 0;
    }

    pub fn paint(
        &mut self,
        backend: &mut dyn RenderingBackend,
        pipeline: Pipeline,
        quads: &[Quad],
        texture: TextureId,
    ) {
        if !quads.is_empty() {
            let (width, height) = window::screen_size();
            backend.apply_pipeline(&pipeline);
            backend.apply_uniforms(UniformsSource::table(&[width, height]));
            self.batches.draw(backend, quads, texture);
        }
    }

    pub fn paint_mosaic(&mut self, backend: &mut dyn RenderingBackend, mosaic: &Mosaic) {
        let pipeline = *self.mosaics.get_or_insert_with(|| {
            let shader = program(backend, &[TEXTURED, MOSAIC].concat());
            pipeline(backend, shader, blended())
        });
        if self.textures_used == self.textures.len() {
            let texture = backend.new_texture_from_rgba8(1, 1, &[0; 4]);
            backend.texture_set_filter(texture, FilterMode::Nearest, MipmapFilterMode::None);
            self.textures.push(texture);
        }
        let (texture, texels) = (self.textures[self.textures_used], &mosaic.texels);
        self.textures_used += 1;
        let bytes = texels.values().as_flattened();
        backend.texture_resize(texture, texels.width() as u32, texels.height() as u32, Some(bytes));
        self.paint(backend, pipeline, &[mosaic.quad], texture);
    }
}
