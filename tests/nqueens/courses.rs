//! Exit 1 means that the program is wrong, and an accept says what it covers.

use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{PYTHON, User, assert_says, edited, ids, lacks};

/// A right search, for programs that differ in what they read and print.
const SEARCH: &str = "def boards(n, cols=()):
    if len(cols) == n:
        return [cols]
    found = []
    for col in range(n):
        if all(abs(col - other) not in (0, len(cols) - row) for row, other in enumerate(cols)):
            found += boards(n, cols + (col,))
    return found
";
const PRINT_ALL: &str = "for board in boards(n):\n    print(list(board))\n";

pub fn fixture(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/courses/{name}")).unwrap()
}

fn judge(name: &str, flags: &str) -> Option<Value> {
    (!lacks(name)).then(|| User::new().judge(name, fixture(name), flags))
}

fn judge_script(rest: &str, flags: &str) -> Option<Value> {
    let flags = format!("--max-n 6 {flags}");
    (!lacks("py")).then(|| User::new().judge("a.py", format!("{SEARCH}{rest}"), &flags))
}

#[rstest]
#[case("refuses-small.py", "boards", &["refused-sizes"])]
#[case("asks-again.py", "boards", &["refused-sizes"])]
#[case("lucky-at-four.py", "boards", &["fixed-size", "lucky-size"])]
#[case("total-and-one.py", "one", &["fixed-size"])]
#[case("first-only-with-total.py", "one", &["wrong-total"])]
#[case("named-input.js", "count", &["fixed-size"])]
#[case("other-name.py", "boards", &[])]
#[case("freopen-guard.cpp", "count", &[])]
#[case("leetgo-markers.py", "boards", &[])]
#[case("plain.c", "count", &[])]
#[case("dedented-continuation.py", "boards", &[])]
#[case("top-level-await.mjs", "count", &[])]
fn a_right_program_is_accepted(#[case] name: &str, #[case] task: &str, #[case] warnings: &[&str]) {
    let Some(report) = judge(name, "") else { return };
    let seen = json!([report["verdict"], report["task"], ids(&report["warnings"])]);
    assert_eq!(seen, json!(["accepted", task, warnings]), "{report:#}");
}

#[rstest]
#[case("blocked-squares.cpp", "other input than n")]
#[case("browser-global.js", "a browser")]
#[case("own-crate.rs", "another file")]
#[case("sibling-module.py", "nqueens check")]
#[case("needs-itertools.rs", "assert_solves")]
#[case("edition-2015.rs", "edition 2015")]
fn a_file_that_does_not_stand_alone_gets_no_verdict(#[case] name: &str, #[case] cause: &str) {
    if let Some(report) = judge(name, "") {
        assert_says(&report, "error", cause);
    }
}

#[rstest]
#[case("a.c", "int main() { int *new = 0; }", "C is judged as C++")]
#[case("a.cpp", "#include \"board.h\"\nint main() {}", "another file")]
#[case("a.cpp", "int main() { ofstream out(\"out.txt\"); out << 92; }", "a file to read")]
#[case(
    "a.java",
    "class A { public static void main(String[] a) { new Board(8); } }",
    "another file"
)]
#[case("a.rs", "extern crate rand;\nfn main() {}", "the crate rand")]
#[case("a.rs", "use crate::board::Board;\nfn main() { Board::new(); }", "another file")]
#[case("a.py", "def is_safe(board, row): pass", "nothing to call")]
#[case("a.py", "def show(n): print(n)", "Let the file call it")]
fn nor_does_one_that_cannot_be_started(
    #[case] name: &str,
    #[case] code: &str,
    #[case] cause: &str,
) {
    if !lacks(name) {
        assert_says(&User::new().judge(name, code, ""), "error", cause);
    }
}

#[rstest]
#[case("a.rs", "fn main() { cmp::max(1, 2); }")]
#[case("a.cpp", "#include <vectr>\nint main() {}")]
#[case("a.java", "import java.utils.*;\nclass A { public static void main(String[] a) {} }")]
#[case("a.java", "class A { public static void main(String[] a) { new Arraylist(); } }")]
fn a_misspelt_name_is_not_taken_for_another_file(#[case] name: &str, #[case] code: &str) {
    if !lacks(name) {
        assert_says(&User::new().judge(name, code, ""), "verdict", "compile_error");
    }
}

