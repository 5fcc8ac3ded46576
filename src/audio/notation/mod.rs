//! The text that tunes are written in.
//!
//! ```text
//! tempo 100                       // Beats a minute. Also `beats 3` to a bar, and `swing 0.3` (0 to 0.5).
//! voice lead bell gain=0.5        // A wave (or `drums`), then settings.
//! voice bass triangle low=e2
//! voice kit drums
//!
//! section verse
//! chords: Am | F G                // The chords set the section's length.
//! lead: e5 - c5 . | a4 - - b4
//! bass: 1 . 5 1'                  // A shorter line repeats, and must fit a whole number of times.
//! kit: kh h sh h
//!
//! section quiet from verse        // A copy, with some lines replaced.
//! kit: .
//!
//! play quiet verse verse+2        // The order, and then round again. `+2` is two semitones up.
//! ```
//!
//! `|` ends a bar, and a line whose name comes again in the section goes on there. A bar's words share it equally,
//! and must fall on quarter beats.
//!
//! | Word | Meaning |
//! |---|---|
//! | `c4` `f#5` `bb3` | A note; `c4` is middle C |
//! | `1` `3` `5` `7` | That tone of the chord (a triad's `7` is its octave); each `'` raises it an octave |
//! | `*` | The whole chord, within one octave |
//! | `k` `s` `h` `o` `t` `r` | Kick, snare, hat, open hat, tom and rim, alone or together |
//! | `-` | The word before goes on |
//! | `.` | A rest |
//!
//! A chord is a root such as `Bb`, then nothing, `m`, `7`, `m7`, `maj7`, `6`, `sus` or `dim`. A voice's settings are
//! `gain`, `attack`, `decay`, `release`, `brightness`, `vibrato` and `pan` (see `Patch`), and `low`, the lowest note
//! that it builds a chord on.

mod arrange;
#[cfg(test)]
mod tests;
mod words;

use std::ops::RangeInclusive;

use super::Wave;
use super::score::Score;
use super::voice::Patch;
use words::{Chord, Word};

/// What is wrong, starting with the line's number.
type Problem = String;

const MIDDLE_C: i16 = 60;

/// The tune as written.
struct Sheet<'a> {
    tempo: f32,
    beats: usize,
    swing: f32,
    parts: Vec<Part<'a>>,
    sections: Vec<Section<'a>>,
    /// Each section as it is played, with its transposition.
    order: Vec<(usize, i16)>,
}

struct Part<'a> {
    name: &'a str,
    patch: Patch,
    low: i16,
    is_drums: bool,
}

#[derive(Clone)]
struct Section<'a> {
    name: &'a str,
    chords: Line<Chord>,
    /// One for each part.
    lines: Vec<Line<Word>>,
}

#[derive(Clone)]
struct Line<T> {
    bars: Vec<Vec<T>>,
    /// Where it was last written to.
    number: usize,
    inherited: bool,
}

pub fn parse(text: &str) -> Result<Score, Problem> {
    let mut sheet =
        Sheet { tempo: 120.0, beats: 4, swing: 0.0, parts: Vec::new(), sections: Vec::new(), order: Vec::new() };
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        let line = line.split_once("//").map_or(line, |(before, _)| before);
        sheet.read(line, number).map_err(|cause| format!("line {number}: {cause}"))?;
    }
    sheet.arrange()
}

