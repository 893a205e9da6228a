//! N-Queens as people write it: three tasks, other forms, whole programs and pasted output.

use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{User, edited, ids, lacks};

fn fixture(path: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/{path}")).unwrap()
}

fn judge(name: &str, flags: &str) -> Option<Value> {
    (!lacks(name)).then(|| User::new().judge(name, fixture(&format!("forms/{name}")), flags))
}

#[rstest]
#[case("count.rs", "", "count", "function")]
#[case("both-problems.py", "", "boards", "function")]
#[case("both-problems.py", "--task count", "count", "function")]
#[case("columns-from-one.cpp", "", "boards", "function")]
#[case("flat-cells.py", "--any-form", "boards", "function")]
#[case("one-large.py", "--max-n 10000", "one", "function")]
#[case("prints-all.cpp", "", "boards", "program")]
#[case("prints-columns-from-argument.js", "--program", "boards", "program")]
#[case("prints-one.py", "", "one", "program")]
#[case("entry-name-reads-input.py", "", "boards", "program")]
fn a_right_file_is_accepted_for_what_it_does(
    #[case] name: &str,
    #[case] flags: &str,
    #[case] task: &str,
    #[case] way: &str,
) {
    let Some(report) = judge(name, flags) else { return };
    let seen =
        json!([report["verdict"], report["task"], report["judged_as"], ids(&report["warnings"])]);
    assert_eq!(seen, json!(["accepted", task, way, []]), "{report:#}");
}

#[rstest]
#[case("flat-cells.py", "", 1, "format")]
#[case("solution-prints-instead.py", "", 1, "format")]
#[case("one-large-misses-a-case.py", "--max-n 1000", 15, "soundness")]
#[case("prints-one-unsafe.py", "", 2, "soundness")]
#[case("prints-one.py", "--task boards", 4, "completeness")]
fn leniency_accepts_no_wrong_file(
    #[case] name: &str,
    #[case] flags: &str,
    #[case] n: usize,
    #[case] obligation: &str,
) {
    let Some(report) = judge(name, flags) else { return };
    let seen = json!([report["verdict"], report["n"], report["broken"][0]]);
    assert_eq!(seen, json!(["wrong_answer", n, obligation]), "{report:#}");
}

#[rstest]
#[case::one_one_three_seven_twenty_three("count-one-diagonal.py", "no-anti-diagonal-check")]
#[case::a_total_that_is_never_reset("count-static-total.java", "kept-state")]
fn a_wrong_count_has_a_cause(#[case] name: &str, #[case] cause: &str) {
    let Some(report) = judge(name, "") else { return };
    assert!(report["task"] == "count" && ids(&report["causes"]).contains(&cause), "{report:#}");
}

#[rstest]
#[case("flat-cells.py", 1, "--any-form")]
#[case("prints-one.py", 0, "pass --task boards if all are asked for")]
fn the_report_names_the_flag_that_would_change_the_verdict(
    #[case] name: &str,
    #[case] code: i32,
    #[case] advice: &str,
) {
    if lacks(name) {
        return;
    }
    let user = User::new();
    user.write(name, fixture(&format!("forms/{name}")));
    user.run(&format!("judge --no-locate {name}")).expect(code, advice);
}

#[rstest]
fn a_program_that_ignores_n_is_judged_at_its_own_size(
    #[values("prints-one-fixed-size.py", "entry-name-prints.java")] name: &str,
) {
    let Some(report) = judge(name, "") else { return };
    let sizes = report["calls"].as_array().unwrap().len();
    let seen = json!([report["verdict"], sizes, ids(&report["warnings"])]);
    assert_eq!(seen, json!(["accepted", 1, ["fixed-size"]]), "{report:#}");
}

