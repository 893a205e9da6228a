//! The search for the faulty line: what it finds, and what it must never claim.

use std::process::Command;

use rstest::rstest;
use serde_json::Value;

use crate::slips::{SLIPS, Slip};
use crate::support::{PYTHON, RUST, User, edited, ids, lacks, lacks_program};

fn proven_lines(report: &Value) -> Vec<u64> {
    let suspects = report["suspects"].as_array().unwrap().iter();
    suspects
        .filter(|suspect| suspect["proven"] == true)
        .map(|suspect| suspect["line"].as_u64().unwrap())
        .collect()
}

/// The fix must give back the very program that the slip was put into.
fn assert_mended(slip: &Slip) {
    if lacks(slip.file) {
        return;
    }
    let report = User::new().judge(slip.file, slip.wrong(), "--fix");
    assert_eq!(report["fix"]["source"], slip.right, "{report:#}");
    assert_eq!(ids(&report["causes"])[0], slip.cause, "{report:#}");
    assert_eq!(proven_lines(&report).len(), 1, "{report:#}");
}

/// `tests/units/edits.rs` holds that every slip has its edit. This holds that the search picks it.
#[rstest]
fn a_slip_is_mended_as_its_author_wrote_it(#[values("a.py", "a.js", "a.rs")] file: &str) {
    assert_mended(SLIPS.iter().find(|slip| slip.file == file).unwrap());
}

#[test]
#[ignore = "takes long"]
fn every_slip_is_mended_as_its_author_wrote_it() {
    SLIPS.iter().for_each(assert_mended);
}

#[rstest]
#[case::copy_alone(
    &[
        (r#"["".join(cells) for cells in board]"#, "board"),
        ("return boards", r#"return [["".join(cells) for cells in one] for one in boards]"#),
    ],
    &["live-board"]
)]
#[case::leaves_early(
    &[("fill(row + 1)\n", "fill(row + 1)\n                if boards:\n                    return\n")],
    &["first-only"]
)]
#[case::no_pattern(&[("return boards", "return boards[:5] + boards[6:]")], &[])]
fn mistakes_with_alike_fixes_are_told_apart(
    #[case] slips: &[(&str, &str)],
    #[case] causes: &[&str],
) {
    if lacks("py") {
        return;
    }
    let wrong =
        slips.iter().fold(PYTHON.to_owned(), |source, (find, slip)| edited(&source, find, slip));
    let report = User::new().judge("a.py", wrong, "--fix");
    assert_eq!(ids(&report["causes"]), causes, "{report:#}");
    assert!(!proven_lines(&report).is_empty(), "{report:#}");
}

#[test]
fn a_check_of_n_is_not_turned_round_to_reach_the_code_in_it() {
    if lacks("py") {
        return;
    }
    let program = |margin: &str| {
        let search = format!("{margin}print(Solution().solveNQueens(n))\n");
        format!("{PYTHON}\nn = int(input())\nif n < 1:\n    print('too small')\n{search}")
    };
    let report = User::new().judge("a.py", program("    "), "--fix --program");
    assert_eq!(report["fix"]["source"], program(""), "{report:#}");
}

#[test]
fn a_function_that_is_tried_out_at_one_is_still_judged_as_a_function() {
    if lacks("js") {
        return;
    }
    let report = User::new().judge("a.js", include_str!("../corpus/p/p04.js"), "");
    assert_eq!(report["judged_as"], "function", "{report:#}");
}

#[test]
fn harmful_code_is_not_mended_by_switching_it_off() {
    if lacks("py") {
        return;
    }
    let doubling = "if n > 1:\n            boards.extend(boards)\n        return boards";
    let report = User::new().judge("a.py", edited(PYTHON, "return boards", doubling), "--fix");
    assert_eq!(report["fix"]["source"], PYTHON, "{report:#}");
}

#[test]
#[ignore = "takes long"]
fn a_whole_program_of_a_fixed_size_is_mended_where_one_slip_hides_another() {
    if lacks("py") {
        return;
    }
    let right = "\
SIZE = 8
grid = [[0] * SIZE for _ in range(SIZE)]

def is_free(row, col):
    for side in (-1, 0, 1):
        y, x = row, col
        while y >= 0 and 0 <= x < SIZE:
            if grid[y][x]:
                return False
            y, x = y - 1, x + side
    return True

def count(row):
    if row == SIZE:
        return 1
    total = 0
    for col in range(SIZE):
        if is_free(row, col):
            grid[row][col] = 1
            total += count(row + 1)
            grid[row][col] = 0
    return total

print('Solutions:', count(0))
";
    // The scan never runs, so the slip inside it does nothing yet.
    let wrong = edited(&edited(right, "if grid[y][x]", "if grid[y][col]"), "y >= 0", "y < 0");
    let report = User::new().judge("a.py", wrong, "--fix --task count --time-limit 1");
    assert_eq!(report["fix"]["source"], right, "{report:#}");
}

