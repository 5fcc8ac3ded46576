//! Laying out and drawing the list.

use super::card::Picture;
use super::{Act, Home, PACK_SETTINGS};
use crate::draw::{self, Canvas, Colour, Rect, Style, vec2};
use crate::editor::icons;
use crate::editor::look::{ACCENT, draw_button, draw_thumbnail, draw_words, mark};
use crate::editor::origin::file_name;
use crate::games::GAMES;
use crate::platform::host::HAS_FOLDER;
use crate::ui::{Control, GAP, Look, Page, Ui, Widget};

const ITEM_HEIGHT: f32 = 56.0;
const SIDE_BUTTON: f32 = 48.0;
const NOTE: Style = Style::dim(13.0);

impl Home {
    pub(super) fn page(&self, ui: &Ui) -> Page<Act> {
        let hints =
            [(Control::Move, "Choose"), (Control::Confirm, "Open"), (Control::More, "More"), (Control::Back, "Back")];
        let mut page = Page::titled(ui, &self.title, 860.0).hints(&hints);
        let width = page.body.w;
        // These stay in sight, however far the list has scrolled.
        let pending =
            [(!self.deletions.is_empty()).then_some(Act::Undelete), self.moving.as_ref().map(|_| Act::PutHere)];
        let pending: Vec<_> = pending.into_iter().flatten().map(|act| (act, Look::Primary(self.label(act)))).collect();
        let pending_row =
            page.body.cut_bottom(if pending.is_empty() { 0.0 } else { ui.row() + GAP }).cut_bottom(ui.row());
        page.begin_list(page.body);
        page.list_heading(Act::Note, if self.in_pack() { "New stage in this pack" } else { "New stage" });
        let columns = GAMES.len().min((width / 100.0) as usize).max(1);
        let height = if self.in_pack() || page.body.h < 330.0 { 84.0 } else { 116.0 };
        page.list_rows(height, columns, (0..GAMES.len()).map(|game| (Act::New(game), Look::Custom)));
        let mut acts = if self.in_pack() { vec![Act::Settings] } else { vec![Act::NewPack, Act::PasteCode] };
        acts.extend((!HAS_FOLDER && !self.in_pack()).then_some(Act::PickFile));
        page.list_rows(ui.row(), acts.len(), acts.into_iter().map(|act| (act, Look::Button(self.label(act)))));
        page.list_heading(Act::Note, if self.in_pack() { "Stages, in play order" } else { "Your stages" });
        if let Some(note) = &self.note {
            let lines = NOTE.wrap(note, width - 4.0).len().min(4) as f32;
            page.list_rows(lines * NOTE.line_height() + 1.0, 1, [(Act::Note, Look::Decoration)]);
        }
        self.list_items(&mut page, if width >= 700.0 && !self.in_pack() { 2 } else { 1 });
        page.add_grid(pending_row.at_most(vec2(260.0 * pending.len() as f32, ui.row())), pending.len(), pending);
        page
    }

    fn list_items(&self, page: &mut Page<Act>, columns: usize) {
        let first = page.widgets.len();
        page.list_rows(ITEM_HEIGHT, columns, (0..self.items.len()).map(|place| (Act::Open(place), Look::Custom)));
        let mut buttons = Vec::with_capacity(self.items.len());
        for (place, (item, widget)) in self.items.iter().zip(&mut page.widgets[first..]).enumerate() {
            let count = if self.in_pack() && !item.is_folder { 3 } else { 1 };
            for choice in [Act::Actions(place), Act::Later(place), Act::Earlier(place)].into_iter().take(count) {
                buttons.push(Widget {
                    choice,
                    area: widget.area.cut_right(SIDE_BUTTON),
                    look: Look::Custom,
                    listed: true,
                });
                widget.area.cut_right(3.0);
            }
        }
        page.widgets.extend(buttons);
    }

    pub(super) fn label(&self, act: Act) -> String {
        let file = |place: usize| file_name(&self.items[place].path);
        match act {
            Act::New(game) => GAMES[game].title().into(),
            Act::NewPack => "New pack".into(),
            Act::PasteCode => "Paste a code".into(),
            Act::PickFile => "Open a file".into(),
            Act::Settings => PACK_SETTINGS.into(),
            Act::Undelete => "Undo delete".into(),
            Act::PutHere => "Put it here".into(),
            Act::Open(place) => file(place),
            Act::Actions(place) => format!("More for {}", file(place)),
            Act::Earlier(place) => format!("{} earlier", file(place)),
            Act::Later(place) => format!("{} later", file(place)),
            _ => String::new(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        if let Some((form, _)) = &self.settings {
            form.draw(&form.page(ui, PACK_SETTINGS), canvas, true);
            return form.draw_prompt(canvas, ui);
        }
        self.menu.draw_with(&self.page(ui), canvas, ACCENT, |canvas, act, area, focused| {
            if act == Act::Note {
                return draw_words(canvas, self.note.as_deref().unwrap_or_default(), area.inset_by(2.0, 0.0), NOTE);
            }
            draw_button(canvas, area, None, focused);
            match act {
                Act::New(game) => self.draw_game(canvas, game, area),
                Act::Open(place) => self.draw_item(canvas, place, area),
                Act::Earlier(_) => canvas.icon(draw::icons::ARROW, area.centre(), 16.0, Colour::DIM),
                Act::Later(_) => canvas.icon_turned(draw::icons::ARROW, area.centre(), 16.0, 0.5, Colour::DIM),
                _ => canvas.icon(icons::MORE, area.centre(), 20.0, Colour::TEXT),
            }
        });
        if let Some(popup) = &self.popup {
            popup.draw(canvas, ui);
        }
    }

    fn draw_game(&self, canvas: &mut Canvas, game: usize, area: Rect) {
        let mut inside = area.inset(7.0);
        let mut name = inside.cut_bottom(24.0).moved(vec2(2.0, 3.0));
        if let Some(stage) = &self.starters[game] {
            draw_thumbnail(canvas, stage, inside);
        }
        canvas.icon(draw::icons::PLUS, name.cut_left(18.0).at(0.4, 0.5), 12.0, canvas.palette[GAMES[game].sign.accent]);
        canvas.label(GAMES[game].title(), name, Style::bold(15.0));
    }

    fn draw_item(&self, canvas: &mut Canvas, place: usize, area: Rect) {
        let (path, mut inside) = (&self.items[place].path, area.inset(6.0));
        let picture = inside.cut_left(if area.w < 240.0 { 44.0 } else { 64.0 });
        inside.cut_left(10.0);
        let title = inside.cut_top(24.0);
        let Some(card) = self.cards.get(path) else {
            canvas.label(&file_name(path), title, Style::bold(15.0).colour(Colour::DIM));
            return;
        };
        let tone = card.error.as_ref().map_or(Colour::DIM, |error| mark(canvas, error).1);
        match &card.picture {
            Picture::Stage(stage) => draw_thumbnail(canvas, stage, picture),
            Picture::Pack(backdrop) => {
                canvas.backdrop(*backdrop, picture, 6.0, 0.0);
                canvas.icon(icons::FOLDER, picture.centre(), 26.0, ACCENT);
            }
            Picture::Nothing => canvas.icon(icons::ERROR, picture.centre(), 24.0, tone),
        }
        let is_moving = self.moving.as_ref() == Some(path);
        canvas.label(&card.title, title, Style::bold(15.0).colour(if is_moving { ACCENT } else { Colour::TEXT }));
        canvas.label(&card.detail, inside, Style::dim(12.0).colour(tone));
    }
}
