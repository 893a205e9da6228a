//! The causes that are named for faulty solvers. None of them shares code with the checker.

use nqueens_kata::{assert_counts, assert_places, assert_solves};
use rstest::rstest;

use crate::by_rule::{self, CHESS, Rule};
use crate::failure::failure_of;
use crate::flags::{self, Slip::*};
use crate::scanning::{self, Slip::*};
use crate::stack::{self, Slip::*};
use crate::tempting_repair;

type Boards = Vec<Vec<String>>;
type Solver = fn(i32) -> Boards;

const NO_STRAIGHT: Rule = |(r, c), (row, col)| (r - row).abs() == col - c;
const NO_DIAGONAL: Rule = |(r, c), (row, col)| r == row || r + c == row + col;
const NO_ANTI_DIAGONAL: Rule = |(r, c), (row, col)| r == row || r - c == row - col;
const ONLY_STRAIGHT: Rule = |(r, _), (row, _)| r == row;
const ONLY_NEIGHBOURS: Rule = |(r, c), (row, col)| r == row || (col - c, (r - row).abs()) == (1, 1);
const SHORT_REACH: Rule =
    |(r, c), (row, col)| r == row || (col - c <= 2 && CHESS((r, c), (row, col)));

fn right(n: i32) -> Boards {
    by_rule::solve(n, CHESS)
}

fn report(solver: impl Fn(i32) -> Boards) -> String {
    failure_of(|| assert_solves(solver))
}

/// Holds all causes in the report, in order. There are several where mistakes give the same answers.
#[track_caller]
fn assert_causes(report: &str, expected: &str) {
    let guesses = report.lines().filter_map(|line| line.strip_prefix("Likely "));
    let ids: Vec<&str> = guesses.filter_map(|guess| guess.split(':').next()).collect();
    assert_eq!(ids.join(" "), expected, "{report}");
}

#[rstest]
#[case::straight(NO_STRAIGHT, "no-column-check")]
#[case::diagonal(NO_DIAGONAL, "no-diagonal-check")]
#[case::anti_diagonal(NO_ANTI_DIAGONAL, "no-anti-diagonal-check")]
#[case::both_diagonals(ONLY_STRAIGHT, "no-diagonal-check no-anti-diagonal-check")]
#[case::distant_queens(ONLY_NEIGHBOURS, "adjacent-only")]
fn a_missing_test_is_named(#[case] rule: Rule, #[case] causes: &str) {
    assert_causes(&report(|n| by_rule::solve(n, rule)), causes);
}

#[rstest]
#[case(&[NoDiagonalTest], "no-diagonal-check")]
#[case(&[NoAntiDiagonalTest], "no-anti-diagonal-check")]
#[case(&[AbsoluteKey], "abs-diagonal")]
#[case(&[FlagNeverCleared], "missing-undo")]
#[case(&[CellNeverCleared], "stale-cell")]
#[case(&[OneRowCloned], "shared-rows")]
#[case(&[RowsNotCopied], "live-board")]
#[case(&[StopsARowEarly], "base-case")]
#[case(&[StopsAtFirstBoard], "first-only")]
#[case(&[StartsAtRowOne], "row-step base-case")]
#[case(&[StartsAtColumnOne], "no-boards")]
#[case(&[StepsTwoRows], "row-step")]
#[case(&[RecursesOnColumn], "row-col-mixup row-step")]
#[case(&[EveryLevelTriesEveryRow], "row-step")]
#[case(&[NoAntiDiagonalTest, CellNeverCleared], "no-anti-diagonal-check stale-cell")]
#[case(&[NoAntiDiagonalTest, AbsoluteKey], "no-anti-diagonal-check abs-diagonal")]
fn slips_with_flags_are_named(#[case] slips: &[flags::Slip], #[case] causes: &str) {
    assert_causes(&report(|n| flags::solve(n, slips)), causes);
}

#[rstest]
#[case(QueenNeverWritten, "no-placement")]
#[case(QueenNeverRemoved, "missing-undo stale-cell")]
#[case(MirrorsTheMiddleToo, "mirror-middle")]
#[case(LeavesOutTheMiddle, "mirror-middle")]
fn slips_in_a_scan_are_named(#[case] slip: scanning::Slip, #[case] causes: &str) {
    assert_causes(&report(|n| scanning::solve(n, slip)), causes);
}

#[rstest]
#[case(RowNeverPopped, "missing-undo stale-cell")]
#[case(ExtraRowAtTheEnd, "base-case")]
fn slips_with_a_stack_are_named(#[case] slip: stack::Slip, #[case] causes: &str) {
    assert_causes(&report(|n| stack::solve(n, slip)), causes);
}

#[rstest]
#[case::left_edge(|n| scanning::solve(n, ScanMissesLeftEdge), "along the \\ diagonals.")]
#[case::top_row(|n| scanning::solve(n, ScanMissesTopRow), "along columns and the \\ diagonals and")]
#[case::short_reach(|n| by_rule::solve(n, SHORT_REACH), "along the \\ diagonals and the / diagonals.")]
fn a_test_that_is_off_by_one_is_leaky_and_not_missing(#[case] solver: Solver, #[case] lines: &str) {
    let report = report(solver);
    assert_causes(&report, "leaky-test");
    assert!(report.contains(lines), "{report}");
}

