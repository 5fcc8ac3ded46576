//! `quadcade check`

use super::console::{Console, count};
use super::input::{self, Found};
use super::parallel::in_order;
use crate::cabinet::{Content, Proof, Reading, prove};
use crate::level::{Envelope, Problem};
use crate::sim::{Grid, seconds};
use serde::Serialize;
use std::borrow::Cow;
use std::io;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Level files, and folders to search for .ron files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Have the bot play each level; one that it never wins is unproven
    #[arg(long)]
    solve: bool,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, console: &mut Console) -> io::Result<()> {
    let files: Vec<Found> = arguments.paths.iter().flat_map(|path| input::levels_under(path)).collect();
    let mut totals = Totals::default();
    let progress = console.progress(files.len() as u64);
    let check = |place| Checked::of(&files[place], arguments.solve);
    in_order(files.len(), &progress, check, |checked| {
        if !checked.is_ok() {
            console.blame();
        }
        if arguments.json {
            return console.json(&checked.record());
        }
        totals.add(&checked);
        console.problems(&checked.path, &checked.reading.text, &checked.reading.problems);
        console.line(&format!("{}: {}", checked.path.display(), checked.verdict()))
    })?;
    if totals.files > 1 { console.line(&totals.summary()) } else { Ok(()) }
}

struct Checked {
    path: PathBuf,
    reading: Reading,
    proof: Option<Proof>,
}

impl Checked {
    fn of(file: &Found, solve: bool) -> Self {
        let mut reading = file.read();
        let proof = reading.playable().filter(|_| solve).map(prove);
        if let Some(Proof::Unproven { attempts }) = proof {
            let problem = Problem::error(
                format!("unproven: the bot did not win this level in {attempts} attempts"),
                "Make sure that it can be won; `quadcade sim` shows how far the bot gets.",
            );
            let name = Envelope::parse(&reading.text).map_or(0..0, |envelope| envelope.name.span());
            reading.problems.push(problem.at(name));
        }
        Self { path: file.path.clone(), reading, proof }
    }

    fn is_ok(&self) -> bool {
        self.reading.first_error().is_none()
    }

    fn verdict(&self) -> String {
        match self.proof {
            Some(Proof::Won { seed, ticks }) => format!("ok, won in {:.1} s with seed {seed}", seconds(ticks)),
            Some(Proof::Unproven { .. }) => "unproven".into(),
            Some(Proof::Endless) => "ok, endless".into(),
            None if self.is_ok() => "ok".into(),
            None => count(self.reading.problems.iter().filter(|problem| problem.is_error()).count(), "error"),
        }
    }

    fn record(&self) -> Record<'_> {
        let Reading { text, content, problems } = &self.reading;
        let stage = self.reading.draft();
        Record {
            path: self.path.to_string_lossy(),
            ok: self.is_ok(),
            game: stage.map(|stage| stage.game.id),
            name: match content {
                Content::Stage(stage) => Some(&stage.header.name),
                Content::Pack(pack) if !pack.title.is_empty() => Some(&pack.title),
                Content::Pack(_) | Content::Unreadable => None,
            },
            grid: stage.and_then(|stage| stage.layer("grid")).map(Grid::lines),
            problems: problems.iter().map(|problem| ProblemRecord::of(problem, text)).collect(),
            proof: self.proof.map(|proof| match proof {
                Proof::Won { .. } => "won",
                Proof::Unproven { .. } => "unproven",
                Proof::Endless => "endless",
            }),
        }
    }
}

#[derive(Serialize)]
struct Record<'a> {
    path: Cow<'a, str>,
    ok: bool,
    game: Option<&'a str>,
    name: Option<&'a str>,
    grid: Option<Vec<String>>,
    problems: Vec<ProblemRecord<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<&'a str>,
}

#[derive(Serialize)]
struct ProblemRecord<'a> {
    severity: &'a str,
    line: usize,
    column: usize,
    message: &'a str,
    remedy: &'a str,
}

impl<'a> ProblemRecord<'a> {
    fn of(problem: &'a Problem, text: &str) -> Self {
        let (line, column) = problem.position(text);
        let severity = if problem.is_error() { "error" } else { "warning" };
        Self { severity, line, column, message: &problem.message, remedy: &problem.remedy }
    }
}

/// Files, by how they fared.
#[derive(Default)]
struct Totals {
    files: usize,
    broken: usize,
    warned: usize,
    won: usize,
    unproven: usize,
}

impl Totals {
    fn add(&mut self, checked: &Checked) {
        self.files += 1;
        self.warned += usize::from(checked.reading.problems.iter().any(|problem| !problem.is_error()));
        match checked.proof {
            Some(Proof::Won { .. }) => self.won += 1,
            Some(Proof::Unproven { .. }) => self.unproven += 1,
            Some(Proof::Endless) | None => self.broken += usize::from(!checked.is_ok()),
        }
    }

    fn summary(&self) -> String {
        let kinds = [
            (self.broken, "with errors"),
            (self.warned, "with warnings"),
            (self.won, "won"),
            (self.unproven, "unproven"),
        ];
        let found: Vec<_> = kinds.iter().filter(|(n, _)| *n > 0).map(|(n, kind)| format!("{n} {kind}")).collect();
        let found = if found.is_empty() { "all fine".into() } else { found.join(", ") };
        format!("Checked {} files: {found}.", self.files)
    }
}
