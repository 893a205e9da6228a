//! Answers in, likely causes out. It never sees source text.

pub(super) mod explanations;
pub mod patterns;
pub mod reading;
mod replay;

use std::collections::BTreeSet;
use std::fmt;

use super::board::LARGEST;
use super::task::Task;
use super::value::Value;
use super::{Cause, Findings, Guess};
use explanations::answers;
pub use explanations::{EVIDENCE_N, FIRST_REAL_BOARD, Observation};

const MOST_CAUSES: usize = 3;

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
        let guesses = vec![Cause::KeptState.because(evidence)];
        return Diagnosis { guesses, ..Diagnosis::default() };
    }
    let findings = answers(observations).map(|(n, answer)| (task.check)(n, answer));
    let wrong: Vec<Findings> = findings.filter(|findings| !findings.is_accepted()).collect();

    let mut guesses = Vec::from_iter(kept_state.map(|evidence| Cause::KeptState.because(evidence)));
    if !wrong.is_empty() {
        guesses.extend((task.explain)(observations));
    }

    let reaches_real_board = observations.iter().any(|seen| seen.n >= FIRST_REAL_BOARD);
    let is_right_in_any_form = |seen: &Observation| {
        seen.outcome.as_ref().is_ok_and(|answer| task.check_any_form(seen.n, answer).is_accepted())
    };
    let placements_are_right =
        !wrong.is_empty() && reaches_real_board && observations.iter().all(is_right_in_any_form);
    Diagnosis { plainer: plainer(wrong), placements_are_right, guesses: best_guesses(guesses) }
}

fn plainer(wrong: Vec<Findings>) -> Option<Findings> {
    let starts_tiny = wrong.first()?.n < FIRST_REAL_BOARD;
    let larger = wrong.into_iter().find(|findings| findings.n >= FIRST_REAL_BOARD)?;
    (starts_tiny && larger.returned.is_some()).then_some(larger)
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
pub fn best_guesses(guesses: Vec<Guess>) -> Vec<Guess> {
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
