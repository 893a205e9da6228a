//! Runs the model search with each known fault, and names those that give the program's results.

use std::ops::ControlFlow::{Break, Continue};

use super::reading::{Reading, Symmetry};
use super::{EVIDENCE_N, any_of};
use crate::checker::board::Board;
use crate::checker::board::Line::{AntiDiagonal, Column, Diagonal};
use crate::checker::search::Fault::{self, *};
use crate::checker::search::{Search, Step};
use crate::checker::{Cause, Guess};

/// A right search takes 81,123 steps at n = 9. A replay that needs far more is given up.
const MOST_STEPS: usize = 200_000;
const ONE_TEST_MISSING: [&[Fault]; 4] = [
    &[Unchecked(Diagonal)],
    &[Unchecked(AntiDiagonal)],
    &[Unchecked(Column)],
    &[PreviousQueenOnly],
];
const SEVERAL_TESTS_MISSING: [&[Fault]; 5] = [
    &[Unchecked(Diagonal), Unchecked(AntiDiagonal)],
    &[Unchecked(Column), Unchecked(Diagonal)],
    &[Unchecked(Column), Unchecked(AntiDiagonal)],
    &[Unchecked(Column), PreviousQueenOnly],
    &[Unchecked(Column), Unchecked(Diagonal), Unchecked(AntiDiagonal)],
];
/// Where two slips give the same answers, the one that stands earlier is named first.
const SLIPS: &[(Cause, &[Fault])] = &[
    (Cause::MissingUndo, &[KeptMarker(Column)]),
    (Cause::MissingUndo, &[KeptMarker(Diagonal)]),
    (Cause::MissingUndo, &[KeptMarker(AntiDiagonal)]),
    (Cause::MissingUndo, &[KeptMarker(Diagonal), KeptMarker(AntiDiagonal)]),
    (Cause::MissingUndo, &[KeptMarker(Column), KeptMarker(Diagonal), KeptMarker(AntiDiagonal)]),
    (Cause::AbsDiagonal, &[AbsKey]),
    (Cause::StaleCell, &[KeptCell]),
    (Cause::SharedRows, &[OneRowForAll]),
    (Cause::BaseCase, &[StopsEarly]),
    (Cause::FirstOnly, &[StopsAtFirstSolution]),
    (Cause::RowColMixup, &[RecursesOnColumn]),
    (Cause::RowStep, &[SkipsRow]),
    (Cause::RowStep, &[RecursesOnColumn]),
];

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
    let causes = simplest(false, |hypothesis| {
        let fits = counts.iter().all(|&(n, count)| exactly(hypothesis, count, n).is_some());
        fits.then(|| hypothesis.causes(false))
    });
    guesses(&causes, "gives exactly these counts", &Vec::from_iter(counts.iter().map(|&(n, _)| n)))
}

/// The causes of the hypotheses that fit, in the first tier that has any.
fn simplest(pairs_allowed: bool, fit: impl Fn(&Hypothesis) -> Option<Vec<Cause>>) -> Vec<Cause> {
    let causes = |tier: Vec<Hypothesis>| Vec::from_iter(tier.iter().filter_map(&fit).flatten());
    let mut by_tier = tiers(pairs_allowed).into_iter().map(causes);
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
    let (mut boards, mut steps) = (Vec::new(), 0);
    let mut search = Search::new(n, &[], &hypothesis.faults);
    search.scans = hypothesis.scans;
    search.run(&mut |step, _| {
        steps += 1;
        if let Step::Solution(board) = step {
            boards.push(board);
        }
        if boards.len() <= count && steps < MOST_STEPS { Continue(()) } else { Break(()) }
    });
    boards.sort();
    (boards.len() == count && steps < MOST_STEPS).then_some(boards)
}

#[derive(Default)]
struct Hypothesis {
    faults: Vec<Fault>,
    scans: bool,
    /// The cause of the faults that are no missing tests.
    slip: Option<Cause>,
}

impl Hypothesis {
    /// A program that searches the other way round has `\` where the model has `/`.
    fn causes(&self, swaps_diagonals: bool) -> Vec<Cause> {
        let missing_test = |fault: &Fault| match (fault, swaps_diagonals) {
            (Unchecked(Column), _) => Some(Cause::NoColumnCheck),
            (Unchecked(Diagonal), false) => Some(Cause::NoDiagonalCheck),
            (Unchecked(AntiDiagonal), true) => Some(Cause::NoDiagonalCheck),
            (Unchecked(_), _) => Some(Cause::NoAntiDiagonalCheck),
            (PreviousQueenOnly, _) => Some(Cause::AdjacentOnly),
            _ => None,
        };
        self.faults.iter().filter_map(missing_test).chain(self.slip).collect()
    }
}

/// From the simplest explanations to the most far-fetched. A match in one tier rules out the next.
fn tiers(pairs_allowed: bool) -> Vec<Vec<Hypothesis>> {
    let alone = |tests: &[Fault]| Hypothesis { faults: tests.into(), ..Hypothesis::default() };
    let mut tiers = vec![
        ONE_TEST_MISSING.into_iter().map(alone).chain(with_each_slip(&[])).collect(),
        SEVERAL_TESTS_MISSING.into_iter().map(alone).collect(),
    ];
    if pairs_allowed {
        let missing_tests = ONE_TEST_MISSING.into_iter().chain(SEVERAL_TESTS_MISSING);
        tiers.extend(missing_tests.map(|tests| with_each_slip(tests).collect()));
    }
    tiers
}

/// Every slip, in a search with markers and in one that scans.
fn with_each_slip(missing_tests: &[Fault]) -> impl Iterator<Item = Hypothesis> {
    SLIPS.iter().flat_map(move |&(cause, slip)| {
        [false, true].map(|scans| Hypothesis {
            faults: [missing_tests, slip].concat(),
            scans,
            slip: Some(cause),
        })
    })
}
