//! Live reload: looking at the file of the stage in play.

use crate::cabinet::Stage;
use crate::library::{Library, Origin, Pack};
use crate::platform::errand::Errand;
use crate::platform::host::HAS_FOLDER;
use crate::platform::storage::{self, Stamp};
use crate::shell::course::Course;
use crate::ui::Pace;
use std::path::PathBuf;
use std::sync::Arc;

const LOOK_EVERY: f32 = 0.12;

type Reread = (Arc<Pack>, Result<Stage, String>);

pub struct Watch {
    path: PathBuf,
    stamp: Option<Stamp>,
    since_look: f32,
    /// The file was not there at the last look.
    missed: bool,
    /// Why the file as it now stands cannot be played.
    pub fault: Option<String>,
    reading: Option<Errand<Reread>>,
}

impl Watch {
    pub fn of(course: &Course) -> Option<Self> {
        let path = match (course.pack.entries[course.index].path(), &course.pack.origin) {
            _ if !HAS_FOLDER => return None,
            (Some(file), _) => file.into(),
            (None, Origin::Path(set)) => PathBuf::from(set),
            (None, _) => return None,
        };
        Some(Self { stamp: storage::stamp(&path), path, since_look: 0.0, missed: false, fault: None, reading: None })
    }

    pub fn pace(&self) -> Pace {
        if self.reading.is_some() { Pace::Smooth } else { Pace::Poll }
    }

    /// None while the file is as it was; then its stage, if it has one.
    pub fn look(&mut self, seconds: f32, course: &mut Course, library: &Library) -> Option<Option<Stage>> {
        if let Some((pack, stage)) = self.reading.take().map(Errand::finish) {
            (course.pack, self.fault) = (pack, stage.as_ref().err().cloned());
            return Some(stage.ok());
        }
        self.since_look += seconds;
        if self.since_look < LOOK_EVERY {
            return None;
        }
        self.since_look = 0.0;
        let stamp = storage::stamp(&self.path);
        // Some editors take the file away for a moment as they save.
        let was_missing = std::mem::replace(&mut self.missed, stamp.is_none());
        if (stamp == self.stamp && (!was_missing || stamp.is_none())) || (stamp.is_none() && !was_missing) {
            return None;
        }
        self.stamp = stamp;
        let (old, index, reopen) = (course.pack.clone(), course.index, library.reopener());
        self.reading = Some(Errand::start(move || {
            let set = old.entries[index].path().is_none().then(|| reopen(&old.origin)).flatten();
            let pack = set.filter(|pack| index < pack.entries.len()).unwrap_or(old);
            let stage = pack.stage(index);
            (pack, stage)
        }));
        None
    }
}
