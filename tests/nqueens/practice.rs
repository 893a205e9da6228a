//! From `new` to accepted.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Command;

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{RUST, Run, User, edited, lacks, lacks_program, wait_until};

const UNDO: &str = "self.anti_diagonals[anti_diagonal] = false;";

fn cargo(user: &User, folder: &str, arguments: &str) -> Run {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments.split(' ')).arg("--offline").current_dir(user.path(folder));
    // Debug information would be a good part of each build.
    cargo.env("CARGO_PROFILE_DEV_DEBUG", "false");
    Run::of(cargo.env_remove("CARGO_TARGET_DIR"))
}

fn take_the_reference(user: &User, file: &str) {
    user.write(&format!("p/{file}"), user.run_in("p", "hint --solution").expect(0, "").out);
}

#[rstest]
#[case::python("python", "solution.py")]
#[ignore = "takes long"]
#[case::rust("rust", "src/solution.rs")]
#[ignore = "takes long"]
#[case::javascript("javascript", "solution.js")]
#[ignore = "takes long"]
#[case::cpp("cpp", "solution.cpp")]
#[ignore = "takes long"]
#[case::java("java", "Solution.java")]
fn the_stub_fails_and_the_reference_is_accepted(
    #[case] lang: &str,
    #[case] file: &str,
    #[values("boards", "count", "one")] task: &str,
) {
    if lacks(lang) {
        return;
    }
    let user = User::new();
    user.run(&format!("new p --lang {lang} --task {task}")).expect(0, file);
    user.run_in("p", "judge").expect(1, "runtime error at n = 1").expect(1, "for n = 1");
    user.run_in("p", "hint").expect(0, "Hint 1");
    take_the_reference(&user, file);
    let report = user.run("judge --json p").expect(0, "accepted").json();
    let practice = &report["practice"];
    let seen = json!([report["task"], practice["attempts"], practice["solution_shown"]]);
    assert_eq!(seen, json!([task, 2, true]));
}

#[test]
fn hints_climb_and_only_the_whole_exercise_counts_as_an_attempt() {
    let user = User::new();
    user.run("hint").expect(2, "nqueens new");
    user.run("new p").expect(0, "");
    for hint in ["One decision a row", "Three keys", "The undo", "The copy", "no further hint"] {
        user.run_in("p/src", "hint").expect(0, hint);
    }
    user.write("p/src/solution.rs", edited(RUST, UNDO, ""));
    user.run_in("p/src", "judge --no-locate").expect(1, "missing-undo");

    user.write("p/src/solution.rs", RUST);
    user.run("judge p --max-n 3").expect(0, "");
    user.run("judge p/src/solution.rs").expect(0, "");
    user.run("judge p").expect(0, "2 attempts, 4 hints").expect(0, "nqueens redo --task count");
    user.run_in("p", "hint").expect(0, "nqueens redo --task count");
    user.run("progress")
        .expect(0, "1. wrong answer at n = 4, missing-undo")
        .expect(0, "2. accepted");
}

#[test]
fn redo_never_loses_a_solution() {
    let user = User::new();
    user.run("new p --lang python").expect(0, "");
    let stub = user.read("p/solution.py");
    user.write("p/earlier/boards-1.py", "put here by the user");
    let mut written = vec![b"put here by the user".to_vec()];
    let rounds =
        [(&b"first"[..], ""), (b"not UTF-8: \xff", "--task count"), (b"", "--task boards")];
    for (solution, flags) in rounds {
        user.write("p/solution.py", solution);
        user.run_in("p", &format!("redo --minutes 20 {flags}")).expect(0, "20 minutes");
        written.push(solution.into());
    }
    assert_eq!(user.read("p/solution.py"), stub);
    user.run_in("p", "redo").expect(0, "holds the stub");

    let kept = fs::read_dir(user.path("p/earlier")).unwrap();
    let mut kept: Vec<_> = kept.map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    kept.sort();
    written.sort();
    assert_eq!(kept, written);
}

#[test]
fn a_redo_that_cannot_keep_the_solution_leaves_it_in_place() {
    let user = User::new();
    user.run("new p --lang python").expect(0, "");
    user.write("p/solution.py", "mine");
    user.write("p/earlier", "a file where the folder should be");
    user.run_in("p", "redo").expect(2, "cannot start a new round");
    assert_eq!(user.read("p/solution.py"), "mine");
}

#[test]
fn the_interview_is_read_from_the_command() {
    let user = User::new();
    let list = user.run("interview").expect(0, "1. ").out;
    let questions: Vec<_> = list.lines().map_while(|line| line.split_once(". ")).collect();
    for (number, question) in &questions {
        let answer = user.run(&format!("interview {number}")).expect(0, question).out;
        assert!(answer.lines().count() > 2 && !answer.contains(".md"), "{answer}");
    }
    user.run("interview 0").expect(2, &format!("1 to {}", questions.len()));
}