#[test]
fn notes_and_two_slips_are_all_mended() {
    if lacks("py") {
        return;
    }
    let slips = edited(
        &edited(PYTHON, "fill(0)", "fill(1)"),
        r#"["".join(cells) for cells in board]"#,
        "board",
    );
    let report = User::new().judge("a.py", format!("My second try\n{slips}"), "--fix");
    assert_eq!(report["verdict"], "compile_error");
    assert_eq!(report["fix"]["source"], format!("# My second try\n{PYTHON}"), "{report:#}");
    assert_eq!(proven_lines(&report).len(), 3, "{report:#}");
}

/// The parser reads this comment as a division, and then finds no function to call.
#[test]
fn another_languages_comment_is_neither_python_2_nor_a_whole_program() {
    if lacks("py") {
        return;
    }
    let source = format!("/*\n * Problem 51\n * Time: (unknown)\n*/\n\n{PYTHON}");
    let report = User::new().judge("a.py", source, "--fix");
    assert_eq!(proven_lines(&report), [1, 4], "{report:#}");
    assert_eq!(report["causes"][0]["id"], "not-code");
}

#[test]
fn the_fix_is_shown_only_when_asked_for_and_several_files_are_not_searched() {
    let user = User::new();
    let wrong = edited(RUST, "row == n {", "row == n - 1 {");
    let located = user.judge("a.rs", &wrong, "--locate");
    assert!(located["fix"].is_null() && !proven_lines(&located).is_empty(), "{located:#}");
    for report in user.run("judge --json a.rs a.rs").json_lines() {
        assert_eq!(report["suspects"], serde_json::json!([]));
    }
}

