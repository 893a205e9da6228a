//! Runs the model search with each known fault, and names those that give the program's results.

use std::ops::ControlFlow::{Break, Continue};

use super::EVIDENCE_N;
use super::reading::Reading;
use super::symmetry::Symmetry;
use crate::checker::board::Board;
use crate::checker::board::Line::{AntiDiagonal, Column, Diagonal};
use crate::checker::search::Fault::{self, PreviousQueenOnly, StopsEarly, Unchecked};
use crate::checker::search::{Search, Step, Style};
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
const PLAIN: Style = Style { scans: false, halves: false, from_right: false };

/// What the program did, for each n.
pub enum Evidence<'a> {
    Boards(&'a [Reading]),
    Counts(&'a [(usize, usize)]),
    /// The key that an undo did not find.
    AbsentKeys(&'a [(usize, i32)]),
}

/// One way in which the program might be wrong.
struct Hypothesis {
    missing_tests: &'static [Fault],
    slip: Option<Cause>,
    faults: Vec<Fault>,
    style: Style,
}

pub fn explain(evidence: &Evidence) -> Vec<Guess> {
    let (sizes, result): (Vec<usize>, &str) = match evidence {
        Evidence::Boards(all) => {
            (all.iter().map(|one| one.n).collect(), "returns exactly these boards")
        }
        Evidence::Counts(all) => {
            (all.iter().map(|one| one.0).collect(), "gives exactly these counts")
        }
        Evidence::AbsentKeys(all) => {
            (all.iter().map(|one| one.0).collect(), "fails on the same keys")
        }
    };
    let (Some(&smallest), Some(&largest), false) =
        (sizes.first(), sizes.last(), evidence.is_empty())
    else {
        return Vec::new();
    };
    let range =
        if smallest == largest { largest.to_string() } else { format!("{smallest} to {largest}") };
    let fact = format!("a search with this mistake {result} for n = {range}");

    // Two faults can mimic much, so pairs need the boards of several sizes to agree.
    let pairs_allowed =
        matches!(evidence, Evidence::Boards(_)) && smallest < largest && largest <= EVIDENCE_N;
    for tier in tiers(pairs_allowed) {
        let causes: Vec<Cause> =
            tier.iter().flat_map(|each| each.causes_if_it_fits(evidence)).collect();
        if !causes.is_empty() {
            return causes.into_iter().map(|cause| cause.because(&fact)).collect();
        }
    }
    Vec::new()
}

/// From the simplest explanations to the most far-fetched. A match in one tier rules out the next.
fn tiers(pairs_allowed: bool) -> Vec<Vec<Hypothesis>> {
    let alone = |missing_tests: &'static [Fault]| Hypothesis {
        missing_tests,
        slip: None,
        faults: missing_tests.into(),
        style: PLAIN,
    };
    let unusual_styles = [Style { from_right: true, ..PLAIN }, Style { halves: true, ..PLAIN }];
    let mut tiers = vec![
        ONE_TEST_MISSING.into_iter().map(alone).chain(with_each_slip(&[], PLAIN)).collect(),
        SEVERAL_TESTS_MISSING.into_iter().map(alone).collect(),
        unusual_styles.into_iter().flat_map(|style| with_each_slip(&[], style)).collect(),
    ];
    if pairs_allowed {
        let missing_tests = ONE_TEST_MISSING.into_iter().chain(SEVERAL_TESTS_MISSING);
        tiers.extend(missing_tests.map(|tests| with_each_slip(tests, PLAIN)));
    }
    tiers
}

/// Every slip of the catalogue, in a search with markers and in one that scans.
fn with_each_slip(missing_tests: &'static [Fault], style: Style) -> Vec<Hypothesis> {
    let mut hypotheses = Vec::new();
    for &cause in Cause::ALL {
        for slip in cause.entry().replays {
            hypotheses.extend([false, true].map(|scans| Hypothesis {
                missing_tests,
                slip: Some(cause),
                faults: [missing_tests, slip].concat(),
                style: Style { scans, ..style },
            }));
        }
    }
    hypotheses
}

impl Evidence<'_> {
    /// Almost any mistake can lose every board, so answers without one prove nothing.
    fn is_empty(&self) -> bool {
        match self {
            Self::Boards(readings) => {
                readings.iter().all(|one| one.n == 1 || one.boards.is_empty())
            }
            Self::Counts(counts) => counts.iter().all(|&(n, count)| n == 1 || count == 0),
            Self::AbsentKeys(_) => false,
        }
    }
}

