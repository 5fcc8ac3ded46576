//! Drawing a run: the field, and the figures and buttons around it.

use super::frame::{Frame, GAUGE_HEIGHT, Panels};
use super::{Phase, Run, messages};
use crate::cabinet::{Gauge, Steering};
use crate::draw::{Canvas, Colour, Hue, Icon, Part, Rect, Style, Vec2, icons, vec2};
use crate::input::touch::STICK_REACH;
use crate::input::{Binding, Device};
use crate::shell::Arcade;
use crate::shell::course::Standing;
use crate::shell::help::control_hints;
use crate::sim::{Action, TICKS_PER_SECOND, clock, grouped, minutes};
use crate::store::Ranking;
use crate::ui::{Hint, draw_hint, draw_hints};

const CAPTION: Style = Style::bold(10.5).colour(Colour::DIM);
const FIRE: Icon = Icon(&[Part::Ring(0.0, 0.0, 0.7, 0.2), Part::Disc(0.0, 0.0, 0.34)]);
const HOLD: Icon = Icon(&[Part::Block(0.0, 0.0, 0.75, 0.75, 0.25), Part::Cut(&Part::Block(0.0, 0.0, 0.5, 0.5, 0.08))]);

pub fn draw(run: &Run, canvas: &mut Canvas, arcade: &Arcade) {
    let frame = Frame::of(run, arcade);
    let blend = if matches!(run.phase, Phase::Playing) { run.blend.max(0.0) } else { 1.0 };
    let jolt = if run.is_paused() { Vec2::ZERO } else { run.play.effects.jolt() };
    canvas.shifted(jolt, |canvas| {
        run.play.draw(canvas, frame.room, Some(run.course.pack.info.backdrop), blend);
        canvas.outline(frame.field.inset(-1.0), (frame.field.w / 40.0).min(8.0) + 1.0, 1.0, Colour::LINE);
    });
    let mut gauges = run.play.gauges(&canvas.palette);
    let (figures, hints) = (figures(run, &gauges, arcade), hints(run, arcade));
    match frame.panels {
        Panels::Columns { mut left, mut right } => {
            // A long name takes two lines.
            let name = Style::bold(17.0);
            let fits = |text| name.width(text) <= left.w;
            if !fits(&run.play.stage.header.name) && run.play.stage.header.name.split(' ').all(fits) {
                let taken =
                    canvas.paragraph(&run.play.stage.header.name, Rect { h: 2.0 * name.line_height(), ..left }, name);
                left.cut_top(taken);
                canvas.label(&run.course.caption(&run.play.stage), left.cut_top(19.0), Style::dim(12.0));
            } else {
                draw_title(run, canvas, left.cut_top(44.0));
            }
            left.cut_top(14.0);
            let (bars, values): (Vec<_>, Vec<_>) = gauges.iter().partition(|gauge| gauge.share.is_some());
            for gauge in figures.iter().take(1).chain(values).chain(figures.iter().skip(1)) {
                draw_row(canvas, gauge, &mut left, 46.0, 12.0);
            }
            let lives = right.cut_top(if run.play.stage.terms.has_lives { 58.0 } else { 44.0 });
            draw_lives(
                run,
                canvas,
                Rect { h: 42.0, w: if frame.rewind.w > 0.0 { lives.w } else { lives.w - 36.0 }, ..lives },
            );
            bars.into_iter().for_each(|gauge| draw_row(canvas, gauge, &mut right, 32.0, 8.0));
            for hint in hints.iter().rev().take((right.h / 26.0) as usize) {
                draw_hint(canvas, hint, right.cut_bottom(26.0).at(0.0, 0.5), right.w);
            }
        }
        Panels::Bar { mut top, gauges: row, hints: footer } => {
            top = top.at_most(vec2(f32::MAX, GAUGE_HEIGHT + 2.0));
            figures.first().inspect(|figure| draw_gauge(canvas, figure, top.cut_right(84.0)));
            let mut row = row.unwrap_or_else(|| top.cut_right(top.w - (top.w * 0.3).max(140.0)));
            draw_title(run, canvas, Rect { w: top.w - 10.0, ..top });
            if run.play.stage.terms.has_lives {
                draw_lives(run, canvas, row.cut_left(76.0));
            }
            gauges.extend(figures.into_iter().skip(1));
            draw_side_by_side(canvas, &gauges, row);
            draw_hints(canvas, if footer.h > 0.0 { &hints } else { &[] }, footer, 0.5);
        }
    }
    for (button, icon) in
        [(frame.pause, icons::PAUSE), (frame.rewind, icons::REWIND)].into_iter().filter(|(button, _)| button.w > 0.0)
    {
        canvas.rounded(button, 9.0, Colour::PANEL);
        canvas.icon(icon, button.centre(), button.w * 0.42, Colour::DIM);
    }
    draw_touch_controls(run, &frame, canvas, arcade);
    let hint = if draw_aside(run, &frame, canvas) { "" } else { &run.play.stage.header.hint };
    messages::draw(run, frame.field, hint, canvas, arcade);
}

