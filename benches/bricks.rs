//! Bricks without a window, where an item is a tick, and the cost of its busiest frame.

use divan::Bencher;
use quadcade::cabinet::{Play, Reading, Stage, trial};
use quadcade::draw::{Canvas, Rect, vec2};
use quadcade::level::{Backdrop, built_in};
use quadcade::sim::{Setup, ticks};

/// Endless rows of explosives, and drops that keep the field at its limit of 60 balls.
const MAYHEM: &str = r#"Bricks(descend: 1, lives: 99, legend: {'M': (drop: Multi), 'F': (drop: Floor), 'B': (drop: Blast)},
    grid: ["r*rrMr*r*rMrr*r", "ooo*oo2B2oo*ooo", "y*yyFy*M*yFyy*y"])"#;

fn main() {
    divan::main();
}

fn stage(text: &str) -> Stage {
    Reading::of_text(text, "bench").into_stage().expect("it is valid")
}

/// The bot plays each stage of a pack to its end.
#[divan::bench(args = ["first-light", "wildwood", "deep-water", "far-orbit", "classic"], sample_count = 20)]
fn bot_plays(bencher: Bencher, pack: &str) {
    let pack = built_in::packs("bricks").into_iter().find(|folder| folder.id == pack).expect("it is built in");
    let stages: Vec<Stage> = pack.files.iter().map(|file| stage(file.text)).collect();
    let play_all = || stages.iter().map(|stage| trial(stage, Setup::solo(1), ticks(600.0), None).ticks()).sum::<u32>();
    bencher.counter(play_all()).bench_local(play_all);
}

/// Two ticks, the animations and every quad of a 1920 x 1080 frame. Submitting the quads is the window's work.
#[divan::bench(sample_count = 600, sample_size = 1)]
fn busiest_frame(bencher: Bencher) {
    let (mut play, mut canvas) = (Play::new(&stage(MAYHEM), Setup::solo(1)), Canvas::default());
    play.set_autopilot(true);
    let mut frame = || {
        (0..2).for_each(|_| play.tick_shown(&[]));
        play.advance(1.0 / 60.0);
        let size = vec2(1920.0, 1080.0);
        canvas.frame(size, 1.0, |canvas| _ = play.draw(canvas, Rect::sized(size), Some(Backdrop::Ember), 0.5));
        canvas.sprites.len()
    };
    let quads = (0..30 * 60).map(|_| frame()).skip(29 * 60).max();
    assert!(quads > Some(1000), "the field should be full of balls and debris by now");
    bencher.bench_local(frame);
}
