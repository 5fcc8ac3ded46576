//! Adding and removing items between brackets, in the layout that their neighbours have.

use crate::level::Envelope;
use std::ops::Range;

const INDENT: &str = "    ";

/// Fields, rows or entries, with commas between them.
pub struct Sequence<'a> {
    pub text: &'a str,
    /// Just after the opening bracket.
    pub inside: usize,
    pub items: Vec<Range<usize>>,
}

impl<'a> Sequence<'a> {
    pub fn of_fields(text: &'a str, envelope: &Envelope) -> Self {
        let items = envelope.entries.iter().map(|entry| entry.key.span().start..entry.value.span().end).collect();
        Self { text, inside: skip(text, envelope.name.span().end, Lines::Any) + 1, items }
    }

    /// With `new` before the item at `place`, and before the comments above that item.
    pub fn with(&self, place: usize, new: &[String]) -> String {
        let text = self.text;
        if new.is_empty() {
            return text.into();
        }
        let before = place.checked_sub(1).map(|place| &self.items[place]);
        let comma = before.and_then(|item| self.comma_after(item));
        let at = comma.map(|comma| comma + 1).or(before.map(|item| item.end)).unwrap_or(self.inside);
        let missing_comma = if before.is_some() && comma.is_none() { "," } else { "" };
        let outer = &text[line_start(text, self.inside)..self.inside];
        let outer = &outer[..outer.len() - outer.trim_start().len()];
        let indent = match before.or(self.items.first()) {
            Some(neighbour) => indent_before(text, neighbour.start).map(str::to_owned),
            None => Some(format!("{outer}{INDENT}")),
        };
        let Some(indent) = indent else {
            let new = new.join(", ");
            let words = match (before, comma) {
                (None, _) => format!("{new}, "),
                (Some(_), None) => format!(", {new}"),
                (Some(_), Some(_)) => format!(" {new},"),
            };
            return spliced(text, [(at..at, words)]);
        };
        let end = skip(text, at, Lines::One);
        let mut lines: String = new.iter().map(|item| format!("{}{indent}{item},", line_end(text))).collect();
        if !text[end..].starts_with(['\r', '\n']) {
            lines += line_end(text);
            lines += if place == self.items.len() { outer } else { &indent };
        }
        spliced(text, [(at..at, missing_comma.into()), (end..end, lines)])
    }

    /// The comments round them stay.
    pub fn without(&self, places: Range<usize>) -> String {
        let text = self.text;
        let after_spaces = |at: usize| text.len() - text[at..].trim_start_matches([' ', '\t']).len();
        let (before, last) =
            (places.start.checked_sub(1).map(|place| self.items[place].end), self.items[places.clone()].last());
        // The last of a line that has no comma after it takes the one before it along.
        if let Some((from, last)) = before.zip(last).filter(|(_, last)| self.comma_after(last).is_none())
            && self.items[places.start - 1..]
                .windows(2)
                .all(|pair| text[pair[0].end..pair[1].start].trim_matches(' ') == ",")
        {
            return spliced(text, [(from..last.end, String::new())]);
        }
        let cuts = self.items[places].iter().flat_map(|item| {
            let comma = self.comma_after(item);
            let near = comma.filter(|comma| *comma == after_spaces(item.end));
            let end = after_spaces(near.map_or(item.end, |comma| comma + 1));
            let line_end = ["\r\n", "\n"].into_iter().find(|line_end| text[end..].starts_with(line_end));
            let cut = match indent_before(text, item.start).zip(line_end) {
                Some((indent, line_end)) => item.start - indent.len()..end + line_end.len(),
                None => item.start..end,
            };
            [Some(cut), comma.filter(|_| near.is_none()).map(|comma| comma..comma + 1)]
        });
        spliced(text, cuts.flatten().map(|cut| (cut, String::new())))
    }

    fn comma_after(&self, item: &Range<usize>) -> Option<usize> {
        Some(skip(self.text, item.end, Lines::Any)).filter(|at| self.text[*at..].starts_with(','))
    }
}

/// `changes` are in order, and do not overlap.
pub fn spliced(text: &str, changes: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut changed, mut copied) = (String::with_capacity(text.len()), 0);
    for (span, words) in changes {
        changed += &text[copied..span.start];
        changed += &words;
        copied = span.end;
    }
    changed + &text[copied..]
}

pub fn line_end(text: &str) -> &'static str {
    if text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r')) { "\r\n" } else { "\n" }
}

/// `None` unless `at` is the first thing on its line.
pub fn indent_before(text: &str, at: usize) -> Option<&str> {
    let before = text[..at].trim_end_matches([' ', '\t']);
    before.ends_with('\n').then(|| &text[before.len()..at])
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
}

#[derive(Clone, Copy, PartialEq)]
enum Lines {
    One,
    Any,
}

/// Past spaces and comments.
fn skip(text: &str, from: usize, lines: Lines) -> usize {
    let is_blank = |letter: char| match letter {
        '\r' | '\n' => lines == Lines::Any,
        _ => letter.is_whitespace() || matches!(letter, '\u{200e}' | '\u{200f}'),
    };
    let mut rest = &text[from..];
    loop {
        rest = rest.trim_start_matches(is_blank);
        if rest.starts_with("//") {
            rest = &rest[rest.lines().next().map_or(0, str::len)..];
        } else if rest.starts_with("/*") {
            rest = after_block_comment(rest);
        } else {
            return text.len() - rest.len();
        }
    }
}

/// They nest.
fn after_block_comment(mut rest: &str) -> &str {
    let mut depth = 0;
    while let Some(letter) = rest.chars().next() {
        let step = i32::from(rest.starts_with("/*")) - i32::from(rest.starts_with("*/"));
        rest = &rest[if step == 0 { letter.len_utf8() } else { 2 }..];
        depth += step;
        if depth == 0 {
            break;
        }
    }
    rest
}
