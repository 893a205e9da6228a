//! Mistakes that leave their mark on the boards, whatever the style of the search.

use std::iter::repeat_n;

use super::any_of;
use super::reading::{Reading, Symmetry};
use crate::checker::Cause::{self, BaseCase, MissingUndo, RowStep, StaleCell};
use crate::checker::Guess;
use crate::checker::board::{Board, Line, Square};

/// Fewer unsound boards than this are an accident, not a hole in the test.
const FEWEST_BOARDS: usize = 3;
/// This many are enough to meet every kind of attack that a search lets through.
const MOST_BOARDS: usize = 20_000;

pub type Pattern = fn(&[Reading]) -> Option<Vec<Guess>>;

/// Marks that hardly anything else leaves. The first that fits wins.
pub fn signature(readings: &[Reading]) -> Vec<Guess> {
    // Boards that are too tall often share their top n rows, and would pass for a live board.
    let of_cells: [Pattern; 5] = [no_boards, shared_rows, too_tall, live_board, empty_rows];
    let of_solutions: [Pattern; 3] = [first_only, mirror_middle, every_order];
    of_cells.iter().chain(&of_solutions).find_map(|pattern| pattern(readings)).unwrap_or_default()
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
    let fact = "only boards whose first queen is in the middle are lost or doubled";
    guess_if(holds, &[Cause::MirrorMiddle], fact)
}

fn every_order(readings: &[Reading]) -> Option<Vec<Guess>> {
    let once_an_order = |reading: &Reading| {
        reading.boards.len() == reading.solutions.len() * (1..=reading.n).product::<usize>()
    };
    let fact = "each solution comes n! times, once for every order of placing its queens";
    guess_if(every(telling(readings), once_an_order), &[RowStep], fact)
}

/// Names the lines that are open. Only a replay can show that a test is missing altogether.
pub fn open_lines(boards: impl Iterator<Item = Board>) -> Vec<Guess> {
    // Other boards have attacks for other reasons, such as queens left behind.
    let has_one_queen_a_level = |board: &Board| {
        let levels = board.lines_held(Line::Row).max(board.lines_held(Line::Column));
        board.queen_count() == board.n() && levels == board.n()
    };
    let complete = boards.take(MOST_BOARDS).filter(has_one_queen_a_level);
    let unsound: Vec<Board> = complete.filter(|board| !board.is_solution()).collect();
    if unsound.len() < FEWEST_BOARDS {
        return Vec::new();
    }
    let is_open = |line: &Line| {
        unsound.iter().any(|board| board.attacks().any(|attack| attack.line == *line))
    };
    let names = Line::ALL.into_iter().filter(is_open).map(|line| match line {
        Line::Row | Line::Column => format!("{}s", line.name()),
        _ => format!("the {} diagonals", line.stroke().trim()),
    });
    let names = names.collect::<Vec<_>>().join(" and ");
    vec![Cause::LeakyTest.because(format!("queens attack each other along {names}"))]
}

/// One slip that explains two missing tests is likelier than two slips.
pub fn one_slip_for(replayed: &[Guess]) -> Vec<Guess> {
    let starts_with =
        |causes: [Cause; 2]| replayed.iter().map(|guess| guess.cause).take(2).eq(causes);
    if !starts_with([Cause::NoColumnCheck, Cause::NoAntiDiagonalCheck]) {
        return Vec::new();
    }
    let fact = "only \\ attacks are stopped, as when a search by rows scans to the left, \
                or a search by columns scans upwards";
    vec![Cause::RowColMixup.because(fact)]
}
