//! The part of a stage that never changes: walls, portals, and where a step leads.

use super::crop::Fruit;
use super::level::SCHEMA;
use crate::sim::{Cell, Direction, Grid};
use serde::{Deserialize, Serialize};

pub const PORTALS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Floor,
    Wall,
    /// Numbered from 0. A snake passes through a portal and never lies on one.
    Portal(u8),
    /// Floor, out of which a one-way portal leads.
    Exit(u8),
    Wild,
}

impl Terrain {
    pub fn of(symbol: char) -> Self {
        match symbol {
            '#' => Self::Wall,
            '@' => Self::Wild,
            '1'..='9' => Self::Portal(symbol as u8 - b'1'),
            'a'..='i' => Self::Exit(symbol as u8 - b'a'),
            _ => Self::Floor,
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Floor => Grid::EMPTY,
            Self::Wall => '#',
            Self::Wild => '@',
            Self::Portal(number) => char::from(b'1' + number),
            Self::Exit(number) => char::from(b'a' + number),
        }
    }

    pub fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Exit(_))
    }

    pub fn is_portal(self) -> bool {
        matches!(self, Self::Portal(_) | Self::Wild)
    }
}

/// A place and a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pose {
    pub cell: Cell,
    pub heading: Direction,
}

/// The cells that carry one portal number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub portals: Vec<Cell>,
    pub exits: Vec<Cell>,
}

