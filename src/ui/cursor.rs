//! Focus, clicks and scrolling. Widgets go by number here, so that all menus share one copy of this code.

use super::look::step_at;
use super::scroll::Scroll;
use super::{Look, Pick, Ui, sounds};
use crate::draw::{Rect, Vec2, vec2};
use crate::input::{Device, Event, Finger, Nav, Phase, Touch};
use crate::sim::Direction;

/// A press that moves further than this drags the list instead.
const SLOP: f32 = 10.0;
const WHEEL_STEP: f32 = 70.0;

/// A page without its choices.
pub(super) struct Outline<'a> {
    pub spots: Vec<Spot<'a>>,
    pub focus: Option<usize>,
    pub list: Rect,
    pub back: Rect,
    pub overflow: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Spot<'a> {
    pub area: Rect,
    pub look: &'a Look,
    pub listed: bool,
}

impl Outline<'_> {
    fn focusable(&self) -> impl DoubleEndedIterator<Item = (usize, Spot<'_>)> {
        self.spots.iter().copied().enumerate().filter(|(_, spot)| spot.look.can_focus())
    }

    /// The first widget of the list's next row, or the last of the row before if `sign` is -1.
    fn next_row(&self, from: Rect, sign: f32) -> Option<usize> {
        let beyond = self.focusable().filter(|(_, spot)| spot.listed && (spot.area.y - from.y) * sign > 1.0);
        let places = beyond.map(|(index, spot)| (index, spot.area.min() * sign));
        places.min_by(|(_, a), (_, b)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x))).map(|(index, _)| index)
    }

    pub fn bar_track(&self) -> Rect {
        Rect { x: self.list.right() + 5.0, w: 4.0, ..self.list }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Press,
    List,
    Bar,
}

#[derive(Clone, Copy)]
struct Press {
    finger: Finger,
    start: Vec2,
    last: Vec2,
    grip: Grip,
}

#[derive(Default)]
pub(super) struct Cursor {
    pub scroll: Scroll,
    pub over_back: bool,
    press: Option<Press>,
}

impl Cursor {
    /// Where an area is on screen.
    pub fn place(&self, area: Rect, listed: bool) -> Rect {
        area.moved(vec2(0.0, if listed { -self.scroll.offset } else { 0.0 }))
    }

    pub fn is_pressing(&self) -> bool {
        self.press.is_some_and(|press| press.grip == Grip::Press)
    }

    /// Moves the page's focus.
    pub fn handle(&mut self, event: &Event, page: &mut Outline, ui: &mut Ui) -> Option<Pick<usize>> {
        let before = page.focus;
        let pick = match event {
            Event::Touch(touch) => self.touch(*touch, page),
            Event::Wheel(notches) => {
                self.scroll.target -= notches * WHEEL_STEP;
                None
            }
            _ => self.navigate(event.nav()?, page),
        };
        match pick {
            Some(Pick::Back) => ui.play(sounds::BACK),
            Some(Pick::Chose(_)) => ui.play(sounds::CHOOSE),
            Some(_) => ui.play(sounds::MOVE),
            None if ui.device != Device::Touch && page.focus != before => ui.play(sounds::MOVE),
            None => {}
        }
        pick
    }

    fn navigate(&mut self, nav: Nav, page: &mut Outline) -> Option<Pick<usize>> {
        self.over_back = false;
        let steps = page.focus.filter(|index| matches!(page.spots[*index].look, Look::Stepper(..)));
        let only_text = page.overflow > 0.0 && !page.focusable().any(|(_, spot)| spot.listed);
        match (nav, steps) {
            (Nav::Back, _) => return Some(Pick::Back),
            (Nav::Confirm | Nav::Move(Direction::Right), Some(index)) => return Some(Pick::Stepped(index, 1)),
            (Nav::Move(Direction::Left), Some(index)) => return Some(Pick::Stepped(index, -1)),
            (Nav::Confirm, _) => return page.focus.map(Pick::Chose),
            (Nav::More, _) => return page.focus.map(Pick::More),
            (Nav::Move(way @ (Direction::Up | Direction::Down)), _) if only_text => {
                self.scroll.target += way.delta().1 as f32 * WHEEL_STEP;
            }
            (Nav::Leap(pages), _) if only_text => self.scroll.target += pages as f32 * page.list.h,
            (Nav::Leap(pages), _) => {
                let goal = page.spots[page.focus?].area.centre() + vec2(0.0, pages as f32 * page.list.h);
                let listed = page.focusable().filter(|(_, spot)| spot.listed);
                let distances = listed.map(|(index, spot)| (index, spot.area.centre().distance(goal)));
                page.focus = Some(distances.min_by(|a, b| a.1.total_cmp(&b.1))?.0);
                self.reveal(page);
            }
            (Nav::Move(direction), _) => {
                page.focus = Some(self.neighbour(page.focus?, direction, page)?);
                self.reveal(page);
            }
        }
        None
    }

