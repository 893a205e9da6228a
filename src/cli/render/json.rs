//! A report as JSON. Scripts rely on these names: add to them, and change none.

use anyhow::Result;
use serde_json::{Value, json};

use crate::checker::board::{Board, Square};
use crate::checker::diagnose::Diagnosis;
use crate::checker::task::Task;
use crate::checker::{Findings, Guess, Obligation, Sample};
use crate::cli::report::Report;
use crate::judge::{Passed, Verdict, Warning};
use crate::language::Entry;
use crate::repair::Suspect;
use crate::watch::WrongStep;

/// The facts that `check` and `judge` both report.
pub struct Common<'a> {
    pub verdict: Verdict,
    pub task: &'a Task,
    pub n: Option<usize>,
    pub broken: &'a [Obligation],
    pub findings: Option<&'a Findings>,
    pub diagnosis: &'a Diagnosis,
    pub warnings: &'a [Warning],
}

impl Common<'_> {
    pub fn json(&self, file: &str) -> Value {
        let causes = self.diagnosis.guesses.iter().map(cause);
        json!({
            "file": file,
            "verdict": self.verdict.id(),
            "task": self.task.id,
            "n": self.n,
            "broken": self.broken.iter().map(ToString::to_string).collect::<Value>(),
            "causes": causes.collect::<Value>(),
            "warnings": self.warnings,
            "evidence": self.findings.map(evidence),
        })
    }
}

pub fn of_error(file: &str, error: &anyhow::Error) -> Value {
    json!({ "file": file, "error": format!("{error:#}") })
}

pub fn of_file(file: &str, result: &Result<Report>) -> Value {
    let report = match result {
        Ok(report) => report,
        Err(error) => return of_error(file, error),
    };
    let Report { judgement, diagnosis, fix, assessment, .. } = report;
    let common = Common {
        verdict: judgement.verdict,
        task: judgement.exercise.task,
        n: judgement.n,
        broken: &judgement.broken,
        findings: judgement.findings.as_ref(),
        diagnosis,
        warnings: &judgement.warnings,
    };
    let call = |call: &Passed| json!({ "n": call.n, "boards": call.boards, "seconds": call.time.as_secs_f64() });
    let suspect = |one: &Suspect| {
        let column = report.column_of(one);
        json!({ "line": one.line, "column": column, "message": one.message, "proven": one.proven })
    };
    let way =
        |entry: &Entry| if matches!(entry, Entry::Function(_)) { "function" } else { "program" };

    let mut object = common.json(file);
    object["plainer_evidence"] = diagnosis.plainer.as_ref().map(evidence).into();
    object["judged_as"] = judgement.exercise.entry.as_ref().map(way).into();
    let function = judgement.exercise.entry.as_ref().and_then(Entry::function);
    object["function"] = function.map(|function| function.path(".")).into();
    object["line"] = judgement.line.into();
    object["message"] = judgement.message.clone().into();
    object["wrong_step"] = report.step().map(wrong_step).into();
    object["suspects"] = report.suspects().map(suspect).collect();
    object["fix"] = json!(fix);
    object["notes"] = json!(assessment.as_ref().map_or(&[][..], |assessment| &assessment.notes));
    object["steps"] = assessment.as_ref().and_then(|assessment| assessment.steps).into();
    object["calls"] = judgement.passed.iter().map(call).collect();
    object["memory_bytes"] = judgement.footprint.peak_bytes.into();
    object["prints"] = judgement.footprint.prints.clone().into();
    object["printed_bytes"] = judgement.footprint.printed_bytes.into();
    object
}

fn wrong_step(step: &WrongStep) -> Value {
    let value = |(name, value): &(String, String)| json!({ "name": name, "value": value });
    json!({
        "kind": step.kind.id(),
        "part": step.part_id(),
        "n": step.n,
        "queens": step.queens.iter().copied().map(square).collect::<Value>(),
        "square": step.square.map(square),
        "line": step.place.line,
        "message": step.place.message,
        "values": step.values.iter().map(value).collect::<Value>(),
    })
}

pub fn square(square: Square) -> Value {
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
    json!({ "count": sample.count, "first": sample.first.iter().map(example).collect::<Vec<_>>() })
}
