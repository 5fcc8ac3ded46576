//! Work that is too slow for a frame. Another thread does it between this frame and the next.

use crate::platform::storage::Worker;
use std::sync::{Arc, Mutex};

pub struct Errand<T> {
    worker: Worker,
    result: Arc<Mutex<Option<T>>>,
    is_new: bool,
}

impl<T: Send + 'static> Errand<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let errand = Self { worker: Worker::new(), result: Arc::default(), is_new: true };
        let result = errand.result.clone();
        errand.worker.run(move || _ = result.lock().map(|mut result| *result = Some(work())));
        errand
    }

    /// For an errand that an event starts, earlier in the same frame. Asked once a frame, it is true only in that one,
    /// so that what is seen never depends on a thread's speed.
    pub fn needs_time(&mut self) -> bool {
        std::mem::take(&mut self.is_new)
    }

    /// Waits for it if need be.
    pub fn finish(self) -> T {
        self.worker.wait();
        self.result.lock().ok().and_then(|mut result| result.take()).expect("the work has been done")
    }
}
