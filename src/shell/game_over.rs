//! How a stage ended, and what to do next.

use super::course::{Claim, Standing, stars};
use super::run::Run;
use super::scores::Scores;
use super::screen::{Scene, Step};
use super::{Arcade, Screen};
use crate::audio::{Cue, Tune};
use crate::draw::{Canvas, Colour, Hue, Rect, Style, ease_out, icons, vec2};
use crate::input::{Binding, Event, Key, Nav};
use crate::sim::{Outcome, clock, grouped};
use crate::store::{NAME_LIMIT, Ranking};
use crate::ui::{Answer, Control, GAP, Hint, Look, Menu, PADDING, Pace, Page, Pick, Prompt, draw_sheet, sounds};

/// A player still hammering the fire key should see the result.
const GUARD_SECONDS: f32 = 0.25;
const STAR_GAP: f32 = 0.22;
const SETTLED: f32 = 1.1;
const ROW: f32 = 21.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Next,
    Retry,
    Name,
    Scores,
    Watch,
    Leave,
}

pub struct GameOver {
    run: Box<Run>,
    next: Option<Run>,
    headline: String,
    /// Label, value, and for a feat whether it was met.
    rows: Vec<(String, String, Option<bool>)>,
    /// None in a contest, where there are none to earn.
    stars: Option<u8>,
    placed: Option<(usize, Claim)>,
    naming: Option<Prompt>,
    menu: Menu<Choice>,
    age: f32,
}

impl GameOver {
    pub fn new(mut run: Box<Run>, arcade: &mut Arcade) -> Self {
        let (next, play) = (run.next(arcade), &run.play);
        let (won, goes_on) = (play.status().outcome == Outcome::Won, next.as_ref().filter(|_| run.course.is_chained()));
        goes_on.inspect(|next| arcade.suspend(&next.course, &next.play));
        let placed = if goes_on.is_some() { None } else { run.retire(arcade).zip(run.course.claim(play, arcade)) };
        let ending = play.ending();
        let usual = match (won, run.course.is_chained() && next.is_none()) {
            (true, true) => "You win!",
            (true, false) => "Stage clear",
            (false, _) => "Game over",
        };
        // A feat earns its star only with the win.
        let counts = (won || play.stage.terms.endless) && !ending.is_contest;
        let feats = play.feats().into_iter().filter(|_| counts).map(|feat| (feat.about, String::new(), Some(feat.met)));
        let rows = ending.tally.into_iter().map(|(label, value)| (label, value, None)).chain(feats).collect();
        arcade.ui.play(if won { sounds::WON } else { sounds::LOST });
        let (headline, stars) = (ending.headline.unwrap_or(usual.into()), (!ending.is_contest).then(|| stars(play)));
        Self { run, next, headline, rows, stars, placed, naming: None, menu: Menu::default(), age: 0.0 }
    }

