//! Writing a level as a person would lay it out: a line for each field and each row.

/// `fields` are names, and values as RON.
pub fn document<'a>(game: &str, fields: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let lines: String = fields.into_iter().map(|(name, value)| format!("    {name}: {value},\n")).collect();
    format!("{game}(\n{lines})\n")
}

/// A field's list or map, with a line for each item.
pub fn block(open: char, items: impl IntoIterator<Item = String>, close: char) -> String {
    let lines: String = items.into_iter().map(|item| format!("        {item},\n")).collect();
    if lines.is_empty() { format!("{open}{close}") } else { format!("{open}\n{lines}    {close}") }
}

/// Any text as a RON string, whose escapes are Rust's.
pub fn quoted(text: &str) -> String {
    format!("{text:?}")
}
