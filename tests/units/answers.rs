//! What the checker's public functions cannot easily show. The rest is in `tests/library/`.

use rstest::rstest;

use crate::checker::board::{Board, LARGEST, LARGEST_LISTED, Square, solution_count, solutions};
use crate::checker::diagnose::{Observation, diagnose};
use crate::checker::task::{BOARDS, COUNT, ONE, TASKS, Task, sizes};
use crate::checker::value::Value;
use crate::checker::{Cause, Obligation};

type Outcome = Result<Value, String>;

fn word(word: &str) -> Value {
    Value::Other(word.into())
}

fn right(n: usize) -> Value {
    Value::from_boards(&Vec::from_iter(solutions(n).map(|board| board.strings())))
}

/// The right rows, in one list and not in a list for each board.
fn ungrouped(n: usize) -> Value {
    Value::List(right(n).items().iter().flat_map(Value::items).cloned().collect())
}

fn as_columns(n: usize) -> Value {
    let columns = solutions(n).map(|board| {
        Value::List(board.queens().map(|queen| word(&queen.col.to_string())).collect())
    });
    Value::List(columns.collect())
}

fn observe(largest_n: usize, program: fn(usize) -> Outcome) -> Vec<Observation> {
    (1..=largest_n).map(|n| Observation { n, outcome: program(n) }).collect()
}

#[test]
fn ids_lead_back_to_their_causes_and_tasks() {
    for &cause in Cause::ALL {
        assert_eq!(Cause::from_id(cause.id()), Some(cause));
    }
    for task in TASKS {
        assert!(Task::named(task.id) == Some(task));
    }
    assert!(BOARDS != COUNT);
}

#[test]
fn every_cause_has_its_sentences() {
    for entry in Cause::ALL.iter().map(|cause| cause.entry()) {
        assert!(!entry.mistake.is_empty() && entry.look_for.ends_with(['.', '?']), "{}", entry.id);
        assert!(entry.shown.is_none_or(|(_, description)| !description.is_empty()), "{}", entry.id);
    }
}

#[test]
fn the_expected_counts_are_those_of_the_counter() {
    for n in 1..=LARGEST_LISTED {
        assert_eq!(Ok(solution_count(n) as u64), crate::count::count(n), "n = {n}");
    }
}

#[test]
fn the_solutions_come_sorted() {
    assert!(solutions(8).is_sorted());
}

#[rstest]
#[case("13", Obligation::Soundness, 3)]
#[case("4", Obligation::Completeness, 6)]
fn a_count_is_wrong_by_its_distance(
    #[case] count: &str,
    #[case] obligation: Obligation,
    #[case] distance: usize,
) {
    assert_eq!((COUNT.check)(5, &word(count)).count(obligation), distance);
}

#[rstest]
#[case("None", true)]
#[case("null", true)]
#[case("undefined", true)]
#[case("7", false)]
fn a_null_says_that_there_is_no_board(#[case] answer: &str, #[case] passes: bool) {
    assert_eq!((ONE.check)(3, &word(answer)).is_accepted(), passes);
}

#[test]
fn a_values_size_counts_lists_and_rows() {
    assert_eq!(right(4).size(), 1 + 2 + 8);
}

#[rstest]
#[case::another_form(5, |n| Ok(as_columns(n)), true)]
#[case::up_to_the_first_real_board(4, |n| Ok(as_columns(n)), true)]
#[case::only_tiny_boards(3, |n| Ok(as_columns(n)), false)]
#[case::nothing_is_wrong(5, |n| Ok(right(n)), false)]
#[case::one_size_is_lost(5, |n| Ok(as_columns(if n == 5 { 2 } else { n })), false)]
fn the_queens_are_called_right_only_on_good_evidence(
    #[case] largest_n: usize,
    #[case] program: fn(usize) -> Outcome,
    #[case] expected: bool,
) {
    let diagnosis = diagnose(&BOARDS, &observe(largest_n, program), None);
    assert_eq!(diagnosis.placements_are_right, expected);
}

