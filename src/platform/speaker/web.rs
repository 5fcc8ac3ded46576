//! Web Audio. The page pulls a block whenever it runs short, and stops once the source is quiet.

use super::{Activity, Frame, Source};
use crate::platform::page::{Call, call};
use std::cell::RefCell;

/// The page's `BLOCK_FRAMES`.
const BLOCK_FRAMES: usize = 512;

struct Sink {
    source: Box<dyn Source>,
    block: [Frame; BLOCK_FRAMES],
}

thread_local! {
    static SINK: RefCell<Option<Sink>> = const { RefCell::new(None) };
}

pub struct Speaker;

impl Speaker {
    pub fn open(source: impl Source) -> Self {
        SINK.set(Some(Sink { source: Box::new(source), block: [[0.0; 2]; BLOCK_FRAMES] }));
        Self
    }

    pub fn wake(&self) {
        call(&Call::WakeSpeaker)
    }
}

/// The next block's place in memory, or null for silence.
#[unsafe(no_mangle)]
extern "C" fn quadcade_sound() -> *const Frame {
    SINK.with_borrow_mut(|sink| {
        let Some(Sink { source, block }) = sink else { return std::ptr::null() };
        let is_quiet = source.fill(block) == Activity::Quiet && block.iter().all(|frame| *frame == [0.0; 2]);
        if is_quiet { std::ptr::null() } else { block.as_ptr() }
    })
}
