//! The mock interview, and what `progress` says to do next.

use std::io::Write;

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Run, User, edited, lacks};

fn program(lang: &str, file: &str) -> String {
    std::fs::read_to_string(format!("src/language/{lang}/programs/{file}")).unwrap()
}

fn questions(user: &User, flags: &str) -> Vec<Value> {
    user.run(&format!("interview --json --mock {flags}")).expect(0, "").json_lines()
}

fn answer_to<'q>(questions: &'q [Value], kind: &str) -> &'q str {
    questions.iter().find(|one| one["kind"] == kind).unwrap()["answer"].as_str().unwrap()
}

fn reply(user: &User, flags: &str, answers: &[&str]) -> Run {
    let mut child = user.spawn(&format!("interview --mock {flags}"));
    child.stdin.take().unwrap().write_all(answers.join("\r\n").as_bytes()).unwrap();
    child.wait_with_output().unwrap().into()
}

#[rstest]
#[case("python", "sets.py", "a", "b")]
#[case("python", "shared.py", "b", "a")]
#[case("javascript", "copies.js", "b", "b")]
#[case("rust", "masks.rs", "a", "a")]
#[ignore = "takes long"]
#[case("cpp", "helper.cpp", "b", "b")]
#[ignore = "takes long"]
#[case("java", "arrays.java", "a", "b")]
fn the_answers_come_from_the_learners_own_code(
    #[case] lang: &str,
    #[case] file: &str,
    #[case] time: &str,
    #[case] space: &str,
) {
    if lacks(lang) {
        return;
    }
    let (user, flags) = (User::new(), format!("{file} --seed 1"));
    user.write(file, program(lang, file));
    let questions = questions(&user, &flags);
    assert!(questions.len() >= 6 && !user.path("home").exists(), "{questions:#?}");
    assert_eq!(answer_to(&questions, "placements"), "16");
    assert_eq!(["time", "space"].map(|kind| &answer_to(&questions, kind)[..1]), [time, space]);

    let answers: Vec<&str> = questions.iter().map(|one| one["answer"].as_str().unwrap()).collect();
    reply(&user, &flags, &answers).expect(0, "What does it cost?");
    assert!(user.has_no_scratch());
}

#[test]
fn a_missed_kind_comes_back_until_it_is_answered() {
    if lacks("python") {
        return;
    }
    let user = User::new();
    user.write("a.py", program("python", "sets.py"));
    let asked = questions(&user, "a.py --seed 2");
    let mut answers: Vec<&str> = asked.iter().map(|one| one["answer"].as_str().unwrap()).collect();
    let right = std::mem::replace(&mut answers[2], "line 1");
    reply(&user, "a.py --seed 2", &answers).expect(1, "Question 8 of 8").expect(1, "Score: 6 of 7");

    let kinds: Vec<Value> =
        questions(&user, "a.py").iter().map(|one| one["kind"].clone()).collect();
    assert_eq!(json!([kinds[0], kinds[7]]), json!(["refusing-line", "refusing-line"]));
    answers[2] = right;
    reply(&user, "a.py --seed 2", &answers).expect(0, "Score: 7 of 7");
    assert_eq!(user.run("progress --json").json()["missed_questions"], json!([]));
}

#[test]
fn only_an_accepted_file_is_asked_about() {
    if lacks("python") {
        return;
    }
    let user = User::new();
    user.run("interview --mock").expect(2, "name a file");
    user.run("new p --lang python").expect(0, "");
    user.run_in("p", "interview --mock").expect(2, "write your solution first");
    user.write("p/solution.py", edited(&program("python", "sets.py"), "range(n):", "range(1, n):"));
    user.run_in("p", "interview --mock").expect(2, "wrong answer at n = 1");
}

#[rstest]
#[case::unfinished(&[("missing-undo", 0)], "finish the round", "judge")]
#[case::long_ago(&[("", 5)], "5 days ago", "redo --task boards")]
#[case::returning(&[("base-case", 0), ("", 0), ("base-case", 0), ("", 0)], "base-case", "redo")]
#[case::untried(&[("base-case", 0), ("", 0)], "`count`", "redo --task count")]
fn progress_ends_with_the_next_thing_to_do(
    #[case] attempts: &[(&str, u64)],
    #[case] reason: &str,
    #[case] command: &str,
) {
    let user = User::new();
    user.run("progress").expect(0, "nqueens new practice\n");
    user.run("new p").expect(0, "");
    let mut store = user.read("home/progress.jsonl");
    let started: Value = serde_json::from_str(&store).unwrap();
    let (practice, now) = (&started["practice"], started["time"].as_u64().unwrap());
    for (place, &(cause, days_ago)) in attempts.iter().enumerate() {
        let verdict = if cause.is_empty() { "accepted" } else { "wrong_answer" };
        let mut event = json!({
            "version": 2, "time": now - days_ago * 86_400, "practice": practice, "event": "round",
            "lesson": "boards", "verdict": verdict, "cause": (!cause.is_empty()).then_some(cause),
        });
        if place == 2 {
            store += &format!("{event}\n");
        }
        event["event"] = "attempt".into();
        store += &format!("{event}\n");
    }
    user.write("home/progress.jsonl", store);
    let said = user.run("progress").expect(0, reason).out;
    assert!(said.ends_with(&format!("p && nqueens {command}\n")), "{said}");
}

#[test]
fn right_backtracking_in_the_round_one_needs_another_idea() {
    if lacks("python") {
        return;
    }
    let user = User::new();
    user.run("new p --lang python --task one").expect(0, "");
    let search = edited(&program("python", "stack.py"), "solveNQueens", "placeQueens");
    let first = edited(&search, "[draw(queens) for queens in fill([])]", "next(fill([]), [])");
    user.write("p/solution.py", first);
    let said = user.run_in("p", "judge --time-limit 0.3").expect(1, "need another idea").out;
    assert!(!said.contains("loop"), "{said}");
}
