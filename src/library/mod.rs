//! The stages that can be played, and where they come from.

pub mod open;
mod pack;
mod scan;

pub use pack::{Label, Listing, Origin, Pack};

use crate::cabinet::Game;
use crate::games::named;
use crate::level::built_in;
use crate::platform::storage::Worker;
use open::{Opened, Target};
use scan::Scanner;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

/// What a scan gives back: itself, for its memory, and the packs if they have changed.
type Scanned = (Scanner, Option<Vec<Listing>>);

pub struct Library {
    folder: Option<PathBuf>,
    own: Arc<[Listing]>,
    /// Away while a scan runs.
    scanner: Option<Scanner>,
    scans: (Sender<Scanned>, Receiver<Scanned>),
    worker: Worker,
}

impl Library {
    /// `folder` holds the player's own stages. Nothing is read yet.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            own: Arc::new([]),
            scanner: Some(Scanner::default()),
            scans: mpsc::channel(),
            worker: Worker::new(),
        }
    }

    pub fn built_in(game: Game) -> Vec<Arc<Pack>> {
        built_in::packs(game.id).into_iter().map(|folder| Arc::new(Pack::built_in(game, folder))).collect()
    }

    /// The pack that `target` opened as.
    pub fn adopt(&self, target: &Target, opened: Opened) -> Arc<Pack> {
        let origin = match target {
            Target::File(path) | Target::Folder(path) => Origin::of_path(path),
            Target::Game(_) | Target::Code(_) => Origin::Nowhere,
        };
        Arc::new(Pack::new(origin, opened, self.folder.as_deref()))
    }

    /// Opens a pack again on any thread, unless it is gone.
    pub fn reopener(&self) -> impl Fn(&Origin) -> Option<Arc<Pack>> + Send + use<> {
        let folder = self.folder.clone();
        move |origin| match origin {
            Origin::BuiltIn { game, .. } => {
                Self::built_in(named(game)?).into_iter().find(|pack| pack.origin == *origin)
            }
            Origin::Path(path) => {
                let opened = Target::at(Path::new(path)).open().ok()?;
                Some(Arc::new(Pack::new(Origin::of_path(Path::new(path)), opened, folder.as_deref())))
            }
            Origin::Nowhere => None,
        }
    }

    /// Starts to look through the player's folder, unless a look is under way.
    pub fn rescan(&mut self) {
        if let Some(folder) = self.folder.clone()
            && let Some(mut scanner) = self.scanner.take()
        {
            let done = self.scans.0.clone();
            self.worker.run(move || {
                let found = scanner.scan(&folder);
                let _ = done.send((scanner, found));
            });
        }
    }

    pub fn is_scanning(&self) -> bool {
        self.scanner.is_none()
    }

    /// The player's packs, as of the last scan that has ended. It is the same list until they change.
    pub fn own(&mut self) -> &Arc<[Listing]> {
        if let Ok((scanner, found)) = self.scans.1.try_recv() {
            self.scanner = Some(scanner);
            if let Some(found) = found {
                self.own = found.into();
            }
        }
        &self.own
    }
}
