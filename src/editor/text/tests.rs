use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn grid(rows: &[&str]) -> Vec<Vec<char>> {
    rows.iter().map(|row| row.chars().collect()).collect()
}

#[test]
fn a_new_field_follows_the_layout_of_its_neighbours() {
    let cases = [
        ("A()", "A(\n    lives: 5,\n)"),
        ("A(grid: [\"r\"])", "A(lives: 5, grid: [\"r\"])"),
        ("A(name: \"x\")", "A(name: \"x\", lives: 5)"),
        ("A(\r\n\tname: \"x\" // why\r\n)", "A(\r\n\tname: \"x\", // why\r\n\tlives: 5,\r\n)"),
        ("A(\n  // rows\n  grid: [],\n)", "A(\n  lives: 5,\n  // rows\n  grid: [],\n)"),
        ("A(\n  grid: [],\n  // lives: 3,\n)", "A(\n  grid: [],\n  // lives: 3,\n  lives: 5,\n)"),
        ("// lives: 3\nA(b: 1)", "// lives: 3\nA(b: 1, lives: 5)"),
        ("A(LIVES: /* few */ 2)", "A(LIVES: /* few */ 5)"),
    ];
    for (before, after) in cases {
        assert_eq!(with_field(before, "lives", Some("5")).unwrap(), after);
    }
}

#[test]
fn a_removed_field_leaves_its_comments() {
    let cases = [
        ("A(\r\n  lives: 5,\r\n  b: 1,\r\n)", "A(\r\n  b: 1,\r\n)"),
        ("A(b: 1, lives: 5)", "A(b: 1)"),
        ("A(\n  lives: 5, // why\n)", "A(\n  // why\n)"),
        ("A(lives: 5 /* a, b */, b: 1)", "A(/* a, b */ b: 1)"),
    ];
    for (before, after) in cases {
        assert_eq!(with_field(before, "lives", None).unwrap(), after);
    }
}

#[test]
fn comments_stay_with_their_rows() {
    let text = "A(grid: [\n  \"a\", // first\n  r\"b\", // second\n])";
    assert_eq!(
        with_rows(text, "grid", &grid(&[".", "a", "b", "c"]), 1).unwrap(),
        "A(grid: [\n  \".\",\n  \"a\", // first\n  r\"b\", // second\n  \"c\",\n])"
    );
    assert_eq!(with_rows(text, "grid", &grid(&["b"]), -1).unwrap(), "A(grid: [\n  // first\n  r\"b\", // second\n])");
}

#[test]
fn a_value_on_several_lines_is_flattened_without_losing_its_comments() {
    assert_eq!(flattened("(\r\n  a: \"//\", // why\r\n  b: 2,\r\n)"), "( a: \"//\", /* why */ b: 2, )");
}

const FILLERS: &[&str] = &["", " ", "\n", "\r\n\t", " // c, ]\n  ", "/* c /* \" */ , */", "\n// c\r\n"];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_layout_takes_any_rows_and_fields_and_keeps_its_comments(
        fillers in prop::collection::vec(prop::sample::select(FILLERS), 20),
        old in prop::collection::vec("[aé.]{0,3}", 0..4),
        new in prop::collection::vec("[aé.\"\\\\]{0,3}", 0..5),
        last_comma: bool,
        shift in -3..3,
    ) {
        let mut words = ["A", "(", "b: 1", ",", "grid", ":", "["].map(String::from).to_vec();
        words.extend(old.iter().flat_map(|row| [quoted(row), ",".into()]));
        if !last_comma && !old.is_empty() {
            words.pop();
        }
        words.extend(["]".into(), ")".into()]);
        let text: String = words.iter().zip(&fillers).map(|(word, filler)| format!("{word}{filler}")).collect();
        let new: Vec<Vec<char>> = new.iter().map(|row| row.chars().collect()).collect();

        let changed = with_rows(&text, "grid", &new, shift).unwrap();
        let changed = with_field(&changed, "lives", Some("5")).unwrap();
        let changed = with_rows(&changed, "drops", &new, 0).unwrap();
        prop_assert_eq!(rows(&changed, "grid"), new.clone());
        prop_assert_eq!(rows(&changed, "drops"), new);
        let envelope = Envelope::parse(&changed).unwrap();
        prop_assert_eq!(["b", "lives"].map(|name| envelope.entry(name).unwrap().value.ron), ["1", "5"]);
        let changed = with_field(&changed, "b", None).unwrap();
        prop_assert!(Envelope::parse(&changed).unwrap().entry("b").is_none());
        prop_assert_eq!(changed.matches(" c").count(), text.matches(" c").count());
    }
}
