use super::*;

fn level(top: &[&str]) -> String {
    (0..66).map(|y| format!("{:.<92}\n", top.get(y).unwrap_or(&""))).collect()
}

fn corner(set: &Converted, columns: usize, height: usize) -> Vec<String> {
    rows(&set.stages[0], "grid").iter().take(height).map(|row| row[..columns].into()).collect()
}

#[test]
fn walls_and_starts_come_over_from_either_alphabet() {
    let set = Converted::of(level(&["┃━┗┛┏┓┻┣┫┳╋", "+", ".▲..◀.▼.▶"]), "maze.gnl");
    assert_eq!(corner(&set, 12, 3), ["###########.", "............", ".^..<.v.>..."]);
    assert_eq!(set.stages[0].header.name, "maze");
    assert_eq!(Converted::of(level(&["bcdefghijkl", "a", ".m..n.o.p"]), "maze.gnl").texts(), set.texts());
    set.assert_notes(&[]);
}

#[test]
fn warps_become_portals_and_each_change_is_noted() {
    let set = Converted::of(level(&["▶", ".R.R.S.s.Q.!.t"]), "a.gnl");
    assert_eq!(corner(&set, 14, 2), [">...22..@@....", ".1.122.b@@...."]);
    set.assert_notes(&["2:2 a two-way warp", "2:12 `!` is no tile", "2:14 a warp's exit with no entrance"]);
}

#[test]
fn the_way_a_level_was_saved_and_its_name_change_nothing() {
    let text = level(&["┏━┓", "┃▼┃"]);
    let clean = Converted::of(&text, "a.gnl");
    resaved(&text).into_iter().for_each(|variant| assert_eq!(Converted::of(variant, "a").texts(), clean.texts()));
}

#[test]
fn a_cut_level_is_noted_and_one_with_no_start_is_refused() {
    Converted::of(&level(&["p"])[..100], "a.gnl").assert_notes(&["2:1 a row does not", "2:1 the level has 2 rows"]);
    assert!(refusal(&level(&["┃"]), "a.gnl").contains("no start"));
}
