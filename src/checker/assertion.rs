//! The one-line assertions: they call a solver, check its answers, and explain a failure.

use std::any::Any;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::board::LEETCODE_N;
use super::diagnose::{EVIDENCE_N, Observation, diagnose};
use super::task::{self, BOARDS, COUNT, ONE, Task};
use super::value::Value;

/// A test cannot stop a runaway search, so no larger board follows this much time or output.
const TIME_FOR_EVIDENCE: Duration = Duration::from_millis(200);
const MOST_BOARDS: usize = 1_000;
/// A call that takes longer than this is announced.
const QUIET_TIME: Duration = Duration::from_secs(5);
const TIME_LIMIT: Duration = Duration::from_secs(30);
/// The exit code of a test program that has failed.
const FAILED: i32 = 101;

/// Asserts that `solver` is right for n = 1..=9, and stays right when it is called again.
///
/// ```
/// nqueens_kata::assert_solves(nqueens_kata::kata::scan::solve_n_queens);
/// ```
///
/// A call that takes over 30 seconds ends the test program. [`Assertion`] sets another limit.
///
/// # Panics
///
/// If it is not. The message names the broken obligation, draws the board, and gives likely causes.
#[track_caller]
pub fn assert_solves(solver: impl Fn(i32) -> Vec<Vec<String>>) {
    Assertion::new().solves(solver);
}

/// Like [`assert_solves`], for a solver that returns only the number of boards (LeetCode 52).
///
/// ```
/// nqueens_kata::assert_counts(|n| nqueens_kata::kata::scan::solve_n_queens(n).len() as i32);
/// ```
#[track_caller]
pub fn assert_counts(solver: impl Fn(i32) -> i32) {
    Assertion::new().counts(solver);
}

/// Like [`assert_solves`], for a solver that returns one solution: the queen's column in each row.
///
/// The list is empty where there is no solution. Every n up to 64 is tried, then a spread of sizes
/// up to `largest_n`.
///
/// ```
/// let place = |n| match n {
///     1 => vec![0],
///     4 => vec![1, 3, 0, 2],
///     _ => vec![],
/// };
/// nqueens_kata::assert_places(place, 4);
/// ```
///
/// # Panics
///
/// If the solver is wrong, or `largest_n` is not in `1..=10_000`.
#[track_caller]
pub fn assert_places(solver: impl Fn(i32) -> Vec<i32>, largest_n: i32) {
    Assertion::new().places(solver, largest_n);
}

/// The assertions, with options.
///
/// ```
/// use std::time::Duration;
///
/// let patient = nqueens_kata::Assertion::new().time_limit(Duration::from_secs(120));
/// patient.solves(nqueens_kata::kata::scan::solve_n_queens);
/// ```
#[derive(Clone, Debug)]
pub struct Assertion {
    time_limit: Duration,
    advice: String,
}

impl Default for Assertion {
    fn default() -> Self {
        Self::new()
    }
}

impl Assertion {
    /// Allows 30 seconds for each call.
    pub fn new() -> Self {
        Self { time_limit: TIME_LIMIT, advice: String::new() }
    }

    /// Sets the time for one call. Nothing can stop a running call, so the test program exits.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Ends each failure's message with this text.
    pub fn advice(self, advice: &str) -> Self {
        Self { advice: format!("\n{advice}\n"), ..self }
    }

    /// See [`assert_solves`].
    #[track_caller]
    pub fn solves(&self, solver: impl Fn(i32) -> Vec<Vec<String>>) {
        self.run(&BOARDS, LEETCODE_N, &|n| Value::from_boards(&solver(n)));
    }

    /// See [`assert_counts`].
    #[track_caller]
    pub fn counts(&self, solver: impl Fn(i32) -> i32) {
        self.run(&COUNT, LEETCODE_N, &|n| Value::from_number(solver(n)));
    }

    /// See [`assert_places`].
    #[track_caller]
    pub fn places(&self, solver: impl Fn(i32) -> Vec<i32>, largest_n: i32) {
        let in_range = (1..=ONE.largest_n as i32).contains(&largest_n);
        assert!(in_range, "the checker takes n in 1..={}, not {largest_n}", ONE.largest_n);
        let answer = |n| Value::List(solver(n).into_iter().map(Value::from_number).collect());
        self.run(&ONE, largest_n as usize, &answer);
    }

