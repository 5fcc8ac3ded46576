//! Someone at the editor, with a data folder of their own.

use quadcade::draw::{Canvas, Vec2};
use quadcade::editor::{Exit, Opening, Target, Workshop};
use quadcade::input::{Button, Device, Event, Finger, Key, Modifiers, PadButton, Phase, Touch};
use quadcade::level::Envelope;
use quadcade::sim::Cell;
use quadcade::store::Store;
use quadcade::ui::{Display, Pace, Ui};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

pub const BLANK: &str = r#"Bricks(grid: [".....", ".....", ".....", "....."])"#;
pub const COMMENTED: &str = "// Mine\nBricks(\n    grid: [\n        \"rrrr\", // top\n        \"RR  \",\n    ],\n    \
                             /* fast */ Speed: 2,\n)\n";

/// Long enough to be read on another thread.
pub fn padded(text: &str) -> String {
    format!("{text}\n{}", " ".repeat(20_000))
}

pub struct Player {
    pub workshop: Workshop,
    pub ui: Ui,
    pub store: Store,
    pub exit: Option<Exit>,
    pub finger: Finger,
    /// Gives the editor no frame between one event and the next.
    pub is_hasty: bool,
    pub home: TempDir,
}

impl Player {
    /// At the list of stages, with these files in the levels folder.
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let home = TempDir::new().unwrap();
        for (name, bytes) in files {
            let path = home.path().join("levels").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        let (mut ui, mut store) = (Ui::new(Display::new(1280.0, 720.0)), Store::at(home.path().into()));
        let workshop = Workshop::open(Opening::Home, &mut ui, &mut store);
        let mut player = Self { workshop, ui, store, exit: None, finger: Finger::Mouse, is_hasty: false, home };
        player.settle();
        player
    }

    /// As after `quadcade edit a.ron`.
    pub fn editing(bytes: impl AsRef<[u8]>) -> Self {
        let mut player = Self::with(&[("a.ron", bytes.as_ref())]);
        player.open(Opening::File(player.path("a.ron")));
        player
    }

    pub fn on_touch_screen(mut self, width: f32, height: f32) -> Self {
        (self.ui.display, self.ui.device, self.finger) = (Display::new(width, height), Device::Touch, Finger::Touch(1));
        self
    }

    pub fn open(&mut self, opening: Opening) {
        (self.workshop, self.exit) = (Workshop::open(opening, &mut self.ui, &mut self.store), None);
        self.settle();
    }

    /// The editor is given no warning, and only the data folder is left.
    pub fn crash_and_open(&mut self, opening: Opening) {
        self.store = Store::in_memory();
        self.store = Store::at(self.home.path().into());
        self.open(opening);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join("levels").join(name)
    }

    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self, folder: &str) -> Vec<String> {
        let names = fs::read_dir(self.path(folder)).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<String> = names.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn text(&self) -> &str {
        self.workshop.text().expect("a stage is open")
    }

    pub fn field(&self, name: &str) -> Option<&str> {
        Envelope::parse(self.text()).unwrap().entry(name).map(|entry| entry.value.ron)
    }

    pub fn layer(&self, name: &str) -> Vec<String> {
        let rows = Envelope::parse(self.text()).unwrap().entry(name).unwrap().value.items().unwrap();
        rows.iter().map(|row| row.string().unwrap()).collect()
    }

    pub fn grid(&self) -> Vec<String> {
        self.layer("grid")
    }

    /// Every notice since the last call.
    pub fn notices(&mut self) -> String {
        let mut notices = String::new();
        while let Some(notice) = self.ui.toasts.showing() {
            notices += notice;
            self.ui.toasts.advance(60.0);
        }
        notices
    }

    pub fn send(&mut self, event: Event) {
        self.ui.device = event.device().unwrap_or(self.ui.device);
        if let Some(exit) = self.workshop.handle(&event, &mut self.ui, &mut self.store) {
            self.exit = Some(exit);
        }
        if !self.is_hasty {
            self.settle();
        }
    }

    pub fn settle(&mut self) {
        let mut paces = (0..100).map(|_| self.workshop.advance(0.1, &mut self.ui, &mut self.store));
        assert!(paces.any(|pace| pace == Pace::Still), "the editor comes to rest");
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.frame(self.ui.display.pixels, self.ui.display.scale(), |canvas| self.workshop.draw(canvas, &self.ui));
    }

    pub fn chord(&mut self, button: Button, modifiers: Modifiers) {
        self.send(Event::Press(button, modifiers));
        self.send(Event::Release(button));
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|key| self.chord(Button::Key(*key), Modifiers::default()));
    }

    pub fn ctrl(&mut self, key: Key) {
        self.chord(Button::Key(key), Modifiers { command: true, shift: false });
    }

    pub fn pad(&mut self, buttons: &[PadButton]) {
        buttons.iter().for_each(|button| self.chord(Button::Pad(0, *button), Modifiers::default()));
    }

    /// Replaces what a prompt holds.
    pub fn enter(&mut self, words: &str) {
        self.keys(&[Key::Backspace; 80]);
        words.chars().for_each(|letter| self.send(Event::Typed(letter)));
        self.keys(&[Key::Enter]);
    }

    pub fn touch(&mut self, phase: Phase, at: Vec2) {
        self.send(Event::Touch(Touch { finger: self.finger, phase, at }));
    }

    pub fn targets(&self) -> Vec<Target> {
        self.workshop.targets(&self.ui)
    }

    pub fn offers(&self, label: &str) -> bool {
        self.targets().iter().any(|target| target.label == label)
    }

    pub fn press(&mut self, labels: &[&str]) {
        for label in labels {
            self.settle();
            let targets = self.targets();
            let names: Vec<_> = targets.iter().map(|target| &target.label).collect();
            let target = targets.iter().find(|target| target.label == *label);
            let at = target.unwrap_or_else(|| panic!("no {label:?} among {names:?}")).area.centre();
            self.touch(Phase::Down, at);
            self.touch(Phase::Up, at);
        }
    }

    pub fn centre(&self, (x, y): (i32, i32)) -> Vec2 {
        self.workshop.cell_area(Cell::new(x, y), &self.ui).expect("a stage is open").centre()
    }

    pub fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        let (from, to) = (self.centre(from), self.centre(to));
        self.touch(Phase::Down, from);
        self.touch(Phase::Moved, to);
        self.touch(Phase::Up, to);
    }

    pub fn dab(&mut self, cell: (i32, i32)) {
        self.drag(cell, cell);
    }
}
