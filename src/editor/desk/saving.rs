//! Saving and leaving, without losing the player's work or what another program wrote.

use super::act::Act;
use super::{Desk, Outside};
use crate::editor::draft::Draft;
use crate::editor::look::sentence;
use crate::editor::origin::Origin;
use crate::editor::{Turn, free_path, shelf};
use crate::store::{Slot, Store};
use crate::ui::sounds;

impl Desk {
    pub(super) fn has_changes(&self) -> bool {
        *self.document.text() != self.origin.saved
    }

    pub(super) fn keep_draft(&self, store: &mut Store) {
        if self.has_changes() { Draft::keep(&self.origin, self.text(), store) } else { store.clear(Slot::Draft) }
    }

    pub(super) fn leave(&mut self, turn: Turn) -> Option<Turn> {
        if !self.has_changes() {
            return Some(turn);
        }
        self.leaving = Some(turn);
        self.ask(
            "Save your work?",
            format!("{} has changes that are not saved.", self.origin.name()),
            [Act::Save, Act::Discard],
        );
        None
    }

    pub(super) fn discard(&mut self, store: &mut Store) -> Option<Turn> {
        // So that nothing is left for a last draft to keep.
        self.origin.saved = self.document.text().clone();
        store.clear(Slot::Draft);
        self.leaving.take()
    }

    pub(super) fn save(&mut self, outside: &mut Outside) -> Option<Turn> {
        if !self.origin.changed_on_disk() {
            return self.write(self.origin.clone(), outside);
        }
        let body = format!("Something else has written {} since it was opened here.", self.origin.name());
        self.ask("The file has changed", body, [Act::SaveCopy, Act::Overwrite, Act::Reload]);
        None
    }

    /// Beside the file, or in the levels folder if that fails.
    pub(super) fn save_copy(&mut self, outside: &mut Outside) -> Option<Turn> {
        let copy = |path| Origin { path, seen: None, ..self.origin.clone() };
        let mut beside = copy(shelf::beside(&self.origin.path));
        if self.origin.path.has_root() && beside.write(self.document.text()).is_ok() {
            return self.saved_as(beside, outside);
        }
        self.write(copy(free_path(outside.store, self.document.stage().map(|stage| stage.game))), outside)
    }

    pub(super) fn write(&mut self, mut origin: Origin, outside: &mut Outside) -> Option<Turn> {
        let Err(error) = origin.write(self.document.text()) else { return self.saved_as(origin, outside) };
        outside.ui.play(sounds::REFUSE);
        self.ask("Not saved", format!("{} cannot be written: {error}.", origin.name()), [Act::SaveCopy]);
        None
    }

    fn saved_as(&mut self, origin: Origin, Outside { ui, store, .. }: &mut Outside) -> Option<Turn> {
        self.origin = origin;
        self.keep_draft(store);
        ui.play(sounds::STAR);
        let name = self.origin.name();
        ui.notify(match (self.document.reading().first_error(), self.shown_problem()) {
            (Some(error), _) => format!("Saved {name}, but it cannot be played yet. {}", sentence(&error.message)),
            (None, Some(warning)) => format!("Saved {name}. {}", sentence(&warning.message)),
            (None, None) => format!("Saved {name}"),
        });
        self.leaving.take()
    }

    /// Takes in a change that another program made, if there is no work here to lose by it.
    pub(super) fn notice_file(&mut self, outside: &mut Outside) {
        if !self.has_changes() && self.origin.changed_on_disk() {
            self.reload(outside);
        }
    }

    pub(super) fn reload(&mut self, Outside { ui, store, .. }: &mut Outside) {
        self.leaving = None;
        match Origin::read(&self.origin.path) {
            Err(refusal) => ui.refuse(refusal),
            Ok(origin) => {
                self.document.change(origin.saved.to_string());
                self.origin = origin;
                self.changed(store);
                ui.notify(format!("Loaded {} again. Undo brings back what was here.", self.origin.name()));
            }
        }
    }
}
