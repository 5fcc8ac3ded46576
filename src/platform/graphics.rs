//! The graphics back end beneath macroquad, for what its batches cannot draw.

use macroquad::miniquad::RenderingBackend;
use macroquad::window::get_internal_gl;

/// Draws all that macroquad has batched, then lends its back end. `work` must not call macroquad.
pub fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad checks that this is its thread, and nothing else reaches its context before `work` returns.
    let mut internal = unsafe { get_internal_gl() };
    internal.flush();
    work(internal.quad_context)
}

/// Lets a shader size and texture points, as OpenGL ES and WebGL always do. Call it once the window is open.
pub fn enable_point_sprites() {
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    {
        use macroquad::miniquad::gl::{GL_PROGRAM_POINT_SIZE, glEnable};
        const GL_POINT_SPRITE: u32 = 0x8861;
        // SAFETY: the context is current. One that has no such switch, because it is always on, ignores the call.
        with_backend(|_| [GL_PROGRAM_POINT_SIZE, GL_POINT_SPRITE].map(|switch| unsafe { glEnable(switch) }));
    }
}
