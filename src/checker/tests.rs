//! What only the command asks of the checker. The rest is tested from outside, in `tests/`.

use rstest::rstest;

use super::board::solutions;
use super::diagnose::{Observation, diagnose};
use super::task::{BOARDS, COUNT, ONE, TASKS, Task};
use super::value::Value;
use super::{Cause, Obligation};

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

fn key_error(key: i32) -> Outcome {
    Err(format!("KeyError: {key}"))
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
#[case::endless(|_| Err("Stack overflow".into()), "base-case row-step")]
#[case::the_crash_comes_first(
    |n| if n == 1 { Err("stack overflow".into()) } else { Ok(as_columns(n)) },
    "base-case row-step output-form"
)]
#[case::the_crash_comes_last(
    |n| if n == 5 { Err("stack overflow".into()) } else { Ok(as_columns(n)) },
    "output-form base-case row-step"
)]
#[case::the_first_key_is_absent(|_| key_error(0), "")]
#[case::a_key_that_no_slip_explains(|_| key_error(77), "")]
fn outcomes_that_no_rust_solver_gives_have_their_causes(
    #[case] program: fn(usize) -> Outcome,
    #[case] expected: &str,
) {
    let guesses = diagnose(&BOARDS, &observe(5, program), None).guesses;
    let ids = Vec::from_iter(guesses.iter().map(|guess| guess.cause.id()));
    assert_eq!(ids.join(" "), expected);
}
