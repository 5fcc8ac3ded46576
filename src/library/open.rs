//! Opening what a user points at: a game, a level, a folder of levels, another game's level file or a share code.

use crate::cabinet::{Content, Game, Reading};
use crate::games::{GAMES, named};
use crate::level::import::{self, FIRST_BYTES, Imported, MAX_SET_BYTES};
use crate::level::{MAX_FILE_BYTES, PACK_FILE, PackInfo, Problem, built_in, nearest, share, split_number};
use crate::platform::storage::{self, Kind};
use std::borrow::Cow;
use std::cmp::Ordering;
use std::ffi::OsStr;
use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

/// What stands for a path in the problems of a share code.
pub const CODE_PATH: &str = "<code>";

/// What `quadcade play` goes straight into.
#[derive(Clone, PartialEq)]
pub enum Target {
    Game(Game),
    /// A level, or another game's level file.
    File(PathBuf),
    Folder(PathBuf),
    /// Text that holds a share code.
    Code(String),
}

/// The levels of a target.
#[derive(Clone)]
pub struct Opened {
    /// Without a `pack.ron`, the title is the name of the folder or the file.
    pub info: PackInfo,
    /// In play order, and never none. Some may turn out to be broken.
    pub entries: Vec<Entry>,
    /// What did not stop it opening: changes made by an import, a bad `pack.ron`, a damaged set in a folder.
    pub notes: Vec<Report>,
}

/// A level that is not parsed until it is wanted, so that thousands can be listed at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What it is called if it gives no name: its file's name without the ending.
    pub id: String,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A `.ron` file, which can be watched and edited.
    File(PathBuf),
    /// Built in, imported or from a code.
    Text(Arc<str>),
}

/// Problems, with the file that they are in. It displays as one line about the first.
#[derive(Clone, Debug)]
pub struct Report {
    pub path: PathBuf,
    pub text: Arc<str>,
    pub problems: Vec<Problem>,
}

impl Target {
    /// A game's name wins over a file of that name, which `./` still reaches.
    pub fn of(typed: &OsStr) -> Self {
        let (path, text) = (Path::new(typed), typed.to_string_lossy());
        match named(&text) {
            Some(game) => Self::Game(game),
            None if !path.exists() && share::is_code(&text) => Self::Code(text.into()),
            None => Self::at(path),
        }
    }

    pub fn at(path: &Path) -> Self {
        if storage::kind(path).ok() == Some(Kind::Folder) { Self::Folder(path.into()) } else { Self::File(path.into()) }
    }

    /// A game opens as its first pack.
    pub fn open(&self) -> Result<Opened, Report> {
        match self {
            Self::Game(game) => open_game(game),
            Self::File(path) => open_file(path),
            Self::Folder(path) => open_folder(path),
            Self::Code(message) => {
                let text = share::decode(message).map_err(|problem| Report::of(CODE_PATH, problem))?;
                Ok(Opened::titled("Shared", vec![Entry::of_text("Shared", text)]))
            }
        }
    }
}

impl Opened {
    fn titled(title: impl Into<String>, entries: Vec<Entry>) -> Self {
        Self { info: PackInfo { title: title.into(), ..PackInfo::default() }, entries, notes: Vec::new() }
    }

    /// Another game's level file, however its bytes were come by. `None` if it is no such file.
    pub fn imported(bytes: &[u8], path: &Path) -> Option<Result<Self, Report>> {
        let report = |problems| Report { path: path.into(), text: import::text(bytes).into(), problems };
        Some(match import::convert(bytes, &file_name(path))? {
            Ok(Imported { title, levels, notes }) => {
                let entries = levels.into_iter().map(|level| Entry::of_text(level.file_stem, level.text)).collect();
                let notes = if notes.is_empty() { Vec::new() } else { vec![report(notes)] };
                Ok(Self { notes, ..Self::titled(title, entries) })
            }
            Err(problem) => Err(report(vec![problem])),
        })
    }
}

impl Entry {
    pub fn of_text(id: impl Into<String>, text: impl Into<Arc<str>>) -> Self {
        Self { id: id.into(), source: Source::Text(text.into()) }
    }

    pub fn of_file(path: &Path) -> Self {
        Self { id: default_name(path).into(), source: Source::File(path.into()) }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Source::File(path) = &self.source { Some(path) } else { None }
    }

    /// A file is read afresh each time.
    pub fn read(&self) -> Reading {
        match &self.source {
            Source::File(path) => read_file(path),
            Source::Text(text) => Reading::of_text(text.clone(), &self.id),
        }
    }
}

impl Report {
    /// A problem with a file as a whole.
    pub fn of(path: impl Into<PathBuf>, problem: Problem) -> Self {
        Self { path: path.into(), text: "".into(), problems: vec![problem] }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(problem) = self.problems.first() else { return Ok(()) };
        let (line, column) = problem.position(&self.text);
        let place = if self.text.is_empty() { String::new() } else { format!(":{line}:{column}") };
        write!(out, "{}{place}: {}. {}", file_name(&self.path), problem.message, problem.remedy)
    }
}

fn open_game(game: Game) -> Result<Opened, Report> {
    let pack = built_in::packs(game.id).into_iter().find(|pack| !pack.files.is_empty());
    let pack = pack.ok_or_else(|| Report::of(game.id, no_levels()))?;
    let entries = pack.files.iter().map(|file| Entry::of_text(file.id, file.text)).collect();
    Ok(described(Opened::titled(pack.id, entries), Path::new(PACK_FILE), Reading::of_text(pack.info, "")))
}

