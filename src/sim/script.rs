//! Key scripts, such as `0.5:fire 1:+left 1.5:-left`.

use super::{Action, Command, TICKS_PER_SECOND};
use std::str::FromStr;

#[derive(Clone, Copy, Debug)]
enum Stroke {
    Tap,
    Hold,
    Release,
}

#[derive(Clone, Debug, Default)]
pub struct Script {
    /// Latest first, so that the next is popped.
    strokes: Vec<(u32, Stroke, Action)>,
    pending: Command,
    tick: u32,
}

impl Script {
    /// The command for the next tick. A stroke at time 0 is in the first.
    pub fn next_command(&mut self) -> Command {
        while let Some((_, stroke, action)) = self.strokes.pop_if(|(tick, ..)| *tick <= self.tick) {
            match stroke {
                Stroke::Tap => self.pending.press(action),
                Stroke::Hold => self.pending.push_down(action),
                Stroke::Release => self.pending.set_held(action, false),
            }
        }
        self.tick = self.tick.saturating_add(1);
        self.pending.take()
    }
}

impl FromStr for Script {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut timed = text.split_whitespace().map(parse_word).collect::<Result<Vec<_>, _>>()?;
        tiny_sort::stable::sort_by(&mut timed, |a, b| a.0.total_cmp(&b.0));
        let in_ticks = |(time, stroke, action)| (super::ticks(time), stroke, action);
        Ok(Self { strokes: timed.into_iter().rev().map(in_ticks).collect(), ..Self::default() })
    }
}

fn parse_word(word: &str) -> Result<(f64, Stroke, Action), String> {
    let (time, action) =
        word.split_once(':').ok_or_else(|| format!("`{word}` needs a time and an action, as in `1.5:left`"))?;
    let latest = f64::from(u32::MAX / TICKS_PER_SECOND);
    let time =
        time.parse().ok().filter(|time| (0.0..=latest).contains(time)).ok_or_else(|| {
            format!("`{time}` in `{word}` is not a time: give seconds from 0 to {latest}, as in `1.5`")
        })?;
    let (stroke, name) = match action.split_at_checked(1) {
        Some(("+", name)) => (Stroke::Hold, name),
        Some(("-", name)) => (Stroke::Release, name),
        _ => (Stroke::Tap, action),
    };
    let action = Action::ALL.into_iter().find(|action| action.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        format!("`{name}` in `{word}` is not an action: use one of {}", Action::ALL.map(Action::name).join(", "))
    })?;
    Ok((time, stroke, action))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strokes_play_in_time_order_and_equal_times_keep_theirs() {
        let mut script: Script = "0.025:-fire 0:UP 0:left 0:+fire".parse().unwrap();
        let commands = [(); 4].map(|()| script.next_command());
        assert_eq!(commands[0].presses().collect::<Vec<_>>(), [Action::Up, Action::Left, Action::Fire]);
        assert_eq!(commands[2], Command::holding(Action::Fire));
        assert_eq!(commands[3], Command::default());
    }

    #[test]
    fn a_bad_word_is_named() {
        for word in ["left", "-1:left", "nan:left", "inf:left", "1:jump", "1:", "1:é"] {
            assert!(word.parse::<Script>().unwrap_err().contains(word), "{word}");
        }
    }
}
