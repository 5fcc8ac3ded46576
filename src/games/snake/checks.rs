//! What is wrong with a board, or would surprise its author.

use super::board::{Board, Link, Terrain};
use super::crop::Fruit;
use super::level::{Level, MAX_SNAKES};
use super::starts;
use crate::level::{Problem, Reader};
use crate::sim::{Cell, Direction, Grid};

pub fn check(reader: &mut Reader, level @ Level { board, .. }: &Level) {
    if board.starts.is_empty() && !reader.has_errors() {
        let remedy = "Put one of ^ v < > in the grid, pointing the way that the snake sets off.";
        reader.report_field("grid", Problem::error("the snake has no start", remedy));
    }
    for (number, link) in (0..).zip(&board.links) {
        if let Some((cells, problem)) = broken_link(number, link) {
            reader.report_cells("grid", cells, problem);
        }
    }
    if reader.has_errors() {
        return;
    }
    let reached = board.reach([board.starts[0].cell]);
    for start in &board.starts {
        // Any cell serves as the wild portals' exit here.
        let hazard = match board.step(start.cell, start.heading, Some(start.cell)) {
            None => "this start faces a wall",
            Some(next) if board.poison[next.cell] => "this start faces poison",
            Some(_) => continue,
        };
        reader.warn_of(vec![start.cell], hazard, "Turn it, or give it room.");
    }
    let spare = starts::drawn(&level.grid).skip(MAX_SNAKES).map(|start| start.cell).collect();
    reader.warn_of(spare, "this start is never used, since a board holds six snakes", "Remove it.");

    let mut stranded = level.grid.cells_with(|symbol| Fruit::of(*symbol).is_some_and(|fruit| fruit != Fruit::Poison));
    stranded.retain(|cell| !reached[*cell]);
    let open_a_way = "Open a way to it from player 1's start, or remove it.";
    reader.warn_of(stranded, "this food cannot be reached", open_a_way);
    let mut cut_off = board.terrain.cells_with(|terrain| terrain.is_portal());
    cut_off.retain(|cell| !board.around(*cell).into_iter().any(|side| board.reached[side]));
    reader.warn_of(cut_off, "this portal cannot be reached", open_a_way);
    for exit in board.links.iter().flat_map(|link| &link.exits) {
        match board.emerge(*exit, Direction::Up) {
            None => reader.warn_of(vec![*exit], "this exit is walled in", "Open a side of it."),
            Some(out) if reached[out.cell] && !can_return(board, out.cell, &reached) => {
                reader.warn_of(
                    vec![*exit],
                    "there is no way back from this exit",
                    "Add a gap or a portal that leads back.",
                );
            }
            Some(_) => {}
        }
    }
    if let Some(problem) = goal_out_of_reach(level, &reached) {
        reader.report_field("goal", problem);
    }
    if level.rivals >= level.starts.len() {
        let message = format!("there is room to start only {} of the rivals", level.starts.len() - 1);
        reader.report_field("rivals", Problem::warning(message, "Draw a start for each, or ask for fewer."));
    }
}

fn broken_link(number: u8, Link { portals, exits }: &Link) -> Option<(Vec<Cell>, Problem)> {
    let (digit, letter) = (Terrain::Portal(number).symbol(), Terrain::Exit(number).symbol());
    let (cells, message, remedy) = match (portals.len(), exits.len()) {
        (0 | 2, 0) | (1.., 1) => return None,
        (1, 0) => (
            &portals[..],
            format!("portal `{digit}` has no partner"),
            format!("Add a second `{digit}`, or an `{letter}` as its one-way exit."),
        ),
        (count, 0) => (
            &portals[2..],
            format!("portal `{digit}` appears {count} times, and a pair is two"),
            format!("Keep two, or add an `{letter}` as the one-way exit of them all."),
        ),
        (0, _) => (
            &exits[..],
            format!("exit `{letter}` has no portal"),
            format!("Add a `{digit}` that leads to it, or remove it."),
        ),
        (_, count) => (&exits[1..], format!("exit `{letter}` appears {count} times"), "Keep one.".into()),
    };
    Some((cells.to_vec(), Problem::error(message, remedy)))
}

/// Whether a snake at `from` can still get to everywhere that food grows.
fn can_return(board: &Board, from: Cell, reached: &Grid<bool>) -> bool {
    let onward = board.reach([from]);
    reached.iter().all(|(cell, reached)| !reached || onward[cell] || !board.open[cell])
}

fn goal_out_of_reach(level: &Level, reached: &Grid<bool>) -> Option<Problem> {
    let settings = &level.settings;
    let goal = settings.goal?;
    let in_reach = |kind: Fruit| {
        level.grid.cells_with(|symbol| *symbol == kind.symbol()).into_iter().filter(|cell| reached[*cell]).count()
    };
    let placed = in_reach(Fruit::Food);
    if !settings.food_returns() && placed < goal as usize {
        let message = format!("the goal is {goal}, but only {placed} food can be reached and no more comes");
        return Some(Problem::warning(message, "Lower `goal`, add food, or set `food` to 1."));
    }
    let (room, length) = (
        reached.values().iter().filter(|reached| **reached).count() as u64,
        u64::from(settings.length) + u64::from(goal) * u64::from(settings.growth),
    );
    let can_shrink = in_reach(Fruit::Shrink) > 0 || settings.timers.iter().any(|(fruit, _)| *fruit == Fruit::Shrink);
    (length > room && !can_shrink && settings.food_returns()).then(|| {
        let message = format!("the goal is larger than the board: the snake would be {length} long in {room} cells");
        Problem::warning(message, "Lower `goal`, or make more room. As it is, filling the board wins first.")
    })
}
