//! Making stages: the player's own files, and the editor for one of them. It knows a game only by its table of tiles and
//! fields. `docs/making-stages.md` is the guide.

mod clip;
mod desk;
mod document;
mod draft;
mod easel;
mod form;
mod history;
mod home;
mod icons;
mod look;
mod origin;
mod popup;
mod region;
mod shelf;
mod text;

pub use popup::Target;

use crate::cabinet::{Game, Reading, Stage};
use crate::draw::{Canvas, Rect};
use crate::games::GAMES;
use crate::input::Event;
use crate::level::{Envelope, Problem, quoted};
use crate::library::open::is_pack_file;
use crate::platform::errand::Errand;
use crate::platform::storage::{self, Kind};
use crate::sim::Cell;
use crate::store::{Slot, Store};
use crate::ui::{Dialog, Pace, Pick, Ui};
use clip::Clip;
use desk::Desk;
use document::MOST_BYTES_READ_AT_ONCE;
use draft::Draft;
use home::Home;
use look::{ACCENT, advice};
use origin::Origin;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Opening {
    /// The list of the player's stages.
    Home,
    /// A level, even a broken one, or a file that is yet to be made.
    File(PathBuf),
    /// A copy of this stage, in the levels folder.
    Remix(Stage),
}

pub enum Exit {
    Close,
    /// Play this unranked, and then come back.
    Test {
        stage: Stage,
        bot: bool,
    },
}

/// Where one of the editor's screens leads.
enum Turn {
    Exit(Exit),
    /// To the list of stages if that is where the player came from, or else out.
    Back,
    Home,
    Open(PathBuf),
    /// A new file for the starter level of a game.
    Start(Game, PathBuf),
    /// A copy of this stage, in the levels folder.
    Copy(Stage),
}

#[derive(Clone, Copy, PartialEq)]
enum Recovery {
    Resume,
    SetAside,
    Discard,
    Later,
}

enum Screen {
    /// There is one place for a draft, so it has to be dealt with before anything else is opened.
    Recover(Dialog<Recovery>, Draft, Opening),
    WhichGame(Dialog<Option<Game>>, Origin),
    Home,
    Desk(Box<Desk>),
}

pub struct Workshop {
    screen: Screen,
    /// Kept while a stage is open, so that the list is as it was left.
    home: Option<Home>,
    /// Outlives a stage, so that tiles can be copied from one to another.
    clipboard: Option<Clip>,
    /// A large stage that is being opened.
    coming: Option<Errand<Box<Desk>>>,
}

impl Workshop {
    pub fn open(opening: Opening, ui: &mut Ui, store: &mut Store) -> Self {
        let mut workshop = Self { screen: Screen::Home, home: None, clipboard: None, coming: None };
        match Draft::find(store) {
            Some(draft) => {
                let body = format!("You were working on {}, and it was not saved.", draft.title());
                let answers = [
                    (Recovery::Resume, "Carry on with it"),
                    (Recovery::SetAside, "Save it as a new stage"),
                    (Recovery::Discard, "Throw it away"),
                    (Recovery::Later, "Back"),
                ];
                workshop.screen = Screen::Recover(Dialog::new("Unsaved work", body, &answers), draft, opening);
            }
            None => workshop.begin(opening, ui, store),
        }
        workshop
    }

    fn begin(&mut self, opening: Opening, ui: &mut Ui, store: &mut Store) {
        match opening {
            Opening::Home => self.go_home(store, None),
            Opening::File(path) => self.open_file(&path, store),
            Opening::Remix(stage) => self.open_copy(&stage, ui, store),
        }
    }

    fn go_home(&mut self, store: &Store, notice: Option<String>) {
        let from = if let Screen::Desk(desk) = &self.screen { Some(desk.origin().path.clone()) } else { None };
        self.home.get_or_insert_with(|| Home::new(store.levels_folder())).arrive(from, notice);
        self.screen = Screen::Home;
    }

