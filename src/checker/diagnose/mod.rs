//! Answers and errors in, likely causes out. It never sees source text.

mod attacks;
mod crashes;
mod patterns;
mod reading;
mod replay;
mod symmetry;

use std::collections::BTreeSet;
use std::fmt;

use super::board::{self, Board, LARGEST};
use super::task::Task;
use super::value::Value;
use super::{Cause, Findings, Guess, placements};
use reading::Reading;
use replay::Evidence;

/// Answers up to this n tell the faults apart, and a wrong search is still cheap there.
pub const EVIDENCE_N: usize = 7;
/// Smaller boards have at most one solution, and show little.
pub const FIRST_REAL_BOARD: usize = 4;
const MOST_CAUSES: usize = 3;
/// A longer answer costs more to read than it can tell.
const MOST_BOARDS: usize = 100_000;

/// What one call gave: an answer, or the message that it crashed with.
#[derive(Clone)]
pub struct Observation {
    pub n: usize,
    pub outcome: Result<Value, String>,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// A larger answer that shows the mistake, when the first failure is on a tiny board.
    pub plainer: Option<Findings>,
    /// Whether the queens of every answer stand right, so that only the form is wrong.
    pub placements_are_right: bool,
    /// Best first.
    pub guesses: Vec<Guess>,
}

/// `observations` rise in n and are each free of earlier calls' effects.
/// `kept_state` is the evidence, if any, that earlier calls do have effects.
pub fn diagnose(
    task: &Task,
    observations: &[Observation],
    kept_state: Option<String>,
) -> Diagnosis {
    if let Some((n, _)) = answers(observations).find(|(_, answer)| mixes_sizes(answer)) {
        let evidence = format!("the answer for n = {n} holds boards of several sizes");
        return Diagnosis {
            guesses: vec![Cause::KeptState.because(evidence)],
            ..Diagnosis::default()
        };
    }
    let findings = answers(observations).map(|(n, answer)| (task.check)(n, answer));
    let wrong: Vec<Findings> = findings.filter(|findings| !findings.is_accepted()).collect();

    let mut explanations = [crashes::explain(observations), Vec::new()];
    if !wrong.is_empty() {
        explanations[1] = (task.explain)(observations);
    }
    // What went wrong first says most.
    let first_crash = observations.iter().find(|seen| seen.outcome.is_err()).map(|seen| seen.n);
    if wrong.first().is_some_and(|first| Some(first.n) < first_crash) {
        explanations.reverse();
    }
    let mut guesses = Vec::from_iter(kept_state.map(|evidence| Cause::KeptState.because(evidence)));
    guesses.extend(explanations.concat());

    let reaches_real_board = observations.iter().any(|seen| seen.n >= FIRST_REAL_BOARD);
    let is_right_in_any_form = |seen: &Observation| {
        seen.outcome.as_ref().is_ok_and(|answer| task.check_any_form(seen.n, answer).is_accepted())
    };
    let placements_are_right =
        !wrong.is_empty() && reaches_real_board && observations.iter().all(is_right_in_any_form);
    Diagnosis { plainer: plainer(wrong), placements_are_right, guesses: best(guesses) }
}

fn answers(observations: &[Observation]) -> impl Iterator<Item = (usize, &Value)> {
    let answers =
        observations.iter().filter_map(|seen| Some((seen.n, seen.outcome.as_ref().ok()?)));
    answers.filter(|(_, answer)| answer.items().len() <= MOST_BOARDS)
}

fn plainer(wrong: Vec<Findings>) -> Option<Findings> {
    let starts_tiny = wrong.first()?.n < FIRST_REAL_BOARD;
    let larger = wrong.into_iter().find(|findings| findings.n >= FIRST_REAL_BOARD)?;
    (starts_tiny && larger.returned.is_some()).then_some(larger)
}

pub(super) fn explain_boards(observations: &[Observation]) -> Vec<Guess> {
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
    if readings.iter().all(Reading::has_right_queens) {
        return patterns::too_tall(readings).unwrap_or_default();
    }
    let signature = patterns::signature(readings);
    // A program that gave out before the first real board agrees with too many replays.
    let gave_out = (2..FIRST_REAL_BOARD).contains(&readings.len());
    let replayed = if gave_out { Vec::new() } else { replay::explain(&Evidence::Boards(readings)) };
    if !signature.is_empty() || !replayed.is_empty() {
        return [signature, attacks::one_slip_for(&replayed), replayed].concat();
    }
    [patterns::resemblance(readings), attacks::explain(readings)].concat()
}

pub(super) fn explain_counts(observations: &[Observation]) -> Vec<Guess> {
    let count = |(n, answer): (usize, &Value)| Some((n, usize::try_from(answer.number()?).ok()?));
    let Some(counts) = answers(observations).map(count).collect::<Option<Vec<_>>>() else {
        return Vec::new();
    };
    if counts.len() >= FIRST_REAL_BOARD && counts.iter().all(|&(_, count)| count == 0) {
        return vec![Cause::NoBoards.because("every count is 0")];
    }
    // A few small numbers agree with too many replays.
    let are_telling = counts.len() > FIRST_REAL_BOARD;
    if are_telling { replay::explain(&Evidence::Counts(&counts)) } else { Vec::new() }
}

pub(super) fn explain_single_boards(observations: &[Observation]) -> Vec<Guess> {
    let read = |(n, answer): (usize, &Value)| {
        let queens = placements::single(n, answer).filter(|_| n <= EVIDENCE_N)?;
        let boards = Vec::from_iter((!queens.is_empty()).then(|| Board::new(n, queens)));
        Some(Reading {
            n,
            heights: vec![n; boards.len()],
            boards,
            solutions: board::sorted_solutions(n),
        })
    };
    let readings: Vec<Reading> = answers(observations).filter_map(read).collect();
    attacks::explain(&readings)
}

/// Boards of several sizes in one answer were found by several calls.
fn mixes_sizes(answer: &Value) -> bool {
    let size = |board: &Value| {
        let size = board.items().len();
        ((1..=LARGEST).contains(&size) && board.to_board(size).is_ok()).then_some(size)
    };
    let sizes: Option<BTreeSet<usize>> = answer.items().iter().map(size).collect();
    sizes.is_some_and(|sizes| sizes.len() > 1)
}

/// The first guess for each cause, and no more than are worth reading.
pub fn best(guesses: Vec<Guess>) -> Vec<Guess> {
    let mut named = BTreeSet::new();
    guesses.into_iter().filter(|guess| named.insert(guess.cause)).take(MOST_CAUSES).collect()
}

/// Several causes that one fact cannot tell apart.
fn any_of(causes: &[Cause], evidence: &str) -> Vec<Guess> {
    causes.iter().map(|cause| cause.because(evidence)).collect()
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(findings) = &self.plainer {
            write!(f, "\nPlainer to see at {}", findings.smallest_evidence())?;
        }
        self.guesses.iter().try_for_each(|guess| writeln!(f, "\n{guess}"))
    }
}
