//! All that the commands print, and the exit status that follows from it. Users' text passes through here, so this is
//! where control codes are disarmed.

use super::diagnostic;
use crate::level::Problem;
use crate::library::open::Report;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Default)]
pub struct Console {
    progress: Option<ProgressBar>,
    at_fault: bool,
}

impl Console {
    /// A line of results.
    pub fn line(&self, line: &str) -> io::Result<()> {
        self.write(&(printable(line) + "\n"))
    }

    /// The text of a file, byte for byte unless it goes to a terminal.
    pub fn file(&self, text: &str) -> io::Result<()> {
        if io::stdout().is_terminal() { text.lines().try_for_each(|line| self.line(line)) } else { self.write(text) }
    }

    pub fn json(&self, value: &impl Serialize) -> io::Result<()> {
        let mut line = String::new();
        for c in serde_json::to_string(value)?.chars() {
            match is_unprintable(c) {
                true => line += &format!("\\u{:04x}", u32::from(c)),
                false => line.push(c),
            }
        }
        self.write(&(line + "\n"))
    }

    /// Shows problems in `text`, which is what `path` holds. An error among them makes the exit status 1.
    pub fn problems(&mut self, path: &Path, text: &str, problems: &[Problem]) {
        for problem in problems {
            self.at_fault |= problem.is_error();
            self.complain(&diagnostic::render(path, text, problem));
        }
    }

    pub fn report(&mut self, report: &Report) {
        self.problems(&report.path, &report.text, &report.problems);
    }

    /// Says in one line what went wrong, and makes the exit status 1.
    pub fn fail(&mut self, message: &str) {
        self.blame();
        self.complain(&diagnostic::render_line(message));
    }

    /// Makes the exit status 1, for a fault that the results already tell of.
    pub fn blame(&mut self) {
        self.at_fault = true;
    }

    /// A bar that shows only on a terminal, and that other output goes round.
    pub fn progress(&mut self, steps: u64) -> ProgressBar {
        // It ends in a space because on Windows the last column is not cleared.
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left ").expect("the template is valid");
        self.progress.insert(ProgressBar::new(steps).with_style(style)).clone()
    }

    /// `written` is how writing the results went. A reader that has seen enough is no fault.
    pub fn finish(mut self, written: io::Result<()>) -> ExitCode {
        match written {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                self.fail(&format!("cannot write the results: {error}"));
            }
            _ => {}
        }
        ExitCode::from(u8::from(self.at_fault))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        self.around_progress(out.is_terminal(), || out.write_all(text.as_bytes()).and_then(|()| out.flush()))
    }

    fn complain(&self, text: &str) {
        // If standard error is closed there is nobody to tell; the exit status still says it.
        let _ = self.around_progress(true, || anstream::stderr().write_all(text.as_bytes()));
    }

    fn around_progress<T>(&self, same_screen: bool, print: impl FnOnce() -> T) -> T {
        match self.progress.as_ref().filter(|bar| same_screen && !bar.is_finished()) {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

/// Text that cannot move a terminal's cursor, recolour it or turn it round.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_unprintable(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

fn is_unprintable(c: char) -> bool {
    (c.is_control() && c != '\t') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// "1 file", "2 files".
pub fn count(number: usize, noun: &str) -> String {
    crate::sim::counted(number as u32, noun)
}
