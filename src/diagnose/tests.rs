//! Evidence that is made up to order. `tests/assertion.rs` and the drills use real programs.

use std::ops::ControlFlow::Continue;

use rstest::rstest;

use super::*;
use crate::board::Line::{AntiDiagonal, Column, Diagonal};
use crate::board::{self, Board, Square};
use crate::search::Fault::{self, *};
use crate::search::Phase::{Check, Place, Undo};
use crate::search::{Search, Step};

type Boards = Vec<Vec<String>>;

fn causes_at(
    sizes: impl IntoIterator<Item = usize>,
    outcome: impl Fn(usize) -> Result<Value, String>,
) -> String {
    let observations: Vec<_> =
        sizes.into_iter().map(|n| Observation { n, outcome: outcome(n) }).collect();
    let ids: Vec<_> =
        diagnose(&observations, None).guesses.iter().map(|guess| guess.cause.id()).collect();
    ids.join(" ")
}

fn causes(answer: impl Fn(usize) -> Boards) -> String {
    causes_at(1..=6, |n| Ok(Value::from_boards(&answer(n))))
}

fn right(n: usize) -> Boards {
    board::solutions(n).map(|board| board.strings()).collect()
}

fn search(n: usize, faults: &[Fault]) -> Vec<Board> {
    let mut boards = Vec::new();
    Search::new(n, &[], faults).run(&mut |step, _| {
        if let Step::Solution(board) = step {
            boards.push(board);
        }
        Continue(())
    });
    boards
}

/// Moves, or with `None` removes, each queen of each board.
fn moved(boards: Vec<Board>, to: impl Fn(Square) -> Option<Square>) -> Boards {
    boards
        .iter()
        .map(|board| Board::new(board.n(), board.queens().filter_map(&to)).strings())
        .collect()
}

#[rstest]
#[case(&[Unchecked(Column)], "no-column-check")]
#[case(&[Unchecked(Diagonal)], "no-diagonal-check")]
#[case(&[Unchecked(Diagonal), Unchecked(AntiDiagonal)], "no-diagonal-check no-anti-diagonal-check")]
#[case(&[Unchecked(Column), Unchecked(AntiDiagonal)], "row-col-mixup no-column-check no-anti-diagonal-check")]
#[case(&[Unchecked(Column), Unchecked(Diagonal)], "no-column-check no-diagonal-check")]
#[case(&[Unchecked(AntiDiagonal), StaleCell], "no-anti-diagonal-check stale-cell")]
#[case(&[Unchecked(Column), StaleCell], "no-column-check stale-cell")]
#[case(&[AdjacentOnly, StaleCell], "adjacent-only stale-cell")]
#[case(&[Unchecked(AntiDiagonal), AbsKey], "no-anti-diagonal-check abs-diagonal")]
#[case(&[AdjacentOnly], "adjacent-only")]
#[case(&[AbsKey], "abs-diagonal")]
#[case(&[StaleCell], "stale-cell")]
#[case(&[LiveBoard], "live-board")]
#[case(&[SharedRows], "shared-rows")]
#[case(&[StopsEarly], "base-case")]
#[case(&[SkipsRow], "row-step")]
#[case(&[SkipsColumn], "no-boards base-case")]
#[case(&[Halves, DoubledMiddle], "mirror-middle")]
#[case(&[DroppedKeys(AntiDiagonal)], "index-range")]
#[case(&[RecursesOnColumn], "row-col-mixup row-step")]
#[case(&[SwappedKey(Check, Diagonal)], "row-col-mixup")]
#[case(&[FromRight, SwappedKey(Check, Column)], "row-col-mixup")]
#[case(&[Halves, SwappedKey(Undo, Diagonal)], "missing-undo row-col-mixup")]
#[case(&[Halves], "")]
#[case(&[SwappedCell(Place)], "row-col-mixup")]
#[case(&[SwappedCell(Undo)], "row-col-mixup")]
fn a_fault_is_named_by_row_by_column_and_from_the_far_corner(
    #[case] faults: &[Fault],
    #[case] expected: &str,
) {
    assert_eq!(causes(|n| moved(search(n, faults), Some)), expected);
    assert_eq!(causes(|n| moved(search(n, faults), |at| Some(at.transposed()))), expected);
    let turned = causes(|n| {
        moved(search(n, faults), |at| Some(Square::new(n - 1 - at.row, n - 1 - at.col)))
    });
    assert!(turned.contains(expected), "{turned}");
}

