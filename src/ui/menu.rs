//! A page's focus and scrolling, kept from frame to frame, and its picture.

use super::cursor::{Cursor, Outline, Spot};
use super::look::{draw_button, draw_widget};
use super::{Look, Pace, Page, Ui, Widget, draw_hints};
use crate::draw::{Canvas, Colour, Rect, Style, icons};
use crate::input::{Device, Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick<M> {
    Chose(M),
    /// A stepper goes down (-1) or up (1).
    Stepped(M, i32),
    /// Tab, or a right click.
    More(M),
    Back,
}

pub struct Menu<M> {
    focus: Option<M>,
    cursor: Cursor,
    /// The focus was set from outside, and the list has yet to show it.
    unseen: bool,
}

impl<M> Default for Menu<M> {
    fn default() -> Self {
        Self { focus: None, cursor: Cursor::default(), unseen: false }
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
        page.widgets.get(self.focus_in(page)?)
    }

    fn focus_in(&self, page: &Page<M>) -> Option<usize> {
        let chosen = page.widgets.iter().position(|widget| widget.can_focus() && Some(widget.choice) == self.focus);
        chosen.or_else(|| page.widgets.iter().position(Widget::can_focus))
    }

    fn outline<'a>(&self, page: &'a Page<M>) -> Outline<'a> {
        let spots =
            page.widgets.iter().map(|Widget { area, look, listed, .. }| Spot { area: *area, look, listed: *listed });
        Outline {
            spots: spots.collect(),
            focus: self.focus_in(page),
            list: page.list,
            back: page.back,
            overflow: page.overflow(),
        }
    }

    /// Where a widget is on screen.
    pub fn place(&self, widget: &Widget<M>) -> Rect {
        self.cursor.place(widget.area, widget.listed)
    }

    pub fn shows(&self, widget: &Widget<M>, page: &Page<M>) -> bool {
        !widget.listed || page.list.overlaps(self.place(widget))
    }

    pub fn advance(&mut self, seconds: f32, page: &Page<M>) -> Pace {
        if std::mem::take(&mut self.unseen) {
            self.cursor.reveal(&self.outline(page));
            self.cursor.scroll.jump(self.cursor.scroll.target, page.overflow());
        }
        self.cursor.scroll.advance(seconds, page.overflow());
        Pace::smooth_if(self.cursor.scroll.is_moving())
    }

    pub fn handle(&mut self, event: &Event, page: &Page<M>, ui: &mut Ui) -> Option<Pick<M>> {
        let (mut outline, choice) = (self.outline(page), |index: usize| page.widgets[index].choice);
        let before = outline.focus;
        let pick = self.cursor.handle(event, &mut outline, ui);
        if outline.focus != before {
            self.focus = outline.focus.map(choice);
        }
        Some(match pick? {
            Pick::Chose(index) => Pick::Chose(choice(index)),
            Pick::Stepped(index, by) => Pick::Stepped(choice(index), by),
            Pick::More(index) => Pick::More(choice(index)),
            Pick::Back => Pick::Back,
        })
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
        canvas.label(&page.title, page.header, Style::bold(24.0));
        draw_hints(canvas, &page.hints, page.footer, 0.0);
        let mut custom = |canvas: &mut Canvas, index: usize, area, focused| {
            custom(canvas, page.widgets[index].choice, area, focused)
        };
        draw(&self.cursor, &self.outline(page), page.device, canvas, accent, &mut custom);
    }
}

fn draw(
    cursor: &Cursor,
    page: &Outline,
    device: Device,
    canvas: &mut Canvas,
    accent: Colour,
    custom: &mut dyn FnMut(&mut Canvas, usize, Rect, bool),
) {
    if page.back.w > 0.0 {
        draw_button(canvas, page.back, accent, cursor.over_back);
        canvas.icon_turned(icons::CHEVRON, page.back.centre(), 18.0, 0.75, Colour::TEXT);
    }
    // A finger needs no cursor, only an answer to its press.
    let focus = page.focus.filter(|_| (device != Device::Touch || cursor.is_pressing()) && !cursor.over_back);
    for (index, spot) in page.spots.iter().enumerate() {
        let (area, focused) = (cursor.place(spot.area, spot.listed), Some(index) == focus);
        let clip = if spot.listed { page.list.inset_by(-6.0, 0.0) } else { canvas.visible() };
        if clip.overlaps(area) {
            canvas.clipped(clip, |canvas| match spot.look {
                Look::Custom | Look::Decoration => custom(canvas, index, area, focused),
                look => draw_widget(canvas, look, area, accent, focused),
            });
        }
    }
    if page.overflow > 0.0 {
        let track = page.bar_track();
        let height = (track.h * track.h / (track.h + page.overflow)).max(28.0);
        let y = track.y + (track.h - height) * cursor.scroll.offset / page.overflow;
        canvas.rounded(Rect { y, h: height, ..track }, 2.0, Colour::STEEL);
    }
}

/// The choice `by` steps from `index` among `count`, going round at the ends.
pub fn stepped(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count.max(1) as i32) as usize
}
