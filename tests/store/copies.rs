//! Two stores on one folder, in the orders that matter.

use crate::{Home, entry, ids, scored};
use quadcade::store::{Best, Ranking, Slot};

#[test]
fn neither_undoes_the_others_settings() {
    let home = Home::with_samples();
    let (mut first, mut second) = (home.open(), home.open());
    first.edit_settings(|settings| {
        settings.music_volume = 1;
        settings.knobs.insert("first".into(), 1);
        settings.keys.clear();
    });
    first.flush();
    second.edit_settings(|settings| {
        settings.muted = false;
        settings.knobs.insert("second".into(), 2);
    });
    second.flush();

    let settings = home.open().settings().clone();
    assert_eq!((settings.music_volume, settings.muted, settings.keys.len()), (1, false, 0));
    assert_eq!(settings.knobs.into_keys().collect::<Vec<_>>(), ["first", "second", "stack.delay"]);
}

#[test]
fn scores_names_and_progress_merge() {
    let home = Home::with_samples();
    let (mut first, mut second) = (home.open(), home.open());
    first.add_score("snake/endless", Ranking::Score, entry(1, 500));
    first.rename_score("snake/endless", 7, "Renamed");
    first.record("stage", Best { stars: 2, score: 1, ticks: Some(9) });
    first.flush();
    second.add_score("snake/endless", Ranking::Score, entry(2, 600));
    second.record("stage", scored(80));
    second.flush();

    let store = home.open();
    assert_eq!(ids(&store, "snake/endless"), [u64::MAX, 2, 1, 7]);
    assert_eq!(store.scores("snake/endless")[3].name, "Renamed");
    assert_eq!(store.best("stage"), Some(Best { stars: 2, score: 80, ticks: Some(9) }));
}

#[test]
fn neither_clears_nor_rejects_the_others_slots() {
    let home = Home::with_samples();
    let (mut first, mut second) = (home.open(), home.open());
    Slot::ALL.into_iter().for_each(|slot| first.keep(slot, "1".into()));
    first.flush();
    second.clear(Slot::Suspended);
    second.reject(Slot::Draft, "it is stale");
    let store = home.open();
    assert_eq!(Slot::ALL.map(|slot| store.slot(slot)), [Some("1"); 2]);
}
