//! What this is, and where it keeps things.

use super::Arcade;
use super::screen::{Scene, Step};
use crate::draw::{Canvas, Style, vec2};
use crate::input::Event;
use crate::platform::host::HAS_FOLDER;
use crate::ui::{Control, Look, Menu, Pace, Page, Pick, draw_logo, paragraph_height};

const BODY: Style = Style::plain(14.5);

/// None is the logo.
#[derive(Default)]
pub struct About(Menu<Option<usize>>);

fn sections(arcade: &Arcade) -> [(&'static str, String); 3] {
    let stages = match arcade.store.levels_folder().filter(|_| HAS_FOLDER) {
        Some(folder) => format!(
            "Every stage is a short text file. Choose Make a stage, or put files and folders in\n{}",
            folder.display()
        ),
        None => "Choose Make a stage, or remix any stage. A short code shares it.".into(),
    };
    [
        ("Your stages", stages),
        ("Your data", "Scores, settings and games in progress stay on this device. Nothing is sent anywhere.".into()),
        ("Licence", "Free software, under the MIT or the Apache 2.0 licence. Built on macroquad. The typeface is Manrope, under the SIL Open Font License.".into()),
    ]
}

fn page(arcade: &Arcade) -> Page<Option<usize>> {
    let mut page = Page::titled(&arcade.ui, "About", 620.0).hints(&[(Control::Back, "Back")]);
    page.begin_list(page.body);
    page.list_rows(92.0, 1, [(None, Look::Decoration)]);
    for (index, (heading, text)) in sections(arcade).iter().enumerate() {
        page.list_heading(None, *heading);
        page.list_rows(paragraph_height(text, page.list.w, BODY) + 4.0, 1, [(Some(index), Look::Decoration)]);
    }
    page
}

impl Scene for About {
    fn handle(&mut self, event: &Event, arcade: &mut Arcade) {
        if self.0.handle(event, &page(arcade), &mut arcade.ui) == Some(Pick::Back) {
            arcade.go(Step::Back);
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) -> Pace {
        self.0.advance(seconds, &page(arcade))
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        self.0.draw_with(&page(arcade), canvas, arcade.house_accent(), |canvas, section, mut area, _| match section {
            Some(index) => _ = canvas.paragraph(&sections(arcade)[index].1, area, BODY),
            None => {
                draw_logo(canvas, area.cut_left(72.0).at_most(vec2(72.0, 72.0)), [1.0; 4]);
                let mut words = area.inset_by(16.0, 16.0);
                canvas.label(concat!("Quadcade ", env!("CARGO_PKG_VERSION")), words.cut_top(36.0), Style::bold(28.0));
                canvas.label("A small, instant, offline arcade", words, Style::dim(15.0));
            }
        });
    }
}