#[rstest]
#[case::silent("n = int(input())", json!(["wrong_answer", 1]))]
#[case::only_a_prompt("n = int(input('Size of the board: '))", json!(["wrong_answer", 1]))]
#[case::an_unknown_form("print('The size is', input(), 'today')", json!([null, null]))]
#[case::a_size_of_its_own("N = 6\nlen('queens' * N)", json!(["wrong_answer", 6]))]
#[case::reads_a_number_of_cases(
    "for _ in range(int(input())):\n    int(input())",
    json!([null, null])
)]
#[case::a_helper_with_the_name_of_an_entry_point(
    "def nQueen(row, n):\n    return False\nif nQueen(0, int(input())):\n    print('found')",
    json!(["wrong_answer", 1])
)]
#[case::a_helper_of_one_number(
    "N = 8\ndef placeQueens(row):\n    return False\nprint('found' if placeQueens(0) else 'No solution')",
    json!(["wrong_answer", 8])
)]
fn a_program_that_prints_nothing_is_no_compile_error(#[case] program: &str, #[case] seen: Value) {
    if !lacks("a.py") {
        let report = User::new().judge("a.py", program, "");
        assert_eq!(json!([report["verdict"], report["n"]]), seen, "{report:#}");
    }
}

#[test]
fn a_wrong_count_is_not_taken_for_a_board() {
    if !lacks("a.py") {
        let program = "print([1, 0, 0, 48, 1200, 2880, 201600, 0][int(input()) - 1])";
        let report = User::new().judge("a.py", program, "");
        assert_eq!(json!([report["task"], report["n"]]), json!(["count", 4]), "{report:#}");
    }
}

#[test]
fn a_wrong_total_is_a_warning_and_no_verdict() {
    let user = User::new();
    let text = fixture("pastes/headings-and-total.txt");
    user.write("a.txt", edited(&text, "solutions: 4", "solutions: 5"));
    let report = user.run("check --json a.txt").expect(0, "accepted").json();
    assert_eq!(ids(&report["warnings"]), ["wrong-total"]);

    if !lacks("a.js") {
        let program = fixture("forms/prints-columns-from-argument.js");
        let report =
            user.judge("a.js", program + "if (n === 6) console.log('Total solutions: 5');", "");
        assert_eq!(
            json!([report["verdict"], ids(&report["warnings"])]),
            json!(["accepted", ["wrong-total"]])
        );
    }
}

#[rstest]
#[case("zeros-and-ones.txt", "", &[])]
#[case("no-gap.txt", "", &[])]
#[case("headings-and-total.txt", "", &[])]
#[case("column-lines.txt", "", &[])]
#[case("with-explanation.txt", "", &[])]
#[case("single-board.txt", "--task one", &[])]
#[case("hundred.txt", "--task one", &[])]
#[case("single-board.txt", "", &["completeness"])]
#[case("one-is-missing.txt", "", &["completeness"])]
#[case("one-has-an-attack.txt", "", &["soundness", "completeness"])]
fn check_reads_what_programs_print(
    #[case] name: &str,
    #[case] flags: &str,
    #[case] broken: &[&str],
) {
    let user = User::new();
    user.write(name, fixture(&format!("pastes/{name}")));
    let run = user.run(&format!("check --json {name} {flags}"));
    assert_eq!(
        (run.code, run.json()["broken"].take()),
        (i32::from(!broken.is_empty()), json!(broken))
    );
}

#[test]
fn check_holds_a_single_nested_list_to_leetcodes_form() {
    let user = User::new();
    user.write("a.txt", "[[2, 4, 1, 3], [3, 1, 4, 2]]");
    user.run("check a.txt").expect(1, "--any-form");
    user.run("check --any-form a.txt").expect(0, "accepted");
}

#[test]
fn text_with_two_readings_and_two_verdicts_gets_neither() {
    let user = User::new();
    user.write("a.txt", "2\n17\n");
    user.run("check --task count --n 4 a.txt").expect(2, "as 2, which is right, or as 17");

    if !lacks("a.py") {
        let program = fixture("forms/prints-one.py") + "if size == 4: print([0, 1, 2, 3])\n";
        user.write("a.py", program);
        user.run("judge a.py").expect(2, "wrong in the form of [0, 1, 2, 3]");
    }
}
