//! Everywhere that a piece can come to rest, tucks and spins included. A whole column of heights moves at once.

use crate::games::stack::piece::{KICKS, Piece, Shape, Turn};
use crate::games::stack::scoring::Spin;
use crate::games::stack::solid::{MAX_WIDTH, Rows, Solid, each_row};
use crate::sim::Direction;

/// A place to lock, and the best spin that can be had there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
}

/// A set of heights for each facing and column.
type Places = [[Rows; MAX_WIDTH]; 4];

/// Each placement once, whichever way a symmetrical piece faces. Those above the rim lose, and are left out.
pub fn placements(solid: &Solid, start: Piece) -> Vec<Placement> {
    if !solid.fits(start) {
        return Vec::new();
    }
    let (shape, width) = (start.shape, solid.width as usize);
    let [mut room, mut reached, mut explored, mut turned_into, mut last_kicked_into]: [Places; 5] =
        [[[0; MAX_WIDTH]; 4]; 5];
    for facing in Direction::ALL {
        (0..width).for_each(|x| room[facing as usize][x] = solid.room(shape, facing, x as i32));
    }
    reached[start.facing as usize][start.x as usize] = 1 << start.y;
    while reached != explored {
        for facing in Direction::ALL {
            let from = facing as usize;
            spread(&mut reached[from][..width], &room[from]);
            for turn in Turn::BOTH {
                let (to, kicks) = (turn.of(facing) as usize, shape.kicks(facing, turn));
                for x in 0..width {
                    let mut trying = reached[from][x] & !explored[from][x];
                    for (kick, (right, up)) in kicks.into_iter().enumerate() {
                        let x = x.wrapping_add_signed(right as isize);
                        if trying != 0 && x < width {
                            let fitting = lifted(trying, up) & room[to][x];
                            trying &= !lifted(fitting, -up);
                            reached[to][x] |= fitting;
                            (if kick == KICKS - 1 { &mut last_kicked_into } else { &mut turned_into })[to][x] |=
                                fitting;
                        }
                    }
                }
            }
            explored[from] = reached[from];
        }
    }
    let mut found = Vec::with_capacity(4 * width);
    for (look, facing) in Direction::ALL.into_iter().enumerate().take(shape.looks()) {
        for x in 0..width {
            let alike = (look..4).step_by(shape.looks()).fold(0, |rows, facing| rows | reached[facing][x]);
            for y in each_row(alike & !(room[look][x] << 1)).take_while(|y| *y < solid.height) {
                let piece = Piece { shape, facing, x: x as i32, y };
                let has = |places: &Places| shape == Shape::T && places[look][x] >> y & 1 == 1;
                let kick = if has(&last_kicked_into) { Some(KICKS as u8 - 1) } else { has(&turned_into).then_some(0) };
                found.push(Placement { piece, spin: solid.spin(piece, kick) });
            }
        }
    }
    found
}

/// Adds all that shifting and falling lead to.
fn spread(reached: &mut [Rows], room: &[Rows]) {
    let mut grew = true;
    while std::mem::take(&mut grew) {
        for x in (0..reached.len()).chain((0..reached.len()).rev()) {
            let beside = |x: usize| reached.get(x).copied().unwrap_or(0);
            let rows = reached[x] | (beside(x.wrapping_sub(1)) | beside(x + 1)) & room[x];
            if (rows | rows >> 1 & room[x]) != reached[x] {
                reached[x] = fallen(rows, room[x]);
                grew = true;
            }
        }
    }
}

/// Extends each of `rows` down through `room`, doubling the stride each time.
fn fallen(mut rows: Rows, mut room: Rows) -> Rows {
    for stride in [1, 2, 4, 8, 16, 32] {
        rows |= rows >> stride & room;
        room &= room >> stride;
    }
    rows
}

fn lifted(rows: Rows, up: i32) -> Rows {
    if up >= 0 { rows << up } else { rows >> -up }
}
