//! The cost of one tick of Bounce. Real time allows 8.33 ms, and a steady rate of items means a linear cost.

use divan::Bencher;
use quadcade::cabinet::{Play, Reading};
use quadcade::sim::{Setup, ticks};

const COUNTS: [u32; 5] = [1_000, 3_000, 10_000, 30_000, 200_000];

fn main() {
    divan::main();
}

fn tick(bencher: Bencher, balls: u32, fields: &str, warm_seconds: f64) {
    // The balls cover 40% of the box whatever their number, down to the smallest radius.
    let radius = (200.0 / f64::from(balls).sqrt()).max(0.5);
    let text = format!("Bounce(balls: {balls}, radius: {radius}, {fields})");
    let mut play = Play::new(&Reading::of_text(text, "bench").into_stage().expect("it is valid"), Setup::solo(1));
    (0..ticks(warm_seconds)).for_each(|_| play.tick(&[]));
    bencher.counter(balls).bench_local(|| play.tick(&[]));
}

#[divan::bench(args = COUNTS)]
fn free(bencher: Bencher, balls: u32) {
    tick(bencher, balls, "gravity: 600", 0.1);
}

#[divan::bench(args = COUNTS)]
fn colliding_gas(bencher: Bencher, balls: u32) {
    tick(bencher, balls, "collide: true", 0.25);
}

/// The dearest case: every ball touches several others.
#[divan::bench(args = &COUNTS[..4])]
fn colliding_heap(bencher: Bencher, balls: u32) {
    tick(bencher, balls, "collide: true, gravity: 600, elasticity: 50, variety: 20", 3.0);
}