    /// The nearest widget that way. Failing that, a list's row leads on to the next, and a short page goes round.
    fn neighbour(&self, start: usize, direction: Direction, page: &Outline) -> Option<usize> {
        let (from, way) = (page.spots[start], Vec2::new(direction.delta().0 as f32, direction.delta().1 as f32));
        let measured = page.focusable().filter(|(index, _)| *index != start).filter_map(|(index, to)| {
            let (here, there) = (self.place(from.area, from.listed), self.place(to.area, to.listed));
            let apart = there.centre() - here.centre();
            let clear = apart.abs() - (here.size() + there.size()) / 2.0;
            let aside = clear.dot(way.perp().abs());
            // A list is walked to its end before the focus leaves it.
            let leaving = if from.listed && !to.listed { 1e5 } else { 0.0 };
            let cost = apart.dot(way) + 4.0 * aside.max(0.0) + 0.05 * apart.dot(way.perp()).abs() + leaving;
            let in_sight = from.listed || !to.listed || page.list.overlaps(there);
            let (in_line, ahead) = (clear.dot(way.abs()) > -1.0 && (way.x == 0.0 || aside < 0.0), apart.dot(way) > 0.0);
            (in_sight && in_line && (ahead || page.overflow == 0.0 || way.x != 0.0)).then_some((index, ahead, cost))
        });
        let nearest = measured.min_by(|a, b| b.1.cmp(&a.1).then(a.2.total_cmp(&b.2)));
        let is_cell = from.listed && from.area.w < page.list.w - 1.0;
        if way.x != 0.0 && is_cell && !nearest.is_some_and(|(_, ahead, _)| ahead) {
            return page.next_row(from.area, way.x);
        }
        nearest.map(|(index, ..)| index)
    }

    pub fn reveal(&mut self, page: &Outline) {
        if let Some(spot) = page.focus.map(|index| page.spots[index]).filter(|spot| spot.listed) {
            // With room for the heading above it.
            let (top, bottom) = (spot.area.y - 56.0 - page.list.y, spot.area.bottom() + 12.0 - page.list.bottom());
            self.scroll.target = self.scroll.target.min(top).max(bottom);
        }
    }

    fn touch(&mut self, Touch { finger, phase, at }: Touch, page: &mut Outline) -> Option<Pick<usize>> {
        let holds = |spot: &Spot, point| self.place(spot.area, spot.listed).contains(point);
        let under = page.focusable().rfind(|(_, spot)| (!spot.listed || page.list.contains(at)) && holds(spot, at));
        let under = under.map(|(index, _)| index);
        match (phase, self.press.filter(|press| press.finger == finger)) {
            (Phase::Down, _) if finger == Finger::RightMouse => return under.map(Pick::More),
            (Phase::Down, _) | (Phase::Moved, None) => {
                self.over_back = page.back.contains(at);
                page.focus = under.or(page.focus);
                if phase == Phase::Down {
                    let on_bar = page.overflow > 0.0 && page.bar_track().inset_by(-8.0, 0.0).contains(at);
                    let grip = if on_bar && under.is_none() { Grip::Bar } else { Grip::Press };
                    self.press = Some(Press { finger, start: at, last: at, grip });
                    self.scroll.jump(self.scroll.offset, page.overflow);
                }
            }
            (Phase::Moved, Some(mut press)) => {
                let scrolls = page.overflow > 0.0 && page.list.contains(press.start);
                if press.grip == Grip::Press && scrolls && (at.y - press.start.y).abs() > SLOP {
                    press.grip = Grip::List;
                }
                match press.grip {
                    Grip::List => self.scroll.drag(press.last.y - at.y, page.overflow),
                    Grip::Bar => self.scroll.jump((at.y - page.list.y) / page.list.h * page.overflow, page.overflow),
                    Grip::Press => {}
                }
                self.press = Some(Press { last: at, ..press });
            }
            (Phase::Up, Some(press)) => {
                let chosen = under.filter(|index| holds(&page.spots[*index], press.start));
                self.press = None;
                if press.grip != Grip::Press {
                    self.scroll.let_go();
                } else if page.back.contains(at) && page.back.contains(press.start) {
                    return Some(Pick::Back);
                } else if let Some(index) = chosen {
                    return Some(match page.spots[index] {
                        Spot { look: Look::Stepper(label, _), area, .. } => {
                            Pick::Stepped(index, step_at(area, label, at.x))
                        }
                        _ => Pick::Chose(index),
                    });
                }
            }
            (Phase::Cancelled, Some(_)) => self.press = None,
            (Phase::Up | Phase::Cancelled, None) => {}
        }
        None
    }
}
