use super::{Table, read, shipped, stage};
use crate::cabinet::Reading;
use crate::games::stack::level::SCHEMA;
use crate::level::Severity::{self, Error, Warning};
use crate::sim::{Outcome, Setup};

#[test]
fn each_fault_is_named_once() {
    let cases: &[(&str, Severity, &str)] = &[
        ("goal: Line(4)", Error, "Did you mean `Lines`?"),
        ("goal: 40", Error, "unknown goal"),
        ("goal: Lines", Error, "takes one whole number"),
        ("goal: Lines(0)", Error, "takes one whole number"),
        ("goal: Lines(-1)", Error, "takes one whole number"),
        ("goal: Spin(4)", Error, "from 1 to 3"),
        ("goal: Clear(2)", Error, "takes no number"),
        ("goal: Dig", Error, "nothing to dig"),
        ("pieces: \"TXI\"", Error, "unknown piece `X`"),
        ("pieces: \" \"", Error, "no pieces"),
        ("grid: []", Error, "no cells"),
        ("grid: [\"...\"]", Error, "too narrow for the I"),
        ("garbage: 20", Error, "would fill the well"),
        ("stars: [Within(1), Within(2), Within(3), Within(4)]", Error, "at most 3"),
        ("stars: [Quad(1)]", Error, "Did you mean `Quads`?"),
        ("grid: [\"....\", \"####\"]", Warning, "already full"),
        ("grid: [\".###\"]", Warning, "reaches the top"),
        ("goal: Lines(2), pieces: \"IIII\"", Warning, "at least 5 pieces"),
        ("goal: Spin(1), pieces: \"IIII\"", Warning, "needs a T"),
        ("goal: Clear, grid: [\"......\", \"#.....\"]", Warning, "never be emptied"),
        ("rival: Hard", Warning, "no rival"),
        ("rank: Time", Warning, "any sooner"),
    ];
    for (fields, severity, words) in cases {
        let problems = Reading::of_text(format!("Stack({fields})"), "test").problems;
        let [problem] = &problems[..] else { panic!("{fields}: {problems:?}") };
        assert!(
            problem.severity == *severity && format!("{} {}", problem.message, problem.remedy).contains(words),
            "{problem:?}"
        );
    }
}

#[test]
fn the_default_well_is_ten_by_twenty_and_case_does_not_matter() {
    assert_eq!(stage("Stack()").layer("grid").unwrap().lines(), [".........."; 20]);
    let [plain, loose] =
        ["pieces: \"TI\", goal: Lines(1), grid: [\"T...\"]", "PIECES: \"t, i\", Goal: lines(1.0), grid: [\"t   \"]"]
            .map(|fields| Table::with(&format!("Stack({fields})"), &Setup::solo(1)).state);
    assert_eq!(plain, loose);
}

#[test]
fn every_example_in_the_table_is_valid() {
    for field in SCHEMA.fields.iter().filter(|field| !field.example.is_empty()) {
        assert!(read(&format!("Stack({}: {})", field.name, field.example)).is_some(), "{}", field.name);
    }
}

#[test]
fn doing_as_the_hint_says_solves_each_twist() {
    let solutions = [
        ("under-the-ledge", "v<<! !"),
        ("corkscrew", "x<<<vx! z>>>>vz!"),
        ("fish-hooks", "z<vx! x>>vz!"),
        ("winding-stair", ">vz!"),
        ("first-spin", "xvx!"),
        ("the-triple", "v<<x!"),
        ("the-cannon", "x<<<<vzzvz! x<<<<vzz!"),
    ];
    for (id, keys) in solutions {
        assert_eq!(Table::with(shipped(id), &Setup::solo(1)).keys(keys).outcome(), Outcome::Won, "{id}");
    }
}
