//! The two lists that can take the grid's place: the file's lines, and the keys.

use super::act::Act;
use super::{Desk, Sheet};
use crate::draw::{Canvas, Colour, Rect, Style, vec2};
use crate::editor::look::{ACCENT, advice, draw_button, draw_problem, mark};
use crate::editor::text;
use crate::ui::{Control, GAP, Hint, Look, Page, Ui, draw_hint};
use std::ops::Range;

/// Of a longer file, only this many lines round the problem are listed.
const MOST_LINES: usize = 2000;
const BANNER_HEIGHT: f32 = 58.0;
const CODE: Style = Style::plain(14.0);

/// What is not a shortcut.
const MOVES: &[(&str, &str)] = &[
    ("← ↑ ↓ →", "Move; with Shift, 8 cells"),
    ("Space", "Use the tool; hold it to drag"),
    ("Tab", "Grid, buttons, fields"),
    ("Esc", "Cancel, or go back"),
    ("Right button", "Erase"),
    ("Wheel", "Zoom; press it to pan"),
];

fn keys() -> impl Iterator<Item = (&'static str, &'static str)> {
    MOVES.iter().copied().chain(Act::with_keys().map(|(act, keys)| (keys, act.name())))
}

impl Desk {
    /// What is left of its body is the place of the problem.
    pub(super) fn rows_page(&self, ui: &Ui) -> Page<usize> {
        if self.sheet() == Sheet::Keys {
            let mut page = Page::titled(ui, "Keys", 900.0).hints(&[(Control::Back, "Back")]);
            page.begin_list(page.body);
            let columns = (page.body.w / 250.0).max(1.0) as usize;
            page.list_rows(21.0, columns, (0..keys().count()).map(|place| (place, Look::Decoration)));
            return page;
        }
        let hints = [(Control::Confirm, "Edit the line"), (Control::Key("Ctrl+S"), "Save"), (Control::Back, "Back")];
        let mut page = Page::titled(ui, self.origin.name(), 900.0).hints(&hints);
        let mut list = page.body;
        page.body = list.cut_top(if self.problems().is_empty() { 0.0 } else { BANNER_HEIGHT + GAP });
        page.begin_list(list);
        let first = self.line_at_fault().saturating_sub(MOST_LINES / 2);
        let lines = first..self.text().lines().count().clamp(1, first + MOST_LINES);
        page.list_rows(if ui.row() > 40.0 { ui.row() } else { 20.0 }, 1, lines.map(|line| (line, Look::Custom)));
        page
    }

    pub(super) fn draw_rows(&self, canvas: &mut Canvas, ui: &Ui) {
        let page = self.rows_page(ui);
        if self.sheet() == Sheet::Keys {
            return self.rows.draw_with(&page, canvas, ACCENT, |canvas, place, area, _| {
                if let Some((keys, does)) = keys().nth(place) {
                    draw_hint(canvas, &Hint::new(keys, does), area.at(0.0, 0.5), area.w);
                }
            });
        }
        if let Some(problem) = self.shown_problem() {
            let (line, column) = problem.position(self.text());
            let words = format!("Line {line}, column {column}: {}", advice(problem));
            draw_problem(canvas, Rect { h: BANNER_HEIGHT, ..page.body }, problem, &words);
        }
        let first = page.widgets.first().map_or(0, |widget| widget.choice);
        let spans: Vec<_> = text::line_spans(self.text()).skip(first).take(MOST_LINES).collect();
        self.rows.draw_with(&page, canvas, ACCENT, |canvas, line, area, focused| {
            let mut area = area.inset_by(0.0, -3.0);
            if focused {
                draw_button(canvas, area, None, true);
            }
            canvas.label(&(line + 1).to_string(), area.cut_left(36.0), Style::dim(12.0).right());
            area.cut_left(8.0);
            canvas.clipped(area.inset_by(2.0, 0.0), |canvas| self.draw_line(canvas, spans[line - first].clone(), area));
        });
    }

    fn draw_line(&self, canvas: &mut Canvas, span: Range<usize>, area: Rect) {
        let start = area.at(0.0, 0.5) + vec2(6.0, 0.0);
        let up_to = |end: usize| {
            let words = self.text().get(span.start..end.min(span.end)).unwrap_or("");
            words.chars().take(400).collect::<String>().replace('\t', "    ")
        };
        for problem in self.problems().iter().filter(|problem| (span.start..=span.end).contains(&problem.span.start)) {
            let [from, to] = [problem.span.start, problem.span.end].map(|end| CODE.width(&up_to(end)));
            let place = Rect::around(start + vec2((from + to) / 2.0, 0.0), vec2((to - from).max(3.0) + 4.0, 20.0));
            canvas.rounded(place, 4.0, mark(canvas, problem).1.alpha(0.55));
        }
        let words = up_to(span.end);
        canvas.text(&words, start, if words.trim_start().starts_with("//") { CODE.colour(Colour::DIM) } else { CODE });
    }
}