    #[track_caller]
    fn run(&self, task: &Task, max_n: usize, solver: &dyn Fn(i32) -> Value) {
        let observe = |n: usize| Observation { n, outcome: self.call(solver, n) };
        if let Some(explanation) = first_failure(task, max_n, &observe) {
            panic!("the solver is wrong\n\n{explanation}{}", self.advice);
        }
    }

    /// The solver stays on this thread, so it need not be `Send`.
    fn call(&self, solver: &dyn Fn(i32) -> Value, n: usize) -> Result<Value, String> {
        thread::scope(|scope| {
            let (_running, call) = mpsc::channel();
            scope.spawn(move || self.watch(&call, n));
            catch_unwind(AssertUnwindSafe(|| solver(n as i32))).map_err(panic_message)
        })
    }

    /// Ends the program if the call takes too long. The channel closes when the call is over.
    fn watch(&self, call: &Receiver<()>, n: usize) {
        let lasts = |time| call.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        // The test runner captures `eprintln!`, and would lose it at the exit.
        let say = |text: &str| drop(io::stderr().write_all(text.as_bytes()));
        let limit = self.time_limit;
        if !lasts(QUIET_TIME.min(limit)) {
            return;
        }
        say(&format!("the solver is still working on n = {n}\n"));
        if lasts(limit.saturating_sub(QUIET_TIME)) {
            say(&format!("the solver has not returned from n = {n} after {limit:?}. "));
            say("Does every loop end? `Assertion::time_limit` sets this limit.\n");
            say(&self.advice);
            std::process::exit(FAILED);
        }
    }
}

fn first_failure(
    task: &Task,
    max_n: usize,
    observe: &dyn Fn(usize) -> Observation,
) -> Option<String> {
    let mut observations = Vec::new();
    let mut failure = None;
    for n in task::sizes(max_n) {
        let seen = observe(n);
        failure = flaw_in(task, &seen);
        observations.push(seen);
        if failure.is_some() {
            break;
        }
    }

    // There is no fresh process to be had here. State shows when a right answer turns wrong.
    let right = observations.len() - usize::from(failure.is_some());
    for n in 1..=right.min(LEETCODE_N) {
        if let Some(facts) = flaw_in(task, &observe(n)) {
            let evidence =
                format!("n = {n} is right on the first call, and wrong after other calls");
            let diagnosis = diagnose(task, &[], Some(evidence.clone()));
            return Some(format!("repeatability: {evidence}\n\n{facts}{diagnosis}"));
        }
    }

    let facts = failure?;
    gather_evidence(observe, &mut observations);
    Some(format!("{facts}{}", diagnose(task, &observations, None)))
}

fn gather_evidence(observe: &dyn Fn(usize) -> Observation, observations: &mut Vec<Observation>) {
    let started = Instant::now();
    for n in observations.len() + 1..=EVIDENCE_N {
        let answers = observations.iter().filter_map(|seen| seen.outcome.as_ref().ok());
        let explodes = answers.clone().any(|answer| answer.items().len() > MOST_BOARDS);
        // Each panic prints a message of its own, which would bury the explanation.
        let panics = observations.len() - answers.count();
        if started.elapsed() > TIME_FOR_EVIDENCE || explodes || panics > 1 {
            break;
        }
        observations.push(observe(n));
    }
}

fn panic_message(payload: Box<dyn Any + Send>) -> String {
    let literal = payload.downcast_ref::<&str>().copied();
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    literal.or(formatted).unwrap_or("no message").to_owned()
}

fn flaw_in(task: &Task, seen: &Observation) -> Option<String> {
    match &seen.outcome {
        Ok(answer) => {
            let findings = (task.check)(seen.n, answer);
            (!findings.is_accepted()).then(|| findings.smallest_evidence())
        }
        Err(message) => Some(format!("n = {}: the solver panicked: {message}\n", seen.n)),
    }
}
