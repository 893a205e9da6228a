//! Mistakes that leave their mark on the boards, whatever the style of the search.

use super::any_of;
use super::reading::Reading;
use super::symmetry::Symmetry;
use crate::checker::board::{Board, Square};
use crate::checker::{Cause, Guess};

pub type Pattern = fn(&[Reading]) -> Option<Vec<Guess>>;

/// Marks that hardly anything else leaves. The first that fits wins.
pub fn signature(readings: &[Reading]) -> Vec<Guess> {
    let patterns: [Pattern; 9] = [
        no_boards,
        shared_rows,
        // Boards that are too tall often share their top n rows, and would pass for a live board.
        too_tall,
        live_board,
        too_short,
        empty_rows,
        first_only,
        mirror_middle,
        every_order,
    ];
    patterns.iter().find_map(|pattern| pattern(readings)).unwrap_or_default()
}

/// Looser marks, for when no replay gives the same boards.
pub fn resemblance(readings: &[Reading]) -> Vec<Guess> {
    let patterns: [Pattern; 4] = [fills_once, extra_queens, uneven_rows, first_branch_only];
    patterns.iter().find_map(|pattern| pattern(readings)).unwrap_or_default()
}

/// Where there is one solution or none, most patterns hold by default.
fn telling(readings: &[Reading]) -> impl Iterator<Item = &Reading> {
    readings.iter().filter(|reading| reading.solutions.len() > 1)
}

fn boards(readings: &[Reading]) -> impl Iterator<Item = &Board> {
    readings.iter().filter(|reading| reading.n > 1).flat_map(|reading| &reading.boards)
}

/// Like `all`, but false when there are no items.
fn every<T>(items: impl Iterator<Item = T>, holds: impl FnMut(T) -> bool) -> bool {
    let mut items = items.peekable();
    items.peek().is_some() && items.all(holds)
}

fn most(readings: &[Reading], holds: impl Fn(&Board) -> bool) -> bool {
    let matching = boards(readings).filter(|board| holds(board)).count();
    matching > 1 && 2 * matching >= boards(readings).count()
}

fn no_boards(readings: &[Reading]) -> Option<Vec<Guess>> {
    every(readings.iter(), |reading| reading.boards.is_empty())
        .then(|| any_of(&[Cause::NoBoards], "every answer is an empty list"))
}

fn shared_rows(readings: &[Reading]) -> Option<Vec<Guess>> {
    let rows_alike = |board: &Board| {
        board.queen_count() > 0 && board.strings().windows(2).all(|pair| pair[0] == pair[1])
    };
    every(boards(readings), rows_alike)
        .then(|| any_of(&[Cause::SharedRows], "on every board, all rows are the same"))
}

fn live_board(readings: &[Reading]) -> Option<Vec<Guess>> {
    let all_alike = |reading: &Reading| {
        reading.boards.len() >= reading.solutions.len()
            && reading.boards.windows(2).all(|pair| pair[0] == pair[1])
    };
    // One solution twice over, and nothing else to go on, is only a repeat.
    let shows =
        telling(readings).count() > 1 || boards(readings).any(|board| board.queen_count() == 0);
    // More boards than solutions means that the safety test saw no queens either.
    let finds_too_many = telling(readings).any(|one| one.boards.len() > one.solutions.len());
    let is_blank = boards(readings).all(|board| board.queen_count() == 0);
    let guess = if is_blank && finds_too_many {
        Cause::NoPlacement.because("every board is empty, and no square is ever refused")
    } else {
        Cause::LiveBoard.because("the boards of one answer are all the same")
    };
    (shows && every(telling(readings), all_alike)).then(|| vec![guess])
}

pub fn too_tall(readings: &[Reading]) -> Option<Vec<Guess>> {
    let excess = || {
        readings.iter().flat_map(|reading| {
            reading.heights.iter().map(|height| height.saturating_sub(reading.n))
        })
    };
    if every(excess(), |rows| rows == 1) {
        return Some(any_of(&[Cause::BaseCase], "every board has one row too many"));
    }
    let fact = "boards have more than n rows, as if abandoned branches had left theirs behind";
    (excess().filter(|&rows| rows > 0).count() > 1)
        .then(|| any_of(&[Cause::MissingUndo, Cause::StaleCell], fact))
}

pub fn too_short(readings: &[Reading]) -> Option<Vec<Guess>> {
    let is_ragged = |reading: &&Reading| reading.heights.windows(2).any(|pair| pair[0] != pair[1]);
    let fact = "boards have too few rows, some fewer than others, \
                as if the base case saw markers of other branches";
    (readings.iter().filter(is_ragged).count() > 1)
        .then(|| any_of(&[Cause::MissingUndo, Cause::RowStep], fact))
}

