//! What an importer fills: levels as text, and notes on what changed on the way.

use crate::level::Problem;
use crate::level::layout::{block, document, quoted};
use crate::level::record::MAX_TEXT;
use crate::sim::Grid;
use std::collections::BTreeSet;
use std::ops::Range;

/// Four times all the levels that ship with LBreakout2.
const MAX_LEVELS: usize = 10_000;
/// The most kinds of note; a file of noise would otherwise give thousands.
const MAX_NOTES: usize = 100;

pub struct Set<'a> {
    /// The file being imported.
    pub source: &'a str,
    origin: &'static str,
    title: &'a str,
    levels: Vec<String>,
    /// Each kind of note at its first place, and how often it came up.
    notes: Vec<(Problem, usize)>,
    /// The notes that concern the level being read.
    current: BTreeSet<usize>,
}

/// Who made a level and what it is called, as the file has them.
#[derive(Clone, Copy, Default)]
pub struct Credit<'a> {
    pub name: &'a str,
    pub author: &'a str,
}

impl<'a> Set<'a> {
    pub fn new(source: &'a str, origin: &'static str, title: &'a str) -> Self {
        Self { source, origin, title, levels: Vec::new(), notes: Vec::new(), current: BTreeSet::new() }
    }

    /// Where a slice of the source lies in it.
    pub fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr() as usize - self.source.as_ptr() as usize;
        start..start + part.len()
    }

    /// Tells the user of a change, here and in a comment in the level being read.
    pub fn note(&mut self, at: Range<usize>, message: &str, remedy: &str) {
        let (message, remedy) = match self.notes.iter().any(|(note, _)| note.message == message) {
            false if self.notes.len() >= MAX_NOTES => {
                ("there are more changes than can be listed", "Mend those above.")
            }
            _ => (message, remedy),
        };
        let place = self.notes.iter().position(|(note, _)| note.message == message).unwrap_or_else(|| {
            self.notes.push((Problem::warning(message, remedy).at(at), 0));
            self.notes.len() - 1
        });
        self.notes[place].1 += 1;
        self.current.insert(place);
    }

    pub fn note_stray(&mut self, at: Range<usize>) {
        self.note(at, "text that is no part of a level is left out", "Remove it, or put it in its place.");
    }

    /// Adds the level that starts at `at`. `fields` are names, and values as RON.
    pub fn add(
        &mut self,
        at: Range<usize>,
        game: &str,
        credit: Credit,
        fields: Vec<(&str, String)>,
    ) -> Result<(), Problem> {
        if self.levels.len() == MAX_LEVELS {
            let message = format!("the set has more than the limit of {MAX_LEVELS} levels");
            return Err(Problem::error(message, "Split it into smaller sets.").at(at));
        }
        let numbered = format!("{} {}", self.title, self.levels.len() + 1);
        let name = Some(credit.name.trim()).filter(|name| !name.is_empty()).unwrap_or(&numbered);
        let mut credits = Vec::new();
        for (field, text) in [("name", name), ("author", credit.author.trim())] {
            let end = text.char_indices().nth(MAX_TEXT).map_or(text.len(), |(end, _)| end);
            if end < text.len() {
                self.note(at.clone(), &format!("a level's {field} is cut at {MAX_TEXT} characters"), "Shorten it.");
            }
            credits.extend((end > 0).then(|| (field, quoted(&text[..end]))));
        }
        let mut text = format!("// Imported from {}.\n", self.origin);
        for place in std::mem::take(&mut self.current) {
            text += &format!("// Note: {}.\n", self.notes[place].0.message);
        }
        self.levels.push(text + &document(game, credits.into_iter().chain(fields)));
        Ok(())
    }

    /// Names the file's one level after the file.
    pub fn title(&self) -> &'a str {
        self.title
    }

    /// The levels, and the notes in the order of the file.
    pub fn finish(mut self) -> Result<(Vec<String>, Vec<Problem>), Problem> {
        if self.levels.is_empty() {
            return Err(Problem::error(
                format!("this {} file holds no levels", self.origin),
                "Check that it is whole.",
            ));
        }
        tiny_sort::stable::sort_by_key(&mut self.notes, |(note, _)| note.span.start);
        let counted = |(note, times): (Problem, usize)| match times {
            1 => note,
            _ => Problem { message: format!("{} ({times} times)", note.message), ..note },
        };
        Ok((self.levels, self.notes.into_iter().map(counted).collect()))
    }
}

/// A grid as the value of a field.
pub fn rows(grid: &Grid<char>) -> String {
    block('[', grid.lines().iter().map(|row| quoted(row)), ']')
}

pub fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// Each character of a row that starts at byte `start`, with its column and its span.
pub fn cells(row: &str, start: usize) -> impl Iterator<Item = (i32, char, Range<usize>)> {
    (0..).zip(row.char_indices()).map(move |(x, (at, c))| (x, c, start + at..start + at + c.len_utf8()))
}
