//! Turns what the search found into lines, causes and one sentence.

use super::draft::{Draft, Step, original_lines};
use super::search::{PROVEN_UP_TO, Search};
use super::{Located, Suspect};
use crate::anatomy::Anatomy;
use crate::checker::diagnose::best;
use crate::checker::{Cause, Guess, counted};
use crate::judge::{Verdict, headline};
use crate::runner::Outcome;
use crate::syntax::Node;
use crate::watch::Lead;

/// An edit that helped less than this may have helped by luck.
const SMALLEST_LEAD: f64 = 0.2;
const MOST_LEADS: usize = 2;
const MISSING_TESTS: [Cause; 3] =
    [Cause::NoColumnCheck, Cause::NoDiagonalCheck, Cause::NoAntiDiagonalCheck];

pub fn of_fix(fix: &Draft, search: &Search) -> Located {
    let fix = &with_copies_told_from_forms(fix, search);
    // Each mistake gets a line before any gets a second.
    let mut suspects: Vec<Suspect> = fix.steps.iter().map(|step| at_spot(step, true)).collect();
    suspects.extend(fix.steps.iter().flat_map(|step| at_other_lines(step, true)));
    suspects.extend(search.alternatives.iter().take(MOST_LEADS).map(|step| at_spot(step, false)));
    suspects.extend(where_it_died(search));
    suspects.extend(from_the_step(search));

    let mut changed: Vec<usize> =
        fix.steps.iter().flat_map(|step| step.changed_lines.clone()).collect();
    changed.sort_unstable();
    changed.dedup();
    let are_all_notes = fix.steps.iter().all(|step| step.edit.cause == Cause::NotCode);
    let only_comments = are_all_notes
        && fix.tree.text().lines().count() == search.original.tree.text().lines().count();
    let change = match (only_comments, changed.len()) {
        (true, 1) => "With this line as a comment".to_owned(),
        (true, lines) => format!("With these {lines} lines as comments"),
        (false, _) => format!("With {} mended", counted(fix.steps.len(), "mistake")),
    };
    let is_about_result = |step: &Step| {
        [Cause::OutputForm, Cause::WrongResult, Cause::LiveBoard].contains(&step.edit.cause)
    };
    let only_result_is_wrong =
        fix.steps.iter().all(is_about_result) && !search.diagnosis.placements_are_right;
    let praise = if only_result_is_wrong {
        "Every placement is right; only the result is not.\n"
    } else {
        ""
    };
    let mut causes: Vec<Guess> =
        fix.steps.iter().flat_map(|step| causes_of(step, search, fix.steps.len() == 1)).collect();
    if has_unexplained_boards(search) {
        causes.retain(|guess| guess.cause != Cause::WrongResult);
        suspects
            .iter_mut()
            .for_each(|one| _ = one.cause.take_if(|cause| *cause == Cause::WrongResult));
    }
    causes.extend(endless_loop(search).map(|suspect| Cause::EndlessLoop.because(suspect.message)));
    let has_fixed_size = fix.exercise.fixed_size.is_some();
    let further = if has_fixed_size {
        String::new()
    } else {
        format!(", and holds at n = {PROVEN_UP_TO} too")
    };
    Located {
        suspects: one_for_each_line(suspects),
        repaired: Some(fix.tree.text().into()),
        causes: best(causes),
        summary: format!("{praise}{change}, it is accepted{further}."),
    }
}

/// Some boards came back, and they fit no pattern. A mended result then shows the line, but not the reason.
fn has_unexplained_boards(search: &Search) -> bool {
    let returned = search.original.findings.as_ref().and_then(|findings| findings.returned());
    search.diagnosis.guesses.is_empty() && returned > Some(1)
}

/// Joining a board's rows also copies it. Only the answers show which of the two was needed.
fn with_copies_told_from_forms(fix: &Draft, search: &Search) -> Draft {
    let is_guessed = |cause| search.diagnosis.guesses.iter().any(|guess| guess.cause == cause);
    let needs_only_a_copy = is_guessed(Cause::LiveBoard) && !is_guessed(Cause::OutputForm);
    let mut fix = fix.clone();
    for step in &mut fix.steps {
        if needs_only_a_copy && step.edit.cause == Cause::OutputForm {
            step.edit.cause = Cause::LiveBoard;
            step.edit.sentence =
                "this keeps the board itself, which the search goes on to change".into();
        }
    }
    fix
}

