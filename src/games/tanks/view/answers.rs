//! The sight and sound that answer each event.

use super::figures::{BASE_HUE, Pose, power_hue};
use super::ground::STEEL;
use super::paints::Paints;
use super::{Driver, TanksView, place, sounds};
use crate::draw::{Colour, Effects, Hue, Vec2};
use crate::games::tanks::level::Mode;
use crate::games::tanks::rules::{Battle, Event, Power, Side};
use crate::games::tanks::space::{Point, TILE, apart, centre_of};
use crate::games::tanks::terrain::Patch;
use crate::sim::Cell;

/// Kills this close together climb the scale.
const STREAK_SECONDS: f32 = 3.5;
/// The least time between two warnings that the fort is being shot at.
const WARNING_SECONDS: f32 = 8.0;
/// What enemies do farther than this from every player is not heard.
const EARSHOT: i32 = 10 * TILE;

fn is_heard(battle: &Battle, at: Point) -> bool {
    battle.players.iter().filter_map(|player| player.tank).any(|tank| apart(tank.at, at) < EARSHOT)
}

impl TanksView {
    pub(super) fn answer(&mut self, battle: &Battle, event: Event, effects: &mut Effects) {
        let (palette, paints) = (effects.palette, Paints::of(&effects.palette));
        match event {
            Event::Fired { by: Side::Player(seat), .. } => {
                self.pose(Driver::Player(seat), |pose| pose.recoil = 1.0);
                effects.play_pitched(sounds::SHOT, [0.0, 2.0, 3.0, -4.0][usize::from(battle.players[seat].gun)]);
            }
            Event::Fired { at, by: Side::Enemy } => {
                if let Some(enemy) = battle.enemies.iter().min_by_key(|enemy| apart(enemy.tank.at, at)) {
                    self.pose(Driver::Enemy(enemy.number), |pose| pose.recoil = 1.0);
                }
                if is_heard(battle, at) {
                    effects.play(sounds::ENEMY_SHOT);
                }
            }
            Event::WallHit { at, wall, broke, by } => {
                let (colour, chips, sound) = match wall {
                    Patch::Brick(_) => (paints.brick, 9, sounds::CRUMBLE),
                    Patch::Edge => (Colour::DIM, 3, sounds::THUD),
                    _ if broke => (STEEL, 12, sounds::DENT),
                    _ => (Colour::TEXT, 4, sounds::CLANG),
                };
                effects.sparks(place(at), colour, chips, if broke { 0.8 } else { 0.5 });
                if by != Side::Enemy || (broke && is_heard(battle, at)) {
                    effects.play_pitched(sound, effects.random(-2.0, 2.0).round());
                }
                if by == Side::Enemy && broke {
                    self.warn_if_near_base(battle, at, effects);
                }
            }
            Event::Cancelled { at } | Event::Deflected { at } => {
                effects.sparks(place(at), Colour::WHITE, 6, 0.6);
                effects.wave(place(at), Colour::TEXT, 0.55);
                effects.play(sounds::CANCEL);
            }
            Event::Dented { at, number } => {
                self.pose(Driver::Enemy(number), |pose| pose.flash = 1.0);
                effects.sparks(place(at), STEEL.lighter(0.4), 8, 0.8);
                effects.shake(0.12);
                effects.play(sounds::DENT);
            }
            Event::EnemyDestroyed { at, breed, points } => {
                self.blow_up(place(at), paints.enemy(breed), effects);
                effects.shake(0.25);
                effects.play(sounds::BLAST);
                if points > 0 {
                    self.streak = if self.since_kill < STREAK_SECONDS { self.streak + 1 } else { 0 };
                    self.since_kill = 0.0;
                    effects.popup(place(at), format!("+{points}"), Colour::TEXT);
                    effects.play_rising(sounds::KILL, self.streak);
                }
            }
            Event::PlayerDestroyed { at, seat } => {
                self.blow_up(place(at), paints.players[seat], effects);
                effects.shake(0.7);
                effects.flash(palette[Hue::Red]);
                effects.play(sounds::GREAT_BLAST);
                if let (Mode::Duel, [first, second]) = (battle.plan.mode, battle.players.as_slice()) {
                    effects.banner(format!("{} : {}", first.kills, second.kills), paints.players[1 - seat]);
                }
            }
            Event::BaseHit { at } => {
                self.blow_up(place(at), palette[BASE_HUE], effects);
                effects.wave(place(at), palette[Hue::Orange], 4.0);
                effects.shake(if battle.base_strength == 0 { 1.0 } else { 0.6 });
                effects.flash(palette[Hue::Red]);
                effects.play(sounds::GREAT_BLAST);
                if battle.base_strength > 0 {
                    effects.banner("Headquarters hit!", palette[Hue::Red]);
                }
            }
            Event::Announced => effects.play(sounds::ANNOUNCE),
            Event::Arrived { at, side: Side::Enemy } => effects.wave(place(at), palette[Hue::Red], 0.9),
            Event::Arrived { at, side: Side::Player(seat) } => {
                effects.wave(place(at), paints.players[seat], 1.8);
                effects.play(sounds::ARRIVE);
            }
            Event::SiegeBegun => {
                ripple_bases(battle, palette[Hue::Red], effects);
                effects.play(sounds::ALARM);
            }
            Event::Skidded { at } => {
                effects.sparks(place(at), palette[Hue::Cyan].lighter(0.7), 8, 0.6);
                effects.play(sounds::SKID);
            }
            Event::Dropped { at } => {
                effects.wave(place(at), Colour::TEXT, 1.8);
                effects.play(sounds::DROP);
            }
            Event::Collected { at, power, seat } => collect(battle, place(at), power, seat, effects),
            Event::LifeEarned => {
                effects.banner("Extra life", palette[Hue::Green]);
                effects.play(sounds::FANFARE);
            }
            Event::FortRebuilt => {
                ripple_bases(battle, paints.brick, effects);
                effects.play_pitched(sounds::CRUMBLE, -5.0);
            }
            Event::WaveCleared => {
                effects.banner(format!("Wave {}", battle.waves.wave), palette[Hue::Yellow]);
                effects.play(sounds::FANFARE);
            }
        }
    }

