//! What the player is told over the field.

use super::frame::Frame;
use super::{Phase, Run};
use crate::cabinet::Steering;
use crate::draw::{Canvas, Colour, Hue, Rect, Style, Vec2, ease_out, icons, vec2};
use crate::input::{Binding, Device};
use crate::shell::Arcade;
use crate::shell::hints::player_hints;
use crate::sim::Action;
use crate::ui::{draw_hint, hint_width, typeset};

/// The introduction stays this long after play is under way.
const INTRODUCTION_SECONDS: f32 = 4.0;
/// The side of the room that a piece takes with its name and its arrows.
const NAMED_PIECE: f32 = 96.0;

pub fn draw(run: &Run, frame @ &Frame { field, .. }: &Frame, hint: &str, canvas: &mut Canvas, arcade: &Arcade) {
    let (stage, device) = (&run.play.stage, arcade.ui.device);
    let width = (field.w - 44.0).max(240.0).min(arcade.ui.safe().w - 56.0).min(420.0);
    let mut taken = Vec::new();
    // It goes at one of these heights, as shares of the field's.
    let notice = |canvas: &mut Canvas, heights: &[f32], taken: &mut Vec<Rect>, heading: &str, body: &str| {
        let (strong, weak) = (Style::bold(16.0).centred(), Style::dim(13.5).centred());
        let width = (strong.width(heading).max(weak.width(body)) + 1.0).min(width);
        let height = 24.0 + weak.wrap(body, width).len().min(4) as f32 * weak.line_height();
        let sheet = find_room(vec2(width + 32.0, height + 16.0), frame, heights, taken);
        canvas.rounded(sheet, 12.0, Colour::INK.alpha(0.82));
        let mut text = sheet.inset_by(16.0, 8.0);
        canvas.label(heading, text.cut_top(24.0), strong);
        canvas.paragraph(body, text, weak);
    };
    let press = |action: Action| match device {
        Device::Touch => "Tap".into(),
        _ => format!("Press {}", arcade.bindings().label(Binding::Player(0, action), device)),
    };
    // It has been read already if the game waited.
    let has_waited = run.play.people() > 1 || stage.game.sign.countdown || stage.game.sign.steering == Steering::Slide;
    let introduction = (if has_waited { 0.3 } else { INTRODUCTION_SECONDS } - run.under_way) * 4.0;
    let countdown = field.at(0.5, 0.36);
    match run.phase {
        Phase::Paused(_) | Phase::Ending(_) => return,
        Phase::Waiting => {
            return notice(canvas, &[1.0], &mut taken, &format!("Reloaded. {} to play", press(Action::Fire)), "");
        }
        Phase::Rewinding => {
            canvas.rect(field, canvas.palette[Hue::Blue].alpha(0.1));
            let colour = Colour::TEXT.alpha(if run.play.can_rewind() { 0.85 } else { 0.3 });
            return canvas.icon(icons::REWIND, field.at(0.5, 0.5), 64.0, colour);
        }
        Phase::Countdown { beat, left } => {
            let (centre, fresh) = (countdown, ease_out((left / beat).fract() * 2.0));
            canvas.disc(centre, 27.0, Colour::INK.alpha(0.82));
            let number = ((left / beat).ceil().min(3.0) as u8).to_string();
            canvas.text(&number, centre, Style::bold(36.0).centred().colour(arcade.accent(stage.game).alpha(fresh)));
        }
        Phase::Playing => {}
    }
    let prompt = run.play.prompt().filter(|_| !run.play.is_autopilot());
    let prompt = prompt.map(|(action, does)| format!("{} to {}", press(action), does.to_lowercase()));
    if introduction > 0.0 && !run.play.is_autopilot() {
        // A piece that is swiped may start anywhere, so its view puts a name by it.
        let names_pieces = stage.game.sign.steering == Steering::Swipe;
        if names_pieces {
            let pieces = (0..run.play.people()).filter_map(|player| run.play.whereabouts(player, frame.room));
            taken.extend(pieces.map(|piece| Rect::around(piece, Vec2::splat(NAMED_PIECE))));
            taken.push(Rect::around(countdown, Vec2::splat(54.0)));
        }
        let heights: &[f32] = match stage.game.sign.steering {
            // Pieces come in at the top, and those to come are shown below that.
            Steering::Nudge if run.play.people() == 1 => &[0.77],
            Steering::Nudge => &[0.56],
            _ if prompt.is_some() => &[0.56],
            _ => &[0.0, 0.56, 1.0],
        };
        canvas.faded(introduction, |canvas| {
            // A puzzle keeps its goal and hint in sight by itself.
            if !run.play.is_puzzle() {
                notice(canvas, heights, &mut taken, &stage.terms.goal, hint);
            }
            if run.play.people() > 1 && device == Device::Keyboard {
                draw_roll_call(run, frame, names_pieces, &mut taken, canvas, arcade);
            }
        });
    }
    if let Some(prompt) = prompt {
        let style = Style::bold(15.0).centred().colour(Colour::INK);
        let pill = Rect::around(field.at(0.5, 0.7), vec2((style.width(&prompt) + 28.0).min(width), 28.0));
        canvas.rounded(pill, 14.0, arcade.accent(stage.game));
        canvas.label(&prompt, pill.inset_by(10.0, 0.0), style);
    }
}

