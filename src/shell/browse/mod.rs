//! A game's packs and stages, as one list of pictures.

mod cards;
mod deeds;
mod page;
mod search;
mod thumbnails;

use super::arcade::IDLE_SECONDS;
use super::help::Help;
use super::menu::draw_continue;
use super::run::Run;
use super::scores::Scores;
use super::screen::{Scene, Step};
use super::{Arcade, Screen};
use crate::cabinet::Game;
use crate::draw::{Canvas, Colour, Icon, Part, Style, vec2};
use crate::input::{Event, Key};
use crate::library::{Library, Listing, Pack};
use crate::platform::host::HAS_FOLDER;
use crate::sim::{Difficulty, Party};
use crate::ui::{Dialog, Menu, Pace, Pick, Prompt, draw_focus, stepped};
use deeds::Deed;
use std::sync::Arc;
use thumbnails::Thumbnails;

const RESCAN_SECONDS: f32 = 1.0;
const DOTS: Icon = Icon(&[Part::Disc(-0.65, 0.0, 0.2), Part::Disc(0.0, 0.0, 0.2), Part::Disc(0.65, 0.0, 0.2)]);

/// A listing, and an entry in it.
type Place = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Stage(Place),
    More(Place),
    Heading(usize),
    Continue(usize),
    Difficulty,
    People,
    Computers,
    Search,
    Help,
    Scores,
    Footnote,
}

enum Overlay {
    Search(Prompt),
    Stage(Place, Dialog<Deed>),
}

pub struct Browse {
    game: Game,
    /// The built-in packs, then the player's.
    listings: Vec<Listing>,
    own: Arc<[Listing]>,
    query: String,
    /// The listings with stages that suit the game and the query, and those stages.
    shown: Vec<(usize, Vec<usize>)>,
    /// The largest party that any of the game's stages takes.
    largest: Party,
    /// The stage last played and the place of the suspended game, when the focus was last put on one of them.
    followed: (Option<String>, Option<usize>),
    thumbnails: Thumbnails,
    overlay: Option<Overlay>,
    menu: Menu<Choice>,
    since_scan: f32,
}

/// Where the player left off in the built-in stages.
pub fn next_stage(game: Game, arcade: &Arcade) -> (Arc<Pack>, usize) {
    let (packs, last) = (Library::built_in(game), arcade.store.settings().last_stage.get(game.id));
    let found =
        packs.iter().find_map(|pack| Some((pack.clone(), pack.stage_ids.iter().position(|id| Some(id) == last)?)));
    found.unwrap_or_else(|| (packs[0].clone(), 0))
}

impl Browse {
    pub fn new(game: Game, arcade: &mut Arcade) -> Self {
        let listings = Library::built_in(game).into_iter().map(|pack| Listing::built_in(game, pack)).collect();
        let (own, query, shown, largest, followed, thumbnails) = Default::default();
        let menu = Menu::on(Choice::Stage((0, 0)));
        let mut browse = Self {
            game,
            listings,
            own,
            query,
            shown,
            largest,
            followed,
            thumbnails,
            overlay: None,
            menu,
            since_scan: RESCAN_SECONDS,
        };
        browse.sift();
        browse.refresh(arcade);
        browse
    }

    /// Takes in what has changed in the levels folder, and what has been played. Says whether anything had.
    fn refresh(&mut self, arcade: &mut Arcade) -> bool {
        let own = arcade.library.own();
        let changed = !Arc::ptr_eq(own, &self.own) && (own.len() + self.own.len() > 0);
        if changed {
            self.listings.truncate(self.listings.len() - self.own.len());
            self.listings.extend(own.iter().cloned());
            (self.own, self.thumbnails) = (own.clone(), Thumbnails::default());
            // Its place may now mean another stage.
            self.overlay.take_if(|overlay| matches!(overlay, Overlay::Stage(..)));
            self.sift();
        }
        let last = arcade.store.settings().last_stage.get(self.game.id);
        let suspended = arcade.shelf.bookmarks().position(|bookmark| bookmark.game == self.game.id);
        if (last, suspended) != (self.followed.0.as_ref(), self.followed.1) {
            let find = |(place, listing): (usize, &Listing)| {
                Some((place, listing.pack.stage_ids.iter().position(|id| Some(id) == last)?))
            };
            // Starting a stage pushes the suspended game off the shelf, so that must never be what Enter does unasked.
            let stage = || self.listings.iter().enumerate().find_map(find).map(Choice::Stage);
            if let Some(choice) = suspended.map(Choice::Continue).or_else(stage) {
                (self.menu, self.followed) = (Menu::on(choice), (last.cloned(), suspended));
                return true;
            }
        }
        changed
    }

    fn step(&self, choice: Choice, by: i32, arcade: &mut Arcade) {
        arcade.store.edit_settings(|settings| {
            let party = settings.parties.entry(self.game.id.into()).or_default();
            match choice {
                Choice::People => {
                    party.people = 1 + stepped((party.people - 1).into(), by, self.largest.people.into()) as u8
                }
                Choice::Computers => {
                    party.computers = stepped(party.computers.into(), by, usize::from(self.largest.computers) + 1) as u8
                }
                _ => {
                    settings.difficulty =
                        Difficulty::ALL[stepped(settings.difficulty as usize, by, Difficulty::ALL.len())]
                }
            }
        });
    }
}

