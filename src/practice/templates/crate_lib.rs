//! Write your code in `solution.rs`. This file gives it what LeetCode would, and tests it.

#![allow(dead_code)]

/// For a solution that was pasted without a `Solution` of its own.
pub struct Solution;

#[cfg(not(pasted))]
mod solution;

// Only `include!` can put a name in scope of another file. See `.nqueens/build.rs`.
#[cfg(pasted)]
mod solution {
    // A `Solution` that the file declares itself outranks a glob import.
    #[allow(unused_imports)]
    use super::*;

    include!(env!("SOLUTION_FILE"));

    pub fn call_pasted(n: i32) -> Vec<Vec<String>> {
        Solution::solve_n_queens(n as _)
    }
}

#[test]
fn solves_n_queens() {
    #[cfg(not(pasted))]
    nqueens_checker::assert_solves(solution::Solution::solve_n_queens);
    #[cfg(pasted)]
    nqueens_checker::assert_solves(solution::call_pasted);
}
