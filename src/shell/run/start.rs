//! The ways that a run begins, ends, and goes on to its next stage.

use super::{Controls, Phase, Run, START_BEAT, Watch};
use crate::cabinet::{Play, Stage};
use crate::library::{Origin, Pack};
use crate::platform::errand::Errand;
use crate::shell::course::{Course, Standing};
use crate::shell::daily::Challenge;
use crate::shell::{Arcade, Day};
use crate::sim::{Difficulty, Outcome, Party, Setup, counted};
use std::sync::Arc;

impl Run {
    /// One game's stages in a pack, from this one on.
    pub fn of(pack: Arc<Pack>, index: usize, stage: &Stage, arcade: &mut Arcade) -> Self {
        let setup = Setup { stage: index as u32, ..arcade.setup(stage.game) };
        let seated = stage.allowed(setup.party).people;
        if seated < setup.party.people {
            arcade.ui.notify(format!("This stage is for {}.", counted(seated.into(), "player")));
        }
        Self::new(Course::new(pack, index, Standing::Ranked, arcade), Play::new(stage, setup), arcade)
    }

    /// All that can be played in a pack, from `index` on.
    pub fn of_whole(pack: Arc<Pack>, index: usize, seed: Option<u64>, arcade: &mut Arcade) -> Option<Self> {
        let mut course = Course::new(pack, index, Standing::Ranked, arcade);
        course.terms.any_game = true;
        let (found, faults) = course.playable_from(index, None);
        faults.into_iter().for_each(|fault| arcade.ui.refuse(fault));
        let (index, stage) = found?;
        let setup = arcade.setup(stage.game);
        let setup = Setup { seed: seed.unwrap_or(setup.seed), stage: index as u32, ..setup };
        Some(Self::new(Course { index, ..course }, Play::new(&stage, setup), arcade))
    }

    /// Leaves nothing behind.
    pub fn trial(stage: &Stage, bot: bool, arcade: &mut Arcade) -> Self {
        Self { from_editor: true, ..Self::trial_in(Arc::new(Pack::of_stage(stage)), 0, stage, bot, arcade) }
    }

    pub fn trial_in(pack: Arc<Pack>, index: usize, stage: &Stage, bot: bool, arcade: &mut Arcade) -> Self {
        let setup = arcade.setup(stage.game);
        let mut play = Play::new(stage, if bot { Setup::solo(setup.seed) } else { setup });
        play.set_autopilot(bot);
        Self::new(Course::new(pack, index, Standing::Trial, arcade), play, arcade)
    }

    pub fn open_daily(arcade: &mut Arcade) {
        let today = arcade.today;
        arcade.send_on_errand(Box::new(move || {
            let challenge = Challenge::of(today);
            Box::new(move |arcade| {
                if let Some(run) = challenge.and_then(|challenge| Self::daily(challenge, today, arcade)) {
                    arcade.open(run.into());
                }
            })
        }));
    }

    fn daily(Challenge { pack, index, seed }: Challenge, day: Day, arcade: &mut Arcade) -> Option<Self> {
        let stage = pack.stage(index).ok()?;
        let setup = Setup {
            seed,
            difficulty: Difficulty::Normal,
            party: Party::default(),
            stage: index as u32,
            ..arcade.setup(stage.game)
        };
        let mut course = Course::new(pack, index, Standing::Ranked, arcade);
        course.terms.daily = Some(day.to_string());
        Some(Self::new(course, Play::new(&stage, setup), arcade))
    }

    /// The suspended game at this place on the shelf, paused.
    pub fn open_suspended(place: usize, arcade: &mut Arcade) {
        arcade.take_up(place, |course, play, arcade| {
            let mut run = Self::new(course, play, arcade);
            run.under_way = f32::INFINITY;
            run.pause();
            arcade.open(run.into());
        });
    }

    fn new(mut course: Course, mut play: Play, arcade: &mut Arcade) -> Self {
        let game = play.stage.game;
        if game.sign.toy {
            course.terms.standing = Standing::Trial;
        } else {
            play.keep_history();
        }
        if !play.is_autopilot() && course.terms.daily.is_none() && course.pack.origin != Origin::Nowhere {
            arcade.store.edit_settings(|settings| {
                settings.last_game = game.id.into();
                settings.last_stage.insert(game.id.into(), course.stage_id().into());
            });
        }
        let (watch, controls) = (Watch::of(&course), Controls::default());
        let mut run = Self {
            course,
            play,
            phase: Phase::Playing,
            controls,
            watch,
            blend: 0.0,
            since_save: 0.0,
            under_way: 0.0,
            from_editor: false,
            onward: None,
        };
        run.count_in(START_BEAT);
        run
    }

    /// This stage again, as a new run. What the old one had scored is kept.
    pub(in crate::shell) fn again(&self, arcade: &mut Arcade) -> Self {
        self.anew(&self.play.stage, arcade)
    }

    pub(super) fn anew(&self, stage: &Stage, arcade: &mut Arcade) -> Self {
        self.retire(arcade);
        let mut course = self.course.clone();
        (course.terms.id, course.terms.earlier_ticks) = (arcade.fresh_seed(), 0);
        if course.terms.standing == Standing::Assisted {
            course.terms.standing = Standing::Ranked;
        }
        let seed = if course.terms.daily.is_some() { self.play.setup.seed } else { arcade.fresh_seed() };
        let mut play = Play::new(
            stage,
            Setup { seed, carry: None, knobs: arcade.store.settings().knobs.clone(), ..self.play.setup.clone() },
        );
        play.set_autopilot(self.play.is_autopilot());
        Self { from_editor: self.from_editor, ..Self::new(course, play, arcade) }
    }

    /// Ends the run. Gives its place in its table, if it has one.
    pub(in crate::shell) fn retire(&self, arcade: &mut Arcade) -> Option<usize> {
        arcade.unshelve(self.course.terms.id);
        self.course.claim(&self.play, arcade)?.lodge(arcade)
    }

    /// Has another thread read the stage that follows, if this one leads on. Says whether it does.
    pub(super) fn read_onward(&mut self) -> bool {
        let (course, game) = (self.course.clone(), self.play.stage.game);
        if self.play.status().outcome == Outcome::Won
            && course.terms.daily.is_none()
            && course.terms.standing != Standing::Trial
        {
            self.onward = Some(Errand::start(move || course.playable_from(course.index + 1, Some(game))));
        }
        self.onward.is_some()
    }

    /// The stage after a won one: with score and lives carried over in a chained pack, and as a new run in another.
    pub(in crate::shell) fn next(&mut self, arcade: &mut Arcade) -> Option<Self> {
        let (found, faults) = self.onward.take()?.finish();
        let (status, terms) = (self.play.status(), &self.course.terms);
        faults.into_iter().for_each(|fault| arcade.ui.notify(format!("Skipped {fault}")));
        let (index, stage) = found?;
        if !self.course.is_chained() {
            return Some(Self::of(self.course.pack.clone(), index, &stage, arcade));
        }
        let mut course = Course { index, ..self.course.clone() };
        course.terms.earlier_ticks = terms.earlier_ticks.saturating_add(self.play.ticks());
        let mut carry = status.carry;
        if stage.game != self.play.stage.game {
            (carry.lives, carry.upgrades) = (stage.header.lives, Default::default());
        }
        let old = &self.play.setup;
        let setup = Setup {
            seed: old.seed.wrapping_add(1),
            stage: index as u32,
            carry: Some(carry),
            difficulty: old.difficulty,
            ..arcade.setup(stage.game)
        };
        Some(Self::new(course, Play::new(&stage, setup), arcade))
    }
}