fn open_file(path: &Path) -> Result<Opened, Report> {
    let obstacle = |error: io::Error| {
        let mut problem = cannot_read(&error);
        if error.kind() == ErrorKind::NotFound
            && path.extension().is_none()
            && let Some(game) = nearest(&path.to_string_lossy(), GAMES.iter().map(|game| game.id))
        {
            problem.remedy = format!("Did you mean the game `{game}`?");
        }
        Report::of(path, problem)
    };
    // A level file is read again on each save, which a pipe cannot be.
    if storage::kind(path).map_err(obstacle)? != Kind::File {
        return Err(Report::of(path, not_a_file()));
    }
    if is_pack_file(path) {
        return open_folder(path::absolute(path).map_err(obstacle)?.parent().unwrap_or(path));
    }
    let level = || Ok(Opened::titled(default_name(path), vec![Entry::of_file(path)]));
    open_set(path).map_err(obstacle)?.unwrap_or_else(level)
}

/// `None` if it is not another game's level file, in which case only its start is read.
fn open_set(path: &Path) -> io::Result<Option<Result<Opened, Report>>> {
    if !import::recognises(&storage::read(path, FIRST_BYTES)?, &file_name(path)) {
        return Ok(None);
    }
    Ok(Opened::imported(&storage::read(path, MAX_SET_BYTES)?, path))
}

/// The levels directly in a folder, other games' among them.
fn open_folder(folder: &Path) -> Result<Opened, Report> {
    let listed = storage::list(folder).map_err(|error| Report::of(folder, cannot_read(&error)))?;
    let mut files: Vec<_> = listed.into_iter().filter(|it| !it.is_folder).map(|it| it.path).collect();
    files.retain(|path| !is_hidden(path));
    tiny_sort::stable::sort_by(&mut files, |a, b| play_order(a, b));
    let mut opened = Opened::titled(file_name(&folder.canonicalize().unwrap_or(folder.into())), Vec::new());
    for path in &files {
        if is_pack_file(path) {
            opened = described(opened, path, read_file(path));
        } else if is_ron(path) {
            opened.entries.push(Entry::of_file(path));
        } else if let Ok(Some(set)) = open_set(path) {
            let (entries, notes) = set.map_or_else(|damage| (Vec::new(), vec![damage]), |set| (set.entries, set.notes));
            opened.entries.extend(entries);
            opened.notes.extend(notes);
        }
    }
    if opened.entries.is_empty() { Err(Report::of(folder, no_levels())) } else { Ok(opened) }
}

/// Takes in what a `pack.ron` says.
fn described(mut opened: Opened, path: &Path, Reading { text, content, problems }: Reading) -> Opened {
    if let Content::Pack(info) = content {
        let title = if info.title.is_empty() { opened.info.title } else { info.title };
        opened.info = PackInfo { title, ..info };
    }
    opened.notes.extend((!problems.is_empty()).then(|| Report { path: path.into(), text, problems }));
    opened
}

/// Reads a level or a `pack.ron`, and no more of it than the limit.
pub fn read_file(path: &Path) -> Reading {
    let bytes = match storage::read(path, MAX_FILE_BYTES) {
        Ok(bytes) => bytes,
        Err(error) => return Reading::unreadable("", cannot_read(&error)),
    };
    let reading = Reading::of_bytes(&bytes, &default_name(path));
    match reading.content {
        Content::Unreadable if import::recognises(&bytes, &file_name(path)) => {
            let remedy = "Turn it into levels with `quadcade import`, or play it as it is with `quadcade play`.";
            Reading::unreadable("", Problem::error("this is another game's level file", remedy))
        }
        Content::Stage(_) if is_pack_file(path) => {
            let problem = Problem::error("pack.ron describes a pack, and cannot be a level", "Rename the file.");
            Reading::unreadable(reading.text, problem)
        }
        _ => reading,
    }
}

/// Natural name order: 2 before 10, in any letter case.
pub fn play_order(a: &Path, b: &Path) -> Ordering {
    natord::compare_ignore_case(&default_name(a), &default_name(b)).then_with(|| a.file_name().cmp(&b.file_name()))
}

/// What a level in this file is called if it gives no name.
pub fn default_name(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

/// `03-maze.ron` is stage 3, `maze`.
pub fn numbered(path: &Path) -> (Option<u32>, String) {
    let stem = default_name(path);
    let (number, name) = split_number(&stem);
    (number, name.into())
}

fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()
}

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

pub fn is_pack_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(PACK_FILE))
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub fn cannot_read(error: &io::Error) -> Problem {
    match error.kind() {
        ErrorKind::NotFound => Problem::error("there is no such file or folder", "Check how its name is spelled."),
        ErrorKind::IsADirectory => Problem::error("this is a folder, not a file", "Name one of the files in it."),
        _ => Problem::error(format!("this cannot be read: {error}"), "Check its name and its permissions."),
    }
}

/// Opening a pipe that nobody writes to would wait for ever.
pub fn not_a_file() -> Problem {
    Problem::error("this is a pipe or a device, not a file", "Save the level in a file.")
}

pub fn no_levels() -> Problem {
    Problem::error("this folder holds no levels", "Start one with `quadcade new`.")
}
