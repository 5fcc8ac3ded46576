//! A row for each field of a level or a pack, and changing them.

use super::look::{ACCENT, CAPTION, draw_button, sentence, title};
use super::{Target, text};
use crate::draw::{self, Canvas, Colour, Rect, Style, vec2};
use crate::input::Event;
use crate::level::{Entry, Envelope, Field, Kind, MAX_TEXT, Node, Record, quoted};
use crate::ui::{Answer, Control, GAP, Look, Menu, Page, Pick, Prompt, Ui, Widget};
use std::sync::Arc;

const MOST_ITEMS: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Whole,
    /// Of a list or a map.
    Item(usize),
    NewItem,
}

struct Row {
    field: &'static Field,
    part: Part,
    /// As it is typed into a prompt.
    value: String,
    /// Whether the file says so, or it is the default.
    given: bool,
}

/// A row, or the button that steps its number down (-1) or up (1).
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    row: usize,
    step: i32,
}

pub enum Outcome {
    /// The new text.
    Changed(String),
    Back,
}

#[derive(Default)]
pub struct Form {
    text: Arc<str>,
    rows: Vec<Row>,
    pub menu: Menu<Spot>,
    prompt: Option<(Prompt, usize)>,
}

impl Form {
    pub fn show(&mut self, text: &Arc<str>, fields: impl Iterator<Item = &'static Field>) {
        let envelope = Envelope::parse(text).ok();
        let is_fixed = |field: &Field| matches!(field.kind, Kind::Whole(low, high) if low == high);
        let fields = fields.filter(|field| !matches!(field.kind, Kind::Grid(_)) && !is_fixed(field));
        let rows =
            fields.flat_map(|field| rows(field, envelope.as_ref().and_then(|envelope| envelope.entry(field.name))));
        (self.rows, self.text, self.prompt) = (rows.collect(), text.clone(), None);
    }

    pub fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    /// The form as a screen of its own.
    pub fn page(&self, ui: &Ui, title: &str) -> Page<Spot> {
        let hints = [(Control::Move, "Choose"), (Control::Confirm, "Change"), (Control::Back, "Back")];
        let mut page = Page::titled(ui, title, 640.0).hints(&hints);
        let body = page.body;
        self.fill(&mut page, body, if body.w < 480.0 { 82.0 } else { 66.0 }, 48.0);
        page
    }

    /// `step` is the width of the buttons beside a number.
    pub fn fill(&self, page: &mut Page<Spot>, area: Rect, height: f32, step: f32) {
        page.begin_list(area);
        for (row, Row { field, .. }) in self.rows.iter().enumerate() {
            page.list_rows(height, 1, [(Spot { row, step: 0 }, Look::Custom)]);
            if let (Kind::Whole(..) | Kind::Number(..), Some(Widget { area, .. })) =
                (field.kind, page.widgets.last_mut())
            {
                let [up, down] =
                    [(); 2].map(|()| Rect { w: step, ..area.cut_right(step + GAP / 2.0).moved(vec2(GAP / 2.0, 0.0)) });
                for (step, area) in [(-1, down), (1, up)] {
                    page.widgets.push(Widget { choice: Spot { row, step }, area, look: Look::Custom, listed: true });
                }
            }
        }
    }

    fn label(&self, spot: Spot) -> String {
        let Row { field, part, .. } = &self.rows[spot.row];
        let name = title(field.name);
        match (part, spot.step) {
            (Part::Item(place), _) => format!("{name} {}", place + 1),
            (Part::NewItem, _) => format!("Add to {}", name.to_lowercase()),
            (Part::Whole, 0) => name,
            (Part::Whole, step) => format!("{name} {}", if step > 0 { "+" } else { "-" }),
        }
    }