pub fn empty_rows(readings: &[Reading]) -> Option<Vec<Guess>> {
    let one_short = |on_edge: fn(Square, usize) -> bool| {
        every(boards(readings), |board| {
            board.queen_count() + 1 == board.n()
                && !board.queens().any(|queen| on_edge(queen, board.n()))
        })
    };
    if one_short(|queen, n| queen.row == n - 1) || one_short(|queen, n| queen.col == n - 1) {
        return Some(any_of(&[Cause::BaseCase], "every board lacks just its last queen"));
    }
    if one_short(|queen, _| queen.row == 0) || one_short(|queen, _| queen.col == 0) {
        return Some(any_of(
            &[Cause::RowStep, Cause::BaseCase],
            "every board lacks just its first queen",
        ));
    }
    None
}

pub fn first_only(readings: &[Reading]) -> Option<Vec<Guess>> {
    let one_solution = |reading: &Reading| {
        reading.boards.len() == 1 && reading.solutions.contains(&reading.boards[0])
    };
    every(telling(readings), one_solution).then(|| {
        any_of(&[Cause::FirstOnly], "where there are several solutions, just one comes back")
    })
}

pub fn mirror_middle(readings: &[Reading]) -> Option<Vec<Guess>> {
    let only_middle_is_off = |symmetry: Symmetry| {
        readings.iter().all(|reading| {
            let n = reading.n;
            let middles = [(n - 1) / 2, n / 2].map(|col| Square::new(0, col));
            let starts_in_middle = |board: &Board| {
                board.queens().any(|queen| middles.contains(&symmetry.apply(queen, n)))
            };
            let (middle, others): (Vec<Board>, Vec<Board>) =
                reading.solutions.iter().partition(|board| starts_in_middle(board));
            let boards = sorted(reading.boards.clone());
            (0..=2).any(|times| boards == sorted([&others[..], &middle.repeat(times)].concat()))
        })
    };
    // Up to n = 4 every solution starts in the middle, so a loss there alone means nothing.
    let shows = readings.iter().any(|reading| reading.n > 4 && !reading.has_right_queens());
    let fact =
        "the boards that are lost or doubled are just those whose first queen is in the middle";
    (shows && Symmetry::all().into_iter().any(only_middle_is_off))
        .then(|| any_of(&[Cause::MirrorMiddle], fact))
}

fn sorted(mut boards: Vec<Board>) -> Vec<Board> {
    boards.sort();
    boards
}

fn every_order(readings: &[Reading]) -> Option<Vec<Guess>> {
    let once_an_order = |reading: &Reading| {
        reading.boards.len() == reading.solutions.len() * (1..=reading.n).product::<usize>()
    };
    let fact = "each solution comes n! times, once for every order of placing its queens";
    every(telling(readings), once_an_order).then(|| any_of(&[Cause::RowStep], fact))
}

pub fn fills_once(readings: &[Reading]) -> Option<Vec<Guess>> {
    let has_attack = boards(readings).any(|board| board.attacks().next().is_some());
    let fact = "there is never a second board, and the first has an attack, \
                as when a list of queens is never popped";
    (has_attack && readings.len() > 1 && readings.iter().all(|reading| reading.boards.len() <= 1))
        .then(|| any_of(&[Cause::MissingUndo, Cause::StaleCell], fact))
}

fn extra_queens(readings: &[Reading]) -> Option<Vec<Guess>> {
    most(readings, |board| board.queen_count() > board.n()).then(|| {
        any_of(&[Cause::StaleCell, Cause::RowColMixup], "most boards have more than n queens")
    })
}

pub fn uneven_rows(readings: &[Reading]) -> Option<Vec<Guess>> {
    let has_empty_row = |board: &Board| (0..board.n()).any(|row| board.queens_in_row(row) == 0);
    let has_empty_column =
        |board: &Board| (0..board.n()).any(|col| board.queens().all(|queen| queen.col != col));
    most(readings, |board| has_empty_row(board) && has_empty_column(board)).then(|| {
        any_of(
            &[Cause::RowStep, Cause::RowColMixup],
            "most boards have both an empty row and an empty column",
        )
    })
}

/// A marker that is never removed does no harm to the first branch, and blocks the later ones.
pub fn first_branch_only(readings: &[Reading]) -> Option<Vec<Guess>> {
    let starved =
        every(telling(readings), |reading| 4 * reading.boards.len() <= reading.solutions.len());
    let found_some = boards(readings).next().is_some();
    let from_one_corner = Symmetry::all().into_iter().any(|symmetry| {
        boards(readings).all(|board| board.has(symmetry.apply(Square::new(0, 0), board.n())))
    });
    let fact = "nothing is found once the search has left its first branch";
    (starved && found_some && from_one_corner)
        .then(|| any_of(&[Cause::MissingUndo, Cause::RowColMixup], fact))
}
