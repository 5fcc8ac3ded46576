//! Submits a canvas's quads: the ground in one material, and the sprites over it in another.

use super::swarm::SwarmPainter;
use crate::draw::{Atlas, Canvas, Colour, Quad};
use crate::platform::graphics::with_backend;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PassAction, window};
use macroquad::prelude::*;

/// Quads to a draw call. Every draw call keeps buffers of this size for good.
pub const BATCH: usize = 2048;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 colour;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    colour = color0 / 255.0;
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
    ground: Material,
    sprites: Material,
    swarms: SwarmPainter,
    mesh: Mesh,
}

impl Painter {
    #[expect(clippy::new_without_default, reason = "it needs an open window")]
    pub fn new() -> Self {
        let material = |fragment, color_blend| {
            let params = MaterialParams {
                pipeline_params: PipelineParams { color_blend, ..Default::default() },
                ..Default::default()
            };
            load_material(ShaderSource::Glsl { vertex: VERTEX, fragment }, params).expect("the shaders are valid")
        };
        let over =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Self {
            ground: material(GROUND, None),
            sprites: material(SPRITE, Some(over)),
            swarms: SwarmPainter::new(over),
            mesh,
        }
    }

    pub fn paint(&mut self, canvas: &mut Canvas) {
        self.upload(&mut canvas.atlas);
        // macroquad's own clearing also fills a depth buffer, which nothing here uses.
        let ink = Color::from_rgba(Colour::INK.r, Colour::INK.g, Colour::INK.b, 255);
        with_backend(|backend| {
            backend.begin_default_pass(PassAction::Clear {
                color: Some((ink.r, ink.g, ink.b, 1.0)),
                depth: None,
                stencil: None,
            });
            backend.end_render_pass();
        });
        gl_use_material(&self.ground);
        self.submit(&canvas.ground);
        gl_use_material(&self.sprites);
        let mut done = 0;
        for swarm in &canvas.swarms {
            self.submit(&canvas.sprites[std::mem::replace(&mut done, swarm.above)..swarm.above]);
            if let Some(atlas) = &self.mesh.texture {
                self.swarms.paint(swarm, &canvas.dots, atlas.raw_miniquad_id());
            }
        }
        self.submit(&canvas.sprites[done..]);
    }

    fn upload(&mut self, atlas: &mut Atlas) {
        let side = atlas.side();
        if atlas.take_fresh() {
            self.mesh.texture = None;
        }
        let blank = || Texture2D::from_rgba8(side as u16, side as u16, &vec![0; side * side * 4]);
        let texture = self.mesh.texture.get_or_insert_with(blank);
        for patch in atlas.take_patches() {
            let image =
                Image { bytes: patch.texels.into_flattened(), width: patch.width as u16, height: patch.height as u16 };
            texture.update_part(&image, patch.x as i32, patch.y as i32, patch.width as i32, patch.height as i32);
        }
    }

    fn submit(&mut self, quads: &[Quad]) {
        // macroquad's own projection is in points.
        let to_points = 1.0 / window::dpi_scale();
        for batch in quads.chunks(BATCH) {
            self.mesh.vertices.clear();
            self.mesh.vertices.extend(batch.iter().flatten().map(|corner| Vertex {
                position: (corner.position * to_points).extend(0.0),
                uv: corner.uv,
                color: corner.colour,
                normal: Vec4::ZERO,
            }));
            self.mesh.indices.clear();
            self.mesh
                .indices
                .extend((0..batch.len() as u16).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner)));
            draw_mesh(&self.mesh);
        }
    }
}
