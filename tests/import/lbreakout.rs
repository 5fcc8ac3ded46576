use super::*;

fn level(author: &str, title: &str, bricks: &[&str], bonuses: &[&str]) -> String {
    let section = |rows: &[&str]| (0..18).map(|y| format!("{:.<14}\n", rows.get(y).unwrap_or(&""))).collect::<String>();
    format!("Level:\n{author}\n{title}\nBricks:\n{}Bonus:\n{}", section(bricks), section(bonuses))
}

fn two_levels() -> String {
    level("Zoë", "Café", &["", "dd#E"], &["", "+"]) + &level("", "", &["b"], &[])
}

#[test]
fn every_brick_and_bonus_comes_over_in_its_cell() {
    let full = "d".repeat(14);
    let bricks = ["E#@abcvxyz*!", "defghijkFGHIJK", &full, &full, "d"];
    let set = Converted::of(level("", "", &bricks, &["", "", "012345g+-lsmbw", "fp?><jdc~!&*}{", "W"]), "set");
    let stage = &set.stages[0];
    assert_eq!(rows(stage, "grid")[..2], ["#=@c234hH+*&..", "rogbypwsgbypws"]);
    assert_eq!(rows(stage, "drops")[2..5], ["123456gwn+sebf", "il?><jdc~rt*}{", "k............."]);
    assert!(stage.text.contains("'H': (hits: 2, heals: true)") && stage.text.contains("drop_rate: 0"));
    set.assert_notes(&[]);
}

#[test]
fn titles_and_authors_are_kept_and_a_level_without_one_is_numbered() {
    let set = Converted::of(format!("Version: 1.00\n{}", two_levels()), "My.Set");
    let credits: Vec<_> = set.stages.iter().map(|stage| (&*stage.header.name, &*stage.header.author)).collect();
    assert_eq!(credits, [("Café", "Zoë"), ("My.Set 2", "")]);
    for title in ["Bonus: round", "Level: 2", "\"), // \\"] {
        assert_eq!(Converted::of(level("", title, &["d"], &[]), "set").stages[0].header.name, title);
    }
}

#[test]
fn the_way_a_set_was_saved_changes_nothing() {
    let text = two_levels();
    let latin_1 = text.chars().map(|c| c as u8).collect();
    let spaced = [text.replace("Level:", "\n\nLevel:"), text.replace("Bonus:", "\nBONUS:"), text.replace('.', " ")];
    let clean = Converted::of(&text, "set");
    for variant in resaved(&text).into_iter().chain([latin_1]).chain(spaced.map(String::into_bytes)) {
        assert_eq!(Converted::of(&variant, "set").texts(), clean.texts(), "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn what_cannot_come_over_is_noted_at_its_place_and_in_the_level() {
    let set = Converted::of(level("", "", &["dQE", "dddddddddddddda"], &["Q.l.l"]), "set");
    set.assert_notes(&[
        "5:2 `Q` is no brick",
        "6:15 cells past column 14",
        "24:1 `Q` is no bonus",
        "24:3 a drop in a brick that nothing breaks",
        "24:5 a drop on an empty cell",
    ]);
    assert_eq!(set.stages[0].text.matches("// Note:").count(), 5);
}

#[test]
fn a_short_row_or_a_cut_level_loses_no_other_level() {
    let text = two_levels().replace("dd#E..........", "dd#E") + "Level:\nme\nCut\nBricks:\ndddddddddddddd\n";
    let set = Converted::of(text, "set");
    assert_eq!(rows(&set.stages[0], "grid")[1], "rr=#..........");
    assert_eq!(set.stages[2].header.name, "Cut");
    set.assert_notes(&["6:1 a row has fewer than 14", "83:1 a level has fewer", "86:1 a level has fewer"]);
}
