//! The editor's slowest frames: the largest grid, and a folder of 5,000 stages. Drawing ends at the list of quads.
//! Another thread reads a large level or folder between two frames, and both of those frames are timed.

use divan::Bencher;
use quadcade::draw::{Canvas, Vec2};
use quadcade::editor::{Opening, Workshop};
use quadcade::input::{Button, Event, Finger, Key, Modifiers, Phase, Touch};
use quadcade::sim::Cell;
use quadcade::store::Store;
use quadcade::ui::{Display, Ui};
use std::cell::RefCell;
use std::time::Duration;
use std::{fs, thread};
use tempfile::TempDir;

/// Those that allow 256 x 256, with some of their tiles.
const GAMES: [(&str, &str); 4] = [("Bricks", "o2*g"), ("Snake", "#ox."), ("Tanks", "BT-~"), ("Bounce", "#.#.")];

fn main() {
    divan::main();
}

struct Window {
    workshop: Workshop,
    ui: Ui,
    store: Store,
    canvas: Canvas,
}

impl Window {
    fn new(opening: Opening, mut store: Store) -> Self {
        let mut ui = Ui::new(Display::new(1920.0, 1080.0));
        Self { workshop: Workshop::open(opening, &mut ui, &mut store), ui, store, canvas: Canvas::default() }
    }

    /// Every cell differs from its neighbours. `zoom` is in notches of the wheel.
    fn on_largest_grid(game: &str, zoom: u8) -> Self {
        let (_, tiles) = GAMES.into_iter().find(|(name, _)| *name == game).unwrap();
        let folder = TempDir::new().unwrap();
        let rows: String = (0..256).map(|y| format!("{:?},\n", &tiles.repeat(65)[y % 4..][..256])).collect();
        fs::write(folder.path().join("a.ron"), format!("{game}(grid: [\n{rows}])")).unwrap();
        let mut window = Self::new(Opening::File(folder.path().join("a.ron")), Store::in_memory());
        (0..zoom).for_each(|_| window.frame(Event::Wheel(1.0)));
        window
    }

    fn frame(&mut self, event: Event) {
        self.workshop.handle(&event, &mut self.ui, &mut self.store);
        self.idle_frame();
    }

    fn idle_frame(&mut self) {
        let Self { workshop, ui, store, canvas } = self;
        workshop.advance(1.0 / 60.0, ui, store);
        canvas.frame(ui.display.pixels, ui.display.scale(), |canvas| workshop.draw(canvas, ui));
        ui.cues.clear();
    }

    fn centre(&self, x: i32, y: i32) -> Vec2 {
        self.workshop.cell_area(Cell::new(x, y), &self.ui).unwrap().centre()
    }
}

fn mouse(phase: Phase, at: Vec2) -> Event {
    Event::Touch(Touch { finger: Finger::Mouse, phase, at })
}

fn key(key: Key, command: bool) -> Event {
    Event::Press(Button::Key(key), Modifiers { command, shift: false })
}

#[divan::bench(args = [0, 5, 7, 10])]
fn a_frame_of_a_stroke_on_the_largest_grid(bencher: Bencher, zoom: u8) {
    let mut window = Window::on_largest_grid("Bricks", zoom);
    window.frame(mouse(Phase::Down, window.centre(128, 128)));
    let mut places = (118..138).cycle();
    bencher.bench_local(|| window.frame(mouse(Phase::Moved, window.centre(places.next().unwrap(), 128))));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Frame {
    OfTheInput,
    After,
}

const FRAMES: [Frame; 2] = [Frame::OfTheInput, Frame::After];

/// Times one of the two frames that `act` takes. `prepare` and the wait for the display are left out.
fn time(bencher: Bencher, window: Window, frame: Frame, prepare: impl Fn(&mut Window), act: impl Fn(&mut Window)) {
    let window = RefCell::new(window);
    let lead_in = || {
        let window = &mut *window.borrow_mut();
        window.idle_frame();
        prepare(window);
        if frame == Frame::After {
            act(window);
            thread::sleep(Duration::from_secs(1) / 60);
        }
    };
    bencher.with_inputs(lead_in).bench_local_values(|()| match frame {
        Frame::OfTheInput => act(&mut window.borrow_mut()),
        Frame::After => window.borrow_mut().idle_frame(),
    });
}

#[divan::bench(args = FRAMES, sample_size = 1)]
fn ending_a_stroke_on_the_largest_grid(bencher: Bencher, frame: Frame) {
    let begin = |window: &mut Window| {
        window.frame(key(Key::Z, true));
        window.frame(mouse(Phase::Down, window.centre(0, 0)));
        window.frame(mouse(Phase::Moved, window.centre(255, 255)));
    };
    let end = |window: &mut Window| window.frame(mouse(Phase::Up, window.centre(255, 255)));
    time(bencher, Window::on_largest_grid("Bricks", 0), frame, begin, end);
}

#[divan::bench(args = GAMES.into_iter().flat_map(|(game, _)| FRAMES.map(|frame| (game, frame))), sample_size = 1)]
fn undoing_on_the_largest_grid(bencher: Bencher, (game, frame): (&str, Frame)) {
    let erase = |window: &mut Window| {
        window.frame(key(Key::Delete, false));
        window.idle_frame();
    };
    time(bencher, Window::on_largest_grid(game, 0), frame, erase, |window| window.frame(key(Key::Z, true)));
}

fn crowded_home() -> TempDir {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("levels")).unwrap();
    for number in 0..5000 {
        fs::write(home.path().join(format!("levels/{number}.ron")), r#"Bricks(grid: ["rrrr", "2222"])"#).unwrap();
    }
    home
}

#[divan::bench(args = FRAMES, sample_count = 20, sample_size = 1)]
fn opening_5000_stages(bencher: Bencher, frame: Frame) {
    let home = crowded_home();
    let open = |window: &mut Window| {
        window.workshop = Workshop::open(Opening::Home, &mut window.ui, &mut window.store);
        window.idle_frame();
    };
    time(bencher, Window::new(Opening::Home, Store::at(home.path().into())), frame, |_| {}, open);
}

#[divan::bench]
fn a_frame_of_scrolling_5000_stages(bencher: Bencher) {
    let home = crowded_home();
    let mut window = Window::new(Opening::Home, Store::at(home.path().into()));
    bencher.bench_local(|| window.frame(Event::Wheel(-3.0)));
}
