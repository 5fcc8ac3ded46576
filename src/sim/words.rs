//! Numbers and times as a player reads them.

use super::TICKS_PER_SECOND;

/// `12 480`.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "−" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push('\u{a0}');
        }
        text.push(digit);
    }
    text
}

/// `1 line` or `4 lines`.
pub fn counted(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `1:42`.
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `1:42.08`.
pub fn clock(ticks: u32) -> String {
    let hundredths = u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND);
    format!("{}.{:02}", minutes(hundredths / 100), hundredths % 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_as_people_write_them() {
        assert_eq!([grouped(0), grouped(-1000), grouped(123_456)], ["0", "−1\u{a0}000", "123\u{a0}456"]);
        assert_eq!(clock(102 * 120 + 10), "1:42.08");
        assert_eq!([minutes(5), minutes(3600)], ["0:05", "60:00"]);
        assert_eq!([0, 1, 2].map(|number| counted(number, "line")), ["0 lines", "1 line", "2 lines"]);
    }
}
