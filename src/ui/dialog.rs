//! A question over a screen, with a button for each answer.

use super::page::{PADDING, sheet_padding};
use super::{Control, GAP, Look, Menu, Page, Pick, Ui, draw_sheet, paragraph_height};
use crate::draw::{Canvas, Colour, Style, vec2};
use crate::input::Event;

const BODY: Style = Style::dim(14.0).centred();
const TITLE_HEIGHT: f32 = 40.0;

pub struct Dialog<M> {
    answers: Vec<M>,
    question: Question,
}

/// Answers go by number here, so that all dialogs share one copy of the menu's code.
struct Question {
    title: String,
    body: String,
    labels: Vec<String>,
    menu: Menu<usize>,
}

impl<M: Copy> Dialog<M> {
    /// The first answer is the likeliest.
    pub fn new(title: impl Into<String>, body: impl Into<String>, answers: &[(M, &str)]) -> Self {
        let labels = answers.iter().map(|(_, label)| (*label).to_owned()).collect();
        let question = Question { title: title.into(), body: body.into(), labels, menu: Menu::default() };
        Self { answers: answers.iter().map(|(answer, _)| *answer).collect(), question }
    }

    pub fn page(&self, ui: &Ui) -> Page<usize> {
        self.question.page(ui)
    }

    /// An answer, or `Back` when the player dismisses it.
    pub fn handle(&mut self, event: &Event, ui: &mut Ui) -> Option<Pick<M>> {
        match self.question.menu.handle(event, &self.page(ui), ui)? {
            Pick::Chose(index) => Some(Pick::Chose(self.answers[index])),
            Pick::Back => Some(Pick::Back),
            Pick::Stepped(..) | Pick::More(_) => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, accent: Colour) {
        self.question.draw(canvas, ui, accent);
    }
}

impl Question {
    /// What is left of its body is the place of the words.
    fn page(&self, ui: &Ui) -> Page<usize> {
        let mut page =
            Page::bare(ui).hints(&[(Control::Move, "Choose"), (Control::Confirm, "Select"), (Control::Back, "Back")]);
        let buttons = |columns: usize| self.labels.len().div_ceil(columns) as f32 * (ui.row() + GAP) - GAP;
        let words = |width: f32| paragraph_height(&self.body, width - 2.0 * sheet_padding(width), BODY) + 10.0;
        let height = |columns, width| TITLE_HEIGHT + words(width) + buttons(columns) + 2.0 * PADDING - 6.0;
        let single = page.body.w.min(if self.body.len() > 80 { 460.0 } else { 320.0 });
        let (columns, width) = if height(1, single) <= page.body.h { (1, single) } else { (2, page.body.w.min(520.0)) };
        page.begin_sheet(vec2(width, height(columns, width)));
        let look = |(index, label)| (index, if index == 0 { Look::Primary(label) } else { Look::Button(label) });
        let area = page.body.cut_bottom(buttons(columns));
        page.add_grid(area, columns, self.labels.iter().cloned().enumerate().map(look).collect());
        page
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui, accent: Colour) {
        let mut page = self.page(ui);
        draw_sheet(canvas, ui, &page);
        let title = page.body.cut_top(TITLE_HEIGHT - 6.0).moved(vec2(0.0, -4.0));
        canvas.label(&self.title, title, Style::bold(24.0).centred());
        canvas.paragraph(&self.body, page.body, BODY);
        self.menu.draw(&page, canvas, accent);
    }
}
