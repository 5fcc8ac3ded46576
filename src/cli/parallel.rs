//! Work on every core, with results in order.

use indicatif::ProgressBar;
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::any::Any;
use std::collections::HashMap;
use std::sync::mpsc;
use std::{io, thread};

/// How far the workers may run ahead of a reader that is slow to take the output.
const BACKLOG: usize = 256;

/// Hands the result of each of `count` jobs to `take` as soon as those before it are done, and stops once that fails.
pub fn in_order<Done: Send + 'static>(
    count: usize,
    progress: &ProgressBar,
    work: impl Fn(usize) -> Done + Sync,
    mut take: impl FnMut(Done) -> io::Result<()>,
) -> io::Result<()> {
    let mut take = |done: Boxed| take(*done.downcast().expect("`work` made it"));
    let taken = boxed_in_order(count, progress, &|place| Box::new(work(place)), &mut take);
    progress.finish_and_clear();
    taken
}

/// With results in boxes, the binary holds one copy of the threads and channels for all commands.
type Boxed = Box<dyn Any + Send>;

fn boxed_in_order(
    count: usize,
    progress: &ProgressBar,
    work: &(dyn Fn(usize) -> Boxed + Sync),
    take: &mut dyn FnMut(Boxed) -> io::Result<()>,
) -> io::Result<()> {
    let (sender, results) = mpsc::sync_channel(BACKLOG);
    thread::scope(|scope| {
        let run = move |place| sender.send((place, work(place))).ok();
        thread::Builder::new().spawn_scoped(scope, || (0..count).par_bridge().try_for_each(run))?;
        let (mut early, mut next) = (HashMap::new(), 0);
        for (place, done) in results {
            progress.inc(1);
            early.insert(place, done);
            while let Some(done) = early.remove(&next) {
                take(done)?;
                next += 1;
            }
        }
        Ok(())
    })
}
