//! A question over a screen, and the buttons that a screen offers.

use super::look::ACCENT;
use crate::draw::{Canvas, Rect};
use crate::input::Event;
use crate::ui::{Answer, Dialog, Menu, Page, Pick, Prompt, Ui};

/// Something that can be pressed, and what it is called.
#[derive(Clone, Debug)]
pub struct Target {
    pub label: String,
    pub area: Rect,
}

impl Target {
    /// Of a page that does not scroll.
    pub(super) fn all<M>(page: &Page<M>) -> Vec<Self> {
        page.widgets.iter().map(|widget| Self { label: widget.label().into(), area: widget.area }).collect()
    }

    /// Those whose middle is in sight. `label` names the ones that the screen draws itself.
    pub(super) fn shown<M: Copy + PartialEq>(page: &Page<M>, menu: &Menu<M>, label: impl Fn(M) -> String) -> Vec<Self> {
        let widgets = page.widgets.iter().filter(|widget| widget.can_focus());
        let shown = widgets.filter(|widget| !widget.listed || page.list.contains(menu.place(widget).centre()));
        let targets = shown.map(|widget| Self {
            label: if widget.label().is_empty() { label(widget.choice) } else { widget.label().into() },
            area: menu.place(widget),
        });
        targets.chain(page.back_button().map(|area| Self { label: "Back".into(), area })).collect()
    }
}

/// Its answers are `Act`s, and `Subject` is what typed words are for.
pub enum Popup<Act, Subject> {
    Ask(Dialog<Option<Act>>),
    Type(Prompt, Subject),
}

pub enum Reply<Act, Subject> {
    Chose(Act),
    Typed(Subject, String),
    Dismissed,
}

impl<Act: Copy + PartialEq, Subject: Copy> Popup<Act, Subject> {
    /// `way_out` labels a last button that does nothing.
    pub fn ask(title: &str, body: impl Into<String>, answers: &[(Act, &str)], way_out: &str) -> Self {
        let answers: Vec<_> =
            answers.iter().map(|(act, label)| (Some(*act), *label)).chain([(None, way_out)]).collect();
        Self::Ask(Dialog::new(title, body, &answers))
    }

    pub fn handle(&mut self, event: &Event, ui: &mut Ui) -> Option<Reply<Act, Subject>> {
        Some(match self {
            Self::Ask(dialog) => match dialog.handle(event, ui)? {
                Pick::Chose(Some(act)) => Reply::Chose(act),
                _ => Reply::Dismissed,
            },
            Self::Type(prompt, subject) => match prompt.handle(event, ui)? {
                Answer::Entered(words) => Reply::Typed(*subject, words),
                Answer::Cancelled => Reply::Dismissed,
            },
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        match self {
            Self::Ask(dialog) => dialog.draw(canvas, ui, ACCENT),
            Self::Type(prompt, _) => prompt.draw(canvas, ui, ACCENT),
        }
    }

    pub fn targets(&self, ui: &Ui) -> Vec<Target> {
        match self {
            Self::Ask(dialog) => Target::all(&dialog.page(ui)),
            Self::Type(prompt, _) => Target::all(&prompt.page(ui)),
        }
    }
}
