//! How many free balls fit in 16.7 ms of the main thread: Bounce, and a plain `draw_circle` loop.
//!
//! It opens a window, so without a display run it as `xvfb-run cargo bench --bench bounce_frame`.

use cpu_time::ThreadTime;
use macroquad::prelude::*;
use quadcade::cabinet::{Play, Reading};
use quadcade::draw::{self, Canvas};
use quadcade::platform::graphics::Renderer;
use quadcade::sim::Setup;
use quadcade::window::Painter;

const SCREEN: Vec2 = vec2(800.0, 600.0);
/// In pixels, for both.
const RADIUS: f32 = 4.0;
const BUDGET_SECONDS: f64 = 1.0 / 60.0;
const WARM_FRAMES: usize = 5;
const TIMED_FRAMES: usize = 21;
const MAX_BALLS: f64 = 200_000.0;

fn main() {
    if std::env::args().any(|argument| argument == "--bench") {
        let conf = Conf { window_width: SCREEN.x as i32, window_height: SCREEN.y as i32, ..Conf::default() };
        macroquad::Window::from_config(conf, compare());
    }
}

async fn compare() {
    let plain = capacity("draw_circle", plain_frame).await;
    let ours = capacity("Bounce", bounce_frame).await;
    println!("Bounce fits {:.1} times as many", ours / plain);
}

/// The largest count that was seen to fit, found to within 2% by halving. Cost is not linear enough to scale from.
async fn capacity(name: &str, frame_seconds: impl AsyncFn(usize) -> f64) -> f64 {
    let (mut fits, mut too_many) = (1.0_f64, MAX_BALLS);
    while too_many / fits > 1.02 {
        let count = (fits * too_many).sqrt();
        let seconds = frame_seconds(count as usize).await;
        println!("{name:12} {count:7.0} balls in {:5.1} ms", seconds * 1e3);
        *if seconds <= BUDGET_SECONDS { &mut fits } else { &mut too_many } = count;
    }
    println!("{name:12} {fits:7.0} balls fit a frame\n");
    fits
}

/// The median cost of a whole frame: moving, drawing, submitting and swapping.
async fn time(mut frame: impl FnMut()) -> f64 {
    let mut seconds = Vec::new();
    for _ in 0..WARM_FRAMES + TIMED_FRAMES {
        let start = ThreadTime::now();
        frame();
        next_frame().await;
        seconds.push(start.elapsed().as_secs_f64());
    }
    seconds[WARM_FRAMES..].sort_by(f64::total_cmp);
    seconds[WARM_FRAMES + TIMED_FRAMES / 2]
}

async fn plain_frame(count: usize) -> f64 {
    let any = || vec2(rand::gen_range(0.0, 1.0), rand::gen_range(0.0, 1.0));
    let mut balls: Vec<_> = (0..count).map(|_| (any() * SCREEN, any() * 6.0 - 3.0)).collect();
    time(|| {
        clear_background(WHITE);
        for (at, step) in &mut balls {
            *at += *step;
            *step = Vec2::select(at.cmplt(Vec2::ZERO) | at.cmpgt(SCREEN), -*step, *step);
            draw_circle(at.x, at.y, RADIUS, YELLOW);
        }
    })
    .await
}

/// Two ticks to a frame, with sounds, effects and dials, as in play.
async fn bounce_frame(count: usize) -> f64 {
    // At this screen size, a unit of the box is a little under 1.17 pixels.
    let text = format!("Bounce(balls: {count}, radius: {})", RADIUS / 1.16);
    let mut play = Play::new(&Reading::of_text(text, "bench").into_stage().expect("it is valid"), Setup::solo(1));
    let (mut canvas, mut painter) = (Canvas::default(), Painter::new(Renderer::in_use()));
    time(|| {
        (0..2).for_each(|_| play.tick_shown(&[]));
        play.advance(BUDGET_SECONDS as f32);
        canvas.frame(SCREEN, 1.0, |canvas| _ = play.draw(canvas, draw::Rect::sized(SCREEN), None, 0.5));
        painter.paint(&mut canvas);
        painter.hand_over();
    })
    .await
}
