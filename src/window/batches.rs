//! Shaders, and the draw calls that feed them.

use macroquad::miniquad::*;
use std::marker::PhantomData;

/// For premultiplied colours.
pub fn over() -> Option<BlendState> {
    Some(BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha)))
}

/// Its one image is called `Texture`.
pub fn shader(
    backend: &mut dyn RenderingBackend,
    [vertex, fragment]: [&str; 2],
    uniforms: &[(&str, UniformType)],
) -> ShaderId {
    let uniforms = uniforms.iter().map(|(name, kind)| UniformDesc::new(name, *kind)).collect();
    let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["Texture".into()] };
    backend.new_shader(ShaderSource::Glsl { vertex, fragment }, meta).expect("the shaders are valid")
}

/// Draws any number of `T`. Each call of a frame has its own buffer, since refilling one in use would wait for it.
pub struct Batches<T> {
    /// How many `T` a call draws, at most.
    size: usize,
    indices: BufferId,
    indices_each: usize,
    buffers: Vec<BufferId>,
    used: usize,
    holds: PhantomData<T>,
}

impl<T> Batches<T> {
    /// `corners` are the indices of one `T`, which is so many `vertices`.
    pub fn new(backend: &mut dyn RenderingBackend, size: u16, vertices: u16, corners: &[u16]) -> Self {
        let mut indices = corners.repeat(size.into());
        for (place, one) in (0..size).zip(indices.chunks_mut(corners.len())) {
            one.iter_mut().for_each(|index| *index += place * vertices);
        }
        let indices =
            backend.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices));
        Self {
            size: size.into(),
            indices,
            indices_each: corners.len(),
            buffers: Vec::new(),
            used: 0,
            holds: PhantomData,
        }
    }

    /// For a new frame.
    pub fn rewind(&mut self) {
        self.used = 0;
    }

    /// With the pipeline and the uniforms that were last applied.
    pub fn draw(&mut self, backend: &mut dyn RenderingBackend, all: &[T], texture: TextureId) {
        for batch in all.chunks(self.size) {
            if self.used == self.buffers.len() {
                let empty = BufferSource::empty::<T>(self.size);
                self.buffers.push(backend.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, empty));
            }
            let buffer = self.buffers[self.used];
            self.used += 1;
            backend.buffer_update(buffer, BufferSource::slice(batch));
            backend.apply_bindings_from_slice(&[buffer], self.indices, &[texture]);
            backend.draw(0, (self.indices_each * batch.len()) as i32, 1);
        }
    }
}