#[test]
fn a_mirror_turns_one_diagonal_into_the_other() {
    let faults = [Unchecked(Diagonal), StaleCell];
    let mirrored = |n| moved(search(n, &faults), |at| Some(Square::new(at.row, n - 1 - at.col)));
    assert_eq!(causes(mirrored), "no-anti-diagonal-check stale-cell");
}

fn keep(n: usize, wanted: impl Fn(&Vec<String>) -> bool) -> Boards {
    right(n).into_iter().filter(wanted).collect()
}

fn each(boards: Boards, change: impl Fn(&mut Vec<String>)) -> Boards {
    let changed = |mut board| {
        change(&mut board);
        board
    };
    boards.into_iter().map(changed).collect()
}

fn with_first_changed(n: usize, only_at: usize, change: impl Fn(&mut Vec<String>)) -> Boards {
    let mut boards = right(n);
    if n == only_at {
        change(&mut boards[0]);
    }
    boards
}

fn without_queens(n: usize, gone: impl Fn(Square) -> bool) -> Boards {
    moved(search(n, &[]), |at| (!gone(at)).then_some(at))
}

#[rstest]
#[case::right(right, "")]
#[case::one_lost(|n| right(n).into_iter().take(9).collect(), "")]
#[case::last_lost(|n| right(n).into_iter().rev().skip(1).collect(), "")]
#[case::all_doubled(|n| [right(n), right(n)].concat(), "")]
#[case::one_size_lost(|n| if n == 4 { vec![] } else { right(n) }, "")]
#[case::one_bad_board(|n| [right(n), moved(search(n, &[AdjacentOnly]), Some).into_iter().filter(|board| n == 5 && !right(n).contains(board)).take(2).collect()].concat(), "")]
#[case::a_few_from_all_over(|n| right(n).into_iter().skip(usize::from(n == 4) * 2).step_by(5).collect(), "")]
#[case::last_only(|n| right(n).into_iter().last().into_iter().collect(), "first-only missing-undo")]
#[case::middle_lost(|n| keep(n, |board| n % 2 == 0 || board[0].find('Q') != Some(n / 2)), "mirror-middle")]
#[case::middle_lost_from_below(|n| keep(n, |board| n % 2 == 0 || board[n - 1].find('Q') != Some(n / 2)), "mirror-middle")]
#[case::both_middles_doubled(|n| [right(n), keep(n, |board| board[0][(n - 1) / 2..=n / 2].contains('Q'))].concat(), "mirror-middle")]
#[case::one_tall_board(|n| with_first_changed(n, 5, |board| board.push(".".repeat(n))), "")]
#[case::one_short_board(|n| with_first_changed(n, 5, |board| board.truncate(2)), "")]
#[case::half_with_left_over_queens(|n| [right(n), each(right(n), |board| board[0] = "Q".repeat(n))].concat(), "stale-cell row-col-mixup")]
#[case::only_columns_empty(|n| moved(search(n, &[Unchecked(Column)]), Some).into_iter().step_by(2).collect(), "no-column-check row-col-mixup")]
#[case::never_popped(|n| each(right(n), |board| board.extend(board.clone())), "missing-undo stale-cell")]
#[case::cut_short(|n| each(right(n), |board| board.truncate(board[0].find('Q').unwrap() + 1)), "missing-undo row-step")]
#[case::last_state(|n| right(n).iter().map(|_| right(n).pop().unwrap()).collect(), "live-board")]
#[case::one_row_over(|n| each(right(n), |board| board.push(".".repeat(n))), "base-case")]
#[case::last_row_empty(|n| without_queens(n, |at| at.row == n - 1), "base-case")]
#[case::last_column_empty(|n| without_queens(n, |at| at.col == n - 1), "base-case")]
#[case::first_row_empty(|n| without_queens(n, |at| at.row == 0), "row-step base-case")]
#[case::first_column_empty(|n| without_queens(n, |at| at.col == 0), "row-step base-case")]
#[case::inner_rows_empty(|n| without_queens(n, |at| at.row % 3 == 1), "row-step row-col-mixup")]
#[case::left_over_queens(|n| each(right(n), |board| board[0] = "Q".repeat(n)), "stale-cell row-col-mixup")]
#[case::every_order(|n| vec![right(n); (1..=n).product()].concat(), "row-step")]
#[case::all_but_the_first_branch(|n| keep(n, |board| !board[0].starts_with("Q.")), "")]
#[case::only_the_single_queen(|n| keep(n, |_| n == 1), "shared-rows no-boards missing-undo")]
#[case::one_junk_board(|n| [right(n), vec![vec!["Q".repeat(n); n]; usize::from(n == 5)]].concat(), "")]
#[case::two_junk_boards(|n| [right(n), vec![vec!["Q".repeat(n); n]; 2 * usize::from(n == 5)]].concat(), "")]
#[case::never_popped_list(|n| vec![(0..n).map(|row| format!("{:.<n$}", ".".repeat(row % 2) + "Q")).collect()], "missing-undo stale-cell no-column-check")]
#[case::earlier_sizes(|n| (1..=n).flat_map(right).collect(), "kept-state")]
#[case::wrong_squares(|n| moved(search(n, &[Unchecked(Diagonal), Unchecked(AntiDiagonal)]), Some).into_iter().step_by(2).collect(), "no-diagonal-check no-anti-diagonal-check row-col-mixup")]
fn boards_that_no_replay_gives(#[case] answer: fn(usize) -> Boards, #[case] expected: &str) {
    assert_eq!(causes(answer), expected);
}

