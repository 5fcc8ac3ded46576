//! A frame of a 64 x 64 map with 50 tanks: two ticks with path-finding and the bot, the view, and its quads.

use quadcade::cabinet::{Play, Reading};
use quadcade::draw::{Canvas, Rect, vec2};
use quadcade::sim::{Cell, Grid, Random, Setup, ticks};

fn main() {
    divan::main();
}

/// Played until all 50 are out. They hunt from the start, and there are more to replace them.
fn crowded_battle() -> Play {
    let mut random = Random::new(1);
    let mut map = Grid::from_fn(64, 64, |tile| match tile {
        Cell { x, y: 0 } if x % 4 == 0 => 'E',
        Cell { y: 0 | 1, .. } => '.',
        _ => char::from(*random.pick(b"............BBBB#~T-").unwrap()),
    });
    map[Cell::new(32, 40)] = '1';
    let fields = "lives: 99, at_once: 50, spawn_every: 0, patience: 0, bonus_every: 0, enemies: [(Armour, 9999)]";
    let text = format!("Tanks({fields}, grid: {:?})", map.lines());
    let mut play = Play::new(&Reading::of_text(text, "crowd").into_stage().unwrap(), Setup::solo(1));
    play.set_autopilot(true);
    play.keep_history();
    (0..ticks(10.0)).for_each(|_| play.tick(&[]));
    play
}

/// Each sample is one frame of the same battle, so the slowest is the worst frame in a minute of play.
#[divan::bench(sample_count = 3600, sample_size = 1)]
fn frame_with_fifty_tanks(bencher: divan::Bencher) {
    let (mut play, mut canvas, screen) = (crowded_battle(), Canvas::default(), vec2(1920.0, 1080.0));
    let mut frame = |play: &mut Play| {
        (0..2).for_each(|_| play.tick_shown(&[]));
        play.advance(1.0 / 60.0);
        canvas.frame(screen, 1.0, |canvas| _ = play.draw(canvas, Rect::sized(screen), None, 0.5));
        canvas.sprites.len()
    };
    frame(&mut play);
    bencher.bench_local(|| frame(&mut play));
    assert!(!play.is_over(), "the battle ended before the last frame was timed");
}
