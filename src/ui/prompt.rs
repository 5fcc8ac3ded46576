//! Entering a line of text: by keyboard, or on our own keys for a finger or a pad.

use super::{Control, GAP, Look, Menu, PADDING, Page, Pick, Request, Ui, draw_sheet, sounds};
use crate::draw::{Canvas, Colour, Rect, Style, vec2};
use crate::input::{Button, Device, Event, Key, Phase, Touch};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const SYMBOLS: &str = "1234567890.,-'!?()[]{}:\"#_";
const TEXT: Style = Style::bold(18.0);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Entered(String),
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Letter(usize),
    Space,
    Erase,
    Shift,
    Symbols,
    Done,
    Cancel,
}

pub struct Prompt {
    title: String,
    text: String,
    /// In bytes.
    caret: usize,
    /// The text is as it was offered, so typing replaces it.
    offered: bool,
    limit: usize,
    capitals: bool,
    symbols: bool,
    menu: Menu<Cap>,
}

impl Prompt {
    /// `limit` is in characters.
    pub fn new(title: impl Into<String>, text: impl Into<String>, limit: usize) -> Self {
        let (title, text) = (title.into(), text.into());
        let (caret, menu) = (text.len(), Menu::default());
        Self { title, text, caret, offered: true, limit, capitals: true, symbols: false, menu }
    }

    /// Its own keys start on the digits.
    pub fn with_digits(self) -> Self {
        Self { symbols: true, ..self }
    }

    /// Typing adds to the text that it was given, and does not replace it.
    pub fn for_amending(self) -> Self {
        Self { offered: false, capitals: false, ..self }
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }

    pub fn retitle(&mut self, title: String) {
        self.title = title;
    }

    fn letter(&self, index: usize) -> char {
        let letter = char::from((if self.symbols { SYMBOLS } else { LETTERS }).as_bytes()[index]);
        if self.capitals { letter.to_ascii_uppercase() } else { letter }
    }

    /// What is left of its body holds the title and the text.
    pub fn page(&self, ui: &Ui) -> Page<Cap> {
        let mut page = Page::bare(ui).hints(&[(Control::Confirm, "Select"), (Control::Back, "Cancel")]);
        let button = |label: &str| Look::Button(label.into());
        let ends = vec![(Cap::Done, Look::Primary("Done".into())), (Cap::Cancel, button("Cancel"))];
        if ui.device == Device::Keyboard {
            page.begin_sheet(vec2(460.0, 86.0 + ui.row() + 2.0 * PADDING));
            let row = page.body.cut_bottom(ui.row());
            page.add_grid(row, 2, ends);
            return page;
        }
        // In alphabetical order, because ten to a row would be too narrow for a finger on a phone.
        let columns = if ui.is_tall() { 6 } else { 10 };
        let letters = (0..LETTERS.len()).map(|index| (Cap::Letter(index), button(&self.letter(index).to_string())));
        let mut caps: Vec<_> = letters.collect();
        let other_set = if self.symbols { "abc" } else { "123" };
        caps.extend([
            (Cap::Space, button("Space")),
            (Cap::Shift, button("↑")),
            (Cap::Symbols, button(other_set)),
            (Cap::Erase, button("←")),
        ]);
        let keys = (caps.len() / columns) as f32 * (ui.row() + GAP);
        page.begin_sheet(vec2(620.0, 80.0 + keys + ui.row() + 2.0 * PADDING));
        let (row, area) = (page.body.cut_bottom(ui.row()), page.body.cut_bottom(keys));
        let rows = caps.len() / columns;
        for (index, (cap, look)) in caps.into_iter().enumerate() {
            page.add(cap, Rect { h: area.h - GAP, ..area }.cell(columns, rows, GAP / 2.0, index), look);
        }
        page.add_grid(row, 2, ends);
        page
    }

