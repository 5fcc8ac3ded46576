//! A stage's map as it was drawn, and all that follows from that alone. Enemies find their way by it.

use super::route::Routes;
use super::space::{cell_at, node_of, patches_under};
use super::terrain::{Patch, Terrain};
use super::tiles::{BASE, ENTRY, STARTS};
use crate::level::MAX_SIDE;
use crate::sim::{Cell, Direction, Grid};
use serde::{Deserialize, Serialize, Serializer};

/// Shooting through brick is worth a detour of this many nodes for each one saved.
const BRICK_TOLL: u32 = 4;
const IMPASSABLE: u8 = u8::MAX;
/// From how many nodes away an enemy will shoot at what it cannot drive to.
const FIRING_RANGE: u32 = 24;

/// Saved as its rows of text.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Map {
    pub symbols: Grid<char>,
    /// With no `2` on the map, both players use the `1`.
    pub starts: [Cell; 2],
    pub entries: Vec<Cell>,
    pub bases: Vec<Cell>,
    /// The patches that fortifying builds on, sorted.
    pub fort: Vec<Cell>,
    /// The nodes that a player can get to, through brick if need be.
    pub in_reach: Grid<bool>,
    terrain: Terrain,
    /// By node.
    tolls: Grid<u8>,
    to_base: Routes,
}

impl TryFrom<Vec<String>> for Map {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        Grid::from_lines_within(&rows, (MAX_SIDE, MAX_SIDE)).map(Self::new)
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.symbols.lines().serialize(serializer)
    }
}

impl Map {
    pub fn new(symbols: Grid<char>) -> Self {
        let all = |wanted: char| symbols.cells_with(|symbol| *symbol == wanted);
        let [first, second] = STARTS.map(|start| all(start).first().copied());
        let starts = [first, second.or(first)].map(Option::unwrap_or_default);
        let (entries, bases, terrain) = (all(ENTRY), all(BASE), Terrain::of(&symbols));
        let tolls = terrain.by_node(|patch| match patch {
            Patch::Brick(_) => BRICK_TOLL as u8,
            _ if patch.stops_tanks() => IMPASSABLE,
            _ => 1,
        });
        let in_reach = reached(&tolls, &starts);
        let fort = fort(&symbols, &terrain, &bases);
        let to_base = routes_to(&terrain, &tolls, bases.iter().copied().map(node_of).collect());
        Self { symbols, starts, entries, bases, fort, in_reach, terrain, tolls, to_base }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// How many nodes there are across and down.
    pub fn nodes(&self) -> (i32, i32) {
        (self.tolls.width(), self.tolls.height())
    }

    /// The nodes that a tank can get to from these tiles.
    pub fn reached_from(&self, tiles: &[Cell]) -> Grid<bool> {
        reached(&self.tolls, tiles)
    }

    pub fn routes_to_base(&self) -> &Routes {
        &self.to_base
    }

    pub fn routes_to(&self, target: Cell) -> Routes {
        routes_to(&self.terrain, &self.tolls, vec![target])
    }
}

/// The ways to these nodes, or else to the nearest place with a line of fire at one, such as across water.
fn routes_to(terrain: &Terrain, tolls: &Grid<u8>, targets: Vec<Cell>) -> Routes {
    let mut goals = Vec::new();
    for target in targets {
        goals.push((0, target));
        for direction in Direction::ALL {
            let line = std::iter::successors(Some(target), |node| Some(node.step(direction))).skip(1);
            // The first node out still overlaps the target, which may be the headquarters.
            let is_open = |(distance, node): &(u32, Cell)| {
                let stops = |patch: &Patch| patch.stops_shots() && !patch.is_brick();
                *distance == 1 || !terrain.under(*node).iter().any(stops)
            };
            let places = (1..=FIRING_RANGE).zip(line).take_while(is_open);
            goals.extend(places.map(|(distance, node)| (distance * (BRICK_TOLL - 1), node)));
        }
    }
    Routes::find(
        (tolls.width(), tolls.height()),
        goals,
        #[inline(always)]
        |node| match tolls.get(node) {
            None | Some(&IMPASSABLE) => None,
            Some(toll) => Some(u32::from(*toll)),
        },
        None,
    )
}

fn reached(tolls: &Grid<u8>, tiles: &[Cell]) -> Grid<bool> {
    tolls.map(|toll| *toll != IMPASSABLE).flood(tiles.iter().copied().map(node_of).collect())
}

/// The ring of patches round each headquarters, but for those where a wall would bury a start or an entry.
fn fort(symbols: &Grid<char>, terrain: &Terrain, bases: &[Cell]) -> Vec<Cell> {
    let corners = |base: &Cell| [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| node_of(*base).offset(x, y));
    let can_build = |patch: &Cell| {
        let ground = terrain.patch(*patch);
        let is_doorway = |symbol: char| symbol == ENTRY || STARTS.contains(&symbol);
        (ground.is_brick() || !ground.stops_tanks()) && !is_doorway(symbols[cell_at(*patch, 2)])
    };
    let mut fort: Vec<_> = bases.iter().flat_map(corners).flat_map(patches_under).filter(can_build).collect();
    tiny_sort::stable::sort(&mut fort);
    fort.dedup();
    fort
}
