//! Where snakes start. Any board with room can seat six, however few starts its author drew.

use super::board::{Board, Pose, Terrain};
use super::level::MAX_SNAKES;
use crate::sim::{Cell, Direction, Grid};

/// In the order of [`Direction::ALL`].
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];
/// The clear cells that a start we find has ahead of it: at least, and at best.
const LEAST_RUN: usize = 4;
const GOOD_RUN: usize = 8;
/// How many steps it keeps from other starts.
const LEAST_GAP: u32 = 4;

pub fn arrow(heading: Direction) -> char {
    ARROWS[heading as usize]
}

pub fn heading(symbol: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|heading| arrow(*heading) == symbol)
}

/// In reading order.
pub fn drawn(grid: &Grid<char>) -> impl Iterator<Item = Pose> {
    let arrows = grid.cells_with(|symbol| *symbol != Grid::EMPTY && heading(*symbol).is_some());
    arrows.into_iter().filter_map(|cell| Some(Pose { cell, heading: heading(grid[cell])? }))
}

/// The board's starts and as many more as fit: reflections of the first, which are fair on a symmetrical board, and
/// then roomy places far from the rest. `is_vacant` rules out cells that hold something.
pub fn completed(board: &Board, is_vacant: impl Fn(Cell) -> bool) -> Vec<Pose> {
    let mut starts = board.starts.clone();
    let Some(first) = starts.first().copied() else { return starts };
    let suits = |pose: &Pose, starts: &[Pose]| {
        board.open[pose.cell]
            && board.terrain[pose.cell] == Terrain::Floor
            && is_vacant(pose.cell)
            && gap(board, *pose, starts) >= LEAST_GAP
            && board.clear_run(*pose, LEAST_RUN) == LEAST_RUN
    };
    for pose in reflections(board, first) {
        if starts.len() < MAX_SNAKES && suits(&pose, &starts) && !is_in_a_lane(pose, &starts) {
            starts.push(pose);
        }
    }
    // A large board has places enough without looking at every cell. An odd stride does not keep to one column.
    let stride = (board.cells.len() / 1000) | 1;
    while starts.len() < MAX_SNAKES {
        let cells = board.cells.iter().step_by(stride);
        let poses = cells.flat_map(|&cell| Direction::ALL.map(|heading| Pose { cell, heading }));
        let merit = |pose: &Pose| {
            let elbow_room = board.around(pose.cell).into_iter().filter(|cell| board.open[*cell]).count();
            (!is_in_a_lane(*pose, &starts), board.clear_run(*pose, GOOD_RUN), elbow_room, gap(board, *pose, &starts))
        };
        let Some(best) = poses.filter(|pose| suits(pose, &starts)).max_by_key(merit) else { break };
        starts.push(best);
    }
    starts
}

fn reflections(board: &Board, Pose { cell, heading }: Pose) -> [Pose; 3] {
    let far = Cell::new(board.width() - 1 - cell.x, board.height() - 1 - cell.y);
    let (across, down) = match heading {
        Direction::Left | Direction::Right => (heading.opposite(), heading),
        Direction::Up | Direction::Down => (heading, heading.opposite()),
    };
    [
        Pose { cell: far, heading: heading.opposite() },
        Pose { cell: Cell::new(far.x, cell.y), heading: across },
        Pose { cell: Cell::new(cell.x, far.y), heading: down },
    ]
}

/// Whether it would set off along the same row or column as another.
fn is_in_a_lane(pose: Pose, starts: &[Pose]) -> bool {
    let is_ahead = |from: &Pose, to: &Pose| match from.heading {
        Direction::Left | Direction::Right => from.cell.y == to.cell.y,
        Direction::Up | Direction::Down => from.cell.x == to.cell.x,
    };
    starts.iter().any(|start| is_ahead(start, &pose) || is_ahead(&pose, start))
}

fn gap(board: &Board, pose: Pose, starts: &[Pose]) -> u32 {
    starts
        .iter()
        .map(|start| start.cell.x.abs_diff(pose.cell.x) + start.cell.y.abs_diff(pose.cell.y))
        .min()
        .unwrap_or(board.span())
}
