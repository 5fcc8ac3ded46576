//! One frame of the whole program: events to the screen on top, time, sound, and the picture.

use super::menu::MainMenu;
use super::run::Run;
use super::screen::Step;
use super::splash::Splash;
use super::{Arcade, Screen, browse, game_over::GameOver, receive};
use crate::audio::Audio;
use crate::draw::{Canvas, Colour, ease_out};
use crate::editor::Opening;
use crate::input::{Binding, Button, Event, Held, Key, Phase};
use crate::library::open::{Opened, Target};
use crate::platform::host::HAS_WINDOW;
use crate::store::{Settings, Store};
use crate::ui::{Display, Pace, Request};
use std::path::PathBuf;

const EASE_IN_SECONDS: f32 = 0.16;

/// What the window opens on.
pub enum Launch {
    Menu,
    Play { target: Target, opened: Opened, seed: Option<u64> },
    Edit(PathBuf),
}

/// Dropping it saves the game in hand.
pub struct App {
    pub arcade: Arcade,
    /// The menu is at the bottom, and stays.
    screens: Vec<Screen>,
    audio: Audio,
    held: Held,
    /// Since the screen on top appeared.
    age: f32,
    /// The menu is drawn unseen behind the splash, a little more each frame, so that its first frame is a light one.
    rehearses_menu: bool,
}

impl App {
    /// `entropy` seeds the games.
    pub fn new(store: Store, audio: Audio, display: Display, entropy: u64, launch: Launch) -> Self {
        let mut arcade = Arcade::new(store, display, entropy);
        let mut screens = vec![Screen::Menu(MainMenu::new(&arcade))];
        screens.extend(match launch {
            Launch::Menu => Some(Screen::Splash(Splash::new(&mut arcade))),
            Launch::Edit(path) => Some(Screen::editor(Opening::File(path), &mut arcade)),
            Launch::Play { target, opened, seed } => {
                let (pack, index) = match target {
                    Target::Game(game) => browse::next_stage(game, &arcade),
                    _ => (arcade.library.adopt(&target, opened), 0),
                };
                Run::of_whole(pack, index, seed, &mut arcade).map(Screen::from)
            }
        });
        Self { arcade, screens, audio, held: Held::default(), age: EASE_IN_SECONDS, rehearses_menu: false }
    }

    pub fn screen(&self) -> &Screen {
        &self.screens[self.screens.len() - 1]
    }

    /// Whether the answer to the last press comes with the next frame.
    pub fn is_on_an_errand(&self) -> bool {
        self.arcade.errand.is_some()
    }

    pub fn shows_pointer(&self) -> bool {
        !matches!(self.screen(), Screen::Run(run) if run.hides_pointer())
    }

    /// `events` came during the `seconds` since the last update.
    pub fn update(&mut self, display: Display, events: impl IntoIterator<Item = Event>, seconds: f32) -> Pace {
        self.arcade.ui.display = display;
        self.arcade.since_input += seconds;
        self.finish_errand();
        let mut cleaned = Vec::from_iter(self.held.repeat(seconds));
        events.into_iter().for_each(|event| self.held.clean(event, &mut cleaned));
        cleaned.into_iter().for_each(|event| self.handle(event));

        // A screen that has only just opened owes nothing to the time before it.
        let mut pace = self.advance(if self.age == 0.0 { seconds.min(1.0 / 60.0) } else { seconds });
        while self.follow_step() {
            pace = self.advance(0.0);
        }
        self.age += seconds.min(0.05);
        self.rehearses_menu = match &mut self.screens[..] {
            [Screen::Menu(menu), Screen::Splash(splash)] if splash.has_been_seen() => menu.get_ready(&mut self.arcade),
            _ => false,
        };
        self.arcade.store.take_notices().into_iter().for_each(|notice| self.arcade.ui.notify(notice));
        let had_toast = self.arcade.ui.toasts.showing().is_some();
        self.arcade.ui.toasts.advance(seconds.min(0.1));
        self.sound();
        let repeats = self.held.buttons().iter().any(|button| matches!(button, Button::Pad(..)));
        pace.max(Pace::smooth_if(self.age < EASE_IN_SECONDS || self.is_on_an_errand())).max(if had_toast || repeats {
            Pace::Calm
        } else {
            Pace::Still
        })
    }

    fn advance(&mut self, seconds: f32) -> Pace {
        let top = self.screens.len() - 1;
        self.screens[top].scene_mut().advance(seconds, &mut self.arcade)
    }

    fn finish_errand(&mut self) {
        if let Some(errand) = self.arcade.errand.take() {
            errand.finish()(&mut self.arcade);
            self.follow_step();
        }
    }

