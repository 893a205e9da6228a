//! Turns what the search found into lines, causes and one sentence.

use super::causes::{PLAIN_SLIPS, cause_of, fits};
use super::draft::{Draft, Step, WHOLE_LINE};
use super::search::{PROVEN_UP_TO, Repair};
use super::{Located, Suspect};
use crate::judge::{Verdict, headline};
use crate::prelude::*;
use crate::watch::{Lead, StepKind};

pub fn of_fix(fix: &Draft, search: &Repair) -> Located {
    // With several mistakes at once, the answers do not show what any one of them did.
    let guesses = if fix.steps.len() == 1 { &search.diagnosis.guesses[..] } else { &[] };
    let guessed: Vec<Cause> = guesses.iter().map(|guess| guess.cause).collect();

    // Each mistake gets a line before any gets a second.
    let mut suspects = Vec::from_iter(fix.steps.iter().map(|step| at_spot(step, &guessed, true)));
    // A counter that stands still beside one that moves only makes the answers wrong.
    let every_loop_ends = fix.steps.len() == 1 && search.original.verdict == Verdict::WrongAnswer;
    if every_loop_ends && suspects[0].cause == Some(Cause::EndlessLoop) {
        suspects[0].cause = Some(Cause::WrongVariable);
    }
    let mut causes: Vec<Guess> = suspects.iter().filter_map(|one| guess_at(one, true)).collect();
    for (step, first) in fix.steps.iter().zip(suspects.clone()) {
        let other = |&line| Suspect { line, spot: WHOLE_LINE, proven: true, ..first.clone() };
        suspects.extend(step.changed_lines.iter().map(other));
    }
    suspects.extend(where_it_died(search).into_iter().chain(from_the_step(search)));

    let summary = summary_of_fix(fix, search, &causes);
    // Beside a rule that knows its cause, a guess would only mislead.
    let edit = &fix.steps[0].edit;
    let is_vague = PLAIN_SLIPS.contains(&edit.rule.cause);
    causes.extend(guesses.iter().filter(|guess| is_vague && fits(guess.cause, edit)).cloned());
    causes.extend(endless_loop(search));
    // Where the boards fit no pattern, a mended result shows the line, but not the reason.
    if search.diagnosis.guesses.is_empty() && search.original.returned() > Some(1) {
        causes.retain(|guess| guess.cause != Cause::WrongResult);
        for suspect in &mut suspects {
            suspect.cause.take_if(|cause| *cause == Cause::WrongResult);
        }
    }
    let repaired = Some(fix.tree.text().into());
    let (suspects, causes) = (one_for_each_line(suspects), best_guesses(causes));
    Located { suspects, repaired, causes, summary }
}

fn summary_of_fix(fix: &Draft, search: &Repair, causes: &[Guess]) -> String {
    let are_all = |kinds: &[Cause]| causes.iter().all(|guess| kinds.contains(&guess.cause));
    let changed: BTreeSet<&usize> = fix.steps.iter().flat_map(|step| &step.changed_lines).collect();
    let line_count = |tree: &Tree| tree.text().lines().count();
    let keeps_lines = line_count(&fix.tree) == line_count(&search.original.tree);
    let what = match (are_all(&[Cause::NotCode]) && keeps_lines, changed.len()) {
        (true, 1) => "this line as a comment".to_owned(),
        (true, lines) => format!("these {lines} lines as comments"),
        (false, _) => format!("{} mended", counted(fix.steps.len(), "mistake")),
    };
    let mut summary = format!("With {what}, it is accepted");
    if fix.exercise.fixed_size.is_none() && !fix.exercise.left_out.contains(&PROVEN_UP_TO) {
        summary += &format!(", and holds at n = {PROVEN_UP_TO} too");
    }
    let is_late =
        |step: &Step| matches!(step.edit.part, Some(Part::Recording | Part::Result) | None);
    let is_about_result = are_all(&[Cause::OutputForm, Cause::WrongResult, Cause::LiveBoard]);
    if fix.steps.iter().all(is_late) && is_about_result && !search.diagnosis.placements_are_right {
        summary.insert_str(0, "Every placement is right; only the result is not.\n");
    }
    summary + "."
}

/// Without the check at n = 10 an edit is no fix, though the judge accepts it.
pub fn of_unproven(draft: &Draft, search: &Repair) -> Located {
    let mut located = of_fix(draft, search);
    located.suspects.iter_mut().for_each(|suspect| suspect.proven = false);
    located.causes.iter_mut().for_each(|cause| cause.is_proven = false);
    let summary = format!(
        "Mended there, it is accepted. It is too slow to be tried at n = {PROVEN_UP_TO}, \
         so that is not called a fix."
    );
    Located { repaired: None, summary, ..located }
}

