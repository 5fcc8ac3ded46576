//! A game with its types erased, so that the rest of the program need not know which it is.

use super::machine::{Machine, Running};
use super::{Rules, Sight, Sign, Terms, View};
use crate::draw::Canvas;
use crate::level::{Reader, Schema};
use crate::sim::{Grid, Setup};
use std::sync::Arc;

/// An entry in the list of games.
pub struct Cabinet {
    /// In lower case, as on the command line and under `levels/`.
    pub id: &'static str,
    pub schema: Schema,
    pub sign: Sign,
    pub sights: fn() -> Vec<Sight>,
    pub(super) read: fn(&mut Reader) -> Arc<dyn AnyLevel>,
}

pub type Game = &'static Cabinet;

impl Cabinet {
    pub const fn of<V: View>(id: &'static str) -> Self {
        let read = |reader: &mut Reader| Arc::new(LevelOf::<V>(V::Rules::read(reader))) as Arc<dyn AnyLevel>;
        Self { id, schema: V::Rules::SCHEMA, sign: V::SIGN, sights: V::sights, read }
    }

    pub fn title(&self) -> &'static str {
        self.schema.name
    }
}

impl PartialEq for Cabinet {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

pub(super) trait AnyLevel: Send + Sync {
    fn terms(&self) -> Terms;
    fn start(&self, setup: &Setup) -> Box<dyn Machine>;
    fn resume(&self, setup: &Setup, state: &str) -> serde_json::Result<Box<dyn Machine>>;
    fn cell_height(&self) -> f32;
    fn own_tiles(&self) -> Vec<char>;
    fn draw_tiles(&self, layer: &str, grid: &Grid<char>, canvas: &mut Canvas);
}

struct LevelOf<V: View>(<V::Rules as Rules>::Level);

impl<V: View> AnyLevel for LevelOf<V> {
    fn terms(&self) -> Terms {
        V::Rules::terms(&self.0)
    }

    fn start(&self, setup: &Setup) -> Box<dyn Machine> {
        Box::new(Running::<V>::new(V::Rules::start(&self.0, setup), setup.seed))
    }

    fn resume(&self, setup: &Setup, state: &str) -> serde_json::Result<Box<dyn Machine>> {
        let state: V::Rules = serde_json::from_str(state)?;
        if !state.is_sound(&self.0) {
            return Err(serde::de::Error::custom("the game could not be in this state"));
        }
        Ok(Box::new(Running::<V>::new(state, setup.seed)))
    }

    fn cell_height(&self) -> f32 {
        V::cell_height(&self.0)
    }

    fn own_tiles(&self) -> Vec<char> {
        V::own_tiles(&self.0)
    }

    fn draw_tiles(&self, layer: &str, grid: &Grid<char>, canvas: &mut Canvas) {
        V::draw_tiles(&self.0, layer, grid, canvas);
    }
}
