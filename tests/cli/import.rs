//! The command; `tests/import` covers the formats.

use super::*;

const IMPORT: &[&str] = &["import", "set.levelset", "--out", "new/out"];

#[test]
fn each_level_gets_a_file_that_passes_check_and_they_sort_in_play_order() {
    let levels: String = (1..=120).map(|n| format!("<Level Name=\"N{n}\"><Line>1</Line></Level>")).collect();
    let desk = Desk::with("set.levelset", format!("<KBreakOutLevelSet>{levels}</KBreakOutLevelSet>"));
    desk.run(IMPORT).fine().says("Imported 120 levels");
    for (number, name) in (1..).zip(desk.names("new/out")) {
        assert!(desk.read(&format!("new/out/{name}")).contains(&format!("\"N{number}\"")), "{name}");
    }
    desk.run(&["check", "new/out"]).fine().says("Checked 120 files");
}

#[test]
fn a_set_that_would_overwrite_a_file_is_not_imported_at_all() {
    let desk = Desk::with("set.levelset", KBREAKOUT_SET).and("new/out/set-02.ron", "mine");
    desk.run(IMPORT).exits(1).complains("set-02.ron already exists");
    assert_eq!((desk.names("new/out").len(), desk.read("new/out/set-02.ron")), (1, "mine".into()));
}

#[test]
fn a_title_never_decides_where_a_file_goes() {
    let desk = Desk::with("set.levelset", KBREAKOUT_SET.replace("First", "../../x &quot;),/*"));
    desk.run(IMPORT).fine();
    assert_eq!(desk.names("new/out"), ["set-01.ron", "set-02.ron"]);
    assert_eq!(desk.run(&["check", "--json", "new"]).fine().json()[0]["name"], "../../x \"),/*");
}

#[test]
fn changes_and_a_level_with_nothing_to_break_are_warned_of_in_place() {
    let desk = Desk::with("set.levelset", KBREAKOUT_SET.replace(">m<", ">u<").replace("11-2", "11-Q"));
    let ran = desk.run(IMPORT).exits(0).says("Imported 2 levels");
    ran.complains("set.levelset:2:21").complains("`Q` is no brick").complains("no brick to break");
}

#[test]
fn a_bad_file_writes_nothing_and_does_not_stop_the_next() {
    let desk =
        Desk::with("cut.levelset", &KBREAKOUT_SET[..80]).and("notes", "hello").and("set.levelset", KBREAKOUT_SET);
    let ran = desk.run(&["import", "cut.levelset", "notes", "--out", "out"]).exits(1);
    ran.complains("cut.levelset:3:").complains("not a level file that can be imported");
    assert!(!desk.path("out").exists());
    desk.run(&["import", "notes", "set.levelset", "--out", "out"]).exits(1).says("Imported 2 levels");
    desk.run(&["import", "set.levelset", "--out", "notes"]).exits(1).complains("cannot make the folder notes");
}