#[rstest]
#[case::says_so("if n < 4: sys.exit('N darf nicht unter 4 sein')", None)]
#[case::throws("if n < 4: raise ValueError('n is too small')", None)]
#[case::asks_again_in_silence("while n < 4: n = int(input('n: '))", None)]
#[case::denies("if n < 4: sys.exit(print('No solution exists for n < 4'))", Some(1))]
#[case::denies_in_another_tongue("if n < 4: sys.exit(print('Keine Lösung'))", Some(1))]
#[case::says_nothing("if n < 4: sys.exit()", Some(1))]
#[case::crashes("[0, 0, 0][n - 5]", Some(1))]
#[case::refuses_a_required_size("if n < 5: sys.exit('n must be 5 or more')", Some(4))]
fn only_a_refusal_excuses_a_size(#[case] guard: &str, #[case] failed: Option<u8>) {
    let rest = format!("n = int(input('n: '))\n{guard}\n{PRINT_ALL}");
    let Some(report) = judge_script(&rest, "") else { return };
    assert_eq!(report["n"], json!(failed), "{report:#}");
    assert_eq!(report["verdict"] == "accepted", failed.is_none(), "{report:#}");
}

#[test]
fn a_wrong_program_that_refuses_small_sizes_is_mended_on_the_others() {
    let Some(report) = judge("refuses-small-wrong.py", "--fix") else { return };
    assert_eq!(report["n"], 4);
    assert_says(&report["fix"], "source", "abs(c - d)");
}

#[test]
fn min_n_leaves_the_smaller_sizes_out() {
    let rest = format!("n = max(4, int(input()))\n{PRINT_ALL}");
    let Some(report) = judge_script(&rest, "--min-n 4") else { return };
    let sizes: Vec<&Value> =
        report["calls"].as_array().unwrap().iter().map(|one| &one["n"]).collect();
    assert_eq!(json!([report["verdict"], sizes]), json!(["accepted", [4, 5, 6]]));
    User::new().run("judge --min-n 7 --max-n 6 a.py").expect(2, "--min-n is above");
}

#[rstest]
#[case::from_a_descriptor("n = int(open(0).read())\nprint(0)", json!(["wrong_answer", 1]))]
#[case::waits_for_enter("print(len(boards(6)))\ninput('Press Enter')", json!(["accepted", null]))]
#[case::has_no_clear_size("print(boards(6)[7] + boards(8))", json!(["runtime_error", null]))]
#[case::solves_one_after_another(
    "for word in sys.stdin.read().split():\n    print(1 + len(boards(int(word))))",
    json!(["wrong_answer", 1])
)]
fn whether_it_reads_n_is_observed(#[case] rest: &str, #[case] seen: Value) {
    let Some(report) = judge_script(rest, "") else { return };
    assert_eq!(json!([report["verdict"], report["n"]]), seen, "{report:#}");
}

#[rstest]
#[case::cases("for _ in range(int(input())):\n    print(len(boards(int(input()))))", "other input")]
#[case::a_private_form(
    "for board in boards(int(input())):\n    print(*('queen' + 'z' * col for col in board))",
    "its search finds right boards, but"
)]
#[case::another_number("boards(int(input()))\nprint('Intentos: 26')", "plainly the count")]
#[case::squares_of_two_colours(
    "for board in boards(6):\n    for col in board: print('□' * col + '■' + '□' * (5 - col))",
    "reads as a queen"
)]
#[case::a_random_search(
    "cols = list(range(int(input())))\nwhile tuple(cols) not in boards(len(cols)):\n    shuffle(cols)\n    assert len(cols) > 3\nprint(cols, 'z' * randint(1, 999))",
    "--min-n 4"
)]
#[case::a_flag(
    "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('-n', type=int)\nprint(len(boards(parser.parse_args().n)))",
    "such as a flag"
)]
#[case::a_table_of_counts("for n in range(1, 8):\n    print(n, len(boards(n)))", "not understood")]
#[case::python_2("print len(boards(8))", "Python 2")]
#[case::the_first_board_twice(
    "all_boards = boards(int(input()))\nfor board in all_boards[:1] + all_boards:\n    print(board)",
    "other boards beside its solutions"
)]
fn a_right_search_is_not_called_wrong(#[case] rest: &str, #[case] cause: &str) {
    if let Some(report) = judge_script(rest, "") {
        assert_says(&report, "error", cause);
    }
}

