//! Mistakes that leave their mark on the boards, whatever the style of the search.

use std::iter::repeat_n;

use super::any_of;
use super::reading::Reading;
use super::symmetry::Symmetry;
use crate::checker::Cause::{self, BaseCase, MissingUndo, RowColMixup, RowStep, StaleCell};
use crate::checker::Guess;
use crate::checker::board::{Board, Line, Square};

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

fn guess_if(holds: bool, causes: &[Cause], evidence: &str) -> Option<Vec<Guess>> {
    holds.then(|| any_of(causes, evidence))
}

fn no_boards(readings: &[Reading]) -> Option<Vec<Guess>> {
    let are_empty = every(readings.iter(), |reading| reading.boards.is_empty());
    guess_if(are_empty, &[Cause::NoBoards], "every answer is an empty list")
}

fn shared_rows(readings: &[Reading]) -> Option<Vec<Guess>> {
    let rows_alike = every(boards(readings), |board| {
        board.queen_count() > 0 && board.strings().windows(2).all(|pair| pair[0] == pair[1])
    });
    guess_if(rows_alike, &[Cause::SharedRows], "on every board, all rows are the same")
}

fn live_board(readings: &[Reading]) -> Option<Vec<Guess>> {
    let all_alike = every(telling(readings), |Reading { boards, solutions, .. }| {
        boards.len() >= solutions.len() && boards.first() == boards.last()
    });
    let is_blank = |board: &Board| board.queen_count() == 0;
    // One solution twice over, and nothing else to go on, is only a repeat.
    let shows = telling(readings).count() > 1 || boards(readings).any(is_blank);
    // More boards than solutions means that the safety test saw no queens either.
    let finds_too_many = telling(readings).any(|one| one.boards.len() > one.solutions.len());
    let guess = if finds_too_many && boards(readings).all(is_blank) {
        Cause::NoPlacement.because("every board is empty, and no square is ever refused")
    } else {
        Cause::LiveBoard.because("the boards of one answer are all the same")
    };
    (shows && all_alike).then(|| vec![guess])
}

pub fn too_tall(readings: &[Reading]) -> Option<Vec<Guess>> {
    let heights = readings.iter().flat_map(|one| one.heights.iter().map(|&height| (one.n, height)));
    if every(heights.clone(), |(n, height)| height == n + 1) {
        return Some(vec![BaseCase.because("every board has one row too many")]);
    }
    let fact = "boards have more than n rows, as if abandoned branches had left theirs behind";
    guess_if(heights.filter(|(n, height)| height > n).count() > 1, &[MissingUndo, StaleCell], fact)
}

pub fn too_short(readings: &[Reading]) -> Option<Vec<Guess>> {
    let is_ragged = |reading: &&Reading| reading.heights.windows(2).any(|pair| pair[0] != pair[1]);
    let fact = "boards have too few rows, some fewer than others, \
                as if the base case saw markers of other branches";
    guess_if(readings.iter().filter(is_ragged).count() > 1, &[MissingUndo, RowStep], fact)
}

pub fn empty_rows(readings: &[Reading]) -> Option<Vec<Guess>> {
    let lacks_queen = |level: fn(&Board) -> usize| {
        [Line::Row, Line::Column].into_iter().any(|line| {
            every(boards(readings), |board| {
                let is_on_level = |queen| line.key(queen) == level(board) as i32;
                board.queen_count() + 1 == board.n() && !board.queens().any(is_on_level)
            })
        })
    };
    if lacks_queen(|board| board.n() - 1) {
        return Some(vec![BaseCase.because("every board lacks just its last queen")]);
    }
    guess_if(lacks_queen(|_| 0), &[RowStep, BaseCase], "every board lacks just its first queen")
}

pub fn first_only(readings: &[Reading]) -> Option<Vec<Guess>> {
    let one_solution = |one: &Reading| matches!(&one.boards[..], [only] if only.is_solution());
    let fact = "where there are several solutions, just one comes back";
    guess_if(every(telling(readings), one_solution), &[Cause::FirstOnly], fact)
}

pub fn mirror_middle(readings: &[Reading]) -> Option<Vec<Guess>> {
    let only_middle_is_off = |symmetry: Symmetry| {
        readings.iter().all(|Reading { n, boards, solutions, .. }| {
            let middles = [(n - 1) / 2, n / 2].map(|col| symmetry.apply(Square::new(0, col), *n));
            let with_middle_times = |times: usize| {
                solutions.iter().flat_map(move |board| {
                    let starts_in_middle = middles.iter().any(|&middle| board.has(middle));
                    repeat_n(board, if starts_in_middle { times } else { 1 })
                })
            };
            (0..=2).any(|times| with_middle_times(times).eq(boards))
        })
    };
    // Up to n = 4 every solution starts in the middle, so a loss there alone means nothing.
    let shows = readings.iter().any(|reading| reading.n > 4 && reading.boards != reading.solutions);
    let holds = shows && Symmetry::all().into_iter().any(only_middle_is_off);
    let fact =
        "the boards that are lost or doubled are just those whose first queen is in the middle";
    guess_if(holds, &[Cause::MirrorMiddle], fact)
}

fn every_order(readings: &[Reading]) -> Option<Vec<Guess>> {
    let once_an_order = |reading: &Reading| {
        reading.boards.len() == reading.solutions.len() * (1..=reading.n).product::<usize>()
    };
    let fact = "each solution comes n! times, once for every order of placing its queens";
    guess_if(every(telling(readings), once_an_order), &[RowStep], fact)
}

pub fn fills_once(readings: &[Reading]) -> Option<Vec<Guess>> {
    let has_attack = boards(readings).any(|board| board.attacks().next().is_some());
    let has_no_second = readings.len() > 1 && readings.iter().all(|one| one.boards.len() <= 1);
    let fact = "there is never a second board, and the first has an attack, \
                as when a list of queens is never popped";
    guess_if(has_attack && has_no_second, &[MissingUndo, StaleCell], fact)
}

fn extra_queens(readings: &[Reading]) -> Option<Vec<Guess>> {
    let are_crowded = most(readings, |board| board.queen_count() > board.n());
    guess_if(are_crowded, &[StaleCell, RowColMixup], "most boards have more than n queens")
}

pub fn uneven_rows(readings: &[Reading]) -> Option<Vec<Guess>> {
    let has_empty = |board: &Board, line| board.lines_held(line) < board.n();
    let is_uneven = |board: &Board| has_empty(board, Line::Row) && has_empty(board, Line::Column);
    let fact = "most boards have both an empty row and an empty column";
    guess_if(most(readings, is_uneven), &[RowStep, RowColMixup], fact)
}

/// A marker that is never removed does no harm to the first branch, and blocks the later ones.
pub fn first_branch_only(readings: &[Reading]) -> Option<Vec<Guess>> {
    let starved = every(telling(readings), |one| 4 * one.boards.len() <= one.solutions.len());
    let from_one_corner = Symmetry::all().into_iter().any(|symmetry| {
        every(boards(readings), |board| board.has(symmetry.apply(Square::new(0, 0), board.n())))
    });
    let fact = "nothing is found once the search has left its first branch";
    guess_if(starved && from_one_corner, &[MissingUndo, RowColMixup], fact)
}
