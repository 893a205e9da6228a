//! What a verdict costs beside building and running the same file by hand, and what the line adds.
//!
//! Arguments pick some of the parts, as in `cargo bench --bench judge -- warm cpp cold step locate`.

mod timing;

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tempfile::TempDir;
use timing::fastest;

const ROUNDS: usize = 3;
const STYLES: [&str; 3] = ["sets", "helper", "masks"];
const CPP_STYLES: [&str; 8] =
    ["sets", "helper", "masks", "arrays", "copies", "mirror", "scan", "stack"];
/// A compiler as MinGW is: it has no library for the address sanitizer.
const WITHOUT_SANITIZER: &str = r#"#!/bin/sh
case " $* " in *" -c "*) ;; *-fsanitize=address*) exec GXX "$@" -lno_sanitizer;; esac
exec GXX "$@"
"#;
/// Every seventh file of the corpus keeps the run within a few minutes.
const STRIDE: usize = 7;
const LONGEST_FILL: Duration = Duration::from_secs(120);

/// How a solution is built and called for n = 1 to 9 without the judge.
struct ByHand {
    language: &'static str,
    file: &'static str,
    before: &'static str,
    after: &'static str,
    commands: &'static [&'static str],
}

const CPP: ByHand = ByHand {
    language: "cpp",
    file: "bare.cpp",
    before: "#include <bits/stdc++.h>\n",
    after: "int main() { for (int n = 1; n <= 9; n++) cout << Solution().solveNQueens(n).size() << endl; }",
    commands: &["g++ -std=c++20 -O2 bare.cpp -o bare", "./bare"],
};

const BY_HAND: [ByHand; 5] = [
    CPP,
    ByHand {
        language: "java",
        file: "Bare.java",
        before: "",
        after: "class Bare { public static void main(String[] arguments) {
            for (int n = 1; n <= 9; n++) System.out.println(new Solution().solveNQueens(n).size()); } }",
        commands: &["javac Bare.java", "java -cp . Bare"],
    },
    ByHand {
        language: "rust",
        file: "bare.rs",
        before: "",
        after: r#"fn main() { for n in 1..=9 { println!("{}", Solution::solve_n_queens(n).len()); } }"#,
        commands: &["rustc -O --edition=2024 bare.rs", "./bare"],
    },
    ByHand {
        language: "python",
        file: "bare.py",
        before: "",
        after: "for n in range(1, 10): print(len(Solution().solveNQueens(n)))",
        commands: &["python3 bare.py"],
    },
    ByHand {
        language: "javascript",
        file: "bare.js",
        before: "",
        after: "for (let n = 1; n <= 9; n++) console.log(solveNQueens(n).length);",
        commands: &["node bare.js"],
    },
];

fn main() {
    let parts: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|asked| asked == part);
    let folder = TempDir::new().unwrap();
    let warm = folder.path().join("warm");
    if wants("cold") {
        first_verdict(folder.path());
    }
    if wants("warm") || wants("step") || wants("locate") {
        fill(&warm);
    }
    if wants("warm") {
        verdicts(folder.path(), &warm);
    }
    if wants("cpp") {
        cpp_verdicts(folder.path());
    }
    if wants("step") {
        watching(&warm);
    }
    if wants("locate") {
        locating(&warm);
    }
}

fn nqueens(cache: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nqueens"));
    command.env("NQUEENS_CACHE", cache);
    command
}

/// The seconds that a verdict takes. `code` is the exit code that it must have.
fn judge(file: &Path, flag: &str, cache: &Path, code: i32) -> f64 {
    let started = Instant::now();
    let output = nqueens(cache).args(["judge", flag]).arg(file).output().unwrap();
    assert_eq!(output.status.code(), Some(code), "{}: {output:?}", file.display());
    started.elapsed().as_secs_f64()
}