    pub fn handle(&mut self, event: &Event, ui: &mut Ui) -> Option<Answer> {
        let cap = match event {
            Event::Typed(letter) => return self.insert(&letter.to_string(), ui),
            Event::Pasted(text) => return self.insert(text, ui),
            _ if event.shortcut() == Some(Key::V) => {
                ui.requests.push(Request::Paste);
                return None;
            }
            Event::Press(Button::Key(key), _) | Event::Repeat(Button::Key(key), _) => {
                self.key(*key).filter(|cap| event.is_press() || *cap == Cap::Erase)?
            }
            Event::Touch(Touch { phase: Phase::Down, at, .. }) if field(&mut self.page(ui)).contains(*at) => {
                let left = self.left(field(&mut self.page(ui)).inset(10.0));
                (self.caret, self.offered) = (TEXT.fitting(&self.text, at.x - left + 4.0), false);
                return None;
            }
            _ => match self.menu.handle(event, &self.page(ui), ui)? {
                Pick::Chose(cap) => cap,
                Pick::Back => Cap::Cancel,
                Pick::More(_) | Pick::Stepped(..) => Cap::Erase,
            },
        };
        match cap {
            Cap::Done => return Some(Answer::Entered(self.text().into())),
            Cap::Cancel => return Some(Answer::Cancelled),
            Cap::Letter(index) => {
                self.insert(&self.letter(index).to_string(), ui);
                self.capitals = false;
            }
            Cap::Space => _ = self.insert(" ", ui),
            Cap::Shift => self.capitals ^= true,
            Cap::Symbols => self.symbols ^= true,
            Cap::Erase => {
                let from = if std::mem::take(&mut self.offered) { 0 } else { self.before_caret() };
                self.text.replace_range(from..self.caret, "");
                self.caret = from;
                ui.play(sounds::TYPE);
            }
        }
        None
    }

    fn key(&mut self, key: Key) -> Option<Cap> {
        let after = self.caret + self.text[self.caret..].chars().next().map_or(0, char::len_utf8);
        self.caret = match key {
            Key::Enter | Key::KpEnter => return Some(Cap::Done),
            Key::Escape | Key::Back => return Some(Cap::Cancel),
            Key::Backspace => return Some(Cap::Erase),
            Key::Delete if self.offered || after > self.caret => {
                self.caret = after;
                return Some(Cap::Erase);
            }
            Key::Left => self.before_caret(),
            Key::Right => after,
            Key::Home => 0,
            Key::End => self.text.len(),
            _ => return None,
        };
        self.offered = false;
        None
    }

    fn before_caret(&self) -> usize {
        self.text[..self.caret].char_indices().next_back().map_or(0, |(at, _)| at)
    }

    fn insert(&mut self, typed: &str, ui: &mut Ui) -> Option<Answer> {
        let typed: String = typed.chars().filter(|letter| !letter.is_control()).take(self.limit).collect();
        if !typed.is_empty() && std::mem::take(&mut self.offered) {
            (self.text, self.caret) = Default::default();
        }
        for letter in typed.chars().take(self.limit.saturating_sub(self.text.chars().count())) {
            self.text.insert(self.caret, letter);
            self.caret += letter.len_utf8();
        }
        ui.play(sounds::TYPE);
        None
    }

    /// Where the text starts, so that the caret is in sight with a little of what follows it.
    fn left(&self, inside: Rect) -> f32 {
        inside.x
            - ((TEXT.width(&self.text[..self.caret]) + inside.w / 2.0).min(TEXT.width(&self.text)) - inside.w).max(0.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, accent: Colour) {
        let mut page = self.page(ui);
        draw_sheet(canvas, ui, &page);
        let field = field(&mut page);
        canvas.label(&self.title, page.body.moved(vec2(2.0, -5.0)), Style::bold(15.0).colour(Colour::DIM));
        canvas.rounded(field, 8.0, Colour::INK);
        self.draw_text(canvas, field, accent);
        self.menu.draw(&page, canvas, accent);
    }

    /// What has been typed, and the caret.
    pub fn draw_text(&self, canvas: &mut Canvas, field: Rect, accent: Colour) {
        let (inside, caret) = (field.inset(10.0), TEXT.width(&self.text[..self.caret]));
        let left = self.left(inside);
        canvas.clipped(field.inset(4.0), |canvas| {
            if self.offered && !self.text.is_empty() {
                canvas.rounded(Rect { x: left - 2.0, w: caret + 4.0, ..inside }, 3.0, accent.alpha(0.35));
            }
            canvas.text(&self.text, vec2(left, inside.centre().y), TEXT);
            canvas.rect(Rect { x: left + caret, w: 2.0, ..inside }, accent);
        });
    }
}

/// Takes the place of the text from the body, which leaves that of the title.
fn field(page: &mut Page<Cap>) -> Rect {
    page.body.cut_bottom(GAP + 2.0);
    page.body.cut_bottom(42.0)
}
