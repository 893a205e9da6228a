//! Runs the model search with each known fault, and names those that give the program's results.

use std::ops::ControlFlow::{Break, Continue};

use super::hypotheses::{self, Hypothesis};
use super::reading::Reading;
use super::symmetry::Symmetry;
use super::{EVIDENCE_N, any_of};
use crate::checker::board::Board;
use crate::checker::search::{Fault, Search, Step};
use crate::checker::{Cause, Guess};

/// A right search takes 81,123 steps at n = 9. A replay that needs far more is given up.
const MOST_STEPS: usize = 200_000;

pub fn of_boards(readings: &[Reading]) -> Vec<Guess> {
    // Almost any mistake can lose every board, so answers without one prove nothing.
    if readings.iter().all(|reading| reading.n == 1 || reading.boards.is_empty()) {
        return Vec::new();
    }
    let sizes = Vec::from_iter(readings.iter().map(|reading| reading.n));
    // Two faults can mimic much, so pairs need the boards of several sizes to agree.
    let pairs_allowed = sizes.len() > 1 && sizes.iter().all(|&n| n <= EVIDENCE_N);
    let causes = simplest(pairs_allowed, |hypothesis| {
        Some(hypothesis.causes(symmetry_that_fits(hypothesis, readings)?.swaps_diagonals()))
    });
    guesses(&causes, "returns exactly these boards", &sizes)
}

pub fn of_counts(counts: &[(usize, usize)]) -> Vec<Guess> {
    of_numbers(counts, "gives exactly these counts", |hypothesis, n, count| {
        exactly(hypothesis, count, n).is_some()
    })
}

/// For each n, the size of the first key that an undo did not find.
/// Its sign is ignored, since `col - row` serves as well as `row - col`.
pub fn of_absent_keys(keys: &[(usize, usize)]) -> Vec<Guess> {
    of_numbers(keys, "fails on the same keys", |hypothesis, n, key| {
        let mut absent = None;
        replay(hypothesis, n, |step| {
            if let Step::Undo(_, key) = step {
                absent = key;
            }
            absent.is_none()
        });
        absent.is_some_and(|absent| absent.unsigned_abs() as usize == key)
    })
}

/// `gives` says whether a hypothesis gives this number for this n.
fn of_numbers(
    numbers: &[(usize, usize)],
    result: &str,
    gives: fn(&Hypothesis, usize, usize) -> bool,
) -> Vec<Guess> {
    let causes = simplest(false, |hypothesis| {
        let fits = numbers.iter().all(|&(n, number)| gives(hypothesis, n, number));
        fits.then(|| hypothesis.causes(false))
    });
    guesses(&causes, result, &Vec::from_iter(numbers.iter().map(|&(n, _)| n)))
}

/// The causes of the hypotheses that fit, in the first tier that has any.
fn simplest(pairs_allowed: bool, fit: impl Fn(&Hypothesis) -> Option<Vec<Cause>>) -> Vec<Cause> {
    let causes = |tier: Vec<Hypothesis>| Vec::from_iter(tier.iter().filter_map(&fit).flatten());
    let mut by_tier = hypotheses::tiers(pairs_allowed).into_iter().map(causes);
    by_tier.find(|causes| !causes.is_empty()).unwrap_or_default()
}

fn guesses(causes: &[Cause], result: &str, sizes: &[usize]) -> Vec<Guess> {
    let range = match sizes {
        [] => return Vec::new(),
        [only] => only.to_string(),
        [smallest, .., largest] => format!("{smallest} to {largest}"),
    };
    any_of(causes, &format!("a search with this mistake {result} for n = {range}"))
}

/// One symmetry has to turn the program's boards into the replay's at every size.
fn symmetry_that_fits(hypothesis: &Hypothesis, readings: &[Reading]) -> Option<Symmetry> {
    let mut symmetries = Symmetry::all();
    for Reading { n, boards, .. } in readings {
        let replayed = exactly(hypothesis, boards.len(), *n)?;
        // A list of columns that stops early draws whatever its last slot holds.
        let decided_rows = if hypothesis.faults.contains(&Fault::StopsEarly) { n - 1 } else { *n };
        symmetries.retain(|symmetry| {
            let image = |board: &Board| {
                let queens = board.queens().map(|queen| symmetry.apply(queen, *n));
                Board::new(*n, queens.filter(|queen| queen.row < decided_rows))
            };
            let mut images: Vec<Board> = boards.iter().map(image).collect();
            images.sort();
            images == replayed
        });
        if symmetries.is_empty() {
            break;
        }
    }
    symmetries.first().copied()
}

/// The replay's boards, sorted, if there are just `count` of them.
fn exactly(hypothesis: &Hypothesis, count: usize, n: usize) -> Option<Vec<Board>> {
    let mut boards = Vec::new();
    let finished = replay(hypothesis, n, |step| {
        if let Step::Solution(board) = step {
            boards.push(board);
        }
        boards.len() <= count
    });
    boards.sort();
    (finished && boards.len() == count).then_some(boards)
}

/// Whether the search ran to its end, with `go_on` true of every step.
fn replay(hypothesis: &Hypothesis, n: usize, mut go_on: impl FnMut(Step) -> bool) -> bool {
    let (mut steps, mut finished) = (0, true);
    Search::new(n, &[], &hypothesis.faults).in_style(hypothesis.style).run(&mut |step, _| {
        steps += 1;
        finished = go_on(step) && steps < MOST_STEPS;
        if finished { Continue(()) } else { Break(()) }
    });
    finished
}
