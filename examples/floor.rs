//! The least that a macroquad program can cost: twenty rectangles, sixty times a second. `docs/speed.md` sets
//! Quadcade beside it.

use macroquad::prelude::*;
use std::time::{Duration, Instant};

#[macroquad::main("Floor")]
async fn main() {
    let mut due = Instant::now();
    for frame in 0_u32.. {
        for index in 0..20_u8 {
            let colour = Color::from_rgba(50 + 10 * index, 250 - 10 * index, 200, 255);
            draw_rectangle(f32::from(index) * 30.0, (frame % 200) as f32, 24.0, 24.0, colour);
        }
        next_frame().await;
        due += Duration::from_micros(16_667);
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
}
