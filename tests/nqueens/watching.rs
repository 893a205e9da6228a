//! The wrong step of a file's own search, and `trace FILE`.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{CPP, JAVA, JAVASCRIPT, PYTHON, RUST, User, assert_says, edited, lacks};

const SETS: &str = include_str!("../fixtures/mine.py");
const SCAN: &str = include_str!("../../src/language/python/programs/scan.py");
const MASKS: &str = include_str!("../../src/language/python/programs/masks.py");
const SQUARES: &str = include_str!("../../src/language/python/programs/squares.py");

fn sets_with(find: &str, replace: &str) -> String {
    edited(&edited(SETS, r#"== "Q""#, r#"= "Q""#), find, replace)
}

fn idea(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/ideas/{name}.py")).unwrap()
}

/// With no time for edits, all that is said comes from watching.
fn watcher() -> User {
    let mut user = User::new();
    user.set("NQUEENS_SEARCH_SECONDS", "0");
    user
}

/// The kind, the part, the line of the step, and the first suspect.
fn gist(report: &Value) -> String {
    let step = &report["wrong_step"];
    let word = |field: &str| step[field].as_str().unwrap_or("none").to_owned();
    format!("{} {} {} {}", word("kind"), word("part"), step["line"], report["suspects"][0]["line"])
}

#[rstest]
#[case::one_set_for_both_diagonals(
    sets_with("boards = []", "ups = downs; boards = []").replace("remove", "discard"),
    "refuses-safe test 12 12",
    "turns down (3, 2), which is safe: `r - c in downs` is true, with r = 3, c = 2 and downs = {"
)]
#[case::no_undo(
    sets_with("ups.remove(r + c)", "pass"),
    "refuses-safe undo 12 22",
    "this same path is taken"
)]
#[case::frees_a_shared_square(
    idea("unmarks-shared-squares"),
    "takes-attacked undo 21 25",
    "takes (3, 3), which (0, 0) attacks. Tried first, this same path is refused"
)]
#[case::a_scan_that_never_runs(
    edited(SCAN, "min(row, col) + 1", "min(row, col, 0)"),
    "takes-attacked test 25 19",
    "the scan on line 19 never runs"
)]
#[case::one_row_n_times(
    edited(SCAN, r#"[["."] * n for _ in range(n)]"#, r#"[["."] * n] * n"#),
    "refuses-safe test 23 6",
    "Every row of `board` is the same"
)]
#[case::a_mask_that_stays(
    edited(MASKS, "(anti_diagonals | bit) >> 1", "anti_diagonals | bit"),
    "takes-attacked test 23 23",
    "Its bit is in free = 0b"
)]
#[case::numbered_squares(
    edited(SQUARES, "len(queens) == n", "len(queens) > n"),
    "loses-board base-case 9 9",
    "a full board does not meet the base case"
)]
#[case::every_board_too_tall(
    edited(SQUARES, "for _ in range(n)", "for _ in range(n + 1)"),
    "loses-board result 11 11",
    "in place of this one the answer has a board of 5 rows"
)]
#[case::a_short_loop(
    sets_with("for c in range(n)", "for c in range(n - 1)"),
    "never-tries loop 11 11",
    "never tries (1, 3)"
)]
#[case::another_row(
    sets_with("place(r + 1)", "place(c + 1)"),
    "never-tries loop 18 18",
    "line 18 goes on with row 2, not 1"
)]
#[case::a_greedy_pass(
    idea("greedy-without-backtracking"),
    "never-tries loop 10 10",
    "line 10 leaves the loop"
)]
#[case::a_stack(idea("stack-skips-last-column"), "never-tries loop 10 10", "tries only")]
#[case::a_late_base_case(
    sets_with("r == n", "r > n").replace("c in range(n)", "c in range(n * (r < n))"),
    "loses-board base-case 8 8",
    "`r > n` is false, with r = 4 and n = 4"
)]
#[case::all_squares_at_each_level(
    idea("every-cell-at-each-level"),
    "repeats loop 19 19",
    "for a second time"
)]
#[case::a_count_that_is_a_copy(
    idea("counter-passed-by-value"),
    "loses-board result 7 13",
    "Line 7 changes `count`, which is this call's own copy"
)]
#[case::no_first_call(
    sets_with("place(0)", "pass"),
    "never-starts none 7 25",
    "`place` is never called"
)]
#[case::unfinished(
    idea("empty-test-and-no-base-case"),
    "refuses-safe test 11 7",
    "`is_safe` has no body yet. `dfs` has no base case yet"
)]
#[case::a_bad_index(
    edited(SCAN, "n - 1 - col", "n - col"),
    "dies test 23 22",
    "col + distance = 4. The error is `IndexError"
)]
#[case::a_loop_that_stays(
    edited(MASKS, "free ^= bit", "free |= bit"),
    "dies loop 16 18",
    "again and again"
)]
#[case::a_scan_without_statements(
    idea("scan-in-one-expression"),
    "takes-attacked test 10 4",
    "attacks. No square is ever turned down just for an attack along a \\ diagonal."
)]
#[case::a_flag_that_is_overwritten(
    idea("flag-overwritten"),
    "takes-attacked test 12 11",
    "finds one here too, but that is lost"
)]
#[case::squares_that_a_helper_picks(
    idea("sifted-candidates"),
    "takes-attacked test 17 9",
    "The loop takes all that it gets"
)]
#[case::columns_far_off_the_board(
    idea("row-never-reset"),
    "never-tries loop 10 10",
    "With a queen on (0, 1), the search never tries (1, 3)"
)]
#[case::a_jump_over_the_undo(idea("continue-skips-undo"), "repeats undo 8 11", "a second time")]
#[case::a_stack_that_is_left(
    idea("stack-stops-at-first"),
    "never-tries loop 9 8",
    "no square is tried from this board"
)]
#[case::a_test_that_reads_three_lists(
    idea("one-undo-of-three-missing"),
    "refuses-safe undo 9 15",
    "up = [1, 1, 0, 1, 1, 0, 0, 0]"
)]
#[case::a_loop_that_steps_back(
    idea("steps-back-in-place"),
    "takes-attacked none 8 3",
    "With a queen on (0, 0), line 8 takes (1, 1)"
)]
#[case::a_call_that_does_nothing(
    idea("generator-never-run"),
    "never-tries loop 8 8",
    "starts no search below it"
)]
fn each_mistake_has_its_step(#[case] source: String, #[case] seen: &str, #[case] words: &str) {
    if lacks("a.py") {
        return;
    }
    let report = watcher().judge("a.py", source, "--locate --time-limit 0.5");
    assert_eq!(gist(&report), seen, "{report:#}");
    assert_says(&report["wrong_step"], "message", words);
}

