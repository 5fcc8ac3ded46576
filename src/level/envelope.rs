//! From a file's bytes to a name and its fields, or the syntax error that stops that.

use super::problem::offset;
use super::{Entry, Node, Problem};
use ron::Error;
use ron::error::SpannedError;

pub const MAX_FILE_BYTES: usize = 1 << 20;

/// A file's text, without its byte-order mark, and the problem if it is too long or is not text.
pub fn decode(bytes: &[u8]) -> (String, Option<Problem>) {
    if bytes.len() > MAX_FILE_BYTES {
        let remedy = "Check that this is a level file; the largest grid needs far less.";
        return (String::new(), Some(Problem::error("the file is larger than the limit of 1 MiB", remedy)));
    }
    let (text, damaged) = super::Encoding::decode(bytes).map_or_else(|text| (text, true), |text| (text, false));
    let problem = text.find(char::REPLACEMENT_CHARACTER).filter(|_| damaged).map(|at| {
        Problem::error("the file is not valid UTF-8", "Save it again with the encoding UTF-8.")
            .at(at..at + char::REPLACEMENT_CHARACTER.len_utf8())
    });
    // Where carriage returns alone end the lines, the first comment would run to the end of the file.
    (if text.contains('\n') { text } else { text.replace('\r', "\n") }, problem)
}

/// `Name(field: value, ...)`.
#[derive(Clone, Debug)]
pub struct Envelope<'a> {
    pub name: Node<'a>,
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Envelope<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Problem> {
        let (name, entries) = Node::new(text).document().map_err(|error| explain(text, &error))?;
        Ok(Self { name, entries })
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.ron.eq_ignore_ascii_case(name)
    }

    pub fn entry(&self, name: &str) -> Option<Entry<'a>> {
        self.entries.iter().find(|entry| entry.key.ron.eq_ignore_ascii_case(name)).copied()
    }

    /// The problem with a file that opens with none of `names`.
    pub fn unknown_name(&self, names: &[&str]) -> Problem {
        let typed = super::problem::excerpt(self.name.ron);
        Problem::error(format!("there is no game called `{typed}`"), super::problem::suggestion(&typed, names))
            .at(self.name.span())
    }
}

const OPENING: &str = "A level starts with its game's name and a bracket, as in Bricks(grid: [\"rrrr\"]).";

fn explain(text: &str, error: &SpannedError) -> Problem {
    let at = offset(text, error.span.end.line, error.span.end.col);
    let (before, after) = text.split_at(at);
    let found = after.chars().next();
    let problem =
        |message: &str, remedy: &str| Problem::error(message, remedy).at(at..at + found.map_or(0, char::len_utf8));
    let just_before = |problem: Problem| {
        let end = before.trim_end().len();
        problem.at(end..end)
    };
    if let Some(quote @ ('“' | '”' | '„' | '‘' | '’')) = found {
        return problem(&format!("`{quote}` is a curly quotation mark"), "Use straight ones: \" round text.");
    }
    if let Some(blank @ ('\u{a0}' | '\u{2000}'..='\u{200d}' | '\u{202f}' | '\u{3000}' | '\u{feff}')) = found {
        let message = format!("U+{:04X} looks like a space or like nothing, but is neither", u32::from(blank));
        return problem(&message, "Replace it with a plain space; it often comes with text copied from a web page.");
    }
    if let Some(quote) = unclosed_quote(before) {
        return problem("this text has no closing quotation mark", "End it with \".").at(quote..quote + 1);
    }
    match &error.code {
        _ if text.trim().is_empty() => problem("the file is empty", OPENING).at(0..0),
        Error::ExpectedStringEnd => problem("this text has no closing quotation mark", "End it with \"."),
        Error::UnclosedBlockComment => problem("a comment is never closed", "End it with */."),
        Error::ExceededRecursionLimit => problem("brackets are nested too deeply", "Remove the extra brackets."),
        Error::InvalidEscape(_) => problem("a backslash starts an escape here", "Write \\\\ for a backslash."),
        Error::TrailingCharacters => {
            problem("there is more after the level's closing bracket", "Keep one level to a file, and remove the rest.")
        }
        _ if found == Some('#') => problem("`#` does not start a comment", "Start a comment with //."),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) | Error::ExpectedIdentifier | Error::Eof
            if !before.contains('(') =>
        {
            problem("this is not the start of a level", OPENING)
        }
        _ if found.is_none() => just_before(problem("the file ends too soon", "Close every bracket that was opened.")),
        Error::ExpectedComma | Error::ExpectedStructLikeEnd | Error::ExpectedArrayEnd | Error::ExpectedMapEnd => {
            match found {
                Some(bracket @ (')' | ']' | '}')) => problem(
                    &format!("`{bracket}` does not match the bracket that is open"),
                    "Close ( with ), [ with ] and { with }.",
                ),
                _ => problem("a comma is missing", "Put a comma after each field and each row.").at(value_end(before)),
            }
        }
        Error::ExpectedMapColon => problem("a colon is missing", "Write each field as `name: value,`."),
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => {
            problem("a field's name should be here", "Write each field as `name: value,`.")
        }
        Error::ExpectedChar => problem("single quotes hold one character only", "Put text in double quotes."),
        other => {
            problem(&lower_first(&other.to_string()), "Write each field as `name: value,`, with text in double quotes.")
        }
    }
}

