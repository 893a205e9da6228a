//! The further calls that explain a verdict. They never change it.

use std::time::Duration;

use anyhow::Result;

use super::Judgement;
use super::trial::in_tasks_form;
use crate::checker::{Cause, Diagnosis, EVIDENCE_N, FIRST_REAL_BOARD, Observation, diagnose};
use crate::sandbox::Limits;

/// Evidence is optional, so a search that explodes is not waited for.
const MOST_CPU: Duration = Duration::from_millis(600);
const MOST_CLOCK: Duration = Duration::from_millis(1_200);
const MOST_BOARDS: usize = 600;

/// The likely causes of a failure, from the answers alone.
pub fn diagnosis_of(judgement: &Judgement) -> Result<Diagnosis> {
    if let Some(reason) = &judgement.missing_entry {
        let guesses = vec![Cause::MissingEntry.because(reason)];
        return Ok(Diagnosis { guesses, ..Diagnosis::default() });
    }
    let (Some(program), Some(failed_n)) = (&judgement.program, judgement.n) else {
        return Ok(Diagnosis::default());
    };
    let exercise = &judgement.exercise;
    let mut observations = judgement.observations.clone();
    let hit_limit = observations.last().is_none_or(|last| last.n != failed_n);
    let larger_sizes =
        (failed_n + 1..=EVIDENCE_N).filter(|_| !hit_limit && exercise.fixed_size.is_none());

    // Each call has a process of its own, so that neither a crash nor kept state spoils the next.
    let limits = Limits { cpu: MOST_CPU, clock: MOST_CLOCK, ..judgement.options.limits() };
    for n in larger_sizes {
        let (outcome, _) = program.call(n, limits)?;
        let Ok((outcome, _)) = in_tasks_form(exercise, n, outcome) else { break };
        let Some(seen) = outcome.observation(n) else { break };
        observations.push(seen);
        let explodes = outcome.answer().is_some_and(|answer| answer.items().len() > MOST_BOARDS);
        if explodes || (n >= FIRST_REAL_BOARD && always_crashes_alike(&observations)) {
            break;
        }
    }
    Ok(diagnose(exercise.task, &observations, judgement.kept_state.clone()))
}

/// Such a crash does not depend on the size, so larger boards would show nothing new.
fn always_crashes_alike(observations: &[Observation]) -> bool {
    let mut pairs = observations.windows(2);
    pairs.all(|pair| pair[0].outcome.is_err() && pair[0].outcome == pair[1].outcome)
}
