//! Named values, checked against a table of fields.

use super::problem::{excerpt, suggestion};
use super::{Entry, Field, Kind, Node, Problem};

/// The longest name, author or hint, in characters.
pub const MAX_TEXT: usize = 1000;

/// A field that is missing or invalid reads as its default, so that a draft can still be drawn.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    fields: Vec<(&'static Field, Option<Node<'a>>)>,
}

impl<'a> Record<'a> {
    pub fn check(
        entries: &[Entry<'a>],
        table: impl IntoIterator<Item = &'static Field>,
        report: &mut impl FnMut(Problem),
    ) -> Self {
        let mut fields: Vec<_> = table.into_iter().map(|field| (field, None)).collect();
        let names: Vec<_> = fields.iter().map(|(field, _)| field.name).collect();
        let mut seen = vec![false; fields.len()];
        for Entry { key, value } in entries {
            let Some(index) = key.choice(&names) else {
                let typed = excerpt(key.ron);
                report(Problem::error(format!("unknown field `{typed}`"), suggestion(&typed, &names)).at(key.span()));
                continue;
            };
            let field = fields[index].0;
            if std::mem::replace(&mut seen[index], true) {
                report(Problem::error(format!("`{}` is repeated", field.name), "Keep one of them.").at(key.span()));
            } else if let Some(problem) = fault(field, *value) {
                report(problem.at(value.span()));
            } else {
                fields[index].1 = Some(*value);
            }
        }
        Self { fields }
    }

    /// The value as written, if the file gives a valid one.
    pub fn node(&self, name: &str) -> Option<Node<'a>> {
        self.find(name).1
    }

    pub fn has(&self, name: &str) -> bool {
        self.node(name).is_some()
    }

    /// On one line, whatever line ends and tabs it was written with.
    pub fn text(&self, name: &str) -> String {
        let text = self.value(name).string().unwrap_or_default();
        text.split(char::is_control).map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub fn flag(&self, name: &str) -> bool {
        self.value(name).choice(FLAGS) == Some(1)
    }

    pub fn whole(&self, name: &str) -> i32 {
        self.value(name).whole().unwrap_or(0)
    }

    pub fn number(&self, name: &str) -> f64 {
        self.value(name).number().unwrap_or(0.0)
    }

    /// The place of the chosen name in the field's list.
    pub fn choice(&self, name: &str) -> Option<usize> {
        let Kind::Choice(names) = self.field(name).kind else { return None };
        self.value(name).choice(names)
    }

    pub(super) fn field(&self, name: &str) -> &'static Field {
        self.find(name).0
    }

    fn value(&self, name: &str) -> Node<'a> {
        let (field, node) = self.find(name);
        node.unwrap_or(Node::new(field.default))
    }

    fn find(&self, name: &str) -> (&'static Field, Option<Node<'a>>) {
        *self.fields.iter().find(|(field, _)| field.name == name).expect("the field is in the game's table")
    }
}

const FLAGS: &[&str] = &["false", "true"];

fn fault(field: &Field, value: Node) -> Option<Problem> {
    let name = field.name;
    let valid = match field.kind {
        Kind::Text => match value.string() {
            Some(text) if text.chars().count() > MAX_TEXT => {
                return Some(Problem::error(format!("`{name}` is longer than {MAX_TEXT} characters"), "Shorten it."));
            }
            text => text.is_some(),
        },
        Kind::Flag => value.choice(FLAGS).is_some(),
        Kind::Whole(low, high) => value.whole().is_some_and(|whole| (low..=high).contains(&whole)),
        Kind::Number(low, high) => value.number().is_some_and(|number| (low..=high).contains(&number)),
        Kind::Choice(names) => value.choice(names).is_some(),
        Kind::Grid(_) => value.ron.starts_with('['),
        Kind::Other => true,
    };
    (!valid).then(|| {
        let typed = excerpt(value.ron);
        let remedy = match field.kind {
            Kind::Choice(names) => suggestion(&typed, names),
            Kind::Grid(_) => format!("Write it like `{name}: [\"....\", \"....\"]`."),
            _ => format!("Write it like `{name}: {}`.", field.example),
        };
        Problem::error(format!("`{name}` must be {}, not `{typed}`", field.expectation()), remedy)
    })
}