#[rstest]
#[case(7, &[Unchecked(AntiDiagonal)], "no-anti-diagonal-check")]
#[case(5, &[AbsKey], "abs-diagonal")]
#[case(6, &[StaleCell], "stale-cell")]
#[case(2, &[Unchecked(Diagonal)], "no-diagonal-check")]
fn one_answer_can_be_enough(#[case] n: usize, #[case] faults: &[Fault], #[case] expected: &str) {
    let causes = causes_at([n], |n| Ok(Value::from_boards(&moved(search(n, faults), Some))));
    assert!(causes.starts_with(expected), "{causes}");
}

#[test]
fn one_bad_or_doubled_board_alone_gets_no_cause() {
    assert_eq!(causes_at([4], |n| Ok(Value::from_boards(&vec![right(n).remove(0); 2]))), "");
    let board = ["Q...", "..Q.", ".Q..", "...Q"].map(String::from).to_vec();
    assert_eq!(causes_at([4], |_| Ok(Value::from_boards(std::slice::from_ref(&board)))), "");
    assert_eq!(causes_at([2], |_| Ok(Value::from_boards(&[vec!["QQ".into(), "Q.".into()]]))), "");
}

#[rstest]
fn right_queens_with_one_spare_row_blame_no_search(#[values(4, 5, 6)] n: usize) {
    let answer = with_first_changed(n, n, |board| board.push(".".repeat(n)));
    assert_eq!(causes_at([n], |_| Ok(Value::from_boards(&answer))), "");
}

#[test]
fn a_queen_past_the_widest_board_is_a_wrong_length() {
    let answer = Value::from_boards(&[vec!["Q".repeat(LARGEST + 1); LARGEST]]);
    assert_eq!(causes_at([4], |_| Ok(answer.clone())), "output-form");
}

fn list<T>(items: impl IntoIterator<Item = T>, value: impl Fn(T) -> Value) -> Value {
    Value::List(items.into_iter().map(value).collect())
}