    pub fn about(&self, spot: Spot) -> &'static str {
        self.rows[spot.row].field.about
    }

    pub fn handle(&mut self, event: &Event, page: &Page<Spot>, ui: &mut Ui) -> Option<Outcome> {
        let (row, typed) = match &mut self.prompt {
            Some((prompt, row)) => match (prompt.handle(event, ui)?, *row) {
                (Answer::Entered(typed), row) if typed != self.rows[row].value || !self.rows[row].given => (row, typed),
                _ => return self.prompt.take().and(None),
            },
            None => match self.menu.handle(event, page, ui)? {
                Pick::Chose(spot) => (spot.row, self.choose(spot)?),
                Pick::Back => return Some(Outcome::Back),
                Pick::More(_) | Pick::Stepped(..) => return None,
            },
        };
        let changed = self.rows[row].set(&self.text, &typed).map_err(|refusal| ui.refuse(refusal)).ok()?;
        self.prompt = None;
        Some(Outcome::Changed(changed))
    }

    /// The value that a press gives, unless it has to be typed.
    fn choose(&mut self, spot: Spot) -> Option<String> {
        let Row { field, part, value, .. } = &self.rows[spot.row];
        let node = Node::new(value);
        let stepped = |low: f64, high: f64, step: f64| {
            let start = || Node::new(field.example).number().unwrap_or(low);
            let number = node.number().map_or_else(start, |number| number + step * f64::from(spot.step));
            ((number * 1000.0).round() / 1000.0).clamp(low, high).to_string()
        };
        let offered = if value.is_empty() && field.kind == Kind::Other { field.example } else { value };
        let rule = match (field.kind, part) {
            (Kind::Flag, _) => return Some((node.choice(&["true"]).is_none()).to_string()),
            (Kind::Choice(names), _) => {
                let next = node.choice(names).map_or(0, |place| place + 1);
                // With no default, leaving it out is one more choice.
                return Some(
                    names.get(next).or(names.first().filter(|_| !field.default.is_empty())).unwrap_or(&"").to_string(),
                );
            }
            (Kind::Whole(low, high), _) if spot.step != 0 => return Some(stepped(low.into(), high.into(), 1.0)),
            (Kind::Number(low, high), _) if spot.step != 0 => {
                return Some(stepped(low, high, if high - low <= 10.0 { 0.1 } else { 1.0 }));
            }
            (Kind::Whole(..) | Kind::Number(..), _) => format!(": {}", field.expectation()),
            (_, Part::Item(_)) => ": erase it all to remove it".into(),
            _ => String::new(),
        };
        let limit = MAX_TEXT.max(offered.len());
        let prompt = Prompt::new(self.label(spot) + &rule, offered, limit);
        let prompt = match field.kind {
            Kind::Whole(..) | Kind::Number(..) => prompt.with_digits(),
            Kind::Other => prompt.for_amending(),
            _ => prompt,
        };
        self.prompt = Some((prompt, spot.row));
        None
    }

    /// `marked` shows the focus.
    pub fn draw(&self, page: &Page<Spot>, canvas: &mut Canvas, marked: bool) {
        self.menu.draw_with(page, canvas, ACCENT, |canvas, spot, area, focused| {
            draw_button(canvas, area, None, focused && marked);
            match spot.step {
                0 => self.draw_row(canvas, spot, area),
                step => canvas.icon(
                    if step > 0 { draw::icons::PLUS } else { draw::icons::MINUS },
                    area.centre(),
                    13.0,
                    Colour::TEXT,
                ),
            }
        });
    }

    fn draw_row(&self, canvas: &mut Canvas, spot: Spot, area: Rect) {
        let Row { field, part, value, given } = &self.rows[spot.row];
        let mut inside = area.inset_by(10.0, 4.0);
        let mut lines = inside.cut_top(40.0);
        if inside.h > 10.0 {
            canvas.paragraph(field.about, inside.inset_by(0.0, -3.0), Style::dim(12.0));
        }
        canvas.label(&self.label(spot).to_uppercase(), lines.cut_top(lines.h * 0.45), CAPTION);
        let shown = match (field.kind, part, value.as_str()) {
            (_, Part::NewItem, _) => "+",
            (_, _, "") => "Not set",
            (Kind::Flag, _, word) if word.eq_ignore_ascii_case("true") => "On",
            (Kind::Flag, _, word) if word.eq_ignore_ascii_case("false") => "Off",
            (_, _, value) => value,
        };
        let colour = if *given || *part == Part::NewItem { Colour::TEXT } else { Colour::DIM };
        canvas.label(shown, lines, Style::bold(14.0).colour(colour));
    }

    pub fn draw_prompt(&self, canvas: &mut Canvas, ui: &Ui) {
        if let Some((prompt, _)) = &self.prompt {
            prompt.draw(canvas, ui, ACCENT);
        }
    }

    pub fn targets(&self, page: &Page<Spot>, ui: &Ui) -> Vec<Target> {
        match &self.prompt {
            Some((prompt, _)) => Target::all(&prompt.page(ui)),
            None => Target::shown(page, &self.menu, |spot| self.label(spot)),
        }
    }
}

