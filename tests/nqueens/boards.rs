//! `solve` and `check`.

use std::io::{BufRead, BufReader, Write};

use rstest::rstest;
use serde_json::json;

use crate::support::{Run, User, ids, utf16};

const FOUR: [[&str; 4]; 2] = [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]];

fn check(input: impl AsRef<[u8]>, flags: &str) -> Run {
    let user = User::new();
    let mut child = user.spawn(&format!("check {flags}"));
    // A refusal may come before all is written.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap().into()
}

#[test]
fn solve_prints_grids_or_json() {
    let user = User::new();
    assert_eq!(user.run("solve 4").out, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n");
    assert_eq!(user.run("solve 4 --json").json(), json!(FOUR));
    assert_eq!(user.run("solve 3 --json").out, "[]\n");
    check(user.run("solve 10").out, "").expect(0, "724 boards");
}

#[rstest]
fn a_closed_pipe_ends_a_stream_quietly(
    #[values("solve 16", "trace 9", "trace 9 --json")] command: &str,
) {
    let user = User::new();
    let mut child = user.spawn(command);
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[rstest]
#[case("solve 0", "1..=16")]
#[case("solve -1", "1..=16")]
#[case("solve 17", "1..=16")]
#[case("check --n 13", "1..=12")]
#[case("check absent.txt", "absent.txt")]
#[case("trace 10", "1..=9")]
#[case("count 28", "1..=27")]
#[case("judge --max-n 10001 x.rs", "1..=10000")]
#[case("judge --time-limit nan x.rs", "seconds")]
fn bad_arguments_are_errors_that_name_the_range(#[case] command: &str, #[case] message: &str) {
    User::new().run(command).expect(2, message);
}

#[rstest]
fn check_reads_boards_as_people_have_them(
    #[values(
        json!(FOUR).to_string(),
        format!("{FOUR:?}").replace('"', "'"),
        format!("{FOUR:#?}"),
        format!("Input: n = 4\nOutput: {FOUR:?}").replace('"', ""),
        FOUR.map(|board| format!("Solution:\n{}\n----\n", board.join("\n"))).concat(),
        format!("```json\n{FOUR:?}\n```"),
        format!("{FOUR:?}").replace('[', "(").replace(']', ")"),
        format!("{FOUR:?}").replace("[\"", "[“").replace(" \"", "\u{a0}“").replace('"', "”"),
        FOUR.map(|board| board.join(" \n")).join("\n\n\n")
    )]
    text: String,
) {
    let windows = format!("Output: {text}\n").replace('\n', "\r\n");
    for bytes in [text.into_bytes(), format!("\u{feff}{windows}").into_bytes(), utf16(&windows)] {
        check(bytes, "").expect(0, "n = 4: 2 boards");
    }
}

#[test]
fn check_reports_evidence_and_causes() {
    let report = check(json!([FOUR[0]]).to_string(), "--json").expect(1, "").json();
    assert_eq!(
        (&report["verdict"], &report["n"], &report["broken"]),
        (&json!("wrong_answer"), &json!(4), &json!(["completeness"]))
    );
    assert_eq!(report["evidence"]["missing"], json!({ "count": 1, "first": [FOUR[1]] }));
    assert_eq!(report["evidence"]["lost_prefix"], json!([2]));
    assert_eq!(ids(&report["causes"])[0], "first-only");
}

#[rstest]
#[case("[[1,3,0,2],[2,0,3,1]]", "row 0 is 1, not a string")]
#[case(".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..", "board 0 has 3 rows, not 4")]
#[case(r#"[["Q\u001b[2J"]]"#, r"'\u{1b}'")]
fn a_wrong_form_is_a_verdict(#[case] input: &str, #[case] evidence: &str) {
    assert!(!check(input, "").expect(1, evidence).out.contains('\u{1b}'));
}

#[rstest]
#[case("[]".into(), "--n")]
#[case("[[\"Q\"]\n[\"Q\"]]".into(), "line 2: expected `,` or `]`")]
#[case("\n[[\"Q]]\n".into(), "line 2: a string has no closing")]
#[case("[[\"Q\"],".into(), "is a `]` missing")]
#[case("[".repeat(100_000), "nested over 32 deep")]
#[case(vec![".".repeat(13); 13].join("\n"), "1..=12")]
#[case(" ".repeat((64 << 20) + 1), "64 MiB")]
fn unreadable_input_is_no_verdict(#[case] input: String, #[case] message: &str) {
    check(input, "").expect(2, message);
}

#[test]
fn an_empty_list_is_right_only_where_there_is_no_solution() {
    check("[]", "--n 3").expect(0, "accepted");
    check("", "--n 2").expect(0, "accepted");
    check("[]", "--n 4").expect(1, "Every solution is missing");
}

#[test]
fn a_bare_count_is_pointed_to_its_task() {
    assert!(!check("92", "--n 8").expect(1, "pass --task count").out.contains("Likely"));
    check("92", "--n 8 --task count").expect(0, "accepted");
    assert!(!check("1", "--n 8 --task count").expect(1, "too low").out.contains("--task"));
}

#[test]
fn the_fields_of_check_are_the_first_of_judge() {
    let user = User::new();
    user.write("boards.json", json!(FOUR).to_string());
    let (checked, judged) =
        (user.run("check --json boards.json").json(), user.judge("a.rs", "", ""));
    let [of_check, of_judge] =
        [&checked, &judged].map(|report| Vec::from_iter(report.as_object().unwrap().keys()));
    assert_eq!(of_check, of_judge[..8]);
}