    fn open_file(&mut self, path: &Path, store: &Store) {
        if is_pack_file(path) || storage::kind(path).ok() == Some(Kind::Folder) {
            let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
            let folder = path.parent().filter(|_| is_pack_file(&path)).unwrap_or(&path);
            self.home = Some(Home::inside(folder.into(), store.levels_folder()));
            return self.go_home(store, None);
        }
        match Origin::read(path) {
            Err(refusal) => self.go_home(store, Some(refusal)),
            Ok(origin) if origin.saved.trim().is_empty() => {
                let answers: Vec<_> =
                    GAMES.iter().map(|game| (Some(game), game.title())).chain([(None, "Cancel")]).collect();
                let dialog = Dialog::new("Which game?", format!("{} is a new stage.", origin.name()), &answers);
                self.screen = Screen::WhichGame(dialog, origin);
            }
            Ok(origin) => self.edit(origin),
        }
    }

    fn edit(&mut self, origin: Origin) {
        if origin.saved.len() <= MOST_BYTES_READ_AT_ONCE {
            self.screen = Screen::Desk(Box::new(Desk::new(origin)));
        } else {
            self.coming = Some(Errand::start(|| Box::new(Desk::new(origin))));
        }
    }

    fn catch_up(&mut self) {
        if let Some(errand) = self.coming.take() {
            self.screen = Screen::Desk(errand.finish());
        }
    }

    fn open_copy(&mut self, stage: &Stage, ui: &mut Ui, store: &Store) {
        // A stage that was named by its file would lose its name.
        let is_named = Envelope::parse(&stage.text).is_ok_and(|envelope| envelope.entry("name").is_some());
        let named = text::with_field(&stage.text, "name", Some(&quoted(&stage.header.name))).filter(|_| !is_named);
        let mut origin = Origin::fresh(free_path(store, Some(stage.game)), named.as_deref().unwrap_or(&stage.text));
        match origin.write(&origin.saved.clone()) {
            Ok(()) => ui.notify(format!("Copied to your stages as {}", origin.name())),
            Err(error) => ui.refuse(format!("The copy cannot be saved: {error}.")),
        }
        self.edit(origin);
    }

    pub fn handle(&mut self, event: &Event, ui: &mut Ui, store: &mut Store) -> Option<Exit> {
        if event.is_press() {
            self.catch_up();
        }
        let turn = match &mut self.screen {
            Screen::Recover(dialog, draft, opening) => {
                let Pick::Chose(choice) = dialog.handle(event, ui)? else { return Some(Exit::Close) };
                let (draft, opening) = (draft.clone(), opening.clone());
                return self.recover(choice, &draft, opening, ui, store);
            }
            Screen::WhichGame(dialog, origin) => match dialog.handle(event, ui)? {
                Pick::Chose(Some(game)) => {
                    let mut desk = Desk::new(origin.clone());
                    desk.start_with(&game.schema.starter_text(), store);
                    self.screen = Screen::Desk(Box::new(desk));
                    return None;
                }
                _ => Turn::Back,
            },
            Screen::Home => self.home.as_mut()?.handle(event, ui)?,
            Screen::Desk(desk) => {
                desk.handle(event, &mut desk::Outside { ui, store, clipboard: &mut self.clipboard })?
            }
        };
        match turn {
            Turn::Exit(exit) => return Some(exit),
            Turn::Back if self.home.is_none() => return Some(Exit::Close),
            Turn::Back | Turn::Home => self.go_home(store, None),
            Turn::Open(path) => self.open_file(&path, store),
            Turn::Start(game, path) => self.edit(Origin::fresh(path, &game.schema.starter_text())),
            Turn::Copy(stage) => self.open_copy(&stage, ui, store),
        }
        None
    }

