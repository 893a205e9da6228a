//! From `new` to accepted.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Command;

use rstest::rstest;
use serde_json::json;

use crate::support::{RUST, Run, User, edited, lacks};

#[rstest]
#[case("rust", "src/solution.rs")]
#[case("python", "solution.py")]
#[case("cpp", "solution.cpp")]
#[case("java", "Solution.java")]
#[case("javascript", "solution.js")]
fn the_stub_fails_and_the_reference_solution_passes(#[case] lang: &str, #[case] file: &str) {
    if lacks(lang) {
        return;
    }
    let user = User::new();
    user.run(&format!("new p --lang {lang}")).expect(0, file);
    user.run_in("p", "judge").expect(1, "return every board for n = 1");
    user.run_in("p", "hint").expect(0, "Hint 1");
    user.write(&format!("p/{file}"), user.run_in("p", "hint --solution").out);
    let practice = user.run("judge --json p").expect(0, "accepted").json()["practice"].take();
    assert_eq!((&practice["attempts"], &practice["solution_shown"]), (&json!(2), &json!(true)));
}

#[test]
fn hints_climb_and_speak_to_a_failure_first() {
    let user = User::new();
    user.run("hint").expect(2, "nqueens new");
    user.run("new p").expect(0, "");
    user.run_in("p", "hint").expect(0, "One decision a row");
    user.write("p/src/solution.rs", edited(RUST, "self.ups[up] = false;", ""));
    user.run_in("p/src", "judge").expect(1, "Likely missing-undo");
    for hint in ["trace 4 --fault missing-undo", "Three keys", "The undo", "The copy", "every hint"]
    {
        user.run_in("p/src", "hint").expect(0, hint);
    }

    user.write("p/src/solution.rs", RUST);
    user.run("judge p --max-n 3").expect(0, "");
    user.run("judge p/src/solution.rs").expect(0, "");
    let run = user.run("judge p").expect(0, "with 2 attempts and 5 hints");
    run.expect(0, "bitmask").expect(0, "An interviewer would now ask");
    user.run("progress")
        .expect(0, "1. wrong answer at n = 4, likely missing-undo\n  2. accepted\n");
}

#[test]
fn a_folder_with_files_is_refused() {
    let user = User::new();
    user.write("p/README.md", "mine");
    user.run("new p").expect(2, "nothing is overwritten");
    assert_eq!(
        (user.read("p/README.md").as_str(), fs::read_dir(user.path("p")).unwrap().count()),
        ("mine", 1)
    );
}

#[test]
fn plain_cargo_test_works_offline() {
    let user = User::new();
    user.run("new p").expect(0, "");
    let cargo_test = || {
        let mut cargo = Command::new(env!("CARGO"));
        Run::of(
            cargo
                .args(["test", "--offline"])
                .current_dir(user.path("p"))
                .env_remove("CARGO_TARGET_DIR"),
        )
    };
    let run = cargo_test().expect(101, "return every board for n = 1");
    assert!(!run.err.contains("warning"), "{}", run.err);

    let solutions = [
        (edited(RUST, "self.ups[up] = false;", ""), 101, "Likely missing-undo"),
        (RUST.into(), 0, "1 passed"),
        (format!("//! Docs\npub struct Solution;\n{RUST}"), 0, "1 passed"),
        (format!("struct Solution;\n{RUST}"), 0, "1 passed"),
        (format!("//! Docs\n#![allow(unused)]\nuse super::Solution;\n{RUST}"), 0, "1 passed"),
    ];
    for (solution, code, text) in solutions {
        user.write("p/src/solution.rs", solution);
        cargo_test().expect(code, text);
    }
}

#[test]
fn watch_judges_each_save_even_by_renaming() {
    let user = User::new();
    user.run("new p").expect(0, "");
    let mut judge = user.spawn("judge --watch --json p");
    let mut reports = BufReader::new(judge.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut seen = vec![reports.next().unwrap()];
    user.write("p/src/solution.rs", "fn");
    seen.push(reports.next().unwrap());
    user.write("p/src/.swap", RUST);
    fs::rename(user.path("p/src/.swap"), user.path("p/src/solution.rs")).unwrap();
    seen.push(reports.next().unwrap());
    judge.kill().unwrap();
    judge.wait().unwrap();
    for (report, verdict) in seen.iter().zip(["runtime_error", "compile_error", "accepted"]) {
        assert!(report.contains(&format!(r#""verdict":"{verdict}""#)), "{report}");
    }
}
