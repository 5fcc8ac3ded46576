//! Everything that can fall from a brick, in one table.

use crate::level::Tile;
use crate::sim::{Random, ticks};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Points(i64),
    /// Runs for this many ticks.
    Lasts(u32),
    /// Happens when caught, and is over.
    Once,
}

/// Whether a drop is worth catching, which its shape shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Good,
    Bad,
    Gamble,
}

pub struct Spec {
    pub symbol: &'static str,
    pub label: &'static str,
    pub about: &'static str,
    pub worth: Worth,
    /// Its share of the drops that fall by chance. With none, it falls only where a stage puts it.
    weight: u32,
    pub effect: Effect,
}

const fn lasts(seconds: f64) -> Effect {
    Effect::Lasts(ticks(seconds))
}

macro_rules! drops {
    ($($name:ident $symbol:literal $label:literal $worth:ident $weight:literal $effect:expr, $about:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Power { $($name),* }

        impl Power {
            pub const ALL: &[Self] = &[$(Self::$name),*];
            /// As typed in `legend` and `gifts`.
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];
            /// The tiles of the `drops` grid.
            pub const TILES: &[Tile] = &[$(Tile::new($symbol, $label, $about)),*];
            const SPECS: &[Spec] = &[$(Spec {
                symbol: $symbol, label: $label, about: $about, worth: Worth::$worth, weight: $weight, effect: $effect,
            }),*];
        }
    };
}

use Effect::{Once, Points};

drops! {
    Wide        "w" "Wide"      Good   12 lasts(15.0),   "Doubles the paddle.";
    Multi       "m" "Multi"     Good   13 Once,          "Splits every ball in three.";
    Ball        "b" "Ball"      Good    6 Once,          "Serves one more ball.";
    Slow        "<" "Slow"      Good    5 lasts(10.0),   "Slows the balls.";
    Life        "+" "Life"      Good    2 Once,          "An extra life.";
    Laser       "l" "Laser"     Good    9 lasts(9.0),    "The paddle shoots while you hold fire.";
    Sticky      "s" "Sticky"    Good    5 lasts(14.0),   "The paddle holds the ball, to aim again.";
    Energy      "e" "Energy"    Good    5 lasts(6.0),    "Balls cut through all but steel.";
    Blast       "*" "Blast"     Good    5 lasts(8.0),    "Balls explode on bricks.";
    Floor       "f" "Floor"     Good    6 lasts(12.0),   "A floor saves every ball.";
    Magnet      "}" "Magnet"    Good    3 lasts(20.0),   "Good drops come to you.";
    Gold        "g" "Gold"      Good    2 lasts(8.0),    "Every brick drops a coin.";
    Joker       "j" "Joker"     Good    0 Once,          "Takes the good drops in the air, and ends the rest.";
    Extend      "t" "Extend"    Good    0 Once,          "Adds seven seconds to all that is running.";
    Reveal      "o" "Reveal"    Good    0 Once,          "Shows the hidden bricks.";
    Soften      "v" "Soften"    Good    0 Once,          "Tough and stone bricks take one hit.";
    Powder      "p" "Powder"    Good    0 Once,          "Explosives spread to their neighbours.";
    Skip        "x" "Skip"      Good    0 Once,          "Wins the stage.";
    Points100   "0" "100"       Good    0 Points(100),   "A coin worth 100.";
    Points200   "1" "200"       Good    0 Points(200),   "A coin worth 200.";
    Points500   "2" "500"       Good    6 Points(500),   "A coin worth 500.";
    Points1000  "3" "1000"      Good    2 Points(1000),  "A coin worth 1000.";
    Points2000  "4" "2000"      Good    0 Points(2000),  "A coin worth 2000.";
    Points5000  "5" "5000"      Good    0 Points(5000),  "A coin worth 5000.";
    Points10000 "6" "10000"     Good    0 Points(10000), "A coin worth 10000.";
    Random      "?" "Random"    Gamble  3 Once,          "Any common drop, good or bad.";
    Reset       "r" "Reset"     Gamble  0 Once,          "Ends all that is running.";
    Narrow      "n" "Narrow"    Bad     7 lasts(10.0),   "Shrinks the paddle.";
    Fast        ">" "Fast"      Bad     7 lasts(8.0),    "Speeds the balls up.";
    Chaos       "c" "Chaos"     Bad     0 lasts(10.0),   "Balls leave bricks at any angle.";
    Jinx        "{" "Jinx"      Bad     0 lasts(12.0),   "Bad drops come to you.";
    Ghost       "~" "Ghost"     Bad     0 lasts(10.0),   "The paddle fades away when it stands still.";
    Weak        "k" "Weak"      Bad     0 lasts(10.0),   "Two hits in five do nothing.";
    Dark        "d" "Dark"      Bad     0 lasts(10.0),   "Only the balls give light.";
    Frozen      "i" "Frozen"    Bad     0 lasts(1.0),    "The paddle cannot move for a second.";
    Skull       "-" "Skull"     Bad     0 Once,          "Costs a life.";
}

