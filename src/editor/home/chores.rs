//! What can be done to the stages and packs in the list.

use super::card::Card;
use super::{Act, Deletion, Home};
use crate::editor::form::Form;
use crate::editor::origin::{Origin, file_name};
use crate::editor::popup::Popup;
use crate::editor::{Exit, Turn, playable, share_code, shelf, text};
use crate::games::GAMES;
use crate::level::{Envelope, PACK_FILE, PackInfo, quoted};
use crate::library::open::{default_name, read_file};
use crate::platform::host::HAS_FOLDER;
use crate::ui::{Prompt, Request, Ui, sounds};
use std::io;
use std::path::{Path, PathBuf};

/// In characters.
const LONGEST_NAME: usize = 60;
/// Beside the levels folder.
const DELETED: &str = "deleted";

impl Home {
    /// An act that needs `words` asks for them when there are none.
    pub(super) fn run(&mut self, act: Act, words: &str, ui: &mut Ui) -> Option<Turn> {
        let path = |place: usize| self.items[place].path.clone();
        match act {
            Act::New(game) => {
                let game = &GAMES[game];
                let path = self.folder().map(|folder| shelf::next_stage(folder, Some(game), self.in_pack()));
                return Some(Turn::Start(game, path.unwrap_or_default()));
            }
            Act::Open(place) if self.items[place].is_folder => self.enter(path(place)),
            Act::Open(place) => return Some(Turn::Open(path(place))),
            Act::Play(place) => {
                return playable(&read_file(&path(place)), ui)
                    .map(|stage| Turn::Exit(Exit::Test { stage, bot: false }));
            }
            Act::Share(place) => share_code(&read_file(&path(place)), ui),
            Act::Export(place) => match Origin::read(&path(place)) {
                Ok(origin) => ui.requests.push(Request::Export { name: origin.name(), text: origin.saved.to_string() }),
                Err(refusal) => ui.refuse(refusal),
            },
            Act::PasteCode => ui.requests.push(Request::Paste),
            Act::PickFile => ui.requests.push(Request::PickFile),
            Act::Actions(place) => self.offer_actions(place),
            Act::Move(place) => {
                self.moving = Some(path(place));
                ui.notify("Open the pack that it should go in, and choose Put it here.");
            }
            Act::Settings => match pack_file(self.folder()?) {
                Ok(origin) => {
                    let mut form = Form::default();
                    form.show(&origin.saved, PackInfo::FIELDS.iter());
                    self.settings = Some((form, origin));
                }
                Err(error) => ui.refuse(error.to_string()),
            },
            Act::NewPack if words.is_empty() => self.ask_for(act, "The pack's title", "My Pack"),
            Act::Rename(place) if words.is_empty() => self.ask_for(act, "Name", &Card::of(&self.items[place]).title),
            Act::RenameFile(place) if words.is_empty() => self.ask_for(act, "File name", &default_name(&path(place))),
            _ => match self.change_files(act, words, ui) {
                Ok(show) => self.refresh(show, Some(act)),
                Err(error) => {
                    ui.refuse(match error.kind() {
                        io::ErrorKind::AlreadyExists => "Another file has that name.".into(),
                        _ => format!("That did not work: {}.", error.to_string().trim_end_matches('.')),
                    });
                    self.refresh(None, None);
                }
            },
        }
        None
    }

