//! What every platform must agree on. It uses no clock, file or thread, so it runs anywhere.

use quadcade::cabinet::{Reading, trial};
use quadcade::games::GAMES;
use quadcade::level::built_in;
use quadcade::sim::{Script, Setup, ticks};
use std::fmt::Write;

const SEED: u64 = 0x5eed_0000_0007;
const SECONDS: f64 = 30.0;
const KEYS: &str = "0.1:fire 0.3:up 0.6:+left 1.1:-left 1.2:cw 1.4:down 1.7:+right 2.9:-right 3:fire 3.2:hold \
                    3.5:up 3.8:ccw 4:+fire 4.2:left 4.6:+down 5.5:-down 6:right 9:-fire 9.5:fire 12:+left 14:fire";

/// A line for a scripted and for a bot's run of the first and last stage of every pack, with a checksum of the whole
/// final state.
pub fn report() -> String {
    let script: Script = KEYS.parse().expect("the script is well formed");
    let mut lines = String::new();
    for game in GAMES {
        let packs = built_in::packs(game.id);
        assert!(!packs.is_empty(), "{} has no stages", game.id);
        for (pack, file) in packs.iter().flat_map(|pack| ends(&pack.files).map(|file| (pack.id, file))) {
            let stage = Reading::of_text(file.text, file.id).into_stage().expect("built-in stages are playable");
            for (player, script) in [("keys", Some(script.clone())), ("bot", None)] {
                let play = trial(&stage, Setup::solo(SEED), ticks(SECONDS), script);
                let state = serde_json::to_vec(&play.snapshot()()).expect("a snapshot is plain data");
                let (ticks, score, checksum) = (play.ticks(), play.status().carry.score, crc32fast::hash(&state));
                let _ = writeln!(lines, "{}/{pack}/{} {player} {ticks} {score} {checksum:08x}", game.id, file.id);
            }
        }
    }
    lines
}

fn ends<T>(items: &[T]) -> impl Iterator<Item = &T> {
    items.first().into_iter().chain(items.iter().skip(1).next_back())
}
