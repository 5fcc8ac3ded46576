//! LBreakout2 and LBreakoutHD: for each level `Level:`, author, title, `Bricks:`, 18 rows, `Bonus:`, 18 rows.

use super::Format;
use super::set::{Credit, Set, cells, is_blank};
use super::tables::{LBREAKOUT_BONUSES, LBREAKOUT_BRICKS};
use super::wall::Wall;
use crate::level::Problem;
use crate::sim::Cell;
use std::iter::{self, Peekable};
use std::ops::Range;
use std::str::Lines;

pub const FORMAT: Format = Format { origin: "LBreakout", is_set: true, ending: None, recognises, read };

const COLUMNS: i32 = 14;
const ROWS: usize = 18;
/// The most lines after a tag that are searched for its rows.
const MAX_SECTION: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    Version,
    Level,
    Bricks,
    Bonus,
}

impl Tag {
    /// Whatever follows the colon counts for nothing.
    fn of(line: &str) -> Option<Self> {
        let word = line.split_once(':')?.0.trim();
        let tags =
            [("Version", Self::Version), ("Level", Self::Level), ("Bricks", Self::Bricks), ("Bonus", Self::Bonus)];
        tags.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, tag)| tag)
    }
}

fn recognises(start: &str) -> bool {
    let has = |tag| start.lines().any(|line| Tag::of(line) == Some(tag));
    let opens_set = start.trim_start().lines().next().is_some_and(|line| line.trim_end() == "Level:");
    opens_set || has(Tag::Level) && (has(Tag::Version) || has(Tag::Bricks))
}

type Input<'a> = Peekable<Lines<'a>>;

fn read(set: &mut Set) -> Result<(), Problem> {
    let mut input = set.source.lines().peekable();
    while let Some(&line) = input.peek() {
        if matches!(Tag::of(line), Some(Tag::Level | Tag::Bricks)) {
            level(set.span(line), &mut input, set)?;
        } else if input.next().is_some_and(|line| !is_blank(line) && Tag::of(line) != Some(Tag::Version)) {
            set.note_stray(set.span(line));
        }
    }
    Ok(())
}

fn level<'a>(at: Range<usize>, input: &mut Input<'a>, set: &mut Set<'a>) -> Result<(), Problem> {
    let credit = if take(input, Tag::Level) { credit(input, set) } else { Credit::default() };
    let mut wall = Wall::new(COLUMNS, ROWS as i32);
    for (cell, symbol, at) in section(Tag::Bricks, &at, input, set) {
        match LBREAKOUT_BRICKS.iter().find(|brick| brick.theirs == symbol) {
            Some(brick) => wall.lay(cell, brick),
            None => note_unknown("brick", symbol, at, set),
        }
    }
    for (cell, symbol, at) in section(Tag::Bonus, &at, input, set) {
        match LBREAKOUT_BONUSES.iter().find(|bonus| bonus.theirs.starts_with(symbol)) {
            Some(bonus) => wall.hide(cell, bonus, at, set),
            None => note_unknown("bonus", symbol, at, set),
        }
    }
    wall.finish(at, credit, set)
}

fn take(input: &mut Input, tag: Tag) -> bool {
    input.next_if(|line| Tag::of(line) == Some(tag)).is_some()
}

fn credit<'a>(input: &mut Input<'a>, set: &mut Set) -> Credit<'a> {
    // In its proper place, a title may itself look like a tag.
    let is_in_place = input.clone().nth(2).and_then(Tag::of) == Some(Tag::Bricks);
    let lines = if is_in_place { input.take(2).collect() } else { lines_to_next_tag(2, input, set) };
    let line = |place| lines.get(place).copied().unwrap_or("");
    Credit { author: line(0), name: line(1) }
}

/// At most `wanted` lines. Where there are more, blank ones go first, from the end.
fn lines_to_next_tag<'a>(wanted: usize, input: &mut Input<'a>, set: &mut Set) -> Vec<&'a str> {
    let mut untagged = iter::from_fn(|| input.next_if(|line| Tag::of(line).is_none()));
    let mut lines: Vec<_> = untagged.by_ref().take(MAX_SECTION).collect();
    lines.extend(untagged.filter(|line| !is_blank(line)).last());
    lines.reverse();
    // A row of spaces is more likely to be meant than a line with nothing on it.
    for is_spare in [str::is_empty, is_blank] {
        let mut surplus = lines.len().saturating_sub(wanted);
        lines.retain(|line| {
            let goes = surplus > 0 && is_spare(line);
            surplus -= usize::from(goes);
            !goes
        });
    }
    lines.reverse();
    if let Some(extra) = lines.get(wanted) {
        set.note_stray(set.span(extra));
    }
    lines.truncate(wanted);
    lines
}

/// The cells under a tag that are not empty.
fn section(tag: Tag, level: &Range<usize>, input: &mut Input, set: &mut Set) -> Vec<(Cell, char, Range<usize>)> {
    let at = input.peek().filter(|line| Tag::of(line) == Some(tag)).map_or(level.clone(), |line| set.span(line));
    let rows = if take(input, tag) { lines_to_next_tag(ROWS, input, set) } else { Vec::new() };
    if rows.len() < ROWS {
        let what = if tag == Tag::Bricks { "bricks" } else { "bonuses" };
        let message = format!("a level has fewer than {ROWS} rows of {what}, and the rest are taken as empty");
        set.note(at, &message, "Check that the file is whole.");
    }
    let mut filled = Vec::new();
    for (y, row) in (0..).zip(rows) {
        if row.chars().count() < COLUMNS as usize && !is_blank(row) {
            let message = format!("a row has fewer than {COLUMNS} cells, and the rest are taken as empty");
            set.note(set.span(row), &message, "Fill it up with `.`.");
        }
        for (x, symbol, at) in cells(row, set.span(row).start).filter(|(_, c, _)| *c != '.' && !c.is_whitespace()) {
            if x >= COLUMNS {
                let message = format!("cells past column {COLUMNS} are left out, as LBreakout leaves them out");
                set.note(at, &message, "Add them to the new level if you want them.");
                break;
            }
            filled.push((Cell::new(x, y), symbol, at));
        }
    }
    filled
}

fn note_unknown(kind: &str, symbol: char, at: Range<usize>, set: &mut Set) {
    let message = format!("`{}` is no {kind}, and is left empty, as in LBreakout", symbol.escape_debug());
    set.note(at, &message, "Write `.` for an empty cell.");
}
