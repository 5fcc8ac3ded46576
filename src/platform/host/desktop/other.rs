//! macOS, where only the window library waits for input.

use macroquad::miniquad::conf::Conf;
use std::time::Duration;

pub const WHEEL_NOTCH: f32 = 30.0;

pub fn prepare(_conf: &mut Conf) -> Result<(), String> {
    Ok(())
}

pub enum Inbox {}

impl Inbox {
    pub fn open() -> Option<Self> {
        None
    }

    pub fn wait(&self, _limit: Duration) -> bool {
        match *self {}
    }
}
