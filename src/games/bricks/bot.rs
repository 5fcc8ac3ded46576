//! The bot. It works out where each ball will land, tries shots in its head, and fetches drops when there is time.
//! It plans a few times a second and when a ball turns; on other ticks it only moves its hand.

use super::drops::{Power, Worth};
use super::field::{DOT, Point};
use super::kinds::Blast;
use super::motion::{LONGEST_STEP, WHOLE, aim, rebound, sweep, travel};
use super::rules::{Ball, Bricks, Force, feel};
use crate::cabinet::Bot;
use crate::sim::{Action, Command, Difficulty, Pointer, Random, ticks};

const HAND_SPEED: i32 = feel::per_second(1500);
const REPLAN_TICKS: u32 = ticks(0.25);
const SERVE_TICKS: u32 = ticks(0.4);
/// It picks its shot when the ball is this near.
const AIM_TICKS: u32 = ticks(0.4);
/// The shots that it tries while some hit, and while none does.
const FEW_SHOTS: i32 = 3;
const MANY_SHOTS: i32 = 20;
/// How far it follows a shot, in steps of [`LONGEST_STEP`].
const FORESIGHT: i32 = 120;

#[derive(Clone, Copy)]
struct Landing {
    x: i32,
    ticks: u32,
}

/// Where on the paddle to take a ball that lands at `x`.
#[derive(Clone, Copy)]
struct Shot {
    x: i32,
    offset: i32,
}

pub struct BricksBot {
    seat: usize,
    hand_speed: i32,
    /// How far it may misjudge a landing.
    blur: i32,
    random: Random,
    goal: i32,
    /// The plan holds until this tick, unless the falling balls' headings, which `paths` sums up, change.
    until: u32,
    paths: i32,
    shot: Option<Shot>,
    held_ticks: u32,
}

impl Bot<Bricks> for BricksBot {
    fn new(seat: usize, handicap: Option<Difficulty>, seed: u64) -> Self {
        let (slowness, blur) = handicap.map_or((1, 0), |handicap| handicap.pick((2, 8), (2, 20), (3, 32)));
        let (hand_speed, random) = (HAND_SPEED / slowness, Random::new(seed ^ seat as u64));
        Self { seat, hand_speed, blur: blur * DOT, random, goal: 0, until: 0, paths: 0, shot: None, held_ticks: 0 }
    }

    fn command(&mut self, state: &Bricks) -> Command {
        let (mut paths, mut holds) = (state.pace, false);
        for ball in &state.balls {
            holds |= ball.hold.is_some_and(|hold| hold.seat == self.seat);
            if ball.heading.y > 0 {
                paths += ball.heading.x.abs() + ball.heading.y;
            }
        }
        if state.now >= self.until || paths != self.paths {
            self.paths = paths;
            self.plan(state);
        }
        let mut command = Command::default();
        self.held_ticks = if holds { self.held_ticks + 1 } else { 0 };
        if self.held_ticks > SERVE_TICKS && self.random.percent(5) {
            command.press(Action::Fire);
        }
        command.set_held(Action::Fire, state.active.has(Power::Laser));
        let paddle = &state.paddles[self.seat];
        let mut way = (self.goal - paddle.x).max(-self.hand_speed).min(self.hand_speed);
        if state.active.has(Power::Ghost) && paddle.moved == 0 {
            way += DOT * (state.field.size.x / 2 - paddle.x).signum() + DOT / 2;
            way = if way.abs() < DOT { DOT } else { way };
        }
        if way.abs() > DOT / 32 {
            let x = i64::from(paddle.x + way) * i64::from(Pointer::SPAN) / i64::from(state.field.size.x);
            command.pointer = Some(Pointer { x: x.clamp(0, Pointer::SPAN.into()) as u16, y: 0, down: false });
        }
        command
    }
}

