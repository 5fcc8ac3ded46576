//! Vertex buffers: one for each draw call of a frame, since refilling a buffer that is in use would wait for it.

use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage, RenderingBackend};
use std::marker::PhantomData;

pub struct Stream<T> {
    /// How many `T` a buffer holds.
    batch: usize,
    buffers: Vec<BufferId>,
    used: usize,
    holds: PhantomData<T>,
}

impl<T> Stream<T> {
    pub fn new(batch: usize) -> Self {
        Self { batch, buffers: Vec::new(), used: 0, holds: PhantomData }
    }

    /// For a new frame.
    pub fn rewind(&mut self) {
        self.used = 0;
    }

    pub fn fill(&mut self, backend: &mut dyn RenderingBackend, batch: &[T]) -> BufferId {
        if self.used == self.buffers.len() {
            let empty = BufferSource::empty::<T>(self.batch);
            self.buffers.push(backend.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, empty));
        }
        let buffer = self.buffers[self.used];
        self.used += 1;
        backend.buffer_update(buffer, BufferSource::slice(batch));
        buffer
    }
}
