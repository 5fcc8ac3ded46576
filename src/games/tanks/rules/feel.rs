//! The numbers that decide how the game feels. Speeds are in 256ths of a tile a tick, and times in ticks.

use crate::games::tanks::space::{HALF, TILE};
use crate::sim::ticks;

// Driving.
pub const PLAYER_SPEED: i32 = 7;
/// How fast a tank that has turned slides sideways into its lane.
pub const SETTLE_SPEED: i32 = 10;
pub const LONGEST_SKID: i32 = TILE * 5 / 4;
/// Steering against a skid ends it this many times sooner.
pub const SKID_BRAKING: i32 = 3;

// Guns.
pub const TOP_GUN: u8 = 3;
/// By gun.
pub const SHOT_SPEEDS: [i32; 4] = [22, 34, 34, 38];
/// By gun: how many shots a player can have in the air.
pub const SHOTS_AT_ONCE: [usize; 4] = [1, 1, 2, 2];
pub const RELOAD: u32 = ticks(0.22);
/// A shot this old no longer holds up the next, so that a miss on a large map is no long wait.
pub const SHOT_FORGOTTEN: u32 = ticks(0.75);
/// A press that comes a little early still fires.
pub const FIRE_BUFFER: u32 = ticks(0.2);
pub const MUZZLE: i32 = TILE * 3 / 8;
pub const SHOT_RANGE: i32 = 24 * TILE;
/// A shot hits a tank whose centre is this near, which takes in the next lane.
pub const HIT_REACH: i32 = HALF + 20;
pub const CANCEL_REACH: i32 = 96;

// Players.
pub const RESPAWN: u32 = ticks(1.2);
/// A computer partner costs no lives, and pays in time.
pub const PARTNER_RESPAWN: u32 = ticks(8.0);
pub const SPAWN_SHIELD: u32 = ticks(3.0);
pub const FRIENDLY_STUN: u32 = ticks(1.0);
pub const LIFE_EVERY: i64 = 10_000;
pub const KNOCKOUT_POINTS: i64 = 500;

// Enemies.
pub const MAX_AT_ONCE: u32 = 64;
pub const ANNOUNCEMENT: u32 = ticks(1.1);
/// The longest wait for the next enemy at the start, or when none is left.
pub const PROMPT_SPAWN: u32 = ticks(0.6);
pub const WAVE_BREAK: u32 = ticks(4.0);
pub const ENEMY_RELOAD: u32 = ticks(1.3);
/// An enemy that has just turned or arrived holds its fire, so that there is time to react.
pub const TAKING_AIM: u32 = ticks(0.35);
/// The chance each tick, as one in this many, of firing at a target, and at nothing much.
pub const AIMED_ODDS: u32 = 20;
pub const IDLE_ODDS: u32 = 170;
pub const ENEMY_SIGHT: i32 = 9 * TILE;
/// How often enemies learn where a player is.
pub const SIGHTING: u32 = ticks(1.0);
/// How long an enemy pushes against something before it thinks again, and how long it then wanders.
pub const RETHINK: u32 = ticks(0.25);
pub const DETOUR: u32 = ticks(1.0);

// Power-ups.
pub const PICKUP_POINTS: i64 = 500;
pub const PICKUP_REACH: i32 = TILE * 7 / 8;
pub const PICKUP_STAYS: u32 = ticks(16.0);
/// In tiles, from the player who earned it.
pub const DROP_RADIUS: i32 = 5;
pub const DUEL_DROP_EVERY: u32 = ticks(12.0);
pub const SHIELD: u32 = ticks(10.0);
pub const FREEZE: u32 = ticks(8.0);
pub const DUEL_FREEZE: u32 = ticks(2.0);
pub const FORTIFY: u32 = ticks(20.0);
/// How often fortifying tries again where a tank was in the way.
pub const CLOSE_GAPS_EVERY: u32 = ticks(0.15);