#[rstest]
#[case::rust("a.rs", RUST, "self.columns[col] = false;")]
#[case::cpp("a.cpp", CPP, "columns.erase(col);")]
#[case::java("a.java", JAVA, "columns.remove(col);")]
#[case::javascript("a.js", JAVASCRIPT, "columns.delete(col);")]
fn every_language_tells_an_undo_from_a_test(
    #[case] name: &str,
    #[case] right: &str,
    #[case] undo: &str,
) {
    if lacks(name) {
        return;
    }
    let report = watcher().judge(name, edited(right, undo, ""), "--locate");
    let step = &report["wrong_step"];
    let seen = json!([step["kind"], step["part"], step["n"], step["queens"], step["square"]]);
    assert_eq!(seen, json!(["refuses-safe", "undo", 4, [], [0, 1]]), "{report:#}");
    let values = step["values"].as_array().unwrap();
    assert!(values.contains(&json!({ "name": "col", "value": "1" })), "{step:#}");
    assert!(values.iter().any(|one| one["name"].as_str().unwrap().ends_with("columns")));
}

#[rstest]
#[case::knows_that_it_is_watched(
    sets_with(
        "return boards",
        "return boards[:1 + ('NQUEENS_WATCH' in __import__('os').environ)]"
    ),
    "does not do the same when it is watched"
)]
#[case::has_no_search("def solveNQueens(n):\n    return []\n".into(), "no loop was found")]
#[case::solves_one_of_its_own_sizes(
    sets_with("r == n", "r > n").replace("c in range(n)", "c in range(n * (r < n))")
        + "\nfor size in 5, 6:\n    Solution().solveNQueens(size)\ninput = None",
    "it ignores n"
)]
fn what_cannot_be_followed_gets_a_reason_and_no_step(#[case] source: String, #[case] reason: &str) {
    if lacks("a.py") {
        return;
    }
    let user = watcher();
    let flag = if source.contains("input") { "--program" } else { "" };
    user.write("a.py", source);
    let report = user.run(&format!("judge a.py {flag}")).expect(1, "No wrong step is shown: ");
    assert!(report.out.contains(reason) && !report.out.contains("The wrong step"), "{report:?}");
}

