//! ALSA's default playback device. The library is loaded at run time, so the game builds and runs without it.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::LazyLock;
use std::time::Duration;

use libloading::Library;

use crate::platform::speaker::SAMPLE_RATE;

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;
const STATE_SETUP: c_int = 1;
/// Failures in a row after which the device counts as lost.
const RECOVERY_LIMIT: u32 = 8;

type Pcm = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    get_params: unsafe extern "C" fn(Pcm, *mut c_ulong, *mut c_ulong) -> c_int,
    writei: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    avail_update: unsafe extern "C" fn(Pcm) -> c_long,
    state: unsafe extern "C" fn(Pcm) -> c_int,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    drop: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    _library: Library,
}

/// Never unloaded: ALSA's plugins may leave threads and exit handlers behind.
static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| load().ok());

/// ALSA passes further arguments, printf-style, which a C callee is free to ignore.
extern "C" fn say_nothing(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}

fn load() -> Result<Alsa, libloading::Error> {
    // SAFETY: the types are those of alsa/pcm.h and alsa/error.h, and the library is kept beside its functions.
    unsafe {
        let library = Library::new("libasound.so.2")?;
        library.get::<unsafe extern "C" fn(ErrorHandler) -> c_int>("snd_lib_error_set_handler")?(say_nothing);
        Ok(Alsa {
            open: *library.get("snd_pcm_open")?,
            set_params: *library.get("snd_pcm_set_params")?,
            get_params: *library.get("snd_pcm_get_params")?,
            writei: *library.get("snd_pcm_writei")?,
            recover: *library.get("snd_pcm_recover")?,
            avail_update: *library.get("snd_pcm_avail_update")?,
            state: *library.get("snd_pcm_state")?,
            prepare: *library.get("snd_pcm_prepare")?,
            drop: *library.get("snd_pcm_drop")?,
            close: *library.get("snd_pcm_close")?,
            _library: library,
        })
    }
}

/// `pcm` is open for as long as this lives, and stays on one thread.
pub struct Device {
    alsa: &'static Alsa,
    pcm: Pcm,
    buffer_frames: c_ulong,
}

impl Device {
    pub fn open(buffer: Duration) -> Option<Self> {
        let alsa = ALSA.as_ref()?;
        let (mut pcm, mut period_frames, micros) = (ptr::null_mut(), 0, buffer.as_micros() as c_uint);
        // SAFETY: every pointer is to a live local, and `pcm` is used only once it has opened.
        unsafe {
            if (alsa.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0 {
                return None;
            }
            let mut device = Self { alsa, pcm, buffer_frames: 0 };
            let ready = (alsa.set_params)(pcm, FORMAT_S16, ACCESS_RW_INTERLEAVED, 2, SAMPLE_RATE, 1, micros) >= 0
                && (alsa.get_params)(pcm, &mut device.buffer_frames, &mut period_frames) >= 0;
            ready.then_some(device)
        }
    }

    /// Waits for room, and carries on after an underrun or a suspend. `None` means that the device is lost.
    pub fn write(&self, mut frames: &[[i16; 2]]) -> Option<()> {
        let mut failures = 0;
        // SAFETY: `pcm` is open, and `frames` holds as many frames as ALSA is told, in the format it was given.
        unsafe {
            if (self.alsa.state)(self.pcm) == STATE_SETUP {
                (self.alsa.prepare)(self.pcm);
            }
            while !frames.is_empty() {
                let written = (self.alsa.writei)(self.pcm, frames.as_ptr().cast(), frames.len() as c_ulong);
                if written > 0 {
                    frames = frames.get(written as usize..)?;
                    continue;
                }
                failures += 1;
                if failures > RECOVERY_LIMIT || (self.alsa.recover)(self.pcm, written as c_int, 1) < 0 {
                    return None;
                }
            }
        }
        Some(())
    }

    /// Whether nothing is waiting to be played.
    pub fn is_empty(&self) -> bool {
        // SAFETY: `pcm` is open.
        let room = unsafe { (self.alsa.avail_update)(self.pcm) };
        c_ulong::try_from(room).is_ok_and(|room| room >= self.buffer_frames)
    }

    /// Lets the hardware rest until the next write.
    pub fn stop(&self) {
        // SAFETY: `pcm` is open.
        unsafe { (self.alsa.drop)(self.pcm) };
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