pub fn without_fix(search: &Repair) -> Located {
    let mended = &search.mended;
    let unproven = |step: &Step| at_spot(step, &[], false);

    let evident = mended.steps.iter().filter(|step| step.edit.is_evident());
    let slowness = too_slow(search);
    let telling = evident.map(unproven).chain(slowness.clone());
    let mut causes: Vec<Guess> = telling.filter_map(|one| guess_at(&one, false)).collect();
    causes.extend(endless_loop(search).into_iter().chain(search.diagnosis.guesses.clone()));

    let mut suspects: Vec<Suspect> = mended.steps.iter().map(unproven).collect();
    suspects.extend(from_the_step(search).into_iter().chain(slowness).chain(where_it_died(search)));

    let lacks_entry = search.original.exercise.entry.is_none() && mended.failure.line.is_none();
    let mut summary = String::from(match search.cannot_count {
        true => "No edit could be tried: the file does not build with the judge's counters in it.",
        false if lacks_entry && mended.steps.is_empty() => "",
        false => "No small edit was found that gets it accepted.",
    });
    if !mended.steps.is_empty() && mended.failure.verdict != Verdict::CompileError {
        let verdict = headline(mended.failure.verdict, mended.failure.n);
        let errors = counted(mended.steps.len(), "error");
        summary =
            format!("With {errors} mended it builds, and the verdict is: {verdict}.\n{summary}");
    }
    if search.budget.ran_out_of_time() {
        summary += "\nThis machine is slow or busy, so the search was cut short.";
    }
    let (suspects, causes) = (one_for_each_line(suspects), best_guesses(causes));
    Located { suspects, repaired: None, causes, summary }
}

/// An edit may point at one line and change another. Only a changed line can be proven.
fn at_spot(step: &Step, guessed: &[Cause], is_of_fix: bool) -> Suspect {
    let cause = cause_of(&step.edit, guessed);
    let message = match (step.edit.rule.cause, cause) {
        (Cause::OutputForm, Cause::LiveBoard) => {
            "this keeps the board itself, which the search goes on to change"
        }
        _ => &step.edit.sentence,
    };
    let proven = is_of_fix && step.changed_lines.contains(&step.line);
    let (line, spot) = (step.line, step.spot.clone());
    Suspect { line, spot, message: message.into(), cause: Some(cause), proven }
}

fn one_for_each_line(suspects: Vec<Suspect>) -> Vec<Suspect> {
    let mut lines = BTreeSet::new();
    let different = suspects.into_iter().unique_by(|one| (one.line, one.message.clone()));
    different.filter(|one| lines.insert(one.line) || one.proven).collect()
}

fn guess_at(suspect: &Suspect, is_proven: bool) -> Option<Guess> {
    let evidence = format!("on line {}, {}", suspect.line, suspect.message);
    Some(Guess { cause: suspect.cause?, evidence, is_proven })
}

fn suspect_at(line: usize, message: String, cause: Option<Cause>) -> Suspect {
    Suspect { line, spot: WHOLE_LINE, message, cause, proven: false }
}

fn where_it_died(search: &Repair) -> Option<Suspect> {
    let failure = &search.mended.failure;
    let message = match failure.verdict {
        Verdict::CompileError => "the compiler stops here, though the cause may lie above",
        _ => "the program dies here, though the cause may lie earlier",
    };
    let line = failure.line.map(|line| search.mended.own_line(line)).or(search.original.line)?;
    Some(suspect_at(line, message.into(), None))
}

/// A watched search that dies of the time limit was seen to go round and round.
fn endless_loop(search: &Repair) -> Option<Guess> {
    let step = search.wrong_step.filter(|step| step.kind == StepKind::Dies)?;
    (search.original.verdict == Verdict::TimeLimit)
        .then(|| Cause::EndlessLoop.because(&step.place.message))
}

fn too_slow(search: &Repair) -> Option<Suspect> {
    let mended = Some(&search.mended).filter(|one| one.failure.verdict == Verdict::TimeLimit)?;
    // A call that took next to no time cannot have grown past the limit in one step.
    let last = search.original.passed.last().filter(|last| last.time.as_millis() >= 10);
    let n = last.map(|last| last.n).filter(|&n| n >= 5)?;
    let (place, reason) = crate::assess::why_slow(&mended.anatomy())?;
    let message = format!("the answers are right up to n = {n}, but {reason}");
    Some(suspect_at(mended.own_line(place.line()), message, Some(Cause::TooSlow)))
}

/// Where the wrong step points.
fn from_the_step(search: &Repair) -> Vec<Suspect> {
    let leads = search.wrong_step.iter().flat_map(|step| step.leads.clone());
    let suspect = |one: Lead| Suspect { spot: one.spot, ..suspect_at(one.line, one.message, None) };
    leads.map(suspect).collect()
}