    /// Returns the file or folder to show afterwards.
    fn change_files(&mut self, act: Act, words: &str, ui: &mut Ui) -> io::Result<Option<PathBuf>> {
        let no_folder = || io::Error::other("there is no folder for stages");
        let folder = self.folder().ok_or_else(no_folder)?.to_owned();
        let path = |place: usize| self.items[place].path.clone();
        let first_stage = self.items.iter().filter(|item| item.is_folder).count();
        Ok(Some(match act {
            Act::NewPack => {
                let pack = shelf::next_pack(&folder, words);
                set_text(pack_file(&pack)?, "title", words)?;
                pack
            }
            Act::Rename(place) if self.items[place].is_folder => {
                set_text(pack_file(&path(place))?, "title", words)?;
                path(place)
            }
            Act::Rename(place) => {
                set_text(Origin::read(&path(place)).map_err(io::Error::other)?, "name", words)?;
                path(place)
            }
            Act::RenameFile(place) if words == default_name(&path(place)) => path(place),
            Act::RenameFile(place) => shelf::rename(&path(place), words)?,
            Act::Duplicate(place) => shelf::duplicate(&path(place))?,
            Act::Earlier(place) => shelf::reorder(&path(place), (place - first_stage).saturating_sub(1))?,
            Act::Later(place) => shelf::reorder(&path(place), place - first_stage + 1)?,
            Act::PutHere => match self.moving.take() {
                Some(stage) if stage.parent() != Some(&folder) => shelf::move_into(&stage, &folder, self.in_pack())?,
                stage => return Ok(stage),
            },
            Act::Delete(place) => {
                let (was, bin) = (path(place), self.root.as_ref().ok_or_else(no_folder)?.with_file_name(DELETED));
                let now = shelf::put_away(&was, &bin)?;
                ui.notify(format!("Deleted {}", file_name(&was)));
                self.moving.take_if(|moving| moving.starts_with(&was));
                self.deletions.push(Deletion { was, now });
                return Ok(None);
            }
            Act::Undelete => {
                let Some(Deletion { was, now }) = self.deletions.pop() else { return Ok(None) };
                let back = shelf::put_back(&now, &was)?;
                ui.play(sounds::REWIND);
                ui.notify(format!("{} is back", file_name(&back)));
                back
            }
            _ => return Ok(None),
        }))
    }

    fn ask_for(&mut self, act: Act, title: &str, offered: &str) {
        self.popup = Some(Popup::Type(Prompt::new(title, offered, LONGEST_NAME), act));
    }

    fn offer_actions(&mut self, place: usize) {
        let item = &self.items[place];
        let file =
            if HAS_FOLDER { (Act::RenameFile(place), "Rename the file") } else { (Act::Export(place), "Export") };
        let (rename, delete) = ((Act::Rename(place), "Rename"), (Act::Delete(place), "Delete"));
        let answers: &[_] = match item.is_folder {
            true => &[rename, delete],
            false => &[
                (Act::Play(place), "Play it"),
                (Act::Share(place), "Share a code"),
                rename,
                file,
                (Act::Duplicate(place), "Duplicate"),
                (Act::Move(place), "Move to a pack"),
                delete,
            ],
        };
        let name: String = file_name(&item.path).chars().take(LONGEST_NAME / 2).collect();
        self.popup = Some(Popup::ask(&Card::of(item).title, name, answers, "Cancel"));
    }

    /// Each change to a pack is written at once.
    pub(super) fn save_settings(&mut self, text: &str, ui: &mut Ui) {
        let Some((form, origin)) = &mut self.settings else { return };
        let written = match origin.changed_on_disk() {
            true => Err(io::Error::other("something else has changed it; open the settings again")),
            false => origin.write(&text.into()),
        };
        match written {
            Ok(()) => form.show(&origin.saved, PackInfo::FIELDS.iter()),
            Err(error) => ui.refuse(format!("{PACK_FILE} was not saved: {error}.")),
        }
        self.refresh(None, None);
    }
}

/// One with no fields, if the folder has none.
fn pack_file(folder: &Path) -> io::Result<Origin> {
    let mut origin = Origin::read(&folder.join(PACK_FILE)).map_err(io::Error::other)?;
    if origin.saved.trim().is_empty() {
        origin.saved = format!("{}()\n", PackInfo::NAME).into();
    }
    match Envelope::parse(&origin.saved) {
        Ok(envelope) if envelope.is(PackInfo::NAME) => {}
        Ok(_) => return Err(io::Error::other(format!("{PACK_FILE} must start with `{}(`.", PackInfo::NAME))),
        Err(problem) => {
            let line = problem.position(&origin.saved).0;
            return Err(io::Error::other(format!("{PACK_FILE}:{line}: {}. {}", problem.message, problem.remedy)));
        }
    }
    Ok(origin)
}

fn set_text(mut origin: Origin, field: &str, words: &str) -> io::Result<()> {
    let text = text::with_field(&origin.saved, field, Some(&quoted(words)));
    origin.write(&text.ok_or_else(|| io::Error::other("open the stage and mend it first"))?.into())
}
