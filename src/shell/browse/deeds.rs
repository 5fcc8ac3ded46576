//! What can be done with a stage in the list.

use super::{Browse, Overlay, Place};
use crate::editor::Opening;
use crate::library::Listing;
use crate::shell::run::Run;
use crate::shell::{Arcade, Screen};
use crate::ui::{Dialog, typeset};

#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Play,
    Watch,
    Edit,
    Share,
    Close,
}

impl Browse {
    pub(super) fn offer(&mut self, place: Place) {
        let Listing { pack, labels } = &self.listings[place.0];
        let (label, has_file) = (&labels[place.1], pack.entries[place.1].path().is_some());
        let edit = (Deed::Edit, if has_file { "Edit" } else { "Remix" });
        let dialog = match (&label.fault, self.thumbnails.stage(pack, place.1)) {
            (None, Ok(stage)) => {
                let author = if stage.header.author.is_empty() {
                    String::new()
                } else {
                    format!("\nby {}", stage.header.author)
                };
                let mut deeds = vec![
                    (Deed::Play, "Play"),
                    (Deed::Watch, "Watch the bot"),
                    edit,
                    (Deed::Share, "Share a code"),
                    (Deed::Close, "Back"),
                ];
                deeds.retain(|(deed, _)| *deed != Deed::Watch || !self.game.sign.toy);
                Dialog::new(&label.name, format!("{}{author}", stage.terms.goal), &deeds)
            }
            (fault, read) => {
                let deeds = [edit, (Deed::Close, "Back")];
                Dialog::new(
                    &label.name,
                    typeset(&fault.clone().or(read.err()).unwrap_or_default()),
                    &deeds[usize::from(!has_file)..],
                )
            }
        };
        self.overlay = Some(Overlay::Stage(place, dialog));
    }

    pub(super) fn act(&mut self, deed: Deed, place @ (listing, index): Place, arcade: &mut Arcade) {
        let pack = self.listings[listing].pack.clone();
        let screen = match (deed, pack.entries[index].path(), self.thumbnails.stage(&pack, index)) {
            (Deed::Close, ..) => return,
            (Deed::Edit, Some(path), _) => Screen::editor(Opening::File(path.into()), arcade),
            (_, _, Err(_)) => return self.offer(place),
            (Deed::Edit, None, Ok(stage)) => Screen::editor(Opening::Remix(stage), arcade),
            (Deed::Play, _, Ok(stage)) => Run::of(pack, index, &stage, arcade).into(),
            (Deed::Watch, _, Ok(stage)) => Run::trial_in(pack, index, &stage, true, arcade).into(),
            (Deed::Share, _, Ok(stage)) => return arcade.ui.share(&stage),
        };
        arcade.open(screen);
    }
}
