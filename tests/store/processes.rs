//! Real processes. Each test starts this program again to run itself as the child, which `CHILD` tells it to be.

use crate::{Home, entry, ids, mark_every_file, marks, scored};
use quadcade::sim::Random;
use quadcade::store::{Ranking, Store};
use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

const CHILD: &str = "QUADCADE_TEST_CHILD";

fn child_number() -> Option<i32> {
    env::var(CHILD).ok()?.parse().ok()
}

fn start_child(home: &Home, number: i32) -> Child {
    Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
        .env(CHILD, number.to_string())
        .env("QUADCADE_HOME", home.0.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

fn report(number: i32) {
    println!("\nreport {number}");
}

fn reports(child: &mut Child) -> impl Iterator<Item = i32> + use<> {
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.map_while(Result::ok).filter_map(|line| line.strip_prefix("report ")?.parse().ok())
}

#[test]
fn killed_at_200_random_moments_it_restarts_with_the_old_data_or_the_new() {
    if let Some(first) = child_number() {
        let mut store = Store::open();
        for mark in first..i32::MAX {
            mark_every_file(&mut store, mark);
            store.flush();
            report(mark);
        }
    }
    let (home, mut random) = (Home::empty(), Random::new(1));
    let (mut saved, mut caught_saving) = (0, 0);
    for _ in 0..200 {
        let mut child = start_child(&home, saved + 2);
        let mut reports = reports(&mut child);
        saved = reports.next().unwrap();
        thread::sleep(Duration::from_micros(random.below(8000).into()));
        child.kill().unwrap();
        child.wait().unwrap();
        saved = reports.last().unwrap_or(saved);

        let mut store = home.open();
        let marks = marks(&store);
        assert_eq!(store.take_notices(), [""; 0]);
        assert!(marks.iter().all(|&mark| mark == Some(saved) || mark == Some(saved + 1)), "{marks:?} after {saved}");
        let unfinished = home.names().iter().filter(|name| name.contains("unfinished")).count();
        assert!(unfinished <= 1, "each run should clear away what the last left");
        caught_saving += u32::from(unfinished > 0 || marks != [marks[0]; 5]);
    }
    println!("{caught_saving} kills came in the middle of a save");
    assert!(caught_saving > 0);
}

#[test]
fn two_processes_saving_at_once_lose_nothing() {
    const ROUNDS: i32 = 60;
    if let Some(copy) = child_number() {
        let mut store = Store::open();
        report(copy);
        io::stdin().read_to_end(&mut Vec::new()).unwrap();
        for round in 0..ROUNDS {
            store.add_score(&format!("table {round}"), Ranking::Score, entry(copy as u64, copy.into()));
            store.record(&format!("stage {copy} {round}"), scored(1));
            store.edit_settings(|settings| _ = settings.knobs.insert(format!("knob {copy} {round}"), 1));
            store.flush();
        }
        return;
    }
    let home = Home::empty();
    let mut children = [1, 2].map(|copy| start_child(&home, copy));
    let mut reports = children.each_mut().map(reports);
    assert_eq!(reports.each_mut().map(Iterator::next), [Some(1), Some(2)]);
    // Both have loaded; closing their input starts them together.
    children.iter_mut().for_each(|child| drop(child.stdin.take()));
    assert_eq!(children.map(|mut child| child.wait().unwrap().success()), [true; 2]);

    let store = home.open();
    assert_eq!([store.progress("").count(), store.settings().knobs.len()], [2 * ROUNDS as usize; 2]);
    (0..ROUNDS).for_each(|round| assert_eq!(ids(&store, &format!("table {round}")), [2, 1]));
}
