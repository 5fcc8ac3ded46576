//! The screens, and how one leads to the next.

use super::Arcade;
use super::about::About;
use super::browse::Browse;
use super::game_over::GameOver;
use super::help::Help;
use super::keys::Keys;
use super::menu::MainMenu;
use super::run::Run;
use super::scores::Scores;
use super::settings::Options;
use super::splash::Splash;
use crate::audio::Tune;
use crate::draw::Canvas;
use crate::editor::{Exit, Opening, Workshop};
use crate::input::Event;
use crate::ui::Pace;

const MENU_TUNE: Tune = Tune(include_str!("../../assets/tunes/menu.tune"));

pub enum Screen {
    Splash(Splash),
    Menu(MainMenu),
    Browse(Box<Browse>),
    Run(Box<Run>),
    GameOver(Box<GameOver>),
    Help(Help),
    Scores(Scores),
    Settings(Box<Options>),
    Keys(Keys),
    About(About),
    Editor(Box<Workshop>),
}

pub enum Step {
    Open(Screen),
    Replace(Screen),
    Back,
    /// From a run to its result.
    Finish,
    /// From a result back into its run.
    Reenter,
}

/// What every screen does.
pub trait Scene {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade);

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace;

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade);

    /// Whether letters are wanted as they are, and not as shortcuts.
    fn takes_keys(&self) -> bool {
        false
    }

    fn tune(&self, arcade: &Arcade) -> Option<Tune> {
        (!arcade.is_idle()).then_some(MENU_TUNE)
    }

    /// The screen over it has closed.
    fn uncover(&mut self, _: &Arcade) {}

    /// Stores what would be lost if the program ended now.
    fn keep(&mut self, _: &mut Arcade) {}
}

macro_rules! dispatch {
    ($screen:expr, $method:ident) => {
        match $screen {
            Screen::Splash(scene) => scene,
            Screen::Menu(scene) => scene,
            Screen::Browse(scene) => scene.$method(),
            Screen::Run(scene) => scene.$method(),
            Screen::GameOver(scene) => scene.$method(),
            Screen::Help(scene) => scene,
            Screen::Scores(scene) => scene,
            Screen::Settings(scene) => scene.$method(),
            Screen::Keys(scene) => scene,
            Screen::About(scene) => scene,
            Screen::Editor(scene) => scene.$method(),
        }
    };
}

impl Screen {
    pub fn editor(opening: Opening, arcade: &mut Arcade) -> Self {
        Self::Editor(Box::new(Workshop::open(opening, &mut arcade.ui, &mut arcade.store)))
    }

    pub(super) fn scene(&self) -> &dyn Scene {
        dispatch!(self, as_ref)
    }

    pub(super) fn scene_mut(&mut self) -> &mut dyn Scene {
        dispatch!(self, as_mut)
    }
}

impl Scene for Workshop {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade) {
        match self.handle(event, &mut arcade.ui, &mut arcade.store) {
            Some(Exit::Close) => arcade.go(Step::Back),
            Some(Exit::Test { stage, bot }) => {
                let run = Run::trial(&stage, bot, arcade);
                arcade.open(run.into());
            }
            None => {}
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace {
        self.advance(seconds, &mut arcade.ui, &mut arcade.store)
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        self.draw(canvas, &arcade.ui);
    }

    fn takes_keys(&self) -> bool {
        true
    }

    fn tune(&self, _: &Arcade) -> Option<Tune> {
        None
    }

    fn uncover(&mut self, arcade: &Arcade) {
        self.relist(&arcade.store);
    }

    fn keep(&mut self, arcade: &mut Arcade) {
        self.keep_draft(&mut arcade.store);
    }
}
