//! What each character of the grid is, and the shape of the solid ones.

use crate::level::Tile;
use crate::sim::{Direction, Grid};
use glam::{Vec2, vec2};

/// In cells.
pub const PEG_RADIUS: f32 = 0.28;
pub const BUMPER_RADIUS: f32 = 0.5;

/// In the order of the palette's hues.
const PAINTS: &str = "rnygcbp";

pub const TILES: &[Tile] = &[
    Tile::new("#", "Block", "A square obstacle."),
    Tile::new("JL7F", "Slope", "Half a block. The character's corner is the solid one."),
    Tile::new("o", "Peg", "A small round obstacle that rings when hit."),
    Tile::new("*", "Bumper", "Kicks balls away."),
    Tile::new("^>v<", "Fan", "Blows balls the way it points."),
    Tile::new("+", "Spout", "Balls pour from here."),
    Tile::new("x", "Drain", "Sends balls back to where they start."),
    Tile::new(PAINTS, "Start", "Balls start here, in this colour."),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Empty,
    Block,
    /// The signs of the solid corner, from the cell's centre.
    Slope(Vec2),
    Peg,
    Bumper,
    Fan(Direction),
    Spout,
    Drain,
    /// The place of its hue in the palette.
    Start(u8),
}

impl Piece {
    pub fn of(symbol: char) -> Self {
        match symbol {
            '#' => Self::Block,
            'J' => Self::Slope(vec2(1.0, 1.0)),
            'L' => Self::Slope(vec2(-1.0, 1.0)),
            '7' => Self::Slope(vec2(1.0, -1.0)),
            'F' => Self::Slope(vec2(-1.0, -1.0)),
            'o' => Self::Peg,
            '*' => Self::Bumper,
            '^' => Self::Fan(Direction::Up),
            '>' => Self::Fan(Direction::Right),
            'v' => Self::Fan(Direction::Down),
            '<' => Self::Fan(Direction::Left),
            '+' => Self::Spout,
            'x' => Self::Drain,
            Grid::EMPTY => Self::Empty,
            _ => PAINTS.find(symbol).map_or(Self::Empty, |hue| Self::Start(hue as u8)),
        }
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Block | Self::Slope(_) | Self::Peg | Self::Bumper)
    }

    /// Whether it fills the whole of this side of its cell.
    pub fn covers(self, side: Direction) -> bool {
        match self {
            Self::Block => true,
            Self::Slope(corner) => corner.dot(heading(side)) > 0.0,
            _ => false,
        }
    }

    /// The way from a solid's nearest point to `point`, which is zero inside it. Both are in cells from the centre.
    pub fn away(self, point: Vec2) -> Vec2 {
        let from_disc = |radius: f32| point * (1.0 - radius / point.length().max(radius));
        match self {
            Self::Peg => from_disc(PEG_RADIUS),
            Self::Bumper => from_disc(BUMPER_RADIUS),
            Self::Slope(corner) if point.dot(corner) < 0.0 => {
                let along = corner.perp();
                point - along * (point.dot(along) / 2.0).clamp(-0.5, 0.5)
            }
            _ => point - point.clamp(Vec2::splat(-0.5), Vec2::splat(0.5)),
        }
    }
}

pub fn heading(direction: Direction) -> Vec2 {
    let (right, down) = direction.delta();
    vec2(right as f32, down as f32)
}