impl Scene for Browse {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade) {
        let is_used_up = match self.overlay.take() {
            Some(Overlay::Search(prompt)) => self.type_query(prompt, event, &mut arcade.ui),
            Some(Overlay::Stage(place, mut dialog)) => {
                match dialog.handle(event, &mut arcade.ui) {
                    Some(Pick::Chose(deed)) => self.act(deed, place, arcade),
                    Some(_) => {}
                    None => self.overlay = Some(Overlay::Stage(place, dialog)),
                }
                true
            }
            None => false,
        };
        if is_used_up {
            return;
        }
        let searches = *event == Event::Typed('/') || event.shortcut() == Some(Key::F);
        match if searches {
            Some(Pick::Chose(Choice::Search))
        } else {
            self.menu.handle(event, &self.page(arcade), &mut arcade.ui)
        } {
            Some(Pick::Chose(Choice::Stage(place))) => self.act(Deed::Play, place, arcade),
            Some(Pick::More(Choice::Stage(place)) | Pick::Chose(Choice::More(place))) => self.offer(place),
            Some(Pick::Chose(Choice::Continue(place))) => Run::open_suspended(place, arcade),
            Some(Pick::Chose(Choice::Search)) => self.begin_search(),
            Some(Pick::Chose(Choice::Help)) => arcade.open(Screen::Help(Help::new(self.game))),
            Some(Pick::Chose(Choice::Scores)) => arcade.open(Screen::Scores(Scores::of(Some(self.game), arcade))),
            Some(Pick::Stepped(choice, by)) => self.step(choice, by, arcade),
            Some(Pick::Back) if !self.query.is_empty() => self.search(""),
            Some(Pick::Back) => arcade.go(Step::Back),
            _ => {}
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace {
        // Waking after a rest gives no seconds, and is the likeliest time for there to be new files.
        self.since_scan += if seconds == 0.0 { RESCAN_SECONDS } else { seconds };
        if self.since_scan >= RESCAN_SECONDS {
            self.since_scan = 0.0;
            arcade.library.rescan();
        }
        let (changed, page) = (self.refresh(arcade), self.page(arcade));
        let scrolling = self.menu.advance(seconds.min(0.1), &page);
        arcade.ui.toasts.keep_within(page.list);
        let in_sight = page.widgets.iter().filter(|widget| self.menu.shows(widget, &page)).filter_map(|widget| {
            match widget.choice {
                Choice::Stage((listing, index)) => Some((&self.listings[listing].pack, index)),
                _ => None,
            }
        });
        let loading = self.thumbnails.follow(&in_sight.collect::<Vec<_>>());
        let watching = arcade.library.is_scanning() || (HAS_FOLDER && arcade.since_input < IDLE_SECONDS);
        scrolling.max(Pace::smooth_if(changed || loading)).max(if watching { Pace::Poll } else { Pace::Still })
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let accent = arcade.accent(self.game);
        self.menu.draw_with(&self.page(arcade), canvas, accent, |canvas, choice, mut area, focused| match choice {
            Choice::Stage(place) => cards::draw_stage(self, place, canvas, area, focused, arcade),
            Choice::Heading(listing) => cards::draw_heading(self, &self.listings[listing], canvas, area, arcade),
            Choice::Continue(place) => draw_continue(canvas, place, area, focused, arcade),
            Choice::Search => {
                canvas.rounded(area, 10.0, Colour::FIELD);
                draw_focus(canvas, area.inset(2.0), 8.0, accent);
                canvas.icon(page::SEARCH, area.cut_left(area.h - 8.0).at(0.7, 0.5), 18.0, Colour::DIM);
                self.header_prompt(&arcade.ui).inspect(|prompt| prompt.draw_text(canvas, area, accent));
            }
            Choice::More(_) => canvas.icon(DOTS, area.at(0.58, 0.7), 18.0, Colour::DIM),
            _ => {
                let footnote = match arcade.store.levels_folder().filter(|_| HAS_FOLDER) {
                    _ if self.shown.is_empty() => "Nothing has that in its name.".into(),
                    Some(folder) => format!(
                        "Your own stages, and LBreakout, KBreakout and Nibbles files, appear here from {}",
                        folder.display()
                    ),
                    None => "Stages that you make or receive appear here.".into(),
                };
                canvas.paragraph(&footnote, area.moved(vec2(0.0, 6.0)), Style::dim(13.0).centred());
            }
        });
        match &self.overlay {
            Some(Overlay::Search(prompt)) if self.header_prompt(&arcade.ui).is_none() => {
                prompt.draw(canvas, &arcade.ui, accent)
            }
            Some(Overlay::Stage(_, dialog)) => dialog.draw(canvas, &arcade.ui, accent),
            _ => {}
        }
    }

    fn takes_keys(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Search(_)))
    }
}
