//! Files that are damaged, too large, too new or out of reach.

use crate::{Contents, FILES, Home, mark_every_file, marks, sample};
use quadcade::sim::Random;
use quadcade::store::{FILE_LIMIT, Ranking, Slot, Store};
use std::fs;

fn aside(name: &str, number: u32) -> String {
    name.replace(".json", &format!(".damaged-{number}.json"))
}

#[test]
fn a_damaged_file_is_set_aside_under_a_fresh_name_and_the_others_load() {
    for name in FILES {
        let home = Home::with_samples();
        let whole = Contents::of(&home.open());
        let (text, cuts) = (sample(name), [(1, 40), (2, 0)]);
        for (number, length) in cuts {
            home.write(name, &text[..length]);
            let mut store = home.open();
            let notice = format!("{name} is cut short, so it was set aside as {}.", aside(name, number));
            assert_eq!(store.take_notices(), [notice]);
            assert_eq!(Contents::of(&store).differences(&whole), [name]);
        }
        mark_every_file(&mut home.open(), 1);
        assert_eq!(marks(&home.open()), [Some(1); 5]);
        for (number, length) in cuts {
            assert_eq!(home.read(&aside(name, number)), text.as_bytes()[..length]);
        }
    }
}

#[test]
fn the_notice_names_the_cause() {
    let changed = |name, from, to| (name, sample(name).replace(from, to).into_bytes());
    let cases = [
        (changed("settings.json", "\"muted\": true,", "\"muted\": true"), "is damaged at line 7 (expected `,` or `}`)"),
        (changed("settings.json", "muted", "Muted"), "is damaged at line 6 (unknown field `Muted`)"),
        (changed("progress.json", "ticks", "tick"), "is damaged at line 7 (unknown field `tick`)"),
        (changed("scores.json", "\"format\": 1", "\"format\": 0"), "is damaged at line 2 (invalid value: integer `0`)"),
        (changed("suspended.json", "120", "920"), "fails its checksum"),
        (("settings.json", b"{\"format\": 1, \"data\": {\"player_name\": \"Zo\xeb\"}}".into()), "is not UTF-8 text"),
        (("scores.json", vec![b'['; 100_000]), "is damaged at line 1 (invalid type: sequence)"),
        (("draft.json", vec![b' '; FILE_LIMIT + 1]), "is larger than 16 MiB"),
    ];
    for ((name, bytes), cause) in cases {
        let home = Home::empty();
        home.write(name, bytes);
        assert_eq!(home.open().take_notices(), [format!("{name} {cause}, so it was set aside as {}.", aside(name, 1))]);
    }
}

#[test]
fn a_file_damaged_during_a_run_is_set_aside_and_made_again_whole() {
    let (home, unharmed) = (Home::with_samples(), Home::with_samples());
    let mut store = home.open();
    FILES.into_iter().for_each(|name| home.write(name, "junk"));
    mark_every_file(&mut store, 1);
    store.flush();
    assert_eq!(store.take_notices().len(), FILES.len());
    assert_eq!(FILES.map(|name| home.read(&aside(name, 1))), [b"junk"; 5]);
    mark_every_file(&mut unharmed.open(), 1);
    assert_eq!(Contents::of(&home.open()), Contents::of(&unharmed.open()));
}

