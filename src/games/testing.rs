//! What the games' tests share.

use crate::cabinet::{Moment, Rules, View};
use crate::draw::{Canvas, Rect, Vec2};
use crate::level::{Envelope, Problem, Reader};
use crate::sim::{Outcome, Party, Script, Setup, ticks};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// How long the ignored form of each game's random play lasts.
pub const SOAK_TICKS: u32 = 100_000_000;

pub fn read<R: Rules>(text: &str) -> (R::Level, Vec<Problem>) {
    let (envelope, schema) = (Envelope::parse(text).unwrap(), R::SCHEMA);
    let mut reader = Reader::new(&envelope, &schema, "test").unwrap();
    (R::read(&mut reader), reader.finish().2)
}

/// Fails the test if the level has errors.
pub fn playable<R: Rules>(text: &str) -> R::Level {
    let (level, problems) = read::<R>(text);
    assert!(!problems.iter().any(Problem::is_error), "{problems:?}");
    level
}

/// `rows` are separated by blanks.
pub fn level_text<R: Rules>(fields: &str, rows: &str) -> String {
    format!("{}({fields} grid: {:?})", R::SCHEMA.name, rows.split_whitespace().collect::<Vec<_>>())
}

pub fn party(people: u8, computers: u8) -> Setup {
    Setup { party: Party { people, computers }, ..Setup::solo(1) }
}

/// Plays on for `seconds`, or to the end, with a script for each of the first seats.
pub fn play_all<R: Rules>(state: &mut R, seconds: f64, scripts: &[&str]) -> Vec<R::Event> {
    let mut scripts: Vec<Script> = scripts.iter().map(|script| script.parse().unwrap()).collect();
    scripts.resize(state.seats().len(), Script::default());
    let mut events = Vec::new();
    for _ in 0..ticks(seconds) {
        if state.status().outcome == Outcome::Running {
            state.tick(&scripts.iter_mut().map(Script::next_command).collect::<Vec<_>>(), &mut events);
        }
    }
    events
}

/// The state after being saved and loaded.
pub fn reloaded<R: Rules>(state: &R) -> R {
    serde_json::from_str(&serde_json::to_string(state).unwrap()).unwrap()
}

/// Draws a frame as large as fits in `room`, and fails the test if any corner is not a finite place.
pub fn draw<V: View>(view: &V, state: &V::Rules, room: Vec2, canvas: &mut Canvas) {
    let window = view.window(state, room);
    let (area, moment) = (Rect::sized(room).fit(window.size()), Moment { blend: 0.5, seconds: 1.0, window, room });
    canvas.frame(room, 1.0, |canvas| canvas.within(area, window, |canvas| view.draw(state, moment, canvas)));
    assert!(canvas.sprites.iter().flatten().all(|corner| corner.position.is_finite()));
}

/// Plays seed after seed for [`SOAK_TICKS`]. `play` returns the ticks that it played.
pub fn soak(play: impl Fn(u64) -> u32) {
    const FIRST_SEED: u64 = 1000; // The quick tests have the earlier ones.
    let (mut played, mut seed) = (0, FIRST_SEED);
    while played < SOAK_TICKS {
        played += catch_unwind(AssertUnwindSafe(|| play(seed))).unwrap_or_else(|_| panic!("that was seed {seed}"));
        seed += 1;
    }
    println!("{played} ticks of {} games", seed - FIRST_SEED);
}
