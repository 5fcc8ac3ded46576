//! Unrolls a sheet's sections into a score.

use super::words::Word;
use super::{Problem, Section, Sheet};
use crate::audio::score::{Note, Score};

impl Sheet<'_> {
    pub(super) fn arrange(&self) -> Result<Score, Problem> {
        self.sections.iter().try_for_each(Section::check_lengths)?;
        if self.order.is_empty() {
            return Err("the tune needs a `play` line".into());
        }
        let mut notes = Vec::new();
        let mut bars = 0;
        for &(section, shift) in &self.order {
            let section = &self.sections[section];
            (0..self.parts.len()).for_each(|part| self.unroll(section, part, bars, shift, &mut notes));
            bars += section.chords.bars.len();
        }
        tiny_sort::stable::sort_by(&mut notes, |a, b| a.start.total_cmp(&b.start));
        let patches = self.parts.iter().map(|part| part.patch).collect();
        Ok(Score { patches, notes, seconds: self.seconds_at(bars, 0, 1), beat_seconds: 60.0 / self.tempo })
    }

    fn unroll(&self, section: &Section, part: usize, first_bar: usize, shift: i16, notes: &mut Vec<Note>) {
        let mut sounding_from = notes.len();
        let bars = section.lines[part].bars.iter().cycle().zip(&section.chords.bars);
        for ((words, chords), bar) in bars.zip(first_bar..) {
            for (index, word) in words.iter().enumerate() {
                if !matches!(word, Word::Hold) {
                    sounding_from = notes.len();
                }
                let [start, end] = [index, index + 1].map(|index| self.seconds_at(bar, index, words.len()));
                let pitches = word.pitches(chords[index * chords.len() / words.len()], self.parts[part].low, shift);
                notes.extend(pitches.into_iter().map(|pitch| Note { start, seconds: 0.0, part, pitch }));
                notes[sounding_from..].iter_mut().for_each(|note| note.seconds = end - note.start);
            }
        }
    }

    /// When word `index` of a bar's `count` starts. Swing makes the middle of each beat late.
    fn seconds_at(&self, bar: usize, index: usize, count: usize) -> f32 {
        let beat = (bar * self.beats) as f32 + (index * self.beats) as f32 / count as f32;
        let from_nearest_beat = (beat - beat.round()).abs();
        (beat + self.swing * from_nearest_beat) * 60.0 / self.tempo
    }
}

impl Section<'_> {
    fn check_lengths(&self) -> Result<(), Problem> {
        let (name, length) = (self.name, self.chords.bars.len());
        if length == 0 {
            return Err(format!("line {}: `{name}` has no chords", self.chords.number));
        }
        match self.lines.iter().find(|line| !line.bars.is_empty() && !length.is_multiple_of(line.bars.len())) {
            Some(line) => {
                Err(format!("line {}: {} bars do not fit the {length} of `{name}`", line.number, line.bars.len()))
            }
            None => Ok(()),
        }
    }
}
