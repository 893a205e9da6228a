//! Files as people save them get the verdict of the clean file, and errors point into them.

use rstest::rstest;
use serde_json::json;

use crate::support::{CPP, JAVA, JAVASCRIPT, PYTHON, RUST, Run, User, edited, ids, lacks, utf16};

const SETS: &str = include_str!("../../src/kata/sets.rs");
const SCAN: &str = include_str!("../../src/kata/scan.rs");
const BITMASK: &str = include_str!("../../src/kata/bitmask.rs");
const FREE_PYTHON: &str = include_str!("../../src/review/programs/columns.py");

fn without(source: &str, start: &str) -> String {
    source.lines().filter(|line| !line.starts_with(start)).map(|line| format!("{line}\n")).collect()
}

#[rstest]
#[case::sets("sets.rs", SETS.into())]
#[case::scan("scan.rs", SCAN.into())]
#[case::bitmask("bitmask.rs", BITMASK.into())]
#[case::impl_block_alone("a.rs", SETS[SETS.find("impl Solution").unwrap()..].into())]
#[case::own_struct_and_main("a.rs", format!("//! Docs\n#![deny(warnings)]\nstruct Solution {{}}\n{RUST}\nfn main() {{}} // end"))]
#[case::repository("a.rs", format!(
    "#[cfg(test)]\nuse crate::util::grid;\nuse super::{{\nSolution, Other}};\n// @lc code=start\n{RUST}\n\
     impl super::Problem for Solution {{ fn solve_n_queens(n: i32) -> B {{ Self::solve_n_queens(n) }} }}\n\
     #[cfg(test)] mod tests {{ #[test] fn solve_n_queens() {{ crate::boards![]; }} }}"))]
#[case::private_in_a_module("a.rs", format!("mod one {{ struct Solution;\n{} }}", edited(RUST, "pub fn solve_n_queens(n: i32)", "fn solve_n_queens(&self, n: usize)")))]
#[case::implicit_names("a.py", edited(PYTHON, "-> list[list[str]]", "-> List[Deque[str]]") + "deque(permutations([inf, heappush, bisect.bisect, lru_cache]))\nassert pow(2, 3, 5) == 3")]
#[case::script("a.py", format!("from __future__ import annotations\n{FREE_PYTHON}\nprint(solve_n_queens(4), end='')\nif __name__ == '__main__':\n    input()"))]
#[case::tuples("a.py", edited(PYTHON, "return boards", "return tuple(map(tuple, boards))"))]
#[case::old_version_in_a_string("a.py", format!("'''\nclass Solution:\n  def solveNQueens(self, n): pass\n'''\n{PYTHON}"))]
#[case::wrapper("a.py", format!("{FREE_PYTHON}\nclass Solution:\n  def solveNQueens(self, n): return solve_n_queens(n)"))]
#[case::no_includes_own_main("a.cc", without(&without(CPP, "#include"), "using") + "bool judge(int), call, report; int main() { int n; cin >> n; }")]
#[case::free_function("a.cpp", CPP.replace("solveNQueens", "run") + "#define int long long\nauto solveNQueens(int);\nauto solveNQueens(int n) { return Solution().run(n); }")]
#[case::package_and_public_class("a.java", format!("package a.b;\n{}", edited(&without(JAVA, "import"), "class Solution", "@SuppressWarnings(\"all\") public final class Queens")))]
#[case::static_with_main("a.java", JAVA.replace("solveNQueens", "run") + "class Main { static Object solveNQueens(int n) { return new Solution().run(n); } public static void main(String[] a) {} }")]
#[case::inner_class("a.java", format!("public class Outer {{ {} }}", without(JAVA, "import")))]
#[case::export_and_global("a.mjs", edited(&edited(JAVASCRIPT, "var solve", "export const solve"), "const boards", "boards") + "console.log(1)\nexport default solveNQueens")]
#[case::module_exports("a.cjs", edited(JAVASCRIPT, "var solveNQueens", "module.exports.solveNQueens") + "if (require.main === module) throw 1")]
#[case::named_export(
    "a.js",
    edited(JAVASCRIPT, "var solveNQueens = function", "module.exports = function solveNQueens")
)]
#[case::imports("a.js", format!("import assert from 'node:assert'\n{JAVASCRIPT}\nexport {{ solveNQueens }}"))]
#[case::class("a.js", JAVASCRIPT.replace("solveNQueens", "run") + "const id = x => x\nclass Solution { solveNQueens(n) { return run(id(n)) } }")]
fn is_accepted(#[case] name: &str, #[case] source: String) {
    if lacks(name) {
        return;
    }
    let report = User::new().judge(name, source, "");
    assert_eq!(report["verdict"], "accepted", "{report:#}");
    assert_eq!((ids(&report["warnings"]), ids(&report["causes"])), (vec![], vec![]));
    assert_eq!(report["calls"][8]["boards"], 352);
}

