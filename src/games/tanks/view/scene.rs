//! A frame of a battle, from the floor up.

use super::figures::{self, BASE_HUE, Pose};
use super::ground::{Ground, STEEL};
use super::paints::Paints;
use super::{Driver, FIREBALL_SECONDS, SCORCH_SECONDS, TanksView, art, place, turns};
use crate::cabinet::Moment;
use crate::draw::{Canvas, Colour, Hue, Rect, Vec2, ease_out, icons, vec2};
use crate::games::tanks::level::Mode;
use crate::games::tanks::rules::feel::{ANNOUNCEMENT, RESPAWN};
use crate::games::tanks::rules::{Battle, Mood, Side, Tank};
use crate::games::tanks::space::TILE;
use crate::games::tanks::tiles::{BASE, ENTRY};
use crate::games::views::scrolling;
use crate::sim::{Cell, Outcome, Seat, ticks};

/// What is about to run out blinks for this long.
const LAST_MOMENTS: u32 = ticks(2.5);

pub struct Scene<'a> {
    pub view: &'a TanksView,
    pub battle: &'a Battle,
    pub moment: Moment,
    pub paints: Paints,
}

/// Whether something with `left` ticks to go is lit just now.
fn is_lit(left: u32) -> bool {
    left > LAST_MOMENTS || (left > 0 && left / ticks(0.2) % 2 == 1)
}

