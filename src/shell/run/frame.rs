//! Where the field and what surrounds it go: whichever arrangement leaves the field largest.

use super::Run;
use crate::cabinet::{Sign, Steering};
use crate::draw::{Rect, Vec2, vec2};
use crate::input::Device;
use crate::shell::Arcade;
use crate::shell::hints::purpose;
use crate::sim::{Action, Direction, Party};
use crate::ui::{GAP, HINT_ROW};

const MARGIN: f32 = 8.0;
const COLUMN: f32 = 112.0;
const WIDEST_COLUMN: f32 = 170.0;
const COLUMN_GAP: f32 = 14.0;
/// A bar narrower than this puts its gauges on a second row.
const ONE_ROW: f32 = 600.0;
pub const GAUGE_HEIGHT: f32 = 36.0;
const BUTTON: f32 = 58.0;
const WORD_BUTTON: f32 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panels {
    Columns { left: Rect, right: Rect },
    Bar { top: Rect, gauges: Option<Rect>, hints: Rect },
}

pub struct Frame {
    /// What the game is offered, and what it takes.
    pub room: Rect,
    pub field: Rect,
    pub panels: Panels,
    /// Spare room, for the stage's hint.
    pub aside: Rect,
    pub pause: Rect,
    /// Only for a finger.
    pub rewind: Rect,
    pub buttons: Vec<(Action, Rect)>,
}

impl Frame {
    pub fn of(run: &Run, arcade: &Arcade) -> Self {
        let mut frame = Self::arranged(run, arcade);
        // A toy has no rewind, and a finger on its field is taken, so its `Fire` goes in that place.
        if run.play.stage.game.sign.toy && frame.rewind.w > 0.0 {
            frame.buttons.push((Action::Fire, std::mem::take(&mut frame.rewind)));
        }
        frame
    }

    fn arranged(run: &Run, arcade: &Arcade) -> Self {
        let (ui, sign) = (&arcade.ui, &run.play.sign());
        let by_touch = ui.device == Device::Touch;
        let mut area = ui.safe().inset(MARGIN);
        let playing = by_touch && !run.play.is_autopilot();
        let buttons = if playing { buttons(sign, arcade.store.settings().touch_buttons, area) } else { Vec::new() };
        let buttons_top = buttons.iter().map(|(_, button)| button.y - GAP).fold(area.bottom(), f32::min);
        let fitted = |room: Rect| room.fit(run.play.shape(room.size()));
        let side = if by_touch { ui.row() } else { 32.0 };
        let corner = |panel: &mut Rect| {
            let pause = Rect::new(panel.right() - side, panel.y, side, side);
            let width = if sign.toy { WORD_BUTTON } else { side };
            (
                pause,
                if by_touch { Rect { x: pause.x - GAP - width, w: width, ..pause } } else { Rect { w: 0.0, ..pause } },
            )
        };

        let reach = buttons
            .iter()
            .map(|(_, button)| (button.right() - area.x).min(area.right() - button.x))
            .fold(COLUMN, f32::max);
        let between_columns = area.inset_by(reach + COLUMN_GAP, 0.0);
        let mut under_bar = Rect { h: buttons_top - area.y, ..area };
        let mut top = under_bar.cut_top(side.max(GAUGE_HEIGHT + 2.0));
        let crowded = run.play.setup.party != Party::default() && area.w < 1.5 * ONE_ROW;
        let gauges = (area.w < ONE_ROW || crowded).then(|| under_bar.cut_top(GAUGE_HEIGHT + 6.0).moved(vec2(0.0, 3.0)));
        under_bar.cut_top(6.0);
        let hint_rows = if !buttons.is_empty() {
            0.0
        } else if ui.is_tall() {
            2.0
        } else {
            1.0
        };
        let hints = under_bar.cut_bottom(hint_rows * HINT_ROW + 0.1 * hint_rows).moved(vec2(0.0, 4.0));

        if fitted(between_columns).w >= 0.9 * fitted(under_bar).w {
            let field = fitted(between_columns);
            let width = (field.x - area.x - COLUMN_GAP - 4.0).min(WIDEST_COLUMN);
            area = Rect::between(area.min() + vec2(0.0, 4.0), vec2(area.right(), buttons_top - 4.0));
            let left = Rect { x: field.x - COLUMN_GAP - width, w: width, ..area };
            let mut right = Rect { x: field.right() + COLUMN_GAP, ..left };
            let (pause, rewind) = corner(&mut right);
            right.cut_top(if by_touch { side + GAP } else { 0.0 });
            let aside = Rect::between(left.at(0.0, 0.0) + vec2(0.0, 316.0), left.max());
            return Self {
                room: between_columns,
                field,
                aside,
                panels: Panels::Columns { left, right },
                pause,
                rewind,
                buttons,
            };
        }
        let field = fitted(under_bar);
        top = top.at_most(vec2(field.w.max(ONE_ROW + 60.0), f32::MAX));
        let (pause, rewind) = corner(&mut top);
        top.w = rewind.x - 12.0 - top.x;
        let aside = Rect::between(vec2(under_bar.x, field.bottom() + 14.0), under_bar.max()).inset_by(12.0, 0.0);
        Self { room: under_bar, field, aside, panels: Panels::Bar { top, gauges, hints }, pause, rewind, buttons }
    }
}

/// Directions under the left thumb, and the rest under the right.
fn buttons(sign: &Sign, wanted: bool, area: Rect) -> Vec<(Action, Rect)> {
    let uses = |action: Action| purpose(sign, action).is_some();
    let spot =
        |from: Vec2, across: f32, up: f32| Rect::around(from + vec2(across, -up) * (BUTTON + 4.0), Vec2::splat(BUTTON));
    let (left, right) = (area.at(0.0, 1.0) + vec2(0.5, -0.5) * BUTTON, area.max() - 0.5 * BUTTON);
    if !wanted || sign.steering == Steering::Poke {
        let fire = (Action::Fire, spot(right, -0.35, 0.35).inset(-14.0));
        return Vec::from_iter((sign.steering == Steering::Stick).then_some(fire));
    }
    let upright = uses(Action::Up) || uses(Action::Down);
    let pad = Direction::ALL.map(|direction| {
        let (across, down) = direction.delta();
        let place = if upright {
            spot(left, 1.0 + across as f32, 1.0 - down as f32)
        } else {
            spot(left, 0.6 + 0.6 * across as f32, 0.3)
        };
        (direction.action(), place)
    });
    let others =
        [(Action::Fire, 0.0, 0.3), (Action::Cw, 0.0, 1.5), (Action::Ccw, -1.2, 1.5), (Action::Hold, -1.2, 0.3)];
    let others = others.map(|(action, across, up)| (action, spot(right, across, up)));
    pad.into_iter().chain(others).filter(|(action, _)| uses(*action)).collect()
}