#[rstest]
fn saved_on_windows_from_a_web_page(
    #[values(("RS", "//", RUST), ("PY", "#", PYTHON), ("CPP", "//", CPP), ("Java", "//", JAVA), ("JS", "//", JAVASCRIPT))]
    file: (&str, &str, &str),
) {
    let (ending, comment, source) = file;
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
#[case("a.rs", format!("use itertools::Itertools; // HERE\n{RUST}"), "compile_error", "is not available")]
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
#[case("a.java", format!("import no.Such; // HERE\n{JAVA}"), "compile_error", "is not available")]
#[case(
    "a.py",
    edited(PYTHON, "fill(0)", "import no_such_thing # HERE"),
    "runtime_error",
    "is not available"
)]
#[case("a.cpp", edited(CPP, "fill(0, n);", "fill(0, m); // HERE"), "compile_error", "not declared")]
#[case(
    "a.cpp",
    edited(CPP, "fill(0, n);", "vector<bool> seen(n); seen[n] = true; // HERE"),
    "runtime_error",
    "out-of-bounds"
)]
#[case(
    "a.java",
    edited(JAVA, "fill(0, n, boards);", "fill(0, n); // HERE"),
    "compile_error",
    "fill"
)]
#[case(
    "a.java",
    edited(JAVA, "fill(0, n, boards);", "boards.get(n); // HERE"),
    "runtime_error",
    "IndexOutOfBounds"
)]
#[case("a.js", edited(JAVASCRIPT, "fill([]);", "fill([); // HERE"), "compile_error", "SyntaxError")]
#[case(
    "a.js",
    edited(JAVASCRIPT, "fill([]);", "null.length; // HERE"),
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
    assert!(report["message"].as_str().unwrap().contains(message), "{report:#}");
    let text = report.to_string().to_lowercase();
    assert!(
        ["driver", "fallback", "import java.io"].iter().all(|ours| !text.contains(ours)),
        "{report:#}"
    );
}

#[test]
fn rust_that_needs_wrapping_is_accepted_with_a_warning() {
    let report =
        User::new().judge("a.rs", edited(RUST, "row + n - 1 - col", "row - col + n - 1"), "");
    assert_eq!(report["verdict"], "accepted");
    assert_eq!(ids(&report["warnings"]), ["unsigned-underflow"]);
    assert_eq!(report["warnings"][0]["line"], 16);
}

#[test]
fn a_misspelt_entry_gets_the_nearest_name_and_can_be_picked() {
    let (user, source) = (User::new(), edited(RUST, "solve_n_queens", "solve_nqueen"));
    let report = user.judge("a.rs", &source, "");
    assert_eq!(
        (report["verdict"].as_str(), ids(&report["causes"])),
        (Some("compile_error"), vec!["missing-entry"])
    );
    user.run("judge a.rs").expect(1, "the nearest name is Solution.solve_nqueen (line 35)");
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
    let error = user.judge("a.py", &source, "")["error"].to_string();
    assert!(error.contains("Solution.solveNQueens (line 2), Solution.solveNQueens (line 24), Other.solveNQueens (line 26)"), "{error}");
    for (entry, verdict) in [("2", "accepted"), ("24", "wrong_answer"), ("Other", "wrong_answer")] {
        assert_eq!(user.judge("a.py", &source, &format!("--entry {entry}"))["verdict"], verdict);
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
