//! KBreakout: levels of numbered lines of bricks, and gifts that are mostly placed at random. Sets are XML, or an older
//! form with sections such as `[level1]`.

use super::Format;
use super::set::{Credit, Set, cells, is_blank};
use super::tables::{KBREAKOUT_BRICKS, KBREAKOUT_GIFTS};
use super::wall::Wall;
use crate::level::Problem;
use crate::level::problem::{excerpt, offset};
use crate::sim::Cell;
use roxmltree::{Document, Node, ParsingOptions};
use std::ops::Range;

pub const FORMAT: Format = Format { origin: "KBreakout", is_set: true, ending: Some("levelset"), recognises, read };

const COLUMNS: i32 = 20;
const ROWS: i32 = 24;
const ROOT: &str = "KBreakOutLevelSet";
/// The XML library's time grows with the square of a tag's attributes, and of the namespaces in a file.
const MAX_ATTRIBUTES: usize = 64;
/// Tags and attributes in a file, which each take memory: enough for about 5,000 usual levels.
const MAX_PARTS: usize = 250_000;

fn recognises(start: &str) -> bool {
    let is_xml = start.trim_start().starts_with('<') && start.contains(ROOT);
    is_xml || start.lines().any(opens_level) && start.lines().any(|line| numbered(line.trim(), "line").is_some())
}

fn read(set: &mut Set) -> Result<(), Problem> {
    if set.source.trim_start().starts_with('<') { read_xml(set) } else { read_sections(set) }
}

/// A level as either form describes it.
struct Level {
    wall: Wall,
    gifts: Vec<Gift>,
}

struct Gift {
    kind: String,
    count: String,
    /// "column,row", from 1.
    position: Option<String>,
    at: Range<usize>,
}

impl Level {
    fn new() -> Self {
        Self { wall: Wall::new(COLUMNS, ROWS), gifts: Vec::new() }
    }

    /// `number` counts from 1, and `at` holds the line.
    fn line(&mut self, number: Option<i32>, bricks: &str, at: Range<usize>, set: &mut Set) {
        let Some(number) = number.filter(|number| (1..=ROWS).contains(number)) else {
            return set.note(at, &format!("a line whose number is not 1 to {ROWS} is left out"), "Renumber it.");
        };
        for (x, symbol, _) in cells(bricks, 0).filter(|(_, symbol, _)| *symbol != '-') {
            if x >= COLUMNS {
                return set.note(at, &format!("bricks past column {COLUMNS} are left out"), "Shorten the line.");
            }
            let brick = KBREAKOUT_BRICKS.iter().find(|brick| brick.theirs == symbol).unwrap_or_else(|| {
                let message = format!("`{}` is no brick, and becomes a `1`, as in KBreakout", symbol.escape_debug());
                set.note(at.clone(), &message, "Write `-` for an empty cell.");
                &KBREAKOUT_BRICKS[0]
            });
            let cell = Cell::new(x, number - 1);
            if self.wall.has_brick(cell) {
                set.note(at.clone(), "two lines put a brick in one cell, and the later is kept", "Renumber one.");
            }
            self.wall.lay(cell, brick);
        }
    }

    /// Gifts wait for the bricks, which may come after them.
    fn gift(&mut self, gift: Gift, set: &mut Set) {
        if self.gifts.len() < (COLUMNS * ROWS) as usize {
            self.gifts.push(gift);
        } else {
            set.note(gift.at, "a level lists more gifts than it has cells, and the last are left out", "Remove some.");
        }
    }

    fn finish(self, at: Range<usize>, credit: Credit, set: &mut Set) -> Result<(), Problem> {
        let Self { mut wall, mut gifts } = self;
        tiny_sort::stable::sort_by_key(&mut gifts, |gift| gift.position.is_none());
        for Gift { kind, count, position, at } in gifts {
            let Some(gift) = KBREAKOUT_GIFTS.iter().find(|gift| gift.theirs.eq_ignore_ascii_case(&kind)) else {
                set.note(at, &format!("`{}` is no gift, and is left out", excerpt(&kind)), "Check its spelling.");
                continue;
            };
            match (count.parse(), position.map(|position| cell_at(&position))) {
                (Ok(1), Some(Some(cell))) => wall.hide(cell, gift, at, set),
                (Ok(count), position) => {
                    if position.is_some() {
                        let remedy = "Give a single gift a column and a row on the board, such as \"3,5\".";
                        set.note(at.clone(), "a gift's position cannot be used, so it is placed at random", remedy);
                    }
                    wall.scatter(count, gift, at, set);
                }
                (Err(_), _) => set.note(at, "a gift whose count is no number is left out", "Give a whole number."),
            }
        }
        wall.finish(at, credit, set)
    }
}

fn cell_at(position: &str) -> Option<Cell> {
    let (column, row) = position.split_once(',')?;
    let from_zero = |number: &str, most| number.trim().parse().ok().filter(|n| (1..=most).contains(n)).map(|n| n - 1);
    Some(Cell::new(from_zero(column, COLUMNS)?, from_zero(row, ROWS)?))
}

