use super::*;
use quadcade::cabinet::Reading;
use quadcade::games::GAMES;
use quadcade::level::{built_in, share};

fn code_of(desk: &Desk, file: &str) -> String {
    desk.run(&["share", file]).exits(0).out.trim_end().into()
}

#[test]
fn a_shared_level_plays_the_same_and_keeps_the_name_of_its_file() {
    for game in GAMES {
        let desk = Desk::with("a.ron", game.schema.starter_text());
        let text = desk.run(&["unshare", &code_of(&desk, "a.ron")]).fine().out;
        let desk = desk.and("b.ron", text);
        let [sent, received] = ["a.ron", "b.ron"].map(|file| desk.run(&["sim", file, "--json", "--seconds", "9"]));
        assert_eq!(sent, received.fine());
    }
    let desk = Desk::with("Big Wall.ron", ONE_ROW);
    desk.run(&["unshare", &code_of(&desk, "Big Wall.ron")]).fine().says("name: \"Big Wall\"");
}

#[test]
fn every_built_in_stage_survives_a_code_and_four_in_five_need_under_300_characters() {
    let mut lengths = Vec::new();
    for file in GAMES.iter().flat_map(|game| built_in::packs(game.id)).flat_map(|pack| pack.files) {
        let code = share::encode(file.text);
        let [sent, received] =
            [file.text, &share::decode(&code).unwrap()].map(|text| Reading::of_text(text, "").into_stage().unwrap());
        assert_eq!((&sent.header, sent.layer("grid")), (&received.header, received.layer("grid")));
        lengths.push(code.len());
    }
    lengths.sort_unstable();
    assert!(lengths[lengths.len() * 4 / 5] < 300, "{lengths:?}");
}

#[test]
fn a_code_survives_a_chat_program_and_a_cut_one_says_so() {
    let desk = Desk::with("a.ron", CORRIDOR);
    let code = code_of(&desk, "a.ron");
    let (start, end) = code.split_at(30);
    let whole = desk.run(&["unshare", &code]);
    assert_eq!(desk.run(&["unshare", &format!(" `{start}\r\n> {end}`\n")]), whole);
    assert_eq!(desk.run(&["unshare", "try", start, end]), whole);
    let desk = desk.and("message", &code);
    let message = fs::File::open(desk.path("message")).unwrap();
    assert_eq!(Ran::of(desk.command(BINARY).args(["unshare", "-"]).stdin(message)), whole);
    assert_eq!(desk.run(&["unshare", start]).exits(1).complains("cut off").out, "");
    desk.run(&["unshare", "hello"]).exits(1).complains("no share code");
}

#[test]
fn a_broken_level_gets_no_code_but_one_in_a_code_is_printed_to_be_mended() {
    let broken = r#"Bricks(grid: ["Z"])"#;
    let desk = Desk::with("a.ron", broken);
    assert_eq!(desk.run(&["share", "a.ron"]).exits(1).complains("unknown tile").out, "");
    desk.run(&["unshare", &share::encode(broken)]).exits(1).complains("unknown tile").says("\"Z\"");
}