#[test]
fn a_newer_file_is_left_untouched_whenever_it_appears() {
    for name in FILES {
        let same_shape = sample(name).replace("\"format\": 1", "\"format\": 2");
        for (newer, at_start) in [(same_shape.as_str(), true), (r#"{"other": [], "format": 9}"#, false)] {
            let home = Home::with_samples();
            let earlier = (!at_start).then(|| home.open());
            home.write(name, newer);
            let mut store = earlier.unwrap_or_else(|| home.open());
            mark_every_file(&mut store, 1);
            store.flush();
            assert_eq!(marks(&home.open()), FILES.map(|other| (other != name).then_some(1)));
            Slot::ALL.into_iter().for_each(|slot| store.clear(slot));
            store.flush();
            assert_eq!(home.read(name), newer.as_bytes());
            let notice = format!("{name} is from a newer Quadcade, so this one will not use or change it.");
            assert_eq!(store.take_notices(), [notice]);
        }
    }
}

#[test]
fn a_rejected_slot_is_set_aside_and_free_again() {
    let home = Home::with_samples();
    let mut store = home.open();
    store.reject(Slot::Draft, "no such game");
    let notice = "draft.json cannot be used (no such game), so it was set aside as draft.damaged-1.json.";
    assert_eq!(store.take_notices(), [notice]);
    assert_eq!((store.slot(Slot::Draft), home.open().slot(Slot::Draft)), (None, None));
    store.keep(Slot::Draft, "1".into());
    store.flush();
    assert_eq!(home.open().slot(Slot::Draft), Some("1"));
    assert_eq!(home.read("draft.damaged-1.json"), sample("draft.json").as_bytes());
}

#[test]
fn what_would_be_too_large_to_open_does_not_replace_what_opens() {
    let home = Home::with_samples();
    let mut store = home.open();
    store.keep(Slot::Draft, "1".repeat(FILE_LIMIT));
    store.flush();
    assert_eq!(store.take_notices(), ["Cannot save for now: the file would be too large."]);
    assert_eq!(home.read("draft.json"), sample("draft.json").as_bytes());
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_is_tried_again() {
    let home = Home::empty();
    home.write("data", "");
    let mut store = Store::at(home.path("data"));
    for mark in 1..=3 {
        mark_every_file(&mut store, mark);
        store.flush();
    }
    assert_eq!(store.take_notices(), ["Cannot save for now: a file is in the data folder's place."]);
    fs::remove_file(home.path("data")).unwrap();
    store.flush();
    let restarted = Store::at(home.path("data"));
    assert_eq!((marks(&restarted), restarted.scores("mark").len()), ([Some(3); 5], 3));
}

#[test]
fn a_file_that_could_not_be_read_at_first_loses_nothing() {
    let home = Home::empty();
    fs::create_dir(home.path("scores.json")).unwrap();
    let mut store = home.open();
    assert_eq!(store.take_notices(), ["scores.json cannot be read: a folder is in the file's place."]);
    mark_every_file(&mut store, 1);
    store.flush();
    assert_eq!(marks(&home.open()), [Some(1), Some(1), None, Some(1), Some(1)]);

    fs::remove_dir(home.path("scores.json")).unwrap();
    home.write("scores.json", sample("scores.json"));
    store.flush();
    let tables: Vec<_> = home.open().tables().map(|(name, _)| name.to_owned()).collect();
    assert_eq!(tables, ["mark", "snake/endless", "stack/sprint"]);
}

fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    const TOKENS: [&str; 12] = ["0", "9", "-", "99999999999", "1e999", ".5", "null", "\"", "[]", "{}", "\\ud800", "é"];
    let start = random.below(bytes.len() as u32) as usize;
    let span = start..bytes.len().min(start + random.below(30) as usize);
    let digits: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
    let digit = random.pick(&digits).map_or(span.clone(), |&at| at..at + 1);
    let token = random.pick(&TOKENS).unwrap().bytes().collect();
    let (span, replacement) = match random.below(8) {
        0 => (start..bytes.len().min(start + 1), vec![random.below(256) as u8]),
        1 => (span, Vec::new()),
        2 => (start..start, bytes[span].to_vec()),
        3 => (span, token),
        4 => (digit, token),
        _ => (digit, random.below(100).to_string().into()),
    };
    bytes.splice(span, replacement);
}

#[test]
fn a_mutated_file_either_opens_within_its_ranges_or_is_kept_as_it_was() {
    let mut random = Random::new(1);
    let whole = Contents::of(&Home::with_samples().open());
    let mut opened = 0;
    for name in FILES {
        let home = Home::with_samples();
        for _ in 0..600 {
            let mut bytes = sample(name).into_bytes();
            (0..random.between(1, 2)).for_each(|_| mutate(&mut bytes, &mut random));
            home.write(name, &bytes);
            let mut store = home.open();
            let (contents, shown) = (Contents::of(&store), String::from_utf8_lossy(&bytes));
            assert!(contents.differences(&whole).iter().all(|&other| other == name), "{shown}");
            match store.take_notices().as_slice() {
                [] => {
                    opened += 1;
                    assert_in_range(&contents);
                    assert_eq!(contents.slots, whole.slots, "{shown}");
                }
                [notice] if notice.contains("newer") => assert_eq!(home.read(name), bytes),
                [_] => {
                    assert_eq!(home.read(&aside(name, 1)), bytes);
                    fs::remove_file(home.path(&aside(name, 1))).unwrap();
                }
                notices => panic!("{notices:?} for {shown}"),
            }
        }
    }
    assert!((300..2700).contains(&opened), "both outcomes should be well tried, but {opened} opened");
}

fn assert_in_range(Contents { settings, progress, tables, .. }: &Contents) {
    assert!(settings.effects_volume.max(settings.music_volume) <= 10 && (50..=100).contains(&settings.game_speed));
    assert!(settings.window.is_none_or(|(width, height)| width.min(height) >= 240 && width.max(height) <= 8192));
    assert!(settings.parties.values().all(|party| (1..=4).contains(&party.people)));
    assert!(progress.iter().all(|(_, best)| best.stars <= 3));
    for (_, ranking, entries) in tables {
        assert!(match ranking {
            Ranking::Score => entries.is_sorted_by(|a, b| a.score >= b.score),
            Ranking::Time => entries.is_sorted_by_key(|entry| entry.ticks),
        });
    }
}
