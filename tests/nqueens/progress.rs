//! The store survives crowds, crashes and read-only homes.

use serde_json::json;

use crate::support::{RUST, User};

const ANSWER: &str = "review answer d988 --correct";

#[test]
fn commands_that_write_at_once_lose_nothing() {
    let user = User::new();
    let writers: Vec<_> = (0..24).map(|_| user.spawn(ANSWER)).collect();
    assert!(writers.into_iter().all(|writer| writer.wait_with_output().unwrap().status.success()));
    assert_eq!(
        user.run("progress --json").json()["review"],
        json!([{ "kind": "correct", "right": 24, "answered": 24 }])
    );
}

#[test]
fn a_torn_line_spoils_neither_the_records_before_it_nor_the_next() {
    let user = User::new();
    user.run(ANSWER).expect(0, "");
    let record = user.read("home/progress.jsonl");
    user.write("home/progress.jsonl", format!("{record}{{\"version\":99}}\n{}", &record[..20]));
    user.run(ANSWER).expect(0, "");
    let run = user.run("progress").expect(0, "2 of 2");
    assert!(
        run.err.contains("line 2 of") && run.err.contains("newer") && run.err.contains("torn"),
        "{}",
        run.err
    );
}

#[test]
fn a_store_of_version_1_opens_whole() {
    let user = User::new();
    user.write("home/progress.jsonl", include_str!("../fixtures/progress_v1.jsonl"));
    let attempts = json!([
        { "time": 1100, "verdict": "wrong_answer", "n": 4, "cause": "missing-undo" },
        { "time": 1300, "verdict": "accepted", "n": null, "cause": null },
    ]);
    let practice = json!({
        "folder": "/home/me/practice", "lang": "rust", "started": 1000, "attempts": attempts,
        "hints": 1, "solution_shown": true, "seconds_to_accepted": 300,
    });
    let review = json!({ "kind": "missing-undo", "right": 0, "answered": 1 });
    let mut progress = user.run("progress --json").json();
    progress["practice"][0].as_object_mut().unwrap().remove("rounds");
    assert_eq!(
        (&progress["practice"], &progress["review"]),
        (&json!([practice]), &json!([review]))
    );
    assert_eq!(progress["skipped_lines"], 0);
}

#[test]
fn a_store_from_a_newer_release_gets_one_warning() {
    let user = User::new();
    user.write("home/progress.jsonl", "{\"version\":99,\"event\":\"new\"}\n".repeat(50));
    let warnings = user.run("progress").expect(0, "").err;
    assert_eq!(warnings.lines().count(), 1, "{warnings}");
    assert!(warnings.contains("50 lines"), "{warnings}");
}

#[test]
fn a_store_that_cannot_be_written_changes_no_verdict() {
    let user = User::new();
    user.write("home", "a file where the folder should be");
    user.run("new p").expect(0, "");
    user.write("p/src/solution.rs", RUST);
    for command in ["judge --json p", ANSWER] {
        assert!(user.run(command).expect(0, "").err.contains("warning: progress was not saved"));
    }
    user.run_in("p", "redo").expect(0, "Round 2");
    user.run_in("p", "hint").expect(0, "Hint 1");
    user.run_in("p", "hint").expect(0, "Hint 2");
}
