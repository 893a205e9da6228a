//! The likely causes of wrong answers, for each kind of answer.

use super::reading::{self, Reading};
use super::{patterns, replay};
use crate::checker::board::Board;
use crate::checker::value::Value;
use crate::checker::{Cause, Guess, placements};

/// Answers up to this n tell the faults apart, and a wrong search is still cheap there.
pub const EVIDENCE_N: usize = 7;
/// Smaller boards have at most one solution, and show little.
pub const FIRST_REAL_BOARD: usize = 4;
/// A longer answer costs more to read than it can tell.
const MOST_BOARDS: usize = 100_000;

/// What one call gave: an answer, or the message that it crashed with.
#[derive(Clone)]
pub struct Observation {
    pub n: usize,
    pub outcome: Result<Value, String>,
}

pub(super) fn answers(observations: &[Observation]) -> impl Iterator<Item = (usize, &Value)> {
    let answers =
        observations.iter().filter_map(|seen| Some((seen.n, seen.outcome.as_ref().ok()?)));
    answers.filter(|(_, answer)| answer.items().len() <= MOST_BOARDS)
}

pub fn explain_boards(observations: &[Observation]) -> Vec<Guess> {
    let mut guesses = Vec::new();
    let mut readings = Vec::new();
    for (n, answer) in answers(observations) {
        let (reading, form) = reading::read(n, answer);
        guesses.extend(form.map(|form| Cause::OutputForm.because(format!("at n = {n}, {form}"))));
        readings.extend(reading);
    }
    guesses.extend(explain_queens(&readings));
    guesses
}

/// Goes from the surest kind of evidence to the loosest.
fn explain_queens(readings: &[Reading]) -> Vec<Guess> {
    // Right queens clear the search, though some faulty searches give them too on small boards.
    if readings.iter().all(|reading| reading.boards == reading.solutions) {
        return patterns::too_tall(readings).unwrap_or_default();
    }
    let signature = patterns::signature(readings);
    // A program that gave out before the first real board agrees with too many replays.
    let gave_out = (2..FIRST_REAL_BOARD).contains(&readings.len());
    let replayed = if gave_out { Vec::new() } else { replay::of_boards(readings) };
    if !signature.is_empty() || !replayed.is_empty() {
        return [signature, patterns::one_slip_for(&replayed), replayed].concat();
    }
    patterns::open_lines(readings.iter().flat_map(|reading| &reading.boards).copied())
}

pub fn explain_counts(observations: &[Observation]) -> Vec<Guess> {
    let count = |(n, answer): (usize, &Value)| Some((n, usize::try_from(answer.number()?).ok()?));
    let Some(counts) = answers(observations).map(count).collect::<Option<Vec<_>>>() else {
        return Vec::new();
    };
    if counts.len() >= FIRST_REAL_BOARD && counts.iter().all(|&(_, count)| count == 0) {
        return vec![Cause::NoBoards.because("every count is 0")];
    }
    // A few small numbers agree with too many replays, and so does a loss of every board.
    if counts.len() <= FIRST_REAL_BOARD || counts.iter().all(|&(n, count)| n == 1 || count == 0) {
        return Vec::new();
    }
    let mut guesses = replay::of_counts(&counts);
    // The two diagonals are mirror images, so either one gives the same counts.
    for guess in &mut guesses {
        if [Cause::NoDiagonalCheck, Cause::NoAntiDiagonalCheck].contains(&guess.cause) {
            guess.evidence += ", though a count cannot tell \\ from /";
        }
    }
    guesses
}

pub fn explain_single_boards(observations: &[Observation]) -> Vec<Guess> {
    let small = answers(observations).filter(|&(n, _)| n <= EVIDENCE_N);
    let board = |(n, answer)| Some(Board::new(n, placements::single(n, answer)?));
    patterns::open_lines(small.filter_map(board))
}
