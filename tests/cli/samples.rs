//! Levels and codes made by earlier versions, which every later one must open. Add samples; never change one.

use super::*;
use quadcade::games::GAMES;

#[test]
fn each_games_format_1_level_and_its_version_1_code_open_as_they_did() {
    for game in GAMES {
        let sample =
            |ending| fs::read_to_string(project(&format!("tests/samples/levels/format-1/{}.{ending}", game.id)));
        let [level, code, record] = ["ron", "code", "json"].map(|ending| sample(ending).expect(game.id));
        let record: Value = serde_json::from_str(&record).unwrap();
        for text in [level, Desk::new().run(&["unshare", &code]).fine().out] {
            let desk = Desk::with("sample.ron", text);
            let read = desk.run(&["check", "--json", "sample.ron"]).fine().json().remove(0);
            ["game", "name", "grid"].into_iter().for_each(|key| assert_eq!(read[key], record[key], "{}", game.id));
            desk.run(&["check", "--solve", "sample.ron"]).fine();
        }
    }
}
