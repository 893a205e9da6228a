//! Holds each solution in `src/kata/` to the problem's contract: every board, for n = 1..=9.
//!
//! Each solution has just one test, so that a mistake gives one failure, which explains it.

use std::{panic, thread};

use nqueens_kata::kata::{bitmask, scan};
use nqueens_kata::{Assertion, Solution};
use rstest::rstest;

type Solver = fn(i32) -> Vec<Vec<String>>;

#[rstest]
#[case::sets("src/kata/sets.rs", Solution::solve_n_queens)]
#[case::scan("src/kata/scan.rs", scan::solve_n_queens)]
#[case::bitmask("src/kata/bitmask.rs", bitmask::solve_n_queens)]
fn finds_every_board(#[case] file: &str, #[case] solve: Solver) {
    // This comes before the snapshots, so that accepting a wrong snapshot cannot make a test pass.
    let advice = format!("To find the faulty line: cargo run -- judge {file}");
    let assertion = Assertion::new().advice(&advice);
    on_thread_named(advice, move || assertion.solves(solve));

    for n in 1..=9 {
        assert_snapshot(&format!("count_{n}"), &solve(n).len().to_string());
    }
    assert_snapshot("boards_4", &drawn(solve(4)));
}

/// An endless recursion ends the program before any report. Only its thread's name is printed.
fn on_thread_named(name: String, test: impl FnOnce() + Send + 'static) {
    let outcome = thread::Builder::new().name(name).spawn(test).unwrap().join();
    outcome.unwrap_or_else(|failure| panic::resume_unwind(failure));
}

/// The boards are sorted, because a solution may return them in any order.
fn drawn(mut boards: Vec<Vec<String>>) -> String {
    boards.sort();
    let grids: Vec<String> = boards.iter().map(|board| board.join("\n")).collect();
    grids.join("\n\n")
}

/// All solutions share the same snapshots.
fn assert_snapshot(name: &str, value: &str) {
    insta::with_settings!({ snapshot_path => "../snapshots", omit_expression => true }, {
        insta::allow_duplicates!(insta::assert_snapshot!(name, value));
    });
}
