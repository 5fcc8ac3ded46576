//! The toy as it is seen and heard. Its units are the screen's, since the dials keep their size while the box scales.

mod balls;
mod console;
mod sounds;
mod tiles;

use super::ball::Knock;
use super::dials::{Dial, MAX_BALLS};
use super::hand::STIR_REACH;
use super::layout::Layout;
use super::level::{Level, Look};
use super::rules::{Bounce, Event, Press, Refusal};
use super::tile::Piece;
use crate::audio::Tune;
use crate::cabinet::{Gauge, Moment, Sign, Steering, View};
use crate::draw::{Canvas, Colour, Effects, Hue, Palette, Rect, Vec2};
use crate::games::views::Fading;
use crate::sim::{Action, Cell, Grid, Party, grouped};

const LIGHT_SECONDS: f32 = 0.35;
const INVITATION_SECONDS: f32 = 6.0;
const INVITATION: &str = "Click or tap to add. Drag to stir.";
const REFUSAL_SECONDS: f32 = 2.5;
const MOST_LIGHTS: usize = 40;
const PULSE_SECONDS: f32 = 0.25;
/// The least time between two sounds of bouncing. It lengthens while they keep coming, so a crowd only patters.
const QUICKEST_KNOCKS: f32 = 0.045;
const SLOWEST_KNOCKS: f32 = 0.2;
/// A ball that hits this fast is heard at full strength.
const LOUD_SPEED: f32 = 260.0;
/// With more balls than this, a ring at each hard bounce would be clutter.
const FEW_BALLS: usize = 60;
/// A ball this slow moves about a pixel between calm frames, at most.
const CRAWL: f32 = 15.0;

#[derive(Default)]
pub struct BounceView {
    /// Pegs and bumpers that were just hit.
    lights: Fading<Cell, MOST_LIGHTS>,
    /// The dial that was just turned.
    pulse: Fading<Dial>,
    /// Why something was refused, and the seconds that this is still shown. A banner would be lost among the balls.
    refusal: Option<(String, f32)>,
    /// The seconds until a bounce may be heard.
    hush: f32,
    /// From 0 after a silence to 1 in a din.
    din: f32,
}

impl View for BounceView {
    type Rules = Bounce;

    const SIGN: Sign = Sign {
        blurb: "A toy",
        how_to: &[
            "There is nothing to win. Click or tap to add a ball. Drag to stir the balls, and let go to throw them.",
            "The dials under the box change everything while it moves.",
        ],
        accent: Hue::Purple,
        tune: Tune(include_str!("../music.tune")),
        controls: &[
            (Action::Left, "Choose"),
            (Action::Right, "Choose"),
            (Action::Up, "Change"),
            (Action::Down, "Change"),
            (Action::Fire, "Shake"),
            (Action::Hold, "Collisions"),
        ],
        steering: Steering::Poke,
        countdown: false,
        hearts: true,
        computers: "",
        largest_party: Party { people: 1, computers: 0 },
        knobs: &[],
        toy: true,
        showcase: "Bounce(balls: 22, radius: 38, variety: 50, speed: 260, gravity: 300, collide: true)",
    };

    fn new(_: &Bounce) -> Self {
        Self::default()
    }

    fn window(&self, _: &Bounce, room: Vec2) -> Rect {
        Rect::sized(room.max(Vec2::ONE))
    }

    fn react(&mut self, state: &Bounce, event: Event, effects: &mut Effects) {
        let layout = state.layout();
        let accent = effects.palette[Self::SIGN.accent];
        let ring = (state.world.radius * layout.scale + 14.0) * 1.6;
        match event {
            Event::Knock(knock) => self.knock(state, knock, effects),
            Event::Chose => effects.play(sounds::CHOOSE),
            Event::Turned(dial) => {
                self.pulse.add(dial);
                effects.play_pitched(sounds::TURN, 12.0 * dial.share(state.world.reading(dial)));
            }
            Event::Refused(why) => {
                effects.play(sounds::REFUSE);
                let words = match why {
                    Refusal::TooManyBalls => format!("The limit is {} balls", grouped(MAX_BALLS.into())),
                    Refusal::NoRoom => "No room".into(),
                    Refusal::EndOfDial => return effects.shake(0.15),
                };
                self.refusal = Some((words, REFUSAL_SECONDS));
            }
            Event::Added(at) => {
                effects.wave(layout.to_screen(at), accent, ring);
                effects.play_rising(sounds::ADD, state.world.settings.balls % 6);
            }
            Event::Picked(at) => {
                effects.wave(layout.to_screen(at), Colour::DIM, ring);
                effects.play(sounds::CHOOSE);
            }
            Event::Thrown(at) => {
                effects.sparks(layout.to_screen(at), accent, 8, 30.0);
                effects.play(sounds::THROW);
            }
            Event::Shaken => {
                effects.shake(0.6);
                effects.play(sounds::SHAKE);
            }
            Event::DrainsOpened => effects.play(sounds::DRAIN),
        }
    }