#[rstest]
#[case::windows("a.py", "\u{feff}CODE", "\r\n")]
#[case::markdown("a.md", "# Notes\n\n```python\nCODE```\n\nThe end", "\n")]
fn patch_applies_the_diff_to_the_file_as_it_was_saved(
    #[case] name: &str,
    #[case] page: &str,
    #[case] line_end: &str,
) {
    if lacks("py") || lacks_program("patch", "the tests of diffs") {
        return;
    }
    let user = User::new();
    let saved = |code: &str| page.replace("CODE", code).replace('\n', line_end);
    let report = user.judge(name, saved(&edited(PYTHON, "fill(0)", "fill(1)")), "--fix");
    user.write("fix.diff", report["fix"]["diff"].as_str().unwrap());
    let mut patch = Command::new("patch");
    assert!(
        patch
            .args(["--binary", "--quiet", name, "fix.diff"])
            .current_dir(user.path(""))
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(user.read(name), saved(PYTHON));
}

#[test]
#[ignore = "takes long"]
fn an_edit_that_fails_at_ten_is_no_fix() {
    if lacks("py") {
        return;
    }
    let up_to_nine = edited(
        PYTHON,
        "return boards",
        "return boards * int(len(str(n)) == len('one digit') // 9)",
    );
    let user = User::new();
    assert_eq!(user.judge("a.py", &up_to_nine, "")["verdict"], "accepted");
    let fix_of = |right: &str| {
        user.judge("a.py", edited(right, "fill(0)", "fill(1)"), "--fix")["fix"]["source"].take()
    };
    // The same edit is a fix where the program holds at n = 10.
    let at_every_size = edited(&up_to_nine, "len(str(n))", "len(str(1))");
    assert_eq!(fix_of(&at_every_size), at_every_size);
    assert_ne!(fix_of(&up_to_nine), up_to_nine);
}

#[test]
fn state_that_is_kept_is_not_cured_by_a_harmless_edit() {
    if lacks("py") {
        return;
    }
    let wrong =
        format!("{}\nboards = []\n", edited(PYTHON, "        boards: list[list[str]] = []\n", ""));
    let user = User::new();
    let report = user.judge("a.py", wrong, "--fix");
    assert_eq!(ids(&report["causes"]), ["kept-state"], "{report:#}");
    assert_eq!(
        user.judge("a.py", report["fix"]["source"].as_str().unwrap(), "--max-n 10")["verdict"],
        "accepted"
    );
}

#[test]
fn an_unsigned_countdown_is_its_own_lesson() {
    let report =
        User::new().judge("a.rs", include_str!("../fixtures/unsigned_countdown.rs"), "--fix");
    assert_eq!(ids(&report["causes"])[0], "unsigned-countdown", "{report:#}");
    assert_eq!(report["suspects"][0]["line"], 26, "{report:#}");
}

#[test]
fn a_python_crash_gives_the_index_and_the_length() {
    if lacks("py") {
        return;
    }
    let report = User::new().judge(
        "a.py",
        edited(PYTHON, r#"[row][col] = "Q""#, r#"[row][col + 3] = "Q""#),
        "",
    );
    assert!(
        report["message"].as_str().unwrap().ends_with("the index is 3, and the length is 1"),
        "{report:#}"
    );
}

#[test]
#[ignore = "takes long"]
fn right_but_slow_answers_are_told_why() {
    if lacks("py") {
        return;
    }
    let user = User::new();
    user.write("a.py", include_str!("../fixtures/every_placement.py"));
    user.run("judge a.py --time-limit 1")
        .expect(1, "too-slow")
        .expect(1, "whole placements are built");
}

#[test]
fn another_language_is_named() {
    if lacks("py") {
        return;
    }
    let user = User::new();
    user.write("a.rs", PYTHON);
    user.run("judge a.rs").expect(
        1,
        "written in Python, so its name should end in .py. As such, its verdict is: accepted",
    );
}

#[test]
fn a_file_that_is_too_large_to_search_says_so() {
    let user = User::new();
    user.write(
        "a.rs",
        edited(RUST, "row == n {", "row == n - 1 {") + &"// padding\n".repeat(7_000),
    );
    user.run("judge a.rs").expect(1, "too large to search");
}

#[rstest]
#[case::python("a.py", "def solveNQueens(self, n):\n    return self.go(n, [])\n\n\
def go(self, n, cols):
    if len(cols) == n:
        return [['.' * col + 'Q' + '.' * (n - col - 1) for col in cols]]
    safe = [new for new in range(n) if all(abs(new - col) not in (0, len(cols) - row) for row, col in enumerate(cols))]
    return [board for new in safe for board in self.go(n, cols + [new])]
")]
#[case::java(
    "a.java",
    "public int totalNQueens(int n) { return go((1 << n) - 1, 0, 0, 0); }
int go(int all, int cols, int left, int right) {
    int total = cols == all ? 1 : 0;
    for (int free = all & ~(cols | left | right); free != 0; free &= free - 1) {
        int bit = free & -free;
        total += go(all, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}
"
)]
fn methods_without_their_class_get_it_back(#[case] file: &str, #[case] source: &str) {
    if lacks(file) {
        return;
    }
    let report = User::new().judge(file, source, "--fix");
    assert_eq!(ids(&report["causes"]), ["missing-entry"], "{report}");
    assert!(report["fix"]["source"].as_str().unwrap().starts_with("class Solution"), "{report}");
}

#[test]
fn a_memo_is_not_mended_by_never_finding_anything_in_it() {
    let source = "def totalNQueens(n):
    memo = {}
    def go(cols, sums, differences):
        row, key = len(cols), frozenset(cols)
        if key in memo:
            return memo[key]
        total = int(row == n)
        for col in range(n):
            if col not in cols and row + col not in sums and row - col not in differences:
                total += go(cols + (col,), sums + (row + col,), differences + (row - col,))
        memo[key] = total
        return total
    return go((), (), ())
";
    if !lacks("py") {
        let report = User::new().judge("a.py", source, "--fix");
        let mended = report["fix"]["source"].as_str().unwrap_or(source);
        assert!(mended.contains("memo[key] = total"), "{report}");
    }
}

#[test]
fn a_helper_with_the_name_of_an_entry_point_is_judged_as_part_of_its_program() {
    let source = "n = int(input())
cols = []
def placeQueens(row):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if all(abs(col - other) not in (0, row - at) for at, other in enumerate(cols)):
            cols.append(col)
            total += placeQueens(row + 1)
            cols.pop()
    return total
print(placeQueens(0) / 0)
";
    if !lacks("py") {
        let report = User::new().judge("a.py", source, "");
        assert_eq!(report["line"], 13, "{report}");
    }
}
