//! Write your code in `solution.rs`. This file gives it what LeetCode would, and tests it.

#![allow(dead_code)]

pub struct Solution;

mod solution {
    // A `Solution` that the file declares itself outranks a glob import.
    #[allow(unused_imports)]
    use super::*;

    // `mod solution;` could not put `Solution` in scope. The build script names the file.
    include!(env!("SOLUTION_FILE"));

    #[test]
    fn solves_n_queens() {
        // The cast lets the parameter be any integer type.
        #[allow(clippy::unnecessary_cast)]
        nqueens_checker::assert_solves(|n| Solution::solve_n_queens(n as _));
    }
}
