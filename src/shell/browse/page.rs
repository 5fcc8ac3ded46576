//! Where the list's buttons, options and cards go.

use super::{Browse, Choice, cards};
use crate::draw::{Icon, Part, Rect};
use crate::input::Device;
use crate::shell::Arcade;
use crate::sim::counted;
use crate::ui::{Control, GAP, Look, Page};

const CARD_WIDTH: f32 = 150.0;
pub const SEARCH: Icon = Icon(&[Part::Ring(-0.15, -0.15, 0.55, 0.22), Part::Stroke(&[(0.3, 0.3), (0.75, 0.75)], 0.26)]);
const HELP: Icon = Icon(&[
    Part::Arc(0.0, -0.38, 0.42, 0.24, -0.25, 0.45),
    Part::Stroke(&[(0.13, 0.02), (0.0, 0.12), (0.0, 0.26)], 0.24),
    Part::Disc(0.0, 0.74, 0.16),
]);
const PODIUM: Icon = Icon(&[
    Part::Block(-0.6, 0.35, 0.24, 0.4, 0.08),
    Part::Block(0.0, 0.0, 0.24, 0.75, 0.08),
    Part::Block(0.6, 0.5, 0.24, 0.25, 0.08),
]);

impl Browse {
    pub(super) fn page(&self, arcade: &Arcade) -> Page<Choice> {
        let (ui, settings, sign) = (&arcade.ui, arcade.store.settings(), &self.game.sign);
        let title = if self.query.is_empty() { self.game.title().into() } else { format!("“{}”", self.query) };
        let hints = [
            (Control::Confirm, "Play"),
            (Control::More, "Remix, share…"),
            (Control::Key("/"), "Search"),
            (Control::Back, "Back"),
        ];
        let is_typing = self.header_prompt(ui).is_some();
        let mut page = match is_typing {
            true => Page::titled(ui, "", 1200.0).hints(&[(Control::Confirm, "Done"), (Control::Back, "Cancel")]),
            false => Page::titled(ui, title, 1200.0).hints(&hints),
        };
        let header = page.header;
        let icons = [
            (Choice::Scores, PODIUM, "Scores"),
            (Choice::Help, HELP, "How to play"),
            (Choice::Search, SEARCH, "Search"),
        ];
        for (choice, icon, name) in icons.into_iter().skip(sign.toy.into()) {
            let area = page.header.cut_right(ui.row());
            page.header.cut_right(GAP);
            page.add(choice, area, Look::Icon(icon, name));
        }

        let party = settings.parties.get(self.game.id).copied().unwrap_or_default();
        let people = counted(party.people.into(), "player");
        let computers = match (party.computers, sign.computers.to_lowercase()) {
            (0, role) => format!("No {role}"),
            (count, role) => counted(count.into(), role.trim_end_matches('s')),
        };
        let options = [
            (Choice::Difficulty, !sign.toy, settings.difficulty.name().into()),
            (Choice::People, self.largest.people > 1, people),
            (Choice::Computers, self.largest.computers > 0, computers),
        ];
        let options: Vec<_> = options
            .into_iter()
            .filter(|option| option.1)
            .map(|(choice, _, value)| (choice, Look::Stepper(String::new(), value)))
            .collect();
        let wanted = options.len() as f32 * 146.0;
        if page.header.w > wanted + 110.0 {
            let row = page.header.cut_right(wanted);
            page.add_grid(row, options.len(), options);
        } else if !options.is_empty() {
            let row = page.body.cut_top(ui.row());
            page.body.cut_top(GAP);
            page.add_grid(row, options.len(), options);
        }

        if is_typing {
            page.widgets.retain(|widget| !widget.area.overlaps(header));
            page.add(Choice::Search, header, Look::Custom);
        }

        page.begin_list(page.body);
        let suspended = arcade.shelf.bookmarks().enumerate().filter(|(_, bookmark)| bookmark.game == self.game.id);
        page.list_rows(
            ui.row(),
            if ui.is_tall() { 1 } else { 2 },
            suspended.map(|(place, _)| (Choice::Continue(place), Look::Custom)),
        );
        let columns = ((page.list.w / CARD_WIDTH).round() as usize).max(2);
        let height = (page.list.w / columns as f32 * 0.68).round() + cards::WORDS_HEIGHT;
        for (listing, entries) in &self.shown {
            page.list_rows(42.0, 1, [(Choice::Heading(*listing), Look::Decoration)]);
            page.list_rows(
                height,
                columns,
                entries.iter().map(|entry| (Choice::Stage((*listing, *entry)), Look::Custom)),
            );
        }
        page.list_rows(64.0, 1, [(Choice::Footnote, Look::Decoration)]);
        if ui.device == Device::Touch {
            let in_sight = page.widgets.iter().filter(|widget| self.menu.shows(widget, &page));
            let corners = in_sight.filter_map(|widget| match widget.choice {
                Choice::Stage(place) => Some((place, Rect::between(widget.area.max() - ui.row(), widget.area.max()))),
                _ => None,
            });
            corners
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|(place, area)| page.add_listed(Choice::More(place), area, Look::Custom));
        }
        page
    }
}
