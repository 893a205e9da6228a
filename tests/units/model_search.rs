//! The model search in each style, and at the limits of its faults.

use std::ops::ControlFlow::Continue;

use rstest::rstest;

use crate::checker::board::{Board, Line, Square, solutions};
use crate::checker::search::{Fault, Search, Step, Style};

fn steps(n: usize, faults: &[Fault], style: Style) -> Vec<Step> {
    let mut steps = Vec::new();
    Search::new(n, &[], faults).in_style(style).run(&mut |step, _| {
        steps.push(step);
        Continue(())
    });
    steps
}

fn boards(n: usize, style: Style) -> Vec<Board> {
    let board = |step| if let Step::Solution(board) = step { Some(board) } else { None };
    steps(n, &[], style).into_iter().filter_map(board).collect()
}

#[rstest]
fn every_style_finds_each_solution_once(
    #[values(false, true)] scans: bool,
    #[values(false, true)] halves: bool,
    #[values(false, true)] from_right: bool,
) {
    for n in 1..=6 {
        let mut found = boards(n, Style { scans, halves, from_right });
        let mut expected = Vec::from_iter(solutions(n));
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "n = {n}");
    }
}

#[test]
fn a_search_from_the_right_finds_the_boards_in_reverse() {
    let mut found = boards(5, Style { from_right: true, ..Style::default() });
    found.reverse();
    assert_eq!(found, Vec::from_iter(solutions(5)));
}

#[test]
fn a_halved_search_finds_each_mirror_image_right_after_its_board() {
    let in_order = Vec::from_iter(solutions(5));
    let found = boards(5, Style { halves: true, ..Style::default() });
    assert_eq!(found[..2], [in_order[0], in_order[9]]);
}

#[test]
fn a_short_array_crashes_at_the_first_key_past_its_end() {
    let steps = steps(6, &[Fault::ShortArray], Style::default());
    assert_eq!(steps.last(), Some(&Step::Crash(Square::new(2, 4))));
}

#[test]
fn a_recursion_without_end_is_given_up_past_twice_the_height() {
    let mut faults = Line::MARKED.map(Fault::Unchecked).to_vec();
    faults.push(Fault::RecursesOnColumn);
    assert_eq!(steps(3, &faults, Style::default()).len(), 7);
}
