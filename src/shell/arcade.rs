//! What all screens share.

use super::screen::Step;
use super::shelf::Shelf;
use super::{Day, Screen};
use crate::cabinet::Game;
use crate::draw::{Colour, Hue, Palette};
use crate::input::Bindings;
use crate::library::Library;
use crate::platform::errand::Errand;
use crate::sim::{Random, Setup};
use crate::store::Store;
use crate::ui::{Display, Ui};

/// A menu left alone for this long goes still and quiet.
pub const IDLE_SECONDS: f32 = 45.0;

pub struct Arcade {
    pub ui: Ui,
    pub store: Store,
    pub today: Day,
    pub(super) library: Library,
    pub(super) shelf: Shelf,
    pub(super) focused: bool,
    pub(super) since_input: f32,
    pub(super) step: Option<Step>,
    pub(super) errand: Option<Errand<Sequel>>,
    chance: Random,
}

/// What is done with the result of an errand.
pub(super) type Sequel = Box<dyn FnOnce(&mut Arcade) + Send>;

impl Arcade {
    pub(super) fn new(mut store: Store, display: Display, entropy: u64) -> Self {
        let (library, shelf) = (Library::new(store.levels_folder()), Shelf::load(&mut store));
        let (ui, today, chance) = (Ui::new(display), Day::default(), Random::new(entropy));
        Self { ui, store, today, library, shelf, focused: true, since_input: 0.0, step: None, errand: None, chance }
    }

    pub(super) fn go(&mut self, step: Step) {
        self.step = Some(step);
    }

    pub(super) fn open(&mut self, screen: Screen) {
        self.go(Step::Open(screen));
    }

    /// Has another thread do `work`. Its sequel comes before the next frame, or any event that bears on it.
    pub(super) fn send_on_errand(&mut self, work: Box<dyn FnOnce() -> Sequel + Send>) {
        self.errand = Some(Errand::start(work));
    }

    pub(super) fn is_idle(&self) -> bool {
        !self.focused || self.since_input > IDLE_SECONDS
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.chance.below(u32::MAX).into()
    }

    /// A new run as the player likes it.
    pub(super) fn setup(&mut self, game: Game) -> Setup {
        let (seed, settings) = (self.fresh_seed(), self.store.settings());
        let party = settings.parties.get(game.id).copied().unwrap_or_default();
        Setup { seed, difficulty: settings.difficulty, party, knobs: settings.knobs.clone(), ..Setup::default() }
    }

    pub(super) fn bindings(&self) -> Bindings<'_> {
        Bindings(&self.store.settings().keys)
    }

    /// For high scores.
    pub(super) fn player_name(&self) -> &str {
        Some(self.store.settings().player_name.as_str()).filter(|name| !name.is_empty()).unwrap_or("Player")
    }

    pub(super) fn palette(&self) -> Palette {
        if self.store.settings().colour_blind { Palette::COLOUR_BLIND } else { Palette::BRIGHT }
    }

    pub(super) fn accent(&self, game: Game) -> Colour {
        self.palette()[game.sign.accent]
    }

    /// For screens that belong to no game.
    pub(super) fn house_accent(&self) -> Colour {
        self.palette()[Hue::Cyan]
    }
}
