//! The numbers that make the game feel as it does. Speeds are a tick's travel.

use crate::games::bricks::field::{DOT, Field};
use crate::games::bricks::motion::UNIT;
use crate::sim::{Difficulty, TICKS_PER_SECOND, ticks};

pub const fn per_second(dots: i32) -> i32 {
    dots * DOT / TICKS_PER_SECOND as i32
}

// The paddle.
pub const HALF_PADDLE: i32 = 48 * DOT;
/// It catches a ball that misses by this much.
pub const EDGE_GRACE: i32 = 5 * DOT;
/// Keys start slowly, so that a tap is a small move.
pub const KEY_START: i32 = per_second(240);
pub const KEY_GAIN: i32 = per_second(36);
pub const KEY_TOP: i32 = per_second(780);
pub const GHOST_TICKS: u32 = ticks(0.6);

// Balls.
const PACE: i32 = per_second(440);
pub const TOP_PACE: i32 = per_second(2200);
/// Each return adds a percent to the pace, up to this many.
pub const LONGEST_RALLY: u32 = 25;
pub const SLOW_PERCENT: i32 = 68;
pub const FAST_PERCENT: i32 = 135;
pub const MAX_BALLS: usize = 60;
pub const STICKY_TICKS: u32 = ticks(2.5);
/// A ball waiting to be served sways across the paddle and back in this time.
pub const SWAY_TICKS: u32 = ticks(2.4);
/// After this many bounces that break nothing, each one is a little crooked.
pub const IDLE_BOUNCES: u32 = 10;
pub const IDLE_NUDGE: i32 = UNIT / 6;
/// After this long, such a ball is brought back to the paddle.
pub const TRAPPED_TICKS: u32 = ticks(18.0);

// Bricks.
pub const FUSE_TICKS: u32 = ticks(0.07);
pub const MEND_TICKS: u32 = ticks(4.0);
pub const WEAK_PERCENT: u32 = 40;

// Score.
pub const POINTS_A_HIT: i64 = 10;
pub const POINTS_A_SPARE_SECOND: i64 = 50;
/// A combo lasts while bricks break within this time of each other.
pub const COMBO_TICKS: u32 = ticks(2.0);
pub const BRICKS_A_MULTIPLE: u32 = 4;
pub const TOP_MULTIPLIER: u32 = 8;

// Drops.
pub const FALL: i32 = per_second(190);
pub const MAGNET_PULL: i32 = per_second(260);
pub const DROP_RADIUS: i32 = 17 * DOT;
/// A good drop is drawn wider than that, and is caught if it so much as brushes the paddle.
pub const GOOD_REACH: i32 = 27 * DOT;
/// Nothing more falls by chance while this many are in the air, so that a big explosion stays readable.
pub const CROWDED_AIR: usize = 4;
pub const MAX_FALLING: usize = 256;
pub const EXTEND_TICKS: u32 = ticks(7.0);
pub const SHOT_SPEED: i32 = per_second(900);
pub const RELOAD_TICKS: u32 = ticks(0.33);

// Help: how long the last few bricks may last, and how long any number may go unbroken.
pub const LAST_FEW_TICKS: u32 = ticks(8.0);
pub const STALEMATE_TICKS: u32 = ticks(25.0);

// Descending rows.
pub const FIRST_ROWS: u32 = 6;
/// The wait between rows is halved after this many, and is a third after twice as many.
pub const ROWS_TO_HALVE: u32 = 30;
/// How much faster they come when hardly a brick is left.
pub const HURRY: u32 = 12;
pub const DEADLINE_ABOVE_PADDLE: i32 = 70 * DOT;
pub const ROWS_FOR_STARS: [u32; 3] = [25, 50, 100];

// Classic.
const CLASSIC_PACE: i32 = per_second(160);
pub const CLASSIC_HALF_PADDLE: i32 = 25 * DOT;
pub const CLASSIC_PADDLE_SPEED: i32 = per_second(200);
pub const CLASSIC_START_DRIFT: i32 = UNIT * 100 / 160;
pub const CLASSIC_SPIN: i32 = UNIT * 60 / 160;
pub const CLASSIC_NUDGE: i32 = UNIT * 25 / 160;
pub const CLASSIC_FLOOR_COST: i64 = 100;
/// The ball hangs for a moment, to be seen before it falls.
pub const CLASSIC_WAIT_TICKS: u32 = ticks(0.75);

/// `speed` is in hundredths of normal.
pub fn base_pace(field: &Field, speed: i32, difficulty: Difficulty) -> i32 {
    let pace = if field.is_classic() { CLASSIC_PACE } else { PACE };
    pace * speed / 100 * difficulty.pick(80, 100, 120) / 100
}

pub fn last_few(bricks: u32) -> u32 {
    (bricks / 8).clamp(3, 10)
}

/// In seconds, for a stage that takes this many hits. A larger wall gives more drops, and so goes faster by the brick.
pub fn par(field: &Field, hits: u32) -> u32 {
    let seconds = if field.is_classic() { 60 + hits.min(10_000) * 4 } else { 20 + (36 * hits).isqrt() };
    seconds.next_multiple_of(5)
}
