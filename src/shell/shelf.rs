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
}

#[derive(Serialize, Deserialize)]
struct Stored<S> {
    bookmark: Bookmark,
    snapshot: S,
}

/// The latest first.
#[derive(Default)]
pub struct Shelf(Vec<(Bookmark, Arc<LazySnapshot>)>);

impl Shelf {
    pub fn load(store: &mut Store) -> Self {
        let stored = store.slot(Slot::Suspended).map_or(Ok(Vec::new()), serde_json::from_str::<Vec<Stored<Snapshot>>>);
        let stored = stored.map_err(|error| store.reject(Slot::Suspended, error)).unwrap_or_default();
        Self(stored.into_iter().map(|Stored { bookmark, snapshot }| (bookmark, lazy(|| snapshot))).collect())
    }

    pub fn bookmarks(&self) -> impl Iterator<Item = &Bookmark> {
        self.0.iter().map(|(bookmark, _)| bookmark)
    }

    fn save(&self, store: &mut Store) {
        let runs = self.0.clone();
        if runs.is_empty() {
            return store.clear(Slot::Suspended);
        }
        store.keep(Slot::Suspended, move || {
            let stored =
                runs.iter().map(|(bookmark, snapshot)| Stored { bookmark: bookmark.clone(), snapshot: &***snapshot });
            serde_json::to_string(&stored.collect::<Vec<_>>()).expect("a suspended game is plain data")
        });
    }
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
        let makes_way =
            |(old, _): &mut (Bookmark, _)| old.terms.id == bookmark.terms.id || old.shares_place_with(&bookmark);
        for (old, _) in self.shelf.0.extract_if(.., makes_way).collect::<Vec<_>>() {
            old.claim.filter(|_| old.terms.id != bookmark.terms.id).inspect(|claim| _ = claim.lodge(self));
        }
        self.shelf.0.insert(0, (bookmark, lazy(play.snapshot())));
        self.shelf.save(&mut self.store);
    }

    /// The run is over.
    pub(super) fn unshelve(&mut self, id: u64) {
        if let Some(place) = self.shelf.0.iter().position(|(bookmark, _)| bookmark.terms.id == id) {
            self.shelf.0.remove(place);
            self.shelf.save(&mut self.store);
        }
    }

    /// The run at this place on the shelf. One that cannot go on is taken off, with its score kept.
    pub(super) fn take_up(&mut self, place: usize) -> Option<(Course, Play)> {
        let (Bookmark { origin, stage_id, terms, claim, .. }, snapshot) = self.shelf.0.get(place)?.clone();
        let play = match Play::resume(Snapshot::clone(&snapshot)) {
            Ok(play) => play,
            Err(reason) => {
                self.ui.refuse(format!("That game cannot go on: {reason}."));
                self.store.reject(Slot::Suspended, reason);
                claim.inspect(|claim| _ = claim.lodge(self));
                self.unshelve(terms.id);
                return None;
            }
        };
        let found = self
            .library
            .reopen(&origin)
            .and_then(|pack| Some((pack.stage_ids.iter().position(|id| *id == stage_id)?, pack)));
        let alone = || Pack { stage_ids: vec![stage_id.clone()], origin, ..Pack::of_stage(&play.stage) };
        let (index, pack) = found.unwrap_or_else(|| (0, Arc::new(alone())));
        Some((Course { pack, index, terms }, play))
    }
}