    fn recover(
        &mut self,
        choice: Recovery,
        draft: &Draft,
        opening: Opening,
        ui: &mut Ui,
        store: &mut Store,
    ) -> Option<Exit> {
        let spare_path = || free_path(store, Reading::of_text(draft.text.as_str(), "").draft().map(|stage| stage.game));
        match choice {
            Recovery::Later => return Some(Exit::Close),
            Recovery::Resume => {
                let mut desk = Desk::new(draft.origin(spare_path));
                desk.start_with(&draft.text, store);
                self.home = matches!(opening, Opening::Home).then(|| Home::new(store.levels_folder()));
                self.screen = Screen::Desk(Box::new(desk));
                return None;
            }
            Recovery::SetAside => {
                let mut origin = Origin { encoding: draft.encoding, ..Origin::fresh(spare_path(), "") };
                let written = origin.write(&draft.text.as_str().into());
                written.map_err(|error| ui.refuse(format!("It cannot be saved: {error}."))).ok()?;
                ui.notify(format!("Saved as {}", origin.name()));
            }
            Recovery::Discard => {}
        }
        store.clear(Slot::Draft);
        self.begin(opening, ui, store);
        None
    }

    /// Stages may have arrived while another screen was on top.
    pub fn relist(&mut self, store: &Store) {
        if matches!(self.screen, Screen::Home) {
            self.go_home(store, None);
        }
    }

    pub fn advance(&mut self, seconds: f32, ui: &mut Ui, store: &mut Store) -> Pace {
        if self.coming.as_mut().is_some_and(Errand::needs_time) {
            return Pace::Smooth;
        }
        self.catch_up();
        match (&mut self.screen, &mut self.home) {
            (Screen::Desk(desk), _) => desk.advance(seconds, ui, store),
            (Screen::Home, Some(home)) => home.advance(seconds, ui),
            _ => Pace::Still,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        match &self.screen {
            Screen::Recover(dialog, ..) => dialog.draw(canvas, ui, ACCENT),
            Screen::WhichGame(dialog, _) => dialog.draw(canvas, ui, ACCENT),
            Screen::Home => self.home.iter().for_each(|home| home.draw(canvas, ui)),
            Screen::Desk(desk) => desk.draw(canvas, ui),
        }
    }

    /// Whether Ctrl+V and pasted text are for this screen.
    pub fn takes_paste(&self) -> bool {
        match self.screen {
            Screen::Desk(_) => true,
            Screen::Home => self.home.as_ref().is_some_and(Home::is_typing),
            Screen::Recover(..) | Screen::WhichGame(..) => false,
        }
    }

    /// Stores unsaved work, a stroke under way included, and waits until it is written.
    pub fn keep_draft(&mut self, store: &mut Store) {
        if let Screen::Desk(desk) = &mut self.screen {
            desk.put_down(store);
            store.flush();
        }
    }

    /// The text of the open stage, as it would be saved.
    pub fn text(&self) -> Option<&str> {
        if let Screen::Desk(desk) = &self.screen { Some(desk.text()) } else { None }
    }

    /// What is wrong with the open stage, counting a stroke that is under way.
    pub fn problems(&self) -> &[Problem] {
        if let Screen::Desk(desk) = &self.screen { desk.problems() } else { &[] }
    }

    /// Where a cell of the open stage is on screen.
    pub fn cell_area(&self, cell: Cell, ui: &Ui) -> Option<Rect> {
        if let Screen::Desk(desk) = &self.screen { Some(desk.cell_area(cell, ui)) } else { None }
    }

    /// What can be pressed now.
    pub fn targets(&self, ui: &Ui) -> Vec<Target> {
        match &self.screen {
            Screen::Recover(dialog, ..) => Target::all(&dialog.page(ui)),
            Screen::WhichGame(dialog, _) => Target::all(&dialog.page(ui)),
            Screen::Home => self.home.as_ref().map_or(Vec::new(), |home| home.targets(ui)),
            Screen::Desk(desk) => desk.targets(ui),
        }
    }
}

/// A name in the levels folder that no file has; empty if there is no such folder.
fn free_path(store: &Store, game: Option<Game>) -> PathBuf {
    store.levels_folder().map_or(PathBuf::new(), |folder| shelf::next_stage(&folder, game, false))
}

/// The stage, or else tells the player why it cannot be played.
fn playable(reading: &Reading, ui: &mut Ui) -> Option<Stage> {
    reading.clone().into_stage().map_err(|problem| ui.refuse(advice(&problem))).ok()
}

fn share_code(reading: &Reading, ui: &mut Ui) {
    if let Some(stage) = playable(reading, ui) {
        ui.share(&stage);
    }
}
