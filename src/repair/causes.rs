//! Names the cause of a mistake, once the edit that mends it is known.
//!
//! Most rules know their cause. A plain slip, such as a wrong sign, gets a more telling name from
//! what it did to the answers, or else from the part of the search that it stands in.

use crate::checker::Cause::*;
use crate::edit::Edit;
use crate::prelude::*;

pub const MISSING_TESTS: [Cause; 3] = [NoColumnCheck, NoDiagonalCheck, NoAntiDiagonalCheck];
pub const PLAIN_SLIPS: [Cause; 7] =
    [OffByOne, WrongOperator, WrongVariable, WrongValue, Misplaced, EarlyExit, LeakyTest];

/// `guesses` are what the answers suggest and the wrong step has not ruled out, best first.
pub fn cause_of(edit: &Edit, guesses: &[Cause]) -> Cause {
    let own = edit.rule.cause;
    let cause = match own {
        _ if PLAIN_SLIPS.contains(&own) => by_answers(edit, guesses).unwrap_or(by_place(edit)),
        KeyMismatch | NoPlacement if edit.part == Some(Part::Undoing) => MissingUndo,
        // Joining a board's rows also copies it. Only the answers show which of the two was needed.
        OutputForm if guesses.contains(&LiveBoard) && !guesses.contains(&OutputForm) => LiveBoard,
        _ => own,
    };
    if cause == MissingUndo && edit.is_on_board { StaleCell } else { cause }
}

/// Whether a guess from the answers lies where the edit does.
pub fn fits(guess: Cause, edit: &Edit) -> bool {
    match edit.part {
        // A test that stops one square short is there, though the answers look as if it were not.
        _ if MISSING_TESTS.contains(&guess) && edit.rule.cause == OffByOne => false,
        Some(part) => guess.entry().parts.contains(&part),
        None => MISSING_TESTS.contains(&guess),
    }
}

fn by_answers(edit: &Edit, guesses: &[Cause]) -> Option<Cause> {
    let is_about_exits = ![OffByOne, WrongVariable, LeakyTest].contains(&edit.rule.cause);
    if guesses.first() == Some(&FirstOnly) && is_about_exits {
        return Some(FirstOnly);
    }
    let is_open_line = |guess: &&Cause| MISSING_TESTS.contains(guess) && fits(**guess, edit);
    let open_lines: Vec<&Cause> = guesses.iter().filter(is_open_line).collect();
    match open_lines[..] {
        [] => None,
        [&only] => Some(only),
        _ => Some(LeakyTest),
    }
}

fn by_place(edit: &Edit) -> Cause {
    match (edit.part, edit.rule.cause) {
        (Some(Part::BaseCase), OffByOne | WrongOperator | WrongVariable) => BaseCase,
        (Some(Part::Recording | Part::Result), WrongValue) => OutputForm,
        (_, own) if !edit.changes_state => own,
        (Some(Part::Undoing), WrongValue | Misplaced | WrongOperator | OffByOne) => MissingUndo,
        (_, own) => own,
    }
}
