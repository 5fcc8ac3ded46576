//! Android: an AAudio stream that runs while something sounds, and is opened again when its device goes, as it does
//! whenever headphones are plugged in or out.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{slice, thread};

use ndk::audio::{AudioCallbackResult, AudioFormat, AudioPerformanceMode, AudioStream, AudioStreamBuilder, AudioUsage};

use super::{Activity, Frame, SAMPLE_RATE, Source};

/// 20 ms, or two of the device's bursts if they are longer.
const BUFFER_FRAMES: i32 = SAMPLE_RATE as i32 / 50;
/// The stream stops after this much silence. Starting it again delays a sound, so pauses in a game are played out.
const LINGER: Duration = Duration::from_secs(2);
/// Time for the system to pick another device.
const REOPEN_AFTER: Duration = Duration::from_millis(200);

enum Signal {
    Wake,
    DeviceLost,
    Close,
}

pub struct Speaker {
    signals: Sender<Signal>,
}

impl Speaker {
    pub fn open(source: impl Source) -> Self {
        let (signals, received) = channel();
        let feed = Arc::new(Feed { source: Mutex::new(source), sounded: AtomicBool::new(false) });
        let keeper = Keeper { feed, signals: signals.clone(), received };
        // With no thread, as with no device, the game is silent.
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || keeper.run());
        Self { signals }
    }

    pub fn wake(&self) {
        let _ = self.signals.send(Signal::Wake);
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let _ = self.signals.send(Signal::Close);
    }
}

/// What one stream after another plays.
struct Feed<S> {
    source: Mutex<S>,
    /// Since the keeper last looked.
    sounded: AtomicBool,
}

impl<S: Source> Feed<S> {
    fn fill(&self, out: &mut [Frame]) {
        match self.source.try_lock().map(|mut source| source.fill(out)) {
            Ok(Activity::Sounding) => self.sounded.store(true, Relaxed),
            Ok(Activity::Quiet) => {}
            Err(_) => out.fill([0.0; 2]),
        }
    }
}

/// Opens, starts, stops and closes streams, none of which AAudio allows in its callbacks.
struct Keeper<S> {
    feed: Arc<Feed<S>>,
    signals: Sender<Signal>,
    received: Receiver<Signal>,
}

impl<S: Source> Keeper<S> {
    fn run(self) {
        let mut stream = None;
        let mut playing = false;
        loop {
            match self.received.recv_timeout(if playing { LINGER } else { Duration::MAX }) {
                Ok(Signal::Wake) if playing => {}
                Ok(Signal::Wake) => playing = self.start(&mut stream),
                Ok(Signal::DeviceLost) => {
                    stream = None;
                    thread::sleep(REOPEN_AFTER);
                    playing = playing && self.start(&mut stream);
                }
                Err(RecvTimeoutError::Timeout) if self.feed.sounded.swap(false, Relaxed) => {}
                Err(RecvTimeoutError::Timeout) => {
                    stream = stream.filter(|stream| stream.request_stop().is_ok());
                    playing = false;
                }
                Ok(Signal::Close) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// A stream that was stopped may have lost its device without saying so.
    fn start(&self, stream: &mut Option<AudioStream>) -> bool {
        let starts = |stream: &AudioStream| stream.request_start().is_ok();
        *stream = stream.take().filter(starts).or_else(|| self.open().filter(starts));
        stream.is_some()
    }

    fn open(&self) -> Option<AudioStream> {
        let (feed, signals) = (self.feed.clone(), self.signals.clone());
        let stream = AudioStreamBuilder::new()
            .ok()?
            .usage(AudioUsage::Game)
            .performance_mode(AudioPerformanceMode::LowLatency)
            .format(AudioFormat::PCM_Float)
            .channel_count(2)
            .sample_rate(SAMPLE_RATE as i32)
            .data_callback(Box::new(move |_, buffer, frames| {
                // SAFETY: AAudio lends a buffer of this many frames, in the format that the stream was opened with.
                feed.fill(unsafe { slice::from_raw_parts_mut(buffer.cast(), frames as usize) });
                AudioCallbackResult::Continue
            }))
            .error_callback(Box::new(move |_, _| _ = signals.send(Signal::DeviceLost)))
            .open_stream()
            .ok()?;
        // If this is refused, the sound only comes a little later.
        let _ = stream.set_buffer_size_in_frames(BUFFER_FRAMES.max(2 * stream.frames_per_burst()));
        Some(stream)
    }
}
