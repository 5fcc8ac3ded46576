//! Work on every core, with results in order.

use indicatif::ProgressBar;
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::collections::BTreeMap;
use std::sync::mpsc;
use std::{io, thread};

/// How far the workers may run ahead of a reader that is slow to take the output.
const BACKLOG: usize = 256;

/// Hands each job's result to `take` as soon as those before it are done, and stops once that fails.
pub fn in_order<Job: Send, Done: Send>(
    jobs: impl Iterator<Item = Job> + Send,
    progress: &ProgressBar,
    work: impl Fn(Job) -> Done + Sync,
    mut take: impl FnMut(Done) -> io::Result<()>,
) -> io::Result<()> {
    let (sender, results) = mpsc::sync_channel(BACKLOG);
    let work = &work;
    let taken = thread::scope(|scope| {
        let run = move |(place, job)| sender.send((place, work(job))).ok();
        thread::Builder::new().spawn_scoped(scope, || jobs.enumerate().par_bridge().try_for_each(run))?;
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (place, done) in results {
            progress.inc(1);
            early.insert(place, done);
            while let Some(done) = early.remove(&next) {
                next += 1;
                take(done)?;
            }
        }
        Ok(())
    });
    progress.finish_and_clear();
    taken
}
