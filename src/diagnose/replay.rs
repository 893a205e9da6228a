//! Runs the search with each known fault, and names those that give exactly the program's results.

use std::ops::ControlFlow::{Break, Continue};

use super::EVIDENCE_N;
use super::cause::{Cause, Guess};
use super::reading::Reading;
use super::turn::Turn;
use crate::board::Board;
use crate::board::Line::{AntiDiagonal, Column, Diagonal};
use crate::search::Fault::{self, *};
use crate::search::Phase::{Check, Place, Undo};
use crate::search::{Search, Step};

/// A right search takes 81,123 steps at n = 9. A replay that needs far more is given up.
const MOST_STEPS: usize = 200_000;

const MISSING_TESTS: [&[Fault]; 9] = [
    &[Unchecked(Diagonal)],
    &[Unchecked(AntiDiagonal)],
    &[Unchecked(Column)],
    &[AdjacentOnly],
    &[Unchecked(Diagonal), Unchecked(AntiDiagonal)],
    &[Unchecked(Column), Unchecked(Diagonal)],
    &[Unchecked(Column), Unchecked(AntiDiagonal)],
    &[Unchecked(Column), AdjacentOnly],
    &[Unchecked(Column), Unchecked(Diagonal), Unchecked(AntiDiagonal)],
];

/// Styles that change what a slip does in ways that no turn of the board can.
const STYLES: [&[Fault]; 2] = [&[FromRight], &[Halves]];

/// Commoner mistakes first: that order breaks ties.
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
    (Cause::StaleCell, &[StaleCell]),
    (Cause::StaleCell, &[Scans, StaleCell]),
    (Cause::SharedRows, &[SharedRows]),
    (Cause::SharedRows, &[Scans, SharedRows]),
    (Cause::BaseCase, &[StopsEarly]),
    (Cause::FirstOnly, &[FirstOnly]),
    (Cause::RowStep, &[SkipsRow]),
    (Cause::IndexRange, &[WrappedKey]),
    (Cause::IndexRange, &[DroppedKeys(Diagonal)]),
    (Cause::IndexRange, &[DroppedKeys(AntiDiagonal)]),
    (Cause::RowColMixup, &[RecursesOnColumn]),
    (Cause::RowColMixup, &[Scans, RecursesOnColumn]),
    (Cause::RowStep, &[RecursesOnColumn]),
    (Cause::RowStep, &[Scans, RecursesOnColumn]),
    (Cause::RowColMixup, &[SwappedKey(Check, Column)]),
    (Cause::RowColMixup, &[SwappedKey(Check, Diagonal)]),
    (Cause::RowColMixup, &[SwappedKey(Check, Column), SwappedKey(Check, Diagonal)]),
    (
        Cause::RowColMixup,
        &[
            Scans,
            SwappedKey(Check, Column),
            SwappedKey(Check, Diagonal),
            SwappedKey(Check, AntiDiagonal),
        ],
    ),
    (Cause::RowColMixup, &[SwappedKey(Place, Column)]),
    (Cause::RowColMixup, &[SwappedKey(Place, Diagonal)]),
    (Cause::RowColMixup, &[SwappedKey(Undo, Column)]),
    (Cause::RowColMixup, &[SwappedCell(Place)]),
    (Cause::RowColMixup, &[SwappedCell(Undo)]),
    (Cause::RowColMixup, &[Scans, SwappedCell(Place)]),
    (Cause::RowColMixup, &[Scans, SwappedCell(Undo)]),
    (Cause::RowColMixup, &[Scans, SwappedCell(Place), SwappedCell(Undo)]),
];

