//! What the list shows of a stage or a pack.

use crate::cabinet::{Content, Stage};
use crate::editor::origin::file_name;
use crate::editor::shelf;
use crate::level::{Backdrop, PACK_FILE, PackInfo, Problem};
use crate::library::open::read_file;
use crate::platform::storage::Listed;
use crate::sim::counted;
use crate::ui::typeset;
use std::path::Path;

pub enum Picture {
    Stage(Box<Stage>),
    Pack(Backdrop),
    Nothing,
}

pub struct Card {
    pub title: String,
    pub detail: String,
    pub picture: Picture,
    pub error: Option<Problem>,
}

impl Card {
    pub fn of(item: &Listed) -> Self {
        let file = file_name(&item.path);
        if item.is_folder {
            let PackInfo { title, backdrop, .. } = pack_info(&item.path);
            let detail = format!("Pack of {} · {file}", counted(shelf::count(&item.path) as u32, "stage"));
            return Self { title, detail, picture: Picture::Pack(backdrop), error: None };
        }
        let reading = read_file(&item.path);
        let (stage, error) = (reading.draft().cloned().map(Box::new), reading.first_error().cloned());
        let detail = match (&error, &stage) {
            (Some(error), _) => format!("Line {}: {}", error.position(&reading.text).0, typeset(&error.message)),
            (None, Some(stage)) => format!("{} · {file}", stage.game.title()),
            (None, None) => "Not a stage".into(),
        };
        let title = stage.as_ref().map_or(file, |stage| stage.header.name.clone());
        Self { title, detail, picture: stage.map_or(Picture::Nothing, Picture::Stage), error }
    }
}

/// Its title is the folder's name, unless it gives one.
pub fn pack_info(folder: &Path) -> PackInfo {
    let info =
        if let Content::Pack(info) = read_file(&folder.join(PACK_FILE)).content { info } else { PackInfo::default() };
    if info.title.is_empty() { PackInfo { title: file_name(folder), ..info } } else { info }
}
