//! The colours of what must be told apart at a glance.

use crate::draw::{Colour, Hue, Palette};
use crate::games::tanks::rules::Breed;

pub struct Paints {
    /// By seat.
    pub players: [Colour; 2],
    enemies: [Colour; 4],
    pub brick: Colour,
    pub leaves: Colour,
}

impl Paints {
    /// A palette's seven hues cannot keep eight things apart, so here the scenery is dull and the players are lightest.
    const COLOUR_BLIND: Self = Self {
        players: [Colour::hex(0xffe000), Colour::WHITE],
        enemies: [Colour::hex(0xff6a1f), Colour::hex(0x62d0ff), Colour::hex(0xb06ad8), Colour::hex(0x2450ff)],
        brick: Colour::hex(0x6e6058),
        leaves: Colour::hex(0x10584c),
    };

    pub fn of(palette: &Palette) -> Self {
        if *palette == Palette::COLOUR_BLIND {
            return Self::COLOUR_BLIND;
        }
        Self {
            players: [palette[Hue::Yellow], palette[Hue::Green]],
            enemies: [palette[Hue::Red], palette[Hue::Cyan], palette[Hue::Purple], palette[Hue::Blue]],
            brick: palette[Hue::Orange].mix(palette[Hue::Red], 0.28).darker(0.08),
            leaves: palette[Hue::Green].darker(0.3),
        }
    }

    pub fn enemy(&self, breed: Breed) -> Colour {
        self.enemies[breed as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::{Vec3, vec3};

    /// Protanopia, deuteranopia and tritanopia in linear RGB, by row, after Machado, Oliveira and Fernandes (2009).
    const VISIONS: [[[f32; 3]; 3]; 3] = [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];

    /// The least distance, in steps of 255, between a tank's colour and any other.
    fn closest(palette: &Palette, vision: [[f32; 3]; 3]) -> f32 {
        let seen = |Colour { r, g, b, .. }| {
            let light = (vec3(r.into(), g.into(), b.into()) / 255.0).powf(2.2);
            Vec3::from(vision.map(|row| light.dot(row.into()).clamp(0.0, 1.0))).powf(1.0 / 2.2) * 255.0
        };
        let Paints { players, enemies, brick, leaves } = Paints::of(palette);
        let all: Vec<Vec3> = [brick, leaves].into_iter().chain(players).chain(enemies).map(seen).collect();
        let pairs = (2..all.len()).flat_map(|tank| (0..tank).map(move |other| (tank, other)));
        pairs.map(|(tank, other)| all[tank].distance(all[other])).fold(f32::MAX, f32::min)
    }

    #[test]
    fn the_colour_blind_palette_sets_tanks_further_apart_for_every_kind_of_colour_blindness() {
        for vision in VISIONS {
            let (bright, adapted) = (closest(&Palette::BRIGHT, vision), closest(&Palette::COLOUR_BLIND, vision));
            assert!(adapted > 70.0 && adapted > 1.5 * bright, "{adapted} against {bright}");
        }
    }
}
