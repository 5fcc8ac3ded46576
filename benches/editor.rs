//! The editor's slowest frames: the largest grid, and a folder of 5,000 stages. Drawing ends at the list of quads.

use divan::Bencher;
use quadcade::draw::{Canvas, Vec2};
use quadcade::editor::{Opening, Workshop};
use quadcade::input::{Button, Event, Finger, Key, Modifiers, Phase, Touch};
use quadcade::sim::Cell;
use quadcade::store::Store;
use quadcade::ui::{Display, Ui};
use std::fs;
use tempfile::TempDir;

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
    fn on_largest_grid(zoom: u8) -> Self {
        Self::on_largest_grid_of("Bricks", zoom)
    }

    fn on_largest_grid_of(game: &str, zoom: u8) -> Self {
        let tiles = match game {
            "Bricks" => "o2*g",
            "Snake" => "#ox.",
            "Tanks" => "BT-~",
            _ => "#.#.",
        };
        let folder = TempDir::new().unwrap();
        let rows: String = (0..256).map(|y| format!("{:?},\n", &tiles.repeat(65)[y % 4..][..256])).collect();
        fs::write(folder.path().join("a.ron"), format!("{game}(grid: [\n{rows}])")).unwrap();
        let mut window = Self::new(Opening::File(folder.path().join("a.ron")), Store::in_memory());
        (0..zoom).for_each(|_| window.frame(Event::Wheel(1.0)));
        window
    }

    fn frame(&mut self, event: Event) {
        let Self { workshop, ui, store, canvas } = self;
        workshop.handle(&event, ui, store);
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
    let mut window = Window::on_largest_grid(zoom);
    window.frame(mouse(Phase::Down, window.centre(128, 128)));
    let mut places = (118..138).cycle();
    bencher.bench_local(|| window.frame(mouse(Phase::Moved, window.centre(places.next().unwrap(), 128))));
}

#[divan::bench]
fn the_frame_that_ends_a_stroke_on_the_largest_grid(bencher: Bencher) {
    let begun = || {
        let mut window = Window::on_largest_grid(0);
        window.frame(mouse(Phase::Down, window.centre(0, 0)));
        window.frame(mouse(Phase::Moved, window.centre(255, 255)));
        window
    };
    bencher.with_inputs(begun).bench_local_refs(|window| window.frame(mouse(Phase::Up, window.centre(255, 255))));
}

#[divan::bench(args = ["Bricks", "Snake", "Tanks", "Bounce"])]
fn a_frame_of_undo_on_the_largest_grid(bencher: Bencher, game: &str) {
    let mut window = Window::on_largest_grid_of(game, 0);
    window.frame(key(Key::Delete, false));
    let mut keys = [Key::Z, Key::Y].into_iter().cycle();
    bencher.bench_local(|| window.frame(key(keys.next().unwrap(), true)));
}

fn crowded_home() -> TempDir {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("levels")).unwrap();
    for number in 0..5000 {
        fs::write(home.path().join(format!("levels/{number}.ron")), r#"Bricks(grid: ["rrrr", "2222"])"#).unwrap();
    }
    home
}

#[divan::bench(sample_count = 20)]
fn opening_5000_stages(bencher: Bencher) {
    let home = crowded_home();
    let mut window = Window::new(Opening::Home, Store::at(home.path().into()));
    bencher.bench_local(|| {
        window.workshop = Workshop::open(Opening::Home, &mut window.ui, &mut window.store);
        window.frame(Event::Wheel(0.0));
    });
}

#[divan::bench]
fn a_frame_of_scrolling_5000_stages(bencher: Bencher) {
    let home = crowded_home();
    let mut window = Window::new(Opening::Home, Store::at(home.path().into()));
    bencher.bench_local(|| window.frame(Event::Wheel(-3.0)));
}
