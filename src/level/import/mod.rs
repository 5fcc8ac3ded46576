//! Other games' level files, turned into ours. `docs/importing.md` has the tables.

mod kbreakout;
mod lbreakout;
mod nibbles;
mod set;
mod tables;
mod wall;

use super::Encoding;
use super::Problem;
use set::Set;
use yore::code_pages::CP1252;

/// Fifty times the largest set that ships with any of the three games.
pub const MAX_SET_BYTES: usize = 8 << 20;
/// How much of a file [`recognises`] looks at.
pub const FIRST_BYTES: usize = 4096;
/// The longest part of a file's name that goes into its levels' file names, in characters.
const MAX_STEM: usize = 40;

#[derive(Clone, Debug)]
pub struct Imported {
    /// The file's name without its ending.
    pub title: String,
    /// In play order, and never none.
    pub levels: Vec<ImportedLevel>,
    /// Warnings of what could not be carried over as it was. Their spans are in the file's [`text`].
    pub notes: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedLevel {
    /// Letters, digits and `-` from the file's name, and a number; nothing that the file holds.
    pub file_stem: String,
    pub text: String,
}

struct Format {
    /// The game that it belongs to.
    origin: &'static str,
    /// Whether a file holds many levels, so that each needs a number.
    is_set: bool,
    /// The ending of a file that is taken for this format, however damaged.
    ending: Option<&'static str>,
    recognises: fn(&str) -> bool,
    read: fn(&mut Set) -> Result<(), Problem>,
}

const FORMATS: [Format; 3] = [kbreakout::FORMAT, lbreakout::FORMAT, nibbles::FORMAT];

/// Whether a file that starts like this is one to [`convert`].
pub fn recognises(first_bytes: &[u8], file_name: &str) -> bool {
    format_of(first_bytes, file_name).is_some()
}

/// `None` if the file is in none of the formats. Spans are in the file's [`text`].
pub fn convert(bytes: &[u8], file_name: &str) -> Option<Result<Imported, Problem>> {
    format_of(bytes, file_name).map(|format| {
        if bytes.len() > MAX_SET_BYTES {
            return Err(Problem::error("the file is larger than the limit of 8 MiB", "Split it into smaller sets."));
        }
        let (source, title) = (text(bytes), title(file_name));
        let mut set = Set::new(&source, format.origin, title);
        (format.read)(&mut set)?;
        let (texts, notes) = set.finish()?;
        let (stem, digits) = (stem(title), texts.len().to_string().len().max(2));
        let file_stem = |number| match format.is_set || stem.eq_ignore_ascii_case("pack") {
            true => format!("{stem}-{number:0digits$}"),
            false => stem.clone(),
        };
        let levels = (1..).zip(texts).map(|(number, text)| ImportedLevel { file_stem: file_stem(number), text });
        Ok(Imported { title: title.into(), levels: levels.collect(), notes })
    })
}

/// A file's text with plain line ends. Many sets are older than UTF-8.
pub fn text(bytes: &[u8]) -> String {
    let is_latin = str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some());
    let text = match Encoding::of(bytes) {
        Encoding::Utf8 if is_latin => CP1252.decode(bytes).into(),
        _ => Encoding::decode(bytes).unwrap_or_else(|damaged| damaged),
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn format_of(bytes: &[u8], file_name: &str) -> Option<&'static Format> {
    if file_name.to_ascii_lowercase().ends_with(".ron") {
        return None;
    }
    let start = text(&bytes[..bytes.len().min(FIRST_BYTES)]);
    FORMATS.iter().find(|format| (format.recognises)(&start)).or_else(|| format_named(file_name))
}

fn format_named(file_name: &str) -> Option<&'static Format> {
    let (_, ending) = file_name.rsplit_once('.')?;
    FORMATS.iter().find(|format| format.ending.is_some_and(|known| known.eq_ignore_ascii_case(ending)))
}

/// LBreakout's sets have no ending, and their names may hold dots.
fn title(file_name: &str) -> &str {
    match file_name.rsplit_once('.') {
        Some((title, ending)) if format_named(file_name).is_some() || ending.eq_ignore_ascii_case("txt") => title,
        _ => file_name,
    }
}

fn stem(title: &str) -> String {
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "level".into() } else { words.join("-").chars().take(MAX_STEM).collect() }
}