impl Scene<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let Self { battle, moment, .. } = *self;
        let (columns, rows) = (battle.map.symbols.width(), battle.map.symbols.height());
        let ground = Ground { columns, rows, tile: |tile| battle.terrain.tile(tile), seconds: moment.seconds };
        self.draw_survey_dots(canvas);
        ground.draw_floor(canvas);
        self.draw_marks(canvas);
        self.draw_landmarks(canvas);
        let fort = if is_lit(battle.fortified) { STEEL.lighter(0.35) } else { canvas.palette[Hue::Orange] };
        let is_fort = |patch: Cell| battle.fortified > 0 && battle.map.fort.binary_search(&patch).is_ok();
        ground.draw_walls(canvas, |patch| if is_fort(patch) { fort } else { STEEL });
        self.draw_enemies(canvas);
        self.draw_players(canvas);
        ground.draw_trees(canvas);
        self.draw_overhead(canvas);
        self.draw_shots(canvas);
        self.draw_fireballs(canvas);
        self.draw_pointers(canvas);
    }

    fn blend(&self) -> f32 {
        if self.battle.outcome == Outcome::Running { self.moment.blend } else { 1.0 }
    }

    fn pose(&self, driver: Driver, tank: &Tank) -> Pose {
        Pose { at: place(tank.was).lerp(place(tank.at), self.blend()), ..self.view.last_pose(driver, tank) }
    }

    /// Something for the eye to hold on to while an empty stretch scrolls by.
    fn draw_survey_dots(&self, canvas: &mut Canvas) {
        let symbols = &self.battle.map.symbols;
        if canvas.pixel() < 1.0 / 14.0 {
            let tiles = canvas.visible_cells(symbols.width(), symbols.height(), Vec2::ONE);
            for tile in tiles.filter(|tile| tile.x % 2 == 1 && tile.y % 2 == 1) {
                canvas.icon(icons::PLUS, tile.centre(), 0.16, Colour::DIM.alpha(0.16));
            }
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas) {
        for (pose, progress) in &self.view.treads.0 {
            let colour = Colour::BLACK.alpha(0.3 * (1.0 - progress));
            canvas.icon_turned(art::TREAD_MARK, pose.at, 1.0, pose.turns, colour);
        }
        for &(at, progress) in &self.view.wrecks.0 {
            canvas.glow(at, 1.0, Colour::BLACK.alpha(0.75 * (1.0 - progress)));
        }
    }

    fn draw_landmarks(&self, canvas: &mut Canvas) {
        let symbols = &self.battle.map.symbols;
        for tile in canvas.visible_cells(symbols.width(), symbols.height(), Vec2::ONE) {
            let at = tile.centre();
            match symbols[tile] {
                ENTRY if self.battle.plan.mode != Mode::Duel => figures::draw_entry(canvas, at, 0.3),
                BASE if self.battle.base_strength == 0 => canvas.icon(art::RUBBLE, at, 1.0, Colour::STEEL),
                BASE => figures::draw_base(canvas, at, self.moment.seconds),
                _ => {}
            }
        }
    }

    fn draw_enemies(&self, canvas: &mut Canvas) {
        for enemy in &self.battle.enemies {
            let pose = self.pose(Driver::Enemy(enemy.number), &enemy.tank);
            if !self.moment.window.inset(-1.0).contains(pose.at) {
                continue;
            }
            if enemy.carrier {
                figures::draw_cargo(canvas, pose.at, self.moment.seconds);
            }
            figures::draw_enemy(canvas, pose, enemy.breed, enemy.hits_left);
            if is_lit(self.battle.frozen) {
                draw_frost(canvas, pose.at);
            }
        }
    }

    fn draw_players(&self, canvas: &mut Canvas) {
        for (seat, player) in self.battle.players.iter().enumerate() {
            let Some(tank) = &player.tank else { continue };
            let pose = self.pose(Driver::Player(seat), tank);
            figures::draw_player(canvas, pose, seat, player.gun);
            if player.stunned > 0 {
                draw_frost(canvas, pose.at);
            }
        }
    }

    /// What trees must not hide.
    fn draw_overhead(&self, canvas: &mut Canvas) {
        let Self { battle, moment: Moment { seconds, .. }, .. } = *self;
        for arrival in &battle.waves.arrivals {
            let colour = self.paints.enemy(arrival.breed);
            draw_arrival(canvas, arrival.entry, arrival.due as f32 / ANNOUNCEMENT as f32, colour, seconds);
        }
        for pickup in &battle.pickups {
            let bob = vec2(0.0, 0.05 * (seconds * 4.0 + pickup.tile.x as f32).sin());
            canvas.faded(if pickup.left.is_none_or(is_lit) { 1.0 } else { 0.35 }, |canvas| {
                figures::draw_power(canvas, pickup.tile.centre() + bob, pickup.power);
            });
        }
        for enemy in battle.enemies.iter().filter(|enemy| battle.mood(enemy) == Mood::Siege) {
            let at = self.pose(Driver::Enemy(enemy.number), &enemy.tank).at;
            figures::draw_raider_badge(canvas, at, seconds);
        }
        for (seat, player) in battle.players.iter().enumerate() {
            let colour = self.paints.players[seat];
            let Some(tank) = &player.tank else {
                if battle.outcome == Outcome::Running {
                    draw_arrival(canvas, battle.map.starts[seat], player.away as f32 / RESPAWN as f32, colour, seconds);
                }
                continue;
            };
            let pose = self.pose(Driver::Player(seat), tank);
            let is_computer_rival = battle.plan.mode == Mode::Duel && player.seat != Seat::Person;
            if battle.is_hidden(tank.at) && !is_computer_rival {
                canvas.disc(pose.at, 0.3, Colour::INK.alpha(0.7));
                canvas.icon_turned(icons::CHEVRON, pose.at, 0.46, pose.turns, colour);
            }
            if player.shield > 0 {
                let strength = if is_lit(player.shield.saturating_mul(2)) { 0.9 } else { 0.3 };
                let colour = canvas.palette[Hue::Cyan].lighter(0.4).alpha(strength);
                canvas.halo(pose.at, 0.76 + 0.02 * (seconds * 9.0).sin(), colour);
            }
        }
    }

    fn draw_shots(&self, canvas: &mut Canvas) {
        for shot in &self.battle.shots {
            let colour = match shot.by {
                Side::Player(seat) => self.paints.players[seat],
                Side::Enemy => canvas.palette[Hue::Red],
            };
            let pose = Pose { turns: turns(shot.heading), ..Pose::at(place(shot.at)) };
            let stride = shot.speed as f32 / TILE as f32;
            let behind = |ticks: f32| pose.place(vec2(0.0, stride * (ticks + 1.0 - self.blend())));
            canvas.line(behind(0.0), behind(shot.age.min(7) as f32), 0.09, colour.alpha(0.3));
            canvas.glow(behind(0.0), 0.45, colour.alpha(0.7));
            match shot.by {
                Side::Enemy => canvas.ball(behind(0.0), 0.11, colour.lighter(0.45)),
                _ => {
                    canvas.icon_turned(art::SHELL, behind(0.0), if shot.heavy { 0.42 } else { 0.3 }, pose.turns, colour)
                }
            }
        }
    }

    fn draw_fireballs(&self, canvas: &mut Canvas) {
        let blazes =
            self.view.wrecks.0.iter().map(|(at, progress)| (*at, progress * SCORCH_SECONDS / FIREBALL_SECONDS));
        for (at, burnt) in blazes.filter(|(_, burnt)| *burnt < 1.0) {
            let (grown, left) = (ease_out(burnt), 1.0 - burnt);
            let flame = canvas.palette[Hue::Red].mix(canvas.palette[Hue::Yellow], left * left);
            canvas.glow(at, 1.7, canvas.palette[Hue::Orange].alpha(left));
            for puff in 0..6 {
                let outwards = Vec2::from_angle(puff as f32 * 1.05 + at.x * 7.0) * (0.4 + 0.06 * puff as f32);
                canvas.disc(at + outwards * grown, 0.34 * left, flame.alpha(2.0 * left));
            }
            canvas.disc(at, 0.45 * left * left, Colour::WHITE.alpha(2.0 * left));
        }
    }

    /// Arrows at the edge, to what has scrolled out of sight.
    fn draw_pointers(&self, canvas: &mut Canvas) {
        let Self { battle, moment: Moment { window, .. }, .. } = *self;
        let base_colour = canvas.palette[BASE_HUE];
        let mut point = |at, icon, colour| scrolling::draw_pointer(canvas, window, 0.4, at, icon, colour);
        battle.enemies.iter().for_each(|enemy| point(place(enemy.tank.at), None, self.paints.enemy(enemy.breed)));
        for (player, colour) in battle.players.iter().zip(self.paints.players) {
            player.tank.inspect(|tank| point(place(tank.at), None, colour));
        }
        battle.map.bases.iter().take(8).for_each(|base| point(base.centre(), Some(art::FLAG), base_colour));
    }
}

fn draw_frost(canvas: &mut Canvas, at: Vec2) {
    let frost = canvas.palette[Hue::Cyan].lighter(0.6);
    canvas.rounded(Rect::around(at, Vec2::ONE), 0.18, frost.alpha(0.45));
    canvas.icon(art::GLINTS, at, 1.0, Colour::WHITE);
}

/// Rings that close in on a tile, with `to_go` from 1 down to 0.
fn draw_arrival(canvas: &mut Canvas, tile: Cell, to_go: f32, colour: Colour, seconds: f32) {
    let (at, to_go) = (tile.centre(), to_go.min(1.0));
    canvas.glow(at, 0.9, colour.alpha(0.9 - 0.6 * to_go));
    canvas.halo(at, 0.45 + 0.7 * to_go, colour.alpha(1.2 - to_go));
    canvas.icon(art::GATE, at, 1.0, colour);
    canvas.icon_turned(art::SPARKLE, at, 0.7, seconds * 0.8, colour.lighter(0.7).alpha(1.1 - to_go));
}
