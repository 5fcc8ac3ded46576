//! The manual's examples.

use super::*;
use walkdir::WalkDir;

/// Each page's path and text.
fn pages() -> Vec<(PathBuf, String)> {
    let files = ["README.md", "docs", "levels"].into_iter().flat_map(|path| WalkDir::new(project(path))).flatten();
    let paths = files.map(|file| file.into_path()).filter(|path| path.extension().is_some_and(|it| it == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn every_ron_example_passes_check_without_a_warning() {
    let mut count = 0;
    for (path, page) in pages() {
        for example in page.split("```ron").skip(1).map(|rest| rest.split("```").next().unwrap()) {
            let ran = Desk::with("example.ron", example).run(&["check", "example.ron"]);
            assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""), "{}", path.display());
            count += 1;
        }
    }
    assert!(count >= 3, "only {count} examples were found");
}

#[test]
fn every_option_is_in_the_manual() {
    let (desk, manual) = (Desk::new(), fs::read_to_string(project("docs/commands.md")).unwrap());
    for command in super::usage::COMMANDS {
        assert!(manual.contains(&format!("`quadcade {command} ")), "{command}");
        let help = desk.run(&[command, "--help"]).out;
        for option in help.split_whitespace().filter(|word| word.starts_with("--")) {
            assert!(manual.contains(option), "{command} {option}");
        }
    }
}
