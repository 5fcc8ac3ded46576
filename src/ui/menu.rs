//! Focus, clicks and scrolling over a page.

use super::look::{draw_button, draw_widget};
use super::scroll::Scroll;
use super::{Look, Page, Ui, Widget, draw_hints, sounds};
use crate::draw::{Canvas, Colour, Rect, Style, Vec2, icons, vec2};
use crate::input::{Device, Event, Finger, Nav, Phase, Touch};
use crate::sim::Direction;

/// A press that moves further than this drags the list instead.
const SLOP: f32 = 10.0;
const WHEEL_STEP: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick<M> {
    Chose(M),
    /// A stepper goes down (-1) or up (1).
    Stepped(M, i32),
    /// Tab, or a right click.
    More(M),
    Back,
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

pub struct Menu<M> {
    focus: Option<M>,
    scroll: Scroll,
    press: Option<Press>,
    over_back: bool,
    /// The focus was set from outside, and the list has yet to show it.
    unseen: bool,
}

impl<M> Default for Menu<M> {
    fn default() -> Self {
        Self { focus: None, scroll: Scroll::default(), press: None, over_back: false, unseen: false }
    }
}

impl<M: Copy + PartialEq> Menu<M> {
    pub fn on(choice: M) -> Self {
        Self { focus: Some(choice), unseen: true, ..Self::default() }
    }

    /// Moves the focus, and scrolls no further than it takes to see it.
    pub fn show(&mut self, choice: M) {
        (self.focus, self.unseen) = (Some(choice), true);
    }

    /// The first widget, until another has been given the focus.
    pub fn focused<'a>(&self, page: &'a Page<M>) -> Option<&'a Widget<M>> {
        let mut widgets = page.widgets.iter().filter(|widget| widget.can_focus());
        widgets.clone().find(|widget| Some(widget.choice) == self.focus).or_else(|| widgets.next())
    }

    /// Where a widget is on screen.
    pub fn place(&self, widget: &Widget<M>) -> Rect {
        widget.area.moved(vec2(0.0, if widget.listed { -self.scroll.offset } else { 0.0 }))
    }

    pub fn shows(&self, widget: &Widget<M>, page: &Page<M>) -> bool {
        !widget.listed || page.list.overlaps(self.place(widget))
    }

    pub fn is_moving(&self) -> bool {
        self.scroll.is_moving()
    }

    pub fn advance(&mut self, seconds: f32, page: &Page<M>) {
        if std::mem::take(&mut self.unseen) {
            self.reveal(page);
            self.scroll.jump(self.scroll.target, page.overflow());
        }
        self.scroll.advance(seconds, page.overflow());
    }

    pub fn handle(&mut self, event: &Event, page: &Page<M>, ui: &mut Ui) -> Option<Pick<M>> {
        let before = self.focused(page).map(|widget| widget.choice);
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
            None if ui.device != Device::Touch && self.focus.is_some_and(|now| Some(now) != before) => {
                ui.play(sounds::MOVE)
            }
            None => {}
        }
        pick
    }

    fn navigate(&mut self, nav: Nav, page: &Page<M>) -> Option<Pick<M>> {
        self.over_back = false;
        let focused = self.focused(page);
        let steps = focused.filter(|widget| matches!(widget.look, Look::Stepper(..)));
        let only_text = page.overflow() > 0.0 && !page.widgets.iter().any(|widget| widget.listed && widget.can_focus());
        match (nav, steps) {
            (Nav::Back, _) => return Some(Pick::Back),
            (Nav::Confirm | Nav::Move(Direction::Right), Some(widget)) => return Some(Pick::Stepped(widget.choice, 1)),
            (Nav::Move(Direction::Left), Some(widget)) => return Some(Pick::Stepped(widget.choice, -1)),
            (Nav::Confirm, _) => return Some(Pick::Chose(focused?.choice)),
            (Nav::More, _) => return Some(Pick::More(focused?.choice)),
            (Nav::Move(way @ (Direction::Up | Direction::Down)), _) if only_text => {
                self.scroll.target += way.delta().1 as f32 * WHEEL_STEP;
            }
            (Nav::Leap(pages), _) if only_text => self.scroll.target += pages as f32 * page.list.h,
            (Nav::Leap(pages), _) => {
                let goal = focused?.area.centre() + vec2(0.0, pages as f32 * page.list.h);
                let listed = page.widgets.iter().filter(|widget| widget.listed && widget.can_focus());
                let distance = |widget: &Widget<M>| widget.area.centre().distance(goal);
                self.focus = Some(listed.min_by(|a, b| distance(a).total_cmp(&distance(b)))?.choice);
                self.reveal(page);
            }
            (Nav::Move(direction), _) => {
                self.focus = Some(self.neighbour(focused?, direction, page)?);
                self.reveal(page);
            }
        }
        None
    }

    /// The nearest widget that way, or else the furthest the other way on a short page.
    fn neighbour(&self, from: &Widget<M>, direction: Direction, page: &Page<M>) -> Option<M> {
        let way = Vec2::new(direction.delta().0 as f32, direction.delta().1 as f32);
        let others = page.widgets.iter().filter(|to| to.can_focus() && to.choice != from.choice);
        let measured = others.filter(|to| from.listed == to.listed || self.shows(to, page)).map(|to| {
            let (here, there) = (self.place(from), self.place(to));
            let apart = there.centre() - here.centre();
            let clear = apart.abs() - (here.size() + there.size()) / 2.0;
            let aside = clear.dot(way.perp().abs());
            // A list is walked to its end before the focus leaves it.
            let leaving = if from.listed && !to.listed { 1e5 } else { 0.0 };
            let cost = apart.dot(way) + 4.0 * aside.max(0.0) + 0.05 * apart.dot(way.perp()).abs() + leaving;
            (to.choice, clear.dot(way.abs()) > -1.0 && (way.x == 0.0 || aside < 0.0), apart.dot(way) > 0.0, cost)
        });
        let candidates =
            measured.filter(|(_, in_line, ahead, _)| *in_line && (*ahead || page.overflow() == 0.0 || way.x != 0.0));
        candidates.min_by(|a, b| b.2.cmp(&a.2).then(a.3.total_cmp(&b.3))).map(|(choice, ..)| choice)
    }

    fn reveal(&mut self, page: &Page<M>) {
        if let Some(widget) = self.focused(page).filter(|widget| widget.listed) {
            // With room for the heading above it.
            let (top, bottom) = (widget.area.y - 56.0 - page.list.y, widget.area.bottom() + 12.0 - page.list.bottom());
            self.scroll.target = self.scroll.target.min(top).max(bottom);
        }
    }

    fn under<'a>(&self, at: Vec2, page: &'a Page<M>) -> Option<&'a Widget<M>> {
        let reachable = |widget: &&Widget<M>| widget.can_focus() && (!widget.listed || page.list.contains(at));
        page.widgets.iter().rev().filter(reachable).find(|widget| self.place(widget).contains(at))
    }

    fn touch(&mut self, Touch { finger, phase, at }: Touch, page: &Page<M>) -> Option<Pick<M>> {
        let under = self.under(at, page);
        match (phase, self.press.filter(|press| press.finger == finger)) {
            (Phase::Down, _) if finger == Finger::RightMouse => return Some(Pick::More(under?.choice)),
            (Phase::Down, _) | (Phase::Moved, None) => {
                self.over_back = page.back.contains(at);
                self.focus = under.map(|widget| widget.choice).or(self.focus);
                if phase == Phase::Down {
                    let on_bar =
                        page.overflow() > 0.0 && bar_track(page).inset_by(-8.0, 0.0).contains(at) && under.is_none();
                    self.press =
                        Some(Press { finger, start: at, last: at, grip: if on_bar { Grip::Bar } else { Grip::Press } });
                    self.scroll.jump(self.scroll.offset, page.overflow());
                }
            }
            (Phase::Moved, Some(mut press)) => {
                let scrolls = page.overflow() > 0.0 && page.list.contains(press.start);
                if press.grip == Grip::Press && scrolls && (at.y - press.start.y).abs() > SLOP {
                    press.grip = Grip::List;
                }
                match press.grip {
                    Grip::List => self.scroll.drag(press.last.y - at.y, page.overflow()),
                    Grip::Bar => {
                        self.scroll.jump((at.y - page.list.y) / page.list.h * page.overflow(), page.overflow())
                    }
                    Grip::Press => {}
                }
                self.press = Some(Press { last: at, ..press });
            }
            (Phase::Up, Some(press)) => {
                self.press = None;
                if press.grip != Grip::Press {
                    self.scroll.let_go();
                } else if page.back.contains(at) && page.back.contains(press.start) {
                    return Some(Pick::Back);
                } else if let Some(widget) = under.filter(|widget| self.place(widget).contains(press.start)) {
                    return Some(match widget.look {
                        Look::Stepper(..) => Pick::Stepped(widget.choice, super::look::step_at(widget, at.x)),
                        _ => Pick::Chose(widget.choice),
                    });
                }
            }
            (Phase::Cancelled, Some(_)) => self.press = None,
            (Phase::Up | Phase::Cancelled, None) => {}
        }
        None
    }

    pub fn draw(&self, page: &Page<M>, canvas: &mut Canvas, accent: Colour) {
        self.draw_with(page, canvas, accent, |_, _, _, _| {});
    }

    /// `custom` draws the screen's own widgets, given the choice, its place and whether it is in focus.
    pub fn draw_with(
        &self,
        page: &Page<M>,
        canvas: &mut Canvas,
        accent: Colour,
        mut custom: impl FnMut(&mut Canvas, M, Rect, bool),
    ) {
        if page.back.w > 0.0 {
            draw_button(canvas, page.back, accent, self.over_back);
            canvas.icon_turned(icons::CHEVRON, page.back.centre(), 18.0, 0.75, Colour::TEXT);
        }
        canvas.label(&page.title, page.header, Style::bold(24.0));
        draw_hints(canvas, &page.hints, page.footer, 0.0);
        // A finger needs no cursor, only an answer to its press.
        let marked = page.device != Device::Touch || self.press.is_some_and(|press| press.grip == Grip::Press);
        let focus = self.focused(page).filter(|_| marked && !self.over_back).map(|widget| widget.choice);
        for widget in page.widgets.iter().filter(|widget| self.shows(widget, page)) {
            let (area, focused) = (self.place(widget), widget.can_focus() && Some(widget.choice) == focus);
            let clip = if widget.listed { page.list.inset_by(-6.0, 0.0) } else { canvas.visible() };
            canvas.clipped(clip, |canvas| match widget.look {
                Look::Custom | Look::Decoration => custom(canvas, widget.choice, area, focused),
                _ => draw_widget(canvas, widget, area, accent, focused),
            });
        }
        if page.overflow() > 0.0 {
            let track = bar_track(page);
            let height = (track.h * track.h / (track.h + page.overflow())).max(28.0);
            let y = track.y + (track.h - height) * self.scroll.offset / page.overflow();
            canvas.rounded(Rect { y, h: height, ..track }, 2.0, Colour::STEEL);
        }
    }
}

fn bar_track<M>(page: &Page<M>) -> Rect {
    Rect { x: page.list.right() + 5.0, w: 4.0, ..page.list }
}

/// The choice `by` steps from `index` among `count`, going round at the ends.
pub fn stepped(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count.max(1) as i32) as usize
}
