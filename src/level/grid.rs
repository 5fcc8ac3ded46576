//! Rows of text into a grid of tiles.

use super::{Node, Problem, Tile};
use crate::sim::{Cell, Grid};
use std::collections::BTreeMap;
use std::ops::Range;

/// A grid's rows as written.
pub(super) struct Rows<'a>(Vec<(Node<'a>, String)>);

impl<'a> Rows<'a> {
    /// No rows, if there are too many or one is too long.
    pub fn read(list: Node<'a>, (columns, rows): (i32, i32), report: &mut impl FnMut(Problem)) -> Self {
        let nodes = list.items().unwrap_or_default();
        if let Some(extra) = nodes.get(rows as usize) {
            let message = format!("the grid has {} rows, and the limit is {rows}", nodes.len());
            report(Problem::error(message, "Remove some rows.").at(extra.span()));
            return Self(Vec::new());
        }
        let mut read = Vec::with_capacity(nodes.len());
        for node in nodes {
            let row = node.string().unwrap_or_else(|| {
                report(Problem::error("a row must be text", "Put it in double quotes.").at(node.span()));
                String::new()
            });
            let length = row.chars().count();
            if length > columns as usize {
                let message = format!("this row has {length} cells, and the limit is {columns}");
                report(Problem::error(message, "Shorten it.").at(column_span(node, &row, columns)));
                return Self(Vec::new());
            }
            read.push((node, row));
        }
        Self(read)
    }

    pub fn span(&self, cell: Cell) -> Option<Range<usize>> {
        self.0.get(cell.y as usize).map(|(node, row)| column_span(*node, row, cell.x))
    }

    /// Unknown characters are reported and left empty. The level's `own` tiles count exactly as typed.
    pub fn tiles(&self, tiles: &[Tile], own: &[char], report: &mut impl FnMut(Problem)) -> Grid<char> {
        let symbols: Vec<char> = tiles.iter().flat_map(|tile| tile.symbols.chars()).collect();
        let mut own = own.to_vec();
        tiny_sort::stable::sort(&mut own);
        let known = |typed: char| match typed {
            Grid::EMPTY | ' ' | '\u{a0}' => Some(Grid::EMPTY),
            _ if own.binary_search(&typed).is_ok() || symbols.contains(&typed) => Some(typed),
            _ => symbols.iter().copied().find(|symbol| symbol.eq_ignore_ascii_case(&typed)),
        };
        let mut grid = Grid::from_lines(&self.0.iter().map(|(_, row)| row).collect::<Vec<_>>());
        let ascii: Vec<Option<char>> = ('\0'..='\x7f').map(known).collect();
        let (ascii, width) = (&ascii[..], grid.width().max(1) as usize);
        for ((y, (node, row)), cells) in (0..).zip(&self.0).zip(grid.values_mut().chunks_mut(width)) {
            let mut unknown = BTreeMap::<char, Vec<Cell>>::new();
            for (x, cell) in (0..).zip(cells) {
                let typed = *cell;
                *cell = if typed.is_ascii() { ascii[typed as usize] } else { known(typed) }.unwrap_or_else(|| {
                    unknown.entry(typed).or_default().push(Cell::new(x, y));
                    Grid::EMPTY
                });
            }
            for (typed, cells) in unknown {
                let span = column_span(*node, row, cells[0].x);
                report(Problem { cells, ..unknown_tile(typed, &symbols).at(span) });
            }
        }
        self.warn_of_open_walls(&grid, tiles, report);
        grid
    }

    fn warn_of_open_walls(&self, grid: &Grid<char>, tiles: &[Tile], report: &mut impl FnMut(Problem)) {
        let is_wall = |symbol: char| tiles.iter().any(|tile| tile.wall && tile.symbols.contains(symbol));
        let edge = grid.width() - 1;
        if !(0..grid.height()).any(|y| grid.get(Cell::new(edge, y)).is_some_and(|symbol| is_wall(*symbol))) {
            return;
        }
        for (y, (node, row)) in self.0.iter().enumerate() {
            let length = row.chars().count() as i32;
            if length <= edge {
                let message =
                    format!("this row has {length} cells and the longest has {}, which opens the wall", edge + 1);
                let problem =
                    Problem::warning(message, "Make the rows the same length; use `.` for a gap that you mean.");
                let cells = (length..=edge).map(|x| Cell::new(x, y as i32)).collect();
                report(Problem { cells, ..problem.at(column_span(*node, row, length)) });
            }
        }
    }
}

fn unknown_tile(typed: char, symbols: &[char]) -> Problem {
    match typed {
        '\t' => {
            Problem::error("a tab in a row could stand for any number of cells", "Use `.` or a space for each one.")
        }
        '\n' | '\r' => Problem::error("a row runs over the end of its line", "Give each row its own double quotes."),
        _ => {
            let listed: Vec<String> = symbols.iter().map(char::to_string).collect();
            let message = format!("unknown tile `{}`", typed.escape_debug());
            Problem::error(message, format!("Use `.` for an empty cell, or one of: {}", listed.join(" ")))
        }
    }
}

/// One cell of a row; the closing quotation mark for a cell past its end; the whole row if it has escapes.
fn column_span(node: Node, row: &str, column: i32) -> Range<usize> {
    let opening = node.ron.find('"').map_or(0, |quote| quote + 1);
    if !node.ron[opening..].starts_with(row) {
        return node.span();
    }
    let (at, symbol) = row.char_indices().nth(column as usize).unwrap_or((row.len(), '"'));
    let start = node.span().start + opening + at;
    start..(start + symbol.len_utf8()).min(node.span().end)
}
