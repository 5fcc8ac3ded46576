//! macOS, where only the window library waits for input.

use super::Awaited;
use macroquad::miniquad::conf::Conf;
use std::time::Duration;

pub const WHEEL_NOTCH: f32 = 30.0;

/// Gives the factor from points to the unit in which a window's size is asked for.
pub fn prepare(_conf: &mut Conf) -> Result<f32, String> {
    Ok(1.0)
}

pub enum Inbox {}

impl Inbox {
    pub fn open() -> Option<Self> {
        None
    }

    pub fn show_if_empty(&self) -> bool {
        match *self {}
    }

    pub fn wait(&self, _awaited: Awaited, _limit: Duration) -> bool {
        match *self {}
    }
}
