//! When and where new fruit appears, and where wild portals lead.

use super::{Event, STEP, Snake};
use crate::games::snake::board::{Pose, Terrain};
use crate::games::snake::crop::Fruit;
use crate::sim::{Cell, Direction, ticks};
use serde::{Deserialize, Serialize};

/// Random tries at a place before the whole board is searched.
const TRIES: usize = 32;
/// On a board with more floor than this, poison has as many tries again instead.
const MOST_SEARCHED: usize = 2000;
/// Poison keeps this many steps from every head.
const POISON_DISTANCE: u32 = 5;
/// How long poison lasts where it might bar a way.
const CRAMPED_POISON_TICKS: u32 = ticks(10.0);
/// The least time for which fruit on a timer stays. On a large or slow board it stays long enough to be fetched.
const TREAT_TICKS: u32 = ticks(6.0);
/// No more fruit with a fuse appears while there is this much.
const MAX_FUSES: usize = 256;
const WILD_EXIT_TICKS: u32 = ticks(6.0);
const WILD_EXIT_RUN: usize = 3;

/// The fruit that the level placed off the reachable floor, which takes up none of it and feeds nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stranded {
    food: u32,
    poison: u32,
    all: u32,
}

impl Snake {
    pub(super) fn count_stranded(&self) -> Stranded {
        let cut_off = self.board.reached.cells_with(|reached| !reached);
        let fruit = || cut_off.iter().filter_map(|cell| self.crop.at(*cell));
        let count = |kind| fruit().filter(|fruit| *fruit == kind).count() as u32;
        Stranded { food: count(Fruit::Food), poison: count(Fruit::Poison), all: fruit().count() as u32 }
    }

    pub(super) fn food_in_reach(&self) -> u32 {
        self.crop.count(Fruit::Food) - self.stranded.food
    }

    pub(super) fn poison_in_reach(&self) -> u32 {
        self.crop.count(Fruit::Poison) - self.stranded.poison
    }

    pub(super) fn tend(&mut self, events: &mut Vec<Event>) {
        self.crop.age(|cell, fruit| events.push(Event::Withered { cell, fruit }));
        self.top_up(events);
        for timer in 0..self.settings.timers.len() {
            let (fruit, interval) = self.settings.timers[timer];
            if self.ticks.is_multiple_of(interval) && (fruit == Fruit::Food || self.crop.fuses().len() < MAX_FUSES) {
                self.sow(fruit, 1, events);
            }
        }
        if self.ticks.is_multiple_of(WILD_EXIT_TICKS) || self.wild_exit.is_none_or(|exit| self.is_near_a_snake(exit)) {
            self.move_wild_exit();
        }
    }

    pub(super) fn top_up(&mut self, events: &mut Vec<Event>) {
        self.sow(Fruit::Food, self.settings.food.saturating_sub(self.food_in_reach()), events);
    }

    fn sow(&mut self, fruit: Fruit, count: u32, events: &mut Vec<Event>) {
        if count == 0 {
            return;
        }
        let taken = self.cells_under_snakes() + (self.crop.total() - self.stranded.all) as usize;
        let mut wanted = self.board.cells.len().saturating_sub(taken).min(count as usize);
        while wanted > 0
            && let Some(cell) = self.try_places(|game, cell| game.is_vacant(cell) && game.suits(fruit, cell))
        {
            self.plant(cell, fruit, events);
            wanted -= 1;
        }
        if wanted > 0 {
            let places = match fruit {
                // A board stays full of poison, so this search would run each time that more is due. It comes one
                // at a time, so a place that is picked twice does no harm.
                Fruit::Poison if self.board.cells.len() > MOST_SEARCHED => {
                    (0..TRIES).filter_map(|_| self.random.pick(&self.board.cells).copied()).collect()
                }
                _ => self.board.cells.clone(),
            };
            let is_allowed =
                |cell: &Cell| self.is_vacant(*cell) && (fruit != Fruit::Poison || self.head_distance(*cell) > 2);
            let mut places: Vec<Cell> = places.into_iter().filter(is_allowed).collect();
            self.random.shuffle(&mut places);
            let (good, poor): (Vec<_>, Vec<_>) = places.into_iter().partition(|cell| self.suits(fruit, *cell));
            good.into_iter().chain(poor).take(wanted).for_each(|cell| self.plant(cell, fruit, events));
        }
    }

