//! Cells, directions and rectangular boards. Rows count down from the top.

use super::Action;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    #[inline(always)]
    pub const fn step(self, direction: Direction) -> Self {
        let (right, down) = direction.delta();
        self.offset(right, down)
    }

    /// Its top left corner, where a cell is 1 wide.
    pub const fn corner(self) -> Vec2 {
        vec2(self.x as f32, self.y as f32)
    }

    pub fn centre(self) -> Vec2 {
        self.corner() + 0.5
    }

    /// The four cells that share an edge with this one.
    pub fn neighbours(self) -> [Self; 4] {
        [self.step(Direction::Up), self.step(Direction::Right), self.step(Direction::Down), self.step(Direction::Left)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    #[inline(always)]
    pub const fn delta(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub const fn turned(self, quarters_clockwise: usize) -> Self {
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }

    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// Straight on, to either side, and back.
    pub const fn ahead_first(self) -> [Self; 4] {
        [self, self.turned(1), self.turned(3), self.opposite()]
    }

    pub const fn action(self) -> Action {
        [Action::Up, Action::Right, Action::Down, Action::Left][self as usize]
    }

    pub fn of(action: Action) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.action() == action)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredGrid<T>")]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

/// A grid as a file has it, whose size may not fit its cells.
#[derive(Deserialize)]
struct StoredGrid<T> {
    width: u16,
    height: u16,
    cells: Vec<T>,
}

impl<T> TryFrom<StoredGrid<T>> for Grid<T> {
    type Error = &'static str;

    fn try_from(StoredGrid { width, height, cells }: StoredGrid<T>) -> Result<Self, Self::Error> {
        let fits = usize::from(width) * usize::from(height) == cells.len();
        fits.then(|| Self { width: width.into(), height: height.into(), cells }).ok_or("a grid has the wrong size")
    }
}

impl<T> Grid<T> {
    pub fn new(width: i32, height: i32, fill: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![fill; (width * height) as usize] }
    }

    pub fn from_fn(width: i32, height: i32, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut cells = Vec::with_capacity((width * height) as usize);
        // A range has a length that `extend` trusts, which spares a call for each cell.
        let mut order = reading_order(width, height);
        cells.extend((0..width * height).map(|_| value(order.next().unwrap_or_default())));
        Self { width, height, cells }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn extent(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        // A negative place becomes a huge one.
        (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        Some(&self.cells.as_slice()[self.position(cell)?])
    }

    #[inline(always)]
    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        let position = self.position(cell)?;
        Some(&mut self.cells.as_mut_slice()[position])
    }

    /// The cell that is reached by leaving at one edge and entering at the other.
    pub fn wrap(&self, cell: Cell) -> Cell {
        Cell::new(cell.x.rem_euclid(self.width), cell.y.rem_euclid(self.height))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        reading_order(self.width, self.height)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.cells().zip(&self.cells)
    }

    pub fn values(&self) -> &[T] {
        &self.cells
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        self.cells.chunks(self.width.max(1) as usize)
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { width: self.width, height: self.height, cells: self.cells.iter().map(convert).collect() }
    }

    /// The cells whose values are `wanted`, in reading order.
    pub fn cells_with(&self, wanted: impl Fn(&T) -> bool) -> Vec<Cell> {
        let mut found = Vec::new();
        for (position, value) in (0..).zip(&self.cells) {
            if wanted(value) {
                found.push(Cell::new(position % self.width, position / self.width));
            }
        }
        found
    }

    #[inline(always)]
    fn position(&self, cell: Cell) -> Option<usize> {
        if self.contains(cell) { Some((cell.y * self.width + cell.x) as usize) } else { None }
    }
}

impl Grid<bool> {
    /// Marks `starts`, and every true cell that is joined to one by the sides of others.
    pub fn flood(&self, starts: Vec<Cell>) -> Self {
        self.flood_with_leaps(starts, &|_, _| {})
    }

    /// The same, but each cell that is marked may add further starts. Those off the grid are ignored.
    pub fn flood_with_leaps(&self, mut starts: Vec<Cell>, leaps: &dyn Fn(Cell, &mut Vec<Cell>)) -> Self {
        let mut marked = Self::new(self.width, self.height, false);
        let (open, seen, width) = (&self.cells[..], &mut marked.cells[..], self.width as usize);
        // A run of a row at a time, with one new start for each run that it touches above and below.
        while let Some(start) = starts.pop() {
            let Some(first) = self.position(start).filter(|position| !seen[*position]) else { continue };
            let row = first - start.x as usize;
            let (mut left, mut end) = (first, first + 1);
            while left > row && open[left - 1] && !seen[left - 1] {
                left -= 1;
            }
            while end < row + width && open[end] && !seen[end] {
                end += 1;
            }
            seen[left..end].fill(true);
            let (mut was_above, mut was_below) = (false, false);
            for at in left..end {
                let cell = Cell::new((at - row) as i32, start.y);
                let is_above = at >= width && open[at - width] & !seen[at - width];
                let is_below = at + width < open.len() && open[at + width] & !seen[at + width];
                if is_above & !was_above {
                    starts.push(cell.offset(0, -1));
                }
                if is_below & !was_below {
                    starts.push(cell.offset(0, 1));
                }
                (was_above, was_below) = (is_above, is_below);
                leaps(cell, &mut starts);
            }
        }
        marked
    }
}

impl Grid<char> {
    /// An empty cell in level text.
    pub const EMPTY: char = '.';

    /// Short rows are filled with empty cells.
    pub fn from_lines(lines: &[impl AsRef<str>]) -> Self {
        let width = lines.iter().map(|line| line.as_ref().chars().count()).max().unwrap_or(0);
        let mut cells = vec![Self::EMPTY; width * lines.len()];
        for (row, line) in cells.chunks_mut(width.max(1)).zip(lines) {
            row.iter_mut().zip(line.as_ref().chars()).for_each(|(cell, symbol)| *cell = symbol);
        }
        Self { width: width as i32, height: lines.len() as i32, cells }
    }

    /// For lines from outside, where one long one among many short ones would take memory by the square.
    pub fn from_lines_within(lines: &[impl AsRef<str>], (width, height): (i32, i32)) -> Result<Self, &'static str> {
        let fits =
            lines.len() <= height as usize && lines.iter().all(|line| line.as_ref().chars().count() <= width as usize);
        fits.then(|| Self::from_lines(lines)).ok_or("a grid is larger than any level's")
    }

    pub fn lines(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().collect()).collect()
    }
}

struct ReadingOrder {
    next: Cell,
    width: i32,
    left: usize,
}

fn reading_order(width: i32, height: i32) -> ReadingOrder {
    ReadingOrder { next: Cell::default(), width, left: (width * height) as usize }
}

impl Iterator for ReadingOrder {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        self.left = self.left.checked_sub(1)?;
        let cell = self.next;
        self.next = if cell.x + 1 < self.width { cell.offset(1, 0) } else { Cell::new(0, cell.y + 1) };
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        assert!(self.contains(cell), "the cell is on the grid");
        &self.cells.as_slice()[(cell.y * self.width + cell.x) as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        self.get_mut(cell).expect("the cell is on the grid")
    }
}
