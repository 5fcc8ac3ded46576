//! Carrying out an [`Act`].

use super::act::Act;
use super::layout::Layout;
use super::viewport::Viewport;
use super::{Desk, Outside, Sheet, Subject};
use crate::cabinet::Reading;
use crate::editor::clip::{Clip, clearing};
use crate::editor::document::{Dab, EMPTY};
use crate::editor::easel::Tool;
use crate::editor::look::{advice, sentence};
use crate::editor::popup::Popup;
use crate::editor::region::Region;
use crate::editor::{Exit, Turn, playable, share_code, text};
use crate::input::Device;
use crate::level::share;
use crate::platform::host::HAS_FOLDER;
use crate::ui::{Menu, Prompt, Request, Ui, sounds};

const ZOOM_STEP: f32 = 1.4;
/// In bytes.
const LONGEST_LINE: usize = 4000;

impl Desk {
    pub(super) fn run(&mut self, act: Act, outside: &mut Outside) -> Option<Turn> {
        if !matches!(act, Act::ZoomIn | Act::ZoomOut | Act::Fit) {
            self.put_down(outside.store);
        }
        let Outside { ui, store, .. } = outside;
        let bounds = self.document.bounds();
        match act {
            Act::Tool(tool) => {
                self.easel.take_tool(tool);
                if tool == Tool::Resize {
                    self.viewport = Viewport::Fitted;
                }
            }
            Act::Mirror => self.easel.mirror = self.easel.mirror.next(),
            Act::Tile(tile) => self.easel.take_tile(tile),
            Act::StepTile(step) => {
                let tiles: Vec<char> = self.document.layers().get(self.easel.layer)?.symbols().collect();
                let place = tiles.iter().position(|tile| *tile == self.easel.tile())? as i32 + step;
                self.easel.take_tile(tiles[place.rem_euclid(tiles.len() as i32) as usize]);
                self.buttons.show(Act::Tile(self.easel.tile()));
            }
            Act::Layer(layer) => self.easel.layer = layer,
            Act::NextLayer => self.easel.layer = (self.easel.layer + 1) % self.document.layers().len().max(1),
            Act::Undo | Act::Redo => {
                let stepped = if act == Act::Undo { self.document.undo() } else { self.document.redo() };
                if stepped {
                    ui.play(sounds::REWIND);
                    self.changed(store);
                }
            }
            Act::SelectAll => {
                self.easel.take_tool(Tool::Select);
                self.easel.selection = Some(bounds);
            }
            Act::Clear if self.easel.selection.is_none() && self.easel.tool != Tool::Select => {
                let dab = Dab { layer: self.easel.layer, cell: self.pen.cursor, tile: EMPTY };
                self.change(self.document.painted(&[dab]), store);
            }
            Act::Copy | Act::Cut | Act::Clear | Act::Flip(_) => self.work_on_selection(act, outside),
            Act::Paste => match outside.clipboard.clone() {
                Some(clip) => self.carry(clip, outside.ui),
                None => outside.ui.requests.push(Request::Paste),
            },
            Act::Grow(edge, cells) => self.reframe(bounds.grown(edge, cells, self.document.max_size()), outside),
            Act::AskSize => {
                let (columns, rows) = self.document.max_size();
                let title = format!("Columns and rows, up to {columns} x {rows}");
                let prompt = Prompt::new(title, format!("{} x {}", bounds.width(), bounds.height()), 20);
                self.popup = Some(Popup::Type(prompt.with_digits(), Subject::Size));
            }
            Act::ZoomIn => self.zoom(ZOOM_STEP, ui),
            Act::ZoomOut => self.zoom(1.0 / ZOOM_STEP, ui),
            Act::Fit => self.viewport = Viewport::Fitted,
            Act::Play | Act::Bot => {
                let stage = playable(self.document.reading(), ui)?;
                if let Some(warning) = self.shown_problem() {
                    ui.notify(sentence(&warning.message));
                }
                return Some(Turn::Exit(Exit::Test { stage, bot: act == Act::Bot }));
            }
            Act::Share => share_code(self.document.reading(), ui),
            Act::Export => ui.requests.push(Request::Export { name: self.origin.name(), text: self.text().into() }),
            Act::Problem => self.explain_problem(ui),
            Act::NextProblem => {
                self.problem = (self.problem + 1) % self.problems().len().max(1);
                self.explain_problem(ui);
            }
            Act::EditLine(line) => self.edit_line(line, ui),
            Act::Settings => self.sheet = Sheet::Settings,
            Act::Text => (self.sheet, self.rows) = (Sheet::Text, Menu::on(self.line_at_fault())),
            Act::Keys => (self.sheet, self.rows) = (Sheet::Keys, Menu::default()),
            Act::More => {
                let acts = [Act::Share, Act::Save, Act::Bot, Act::Text, Act::Stages].map(Some);
                let extras = [(!HAS_FOLDER).then_some(Act::Export), (ui.device != Device::Touch).then_some(Act::Keys)];
                let name = self.document.stage()?.header.name.clone();
                self.ask(&name, self.origin.name(), acts.into_iter().chain(extras).flatten());
            }
            Act::Save => return self.save(outside),
            Act::Overwrite => return self.write(self.origin.clone(), outside),
            Act::SaveCopy => return self.save_copy(outside),
            Act::Reload => self.reload(outside),
            Act::Discard => return self.discard(store),
            Act::Leave => return self.leave(Turn::Back),
            Act::Stages => return self.leave(Turn::Home),
        }
        if outside.ui.cues.is_empty() {
            outside.ui.play(sounds::MOVE);
        }
        None
    }