impl Link {
    fn far_end(&self, portal: Cell) -> Option<Cell> {
        self.exits.first().or_else(|| self.portals.iter().find(|other| **other != portal)).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Plan", into = "Plan")]
pub struct Board {
    pub terrain: Grid<Terrain>,
    /// One for each snake.
    pub starts: Vec<Pose>,
    pub links: [Link; PORTALS],
    pub wild_portals: Vec<Cell>,
    /// The poison that the level placed, which stays for good.
    pub poison: Grid<bool>,
    /// The floor that a snake can get to alive.
    pub reached: Grid<bool>,
    /// The same, as a list.
    pub cells: Vec<Cell>,
    /// The floor that is reached and is no blind alley.
    pub open: Grid<bool>,
}

/// A board as saved; the rest is worked out again.
#[derive(Serialize, Deserialize)]
struct Plan {
    rows: Vec<String>,
    starts: Vec<Pose>,
}

impl TryFrom<Plan> for Board {
    type Error = &'static str;

    fn try_from(plan: Plan) -> Result<Self, Self::Error> {
        Ok(Self::new(&Grid::from_lines_within(&plan.rows, SCHEMA.max_size)?, plan.starts))
    }
}

impl From<Board> for Plan {
    fn from(board: Board) -> Self {
        let symbol = |cell| if board.poison[cell] { Fruit::Poison.symbol() } else { board.terrain[cell].symbol() };
        Self { rows: Grid::from_fn(board.width(), board.height(), symbol).lines(), starts: board.starts }
    }
}

/// A grid's terrain, and the cells of each portal number.
pub fn survey(grid: &Grid<char>) -> (Grid<Terrain>, [Link; PORTALS]) {
    let terrain = grid.map(|symbol| Terrain::of(*symbol));
    let mut links = <[Link; PORTALS]>::default();
    for cell in terrain.cells_with(|terrain| matches!(terrain, Terrain::Portal(_) | Terrain::Exit(_))) {
        match terrain[cell] {
            Terrain::Portal(number) => links[usize::from(number)].portals.push(cell),
            Terrain::Exit(number) => links[usize::from(number)].exits.push(cell),
            Terrain::Floor | Terrain::Wall | Terrain::Wild => {}
        }
    }
    (terrain, links)
}

impl Board {
    pub fn new(grid: &Grid<char>, starts: Vec<Pose>) -> Self {
        let (terrain, links) = survey(grid);
        let wild_portals = terrain.cells_with(|terrain| *terrain == Terrain::Wild);
        let poison = grid.map(|symbol| *symbol == Fruit::Poison.symbol());
        let none = grid.map(|_| false);
        let (reached, open) = (none.clone(), none);
        let mut board = Self { terrain, starts, links, wild_portals, poison, reached, cells: Vec::new(), open };
        board.reached = board.reach(board.starts.iter().map(|start| start.cell));
        board.cells = board.reached.cells_with(|reached| *reached);
        board.open = board.without_blind_alleys();
        board
    }

    pub fn width(&self) -> i32 {
        self.terrain.width()
    }

    pub fn height(&self) -> i32 {
        self.terrain.height()
    }

    /// About the number of steps from one corner to the opposite one.
    pub fn span(&self) -> u32 {
        (self.width() + self.height()) as u32
    }

    pub fn beside(&self, cell: Cell, direction: Direction) -> Cell {
        let next = cell.step(direction);
        if self.terrain.contains(next) { next } else { self.terrain.wrap(next) }
    }

    /// Where a step lands, unless a wall stops it. `wild_exit` is where wild portals lead just now.
    pub fn step(&self, from: Cell, heading: Direction, wild_exit: Option<Cell>) -> Option<Pose> {
        let cell = self.beside(from, heading);
        let mouth = match self.terrain[cell] {
            Terrain::Floor | Terrain::Exit(_) => return Some(Pose { cell, heading }),
            Terrain::Wall => None,
            Terrain::Portal(number) => self.links[usize::from(number)].far_end(cell),
            Terrain::Wild => wild_exit,
        };
        self.emerge(mouth?, heading)
    }

    /// Out of a portal: straight on, or else by its first open side, so that one set in a wall works as a door.
    pub fn emerge(&self, mouth: Cell, heading: Direction) -> Option<Pose> {
        let mut poses =
            heading.ahead_first().into_iter().map(|heading| Pose { cell: self.beside(mouth, heading), heading });
        poses.find(|pose| self.terrain[pose.cell].is_floor())
    }

    /// How many steps straight ahead, up to `most`, are plain sailing.
    pub fn clear_run(&self, from: Pose, most: usize) -> usize {
        let ahead = std::iter::successors(Some(from.cell), |cell| Some(self.beside(*cell, from.heading)));
        ahead.skip(1).take(most).take_while(|cell| self.is_safe(*cell)).count()
    }

    /// The floor that can be got to from `starts`. A wild portal may lead to wherever there is another.
    pub fn reach(&self, starts: impl IntoIterator<Item = Cell>) -> Grid<bool> {
        let mut seeds: Vec<Cell> = starts.into_iter().collect();
        let safe = Grid::from_fn(self.width(), self.height(), |cell| self.is_safe(cell));
        let has_portals = self.links.iter().any(|link| !link.portals.is_empty());
        let leaps = |cell: Cell, starts: &mut Vec<Cell>| {
            let is_inland = self.terrain.contains(cell.offset(-1, -1)) && self.terrain.contains(cell.offset(1, 1));
            if !is_inland || has_portals && cell.neighbours().iter().any(|side| self.terrain[*side].is_portal()) {
                starts.extend(self.ways_on(cell));
            }
        };
        let reached = safe.flood_with_leaps(seeds.clone(), &leaps);
        let around_wild = self.wild_portals.iter().flat_map(|portal| self.around(*portal));
        if !around_wild.clone().any(|cell| reached[cell]) {
            return reached;
        }
        seeds.extend(around_wild.filter(|cell| self.is_safe(*cell)));
        safe.flood_with_leaps(seeds, &leaps)
    }

    pub fn around(&self, cell: Cell) -> [Cell; 4] {
        Direction::ALL.map(|direction| self.beside(cell, direction))
    }

    fn is_safe(&self, cell: Cell) -> bool {
        self.terrain[cell].is_floor() && !self.poison[cell]
    }

    fn ways_on(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let landings = Direction::ALL.into_iter().filter_map(move |heading| self.step(cell, heading, None));
        landings.map(|pose| pose.cell).filter(|cell| !self.poison[*cell])
    }

    /// Peels off cells with only one way in or out, until none is left.
    fn without_blind_alleys(&self) -> Grid<bool> {
        let mut open = self.reached.clone();
        // Few cells of a large board are near enough to walls to be worth a proper look.
        let is_plainly_open = |cell: &Cell| {
            let side = |right, down| u8::from(open.get(cell.offset(right, down)) == Some(&true));
            side(-1, 0) + side(1, 0) + side(0, -1) + side(0, 1) >= 2
        };
        let mut pending: Vec<Cell> = self.cells.iter().copied().filter(|cell| !is_plainly_open(cell)).collect();
        while let Some(cell) = pending.pop() {
            let is_way = |side: &Cell| open[*side] || self.terrain[*side].is_portal();
            let is_exit = matches!(self.terrain[cell], Terrain::Exit(_));
            if open[cell] && !is_exit && self.around(cell).into_iter().filter(is_way).count() < 2 {
                open[cell] = false;
                pending.extend(self.around(cell));
            }
        }
        open
    }
}
