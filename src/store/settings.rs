//! The player's choices.

use super::format::{Damage, Stored};
use super::scores::tidy_name;
use crate::sim::{Difficulty, MAX_PLAYERS, Party};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(deserialize_with = "nearest_u8")]
    pub effects_volume: u8,
    #[serde(deserialize_with = "nearest_u8")]
    pub music_volume: u8,
    pub muted: bool,
    pub full_screen: bool,
    /// Less shake and fewer flashes.
    pub reduced_motion: bool,
    pub colour_blind: bool,
    /// In percent.
    #[serde(deserialize_with = "nearest_u8")]
    pub game_speed: u8,
    pub touch_buttons: bool,
    pub difficulty: Difficulty,
    /// Width and height.
    #[serde(deserialize_with = "nearest_size")]
    pub window: Option<(u32, u32)>,
    pub player_name: String,
    /// Key names by binding, for the bindings that the player changed.
    pub keys: BTreeMap<String, Vec<String>>,
    /// The games' own settings, whose ranges the games know.
    pub knobs: BTreeMap<String, i32>,
    /// By game.
    pub parties: BTreeMap<String, Party>,
    /// By game.
    pub last_stage: BTreeMap<String, String>,
    pub last_game: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects_volume: 8,
            music_volume: 6,
            muted: false,
            full_screen: false,
            reduced_motion: false,
            colour_blind: false,
            game_speed: *Self::GAME_SPEEDS.end(),
            touch_buttons: false,
            difficulty: Difficulty::default(),
            window: None,
            player_name: String::new(),
            keys: BTreeMap::new(),
            knobs: BTreeMap::new(),
            parties: BTreeMap::new(),
            last_stage: BTreeMap::new(),
            last_game: String::new(),
        }
    }
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;
    pub const GAME_SPEEDS: RangeInclusive<u8> = 50..=100;
    /// A window with no area fails to open, and drivers refuse a huge one.
    pub const WINDOW_SIDES: RangeInclusive<u32> = 240..=8192;

    pub(super) fn clamp(&mut self) {
        self.effects_volume = self.effects_volume.min(Self::MAX_VOLUME);
        self.music_volume = self.music_volume.min(Self::MAX_VOLUME);
        self.game_speed = within(self.game_speed, Self::GAME_SPEEDS);
        let side = |length| within(length, Self::WINDOW_SIDES);
        self.window = self.window.map(|(width, height)| (side(width), side(height)));
        self.parties.values_mut().for_each(|party| party.people = within(party.people, 1..=MAX_PLAYERS as u8));
        tidy_name(&mut self.player_name);
    }

    /// Makes the change from `before` to `after` here too, and keeps whatever else another copy has changed.
    pub(super) fn follow(&mut self, before: &Self, after: &Self) {
        macro_rules! follow {
            (whole: $($field:ident),+; by_key: $($map:ident),+) => {
                let Self { $($field,)+ $($map,)+ } = self; // Does not compile if a field is forgotten.
                $(if before.$field != after.$field {
                    $field.clone_from(&after.$field);
                })+
                $(follow_keys($map, &before.$map, &after.$map);)+
            };
        }
        follow! {
            whole: effects_volume, music_volume, muted, full_screen, reduced_motion, colour_blind, game_speed,
                touch_buttons, difficulty, window, player_name, last_game;
            by_key: keys, knobs, parties, last_stage
        }
    }
}

impl Stored for Settings {
    const FORMAT: u64 = 1;

    fn checked(mut self) -> Result<Self, Damage> {
        self.clamp();
        Ok(self)
    }
}

fn follow_keys<T: Clone + PartialEq>(
    map: &mut BTreeMap<String, T>,
    before: &BTreeMap<String, T>,
    after: &BTreeMap<String, T>,
) {
    map.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        map.insert(key.clone(), value.clone());
    }
}

fn within<T: Copy + Ord>(value: T, range: RangeInclusive<T>) -> T {
    value.clamp(*range.start(), *range.end())
}

/// Someone who types 300, -1 or 7.5 should not lose the rest of their settings.
fn nearest_u8<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    f64::deserialize(input).map(|number| number.round() as u8)
}

fn nearest_size<'de, D: Deserializer<'de>>(input: D) -> Result<Option<(u32, u32)>, D::Error> {
    let size = Option::<(f64, f64)>::deserialize(input)?;
    Ok(size.map(|(width, height)| (width.round() as u32, height.round() as u32)))
}
