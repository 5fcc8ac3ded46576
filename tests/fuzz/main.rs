//! Damages good input for each reader, then plays and draws whatever still loads. Every case follows from its seed.
//!
//! `cargo test --test fuzz -- --ignored` runs thirty times as many, from the seed in `FUZZ_SEED` if that is set. A
//! finding becomes a case in `findings.rs`.

mod exercise;
mod findings;
mod mutate;
mod readers;
mod saves;

use quadcade::draw::Canvas;
use quadcade::sim::Random;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// A case takes milliseconds, so one that takes this long has hung.
const PATIENCE: Duration = Duration::from_secs(60);
/// All the readers together take less than a quarter of this.
const MOST_MEBIBYTES: u64 = 1024;
const GLANCE: Duration = Duration::from_millis(50);
const LONG_RUN: u64 = 30;

struct Reader {
    name: &'static str,
    /// How many a quick run tries.
    cases: u64,
    /// Good input to start from.
    samples: fn() -> Vec<String>,
    damage: fn(&str, &[String], &mut Random) -> Vec<u8>,
    /// Returns whether the input loaded.
    feed: fn(&[u8], &mut Canvas) -> bool,
}

impl Reader {
    fn fuzz(&'static self, seeds: Range<u64>) {
        let (sender, cases) = mpsc::channel();
        let total = seeds.end - seeds.start;
        let worker = thread::spawn(move || self.work(seeds, &sender));
        let (mut seed, mut input, mut begun) = (0, Vec::new(), Instant::now());
        loop {
            let next = cases.recv_timeout(GLANCE);
            // Memory is the whole process's, so each reader that is running names its suspect.
            assert!(
                peak_mebibytes() < MOST_MEBIBYTES,
                "memory ran away during this input: {}",
                self.keep(seed, &input)
            );
            match next {
                Ok(case) => ((seed, input), begun) = (case, Instant::now()),
                Err(RecvTimeoutError::Timeout) => {
                    assert!(begun.elapsed() < PATIENCE, "this input hangs: {}", self.keep(seed, &input));
                }
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        let (loaded, panics) = worker.join().unwrap();
        assert!(panics.is_empty(), "these inputs cause a panic: {panics:#?}");
        // Otherwise the damage is too heavy or too light to find anything.
        assert!((total / 20..total).contains(&loaded), "{loaded} of {total} cases loaded");
    }

    /// Announces each case before trying it. Returns how many loaded, and the files of those that panicked.
    fn work(&self, seeds: Range<u64>, announce: &Sender<(u64, Vec<u8>)>) -> (u64, Vec<String>) {
        let (samples, mut canvas) = ((self.samples)(), Canvas::default());
        let (mut loaded, mut panics) = (0, Vec::new());
        for seed in seeds {
            let mut random = Random::new(seed);
            let input = (self.damage)(random.pick(&samples).unwrap(), &samples, &mut random);
            announce.send((seed, input.clone())).unwrap();
            match catch_unwind(AssertUnwindSafe(|| (self.feed)(&input, &mut canvas))) {
                Ok(loads) => loaded += u64::from(loads),
                Err(_) => {
                    panics.push(self.keep(seed, &input));
                    eprintln!("That was seed {seed}.");
                }
            }
        }
        (loaded, panics)
    }

    fn keep(&self, seed: u64, input: &[u8]) -> String {
        let path = format!("{}/{}-{seed}", env!("CARGO_TARGET_TMPDIR"), self.name);
        fs::write(&path, input).unwrap();
        path
    }
}

/// The most memory that this process has held. Only Linux tells, and elsewhere it is 0.
fn peak_mebibytes() -> u64 {
    let Ok(status) = fs::read_to_string("/proc/self/status") else { return 0 };
    let kibibytes = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1).unwrap();
    kibibytes.parse::<u64>().unwrap() / 1024
}

macro_rules! fuzz {
    ($($name:ident: $reader:expr,)*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn quick() {
                $reader.fuzz(0..$reader.cases);
            }

            #[test]
            #[ignore = "takes minutes"]
            fn long() {
                let first = env::var("FUZZ_SEED").map_or($reader.cases, |seed| seed.parse().unwrap());
                $reader.fuzz(first..first + $reader.cases * LONG_RUN);
            }
        }
    )*};
}

fuzz! {
    levels: readers::LEVELS,
    lbreakout: readers::LBREAKOUT,
    kbreakout: readers::KBREAKOUT,
    nibbles: readers::NIBBLES,
    codes: readers::CODES,
    scripts: readers::SCRIPTS,
    stored_files: saves::STORED_FILES,
    snapshots: saves::SNAPSHOTS,
    shelves: saves::SHELVES,
    drafts: saves::DRAFTS,
}
