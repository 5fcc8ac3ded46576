mod controls;
mod levels;
mod motion;
mod picture;
mod random_play;

use super::ball::GRAZE;
use super::level::Level;
use super::rules::{Bounce, Event};
use crate::cabinet::Rules;
use crate::games::testing;
use crate::level::Problem;
use crate::sim::{Cell, Command, Setup, ticks};

fn read(text: &str) -> (Level, Vec<Problem>) {
    testing::read::<Bounce>(text)
}

fn toy(fields: &str) -> Bounce {
    Bounce::start(&testing::playable::<Bounce>(&format!("Bounce({fields})")), &Setup::solo(7))
}

fn send(toy: &mut Bounce, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    toy.tick(&[command], &mut events);
    events
}

fn wait(toy: &mut Bounce, seconds: f64) -> Vec<Event> {
    (0..ticks(seconds)).flat_map(|_| send(toy, Command::default())).collect()
}

/// Measures against every nearby cell, so that it does not rely on the course's own map.
fn assert_balls_are_clear(toy: &Bounce) {
    let world = &toy.world;
    for ball in &world.balls {
        let least = world.radius * ball.size * (1.0 - GRAZE) - 0.001;
        assert!(ball.velocity.is_finite() && world.arena.is_inside(ball.at, least), "escaped: {ball:?}");
        let Some(course) = &world.arena.course else { continue };
        let (min, max) = ((ball.at - least) / course.side, (ball.at + least) / course.side);
        for cell in
            (min.y as i32..=max.y as i32).flat_map(|y| (min.x as i32..=max.x as i32).map(move |x| Cell::new(x, y)))
        {
            let piece = course.piece(cell);
            let distance = piece.away(ball.at / course.side - cell.centre()).length() * course.side;
            // Beyond the search, the map is only as fine as its probes.
            let least = least - if least > 1.9 * course.side { course.pitch } else { 0.0 };
            assert!(
                !piece.is_solid() || distance >= least,
                "{ball:?} is {distance} from {piece:?} at {cell:?}, not {least}"
            );
        }
    }
}
