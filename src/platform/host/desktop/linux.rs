//! X11 and Wayland.

use super::Awaited;
use libloading::Library;
use macroquad::miniquad::conf::{Conf, LinuxBackend, WaylandDecorations};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::ffi::{CStr, c_char, c_int, c_long, c_ulong, c_void};
use std::mem::ManuallyDrop;
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, ptr};

pub const WHEEL_NOTCH: f32 = 1.0;
/// The window library listens to the mouse all over the screen through these, which must not wake a still picture.
const GENERIC_EVENT: c_int = 35;

type XDisplay = *mut c_void;

/// Chooses X11 or Wayland, and gives the factor from points to the unit in which it is asked for a window's size.
/// The window library's own choice panics where it finds no X server.
pub fn prepare(conf: &mut Conf) -> Result<f32, String> {
    give_back_large_blocks();
    conf.platform.linux_wm_class = "quadcade";
    if let Some(density) = x11_density() {
        conf.platform.linux_backend = LinuxBackend::X11Only;
        Ok(density)
    } else if wayland_answers() {
        conf.platform.linux_backend = LinuxBackend::WaylandOnly;
        // For a compositor that draws no frames. The library's other way, through libdecor 0.1, opens no window.
        conf.platform.wayland_decorations = WaylandDecorations::ServerWithMiniquadFallback;
        Ok(1.0)
    } else {
        Err("there is no display to open a window on; check DISPLAY or WAYLAND_DISPLAY".into())
    }
}

/// Once glibc has freed one large block it takes the next from its heap, where those that a software renderer makes for
/// each size of window leave tens of megabytes of holes.
fn give_back_large_blocks() {
    // Just under a picture of 640 x 480, and over what the largest stages take and free during play.
    #[cfg(target_env = "gnu")]
    for (setting, bytes) in [(libc::M_MMAP_THRESHOLD, 1_200_000), (libc::M_TRIM_THRESHOLD, 2_400_000)] {
        // SAFETY: it takes two numbers, under the allocator's own lock.
        unsafe { libc::mallopt(setting, bytes) };
    }
}

/// The scale that the window library is going to take from `Xft.dpi`. None if no X server answers.
fn x11_density() -> Option<f32> {
    type GetDefault = unsafe extern "C" fn(XDisplay, *const c_char, *const c_char) -> *const c_char;
    // SAFETY: the signatures are Xlib's. XInitThreads must precede every other call, including the window library's.
    unsafe {
        // The library and its connection stay open, because a server resets when its last client leaves.
        let xlib = ManuallyDrop::new(Library::new("libX11.so.6").ok()?);
        xlib.get::<unsafe extern "C" fn() -> c_int>(b"XInitThreads").ok()?();
        let display = xlib.get::<unsafe extern "C" fn(*const c_char) -> XDisplay>(b"XOpenDisplay").ok()?(ptr::null());
        if display.is_null() {
            return None;
        }
        let resources = xlib.get::<unsafe extern "C" fn(XDisplay) -> *const c_char>(b"XResourceManagerString").ok()?;
        let dpi = xlib.get::<GetDefault>(b"XGetDefault").ok()?(display, c"Xft".as_ptr(), c"dpi".as_ptr());
        // Where the server holds no resources Xlib reads ~/.Xdefaults, but the window library does not.
        if dpi.is_null() || resources(display).is_null() {
            return Some(1.0);
        }
        let dpi = CStr::from_ptr(dpi).to_string_lossy().trim().parse::<f32>();
        Some(dpi.ok().filter(|dpi| *dpi >= 1.0).map_or(1.0, |dpi| dpi / 96.0))
    }
}

fn wayland_answers() -> bool {
    let name = env::var_os("WAYLAND_DISPLAY").unwrap_or_else(|| "wayland-0".into());
    UnixStream::connect(PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default()).join(name)).is_ok()
}

/// The window's connection to the X server, to wait on with a time limit, which the window library cannot do.
pub struct Inbox {
    display: XDisplay,
    socket: c_int,
    pending: unsafe extern "C" fn(XDisplay) -> c_int,
    take_event: unsafe extern "C" fn(XDisplay, c_int, *mut [c_long; 24]) -> c_int,
    look_through: unsafe extern "C" fn(XDisplay, *mut [c_long; 24], Predicate, *mut bool) -> c_int,
    window: c_ulong,
    swap: unsafe extern "C" fn(XDisplay, c_ulong),
    _libraries: [Library; 2],
}

type Predicate = unsafe extern "C" fn(XDisplay, *const c_int, *mut bool) -> c_int;

/// Matches nothing, so that every event stays in the queue.
unsafe extern "C" fn note_press(_display: XDisplay, event_type: *const c_int, pressed: *mut bool) -> c_int {
    const KEY_PRESS: c_int = 2;
    const BUTTON_PRESS: c_int = 4;
    // SAFETY: an XEvent starts with its type, and `pressed` is the flag that `wait` passed.
    unsafe { *pressed |= matches!(*event_type, KEY_PRESS | BUTTON_PRESS) };
    0
}

impl Inbox {
    /// None under Wayland.
    pub fn open() -> Option<Self> {
        // SAFETY: the signatures are Xlib's and GLX's, and the display outlives the main loop.
        unsafe {
            let (gl, xlib) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
            let display = gl.get::<unsafe extern "C" fn() -> XDisplay>(b"glXGetCurrentDisplay").ok()?();
            if display.is_null() {
                return None;
            }
            let socket = xlib.get::<unsafe extern "C" fn(XDisplay) -> c_int>(b"XConnectionNumber").ok()?(display);
            let (pending, take_event) = (*xlib.get(b"XPending").ok()?, *xlib.get(b"XCheckTypedEvent").ok()?);
            let look_through = *xlib.get(b"XCheckIfEvent").ok()?;
            let window = gl.get::<unsafe extern "C" fn() -> c_ulong>(b"glXGetCurrentDrawable").ok()?();
            let swap = *gl.get(b"glXSwapBuffers").ok()?;
            Some(Self { display, socket, pending, take_event, look_through, window, swap, _libraries: [gl, xlib] })
        }
    }

    /// Whether an event came within the time.
    pub fn wait(&self, awaited: Awaited, limit: Duration) -> bool {
        let end = Instant::now() + limit;
        // SAFETY: this is the window's thread, and the socket is open while the display is.
        let (mut has_news, socket) = unsafe { ((self.pending)(self.display) > 0, BorrowedFd::borrow_raw(self.socket)) };
        loop {
            if has_news && self.holds(awaited) {
                return true;
            }
            let Some(left) = end.checked_duration_since(Instant::now()) else { return false };
            let limit = Timespec::try_from(left).ok();
            has_news = poll(&mut [PollFd::new(&socket, PollFlags::IN)], limit.as_ref()) != Ok(0);
        }
    }

    /// Shows the frame, unless events are waiting for the window library. Says whether it did.
    pub fn show_if_empty(&self) -> bool {
        // SAFETY: this is the window's thread, and its context is current.
        unsafe { ((self.pending)(self.display) == 0).then(|| (self.swap)(self.display, self.window)).is_some() }
    }

    /// Reads all that has come, and looks through it.
    fn holds(&self, awaited: Awaited) -> bool {
        let mut pressed = false;
        // SAFETY: this is the window's thread, and an XEvent is 24 longs.
        unsafe {
            while (self.take_event)(self.display, GENERIC_EVENT, &mut [0; 24]) != 0 {}
            (self.look_through)(self.display, &mut [0; 24], note_press, &raw mut pressed);
            pressed || (awaited == Awaited::Anything && (self.pending)(self.display) > 0)
        }
    }
}
