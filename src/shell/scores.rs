//! The high-score tables.

use super::Arcade;
use super::course::Claim;
use super::screen::{Scene, Step};
use super::table::Table;
use crate::cabinet::Game;
use crate::draw::{Canvas, Colour, Hue, Rect, Style, icons, vec2};
use crate::input::Event;
use crate::sim::{clock, grouped};
use crate::store::{Entry, Ranking};
use crate::ui::{Control, GAP, Look, Menu, Pace, Page, Pick, stepped};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Table,
    Row(usize),
}

pub struct Scores {
    /// The most lately played first.
    tables: Vec<(Table, Ranking)>,
    shown: usize,
    title: String,
    /// The entry to point out.
    marked: Option<u64>,
    menu: Menu<Item>,
}

impl Scores {
    pub fn of(game: Option<Game>, arcade: &Arcade) -> Self {
        let tables = arcade.store.tables().filter_map(|(name, ranking)| Some((Table::parse(name)?, ranking)));
        let mut tables: Vec<_> = tables.filter(|(table, _)| game.is_none_or(|game| game == table.game)).collect();
        let last_played = |table: &Table| arcade.store.scores(&table.to_string()).iter().map(|entry| &entry.date).max();
        tiny_sort::stable::sort_by_key(&mut tables, |(table, _)| std::cmp::Reverse(last_played(table)));
        let mut scores = Self { tables, shown: 0, title: String::new(), marked: None, menu: Menu::default() };
        scores.show(0);
        scores
    }

    pub fn showing(claim: &Claim, arcade: &Arcade) -> Self {
        let mut scores = Self { marked: Some(claim.entry.id), ..Self::of(None, arcade) };
        scores.show(scores.tables.iter().position(|(table, _)| table.to_string() == claim.table).unwrap_or(0));
        scores
    }

    fn show(&mut self, index: usize) {
        (self.shown, self.title) = (index, self.tables.get(index).map(|(table, _)| table.title()).unwrap_or_default());
    }

    fn entries<'a>(&self, arcade: &'a Arcade) -> &'a [Entry] {
        self.tables.get(self.shown).map_or(&[], |(table, _)| arcade.store.scores(&table.to_string()))
    }

    fn page(&self, arcade: &Arcade) -> Page<Item> {
        let hints = [(Control::Adjust, "Other tables"), (Control::Back, "Back")];
        let mut page =
            Page::titled(&arcade.ui, "High scores", 620.0).hints(&hints[usize::from(self.tables.len() < 2)..]);
        if let Some((table, _)) = self.tables.get(self.shown) {
            let row = page.body.cut_top(arcade.ui.row());
            page.add(
                Item::Table,
                row,
                Look::Stepper(String::new(), format!("{} · {}", self.title, table.conditions())),
            );
            page.body.cut_top(GAP);
            page.begin_list(page.body);
            page.list_rows(24.0, 1, (0..self.entries(arcade).len()).map(|place| (Item::Row(place), Look::Decoration)));
        }
        page
    }
}

impl Scene for Scores {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade) {
        match self.menu.handle(event, &self.page(arcade), &mut arcade.ui) {
            Some(Pick::Stepped(_, by)) => self.show(stepped(self.shown, by, self.tables.len())),
            Some(Pick::Back) => arcade.go(Step::Back),
            _ => {}
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace {
        self.menu.advance(seconds, &self.page(arcade))
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let (page, table) = (self.page(arcade), self.tables.get(self.shown));
        let accent = table.map_or(arcade.house_accent(), |(table, _)| arcade.accent(table.game));
        if table.is_none() {
            let centre = page.body.at(0.5, 0.4);
            canvas.icon(icons::STAR, centre - vec2(0.0, 50.0), 64.0, Colour::LINE);
            canvas.text("No scores yet", centre + vec2(0.0, 8.0), Style::bold(20.0).centred());
            canvas.label(
                "Finish a game, and the first place is yours.",
                Rect::around(centre + vec2(0.0, 38.0), vec2(page.body.w, 20.0)),
                Style::dim(14.0).centred(),
            );
        }
        self.menu.draw_with(&page, canvas, accent, |canvas, item, area, _| {
            let Item::Row(place) = item else { return };
            let entry = &self.entries(arcade)[place];
            canvas.panel(
                area.inset_by(0.0, -2.0),
                7.0,
                if self.marked == Some(entry.id) { Colour::PANEL.mix(accent, 0.3) } else { Colour::FIELD },
            );
            let (mut row, strong) = (area.inset_by(12.0, 0.0), Style::bold(15.0));
            canvas.label(
                &(place + 1).to_string(),
                row.cut_left(30.0),
                strong.colour(if place == 0 { canvas.palette[Hue::Yellow] } else { Colour::DIM }),
            );
            let figure =
                if matches!(table, Some((_, Ranking::Time))) { clock(entry.ticks) } else { grouped(entry.score) };
            canvas.label(&figure, row.cut_right(90.0), strong.right());
            canvas.label(&entry.date, row.cut_right(76.0), Style::dim(12.5).right());
            canvas.label(&entry.name, row, strong);
        });
    }
}