    pub(super) fn ask(&mut self, title: &str, body: String, acts: impl IntoIterator<Item = Act>) {
        let answers: Vec<_> = acts.into_iter().map(|act| (act, act.name())).collect();
        self.popup = Some(Popup::ask(title, body, &answers, "Cancel"));
    }

    fn zoom(&mut self, factor: f32, ui: &Ui) {
        let view = Layout::of(self, ui).view;
        let cursor = Some(view.cell_area(self.pen.cursor).centre()).filter(|_| ui.device != Device::Touch);
        let at = self.mouse.or(cursor).filter(|at| view.area.contains(*at)).unwrap_or(view.area.centre());
        self.viewport = Viewport::moved(&view, at, at, factor);
    }

    fn work_on_selection(&mut self, act: Act, outside: &mut Outside) {
        let Some(region) = self.easel.selection else { return outside.ui.refuse("Select some cells first.") };
        let (clip, mut dabs) = (Clip::of(&self.document, region), clearing(&self.document, region));
        match act {
            Act::Flip(flip) => dabs.extend(clip.flipped(&self.document, flip).dabs(&self.document, region.min)),
            Act::Copy | Act::Cut => *outside.clipboard = Some(clip),
            _ => {}
        }
        match act {
            Act::Copy => outside.ui.notify(format!("Copied {} × {} cells", region.width(), region.height())),
            _ => self.change(self.document.painted(&dabs), outside.store),
        }
    }

    fn carry(&mut self, clip: Clip, ui: &Ui) {
        let cursor = self.document.bounds().nearest(self.pen.cursor);
        self.pen.cursor =
            self.easel.selection.filter(|_| ui.device == Device::Touch).map_or(cursor, |region| region.min);
        self.easel.carry(clip, self.pen.cursor);
        self.preview_is_old = true;
    }

    /// Rows of tiles are carried, and a share code is opened.
    pub(super) fn take_pasted(&mut self, pasted: &str, outside: &mut Outside) -> Option<Turn> {
        if share::is_code(pasted) {
            let text = share::decode(pasted).map_err(|problem| outside.ui.refuse(advice(&problem))).ok()?;
            let stage = playable(&Reading::of_text(text, "Shared"), outside.ui)?;
            self.put_down(outside.store);
            return self.leave(Turn::Copy(stage));
        }
        // A browser sends its own clipboard after Ctrl+V has been answered from ours.
        if !self.easel.is_busy() {
            match Clip::of_text(&self.document, pasted) {
                Some(clip) => self.carry(clip, outside.ui),
                None => outside.ui.refuse("Copy some cells, some rows of tiles or a share code first."),
            }
        }
        None
    }

    fn reframe(&mut self, frame: Region, outside: &mut Outside) {
        if frame != self.document.bounds() {
            self.viewport = Viewport::Fitted;
            self.change(self.document.reframed(frame), outside.store);
        }
    }

    fn edit_line(&mut self, line: usize, ui: &mut Ui) {
        let words = text::line_spans(self.text()).nth(line).map_or("", |span| self.text()[span].trim());
        if words.len() > LONGEST_LINE {
            return ui.refuse("That line is too long to edit here.");
        }
        let prompt = Prompt::new(format!("Line {}", line + 1), words, LONGEST_LINE);
        self.popup = Some(Popup::Type(prompt.for_amending(), Subject::Line(line)));
    }

    /// The prompt stays open if the words will not do.
    pub(super) fn take_words(&mut self, subject: Subject, words: &str, outside: &mut Outside) -> Option<Turn> {
        match subject {
            Subject::Line(line) => self.change(text::with_line(self.text(), line, words), outside.store),
            Subject::Size => {
                let (columns, rows) = self.document.max_size();
                let numbers = words.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty());
                match numbers.map(|digits| digits.parse().unwrap_or(0)).collect::<Vec<i32>>()[..] {
                    [width, height] if (1..=columns).contains(&width) && (1..=rows).contains(&height) => {
                        self.reframe(Region::sized(width, height), outside);
                    }
                    _ => {
                        outside.ui.refuse(format!("Type two numbers, from 1 x 1 to {columns} x {rows}."));
                        return None;
                    }
                }
            }
        }
        self.popup = None;
        None
    }

    /// Counted from 0.
    pub(super) fn line_at_fault(&self) -> usize {
        self.shown_problem().map_or(0, |problem| problem.position(self.text()).0 - 1)
    }

    fn explain_problem(&mut self, ui: &mut Ui) {
        let Some(problem) = self.shown_problem().cloned() else { return ui.notify("No problems found") };
        if let Some(cell) = problem.cells.first() {
            let view = Layout::of(self, ui).view;
            self.pen.cursor = *cell;
            self.viewport.reveal(&view, *cell);
        }
        let (count, line) = (self.problems().len(), self.line_at_fault());
        let kind = if problem.is_error() { "Error" } else { "Warning" };
        // A problem with cells is mended by drawing.
        let (title, by_text) = match problem.cells.first() {
            Some(cell) => (format!("{kind} in row {}", cell.y + 1), None),
            None => (format!("{kind} on line {}", line + 1), Some(Act::EditLine(line))),
        };
        let acts = (count > 1).then_some(Act::NextProblem).into_iter().chain(by_text);
        let answers: Vec<_> = acts.map(|act| (act, act.name())).collect();
        self.popup = Some(Popup::ask(&title, advice(&problem), &answers, "Close"));
    }
}