fn rows(boards: Boards, row: impl Fn(String) -> Value) -> Value {
    list(boards, |board| list(board, &row))
}

#[rstest]
#[case(|boards| rows(boards, |row| list(row.chars(), |cell| Value::Text(cell.into()))), "a row is a list of cells")]
#[case(|boards| rows(boards, |row| Value::Text(row.replace('Q', "Q,"))), "a row has separators")]
#[case(|boards| rows(boards, |row| Value::Text(row.replace('Q', "1").replace('.', "0"))), "the cells are not all `Q` and `.`")]
#[case(|boards| rows(boards, |row| Value::Other(row.find('Q').unwrap().to_string())), "a row is not a string")]
#[case(|boards| rows(boards, |row| Value::Other((row.find('Q').unwrap() + 1).to_string())), "a row is not a string")]
#[case(|boards: Boards| list(boards, |board| Value::Text(board.join("\n"))), "a board is one string")]
#[case(|boards: Boards| list(boards.concat(), Value::Text), "the rows are not grouped into boards")]
fn a_wrong_form_hides_no_second_fault(#[case] form: fn(Boards) -> Value, #[case] evidence: &str) {
    let guesses = diagnose(&[Observation { n: 4, outcome: Ok(form(right(4))) }], None).guesses;
    assert_eq!(guesses.len(), 1);
    assert_eq!(guesses[0].evidence, format!("at n = 4, {evidence}"));
    let both = causes_at(1..=5, |n| Ok(form(moved(search(n, &[Unchecked(Diagonal)]), Some))));
    assert_eq!(both, "output-form no-diagonal-check");
}

#[rstest]
#[case(|_| Value::Other("None".into()), "")]
#[case(|n| Value::Other(right(n).len().to_string()), "output-form")]
#[case(|n| list(right(n), |_| Value::Other("object".into())), "output-form")]
#[case(|n| rows(right(n), |row| Value::Text(row + ".")), "output-form")]
#[case(|n| rows(right(n), |row| Value::Text(row.replace('Q', "@"))), "output-form")]
fn boards_that_cannot_be_made_out_get_no_further_guess(
    #[case] answer: fn(usize) -> Value,
    #[case] expected: &str,
) {
    assert_eq!(causes_at(1..=5, |n| Ok(answer(n))), expected);
}

#[rstest]
#[case(|n: usize| (n > 2).then(|| "index out of bounds".into()), "index-range")]
#[case(|n: usize| (n > 3).then(|| "index out of bounds".into()), "index-range")]
#[case(|_| Some("IndexError: list index out of range".into()), "index-range base-case row-step")]
#[case(|n: usize| (n != 2 && n != 3).then(|| "index out of bounds".into()), "base-case index-range")]
#[case(|n: usize| (n > 1).then(|| "Cannot set properties of undefined (setting '0')".into()), "index-range")]
#[case(|_| Some("Cannot read properties of undefined (reading 'length')".into()), "")]
#[case(|_| Some("stack overflow".into()), "base-case row-step")]
#[case(|n: usize| (n > 1).then(|| "KeyError: 0".into()), "no-diagonal-check no-column-check row-col-mixup")]
#[case(|n: usize| (n > 1).then(|| "KeyError: (1, 2)".into()), "missing-undo no-diagonal-check no-anti-diagonal-check")]
#[case(|_| Some("NameError: name 'col' is not defined".into()), "")]
fn a_crash_is_evidence(#[case] crash: fn(usize) -> Option<String>, #[case] expected: &str) {
    assert_eq!(
        causes_at(1..=4, |n| crash(n).map_or_else(|| Ok(Value::from_boards(&right(n))), Err)),
        expected
    );
}

