//! What a map lacks, and what its author may have missed.

use super::level::Mode;
use super::map::Map;
use super::space::{TILE, centre_of, node_of};
use super::terrain::Patch;
use super::tiles::{self, STARTS};
use crate::level::{Problem, Reader};
use crate::sim::{Cell, Direction};

const MAX_POWER_UPS: usize = 100;
const OPEN_A_WAY: &str = "Open a way one tile wide through the steel or water. Brick will do.";

pub fn check(map: &Map, mode: Mode, reader: &mut Reader) {
    let starts = STARTS.map(|start| map.symbols.cells_with(|symbol| *symbol == start));
    let mut lacks = |message: &str, remedy: &str| reader.report_field("grid", Problem::error(message, remedy));
    if starts[0].is_empty() {
        lacks("the map has no start for player 1", "Put a `1` where the player starts.");
    }
    if mode == Mode::Duel && starts[1].is_empty() {
        lacks("a duel needs a start for player 2", "Put a `2` where the other player starts.");
    }
    if mode != Mode::Duel && map.entries.is_empty() {
        lacks("the map has no enemy entry", "Put an `E` where enemies arrive.");
    }
    let power_ups = map.symbols.cells_with(|symbol| tiles::power(*symbol).is_some());
    if power_ups.len() > MAX_POWER_UPS {
        let message = format!("the map has {} power-ups, and the limit is {MAX_POWER_UPS}", power_ups.len());
        reader.report_cells("grid", power_ups[MAX_POWER_UPS..].to_vec(), Problem::error(message, "Remove some."));
    }
    if starts[0].is_empty() {
        return;
    }
    for repeats in starts.iter().filter_map(|tiles| tiles.get(1..)) {
        reader.warn_of(
            repeats.to_vec(),
            "this player already has a start, so this one is not used",
            "Keep one of them.",
        );
    }
    let those = |tiles: &[Cell], wanted: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
        tiles.iter().copied().filter(|tile| wanted(*tile)).collect()
    };
    let mut used_starts = map.starts.to_vec();
    used_starts.dedup();
    let out_of_reach = |tile: Cell| !map.in_reach[node_of(tile)];
    reader.warn_of(those(&power_ups, &out_of_reach), "no player can reach this power-up", OPEN_A_WAY);
    if mode == Mode::Duel {
        let to_first = map.routes_to(node_of(map.starts[0]));
        let cut_off = those(&used_starts[1..], &|start| to_first.cost(node_of(start)).is_none());
        reader.warn_of(cut_off, "the players cannot reach each other", OPEN_A_WAY);
        let unused = [map.entries.as_slice(), &map.bases].concat();
        return reader.warn_of(
            unused,
            "entries and headquarters play no part in a duel",
            "Remove them, or change `mode`.",
        );
    }
    let sealed = those(&map.entries, &out_of_reach);
    if sealed.is_empty() && !map.entries.is_empty() {
        let invaded = map.reached_from(&map.entries);
        let shut_in = those(&used_starts, &|start| !invaded[node_of(start)]);
        reader.warn_of(shut_in, "this player cannot reach any entry", OPEN_A_WAY);
    }
    reader.warn_of(sealed, "enemies from this entry cannot reach the players", OPEN_A_WAY);
    let faces_base = |start: Cell| {
        map.terrain().first_wall(centre_of(start), Direction::Up, map.symbols.height() * TILE) == Some(Patch::Base)
    };
    let message = "this start faces the headquarters, so the player's first shot would destroy it";
    reader.warn_of(those(&used_starts, &faces_base), message, "Move the start, or put a wall between them.");
}
