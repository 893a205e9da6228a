//! A report as JSON. Scripts rely on these names: add to them, and change none.

use serde_json::Value;

use super::in_words;
use crate::cli::report::Report;
use crate::judge::{Note, Passed, Verdict};
use crate::prelude::*;
use crate::progress::{Round, Story};
use crate::repair::Suspect;
use crate::watch::{Action, WrongStep};

pub fn of_error(file: &str, error: &anyhow::Error) -> Value {
    json!({ "file": file, "error": in_words(error) })
}

/// What `check` reports. These are the first fields of `of_file`.
pub fn of_answer(
    file: &str,
    task: &Task,
    findings: &Findings,
    guesses: &[Guess],
    warnings: &[Note],
) -> Value {
    let verdict = if findings.is_accepted() { Verdict::Accepted } else { Verdict::WrongAnswer };
    json!({
        "file": file,
        "verdict": verdict.to_string(),
        "task": task.id,
        "n": (!findings.is_accepted()).then_some(findings.n()),
        "broken": list(findings.broken(), |one| one.to_string().into()),
        "causes": list(guesses, cause),
        "warnings": warnings,
        "evidence": evidence(findings),
    })
}

pub fn of_file(file: &str, result: &Result<Report>) -> Value {
    let report @ Report { judgement, diagnosis, .. } = match result {
        Ok(report) => report,
        Err(error) => return of_error(file, error),
    };
    let suspect = |one: &Suspect| {
        let column = report.column_of(one);
        json!({ "line": one.line, "column": column, "message": one.message, "proven": one.proven })
    };
    let entry = judgement.exercise.entry.as_ref();
    let way = if judgement.exercise.is_whole_program() { "program" } else { "function" };
    json!({
        "file": file,
        "verdict": judgement.verdict.to_string(),
        "task": judgement.exercise.task.id,
        "n": judgement.n,
        "broken": list(&judgement.broken, |one| one.to_string().into()),
        "causes": list(&diagnosis.guesses, cause),
        "warnings": judgement.warnings,
        "evidence": judgement.findings.as_ref().map(evidence),
        "plainer_evidence": diagnosis.plainer.as_ref().map(evidence),
        "judged_as": entry.map(|_| way),
        "function": entry.and_then(|entry| entry.function()).map(|function| function.path(".")),
        "line": judgement.line,
        "message": judgement.message,
        "wrong_step": report.step().map(wrong_step),
        "suspects": list(report.suspects(), suspect),
        "fix": report.fix,
        "notes": report.notes(),
        "steps": report.assessment.as_ref().and_then(|assessment| assessment.steps),
        "calls": list(&judgement.passed, call),
        "memory_bytes": judgement.footprint.peak_bytes,
        "prints": judgement.footprint.prints,
        "printed_bytes": judgement.footprint.printed_bytes,
    })
}

/// The totals are over all of the folder's rounds.
pub fn of_story(story: &Story) -> Value {
    json!({
        "attempts": story.attempts().count(),
        "hints": story.rounds().map(|round| round.hints).sum::<usize>(),
        "solution_shown": story.rounds().any(|round| round.solution_shown),
        "seconds_to_accepted": story.seconds_to_accepted(),
        "rounds": list(story.rounds(), round),
    })
}

/// One event of a trace.
pub fn of_action(action: &Action) -> Value {
    let by = |one: &Attack| json!({ "line": one.line.name(), "queen": square(one.queens[0]) });
    match action {
        Action::Place(at) => json!({ "event": "place", "row": at.row, "col": at.col }),
        Action::Undo(at) => json!({ "event": "undo", "row": at.row, "col": at.col }),
        Action::Reject(at, attacks) => {
            json!({ "event": "reject", "row": at.row, "col": at.col, "by": list(attacks, by) })
        }
        Action::Solution(board) => json!({ "event": "solution", "board": board.strings() }),
    }
}

pub fn list<T>(items: impl IntoIterator<Item = T>, each: impl Fn(T) -> Value) -> Value {
    items.into_iter().map(each).collect()
}

fn call(Passed { n, boards, time }: &Passed) -> Value {
    json!({ "n": n, "boards": boards, "seconds": time.as_secs_f64() })
}

fn round(round: &Round) -> Value {
    json!({
        "lesson": round.lesson,
        "started": round.started,
        "minutes": round.minutes,
        "attempts": round.attempts.len(),
        "hints": round.hints,
        "seconds_to_accepted": round.seconds_to_accepted(),
    })
}

fn wrong_step(step: &WrongStep) -> Value {
    let value = |(name, value): &(String, String)| json!({ "name": name, "value": value });
    json!({
        "kind": step.kind.to_string(),
        "part": step.part_id(),
        "n": step.n,
        "queens": list(step.queens.clone(), square),
        "square": step.square.map(square),
        "line": step.place.line,
        "message": step.place.message,
        "values": list(&step.values, value),
    })
}

fn square(square: Square) -> Value {
    json!([square.row, square.col])
}

fn cause(guess: &Guess) -> Value {
    let (entry, evidence) = (guess.cause.entry(), &guess.evidence);
    let certainty = if guess.is_proven { "It is proven" } else { "It is likely" };
    let message = format!("{certainty} that {}: {evidence}. {}", entry.mistake, entry.look_for);
    json!({ "id": entry.id, "message": message, "evidence": evidence, "look_for": entry.look_for })
}

fn evidence(findings: &Findings) -> Value {
    let attack = |board: &Board| {
        let attack = board.attacks().next()?;
        Some(json!({ "line": attack.line.name(), "queens": attack.queens.map(square) }))
    };
    json!({
        "n": findings.n,
        "returned": findings.returned,
        "expected": findings.expected,
        "malformed": sample(&findings.malformed, |flaw| json!(flaw)),
        "unsound": sample(&findings.unsound, |(position, board)| {
            json!({ "position": position, "board": board.strings(), "attack": attack(board) })
        }),
        "missing": sample(&findings.missing, |board| json!(board.strings())),
        "repeated": sample(&findings.repeated, |(positions, board)| {
            json!({ "positions": positions, "board": board.strings() })
        }),
        "remark": findings.remark.as_ref().map(|(_, remark)| remark),
        "lost_prefix": findings.lost_prefix,
    })
}

fn sample<T>(sample: &Sample<T>, example: impl Fn(&T) -> Value) -> Value {
    json!({ "count": sample.count, "first": list(&sample.first, example) })
}