/// What the run is ranked by, and the best that has been done.
fn figures(run: &Run, gauges: &[Gauge], arcade: &Arcade) -> Vec<Gauge> {
    if run.play.stage.game.sign.toy {
        return Vec::new();
    }
    let timed = run.course.ranking(&run.play) == Ranking::Time;
    let show = |score, ticks| if timed { clock(ticks) } else { grouped(score) };
    let now = Gauge::value(
        if timed { "Time" } else { "Score" },
        show(run.play.status().carry.score, run.play.ticks()),
        Colour::TEXT,
    );
    let best = match run.course.terms.standing {
        Standing::Ranked => {
            let top = arcade.store.scores(&run.course.table(&run.play).to_string()).first();
            top.map(|entry| Gauge::value("Best", show(entry.score, entry.ticks), Colour::DIM))
        }
        Standing::Assisted => Some(Gauge::value("High score", "Off", Colour::STEEL)),
        Standing::Trial => None,
    };
    // Some stars are for speed.
    let time = Gauge::value("Time", minutes((run.play.ticks() / TICKS_PER_SECOND).into()), Colour::DIM);
    let has_clock = timed || gauges.iter().any(|gauge| gauge.label.starts_with("Time"));
    [now].into_iter().chain((!has_clock).then_some(time)).chain(best).collect()
}

fn hints(run: &Run, arcade: &Arcade) -> Vec<Hint> {
    let (sign, device) = (&run.play.stage.game.sign, arcade.ui.device);
    let mut hints = if run.play.is_autopilot() {
        vec![Hint::new("", "The bot is playing")]
    } else {
        control_hints(sign, run.play.people(), arcade)
    };
    if device != Device::Touch {
        let shared = |binding, does| Hint::new(arcade.bindings().label(binding, device), does);
        hints.push(if run.from_editor && device == Device::Keyboard {
            Hint::new("Esc", "Editor")
        } else {
            shared(Binding::Pause, "Pause")
        });
        hints.extend((!sign.toy).then(|| shared(Binding::Rewind, "Rewind")));
    }
    hints
}

fn draw_title(run: &Run, canvas: &mut Canvas, mut area: Rect) {
    canvas.label(&run.play.stage.header.name, area.cut_top(area.h * 0.56), Style::bold((area.h * 1.1).min(21.0)));
    canvas.label(&run.course.caption(&run.play.stage), area, Style::dim(12.0));
}

/// As many as fit, sharing out the room that is left.
fn draw_side_by_side(canvas: &mut Canvas, gauges: &[Gauge], mut row: Rect) {
    const SPACE: f32 = 16.0;
    // Digits are all as wide, so a width changes only when a figure gains one.
    let width = |gauge: &Gauge| match gauge.share {
        Some(_) => Style::bold(13.0).width(&gauge.label) + Style::dim(12.0).width(&gauge.value) + 6.0,
        None => CAPTION.width(&gauge.label.to_uppercase()).max(Style::bold(18.0).width(&gauge.value)),
    };
    let needed = |count: usize| gauges[..count].iter().map(|gauge| width(gauge) + SPACE).sum::<f32>();
    let shown = (0..=gauges.len()).rfind(|count| needed(*count) <= row.w).unwrap_or(0);
    let spare = ((row.w - needed(shown)) / shown.max(1) as f32).min(40.0);
    for gauge in &gauges[..shown] {
        draw_gauge(canvas, gauge, row.cut_left(width(gauge) + spare));
        row.cut_left(SPACE);
    }
}