/// `absent_keys` holds, for each n at which an undo crashed, the key that it did not find.
pub fn explain(readings: &[Reading], absent_keys: &[(usize, i32)]) -> Vec<Guess> {
    let matches = |faults: &[Fault]| {
        let same_keys = absent_keys
            .iter()
            .all(|&(n, key)| first_absent_key(n, faults) == Some(key.unsigned_abs()));
        let mut turns = Turn::all();
        let same_boards = |reading| keep_matching(&mut turns, reading, faults);
        (same_keys && readings.iter().all(same_boards)).then(|| turns[0])
    };
    let sizes =
        || readings.iter().map(|reading| reading.n).chain(absent_keys.iter().map(|&(n, _)| n));
    let (smallest, largest) = (sizes().min().unwrap_or(0), sizes().max().unwrap_or(0));
    let range =
        if smallest == largest { largest.to_string() } else { format!("{smallest} to {largest}") };
    let result = if absent_keys.is_empty() {
        "returns exactly these boards"
    } else {
        "fails on the same keys"
    };
    let evidence = format!("a search with this mistake {result} for n = {range}");

    // Two faults can mimic much, so pairs need several sizes to agree.
    let pairs_allowed = smallest < largest && largest <= EVIDENCE_N;
    let matching = |hypotheses: Vec<Hypothesis>| -> Vec<Guess> {
        let causes = hypotheses.into_iter().filter_map(|(tests, cause, others)| {
            let turn = matches(&[tests, &others].concat())?;
            Some(tests.iter().map(move |&test| cause_of(test, turn)).chain(cause))
        });
        causes.flatten().map(|cause| cause.because(&evidence)).collect()
    };
    tiers(pairs_allowed)
        .into_iter()
        .map(matching)
        .find(|guesses| !guesses.is_empty())
        .unwrap_or_default()
}

/// Missing tests, and a slip's cause and faults.
type Hypothesis = (&'static [Fault], Option<Cause>, Vec<Fault>);

/// From the simplest explanations to the most far-fetched. A match in one tier rules out the next.
fn tiers(pairs_allowed: bool) -> Vec<Vec<Hypothesis>> {
    let alone = |tests| (tests, None, Vec::new());
    let with_slips = |tests, style: &'static [Fault]| {
        SLIPS.iter().map(move |&(cause, slip)| (tests, Some(cause), [slip, style].concat()))
    };
    let (single, several): (Vec<_>, Vec<_>) =
        MISSING_TESTS.into_iter().partition(|tests| tests.len() == 1);
    let mut tiers = vec![
        single.into_iter().map(alone).chain(with_slips(&[][..], &[])).collect(),
        several.into_iter().map(alone).collect(),
        STYLES.into_iter().flat_map(|style| with_slips(&[][..], style)).collect(),
    ];
    if pairs_allowed {
        tiers.extend(MISSING_TESTS.map(|tests| with_slips(tests, &[]).collect()));
    }
    tiers
}

/// Without its sign, since `col - row` serves as well as `row - col`.
fn first_absent_key(n: usize, faults: &[Fault]) -> Option<u32> {
    let mut absent = None;
    replay(n, faults, |step| {
        if let Step::Undo(_, key) = step {
            absent = key;
        }
        absent.is_none()
    });
    absent.map(i32::unsigned_abs)
}

/// Keeps the turns under which the replay gives the boards of `reading`, and says if any is left.
fn keep_matching(turns: &mut Vec<Turn>, reading: &Reading, faults: &[Fault]) -> bool {
    let n = reading.n;
    // A list of columns that stops early draws whatever its last slot holds.
    let decided_rows = n - usize::from(faults.contains(&StopsEarly));
    let mut replayed = Vec::new();
    let finished = replay(n, faults, |step| {
        if let Step::Solution(board) = step {
            replayed.push(board);
        }
        replayed.len() <= reading.boards.len()
    });
    if !finished || replayed.len() != reading.boards.len() {
        return false;
    }
    replayed.sort();
    turns.retain(|turn| {
        let turned = |board: &Board| {
            let queens = board.queens().map(|queen| turn.apply(queen, n));
            Board::new(n, queens.filter(|queen| queen.row < decided_rows))
        };
        let mut boards: Vec<Board> = reading.boards.iter().map(turned).collect();
        boards.sort();
        boards == replayed
    });
    !turns.is_empty()
}

/// Whether the search ran to its end, with `go_on` true of every step.
fn replay(n: usize, faults: &[Fault], mut go_on: impl FnMut(Step) -> bool) -> bool {
    let (mut steps, mut finished) = (0, true);
    Search::new(n, &[], faults).run(&mut |step, _| {
        steps += 1;
        finished = go_on(step) && steps < MOST_STEPS;
        if finished { Continue(()) } else { Break(()) }
    });
    finished
}

fn cause_of(missing_test: Fault, turn: Turn) -> Cause {
    match missing_test {
        Unchecked(Column) => Cause::NoColumnCheck,
        Unchecked(line) if (line == Diagonal) != turn.swaps_diagonals() => Cause::NoDiagonalCheck,
        Unchecked(_) => Cause::NoAntiDiagonalCheck,
        _ => Cause::AdjacentOnly,
    }
}