#[rstest]
#[case::other_symbol(|row: &str| row.replace('.', "-"), "the cells are not all `Q` and `.`")]
#[case::lower_case(|row: &str| row.to_lowercase(), "the cells are not all `Q` and `.`")]
#[case::debug_format(|row: &str| format!("{:?}", Vec::from_iter(row.chars())), "has separators")]
#[case::too_wide(|row: &str| format!("{row}."), "a board is not n rows of n cells")]
fn a_wrong_form_is_named(#[case] rewrite: fn(&str) -> String, #[case] evidence: &str) {
    let report = report(|n| with_rows(right(n), rewrite));
    assert_causes(&report, "output-form");
    assert!(report.contains(evidence), "{report}");
}

#[test]
fn a_wrong_form_hides_no_second_mistake() {
    let report = report(|n| with_rows(by_rule::solve(n, NO_DIAGONAL), str::to_lowercase));
    assert_causes(&report, "output-form no-diagonal-check");
}

fn with_rows(boards: Boards, rewrite: fn(&str) -> String) -> Boards {
    boards.iter().map(|board| board.iter().map(|row| rewrite(row)).collect()).collect()
}

#[test]
fn boards_of_several_sizes_in_one_answer_are_kept_state() {
    assert_causes(&report(|n| (1..=n).flat_map(right).collect()), "kept-state");
}

#[rstest]
#[case::only_empty_answers(|n| if n == 1 { right(n) } else { vec![] })]
#[case::boards_without_rows(|n| stack::solve(n, RowNeverPushed))]
#[case::an_index_past_the_flags(|n| flags::solve(n, &[ShortArrays]))]
#[case::an_index_past_the_board(|n| scanning::solve(n, ScanRunsOffRightEdge))]
#[case::a_key_that_was_never_added(|n| stack::solve(n, NeverAddsAKey))]
#[case::a_key_modulo_n(|n| flags::solve(n, &[KeyModuloN]))]
#[case::a_transposed_cell(|n| flags::solve(n, &[CellTransposed]))]
#[case::a_row_past_the_last(|n| flags::solve(n, &[StopsARowLate]))]
#[case::an_undo_with_a_swapped_key(|n| stack::solve(n, RemovesSwappedKey))]
#[case::two_slips(|n| flags::solve(n, &[AbsoluteKey, CellNeverCleared]))]
#[case::one_size_lost(|n| if n == 4 { vec![] } else { right(n) })]
#[case::a_cap_on_the_boards(|n| right(n).into_iter().take(9).collect())]
#[case::the_first_board_lost(|n| right(n).into_iter().skip(1).collect())]
#[case::every_board_twice(|n| [right(n), right(n)].concat())]
fn there_is_no_guess_where_the_answers_show_no_cause(#[case] solver: Solver) {
    assert_causes(&report(solver), "");
}

#[test]
fn the_counts_1_1_3_7_23_name_the_missing_test() {
    let count = |n| flags::solve(n, &[NoAntiDiagonalTest]).len() as i32;
    assert_eq!([1, 2, 3, 4, 5].map(count), [1, 1, 3, 7, 23]);
    let report = failure_of(|| assert_counts(count));
    assert_causes(&report, "no-diagonal-check no-anti-diagonal-check");
    assert!(report.contains("gives exactly these counts for n = 1 to "), "{report}");
    assert!(report.contains("a count cannot tell \\ from /"), "{report}");
}

#[rstest]
#[case::no_straight(|n| by_rule::solve(n, NO_STRAIGHT), "no-column-check")]
#[case::stops_early(|n| flags::solve(n, &[StopsARowEarly]), "base-case")]
#[case::first_only(|n| flags::solve(n, &[StopsAtFirstBoard]), "first-only")]
#[case::always_zero(|n| flags::solve(n, &[StartsAtColumnOne]), "no-boards")]
#[case::zero_after_one(|n| if n == 1 { right(n) } else { vec![] }, "")]
#[case::doubled(|n| [right(n), right(n)].concat(), "")]
fn counts_name_what_they_can_show(#[case] solver: Solver, #[case] causes: &str) {
    assert_causes(&failure_of(|| assert_counts(|n| solver(n).len() as i32)), causes);
}

#[test]
fn single_boards_name_the_open_line() {
    let report = failure_of(|| assert_places(|n| (0..n).rev().collect(), 8));
    assert_causes(&report, "leaky-test");
    assert!(report.contains("along the / diagonals."), "{report}");
}

#[test]
fn a_scan_in_the_wrong_direction_is_one_slip_before_it_is_two() {
    assert_eq!([1, 2, 3, 4].map(|n| tempting_repair::solve_n_queens(n).len()), [1, 3, 14, 90]);
    insta::with_settings!({ snapshot_path => "../../snapshots", omit_expression => true }, {
        insta::assert_snapshot!("tempting_repair", report(tempting_repair::solve_n_queens));
    });
}