#[rstest]
#[case::ungrouped_rows(|n| Ok(ungrouped(n)), "output-form")]
#[case::a_number(|_| Ok(word("2")), "output-form")]
#[case::no_return(|_| Ok(word("None")), "")]
#[case::a_crash_alone(|_| Err("stack overflow".into()), "")]
#[case::a_crash_beside_answers(
    |n| if n == 1 { Err("stack overflow".into()) } else { Ok(as_columns(n)) },
    "output-form"
)]
fn outcomes_that_no_rust_solver_gives_have_their_causes(
    #[case] program: fn(usize) -> Outcome,
    #[case] expected: &str,
) {
    let guesses = diagnose(&BOARDS, &observe(5, program), None).guesses;
    let ids = Vec::from_iter(guesses.iter().map(|guess| guess.cause.id()));
    assert_eq!(ids.join(" "), expected);
}

#[test]
fn the_sizes_rise_to_the_largest() {
    for largest in 1..=ONE.largest_n {
        let sizes = sizes(largest);
        assert!(sizes.is_sorted_by(|one, next| one < next), "{sizes:?}");
        assert_eq!(sizes.last(), Some(&largest));
    }
}

#[test]
fn a_right_count_gets_no_remark() {
    assert!((COUNT.check)(5, &word("10")).remark.is_none());
}

#[test]
fn a_queen_past_the_edge_of_the_widest_board_is_an_error() {
    let row = Value::Text(".".repeat(LARGEST) + "Q");
    assert!(Value::List(vec![row; LARGEST]).to_board(LARGEST).is_err());
}

#[test]
fn four_counts_are_too_few_to_name_a_cause() {
    let rooks: fn(usize) -> Outcome = |n| Ok(word(&(1..=n).product::<usize>().to_string()));
    assert!(diagnose(&COUNT, &observe(4, rooks), None).guesses.is_empty());
    assert!(!diagnose(&COUNT, &observe(5, rooks), None).guesses.is_empty());
}

/// As many boards as there are solutions, each with the queens of `board`.
fn all_like(n: usize, board: Option<Board>) -> Outcome {
    let boards = board.map(|board| vec![board.strings(); solutions(n).count()]);
    Ok(Value::from_boards(&boards.unwrap_or_default()))
}

/// The right answer, and at n = 4 one more board for each list of squares.
fn with_extra(n: usize, boards: &[[(usize, usize); 4]]) -> Outcome {
    let board = |squares: &[_; 4]| Board::new(4, squares.map(|(row, col)| Square::new(row, col)));
    let extra = boards.iter().map(board).filter(|_| n == 4);
    let all = solutions(n).chain(extra).map(|board| board.strings());
    Ok(Value::from_boards(&Vec::from_iter(all)))
}

const IN_A_ROW: [(usize, usize); 4] = [(0, 0), (0, 1), (0, 2), (0, 3)];
const IN_A_HEAP: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

#[rstest]
#[case::one_repeat(4, |n| all_like(n, solutions(n).next()), Cause::LiveBoard, false)]
#[case::repeats_at_two_sizes(5, |n| all_like(n, solutions(n).next()), Cause::LiveBoard, true)]
#[case::blank_boards(4, |n| all_like(n, Some(Board::new(n, []))), Cause::LiveBoard, true)]
#[case::two_unsound_boards(5, |n| with_extra(n, &[IN_A_ROW; 2]), Cause::LeakyTest, false)]
#[case::three_unsound_boards(5, |n| with_extra(n, &[IN_A_ROW; 3]), Cause::LeakyTest, true)]
#[case::queens_left_behind(5, |n| with_extra(n, &[IN_A_HEAP; 3]), Cause::LeakyTest, false)]
fn a_pattern_is_named_only_with_enough_evidence(
    #[case] largest_n: usize,
    #[case] program: fn(usize) -> Outcome,
    #[case] cause: Cause,
    #[case] is_named: bool,
) {
    let guesses = diagnose(&BOARDS, &observe(largest_n, program), None).guesses;
    assert_eq!(guesses.iter().any(|guess| guess.cause == cause), is_named, "{guesses:?}");
}
