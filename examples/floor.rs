//! The least that a macroquad program can cost: twenty rectangles, sixty times a second. With the argument `balls` it
//! draws as many see-through pictures of a ball as Bounce's first stage has. `docs/speed.md` sets Quadcade beside it.

use macroquad::prelude::*;
use std::time::{Duration, Instant};

const BALL_SIDE: u16 = 22;

fn ball() -> Texture2D {
    let radius = f32::from(BALL_SIDE) / 2.0;
    let texel = |at: u16| {
        let from_centre = vec2((at % BALL_SIDE).into(), (at / BALL_SIDE).into()) + 0.5 - radius;
        [255, 255, 255, (255.0 * (radius - from_centre.length())) as u8]
    };
    Texture2D::from_rgba8(BALL_SIDE, BALL_SIDE, &(0..BALL_SIDE * BALL_SIDE).flat_map(texel).collect::<Vec<_>>())
}

#[macroquad::main("Floor")]
async fn main() {
    let ball = std::env::args().any(|argument| argument == "balls").then(ball);
    let mut due = Instant::now();
    for frame in 0_u32.. {
        for index in 0..20_u8 {
            let colour = Color::from_rgba(50 + 10 * index, 250 - 10 * index, 200, 255);
            let (x, y) = (f32::from(index) * 30.0, (frame % 200) as f32);
            match &ball {
                Some(ball) => (0..15_u8).for_each(|row| draw_texture(ball, x, y + 18.0 * f32::from(row), colour)),
                None => draw_rectangle(x, y, 24.0, 24.0, colour),
            }
        }
        next_frame().await;
        due += Duration::from_micros(16_667);
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
}
