//! A scratch user, and what the tests ask of every run.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex, Once};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::Value;
use tempfile::TempDir;

pub use crate::programs::{CPP, JAVA, JAVASCRIPT, PYTHON, RUST, edited};

/// A wait that takes this long would never end.
const PATIENCE: Duration = Duration::from_secs(180);

/// A launcher such as pyenv's takes longer than a verdict, so the real Python is put before it.
static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let usual = env::var_os("PATH").unwrap();
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = asked.map(|output| PathBuf::from(Run::from(output).out.trim()));
    let folder = python.ok().and_then(|python| Some(python.parent()?.to_owned()));
    let mut folders: Vec<PathBuf> = env::split_paths(&usual).collect();
    let launcher = which::which("python3").ok();
    let place = folders
        .iter()
        .position(|one| launcher.as_ref().and_then(|path| path.parent()) == Some(one));
    if let Some((place, folder)) = place.zip(folder) {
        folders.insert(place, folder);
    }
    env::join_paths(folders).unwrap()
});

/// Has a working folder, a progress store and a temporary folder of their own.
pub struct User {
    folder: TempDir,
    variables: Vec<(&'static str, OsString)>,
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl User {
    pub fn new() -> Self {
        let user = Self { folder: TempDir::new().unwrap(), variables: Vec::new() };
        fs::create_dir(user.path("tmp")).unwrap();
        user
    }

    /// Sets a variable for all of this user's commands.
    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nqueens"));
        command.args(arguments.split_whitespace()).current_dir(self.folder.path());
        command.env("NQUEENS_HOME", self.path("home")).env("TMPDIR", self.path("tmp"));
        // All tests share one cache, since an entry takes seconds to make.
        command.env("NQUEENS_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command.env("PATH", &*PATH);
        // No search may end by the clock, or its result would depend on the machine.
        command.env("NQUEENS_SEARCH_SECONDS", PATIENCE.as_secs().to_string());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command.envs(self.variables.iter().cloned());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    pub fn run_in(&self, folder: &str, arguments: &str) -> Run {
        Run::of(self.command(arguments).current_dir(self.path(folder)))
    }

    pub fn spawn(&self, arguments: &str) -> Child {
        self.command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    /// Also holds the judge to leaving the file as it was, and no scratch file behind.
    pub fn judge(&self, name: &str, source: impl AsRef<[u8]>, flags: &str) -> Value {
        self.write(name, &source);
        // Made in the background, the entry would not be there before the tests are over.
        static FILL_CACHE: Once = Once::new();
        if name.ends_with(".cpp") || name.ends_with(".c") {
            FILL_CACHE.call_once(|| drop(Self::new().run("fill-cache cpp")));
        }
        let locates = flags.contains("--fix") || flags.contains("--locate");
        let flags = format!("{flags} {}", if locates { "" } else { "--no-locate" });
        let run = Run::of(self.command(&format!("judge --json {flags}")).arg(name));
        assert_eq!(fs::read(self.path(name)).unwrap(), source.as_ref());
        assert!(self.has_no_scratch());
        let report = run.json();
        let code = report["verdict"].as_str().map_or(2, |verdict| i32::from(verdict != "accepted"));
        assert_eq!(run.code, code, "{run:?}");
        report
    }

    pub fn has_no_scratch(&self) -> bool {
        fs::read_dir(self.path("tmp")).unwrap().next().is_none()
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        Self::from(command.output().unwrap())
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no JSON: {self:?}"))
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Holds the exit code, and that `text` is on the stream that goes with it.
    #[track_caller]
    pub fn expect(self, code: i32, text: &str) -> Self {
        let stream = if code == 2 { &self.err } else { &self.out };
        assert!(
            self.code == code && stream.contains(text),
            "wanted {code} and {text:?}, got {}\n{}\n{}",
            self.code,
            self.out,
            self.err
        );
        self
    }
}

impl From<std::process::Output> for Run {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

/// A command that runs on a pseudo-terminal. Dropping it ends the command.
#[cfg(unix)]
pub struct Terminal {
    child: Child,
    keyboard: fs::File,
    screen: std::sync::mpsc::Receiver<u8>,
}

#[cfg(unix)]
impl Terminal {
    pub fn start(mut command: Command) -> Self {
        use rustix::fs::{Mode, OFlags};
        use rustix::{io, pty};
        use std::io::{BufReader, Read};

        let ours = pty::openpt(pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY).unwrap();
        io::fcntl_setfd(&ours, io::FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&ours).and_then(|()| pty::unlockpt(&ours)).unwrap();
        let name = pty::ptsname(&ours, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let theirs = rustix::fs::open(name, flags, Mode::empty()).unwrap();
        let stream = || theirs.try_clone().unwrap();
        command.env("TERM", "xterm").stdin(stream()).stdout(stream()).stderr(stream());

        let keyboard = fs::File::from(ours);
        let output = BufReader::new(keyboard.try_clone().unwrap());
        let (sender, screen) = std::sync::mpsc::channel();
        thread::spawn(move || {
            output.bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        });
        Self { child: command.spawn().unwrap(), keyboard, screen }
    }

    /// Gives all that appears up to the end of `text`.
    #[track_caller]
    pub fn read_until(&mut self, text: &str) -> String {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            match self.screen.recv_timeout(PATIENCE) {
                Ok(byte) => seen.push(byte),
                Err(_) => panic!("no {text:?} in\n{}", String::from_utf8_lossy(&seen)),
            }
        }
        String::from_utf8_lossy(&seen).into_owned()
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.keyboard, "{line}").unwrap();
    }
}

#[cfg(unix)]
impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The ids in a report's `causes` or `warnings`.
pub fn ids(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item["id"].as_str().unwrap())
        .filter(|&id| id != "unconfined")
        .collect()
}

/// Whether the language of this file name, or a language by its id, must be skipped here.
pub fn lacks(name: &str) -> bool {
    match name.rsplit('.').next().unwrap().to_lowercase().as_str() {
        "py" | "python" => lacks_program("python3", "the Python tests"),
        "cpp" | "cc" | "c" => lacks_program("g++", "the C++ tests"),
        "java" => lacks_program("javac", "the Java tests"),
        "js" | "mjs" | "cjs" | "javascript" => lacks_program("node", "the JavaScript tests"),
        _ => false,
    }
}

pub fn lacks_program(program: &str, tests: &str) -> bool {
    let is_missing = which::which(program).is_err();
    if is_missing {
        assert!(env::var_os("CI").is_none(), "CI needs {program} for {tests}");
        say_skipped(&format!("{tests}: there is no {program}"));
    }
    is_missing
}

pub fn is_unconfined(report: &Value) -> bool {
    let unconfined = report["warnings"].to_string().contains("unconfined");
    if unconfined {
        assert!(env::var_os("CI").is_none(), "CI needs a kernel that can confine");
        say_skipped("the tests of confinement: this kernel cannot confine");
    }
    unconfined
}

/// Says each thing once, however many tests it concerns.
pub fn say_skipped(what_and_why: &str) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SAID.lock().unwrap().insert(what_and_why.into()) {
        // `eprintln!` would be captured, and the skip would pass unseen.
        writeln!(std::io::stderr().lock(), "SKIPPED {what_and_why}").unwrap();
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// A program whose entry point has this body.
pub fn program(name: &str, body: &str) -> String {
    match name {
        "a.rs" => format!("fn solve_n_queens(n: i32) -> Vec<Vec<String>> {{ {body} }}"),
        "a.py" => format!("import os, time\ndef solveNQueens(n):\n    {body}\n"),
        "a.cpp" => format!("vector<vector<string>> solveNQueens(int n) {{ {body} }}"),
        "a.java" => {
            format!("class Solution {{ Object solveNQueens(int n) throws Exception {{ {body} }} }}")
        }
        _ => format!("function solveNQueens(n) {{ {body} }}"),
    }
}

/// Holds that `field` of a report has `text` in it.
#[track_caller]
pub fn assert_says(report: &Value, field: &str, text: &str) {
    let says = report[field].as_str().is_some_and(|said| said.contains(text));
    assert!(says, "wanted {text:?} in {field} of {report:#}");
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
