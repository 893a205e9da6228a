//! What `assert_solves` says about solvers that are wrong.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};

use nqueens_kata::assert_solves;
use rstest::rstest;

#[path = "fixtures/tempting_repair.rs"]
mod tempting_repair;

type Boards = Vec<Vec<String>>;
/// Whether a queen at the first square rules out the second.
type Rule = fn((i32, i32), (i32, i32)) -> bool;

const CHESS: Rule = |(r, c), (row, col)| r == row || (r - row).abs() == (c - col).abs();

/// By column, from the bottom, breadth first: as unlike the diagnosis's own search as can be.
fn solve(n: i32, rules_out: Rule) -> Boards {
    let mut partial: Vec<Vec<(i32, i32)>> = vec![vec![]];
    for col in 0..n {
        let grow = |queens: Vec<(i32, i32)>| {
            let safe = (0..n)
                .rev()
                .filter(|&row| queens.iter().all(|&queen| !rules_out(queen, (row, col))));
            safe.map(|row| [&queens[..], &[(row, col)]].concat()).collect::<Vec<_>>()
        };
        partial = partial.into_iter().flat_map(grow).collect();
    }
    let row = |queens: &[_], row| {
        (0..n).map(|col| if queens.contains(&(row, col)) { 'Q' } else { '.' }).collect()
    };
    partial.iter().map(|queens| (0..n).map(|index| row(queens, index)).collect()).collect()
}

fn explanation(solver: impl Fn(i32) -> Boards) -> String {
    let panic = catch_unwind(AssertUnwindSafe(|| assert_solves(solver)))
        .expect_err("a wrong solver passed");
    *panic.downcast().unwrap()
}

#[rstest]
#[case(|(r, c), (row, col)| i32::abs(r - row) == i32::abs(c - col), "no-column-check")]
#[case(|(r, c), (row, col)| r == row || r + c == row + col, "no-diagonal-check")]
#[case(|(r, c), (row, col)| r == row || r - c == row - col, "no-anti-diagonal-check")]
#[case(|(r, c), (row, col)| r == row || (c + 1 == col && i32::abs(r - row) == 1), "adjacent-only")]
#[case(|(r, c), (row, col)| r == row || r + c == row + col || i32::abs(r - c) == i32::abs(row - col), "abs-diagonal")]
fn the_true_cause_comes_first(#[case] rule: Rule, #[case] cause: &str) {
    let text = explanation(|n| solve(n, rule));
    let first = text.lines().find(|line| line.starts_with("Likely")).unwrap();
    assert!(first.starts_with(&format!("Likely {cause}:")), "{text}");
}

#[test]
fn the_tempting_repair_runs_and_is_wrong() {
    assert_eq!([1, 2, 3, 4].map(|n| tempting_repair::solve_n_queens(n).len()), [1, 3, 14, 90]);
    insta::with_settings!({ snapshot_path => "../snapshots", omit_expression => true }, {
        insta::assert_snapshot!("tempting_repair", explanation(tempting_repair::solve_n_queens));
    });
}

#[test]
fn a_mistake_at_the_last_size_is_caught() {
    let text = explanation(|n| solve(n, CHESS).into_iter().take(351).collect());
    assert!(text.contains("n = 9: 351 boards returned, 352 expected"), "{text}");
    assert!(!text.contains("Likely"), "{text}");
}

#[test]
fn results_that_pile_up_break_repeatability() {
    let kept = RefCell::new(Vec::new());
    let text = explanation(|n| {
        kept.borrow_mut().extend(solve(n, CHESS));
        kept.borrow().clone()
    });
    assert!(text.contains("repeatability: n = 1") && text.contains("Likely kept-state"), "{text}");
}

#[test]
fn state_that_only_a_second_round_shows_is_caught() {
    let largest = Cell::new(0);
    let text = explanation(|n| {
        largest.set(largest.get().max(n));
        solve(largest.get(), CHESS)
    });
    assert!(text.contains("repeatability"), "{text}");
}

#[test]
fn a_panic_is_reported_with_its_size() {
    let text = explanation(|n| vec![solve(n, CHESS); 3].swap_remove(n as usize));
    assert!(text.contains("n = 3: the solver panicked: swap_remove index"), "{text}");
    assert!(explanation(|_| todo!()).contains("n = 1: the solver panicked: not yet implemented"));
}

#[test]
fn a_search_that_explodes_is_not_called_on_larger_boards() {
    let largest = Cell::new(0);
    explanation(|n| {
        largest.set(largest.get().max(n));
        solve(n, |_, _| false)
    });
    assert!(largest.get() <= 5);
}