#[test]
fn a_right_file_has_the_events_of_the_model_with_its_own_lines() {
    if lacks("a.py") {
        return;
    }
    let user = User::new();
    let report = user.judge("a.py", PYTHON, "--locate");
    assert_eq!(json!([report["verdict"], report["wrong_step"]]), json!(["accepted", null]));

    let mut events = user.run("trace a.py --n 5 --json").json_lines();
    for event in &mut events {
        let line = event.as_object_mut().unwrap().remove("line").unwrap().as_u64().unwrap();
        let code = PYTHON.lines().nth(line as usize - 1).unwrap();
        let sign = if event["event"] == "place" { "fill(row + 1)" } else { "" };
        assert!(code.contains(sign), "{event} on {code}");
        // The model names the lines of attack in another order.
        event["by"] = event["by"].as_array().map(Vec::len).into();
    }
    let mut model = user.run("trace 5 --json").json_lines();
    model.iter_mut().for_each(|event| event["by"] = event["by"].as_array().map(Vec::len).into());
    assert_eq!(events, model);
}

#[test]
fn a_trace_faces_as_the_programs_own_board_does() {
    if lacks("a.py") {
        return;
    }
    let user = User::new();
    let by_columns =
        sets_with("grid[r][c] = \"Q", "grid[c][r] = \"Q").replace("grid[r][c]", "grid[c][r]");
    let low_bit_last = edited(MASKS, "bit.bit_length() - 1", "n - bit.bit_length()");
    for (source, second_queen) in [(by_columns, [2, 1]), (low_bit_last, [1, 1])] {
        user.write("a.py", source);
        let mut events = user.run("trace a.py --json").json_lines();
        events.retain(|event| event["event"] == "place");
        assert_eq!(json!([events[1]["row"], events[1]["col"]]), json!(second_queen));
    }
}

#[test]
fn a_trace_marks_the_wrong_step_once() {
    if lacks("a.py") {
        return;
    }
    let user = User::new();
    user.run("new p --lang python").expect(0, "");
    user.run("trace p").expect(2, "no search to follow yet");
    user.run("trace p --fault missing-undo").expect(2, "for the model search");
    user.write("p/solution.py", sets_with("ups.remove(r + c)", "pass"));
    user.run("trace p").expect(0, "no queen attacks it  <== the wrong step");

    let mut events = user.run("trace p --json").json_lines();
    events.retain(|event| event["first_wrong"].is_string());
    let [wrong] = &events[..] else { panic!("{events:?}") };
    assert_eq!(json!([wrong["event"], wrong["line"], wrong["by"]]), json!(["reject", 12, []]));
}

/// The judge adds code to a file. It must fit wherever the language allows the file's own.
#[rstest]
#[case::a_comment_after_a_loop_without_braces(
    "a.js",
    JAVASCRIPT,
    "function idle(n) {\n  for (const c of []) n += c // sum\n  return n\n}\n"
)]
#[ignore = "takes long"]
#[case::a_lambda_that_runs_before_main(
    "a.cpp",
    CPP,
    "static const auto fast = []() { for (int i = 0; i < 2; i++) {} return 0; }();\n"
)]
#[ignore = "takes long"]
#[case::a_function_for_the_compiler(
    "a.cpp",
    CPP,
    "static constexpr int twice(int n) { return n > 0 ? 2 * n : 0; }\nint flags[twice(9)];\n"
)]
fn unusual_code_costs_neither_the_step_nor_the_fix(
    #[case] name: &str,
    #[case] right: &str,
    #[case] unusual: &str,
) {
    if lacks(name) {
        return;
    }
    let wrong = unusual.to_owned() + &edited(right, "col = 0;", "col = 1;");
    let report = User::new().judge(name, wrong, "--fix");
    assert_eq!(report["wrong_step"]["kind"], "never-tries", "{report:#}");
    assert_eq!(report["fix"]["source"], unusual.to_owned() + right);
}
