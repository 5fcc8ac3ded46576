//! For platforms with no sink: the game is silent.

use super::Source;

pub struct Speaker;

impl Speaker {
    pub fn open(_source: impl Source) -> Self {
        Self
    }

    pub fn wake(&self) {}
}