fn read_xml(set: &mut Set) -> Result<(), Problem> {
    // Trimmed, because XML allows nothing before its declaration.
    let xml = set.source.trim_start();
    let start = set.span(xml).start;
    let span = |node: Node| start + node.range().start..start + node.range().end;
    let document = parse(xml, set)?;
    for element in elements(document.root_element()) {
        if !is(element, "Level") {
            set.note_stray(span(element));
            continue;
        }
        let (mut level, mut last_number) = (Level::new(), 0_i32);
        for part in elements(element) {
            if is(part, "Line") {
                let number = property(part, "Number").map_or(last_number.checked_add(1), |typed| typed.parse().ok());
                last_number = number.unwrap_or(last_number);
                level.line(number, &property(part, "Bricks").unwrap_or_else(|| own_text(part)), span(part), set);
            } else if is(part, "Gift") {
                level.gift(gift(part, span(part)), set);
            } else if !is(part, "Name") && !is(part, "Author") {
                set.note_stray(span(part));
            }
        }
        let [name, author] = ["Name", "Author"].map(|name| property(element, name).unwrap_or_default());
        level.finish(span(element), Credit { name: &name, author: &author }, set)?;
    }
    Ok(())
}

fn parse<'a>(xml: &'a str, set: &Set) -> Result<Document<'a>, Problem> {
    if let Some(part) = xml.matches(['<', '=']).nth(MAX_PARTS) {
        let message = format!("the set has more than the limit of {MAX_PARTS} tags and attributes");
        return Err(Problem::error(message, "Split it into smaller sets.").at(set.span(part)));
    }
    let crowded = || xml.split('<').find(|tag| tag.matches('=').count() > MAX_ATTRIBUTES);
    let nth = |word, place| xml.matches(word).nth(place);
    if let Some(part) = nth("<!ENTITY", 0).or_else(|| nth("xmlns", MAX_ATTRIBUTES)).or_else(crowded) {
        let message = format!("a set may declare no entities, and at most {MAX_ATTRIBUTES} attributes in a tag");
        return Err(Problem::error(message, "Write the levels out plainly.").at(set.span(part)));
    }
    Document::parse_with_options(xml, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() }).map_err(
        |error| {
            use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
            let at = match error {
                UnclosedRootNode | UnexpectedEndOfStream => xml.trim_end().len(),
                _ => offset(xml, error.pos().row as usize, error.pos().col as usize),
            } + set.span(xml).start;
            let cause: String =
                error.to_string().replace(&format!(" at {}", error.pos()), "").chars().take(120).collect();
            Problem::error(format!("this is not valid XML: {cause}"), "Close each tag that is opened.").at(at..at)
        },
    )
}

/// The text is the type unless that is given otherwise, and then it is the count.
fn gift(element: Node, at: Range<usize>) -> Gift {
    let mut text = Some(own_text(element)).filter(|text| !text.is_empty());
    let kind = property(element, "Type").or_else(|| text.take()).unwrap_or_default();
    let count = property(element, "Count").or(text).unwrap_or("1".into());
    Gift { kind, count, position: property(element, "Position"), at }
}

/// The children that mean something: elements, and text that is not blank.
fn elements<'a>(parent: Node<'a, 'a>) -> impl Iterator<Item = Node<'a, 'a>> {
    parent.children().filter(|child| child.is_element() || child.is_text() && !child.text().is_some_and(is_blank))
}

fn is(node: Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

/// An attribute, or else a child's text.
fn property(element: Node, name: &str) -> Option<String> {
    let attribute = element.attributes().find(|attribute| attribute.name().eq_ignore_ascii_case(name));
    let child = || element.children().find(|child| is(*child, name)).map(own_text);
    attribute.map(|attribute| attribute.value().trim().into()).or_else(child)
}

fn own_text(element: Node) -> String {
    element.children().filter(Node::is_text).filter_map(|text| text.text()).collect::<String>().trim().into()
}

fn read_sections(set: &mut Set) -> Result<(), Problem> {
    let mut open: Option<(Level, Range<usize>)> = None;
    let finish = |open: Option<(Level, _)>, set: &mut Set| {
        open.map_or(Ok(()), |(level, at)| level.finish(at, Credit::default(), set))
    };
    for line in set.source.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['#', ';'])) {
        let at = set.span(line);
        match (&mut open, line.split_once('=').map(|(key, value)| (key.trim(), value.trim()))) {
            _ if opens_level(line) => finish(open.replace((Level::new(), at)), set)?,
            (Some((level, _)), Some((key, value))) => match numbered(key, "line") {
                Some(number) => level.line(Some(number), value, at, set),
                None => level.gift(Gift { kind: key.into(), count: value.into(), position: None, at }, set),
            },
            _ => set.note_stray(at),
        }
    }
    finish(open, set)
}

fn opens_level(line: &str) -> bool {
    numbered(line.trim(), "[level").is_some()
}

/// The number in a text that starts like `line12`.
fn numbered(text: &str, word: &str) -> Option<i32> {
    let (_, rest) = text.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word))?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
