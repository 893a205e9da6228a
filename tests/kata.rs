//! Pins each solution in `src/kata/` for n = 1..=9.

use std::sync::LazyLock;

use nqueens_kata::kata::{bitmask, scan};
use nqueens_kata::{Solution, assert_solves};
use rstest::rstest;

type Solver = fn(i32) -> Vec<Vec<String>>;

const COUNTS: [usize; 9] = [1, 0, 0, 2, 10, 4, 40, 92, 352];

fn solver(name: &str) -> Solver {
    match name {
        "sets" => Solution::solve_n_queens,
        "scan" => scan::solve_n_queens,
        "bitmask" => bitmask::solve_n_queens,
        _ => unreachable!("no solution is called {name}"),
    }
}

/// The solutions find their boards in different orders.
fn sorted(mut boards: Vec<Vec<String>>) -> Vec<Vec<String>> {
    boards.sort();
    boards
}

fn assert_snapshot(name: &str, value: &str) {
    insta::with_settings!({ snapshot_path => "../snapshots", omit_expression => true }, {
        insta::allow_duplicates!(insta::assert_snapshot!(name, value));
    });
}

/// Tries every order of the columns, and shares no idea with the solutions.
fn brute_force(n: usize, columns: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
    let safe = |a: usize| (0..a).all(|b| columns[a].abs_diff(columns[b]) != a - b);
    if columns.len() == n && (0..n).all(safe) {
        boards.push(columns.iter().map(|&col| format!("{:.<n$}", ".".repeat(col) + "Q")).collect());
    }
    for col in 0..n {
        if !columns.contains(&col) {
            columns.push(col);
            brute_force(n, columns, boards);
            columns.pop();
        }
    }
}

static BRUTE_FORCE: LazyLock<Vec<Vec<Vec<String>>>> = LazyLock::new(|| {
    let boards = |n| {
        let mut boards = Vec::new();
        brute_force(n, &mut Vec::new(), &mut boards);
        sorted(boards)
    };
    (0..=9).map(boards).collect()
});

/// When a solution is broken, this is the failure to read.
#[rstest]
fn meets_every_obligation(#[values("sets", "scan", "bitmask")] name: &str) {
    assert_solves(solver(name));
}

#[rstest]
fn finds_the_known_number_of_boards(
    #[values("sets", "scan", "bitmask")] name: &str,
    #[values(1, 2, 3, 4, 5, 6, 7, 8, 9)] n: usize,
) {
    let count = solver(name)(n as i32).len();
    // The literal comes first, so that accepting a wrong snapshot cannot make this pass.
    assert_eq!(count, COUNTS[n - 1], "boards at n = {n}; `meets_every_obligation` says why");
    assert_snapshot(&format!("count_{n}"), &count.to_string());
}

#[rstest]
fn finds_the_two_boards_of_four(#[values("sets", "scan", "bitmask")] name: &str) {
    let boards = sorted(solver(name)(4));
    assert_eq!(boards.len(), 2, "boards at n = 4; `meets_every_obligation` says why");
    let grids: Vec<String> = boards.iter().map(|board| board.join("\n")).collect();
    assert_snapshot("boards_4", &grids.join("\n\n"));
}

#[rstest]
fn agrees_with_a_brute_force(#[values("sets", "scan", "bitmask")] name: &str) {
    for (n, expected) in BRUTE_FORCE.iter().enumerate() {
        let same = sorted(solver(name)(n as i32)) == *expected;
        assert!(same, "other boards at n = {n}; `meets_every_obligation` says why");
    }
}

#[rstest]
fn stays_calm_outside_the_contract(#[values("sets", "scan", "bitmask")] name: &str) {
    assert_eq!(solver(name)(0), [Vec::<String>::new()]);
    assert!(solver(name)(-1).is_empty());
    assert!(solver(name)(i32::MIN).is_empty());
}

#[test]
#[should_panic(expected = "does not fit")]
fn bitmask_refuses_rows_wider_than_its_masks() {
    bitmask::solve_n_queens(32);
}
