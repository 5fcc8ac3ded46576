//! A problem as the Rust compiler would show it.

use super::console::printable;
use crate::level::Problem;
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::path::Path;

/// The most characters shown before a fault, of it, and after it. A line can be a megabyte long.
const CONTEXT: usize = 120;
/// Wide enough that the renderer cuts nothing more.
const WIDTH: usize = 8 * CONTEXT;

pub fn render(path: &Path, text: &str, problem: &Problem) -> String {
    let level = if problem.is_error() { Level::ERROR } else { Level::WARNING };
    let (line, column) = problem.position(text);
    let path = printable(&path.to_string_lossy());
    let title = level.primary_title(printable(&problem.message));
    let help = Level::HELP.message(printable(&problem.remedy));
    if text.is_empty() {
        return draw(title.element(Origin::path(&path).line(line).char_column(column)).element(help)) + "\n";
    }
    let [before, fault, after] = line_around(text, problem);
    let caret = AnnotationKind::Primary.span(before.len()..before.len() + fault.len());
    let snippet = Snippet::source(format!("{before}{fault}{after}\n")).path(&path).line_start(line).annotation(caret);
    // The renderer counts columns in what it is given, which may lack the start of the line.
    let place = |column| format!("{path}:{line}:{column}");
    draw(title.element(snippet).element(help)).replacen(&place(before.chars().count() + 1), &place(column), 1) + "\n"
}

pub fn render_line(message: &str) -> String {
    draw(Group::with_title(Level::ERROR.primary_title(printable(message))))
}

fn draw(group: Group) -> String {
    Renderer::styled().term_width(WIDTH).render(&[group]) + "\n"
}

/// The line on which a problem starts: what comes before the fault, the fault, and what comes after.
fn line_around(text: &str, problem: &Problem) -> [String; 3] {
    let (before, rest) = text.split_at_checked(problem.span.start).unwrap_or((text, ""));
    let before = before.rsplit('\n').next().unwrap_or("");
    let rest = rest.split('\n').next().unwrap_or("").trim_end_matches('\r');
    let (fault, after) = rest.split_at_checked(problem.span.len()).unwrap_or((rest, ""));
    let head = |part: &str| match part.char_indices().nth(CONTEXT) {
        Some((cut, _)) => printable(&part[..cut]) + "...",
        None => printable(part),
    };
    let tail = match before.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("...{}", printable(&before[cut..])),
        None => printable(before),
    };
    [tail, head(fault), head(after)]
}
