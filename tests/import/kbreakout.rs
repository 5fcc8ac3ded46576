use super::*;

fn set(level: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<KBreakOutLevelSet>\n<Level Name=\"Café\">\n{level}\n</Level>\n</KBreakOutLevelSet>\n"
    )
}

fn convert(level: &str) -> Converted {
    Converted::of(set(level), "set.levelset")
}

#[test]
fn every_brick_comes_over_in_its_cell() {
    let set = convert("<Line Number =\"3\">123456-muxh</Line><Line>-1</Line>");
    let (stage, grid) = (&set.stages[0], rows(&set.stages[0], "grid"));
    assert_eq!((grid.len(), &*grid[2], &grid[3][..3]), (24, "rbgypo.3%*?.........", ".r."));
    assert!(stage.text.contains("'*': (explodes: Cross)") && stage.header.name == "Café");
    set.assert_notes(&[]);
}

#[test]
fn attributes_children_and_text_all_mean_the_same() {
    let plain = convert(r#"<Line Number="2">111</Line><Gift Type="GiftAddLife">2</Gift>"#);
    assert!(plain.texts()[0].contains("(Life, 2)"));
    let others = [
        r#"<Line Number="2" Bricks="111"/><Gift Type="GiftAddLife" Count="2"/>"#,
        "<Line><Number>2</Number><Bricks>111</Bricks></Line><Gift><Type>GiftAddLife</Type><Count>2</Count></Gift>",
        "<Gift>GiftAddLife</Gift><!-- twice --><Gift>GiftAddLife</Gift><Line>---</Line><Line>111</Line>",
    ];
    others.into_iter().for_each(|level| assert_eq!(convert(level).texts(), plain.texts(), "{level}"));
}

#[test]
fn every_gift_is_known_by_name_and_by_tile() {
    let kinds = "100Points 200Points 500Points 1000Points AddLife LoseLife NextLevel MagicEye MagicWand SplitBall \
                 AddBall UnstoppableBall BurningBall DecreaseSpeed IncreaseSpeed EnlargeBar ShrinkBar StickyBar \
                 MoreExplosion";
    let gifts = (1..).zip(kinds.split(' ')).map(|(column, kind)| {
        format!("<Gift Type=\"Gift{kind}\" Position=\"{column},2\"/><Gift Type=\"Gift{kind}\"/>")
    });
    let set = convert(&(format!("<Line>{}</Line>", "1".repeat(20)).repeat(2) + &gifts.collect::<String>()));
    assert_eq!(rows(&set.stages[0], "drops")[1], "0123+-xovmbe*<>wnsp.");
    assert_eq!(set.texts()[0].matches(", 1)").count(), 19);
    set.assert_notes(&[]);
}

#[test]
fn the_way_a_set_was_saved_changes_nothing() {
    let text = set("<Line>12</Line>\n<Gift>GiftAddBall</Gift>");
    let clean = Converted::of(&text, "set");
    resaved(&text).into_iter().for_each(|variant| assert_eq!(Converted::of(variant, "set").texts(), clean.texts()));
}

#[test]
fn the_older_form_with_sections_is_read_too() {
    let old = Converted::of("[level1]\nline2=1m\nGiftAddLife=1\n\n[level2]\nline1=2\n", "old");
    assert_eq!((old.stages.len(), &rows(&old.stages[0], "grid")[1][..3]), (2, "r3."));
    assert!(old.texts()[0].contains("(Life, 1)"));
}

#[test]
fn what_cannot_come_over_is_noted_and_later_levels_are_read() {
    let lines = [
        "<Line>1 1</Line>",
        "<Line Number=\"25\">1</Line>",
        "<Gift>GiftOfTheGab</Gift>",
        "<Gift Type=\"GiftAddLife\">9</Gift>",
        "</Level><Theme/><Level><Line>2</Line>",
    ];
    let set = convert(&lines.join("\n"));
    let notes = ["4:1 ` ` is no brick", "5:1 a line whose", "6:1 `GiftOfTheGab`", "7:1 there are more", "8:9 text"];
    set.assert_notes(&notes);
    assert_eq!((set.stages.len(), &rows(&set.stages[0], "grid")[0][..4]), (2, "rrr."));
}

#[test]
fn a_set_that_is_not_xml_or_is_empty_is_refused() {
    assert!(refusal(&set("<Line>1</Lime>"), "a.levelset").contains("not valid XML"));
    assert!(refusal("<KBreakOutLevelSet/>", "a.levelset").contains("no levels"));
}