fn fill(cache: &Path) {
    for language in ["cpp", "java"] {
        let output = nqueens(cache).args(["fill-cache", language]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

impl ByHand {
    fn program(&self, style: &str) -> PathBuf {
        let path = format!("src/language/{}/programs/{style}", self.language);
        Path::new(&path).with_extension(Path::new(self.file).extension().unwrap())
    }

    fn run(&self, program: &Path, folder: &Path) {
        let source = fs::read_to_string(program).unwrap();
        fs::write(folder.join(self.file), [self.before, &source, self.after].concat()).unwrap();
        let mut printed = Vec::new();
        for line in self.commands {
            let (name, arguments) = line.split_once(' ').unwrap_or((line, ""));
            let tool = name.strip_prefix("./").map_or(name.into(), |built| folder.join(built));
            let mut command = Command::new(tool);
            let output =
                command.args(arguments.split_whitespace()).current_dir(folder).output().unwrap();
            assert!(output.status.success(), "{line}: {output:?}");
            printed = output.stdout;
        }
        assert!(printed.trim_ascii_end().ends_with(b"352"), "{}", program.display());
    }
}

fn verdicts(folder: &Path, cache: &Path) {
    println!("A right file, warm cache   bare ms  judge ms   ratio");
    for by_hand in &BY_HAND {
        for style in STYLES {
            let program = by_hand.program(style);
            let bare = || by_hand.run(&program, folder);
            let judged = || _ = judge(&program, "--no-locate", cache, 0);
            let [bare, judged] = fastest(ROUNDS, [&bare, &judged]);
            let (name, ratio) = (format!("{}, {style}", by_hand.language), judged / bare);
            println!("  {name:<24} {:>7.0} {:>9.0} {ratio:>7.2}", bare * 1e3, judged * 1e3);
        }
    }
    println!();
}

fn cpp_verdicts(folder: &Path) {
    let (cache, bin) = (folder.join("cpp"), folder.join("bin"));
    let real = format!("{:?}", which::which("g++").unwrap());
    fs::create_dir(&bin).unwrap();
    fs::write(bin.join("g++"), WITHOUT_SANITIZER.replace("GXX", &real)).unwrap();
    assert!(Command::new("chmod").arg("+x").arg(bin.join("g++")).status().unwrap().success());
    let usual = env::var_os("PATH").unwrap();
    let without = env::join_paths([bin].into_iter().chain(env::split_paths(&usual))).unwrap();
    let run = |path: &OsStr, arguments: &[&OsStr]| {
        let output = nqueens(&cache).env("PATH", path).args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    };
    let judge = |path: &OsStr, file: &Path| run(path, &["judge".as_ref(), file.as_ref()]);
    // The first verdict learns what the compiler lacks, and starts to fill the cache.
    for path in [&without, &usual] {
        judge(path, &CPP.program("sets"));
        wait_for_filler(&cache);
        run(path, &["fill-cache".as_ref(), "cpp".as_ref()]);
    }

    println!("C++, warm cache   bare ms   ratio   without sanitizers");
    for style in CPP_STYLES {
        let program = CPP.program(style);
        let bare = || CPP.run(&program, folder);
        let (checked, plain) = (|| judge(&usual, &program), || judge(&without, &program));
        let [bare, checked, plain] = fastest(ROUNDS, [&bare, &checked, &plain]);
        println!("  {style:<15} {:>7.0} {:>7.2} {:>7.2}", bare * 1e3, checked / bare, plain / bare);
    }
    println!();
}

/// The first verdict shares the machine with the process that fills the cache.
fn first_verdict(folder: &Path) {
    let program = CPP.program("sets");
    // No cache can be made below a plain file.
    fs::write(folder.join("file"), "").unwrap();
    let unfillable = folder.join("file/cache");
    let (mut without, mut cold) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..2 {
        without = without.min(judge(&program, "--no-locate", &unfillable, 0));
        let cache = TempDir::new_in(folder).unwrap();
        cold = cold.min(judge(&program, "--no-locate", cache.path(), 0));
        wait_for_seal(cache.path());
    }
    println!("The first C++ verdict");
    println!(
        "  {without:.2} s with no cache, {cold:.2} s while one fills: ratio {:.2}\n",
        cold / without
    );
}

/// Only one process fills the cache at a time, and it holds this lock.
fn wait_for_filler(cache: &Path) {
    fs::File::open(cache.join("cpp.lock")).unwrap().lock().unwrap();
}

/// An entry is finished once it has a seal. Until then its making would slow what is timed next.
fn wait_for_seal(cache: &Path) {
    let started = Instant::now();
    let entries = || fs::read_dir(cache).unwrap().flatten();
    while !entries().any(|entry| entry.path().join("seal").exists()) {
        assert!(started.elapsed() < LONGEST_FILL, "the cache does not fill");
        thread::sleep(Duration::from_millis(100));
    }
}

/// A sample of the files that each folder's `expected.tsv` names, as far as the judge calls them wrong.
fn corpus(cache: &Path) -> Vec<PathBuf> {
    let folders = fs::read_dir("tests/corpus").expect("tests/corpus holds the wrong programs");
    let mut files = Vec::new();
    for folder in folders.map(|entry| entry.unwrap().path()) {
        let Ok(table) = fs::read_to_string(folder.join("expected.tsv")) else { continue };
        let names = table.lines().skip(1).filter_map(|row| row.split('\t').next());
        files.extend(names.filter(|name| !name.is_empty()).map(|name| folder.join(name)));
    }
    files.sort();
    let is_wrong = |file: &PathBuf| {
        let output = nqueens(cache).args(["judge", "--no-locate"]).arg(file).output().unwrap();
        output.status.code() == Some(1)
    };
    files.into_iter().step_by(STRIDE).filter(is_wrong).collect()
}

/// The seconds until the verdict alone is over, and until the wrong step is on the screen.
fn time_to_step(file: &Path, cache: &Path) -> Option<[f64; 2]> {
    let alone = judge(file, "--no-locate", cache, 1);
    let started = Instant::now();
    let mut command = nqueens(cache);
    // With no time for edits, the run ends soon after the step.
    command.env("NQUEENS_SEARCH_SECONDS", "0").arg("judge").arg(file).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let is_shown = lines.any(|line| line.starts_with("The wrong step"));
    let seconds = started.elapsed().as_secs_f64();
    lines.for_each(drop);
    child.wait().unwrap();
    is_shown.then_some([alone, seconds])
}

fn watching(cache: &Path) {
    let files = corpus(cache).into_iter();
    let times: Vec<[f64; 2]> = files.filter_map(|file| time_to_step(&file, cache)).collect();
    let ratios: Vec<f64> = times.iter().map(|[alone, with_step]| with_step / alone).collect();
    let [alone, with_step] =
        [0, 1].map(|side| median(&Vec::from_iter(times.iter().map(|one| one[side]))));
    println!("{} wrong files with a step, warm cache", times.len());
    println!("  median wait: {alone:.2} s for the verdict, {with_step:.2} s for verdict and step");
    let highest = ratios.iter().copied().fold(0.0, f64::max);
    println!("  each file's ratio: median {:.2}, highest {highest:.2}\n", median(&ratios));
}

fn locating(cache: &Path) {
    let waits: Vec<Wait> = corpus(cache).iter().map(|file| Wait::for_line(file, cache)).collect();
    type Belongs = fn(&Wait) -> bool;
    let kinds: [(&str, Belongs); 3] = [
        ("wrong files", |_| true),
        ("whole programs", |wait| wait.is_whole_program),
        ("searches that find nothing", |wait| wait.finds_nothing),
    ];
    for (kind, belongs) in kinds {
        let of_each = |measure: fn(&Wait) -> f64| {
            Vec::from_iter(waits.iter().filter(|wait| belongs(wait)).map(measure))
        };
        let ratios = of_each(|wait| wait.with_line / wait.alone);
        let (alone, with_line) =
            (median(&of_each(|wait| wait.alone)), median(&of_each(|wait| wait.with_line)));
        println!("{} {kind}, warm cache", ratios.len());
        println!("  median wait: {alone:.2} s for the verdict, {with_line:.2} s with the line");
        let highest = ratios.iter().copied().fold(0.0, f64::max);
        println!("  each file's ratio: median {:.2}, highest {highest:.2}", median(&ratios));
    }
}

struct Wait {
    alone: f64,
    with_line: f64,
    finds_nothing: bool,
    is_whole_program: bool,
}

impl Wait {
    fn for_line(file: &Path, cache: &Path) -> Self {
        let alone = judge(file, "--no-locate", cache, 1);
        let started = Instant::now();
        let output = nqueens(cache).args(["judge", "--fix"]).arg(file).output().unwrap();
        let with_line = started.elapsed().as_secs_f64();
        let report = String::from_utf8_lossy(&output.stdout);
        let finds_nothing = report.contains("No small edit was found");
        let is_whole_program = report.contains("Judged what the program prints");
        Self { alone, with_line, finds_nothing, is_whole_program }
    }
}

fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}
