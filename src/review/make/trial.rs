//! What a slip does to the answers, and so its cause and its level.

use super::slips::{self, Effect, Idea, is_omission};
use crate::edit::Edit;
use crate::judge::Judgement;
use crate::prelude::*;
use crate::repair::{MISSING_TESTS, Trial, cause_of, try_edits};
use crate::review::answer::{CRASH, RESTORATION};
use crate::runner::Outcome;

const SIZES: [usize; 6] = [1, 2, 3, 4, 5, 6];
/// A wrong bound may well crash. Other slips that do would never get as far as a review.
const MAY_CRASH: [Cause; 4] =
    [Cause::IndexRange, Cause::OffByOne, Cause::FixedSize, Cause::UnsignedCountdown];

/// A slip that makes the program fail by itself.
pub struct Harm {
    pub edit: Edit,
    pub idea: Option<&'static Idea>,
    pub cause: Cause,
    pub effect: Effect,
}

/// Runs each edit of a judged file on the small boards, all in one build.
pub fn trials(file: &Judgement, edits: &[Edit]) -> Result<Vec<Option<Trial>>> {
    try_edits(file.source(), &file.exercise, file.build, edits, &SIZES)
}

/// The later the first failure, the less likely it is that the author's own quick test found it.
pub fn level_of(first_failing_n: usize) -> usize {
    match first_failing_n {
        ..=1 => 1,
        2..=3 => 2,
        _ => 3,
    }
}

impl Harm {
    /// Each idea is a kind of its own, and so is each cause of slips.
    pub fn kind(&self) -> &'static str {
        match self.idea {
            Some(idea) => &idea.rule.says,
            // The three tests stand side by side, so a reviewer finds them all in one place.
            None if MISSING_TESTS.contains(&self.cause) => Cause::LeakyTest.id(),
            None => self.cause.id(),
        }
    }

    pub fn level(&self) -> usize {
        level_of(self.effect.n)
    }

    /// `None` for a slip that is harmless or runs away, or whose cause is in doubt.
    pub fn of(edit: Edit, trial: Option<Trial>) -> Option<Self> {
        let idea = slips::idea_behind(&edit);
        let cause = if idea.is_some() { edit.rule.cause } else { cause(&edit, trial.as_ref()?)? };
        let given = idea.and_then(|idea| idea.effect.clone());
        let mut effect = given.or_else(|| effect(&trial?, cause))?;
        if edit.part == Some(Part::Undoing) || cause == Cause::MissingUndo {
            effect.breaks.insert(RESTORATION.into());
        }
        Some(Self { edit, idea, cause, effect })
    }
}

/// The judge names a drill's slip just as it would name a learner's.
fn cause(slip: &Edit, trial: &Trial) -> Option<Cause> {
    let guesses = diagnose(trial.task, &trial.observations(), None).guesses;
    let guesses: Vec<Cause> = guesses.iter().map(|guess| guess.cause).collect();
    let cause = cause_of(slip, &guesses);
    // Some causes say more than an edit can know. The answers have to show those.
    let is_borne_out = match cause {
        Cause::LeakyTest => guesses.iter().any(|guess| MISSING_TESTS.contains(guess)),
        Cause::OutputForm | Cause::RowStep => guesses.contains(&cause),
        Cause::IndexRange => trial.crash().is_some(),
        // To leave a statement out is not to misplace it.
        Cause::Misplaced | Cause::EarlyExit => !is_omission(slip),
        _ => true,
    };
    is_borne_out.then_some(cause)
}

fn effect(trial: &Trial, cause: Cause) -> Option<Effect> {
    let task = trial.task;
    let (n, outcome) = trial.calls.iter().find(|(n, outcome)| !outcome.is_right(task, *n))?;
    let symptom = match outcome {
        Outcome::Answered { answer, .. } => {
            let findings = (task.check)(*n, answer);
            let (returned, expected) = (findings.returned().unwrap_or(0), findings.expected());
            let boards = counted(returned, "board");
            match findings.broken().first()? {
                Obligation::Format => "gives an answer of the wrong shape".into(),
                _ if returned != expected => format!("gives {boards} instead of {expected}"),
                Obligation::Soundness => "gives a board that is no solution".into(),
                _ => "gives one board twice".into(),
            }
        }
        Outcome::Crashed { .. } if MAY_CRASH.contains(&cause) => "crashes".into(),
        _ => return None,
    };
    let breaks = trial.observations().iter().flat_map(|seen| broken_in(task, seen)).collect();
    Some(Effect { n: *n, symptom, breaks })
}

/// All that is wrong with a call. The judge stops at a wrong form, but a reviewer need not.
fn broken_in(task: &Task, seen: &Observation) -> Vec<String> {
    let Ok(answer) = &seen.outcome else { return vec![CRASH.into()] };
    let (strict, lenient) = ((task.check)(seen.n, answer), task.check_any_form(seen.n, answer));
    let mut broken = [strict.broken(), lenient.broken()].concat();
    let unreadable = lenient.count(Obligation::Format);
    let readable = lenient.returned().unwrap_or(0).saturating_sub(unreadable);
    if unreadable > 0 && readable < lenient.expected() {
        broken.push(Obligation::Completeness);
    }
    broken.iter().map(Obligation::to_string).collect()
}
