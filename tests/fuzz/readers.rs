//! The readers of what people write and send.

use super::{Reader, exercise, mutate};
use quadcade::cabinet::{Reading, trial};
use quadcade::draw::Canvas;
use quadcade::games::GAMES;
use quadcade::level::{Kind, built_in, import, share};
use quadcade::sim::{Random, Script, Setup};

pub static LEVELS: Reader =
    Reader { name: "level", cases: 1500, samples: levels, damage: damage_level, feed: feed_level };

/// Each game's starter, and the first stage and the description of each pack.
pub fn levels() -> Vec<String> {
    let starters = GAMES.iter().map(|game| share::with_name(game.schema.starter, ""));
    let packs = GAMES.iter().flat_map(|game| built_in::packs(game.id));
    starters.chain(packs.flat_map(|pack| [pack.files[0].text.into(), pack.info.into()])).collect()
}

/// Random damage seldom gets past the parser, so half the cases are well formed but odd.
pub fn damage_level(sample: &str, donors: &[String], random: &mut Random) -> Vec<u8> {
    match random.below(4) {
        0 | 1 => mutate::text(sample, donors, random),
        2 => mutate::text(&odd_level(random), donors, random),
        _ => odd_level(random).into(),
    }
}

/// Any tiles in any shape, with fields at the ends of their ranges.
fn odd_level(random: &mut Random) -> String {
    let game = random.pick(GAMES).unwrap();
    let size = [(); 2].map(|()| *random.pick(&[0, 1, 1, 2, 3, 4, 5, 8, 13, 40]).unwrap());
    let mut text = format!("{}(\n", game.title());
    for field in game.schema.all_fields() {
        let value = match field.kind {
            _ if field.name != "grid" && random.percent(60) => continue,
            Kind::Grid(tiles) => grid(tiles.iter().flat_map(|tile| tile.symbols.chars()).collect(), size, random),
            Kind::Whole(low, high) => random.pick(&[low, high.min(5000)]).unwrap().to_string(),
            Kind::Number(low, high) => random.pick(&[low, high]).unwrap().to_string(),
            Kind::Choice(names) => random.pick(names).unwrap().to_string(),
            Kind::Flag => random.percent(50).to_string(),
            Kind::Text | Kind::Other => field.example.into(),
        };
        text += &format!("{}: {value},\n", field.name);
    }
    text + ")"
}

/// A ground of one tile, with others strewn on it singly and in pairs, as starts and portals must be.
fn grid(mut symbols: Vec<char>, [columns, rows]: [usize; 2], random: &mut Random) -> String {
    let ground = if random.percent(50) { '.' } else { *random.pick(&symbols).unwrap() };
    let mut cells = vec![ground; columns * rows];
    random.shuffle(&mut symbols);
    let kinds = mutate::index(symbols.len() + 1, random);
    let strewn = symbols[..kinds].iter().flat_map(|symbol| vec![*symbol; *random.pick(&[1, 2, 2, 2]).unwrap()]);
    cells.iter_mut().zip(strewn).for_each(|(cell, symbol)| *cell = symbol);
    random.shuffle(&mut cells);
    format!("{:#?}", cells.chunks(columns.max(1)).map(String::from_iter).collect::<Vec<_>>())
}

fn feed_level(input: &[u8], canvas: &mut Canvas) -> bool {
    let reading = Reading::of_bytes(input, "fuzzed");
    if let Some(stage) = reading.playable() {
        let text = share::decode(&share::encode(&share::with_name(&stage.text, "fuzzed"))).unwrap();
        let shared = Reading::of_text(text, "").into_stage().expect("a shared level plays");
        assert_eq!((&shared.header, shared.layer("grid")), (&stage.header, stage.layer("grid")));
    }
    exercise::level(&reading, canvas)
}

pub static LBREAKOUT: Reader = Reader {
    name: "lbreakout",
    cases: 300,
    samples: || {
        let [bricks, bonuses] = ["E#@abcvxyz*!dk\n", "0g+-lsmbwfp?><\n"].map(|row| row.repeat(18));
        let level = format!("Level:\nAuthor\nTitle\nBricks:\n{bricks}Bonus:\n{bonuses}");
        vec![format!("Version: 1.00\n{level}"), level.repeat(2)]
    },
    damage: mutate::text,
    feed: |input, canvas| feed_set(input, "set", canvas),
};

pub static KBREAKOUT: Reader = Reader {
    name: "kbreakout",
    cases: 600,
    samples: || {
        let xml = "<KBreakOutLevelSet>\n<Level Name=\"A\">\n<Line Number=\"3\">123456-muxh</Line>\n<Line>--1</Line>\n\
                   <Gift Type=\"GiftAddLife\">2</Gift>\n<Gift Position=\"1,3\">GiftMagicWand</Gift>\n</Level>\n\
                   </KBreakOutLevelSet>\n";
        vec![xml.into(), "[level1]\nline2=1muxh\nGiftSplitBall=2\n[level2]\nline24=1\n".into()]
    },
    damage: mutate::text,
    feed: |input, canvas| feed_set(input, "set.levelset", canvas),
};

pub static NIBBLES: Reader = Reader {
    name: "nibbles",
    cases: 300,
    samples: || {
        vec!["┏━━━━━━━━┓\n┃▶.++.++.┃\n┃..+R.+R.┃\n..S..s..▲.\n┗━━━━━━━━┛\n".into(), "bcd.p.Q\nT.tUU.m\n".into()]
    },
    damage: mutate::text,
    feed: |input, canvas| feed_set(input, "level.gnl", canvas),
};

fn feed_set(input: &[u8], file_name: &str, canvas: &mut Canvas) -> bool {
    let Some(outcome) = import::convert(input, file_name) else { return false };
    let source = import::text(input);
    let Ok(set) = outcome.inspect_err(|problem| exercise::problems(std::slice::from_ref(problem), &source)) else {
        return false;
    };
    exercise::problems(&set.notes, &source);
    for level in set.levels.into_iter().take(3) {
        let reading = Reading::of_text(level.text, "");
        assert!(exercise::level(&reading, canvas), "{:?}\n{}", reading.first_error(), reading.text);
    }
    true
}

pub static CODES: Reader = Reader {
    name: "code",
    cases: 1500,
    samples: || levels().iter().map(|level| share::encode(level)).collect(),
    damage: |code, donors, random| match random.percent(80) {
        true => mutate::text(code, donors, random),
        // A good checksum over a bad level.
        false => share::encode(&String::from_utf8_lossy(&mutate::text(&odd_level(random), donors, random))).into(),
    },
    feed: |input, canvas| {
        let text = share::decode(&String::from_utf8_lossy(input));
        text.map(|text| exercise::level(&Reading::of_text(text, ""), canvas)).is_ok()
    },
};

pub static SCRIPTS: Reader = Reader {
    name: "script",
    cases: 1000,
    samples: || vec!["0:fire 0.1:+left 0.5:-left 1:cw 1:ccw 1:hold".into(), "0:up\n0:+down\n1.5:right\n".into()],
    damage: mutate::text,
    feed: |input, _| {
        let Ok(script) = String::from_utf8_lossy(input).parse::<Script>() else { return false };
        for game in GAMES {
            let stage = Reading::of_text(game.schema.starter, "").into_stage().unwrap();
            assert!(trial(&stage, Setup::solo(1), 240, Some(script.clone())).ticks() <= 240);
        }
        true
    },
};
