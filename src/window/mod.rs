//! The window: it hands events to the shell, and the shell's picture to the screen.

mod batches;
mod events;
mod icon;
mod painter;
mod quads;
mod swarm;

use crate::audio::Audio;
use crate::draw::{Canvas, vec2};
use crate::platform::graphics::Renderer;
use crate::platform::host::{FORGETS_WINDOW_SIZE, HAS_WINDOW, Host, Wake};
use crate::shell::{App, Day, Launch};
use crate::store::Store;
use crate::ui::Pace;
use events::Events;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{self, date, window};
pub use painter::Painter;

const FIRST_SIZE: (u32, u32) = (960, 600);

/// Opens the arcade. On a desktop this returns when the window closes.
pub fn run(launch: Launch) -> Result<(), String> {
    let store = Store::open();
    let (width, height) = store.settings().window.unwrap_or(FIRST_SIZE);
    let mut miniquad_conf = miniquad::conf::Conf {
        window_title: "Quadcade".into(),
        window_width: width as i32,
        window_height: height as i32,
        fullscreen: store.settings().full_screen,
        high_dpi: true,
        icon: Some(icon::icon()),
        ..Default::default()
    };
    // Frames come only on input or when asked for, so a still screen costs nothing.
    miniquad_conf.platform.blocking_event_loop = true;
    Host::prepare(&mut miniquad_conf)?;
    let (key_down, mouse_down, mouse_up, mouse_motion, mouse_wheel, touch) = (true, true, true, true, true, true);
    let triggers =
        UpdateTrigger { key_down, mouse_down, mouse_up, mouse_motion, mouse_wheel, touch, specific_key: None };
    let conf = Conf { miniquad_conf, update_on: Some(triggers), ..Default::default() };
    macroquad::Window::from_config(conf, main_loop(store, launch));
    Ok(())
}

async fn main_loop(store: Store, launch: Launch) {
    let renderer = Renderer::in_use();
    let (mut host, mut source, mut painter) = (Host::new(renderer), Events::new(), Painter::new(renderer));
    let display = |host: &Host| host.display(vec2(window::screen_size().0, window::screen_size().1));
    let mut shown = Shown { full_screen: store.settings().full_screen, pointer: true };
    let mut app = App::new(store, Audio::start(), display(&host), date::now().to_bits(), launch);
    app.arcade.ui.device = host.first_device();
    let (mut canvas, mut events) = (Canvas::default(), Vec::new());
    let (mut pace, mut last) = (Pace::Smooth, None);
    loop {
        source.collect(&mut events);
        host.collect(&mut events);
        loop {
            // A resize that came while the last frame was being drawn has left no event to wake on.
            let is_resized = display(&host) != app.arcade.ui.display;
            let wake = host.rest(if is_resized { Pace::Smooth } else { pace }, &mut events);
            let now = host.seconds();
            // Time spent asleep is not time that anything should catch up on.
            let seconds = last.replace(now).filter(|_| pace != Pace::Still).map_or(0.0, |last| (now - last).max(0.0));
            app.arcade.today = Day::of_unix_time(date::now());
            let before = std::mem::replace(&mut pace, app.update(display(&host), events.drain(..), seconds as f32));
            if !(wake == Wake::Look && before == Pace::Poll && pace == Pace::Poll) {
                break;
            }
        }
        let has_requests = !app.arcade.ui.requests.is_empty();
        for request in std::mem::take(&mut app.arcade.ui.requests) {
            host.fulfil(request, &mut app.arcade.ui);
            pace = Pace::Smooth;
        }
        let before = shown;
        shown.follow(&mut app, &host);
        app.draw(&mut canvas);
        painter.paint(&mut canvas);
        // Only macroquad's loop takes in events and carries out what was asked of the window.
        if has_requests || shown != before || !host.show_directly() {
            painter.hand_over();
            host.schedule(pace);
            macroquad::window::next_frame().await;
        }
    }
}

/// What the platform was last told.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    full_screen: bool,
    pointer: bool,
}

impl Shown {
    fn follow(&mut self, app: &mut App, host: &Host) {
        let (full_screen, pointer) = (app.arcade.store.settings().full_screen, app.shows_pointer());
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen && HAS_WINDOW {
            window::set_fullscreen(full_screen);
            if FORGETS_WINDOW_SIZE && !full_screen {
                let (width, height) = app.arcade.store.settings().window.unwrap_or(FIRST_SIZE);
                let pixels = (vec2(width as f32, height as f32) * app.arcade.ui.display.density).round();
                window::set_window_size(pixels.x as u32, pixels.y as u32);
            }
        } else if let Some(size) = host.window_size(app.arcade.ui.display).filter(|_| !full_screen)
            && app.arcade.store.settings().window.unwrap_or(FIRST_SIZE) != size
        {
            app.arcade.store.edit_settings(|settings| settings.window = Some(size));
        }
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            window::show_mouse(pointer);
        }
    }
}
