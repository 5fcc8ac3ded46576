//! How goals and feats are written in a level, as in `Lines(40)`.

use super::goal::Goal;
use super::star::Star;
use crate::level::{Node, Problem, Reader, nearest};

/// A way to write a value: its name, the most that its number may be if it takes one, and what it makes.
type Spelling<T> = (&'static str, Option<u32>, fn(u32) -> T);

pub const GOALS: &[Spelling<Goal>] = &[
    ("Lines", Some(100_000), Goal::Lines),
    ("Clear", None, |_| Goal::Clear),
    ("Seconds", Some(86_400), Goal::Seconds),
    ("Dig", None, |_| Goal::Dig),
    ("Spin", Some(3), Goal::Spin),
    ("Combo", Some(99), Goal::Combo),
    ("BackToBack", Some(99), Goal::BackToBack),
    ("Versus", None, |_| Goal::Versus),
];

pub const STARS: &[Spelling<Star>] = &[
    ("Within", Some(86_400), Star::Within),
    ("Pieces", Some(100_000), Star::Pieces),
    ("Moves", Some(100_000), Star::Moves),
    ("Score", Some(1_000_000_000), Star::Score),
    ("Lines", Some(100_000), Star::Lines),
    ("Quads", Some(100_000), Star::Quads),
    ("Spins", Some(100_000), Star::Spins),
    ("Combo", Some(99), Star::Combo),
];

pub fn read_spelt<T>(reader: &mut Reader, node: Node, what: &str, spellings: &[Spelling<T>]) -> Option<T> {
    let example = |(name, most, _): &Spelling<T>| format!("{name}{}", if most.is_some() { "(2)" } else { "" });
    let named = |typed: &str| spellings.iter().find(|(name, ..)| name.eq_ignore_ascii_case(typed));
    let (typed, items) = node.variant().unwrap_or_default();
    let problem = if let Some(spelling @ (name, most, make)) = named(typed) {
        let number = items.first().and_then(Node::whole).map(|number| number as u32).filter(|_| items.len() == 1);
        let message = match (most, number) {
            (None, _) if items.is_empty() => return Some(make(0)),
            (Some(most), Some(number)) if (1..=*most).contains(&number) => return Some(make(number)),
            (None, _) => format!("`{name}` takes no number"),
            (Some(most), _) => format!("`{name}` takes one whole number, from 1 to {most}"),
        };
        Problem::error(message, format!("Write it like `{}`.", example(spelling)))
    } else {
        let remedy = match nearest(typed, spellings.iter().map(|(name, ..)| *name)) {
            Some(name) => format!("Did you mean `{name}`?"),
            None => format!("Write it like one of: {}.", spellings.iter().map(example).collect::<Vec<_>>().join(", ")),
        };
        Problem::error(format!("unknown {what}"), remedy)
    };
    reader.report(problem.at(node.span()));
    None
}
