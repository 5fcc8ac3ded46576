use super::*;
use crate::cabinet::View;
use crate::games::tanks::TanksView;

/// Each problem's severity, message and cells, on one line.
fn problems(fields: &str, rows: &str) -> Vec<String> {
    let line = |problem: &Problem| {
        let cells: String = problem.cells.iter().map(|cell| format!(" {},{}", cell.x, cell.y)).collect();
        format!("{:?}: {}{cells}", problem.severity, problem.message)
    };
    read(&text(fields, rows)).1.iter().map(line).collect()
}

#[test]
fn the_starter_and_the_showcase_are_clean() {
    assert_eq!(read(&SCHEMA.starter_text()).1, []);
    assert_eq!(read(TanksView::SIGN.showcase).1, []);
}

#[test]
fn a_map_needs_a_player_and_an_entry() {
    let (no_player, no_entry) = ("Error: the map has no start for player 1", "Error: the map has no enemy entry");
    assert_eq!(problems("", "E.2"), [no_player]);
    assert_eq!(problems("", "1.H"), [no_entry]);
    assert_eq!(problems("", ""), [no_player, no_entry]);
    assert_eq!(problems("mode: duel,", "1.."), ["Error: a duel needs a start for player 2"]);
}

#[test]
fn an_entry_is_reachable_only_through_a_gap_as_wide_as_a_tank() {
    let sealed = ["Warning: enemies from this entry cannot reach the players 0,0"];
    for wall in ["###", "~~~", "#(#", "#))", "#H#"] {
        assert_eq!(problems("", &format!("E.. {wall} 1..")), sealed, "{wall}");
    }
    for wall in ["#B#", "~T~", "#()", "#-#"] {
        assert_eq!(problems("", &format!("E.. {wall} 1..")), [""; 0], "{wall}");
    }
}

#[test]
fn what_an_author_may_miss_is_a_warning() {
    for (fields, rows, warning) in [
        ("", "1E#*", "no player can reach this power-up 3,0"),
        ("", "1E#2", "this player cannot reach any entry 3,0"),
        ("", "1E1", "this player already has a start, so this one is not used 2,0"),
        ("", "H. 1E", "this start faces the headquarters, so the player's first shot would destroy it 0,1"),
        ("mode: Duel,", "1#2", "the players cannot reach each other 2,0"),
        ("mode: Duel,", "1E2", "entries and headquarters play no part in a duel 1,0"),
    ] {
        assert_eq!(problems(fields, rows), [format!("Warning: {warning}")]);
    }
}

#[test]
fn every_fault_in_the_enemies_is_named_at_its_place() {
    let source = text("enemies: [(Armor, 2), (Fast, 0), Basic, (Power, 2.5), (basic, 3)],", "1E");
    let found = read(&source).1;
    assert_eq!(
        found.iter().map(|problem| &source[problem.span.clone()]).collect::<Vec<_>>(),
        ["Armor", "0", "Basic", "2.5"]
    );
    assert_eq!(found[0].remedy, "Did you mean `Armour`?");
    assert_eq!(problems("enemies: [],", "1E"), ["Error: there are no enemies"]);
    assert_eq!(problems("enemies: 20,", "1E"), ["Error: `enemies` must be a list in square brackets"]);
}

#[test]
fn the_usual_par_leaves_time_for_every_enemy_to_arrive() {
    let par = |fields: &str| read(&text(fields, "1E")).0.plan.par;
    assert_eq!([par(""), par("spawn_every: 30,"), par("par: 7,")], [90.0, 630.0, 7.0].map(ticks));
}

#[test]
fn letter_case_does_not_matter() {
    let (level, problems) = read(&text("enemies: [(ARMOUR, 2)], mode: survival,", "e.tbh 1.NUj"));
    assert_eq!(problems, []);
    assert_eq!(level.map.symbols.lines(), ["E.TBH", "1.nuJ"]);
    assert_eq!(level.plan.enemies, [(Breed::Armour, 2)]);
}
