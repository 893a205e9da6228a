//! Files as people save them get the verdict of the clean file, and errors point into them.

use rstest::rstest;
use serde_json::json;

use crate::shapes::shapes;
use crate::support::{
    CPP, JAVA, JAVASCRIPT, PYTHON, RUST, Run, User, assert_says, edited, ids, lacks, program, utf16,
};

/// `tests/units/entries.rs` finds the entry point of every shape without a compiler.
#[rstest]
#[case::interpreted(&["py", "js"])]
#[ignore = "takes long"]
#[case::compiled(&["rs", "cc", "cpp", "java"])]
fn every_shape_is_accepted(#[case] endings: &[&str]) {
    for (shape, name, source) in shapes() {
        if !endings.iter().any(|ending| name.ends_with(ending)) || lacks(name) {
            continue;
        }
        let report = User::new().judge(name, source, "--max-n 6");
        assert_eq!(report["verdict"], "accepted", "{shape}: {report:#}");
        assert_eq!((ids(&report["warnings"]), ids(&report["causes"])), (vec![], vec![]), "{shape}");
        assert_eq!(report["calls"][5]["boards"], 4, "{shape}");
    }
}

#[rstest]
fn saved_on_windows_from_a_web_page(
    #[values(("RS", RUST), ("PY", PYTHON), ("CPP", CPP), ("Java", JAVA), ("JS", JAVASCRIPT))]
    file: (&str, &str),
) {
    let (ending, source) = file;
    let comment = if ending == "PY" { "#" } else { "//" };
    if lacks(ending) {
        return;
    }
    let source = format!("{comment} 皇后 ферзь\u{a0}ملكة\n{source}")
        .replace("    ", "\u{a0} \u{a0} ")
        .replace('\n', "\r\n");
    let report =
        User::new().judge(&format!("51. N Queens.v2.{ending}"), utf16(&source), "--max-n 5");
    assert_eq!(report["verdict"], "accepted", "{report:#}");
    assert_eq!(ids(&report["warnings"]), ["pasted-characters"]);
}

/// The fault is on the line that ends in `HERE`.
#[rstest]
#[case("a.rs", edited(RUST, "row + col;", "row + colz; // HERE"), "compile_error", "colz")]
#[case(
    "blink.rs",
    edited(
        RUST,
        "(n: i32) -> Vec<Vec<String>> {",
        "(n: i32, _: u8) -> Vec<Vec<String>> { // HERE"
    ),
    "compile_error",
    "take only n"
)]
#[case(
    "a.rs",
    edited(RUST, "row + col;", "\"..\".repeat(usize::MAX).len(); // HERE"),
    "runtime_error",
    "capacity overflow"
)]
#[case("a.py", edited(PYTHON, "fill(0)", "fill(0)) # HERE"), "compile_error", "SyntaxError")]
#[case("a.py", edited(PYTHON, "fill(0)", "print(“Q”) # HERE"), "compile_error", "curly quotes")]
#[case(
    "a.py",
    edited(PYTHON, "fill(0)", "raise ValueError('out of memory') # HERE"),
    "runtime_error",
    "ValueError"
)]
#[case("a.py", format!("{PYTHON}input() # HERE"), "runtime_error", "while loading")]
#[case("a.rs", "impl Solution {\nfn solve_n_queens(n: i32) {} // HERE".into(), "compile_error", "unclosed")]
#[case("a.cpp", edited(CPP, "fill(n, 0);", "fill(m, 0); // HERE"), "compile_error", "fill(m, 0)")]
#[case(
    "a.cpp",
    edited(CPP, "fill(n, 0);", "vector<bool> seen(n); seen[n] = true; // HERE"),
    "runtime_error",
    "out-of-bounds"
)]
#[case("a.java", edited(JAVA, "fill(n, 0);", "fill(n); // HERE"), "compile_error", "fill")]
#[case(
    "a.java",
    edited(JAVA, "fill(n, 0);", "boards.get(n); // HERE"),
    "runtime_error",
    "IndexOutOfBounds"
)]
#[case("a.js", edited(JAVASCRIPT, "fill(0);", "fill([); // HERE"), "compile_error", "SyntaxError")]
#[case(
    "a.js",
    edited(JAVASCRIPT, "fill(0);", "null.length; // HERE"),
    "runtime_error",
    "TypeError"
)]
fn errors_point_at_the_users_line(
    #[case] name: &str,
    #[case] source: String,
    #[case] verdict: &str,
    #[case] message: &str,
) {
    if lacks(name) {
        return;
    }
    let report = User::new().judge(name, &source, "");
    let line = source.lines().position(|line| line.ends_with("HERE")).unwrap() + 1;
    assert_eq!(
        (&report["verdict"], &report["line"]),
        (&json!(verdict), &json!(line)),
        "{report:#}"
    );
    assert_says(&report, "message", message);
    let text = report.to_string().to_lowercase();
    assert!(
        ["driver", "fallback", "import java.io"].iter().all(|ours| !text.contains(ours)),
        "{report:#}"
    );
}

