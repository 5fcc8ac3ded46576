//! Stack as it is seen and heard.

mod answers;
mod blocks;
mod emblem;
mod layout;
mod motion;
mod scene;
mod sounds;
#[cfg(test)]
mod tests;

use super::goal::Goal;
use super::level::Level;
use super::piece::Shape;
use super::rules::{Event, KNOBS, Player, SUDDEN_DEATH, Stack, pace};
use super::solid::top_of;
use crate::audio::Tune;
use crate::cabinet::{Gauge, Moment, Sight, Sign, Steering, View};
use crate::draw::{Canvas, Colour, Effects, Hue, Palette, Rect, Vec2, vec2};
use crate::sim::{Action, Direction, Grid, Party, Seat, TICKS_PER_SECOND, clock};

use answers::Answer;
use layout::{Arrangement, Layout};
use motion::Motion;
use scene::Scene;
use std::cell::Cell;

pub struct StackView {
    motions: Vec<Motion>,
    /// As last drawn, so that effects start in the right place.
    arrangement: Cell<Arrangement>,
}

impl View for StackView {
    type Rules = Stack;

    const SIGN: Sign = Sign {
        blurb: "Fit the falling blocks",
        how_to: &[
            "Shift and turn each piece as it falls. A full row clears; the game ends if the stack passes the rim.",
            "Hold puts a piece aside for later, once for each piece.",
            "Four rows at once is a quad. A T turned into a snug slot is a T-spin. One after another is back-to-back, \
             and scores half as much again.",
            "Clear with piece after piece for a combo. In a duel, big clears send garbage and cancel what is coming.",
        ],
        accent: Hue::Purple,
        tune: Tune(include_str!("../music.tune")),
        controls: &[
            (Action::Left, "Shift"),
            (Action::Right, "Shift"),
            (Action::Up, "Turn"),
            (Action::Cw, "Turn"),
            (Action::Ccw, "Turn back"),
            (Action::Down, "Lower"),
            (Action::Fire, "Drop"),
            (Action::Hold, "Hold"),
        ],
        steering: Steering::Nudge,
        countdown: true,
        hearts: true,
        computers: "Rival",
        largest_party: Party { people: 2, computers: 0 },
        knobs: KNOBS,
        toy: false,
        showcase: r#"Stack(level: 5, level_every: 0, garbage: 3, grid: [
            "........", "........", "........", "........", "........", "........", "........",
            "........", "........", "........", "........", "........", "J...SS.L", "JJJSS.LL",
        ])"#,
    };

    fn new(state: &Stack) -> Self {
        let arrangement = Cell::new(Arrangement::Wide);
        Self { motions: state.players.iter().map(|_| Motion::still()).collect(), arrangement }
    }

    fn window(&self, state: &Stack, room: Vec2) -> Rect {
        Layout::for_room(state, room).window
    }

    fn react(&mut self, state: &Stack, Event { seat, what }: Event, effects: &mut Effects) {
        let station = Layout::new(state, self.arrangement.get()).stations[seat];
        let (player, motion) = (&state.players[seat], &mut self.motions[seat]);
        Answer { player, goal: state.mode.goal, station, motion, effects }.to(what);
    }

    fn advance(&mut self, state: &Stack, seconds: f32, effects: &mut Effects) {
        for (player, motion) in state.players.iter().zip(&mut self.motions) {
            let in_danger = is_in_danger(player);
            if in_danger && motion.danger == 0.0 && seconds > 0.0 && player.seat == Seat::Person {
                effects.play(sounds::DANGER);
            }
            motion.advance(seconds, in_danger, player.fate.is_some());
        }
    }

    fn draw(&self, state: &Stack, moment: Moment, canvas: &mut Canvas) {
        let names = if state.is_between_people() { ["Player 1", "Player 2"] } else { ["You", "Rival"] };
        let layout = Layout::for_room(state, moment.room);
        self.arrangement.set(layout.arrangement);
        layout.caption.inspect(|area| scene::draw_caption(&state.mode, *area, canvas));
        for (seat, station) in layout.stations.into_iter().enumerate() {
            let (player, motion) = (&state.players[seat], &self.motions[seat]);
            let name = (state.players.len() > 1).then_some(names[seat]);
            let scene = Scene { state, player, name, station, motion, seconds: moment.seconds };
            canvas.within(station.place, station.bounds, |canvas| {
                scene.draw(canvas);
                if layout.arrangement == Arrangement::Bare && state.ticks == 0 {
                    emblem::draw(state, player, station.well, canvas);
                }
            });
        }
    }

    fn gauges(state: &Stack, palette: &Palette) -> Vec<Gauge> {
        let player = &state.players[0];
        let mut gauges = Vec::from_iter(goal_gauge(state, player, palette));
        if let Some(left) = player.pieces_left() {
            gauges.push(Gauge::value("Pieces", left.to_string(), Colour::TEXT));
            gauges.push(Gauge::value("Moves", player.tally.moves.to_string(), Colour::TEXT));
        } else if state.mode.level_every > 0 {
            let share = (player.tally.lines % state.mode.level_every) as f32 / state.mode.level_every as f32;
            gauges.push(Gauge::bar("Level", state.level(player).to_string(), share, palette[Hue::Cyan]));
        }
        if player.queue.left().is_none() && state.players.len() == 1 {
            gauges.push(Gauge::value("Pieces/s", pace(player.tally.pieces, state.ticks), Colour::DIM));
        }
        gauges
    }

    fn adapt_sign(Stack { mode, .. }: &Stack, sign: &mut Sign) {
        let is_pressed = mode.garbage_every.is_some() || matches!(mode.goal, Goal::Seconds(_) | Goal::Versus);
        sign.countdown = mode.gravity || is_pressed;
        if let (false, [others @ .., (Action::Hold, _)]) = (mode.hold, sign.controls) {
            sign.controls = others;
        }
    }

    fn draw_tiles(_level: &Level, _layer: &str, grid: &Grid<char>, canvas: &mut Canvas) {
        blocks::draw_grid(grid, canvas);
    }

    fn sights() -> Vec<Sight> {
        let picture = |rows: &'static [&'static str]| {
            move |canvas: &mut Canvas| {
                let window = Rect::new(0.0, 0.0, rows.len() as f32, rows.len() as f32);
                let draw = |canvas: &mut Canvas| blocks::draw_grid(&Grid::from_lines(rows), canvas);
                canvas.within(Rect::sized(Vec2::ONE), window, draw);
            }
        };
        let ghost = |canvas: &mut Canvas| {
            let colour = blocks::colour_of(Shape::T, &canvas.palette);
            let draw =
                |canvas: &mut Canvas| blocks::draw_ghost(Shape::T, Direction::Up, vec2(0.0, 2.5), colour, canvas);
            canvas.within(Rect::sized(Vec2::ONE), Rect::sized(Vec2::splat(3.0)), draw);
        };
        vec![
            Sight::new("Ghost", "Where the piece will land.", ghost),
            Sight::new("Quad", "Four rows with one I: 800 points.", picture(&["###I"; 4])),
            Sight::new("T-spin", "Turn a T into a slot with three corners filled.", picture(&["#..", "TTT", "#T#"])),
        ]
    }
}

