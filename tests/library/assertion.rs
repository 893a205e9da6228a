//! How the assertions call a solver, and the facts that they report. Causes are in `diagnosis.rs`.

use std::cell::{Cell, RefCell};
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;
use std::{env, thread};

use nqueens_kata::{Assertion, assert_counts, assert_places, assert_solves};
use rstest::rstest;

use crate::by_rule;
use crate::failure::failure_of;

fn right_boards(n: i32) -> Vec<Vec<String>> {
    by_rule::solve(n, by_rule::CHESS)
}

fn right_count(n: i32) -> i32 {
    [1, 0, 0, 2, 10, 4, 40, 92, 352][n as usize - 1]
}

/// The known construction: the odd columns and then the even ones, with two exceptions.
fn right_columns(n: i32) -> Vec<i32> {
    let mut odd: Vec<i32> = (1..n).step_by(2).collect();
    let mut even: Vec<i32> = (0..n).step_by(2).collect();
    match n % 6 {
        _ if n == 2 || n == 3 => return Vec::new(),
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    [odd, even].concat()
}

#[track_caller]
fn assert_says(report: &str, text: &str) {
    assert!(report.contains(text), "no {text:?} in:\n{report}");
}

#[test]
fn a_solver_is_called_twice_for_each_n_and_need_not_be_send() {
    let calls = Rc::new(RefCell::new(Vec::new()));
    let shared_calls = Rc::clone(&calls);
    assert_solves(move |n| {
        shared_calls.borrow_mut().push(n);
        right_boards(n)
    });
    assert_eq!(*calls.borrow(), Vec::from_iter((1..=9).chain(1..=9)));
}

#[test]
fn a_mistake_at_the_last_size_is_caught() {
    let solver = |n| if n < 9 { right_boards(n) } else { vec![vec![]; 352] };
    let report = failure_of(|| assert_solves(solver));
    assert_says(&report, "n = 9: 352 boards returned, 352 expected\nformat: board 0 has 0 rows");
}

#[test]
fn a_failure_on_a_tiny_board_is_shown_on_a_larger_one_too() {
    let wrong_from = |first: i32| {
        let solver = |n| if n < first { right_boards(n) } else { vec![] };
        failure_of(|| assert_solves(solver))
    };
    assert_says(&wrong_from(1), "Plainer to see at n = 4: 0 boards returned, 2 expected");
    assert!(!wrong_from(4).contains("Plainer"));
}

#[test]
fn results_that_pile_up_break_repeatability() {
    let kept = RefCell::new(Vec::new());
    let solver = |n| {
        kept.borrow_mut().extend(right_boards(n));
        kept.borrow().clone()
    };
    let report = failure_of(|| assert_solves(solver));
    assert_says(&report, "repeatability: n = 1 is right on the first call");
    assert_says(&report, "Likely kept-state");
}

#[test]
fn state_that_only_a_second_round_shows_is_caught() {
    let largest = Cell::new(0);
    let solver = |n| {
        largest.set(largest.get().max(n));
        right_count(largest.get())
    };
    assert_says(&failure_of(|| assert_counts(solver)), "repeatability: n = 1");
}

#[rstest]
#[case::formatted(|n| vec![right_count(n); 3][n as usize], "n = 3: the solver panicked: index out")]
#[case::literal(|_| todo!(), "n = 1: the solver panicked: not yet implemented")]
#[case::no_text(|_| std::panic::panic_any(7), "n = 1: the solver panicked: no message")]
fn a_panic_is_reported_with_its_size(#[case] solver: fn(i32) -> i32, #[case] text: &str) {
    assert_says(&failure_of(|| assert_counts(solver)), text);
}

#[rstest]
#[case::panics_twice(|_| todo!(), 2)]
#[case::explodes(|n| vec![vec![]; 10_usize.pow(n as u32)], 4)]
#[case::is_slow(|_| { thread::sleep(Duration::from_millis(250)); vec![] }, 2)]
#[case::is_merely_wrong(|_| vec![], 7)]
fn the_search_for_evidence_ends_when_a_solver(
    #[case] solver: fn(i32) -> Vec<Vec<String>>,
    #[case] last_n: i32,
) {
    let largest = Cell::new(0);
    let watched = |n| {
        largest.set(largest.get().max(n));
        solver(n)
    };
    failure_of(|| assert_solves(watched));
    assert_eq!(largest.get(), last_n);
}

#[rstest]
#[case(5, "n = 4: 5 boards returned, 2 expected\nsoundness: the count is too high")]
#[case(1, "n = 4: 1 board returned, 2 expected\ncompleteness: the count is too low")]
#[case(-1, "nothing usable returned, 2 expected\nformat: the answer is -1, not a count\n")]
fn a_wrong_count_is_explained(#[case] count_for_four: i32, #[case] text: &str) {
    let solver = |n| if n == 4 { count_for_four } else { right_count(n) };
    assert_says(&failure_of(|| assert_counts(solver)), text);
}

fn sizes_tried(largest_n: i32) -> Vec<i32> {
    let sizes = RefCell::new(Vec::new());
    let solver = |n| {
        sizes.borrow_mut().push(n);
        right_columns(n)
    };
    assert_places(solver, largest_n);
    let mut sizes = sizes.take();
    sizes.sort();
    sizes.dedup();
    sizes
}

#[rstest]
fn every_small_size_is_placed(#[values(1, 4, 64, 65, 76)] largest_n: i32) {
    assert_eq!(sizes_tried(largest_n), Vec::from_iter(1..=largest_n));
}

#[rstest]
fn large_sizes_are_spread_out_and_have_every_remainder_of_12(
    #[values(500, 10_000)] largest_n: i32,
) {
    let large_sizes = sizes_tried(largest_n).split_off(64);
    assert!(large_sizes[0] < largest_n / 2, "{large_sizes:?}");
    assert_eq!(large_sizes.last(), Some(&largest_n));

    let mut remainders: Vec<i32> = large_sizes.iter().map(|n| n % 12).collect();
    remainders.sort();
    assert_eq!(remainders, Vec::from_iter(0..12));
}

#[rstest]
#[case::none(4, vec![], "0 boards returned, 1 expected\ncompleteness: no board is given")]
#[case::impossible(2, vec![0, 1], "1 board returned, 0 expected\nsoundness: on board 0")]
#[case::too_short(4, vec![1, 3, 0], "the answer is [1, 3, 0], not a list of 4 columns")]
#[case::off_the_board(4, vec![1, 3, 0, 4], "not a list of 4 columns")]
#[case::drawn(16, vec![0; 16], "share one column, col = 0\n        0  1  2")]
#[case::too_large_to_draw(17, (0..17).collect(), "soundness: the queens at (0, 0) and (1, 1) share")]
fn a_wrong_placement_is_explained(#[case] at: i32, #[case] columns: Vec<i32>, #[case] text: &str) {
    let solver = |n| if n == at { columns.clone() } else { right_columns(n) };
    assert_says(&failure_of(|| assert_places(solver, 20)), text);
}

#[test]
fn columns_may_be_counted_from_one() {
    assert_places(|n| right_columns(n).iter().map(|col| col + 1).collect(), 20);
}

#[rstest]
#[should_panic(expected = "n in 1..=10000")]
fn a_largest_size_out_of_range_is_refused(#[values(-1, 0, 10_001)] largest_n: i32) {
    assert_places(right_columns, largest_n);
}

#[test]
fn advice_ends_the_report_and_no_command_is_named_without_it() {
    let plain = failure_of(|| Assertion::default().solves(|_| vec![]));
    let advised = failure_of(|| Assertion::new().advice("Ask a friend.").solves(|_| vec![]));
    assert!(!plain.contains("nqueens"), "{plain}");
    assert_eq!(advised, format!("{plain}\nAsk a friend.\n"));
}

#[test]
fn the_longest_time_limit_is_allowed() {
    Assertion::new().time_limit(Duration::MAX).counts(right_count);
}

/// The watchdog ends the whole test program, so this test runs itself again in a child process.
#[test]
fn a_solver_that_never_returns_ends_the_test_program() {
    const IS_CHILD: &str = "NQUEENS_TEST_IS_CHILD";
    if env::var_os(IS_CHILD).is_some() {
        let hangs_at_three = |n| match n {
            3 => loop {
                thread::park();
            },
            _ => right_count(n),
        };
        let impatient = Assertion::new().advice("Ask a friend.").time_limit(Duration::from_secs(1));
        return impatient.counts(hangs_at_three);
    }

    let mut child = Command::new(env::current_exe().unwrap());
    child.args(["--exact", "assertion::a_solver_that_never_returns_ends_the_test_program"]);
    let output = child.env(IS_CHILD, "1").output().unwrap();
    let report = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(101), "{report}");
    assert_says(&report, "the solver is still working on n = 3\n");
    assert_says(&report, "the solver has not returned from n = 3 after 1s.");
    assert!(report.ends_with("\nAsk a friend.\n"), "{report}");
}
