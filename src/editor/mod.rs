//! Making stages: the player's own files, and the editor for one of them.

use crate::cabinet::Stage;
use crate::draw::{Canvas, Colour};
use crate::input::Event;
use crate::store::Store;
use crate::ui::{Dialog, Pace, Ui};
use std::path::PathBuf;

pub enum Opening {
    /// The list of the player's stages.
    Home,
    /// A level, even a broken one, or a file that is yet to be made.
    File(PathBuf),
    /// A copy of this stage, in the levels folder.
    Remix(Stage),
}

pub enum Exit {
    Close,
    /// Play this unranked, and then come back.
    Test {
        stage: Stage,
        bot: bool,
    },
}

pub struct Workshop {
    notice: Dialog<()>,
}

impl Workshop {
    pub fn open(_: Opening, _: &mut Ui, _: &mut Store) -> Self {
        Self { notice: Dialog::new("Make a stage", "Run `quadcade new` to start a level file.", &[((), "Back")]) }
    }

    pub fn handle(&mut self, event: &Event, ui: &mut Ui, _: &mut Store) -> Option<Exit> {
        self.notice.handle(event, ui).map(|_| Exit::Close)
    }

    pub fn advance(&mut self, _seconds: f32, _: &mut Ui, _: &mut Store) -> Pace {
        Pace::Still
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        self.notice.draw(canvas, ui, Colour::TEXT);
    }

    pub fn takes_paste(&self) -> bool {
        false
    }

    pub fn keep_draft(&mut self, _: &mut Store) {}
}
