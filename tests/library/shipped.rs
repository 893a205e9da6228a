//! What the shipped solutions do outside the problem's contract.
//!
//! Your own rewrite owes none of this, so these tests run only on request:
//! `cargo test --test library shipped -- --ignored`.

use nqueens_kata::Solution;
use nqueens_kata::kata::{bitmask, scan};
use rstest::rstest;

type Solver = fn(i32) -> Vec<Vec<String>>;

#[rstest]
#[case::sets(Solution::solve_n_queens)]
#[case::scan(scan::solve_n_queens)]
#[case::bitmask(bitmask::solve_n_queens)]
#[ignore = "outside the contract"]
fn zero_has_the_empty_board_and_a_negative_n_has_none(#[case] solve: Solver) {
    assert_eq!(solve(0), [Vec::<String>::new()]);
    assert!(solve(-1).is_empty());
    assert!(solve(i32::MIN).is_empty());
}

#[test]
#[ignore = "outside the contract"]
#[should_panic(expected = "does not fit")]
fn bitmask_refuses_rows_wider_than_its_masks() {
    bitmask::solve_n_queens(32);
}
