//! The balls, and their colours.

use crate::draw::{Canvas, Colour, Hue, Palette, Vec2};
use crate::games::bounce::ball::Ball;
use crate::games::bounce::level::Look;
use crate::games::bounce::world::World;

const CLASSIC_FILL: Colour = Colour::hex(0xffff00);
const CLASSIC_OUTLINE: Colour = Colour::hex(0xff00ff);
/// From slow to fast.
const HEAT: [Hue; 5] = [Hue::Blue, Hue::Purple, Hue::Red, Hue::Orange, Hue::Yellow];
/// So few balls can each afford a glow.
const MOST_GLOWS: usize = 80;

pub fn draw(world: &World, blend: f32, canvas: &mut Canvas) {
    let look = world.design.look;
    let shades = shades(look, &canvas.palette);
    let per_heat = 255.0 / hottest(world);
    let shade = |ball: &Ball| match look {
        Look::Heat => (ball.velocity.length() * per_heat) as u8,
        Look::Compass => (bearing(ball.velocity) * f32::from(Ball::TINTS)) as u8,
        Look::Mixed | Look::Rainbow | Look::Classic => ball.tint,
    };
    let place = |ball: &Ball| ball.was + (ball.at - ball.was) * blend;
    if look != Look::Classic && world.balls.len() <= MOST_GLOWS {
        for ball in &world.balls {
            let radius = world.radius * ball.size;
            canvas.glow(place(ball), radius + radius.min(16.0) * 1.8, shades[usize::from(shade(ball))].alpha(0.45));
        }
    }
    for ball in &world.balls {
        let radius = world.radius * ball.size;
        if look == Look::Classic {
            canvas.disc(place(ball), radius, CLASSIC_OUTLINE);
            canvas.disc(place(ball), radius * 0.86, CLASSIC_FILL);
        } else {
            canvas.ball(place(ball), radius, shades[usize::from(shade(ball))]);
        }
    }
}

/// The colour for each shade.
fn shades(look: Look, palette: &Palette) -> [Colour; 256] {
    let along = |hues: &[Hue], place: f32| {
        let hue = |step: usize| palette[hues[(place as usize + step) % hues.len()]];
        hue(0).mix(hue(1), place.fract())
    };
    std::array::from_fn(|shade| match look {
        Look::Classic => CLASSIC_FILL,
        Look::Heat => along(&HEAT, shade as f32 / 255.0 * (HEAT.len() - 1) as f32),
        Look::Mixed | Look::Rainbow | Look::Compass => along(&Hue::ALL, shade as f32 / f32::from(Ball::HUE_STEP)),
    })
}

/// The speed that shows as the hottest colour: well above the usual start, or that of a long fall.
fn hottest(world: &World) -> f32 {
    (2.0 * world.settings.speed).max((world.settings.gravity.abs() * world.arena.size.y).sqrt()).max(200.0)
}

/// From 0 to 1 round the compass. It only picks a colour, so it need not be an even angle.
#[inline(always)]
fn bearing(velocity: Vec2) -> f32 {
    let lean = velocity.x / (velocity.x.abs() + velocity.y.abs() + 1e-6);
    if velocity.y < 0.0 { 0.25 + lean / 4.0 } else { 0.75 - lean / 4.0 }
}
