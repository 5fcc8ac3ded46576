//! The half of a game that is seen and heard.

use super::{Knob, Rules};
use crate::audio::Tune;
use crate::draw::{Canvas, Colour, Effects, Hue, Palette, Rect, Vec2};
use crate::sim::{Action, Command, Grid, Party, TICKS_PER_SECOND};

/// Shows a state. The shell draws the backdrop beneath it, the effects over it, and the title, score and lives beside it.
pub trait View: Send + Sized + 'static {
    type Rules: Rules;

    const SIGN: Sign;

    /// Also called after a rewind and on Continue, so it must suit any state.
    fn new(state: &Self::Rules) -> Self;

    /// The part of the field to show, in the field's own units, given the `room` on screen. The shell scales it to fit.
    /// A pointer in a command is a place in this rectangle.
    fn window(&self, state: &Self::Rules, room: Vec2) -> Rect;

    /// What a person's command means to the rules, where the field is not shown the way round that they have it.
    fn steer(_state: &Self::Rules, command: Command) -> Command {
        command
    }

    /// Answers an event with sights and sounds. `state` is as the tick left it.
    fn react(&mut self, state: &Self::Rules, event: <Self::Rules as Rules>::Event, effects: &mut Effects);

    /// Moves the view's own animations on, once a frame, also for a moment after the stage is over.
    fn advance(&mut self, state: &Self::Rules, seconds: f32, effects: &mut Effects);

    /// Draws in the field's units. A thumbnail is this too, drawn small.
    fn draw(&self, state: &Self::Rules, moment: Moment, canvas: &mut Canvas);

    /// What to show beside the score and lives. A narrow screen has room for about four.
    fn gauges(state: &Self::Rules, palette: &Palette) -> Vec<Gauge>;

    /// What the game is waiting for the player to do, such as `Fire` and "Launch".
    fn prompt(_state: &Self::Rules) -> Option<(Action, &'static str)> {
        None
    }

    /// Whether all is so slow that fewer frames would look the same.
    fn is_calm(&self, _state: &Self::Rules) -> bool {
        false
    }

    /// Where a seat's piece is, in the field's units, so that words can point to it or keep off it.
    fn whereabouts(_state: &Self::Rules, _seat: usize, _room: Vec2) -> Option<Vec2> {
        None
    }

    /// Takes from the game's [`Sign`] what does not hold for this stage, such as a control that it forbids.
    fn adapt_sign(_state: &Self::Rules, _sign: &mut Sign) {}

    /// The height of a cell that is 1 wide.
    fn cell_height(_level: &<Self::Rules as Rules>::Level) -> f32 {
        1.0
    }

    /// Draws tiles for the editor and the help page: any `grid` of the field `layer`, with cells 1 wide from the origin.
    /// `level` may be a draft, and gives only the meaning of its own tiles.
    fn draw_tiles(level: &<Self::Rules as Rules>::Level, layer: &str, grid: &Grid<char>, canvas: &mut Canvas);

    /// The tiles that `level` defines for itself in `grid`.
    fn own_tiles(_level: &<Self::Rules as Rules>::Level) -> Vec<char> {
        Vec::new()
    }

    /// What the help page shows besides tiles, such as enemies.
    fn sights() -> Vec<Sight> {
        Vec::new()
    }
}

/// When and where a frame is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// From 0 (the tick before the last) to 1 (the last), for drawing what moves in between.
    pub blend: f32,
    /// Since the view was made, for idle animation.
    pub seconds: f32,
    /// What [`View::window`] returned.
    pub window: Rect,
    /// What it was given.
    pub room: Vec2,
}

/// How a game presents itself.
#[derive(Clone, Copy, Debug)]
pub struct Sign {
    /// A few words on its card.
    pub blurb: &'static str,
    /// A few sentences on its help page.
    pub how_to: &'static [&'static str],
    pub accent: Hue,
    pub tune: Tune,
    /// The actions that it uses and what each does. Neighbours with the same words share a hint.
    pub controls: &'static [(Action, &'static str)],
    pub steering: Steering,
    /// Whether play waits for a short count, because things move from the first tick.
    pub countdown: bool,
    /// Whether the shell shows the lives, on a stage that has them.
    pub hearts: bool,
    /// What added computers are to the player, such as "Rivals" or "Bots".
    pub computers: &'static str,
    /// The most people, and the most added computers, that any of its built-in stages takes.
    pub largest_party: Party,
    pub knobs: &'static [Knob],
    /// A toy has no scores, stars, Continue, rewind or daily challenge.
    pub toy: bool,
    /// A small, lively level, about 3 wide to 4 tall, that the bot plays on the menu's card.
    pub showcase: &'static str,
}

/// How a mouse or finger plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    /// The pointer follows the mouse, or a drag anywhere; a click or tap is `Fire`.
    Slide,
    /// Swipes press directions.
    Swipe,
    /// A drag presses `Left` or `Right` once a cell or holds `Down`, a tap is `Cw`, a flick down `Fire`, and one up `Hold`.
    Nudge,
    /// A floating stick holds a direction, beside a `Fire` button.
    Stick,
    /// The pointer is wherever the mouse or finger is, and down while pressed.
    Poke,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub label: String,
    pub value: String,
    /// Shown as a bar, from 0 to 1.
    pub share: Option<f32>,
    pub colour: Colour,
}

impl Gauge {
    pub fn value(label: impl Into<String>, value: impl Into<String>, colour: Colour) -> Self {
        Self { label: label.into(), value: value.into(), share: None, colour }
    }

    pub fn bar(label: impl Into<String>, value: impl Into<String>, share: f32, colour: Colour) -> Self {
        Self { share: Some(share), ..Self::value(label, value, colour) }
    }

    /// An effect with `left` of its `whole` ticks to run.
    pub fn timer(label: &str, left: u32, whole: u32, colour: Colour) -> Self {
        let share = (left as f32 / whole.max(1) as f32).min(1.0);
        Self::bar(label, format!("{} s", left.div_ceil(TICKS_PER_SECOND)), share, colour)
    }
}

/// An entry on the help page.
pub struct Sight {
    pub name: &'static str,
    pub about: &'static str,
    /// Draws it in a box from the origin to (1, 1).
    pub draw: Box<dyn Fn(&mut Canvas)>,
}

impl Sight {
    pub fn new(name: &'static str, about: &'static str, draw: impl Fn(&mut Canvas) + 'static) -> Self {
        Self { name, about, draw: Box::new(draw) }
    }
}
