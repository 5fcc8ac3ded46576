//! `quadcade sim`

use super::console::{Console, printable};
use super::input;
use super::parallel::in_order;
use crate::cabinet::{DEFAULT_SECONDS, Play, trial};
use crate::sim::{Difficulty, Outcome, Script, Setup, TICKS_PER_SECOND, seconds, ticks};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use std::io;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The level to play
    file: PathBuf,
    /// The first run's seed; each further run takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Play this many times, and sum up the win rate and the time to clear
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Stop after this much game time
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SECONDS, value_parser = game_time)]
    seconds: f64,
    /// Play these keys instead of the bot, as in "0.5:fire 1:+left 1.5:-left"
    ///
    /// TIME:ACTION taps, TIME:+ACTION holds and TIME:-ACTION releases, with TIME in seconds. The actions are left,
    /// right, up, down, fire, cw, ccw and hold. An empty script is no input.
    #[arg(long, value_name = "SCRIPT", value_parser = script)]
    keys: Option<Script>,
    /// How hard the game is
    #[arg(long, value_name = "LEVEL", default_value = "normal", ignore_case = true, value_parser = difficulty())]
    difficulty: Difficulty,
    /// Print a line of JSON for each run
    #[arg(long)]
    json: bool,
}

fn game_time(typed: &str) -> Result<f64, String> {
    let most = f64::from(u32::MAX / TICKS_PER_SECOND);
    typed.parse().ok().filter(|time| (0.0..=most).contains(time)).ok_or(format!("give seconds from 0 to {most}"))
}

fn script(typed: &str) -> Result<Script, String> {
    typed.parse().map_err(|why: String| printable(&why))
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(|it| it.pick("easy", "normal", "hard")))
        .map(|typed| Difficulty::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&typed)).unwrap_or_default())
}

pub fn run(arguments: &Arguments, console: &mut Console) -> io::Result<()> {
    let Some(stage) = input::stage(&arguments.file, console) else { return Ok(()) };
    let play = |run: usize| {
        let setup = Setup { difficulty: arguments.difficulty, ..Setup::solo(arguments.seed.wrapping_add(run as u64)) };
        Run::of(&trial(&stage, setup, ticks(arguments.seconds), arguments.keys.clone()))
    };
    let mut totals = Totals::default();
    let progress = console.progress(arguments.runs.into());
    in_order(arguments.runs as usize, &progress, play, |run| {
        if arguments.json {
            return console.json(&run);
        }
        totals.add(&run);
        if arguments.runs == 1 {
            run.grid.iter().try_for_each(|row| console.line(row))?;
        }
        console.line(&run.sentence())
    })?;
    if totals.runs > 1 { console.line(&totals.summary()) } else { Ok(()) }
}

#[derive(Serialize)]
struct Run {
    game: &'static str,
    seed: u64,
    outcome: Outcome,
    score: i64,
    lives: u8,
    ticks: u32,
    seconds: f64,
    grid: Vec<String>,
}

impl Run {
    fn of(play: &Play) -> Self {
        let status = play.status();
        Self {
            game: play.stage.game.id,
            seed: play.setup.seed,
            outcome: status.outcome,
            score: status.carry.score,
            lives: status.carry.lives,
            ticks: play.ticks(),
            seconds: (seconds(play.ticks()) * 1000.0).round() / 1000.0,
            grid: play.grid().lines(),
        }
    }

    fn sentence(&self) -> String {
        let Self { seed, seconds, score, lives, .. } = self;
        let outcome = match self.outcome {
            Outcome::Won => "won in",
            Outcome::Lost => "lost after",
            Outcome::Running => "running after",
        };
        format!("seed {seed}: {outcome} {seconds:.1} s, score {score}, lives {lives}")
    }
}

#[derive(Default)]
struct Totals {
    runs: usize,
    lost: usize,
    score: i128,
    /// How many ticks each win took.
    wins: Vec<u32>,
}

impl Totals {
    fn add(&mut self, run: &Run) {
        self.runs += 1;
        self.score += i128::from(run.score);
        match run.outcome {
            Outcome::Won => self.wins.push(run.ticks),
            Outcome::Lost => self.lost += 1,
            Outcome::Running => {}
        }
    }

    fn summary(self) -> String {
        let Self { runs, lost, score, mut wins } = self;
        tiny_sort::stable::sort(&mut wins);
        let won = wins.len();
        let mut summary = format!(
            "Won {won} of {runs} runs ({}%), lost {lost}, {} still running. Mean score {}.",
            100 * won / runs,
            runs - won - lost,
            score / runs as i128,
        );
        if won > 0 {
            let [best, low, high, worst] = [0, (won - 1) / 2, won / 2, won - 1].map(|place| seconds(wins[place]));
            summary += &format!(" Time to clear: median {:.1} s, from {best:.1} to {worst:.1} s.", low.midpoint(high));
        }
        summary
    }
}
