//! The model search with markers and with scans, and at the limits of its faults.

use std::ops::ControlFlow::Continue;

use rstest::rstest;

use crate::checker::board::{Board, Line, Square, solutions};
use crate::checker::search::{Fault, Search, Step};

fn steps(n: usize, faults: &[Fault], scans: bool) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut search = Search::new(n, &[], faults);
    search.scans = scans;
    search.run(&mut |step, _| {
        steps.push(step);
        Continue(())
    });
    steps
}

#[rstest]
fn markers_and_scans_both_find_the_solutions_in_order(#[values(false, true)] scans: bool) {
    let board = |step| if let Step::Solution(board) = step { Some(board) } else { None };
    for n in 1..=6 {
        let found: Vec<Board> = steps(n, &[], scans).into_iter().filter_map(board).collect();
        assert_eq!(found, Vec::from_iter(solutions(n)), "n = {n}");
    }
}

#[test]
fn a_short_array_crashes_at_the_first_key_past_its_end() {
    let steps = steps(6, &[Fault::ShortArray], false);
    assert_eq!(steps.last(), Some(&Step::Crash(Square::new(2, 4))));
}

#[test]
fn a_recursion_without_end_is_given_up_past_twice_the_height() {
    let mut faults = Line::MARKED.map(Fault::Unchecked).to_vec();
    faults.push(Fault::RecursesOnColumn);
    assert_eq!(steps(3, &faults, false).len(), 7);
}