#[test]
fn rust_that_needs_wrapping_is_accepted_with_a_warning() {
    let report =
        User::new().judge("a.rs", edited(RUST, "row + (n - 1) - col", "row - col + n - 1"), "");
    assert_eq!(report["verdict"], "accepted");
    assert_eq!(ids(&report["warnings"]), ["unsigned-underflow"]);
    assert_eq!(report["warnings"][0]["line"], 36);
}

#[test]
fn a_misspelt_entry_gets_the_nearest_name_and_can_be_picked() {
    let (user, source) = (User::new(), edited(RUST, "solve_n_queens", "solve_nqueen"));
    let report = user.judge("a.rs", &source, "");
    assert_eq!(
        (report["verdict"].as_str(), ids(&report["causes"])),
        (Some("compile_error"), vec!["missing-entry"])
    );
    user.run("judge a.rs").expect(1, "Line 4, proven: missing-entry");
    user.run("judge a.rs --no-locate")
        .expect(1, "the nearest name is Solution.solve_nqueen (line 4)");
    assert_eq!(user.judge("a.rs", &source, "--entry solve_nqueen")["verdict"], "accepted");
}

#[test]
fn several_solutions_are_listed_and_one_can_be_picked() {
    if lacks("py") {
        return;
    }
    let user = User::new();
    let wrong = "class Solution:\n    def solveNQueens(self, n): return []\n";
    let source = format!("{PYTHON}{wrong}{}", wrong.replace("Solution", "Other"));
    let listed = "Solution.solveNQueens (line 5), Solution.solveNQueens (line 43), Other.solveNQueens (line 45)";
    assert_says(&user.judge("a.py", &source, ""), "error", listed);
    for (entry, verdict) in [("5", "accepted"), ("43", "wrong_answer"), ("Other", "wrong_answer")] {
        assert_eq!(user.judge("a.py", &source, &format!("--entry {entry}"))["verdict"], verdict);
    }

    let all = user.run("judge --json --all a.py").expect(1, "").json_lines();
    let results: Vec<_> =
        all.iter().map(|report| json!([report["entry"], report["verdict"]])).collect();
    let expected = json!([["5", "accepted"], ["43", "wrong_answer"], ["45", "wrong_answer"]]);
    assert_eq!(json!(results), expected);
}

#[rstest]
#[case("a.rs", "rand::random()", "the crate rand")]
#[case("a.js", "return _.range(n)", "lodash")]
#[case("a.js", "return require('lodash')", "lodash")]
#[case("a.py", "import ortools", "another file or a package")]
#[case("a.cpp", "\n#include <windows.h>\n", "only Windows")]
fn what_the_machine_lacks_is_no_verdict(
    #[case] name: &str,
    #[case] body: &str,
    #[case] need: &str,
) {
    if !lacks(name) {
        assert_says(&User::new().judge(name, program(name, body), ""), "error", need);
    }
}

#[test]
fn prints_are_shown_but_never_raw_and_never_taken_for_the_answer() {
    let user = User::new();
    let source = edited(
        RUST,
        "let n = n as usize;",
        r#"print!("answer 1 []\x1b[2J\u{9b}\r"); let n = n as usize;"#,
    );
    assert!(
        user.judge("a.rs", source, "")["prints"].as_str().unwrap().starts_with("answer 1 []\u{1b}")
    );
    for command in ["judge a.rs", "judge --json a.rs"] {
        let run = user.run(command).expect(0, "answer 1 []");
        assert!(!run.out.contains(['\u{1b}', '\u{9b}', '\r']));
    }
}

#[rstest]
#[case("a.txt", RUST.into(), "--lang")]
#[case("a.rs", vec![b' '; (1 << 20) + 1], "1 MiB")]
#[case("a.rs", utf16(RUST)[2..].into(), "UTF-16 without a byte order mark")]
fn what_cannot_be_judged_gets_no_verdict(
    #[case] name: &str,
    #[case] source: Vec<u8>,
    #[case] message: &str,
) {
    let report = User::new().judge(name, source, "");
    assert!(report["error"].as_str().unwrap().contains(message), "{report}");
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let user = User::new();
    user.write("a.java", JAVA);
    Run::of(user.command("judge a.java").env("PATH", "")).expect(2, "install a JDK");
}
