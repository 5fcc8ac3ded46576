use super::Table;
use crate::games::stack::piece::{Piece, Shape, Turn};
use crate::games::stack::solid::Solid;
use crate::sim::{Cell, Direction, Grid};

/// Every row written out, although the rules derive half of them. y is up.
const COMMON: [(&str, [(i32, i32); 5]); 8] = [
    ("0R", [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]),
    ("R0", [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]),
    ("R2", [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]),
    ("2R", [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]),
    ("2L", [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]),
    ("L2", [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]),
    ("L0", [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]),
    ("0L", [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]),
];
const BAR: [(&str, [(i32, i32); 5]); 8] = [
    ("0R", [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]),
    ("R0", [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    ("R2", [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
    ("2R", [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    ("2L", [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    ("L2", [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]),
    ("L0", [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    ("0L", [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
];

/// A shape's cells after some clockwise turns of its box, whose top left cell is (5, 10).
fn drawn(shape: Shape, turns: usize) -> Vec<Cell> {
    let picture =
        ["....\nIIII\n\n.", "OO\nOO", ".T.\nTTT", ".SS\nSS.", "ZZ.\n.ZZ", "J..\nJJJ", "..L\nLLL"][shape as usize];
    let grid = Grid::from_lines(&picture.lines().collect::<Vec<_>>());
    let turned = |cell| (0..turns).fold(cell, |cell: Cell, _| Cell::new(grid.width() - 1 - cell.y, cell.x));
    let filled = grid.cells().filter(|cell| grid[*cell] != '.').map(turned);
    let mut cells: Vec<Cell> = filled.map(|cell| Cell::new(5 + cell.x, 10 - cell.y)).collect();
    cells.sort();
    cells
}

/// The piece on `cells`, in a well where only those and `also` are empty.
fn walled_in(shape: Shape, turns: usize, also: &[Cell]) -> (Solid, Piece) {
    let cells = drawn(shape, turns);
    let mut solid = Solid::empty(14, 20);
    let others = Grid::new(14, 20, ()).cells().filter(|cell| !cells.contains(cell) && !also.contains(cell));
    others.for_each(|cell| solid.fill(cell));
    let y = cells.iter().map(|cell| cell.y).min().unwrap();
    let piece = Piece { shape, facing: Direction::ALL[turns], x: cells[0].x, y };
    assert_eq!(piece.cells().to_vec(), cells);
    (solid, piece)
}

#[test]
fn each_kick_is_taken_when_the_earlier_ones_are_blocked() {
    let mut unreachable = Vec::new();
    for shape in Shape::ALL.into_iter().filter(|shape| *shape != Shape::O) {
        for (name, kicks) in if shape == Shape::I { BAR } else { COMMON } {
            let [from, to] = [0, 1].map(|at| "0R2L".find(&name[at..=at]).unwrap());
            let turn = if to == (from + 1) % 4 { Turn::Clockwise } else { Turn::Anticlockwise };
            let target = |(x, y): (i32, i32)| drawn(shape, to).iter().map(|cell| cell.offset(x, y)).collect::<Vec<_>>();
            for kick in 0..5 {
                let (solid, piece) = walled_in(shape, from, &target(kicks[kick]));
                let first =
                    kicks.iter().position(|kick| target(*kick).iter().all(|cell| !solid.is_filled(*cell))).unwrap();
                let (turned, taken) = solid.turned(piece, turn).unwrap();
                assert_eq!(
                    (turned.cells().to_vec(), usize::from(taken)),
                    (target(kicks[first]), first),
                    "{shape:?} {name}"
                );
                if first != kick {
                    unreachable.push(format!("{shape:?} {name} {}", kick + 1));
                }
            }
        }
    }
    // Where these would fit, so does an earlier try.
    assert_eq!(unreachable, ["T 0R 4", "T 2R 3", "T 2L 3", "T 0L 4"]);
}

#[test]
fn a_turn_with_no_room_changes_nothing() {
    for shape in Shape::ALL {
        for (turns, turn) in (0..4).flat_map(|turns| Turn::BOTH.map(|turn| (turns, turn))) {
            let (solid, piece) = walled_in(shape, turns, &[]);
            let cells = solid.turned(piece, turn).map(|(turned, _)| turned.cells());
            assert_eq!(cells, (shape == Shape::O).then_some(piece.cells()));
        }
    }
}

#[test]
fn pieces_enter_flat_side_down_in_the_middle_above_the_rim() {
    for (letter, columns, top) in
        [("I", 3..=6, 20), ("O", 4..=5, 21), ("T", 3..=5, 21), ("S", 3..=5, 21), ("L", 3..=5, 21)]
    {
        let piece = Table::new(&format!("pieces: {letter:?}"), "").piece();
        assert_eq!((piece.x..=piece.cells()[3].x, piece.y, piece.y + piece.form().height - 1), (columns, 20, top));
    }
}