    pub fn into_run(self) -> Box<Run> {
        self.run
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    fn can_rewind(&self) -> bool {
        self.run.play.status().outcome == Outcome::Lost && self.run.play.can_rewind()
    }

    /// The page, with the headline's place as its body, and the place of the rows.
    fn page(&self, arcade: &Arcade) -> (Page<Choice>, Rect) {
        let ui = &arcade.ui;
        let mut page =
            Page::bare(ui).hints(&[(Control::Move, "Choose"), (Control::Confirm, "Select"), (Control::Back, "Leave")]);
        if self.can_rewind() {
            page.add_hint(Hint::new(arcade.bindings().label(Binding::Rewind, ui.device), "Hold to rewind"));
        }
        let leave = if self.run.from_editor || self.run.play.is_autopilot() { "Back" } else { "Menu" };
        let retry = if self.run.play.status().outcome == Outcome::Won { "Play again" } else { "Retry" };
        let mut choices = Vec::from_iter(self.next.is_some().then_some((Choice::Next, "Next stage")));
        choices.push((Choice::Retry, retry));
        choices.extend(self.placed.iter().flat_map(|_| [(Choice::Name, "Change name"), (Choice::Scores, "Scores")]));
        let play = &self.run.play;
        let is_stuck = play.status().outcome == Outcome::Lost && !play.stage.terms.endless && !play.is_autopilot();
        choices.extend((is_stuck && !self.run.from_editor).then_some((Choice::Watch, "Watch the bot")));
        choices.push((Choice::Leave, leave));
        let first = choices.remove(0);
        let columns = if choices.len() == 4 { 2 } else { choices.len() };
        let others = (choices.len() / columns) as f32 * (ui.row() + GAP) - GAP;
        let (head, rows, buttons) = (164.0, self.rows.len() as f32 * ROW + 8.0, ui.row() + GAP + others);
        let stacked = head + rows + buttons + 2.0 * PADDING;
        let side_by_side = stacked > page.body.h && !ui.is_tall();
        page.begin_sheet(if side_by_side {
            vec2(640.0, head.max(rows + buttons) + 2.0 * PADDING)
        } else {
            vec2(400.0, stacked)
        });
        let mut column = if side_by_side {
            page.body.cut_right(page.body.w * 0.55)
        } else {
            page.body.cut_bottom(page.body.h - head)
        };
        let area = column.cut_bottom(others);
        column.cut_bottom(GAP);
        page.add(first.0, column.cut_bottom(ui.row()), Look::Primary(first.1.into()));
        page.add_grid(
            area,
            columns,
            choices.into_iter().map(|(choice, label)| (choice, Look::Button(label.into()))).collect(),
        );
        (page, column)
    }

    fn rename(&mut self, name: String, arcade: &mut Arcade) {
        if let Some((_, claim)) = self.placed.as_mut().filter(|_| !name.is_empty()) {
            arcade.store.rename_score(&claim.table, claim.entry.id, &name);
            arcade.store.edit_settings(|settings| settings.player_name.clone_from(&name));
            claim.entry.name = name;
        }
    }

    fn draw_headline(&self, canvas: &mut Canvas, area: Rect, accent: Colour) {
        let (play, gold) = (&self.run.play, canvas.palette[Hue::Yellow]);
        let mut area = area.at_most(vec2(area.w, 164.0));
        let won = play.status().outcome == Outcome::Won;
        canvas.label(
            &self.headline,
            area.cut_top(34.0),
            Style::bold(28.0).centred().colour(if won { accent } else { Colour::TEXT }),
        );
        let row = area.cut_top(50.0).centre();
        for star in (0..3).filter(|_| self.stars.is_some()) {
            let at = row + vec2((f32::from(star) - 1.0) * 44.0, 0.0);
            canvas.icon(icons::STAR, at, 36.0, Colour::LINE);
            let lit =
                if Some(star) < self.stars { ease_out((self.age - f32::from(star + 1) * STAR_GAP) * 5.0) } else { 0.0 };
            canvas.icon_turned(icons::STAR, at, 36.0 * (1.8 - 0.8 * lit), 0.1 - 0.1 * lit, gold.alpha(lit));
        }
        let counted = (play.status().carry.score as f64 * f64::from(ease_out(self.age / 0.7))).round() as i64;
        let timed = won && self.run.course.ranking(play) == Ranking::Time;
        canvas.label(
            &if timed { clock(play.ticks()) } else { grouped(counted) },
            area.cut_top(46.0),
            Style::bold(38.0).centred(),
        );
        let (remark, colour) = match (&self.placed, self.run.course.terms.standing) {
            (Some((0, claim)), _) => (format!("New record, by {}", claim.entry.name), gold),
            (Some((place, claim)), _) => (format!("Number {} in the table: {}", place + 1, claim.entry.name), gold),
            (None, Standing::Assisted) => ("Rewound or slowed, so no high score".into(), Colour::DIM),
            (None, _) if play.is_autopilot() => ("The bot played, so nothing is kept".into(), Colour::DIM),
            (None, _) => (play.stage.header.name.clone(), Colour::DIM),
        };
        canvas.label(&remark, area.cut_top(22.0), Style::bold(14.0).centred().colour(colour));
    }
}

impl Scene for GameOver {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade) {
        if let Some(prompt) = &mut self.naming {
            let Some(answer) = prompt.handle(event, &mut arcade.ui) else { return };
            (self.naming, self.menu) = Default::default();
            if let Answer::Entered(name) = answer {
                self.rename(name, arcade);
            }
            return;
        }
        if self.age < GUARD_SECONDS && event.nav() == Some(Nav::Confirm) {
            return;
        }
        if let Event::Press(button, _) = event
            && arcade.bindings().meaning(*button, 1) == Some(Binding::Rewind)
            && self.can_rewind()
        {
            self.run.begin_rewind();
            return arcade.go(Step::Reenter);
        }
        let ends_test = self.run.from_editor && matches!(event.key(), Some(Key::F5 | Key::F6));
        let page = self.page(arcade).0;
        match (if ends_test { Some(Pick::Back) } else { self.menu.handle(event, &page, &mut arcade.ui) }, &self.placed)
        {
            (Some(Pick::Chose(Choice::Next)), _) => {
                _ = self.next.take().map(|next| arcade.go(Step::Replace(next.into())))
            }
            (Some(Pick::Chose(Choice::Watch)), _) => {
                let Run { course, play, .. } = &*self.run;
                let lesson = Run::trial_in(course.pack.clone(), course.index, &play.stage, true, arcade);
                arcade.open(lesson.into());
            }
            (Some(Pick::Chose(Choice::Retry)), _) => {
                let again = self.run.again(arcade);
                arcade.go(Step::Replace(again.into()));
            }
            (Some(Pick::Chose(Choice::Name)), Some((_, claim))) => {
                self.naming = Some(Prompt::new("Your name", &claim.entry.name, NAME_LIMIT))
            }
            (Some(Pick::Chose(Choice::Scores)), Some((_, claim))) => {
                arcade.open(Screen::Scores(Scores::showing(claim, arcade)))
            }
            (Some(Pick::Chose(Choice::Leave) | Pick::Back), _) => arcade.go(Step::Back),
            _ => {}
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace {
        let reloaded = self.run.reload(seconds, arcade);
        if !self.run.play.is_over() {
            arcade.go(Step::Reenter);
        }
        let before = self.age;
        self.age += seconds.min(0.1);
        for star in
            (1..=self.stars.unwrap_or(0)).filter(|star| (before..self.age).contains(&(f32::from(*star) * STAR_GAP)))
        {
            arcade.ui.cues.push(Cue { sound: sounds::STAR, semitones: [0.0, 4.0, 7.0][usize::from(star - 1)] });
        }
        if before < SETTLED || reloaded {
            self.run.play.advance(seconds.min(0.1));
            return Pace::Smooth;
        }
        self.run.resting_pace()
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let accent = arcade.accent(self.run.play.stage.game);
        self.run.draw(canvas, arcade);
        if let Some(prompt) = &self.naming {
            return prompt.draw(canvas, &arcade.ui, accent);
        }
        let (page, mut rows) = self.page(arcade);
        canvas.faded(ease_out(self.age * 6.0), |canvas| {
            draw_sheet(canvas, &arcade.ui, &page);
            self.draw_headline(canvas, page.body, accent);
            let height = ROW.min((rows.h - 6.0) / self.rows.len() as f32);
            for (label, value, met) in &self.rows {
                let mut row = rows.cut_top(height).inset_by(10.0, 0.0);
                let taken = canvas.label(value, row, Style::bold(13.5).right());
                let star = row.cut_right(taken.max(16.0));
                met.inspect(|met| {
                    canvas.icon(
                        icons::STAR,
                        star.centre(),
                        15.0,
                        if *met { canvas.palette[Hue::Yellow] } else { Colour::LINE },
                    )
                });
                canvas.label(label, row, Style::dim(13.5));
            }
            self.menu.draw(&page, canvas, accent);
        });
        self.run.draw_fault(canvas, arcade);
    }

    fn takes_keys(&self) -> bool {
        self.naming.is_some()
    }

    fn tune(&self, _: &Arcade) -> Option<Tune> {
        None
    }
}
