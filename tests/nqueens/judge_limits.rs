//! Each limit has its verdict, and no ending leaves anything behind.

use std::time::{Duration, Instant};
use std::{fs, thread};

use rstest::rstest;
use serde_json::json;

use crate::support::{Run, User, lacks};

/// A program whose entry point has this body.
pub fn program(name: &str, body: &str) -> String {
    match name {
        "a.rs" => format!("fn solve_n_queens(n: i32) -> Vec<Vec<String>> {{ {body} }}"),
        "a.py" => format!("import os, time\ndef solveNQueens(n):\n    {body}\n"),
        "a.cpp" => format!("vector<vector<string>> solveNQueens(int n) {{ {body} }}"),
        "a.java" => format!("class Solution {{ Object solveNQueens(int n) {{ {body} }} }}"),
        _ => format!("function solveNQueens(n) {{ {body} }}"),
    }
}

#[rstest]
#[case("a.rs", "loop {}", "--time-limit 0.2", "time_limit", "")]
#[case("a.py", "time.sleep(60)", "--time-limit 0.3", "time_limit", "on the clock")]
#[case(
    "a.py",
    "x = b'x' * (200 << 20); time.sleep(9)",
    "--memory-limit 64",
    "memory_limit",
    "64 MiB"
)]
#[case("a.py", "return [0] * 10**15", "", "memory_limit", "512 MiB")]
#[case("a.rs", "Vec::with_capacity(1 << 50)", "", "memory_limit", "512 MiB")]
#[case("a.java", "return new long[1 << 30];", "", "memory_limit", "512 MiB")]
#[case(
    "a.js",
    "for (const all = []; ; ) all.push(Array(1e5).fill(n))",
    "--memory-limit 96",
    "memory_limit",
    "96 MiB"
)]
#[case(
    "a.rs",
    "loop { std::thread::spawn(|| loop { std::thread::park() }); }",
    "",
    "memory_limit",
    "threads"
)]
#[case("a.py", "while True: print('Q' * 10**6)", "", "output_limit", "printed over 256 MiB")]
#[case("a.js", "for (;;) console.log('Q'.repeat(1e6))", "", "output_limit", "printed over 256 MiB")]
#[case("a.py", "return [['Q' * 10**7]]", "", "output_limit", "answer")]
#[case("a.py", "return [[]] * 300_000", "", "output_limit", "answer")]
#[case("a.py", "for i in count(): open(str(i), 'w').close()", "", "output_limit", "files")]
#[case("a.rs", "solve_n_queens(n)", "", "runtime_error", "stack overflow")]
#[case("a.py", "return solveNQueens(n)", "", "runtime_error", "stack overflow")]
#[case("a.cpp", "return solveNQueens(n);", "", "runtime_error", "stack overflow")]
#[case("a.java", "return solveNQueens(n);", "", "runtime_error", "stack overflow")]
#[case("a.js", "return solveNQueens(n)", "", "runtime_error", "stack overflow")]
#[case("a.py", "sys.exit(0)", "", "runtime_error", "SystemExit")]
#[case("a.rs", "std::process::exit(0)", "", "runtime_error", "ended before")]
#[case("a.js", "process.exit(0)", "", "runtime_error", "ended before")]
fn a_limit_has_its_own_verdict(
    #[case] name: &str,
    #[case] body: &str,
    #[case] flags: &str,
    #[case] verdict: &str,
    #[case] message: &str,
) {
    if lacks(name) {
        return;
    }
    let mut report = User::new().judge(name, program(name, body), flags);
    assert!(report["prints"].take().as_str().unwrap().len() <= 64 << 10);
    assert_eq!((&report["verdict"], &report["n"]), (&json!(verdict), &json!(1)), "{report:#}");
    assert!(report["message"].as_str().unwrap().contains(message), "{report:#}");
}

#[test]
fn the_compiler_has_a_memory_limit() {
    let report = User::new().judge(
        "a.rs",
        program("a.rs", "static BIG: [u8; 3 << 30] = [1; 3 << 30]; vec![]"),
        "",
    );
    assert_eq!(report["message"], "the compiler went past its memory limit of 2048 MiB");
}

#[track_caller]
fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

fn processes_working_in(user: &User) -> usize {
    let folders = fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| fs::read_link(entry.ok()?.path().join("cwd")).ok());
    folders.filter(|folder| folder.starts_with(user.path("tmp"))).count()
}

#[rstest]
#[case::ctrl_c("INT", true)]
#[case::terminated("TERM", true)]
#[case::killed("KILL", false)]
fn no_process_outlives_the_judge(#[case] signal: &str, #[case] can_clean_up: bool) {
    let user = User::new();
    user.write(
        "a.rs",
        program("a.rs", r#"std::fs::write("running", "").unwrap(); loop { std::thread::park() }"#),
    );
    let judge = user.spawn("judge --time-limit 60 a.rs");
    let scratch = || fs::read_dir(user.path("tmp")).unwrap().flatten();
    wait_until("the program runs", || {
        scratch().any(|folder| folder.path().join("running").exists())
    });
    assert_eq!(processes_working_in(&user), 1);

    let kill = format!("kill -{signal} {}", judge.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let run = Run::from(judge.wait_with_output().unwrap());
    wait_until("the program is gone", || processes_working_in(&user) == 0);
    assert_eq!((user.has_no_scratch(), run.code == 130), (can_clean_up, can_clean_up));
}