/// Each of a pair ends the other.
const OPPOSITES: [(Power, Power); 4] = [
    (Power::Wide, Power::Narrow),
    (Power::Slow, Power::Fast),
    (Power::Magnet, Power::Jinx),
    (Power::Energy, Power::Weak),
];

impl Power {
    pub fn spec(self) -> &'static Spec {
        &Self::SPECS[self as usize]
    }

    pub fn of_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|power| power.spec().symbol.starts_with(symbol))
    }

    /// One of the drops that fall by chance, among those `allowed`.
    pub fn by_chance(random: &mut Random, allowed: impl Fn(&Spec) -> bool) -> Option<Self> {
        let weight = |spec: &Spec| if allowed(spec) { spec.weight } else { 0 };
        let mut ticket = random.below(Self::SPECS.iter().map(weight).sum());
        let drawn = |power: &Self| ticket.checked_sub(weight(power.spec())).map(|rest| ticket = rest).is_none();
        Self::ALL.iter().copied().find(drawn)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub power: Power,
    /// The tick on which it ends.
    pub until: u32,
}

/// The effects that are running.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Timer>", into = "Vec<Timer>")]
pub struct Active {
    timers: Vec<Timer>,
    /// A bit for each timer's power, since a tick asks about many.
    mask: u64,
}

impl From<Vec<Timer>> for Active {
    fn from(timers: Vec<Timer>) -> Self {
        Self { mask: timers.iter().fold(0, |mask, timer| mask | 1 << timer.power as u8), timers }
    }
}

impl From<Active> for Vec<Timer> {
    fn from(active: Active) -> Self {
        active.timers
    }
}

impl Active {
    #[inline]
    pub fn has(&self, power: Power) -> bool {
        self.mask >> power as u8 & 1 == 1
    }

    pub fn timers(&self) -> &[Timer] {
        &self.timers
    }

    pub fn start(&mut self, power: Power, until: u32) {
        let opposed = |other| OPPOSITES.contains(&(power, other)) || OPPOSITES.contains(&(other, power));
        self.timers.retain(|timer| !opposed(timer.power));
        match self.timers.iter_mut().find(|timer| timer.power == power) {
            Some(timer) => timer.until = timer.until.max(until),
            None => self.timers.push(Timer { power, until }),
        }
        *self = std::mem::take(&mut self.timers).into();
    }

    pub fn extend(&mut self, ticks: u32) {
        self.timers.iter_mut().filter(|timer| timer.power != Power::Frozen).for_each(|timer| timer.until += ticks);
    }

    /// Ends one effect whose time is up, if there is one.
    #[inline]
    pub fn expire(&mut self, now: u32) -> Option<Power> {
        let ended = self.timers.remove(self.timers.iter().position(|timer| timer.until <= now)?).power;
        self.mask &= !(1 << ended as u8);
        Some(ended)
    }
}
