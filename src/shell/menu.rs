//! The main menu: a card for each game, with the bot playing on it.

use super::about::About;
use super::browse::Browse;
use super::previews::Previews;
use super::run::Run;
use super::scores::Scores;
use super::screen::Scene;
use super::{Arcade, Screen};
use crate::cabinet::Game;
use crate::draw::{Canvas, Colour, Hue, Rect, Style, icons, vec2};
use crate::editor::Opening;
use crate::games::GAMES;
use crate::input::{Event, Key};
use crate::level::built_in;
use crate::platform::host::CAN_QUIT;
use crate::ui::{Control, Dialog, GAP, Look, Menu, Pace, Page, Pick, Request, draw_card, draw_focus, draw_logo};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Game(usize),
    Continue,
    Daily,
    Make,
    Scores,
    Settings,
    About,
}

pub struct MainMenu {
    menu: Menu<Choice>,
    previews: Previews,
    stage_counts: Vec<usize>,
    leaving: Option<Dialog<bool>>,
}

impl MainMenu {
    pub fn new(arcade: &Arcade) -> Self {
        let last = GAMES.iter().position(|game| game.id == arcade.store.settings().last_game).unwrap_or(0);
        let first = if arcade.shelf.bookmarks().next().is_some() { Choice::Continue } else { Choice::Game(last) };
        let stage_counts =
            GAMES.iter().map(|game| built_in::packs(game.id).iter().map(|pack| pack.files.len()).sum()).collect();
        Self { menu: Menu::on(first), previews: Previews::default(), stage_counts, leaving: None }
    }

    /// Does a frame's share of starting the previews, and says whether any was left to do.
    pub(super) fn get_ready(&mut self, arcade: &mut Arcade) -> bool {
        self.previews.start_another(arcade)
    }

    fn page(arcade: &Arcade) -> Page<Choice> {
        let ui = &arcade.ui;
        let hints = [
            (Control::Move, "Choose"),
            (Control::Confirm, "Play"),
            (Control::Key("Ctrl V"), "Paste a code"),
            (Control::Back, "Quit"),
        ];
        let mut page = Page::bare(ui).hints(&hints[..if CAN_QUIT { 4 } else { 3 }]);
        // Cards side by side are no taller than their pictures need.
        let wide = vec2(1100.0, page.body.w.min(1100.0) / GAMES.len() as f32 * 1.3 + 2.0 * ui.row() + 108.0);
        page.body = page.body.at_most(if ui.is_tall() { vec2(620.0, 1000.0) } else { wide });
        let space = (page.body.h * 0.035).clamp(GAP, 18.0);
        page.header = page.body.cut_top(ui.row().max(page.body.h * 0.09).min(48.0));
        page.body.cut_top(space);
        let button = |choice, label: &str| (choice, Look::Button(label.into()));
        let mut large = vec![button(Choice::Daily, "Daily challenge"), button(Choice::Make, "Make a stage")];
        let small = vec![
            button(Choice::Scores, "Scores"),
            button(Choice::Settings, "Settings"),
            button(Choice::About, "About"),
        ];
        let resume = arcade.shelf.bookmarks().next().map(|_| match ui.is_tall() {
            true => Rect { h: ui.row(), ..page.body.cut_top(ui.row() + space) },
            false => page.header.cut_right((page.header.w * 0.5).min(320.0)).at_most(vec2(f32::MAX, ui.row())),
        });
        let last_row = page.body.cut_bottom(ui.row());
        let upper_row = ui.is_tall().then(|| Rect { h: ui.row(), ..page.body.cut_bottom(ui.row() + GAP) });
        page.body.cut_bottom(space);
        let columns = if ui.is_tall() { 1 } else { GAMES.len() };
        let cards = page.body.at_most(vec2(columns as f32 * if ui.is_tall() { 620.0 } else { 260.0 }, f32::MAX));
        for index in 0..GAMES.len() {
            page.add(
                Choice::Game(index),
                cards.cell(columns, GAMES.len().div_ceil(columns), GAP + 2.0, index),
                Look::Custom,
            );
        }
        resume.inspect(|area| page.add(Choice::Continue, *area, Look::Custom));
        match upper_row {
            Some(row) => {
                page.add_grid(row, 2, large);
                page.add_grid(last_row, 3, small);
            }
            None => {
                large.extend(small);
                page.add_grid(last_row, large.len(), large);
            }
        }
        page
    }

