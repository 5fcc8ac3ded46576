//! The main thread's time for each frame, up to the graphics driver, through play, saves and changes of screen and
//! stage; then memory over an hour of the bots' play.

use cpu_time::ThreadTime;
use quadcade::audio::Audio;
use quadcade::draw::Canvas;
use quadcade::games::GAMES;
use quadcade::input::{Button, Event, Key, Modifiers};
use quadcade::shell::{App, Launch, Screen};
use quadcade::store::Store;
use quadcade::ui::Display;
use std::path::Path;

struct Bench {
    app: App,
    canvas: Canvas,
    display: Display,
    milliseconds: Vec<f64>,
}

impl Bench {
    fn at_menu(home: &Path) -> Self {
        let display = Display::new(1920.0, 1080.0);
        let app = App::new(Store::at(home.into()), Audio::silent(), display, 1, Launch::Menu);
        let mut bench = Self { app, canvas: Canvas::default(), display, milliseconds: Vec::new() };
        bench.wait(2);
        bench.milliseconds.clear();
        bench
    }

    fn frame(&mut self, key: Option<Key>) {
        let events = key
            .map(Button::Key)
            .into_iter()
            .flat_map(|key| [Event::Press(key, Modifiers::default()), Event::Release(key)]);
        let start = ThreadTime::now();
        self.app.update(self.display, events, 1.0 / 60.0);
        self.app.draw(&mut self.canvas);
        self.canvas.atlas.take_patches();
        self.milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
    }

    fn wait(&mut self, seconds: usize) {
        (0..seconds * 60).for_each(|_| self.frame(None));
    }

    fn keys(&mut self, keys: &[Key]) {
        for key in keys {
            self.frame(Some(*key));
            (0..10).for_each(|_| self.frame(None));
        }
    }

    fn report(&mut self, name: &str) {
        let mut times = std::mem::take(&mut self.milliseconds);
        times.sort_by(f64::total_cmp);
        let at = |percent: usize| times[(times.len() - 1) * percent / 100];
        println!("| {name} | {} | {:.2} | {:.2} | {:.2} |", times.len(), at(50), at(99), at(100));
    }
}

fn private_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap_or("unknown").trim().into()
}

fn main() {
    println!("| At 1920 x 1080 | Frames | Median, ms | 99th percentile | Slowest |\n|---|--:|--:|--:|--:|");
    for (index, game) in GAMES.iter().enumerate() {
        let home = tempfile::tempdir().expect("a folder can be made");
        let mut bench = Bench::at_menu(home.path());
        bench.keys(&vec![Key::Right; index]);
        bench.keys(&[Key::Enter]);
        bench.keys(&[Key::Down; 16]);
        bench.keys(&[Key::Up; 6]);
        bench.report(&format!("{}: opening and scrolling the list", game.title()));
        // Enter starts, fires, retries and goes on to the next stage.
        (0..600).for_each(|_| bench.keys(&[Key::Enter]));
        bench.report(&format!("{}: play, saves, results and new stages", game.title()));
    }

    let home = tempfile::tempdir().expect("a folder can be made");
    let mut bench = Bench::at_menu(home.path());
    for minute in 1..=60 {
        // A key keeps the menu's five bots playing.
        for _ in 0..3 {
            bench.frame(Some(Key::Right));
            bench.wait(20);
        }
        assert!(matches!(bench.app.screen(), Screen::Menu(_)));
        match minute {
            1 => bench.report("The menu"),
            _ => bench.milliseconds.clear(),
        }
        if [2, 30, 60].contains(&minute) {
            println!("Private memory after {minute} minutes of the bots' play: {}", private_memory());
        }
    }
}