fn rows(field: &'static Field, entry: Option<Entry>) -> Vec<Row> {
    let (given, ron) = (entry.is_some(), entry.map_or(field.default, |entry| entry.value.ron));
    let items = |ron: &str| {
        let spans = text::item_spans(Node::new(ron))?;
        Some(spans.into_iter().take(MOST_ITEMS).map(|span| text::flattened(&ron[span])).collect::<Vec<_>>())
    };
    let example = items(field.example).filter(|_| field.kind == Kind::Other);
    let Some((example, items)) = example.zip(if ron.is_empty() { Some(Vec::new()) } else { items(ron) }) else {
        let words = Node::new(ron).string().filter(|_| field.kind == Kind::Text);
        return vec![Row { field, part: Part::Whole, value: words.unwrap_or_else(|| text::flattened(ron)), given }];
    };
    let new = Row { field, part: Part::NewItem, value: example.into_iter().next().unwrap_or_default(), given: false };
    let items =
        items.into_iter().enumerate().map(|(place, value)| Row { field, part: Part::Item(place), value, given });
    items.chain([new]).collect()
}

impl Row {
    /// The text with this row set to what was typed, or why that will not do. Nothing typed leaves it out.
    fn set(&self, text: &str, typed: &str) -> Result<String, String> {
        let (field, name) = (self.field, self.field.name);
        let ron = (!typed.is_empty()).then(|| match field.kind {
            Kind::Text => quoted(typed),
            Kind::Number(..) => typed.replace(',', "."),
            _ => typed.into(),
        });
        let listed = || match Envelope::parse(text).ok()?.entry(name) {
            Some(_) => Some(text.into()),
            None if !field.default.is_empty() => text::with_field(text, name, Some(field.default)),
            None => text::with_field(text, name, Some(if field.example.starts_with('[') { "[]" } else { "{}" })),
        };
        let changed = match self.part {
            Part::Whole => text::with_field(text, name, ron.as_deref()),
            Part::NewItem if ron.is_none() => Some(text.into()),
            Part::NewItem => listed().and_then(|text| text::with_item(&text, name, usize::MAX, ron.as_deref())),
            Part::Item(place) => listed().and_then(|text| text::with_item(&text, name, place, ron.as_deref())),
        };
        let refusal = || format!("{} must be {}.", title(name), field.expectation());
        let changed = changed.ok_or_else(refusal)?;
        let entry = Envelope::parse(&changed).map_err(|_| refusal())?.entry(name);
        // What was typed must be the whole of this value, and no part of another field.
        if self.part == Part::Whole && ron.is_some() && entry.map(|entry| entry.value.ron) != ron.as_deref() {
            return Err(refusal());
        }
        let mut fault = None;
        Record::check(entry.as_slice(), [field], &mut |problem| fault = Some(sentence(&problem.message)));
        fault.map_or(Ok(changed), Err)
    }
}
