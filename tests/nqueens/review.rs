//! The drills, held against the real judge, and the ways to answer them.

use std::collections::BTreeSet;
use std::fs;

use rstest::rstest;
use serde_json::Value;

use crate::support::{Run, User, ids, lacks};

fn drills(user: &User, filter: &str) -> Vec<(String, Value)> {
    let list = user.run(&format!("review list --json {filter}")).json();
    ids(&list)
        .into_iter()
        .map(|id| (id.into(), user.run(&format!("review key {id} --json")).json()))
        .collect()
}

/// Applies a unified diff of one hunk.
fn repaired(source: &str, fix: &str) -> String {
    let side = |other: char| -> String {
        fix.lines()
            .skip(3)
            .filter(|line| !line.starts_with(other))
            .map(|line| format!("{}\n", &line[1..]))
            .collect()
    };
    crate::support::edited(source, &side('+'), &side('-'))
}

#[rstest]
fn the_course_checks_itself(#[values("rust", "python")] lang: &str, #[values(1, 2, 3)] level: u8) {
    if lacks(lang) {
        return;
    }
    let user = User::new();
    let flags = format!("--lang {lang}");
    let mut repairs = BTreeSet::new();
    for (id, key) in drills(&user, &format!("{flags} --level {level}")) {
        let source = user.run(&format!("review show {id} --raw")).out;
        user.write(&id, &source);
        let run = user.run(&format!("judge {id} {flags}"));
        let Some(cause) = key["cause"].as_str() else {
            run.expect(0, "accepted");
            assert_eq!(key["lines"].to_string(), "[]", "{id}");
            continue;
        };
        let report = run
            .expect(1, &format!(" at n = {}\n", key["n"]))
            .expect(1, &format!("Likely {cause}:"));

        // The checker's whole account of the failing call, or the crash, is the same in both.
        let shown = user.run(&format!("review key {id}")).out;
        let evidence = shown.rsplit("The smallest failing board\n").next().unwrap();
        let report = report.expect(1, evidence.rsplit("it crashes: ").next().unwrap()).out;
        let of_answer =
            evidence.lines().filter_map(|line| line.strip_suffix("BROKEN")).map(str::trim);
        let broken: Vec<&str> =
            of_answer.chain(report.contains("repeatability:").then_some("repeatability")).collect();
        assert_eq!(key["broken"], serde_json::json!(broken), "{id}");
        assert!(key["lines"][0].is_u64(), "{id}");
        repairs.insert(repaired(&source, key["fix"].as_str().unwrap()));
    }
    for repair in repairs {
        assert_eq!(user.judge("repair", &repair, &flags)["verdict"], "accepted", "{repair}");
    }
}

#[test]
fn the_course_covers_every_cause_that_an_edit_can_make() {
    let keys = drills(&User::new(), "");
    let causes: Vec<&str> = keys.iter().filter_map(|(_, key)| key["cause"].as_str()).collect();
    assert!(causes.len() >= 24 && keys.len() - causes.len() >= 6);
    assert_eq!(BTreeSet::from_iter(causes).len(), 18, "all but missing-entry");
    assert_eq!(keys.iter().map(|(id, _)| id).collect::<BTreeSet<_>>().len(), keys.len());
}

#[rstest]
#[case("d614 --line 23 --breaks completeness", 0, "+                ups.discard(up)")]
#[case("d614 --line 19 --breaks restoration", 0, "Right.")]
#[case("d614 --line 23 --breaks soundness", 1, "The right line")]
#[case("d614 --line 22", 1, "Wrong.")]
#[case("d614 --correct", 1, "Wrong.")]
#[case("d384 --line 41 --breaks crash", 0, "index out of bounds")]
#[case("d988 --correct", 0, "The program is correct")]
#[case("d988 --line 3", 1, "Wrong.")]
#[case("d988 --line 99", 2, "has lines 1 to")]
#[case("d000 --correct", 2, "review list")]
fn answering_needs_no_toolchain(#[case] answer: &str, #[case] code: i32, #[case] text: &str) {
    Run::of(User::new().command(&format!("review answer {answer}")).env("PATH", ""))
        .expect(code, text);
}

#[test]
fn a_pack_depends_on_its_seed_alone_and_keeps_its_key_apart() {
    let user = User::new();
    let pack = |dir: &str, seed: u8| {
        user.run(&format!("review pack {dir} --seed {seed} --count 4 --lang python"))
            .expect(0, "ANSWER-KEY.md");
        let names = fs::read_dir(user.path(dir))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.map(|name| (user.read(&format!("{dir}/{name}")), name)).collect::<BTreeSet<_>>()
    };
    let first = pack("a", 1);
    assert_eq!(first, pack("b", 1));
    assert_ne!(first, pack("c", 2));
    assert_eq!(first.iter().filter(|(_, name)| name.ends_with(".py")).count(), 4);
    assert!(
        first.iter().all(|(text, name)| text.contains("It breaks") == (name == "ANSWER-KEY.md"))
    );
    user.run("review pack a --seed 1 --count 1").expect(2, "nothing is overwritten");
    user.run("review pack d --seed 1 --count 99").expect(2, "there are only");
}

#[cfg(unix)]
#[test]
fn the_quiz_runs_on_a_terminal() {
    let user = User::new();
    user.run("review").expect(2, "needs a terminal");
    let mut quiz = crate::support::Terminal::start(user.command("review --count 9"));
    for round in 0..3 {
        let drill = quiz.read_until("Which line is faulty?");
        let id = regex_lite::Regex::new(r"d\d{3}").unwrap().find(&drill).unwrap().as_str();
        let key = user.run(&format!("review key {id} --json")).json();
        assert!(drill.contains("\u{1b}[35m"), "no highlighting");
        quiz.type_line("soon");
        quiz.read_until("Type a line from 1");

        // The second answer is wrong on purpose: no drill's mistake is on its first line.
        let line = if round == 1 { Some(1) } else { key["lines"][0].as_u64() };
        quiz.type_line(&line.map_or("c".into(), |line| line.to_string()));
        if line.is_some() {
            quiz.read_until("What does it break?");
            quiz.type_line(key["broken"][0].as_str().unwrap_or("crash"));
        }
        quiz.read_until(if round == 1 { "Wrong." } else { "Right." });
        quiz.read_until("Enter for the next drill");
        quiz.type_line(if round == 2 { "q" } else { "" });
    }
    quiz.read_until("Score: 2 of 3");
    assert_eq!(user.read("home/progress.jsonl").lines().count(), 3);
}
