//! Marks that help players find their bearings.

use super::orientation::{Orientation, THUMBNAIL};
use super::{bearing, hue, nearest_fruit};
use crate::cabinet::Moment;
use crate::draw::{Canvas, Colour, Hue, Rect, Style, icons, vec2};
use crate::games::snake::results;
use crate::games::snake::rules::Snake;
use crate::games::views::scrolling;

/// Shows each player who has yet to set off which way they will go and, among others, which snake is theirs.
pub fn draw_starts(game: &Snake, orientation: Orientation, moment: Moment, canvas: &mut Canvas) {
    if moment.window.size().max_element() < THUMBNAIL * canvas.pixel() {
        return;
    }
    for (seat, snake) in game.snakes.iter().enumerate().filter(|(_, it)| it.is_person() && it.is_at_start()) {
        let (start, colour) = (orientation.centre(snake.head().cell), canvas.palette[hue(seat)]);
        let ahead = orientation.towards(snake.turns.front().copied().unwrap_or(snake.head().left));
        let scale = (14.0 * canvas.pixel()).max(1.0);
        for step in [0.0, 1.0, 2.0] {
            let glow = 0.55 + 0.35 * (7.0 * moment.seconds - 1.2 * step).sin();
            let at = start + ahead * (1.15 + 0.55 * step) * scale;
            canvas.icon_turned(icons::CHEVRON, at, 0.65 * scale, bearing(ahead), colour.alpha(glow));
        }
        if game.snakes.len() > 1 {
            let size = (11.0 * canvas.pixel()).max(moment.window.w / 50.0);
            let (name, style) = (results::name(game, seat), Style::bold(size).centred().colour(Colour::INK));
            let tag = vec2(style.width(&name) + size, size * 1.5);
            let side = if ahead.y < 0.0 || ahead.y == 0.0 && start.y < 0.75 + tag.y { 1.0 } else { -1.0 };
            let at = start + vec2(0.0, (0.75 + tag.y / 2.0) * side);
            let at = at.max(moment.window.min() + tag / 2.0).min(moment.window.max() - tag / 2.0);
            canvas.rounded(Rect::around(at, tag), size, colour);
            canvas.text(&name, at, style);
        }
    }
}

/// Points to the nearest fruit when that is out of sight.
pub fn draw_compass(game: &Snake, orientation: Orientation, window: Rect, canvas: &mut Canvas) {
    let head = game.snakes[0].head().cell;
    let Some(offset) = nearest_fruit(game, head, game.board.span() as i32) else { return };
    let fruit = orientation.point(head.centre() + offset);
    scrolling::draw_pointer(canvas, window, 2.0, fruit, None, canvas.palette[Hue::Red]);
}
