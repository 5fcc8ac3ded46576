//! Keeping the list as the folder is. A crowded folder is slow to list, so the list follows a frame behind.

use super::{Act, Home, card};
use crate::editor::shelf;
use crate::platform::errand::Errand;
use crate::platform::host::HAS_FOLDER;
use crate::platform::storage::{self, Listed};
use crate::ui::Menu;
use std::path::{Path, PathBuf};

pub struct Relisting {
    /// The items, or why there are none.
    pub errand: Errand<Result<Vec<Listed>, String>>,
    /// What to put the focus on, and the act that changed it.
    show: Option<PathBuf>,
    cause: Option<Act>,
}

impl Home {
    pub(super) fn refresh(&mut self, show: Option<PathBuf>, cause: Option<Act>) {
        let folder = self.folder().map(Path::to_owned);
        self.stamp = folder.as_deref().and_then(storage::stamp);
        self.title = self.packs.last().map_or("Make a stage".into(), |pack| card::pack_info(pack).title);
        let errand = Errand::start(move || {
            let folder = folder.ok_or("Nothing can be saved: set QUADCADE_HOME to a folder.")?;
            shelf::list(&folder).map_err(|error| format!("This folder cannot be read: {error}."))
        });
        self.relisting = Some(Relisting { errand, show, cause });
    }

    pub(super) fn enter(&mut self, pack: PathBuf) {
        self.packs.push(pack);
        self.change_folder(None);
        self.moving.as_ref().inspect(|_| self.menu.show(Act::PutHere));
    }

    pub(super) fn change_folder(&mut self, show: Option<PathBuf>) {
        (self.menu, self.items, self.note) = (Menu::default(), Vec::new(), None);
        self.refresh(show, None);
    }

    /// Comes before anything that acts on the list. Leaves the focus where the next press is likeliest to be wanted.
    pub(super) fn catch_up(&mut self) {
        while let Some(Relisting { errand, show, cause }) = self.relisting.take() {
            let folder = self.folder().filter(|_| HAS_FOLDER);
            let about = folder.map(|folder| format!("They are text files in {}", folder.display()));
            (self.note, self.items) = match errand.finish() {
                Ok(items) if items.is_empty() => {
                    (Some(format!("None yet: choose a game above. {}", about.unwrap_or_default())), items)
                }
                Ok(items) => (about, items),
                Err(obstacle) => (Some(obstacle), Vec::new()),
            };
            self.cards.clear();
            self.coming_cards = None;
            match (cause, show.and_then(|show| self.items.iter().position(|item| item.path == show))) {
                (Some(Act::NewPack), Some(place)) => self.enter(self.items[place].path.clone()),
                (Some(Act::Earlier(_)), Some(place)) => self.menu.show(Act::Earlier(place)),
                (Some(Act::Later(_)), Some(place)) => self.menu.show(Act::Later(place)),
                (Some(Act::Delete(_)), _) => self.menu.show(Act::Undelete),
                (_, Some(place)) => self.menu.show(Act::Open(place)),
                (_, None) => {}
            }
        }
    }
}
