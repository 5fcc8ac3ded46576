//! What holds for every command.

use super::*;
use std::io::Read;
use std::process::Stdio;

pub const COMMANDS: [&str; 8] = ["play", "new", "check", "sim", "edit", "import", "share", "unshare"];

#[test]
fn help_lists_every_command_and_each_has_its_own() {
    let desk = Desk::new();
    let help = desk.run(&["--help"]).fine();
    for command in COMMANDS {
        assert!(help.out.contains(&format!("\n  {command} ")), "{command}");
        desk.run(&[command, "--help"]).fine().says(&format!(" {command} "));
    }
    assert!(!help.out.contains("packaging"));
    assert_eq!(desk.run(&["--version"]).fine().out, format!("quadcade {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn wrong_usage_exits_2_and_prints_no_result() {
    let desk = Desk::with("a.ron", ONE_ROW);
    let mistakes = [
        "chek a.ron",
        "check",
        "check a.ron --sovle",
        "new chess b.ron",
        "new snake",
        "import a.ron",
        "sim a.ron --runs 0",
        "sim a.ron --seed -1",
        "sim a.ron --seconds nan",
        "sim a.ron --seconds=-1",
        "sim a.ron --keys 1:jump",
        "sim a.ron --keys left",
    ];
    for mistake in mistakes {
        assert_eq!(desk.run(&mistake.split(' ').collect::<Vec<_>>()).exits(2).complains("error").out, "", "{mistake}");
    }
}

#[test]
fn a_missing_file_is_named_and_exits_1() {
    let commands: [&[&str]; 5] = [&["check"], &["sim"], &["share"], &["play"], &["import", "--out", "out"]];
    for command in commands {
        Desk::new().run(&[command, &["gone.ron"]].concat()).exits(1).complains("gone.ron").complains("no such file");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::with("a.ron", CORRIDOR);
    let mut command = desk.command(BINARY);
    command.args(["sim", "a.ron", "--json", "--runs", "4000000000"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let desk = Desk::with("a.ron", ONE_ROW);
    let full = fs::File::create("/dev/full").unwrap();
    Ran::of(desk.command(BINARY).args(["share", "a.ron"]).stdout(full)).exits(1).complains("cannot write");
}

#[test]
fn commands_without_a_window_store_nothing() {
    let desk = Desk::with("a.ron", ONE_ROW);
    for command in ["check", "sim", "share"] {
        desk.run(&[command, "a.ron"]).fine();
    }
    assert_eq!(desk.names(""), ["a.ron"]);
}

#[test]
fn a_level_cannot_send_control_codes_to_the_terminal() {
    let desk = Desk::with("a.ron", "Bricks(name: \"\u{202e}\u{9b}\", grid: [\"\u{1b}[2J\u{7}\"])");
    for arguments in [&["check", "a.ron"][..], &["check", "a.ron", "--json"], &["sim", "a.ron"]] {
        let ran = desk.run(arguments).exits(1);
        assert!(!(ran.out + &ran.err).contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{arguments:?}");
    }
}

#[test]
fn packaging_writes_a_man_page_and_completions_for_every_command() {
    let desk = Desk::new();
    desk.run(&["packaging", "share"]).fine();
    let overviews = [
        "man/man1/quadcade.1",
        "bash-completion/completions/quadcade.bash",
        "fish/vendor_completions.d/quadcade.fish",
        "zsh/vendor-completions/_quadcade",
    ];
    for text in overviews.map(|name| desk.read(&format!("share/{name}"))) {
        assert!(COMMANDS.iter().all(|command| text.contains(command)) && !text.contains("packaging"), "{text}");
    }
    assert!(desk.read("share/man/man1/quadcade-check.1").contains("solve"));
}
