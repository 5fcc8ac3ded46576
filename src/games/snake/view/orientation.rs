//! Which way the board lies on screen. A snake needs all of it in sight, so an upright screen stands a wide one on end.

use crate::draw::{Canvas, Rect, Vec2, vec2};
use crate::sim::{Action, Cell, Command, Direction, Grid};

/// Standing a board on end must make its cells this many times as large.
const WORTHWHILE: f32 = 1.2;
/// A room narrower than this is a thumbnail, which shows the whole board as it was drawn.
pub const THUMBNAIL: f32 = 260.0;

/// Each way of mapping a board to the screen is its own inverse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    #[default]
    AsDrawn,
    /// Rows are shown as columns. The top left corner stays where it is.
    OnEnd,
}

impl Orientation {
    pub fn for_room(board: Vec2, room: Vec2) -> Self {
        let cell = |orientation: Self| (room / orientation.point(board)).min_element();
        let is_better = room.y > room.x && cell(Self::OnEnd) >= WORTHWHILE * cell(Self::AsDrawn);
        if is_better && room.x >= THUMBNAIL { Self::OnEnd } else { Self::AsDrawn }
    }

    pub fn point(self, point: Vec2) -> Vec2 {
        if self == Self::OnEnd { vec2(point.y, point.x) } else { point }
    }

    pub fn area(self, area: Rect) -> Rect {
        Rect::sized(self.point(area.size())).moved(self.point(area.min()))
    }

    pub fn centre(self, cell: Cell) -> Vec2 {
        self.point(cell.centre())
    }

    pub fn towards(self, direction: Direction) -> Vec2 {
        let (right, down) = direction.delta();
        self.point(vec2(right as f32, down as f32))
    }

    pub fn visible_cells<T>(self, canvas: &Canvas, grid: &Grid<T>) -> impl Iterator<Item = Cell> + use<T> {
        let size = self.point(grid.extent());
        let shown = canvas.visible_cells(size.x as i32, size.y as i32, Vec2::ONE);
        shown.map(move |cell| if self == Self::OnEnd { Cell::new(cell.y, cell.x) } else { cell })
    }

    /// The command with directions on the screen changed into those on the board.
    pub fn steer(self, command: Command) -> Command {
        if self == Self::AsDrawn {
            return command;
        }
        let mut steered = Command::default();
        steered.set_held(Action::Fire, command.is_held(Action::Fire));
        for action in command.presses() {
            steered.press(match action {
                Action::Up => Action::Left,
                Action::Left => Action::Up,
                Action::Down => Action::Right,
                Action::Right => Action::Down,
                other => other,
            });
        }
        steered
    }
}