    fn plant(&mut self, cell: Cell, fruit: Fruit, events: &mut Vec<Event>) {
        let lasts = match fruit {
            Fruit::Food => None,
            Fruit::Poison => self.settings.poison_lasts.or((!self.suits(fruit, cell)).then_some(CRAMPED_POISON_TICKS)),
            _ => Some(TREAT_TICKS.max(self.board.span() * STEP / self.base_speed())),
        };
        self.crop.plant(cell, fruit, lasts);
        events.push(Event::Sprouted { cell, fruit });
    }

    fn try_places(&mut self, is_good: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        (0..TRIES).find_map(|_| self.random.pick(&self.board.cells).copied().filter(|cell| is_good(self, *cell)))
    }

    fn is_vacant(&self, cell: Cell) -> bool {
        self.owner(cell).is_none() && self.crop.at(cell).is_none()
    }

    /// Fruit keeps out of blind alleys. Poison also stands clear of all other obstacles, so that it never shuts a way.
    fn suits(&self, fruit: Fruit, cell: Cell) -> bool {
        let board = &self.board;
        let is_plain = |cell: Cell| board.terrain[cell] == Terrain::Floor && self.crop.at(cell) != Some(Fruit::Poison);
        if !board.open[cell] || !is_plain(cell) || board.starts.iter().any(|start| start.cell == cell) {
            return false;
        }
        fruit != Fruit::Poison || {
            let mut around = (0..9).map(|index| board.terrain.wrap(cell.offset(index % 3 - 1, index / 3 - 1)));
            let is_before = |start: &Pose| {
                let ahead = std::iter::successors(Some(start.cell), |cell| Some(board.beside(*cell, start.heading)));
                ahead.take(POISON_DISTANCE as usize).any(|ahead| ahead == cell)
            };
            around.all(is_plain) && self.head_distance(cell) >= POISON_DISTANCE && !board.starts.iter().any(is_before)
        }
    }

    /// The steps to the nearest head, as if there were no walls.
    fn head_distance(&self, cell: Cell) -> u32 {
        let apart = |a: i32, b: i32, side: i32| a.abs_diff(b).min(side as u32 - a.abs_diff(b));
        let distance =
            |head: Cell| apart(head.x, cell.x, self.board.width()) + apart(head.y, cell.y, self.board.height());
        self.snakes.iter().map(|snake| distance(snake.head().cell)).min().unwrap_or(u32::MAX)
    }

    fn is_near_a_snake(&self, cell: Cell) -> bool {
        self.board.around(cell).into_iter().any(|side| self.owner(side).is_some())
    }

    /// Looks for a place with room on every side, and settles for less on a tight board.
    pub(super) fn move_wild_exit(&mut self) {
        if self.board.wild_portals.is_empty() {
            return;
        }
        let is_usable =
            |game: &Self, cell| game.board.open[cell] && game.is_vacant(cell) && !game.is_near_a_snake(cell);
        let is_roomy = |game: &Self, cell| {
            let has_run = |heading| game.board.clear_run(Pose { cell, heading }, WILD_EXIT_RUN) == WILD_EXIT_RUN;
            is_usable(game, cell) && Direction::ALL.into_iter().all(has_run)
        };
        let found = self.try_places(is_roomy).or_else(|| self.try_places(is_usable));
        self.wild_exit = found.or(self.wild_exit).or_else(|| self.try_places(|_, _| true));
    }
}
