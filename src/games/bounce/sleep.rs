//! Noticing that a heap has come to rest, so that it costs nothing until it is disturbed.

use super::ball::{Ball, Flight};
use crate::sim::ticks;

/// Long enough for any ball that is slowly being squeezed out to have started.
const TICKS_TO_FALL_ASLEEP: u32 = ticks(0.5);

#[derive(Clone, Default)]
pub struct Sleep {
    /// As the last tick left them, if it moved none. Whatever changes a ball or a setting thereby wakes the heap.
    balls: Vec<Ball>,
    settings: [f32; 5],
    still_ticks: u32,
}

impl Sleep {
    /// Runs `tick`, unless it has changed nothing for a while and so would change nothing now.
    pub fn unless_asleep(&mut self, balls: &mut Vec<Ball>, flight: &Flight, tick: impl FnOnce(&mut Vec<Ball>)) {
        let settings = [flight.radius, flight.gravity, flight.elasticity, flight.arena.size.x, flight.arena.size.y];
        if std::mem::replace(&mut self.settings, settings) != settings || *balls != self.balls {
            self.still_ticks = 0;
        }
        if self.still_ticks < TICKS_TO_FALL_ASLEEP {
            tick(balls);
            self.still_ticks += 1;
            self.balls.clear();
            if balls.iter().all(|ball| ball.at == ball.was) {
                self.balls.clone_from(balls);
            }
        }
    }
}
