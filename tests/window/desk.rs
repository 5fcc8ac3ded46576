//! A private screen, a keyboard, a loudspeaker that writes to a file, and a data folder.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};
use tempfile::TempDir;

const PIXELS: usize = 640 * 480;
const OPENBOX: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
<applications><application class="*"><decor>no</decor><maximized>FILLS</maximized></application></applications>
</openbox_config>"#;

/// A game that is starved of the processor pauses itself, so only one runs at a time.
static TURN: Mutex<()> = Mutex::new(());

/// Killed when dropped.
pub struct Process(Child);

impl Process {
    pub fn of(command: &mut Command) -> Self {
        Self(command.spawn().unwrap())
    }

    /// Whether its main thread is waiting, rather than running or ready to.
    pub fn is_asleep(&self) -> bool {
        fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap().contains("S (sleeping)")
    }

    /// Its exit status and all that it complained of.
    pub fn end(&mut self) -> (Option<i32>, String) {
        until("the end", || self.0.try_wait().unwrap().is_some());
        let mut complaints = String::new();
        self.0.stderr.take().unwrap().read_to_string(&mut complaints).unwrap();
        (self.0.wait().unwrap().code(), complaints)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

pub struct Desk {
    processes: Vec<Process>,
    home: TempDir,
    display: String,
    _turn: MutexGuard<'static, ()>,
}

/// The one that Cargo built, unless QUADCADE_BINARY names an installed one.
pub fn binary() -> PathBuf {
    env::var_os("QUADCADE_BINARY").map_or(env!("CARGO_BIN_EXE_quadcade").into(), PathBuf::from)
}

/// Without them a test is skipped, or in CI fails.
pub fn has_tools(tools: &[&str]) -> bool {
    let is_installed =
        |tool: &&str| env::split_paths(&env::var_os("PATH").unwrap()).any(|folder| folder.join(tool).exists());
    let has_all = tools.iter().all(is_installed);
    if !has_all {
        assert!(env::var_os("CI").is_none(), "{tools:?} are needed");
        eprintln!("skipped: {tools:?} are needed");
    }
    has_all
}

#[track_caller]
pub fn until(what: &str, mut happened: impl FnMut() -> bool) {
    let end = Instant::now() + Duration::from_secs(30);
    while !happened() {
        assert!(Instant::now() < end, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

impl Desk {
    /// Windows fill the screen.
    pub fn new() -> Option<Self> {
        Self::managed(&OPENBOX.replace("FILLS", "yes"))
    }

    /// Windows have the size that they ask for.
    pub fn floating() -> Option<Self> {
        Self::managed(&OPENBOX.replace("FILLS", "no"))
    }

    fn managed(rules: &str) -> Option<Self> {
        if !has_tools(&["Xvfb", "openbox", "xdotool", "xrdb", "setxkbmap"]) {
            return None;
        }
        let (turn, home) = (TURN.lock().unwrap_or_else(PoisonError::into_inner), TempDir::new().unwrap());
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-screen", "0", "640x480x24", "-noreset", "-nocursor", "-fbdir"])
            .arg(home.path());
        let mut server = Process::of(server.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desk = Self { processes: vec![server], home, display: format!(":{number}"), _turn: turn };
        let sound = desk.home.path().join("sound.raw");
        desk.write(
            "alsa.conf",
            &format!("pcm.!default {{ type file slave.pcm {{ type null }} file {sound:?} format raw }}"),
        );
        let mut manager = desk.command("openbox");
        manager.arg("--config-file").arg(desk.write("openbox.xml", rules)).stderr(Stdio::null());
        desk.processes.insert(0, Process::of(&mut manager));
        until("the window manager", || !desk.xdotool(&["get_num_desktops"]).is_empty());
        // Openbox overlooks a window that comes while it starts. Once it has obeyed a request, it is listening.
        until("the window manager to listen", || {
            desk.xdotool(&["set_num_desktops", "1"]);
            desk.xdotool(&["get_num_desktops"]).trim() == "1"
        });
        Some(desk)
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home.path()).env("DISPLAY", &self.display).env("QUADCADE_HOME", self.home.path());
        command.env("ALSA_CONFIG_PATH", self.home.path().join("alsa.conf"));
        command
    }

    pub fn start(&self, arguments: &[&str]) -> Process {
        until("an empty screen", || self.count(0) == PIXELS);
        Process::of(self.command(binary()).args(arguments).stderr(Stdio::piped()))
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        String::from_utf8(self.command("xdotool").args(arguments).output().unwrap().stdout).unwrap()
    }

    pub fn keys(&self, keys: &[&str]) {
        self.xdotool(&[&["key", "--delay", "200"], keys].concat());
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.home.path().join(name)).unwrap_or_default()
    }

    pub fn picture(&self) -> Vec<u8> {
        let mut dump = fs::read(self.home.path().join("Xvfb_screen0")).unwrap();
        dump.split_off(dump.len() - 4 * PIXELS)
    }

    /// The pixels of this colour.
    pub fn count(&self, rgb: u32) -> usize {
        self.picture().chunks(4).filter(|pixel| pixel[..3] == rgb.to_le_bytes()[..3]).count()
    }

    pub fn moves(&self) -> bool {
        let before = self.picture();
        thread::sleep(Duration::from_millis(400));
        before != self.picture()
    }

    /// How often the picture is seen to change.
    pub fn changes_in(&self, time: Duration) -> usize {
        let (end, mut last, mut changes) = (Instant::now() + time, self.picture(), 0);
        while Instant::now() < end {
            thread::sleep(Duration::from_millis(2));
            changes += usize::from(std::mem::replace(&mut last, self.picture()) != last);
        }
        changes
    }

    /// The peak of all that has been played, up to 32,768.
    pub fn loudest(&self) -> u16 {
        let sound = fs::read(self.home.path().join("sound.raw")).unwrap_or_default();
        sound.chunks_exact(2).map(|sample| i16::from_le_bytes([sample[0], sample[1]]).unsigned_abs()).max().unwrap_or(0)
    }
}
