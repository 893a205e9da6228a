//! What a slip does to the answers, and so its cause and its level.

use std::collections::BTreeSet;

use super::slips::is_omission;
use crate::checker::diagnose::{Observation, diagnose};
use crate::checker::task::Task;
use crate::checker::{Cause, Obligation, Part, counted};
use crate::edit::Edit;
use crate::repair::Screened;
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
    /// `None` for a slip that is harmless, runs away, or has no cause that can be named with confidence.
    pub fn of(task: &Task, edit: Edit, screened: &Screened) -> Option<Self> {
        let (n, first_failure) =
            screened.iter().find(|(n, outcome)| !outcome.is_right(task, *n))?;
        let symptom = symptom(task, *n, first_failure)?;
        // A wrong bound may well crash. Other slips that do would never get as far as a review.
        let is_about_bounds = [Cause::IndexRange, Cause::OffByOne].contains(&edit.cause);
        if matches!(first_failure, Outcome::Crashed { .. }) && !is_about_bounds {
            return None;
        }
        let observations: Vec<Observation> =
            screened.iter().map_while(|(n, outcome)| outcome.observation(*n)).collect();
        let guesses = diagnose(task, &observations, None).guesses;
        let cause = cause_of(&edit, &Vec::from_iter(guesses.iter().map(|guess| guess.cause)))?;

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

/// An edit is named for the mistake that it mends. Made the other way, the answers must bear the name out.
fn cause_of(edit: &Edit, guesses: &[Cause]) -> Option<Cause> {
    use Cause::*;
    let is_made_here = |cause: &Cause| {
        // An empty answer is a symptom, and says nothing of the line.
        *cause != NoBoards && edit.part.is_none_or(|part| cause.entry().parts.contains(&part))
    };
    let is_untested = |cause| [NoColumnCheck, NoDiagonalCheck, NoAntiDiagonalCheck].contains(cause);
    let diagnosed = match guesses {
        [first, second, ..] if is_untested(first) && is_untested(second) => Some(LeakyTest),
        // In the answers, a wrong mark looks like a wrong undo, and a wrong index like a wrong form.
        [MissingUndo, ..] if edit.part == Some(Part::Placing) => None,
        [OutputForm, ..] if edit.cause != OutputForm => None,
        _ => guesses.first().copied(),
    };
    let diagnosed = diagnosed.filter(is_made_here);
    let leaves_the_loop =
        ["break", "return"].iter().any(|exit| edit.changes[0].text.starts_with(exit));
    match edit.cause {
        LeakyTest => diagnosed,
        // A wrong column can spoil the form of a board, but the form is not the mistake.
        OutputForm if edit.changes[0].text.contains(" - ") => Some(OffByOne),
        own if guesses.contains(&own) => Some(own),
        OutputForm | IndexRange | RowStep => diagnosed,
        Misplaced if is_omission(edit) && edit.part == Some(Part::Placing) => {
            diagnosed.or(Some(NoPlacement))
        }
        Misplaced | EarlyExit if is_omission(edit) => diagnosed,
        WrongOperator if leaves_the_loop => Some(EarlyExit),
        KeyMismatch if !matches!(edit.part, Some(Part::SafetyTest | Part::Placing)) => {
            diagnosed.or(Some(WrongVariable))
        }
        own if own.entry().parts.is_empty() => diagnosed.or(Some(own)),
        own => Some(own),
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