/// Whether the stack, with what is due to come in, is within a fifth of the rim. A puzzle may start that high.
fn is_in_danger(player: &Player) -> bool {
    let top = top_of(player.well.solid().used_rows()) + player.garbage.waiting() as i32;
    player.fate.is_none() && player.queue.left().is_none() && 5 * top > 4 * player.well.height()
}

fn goal_gauge(state: &Stack, player: &Player, palette: &Palette) -> Option<Gauge> {
    let tally = &player.tally;
    let towards = |label: &str, done: u32, wanted: u32| {
        let done = done.min(wanted);
        Gauge::bar(label, format!("{done} / {wanted}"), done as f32 / wanted as f32, palette[Hue::Green])
    };
    Some(match state.mode.goal {
        Goal::Endless => Gauge::value("Lines", tally.lines.to_string(), palette[Hue::Green]),
        Goal::Lines(lines) => towards("Lines", tally.lines, lines),
        Goal::Combo(length) => towards("Combo", tally.chain.combo, length),
        Goal::BackToBack(length) => towards("Streak", tally.chain.streak, length),
        Goal::Clear => Gauge::value("Blocks", player.well.solid().cell_count().to_string(), palette[Hue::Green]),
        Goal::Dig => Gauge::value("Rubble", player.well.rubble_rows().count_ones().to_string(), palette[Hue::Green]),
        Goal::Seconds(seconds) => {
            let whole = seconds * TICKS_PER_SECOND;
            let left = whole.saturating_sub(state.ticks);
            let hue = if left < 10 * TICKS_PER_SECOND { Hue::Red } else { Hue::Green };
            Gauge::bar("Time left", clock(left), left as f32 / whole as f32, palette[hue])
        }
        Goal::Versus if state.ticks >= SUDDEN_DEATH => Gauge::value("Overtime", "Rising", palette[Hue::Red]),
        Goal::Versus => {
            let mut sent: Vec<String> =
                state.players.iter().map(|player| player.tally.garbage_sent.to_string()).collect();
            // In the order of the wells.
            if state.is_between_people() {
                sent.reverse();
            }
            Gauge::value("Sent", sent.join(" : "), palette[Hue::Orange])
        }
        Goal::Spin(_) => return None,
    })
}
