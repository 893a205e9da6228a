//! The ways in which a program might be wrong, as faults of the model search.

use crate::checker::Cause;
use crate::checker::board::Line::{AntiDiagonal, Column, Diagonal};
use crate::checker::search::Fault::{self, *};
use crate::checker::search::Phase::{Check, Place, Undo};
use crate::checker::search::Style;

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
    (Cause::MissingUndo, &[KeptLastQueen]),
    (Cause::MissingUndo, &[KeptForSiblings]),
    (Cause::MissingUndo, &[SwappedKey(Undo, Diagonal)]),
    (Cause::MissingUndo, &[SwappedKey(Undo, Column)]),
    (Cause::AbsDiagonal, &[AbsKey]),
    (Cause::StaleCell, &[KeptCell]),
    (Cause::SharedRows, &[OneRowForAll]),
    (Cause::BaseCase, &[StopsEarly]),
    (Cause::FirstOnly, &[StopsAtFirstSolution]),
    (Cause::RowColMixup, &[RecursesOnColumn]),
    (Cause::RowColMixup, &[SwappedKey(Check, Column)]),
    (Cause::RowColMixup, &[SwappedKey(Check, Diagonal)]),
    (Cause::RowColMixup, &[SwappedKey(Check, Column), SwappedKey(Check, Diagonal)]),
    (Cause::RowColMixup, SWAPPED_TEST),
    (Cause::RowColMixup, &[SwappedKey(Place, Column)]),
    (Cause::RowColMixup, &[SwappedKey(Place, Diagonal)]),
    (Cause::RowColMixup, &[SwappedKey(Undo, Column)]),
    (Cause::RowColMixup, &[SwappedCell(Place)]),
    (Cause::RowColMixup, &[SwappedCell(Undo)]),
    (Cause::RowColMixup, &[SwappedCell(Place), SwappedCell(Undo)]),
    (Cause::RowStep, &[SkipsRow]),
    (Cause::RowStep, &[RecursesOnColumn]),
    (Cause::IndexRange, &[WrappedKey]),
    (Cause::IndexRange, &[DroppedKeys(Diagonal)]),
    (Cause::IndexRange, &[DroppedKeys(AntiDiagonal)]),
];
const SWAPPED_TEST: &[Fault] =
    &[SwappedKey(Check, Column), SwappedKey(Check, Diagonal), SwappedKey(Check, AntiDiagonal)];

#[derive(Default)]
pub struct Hypothesis {
    pub faults: Vec<Fault>,
    pub style: Style,
    /// The cause of the faults that are no missing tests.
    slip: Option<Cause>,
}

impl Hypothesis {
    /// A program that searches the other way round has `\` where the model has `/`.
    pub fn causes(&self, swaps_diagonals: bool) -> Vec<Cause> {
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
pub fn tiers(pairs_allowed: bool) -> Vec<Vec<Hypothesis>> {
    let plain = Style::default();
    let alone = |tests: &[Fault]| Hypothesis { faults: tests.into(), ..Hypothesis::default() };
    let unusual_styles = [Style { from_right: true, ..plain }, Style { halves: true, ..plain }];
    let mut tiers = vec![
        ONE_TEST_MISSING.into_iter().map(alone).chain(with_each_slip(&[], plain)).collect(),
        SEVERAL_TESTS_MISSING.into_iter().map(alone).collect(),
        unusual_styles.into_iter().flat_map(|style| with_each_slip(&[], style)).collect(),
    ];
    if pairs_allowed {
        let missing_tests = ONE_TEST_MISSING.into_iter().chain(SEVERAL_TESTS_MISSING);
        tiers.extend(missing_tests.map(|tests| with_each_slip(tests, plain).collect()));
    }
    tiers
}

/// Every slip, in a search with markers and in one that scans.
fn with_each_slip(missing_tests: &[Fault], style: Style) -> impl Iterator<Item = Hypothesis> {
    SLIPS.iter().flat_map(move |&(cause, slip)| {
        [false, true].map(|scans| Hypothesis {
            faults: [missing_tests, slip].concat(),
            style: Style { scans, ..style },
            slip: Some(cause),
        })
    })
}
