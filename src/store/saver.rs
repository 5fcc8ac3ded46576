//! Carries changes from the frame to the worker, which writes them.

use super::document::Document;
use super::folder::Folder;
use super::progress::Progress;
use super::scores::Scores;
use super::settings::Settings;
use super::slot::SlotFile;
use crate::platform::storage::Worker;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

/// Everything on disk. After start-up only the worker touches it.
pub struct Files {
    pub folder: Folder,
    pub settings: Document<Settings>,
    pub progress: Document<Progress>,
    pub scores: Document<Scores>,
    pub slots: [SlotFile; 2],
}

impl Files {
    /// Writes whatever is unsaved, earlier failures included. One file's failure does not stop the others.
    fn save(&mut self) {
        let Self { folder, settings, progress, scores, slots: [suspended, draft] } = self;
        let results = [
            scores.save(folder),
            progress.save(folder),
            draft.save(folder),
            suspended.save(folder),
            settings.save(folder),
        ];
        if let Some(error) = results.into_iter().find_map(Result::err) {
            folder.tell_unsaved(&error);
        }
    }
}

type Change = Box<dyn FnOnce(&mut Files) + Send>;

pub struct Saver {
    worker: Worker,
    changes: Sender<Change>,
    worker_side: Arc<Mutex<(Files, Receiver<Change>)>>,
}

impl Saver {
    pub fn new(files: Files) -> Self {
        let (changes, arrivals) = mpsc::channel();
        Self { worker: Worker::new(), changes, worker_side: Arc::new(Mutex::new((files, arrivals))) }
    }

    pub fn save(&self, change: impl FnOnce(&mut Files) + Send + 'static) {
        self.worker.run(self.job(Box::new(change)));
    }

    /// For changes that come in bursts, as from a slider or a window's edge.
    pub fn save_unhurried(&self, change: impl FnOnce(&mut Files) + Send + 'static) {
        self.worker.run_unhurried(self.job(Box::new(change)));
    }

    /// Tries failed writes again, and waits for all of them.
    pub fn flush(&self) {
        self.save(|_| ());
        self.worker.wait();
    }

    /// The first job to run takes every change that has arrived, which leaves nothing for the rest of a burst to do.
    fn job(&self, change: Change) -> impl FnOnce() + Send + 'static {
        let _ = self.changes.send(change); // The receiver lives as long as `self`.
        let worker_side = Arc::clone(&self.worker_side);
        move || {
            let (files, arrivals) = &mut *worker_side.lock().unwrap_or_else(PoisonError::into_inner);
            let changes: Vec<Change> = arrivals.try_iter().collect();
            if !changes.is_empty() {
                changes.into_iter().for_each(|change| change(files));
                files.save();
            }
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.flush();
    }
}
