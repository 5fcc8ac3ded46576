//! Stages in play order, and the names under which progress on them is stored.

use super::open::{Entry, Opened, Report, Source, numbered};
use crate::cabinet::{Content, Game, Reading, Stage};
use crate::level::{Envelope, PackInfo, built_in};
use crate::sim::Party;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::path::{self, Path};
use std::sync::Arc;

/// Where to find a pack again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    BuiltIn {
        game: String,
        pack: String,
    },
    Path(String),
    /// A share code, or a stage in the editor.
    Nowhere,
}

impl Origin {
    pub fn of_path(path: &Path) -> Self {
        Self::Path(path::absolute(path).as_deref().unwrap_or(path).to_string_lossy().into())
    }
}

pub struct Pack {
    /// Such as `bricks/first-light` or `file:Mine`.
    pub id: String,
    pub origin: Origin,
    pub info: PackInfo,
    pub entries: Vec<Entry>,
    /// One for each entry.
    pub stage_ids: Vec<String>,
}

impl Pack {
    pub(super) fn built_in(game: Game, folder: built_in::Folder) -> Self {
        let info = match Reading::of_text(folder.info, "").content {
            Content::Pack(info) => info,
            _ => PackInfo::default(),
        };
        let entries = folder.files.iter().map(|file| Entry::of_text(file.id, file.text)).collect();
        Self::new(
            Origin::BuiltIn { game: game.id.into(), pack: folder.id.into() },
            Opened { info, entries, notes: Vec::new() },
            None,
        )
    }

    /// One stage that has no file.
    pub fn of_stage(stage: &Stage) -> Self {
        let entries = vec![Entry::of_text(stage.header.name.clone(), stage.text.clone())];
        Self::new(Origin::Nowhere, Opened { info: PackInfo::default(), entries, notes: Vec::new() }, None)
    }

    pub(super) fn new(origin: Origin, Opened { info, entries, .. }: Opened, levels_folder: Option<&Path>) -> Self {
        // Within the levels folder an id is relative, so that moving the data folder loses no progress.
        let file_id = |path: &Path| {
            let whole = path::absolute(path).unwrap_or(path.into());
            let short = levels_folder.and_then(|folder| whole.strip_prefix(folder).ok()).unwrap_or(&whole);
            format!("file:{}", short.to_string_lossy().replace(path::MAIN_SEPARATOR, "/"))
        };
        let id = match &origin {
            Origin::BuiltIn { game, pack } => format!("{game}/{pack}"),
            Origin::Path(path) => file_id(Path::new(path)),
            Origin::Nowhere => "code:".into(),
        };
        // A file's number is left out, so that reordering a pack loses no progress, unless only that tells it apart.
        let mut namesakes = HashMap::<String, usize>::new();
        entries.iter().filter_map(Entry::path).for_each(|path| *namesakes.entry(numbered(path).1).or_default() += 1);
        let stage_id = |entry: &Entry| match (&entry.source, &origin) {
            (Source::File(path), _) => match numbered(path) {
                (Some(_), name) if namesakes[&name] == 1 => file_id(&path.with_file_name(name + ".ron")),
                _ => file_id(path),
            },
            (Source::Text(text), Origin::Nowhere) => format!("{id}{:08x}", crc32fast::hash(text.as_bytes())),
            (Source::Text(_), _) => format!("{id}/{}", entry.id),
        };
        let stage_ids = entries.iter().map(stage_id).collect();
        Self { id, origin, info, entries, stage_ids }
    }

    /// Whether one stage leads to the next.
    pub fn is_chained(&self) -> bool {
        !self.info.separate && self.entries.len() > 1
    }

    /// An error is one line that names the file, the place and the cause.
    pub fn stage(&self, index: usize) -> Result<Stage, String> {
        playable(&self.entries[index], self.entries[index].read())
    }
}

fn playable(entry: &Entry, reading: Reading) -> Result<Stage, String> {
    let (path, text) = (entry.path().unwrap_or(Path::new(&entry.id)).into(), reading.text.clone());
    reading.into_stage().map_err(|problem| Report { path, text, problems: vec![problem] }.to_string())
}

/// What a list needs to know of a stage.
#[derive(Clone)]
pub struct Label {
    /// None where the file is too broken to tell.
    pub game: Option<Game>,
    pub name: String,
    pub fault: Option<String>,
    /// The most people, and added computers, that it takes.
    pub people: u8,
    pub computers: u8,
}

impl Label {
    pub fn read(entry: &Entry) -> Self {
        let reading = entry.read();
        let mut label = Self::broken(entry.id.clone(), None);
        if let Some(Stage { game, header, terms, .. }) = reading.draft() {
            label = Self {
                game: Some(game),
                name: header.name.clone(),
                fault: None,
                people: *terms.people.end(),
                computers: terms.computers,
            };
        }
        Self { fault: playable(entry, reading).err(), ..label }
    }

    pub fn may_be_of(&self, game: Game) -> bool {
        self.game.is_none_or(|own| own == game)
    }

    pub(super) fn broken(name: String, fault: Option<String>) -> Self {
        Self { game: None, name, fault, people: 1, computers: 0 }
    }
}

/// A pack with a label for each entry.
#[derive(Clone)]
pub struct Listing {
    pub pack: Arc<Pack>,
    pub labels: Arc<[Label]>,
}

impl Listing {
    /// Every built-in stage is sound, so only its name is read. Reading them all whole would stall a frame.
    pub fn built_in(game: Game, pack: Arc<Pack>) -> Self {
        let label = |entry: &Entry| {
            let name = match &entry.source {
                Source::Text(text) => Envelope::parse(text).ok().and_then(|level| level.entry("name")?.value.string()),
                Source::File(_) => None,
            };
            let Party { people, computers } = game.sign.largest_party;
            Label { game: Some(game), name: name.unwrap_or_else(|| entry.id.clone()), fault: None, people, computers }
        };
        Self { labels: pack.entries.iter().map(label).collect(), pack }
    }

    pub fn read(pack: Arc<Pack>) -> Self {
        Self { labels: pack.entries.iter().map(Label::read).collect(), pack }
    }
}
