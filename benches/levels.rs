//! Reading, sharing and importing, at one size and at ten times that size: the throughput should stay level.

use divan::Bencher;
use divan::counter::BytesCount;
use quadcade::cabinet::Reading;
use quadcade::level::{import, share};
use quadcade::sim::{Random, Script};
use std::hint::black_box;

fn main() {
    divan::main();
}

/// Rows of 250 tiles picked by chance.
fn level(game: &str, first_row: &str, tiles: &[char], rows: usize) -> String {
    let mut random = Random::new(1);
    let row = |_| format!("\"{}\",\n", (0..250).map(|_| random.pick(tiles).unwrap()).collect::<String>());
    format!("{game}(grid: [\n\"{first_row:.<250}\",\n{}])", (1..rows).map(row).collect::<String>())
}

fn bricks(rows: usize) -> String {
    level("Bricks", "r", &['r', 'g', '.', '#', '3', '*'], rows)
}

fn over<T>(bencher: Bencher, text: &str, work: impl Fn(&str) -> T + Sync) {
    bencher.counter(BytesCount::of_str(text)).bench(|| work(black_box(text)));
}

fn read(text: &str) -> Reading {
    Reading::of_bytes(text.as_bytes(), "")
}

fn import_and_read(text: &str, file_name: &str) -> usize {
    let set = import::convert(text.as_bytes(), file_name).unwrap().unwrap();
    set.levels.iter().filter(|level| read(&level.text).playable().is_some()).count()
}

#[divan::bench(args = [25, 250])]
fn read_bricks(bencher: Bencher, rows: usize) {
    over(bencher, &bricks(rows), read);
}

#[divan::bench(args = [25, 250])]
fn read_snake(bencher: Bencher, rows: usize) {
    over(bencher, &level("Snake", ">", &['.', '.', '.', '#', 'o'], rows), read);
}

#[divan::bench(args = [2_000, 20_000], sample_count = 10)]
fn read_mistakes(bencher: Bencher, fields: usize) {
    over(bencher, &format!("Bricks({})", "sped: (1.5),\n".repeat(fields)), read);
}

#[divan::bench(args = [25, 250], sample_count = 10)]
fn share_and_unshare(bencher: Bencher, rows: usize) {
    over(bencher, &bricks(rows), |text| share::decode(&share::encode(text)).unwrap());
}

#[divan::bench(args = [25, 250, 2_500], sample_count = 5)]
fn import_lbreakout(bencher: Bencher, levels: usize) {
    let [bricks, bonuses] = ["dd..bc*#..efgh\n", "+....l........\n"].map(|row| row.repeat(18));
    let set = format!("Level:\nAuthor\nTitle\nBricks:\n{bricks}Bonus:\n{bonuses}").repeat(levels);
    over(bencher, &set, |text| import_and_read(text, "set"));
}

#[divan::bench(args = [25, 250, 2_500], sample_count = 5)]
fn import_kbreakout(bencher: Bencher, levels: usize) {
    let level = format!("<Level>{}<Gift>GiftAddLife</Gift></Level>\n", "<Line>123456--muxh--654321</Line>".repeat(12));
    let set = format!("<KBreakOutLevelSet>{}</KBreakOutLevelSet>", level.repeat(levels));
    over(bencher, &set, |text| import_and_read(text, "set.levelset"));
}

#[divan::bench(args = [25, 250])]
fn import_nibbles(bencher: Bencher, rows: usize) {
    over(bencher, &format!("┃▶{}┃\n", ".".repeat(89)).repeat(rows), |text| import_and_read(text, "level.gnl"));
}

#[divan::bench(args = [1_000, 10_000])]
fn read_script(bencher: Bencher, strokes: usize) {
    let script: String = (0..strokes).map(|stroke| format!("{}.5:+left ", stroke % 997)).collect();
    over(bencher, &script, |text| text.parse::<Script>().unwrap());
}
