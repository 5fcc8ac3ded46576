//! These need Unix's links, permissions and shell.

use super::*;
use crate::store::{Best, Slot, Store};
use std::fs::{self, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::{env, thread};
use tempfile::tempdir;

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

fn names(folder: &Path) -> Vec<String> {
    list(folder).unwrap().iter().map(|listed| listed.path.file_name().unwrap().to_string_lossy().into()).collect()
}

#[test]
fn a_write_goes_through_links_and_keeps_permissions() {
    let folder = tempdir().unwrap();
    let [link, real, plain, circle] = ["link", "deep/real", "plain", "circle"].map(|name| folder.path().join(name));
    symlink("deep/real", &link).unwrap();
    write_atomically(&link, b"one").unwrap();
    fs::write(&plain, "").unwrap();
    assert_eq!(mode(&real), mode(&plain), "a new file follows the umask");

    fs::set_permissions(&real, Permissions::from_mode(0o660)).unwrap();
    write_atomically(&link, b"two").unwrap();
    assert_eq!((link.is_symlink(), mode(&real)), (true, 0o660));

    fs::set_permissions(&real, Permissions::from_mode(0o444)).unwrap();
    assert_eq!(write_atomically(&link, b"three").unwrap_err().kind(), ErrorKind::PermissionDenied);
    assert_eq!(fs::read(&real).unwrap(), b"two");

    symlink("circle", &circle).unwrap();
    assert!(write_atomically(&circle, b"").is_err() && circle.is_symlink());
}

#[test]
fn creating_and_renaming_never_overwrite() {
    let folder = tempdir().unwrap();
    let [a, b, c] = ["a", "b", "c"].map(|name| folder.path().join(name));
    create_new(&a, b"a").unwrap();
    create_new(&b, b"b").unwrap();
    assert_eq!(create_new(&a, b"new").unwrap_err().kind(), ErrorKind::AlreadyExists);
    assert_eq!(rename(&a, &b).unwrap_err().kind(), ErrorKind::AlreadyExists);
    rename(&a, &c).unwrap();
    assert_eq!(names(folder.path()), ["b", "c"]);
    assert_eq!([b, c].map(|path| fs::read(path).unwrap()), [b"b", b"a"]);
}

#[test]
fn reading_stops_just_past_the_limit() {
    assert_eq!(read(Path::new("/dev/zero"), 4).unwrap(), [0; 5]);
}

#[test]
fn a_listing_tells_folders_and_changes() {
    let folder = tempdir().unwrap();
    let [file, inner, broken] = ["a", "b", "c"].map(|name| folder.path().join(name));
    write_atomically(&file, b"1").unwrap();
    make_folder(&inner).unwrap();
    symlink("nowhere", &broken).unwrap();
    let listed = list(folder.path()).unwrap();
    assert_eq!(
        listed.iter().map(|one| (&one.path, one.is_folder)).collect::<Vec<_>>(),
        [(&file, false), (&inner, true)]
    );
    assert_eq!((stamp(&file), stamp(&broken)), (Some(listed[0].stamp), None));
    write_atomically(&file, b"22").unwrap();
    assert_ne!(stamp(&file), Some(listed[0].stamp));
}

#[test]
fn a_lock_that_is_never_given_up_is_not_waited_for_forever() {
    let folder = tempdir().unwrap();
    let held = lock(folder.path()).unwrap();
    assert_eq!(lock(folder.path()).err().map(|error| error.kind()), Some(ErrorKind::TimedOut));
    drop(held);
    assert!(lock(folder.path()).is_ok());
}

#[test]
fn jobs_run_in_order_and_an_unhurried_one_needs_no_push() {
    let (worker, (done, order)) = (Worker::new(), mpsc::channel());
    let job = |number| {
        let done = done.clone();
        move || done.send(number).unwrap()
    };
    worker.run_unhurried(job(1));
    worker.run(job(2));
    worker.wait();
    assert_eq!(order.try_iter().collect::<Vec<_>>(), [1, 2]);
    worker.run_unhurried(job(3));
    assert_eq!(order.recv(), Ok(3));
}

/// The test runs itself again under a file-size limit, which cuts a write short as a full disk does.
#[test]
fn a_write_that_runs_out_of_room_keeps_the_old_file_and_the_game_goes_on() {
    const CHILD: &str = "QUADCADE_TEST_CHILD";
    if env::var_os(CHILD).is_some() {
        let mut store = Store::open();
        for score in 1..=3 {
            store.keep(Slot::Draft, "1".repeat(100_000));
            store.record("stage", Best { score, ..Best::default() });
            store.flush();
        }
        return assert_eq!(store.take_notices(), ["Cannot save for now: the file would be too large."]);
    }
    let home = tempdir().unwrap();
    Store::at(home.path().into()).keep(Slot::Draft, "0".into());
    let child = Command::new("sh")
        .args(["-c", r#"trap "" XFSZ; ulimit -f 8; exec "$0" --exact "$1""#])
        .args([env::current_exe().unwrap().as_os_str(), thread::current().name().unwrap().as_ref()])
        .env(CHILD, "1")
        .env("QUADCADE_HOME", home.path())
        .output()
        .unwrap();
    assert!(child.status.success(), "{}", String::from_utf8_lossy(&child.stdout));
    let store = Store::at(home.path().into());
    assert_eq!((store.slot(Slot::Draft), store.best("stage").map(|best| best.score)), (Some("0"), Some(3)));
    assert_eq!(names(home.path()), [".lock", "draft.json", "progress.json"]);
}
