//! The readers of what the program itself has written.

use super::{Reader, exercise, mutate, readers};
use quadcade::cabinet::{Play, Reading, trial};
use quadcade::draw::Canvas;
use quadcade::input::Key;
use quadcade::library::open::Target;
use quadcade::shell::{Launch, Screen};
use quadcade::sim::{Random, Setup};
use quadcade::store::{Best, Entry, Ranking, Slot, Store};
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

const FILES: [&str; 5] = ["settings.json", "progress.json", "scores.json", "suspended.json", "draft.json"];

fn damage_json(sample: &str, random: &mut Random) -> Vec<u8> {
    let mut value: Value = serde_json::from_str(sample).unwrap();
    let part = ["state", "data"].into_iter().find(|part| value.get(part).is_some()).filter(|_| random.percent(85));
    for _ in 0..random.between(1, 2) {
        mutate::json(if let Some(part) = part { &mut value[part] } else { &mut value }, random);
    }
    serde_json::to_vec(&value).unwrap()
}

pub static STORED_FILES: Reader = Reader {
    name: "stored",
    cases: 100,
    samples: || {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/store/format-1");
        FILES.map(|name| fs::read_to_string(format!("{folder}/{name}")).unwrap()).into()
    },
    damage: |sample, donors, random| match random.percent(50) {
        true => mutate::text(sample, donors, random),
        false => damage_json(sample, random),
    },
    feed: feed_stored_file,
};

/// Offers the input as every file, so all but one are of the wrong kind.
fn feed_stored_file(input: &[u8], canvas: &mut Canvas) -> bool {
    let home = TempDir::new().unwrap();
    FILES.into_iter().for_each(|name| fs::write(home.path().join(name), input).unwrap());
    let mut store = Store::at(home.path().into());
    let loaded = store.take_notices().len() < FILES.len();
    let tables: Vec<_> = store.tables().map(|(name, ranking)| (name.to_owned(), ranking)).collect();
    for (name, ranking) in tables.into_iter().chain([("new".into(), Ranking::Score)]) {
        store.add_score(&name, ranking, Entry { id: 77, score: 5, ..Entry::default() });
        assert!(!store.scores(&name).is_empty());
    }
    store.record("new", Best { score: 5, ..Best::default() });
    assert!(store.best("new").is_some_and(|best| best.score >= 5));
    exercise::arcade(store, Launch::Menu, &[Key::Enter, Key::Space, Key::Left], canvas);
    loaded
}

/// The checksum guards against accidents only, so these go straight to the reader behind it.
pub static SNAPSHOTS: Reader = Reader {
    name: "snapshot",
    cases: 2000,
    samples: || {
        let stages = readers::levels().into_iter().filter_map(|text| Reading::of_text(text, "").into_stage().ok());
        let plays = stages
            .filter(|stage| !stage.game.sign.toy)
            .flat_map(|stage| [1, 700].map(|ticks| trial(&stage, Setup::solo(1), ticks, None)));
        plays.map(|play| serde_json::to_string(&play.snapshot()()).unwrap()).collect()
    },
    damage: |sample, _, random| damage_json(sample, random),
    feed: feed_snapshot,
};

fn feed_snapshot(input: &[u8], canvas: &mut Canvas) -> bool {
    let play = serde_json::from_slice(input).ok().and_then(|snapshot| Play::resume(snapshot).ok());
    play.map(|mut play| exercise::play(&mut play, canvas)).is_some()
}

/// The list of suspended games, each with its place in a pack, taken up from the menu.
pub static SHELVES: Reader = Reader {
    name: "shelf",
    cases: 150,
    samples: || ["bricks", "stack"].map(shelf_after_playing).into(),
    damage: |sample, _, random| {
        let mut shelf: Value = serde_json::from_str(sample).unwrap();
        mutate::json(if random.percent(80) { &mut shelf[0]["bookmark"] } else { &mut shelf }, random);
        serde_json::to_vec(&shelf).unwrap()
    },
    feed: |input, canvas| {
        let mut store = Store::in_memory();
        store.keep(Slot::Suspended, String::from_utf8_lossy(input).into());
        let app = exercise::arcade(store, Launch::Menu, &[Key::Enter, Key::P, Key::Left], canvas);
        matches!(app.screen(), Screen::Run(_) | Screen::GameOver(_))
    },
};

fn shelf_after_playing(game: &str) -> String {
    let (home, target) = (TempDir::new().unwrap(), Target::of(game.as_ref()));
    let launch = Launch::Play { opened: target.open().unwrap(), target, seed: Some(1) };
    exercise::arcade(Store::at(home.path().into()), launch, &[Key::Space, Key::Space, Key::P], &mut Canvas::default());
    Store::at(home.path().into()).slot(Slot::Suspended).unwrap().into()
}

/// A draft may hold any text at all, which the editor must then show, paint on and try out.
pub static DRAFTS: Reader = Reader {
    name: "draft",
    cases: 150,
    samples: readers::levels,
    damage: |level, donors, random| {
        let text = String::from_utf8_lossy(&readers::damage_level(level, donors, random)).into_owned();
        let draft = json!({"text": text, "path": null, "encoding": "Utf8Marked", "seen": 7}).to_string();
        if random.percent(30) { damage_json(&draft, random) } else { draft.into() }
    },
    feed: |input, canvas| {
        let (home, mut store) = (TempDir::new().unwrap(), Store::in_memory());
        store.keep(Slot::Draft, String::from_utf8_lossy(input).into());
        let keys = [Key::Enter, Key::Space, Key::Right, Key::Down, Key::Delete, Key::F5];
        let app = exercise::arcade(store, Launch::Edit(home.path().join("a.ron")), &keys, canvas);
        matches!(app.screen(), Screen::Run(_) | Screen::GameOver(_))
    },
};
