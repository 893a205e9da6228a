//! The text of a report, for each kind of verdict. `cargo insta review` shows a change.

use rstest::rstest;

use crate::support::{User, edited, lacks};

const WRONG: &str = include_str!("../fixtures/mine.py");

fn right() -> String {
    edited(WRONG, r#"== "Q""#, r#"= "Q""#)
}

fn with(find: &str, replace: &str) -> String {
    edited(&right(), find, replace)
}

/// The right program, with this statement before its search starts.
fn starting_with(statement: &str) -> String {
    with("place(0)", &format!("{statement}\n        place(0)"))
}

/// Leaves out what differs between machines: Python's words for bad syntax, and a missing sandbox.
fn portable(report: &str) -> String {
    let is_portable =
        |part: &&str| !part.contains("SyntaxError") && !part.starts_with("warning (unconfined)");
    let parts: Vec<&str> = report.split("\n\n").filter(is_portable).map(str::trim_end).collect();
    parts.join("\n\n")
}

#[rstest]
#[case::accepted("accepted", right(), "")]
#[case::notes("notes", include_str!("../../src/language/python/programs/copies.py").into(), "--assess")]
#[case::proven("proven", WRONG.into(), "")]
#[case::fix("fix", WRONG.into(), "--fix")]
#[case::no_line("no_line", with("ups.remove(r + c)", "pass"), "--no-locate")]
#[case::full("full", with(" or r + c in ups", "").replace("remove", "discard"), "--full --no-locate")]
#[case::compile_error("compile_error", with("def place(r):", "def place(r)"), "")]
#[case::no_entry("no_entry", with("solveNQueens", "solveQueens"), "--no-locate")]
#[case::runtime_error("runtime_error", with("cols.add(c)", "cols.add(r)"), "")]
#[case::suspected("suspected", "def solveNQueens(n):\n    raise ValueError('to do')\n".into(), "")]
#[case::time_limit("time_limit", starting_with("while True: pass"), "--no-locate --time-limit 0.5")]
#[case::memory_limit(
    "memory_limit",
    starting_with("while True: boards.append('Q' * (n << 20))"),
    "--no-locate --memory-limit 64"
)]
#[case::output_limit(
    "output_limit",
    with("return boards", "return boards * 300_000"),
    "--no-locate"
)]
fn a_report_reads_as_its_snapshot(#[case] name: &str, #[case] source: String, #[case] flags: &str) {
    if lacks("mine.py") {
        return;
    }
    let user = User::new();
    user.write("mine.py", source);
    let run = user.run(&format!("judge mine.py {flags}"));
    assert_eq!(run.err, "");
    insta::with_settings!({ snapshot_path => "../../snapshots", omit_expression => true }, {
        insta::assert_snapshot!(name, portable(&run.out));
    });
}

#[test]
fn each_line_that_a_heading_names_is_quoted() {
    if lacks("a.py") {
        return;
    }
    let user = User::new();
    user.write("a.py", include_str!("../corpus/i/i04.py"));
    let out = user.run("judge a.py").expect(1, "").out;
    let (_, below) = out.split_once("Lines 11, 23, only suspected").expect(&out);
    assert!(below.contains("   11 | ") && below.contains("   23 | "), "{out}");
}

#[rstest]
fn a_missing_file_is_reported_without_the_systems_number(
    #[values("judge", "judge --json", "judge --message-format short", "trace", "check")]
    command: &str,
) {
    let run = User::new().run(&format!("{command} absent.py"));
    let said = run.out + &run.err;
    assert!(run.code == 2 && said.contains("absent.py") && !said.contains("os error"), "{said}");
}
