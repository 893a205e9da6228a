//! A report as JSON. Scripts rely on these names: add to them, and change none.

use anyhow::Result;
use serde_json::{Value, json};

use crate::checker::Guess;
use crate::checker::board::{Board, Square};
use crate::checker::{Findings, Sample};
use crate::judge::Report;

/// `of_program` adds the fields that a bare list of boards cannot have.
pub fn result(file: &str, result: &Result<Report>, of_program: bool) -> Value {
    let report = match result {
        Ok(report) => report,
        Err(error) => return json!({ "file": file, "error": format!("{error:#}") }),
    };
    let mut object = json!({
        "file": file,
        "verdict": report.verdict.id(),
        "n": report.n,
        "broken": report.broken.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "causes": report.diagnosis.guesses.iter().map(cause).collect::<Vec<_>>(),
        "warnings": report.warnings,
        "evidence": report.findings.as_ref().map(evidence),
    });
    if of_program {
        let calls = report.calls.iter().map(|call| json!({ "n": call.n, "boards": call.boards, "seconds": call.time.as_secs_f64() }));
        object["plainer_evidence"] = report.diagnosis.plainer.as_ref().map(evidence).into();
        object["line"] = report.line.into();
        object["message"] = report.message.clone().into();
        object["calls"] = calls.collect();
        object["memory_bytes"] = report.footprint.peak_bytes.into();
        object["prints"] = report.footprint.prints.clone().into();
        object["printed_bytes"] = report.footprint.printed_bytes.into();
    }
    object
}

pub fn square(square: Square) -> Value {
    json!([square.row, square.col])
}

fn cause(guess: &Guess) -> Value {
    let Guess { cause, evidence } = guess;
    let message =
        format!("Likely {}: {evidence}. {}", cause.entry().mistake, cause.entry().look_for);
    json!({ "id": cause.id(), "message": message, "evidence": evidence, "look_for": cause.entry().look_for })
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
        "repeated": sample(&findings.repeated, |(positions, board)| json!({ "positions": positions, "board": board.strings() })),
        "lost_prefix": findings.lost_prefix,
    })
}

fn sample<T>(sample: &Sample<T>, example: impl Fn(&T) -> Value) -> Value {
    json!({ "count": sample.count, "first": sample.first.iter().map(example).collect::<Vec<_>>() })
}
