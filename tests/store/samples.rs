//! The committed files, which every later version must open whole. Add a folder for a new format; change none.

use crate::{Contents, FILES, Home, sample};
use quadcade::sim::{Difficulty, Party};
use quadcade::store::{Best, Entry, Ranking, Settings, Slot};

fn format_1() -> Contents {
    let entry =
        |id, name: &str, score, ticks, date: &str| Entry { id, name: name.into(), score, ticks, date: date.into() };
    let endless = vec![entry(u64::MAX, "Zoë", 900, 7000, "2027-01-02"), entry(7, "Юля", 400, 3000, "2027-01-01")];
    let sprint = vec![entry(8, "A", 10, 6000, "2027-01-01"), entry(9, "B", 99, 6500, "2027-01-03")];
    Contents {
        settings: Settings {
            effects_volume: 3,
            music_volume: 9,
            muted: true,
            full_screen: true,
            reduced_motion: true,
            colour_blind: true,
            game_speed: 70,
            touch_buttons: true,
            difficulty: Difficulty::Hard,
            window: Some((1280, 720)),
            player_name: "Zoë".into(),
            keys: [("p1.left".into(), vec!["A".into(), "Left".into()])].into(),
            knobs: [("stack.delay".into(), 50)].into(),
            parties: [("snake".into(), Party { people: 2, computers: 3 })].into(),
            last_stage: [("bricks".into(), "bricks/first/2".into())].into(),
            last_game: "snake".into(),
        },
        progress: vec![
            ("bricks/first/1".into(), Best { stars: 3, score: 4200, ticks: Some(5400) }),
            ("bricks/first/2".into(), Best { stars: 0, score: 150, ticks: None }),
            ("snake/garden/1".into(), Best { stars: 1, score: -20, ticks: Some(900) }),
        ],
        tables: vec![("snake/endless".into(), Ranking::Score, endless), ("stack/sprint".into(), Ranking::Time, sprint)],
        slots: [r#"{"game":"snake","score":120}"#, r#"{"text":"Bricks(grid: [\"rrrr\"])\r\n"}"#]
            .map(|text| Some(text.into())),
    }
}

#[test]
fn format_1_opens_whole_however_an_editor_saved_it() {
    let savings: [fn(String) -> Vec<u8>; 5] = [
        String::into_bytes,
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace("  ", "\t").replace('\n', " \n\n").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for save in savings {
        let home = Home::empty();
        FILES.into_iter().for_each(|name| home.write(name, save(sample(name))));
        let mut store = home.open();
        assert_eq!(Contents::of(&store), format_1());
        assert_eq!(store.take_notices(), [""; 0]);
    }
}

/// When this fails, the shape has changed: raise the format and commit new samples beside the old.
#[test]
fn what_is_written_matches_the_newest_samples() {
    let (home, contents) = (Home::empty(), format_1());
    let mut store = home.open();
    store.edit_settings(|settings| *settings = contents.settings);
    contents.progress.into_iter().for_each(|(id, best)| store.record(&id, best));
    for (table, ranking, entries) in contents.tables {
        entries.into_iter().for_each(|entry| store.add_score(&table, ranking, entry));
    }
    Slot::ALL.into_iter().zip(contents.slots).for_each(|(slot, text)| store.keep(slot, text.unwrap()));
    store.flush();
    for name in FILES {
        assert_eq!(String::from_utf8(home.read(name)).unwrap(), sample(name).replace('\r', ""));
    }
}

#[test]
fn the_manuals_example_opens() {
    let manual = include_str!("../../docs/stored-data.md");
    let home = Home::empty();
    home.write("settings.json", manual.split("```").find_map(|block| block.strip_prefix("json")).unwrap());
    assert_eq!(*home.open().settings(), Settings { music_volume: 0, game_speed: 80, ..Settings::default() });
}