impl Hypothesis {
    fn causes_if_it_fits(&self, evidence: &Evidence) -> Vec<Cause> {
        let mut symmetries = Symmetry::all();
        let fits = match evidence {
            Evidence::Boards(readings) => readings.iter().all(|reading| {
                self.keep_symmetries_that_fit(reading, &mut symmetries);
                !symmetries.is_empty()
            }),
            Evidence::Counts(counts) => {
                counts.iter().all(|&(n, count)| self.exactly(count, n).is_some())
            }
            // The sign is ignored, since `col - row` serves as well as `row - col`.
            Evidence::AbsentKeys(keys) => keys.iter().all(|&(n, key)| {
                self.first_absent_key(n).map(i32::unsigned_abs) == Some(key.unsigned_abs())
            }),
        };
        if !fits {
            return Vec::new();
        }
        let tests = self.missing_tests.iter().map(|&test| cause_of(test, symmetries[0]));
        tests.chain(self.slip).collect()
    }

    fn keep_symmetries_that_fit(&self, reading: &Reading, symmetries: &mut Vec<Symmetry>) {
        let n = reading.n;
        let Some(replayed) = self.exactly(reading.boards.len(), n) else {
            return symmetries.clear();
        };
        // A list of columns that stops early draws whatever its last slot holds.
        let decided_rows = if self.faults.contains(&StopsEarly) { n - 1 } else { n };
        symmetries.retain(|symmetry| {
            let image = |board: &Board| {
                let queens = board.queens().map(|queen| symmetry.apply(queen, n));
                Board::new(n, queens.filter(|queen| queen.row < decided_rows))
            };
            let mut boards: Vec<Board> = reading.boards.iter().map(image).collect();
            boards.sort();
            boards == replayed
        });
    }

    /// The replay's boards, sorted, if there are just `count` of them.
    fn exactly(&self, count: usize, n: usize) -> Option<Vec<Board>> {
        let mut boards = Vec::new();
        let finished = self.replay(n, |step| {
            if let Step::Solution(board) = step {
                boards.push(board);
            }
            boards.len() <= count
        });
        boards.sort();
        (finished && boards.len() == count).then_some(boards)
    }

    fn first_absent_key(&self, n: usize) -> Option<i32> {
        let mut absent = None;
        self.replay(n, |step| {
            if let Step::Undo(_, key) = step {
                absent = key;
            }
            absent.is_none()
        });
        absent
    }

    /// Whether the search ran to its end, with `go_on` true of every step.
    fn replay(&self, n: usize, mut go_on: impl FnMut(Step) -> bool) -> bool {
        let (mut steps, mut finished) = (0, true);
        Search::new(n, &[], &self.faults).in_style(self.style).run(&mut |step, _| {
            steps += 1;
            finished = go_on(step) && steps < MOST_STEPS;
            if finished { Continue(()) } else { Break(()) }
        });
        finished
    }
}

fn cause_of(missing_test: Fault, symmetry: Symmetry) -> Cause {
    match (missing_test, symmetry.swaps_diagonals()) {
        (Unchecked(Column), _) => Cause::NoColumnCheck,
        (Unchecked(Diagonal), false) | (Unchecked(AntiDiagonal), true) => Cause::NoDiagonalCheck,
        (Unchecked(_), _) => Cause::NoAntiDiagonalCheck,
        _ => Cause::AdjacentOnly,
    }
}
