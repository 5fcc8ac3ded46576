//! What is wrong with a file, where, and what to do about it.

use crate::sim::Cell;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The level cannot be played.
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    /// Bytes of the file's text.
    pub span: Range<usize>,
    /// The cells at fault, for the editor to mark.
    pub cells: Vec<Cell>,
    pub message: String,
    pub remedy: String,
}

impl Problem {
    pub fn error(message: impl Into<String>, remedy: impl Into<String>) -> Self {
        let (message, remedy) = (message.into(), remedy.into());
        Self { severity: Severity::Error, span: 0..0, cells: Vec::new(), message, remedy }
    }

    pub fn warning(message: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message, remedy) }
    }

    pub fn at(self, span: Range<usize>) -> Self {
        Self { span, ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The line, and the column in characters, both from 1.
    pub fn position(&self, text: &str) -> (usize, usize) {
        let before = text.get(..self.span.start).unwrap_or(text);
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
    }
}

/// More than anyone mends at one sitting; a file of noise would otherwise give thousands.
const MAX_PROBLEMS: usize = 200;

/// One file's problems, as they are found.
#[derive(Default)]
pub(super) struct Problems {
    kept: Vec<Problem>,
    left_out: usize,
    pub has_error: bool,
}

impl Problems {
    pub fn add(&mut self, problem: Problem) {
        let is_first_error = problem.is_error() && !self.has_error;
        self.has_error |= is_first_error;
        if self.kept.len() < MAX_PROBLEMS || is_first_error {
            self.kept.push(problem);
        } else {
            self.left_out += 1;
        }
    }

    /// In the order of the file.
    pub fn finish(self) -> Vec<Problem> {
        let Self { mut kept, left_out, .. } = self;
        tiny_sort::stable::sort_by_key(&mut kept, |problem| problem.span.start);
        if let Some(last) = kept.last().filter(|_| left_out > 0) {
            let message = format!("{left_out} more problems are not shown");
            kept.push(Problem::warning(message, "Mend those above and check again.").at(last.span.clone()));
        }
        kept
    }
}

/// The byte at a line and a column in characters, both from 1.
pub(super) fn offset(text: &str, line: usize, column: usize) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    text[line_start..].char_indices().nth(column.saturating_sub(1)).map_or(text.len(), |(at, _)| line_start + at)
}

/// The name that `typed` is most likely a slip for, if any is close.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(40).collect::<String>().to_lowercase();
    let scored = names.into_iter().map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name));
    scored.filter(|(likeness, _)| *likeness > 0.75).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// Users' text, cut short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 30;
    let line = text.lines().next().unwrap_or("");
    let kept: String = line.chars().take(MOST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(kept.chars().count()).is_some() { kept + "…" } else { kept }
}

/// "Did you mean", or else the whole list.
pub fn suggestion(typed: &str, names: &[&str]) -> String {
    match nearest(typed, names.iter().copied()) {
        Some(name) => format!("Did you mean `{name}`?"),
        None => format!("Use one of: {}.", names.join(", ")),
    }
}