/// Without the check at n = 10 an edit is no fix, though the judge accepts it.
pub fn of_unproven(draft: &Draft, search: &Search) -> Located {
    let mut located = of_fix(draft, search);
    located.suspects.iter_mut().for_each(|suspect| suspect.proven = false);
    located.causes.iter_mut().for_each(|cause| cause.is_proven = false);
    let summary = format!(
        "Mended there, it is accepted. It is too slow to be tried at n = {PROVEN_UP_TO}, so that is not called a fix."
    );
    Located { repaired: None, summary, ..located }
}

pub fn without_fix(search: &Search) -> Located {
    let mended = &search.mended;
    let mut leads: Vec<&(f64, Step)> = search
        .leads
        .iter()
        .filter(|(gain, step)| *gain >= SMALLEST_LEAD && is_borne_out(step, search))
        .collect();
    leads.sort_by(|one, other| other.0.total_cmp(&one.0));
    let steps: Vec<&Step> =
        mended.steps.iter().chain(leads.iter().take(MOST_LEADS).map(|(_, step)| step)).collect();
    let called_for = steps.iter().filter(|step| step.edit.is_evident());
    let mut causes: Vec<Guess> = called_for.map(|step| cause_of(step)).collect();

    let slowness = too_slow(search).or_else(|| endless_loop(search));
    causes.extend(slowness.iter().filter_map(|one| Some(one.cause?.because(&one.message))));
    causes.extend(search.diagnosis.guesses.clone());

    // An edit that only helped comes after what was seen in a run.
    let mut seen = from_the_step(search);
    seen.extend(slowness.into_iter().chain(where_it_died(search)));
    let helped = leads.iter().take(MOST_LEADS).map(|(_, step)| at_spot(step, false));
    let (likeliest, rest) = seen.split_at(seen.len().min(MOST_LEADS));
    let mut suspects: Vec<Suspect> = mended.steps.iter().map(|step| at_spot(step, false)).collect();
    suspects.extend([likeliest, &Vec::from_iter(helped), rest].concat());
    suspects.extend(mended.steps.iter().flat_map(|step| at_other_lines(step, false)));

    let mut summary = String::from(match search.cannot_count {
        true => "No edit could be tried: the file does not build with the judge's counters in it.",
        false => "No small edit was found that gets it accepted.",
    });
    if !mended.steps.is_empty() && mended.failure.verdict != Verdict::CompileError {
        let verdict = headline(mended.failure.verdict.id(), mended.failure.n);
        summary = format!(
            "With {} mended it builds, and the verdict is: {verdict}.\n{summary}",
            counted(mended.steps.len(), "error")
        );
    }
    if search.budget.ran_out_of_time() {
        summary += "\nThis machine is slow or busy, so the search was cut short.";
    }
    Located { suspects: one_for_each_line(suspects), repaired: None, causes: best(causes), summary }
}

/// An edit may point at one line and change another. Only a changed line can be proven.
fn at_spot(step: &Step, is_of_fix: bool) -> Suspect {
    let is_changed = step.changed_lines.contains(&step.line);
    Suspect {
        line: step.line,
        spot: step.spot.clone(),
        message: step.edit.sentence.clone(),
        cause: Some(step.edit.cause),
        proven: is_of_fix && (is_changed || step.changed_lines.is_empty()),
    }
}

fn at_other_lines(step: &Step, proven: bool) -> Vec<Suspect> {
    let at = |&line: &usize| Suspect { line, spot: 0..usize::MAX, proven, ..at_spot(step, proven) };
    step.changed_lines.iter().map(at).collect()
}

fn one_for_each_line(suspects: Vec<Suspect>) -> Vec<Suspect> {
    let mut kept: Vec<Suspect> = Vec::new();
    for suspect in suspects {
        let is_known = |known: &Suspect| {
            known.line == suspect.line && (known.message == suspect.message || !suspect.proven)
        };
        if !kept.iter().any(is_known) {
            kept.push(suspect);
        }
    }
    kept
}

fn cause_of(step: &Step) -> Guess {
    step.edit.cause.because(format!("on line {}, {}", step.line, step.edit.sentence))
}

