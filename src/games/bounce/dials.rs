//! The settings that can be changed while the balls move.

use serde::{Deserialize, Serialize};

pub const MAX_BALLS: u32 = 200_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub balls: u32,
    pub radius: f32,
    pub speed: f32,
    pub gravity: f32,
    /// In percent.
    pub elasticity: f32,
    pub collide: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dial {
    Balls,
    Size,
    Speed,
    Gravity,
    Bounce,
    Collisions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    Less,
    More,
    /// For a switch.
    Flip,
}

impl Dial {
    pub const ALL: [Self; 6] = [Self::Balls, Self::Size, Self::Speed, Self::Gravity, Self::Bounce, Self::Collisions];

    /// The values that it clicks through, from the least that a level may give to the most.
    pub const fn notches(self) -> &'static [f32] {
        match self {
            Self::Balls => &[
                0.,
                1.,
                2.,
                3.,
                5.,
                10.,
                15.,
                20.,
                30.,
                50.,
                75.,
                100.,
                150.,
                200.,
                300.,
                500.,
                750.,
                1e3,
                1.5e3,
                2e3,
                3e3,
                5e3,
                7.5e3,
                1e4,
                1.5e4,
                2e4,
                3e4,
                5e4,
                7.5e4,
                1e5,
                1.5e5,
                MAX_BALLS as f32,
            ],
            Self::Size => {
                &[0.5, 1., 1.5, 2., 3., 4., 5., 6., 8., 10., 12., 16., 20., 25., 32., 40., 50., 64., 80., 100.]
            }
            Self::Speed => &[0., 10., 25., 50., 75., 100., 150., 200., 300., 400., 600., 800., 1e3, 1.5e3, 2e3],
            Self::Gravity => {
                &[-2e3, -1e3, -600., -300., -100., 0., 50., 100., 200., 300., 450., 600., 800., 1e3, 1.5e3, 2e3]
            }
            Self::Bounce => &[0., 10., 20., 30., 40., 50., 60., 70., 80., 90., 95., 100.],
            Self::Collisions => &[0., 1.],
        }
    }

    pub const fn range(self) -> (f64, f64) {
        let notches = self.notches();
        (notches[0] as f64, notches[notches.len() - 1] as f64)
    }

    /// The notch beside `value`, unless that is the last.
    pub fn after(self, value: f32, turn: Turn) -> Option<f32> {
        let mut notches = self.notches().iter().copied();
        match turn {
            Turn::Less => notches.rfind(|notch| *notch < value),
            Turn::More => notches.find(|notch| *notch > value),
            Turn::Flip => notches.find(|notch| *notch != value),
        }
    }

    /// How far round it is, from 0 to 1.
    pub fn share(self, value: f32) -> f32 {
        let notches = self.notches();
        notches.iter().filter(|notch| **notch < value).count() as f32 / (notches.len() - 1) as f32
    }

    pub fn beside(self, places: i32) -> Self {
        Self::ALL[(self as i32 + places).rem_euclid(Self::ALL.len() as i32) as usize]
    }
}

impl Settings {
    pub fn get(&self, dial: Dial) -> f32 {
        match dial {
            Dial::Balls => self.balls as f32,
            Dial::Size => self.radius,
            Dial::Speed => self.speed,
            Dial::Gravity => self.gravity,
            Dial::Bounce => self.elasticity,
            Dial::Collisions => f32::from(self.collide),
        }
    }

    pub fn with(self, dial: Dial, value: f32) -> Self {
        match dial {
            Dial::Balls => Self { balls: value as u32, ..self },
            Dial::Size => Self { radius: value, ..self },
            Dial::Speed => Self { speed: value, ..self },
            Dial::Gravity => Self { gravity: value, ..self },
            Dial::Bounce => Self { elasticity: value, ..self },
            Dial::Collisions => Self { collide: value > 0.0, ..self },
        }
    }
}
