//! Narrowing the list as the player types.

use super::{Browse, Choice, Overlay};
use crate::input::{Device, Event, Key, Phase, Touch};
use crate::library::{Label, Listing};
use crate::sim::{Party, counted};
use crate::ui::{Answer, Menu, Prompt, Ui};

const TITLE: &str = "Find a stage or a pack";
/// In characters.
const LONGEST_QUERY: usize = 40;

impl Browse {
    pub(super) fn sift(&mut self) {
        let query = self.query.to_lowercase();
        let is_ours = |label: &Label| label.may_be_of(self.game);
        let sifted = self.listings.iter().enumerate().map(|(place, Listing { pack, labels })| {
            let whole = pack.info.title.to_lowercase().contains(&query);
            let suits = |label: &Label| is_ours(label) && (whole || label.name.to_lowercase().contains(&query));
            (place, (0..labels.len()).filter(|index| suits(&labels[*index])).collect::<Vec<_>>())
        });
        self.shown = sifted.filter(|(_, entries)| !entries.is_empty()).collect();
        // Whatever the query, so that the options stay put while it is typed.
        let ours = self.listings.iter().flat_map(|listing| listing.labels.iter()).filter(|label| is_ours(label));
        self.largest = ours.fold(Party { people: 0, computers: 0 }, |most, label| Party {
            people: most.people.max(label.people),
            computers: most.computers.max(label.computers),
        });
    }

    pub(super) fn search(&mut self, query: &str) {
        if query != self.query {
            self.query = query.into();
            self.sift();
            let first = self.shown.first().map(|(listing, entries)| Choice::Stage((*listing, entries[0])));
            self.menu = Menu::on(first.unwrap_or(Choice::Search));
        }
    }

    pub(super) fn begin_search(&mut self) {
        self.overlay = Some(Overlay::Search(Prompt::new(TITLE, &self.query, LONGEST_QUERY)));
    }

    /// With a keyboard the query is typed in the header, and the list stays in sight.
    pub(super) fn header_prompt(&self, ui: &Ui) -> Option<&Prompt> {
        match &self.overlay {
            Some(Overlay::Search(prompt)) if ui.device == Device::Keyboard => Some(prompt),
            _ => None,
        }
    }

    /// Says whether that used the event up.
    pub(super) fn type_query(&mut self, mut prompt: Prompt, event: &Event, ui: &mut Ui) -> bool {
        let leaves = matches!(event.key(), Some(Key::Down | Key::Tab));
        if ui.device == Device::Keyboard && (leaves || matches!(event, Event::Touch(_) | Event::Wheel(_))) {
            let is_click = matches!(event, Event::Touch(Touch { phase: Phase::Down, .. }));
            self.overlay = (!leaves && !is_click).then_some(Overlay::Search(prompt));
            return leaves;
        }
        let answer = prompt.handle(event, ui);
        self.search(if answer == Some(Answer::Cancelled) { "" } else { prompt.text() });
        // Our own keys hide most of the list.
        let found = self.shown.iter().map(|(_, entries)| entries.len() as u32).sum();
        prompt.retitle(if self.query.is_empty() { TITLE.into() } else { format!("{} found", counted(found, "stage")) });
        self.overlay = answer.is_none().then_some(Overlay::Search(prompt));
        true
    }
}
