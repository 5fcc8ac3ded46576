//! The computer's snake: it takes the shortest way to fruit if it can get out again, and otherwise bides its time.

use super::crop::Fruit;
use super::rules::{STEP, Snake};
use super::search::{Move, Outlook, Search};
use super::serpent::Phase;
use crate::cabinet::Bot;
use crate::sim::{Cell, Command, Difficulty, Direction, Random};
use std::collections::VecDeque;

// A rival's failings, on easy, normal and hard.
/// The steps for which it idles after a meal.
const DOZE_STEPS: [u32; 3] = [20, 12, 4];
/// How often, in percent, it goes for fruit without looking for a way out, and fails to dodge at the last moment.
const RASHNESS: [u32; 3] = [50, 20, 0];

/// A search may look at this many cells for each step until the next, which bounds the cost on a large board.
const CELLS_PER_STEP: usize = 150;
/// How many of the nearest fruit it weighs.
const CHOICES: usize = 3;

pub struct SnakeBot {
    seat: usize,
    handicap: Option<Difficulty>,
    random: Random,
    search: Search,
    route: VecDeque<Move>,
    /// Steps until it looks for fruit again.
    patience: usize,
}

impl Bot<Snake> for SnakeBot {
    fn new(seat: usize, handicap: Option<Difficulty>, seed: u64) -> Self {
        let random = Random::new(seed.wrapping_mul(31).wrapping_add(seat as u64 + 1));
        Self { seat, handicap, random, search: Search::new(seat), route: VecDeque::new(), patience: 0 }
    }

    fn command(&mut self, game: &Snake) -> Command {
        let snake = &game.snakes[self.seat];
        let is_due = snake.phase == Phase::Moving && snake.progress + game.speed(snake) >= STEP;
        let is_alert = snake.stalled == 0 || snake.stalled == 2 && !self.is_rash();
        if !is_due || !is_alert || !snake.turns.is_empty() {
            return Command::default();
        }
        self.choose(game).map_or(Command::default(), |turn| Command::tap(turn.action()))
    }
}

impl SnakeBot {
    fn is_rash(&mut self) -> bool {
        self.handicap.is_some_and(|handicap| self.random.percent(RASHNESS[handicap as usize]))
    }

    fn choose(&mut self, game: &Snake) -> Option<Direction> {
        let snake = &game.snakes[self.seat];
        if !self.route.is_empty() && !self.route_holds(game) {
            (self.route, self.patience) = (VecDeque::new(), 0);
        }
        let is_dozing = self.handicap.is_some_and(|handicap| snake.hunger < DOZE_STEPS[handicap as usize]);
        self.patience = self.patience.saturating_sub(1);
        // Alone on the board, a route that was safe stays so.
        let wants_route = self.route.is_empty() || game.snakes.len() > 1;
        if self.patience == 0 && wants_route && !is_dozing {
            self.route = self.hunt(game).unwrap_or_default();
        }
        let Some(step) = self.route.pop_front() else { return self.bide(game, is_dozing) };
        if self.route.is_empty() {
            self.patience = 0;
        }
        Some(step.turn)
    }

    fn route_holds(&self, game: &Snake) -> bool {
        let (Some(next), Some(last)) = (self.route.front(), self.route.back()) else { return false };
        let head = game.snakes[self.seat].head();
        game.board.step(head.cell, next.turn, game.wild_exit) == Some(next.to)
            && next.turn != head.entered.opposite()
            && self.is_enterable(game, next.to.cell)
            && !self.is_contested(game, next.to.cell)
            && game.crop.at(last.to.cell).is_some()
    }

    fn is_enterable(&self, game: &Snake, cell: Cell) -> bool {
        game.hazard(&game.snakes[self.seat], cell).is_none()
    }

    /// Whether another snake is heading into the cell.
    fn is_contested(&self, game: &Snake, cell: Cell) -> bool {
        let mut others = game.snakes.iter().enumerate().filter(|(seat, it)| *seat != self.seat && it.is_on_board());
        others.any(|(_, other)| game.landing(other).is_some_and(|landing| landing.cell == cell))
    }

    fn hunt(&mut self, game: &Snake) -> Option<VecDeque<Move>> {
        let snake = &game.snakes[self.seat];
        if game.crop.total() == game.crop.count(Fruit::Poison) {
            return None;
        }
        let is_starving = snake.hunger as usize > 4 * game.board.cells.len() + 100;
        let is_last_meal = game.settings.goal.is_some_and(|goal| snake.tally.eaten + 1 >= goal);
        let ticks_per_step = STEP / game.speed(snake).max(1);
        let neighbours = game.board.around(snake.head().cell);
        let contested: Vec<Cell> = neighbours.into_iter().filter(|cell| self.is_contested(game, *cell)).collect();
        let mut refused = Vec::new();
        self.search.handedness = if self.random.percent(50) { 1 } else { 3 };
        for _ in 0..CHOICES {
            let is_wanted = |cell: Cell, steps: u32| {
                let will_last = || game.crop.fuse(cell).is_none_or(|fuse| fuse.left > steps * ticks_per_step);
                let is_tasty = match game.crop.at(cell) {
                    Some(Fruit::Food) => true,
                    Some(Fruit::Bonus | Fruit::Shrink | Fruit::Life) => snake.is_person() && will_last(),
                    Some(Fruit::Poison | Fruit::Slow) | None => false,
                };
                is_tasty && !refused.contains(&cell)
            };
            let found = self.search.route(game, |cell| !contested.contains(&cell), is_wanted);
            self.patience += 1 + self.search.effort() / CELLS_PER_STEP;
            let mut route = found?;
            let target = route.back()?.to.cell;
            let is_food = game.crop.at(target) == Some(Fruit::Food);
            if is_food && (is_last_meal || is_starving)
                || self.is_rash()
                || matches!(self.search.outlook(game, route.make_contiguous()), Outlook::Free(_))
            {
                return Some(route);
            }
            refused.push(target);
        }
        None
    }

    /// The safest single step. The long way round to its tail leaves the fewest holes, and chance breaks it out of loops.
    fn bide(&mut self, game: &Snake, keeps_straight: bool) -> Option<Direction> {
        let head = game.snakes[self.seat].head();
        let is_whimsical = self.random.percent(15);
        let mut best = None;
        for turn in [0, 1, 3].map(|quarters| head.entered.turned(quarters)) {
            let Some(to) = game.board.step(head.cell, turn, game.wild_exit) else { continue };
            if !self.is_enterable(game, to.cell) {
                continue;
            }
            let outlook = self.search.outlook(game, &[Move { turn, to }]);
            let is_free = matches!(outlook, Outlook::Free(_));
            let whim = if is_whimsical && is_free { self.random.below(100) } else { 0 };
            let is_straight = is_free && keeps_straight && turn == head.entered;
            let merit = (is_free, !self.is_contested(game, to.cell), whim, is_straight, outlook);
            if best.is_none_or(|(best, _)| merit > best) {
                best = Some((merit, turn));
            }
        }
        best.map(|(_, turn)| turn)
    }
}
