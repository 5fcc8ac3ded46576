//! The screen on which one stage is edited.

mod act;
mod buttons;
mod commands;
mod draw;
mod layout;
mod pages;
mod pen;
mod saving;
mod viewport;

use super::clip::Clip;
use super::document::{Document, Layer};
use super::easel::Easel;
use super::form::{Form, Outcome};
use super::origin::Origin;
use super::popup::{Popup, Reply};
use super::{Target, Turn};
use crate::draw::{Rect, Vec2};
use crate::input::{Event, Finger, Nav, Phase};
use crate::level::Problem;
use crate::sim::Cell;
use crate::store::Store;
use crate::ui::{Menu, Pace, Pick, Ui};
use act::Act;
use layout::Layout;
use pen::Pen;
use viewport::Viewport;

const SETTINGS: &str = "Stage settings";
/// A larger level is checked when a stroke ends, and not during it.
const MOST_CELLS_CHECKED_LIVE: i32 = 80 * 80;

/// What the desk borrows to handle an event.
pub struct Outside<'a> {
    pub ui: &'a mut Ui,
    pub store: &'a mut Store,
    pub clipboard: &'a mut Option<Clip>,
}

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Grid,
    Settings,
    Text,
    Keys,
}

/// What the arrow keys move in.
#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Grid,
    Buttons,
    Fields,
}

#[derive(Clone, Copy)]
enum Subject {
    Size,
    Line(usize),
}

/// The level as the stroke under way would leave it.
struct Preview {
    layers: Vec<Layer>,
    problems: Option<Vec<Problem>>,
}

pub struct Desk {
    origin: Origin,
    document: Document,
    easel: Easel,
    preview: Option<Preview>,
    /// The stroke has moved since the preview was made.
    preview_is_old: bool,
    viewport: Viewport,
    pen: Pen,
    /// Where the mouse is until the keyboard takes over, or a finger until it is lifted.
    mouse: Option<Vec2>,
    sheet: Sheet,
    zone: Zone,
    buttons: Menu<Act>,
    form: Form,
    /// For the text and the keys.
    rows: Menu<usize>,
    popup: Option<Popup<Act, Subject>>,
    /// Which problem is showing.
    problem: usize,
    /// Where the player is going, once their work is saved or dropped.
    leaving: Option<Turn>,
}

impl Desk {
    pub fn new(origin: Origin) -> Self {
        let mut desk = Self {
            document: Document::new(&origin.saved, &origin.stem()),
            origin,
            easel: Easel::default(),
            preview: None,
            preview_is_old: false,
            viewport: Viewport::default(),
            pen: Pen::default(),
            mouse: None,
            sheet: Sheet::Grid,
            zone: Zone::Grid,
            buttons: Menu::default(),
            form: Form::default(),
            rows: Menu::default(),
            popup: None,
            problem: 0,
            leaving: None,
        };
        desk.follow_document();
        desk
    }

