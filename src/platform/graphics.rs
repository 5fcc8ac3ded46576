//! The graphics back end beneath macroquad, whose batches cannot draw points, or only a part of the screen.

use crate::draw::Colour;
use macroquad::miniquad::{RenderingBackend, gl};
use macroquad::window::get_internal_gl;

/// Lends macroquad's back end. `work` must not call macroquad.
pub fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad checks that this is its thread, and nothing else reaches its context before `work` returns.
    work(unsafe { get_internal_gl() }.quad_context)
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    /// The processor fills every pixel, as in a virtual machine.
    Software,
    /// A graphics chip; or a browser or a phone, where one is taken for granted.
    Hardware,
}

impl Renderer {
    /// Ask once the window is open.
    pub fn in_use() -> Self {
        #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
        {
            use std::ffi::CStr;
            const GL_RENDERER: u32 = 0x1F01;
            // SAFETY: the window's context is current, and the name is a C string that lives as long as it does.
            let name = unsafe {
                gl::glGetString(GL_RENDERER).as_ref().map(|start| CStr::from_ptr(std::ptr::from_ref(start).cast()))
            };
            let name = name.map(CStr::to_string_lossy).unwrap_or_default();
            if ["llvmpipe", "softpipe", "SwiftShader", "Basic Render"].iter().any(|software| name.contains(software)) {
                return Self::Software;
            }
        }
        Self::Hardware
    }
}

/// Of the picture being drawn. A graphics chip would have to finish its work first, so this is for software.
pub fn bottom_left_pixel() -> Colour {
    let mut pixel = [0_u8; 4];
    // SAFETY: the window's context is current, and one pixel in this format is four bytes.
    unsafe { gl::glReadPixels(0, 0, 1, 1, gl::GL_RGBA, gl::GL_UNSIGNED_BYTE, pixel.as_mut_ptr().cast()) };
    Colour { r: pixel[0], g: pixel[1], b: pixel[2], a: 255 }
}
