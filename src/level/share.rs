//! Share codes: a level as one word that survives a chat program or a link.
//!
//! A code is `Qcade`, a version digit, and then these bytes in base64: a CRC-32 of the rest, the level's text, without
//! its layout, deflated after [`DICTIONARY`], and zeros up to a multiple of three. The deflated stream knows where it
//! ends, so whatever follows a code does no harm.

use super::layout::{block, document, quoted};
use super::{Entry, Envelope, MAX_FILE_BYTES, Node, Problem};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

const MARK: &str = "Qcade";
const VERSION: char = '1';
/// What levels often say, which a code can point at instead of spelling out. Version 1 needs exactly these bytes.
const DICTIONARY: &str = concat!(
    " with from that into before after behind between through across around inside only every again never other more",
    " first, then one two three four them they their all is are can will not but out for off back way when what any",
    " Keep the Each Every Watch Catch Hold Let You your you keep break clear line drops takes hits shots time still",
    " balls bricks walls steel paddle snake apples food portal poison piece tank enemy corner middle side gap. The ",
    "Bounce(balls:,radius:,gravity:,collide:true,elasticity:,variety:,look:,pour:",
    "Stack(pieces:\"\",goal:Lines(Seconds(Clear,level:,level_every:,garbage:,stars:[",
    "Tanks(enemies:[(Basic, ),(Fast, ),(Power, ),(Armour, )],at_once:,spawn_every:,patience:,gun:,mode:",
    "Snake(goal:,length:,growth:,rivals:,walls:Hedge,food:,food_every:,poison_every:,bonus_every:,shrink_every:",
    ",assist:false,rules:Classic,lives:,gifts:[(Points100, 1),(Multi, 2)],drops:[\"",
    "(explodes: Cross, hidden: true, optional: true),'H':(hits: 2, heals: true),",
    "'c':(color: \"#4c6694\"),'s':(color: \"#565c70\")},",
    "drop: Wide),drop: Multi),drop: Energy),drop: Blast),drop: Sticky),drop: Floor),drop: Life),drop: Slow),",
    "(color: Red, Orange, Yellow, Green, Cyan, Purple, White, Sand, ",
    "\",drop_rate:0,speed:1.0,legend:{'A':(color: Blue, hits: 2, drop: Laser)},grid:[\"",
    "Bricks(name:\"\",author:\"\",hint:\"The  and the .\",speed:1",
    "################\",\"#..............#\",\"................\"])",
);
/// Chat programs take `_` for italics and `--` for a dash, so `z` and a digit stand for those, and for `z` itself.
const ESCAPES: [(&str, &str); 3] = [("z", "z0"), ("-", "z1"), ("_", "z2")];
const CHECKSUM_BYTES: usize = 4;
/// Room for the code of the largest level, wrapped, in a message.
pub const MAX_MESSAGE_BYTES: usize = 4 * MAX_FILE_BYTES;
/// How many things that start like a code are tried in one message.
const MAX_TRIES: usize = 8;

/// The code for a level. It leaves out comments, which would make it several times as long.
pub fn encode(text: &str) -> String {
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(10, 0, 0));
    compress_to_output(&mut compressor, DICTIONARY.as_bytes(), TDEFLFlush::Sync, |_| true);
    let mut bytes = vec![0; CHECKSUM_BYTES];
    compress_to_output(&mut compressor, squeeze(text).as_bytes(), TDEFLFlush::Finish, |packed| {
        bytes.extend(packed);
        true
    });
    bytes.resize(bytes.len().next_multiple_of(3), 0);
    let checksum = crc32fast::hash(&bytes[CHECKSUM_BYTES..]);
    bytes[..CHECKSUM_BYTES].copy_from_slice(&checksum.to_le_bytes());
    let body = ESCAPES.iter().fold(URL_SAFE_NO_PAD.encode(bytes), |body, (sign, escape)| body.replace(sign, escape));
    format!("{MARK}{VERSION}{body}")
}

/// A level to [`encode`], with `name` written in if only its file gave it one.
pub fn with_name(text: &str, name: &str) -> String {
    tidy(text, Some(name))
}

/// Whether `text` holds something that starts like a code, whole or not.
pub fn is_code(text: &str) -> bool {
    text.len() <= MAX_MESSAGE_BYTES && candidates(&letters_and_digits(text)).next().is_some()
}

