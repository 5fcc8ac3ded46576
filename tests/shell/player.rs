//! Someone at the arcade.

use quadcade::audio::Audio;
use quadcade::cabinet::Play;
use quadcade::draw::{Canvas, Rect, Vec2};
use quadcade::input::{Button, Event, Finger, Key, Modifiers, PadButton, Phase, Touch};
use quadcade::library::open::Target;
use quadcade::shell::{App, Day, Launch, Screen};
use quadcade::store::Store;
use quadcade::ui::{Display, Pace};
use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub const FRAME: f32 = 1.0 / 60.0;
/// The snake eats once and hits the wall.
pub const DEAD_END: &str =
    r#"Snake(name: "Dead End", lives: 1, goal: 5, food: 0, grid: ["........", ".>.o..#.", "........"])"#;
/// The snake eats once and has won.
pub const ONE_BITE: &str = r#"Snake(name: "One Bite", goal: 1, food: 0, grid: ["........", ".>.o....", "........"])"#;
/// The snake goes round for ever.
pub const ROUNDABOUT: &str =
    r#"Snake(name: "Roundabout", food: 0, grid: ["............", ".>.o........", "............", "............"])"#;

thread_local! {
    /// Stands in for the clock, which seeds each launch differently.
    static LAUNCHES: Cell<u64> = const { Cell::new(0) };
}

pub struct Player {
    pub app: App,
    pub display: Display,
    pub pace: Pace,
    pub canvas: Canvas,
}

pub fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

pub fn down(key: Key) -> Event {
    Event::Press(Button::Key(key), Modifiers::default())
}

pub fn up(key: Key) -> Event {
    Event::Release(Button::Key(key))
}

impl Player {
    pub fn launch(store: Store, launch: Launch) -> Self {
        let (display, mut canvas) = (Display::new(960.0, 600.0), Canvas::default());
        canvas.transcript = Some(Vec::new());
        let mut app = App::new(store, Audio::silent(), display, LAUNCHES.replace(LAUNCHES.get() + 1), launch);
        app.arcade.today = Day(20_822);
        let mut player = Self { app, display, pace: Pace::Smooth, canvas };
        player.send([]);
        player
    }

    pub fn at_menu(home: &Path) -> Self {
        let mut player = Self::launch(Store::at(home.into()), Launch::Menu);
        player.wait(1.5);
        player
    }

    /// As `quadcade play TARGET --seed 1`.
    pub fn playing(home: &Path, target: impl AsRef<Path>) -> Self {
        let target = Target::of(target.as_ref().as_os_str());
        let opened = target.open().unwrap();
        Self::launch(Store::at(home.into()), Launch::Play { target, opened, seed: Some(1) })
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.pace = self.app.update(self.display, events, FRAME);
        if self.app.is_on_an_errand() {
            assert_eq!(self.pace, Pace::Smooth);
            self.send([]);
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME).round() as u32).for_each(|_| self.send([]));
    }

    /// For what another thread or a long game must bring about.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        let end = Instant::now() + Duration::from_secs(60);
        while !self.sees(words) {
            assert!(Instant::now() < end, "never saw {words:?} in {:?}", self.words());
            self.wait(0.1);
        }
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|key| self.send([down(*key), up(*key)]));
    }

    pub fn pad(&mut self, buttons: &[PadButton]) {
        for button in buttons.iter().map(|button| Button::Pad(0, *button)) {
            self.send([Event::Press(button, Modifiers::default()), Event::Release(button)]);
        }
    }

    pub fn types(&mut self, text: &str) {
        self.send(text.chars().flat_map(|letter| [Event::Typed(letter), down(Key::Unknown), up(Key::Unknown)]));
    }

    pub fn press_at(&mut self, finger: Finger, at: Vec2) {
        self.send([Phase::Down, Phase::Up].map(|phase| Event::Touch(Touch { finger, phase, at })));
    }

    /// On the topmost line that is exactly these words, or else holds them.
    #[track_caller]
    pub fn click(&mut self, words: &str) {
        let at = self.place(words).centre();
        self.press_at(Finger::Mouse, at);
    }

    #[track_caller]
    pub fn tap(&mut self, words: &str) {
        let at = self.place(words).centre();
        self.press_at(Finger::Touch(1), at);
    }

    #[track_caller]
    pub fn place(&mut self, words: &str) -> Rect {
        let lines = self.lines();
        let found =
            lines.iter().rfind(|line| line.0 == words).or_else(|| lines.iter().rfind(|line| line.0.contains(words)));
        found.unwrap_or_else(|| panic!("no {words:?} in {lines:?}")).1
    }

    pub fn lines(&mut self) -> Vec<(String, Rect)> {
        self.app.draw(&mut self.canvas);
        self.canvas.atlas.take_patches();
        self.canvas.transcript.clone().unwrap()
    }

    pub fn words(&mut self) -> String {
        self.lines().into_iter().map(|(line, _)| line).collect::<Vec<_>>().join(" ")
    }

    pub fn sees(&mut self, words: &str) -> bool {
        self.words().contains(words)
    }

    #[track_caller]
    pub fn must_see(&mut self, words: &str) {
        assert!(self.sees(words), "no {words:?} in {:?}", self.words());
    }

    #[track_caller]
    pub fn play(&self) -> &Play {
        match self.app.screen() {
            Screen::Run(run) => run.play(),
            Screen::GameOver(over) => over.run().play(),
            _ => panic!("no game is on"),
        }
    }

    /// All of the game's state.
    pub fn state(&self) -> String {
        serde_json::to_string(&self.play().snapshot()()).unwrap()
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.app.screen(), Screen::Run(run) if run.is_paused())
    }

    /// Every high score, with its name.
    pub fn scores(&self) -> Vec<(String, i64)> {
        let store = &self.app.arcade.store;
        store
            .tables()
            .flat_map(|(table, _)| store.scores(table))
            .map(|entry| (entry.name.clone(), entry.score))
            .collect()
    }

    /// Waits for the result, and for it to settle.
    pub fn finish(&mut self) {
        for _ in 0..36_000 {
            if matches!(self.app.screen(), Screen::GameOver(_)) {
                return self.wait(1.2);
            }
            self.send([]);
        }
        panic!("the game never ended");
    }
}
