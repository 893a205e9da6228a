//! The marks that mistakes leave on boards.

use rstest::rstest;

use crate::checker::board::{Board, Square, sorted_solutions};
use crate::checker::diagnose::patterns::{
    Pattern, empty_rows, first_only, mirror_middle, too_tall,
};
use crate::checker::diagnose::reading::Reading;
use crate::checker::diagnose::reading::Symmetry;

/// Each word is a board, and each digit the column of a row's queen. A dash is an empty row.
fn reading(&(n, words): &(usize, &str)) -> Reading {
    let board = |word: &str| {
        let queen = |(row, col): (usize, char)| Some(Square::new(row, col.to_digit(10)? as usize));
        Board::new(n, word.chars().take(n).enumerate().filter_map(queen))
    };
    let mut boards: Vec<Board> = words.split_whitespace().map(board).collect();
    boards.sort();
    let heights = words.split_whitespace().map(str::len).collect();
    Reading { n, boards, heights, solutions: sorted_solutions(n) }
}

fn evidence(pattern: Pattern, answers: &[(usize, &str)]) -> Option<String> {
    let readings = Vec::from_iter(answers.iter().map(reading));
    pattern(&readings).map(|guesses| guesses[0].evidence.clone())
}

#[rstest]
#[case(empty_rows, &[(4, "130-")], "its last queen")]
#[case(empty_rows, &[(4, "1-02")], "its last queen")]
#[case(empty_rows, &[(4, "-302")], "its first queen")]
#[case(empty_rows, &[(4, "13-2")], "its first queen")]
#[case(mirror_middle, &[(6, "135024 420531")], "in the middle")]
fn a_pattern_says_what_it_saw(
    #[case] pattern: Pattern,
    #[case] answers: &[(usize, &str)],
    #[case] expected: &str,
) {
    assert!(evidence(pattern, answers).unwrap().contains(expected));
}

#[rstest]
#[case::one_tall_board(too_tall, &[(4, "130200 2031")])]
#[case::a_queen_lost_in_the_middle(empty_rows, &[(4, "1-03")])]
#[case::one_solution_of_one(first_only, &[(1, "0")])]
#[case::a_loss_at_four(mirror_middle, &[(4, "")])]
fn a_pattern_is_silent_on_thin_evidence(
    #[case] pattern: Pattern,
    #[case] answers: &[(usize, &str)],
) {
    assert_eq!(evidence(pattern, answers), None);
}

#[test]
fn the_symmetries_take_a_square_to_its_eight_images() {
    let images = Symmetry::all().into_iter().map(|symmetry| symmetry.apply(Square::new(0, 1), 5));
    assert_eq!(Board::new(5, images).strings(), [".Q.Q.", "Q...Q", ".....", "Q...Q", ".Q.Q."]);
}
