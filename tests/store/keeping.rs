//! One copy, and files in good order.

use crate::{Contents, Home, entry, ids, mark_every_file, marks, scored};
use quadcade::store::{Best, Entry, NAME_LIMIT, Ranking, Settings, Slot, Store};
use std::sync::mpsc;
use std::thread;

#[test]
fn a_run_that_changes_nothing_writes_nothing() {
    let home = Home::empty();
    let mut store = home.open();
    store.edit_settings(|settings| settings.muted = false);
    store.clear(Slot::Suspended);
    store.reject(Slot::Draft, "there is none");
    store.flush();
    assert_eq!(home.names(), [""; 0]);
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn dropping_the_store_saves_into_a_folder_that_it_makes() {
    let home = Home::empty();
    let folder = home.path("not yet/тут");
    mark_every_file(&mut Store::at(folder.clone()), 5);
    let store = Store::at(folder.clone());
    assert_eq!(marks(&store), [Some(5); 5]);
    assert_eq!(store.levels_folder(), Some(folder.join("levels")));
}

#[test]
fn a_store_in_memory_remembers_for_the_run() {
    let mut store = Store::in_memory();
    mark_every_file(&mut store, 5);
    assert_eq!(marks(&store), [Some(5); 5]);
    assert_eq!(store.levels_folder(), None);
}

#[test]
fn settings_out_of_range_are_clamped_and_missing_ones_are_the_defaults() {
    let home = Home::empty();
    let data = r#"{"effects_volume": 300, "music_volume": -1, "game_speed": 7.5, "window": [0, 1e12],
        "parties": {"snake": {"people": 0, "computers": 1}}}"#;
    home.write("settings.json", format!(r#"{{"format": 1, "data": {data}}}"#));
    let mut store = home.open();
    let Settings { effects_volume, music_volume, game_speed, window, parties, muted, .. } = store.settings().clone();
    assert_eq!((effects_volume, music_volume, game_speed, muted), (10, 0, 50, false));
    assert_eq!((window, parties["snake"].people), (Some((240, 8192)), 1));

    store.edit_settings(|settings| (settings.game_speed, settings.player_name) = (200, "é\n".repeat(99)));
    assert_eq!((store.settings().game_speed, &store.settings().player_name), (100, &"é".repeat(NAME_LIMIT)));
}

#[test]
fn progress_keeps_the_best_of_each_part() {
    let home = Home::empty();
    let mut store = home.open();
    store.record("a", Best { stars: 9, score: 10, ticks: Some(900) });
    store.record("a", Best { stars: 1, score: 5, ticks: Some(500) });
    store.record("a", scored(70));
    store.record("b", scored(-3));
    store.flush();
    for store in [store, home.open()] {
        assert_eq!(store.best("a"), Some(Best { stars: 3, score: 70, ticks: Some(500) }));
        assert_eq!((store.best("b"), store.best("c")), (Some(scored(-3)), None));
    }
}

#[test]
fn progress_is_listed_by_prefix() {
    let mut store = Store::in_memory();
    ["a/1", "b/2", "b/1", "bb/1", "c/1"].into_iter().for_each(|id| store.record(id, scored(0)));
    assert_eq!(store.progress("b/").map(|(id, _)| id).collect::<Vec<_>>(), ["b/1", "b/2"]);
}

#[test]
fn a_table_keeps_ten_and_a_tie_goes_to_the_earlier() {
    let home = Home::empty();
    let mut store = home.open();
    (1..=12).for_each(|id| store.add_score("t", Ranking::Score, entry(id, id as i64 * 10)));
    let places = [30, 31, 120, 121].map(|score| store.place("t", Ranking::Score, &entry(99, score)));
    assert_eq!(places, [None, Some(9), Some(1), Some(0)]);

    store.add_score("t", Ranking::Score, entry(99, 120));
    store.rename_score("t", 99, "Zoë \"Z\"");
    assert_eq!(ids(&store, "t"), [12, 99, 11, 10, 9, 8, 7, 6, 5, 4]);
    assert_eq!(store.scores("t")[1].name, "Zoë \"Z\"");
    assert_eq!(store.place("t", Ranking::Score, &entry(99, 120)), Some(1), "an entry is not its own rival");
    store.flush();
    assert_eq!(Contents::of(&home.open()), Contents::of(&store));
}

#[test]
fn a_timed_table_puts_the_fastest_first() {
    let mut store = Store::in_memory();
    for (id, ticks) in [(1, 500), (2, 300), (3, 400)] {
        store.add_score("t", Ranking::Time, Entry { ticks, ..entry(id, ticks.into()) });
    }
    assert_eq!(ids(&store, "t"), [2, 3, 1]);
    assert_eq!(store.place("t", Ranking::Time, &Entry { ticks: 350, ..entry(4, 0) }), Some(1));
}

#[test]
fn only_the_newest_waiting_edit_of_each_part_runs_and_off_this_thread() {
    let home = Home::empty();
    let mut store = home.open();
    let ((started, has_started), (release, released)) = (mpsc::channel(), mpsc::channel());
    store.amend(Slot::Draft, 0, move |_| {
        started.send(thread::current().id()).unwrap();
        released.recv().unwrap()
    });
    assert_ne!(has_started.recv().unwrap(), thread::current().id());

    let (made, were_made) = mpsc::channel();
    for number in 1..=5 {
        let made = made.clone();
        store.amend(Slot::Suspended, number % 2, move |old| {
            made.send(number).map(|()| format!("{old}{number}")).unwrap()
        });
    }
    release.send("{}".to_owned()).unwrap();
    store.flush();
    assert_eq!(were_made.try_iter().collect::<Vec<_>>(), [4, 5]);
    assert_eq!(home.open().slot(Slot::Suspended), Some("45"));
}

#[test]
fn clearing_a_slot_leaves_the_other() {
    for keep_first in [false, true] {
        let home = Home::with_samples();
        let mut store = home.open();
        if keep_first {
            store.keep(Slot::Draft, "1".into());
        }
        store.clear(Slot::Draft);
        store.flush();
        for store in [store, home.open()] {
            assert_eq!(Slot::ALL.map(|slot| store.slot(slot).is_some()), [true, false]);
        }
    }
}