/// The fix decides the cause. A guess from the answers stays only if the fix lies where it said.
fn causes_of(step: &Step, search: &Search, is_only_step: bool) -> Vec<Guess> {
    let (cause, part) = (step.edit.cause, step.edit.part);
    let is_plain_slip = cause.entry().parts.is_empty()
        || [Cause::LeakyTest, Cause::RowStep, Cause::BaseCase].contains(&cause);
    let agrees = |guess: &&Guess| {
        let is_there_but_off = cause == Cause::OffByOne && MISSING_TESTS.contains(&guess.cause);
        let is_in_its_part = part.map_or(MISSING_TESTS.contains(&guess.cause), |part| {
            guess.cause.entry().parts.contains(&part)
        });
        is_only_step
            && is_plain_slip
            && is_in_its_part
            && !is_there_but_off
            && cause != Cause::NotCode
    };
    let agreeing = search.diagnosis.guesses.iter().filter(agrees).take(2).cloned();
    // A missing test says which line of attack was open, which the edit does not.
    let (first, after): (Vec<Guess>, Vec<Guess>) =
        agreeing.partition(|guess| cause == Cause::LeakyTest && guess.cause != cause);
    let own = first.is_empty().then(|| Guess { is_proven: true, ..cause_of(step) });
    first.into_iter().chain(own).chain(after).collect()
}

fn suspect_at(line: usize, message: String, cause: Option<Cause>) -> Suspect {
    Suspect { line, spot: 0..usize::MAX, message, cause, proven: false }
}

/// A line of the mended file, as a line of the user's.
fn own_line(search: &Search, line: usize) -> Option<usize> {
    original_lines(search.original.tree.text(), search.mended.tree.text())
        .get(line.checked_sub(1)?)
        .copied()
}

fn suspect_of(search: &Search, node: Node, message: &str, cause: Cause) -> Option<Suspect> {
    Some(suspect_at(own_line(search, node.line())?, message.into(), Some(cause)))
}

fn where_it_died(search: &Search) -> Option<Suspect> {
    let failure = &search.mended.failure;
    let message = match failure.verdict {
        Verdict::CompileError => "the compiler stops here, though the cause may lie above",
        _ => "the program dies here, though the cause may lie earlier",
    };
    let line = failure.line.and_then(|line| own_line(search, line)).or(search.original.line)?;
    Some(suspect_at(line, message.into(), None))
}

fn endless_loop(search: &Search) -> Option<Suspect> {
    let (n, Outcome::OutOfSteps { line }) = search.behaviour.last()? else { return None };
    let message =
        format!("at n = {n} this loop is still running long after a whole search would have ended");
    let has_hit_limit = matches!(
        search.mended.failure.verdict,
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
    );
    Some(suspect_at(own_line(search, (*line)?)?, message, Some(Cause::EndlessLoop)))
        .filter(|_| has_hit_limit)
}

fn too_slow(search: &Search) -> Option<Suspect> {
    let (mended, passed) = (&search.mended, &search.original.passed);
    let n =
        passed.last().filter(|last| mended.failure.verdict == Verdict::TimeLimit && last.n >= 5)?.n;
    // A call that took next to no time cannot have grown past the limit in one step.
    passed.last().filter(|last| last.time.as_millis() >= 10)?;
    let anatomy = Anatomy::of(&mended.tree, mended.exercise.entry.as_ref());
    let (place, reason) = crate::assess::why_slow(&anatomy)?;
    let message = format!("the answers are right up to n = {n}, but {reason}");
    suspect_of(search, place, &message, Cause::TooSlow)
}

/// Where the wrong step points.
fn from_the_step(search: &Search) -> Vec<Suspect> {
    let leads = search.wrong_step.iter().flat_map(|step| step.leads.clone());
    leads
        .map(|Lead { line, spot, message }| Suspect { spot, ..suspect_at(line, message, None) })
        .collect()
}

/// An edit may help by luck. It counts only where the wrong step points too.
fn is_borne_out(step: &Step, search: &Search) -> bool {
    search.wrong_step.is_some_and(|wrong| {
        wrong.leads.iter().any(|lead| lead.line == step.line)
            || step.edit.part.is_some_and(|part| wrong.bears_on(part))
    })
}
