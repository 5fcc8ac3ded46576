//! The computer's driver: it stays alive first, shoots what is in line next, and otherwise follows a route.

mod aim;
mod dodge;
mod plan;

use super::route::Routes;
use super::rules::feel::TOP_GUN;
use super::rules::{Battle, Side, Tank};
use super::space::{TILE, moved, nearest_node};
use super::terrain::Patch;
use crate::cabinet::Bot;
use crate::sim::{Action, Command, Difficulty, Direction, Random, ticks};

const REPLAN: u32 = ticks(0.2);
/// A handicapped bot is either alert or not for this long at a time.
const ATTENTION_SPAN: u32 = ticks(0.45);
/// Getting nowhere for this long, it backs off in any direction for a moment.
const STUCK: u32 = ticks(2.5);
const BACKING_OFF: u32 = ticks(0.3);

pub struct TankBot {
    seat: usize,
    /// The share of the time, in percent, that it fights as well as drives.
    attention: u32,
    is_alert: bool,
    random: Random,
    routes: Option<Routes>,
    until_replan: u32,
    stuck: u32,
    backing_off: Option<(Direction, u32)>,
}

/// What to do this tick.
#[derive(Clone, Copy, Default)]
struct Move {
    drive: Option<Direction>,
    fire: bool,
}

/// The battle as one player sees it.
struct Situation<'a> {
    battle: &'a Battle,
    seat: usize,
    me: Tank,
}

impl Situation<'_> {
    fn is_foe(&self, side: Side) -> bool {
        self.battle.are_foes(Side::Player(self.seat), side)
    }

    fn other_player(&self) -> Option<Tank> {
        self.battle.players.get(1 - self.seat)?.tank
    }

    fn rival(&self) -> Option<Tank> {
        self.other_player().filter(|_| self.is_foe(Side::Player(1 - self.seat)))
    }

    fn can_break(&self, patch: Patch) -> bool {
        patch.is_brick() || (patch == Patch::Steel && self.battle.players[self.seat].gun == TOP_GUN)
    }

    /// Turns to `direction` without driving on, and fires.
    fn shoot(&self, direction: Direction) -> Move {
        Move { drive: (direction != self.me.facing).then_some(direction), fire: true }
    }
}

impl Bot<Battle> for TankBot {
    fn new(seat: usize, handicap: Option<Difficulty>, seed: u64) -> Self {
        Self {
            seat,
            attention: handicap.map_or(100, |handicap| handicap.pick(20, 40, 85)),
            is_alert: true,
            random: Random::new(seed ^ (seat as u64 + 1) << 32),
            routes: None,
            until_replan: 0,
            stuck: 0,
            backing_off: None,
        }
    }

    fn command(&mut self, battle: &Battle) -> Command {
        let Some(me) = battle.players[self.seat].tank else { return Command::default() };
        let situation = Situation { battle, seat: self.seat, me };
        if battle.ticks.is_multiple_of(ATTENTION_SPAN) {
            self.is_alert = self.random.percent(self.attention);
        }
        let mut chosen = self.travel(&situation);
        if self.is_alert {
            chosen = situation.made_safe(situation.attack().unwrap_or(chosen));
        }
        let mut command = chosen.drive.map_or_else(Command::default, |direction| Command::holding(direction.action()));
        command.set_held(Action::Fire, chosen.fire && situation.spares_base(chosen.drive.unwrap_or(me.facing)));
        command
    }
}

impl TankBot {
    fn travel(&mut self, situation: &Situation) -> Move {
        let Situation { battle, me, .. } = *situation;
        if let Some((direction, left @ 1..)) = self.backing_off {
            self.backing_off = Some((direction, left - 1));
            return Move { drive: Some(direction), fire: false };
        }
        if self.until_replan == 0 {
            let (columns, rows) = battle.map.nodes();
            self.until_replan = REPLAN.max((columns * rows / 300) as u32);
            self.routes = Some(situation.routes());
        }
        self.until_replan -= 1;
        let drive = self.routes.as_ref().and_then(|routes| routes.step(nearest_node(me.at), me.facing));
        self.stuck = if drive.is_some() && !me.has_moved() { self.stuck + 1 } else { 0 };
        if self.stuck > STUCK {
            self.stuck = 0;
            self.backing_off = Some((me.facing.turned(self.random.between(1, 3) as usize), BACKING_OFF));
        }
        let needs_digging = |direction| {
            let next = nearest_node(moved(me.at, direction, TILE / 2));
            battle.terrain.under(next).into_iter().any(|patch| situation.can_break(patch))
        };
        Move { drive, fire: drive.is_some_and(needs_digging) }
    }
}
