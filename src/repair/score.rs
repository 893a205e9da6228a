//! How close a variant's answers are to the right ones.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Screened;
use crate::checker::task::Task;
use crate::checker::value::Value;
use crate::checker::{Findings, Obligation};
use crate::runner::Outcome;

/// A program that takes fewer steps has not searched at all.
const FEWEST_STEPS_OF_A_SEARCH: u64 = 20;

/// From 0 for a crash at once to 1 for right answers at all `sizes`.
pub fn score(task: &Task, screened: &Screened, sizes: usize) -> f64 {
    screened.iter().map(|(n, outcome)| score_of_call(task, *n, outcome)).sum::<f64>() / sizes as f64
}

pub fn is_right(task: &Task, screened: &Screened, sizes: usize) -> bool {
    screened.len() == sizes && screened.iter().all(|(n, outcome)| outcome.is_right(task, *n))
}

pub fn steps(screened: &Screened) -> u64 {
    let steps_of = |(_, outcome): &(usize, Outcome)| {
        if let Outcome::Answered { steps, .. } = outcome { *steps } else { 0 }
    };
    screened.iter().map(steps_of).sum()
}

/// Equal for variants that behave alike.
pub fn behaviour(screened: &Screened) -> u64 {
    let mut hasher = DefaultHasher::new();
    for (_, outcome) in screened {
        match outcome {
            Outcome::Answered { answer, steps, .. } => (answer, steps).hash(&mut hasher),
            Outcome::Crashed { message, steps, .. } => (message, steps).hash(&mut hasher),
            Outcome::OutOfSteps { line } => line.hash(&mut hasher),
            _ => {}
        }
    }
    hasher.finish()
}

fn score_of_call(task: &Task, n: usize, outcome: &Outcome) -> f64 {
    let has_searched = |steps: u64| {
        0.05 * steps.min(FEWEST_STEPS_OF_A_SEARCH) as f64 / FEWEST_STEPS_OF_A_SEARCH as f64
    };
    let (answer, steps) = match outcome {
        Outcome::Answered { answer, steps, .. } => (answer, *steps),
        Outcome::Crashed { steps, .. } => return has_searched(*steps),
        _ => return 0.0,
    };
    let strict = (task.check)(n, answer);
    if strict.is_accepted() {
        return 1.0;
    }
    let has_right_form = strict.count(Obligation::Format) == 0 && strict.returned() > Some(0);
    let form = if has_right_form { 0.15 } else { 0.03 * marks_of_form(n, answer) };
    0.02 + 2.0 * has_searched(steps) + form + 0.65 * closeness(&task.check_any_form(n, answer))
}

/// How many of four marks of LeetCode's form the first board has.
fn marks_of_form(n: usize, answer: &Value) -> f64 {
    let rows = answer.items().first().map_or(&[][..], Value::items);
    let Some(Value::Text(row)) = rows.first() else { return f64::from(rows.len() == n) };
    let marks = [
        rows.len() == n,
        row.len() == n,
        row.contains('Q'),
        row.chars().all(|cell| "Q.".contains(cell)),
    ];
    marks.into_iter().map(f64::from).sum()
}

/// Finding the solutions counts, and so does finding nothing else, and finding about as many boards.
fn closeness(findings: &Findings) -> f64 {
    let (Some(returned), expected @ 1..) = (findings.returned(), findings.expected()) else {
        return 0.0;
    };
    let lost = findings.count(Obligation::Completeness) + findings.count(Obligation::Format);
    let found = expected.saturating_sub(lost) as f64;
    let (returned, expected) = (returned as f64, expected as f64);
    let recall = found / expected;
    let precision = (found / returned.max(1.0)).min(1.0).sqrt();
    let size = (returned.min(expected) / returned.max(expected)).sqrt();
    0.25 * recall + 0.35 * precision + 0.4 * size
}
