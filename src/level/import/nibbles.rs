//! GNOME Nibbles: one level to a file, drawn with box characters or, in older files, with letters.

use super::Format;
use super::set::{Credit, Set, cells, is_blank, rows};
use crate::level::{MAX_SIDE, Problem};
use crate::sim::{Cell, Grid};
use std::collections::BTreeMap;
use std::ops::Range;

pub const FORMAT: Format = Format { origin: "GNOME Nibbles", is_set: false, ending: Some("gnl"), recognises, read };

const COLUMNS: usize = 92;
const ROWS: usize = 66;
/// Theirs, and what each becomes.
const TILES: [(&str, char); 6] =
    [(".+a ", Grid::EMPTY), ("┃━┗┛┏┓┻┣┫┳╋bcdefghijkl", '#'), ("▲m", '^'), ("◀n", '<'), ("▼o", 'v'), ("▶p", '>')];
const WILD_PORTAL: char = '@';
/// The files hold no settings, so these stand for how the game plays with one worm.
const FIELDS: [(&str, &str); 4] = [("goal", "9"), ("length", "5"), ("growth", "4"), ("speed", "14")];

/// One end of a warp.
struct End {
    cell: Cell,
    is_entrance: bool,
    at: Range<usize>,
}

fn tile(symbol: char) -> Option<char> {
    TILES.iter().find(|(theirs, _)| theirs.contains(symbol)).map(|(_, ours)| *ours)
}

fn is_warp(symbol: char) -> bool {
    matches!(symbol, 'Q'..='Z' | 'r'..='z')
}

fn recognises(start: &str) -> bool {
    let is_row = |row: &&str| row.chars().count() == COLUMNS && row.chars().all(|c| tile(c).is_some() || is_warp(c));
    start.lines().filter(|line| !is_blank(line)).map(str::trim_end).take(3).filter(is_row).count() == 3
}

fn read(set: &mut Set) -> Result<(), Problem> {
    let lines = lines(set)?;
    let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let mut grid = Grid::new(width as i32, lines.len() as i32, Grid::EMPTY);
    let mut warps = BTreeMap::<char, Vec<End>>::new();
    for (y, line) in (0..).zip(lines) {
        for (x, symbol, at) in cells(line, set.span(line).start) {
            let cell = Cell::new(x, y);
            if let Some(ours) = tile(symbol) {
                grid[cell] = ours;
            } else if is_warp(symbol) {
                let end = End { cell, is_entrance: symbol.is_ascii_uppercase(), at };
                warps.entry(symbol.to_ascii_uppercase()).or_default().push(end);
            } else {
                let message = format!("`{}` is no tile, and is left empty", symbol.escape_debug());
                set.note(at, &message, "Write `.` for an empty cell.");
            }
        }
    }
    if !grid.values().iter().any(|tile| "^<v>".contains(*tile)) {
        return Err(Problem::error("this GNOME Nibbles level has no start", "Put one of ▲ ◀ ▼ ▶ in an empty cell."));
    }
    add_portals(&mut grid, warps.into_values(), set);
    let fields = FIELDS.into_iter().map(|(name, value)| (name, value.into())).chain([("grid", rows(&grid))]);
    set.add(0..0, "Snake", Credit { name: set.title(), author: "" }, fields.collect())
}

/// The rows, without blank lines and the blanks after each.
fn lines<'a>(set: &mut Set<'a>) -> Result<Vec<&'a str>, Problem> {
    const MOST: usize = MAX_SIDE as usize;
    let lines: Vec<_> = set.source.lines().map(str::trim_end).filter(|line| !line.is_empty()).take(MOST + 1).collect();
    if let Some(line) = lines.iter().find(|line| line.chars().nth(MOST).is_some()).or(lines.get(MOST)) {
        let message = format!("the level is larger than the limit of {MOST} x {MOST} cells");
        let remedy = format!("A GNOME Nibbles level has {ROWS} rows of {COLUMNS}.");
        return Err(Problem::error(message, remedy).at(set.span(line)));
    }
    for line in lines.iter().filter(|line| line.chars().count() != COLUMNS) {
        set.note(set.span(line), &format!("a row does not have {COLUMNS} cells"), "Check it for a gap in a wall.");
    }
    if let Some(last) = lines.last().filter(|_| lines.len() != ROWS) {
        let message = format!("the level has {} rows rather than {ROWS}", lines.len());
        set.note(set.span(last), &message, "Check that the file is whole.");
    }
    Ok(lines)
}

fn add_portals(grid: &mut Grid<char>, warps: impl Iterator<Item = Vec<End>>, set: &mut Set) {
    let mut marks = ('1'..='9').zip('a'..='i');
    for mut ends in warps {
        tiny_sort::stable::sort_by_key(&mut ends, |end| !end.is_entrance);
        let (first, second) = (&ends[0], ends.get(1));
        if !first.is_entrance {
            set.note(first.at.clone(), "a warp's exit with no entrance is left out", "Add its capital letter.");
            continue;
        }
        let Some(second) = second else {
            add_entrance(grid, first.cell, WILD_PORTAL);
            continue;
        };
        let Some((digit, exit)) = marks.next() else {
            set.note(first.at.clone(), "a tenth warp is left out", "Keep to nine.");
            continue;
        };
        if second.is_entrance {
            (grid[first.cell], grid[second.cell]) = (digit, digit);
            let message = "a two-way warp of 2 x 2 cells becomes a pair of one-cell portals";
            set.note(first.at.clone(), message, "Move them in the new level if it plays badly.");
        } else {
            add_entrance(grid, first.cell, digit);
            grid[second.cell] = exit;
        }
        for end in &ends[2..] {
            set.note(end.at.clone(), "a third end of a warp is left out", "Give each warp its own letter.");
        }
    }
}

/// A letter marks the bottom right of four cells, of which the others are taken only if they are empty.
fn add_entrance(grid: &mut Grid<char>, corner: Cell, portal: char) {
    grid[corner] = portal;
    for (right, down) in [(-1, -1), (0, -1), (-1, 0)] {
        if let Some(tile @ &mut Grid::EMPTY) = grid.get_mut(corner.offset(right, down)) {
            *tile = portal;
        }
    }
}
