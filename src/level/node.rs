//! One RON value and its place in the file. The ron crate does the parsing; values that it borrows from the text give
//! away their offsets.

use ron::value::RawValue;
use serde::de::{self, Deserialize, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};
use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node<'a> {
    /// The value as written, without the space and comments around it.
    pub ron: &'a str,
    start: usize,
}

/// A field's name or a map's key, and its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub key: Node<'a>,
    pub value: Node<'a>,
}

impl<'a> Node<'a> {
    /// A value that is the whole of `ron`.
    pub fn new(ron: &'a str) -> Self {
        Self { ron, start: 0 }
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.ron.len()
    }

    pub fn string(&self) -> Option<String> {
        self.parse()
    }

    /// `'a'`, or `"a"` as people also type it.
    pub fn character(&self) -> Option<char> {
        self.parse().or_else(|| self.string()?.parse().ok())
    }

    pub fn number(&self) -> Option<f64> {
        self.parse().or_else(|| self.parse::<i32>().map(f64::from))
    }

    /// A number with no fraction, so `10` or `10.0`.
    pub fn whole(&self) -> Option<i32> {
        self.number().filter(|number| f64::from(*number as i32) == *number).map(|number| number as i32)
    }

    /// Which of `names` this is, in any letter case, bare or in quotes.
    pub fn choice(&self, names: &[&str]) -> Option<usize> {
        let quoted = self.string();
        let word = quoted.as_deref().unwrap_or(self.ron);
        names.iter().position(|name| name.eq_ignore_ascii_case(word))
    }

    /// The items of `[a, b]` or `(a, b)`.
    pub fn items(&self) -> Option<Vec<Self>> {
        let mut parser = ron::Deserializer::from_str(self.ron).ok()?;
        let items = match self.ron.starts_with('(') {
            true => parser.deserialize_tuple(0, Items),
            false => parser.deserialize_seq(Items),
        };
        Some(items.ok()?.into_iter().map(|item| self.value(item)).collect())
    }

    /// The entries of `{key: value}`, repeats included.
    pub fn map(&self) -> Option<Vec<Entry<'a>>> {
        let mut parser = ron::Deserializer::from_str(self.ron).ok()?;
        let pairs = parser.deserialize_map(Pairs::<&RawValue>(PhantomData)).ok()?;
        Some(pairs.into_iter().map(|(key, value)| Entry { key: self.value(key), value: self.value(value) }).collect())
    }

    /// The entries of `(name: value)`, repeats included.
    pub fn fields(&self) -> Option<Vec<Entry<'a>>> {
        let mut parser = ron::Deserializer::from_str(self.ron).ok()?;
        Some(self.entries(parser.deserialize_struct("", &[], Pairs::<Name>(PhantomData)).ok()?))
    }

    /// `Lines(40)` as its name and the items in its brackets, or a bare `Clear` with none.
    pub fn variant(&self) -> Option<(&'a str, Vec<Self>)> {
        let name_end = self.ron.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(self.ron.len());
        let (name, rest) = self.ron.split_at(name_end);
        let items = if rest.is_empty() { Vec::new() } else { self.part(rest.trim_start()).items()? };
        name.starts_with(char::is_alphabetic).then_some((name, items))
    }

    /// A whole file, `Name(field: value)`, as its name and entries.
    pub(super) fn document(&self) -> Result<(Self, Vec<Entry<'a>>), ron::error::SpannedError> {
        let Document(name, pairs) = ron::from_str(self.ron)?;
        Ok((self.part(name.0), self.entries(pairs)))
    }

    fn parse<T: Deserialize<'a>>(&self) -> Option<T> {
        ron::from_str(self.ron).ok()
    }

    fn part(&self, ron: &'a str) -> Self {
        Self { ron, start: self.start + (ron.as_ptr() as usize - self.ron.as_ptr() as usize) }
    }

    fn value(&self, raw: &'a RawValue) -> Self {
        self.part(raw.trim().get_ron())
    }

    fn entries(&self, pairs: Vec<(Name<'a>, &'a RawValue)>) -> Vec<Entry<'a>> {
        pairs.into_iter().map(|(name, value)| Entry { key: self.part(name.0), value: self.value(value) }).collect()
    }
}

struct Name<'a>(&'a str);

impl<'a> Deserialize<'a> for Name<'a> {
    fn deserialize<D: Deserializer<'a>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_identifier(Name(""))
    }
}

impl<'a> Visitor<'a> for Name<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a name")
    }

    fn visit_borrowed_str<E: de::Error>(self, name: &'a str) -> Result<Self, E> {
        Ok(Self(name))
    }
}

struct Items;

impl<'a> Visitor<'a> for Items {
    type Value = Vec<&'a RawValue>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose()).collect()
    }
}

struct Pairs<Key>(PhantomData<Key>);

impl<'a, Key: Deserialize<'a>> Visitor<'a> for Pairs<Key> {
    type Value = Vec<(Key, &'a RawValue)>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("fields")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

struct Document<'a>(Name<'a>, Vec<(Name<'a>, &'a RawValue)>);

impl<'a> Deserialize<'a> for Document<'a> {
    fn deserialize<D: Deserializer<'a>>(parser: D) -> Result<Self, D::Error> {
        // As an enum, because that is the one shape whose name ron hands over unchecked.
        parser.deserialize_enum("", &[], Document(Name(""), Vec::new()))
    }
}

impl<'a> Visitor<'a> for Document<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a level")
    }

    fn visit_enum<A: EnumAccess<'a>>(self, document: A) -> Result<Self, A::Error> {
        let (name, body) = document.variant()?;
        Ok(Self(name, body.struct_variant(&[], Pairs(PhantomData))?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nested_values_know_their_place() {
        let text = "snake( // é\n Goal: /* why */ Lines( 40 ) , legend: {'A': (hits: 3.0)})";
        let (name, entries) = Node::new(text).document().unwrap();
        assert_eq!((name.ron, entries[0].key.ron), ("snake", "Goal"));
        let (variant, items) = entries[0].value.variant().unwrap();
        assert_eq!((variant, &text[items[0].span()]), ("Lines", "40"));
        let tile = entries[1].value.map().unwrap()[0];
        let hits = tile.value.fields().unwrap()[0].value;
        assert_eq!((tile.key.character(), hits.whole(), &text[hits.span()]), (Some('A'), Some(3), "3.0"));
    }
}
