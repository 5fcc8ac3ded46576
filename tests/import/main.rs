//! Other games' level formats.

mod installed;
mod kbreakout;
mod lbreakout;
mod nibbles;

use quadcade::cabinet::{Reading, Stage};
use quadcade::level::import::{self, Imported};

/// An import, read back as a player would meet it.
struct Converted {
    stages: Vec<Stage>,
    /// Each as "line:column message".
    notes: Vec<String>,
}

impl Converted {
    #[track_caller]
    fn of(bytes: impl AsRef<[u8]>, file_name: &str) -> Self {
        let Imported { levels, notes, .. } = import::convert(bytes.as_ref(), file_name).expect(file_name).unwrap();
        let source = import::text(bytes.as_ref());
        let stages = levels.into_iter().map(|level| {
            let stage = Reading::of_text(&*level.text, "").into_stage();
            stage.unwrap_or_else(|problem| panic!("{}: {problem:?}\n{}", level.file_stem, level.text))
        });
        let notes = notes.iter().map(|note| {
            let (line, column) = note.position(&source);
            format!("{line}:{column} {}", note.message)
        });
        Self { stages: stages.collect(), notes: notes.collect() }
    }

    fn texts(&self) -> Vec<&str> {
        self.stages.iter().map(|stage| &*stage.text).collect()
    }

    /// Each note starts with the text in its place.
    #[track_caller]
    fn assert_notes(&self, starts: &[&str]) {
        let all_match = self.notes.iter().zip(starts).all(|(note, start)| note.starts_with(start));
        assert!(all_match && self.notes.len() == starts.len(), "{:#?}", self.notes);
    }
}

fn rows(stage: &Stage, layer: &str) -> Vec<String> {
    stage.layer(layer).map_or(Vec::new(), |grid| grid.lines())
}

fn refusal(text: &str, file_name: &str) -> String {
    import::convert(text.as_bytes(), file_name).unwrap().unwrap_err().message
}

/// The same text as other systems and editors save it.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n"),
        format!("\n\n{text}\n\n"),
        text.trim_end().into(),
    ];
    texts.into_iter().map(String::into_bytes).chain([utf_16]).collect()
}

#[test]
fn our_own_levels_and_ordinary_text_are_not_taken_for_sets() {
    let level = "Bricks(\n/*\nLevel:\nBricks:\n*/\ngrid: [\"r\"])";
    for (text, name) in [("", "a"), ("Level: easy\n", "notes.txt"), ("<html></html>", "a.xml"), (level, "a.ron")] {
        assert!(!import::recognises(text.as_bytes(), name), "{text}");
    }
}
