//! Verdicts as editors and CI read them.

use regex_lite::Regex;
use serde_json::Value;

use crate::support::{PYTHON, User, lacks};

const FIRST_TRY: &str = include_str!("../fixtures/first-try.py");

#[test]
fn the_problem_matcher_of_a_practice_folder_reads_the_real_output() {
    if lacks("python") {
        return;
    }
    let user = User::new();
    user.run("new p --lang python").expect(0, "");
    let tasks: Value = serde_json::from_str(&user.read("p/.vscode/tasks.json")).unwrap();
    let (task, matcher) = (&tasks["tasks"][0], &tasks["tasks"][0]["problemMatcher"]);
    let arguments = task["command"].as_str().unwrap().strip_prefix("nqueens ").unwrap();
    let regex_of = |pattern: &Value| Regex::new(pattern.as_str().unwrap()).unwrap();

    user.write("p/solution.py", FIRST_TRY);
    let said = user.run_in("p", &arguments.replace("--watch", "")).expect(1, "").out;
    let pattern = regex_of(&matcher["pattern"]["regexp"]);
    assert!(said.lines().all(|line| pattern.is_match(line)), "{said}");
    let first = pattern.captures(said.lines().next().unwrap()).unwrap();
    let field = |name: &str| &first[matcher["pattern"][name].as_u64().unwrap() as usize];
    assert_eq!(["file", "line", "severity"].map(field), ["solution.py", "21", "error"]);
    assert!(field("message").starts_with("wrong answer at n = 4, proven missing-undo: "));

    let mut watch = user.spawn(&format!("{arguments} p --no-locate"));
    let mut errors = std::io::BufRead::lines(std::io::BufReader::new(watch.stderr.take().unwrap()));
    let mut has = |name: &str| {
        errors.any(|line| regex_of(&matcher["background"][name]).is_match(&line.unwrap()))
    };
    assert!(has("endsPattern"));
    user.write("p/solution.py", PYTHON);
    assert!(has("beginsPattern") && has("endsPattern"));
    watch.kill().unwrap();
    assert!(watch.wait_with_output().unwrap().stdout.starts_with(b"p/solution.py:1:1: error: "));
}

#[test]
fn every_failure_has_a_line_and_users_text_stays_text() {
    if lacks("python") {
        return;
    }
    let user = User::new();
    user.write("in/right.py", PYTHON);
    user.write("in/a,b%.py", "def solveNQueens(n):\n    raise ValueError('50%\\n::stop')\n");
    user.write("in/needs.py", "import absent_package\nprint(1)\n");
    let run = user.run("judge --message-format github --no-locate in");
    let lines: Vec<&str> = run.out.lines().filter(|line| !line.contains("unconfined")).collect();
    let crash =
        "::error file=in/a%2Cb%25.py,line=2,col=1,title=runtime error at n = 1::ValueError: 50%25";
    assert_eq!((run.code, lines.len(), lines[0]), (2, 2, crash), "{run:?}");
    assert!(lines[1].starts_with("::error file=in/needs.py,line=1,col=1,title=no verdict::"));
    assert!(run.err.contains("in/right.py: accepted"), "{run:?}");
}

#[test]
fn the_wrong_step_is_marked_where_the_code_of_its_line_starts() {
    if lacks("python") {
        return;
    }
    let user = User::new();
    user.write("a.py", FIRST_TRY);
    user.run("judge --message-format short a.py").expect(1, "a.py:12:17: note: the wrong step");
}
