//! Windows and macOS, through tinyaudio. Its own thread pulls all the time.

use std::sync::mpsc::{Sender, channel};
use std::thread;

use tinyaudio::{OutputDeviceParameters, run_output_device};

use super::{SAMPLE_RATE, Source};

/// 21 ms. tinyaudio alternates two buffers of this size.
const BUFFER_FRAMES: usize = 1024;

pub struct Speaker {
    /// Dropping it closes the device.
    _open: Sender<()>,
}

impl Speaker {
    pub fn open(mut source: impl Source) -> Self {
        let (open, closed) = channel();
        let parameters = OutputDeviceParameters {
            sample_rate: SAMPLE_RATE as usize,
            channels_count: 2,
            channel_sample_count: BUFFER_FRAMES,
        };
        // Opening can be slow, so a thread does it and then holds the device. Any failure means silence.
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || {
            let device = run_output_device(parameters, move |samples: &mut [f32]| {
                source.fill(samples.as_chunks_mut().0);
            });
            if device.is_ok() {
                let _ = closed.recv();
            }
        });
        Self { _open: open }
    }

    pub fn wake(&self) {}
}