#[rstest]
#[case::named_members(r#"["crates/own"]"#, "crates/p")]
#[case::every_folder(r#"["crates/*"]"#, "crates/p")]
#[case::inside_a_member(r#"["crates/*"]"#, "crates/own/p")]
fn new_does_not_break_a_cargo_workspace(#[case] members: &str, #[case] folder: &str) {
    let user = User::new();
    user.write("Cargo.toml", format!("[workspace]\nresolver = '3'\nmembers = {members}"));
    user.write("crates/own/Cargo.toml", "[package]\nname = 'own'\nedition = '2024'");
    user.write("crates/own/src/lib.rs", "");
    for folder in [folder.to_owned(), format!("{folder}2")] {
        user.run(&format!("new {folder}")).expect(0, "");
        cargo(&user, &folder, "tree").expect(0, "nqueens-practice");
    }
    // This one is no crate, so it is either refused or no member.
    user.run(&format!("new {folder}3 --lang python"));
    cargo(&user, "", "tree").expect(0, "own");
}

#[cfg(target_os = "linux")]
#[test]
fn a_new_that_fails_half_way_leaves_nothing() {
    let user = User::new();
    // The first files fit in the longest path that Linux takes, and the checker's do not.
    let room = 4_096 - user.path("").as_os_str().len() - "src/solution.rs".len() - 10;
    user.run(&format!("new {}", "d/".repeat(room / 2))).expect(2, "cannot make");
    assert!(!user.path("d").exists() && !user.path("home").exists());
}

#[rstest]
#[case::judged(false)]
#[ignore = "takes long"]
#[case::and_tested_by_cargo(true)]
fn a_store_and_a_folder_of_the_first_release_open_whole(#[case] runs_cargo: bool) {
    if ["tar", "gzip"].iter().any(|tool| lacks_program(tool, "the test of the first release")) {
        return;
    }
    let user = User::new();
    let archive = Path::new("tests/fixtures/release_2d421db.tar.gz");
    Run::of(Command::new("tar").arg("-xzf").arg(archive).arg("-C").arg(user.path("")))
        .expect(0, "");
    let story = || user.run("progress --json").json()["practice"][0].take();
    let attempts = |story: Value| story["attempts"].as_array().unwrap().len();
    assert_eq!((story()["hints"].take(), attempts(story())), (json!(1), 3));
    user.run("progress").expect(0, "1 of 1").expect(0, "0 of 1");

    let solution = user.read("p/src/solution.rs");
    user.run("judge p").expect(0, "4 attempts, 1 hint");
    user.run_in("p", "redo --task count").expect(0, "Round 2");
    assert_eq!(user.read("p/earlier/boards-1.rs"), solution);
    take_the_reference(&user, "src/solution.rs");
    user.run("judge p").expect(0, "accepted");
    if runs_cargo {
        cargo(&user, "p", "test").expect(0, "1 passed");
    }
    assert_eq!((story()["rounds"][1]["lesson"].take(), attempts(story())), (json!("count"), 5));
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
    let run = cargo(&user, "p", "test").expect(101, "return every board for n = 1");
    assert!(!run.err.contains("warning"), "{}", run.err);

    user.write("p/src/solution.rs", format!("struct Solution;{}", impl_block()));
    cargo(&user, "p", "test").expect(0, "1 passed");
}

fn impl_block() -> String {
    edited(RUST, "pub struct Solution;", "")
}

#[test]
#[ignore = "takes long"]
fn plain_cargo_test_takes_any_paste_and_names_the_judge() {
    let (user, impl_block) = (User::new(), impl_block());
    user.run("new p").expect(0, "");
    let entry = RUST.lines().position(|line| line.contains("fn solve_n_queens")).unwrap() + 1;
    user.write("p/src/solution.rs", edited(RUST, UNDO, ""));
    let said = cargo(&user, "p", "test").expect(101, &format!("src/solution.rs:{entry}:1: ")).out;
    assert!(said.matches("nqueens judge").count() == 1 && !said.contains("lib.rs"), "{said}");

    let pasted = format!("//! Docs\n#![allow(unused)]\nuse super::Solution;{impl_block}");
    user.write("p/src/solution.rs", pasted);
    cargo(&user, "p", "test").expect(0, "1 passed");
    user.write("p/src/solution.rs", edited(RUST, "search.fill(0);", "Self::solve_n_queens(1);"));
    let errors = cargo(&user, "p", "test").err;
    assert!(errors.contains("overflowed"), "{errors}");
}

#[test]
#[ignore = "takes long"]
fn plain_cargo_test_works_in_later_rounds() {
    let user = User::new();
    user.run("new p").expect(0, "");
    for task in ["count", "one"] {
        user.run_in("p", &format!("redo --task {task}")).expect(0, "");
        cargo(&user, "p", "test").expect(101, "nqueens judge");
        take_the_reference(&user, "src/solution.rs");
        cargo(&user, "p", "test").expect(0, "1 passed");
    }
}

#[test]
fn watch_judges_each_save_even_by_renaming() {
    let user = User::new();
    user.run("new p").expect(0, "");
    let mut judge = user.spawn("judge --watch --json --no-locate p");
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

#[test]
fn watch_drops_a_run_when_the_file_is_saved_again() {
    let user = User::new();
    let never_ends =
        r#"std::fs::write("running", "").unwrap(); while n > 0 { std::thread::park() }"#;
    user.write("a.rs", edited(RUST, "search.fill(0);", never_ends));
    let mut judge = user.spawn("judge --watch --json --no-locate --time-limit 60 a.rs");
    let scratch = || fs::read_dir(user.path("tmp")).unwrap().flatten();
    wait_until("it runs", || scratch().any(|folder| folder.path().join("running").exists()));
    user.write("a.rs", RUST);
    let first = BufReader::new(judge.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert!(first.contains(r#""verdict":"accepted""#), "{first}");
}
