//! Answers and errors in, likely causes out. It never sees source text.

mod attacks;
mod cause;
mod crashes;
mod patterns;
mod reading;
mod replay;
#[cfg(test)]
mod tests;
mod turn;

use std::collections::BTreeSet;
use std::fmt;

use crate::board::LARGEST;
use crate::verify::Findings;
use crate::verify::value::Value;
pub use cause::{Cause, Guess};
use reading::Reading;

/// Answers up to this n tell the faults apart, and a wrong search is still cheap there.
pub const EVIDENCE_N: usize = 7;
/// Smaller boards have at most one solution, and show little.
const FIRST_REAL_BOARD: usize = 4;
const MOST_CAUSES: usize = 3;
/// A longer answer costs more to read than it can tell.
const MOST_BOARDS: usize = 100_000;

/// What one call gave: an answer, or the message that it crashed with.
pub struct Observation {
    pub n: usize,
    pub outcome: Result<Value, String>,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// A larger answer that shows the mistake, when the first failure is on a tiny board.
    pub plainer: Option<Findings>,
    /// Best first.
    pub guesses: Vec<Guess>,
}

/// `observations` rise in n and are each free of earlier calls' effects.
/// `kept_state` is the evidence, if any, that earlier calls do have effects.
pub fn diagnose(observations: &[Observation], kept_state: Option<String>) -> Diagnosis {
    let answers = || {
        observations
            .iter()
            .filter_map(|seen| Some((seen.n, seen.outcome.as_ref().ok()?)))
            .filter(|(_, answer)| answer.items().len() <= MOST_BOARDS)
    };
    let wrong: Vec<Findings> = answers()
        .map(|(n, answer)| Findings::of(n, answer))
        .filter(|findings| !findings.is_accepted())
        .collect();

    if let Some((n, _)) = answers().find(|(_, answer)| mixes_sizes(answer)) {
        let evidence = format!("the answer for n = {n} holds boards of several sizes");
        return Diagnosis { plainer: None, guesses: vec![Cause::KeptState.because(evidence)] };
    }

    let mut guesses = Vec::from_iter(kept_state.map(|evidence| Cause::KeptState.because(evidence)));
    let mut readings = Vec::new();
    for (n, answer) in answers() {
        let (reading, form) = reading::read(n, answer);
        guesses.extend(form.map(|form| Cause::OutputForm.because(format!("at n = {n}, {form}"))));
        readings.extend(reading);
    }
    let mut explanations = [crashes::explain(observations, &readings), explain_boards(&readings)];
    // What went wrong first says most.
    let first_crash = observations.iter().find(|seen| seen.outcome.is_err()).map(|seen| seen.n);
    if wrong.first().is_some_and(|first| Some(first.n) < first_crash) {
        explanations.reverse();
    }
    guesses.extend(explanations.concat());

    let starts_tiny = wrong.first().is_some_and(|first| first.n < FIRST_REAL_BOARD);
    let plainer = wrong.into_iter().find(|findings| findings.n >= FIRST_REAL_BOARD);
    Diagnosis {
        plainer: plainer.filter(|findings| starts_tiny && findings.returned.is_some()),
        guesses: best(guesses),
    }
}

/// From the surest kind of evidence to the loosest.
fn explain_boards(readings: &[Reading]) -> Vec<Guess> {
    // Right queens clear the search, though some faulty searches give them too on small boards.
    if readings.iter().all(Reading::has_right_queens) {
        return patterns::too_tall(readings).unwrap_or_default();
    }
    let signature = patterns::signature(readings);
    // A program that gave out before the first real board agrees with too many replays.
    let gave_out = (2..FIRST_REAL_BOARD).contains(&readings.len());
    let replayed = if gave_out { Vec::new() } else { replay::explain(readings, &[]) };
    let unexplained = signature.is_empty() && replayed.is_empty();
    let resemblance = if unexplained { patterns::resemblance(readings) } else { Vec::new() };
    // An attack is the better evidence of a missing test, unless another fault accounts for it.
    let only_missing_tests = replayed.iter().all(|guess| attacks::CAUSES.contains(&guess.cause));
    let attacks = if only_missing_tests { attacks::explain(readings) } else { Vec::new() };
    [signature, resemblance, attacks, replayed].concat()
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

fn best(guesses: Vec<Guess>) -> Vec<Guess> {
    let mut named = BTreeSet::new();
    guesses.into_iter().filter(|guess| named.insert(guess.cause)).take(MOST_CAUSES).collect()
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(findings) = &self.plainer {
            write!(f, "\nPlainer to see at {findings}")?;
        }
        self.guesses.iter().try_for_each(|guess| writeln!(f, "\n{guess}"))
    }
}
