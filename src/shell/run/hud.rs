//! Drawing a run: the field, and the figures and buttons around it.

use super::frame::{Frame, GAUGE_HEIGHT, Panels};
use super::gauges::{draw_gauge, draw_lives, draw_row, draw_side_by_side};
use super::{Phase, Run, buttons, messages};
use crate::cabinet::Gauge;
use crate::draw::{Canvas, Colour, Rect, Style, Vec2, vec2};
use crate::input::{Binding, Device};
use crate::shell::Arcade;
use crate::shell::course::Standing;
use crate::shell::hints::control_hints;
use crate::sim::{TICKS_PER_SECOND, clock, grouped, minutes};
use crate::store::Ranking;
use crate::ui::{Hint, draw_hint, draw_hints, hint_width, paragraph_height};

pub fn draw(run: &Run, canvas: &mut Canvas, arcade: &Arcade) {
    let frame = Frame::of(run, arcade);
    let blend = if matches!(run.phase, Phase::Playing) { run.blend.max(0.0) } else { 1.0 };
    let jolt = if run.is_paused() { Vec2::ZERO } else { run.play.effects.jolt() };
    canvas.shifted(jolt, |canvas| {
        run.play.draw(canvas, frame.room, Some(run.course.pack.info.backdrop), blend);
        canvas.outline(frame.field.inset(-1.0), (frame.field.w / 40.0).min(8.0) + 1.0, 1.0, Colour::LINE);
    });
    let mut gauges = run.play.gauges(&canvas.palette);
    let figures = figures(run, &gauges, arcade);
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
            let lives = right.cut_top(if run.shows_lives() { 58.0 } else { 44.0 });
            draw_lives(
                run,
                canvas,
                Rect { h: 42.0, w: if frame.rewind.w > 0.0 { lives.w } else { lives.w - 36.0 }, ..lives },
            );
            bars.into_iter().for_each(|gauge| draw_row(canvas, gauge, &mut right, 32.0, 8.0));
            with_hints(run, right, canvas, arcade, draw_hint_column);
        }
        Panels::Bar { mut top, gauges: row, hints: footer } => {
            top = top.at_most(vec2(f32::MAX, GAUGE_HEIGHT + 2.0));
            figures.first().inspect(|figure| draw_gauge(canvas, figure, top.cut_right(84.0)));
            let mut row = row.unwrap_or_else(|| top.cut_right(top.w - (top.w * 0.3).max(140.0)));
            draw_title(run, canvas, Rect { w: top.w - 10.0, ..top });
            if run.shows_lives() {
                draw_lives(run, canvas, row.cut_left(76.0));
            }
            gauges.extend(figures.into_iter().skip(1));
            draw_side_by_side(canvas, &gauges, row);
            if footer.h > 0.0 {
                with_hints(run, footer, canvas, arcade, |canvas, hints, area| draw_hints(canvas, &hints, area, 0.5));
            }
        }
    }
    buttons::draw(run, &frame, canvas, arcade);
    let hint = if run.play.is_puzzle() || draw_aside(run, &frame, canvas) { "" } else { &run.play.stage.header.hint };
    messages::draw(run, &frame, hint, canvas, arcade);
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

fn with_hints(run: &Run, area: Rect, canvas: &mut Canvas, arcade: &Arcade, draw: fn(&mut Canvas, Vec<Hint>, Rect)) {
    // The sheet over the field has hints of its own.
    if !matches!(run.phase, Phase::Paused(_)) && !run.play.is_over() {
        let (sign, settings) = (run.play.sign(), arcade.store.settings());
        let who = (run.play.people(), run.play.is_autopilot(), run.from_editor, arcade.ui.device as u8);
        let what = (run.play.stage.game.id, sign.controls, &settings.keys, settings.touch_buttons);
        canvas.still((area, who, what), &|canvas| draw(canvas, hints(run, arcade), area));
    }
}

fn hints(run: &Run, arcade: &Arcade) -> Vec<Hint> {
    let (sign, device) = (&run.play.sign(), arcade.ui.device);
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

/// From the bottom up. A hint that is too wide has its words over its keys.
fn draw_hint_column(canvas: &mut Canvas, mut hints: Vec<Hint>, mut column: Rect) {
    const ROW: f32 = 26.0;
    while let Some(mut hint) = hints.pop().filter(|_| column.h >= ROW) {
        if hint_width(&hint) > column.w && !hint.keys.is_empty() && !hint.does.is_empty() {
            hints.push(Hint::new("", std::mem::take(&mut hint.does)));
        }
        draw_hint(canvas, &hint, column.cut_bottom(ROW).at(0.0, 0.5), column.w);
    }
}

fn draw_title(run: &Run, canvas: &mut Canvas, mut area: Rect) {
    canvas.label(&run.play.stage.header.name, area.cut_top(area.h * 0.56), Style::bold((area.h * 1.1).min(21.0)));
    canvas.label(&run.course.caption(&run.play.stage), area, Style::dim(12.0));
}

/// Keeps the stage's hint in sight, off the field. Says whether there was room.
fn draw_aside(run: &Run, Frame { aside, panels, .. }: &Frame, canvas: &mut Canvas) -> bool {
    let (hint, in_column) = (&run.play.stage.header.hint, matches!(panels, Panels::Columns { .. }));
    let style = if in_column { Style::dim(13.0) } else { Style::dim(14.0).centred() };
    let spare = aside.h - paragraph_height(hint, aside.w, style);
    if spare >= 0.0 && !run.is_paused() && !run.play.is_over() {
        canvas.paragraph(hint, aside.moved(vec2(0.0, if in_column { spare } else { 0.0 })), style);
    }
    spare >= 0.0
}
