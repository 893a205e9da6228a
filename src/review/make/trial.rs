//! What a slip does to the answers, and so its cause and its level.

use std::collections::BTreeSet;

use super::ideas::is_idea;
use super::slips::is_omission;
use crate::checker::diagnose::{Observation, diagnose};
use crate::checker::task::Task;
use crate::checker::{Cause, Obligation, Part, counted};
use crate::edit::Edit;
use crate::repair::{MISSING_TESTS, Trial, cause_of};
use crate::review::answer::{CRASH, RESTORATION};
use crate::review::key::broken_by;
use crate::runner::Outcome;

pub const SIZES: [usize; 6] = [1, 2, 3, 4, 5, 6];

/// A slip that makes the program fail by itself.
pub struct Harm {
    pub edit: Edit,
    pub cause: Cause,
    pub level: usize,
    pub breaks: BTreeSet<String>,
    /// Such as "n = 4 gives 0 boards instead of 2".
    pub symptom: String,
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
    /// The tests of the three lines stand side by side, so a reviewer finds them all in one place.
    pub fn kind(&self) -> Cause {
        if MISSING_TESTS.contains(&self.cause) { Cause::LeakyTest } else { self.cause }
    }

    /// `None` for a slip that is harmless, runs away, or has no cause that can be named with confidence.
    pub fn of(edit: Edit, trial: &Trial) -> Option<Self> {
        let task = trial.task;
        let (n, first_failure) =
            trial.calls.iter().find(|(n, outcome)| !outcome.is_right(task, *n))?;
        let symptom = symptom(task, *n, first_failure)?;

        // The judge names a drill's mistake just as it would name a learner's.
        let observations = trial.observations();
        let guesses = diagnose(task, &observations, None).guesses;
        let guesses: Vec<Cause> = guesses.iter().map(|guess| guess.cause).collect();
        let cause = if is_idea(&edit) { edit.rule.cause } else { cause_of(&edit, &guesses) };
        // A wrong bound may well crash. Other slips that do would never get as far as a review.
        let may_crash = [Cause::IndexRange, Cause::OffByOne].contains(&cause);
        let is_too_loud = matches!(first_failure, Outcome::Crashed { .. }) && !may_crash;
        if is_too_loud || !(is_idea(&edit) || is_borne_out(cause, &edit, &guesses)) {
            return None;
        }

        let broken = |seen: &Observation| match &seen.outcome {
            Ok(answer) => broken_by(task, seen.n, answer),
            Err(_) => vec![CRASH.into()],
        };
        let mut breaks: BTreeSet<String> = observations.iter().flat_map(broken).collect();
        if edit.part == Some(Part::Undoing) || cause == Cause::MissingUndo {
            breaks.insert(RESTORATION.into());
        }
        Some(Self { edit, cause, level: level_of(*n), breaks, symptom })
    }
}

/// Some causes say more than an edit can know. The answers have to show those.
fn is_borne_out(cause: Cause, edit: &Edit, guesses: &[Cause]) -> bool {
    match cause {
        Cause::LeakyTest => guesses.iter().any(|guess| MISSING_TESTS.contains(guess)),
        Cause::OutputForm | Cause::IndexRange | Cause::RowStep => guesses.contains(&cause),
        // To leave a statement out is not to misplace it.
        Cause::Misplaced | Cause::EarlyExit => !is_omission(edit),
        _ => true,
    }
}

fn symptom(task: &Task, n: usize, outcome: &Outcome) -> Option<String> {
    let findings = match outcome {
        Outcome::Answered { answer, .. } => (task.check)(n, answer),
        Outcome::Crashed { .. } => return Some(format!("n = {n} crashes")),
        _ => return None,
    };
    let (returned, expected) = (findings.returned().unwrap_or(0), findings.expected());
    let result = match findings.broken().first()? {
        Obligation::Format => "an answer of the wrong shape".into(),
        _ if returned != expected => {
            format!("{} instead of {expected}", counted(returned, "board"))
        }
        Obligation::Soundness => "a board that is no solution".into(),
        _ => "one board twice".into(),
    };
    Some(format!("n = {n} gives {result}"))
}