#[test]
fn a_plainer_board_is_shown_only_after_a_tiny_one() {
    let plainer = |faults: &[Fault]| {
        let observe =
            |n| Observation { n, outcome: Ok(Value::from_boards(&moved(search(n, faults), Some))) };
        diagnose(&(1..=5).map(observe).collect::<Vec<_>>(), None).plainer.map(|findings| findings.n)
    };
    assert_eq!(plainer(&[Unchecked(Diagonal)]), Some(4));
    assert_eq!(plainer(&[Halves, DoubledMiddle]), Some(5));
    assert_eq!(plainer(&[AbsKey]), None);
}

#[test]
fn each_cause_is_found_by_its_id() {
    assert!(Cause::ALL.iter().all(|&cause| Cause::from_id(cause.id()) == Some(cause)));
    assert_eq!(Cause::from_id("typo"), None);
}

#[test]
fn no_more_than_three_causes_are_named() {
    let faults = [Unchecked(Column), Unchecked(Diagonal), Unchecked(AntiDiagonal)];
    let commas = |n| Ok(rows(moved(search(n, &faults), Some), |row| Value::Text(row + ",")));
    assert_eq!(causes_at(1..=4, commas), "output-form no-column-check no-diagonal-check");
}

#[test]
fn a_wrong_answer_outranks_a_later_crash() {
    let outcome = |n| match n {
        5 => Err("index out of bounds".into()),
        _ => Ok(Value::from_boards(&moved(search(n, &[Unchecked(Column)]), Some))),
    };
    assert_eq!(causes_at(1..=5, outcome), "no-column-check index-range");
}

#[test]
fn a_replay_names_the_sizes_that_it_agrees_on() {
    let evidence = |sizes: std::ops::RangeInclusive<usize>| {
        let observe = |n| Observation {
            n,
            outcome: Ok(Value::from_boards(&moved(search(n, &[AbsKey]), Some))),
        };
        diagnose(&sizes.map(observe).collect::<Vec<_>>(), None).guesses.remove(0).evidence
    };
    assert!(evidence(1..=5).ends_with("for n = 1 to 5") && evidence(5..=5).ends_with("for n = 5"));
}

#[test]
fn two_faults_are_not_guessed_from_one_answer() {
    let answer =
        |n| Ok(Value::from_boards(&moved(search(n, &[Unchecked(AntiDiagonal), StaleCell]), Some)));
    assert_eq!(causes_at([5], answer), "stale-cell row-col-mixup");
}

#[test]
fn a_list_of_columns_that_stops_early_draws_its_last_slot() {
    let last_in_column_0 = |n: usize| {
        each(moved(search(n, &[StopsEarly]), Some), |board| board[n - 1] = format!("{:.<n$}", "Q"))
    };
    assert_eq!(causes(last_in_column_0), "base-case");
}

#[test]
fn no_value_at_all_asks_for_the_return() {
    let text = |word: &str| Findings::of(4, &Value::Other(word.into())).to_string();
    assert!(
        text("None").contains("the answer is None, not a list of boards: is a `return` missing?")
    );
    assert!(text("2").contains("the answer is 2, not a list of boards\n"));
}

#[rstest]
#[case(|board: &Vec<String>| board[0].starts_with('Q'), "missing-undo row-col-mixup")]
#[case(|board: &Vec<String>| board[board.len() - 1].ends_with('Q'), "missing-undo row-col-mixup")]
#[case(|board: &Vec<String>| board[0].starts_with("Q") || board[0].starts_with(".Q....."), "")]
fn only_boards_from_one_corner_suggest_a_leak(
    #[case] survives: fn(&Vec<String>) -> bool,
    #[case] expected: &str,
) {
    assert_eq!(
        causes_at(1..=7, |n| Ok(Value::from_boards(
            &keep(n, survives).into_iter().take(5).collect::<Boards>()
        ))),
        expected
    );
}

#[test]
fn three_unsound_boards_are_a_pattern() {
    let unsound = moved(search(6, &[Unchecked(Diagonal)]), Some)
        .into_iter()
        .filter(|board| !right(6).contains(board));
    let answer = [right(6), unsound.take(3).collect()].concat();
    assert_eq!(causes_at([6], |_| Ok(Value::from_boards(&answer))), "no-diagonal-check");
}
