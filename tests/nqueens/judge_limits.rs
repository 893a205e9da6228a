//! Each limit has its verdict, and no ending leaves anything behind.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use rstest::rstest;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::support::{PYTHON, Run, User, lacks, program, wait_until};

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
#[ignore = "fills 2 GiB"]
fn the_compiler_has_a_memory_limit() {
    let report = User::new().judge(
        "a.rs",
        program("a.rs", "static BIG: [u8; 3 << 30] = [1; 3 << 30]; vec![]"),
        "",
    );
    assert_eq!(report["message"], "the compiler went past its memory limit of 2048 MiB");
}

fn folder_of(process: u32) -> Option<PathBuf> {
    fs::read_link(format!("/proc/{process}/cwd")).ok()
}

fn processes_working_in(user: &User) -> Vec<u32> {
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let all = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let is_inside = |folder: PathBuf| folder.starts_with(user.path("tmp"));
    all.filter(|&process| folder_of(process).is_some_and(is_inside)).collect()
}

/// Waits for a program that makes the file `running`.
fn running_program(user: &User) -> u32 {
    let scratch = || fs::read_dir(user.path("tmp")).unwrap().flatten();
    let has_started = || scratch().any(|folder| folder.path().join("running").exists());
    wait_until("the program runs", has_started);
    let [program] = processes_working_in(user).try_into().expect("there is one program");
    program
}

fn send(signal: Signal, process: u32) {
    kill_process(Pid::from_raw(process as i32).unwrap(), signal).unwrap();
}

fn is_stopped(process: u32) -> bool {
    fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|stat| stat.contains(") T "))
}

#[rstest]
#[case::ctrl_c(Signal::INT, true)]
#[case::terminated(Signal::TERM, true)]
#[case::killed(Signal::KILL, false)]
fn no_process_outlives_the_judge(#[case] signal: Signal, #[case] can_clean_up: bool) {
    let user = User::new();
    let body = r#"std::fs::write("running", "").unwrap(); loop { std::thread::park() }"#;
    user.write("a.rs", program("a.rs", body));
    let judge = user.spawn("judge --time-limit 60 a.rs");
    running_program(&user);

    send(signal, judge.id());
    let run = Run::from(judge.wait_with_output().unwrap());
    wait_until("the program is gone", || processes_working_in(&user).is_empty());
    assert_eq!((user.has_no_scratch(), run.code == 130), (can_clean_up, can_clean_up));
}

#[rstest]
#[case::ctrl_z(Signal::TSTP, true)]
#[ignore = "takes long"]
#[case::suspended_judge(Signal::STOP, true)]
#[ignore = "takes long"]
#[case::program_that_gets_no_core(Signal::STOP, false)]
fn a_program_stops_with_the_judge_and_is_not_charged_for_that_time(
    #[case] signal: Signal,
    #[case] goes_to_judge: bool,
) {
    if lacks("py") {
        return;
    }
    let user = User::new();
    let body = "open('running', 'a')\n    while not os.path.exists('go'): time.sleep(0.01)\n    return [['Q']]";
    user.write("a.py", program("a.py", body));
    let mut command = user.command("judge --time-limit 0.7 --max-n 1 a.py");
    // As under a shell. Ctrl-Z has no effect on a group without a parent outside it.
    let judge = command.process_group(0).stdout(Stdio::piped()).spawn().unwrap();
    let program = running_program(&user);
    let target = if goes_to_judge { judge.id() } else { program };

    send(signal, target);
    wait_until("the program is stopped", || is_stopped(program));
    fs::write(folder_of(program).unwrap().join("go"), "").unwrap();
    let longer_than_the_limit = Duration::from_millis(2_300);
    thread::sleep(longer_than_the_limit);
    send(Signal::CONT, target);
    Run::from(judge.wait_with_output().unwrap()).expect(0, "accepted");
}

#[test]
#[ignore = "takes long"]
fn killing_a_stopped_judge_leaves_no_stopped_compiler() {
    if lacks("cpp") {
        return;
    }
    let user = User::new();
    user.write("a.cpp", crate::support::CPP);
    // At this size the build is an optimised one, which takes seconds.
    let mut judge = user.spawn("judge --max-n 12 a.cpp");
    wait_until("the compiler has a child", || processes_working_in(&user).len() > 1);
    send(Signal::STOP, judge.id());
    wait_until("both are stopped", || processes_working_in(&user).into_iter().all(is_stopped));
    judge.kill().unwrap();
    judge.wait().unwrap();
    wait_until("both are gone", || processes_working_in(&user).is_empty());
}

#[test]
fn a_crash_in_a_later_call_is_not_among_the_prints() {
    if lacks("cpp") {
        return;
    }
    let body = "cout << n; if (n > 1) vector<int>()[n] = 0; return {};";
    let report = User::new().judge("a.cpp", program("a.cpp", body), "");
    assert_eq!(json!([report["verdict"], report["prints"]]), json!(["wrong_answer", "1"]));
}

#[test]
fn a_very_large_file_is_judged_but_not_assessed_or_made_into_drills() {
    if lacks("py") {
        return;
    }
    let (user, source) = (User::new(), PYTHON.to_owned() + &"# a remark\n".repeat(40_000));
    let report = user.judge("a.py", source, "--assess --max-n 4");
    assert_eq!(
        json!([report["verdict"], report["notes"][0]["id"]]),
        json!(["accepted", "too-large"])
    );
    user.run("review make --from a.py").expect(2, "too large");
}
