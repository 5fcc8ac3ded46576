//! Where a screen's choices are. It is laid out afresh whenever it is needed, and holds no state.

use super::{Control, Hint, Ui};
use crate::draw::{Icon, Rect, Vec2, vec2};
use crate::input::Device;

/// Between neighbouring widgets.
pub const GAP: f32 = 8.0;
/// Inside a sheet's edge.
pub const PADDING: f32 = 18.0;

/// A narrow sheet has less.
pub(super) fn sheet_padding(width: f32) -> f32 {
    PADDING.min(width / 28.0)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Button(String),
    /// The likeliest choice, or a tool that is on: filled with the accent.
    Primary(String),
    /// The label is for tests and tips.
    Icon(Icon, &'static str),
    /// A label, and a value that Left and Right change.
    Stepper(String, String),
    Switch(String, bool),
    /// A label, and a value that choosing it edits.
    Value(String, String),
    /// Never in focus.
    Heading(String),
    /// The screen draws it.
    Custom,
    /// The screen draws it, and it is never in focus.
    Decoration,
}

impl Look {
    pub(super) fn can_focus(&self) -> bool {
        !matches!(self, Self::Heading(_) | Self::Decoration)
    }
}

#[derive(Clone, Debug)]
pub struct Widget<M> {
    pub choice: M,
    pub area: Rect,
    pub look: Look,
    /// It scrolls with the list.
    pub listed: bool,
}

impl<M> Widget<M> {
    pub fn can_focus(&self) -> bool {
        self.look.can_focus()
    }

    pub fn label(&self) -> &str {
        match &self.look {
            Look::Button(label)
            | Look::Primary(label)
            | Look::Heading(label)
            | Look::Stepper(label, _)
            | Look::Switch(label, _)
            | Look::Value(label, _) => label,
            Look::Icon(_, label) => label,
            Look::Custom | Look::Decoration => "",
        }
    }
}

pub struct Page<M> {
    pub widgets: Vec<Widget<M>>,
    /// What is left to lay out in.
    pub body: Rect,
    /// What is left of the top row, right of the back button. The title goes there.
    pub header: Rect,
    /// Where listed widgets show.
    pub list: Rect,
    pub(super) list_end: f32,
    pub(super) title: String,
    pub(super) sheet: Rect,
    pub(super) back: Rect,
    pub(super) footer: Rect,
    pub(super) hints: Vec<Hint>,
    pub(super) device: Device,
}

impl<M> Page<M> {
    /// The safe area, less a margin, with nothing in it.
    pub fn bare(ui: &Ui) -> Self {
        let safe = ui.safe();
        let margin = vec2((safe.w * 0.035).clamp(12.0, 40.0), ((safe.h - 340.0) * 0.08).clamp(8.0, 18.0));
        let (body, none) = (safe.inset_by(margin.x, margin.y), Rect::default());
        let ((widgets, title, hints), device) = (Default::default(), ui.device);
        Self {
            widgets,
            body,
            header: none,
            list: none,
            list_end: 0.0,
            title,
            sheet: none,
            back: none,
            footer: none,
            hints,
            device,
        }
    }

    /// With a back button and a title on top, no wider than `width`.
    pub fn titled(ui: &Ui, title: impl Into<String>, width: f32) -> Self {
        let mut page = Self { title: title.into(), ..Self::bare(ui) };
        page.body = page.body.at_most(vec2(width, f32::MAX));
        page.header = page.body.cut_top(ui.row());
        page.back = page.header.cut_left(ui.row());
        page.header.cut_left(14.0);
        page.body.cut_top(GAP + 2.0);
        page
    }

    /// Takes a row from the bottom of the body for the hints that the device in use has.
    pub fn hints(mut self, hints: &[(Control, &str)]) -> Self {
        self.hints = hints.iter().filter_map(|(control, does)| Hint::of(*control, does, self.device)).collect();
        if !self.hints.is_empty() {
            self.footer = self.body.cut_bottom(22.0);
            self.body.cut_bottom(GAP);
        }
        self
    }

    /// One more, if the device has a row of hints.
    pub fn add_hint(&mut self, hint: Hint) {
        self.hints.extend((self.footer.h > 0.0).then_some(hint));
    }

    /// Makes the body the inside of a sheet of at most this size, which lies over another screen.
    pub fn begin_sheet(&mut self, size: Vec2) {
        self.sheet = self.body.at_most(size);
        self.body = self.sheet.inset(sheet_padding(self.sheet.w));
    }

    pub fn add(&mut self, choice: M, area: Rect, look: Look) {
        self.widgets.push(Widget { choice, area, look, listed: false });
    }

    /// A widget that scrolls with the list, over one that is in it.
    pub fn add_listed(&mut self, choice: M, area: Rect, look: Look) {
        self.widgets.push(Widget { choice, area, look, listed: true });
    }

    /// Even cells of `area`, in reading order.
    pub fn add_grid(&mut self, area: Rect, columns: usize, items: Vec<(M, Look)>) {
        let rows = items.len().div_ceil(columns.max(1));
        for (index, (choice, look)) in items.into_iter().enumerate() {
            self.add(choice, area.cell(columns, rows, GAP, index), look);
        }
    }

    /// Makes `area` a scrolling list, to be filled by [`Page::list_rows`].
    pub fn begin_list(&mut self, area: Rect) {
        (self.list, self.list_end) = (area, area.y + 3.0);
    }

    /// Adds rows of `columns` cells to the list.
    pub fn list_rows(&mut self, height: f32, columns: usize, items: impl IntoIterator<Item = (M, Look)>) {
        let mut row = Rect::default();
        for (index, (choice, look)) in items.into_iter().enumerate() {
            if index % columns == 0 {
                row = Rect { y: self.list_end, h: height, ..self.list };
                self.list_end += height + GAP;
            }
            self.widgets.push(Widget { choice, area: row.cell(columns, 1, GAP, index % columns), look, listed: true });
        }
    }

    pub fn list_heading(&mut self, choice: M, text: impl Into<String>) {
        self.list_rows(20.0, 1, [(choice, Look::Heading(text.into()))]);
    }

    pub fn back_button(&self) -> Option<Rect> {
        (self.back.w > 0.0).then_some(self.back)
    }

    /// How far the list can scroll.
    pub(super) fn overflow(&self) -> f32 {
        (self.list_end - self.list.bottom()).max(0.0)
    }
}
