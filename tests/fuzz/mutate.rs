//! Ways to damage input.

use quadcade::sim::Random;
use serde_json::Value;
use std::ops::Range;

/// The edges of ranges and of number types.
const NUMBERS: &str = "0 1 2 3 -1 9 60 99 100 255 256 257 1000 32767 65535 65536 1000000 2147483647 -2147483648 \
                       4294967295 9223372036854775807 -9223372036854775808 18446744073709551615 0.001 0.5 1e30 -1e30";
const WORDS: &[&str] = &[
    "\n", "\r", "\t", "\0", " ", "\"", "'", "\\", "\\u{0}", "r#\"", ",", ":", "(", ")", "[", "]", "{", "}", "<", ">",
    "//", "/*", "&#10;", "%", "-", "+", "é", "▶", "🐍", "\u{feff}", "\u{202e}", "\u{2028}", "NaN", "inf", "Some(1)",
];

pub fn index(length: usize, random: &mut Random) -> usize {
    random.below(length as u32) as usize
}

fn number(random: &mut Random) -> &'static str {
    random.pick(&NUMBERS.split(' ').collect::<Vec<_>>()).unwrap()
}

/// A few changes, some to bytes and some to whole numbers and lines. `donors` supply what is inserted.
pub fn text(sample: &str, donors: &[String], random: &mut Random) -> Vec<u8> {
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..random.between(1, 3) {
        let donor = if random.percent(70) { sample } else { random.pick(donors).unwrap() }.as_bytes();
        let at = index(bytes.len() + 1, random);
        let next = (at + 1).min(bytes.len());
        let line = run_around(&bytes, at, |byte| byte != b'\n');
        let (range, new): (Range<usize>, Vec<u8>) = match random.below(13) {
            0 => (at..next, vec![random.below(256) as u8]),
            1 => (at..at, random.pick(WORDS).unwrap().bytes().collect()),
            2 => (at..(at + index(20, random)).min(bytes.len()), Vec::new()),
            3 => (at..bytes.len(), Vec::new()),
            4 => (line, Vec::new()),
            5 => (line.start..line.start, [&bytes[line], b"\n"].concat().repeat(1 << random.below(6))),
            6 => {
                let other = run_around(donor, index(donor.len(), random), |byte| byte != b'\n');
                (line.start..line.start, [&donor[other], b"\n"].concat())
            }
            9 => (at..at, bytes[at..(at + index(8, random)).min(bytes.len())].repeat(1 << random.below(14))),
            7 | 8 => (at..next, random.pick(donor).copied().into_iter().collect()),
            _ => {
                let digit = (at..bytes.len()).chain(0..at).find(|place| bytes[*place].is_ascii_digit());
                (run_around(&bytes, digit.unwrap_or(at), |byte| byte.is_ascii_digit()), number(random).into())
            }
        };
        bytes.splice(range, new);
    }
    bytes
}

fn run_around(bytes: &[u8], at: usize, belongs: fn(u8) -> bool) -> Range<usize> {
    let length = |side: &mut dyn Iterator<Item = &u8>| side.take_while(|byte| belongs(**byte)).count();
    at - length(&mut bytes[..at].iter().rev())..at + length(&mut bytes[at..].iter())
}

/// A change that keeps the JSON well formed. Each field is as likely as its siblings, however much it holds.
pub fn json(value: &mut Value, random: &mut Random) {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let place = index(fields.len(), random);
            json(fields.values_mut().nth(place).unwrap(), random);
        }
        Value::Array(items) if !items.is_empty() => {
            let (place, other) = (index(items.len(), random), index(items.len(), random));
            match random.below(10) {
                0 => items.truncate(place),
                1 => items.extend(vec![items[place].clone(); 1 << random.below(4)]),
                2 => items.swap(place, other),
                3 if items[place].is_string() => {
                    // A grid that is short to write and vast to hold.
                    items.resize(1 << random.below(16), "".into());
                    items[0] = ".".repeat(items.len()).into();
                }
                _ => json(&mut items[place], random),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(old) if random.percent(30) => {
            *value = old.as_i64().unwrap_or(0).saturating_add(random.between(-9, 9).into()).into();
        }
        Value::String(old) if random.percent(80) => {
            *value = String::from_utf8_lossy(&text(old, &["".into()], random)).into()
        }
        _ if random.percent(10) => *value = Value::Null,
        _ => *value = serde_json::from_str(number(random)).unwrap(),
    }
}