/// The level in the first good code in `message`, which may be a link or have words around it.
pub fn decode(message: &str) -> Result<String, Problem> {
    if message.len() > MAX_MESSAGE_BYTES {
        return Err(Problem::error("this text is too long to be a share code", "Copy just the code."));
    }
    let letters = letters_and_digits(message);
    let mut first_problem = None;
    for candidate in candidates(&letters).take(MAX_TRIES) {
        match candidate.strip_prefix(VERSION).ok_or_else(too_new).and_then(unpack) {
            Ok(text) => return Ok(tidy(&text, None)),
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    Err(first_problem.unwrap_or_else(|| match letters.len() > 1 && MARK.starts_with(&letters) {
        true => cut_off(),
        false => Problem::error("there is no share code here", format!("A code starts with {MARK}{VERSION}.")),
    }))
}

/// Drops line breaks, quoting marks and invisible characters, also where a link spells them as `%20`.
fn letters_and_digits(message: &str) -> String {
    let is_escape = |part: &str| part.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let parts = message
        .split('%')
        .enumerate()
        .map(|(place, part)| if place > 0 && is_escape(part) { &part[2..] } else { part });
    parts.flat_map(str::chars).filter(char::is_ascii_alphanumeric).collect()
}

/// Everything from each version digit on.
fn candidates(letters: &str) -> impl Iterator<Item = &str> {
    let after_marks = letters.match_indices(MARK).map(|(at, _)| &letters[at + MARK.len()..]);
    after_marks.filter(|rest| rest.starts_with(|digit: char| digit.is_ascii_digit()))
}

fn unpack(body: &str) -> Result<String, Problem> {
    let mut body = ESCAPES.iter().rev().fold(body.to_owned(), |body, (sign, escape)| body.replace(escape, sign));
    body.truncate(body.len() / 4 * 4);
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| damaged())?;
    let (checksum, packed) = bytes.split_first_chunk::<CHECKSUM_BYTES>().ok_or_else(cut_off)?;
    let mut text = vec![0; DICTIONARY.len() + MAX_FILE_BYTES + 1];
    text[..DICTIONARY.len()].copy_from_slice(DICTIONARY.as_bytes());
    let flags = TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (status, used, length) = decompress(&mut DecompressorOxide::new(), packed, &mut text, DICTIONARY.len(), flags);
    let padded = &bytes[CHECKSUM_BYTES..(CHECKSUM_BYTES + used).next_multiple_of(3)];
    match status {
        _ if length > MAX_FILE_BYTES => {
            Err(Problem::error("this code unpacks to more than the limit of 1 MiB", "Ask for a smaller level."))
        }
        TINFLStatus::FailedCannotMakeProgress => Err(cut_off()),
        TINFLStatus::Done if crc32fast::hash(padded) == u32::from_le_bytes(*checksum) => {
            str::from_utf8(&text[DICTIONARY.len()..][..length]).map(str::to_owned).map_err(|_| damaged())
        }
        _ => Err(damaged()),
    }
}

fn cut_off() -> Problem {
    Problem::error("this code is cut off: its end is missing", "Copy all of it again.")
}

/// Words after a code that was cut off look like damage.
fn damaged() -> Problem {
    Problem::error("this code is damaged or cut off", "Copy all of it again, exactly as it was sent.")
}

fn too_new() -> Problem {
    Problem::error("this code comes from a newer version", "Update Quadcade to open it.")
}

/// The same level on one line, without comments. Text that does not parse stays as it is.
fn squeeze(text: &str) -> String {
    let Ok(envelope) = Envelope::parse(text) else { return text.into() };
    let joined = |open, items: Vec<String>, close| format!("{open}{}{close}", items.join(","));
    let field = |entry: &Entry| format!("{}:{}", entry.key.ron, lay_out(entry.value, ":", joined));
    let fields = joined('(', envelope.entries.iter().map(field).collect(), ')');
    format!("{}{fields}", envelope.name.ron).replace("\r\n", "\n")
}

/// The same level as a person would lay it out, without comments. Text that does not parse stays as it is.
fn tidy(text: &str, default_name: Option<&str>) -> String {
    let Ok(envelope) = Envelope::parse(text) else { return text.into() };
    let mut fields: Vec<_> =
        envelope.entries.iter().map(|entry| (entry.key.ron, lay_out(entry.value, ": ", block))).collect();
    let given_name = envelope.entry("name").and_then(|entry| entry.value.string());
    if let Some(name) = default_name
        && given_name.is_none_or(|given| given.chars().all(|c| c.is_whitespace() || c.is_control()))
    {
        fields.retain(|(key, _)| !key.eq_ignore_ascii_case("name"));
        fields.insert(0, ("name", quoted(name)));
    }
    let tidied = document(envelope.name.ron, fields).replace("\r\n", "\n");
    if tidied.len() > MAX_FILE_BYTES { text.into() } else { tidied }
}

/// A list or a map with its items put together by `join`, or any other value as it is.
fn lay_out(value: Node, colon: &str, join: impl Fn(char, Vec<String>, char) -> String) -> String {
    let list = || Some(join('[', value.items()?.iter().map(|item| item.ron.into()).collect(), ']'));
    let pair = |entry: &Entry| [entry.key.ron, colon, entry.value.ron].concat();
    let map = || Some(join('{', value.map()?.iter().map(pair).collect(), '}'));
    let laid_out = if value.ron.starts_with('[') { list() } else { map() };
    laid_out.unwrap_or_else(|| value.ron.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &str = "Snake(\n    name: \"Café\",\n    goal: 20,\n    grid: [\n        \"#####..#####\",\n        \
                         \"#..>....o..#\",\n        \"#1...x....1#\",\n    ],\n)\n";

    fn refusal(message: &str) -> String {
        decode(message).unwrap_err().message
    }

    #[test]
    fn a_code_is_one_plain_word_that_holds_the_level() {
        let code = encode(LEVEL);
        assert!(code.len() < 120 && code.chars().all(|c| c.is_ascii_alphanumeric()), "{code}");
        assert_eq!(decode(&code).unwrap(), LEVEL);
        assert_eq!(encode(&format!("// Notes\n{}", LEVEL.replace('\n', " // more\r\n"))), code);
    }

    #[test]
    fn a_code_is_found_however_it_was_passed_on() {
        let code = encode(LEVEL);
        let wrapped = |width: usize, joint: &str| {
            code.as_bytes().chunks(width).map(|part| str::from_utf8(part).unwrap()).collect::<Vec<_>>().join(joint)
        };
        let messages = [
            format!("  \n`{code}`\n"),
            format!("100% fun: {code} and tell me if z1 is too hard!"),
            format!("<https://example.org/arcade/#{code}>."),
            format!("https://example.org/#level={}&from=chat", wrapped(30, "%0A")),
            format!("{} oops, again: {code}", &code[..40]),
            wrapped(3, "\r\n> "),
            wrapped(20, "\u{200b}"),
            wrapped(20, "-\n"),
        ];
        for message in messages {
            assert!(is_code(&message), "{message}");
            assert_eq!(decode(&message).as_deref(), Ok(LEVEL), "{message}");
        }
        assert!(!is_code(LEVEL) && !is_code("Quadcade 1") && refusal("hello").contains("no share code"));
    }

    #[test]
    fn every_cut_says_so_and_every_changed_character_is_noticed() {
        for goal in 1..40 {
            let code = encode(&LEVEL.replace("20", &goal.to_string()));
            for at in 2..code.len() {
                assert!(refusal(&code[..at]).contains("cut off"), "{}", &code[..at]);
                let other = if &code[at..=at] == "A" { "B" } else { "A" };
                assert!(decode(&[&code[..at], other, &code[at + 1..]].concat()).is_err(), "{code} at {at}");
            }
        }
    }

    #[test]
    fn a_newer_code_and_one_past_the_limit_are_refused() {
        assert!(refusal(&encode(LEVEL).replace("Qcade1", "Qcade2")).contains("newer"));
        assert_eq!(decode(&encode(&"#".repeat(MAX_FILE_BYTES))).unwrap().len(), MAX_FILE_BYTES);
        assert!(refusal(&encode(&"#".repeat(MAX_FILE_BYTES + 1))).contains("limit"));
    }

    #[test]
    fn the_name_of_the_file_is_written_in_only_where_there_is_none() {
        assert_eq!(with_name(LEVEL, "other"), LEVEL);
        for nameless in ["Snake(goal: 2)", "Snake(goal: 2, NAME: \" \")"] {
            assert_eq!(with_name(nameless, "a \"b\""), "Snake(\n    name: \"a \\\"b\\\"\",\n    goal: 2,\n)\n");
        }
    }
}
