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

/// Any text as a RON string, whose escapes are Rust's. Accents and vowel signs stay legible, which `{:?}` would escape.
pub fn quoted(text: &str) -> String {
    let mut ron = String::from('"');
    for c in text.chars() {
        if c == '"' || c == '\\' || c.is_control() { ron.extend(c.escape_debug()) } else { ron.push(c) }
    }
    ron + "\""
}

#[cfg(test)]
mod tests {
    use super::quoted;
    use crate::level::Node;

    #[test]
    fn any_script_is_written_as_it_reads_and_any_text_comes_back() {
        let words = "Zoe\u{308}'s नमस्ते น้ำ 👩\u{200d}💻";
        assert_eq!(quoted(words), format!("\"{words}\""));
        let awkward = "a\"b\\n\n\r\t\0\u{1b}\u{85}\u{2028}";
        assert_eq!(Node::new(&quoted(awkward)).string().as_deref(), Some(awkward));
    }
}
