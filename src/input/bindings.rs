//! Which keys do what. The same table gives the hints, so they cannot drift.

use super::{Button, Device, Key, PadButton};
use crate::sim::{Action, MAX_PLAYERS};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// A player, from 0, and what they do.
    Player(usize, Action),
    Pause,
    Rewind,
    Mute,
    FullScreen,
}

impl Binding {
    pub const SHARED: [Self; 4] = [Self::Pause, Self::Rewind, Self::Mute, Self::FullScreen];

    pub fn all() -> impl Iterator<Item = Self> {
        let players = (0..MAX_PLAYERS).flat_map(|player| Action::ALL.map(|action| Self::Player(player, action)));
        players.chain(Self::SHARED)
    }

    /// Its name in the settings file.
    fn id(self) -> String {
        match self {
            Self::Player(player, action) => format!("player{}.{}", player + 1, action.name()),
            Self::Pause => "pause".into(),
            Self::Rewind => "rewind".into(),
            Self::Mute => "mute".into(),
            Self::FullScreen => "full_screen".into(),
        }
    }

    /// Player 1 and the shared bindings each have a key that is not a letter, for keyboards that type no Latin ones.
    fn defaults(self) -> &'static str {
        const PLAYERS: [[&str; 8]; MAX_PLAYERS] = [
            ["Left", "Right", "Up", "Down", "Space Enter", "X End", "Z RightControl", "C RightShift"],
            ["A", "D", "W", "S", "F Tab", "E", "Q", "LeftShift"],
            ["J", "L", "I", "K", "H", "O", "U", "Y"],
            ["Kp4", "Kp6", "Kp8", "Kp5", "Kp0", "Kp9", "Kp7", "Kp1"],
        ];
        match self {
            Self::Player(player, action) => PLAYERS[player][action as usize],
            Self::Pause => "P Pause",
            Self::Rewind => "R Backspace",
            Self::Mute => "M F9",
            Self::FullScreen => "F11",
        }
    }
}

/// The player's changes, over the defaults.
#[derive(Clone, Copy)]
pub struct Bindings<'a>(pub &'a BTreeMap<String, Vec<String>>);

impl Bindings<'_> {
    /// By name.
    pub fn keys(self, binding: Binding) -> Vec<String> {
        self.0.get(&binding.id()).cloned().unwrap_or_else(|| binding.defaults().split(' ').map(String::from).collect())
    }

    /// What `button` does when `people` play. Someone alone has player 2's keys and every pad as well.
    pub fn meaning(self, button: Button, people: usize) -> Option<Binding> {
        let binding = match button {
            Button::Key(key) => {
                let name = key_name(key);
                Binding::all().find(|binding| self.keys(*binding).iter().any(|key| key.eq_ignore_ascii_case(&name)))?
            }
            Button::Pad(_, PadButton::Start) => Binding::Pause,
            Button::Pad(_, PadButton::LeftShoulder) => Binding::Rewind,
            Button::Pad(pad, button) => Binding::Player(if people == 1 { 0 } else { pad }, button.action()?),
        };
        match binding {
            Binding::Player(1, action) if people == 1 => Some(Binding::Player(0, action)),
            Binding::Player(player, _) if player >= people => None,
            _ => Some(binding),
        }
    }

    /// The changes with `key` as the only key of `binding`, and of nothing else.
    pub fn rebound(self, binding: Binding, key: Key) -> BTreeMap<String, Vec<String>> {
        let (mut changes, name) = (self.0.clone(), key_name(key));
        for other in Binding::all().filter(|other| self.keys(*other).contains(&name)) {
            changes.insert(other.id(), self.keys(other).into_iter().filter(|key| *key != name).collect());
        }
        changes.insert(binding.id(), vec![name]);
        changes
    }

    /// What to print on a hint's key cap.
    pub fn label(self, binding: Binding, device: Device) -> String {
        if device != Device::Pad {
            return self.keys(binding).first().map_or("?".into(), |name| key_label(name));
        }
        let label = match binding {
            Binding::Player(_, action) => ["←", "→", "↑", "↓", "A", "B", "X", "Y"][action as usize],
            Binding::Pause => "Start",
            Binding::Rewind => "LB",
            Binding::Mute | Binding::FullScreen => "",
        };
        label.into()
    }
}

fn key_name(key: Key) -> String {
    format!("{key:?}")
}

/// A key's name as people know it.
pub fn key_label(name: &str) -> String {
    const SYMBOLS: [(&str, &str); 15] = [
        ("Left", "←"),
        ("Right", "→"),
        ("Up", "↑"),
        ("Down", "↓"),
        ("Comma", ","),
        ("Period", "."),
        ("Slash", "/"),
        ("Backslash", "\\"),
        ("Semicolon", ";"),
        ("Apostrophe", "'"),
        ("Minus", "-"),
        ("Equal", "="),
        ("LeftBracket", "["),
        ("RightBracket", "]"),
        ("GraveAccent", "`"),
    ];
    match SYMBOLS.iter().find(|(long, _)| *long == name) {
        Some((_, symbol)) => (*symbol).into(),
        None => [("Key", ""), ("Kp", "Num "), ("Left", "Left "), ("Right", "Right "), ("Control", "Ctrl")]
            .iter()
            .fold(name.into(), |label: String, (from, to)| label.replace(from, to)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_key_does_two_things() {
        let mut keys: Vec<_> = Binding::all().flat_map(|binding| binding.defaults().split(' ')).collect();
        keys.sort_unstable();
        assert_eq!(keys.windows(2).find(|pair| pair[0] == pair[1]), None);
    }

    #[test]
    fn wasd_serves_a_lone_player_and_otherwise_the_second() {
        let meaning = |people| Bindings(&BTreeMap::new()).meaning(Button::Key(Key::A), people);
        assert_eq!([meaning(1), meaning(2)], [0, 1].map(|player| Some(Binding::Player(player, Action::Left))));
    }

    #[test]
    fn a_rebound_key_leaves_its_old_job() {
        let changes = Bindings(&BTreeMap::new()).rebound(Binding::Rewind, Key::Space);
        assert_eq!(Bindings(&changes).meaning(Button::Key(Key::Space), 1), Some(Binding::Rewind));
        assert_eq!(Bindings(&changes).keys(Binding::Player(0, Action::Fire)), ["Enter"]);
        assert_eq!(Bindings(&changes).meaning(Button::Key(Key::R), 1), None);
    }
}
