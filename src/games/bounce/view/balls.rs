//! The balls, and their colours.

use crate::draw::{Canvas, Colour, Hue, Member, Palette, Round, Vec2};
use crate::games::bounce::arena::AREA;
use crate::games::bounce::ball::Ball;
use crate::games::bounce::level::Look;
use crate::games::bounce::world::World;

const CLASSIC_FILL: Colour = Colour::hex(0xffff00);
const CLASSIC_OUTLINE: Colour = Colour::hex(0xff00ff);
const OUTLINE_SHARE: f32 = 0.14;
/// From slow to fast.
const HEAT: [Hue; 5] = [Hue::Blue, Hue::Purple, Hue::Red, Hue::Orange, Hue::Yellow];
/// How many times over the drawn balls may cover the box.
const MOST_LAYERS: f32 = 30.0;
/// So few balls can each afford a glow.
const MOST_GLOWS: usize = 80;
/// More would be smaller than its pixels, and a list shows many at once.
const MOST_IN_A_PREVIEW: usize = 2500;
const LARGEST_STAND_IN: f32 = 6.0;

pub fn draw(world: &World, blend: f32, is_preview: bool, canvas: &mut Canvas) {
    let (look, mut balls, mut radius) = (world.design.look, uppermost(world), world.radius);
    let sample: Vec<Ball>;
    if is_preview && balls.len() > MOST_IN_A_PREVIEW {
        let step = balls.len().div_ceil(MOST_IN_A_PREVIEW);
        sample = balls.iter().step_by(step).copied().collect();
        // Those that are drawn cover as much as all would, while they are small enough for that to pass.
        (balls, radius) = (&sample, radius.max((radius * (step as f32).sqrt()).min(LARGEST_STAND_IN)));
    }
    let shades = shades(look, &canvas.palette);
    let per_heat = 255.0 / hottest(world);
    let shade = |ball: &Ball| match look {
        Look::Heat => (ball.velocity.length() * per_heat) as u8,
        Look::Compass => (bearing(ball.velocity) * f32::from(Ball::TINTS)) as u8,
        Look::Mixed | Look::Rainbow | Look::Classic => ball.tint,
    };
    let place = |ball: &Ball| ball.was + (ball.at - ball.was) * blend;
    if look != Look::Classic && balls.len() <= MOST_GLOWS {
        for ball in balls {
            let radius = world.radius * ball.size;
            canvas.glow(place(ball), radius + radius.min(16.0) * 1.8, shades[usize::from(shade(ball))].alpha(0.45));
        }
    }
    if look == Look::Classic {
        // Each ball is a disc of the outline's colour, and a smaller one over it.
        let fill = 1.0 - (canvas.pixel() / world.radius).clamp(OUTLINE_SHARE, 0.4);
        let discs = (0..2 * balls.len()).map(|disc| {
            let (ball, is_fill) = (&balls[disc / 2], disc % 2 == 1);
            Member { centre: place(ball), size: ball.size * if is_fill { fill } else { 1.0 }, shade: is_fill.into() }
        });
        canvas.swarm(Round::Disc, radius, &shades, discs);
    } else {
        let members = balls.iter().map(|ball| Member { centre: place(ball), size: ball.size, shade: shade(ball) });
        canvas.swarm(Round::Ball, radius, &shades, members);
    }
}

/// The balls that are not buried. Painting all of 200,000 large ones would stall any graphics chip.
fn uppermost(world: &World) -> &[Ball] {
    let most = MOST_LAYERS * AREA / (std::f32::consts::PI * world.radius * world.radius);
    &world.balls[world.balls.len().saturating_sub(most as usize)..]
}

/// The colour for each shade.
fn shades(look: Look, palette: &Palette) -> [Colour; 256] {
    let along = |hues: &[Hue], place: f32| {
        let hue = |step: usize| palette[hues[(place as usize + step) % hues.len()]];
        hue(0).mix(hue(1), place.fract())
    };
    std::array::from_fn(|shade| match look {
        Look::Classic if shade == 0 => CLASSIC_OUTLINE,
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