impl BricksBot {
    fn plan(&mut self, state: &Bricks) {
        let paddle = &state.paddles[self.seat];
        let speed = if state.field.is_classic() { feel::CLASSIC_PADDLE_SPEED } else { self.hand_speed };
        let ticks_to_cover = |from: i32, to: i32| (((from - to).abs() - paddle.half).max(0) / speed) as u32;
        let share = state.field.size.x / state.paddles.len() as i32;
        let home = share * self.seat as i32 + share / 2;
        let is_mine = |x: i32| (x - home).abs() <= share / 2;

        let landings = state.balls.iter().filter_map(|ball| landing(state, ball)).filter(|landing| is_mine(landing.x));
        let next =
            landings.min_by_key(|landing| (ticks_to_cover(paddle.x, landing.x) > landing.ticks + 2, landing.ticks));
        let mut wait = REPLAN_TICKS;
        self.goal = match next {
            Some(next) if next.ticks <= AIM_TICKS => {
                wait = next.ticks.clamp(1, wait);
                next.x - self.offset_for(state, next.x)
            }
            Some(next) => {
                wait = (next.ticks - AIM_TICKS).min(wait);
                next.x
            }
            None => home,
        };

        // The lowest drop that is worth going for or getting away from, without losing the ball.
        let errand = |falling: &super::rules::Falling| {
            let (x, ticks) = (falling.at.x, ((state.catch_line() - falling.at.y).max(0) / feel::FALL) as u32);
            let reach = paddle.half + feel::DROP_RADIUS + 2 * DOT;
            let (place, ticks) = match falling.power.spec().worth {
                _ if falling.at.y > state.field.paddle_bottom => return None,
                Worth::Good if is_mine(x) && ticks_to_cover(paddle.x, x) <= ticks => (x, ticks + 1),
                Worth::Bad if ticks < AIM_TICKS && (x - self.goal).abs() < reach => {
                    let fits = |place: &i32| (paddle.half..=state.field.size.x - paddle.half).contains(place);
                    let sides = [x - reach, x + reach].into_iter().filter(fits);
                    let ticks_to_pass = ((state.field.paddle_bottom - falling.at.y) / feel::FALL) as u32;
                    (sides.min_by_key(|place| (place - paddle.x).abs())?, ticks_to_pass + 1)
                }
                _ => return None,
            };
            let is_safe = next.is_none_or(|next| {
                let saves_ball = falling.power.spec().worth == Worth::Bad && (place - next.x).abs() < paddle.half;
                saves_ball || ticks + ((place - next.x).abs() / speed) as u32 + 8 < next.ticks
            });
            let is_deadly = falling.power == Power::Skull && state.balls.len() > 1;
            (is_safe || is_deadly).then_some((ticks, place))
        };
        if let Some((ticks, place)) = state.falling.iter().filter_map(errand).min() {
            (self.goal, wait) = (place, wait.min(ticks));
        }
        self.until = state.now + wait;
    }

    fn offset_for(&mut self, state: &Bricks, x: i32) -> i32 {
        if let Some(shot) = self.shot.filter(|shot| (shot.x - x).abs() < 2 * DOT) {
            return shot.offset;
        }
        let half = state.paddles[self.seat].half;
        // The offsets for which the paddle fits between the walls.
        let widest = half - 3 * DOT;
        let (low, high) = ((x + half - state.field.size.x).clamp(-widest, widest), (x - half).clamp(-widest, widest));
        let mut best = (i32::MIN, 0);
        let is_busy = state.balls.len() > 2 || state.field.is_classic();
        for count in if is_busy { [1, 0] } else { [FEW_SHOTS, MANY_SHOTS] } {
            for slice in 0..count {
                let width = (high - low) / count;
                let offset = low + slice * width + self.random.between(0, width);
                let from = Point::new(x, state.field.rest());
                let value = if is_busy { 0 } else { promise(state, from, aim(&state.field, offset, half)) };
                best = best.max((value, offset));
                if value > 0 && count == MANY_SHOTS {
                    break;
                }
            }
            if best.0 > 0 {
                break;
            }
        }
        let offset = best.1 + self.random.between(-self.blur, self.blur);
        self.shot = Some(Shot { x, offset });
        offset
    }
}

/// Where and when a falling ball comes level with the paddles, if no brick is in its way.
fn landing(state: &Bricks, ball: &Ball) -> Option<Landing> {
    let (field, step) = (&state.field, state.step(ball));
    if step.y <= 0 || ball.at.y > field.paddle_bottom {
        return None;
    }
    let ticks = (field.rest() - ball.at.y).max(0) / step.y + 1;
    // Between two walls, a ball's path is a straight line folded up.
    let span = field.size.x - 2 * field.radius;
    let unfolded = (ball.at.x - field.radius + step.x * ticks).rem_euclid(2 * span);
    Some(Landing { x: field.radius + span - (unfolded - span).abs(), ticks: ticks as u32 })
}

/// How good a shot is: above zero if it harms a brick, and otherwise better the higher it gets.
fn promise(state: &Bricks, mut at: Point, mut heading: Point) -> i32 {
    let (field, board) = (&state.field, &state.board);
    let force = if state.active.has(Power::Energy) { Force::Energy } else { Force::Tap };
    let open_from = board.depth() * field.cell.y + field.radius;
    let mut highest = at.y;
    for steps in 0..FORESIGHT {
        if heading.y > 0 && at.y > open_from {
            break;
        }
        let step = travel(heading, LONGEST_STEP);
        let Some(contact) = sweep(field, board, at, step) else {
            at = at + step;
            continue;
        };
        at = at + step.scaled(contact.time, WHOLE);
        highest = highest.min(at.y);
        if let Some(brick) = contact.cell.and_then(|cell| board.get(cell))
            && let kind = board.kind(brick)
            && force.harms(kind.armour)
        {
            let is_rich = kind.explodes != Blast::None || kind.prize;
            // A ball that comes down on a brick is behind the wall, and will break many more.
            let extras =
                [(is_rich, 30), (heading.y > 0, 50), (brick.hits < kind.hits, 20), (board.is_needed(brick), 60)];
            return FORESIGHT - steps + extras.iter().map(|&(has, value)| if has { value } else { 0 }).sum::<i32>();
        }
        heading = rebound(field, heading, contact.normal, Point::default());
    }
    -highest
}