/// Takes the place down the middle of the field that covers least. At the very top it is above the field, if it can be.
fn find_room(size: Vec2, &Frame { field, room, .. }: &Frame, heights: &[f32], taken: &mut Vec<Rect>) -> Rect {
    let reach = size.y / 2.0 + 4.0;
    let place = |height: &f32| {
        let is_above = *height == 0.0 && field.y - room.y >= 2.0 * reach;
        let inside = field.at(0.5, *height).y.min(field.bottom() - reach).max(field.y + reach);
        Rect::around(vec2(field.centre().x, if is_above { field.y - reach } else { inside }), size)
    };
    let covered = |place: &Rect| -> u32 {
        let overlaps = taken.iter().filter(|other| other.overlaps(*place));
        overlaps.map(|other| other.intersection(*place).size().element_product() as u32).sum()
    };
    let best = heights.iter().map(place).min_by_key(covered).unwrap_or(field);
    taken.push(best);
    best
}

/// Each player's keys: by their piece, or as a list if the view names the pieces or does not say where they are.
fn draw_roll_call(
    run: &Run,
    frame @ &Frame { field, room, .. }: &Frame,
    names_pieces: bool,
    taken: &mut Vec<Rect>,
    canvas: &mut Canvas,
    arcade: &Arcade,
) {
    const ROW: f32 = 30.0;
    let (sign, people) = (run.play.sign(), run.play.people());
    let list = find_room(vec2(260.0, ROW * people as f32), frame, &[0.82, 1.0, 0.7, 0.62, 0.56, 0.2], taken);
    for player in 0..people {
        let mut hints = player_hints(&sign, player, arcade);
        let piece = run.play.whereabouts(player, room).filter(|_| !names_pieces);
        if piece.is_none() {
            hints[0].does = format!("Player {}", player + 1);
        }
        let [steering, fire] = hints.each_ref().map(|hint| hint_width(hint) + 1.0);
        // By a piece the two are stacked, to leave room for the next player's.
        let (centre, size, second) = match piece {
            Some(piece) => {
                let away = if piece.y > field.centre().y { -50.0 } else { 50.0 };
                (piece + vec2(0.0, away), vec2(steering.max(fire), 44.0), vec2(0.0, 24.0))
            }
            None => {
                let row = list.at(0.5, 0.0) + vec2(0.0, (player as f32 + 0.5) * ROW);
                (row, vec2(steering + 12.0 + fire, 20.0), vec2(steering + 12.0, 0.0))
            }
        };
        let words = Rect::around(centre.max(field.min() + size / 2.0).min(field.max() - size / 2.0), size);
        canvas.rounded(words.inset_by(-8.0, -4.0), 8.0, Colour::INK.alpha(0.82));
        let first = words.min() + vec2(0.0, 10.0);
        draw_hint(canvas, &hints[0], first, steering);
        draw_hint(canvas, &hints[1], first + second, fire);
    }
}

pub fn draw_fault(fault: &str, canvas: &mut Canvas, safe: Rect) {
    let (fault, style, red) = (&typeset(fault), Style::plain(14.0), canvas.palette[Hue::Red]);
    let width = (safe.w - 52.0).min(640.0);
    let height = 24.0 + style.wrap(fault, width).len().min(6) as f32 * style.line_height();
    let mut text = Rect::around(safe.at(0.5, 1.0) - vec2(0.0, height / 2.0 + 22.0), vec2(width, height));
    canvas.rounded(text.inset_by(-14.0, -10.0), 10.0, Colour::INK.mix(red, 0.16));
    canvas.outline(text.inset_by(-14.0, -10.0), 10.0, 2.0, red);
    canvas.label(
        "That save has a mistake. This is the last good version.",
        text.cut_top(24.0),
        Style::bold(14.0).colour(red),
    );
    canvas.paragraph(fault, text, style);
}