/// The opening mark of a text that runs on past its line, which throws every later mark out of step.
fn unclosed_quote(before: &str) -> Option<usize> {
    let mut line_start = 0;
    before.split_inclusive('\n').find_map(|line| {
        let start = line_start;
        line_start += line.len();
        let code = code_of(line);
        let marks = code.matches('"').count() - code.matches("\\\"").count();
        (line.ends_with('\n') && marks % 2 == 1).then(|| start + code.rfind('"').unwrap_or(0))
    })
}

/// Where the last value in `before` ends, which is where its comma belongs.
fn value_end(before: &str) -> std::ops::Range<usize> {
    let mut end = before.len();
    for line in before.split_inclusive('\n').rev() {
        end -= line.len();
        let code = code_of(line).trim_end();
        if !code.is_empty() {
            end += code.len();
            break;
        }
    }
    end..end
}

/// A line without its comment.
pub fn code_of(line: &str) -> &str {
    let outside_text = |at: &usize| line[..*at].matches('"').count().is_multiple_of(2);
    line.match_indices("//").map(|(at, _)| at).take(8).find(outside_text).map_or(line, |at| &line[..at])
}

fn lower_first(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters.take(120)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_named_where_they_were_made() {
        let cases = [
            ("", (1, 1), "empty"),
            ("hello world", (1, 7), "not the start"),
            ("(grid: [])", (1, 1), "not the start"),
            ("Snake(\n  goal: 3 // soon\n\n  grid: [])", (2, 10), "comma"),
            ("Snake(grid: [\r\n\"#\"\r\n\"#\"])", (2, 4), "comma"),
            ("Snake(grid: [\n\"##,\n\"##\",\n])", (2, 1), "closing quotation"),
            ("Snake(name: “Box”)", (1, 13), "curly"),
            ("Snake(\n\u{a0}goal: 3)", (2, 1), "U+00A0"),
            ("Snake(speed: 1,5)", (1, 16), "field's name"),
            ("Snake(goal = 3)", (1, 12), "colon"),
            ("Snake(\n# note\n)", (2, 1), "comment"),
            ("Snake(grid: [\"#\"]\n\n", (1, 18), "ends too soon"),
            ("Snake(grid: [\"#\")", (1, 17), "does not match"),
            ("Snake() Snake()", (1, 9), "more after"),
        ];
        for (text, position, words) in cases {
            let problem = Envelope::parse(text).unwrap_err();
            assert!(problem.message.contains(words), "{text:?}: {problem:?}");
            assert_eq!(problem.position(text), position, "{text:?}");
        }
    }

    #[test]
    fn marks_are_dropped_and_other_encodings_named() {
        assert_eq!(decode(b"\xef\xbb\xbfSnake()"), ("Snake()".into(), None));
        assert_eq!(decode(b"\xff\xfeS\0\xe9\0"), ("Sé".into(), None));
        let (text, problem) = decode(b"Snake(\nname: \"Caf\xe9\")");
        assert_eq!(problem.unwrap().position(&text), (2, 11));
    }
}
