//! The first screen of the editor: a new stage for each game, and the player's own stages and packs.

mod card;
mod chores;
mod listing;
mod page;

use super::form::{Form, Outcome};
use super::origin::Origin;
use super::popup::{Popup, Reply};
use super::{Exit, Target, Turn};
use crate::cabinet::{Reading, Stage};
use crate::games::GAMES;
use crate::input::Event;
use crate::platform::errand::Errand;
use crate::platform::storage::{self, Listed, Stamp};
use crate::ui::{Menu, Pace, Pick, Ui};
use card::Card;
use listing::Relisting;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const PACK_SETTINGS: &str = "Pack settings";
/// Files are read only once they are in sight, and only a few in any frame.
const READS_A_FRAME: usize = 4;
const MOST_CARDS: usize = 200;

/// A number is a place in the list.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Act {
    /// By its place among the games.
    New(usize),
    NewPack,
    PasteCode,
    PickFile,
    Settings,
    Undelete,
    PutHere,
    Open(usize),
    Actions(usize),
    Earlier(usize),
    Later(usize),
    Play(usize),
    Share(usize),
    Export(usize),
    Rename(usize),
    RenameFile(usize),
    Duplicate(usize),
    Move(usize),
    Delete(usize),
    /// Words that cannot be pressed.
    Note,
}

struct Deletion {
    was: PathBuf,
    now: PathBuf,
}

#[derive(Default)]
pub struct Home {
    /// The levels folder.
    root: Option<PathBuf>,
    /// The packs that have been entered, outermost first.
    packs: Vec<PathBuf>,
    title: String,
    items: Vec<Listed>,
    /// Of the folder, when it was listed.
    stamp: Option<Stamp>,
    relisting: Option<Relisting>,
    /// Where the files are, or why there are none.
    note: Option<String>,
    cards: HashMap<PathBuf, Card>,
    coming_cards: Option<Errand<Vec<(PathBuf, Card)>>>,
    starters: Vec<Option<Stage>>,
    menu: Menu<Act>,
    /// The subject of typed words is the act that asked for them.
    popup: Option<Popup<Act, Act>>,
    /// A pack's own file, while its fields are being changed.
    settings: Option<(Form, Origin)>,
    deletions: Vec<Deletion>,
    /// A stage on its way to another pack.
    moving: Option<PathBuf>,
}

impl Home {
    pub fn new(root: Option<PathBuf>) -> Self {
        let starters = GAMES.iter().map(|game| Reading::of_text(game.schema.starter, "").draft().cloned()).collect();
        Self { root, starters, ..Self::default() }
    }

    pub fn inside(pack: PathBuf, root: Option<PathBuf>) -> Self {
        let packs = if Some(&pack) == root.as_ref() { Vec::new() } else { vec![pack] };
        Self { packs, ..Self::new(root) }
    }

    /// `from` is the stage that has just been left.
    pub fn arrive(&mut self, from: Option<PathBuf>, notice: Option<String>) {
        self.refresh(from, None);
        self.popup = notice.map(|notice| Popup::ask("It cannot be opened", notice, &[], "Close"));
    }

    fn folder(&self) -> Option<&Path> {
        self.packs.last().or(self.root.as_ref()).map(PathBuf::as_path)
    }

    fn in_pack(&self) -> bool {
        !self.packs.is_empty()
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.popup, Some(Popup::Type(..))) || self.settings.as_ref().is_some_and(|(form, _)| form.is_typing())
    }

    pub fn handle(&mut self, event: &Event, ui: &mut Ui) -> Option<Turn> {
        self.catch_up();
        if let Some((form, _)) = &mut self.settings {
            match form.handle(event, &form.page(ui, PACK_SETTINGS), ui)? {
                Outcome::Changed(text) => self.save_settings(&text, ui),
                Outcome::Back => self.settings = None,
            }
            return None;
        }
        if let Some(popup) = &mut self.popup {
            let reply = popup.handle(event, ui)?;
            self.popup = None;
            return match reply {
                Reply::Chose(act) => self.run(act, "", ui),
                Reply::Typed(act, words) if !words.is_empty() => self.run(act, &words, ui),
                Reply::Typed(..) | Reply::Dismissed => None,
            };
        }
        if *event == Event::FocusGained {
            self.refresh(None, None);
        }
        match self.menu.handle(event, &self.page(ui), ui)? {
            Pick::Chose(act) => self.run(act, "", ui),
            Pick::More(Act::Open(place) | Act::Actions(place)) => self.run(Act::Actions(place), "", ui),
            Pick::More(_) | Pick::Stepped(..) => None,
            Pick::Back => {
                let Some(pack) = self.packs.pop() else { return Some(Turn::Exit(Exit::Close)) };
                self.change_folder(Some(pack));
                None
            }
        }
    }

    pub fn advance(&mut self, seconds: f32, ui: &Ui) -> Pace {
        // A pasted code or a dropped file adds a stage. A question's answers hold places in the list, so it waits.
        if self.popup.is_none() && self.relisting.is_none() && self.folder().and_then(storage::stamp) != self.stamp {
            self.refresh(None, None);
        }
        if self.relisting.as_mut().is_some_and(|relisting| relisting.errand.needs_time()) {
            return Pace::Smooth;
        }
        self.catch_up();
        if let Some((form, _)) = &mut self.settings {
            let page = form.page(ui, PACK_SETTINGS);
            return form.menu.advance(seconds, &page);
        }
        let page = self.page(ui);
        let scrolling = self.menu.advance(seconds, &page);
        let shown = page.widgets.iter().filter(|widget| self.menu.shows(widget, &page));
        let shown: Vec<&Listed> = shown
            .filter_map(|widget| if let Act::Open(place) = widget.choice { self.items.get(place) } else { None })
            .collect();
        if self.cards.len() > MOST_CARDS {
            self.cards.retain(|path, _| shown.iter().any(|item| item.path == *path));
        }
        let arrived = self.coming_cards.take().map(|errand| self.cards.extend(errand.finish())).is_some();
        let unread = shown.into_iter().filter(|item| !self.cards.contains_key(&item.path));
        let unread: Vec<Listed> = unread.take(READS_A_FRAME).cloned().collect();
        if !unread.is_empty() {
            let read = move || unread.iter().map(|item| (item.path.clone(), Card::of(item))).collect();
            self.coming_cards = Some(Errand::start(read));
        }
        scrolling.max(Pace::smooth_if(arrived || self.coming_cards.is_some()))
    }

    pub fn targets(&self, ui: &Ui) -> Vec<Target> {
        match (&self.settings, &self.popup) {
            (Some((form, _)), _) => form.targets(&form.page(ui, PACK_SETTINGS), ui),
            (None, Some(popup)) => popup.targets(ui),
            (None, None) => Target::shown(&self.page(ui), &self.menu, |act| self.label(act)),
        }
    }
}
