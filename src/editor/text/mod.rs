//! Changing one thing in a level's text and leaving every other byte alone. Each function gives the new text, or `None`
//! if the old one does not parse.

mod sequence;
#[cfg(test)]
mod tests;

use crate::level::{Envelope, Node, code_of, quoted};
use sequence::{Sequence, spliced};
use std::ops::Range;

/// Sets a field to some RON, or leaves it out.
pub fn with_field(text: &str, name: &str, ron: Option<&str>) -> Option<String> {
    let envelope = Envelope::parse(text).ok()?;
    let fields = Sequence::of_fields(text, &envelope);
    let place = envelope.entries.iter().position(|entry| entry.key.ron.eq_ignore_ascii_case(name));
    Some(match (place, ron) {
        (Some(place), Some(ron)) => spliced(text, [(envelope.entries[place].value.span(), ron.into())]),
        (Some(place), None) => fields.without(place..place + 1),
        (None, None) => text.into(),
        (None, Some(ron)) => {
            let field = format!("{name}: {ron}");
            // Rows read best last.
            let is_list = |ron: &str| ron.starts_with('[');
            let first_list = envelope.entries.iter().position(|entry| is_list(entry.value.ron));
            let place = first_list.filter(|_| !is_list(ron)).unwrap_or(envelope.entries.len());
            under_its_comment(text, name, &field).unwrap_or_else(|| fields.with(place, &[field]))
        }
    })
}

/// The starter files show each unused field as a comment, below what explains it.
fn under_its_comment(text: &str, name: &str, field: &str) -> Option<String> {
    let comment = text.find(&format!("// {name}: "))?;
    let end = comment + text[comment..].find('\n')? + 1;
    let line = format!("{}{field},{}", sequence::indent_before(text, comment)?, sequence::line_end(text));
    let changed = spliced(text, [(end..end, line)]);
    Envelope::parse(&changed).ok()?.entry(name)?;
    Some(changed)
}

/// The places of the items of a list, or of the entries of a map.
pub fn item_spans(value: Node) -> Option<Vec<Range<usize>>> {
    match value.ron.chars().next()? {
        '[' => Some(value.items()?.iter().map(Node::span).collect()),
        '{' => Some(value.map()?.iter().map(|entry| entry.key.span().start..entry.value.span().end).collect()),
        _ => None,
    }
}

fn items<'a>(text: &'a str, name: &str) -> Option<Sequence<'a>> {
    let value = Envelope::parse(text).ok()?.entry(name)?.value;
    Some(Sequence { text, inside: value.span().start + 1, items: item_spans(value)? })
}

/// Replaces or removes one item of a list or a map. A `place` past its end adds one.
pub fn with_item(text: &str, name: &str, place: usize, ron: Option<&str>) -> Option<String> {
    let list = items(text, name)?;
    Some(match (list.items.get(place), ron) {
        (Some(span), Some(ron)) => spliced(text, [(span.clone(), ron.into())]),
        (Some(_), None) => list.without(place..place + 1),
        (None, Some(ron)) => list.with(list.items.len(), &[ron.into()]),
        (None, None) => text.into(),
    })
}

/// A grid's rows exactly as typed; none if it is left out.
pub fn rows(text: &str, name: &str) -> Vec<Vec<char>> {
    let row = |span: &Range<usize>| Node::new(&text[span.clone()]).string().unwrap_or_default().chars().collect();
    items(text, name).map_or(Vec::new(), |list| list.items.iter().map(row).collect())
}

/// Makes `rows` the grid. The old first row is now row `shift`, so that each comment stays with its row.
pub fn with_rows(text: &str, name: &str, rows: &[Vec<char>], shift: i32) -> Option<String> {
    let Some(list) = items(text, name) else {
        let listed = with_field(text, name, Some("[]"))?;
        return items(&listed, name).and_then(|_| with_rows(&listed, name, rows, 0));
    };
    let words: Vec<String> = rows.iter().map(|row| row.iter().collect()).collect();
    let ron = |rows: &[String]| rows.iter().map(|row| quoted(row)).collect::<Vec<_>>();
    if shift != 0 {
        let by = shift.unsigned_abs() as usize;
        let shifted = match shift > 0 {
            true => list.with(0, &ron(&words[..by.min(words.len())])),
            false => list.without(0..by.min(list.items.len())),
        };
        return with_rows(&shifted, name, rows, 0);
    }
    let rows = words;
    let count = list.items.len();
    let differs =
        |(span, row): &(&Range<usize>, &String)| Node::new(&text[(*span).clone()]).string() != Some((*row).clone());
    let changed =
        spliced(text, list.items.iter().zip(&rows).filter(differs).map(|(span, row)| (span.clone(), quoted(row))));
    Some(match rows.get(count..) {
        Some([]) => changed,
        Some(more) => items(&changed, name)?.with(count, &ron(more)),
        None => items(&changed, name)?.without(rows.len()..count),
    })
}

/// The place of each line, without its line end.
pub fn line_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split('\n').scan(0, |start, line| {
        let span = *start..*start + line.trim_end_matches('\r').len();
        *start += line.len() + 1;
        Some(span)
    })
}

/// Replaces a line, counted from 0, and keeps its indent.
pub fn with_line(text: &str, line: usize, words: &str) -> Option<String> {
    let span = line_spans(text).nth(line)?;
    Some(spliced(text, [(span.end - text[span.clone()].trim_start().len()..span.end, words.into())]))
}

/// RON on one line, with its comments in the form that allows that.
pub fn flattened(ron: &str) -> String {
    let flat = |line: &str| {
        let code = code_of(line);
        match line[code.len()..].strip_prefix("//") {
            Some(comment) => format!("{}/*{comment} */", code.trim_start()),
            None => line.trim().into(),
        }
    };
    ron.lines().map(flat).collect::<Vec<_>>().join(" ")
}