impl<'a> Sheet<'a> {
    fn read(&mut self, line: &'a str, number: usize) -> Result<(), String> {
        if let Some((name, bars)) = line.split_once(':') {
            return self.read_bars(name.trim(), bars, number);
        }
        match *line.split_whitespace().collect::<Vec<_>>() {
            [] => {}
            ["play", ref entries @ ..] => {
                for entry in entries {
                    let (name, shift) = entry.find(['+', '-']).map_or((*entry, "0"), |at| entry.split_at(at));
                    self.order.push((self.section(name)?, value(shift, -12..=12)?));
                }
            }
            ["section", name] => {
                let lines = vec![Line::new(number); self.parts.len()];
                self.sections.push(Section { name, chords: Line::new(number), lines });
            }
            ["section", name, "from", original] => {
                let mut copy = Section { name, ..self.sections[self.section(original)?].clone() };
                copy.chords.inherited = true;
                copy.lines.iter_mut().for_each(|line| line.inherited = true);
                self.sections.push(copy);
            }
            _ if !self.sections.is_empty() => return Err("expected `section`, `play` or `name: bars`".into()),
            ["tempo", tempo] => self.tempo = value(tempo, 60.0..=240.0)?,
            ["beats", beats] => self.beats = value(beats, 2..=12)?,
            ["swing", swing] => self.swing = value(swing, 0.0..=0.5)?,
            ["voice", name, wave, ref settings @ ..] => self.parts.push(Part::new(name, wave, settings)?),
            _ => return Err("expected `tempo`, `beats`, `swing`, `voice` or `section`, with its values".into()),
        }
        Ok(())
    }

    fn section(&self, name: &str) -> Result<usize, String> {
        self.sections.iter().position(|section| section.name == name).ok_or(format!("no section is called `{name}`"))
    }

    fn read_bars(&mut self, name: &str, bars: &str, number: usize) -> Result<(), String> {
        let section = self.sections.last_mut().ok_or("bars belong in a section")?;
        let quarters = 4 * self.beats;
        if name == "chords" {
            return section.chords.extend(bars, number, quarters, &words::chord);
        }
        let part =
            self.parts.iter().position(|part| part.name == name).ok_or(format!("no voice is called `{name}`"))?;
        section.lines[part].extend(bars, number, quarters, &|word| words::word(word, self.parts[part].is_drums))
    }
}

impl<T> Line<T> {
    fn new(number: usize) -> Self {
        Self { bars: Vec::new(), number, inherited: false }
    }

    fn extend(
        &mut self,
        bars: &str,
        number: usize,
        quarters: usize,
        read: &dyn Fn(&str) -> Option<T>,
    ) -> Result<(), String> {
        if self.inherited {
            *self = Self::new(number);
        }
        self.number = number;
        for bar in bars.split('|') {
            let read_word = |word| read(word).ok_or_else(|| format!("`{word}` means nothing here"));
            let words = bar.split_whitespace().map(read_word).collect::<Result<Vec<_>, _>>()?;
            if !quarters.is_multiple_of(words.len()) {
                return Err(format!("the {} words of `{}` do not fall on quarter beats", words.len(), bar.trim()));
            }
            self.bars.push(words);
        }
        Ok(())
    }
}

impl<'a> Part<'a> {
    fn new(name: &'a str, kind: &str, settings: &[&str]) -> Result<Self, String> {
        let wave = match kind {
            "sine" => Wave::Sine,
            "triangle" => Wave::Triangle,
            "square" => Wave::Square,
            "saw" => Wave::Saw,
            "bell" => Wave::Bell,
            "noise" | "drums" => Wave::Noise,
            _ => return Err(format!("`{kind}` is not a wave")),
        };
        let (mut patch, mut low) = (Patch::new(wave), MIDDLE_C);
        for setting in settings {
            match setting.split_once('=') {
                Some(("gain", text)) => patch.gain = value(text, 0.0..=1.0)?,
                Some(("attack", text)) => patch.attack = value(text, 0.002..=4.0)?,
                Some(("decay", text)) => patch.decay = value(text, 0.05..=20.0)?,
                Some(("release", text)) => patch.release = value(text, 0.01..=4.0)?,
                Some(("brightness", text)) => patch.brightness = value(text, 0.0..=20.0)?,
                Some(("vibrato", text)) => patch.vibrato = value(text, 0.0..=1.0)?,
                Some(("pan", text)) => patch.pan = value(text, -1.0..=1.0)?,
                Some(("low", text)) => low = words::key(text).ok_or(format!("`{text}` is not a note"))?,
                _ => return Err(format!("`{setting}` is not a setting")),
            }
        }
        Ok(Self { name, patch, low, is_drums: kind == "drums" })
    }
}

fn value<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let value = text.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| format!("`{text}` is not a number from {} to {}", range.start(), range.end()))
}