fn draw_row(canvas: &mut Canvas, gauge: &Gauge, column: &mut Rect, height: f32, gap: f32) {
    if column.h >= height {
        draw_gauge(canvas, gauge, column.cut_top(height));
        column.cut_top(gap);
    }
}

fn draw_gauge(canvas: &mut Canvas, gauge: &Gauge, mut area: Rect) {
    let Some(share) = gauge.share else {
        canvas.label(&gauge.label.to_uppercase(), area.cut_top(14.0), CAPTION);
        canvas.label(&gauge.value, area, Style::bold((area.h * 0.8).round()).colour(gauge.colour));
        return;
    };
    let mut words = area.cut_top(area.h - 13.0);
    let value_width = canvas.label(&gauge.value, words, Style::dim(12.0).right());
    words.cut_right(value_width + 4.0);
    canvas.label(&gauge.label, words, Style::bold(13.0));
    let track = area.cut_top(6.0);
    canvas.rounded(track, 3.0, Colour::LINE);
    canvas.rounded(Rect { w: track.w * share.clamp(0.0, 1.0), ..track }, 3.0, gauge.colour);
}

fn draw_lives(run: &Run, canvas: &mut Canvas, mut area: Rect) {
    if !run.play.stage.terms.has_lives {
        return;
    }
    canvas.label("LIVES", area.cut_top(14.0), CAPTION);
    let (lives, red) = (run.play.status().carry.lives, canvas.palette[Hue::Red]);
    let fit = f32::from(lives) * 21.0 <= area.w;
    for _ in 0..if fit { lives } else { 1 } {
        canvas.icon(icons::HEART, area.cut_left(21.0).centre() - vec2(2.0, 0.0), 17.0, red);
    }
    if !fit || lives == 0 {
        canvas.label(&format!("{}{lives}", if fit { "" } else { "×" }), area, Style::bold(17.0));
    }
}

fn draw_touch_controls(run: &Run, frame: &Frame, canvas: &mut Canvas, arcade: &Arcade) {
    let sign = &run.play.stage.game.sign;
    for (action, area) in &frame.buttons {
        let held = run.controls.is_held(*action);
        canvas.disc(area.centre(), area.w / 2.0, if held { arcade.accent(run.play.stage.game) } else { Colour::LINE });
        let (icon, turns) = match action {
            Action::Up => (icons::CHEVRON, 0.0),
            Action::Right => (icons::CHEVRON, 0.25),
            Action::Down => (icons::CHEVRON, 0.5),
            Action::Left => (icons::CHEVRON, 0.75),
            Action::Fire => (FIRE, 0.0),
            Action::Cw => (icons::CLOCKWISE, 0.0),
            Action::Ccw => (icons::ANTICLOCKWISE, 0.0),
            Action::Hold => (HOLD, 0.0),
        };
        canvas.icon_turned(icon, area.centre(), area.w * 0.44, turns, if held { Colour::INK } else { Colour::TEXT });
    }
    if sign.steering == Steering::Stick && frame.buttons.len() == 1 {
        let resting = vec2(arcade.ui.safe().x + STICK_REACH + 26.0, frame.buttons[0].1.centre().y);
        let (base, knob) = run.controls.gestures.stick().unwrap_or((resting, resting));
        canvas.ring(base, STICK_REACH + 6.0, 2.5, Colour::TEXT.alpha(0.25));
        canvas.disc(knob, 22.0, Colour::TEXT.alpha(0.3));
    }
}

/// Keeps the stage's hint in sight, off the field. Says whether there was room.
fn draw_aside(run: &Run, Frame { aside, panels, .. }: &Frame, canvas: &mut Canvas) -> bool {
    let (hint, in_column) = (&run.play.stage.header.hint, matches!(panels, Panels::Columns { .. }));
    let style = if in_column { Style::dim(13.0) } else { Style::dim(14.0).centred() };
    let spare = aside.h - style.wrap(hint, aside.w).len() as f32 * style.line_height();
    if spare >= 0.0 && !run.is_paused() && !run.play.is_over() {
        canvas.paragraph(hint, aside.moved(vec2(0.0, if in_column { spare } else { 0.0 })), style);
    }
    spare >= 0.0
}