    fn handle(&mut self, mut event: Event) {
        // What an errand opens must hear all that comes after the press that sent it, other than that press's end.
        if !matches!(event, Event::Release(_) | Event::Typed(_) | Event::Touch(_) | Event::Stick(..))
            || event.is_press()
        {
            self.finish_errand();
        }
        if let Event::Touch(touch) = &mut event {
            touch.at /= self.arcade.ui.display.scale();
        }
        // A pad reaches every program at once, and is not meant for one in the background.
        if matches!(event, Event::Press(Button::Pad(..), _) | Event::Repeat(Button::Pad(..), _)) && !self.arcade.focused
        {
            return;
        }
        self.arcade.since_input = 0.0;
        self.arcade.focused =
            event != Event::FocusLost && (self.arcade.focused || event == Event::FocusGained || event.is_press());
        // A page is laid out for the device in use, so a first touch must land on the page that was seen.
        let device = event.device();
        if !self.shortcut(&event) {
            let top = self.screens.len() - 1;
            self.screens[top].scene_mut().handle(&event, &mut self.arcade);
        }
        if !matches!(event, Event::Touch(touch) if touch.phase != Phase::Up) || matches!(self.screen(), Screen::Run(_))
        {
            self.arcade.ui.device = device.unwrap_or(self.arcade.ui.device);
        }
        self.follow_step();
        if event == Event::FocusLost {
            self.keep();
        }
    }

    /// Does what works on every screen, and says whether that used the event up.
    fn shortcut(&mut self, event: &Event) -> bool {
        let takes_keys = self.screen().scene().takes_keys();
        let takes_paste = match self.screen() {
            Screen::Editor(workshop) => workshop.takes_paste(),
            _ => takes_keys,
        };
        let key = event.key().filter(|key| !takes_keys || matches!(key, Key::F9 | Key::F11));
        let arcade = &mut self.arcade;
        match (event, key.and_then(|key| arcade.bindings().meaning(Button::Key(key), 1))) {
            (_, Some(Binding::Mute)) => {
                arcade.store.edit_settings(|settings| settings.muted ^= true);
                arcade.ui.notify(if arcade.store.settings().muted { "Sound off" } else { "Sound on" });
            }
            (Event::Notice(text), _) => arcade.ui.notify(text),
            (_, Some(Binding::FullScreen)) if HAS_WINDOW => {
                arcade.store.edit_settings(|settings| settings.full_screen ^= true)
            }
            (Event::File { name, bytes }, _) => receive::file(name, bytes, arcade),
            (Event::Pasted(text), _) if !takes_paste => receive::code(text, arcade),
            _ if event.shortcut() == Some(Key::V) && !takes_paste => arcade.ui.requests.push(Request::Paste),
            _ => return false,
        }
        true
    }

    /// Whether there was one.
    fn follow_step(&mut self) -> bool {
        let Some(step) = self.arcade.step.take() else { return false };
        let top = self.screens.len() - 1;
        self.screens[top].scene_mut().keep(&mut self.arcade);
        if let Screen::Run(run) = &mut self.screens[top] {
            run.pause();
        }
        let stays = matches!(step, Step::Open(_)) && !matches!(self.screens[top], Screen::Splash(_));
        let left = if stays || top == 0 { None } else { self.screens.pop() };
        match (step, left) {
            (Step::Finish, Some(Screen::Run(run))) => {
                self.screens.push(Screen::GameOver(Box::new(GameOver::new(run, &mut self.arcade))));
            }
            (Step::Reenter, Some(Screen::GameOver(over))) => self.screens.push(Screen::Run(over.into_run())),
            (step, _) => {
                match step {
                    Step::Open(screen) | Step::Replace(screen) => self.screens.push(screen),
                    _ => self.screens[top.saturating_sub(1)].scene_mut().uncover(&self.arcade),
                }
                self.age = 0.0;
            }
        }
        true
    }

    fn keep(&mut self) {
        self.screens.iter_mut().for_each(|screen| screen.scene_mut().keep(&mut self.arcade));
        // A phone may end the program at any time after it has lost the focus.
        self.arcade.store.flush();
    }

    fn sound(&mut self) {
        let settings = self.arcade.store.settings();
        let level = |volume| if settings.muted { 0.0 } else { f32::from(volume) / f32::from(Settings::MAX_VOLUME) };
        self.audio.set_volumes(level(settings.effects_volume), level(settings.music_volume));
        self.audio.set_tune(self.screen().scene().tune(&self.arcade));
        self.arcade.ui.cues.drain(..).for_each(|cue| self.audio.play(cue));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let ui = &self.arcade.ui;
        canvas.palette = self.arcade.palette();
        canvas.frame(ui.display.pixels, ui.display.scale(), |canvas| {
            if self.rehearses_menu {
                self.screens[0].scene().draw(canvas, &self.arcade);
                canvas.wipe();
            }
            self.screen().scene().draw(canvas, &self.arcade);
            if self.age < EASE_IN_SECONDS {
                canvas.rect(ui.window(), Colour::INK.alpha(0.8 - 0.8 * ease_out(self.age / EASE_IN_SECONDS)));
            }
            ui.toasts.draw(canvas, ui.safe());
        });
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.keep();
    }
}
