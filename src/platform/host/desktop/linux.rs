//! X11 and Wayland.

use libloading::Library;
use macroquad::miniquad::conf::{Conf, LinuxBackend};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::ffi::{c_char, c_int, c_long, c_void};
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, ptr};

pub const WHEEL_NOTCH: f32 = 1.0;
/// The window library listens to the mouse all over the screen through these, which must not wake a still picture.
const GENERIC_EVENT: c_int = 35;

type XDisplay = *mut c_void;

/// The window library panics where it finds no display, so this looks first.
pub fn prepare(conf: &mut Conf) -> Result<(), String> {
    conf.platform.linux_wm_class = "quadcade";
    conf.platform.linux_backend = if x11_answers().is_some() {
        LinuxBackend::X11Only
    } else if wayland_answers() {
        LinuxBackend::WaylandOnly
    } else {
        return Err("there is no display to open a window on; check DISPLAY or WAYLAND_DISPLAY".into());
    };
    Ok(())
}

fn x11_answers() -> Option<()> {
    // SAFETY: the signatures are Xlib's. XInitThreads must precede every other call, including the window library's.
    unsafe {
        let xlib = Library::new("libX11.so.6").ok()?;
        xlib.get::<unsafe extern "C" fn() -> c_int>(b"XInitThreads").ok()?();
        let display = xlib.get::<unsafe extern "C" fn(*const c_char) -> XDisplay>(b"XOpenDisplay").ok()?(ptr::null());
        // The connection stays open, because a server resets when its last client leaves.
        std::mem::forget(xlib);
        (!display.is_null()).then_some(())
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
    _xlib: Library,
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
            Some(Self { display, socket, pending, take_event, _xlib: xlib })
        }
    }

    /// Whether an event came within the time.
    pub fn wait(&self, limit: Duration) -> bool {
        let end = Instant::now() + limit;
        loop {
            // SAFETY: this is the window's thread, an XEvent is 24 longs, and the socket is open while the display is.
            let socket = unsafe {
                while (self.take_event)(self.display, GENERIC_EVENT, &mut [0; 24]) != 0 {}
                if (self.pending)(self.display) > 0 {
                    return true;
                }
                BorrowedFd::borrow_raw(self.socket)
            };
            let Some(left) = end.checked_duration_since(Instant::now()) else { return false };
            let _ = poll(&mut [PollFd::new(&socket, PollFlags::IN)], Timespec::try_from(left).ok().as_ref());
        }
    }
}
