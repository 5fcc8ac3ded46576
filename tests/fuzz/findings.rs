//! Inputs that once caused a panic, or took all memory.

use quadcade::cabinet::{Play, Reading, trial};
use quadcade::games::named;
use quadcade::sim::Setup;
use serde_json::{Value, json};

/// The saved game of a starter, a second into play.
fn saved(game: &str) -> Value {
    let stage = Reading::of_text(named(game).unwrap().schema.starter, "").into_stage().unwrap();
    serde_json::to_value(trial(&stage, Setup::solo(1), 120, None).snapshot()()).unwrap()
}

fn resumes(saved: &Value) -> bool {
    serde_json::from_str(&saved.to_string()).is_ok_and(|snapshot| Play::resume(snapshot).is_ok())
}

#[test]
fn a_saved_game_that_could_not_have_come_about_is_refused() {
    let cases = [
        ("bricks", "/ticks", json!(u32::MAX)),
        ("bricks", "/state/board/cells/width", json!(3)),
        ("bricks", "/state/pace", json!(1_000_000)),
        ("snake", "/state/snakes/0/body", json!([])),
        ("stack", "/state/players", json!([])),
        ("tanks", "/state/players", json!([])),
    ];
    for (game, pointer, value) in cases {
        let mut saved = saved(game);
        assert!(resumes(&saved), "{game}");
        *saved.pointer_mut(pointer).expect(pointer) = value;
        assert!(!resumes(&saved), "{game}: {pointer}");
    }
}

#[test]
fn a_saved_grid_of_one_long_row_and_many_empty_ones_is_refused_before_it_is_filled_out() {
    let mut rows = vec![String::new(); 60_000];
    rows[0] = ".".repeat(60_000);
    for (game, pointer) in [
        ("tanks", "/state/map"),
        ("tanks", "/state/terrain"),
        ("snake", "/state/board/rows"),
        ("snake", "/state/crop/rows"),
    ] {
        let mut saved = saved(game);
        *saved.pointer_mut(pointer).expect(pointer) = json!(rows);
        let refusal = Play::resume(serde_json::from_str(&saved.to_string()).unwrap()).err().unwrap();
        assert!(refusal.contains("larger than any level's"), "{pointer}: {refusal}");
    }
}
