//! What each character of a map stands for.

use super::rules::Power;
use super::terrain::Patch;
use crate::level::Tile;

pub const STARTS: [char; 2] = ['1', '2'];
pub const ENTRY: char = 'E';
pub const BASE: char = 'H';
/// In the order of [`Power::ALL`].
const POWERS: &str = "*OC!W+";

pub const TILES: &[Tile] = &[
    Tile::new("B", "Brick", "Crumbles a quarter at a shot."),
    Tile::new("#", "Steel", "Only the top gun breaks it.").wall(),
    Tile::new("~", "Water", "Stops tanks, but not shots."),
    Tile::new("T", "Trees", "Hide whatever drives under them."),
    Tile::new("-", "Ice", "Players slide on it."),
    Tile::new("12", "Player", "Where player 1 or 2 starts, facing up."),
    Tile::new("E", "Entry", "Where enemies arrive."),
    Tile::new("H", "Headquarters", "The stage is lost if it falls."),
    Tile::new("[]^_", "Half brick", "The left, right, top or bottom half."),
    Tile::new("F7LJ", "Brick corner", "The top left, top right, bottom left or bottom right quarter."),
    Tile::new("()nu", "Half steel", "The left, right, top or bottom half."),
    Tile::new("*", "Gun", "Faster shots, then two at once, then shots that break steel."),
    Tile::new("O", "Shield", "Nothing hurts you for 10 seconds."),
    Tile::new("C", "Freeze", "Enemies stand still for 8 seconds."),
    Tile::new("!", "Bomb", "Destroys every enemy on the map."),
    Tile::new("W", "Fortify", "Walls the headquarters in steel for 20 seconds."),
    Tile::new("+", "Life", "One more life."),
];

/// A tile's four patches, in reading order.
pub fn patches(symbol: char) -> [Patch; 4] {
    let patch = match symbol {
        'B' | '[' | ']' | '^' | '_' | 'F' | '7' | 'L' | 'J' => Patch::BRICK,
        '#' | '(' | ')' | 'n' | 'u' => Patch::Steel,
        '~' => Patch::Water,
        'T' => Patch::Trees,
        '-' => Patch::Ice,
        BASE => Patch::Base,
        _ => Patch::Open,
    };
    let covered = match symbol {
        '[' | '(' => [1, 0, 1, 0],
        ']' | ')' => [0, 1, 0, 1],
        '^' | 'n' => [1, 1, 0, 0],
        '_' | 'u' => [0, 0, 1, 1],
        'F' => [1, 0, 0, 0],
        '7' => [0, 1, 0, 0],
        'L' => [0, 0, 1, 0],
        'J' => [0, 0, 0, 1],
        _ => [1; 4],
    };
    covered.map(|covered| if covered == 1 { patch } else { Patch::Open })
}

pub fn power(symbol: char) -> Option<Power> {
    POWERS.bytes().position(|known| char::from(known) == symbol).map(|place| Power::ALL[place])
}
