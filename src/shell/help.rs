//! How to play a game: its aim, its controls, and everything that can be on its field.

use super::Arcade;
use super::hints::control_hints;
use super::screen::{Scene, Step};
use crate::cabinet::{Game, Reading, Sight, Stage, Steering};
use crate::draw::{Canvas, Colour, Rect, Style, Vec2, vec2};
use crate::input::{Binding, Device, Event};
use crate::level::Tile;
use crate::platform::host::HAS_WINDOW;
use crate::sim::Grid;
use crate::ui::{Control, Hint, Look, Menu, Pace, Page, Pick, draw_hint, paragraph_height};

const BODY: Style = Style::plain(14.5);

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Heading,
    Paragraph(usize),
    Control(usize),
    Tile(usize),
    Sight(usize),
}

pub struct Help {
    game: Game,
    /// Draws the tiles.
    sample: Option<Stage>,
    tiles: Vec<(&'static str, Tile)>,
    sights: Vec<Sight>,
    menu: Menu<Item>,
}

impl Help {
    pub fn new(game: Game) -> Self {
        let sample = Reading::of_text(game.schema.starter, "").into_stage().ok();
        let tiles = game
            .schema
            .layers()
            .into_iter()
            .take(1)
            .flat_map(|(layer, tiles)| tiles.iter().map(move |tile| (layer, *tile)))
            .collect();
        Self { game, sample, tiles, sights: (game.sights)(), menu: Menu::default() }
    }

    fn controls(&self, arcade: &Arcade) -> Vec<Hint> {
        let (sign, device) = (&self.game.sign, arcade.ui.device);
        let mut hints = control_hints(sign, 1, arcade);
        if device == Device::Keyboard && sign.steering == Steering::Slide {
            hints.push(Hint::new("Mouse", "Move and launch"));
        }
        let shared = [
            (Binding::Rewind, "Hold to rewind"),
            (Binding::Pause, "Pause"),
            (Binding::Mute, "Mute"),
            (Binding::FullScreen, "Full screen"),
        ];
        let shared = shared
            .into_iter()
            .take(if HAS_WINDOW { 4 } else { 3 })
            .skip(sign.toy.into())
            .map(|(binding, does)| Hint::new(arcade.bindings().label(binding, device), does));
        hints.extend(shared.filter(|hint| device != Device::Touch && !hint.keys.is_empty()));
        hints
    }

    fn page(&self, arcade: &Arcade) -> Page<Item> {
        let mut page = Page::titled(&arcade.ui, format!("How to play {}", self.game.title()), 900.0)
            .hints(&[(Control::Move, "Scroll"), (Control::Back, "Back")]);
        page.begin_list(page.body);
        for (index, text) in self.game.sign.how_to.iter().enumerate() {
            page.list_rows(paragraph_height(text, page.list.w, BODY), 1, [(Item::Paragraph(index), Look::Decoration)]);
        }
        let columns = |width: f32| ((page.body.w / width) as usize).max(1);
        let (narrow, wide) = (columns(170.0), columns(270.0));
        let items = |item: fn(usize) -> Item, count| (0..count).map(move |index| (item(index), Look::Decoration));
        page.list_heading(Item::Heading, "Controls");
        page.list_rows(20.0, narrow, items(Item::Control, self.controls(arcade).len()));
        page.list_heading(Item::Heading, "On the field");
        page.list_rows(62.0, wide, items(Item::Tile, self.tiles.len()).chain(items(Item::Sight, self.sights.len())));
        page
    }

    fn draw_tile(&self, canvas: &mut Canvas, (layer, tile): (&str, Tile), area: Rect) {
        let Some(stage) = &self.sample else { return };
        let grid = Grid::new(1, 1, tile.symbols.chars().next().unwrap_or('.'));
        let window = Rect::sized(vec2(1.0, stage.cell_height())).inset(-0.12);
        canvas.within(area.fit(window.size()), window, |canvas| stage.draw_tiles(layer, &grid, canvas));
    }
}

/// Returns the place of the picture.
fn draw_entry(canvas: &mut Canvas, mut area: Rect, name: &str, about: &str) -> Rect {
    canvas.panel(area, 8.0, Colour::FIELD);
    let picture = area.cut_left(58.0).at_most(Vec2::splat(46.0));
    let mut words = area.inset_by(2.0, 4.0);
    canvas.label(name, words.cut_top(20.0), Style::bold(14.0));
    canvas.paragraph(about, Rect { w: words.w - 4.0, ..words }, Style::dim(12.0));
    picture
}

impl Scene for Help {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade) {
        if self.menu.handle(event, &self.page(arcade), &mut arcade.ui) == Some(Pick::Back) {
            arcade.go(Step::Back);
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace {
        self.menu.advance(seconds, &self.page(arcade))
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let controls = self.controls(arcade);
        self.menu.draw_with(&self.page(arcade), canvas, arcade.accent(self.game), |canvas, item, area, _| match item {
            Item::Paragraph(index) => _ = canvas.paragraph(self.game.sign.how_to[index], area, BODY),
            Item::Control(index) => draw_hint(canvas, &controls[index], area.at(0.0, 0.5), area.w),
            Item::Tile(index) => {
                let picture = draw_entry(canvas, area, self.tiles[index].1.name, self.tiles[index].1.about);
                self.draw_tile(canvas, self.tiles[index], picture);
            }
            Item::Sight(index) => {
                let Sight { name, about, draw } = &self.sights[index];
                let picture = draw_entry(canvas, area, name, about);
                canvas.within(picture, Rect::sized(Vec2::ONE).inset(-0.06), draw);
            }
            Item::Heading => {}
        });
    }
}
