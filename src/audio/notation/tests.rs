use super::parse;
use crate::audio::score::{Drum, Pitch};

const HEAD: &str = "tempo 60\nvoice lead sine low=a3\nvoice kit drums\nsection a\n";

/// Start, length and key of each note. At this tempo a beat is a second.
fn notes(text: &str) -> Vec<(f32, f32, i16)> {
    let keys = parse(text).unwrap().notes.into_iter().filter_map(|note| match note.pitch {
        Pitch::Key(key) => Some((note.start, note.seconds, key)),
        Pitch::Drum(_) => None,
    });
    keys.collect()
}

#[test]
fn words_share_their_bar_and_hold_across_bar_lines() {
    let text = format!("{HEAD}chords: C | C\nlead: a4 . bb3 f#5\nlead: - c4\nplay a");
    assert_eq!(notes(&text), [(0.0, 1.0, 69), (2.0, 1.0, 58), (3.0, 3.0, 78), (6.0, 2.0, 60)]);
}

#[test]
fn a_short_line_repeats_and_follows_the_chords() {
    let text = format!("{HEAD}chords: Am | Bb G7\nlead: 3 7'\nplay a");
    assert_eq!(notes(&text), [(0.0, 2.0, 60), (2.0, 2.0, 81), (4.0, 2.0, 62), (6.0, 2.0, 89)]);
}

#[test]
fn a_transposed_chord_stays_in_its_octave() {
    let mut played = notes(&format!("{HEAD}chords: C\nlead: *\nplay a+2"));
    played.sort_by_key(|note| note.2);
    assert_eq!(played, [(0.0, 4.0, 57), (0.0, 4.0, 62), (0.0, 4.0, 66)]);
}

#[test]
fn a_copied_section_replaces_only_the_lines_it_names() {
    let text = format!("{HEAD}chords: C\nlead: c4\nkit: . k\nsection b from a\nlead: d4\nplay a b-1");
    assert_eq!(notes(&text), [(0.0, 4.0, 60), (4.0, 4.0, 61)]);
    let score = parse(&text).unwrap();
    let kicks = score.notes.iter().filter(|note| note.pitch == Pitch::Drum(Drum::Kick));
    assert_eq!(kicks.map(|note| note.start).collect::<Vec<_>>(), [2.0, 6.0]);
    assert_eq!(score.seconds, 8.0);
}

#[test]
fn swing_delays_only_the_off_beats() {
    let text = format!("beats 2\nswing 0.5\n{HEAD}chords: C\nlead: c4 c4 c4 .\nplay a");
    assert_eq!(notes(&text), [(0.0, 0.75, 60), (0.75, 0.25, 60), (1.0, 0.75, 60)]);
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    let clean = format!("{HEAD}chords: C\nlead: c4 e4 // Two notes: a third.\nplay a\n");
    let saved = format!("\u{feff}{}", clean.replace('\n', " \r\n\r\n").replace(' ', "\t"));
    assert_eq!(parse(&saved).unwrap(), parse(&clean).unwrap());
}

#[test]
fn mistakes_name_their_line_and_cause() {
    for (body, problem) in [
        ("chords: C\nlead: c4 d4 e4", "line 6: the 3 words of `c4 d4 e4` do not fall on quarter beats"),
        ("chords: C | C | C\nlead: c4 | d4\nplay a", "line 6: 2 bars do not fit the 3 of `a`"),
        ("chords: C |", "line 5: the 0 words of `` do not fall on quarter beats"),
        ("chords: C\nlead: é4", "line 6: `é4` means nothing here"),
        ("chords: C\nkit: c4", "line 6: `c4` means nothing here"),
        ("chords: Cmoll", "line 5: `Cmoll` means nothing here"),
        ("horn: c4", "line 5: no voice is called `horn`"),
        ("lead: c4\nplay a", "line 4: `a` has no chords"),
        ("chords: C\nplay b", "line 6: no section is called `b`"),
        ("chords: C\nplay a+40", "line 6: `+40` is not a number from -12 to 12"),
        ("voice late sine", "line 5: expected `section`, `play` or `name: bars`"),
        ("chords: C", "the tune needs a `play` line"),
    ] {
        assert_eq!(parse(&format!("{HEAD}{body}")).unwrap_err(), problem);
    }
}
