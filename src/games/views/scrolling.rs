//! Showing part of a field that is too large for the screen.

use crate::draw::{Canvas, Colour, Icon, Rect, Vec2, icons};

/// At most `size` of a `field`, as nearly round `focus` as its edges allow.
pub fn window(field: Vec2, size: Vec2, focus: Vec2) -> Rect {
    let size = size.min(field);
    Rect::sized(size).moved((focus - size / 2.0).min(field - size).max(Vec2::ZERO))
}

/// If `target` is out of sight, a badge at the nearest edge: its `icon`, or else an arrow that fades with distance.
pub fn draw_pointer(canvas: &mut Canvas, window: Rect, size: f32, target: Vec2, icon: Option<Icon>, colour: Colour) {
    if window.inset(-0.4).contains(target) {
        return;
    }
    let edge = window.inset(size).nearest(target);
    let away = target - edge;
    let (opacity, turns) = match icon {
        Some(_) => (1.0, 0.0),
        None => ((1.1 - away.length() / (50.0 * size)).max(0.45), away.to_angle() / std::f32::consts::TAU),
    };
    canvas.disc(edge, 0.75 * size, Colour::INK.alpha(0.8 * opacity));
    canvas.icon_turned(icon.unwrap_or(icons::PLAY), edge, size, turns, colour.alpha(opacity));
}