    fn warn_if_near_base(&mut self, battle: &Battle, hit: Point, effects: &mut Effects) {
        let is_near = |base: &Cell| apart(centre_of(*base), hit) <= TILE * 3 / 2;
        if self.since_warning > WARNING_SECONDS && battle.map.bases.iter().any(is_near) {
            self.since_warning = 0.0;
            effects.banner("Flag under fire!", effects.palette[Hue::Red]);
            effects.play_pitched(sounds::ALARM, 5.0);
            ripple_bases(battle, effects.palette[Hue::Red], effects);
        }
    }

    fn pose(&mut self, driver: Driver, change: impl FnOnce(&mut Pose)) {
        if let Some((_, pose)) = self.poses.iter_mut().find(|(other, _)| *other == driver) {
            change(pose);
        }
    }

    fn blow_up(&mut self, at: Vec2, colour: Colour, effects: &mut Effects) {
        self.wrecks.add(at);
        effects.sparks(at, colour, 16, 1.4);
        effects.sparks(at, effects.palette[Hue::Yellow], 10, 0.9);
        effects.wave(at, colour, 1.6);
    }
}

fn ripple_bases(battle: &Battle, colour: Colour, effects: &mut Effects) {
    battle.map.bases.iter().take(4).for_each(|base| effects.wave(base.centre(), colour, 2.0));
}

fn collect(battle: &Battle, at: Vec2, power: Power, seat: usize, effects: &mut Effects) {
    let colour = effects.palette[power_hue(power)];
    let words = match power {
        Power::Gun => ["Gun", "Fast shots", "Twin shots", "Steel breaker"][usize::from(battle.players[seat].gun)],
        Power::Shield => "Shield",
        Power::Freeze => "Freeze",
        Power::Bomb => "Bomb",
        Power::Fortify => "Fortified",
        Power::Life => "Extra life",
    };
    effects.popup(at, words, colour.lighter(0.3));
    effects.sparks(at, colour, 14, 1.0);
    effects.play_pitched(sounds::COLLECT, power as u8 as f32 - 2.0);
    match power {
        Power::Freeze | Power::Bomb => {
            effects.wave(at, colour, 6.0);
            effects.flash(colour);
        }
        Power::Fortify => ripple_bases(battle, Colour::TEXT, effects),
        _ => effects.wave(at, colour, 1.4),
    }
}
