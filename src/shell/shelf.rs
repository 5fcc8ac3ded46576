//! Suspended games. Each game keeps one run of its built-in stages and one of any others, so that trying a level file
//! never costs a campaign.

use super::Arcade;
use super::course::{Claim, Course, Terms};
use crate::cabinet::{Play, Snapshot};
use crate::library::{Origin, Pack};
use crate::store::{Slot, Store};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};

/// Turning a state into text is left to the thread that writes it.
type LazySnapshot = LazyLock<Snapshot, Box<dyn FnOnce() -> Snapshot + Send>>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Bookmark {
    pub game: String,
    pub stage_name: String,
    origin: Origin,
    stage_id: String,
    terms: Terms,
    /// Lodged if the run is pushed off the shelf.
    claim: Option<Claim>,
}

impl Bookmark {
    fn shares_place_with(&self, other: &Self) -> bool {
        let is_built_in = |bookmark: &Self| matches!(bookmark.origin, Origin::BuiltIn { .. });
        self.game == other.game && is_built_in(self) == is_built_in(other)
    }

    /// The stage stands alone if its pack is gone, or no longer has it.
    fn course(self, pack: Option<Arc<Pack>>, play: &Play) -> Course {
        let Self { origin, stage_id, terms, .. } = self;
        let found = pack.and_then(|pack| Some((pack.stage_ids.iter().position(|id| *id == stage_id)?, pack)));
        let alone = || Pack { stage_ids: vec![stage_id], origin, ..Pack::of_stage(&play.stage) };
        let (index, pack) = found.unwrap_or_else(|| (0, Arc::new(alone())));
        Course { pack, index, terms }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    bookmark: Bookmark,
    snapshot: Snapshot,
}

/// The latest first.
#[derive(Default)]
pub struct Shelf(Vec<(Bookmark, Arc<LazySnapshot>)>);

impl Shelf {
    pub fn load(store: &mut Store) -> Self {
        let stored = store.slot(Slot::Suspended).map_or(Ok(Vec::new()), serde_json::from_str::<Vec<Stored>>);
        let stored = stored.map_err(|error| store.reject(Slot::Suspended, error)).unwrap_or_default();
        Self(stored.into_iter().map(|Stored { bookmark, snapshot }| (bookmark, lazy(|| snapshot))).collect())
    }

    pub fn bookmarks(&self) -> impl Iterator<Item = &Bookmark> {
        self.0.iter().map(|(bookmark, _)| bookmark)
    }
}

/// Puts the run `id` first in the file, or with no `run` takes it out. Another running copy's runs stay as they are.
fn save(store: &mut Store, id: u64, run: Option<(Bookmark, Arc<LazySnapshot>)>) {
    store.amend(Slot::Suspended, id, move |json| {
        let mut stored: Vec<Stored> = serde_json::from_str(json).unwrap_or_default();
        stored.retain(|old| old.bookmark.terms.id != id);
        if let Some((bookmark, snapshot)) = &run {
            stored.insert(0, Stored { bookmark: bookmark.clone(), snapshot: Snapshot::clone(snapshot) });
        }
        serde_json::to_string(&stored).expect("a suspended game is plain data")
    });
}

fn lazy(make: impl FnOnce() -> Snapshot + Send + 'static) -> Arc<LazySnapshot> {
    Arc::new(LazyLock::new(Box::new(make)))
}

impl Arcade {
    pub(super) fn suspend(&mut self, course: &Course, play: &Play) {
        let bookmark = Bookmark {
            game: play.stage.game.id.into(),
            stage_name: play.stage.header.name.clone(),
            origin: course.origin(),
            stage_id: course.stage_id().into(),
            terms: course.terms.clone(),
            claim: course.claim(play, self),
        };
        let id = bookmark.terms.id;
        let makes_way = |(old, _): &mut (Bookmark, _)| old.terms.id == id || old.shares_place_with(&bookmark);
        for (old, _) in self.shelf.0.extract_if(.., makes_way).collect::<Vec<_>>() {
            if old.terms.id != id {
                old.claim.inspect(|claim| _ = claim.lodge(self));
                save(&mut self.store, old.terms.id, None);
            }
        }
        self.shelf.0.insert(0, (bookmark, lazy(play.snapshot())));
        save(&mut self.store, id, self.shelf.0.first().cloned());
    }

    /// The run is over.
    pub(super) fn unshelve(&mut self, id: u64) {
        if let Some(place) = self.shelf.0.iter().position(|(bookmark, _)| bookmark.terms.id == id) {
            self.shelf.0.remove(place);
            save(&mut self.store, id, None);
        }
    }

    /// Hands `open` the run at this place on the shelf, once another thread has read it.
    pub(super) fn take_up(&mut self, place: usize, open: fn(Course, Play, &mut Self)) {
        let Some((bookmark, snapshot)) = self.shelf.0.get(place).cloned() else { return };
        let reopen = self.library.reopener();
        self.send_on_errand(Box::new(move || {
            let (resumed, pack) = (Play::resume(Snapshot::clone(&snapshot)), reopen(&bookmark.origin));
            Box::new(move |arcade| match resumed {
                Ok(play) => open(bookmark.course(pack, &play), play, arcade),
                Err(reason) => arcade.give_up(bookmark, reason),
            })
        }));
    }

    /// A run that cannot go on is taken off the shelf, with its score kept.
    fn give_up(&mut self, bookmark: Bookmark, reason: String) {
        self.ui.refuse(format!("That game cannot go on: {reason}."));
        self.store.reject(Slot::Suspended, reason);
        bookmark.claim.inspect(|claim| _ = claim.lodge(self));
        self.unshelve(bookmark.terms.id);
    }
}
