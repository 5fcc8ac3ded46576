//! Drawing one tank, power-up or headquarters, a tile in size.

use super::art;
use super::paints::Paints;
use crate::draw::{Canvas, Colour, Hue, Vec2, icons, vec2};
use crate::games::tanks::rules::{Breed, Power};
use std::f32::consts::TAU;

pub const BASE_HUE: Hue = Hue::Yellow;
const TRACK: Colour = Colour::hex(0x8089b0);

pub fn power_hue(power: Power) -> Hue {
    [Hue::Yellow, Hue::Blue, Hue::Cyan, Hue::Orange, Hue::Purple, Hue::Red][power as usize]
}

/// How a tank stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    pub at: Vec2,
    /// Clockwise from facing up.
    pub turns: f32,
    /// How far its tracks have rolled, in tiles.
    pub rolled: f32,
    /// From 1, just after it fired or was hit, down to 0.
    pub recoil: f32,
    pub flash: f32,
}

impl Pose {
    pub fn at(at: Vec2) -> Self {
        Self { at, ..Self::default() }
    }

    /// A place on the tank, given as if it faced up.
    pub fn place(&self, offset: Vec2) -> Vec2 {
        self.at + Vec2::from_angle(self.turns * TAU).rotate(offset)
    }

    fn draw_tracks(&self, canvas: &mut Canvas) {
        let step = 2 - (self.rolled * 9.0) as usize % 3;
        canvas.icon_turned(art::TRACKS[step], self.at, 1.0, self.turns, TRACK);
    }
}

pub fn draw_player(canvas: &mut Canvas, pose: Pose, seat: usize, gun: u8) {
    let colour = Paints::of(&canvas.palette).players[seat].lighter(pose.flash);
    canvas.glow(pose.at, 1.05, colour.alpha(0.3));
    pose.draw_tracks(canvas);
    canvas.icon_turned(art::PLAYER_HULL, pose.at, 1.0, pose.turns, colour);
    let kick = 0.08 * pose.recoil;
    let turret = art::PLAYER_TURRETS[usize::from(gun)];
    canvas.icon_turned(turret, pose.place(vec2(0.0, kick)), 1.0, pose.turns, colour);
    canvas.icon(art::BADGES[seat], pose.place(vec2(0.0, 0.07 + kick)), 0.28, colour.darker(0.65));
    draw_muzzle_flash(canvas, pose, colour);
}

pub fn draw_enemy(canvas: &mut Canvas, pose: Pose, breed: Breed, hits_left: u8) {
    let colour = Paints::of(&canvas.palette).enemy(breed).lighter(pose.flash);
    match breed {
        Breed::Fast => canvas.icon_turned(art::WHEELS, pose.at, 1.0, pose.turns, TRACK),
        _ => pose.draw_tracks(canvas),
    }
    canvas.icon_turned(
        art::ENEMIES[breed as usize],
        pose.place(vec2(0.0, 0.05 * pose.recoil)),
        1.0,
        pose.turns,
        colour,
    );
    for lamp in (0..breed.hits()).filter(|_| breed.hits() > 1) {
        let offset = vec2(f32::from(lamp % 2), f32::from(lamp / 2)) * 0.2 + vec2(-0.1, -0.02);
        canvas.disc(pose.place(offset), 0.075, if lamp < hits_left { Colour::WHITE } else { colour.darker(0.7) });
    }
    draw_muzzle_flash(canvas, pose, colour);
}

fn draw_muzzle_flash(canvas: &mut Canvas, pose: Pose, colour: Colour) {
    if pose.recoil > 0.3 {
        canvas.glow(pose.place(vec2(0.0, -0.58)), 0.5, colour.lighter(0.6).alpha(pose.recoil));
    }
}

/// The mark of an enemy that carries a power-up.
pub fn draw_cargo(canvas: &mut Canvas, at: Vec2, seconds: f32) {
    let gold = canvas.palette[Hue::Yellow].lighter(0.4);
    canvas.halo(at, 0.72, gold.alpha(0.55 + 0.3 * (seconds * 7.0).sin()));
    for spark in 0..3 {
        let turns = seconds * 0.5 + spark as f32 / 3.0;
        canvas.icon_turned(icons::STAR, at + Vec2::from_angle(turns * TAU) * 0.66, 0.28, turns, gold);
    }
}

/// The mark of an enemy that is going for the headquarters.
pub fn draw_raider_badge(canvas: &mut Canvas, tank: Vec2, seconds: f32) {
    let at = tank + vec2(0.36, -0.36);
    canvas.disc(at, 0.25, Colour::WHITE);
    canvas.disc(at, 0.21, canvas.palette[Hue::Red].darker(0.35 + 0.25 * (seconds * 8.0).sin()));
    canvas.icon(art::FLAG, at, 0.28, Colour::WHITE);
}

pub fn draw_power(canvas: &mut Canvas, at: Vec2, power: Power) {
    let colour = canvas.palette[power_hue(power)];
    canvas.glow(at, 0.95, colour.alpha(0.5));
    canvas.disc(at, 0.42, Colour::TEXT);
    canvas.ball(at, 0.37, colour);
    canvas.icon(art::POWERS[power as usize], at, 0.48, Colour::INK);
}

pub fn draw_base(canvas: &mut Canvas, at: Vec2, seconds: f32) {
    let colour = canvas.palette[BASE_HUE];
    canvas.glow(at, 1.1, colour.alpha(0.35 + 0.1 * (seconds * 2.0).sin()));
    canvas.icon(art::BUNKER, at, 1.0, colour.lighter(0.55));
    canvas.icon_turned(art::FLAG, at + vec2(0.0, -0.02), 0.52, 0.012 * (seconds * 3.0).sin(), colour);
}

pub fn draw_entry(canvas: &mut Canvas, at: Vec2, opacity: f32) {
    let colour = canvas.palette[Hue::Red].alpha(opacity);
    canvas.icon(art::GATE, at, 1.0, colour);
    canvas.icon_turned(icons::CHEVRON, at, 0.4, 0.5, colour);
}
