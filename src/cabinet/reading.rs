//! The one path from a file's bytes to a stage.

use super::game::AnyLevel;
use super::{Game, Terms};
use crate::draw::Canvas;
use crate::games::GAMES;
use crate::level::{Envelope, Header, PackInfo, Problem, Reader, decode};
use crate::sim::{Grid, Party};
use std::sync::Arc;

/// A level of some game. It is only fit to play if its reading had no errors.
#[derive(Clone)]
pub struct Stage {
    pub game: Game,
    pub header: Header,
    pub terms: Terms,
    pub text: Arc<str>,
    layers: Arc<[(&'static str, Grid<char>)]>,
    pub(super) level: Arc<dyn AnyLevel>,
}

impl Stage {
    /// The field `grid`, or a layer over it, with full-width rows and built-in tiles in the table's letter case.
    pub fn layer(&self, name: &str) -> Option<&Grid<char>> {
        self.layers.iter().find(|(layer, grid)| *layer == name && grid.height() > 0).map(|(_, grid)| grid)
    }

    /// The nearest party to `wish` that can play this stage.
    pub fn allowed(&self, wish: Party) -> Party {
        let people = wish.people.min(*self.terms.people.end()).max(*self.terms.people.start());
        Party {
            people,
            computers: wish.computers.min(self.terms.computers).min(self.terms.seats.saturating_sub(people)),
        }
    }

    /// The height of a cell that is 1 wide.
    pub fn cell_height(&self) -> f32 {
        self.level.cell_height()
    }

    /// The tiles that this level defines for itself.
    pub fn own_tiles(&self) -> Vec<char> {
        self.level.own_tiles()
    }

    /// Draws any `grid` of the field `layer` as this level would, with cells 1 wide from the origin.
    pub fn draw_tiles(&self, layer: &str, grid: &Grid<char>, canvas: &mut Canvas) {
        self.level.draw_tiles(layer, grid, canvas);
    }
}

#[derive(Clone)]
pub enum Content {
    Stage(Stage),
    Pack(PackInfo),
    Unreadable,
}

#[derive(Clone)]
pub struct Reading {
    /// What the problems' spans point into.
    pub text: Arc<str>,
    pub content: Content,
    pub problems: Vec<Problem>,
}

impl Reading {
    /// `default_name` is the file's name without its ending.
    pub fn of_bytes(bytes: &[u8], default_name: &str) -> Self {
        match decode(bytes) {
            (text, Some(problem)) => Self::unreadable(text, problem),
            (text, None) => Self::of_text(text, default_name),
        }
    }

    pub fn of_text(text: impl Into<Arc<str>>, default_name: &str) -> Self {
        let text = text.into();
        match read(&text, default_name) {
            Ok((content, problems)) => Self { text, content, problems },
            Err(problem) => Self::unreadable(text, problem),
        }
    }

    pub fn unreadable(text: impl Into<Arc<str>>, problem: Problem) -> Self {
        Self { text: text.into(), content: Content::Unreadable, problems: vec![problem] }
    }

    pub fn first_error(&self) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.is_error())
    }

    /// The stage as far as it could be read, which may not be playable.
    pub fn draft(&self) -> Option<&Stage> {
        if let Content::Stage(stage) = &self.content { Some(stage) } else { None }
    }

    pub fn playable(&self) -> Option<&Stage> {
        self.draft().filter(|_| self.first_error().is_none())
    }

    /// The playable stage, or the first reason that there is none.
    pub fn into_stage(self) -> Result<Stage, Problem> {
        let not_a_level =
            || Problem::error("this file describes a pack, and is not a level", "Use the folder that holds it.");
        self.playable().cloned().ok_or_else(|| self.first_error().cloned().unwrap_or_else(not_a_level))
    }
}

fn read(text: &Arc<str>, default_name: &str) -> Result<(Content, Vec<Problem>), Problem> {
    let envelope = Envelope::parse(text)?;
    if envelope.is(PackInfo::NAME) {
        let (info, problems) = PackInfo::read(&envelope);
        return Ok((Content::Pack(info), problems));
    }
    let game = GAMES.iter().find(|game| envelope.is(game.title()));
    let game = game.ok_or_else(|| envelope.unknown_name(&GAMES.iter().map(|game| game.title()).collect::<Vec<_>>()))?;
    let mut reader = Reader::new(&envelope, &game.schema, default_name)?;
    let level = (game.read)(&mut reader);
    let (header, layers, problems) = reader.finish();
    let stage = Stage { game, header, terms: level.terms(), text: text.clone(), layers: layers.into(), level };
    Ok((Content::Stage(stage), problems))
}