    fn draw_game(&self, canvas: &mut Canvas, index: usize, area: Rect, focused: bool, arcade: &Arcade) {
        let (game, mut inside) = (&GAMES[index], area.inset(7.0));
        let accent = arcade.accent(game);
        draw_card(canvas, area, accent, focused);
        let beside = area.w > area.h * 1.5;
        let (blurb, narrow) = (Style::dim(if beside { 14.0 } else { 12.5 }), inside.w < 128.0);
        let words_height = if beside || narrow { 62.0 } else { 44.0 };
        let picture = if beside {
            inside.cut_left(inside.h.min(inside.w * 0.4))
        } else {
            inside.cut_top(inside.h - words_height - 8.0)
        };
        canvas.panel(picture, 6.0, Colour::FIELD);
        self.previews.draw(index, canvas, picture.inset(3.0));
        let mut words = inside.inset_by(if beside { 14.0 } else { 4.0 }, 0.0).at_most(vec2(f32::MAX, words_height));
        canvas.label(
            game.title(),
            words.cut_top(26.0),
            Style::bold(21.0).colour(if focused { accent } else { Colour::TEXT }),
        );
        let (won, stars) = progress(game, arcade);
        if beside || won == 0 {
            let taken = canvas.paragraph(game.sign.blurb, words, blurb);
            words.cut_top(taken);
        }
        if won > 0 {
            let mut row = words.cut_top(18.0);
            canvas.icon(icons::STAR, row.cut_left(15.0).at(0.4, 0.48), 12.0, canvas.palette[Hue::Yellow]);
            let stages = format!("{won} of {} stages", self.stage_counts[index]);
            canvas.label(
                &if narrow { stars.to_string() } else { format!("{stars} · {stages}") },
                row,
                Style::dim(12.5),
            );
            canvas.label(if narrow { &stages } else { "" }, words.cut_top(18.0), Style::dim(12.5));
        }
    }
}

/// The built-in stages won, and their stars.
fn progress(game: Game, arcade: &Arcade) -> (usize, u32) {
    let prefix = format!("{}/", game.id);
    let won = arcade.store.progress(&prefix).filter(|(_, best)| best.stars > 0);
    won.fold((0, 0), |(count, stars), (_, best)| (count + 1, stars + u32::from(best.stars)))
}

pub(super) fn draw_continue(canvas: &mut Canvas, place: usize, area: Rect, focused: bool, arcade: &Arcade) {
    let Some(bookmark) = arcade.shelf.bookmarks().nth(place) else { return };
    let game = crate::games::named(&bookmark.game);
    let accent = game.map_or(arcade.house_accent(), |game| arcade.accent(game));
    canvas.rounded(area, 10.0, Colour::PANEL.mix(accent, 0.16));
    if focused {
        draw_focus(canvas, area, 10.0, accent);
    }
    let mut inside = area.inset_by(12.0, 0.0);
    canvas.icon(icons::PLAY, inside.cut_left(26.0).at(0.35, 0.5), 16.0, accent);
    let taken = canvas.label("Continue", inside, Style::bold(15.0));
    inside.cut_left(taken + 10.0);
    canvas.label(
        &format!("{} · {}", game.map_or("", |game| game.title()), bookmark.stage_name),
        inside,
        Style::dim(14.0),
    );
}

impl Scene for MainMenu {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade) {
        if let Some(dialog) = &mut self.leaving {
            let Some(pick) = dialog.handle(event, &mut arcade.ui) else { return };
            self.leaving = None;
            return arcade.ui.requests.extend((pick == Pick::Chose(true)).then_some(Request::Quit));
        }
        let screen = match self.menu.handle(event, &Self::page(arcade), &mut arcade.ui) {
            Some(Pick::Chose(Choice::Game(index))) => {
                Some(Screen::Browse(Box::new(Browse::new(&GAMES[index], arcade))))
            }
            Some(Pick::Chose(Choice::Continue)) => return Run::open_suspended(0, arcade),
            Some(Pick::Chose(Choice::Daily)) => return Run::open_daily(arcade),
            Some(Pick::Chose(Choice::Make)) => Some(Screen::editor(Opening::Home, arcade)),
            Some(Pick::Chose(Choice::Scores)) => Some(Screen::Scores(Scores::of(None, arcade))),
            Some(Pick::Chose(Choice::Settings)) => Some(Screen::Settings(Box::default())),
            Some(Pick::Chose(Choice::About)) => Some(Screen::About(About::default())),
            Some(Pick::Back) if event.key() == Some(Key::Back) => return arcade.ui.requests.push(Request::Quit),
            Some(Pick::Back) if CAN_QUIT => {
                self.leaving =
                    Some(Dialog::new("Leave the arcade?", "Everything is saved.", &[(true, "Quit"), (false, "Stay")]));
                None
            }
            _ => None,
        };
        if let Some(screen) = screen {
            arcade.open(screen);
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace {
        let is_starting = self.get_ready(arcade);
        if arcade.is_idle() || self.leaving.is_some() {
            return Pace::smooth_if(is_starting);
        }
        self.previews.advance(seconds.min(0.1), arcade);
        Pace::Calm
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let page = Self::page(arcade);
        let mut header = page.header;
        draw_logo(canvas, header.cut_left(header.h).inset(2.0), [1.0; 4]);
        canvas.label("Quadcade", header.moved(vec2(10.0, 0.0)), Style::bold((header.h * 0.72).round()));
        self.menu.draw_with(&page, canvas, arcade.house_accent(), |canvas, choice, area, focused| match choice {
            Choice::Game(index) => self.draw_game(canvas, index, area, focused, arcade),
            _ => draw_continue(canvas, 0, area, focused, arcade),
        });
        self.leaving.as_ref().inspect(|dialog| dialog.draw(canvas, &arcade.ui, arcade.house_accent()));
    }
}
