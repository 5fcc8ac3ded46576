//! Windows.

use super::Awaited;
use macroquad::miniquad::conf::Conf;
use std::ffi::c_void;
use std::time::Duration;

pub const WHEEL_NOTCH: f32 = 120.0;
/// QS_ALLINPUT without QS_RAWINPUT, which is the mouse moving anywhere on the screen.
const WINDOW_MESSAGES: u32 = 0x00FF;
/// QS_KEY and QS_MOUSEBUTTON.
const KEYS_AND_BUTTONS: u32 = 0x0005;
/// MWMO_INPUTAVAILABLE: messages that were there before the call count too.
const ALREADY_THERE: u32 = 0x0004;

#[link(name = "user32")]
unsafe extern "system" {
    fn MsgWaitForMultipleObjectsEx(count: u32, handles: *const c_void, milliseconds: u32, mask: u32, flags: u32)
    -> u32;
    fn SetProcessDPIAware() -> i32;
    fn GetDpiForSystem() -> u32;
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
    fn FreeConsole() -> i32;
}

/// Gives the factor from points to the unit in which a window's size is asked for.
pub fn prepare(_conf: &mut Conf) -> Result<f32, String> {
    close_unshared_console();
    // SAFETY: neither takes an argument. Without the first, the second always says 96.
    let dpi = unsafe {
        SetProcessDPIAware();
        GetDpiForSystem()
    };
    Ok(dpi as f32 / 96.0)
}

/// This is a console program, so that commands print and a terminal waits for them. A double click therefore brings
/// a console that nobody else uses.
fn close_unshared_console() {
    // SAFETY: the list has the room that it is said to have.
    unsafe {
        if GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

/// The window's message queue, to wait on with a time limit, which the window library cannot do.
pub struct Inbox;

impl Inbox {
    pub fn open() -> Option<Self> {
        Some(Self)
    }

    /// Here every frame is left to the window library.
    pub fn show_if_empty(&self) -> bool {
        false
    }

    /// Whether a message came within the time.
    pub fn wait(&self, awaited: Awaited, limit: Duration) -> bool {
        let milliseconds = limit.as_micros().div_ceil(1000) as u32;
        let messages = if awaited == Awaited::Press { KEYS_AND_BUTTONS } else { WINDOW_MESSAGES };
        // SAFETY: there are no handles to be wrong about.
        unsafe { MsgWaitForMultipleObjectsEx(0, std::ptr::null(), milliseconds, messages, ALREADY_THERE) == 0 }
    }
}
