//! How a battle looks and sounds. The field's unit is a tile.

mod answers;
mod art;
mod camera;
mod figures;
mod ground;
mod paints;
mod scene;
mod sign;
mod sounds;

use super::level::Level;
use super::rules::{Battle, Event, Tank};
use super::space::{Point, TILE};
use super::tiles::{self, BASE, ENTRY, STARTS};
use crate::cabinet::{Gauge, Moment, Sight, Sign, View};
use crate::draw::{Canvas, Effects, Palette, Rect, Vec2, vec2};
use crate::games::views::Fading;
use crate::sim::{Direction, Grid};
use camera::Camera;
use figures::Pose;
use ground::{Ground, STEEL};
use paints::Paints;
use scene::Scene;

/// Whole turns a second.
const TURNING_SPEED: f32 = 4.0;
const RECOIL_SECONDS: f32 = 0.12;
const FIREBALL_SECONDS: f32 = 0.45;
/// A tank leaves a mark, and a player's engine beats, each time it has rolled this many tiles.
const TREAD_PITCH: f32 = 0.4;
const MARK_SECONDS: f32 = 2.5;
const SCORCH_SECONDS: f32 = 30.0;
const MAX_TREADS: usize = 120;
const MAX_WRECKS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Driver {
    Player(usize),
    /// By its number.
    Enemy(u32),
}

pub struct TanksView {
    camera: Camera,
    poses: Vec<(Driver, Pose)>,
    treads: Fading<Pose, MAX_TREADS>,
    wrecks: Fading<Vec2, MAX_WRECKS>,
    streak: u32,
    since_kill: f32,
    since_warning: f32,
}

fn place(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32) / TILE as f32
}

fn turns(direction: Direction) -> f32 {
    direction as u8 as f32 / 4.0
}

impl View for TanksView {
    type Rules = Battle;

    const SIGN: Sign = sign::SIGN;

    fn new(battle: &Battle) -> Self {
        Self {
            camera: Camera::new(battle),
            poses: Vec::new(),
            treads: Fading::default(),
            wrecks: Fading::default(),
            streak: 0,
            since_kill: f32::INFINITY,
            since_warning: f32::INFINITY,
        }
    }

    fn window(&self, battle: &Battle, room: Vec2) -> Rect {
        self.camera.window(battle, room)
    }

    fn react(&mut self, battle: &Battle, event: Event, effects: &mut Effects) {
        self.answer(battle, event, effects);
    }

    fn advance(&mut self, battle: &Battle, seconds: f32, effects: &mut Effects) {
        self.camera.follow(battle, seconds);
        self.since_kill += seconds;
        self.since_warning += seconds;
        self.treads.advance(seconds / MARK_SECONDS);
        self.wrecks.advance(seconds / SCORCH_SECONDS);
        let players = battle.players.iter().enumerate();
        let players = players.filter_map(|(seat, player)| Some((Driver::Player(seat), player.tank?)));
        let enemies = battle.enemies.iter().map(|enemy| (Driver::Enemy(enemy.number), enemy.tank));
        let posed = |(driver, tank)| (driver, self.move_on(driver, tank, seconds, effects));
        self.poses = players.chain(enemies).map(posed).collect();
    }

    fn draw(&self, battle: &Battle, moment: Moment, canvas: &mut Canvas) {
        Scene { view: self, battle, moment, paints: Paints::of(&canvas.palette) }.draw(canvas);
    }

    fn whereabouts(battle: &Battle, seat: usize, _room: Vec2) -> Option<Vec2> {
        Some(place(battle.players.get(seat)?.tank.as_ref()?.at))
    }

    fn gauges(battle: &Battle, palette: &Palette) -> Vec<Gauge> {
        sign::gauges(battle, palette)
    }

    fn draw_tiles(_level: &Level, _layer: &str, grid: &Grid<char>, canvas: &mut Canvas) {
        let (columns, rows) = (grid.width(), grid.height());
        let ground = Ground { columns, rows, tile: |tile| tiles::patches(grid[tile]), seconds: 0.0 };
        ground.draw_floor(canvas);
        ground.draw_walls(canvas, |_| STEEL);
        ground.draw_trees(canvas);
        for tile in canvas.visible_cells(columns, rows, Vec2::ONE) {
            let (symbol, at) = (grid[tile], tile.centre());
            if let Some(seat) = STARTS.iter().position(|start| *start == symbol) {
                figures::draw_player(canvas, Pose::at(at), seat, 0);
            } else if let Some(power) = tiles::power(symbol) {
                figures::draw_power(canvas, at, power);
            } else if symbol == ENTRY {
                figures::draw_entry(canvas, at, 1.0);
            } else if symbol == BASE {
                figures::draw_base(canvas, at, 0.0);
            }
        }
    }

    fn sights() -> Vec<Sight> {
        sign::sights()
    }
}

impl TanksView {
    fn last_pose(&self, driver: Driver, tank: &Tank) -> Pose {
        let known = self.poses.iter().find(|(other, _)| *other == driver);
        known.map_or(Pose { turns: turns(tank.facing), ..Pose::at(place(tank.at)) }, |(_, pose)| *pose)
    }

    /// A tank's pose, a frame later.
    fn move_on(&mut self, driver: Driver, tank: Tank, seconds: f32, effects: &mut Effects) -> Pose {
        let (at, facing) = (place(tank.at), turns(tank.facing));
        let before = self.last_pose(driver, &tank);
        let to_turn = (facing - before.turns + 0.5).rem_euclid(1.0) - 0.5;
        let pose = Pose {
            at,
            turns: facing - to_turn.signum() * (to_turn.abs() - TURNING_SPEED * seconds).max(0.0),
            rolled: before.rolled + before.at.distance(at),
            recoil: (before.recoil - seconds / RECOIL_SECONDS).max(0.0),
            flash: (before.flash - seconds / RECOIL_SECONDS).max(0.0),
        };
        if (pose.rolled / TREAD_PITCH).floor() > (before.rolled / TREAD_PITCH).floor() {
            self.treads.add(Pose { turns: facing, ..pose });
            if driver == Driver::Player(0) {
                effects.play(sounds::ENGINE);
            }
        }
        pose
    }
}