    fn advance(&mut self, _: &Bounce, seconds: f32, _: &mut Effects) {
        self.lights.advance(seconds / LIGHT_SECONDS);
        self.pulse.advance(seconds / PULSE_SECONDS);
        self.refusal.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.hush -= seconds;
        self.din = (self.din - seconds / 2.0).max(0.0);
    }

    fn is_calm(&self, state: &Bounce) -> bool {
        let has_works = state.world.arena.course.as_ref().is_some_and(|course| course.has_works);
        let is_handled = state.press.is_some() || !self.pulse.0.is_empty();
        !has_works && !is_handled && state.world.balls.iter().all(|ball| ball.velocity.length_squared() < CRAWL * CRAWL)
    }

    fn draw(&self, state: &Bounce, moment: Moment, canvas: &mut Canvas) {
        let world = &state.world;
        let layout = Layout::new(moment.window.size(), &world.arena);
        let floor =
            if world.design.look == Look::Classic { Colour::WHITE } else { Colour::INK.mix(Colour::FIELD, 0.3) };
        canvas.ground(layout.field, floor);
        canvas.within(layout.field, Rect::sized(world.arena.size), |canvas| {
            if let Some(course) = &world.arena.course {
                let cells = Rect::sized(course.size / course.side);
                canvas.within(Rect::sized(course.size), cells, |canvas| {
                    tiles::draw(&course.grid, Some((moment.seconds, world.drains_are_open())), canvas);
                    for &(cell, progress) in &self.lights.0 {
                        tiles::light(course.piece(cell), cell, 1.0 - progress, canvas);
                    }
                });
            }
            balls::draw(world, moment.blend, layout.is_preview(), canvas);
            if let Some(Press::Hand(hand)) = state.press {
                let strength = (hand.velocity.length() / 500.0).clamp(0.25, 0.7);
                canvas.halo(hand.at, STIR_REACH, canvas.palette[Self::SIGN.accent].alpha(strength));
            }
        });
        canvas.outline(layout.field, 0.0, 1.0, Colour::LINE);
        match &self.refusal {
            Some((words, left)) => console::note(words, canvas.palette[Hue::Red], *left, &layout, canvas),
            None => console::note(INVITATION, Colour::TEXT, INVITATION_SECONDS - moment.seconds, &layout, canvas),
        }
        console::draw(state, &layout, &self.pulse, canvas);
    }

    fn gauges(state: &Bounce, _: &Palette) -> Vec<Gauge> {
        vec![Gauge::value("Bounces", short(state.bounces), Colour::TEXT)]
    }

    fn draw_tiles(_: &Level, _: &str, grid: &Grid<char>, canvas: &mut Canvas) {
        tiles::draw(grid, None, canvas);
    }
}

impl BounceView {
    fn knock(&mut self, state: &Bounce, knock: Knock, effects: &mut Effects) {
        let world = &state.world;
        let hit = knock.chime.zip(world.arena.course.as_ref());
        if let Some((cell, _)) = hit {
            self.lights.0.retain(|(lit, _)| *lit != cell);
            self.lights.add(cell);
        }
        if self.hush > 0.0 {
            return;
        }
        self.hush = QUICKEST_KNOCKS + (SLOWEST_KNOCKS - QUICKEST_KNOCKS) * self.din * effects.random(0.3, 1.0);
        self.din = (self.din + 0.12).min(1.0);
        let loud = knock.speed * (1.0 - 0.7 * self.din) > LOUD_SPEED / 2.0;
        let layout = state.layout();
        match hit {
            Some((cell, course)) if course.piece(cell) == Piece::Bumper => {
                let side = course.side * layout.scale;
                effects.wave(layout.to_screen(cell.centre() * course.side), effects.palette[Hue::Red], 1.6 * side);
                effects.play_rising(sounds::BUMPER, cell.x as u32 % 5);
            }
            Some(_) => effects.play_rising(sounds::PEG, (10.0 * knock.at.x / world.arena.size.x) as u32),
            None => {
                let pitch = (12.0 - world.radius / 2.0).max(-12.0) + effects.random(-2.0, 2.0);
                effects.play_pitched(if loud { sounds::KNOCK } else { sounds::TAP }, pitch);
                if knock.speed > LOUD_SPEED && world.balls.len() <= FEW_BALLS {
                    effects.wave(layout.to_screen(knock.at), Colour::DIM.alpha(0.6), 16.0 * layout.scale);
                }
            }
        }
    }
}

/// `12 480`, or `31 M` once the last digits are a blur.
fn short(count: u64) -> String {
    let millions = (count / 1_000_000) as i64;
    if millions < 10 { grouped(count as i64) } else { format!("{} M", grouped(millions)) }
}
