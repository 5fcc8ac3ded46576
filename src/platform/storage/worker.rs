//! A thread for work that must not hold up a frame.

use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// How long an unhurried job waits for the rest of its burst.
const BURST: Duration = Duration::from_millis(300);

struct Job {
    work: Box<dyn FnOnce() + Send>,
    due: Instant,
}

/// Runs jobs one at a time, in order. Its thread starts with the first job and ends after the last.
#[derive(Default)]
pub struct Worker {
    jobs: OnceLock<Sender<Job>>,
}

impl Worker {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn run(&self, work: impl FnOnce() + Send + 'static) {
        self.send(Job { work: Box::new(work), due: Instant::now() });
    }

    /// Like [`run`](Self::run), but holds the job back for a moment, or until an urgent one follows it.
    pub fn run_unhurried(&self, work: impl FnOnce() + Send + 'static) {
        self.send(Job { work: Box::new(work), due: Instant::now() + BURST });
    }

    /// Returns once every job given so far has run.
    pub fn wait(&self) {
        if self.jobs.get().is_some() {
            let (running, finished) = mpsc::channel::<()>();
            self.run(move || drop(running));
            let _ = finished.recv();
        }
    }

    fn send(&self, job: Job) {
        let jobs = self.jobs.get_or_init(|| {
            let (sender, receiver) = mpsc::channel();
            // If no thread can be had, the receiver is dropped and each job comes back below.
            let _ = thread::Builder::new().name("worker".into()).spawn(move || serve(&receiver));
            sender
        });
        if let Err(SendError(job)) = jobs.send(job) {
            (job.work)();
        }
    }
}

fn serve(jobs: &Receiver<Job>) {
    for first in jobs {
        let mut due = first.due;
        let mut batch = vec![first];
        while let Some(next) = due.checked_duration_since(Instant::now()).and_then(|left| jobs.recv_timeout(left).ok())
        {
            due = due.min(next.due);
            batch.push(next);
        }
        batch.into_iter().for_each(|job| (job.work)());
    }
}
