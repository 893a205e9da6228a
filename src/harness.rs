//! The one-line assertion: calls a solver, checks its answers, and explains a failure.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use crate::board::LEETCODE_N;
use crate::diagnose::{EVIDENCE_N, Observation, diagnose};
use crate::verify::Findings;
use crate::verify::value::Value;

/// A test cannot stop a runaway search, so no larger board follows this much time or output.
const PATIENCE: Duration = Duration::from_millis(200);
const MOST_BOARDS: usize = 1_000;

type Solver<'a> = &'a dyn Fn(i32) -> Vec<Vec<String>>;

/// Asserts that `solver` is right for n = 1..=9, and stays right when it is called again.
///
/// ```
/// nqueens_kata::assert_solves(nqueens_kata::kata::scan::solve_n_queens);
/// ```
///
/// # Panics
///
/// If it is not. The message names the broken obligation, draws the board, and gives likely causes.
#[track_caller]
pub fn assert_solves(solver: impl Fn(i32) -> Vec<Vec<String>>) {
    if let Some(explanation) = first_failure(&solver) {
        panic!("the solver is wrong\n\n{explanation}");
    }
}

fn first_failure(solver: Solver) -> Option<String> {
    let mut observations = Vec::new();
    let mut failure = None;
    for n in 1..=LEETCODE_N {
        let seen = observe(solver, n);
        failure = fault_in(&seen);
        observations.push(seen);
        if failure.is_some() {
            break;
        }
    }

    // There is no fresh process to be had here. State shows when a right answer turns wrong.
    let right = observations.len() - usize::from(failure.is_some());
    for n in 1..=right {
        if let Some(facts) = fault_in(&observe(solver, n)) {
            let evidence =
                format!("n = {n} is right on the first call, and wrong after other calls");
            let diagnosis = diagnose(&[], Some(evidence.clone()));
            return Some(format!("repeatability: {evidence}\n\n{facts}{diagnosis}"));
        }
    }

    let facts = failure?;
    gather_evidence(solver, &mut observations);
    Some(format!("{facts}{}", diagnose(&observations, None)))
}

fn gather_evidence(solver: Solver, observations: &mut Vec<Observation>) {
    let started = Instant::now();
    for n in observations.len() + 1..=EVIDENCE_N {
        let huge = |seen: &Observation| matches!(&seen.outcome, Ok(Value::List(boards)) if boards.len() > MOST_BOARDS);
        // Each panic prints a message of its own, which would bury the explanation.
        let panics = observations.iter().filter(|seen| seen.outcome.is_err()).count();
        if started.elapsed() > PATIENCE || observations.iter().any(huge) || panics > 1 {
            break;
        }
        observations.push(observe(solver, n));
    }
}

fn observe(solver: Solver, n: usize) -> Observation {
    let called = catch_unwind(AssertUnwindSafe(|| solver(n as i32)));
    let outcome = called.map(|boards| Value::from_boards(&boards)).map_err(panic_message);
    Observation { n, outcome }
}

fn panic_message(payload: Box<dyn Any + Send>) -> String {
    let literal = payload.downcast_ref::<&str>().copied();
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    literal.or(formatted).unwrap_or("no message").to_owned()
}

fn fault_in(seen: &Observation) -> Option<String> {
    match &seen.outcome {
        Ok(answer) => {
            let findings = Findings::of(seen.n, answer);
            (!findings.is_accepted()).then(|| findings.to_string())
        }
        Err(message) => Some(format!("n = {}: the solver panicked: {message}\n", seen.n)),
    }
}
