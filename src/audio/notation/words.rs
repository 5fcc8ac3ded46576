//! The words inside a bar.

use crate::audio::score::{Drum, Pitch};

#[derive(Clone)]
pub enum Word {
    Rest,
    Hold,
    Key(i16),
    ChordTone { index: usize, octaves: i16 },
    WholeChord,
    Drums(Vec<Drum>),
}

#[derive(Clone, Copy)]
pub struct Chord {
    /// Semitones above C.
    root: i16,
    intervals: &'static [i16],
}

impl Word {
    /// Chords stay in the octave above `low` however they are transposed, so that their notes move by small steps.
    pub fn pitches(&self, chord: Chord, low: i16, shift: i16) -> Vec<Pitch> {
        let fold = |interval: i16| low + (chord.root + shift + interval - low).rem_euclid(12);
        match self {
            Self::Rest | Self::Hold => Vec::new(),
            Self::Key(key) => vec![Pitch::Key(key + shift)],
            Self::ChordTone { index, octaves } => {
                vec![Pitch::Key(fold(0) + chord.intervals.get(*index).unwrap_or(&12) + 12 * octaves)]
            }
            Self::WholeChord => chord.intervals.iter().map(|&interval| Pitch::Key(fold(interval))).collect(),
            Self::Drums(drums) => drums.iter().copied().map(Pitch::Drum).collect(),
        }
    }
}

pub fn word(text: &str, is_drums: bool) -> Option<Word> {
    match text {
        "." => Some(Word::Rest),
        "-" => Some(Word::Hold),
        _ if is_drums => text.chars().map(drum).collect::<Option<_>>().map(Word::Drums),
        "*" => Some(Word::WholeChord),
        _ => chord_tone(text).or_else(|| key(text).map(Word::Key)),
    }
}

fn chord_tone(text: &str) -> Option<Word> {
    let (degree, marks) = text.split_at_checked(1)?;
    let index = ["1", "3", "5", "7"].iter().position(|known| *known == degree)?;
    let octaves = ["", "'", "''"].iter().position(|known| *known == marks)? as i16;
    Some(Word::ChordTone { index, octaves })
}

fn drum(letter: char) -> Option<Drum> {
    Some(match letter {
        'k' => Drum::Kick,
        's' => Drum::Snare,
        'h' => Drum::Hat,
        'o' => Drum::OpenHat,
        't' => Drum::Tom,
        'r' => Drum::Rim,
        _ => return None,
    })
}

/// A letter with its sharp or flat, as semitones above C, and the text after it.
fn note_name(text: &str) -> Option<(i16, &str)> {
    let letter = text.chars().next().filter(char::is_ascii_alphabetic)?;
    let natural = "c d ef g a b".find(letter.to_ascii_lowercase())? as i16;
    Some(match text[1..].split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, &text[1..]),
    })
}

pub fn key(text: &str) -> Option<i16> {
    let (semitones, octave) = note_name(text)?;
    let octave = octave.parse::<i16>().ok().filter(|octave| (0..=8).contains(octave))?;
    Some(12 * (octave + 1) + semitones)
}

pub fn chord(text: &str) -> Option<Chord> {
    let (root, quality) = note_name(text)?;
    let intervals: &[i16] = match quality {
        "" => &[0, 4, 7],
        "m" => &[0, 3, 7],
        "7" => &[0, 4, 7, 10],
        "m7" => &[0, 3, 7, 10],
        "maj7" => &[0, 4, 7, 11],
        "6" => &[0, 4, 7, 9],
        "sus" => &[0, 5, 7],
        "dim" => &[0, 3, 6],
        _ => return None,
    };
    Some(Chord { root, intervals })
}
