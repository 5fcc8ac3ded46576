use super::*;
use quadcade::games::GAMES;

#[test]
fn every_starter_is_clean_can_be_won_and_explains_all_that_there_is() {
    for game in GAMES {
        let desk = Desk::new();
        desk.run(&["new", game.title(), "deep/my.ron"]).fine();
        desk.run(&["check", "--solve", "deep/my.ron"]).fine();
        let text = desk.read("deep/my.ron");
        let fields = game.schema.all_fields().map(|field| field.about);
        let tiles = game.schema.layers().into_iter().flat_map(|(_, tiles)| tiles).map(|tile| tile.about);
        fields.chain(tiles).for_each(|about| assert!(text.contains(about), "{}: {about}", game.id));
    }
}

#[test]
fn each_field_that_a_starter_offers_works_once_its_comment_mark_is_removed() {
    for game in GAMES {
        let starter = game.schema.starter_text();
        for field in game.schema.all_fields() {
            let text = starter.replace(&format!("// {}: ", field.name), &format!("{}: ", field.name));
            Desk::with("my.ron", text).run(&["check", "my.ron"]).exits(0);
        }
    }
}

#[test]
fn nothing_is_overwritten() {
    let desk = Desk::with("my.ron", "mine");
    desk.run(&["new", "snake", "my.ron"]).exits(1).complains("already exists");
    desk.run(&["new", "snake", "my.ron/inside.ron"]).exits(1).complains("cannot write");
    desk.run(&["new", "snake", "pack.ron"]).exits(1).complains("pack");
    assert_eq!((desk.read("my.ron"), desk.names("")), ("mine".into(), vec!["my.ron".into()]));
}