    /// Begins with text that the file does not have. Undo leads back to the file's, unless that is blank.
    pub fn start_with(&mut self, text: &str, store: &mut Store) {
        if self.text().trim().is_empty() {
            self.document = Document::new(text, &self.origin.stem());
        }
        self.document.change(text.into());
        self.document.catch_up();
        self.changed(store);
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn text(&self) -> &str {
        self.document.text()
    }

    pub fn cell_area(&self, cell: Cell, ui: &Ui) -> Rect {
        Layout::of(self, ui).view.cell_area(cell)
    }

    pub fn problems(&self) -> &[Problem] {
        let live = self.preview.as_ref().and_then(|preview| preview.problems.as_ref());
        live.unwrap_or(&self.document.reading().problems)
    }

    fn shown_problem(&self) -> Option<&Problem> {
        self.problems().get(self.problem).or(self.problems().first())
    }

    /// A level that is too broken to draw shows its text.
    fn sheet(&self) -> Sheet {
        if self.document.stage().is_none() { Sheet::Text } else { self.sheet }
    }

    fn change(&mut self, text: Option<String>, store: &mut Store) {
        if text.is_some_and(|text| self.document.change(text)) {
            self.changed(store);
        } else {
            self.preview = None;
        }
    }

    /// While the document is behind, the preview goes on showing the stroke.
    fn changed(&mut self, store: &mut Store) {
        if !self.document.is_behind() {
            self.follow_document();
            self.keep_draft(store);
        }
    }

    /// Comes before anything that acts on the document.
    fn catch_up(&mut self, store: &mut Store) {
        if self.document.catch_up() {
            self.changed(store);
        }
    }

    fn follow_document(&mut self) {
        self.preview = None;
        self.easel.follow(&self.document);
        self.pen.cursor = self.document.bounds().nearest(self.pen.cursor);
        self.problem = self.problems().iter().position(Problem::is_error).unwrap_or(0);
        match self.document.stage() {
            Some(stage) => self.form.show(self.document.text(), stage.game.schema.all_fields()),
            None => self.rows = Menu::on(self.line_at_fault()),
        }
    }

    pub fn handle(&mut self, event: &Event, outside: &mut Outside) -> Option<Turn> {
        self.catch_up(outside.store);
        match event {
            Event::Touch(touch) => {
                let is_lifted = matches!((touch.finger, touch.phase), (Finger::Touch(_), Phase::Up | Phase::Cancelled));
                self.mouse = (!is_lifted).then_some(touch.at);
            }
            Event::FocusLost | Event::PadLost(_) => self.put_down(outside.store),
            Event::FocusGained if self.popup.is_none() && !self.form.is_typing() => self.notice_file(outside),
            _ => {}
        }
        if let Some(popup) = &mut self.popup {
            return match popup.handle(event, outside.ui)? {
                Reply::Chose(act) => self.popup.take().and_then(|_| self.run(act, outside)),
                Reply::Typed(subject, words) => self.take_words(subject, &words, outside),
                Reply::Dismissed => {
                    (self.popup, self.leaving) = (None, None);
                    None
                }
            };
        }
        let shortcut = Act::of(event).filter(|act| self.sheet() == Sheet::Grid || act.works_anywhere());
        if let Some(act) = shortcut.filter(|_| !self.form.is_typing()) {
            return self.run(act, outside);
        }
        match self.sheet() {
            Sheet::Grid => return self.handle_grid(event, outside),
            Sheet::Settings => match self.form.handle(event, &self.form.page(outside.ui, SETTINGS), outside.ui)? {
                Outcome::Changed(text) => self.change(Some(text), outside.store),
                Outcome::Back => self.sheet = Sheet::Grid,
            },
            Sheet::Text | Sheet::Keys => match self.rows.handle(event, &self.rows_page(outside.ui), outside.ui)? {
                Pick::Chose(line) => return self.run(Act::EditLine(line), outside),
                Pick::Back if self.document.stage().is_none() => return self.run(Act::Leave, outside),
                Pick::Back => self.sheet = Sheet::Grid,
                Pick::More(_) | Pick::Stepped(..) => {}
            },
        }
        None
    }

    fn handle_grid(&mut self, event: &Event, outside: &mut Outside) -> Option<Turn> {
        let layout = Layout::of(self, outside.ui);
        let zone = match event {
            _ if self.form.is_typing() => Zone::Fields,
            Event::Pasted(text) => return self.take_pasted(text, outside),
            Event::Touch(touch) => {
                if self.touch(*touch, &layout.view, outside) {
                    return None;
                }
                if touch.phase == Phase::Down {
                    self.zone = Zone::Grid;
                }
                // Each menu knows whether the press is its own.
                self.handle_fields(event, &layout, outside);
                Zone::Buttons
            }
            Event::Wheel(notches) => match self.mouse.unwrap_or(layout.view.area.centre()) {
                at if layout.view.area.contains(at) => {
                    self.viewport = Viewport::moved(&layout.view, at, at, 1.2_f32.powf(notches.clamp(-9.0, 9.0)));
                    return None;
                }
                at if layout.fields.list.contains(at) => Zone::Fields,
                _ => Zone::Buttons,
            },
            _ if event.nav() == Some(Nav::More) => {
                self.next_zone(&layout, outside.store);
                return None;
            }
            _ => self.zone,
        };
        match zone {
            Zone::Grid => return self.press(event, &layout.view, outside),
            Zone::Fields => self.handle_fields(event, &layout, outside),
            Zone::Buttons => match self.buttons.handle(event, &layout.buttons, outside.ui)? {
                Pick::Chose(act) => {
                    if matches!(act, Act::Tool(_) | Act::Tile(_) | Act::Paste) {
                        self.zone = Zone::Grid;
                    }
                    return self.run(act, outside);
                }
                Pick::Back => self.zone = Zone::Grid,
                Pick::More(_) | Pick::Stepped(..) => {}
            },
        }
        None
    }

    fn next_zone(&mut self, layout: &Layout, store: &mut Store) {
        self.put_down(store);
        self.mouse = None;
        self.buttons.show(Act::Tool(self.easel.tool));
        self.zone = match self.zone {
            Zone::Grid => Zone::Buttons,
            Zone::Buttons if !layout.fields.widgets.is_empty() => Zone::Fields,
            Zone::Buttons | Zone::Fields => Zone::Grid,
        };
    }

    fn handle_fields(&mut self, event: &Event, layout: &Layout, outside: &mut Outside) {
        match self.form.handle(event, &layout.fields, outside.ui) {
            Some(Outcome::Changed(text)) => self.change(Some(text), outside.store),
            Some(Outcome::Back) => self.zone = Zone::Grid,
            None => {}
        }
    }

    pub fn advance(&mut self, seconds: f32, ui: &mut Ui, store: &mut Store) -> Pace {
        let is_waiting = self.document.needs_time();
        if !is_waiting {
            self.catch_up(store);
        }
        if !is_waiting && std::mem::take(&mut self.preview_is_old) {
            self.preview = self.easel.is_busy().then(|| self.make_preview());
        }
        self.scroll(seconds, ui).max(Pace::smooth_if(is_waiting))
    }

    fn scroll(&mut self, seconds: f32, ui: &mut Ui) -> Pace {
        match self.sheet() {
            Sheet::Grid => {
                let layout = Layout::of(self, ui);
                if self.zone == Zone::Fields && layout.fields.widgets.is_empty() {
                    self.zone = Zone::Grid;
                }
                ui.toasts.keep_within(layout.view.area);
                self.buttons.advance(seconds, &layout.buttons).max(self.form.menu.advance(seconds, &layout.fields))
            }
            Sheet::Settings => {
                let page = self.form.page(ui, SETTINGS);
                self.form.menu.advance(seconds, &page)
            }
            Sheet::Text | Sheet::Keys => {
                let page = self.rows_page(ui);
                self.rows.advance(seconds, &page)
            }
        }
    }

    fn make_preview(&self) -> Preview {
        let (dabs, bounds) = (self.easel.dabs(&self.document), self.document.bounds());
        let mut layers = self.document.layers().to_vec();
        for dab in dabs.iter().filter(|dab| bounds.contains(dab.cell)) {
            layers[dab.layer].grid[dab.cell] = dab.tile;
        }
        let is_checked = !dabs.is_empty() && bounds.width() * bounds.height() <= MOST_CELLS_CHECKED_LIVE;
        Preview { layers, problems: is_checked.then(|| self.document.problems_with(&dabs)).flatten() }
    }

    pub fn targets(&self, ui: &Ui) -> Vec<Target> {
        match (&self.popup, self.sheet()) {
            (Some(popup), _) => popup.targets(ui),
            (None, Sheet::Grid) => {
                let layout = Layout::of(self, ui);
                let buttons = Target::shown(&layout.buttons, &self.buttons, |act| self.label(act));
                let buttons = buttons.into_iter().filter(|_| !self.form.is_typing());
                buttons.chain(self.form.targets(&layout.fields, ui)).collect()
            }
            (None, Sheet::Settings) => self.form.targets(&self.form.page(ui, SETTINGS), ui),
            (None, _) => Target::shown(&self.rows_page(ui), &self.rows, |line| format!("Line {}", line + 1)),
        }
    }
}
