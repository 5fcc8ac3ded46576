//! Text on its way to the screen.

use crate::draw::Style;

pub fn paragraph_height(text: &str, width: f32, style: Style) -> f32 {
    style.wrap(text, width).len() as f32 * style.line_height()
}

/// A problem quotes with backticks, which suit a terminal and are all but invisible in our typeface.
pub fn typeset(message: &str) -> String {
    let parts: Vec<&str> = message.split('`').collect();
    if parts.len().is_multiple_of(2) || parts.iter().skip(1).step_by(2).any(|quoted| quoted.is_empty()) {
        return message.into();
    }
    let marks = [""].into_iter().chain(["“", "”"].into_iter().cycle());
    marks.zip(parts).flat_map(|(mark, part)| [mark, part]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_backticks_that_quote_become_quotation_marks() {
        assert_eq!(typeset("`x` is unknown. Use `.`"), "“x” is unknown. Use “.”");
        for plain in ["", "unknown tile ```", "unknown tile ```. Use `.` or ` instead"] {
            assert_eq!(typeset(plain), plain);
        }
    }
}