#[rstest]
#[case::an_empty_board("print([[]] + [list(board) for board in boards(int(input()))])")]
#[case::placeholders(
    "for row in range(4):\n    print(f'Queen {row}: {[row, 2 * row] if row < 2 else [-9, -7]}')"
)]
fn a_board_that_was_never_filled_is_no_misreading(#[case] rest: &str) {
    let source = if rest.contains("boards(") { format!("{SEARCH}{rest}") } else { rest.into() };
    if !lacks("py") {
        assert_eq!(User::new().judge("a.py", source, "")["verdict"], "wrong_answer");
    }
}

#[rstest]
#[case::a_star("'* '", json!(["accepted", ["unread-size"]]))]
#[case::nothing("'- '", json!(["wrong_answer", []]))]
fn the_search_tells_whether_one_symbol_is_a_queen(#[case] queen: &str, #[case] seen: Value) {
    let row = format!("'- ' * col + {queen} + '- ' * (len(board) - col - 1)");
    let rest =
        format!("for board in boards(int(input('n='))):\n    for col in board: print({row})");
    if let Some(report) = judge_script(&rest, "") {
        assert_eq!(json!([report["verdict"], ids(&report["warnings"])]), seen, "{report:#}");
    }
}

#[rstest]
#[case::a_few("found[:2]", "accepted")]
#[case::all_but_one("found[:-1]", "wrong_answer")]
fn a_right_total_excuses_a_sample_of_the_boards(#[case] shown: &str, #[case] verdict: &str) {
    let rest = format!(
        "found = boards(int(input()))\nfor board in {shown}: print(board)\nprint('Total:', len(found))"
    );
    if let Some(report) = judge_script(&rest, "") {
        assert_eq!(report["verdict"], verdict, "{report:#}");
    }
}

#[test]
fn a_function_of_another_name_is_judged_by_what_it_returns() {
    if lacks("py") {
        return;
    }
    let user = User::new();
    for (value, task) in
        [("len(boards(n))", "number of boards"), ("iter(boards(n))", "every board")]
    {
        user.write("a.py", format!("{SEARCH}def queens(n): return {value}"));
        let run = user.run("judge --max-n 6 a.py");
        run.expect(0, "queens, the one function of n that nothing else calls").expect(0, task);
    }
}

#[test]
fn an_easier_answer_finishes_no_round() {
    if lacks("py") {
        return;
    }
    let user = User::new();
    user.run("new p --lang python --task one").expect(0, "");
    user.write("p/solution.py", "print([1, 3, 0, 2])");
    let run = user.run_in("p", "judge --json").expect(0, "accepted");
    assert!(run.err.contains("each n up to 1000") && run.json()["practice"].is_null(), "{run:?}");
    assert!(!user.run_in("p", "hint").expect(0, "Hint").out.contains("accepted"));

    user.run_in("p", "redo --task boards").expect(0, "");
    user.write("p/solution.py", edited(PYTHON, "solveNQueens", "all_of_the_boards"));
    assert!(user.run_in("p", "judge --json").expect(0, "accepted").json()["practice"].is_null());
    user.write("p/solution.py", PYTHON);
    assert!(user.run_in("p", "judge --json --min-n 4").json()["practice"].is_null());
    assert!(user.run_in("p", "judge --json").json()["practice"]["seconds_to_accepted"].is_number());
}

#[test]
fn the_table_of_a_class_shows_the_sizes_and_the_warnings() {
    if lacks("py") {
        return;
    }
    let user = User::new();
    for name in ["lucky-at-four.py", "refuses-small.py"] {
        user.write(&format!("class/{name}"), fixture(name));
    }
    let run = user.run("judge class --summary --max-n 5 --csv class.csv");
    for notes in ["for n = 4, fixed-size, lucky-size", "for each n from 4 to 5, refused-sizes"] {
        assert!(run.out.contains(notes) && user.read("class.csv").contains(notes), "{run:?}");
    }
}

#[rstest]
#[case("a.py", "import sys\nsys.setrecursionlimit(5000)\ndef place(board, row):\n    pass\n")]
#[case("a.js", "exports.Board = (function () { function Board() {} return Board; })();")]
fn a_library_that_starts_no_search_is_not_called_wrong(#[case] name: &str, #[case] source: &str) {
    if !lacks(name) {
        assert!(User::new().judge(name, source, "")["error"].is_string());
    }
}
