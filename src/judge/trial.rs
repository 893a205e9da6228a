//! The calls that decide a verdict, and the further calls that explain it.

use std::time::Duration;

use anyhow::Result;

use super::program::Program;
use super::report::{Call, Report, Verdict};
use super::session::{Failure, Footprint, Outcome, Session};
use super::{MOST_ANSWER_MIB, Options};
use crate::checker::diagnose::{EVIDENCE_N, Observation, diagnose};
use crate::checker::{Findings, Obligation};
use crate::input::MIB;
use crate::sandbox::Limits;

/// Evidence is optional, so a search that explodes is not waited for.
const EVIDENCE_CPU: Duration = Duration::from_millis(600);
const EVIDENCE_CLOCK: Duration = Duration::from_millis(1_200);
const EVIDENCE_TIME_IN_CALLS: Duration = Duration::from_millis(250);
const EVIDENCE_BYTES: u64 = 128 << 10;

pub struct Trial {
    calls: Vec<Call>,
    pub failure: Option<Failure>,
    /// The right answers that came before the failure.
    earlier: Vec<Observation>,
    footprint: Footprint,
}

impl Trial {
    /// Calls each n in one process, then the cheap ones again, since kept state needs a second call to show.
    pub fn run(program: &Program, options: &Options) -> Result<Self> {
        let order: Vec<usize> =
            (1..=options.max_n).chain(1..=options.max_n.min(EVIDENCE_N)).collect();
        let mut session = Session::start(program, &order, options.limits(), MOST_ANSWER_MIB * MIB)?;
        let (mut calls, mut earlier, mut failure) = (Vec::new(), Vec::new(), None);
        for n in order {
            match session.next()? {
                Outcome::Answered { answer, time }
                    if Findings::of_boards(n, &answer).is_accepted() =>
                {
                    if n > calls.len() {
                        calls.push(Call { n, boards: answer.items().len(), time });
                        earlier.extend(
                            (n <= EVIDENCE_N).then_some(Observation { n, outcome: Ok(answer) }),
                        );
                    }
                }
                outcome => {
                    failure = Some(Failure { n, outcome });
                    break;
                }
            }
        }
        Ok(Self { calls, failure, earlier, footprint: session.finish() })
    }

    pub fn report(self, program: &Program, options: &Options) -> Result<Report> {
        let Some(Failure { n, outcome }) = self.failure else {
            return Ok(Report {
                calls: self.calls,
                footprint: self.footprint,
                ..Report::new(Verdict::Accepted)
            });
        };
        let mut report = Report {
            calls: self.calls,
            footprint: self.footprint,
            ..Report::of_call(n, &outcome, options)
        };
        // Running into a limit again would only double the wait.
        let boards =
            |seen: &Observation| seen.outcome.as_ref().ok().map(|answer| answer.items().len());
        let Some(boards_at_first) = observation(n, outcome).map(|seen| boards(&seen)) else {
            return Ok(report);
        };

        let (fresh, footprint) = call_alone(program, n, options.limits(), MOST_ANSWER_MIB * MIB)?;
        let fresh = observation(n, fresh);
        let is_right = |seen: &Observation| {
            seen.outcome.as_ref().is_ok_and(|answer| Findings::of_boards(n, answer).is_accepted())
        };
        let kept_state = match &fresh {
            Some(fresh) if is_right(fresh) => {
                report.broken.push(Obligation::Repeatability);
                Some(format!("n = {n} is right in a fresh process, and wrong after earlier calls"))
            }
            Some(fresh) if boards(fresh) != boards_at_first => {
                Some(format!("n = {n} has another outcome in a fresh process"))
            }
            _ => {
                // These are the prints of the failing call alone.
                report.footprint = footprint;
                None
            }
        };

        let mut observations = self.earlier;
        observations.retain(|earlier| earlier.n < n);
        observations.extend(fresh);
        observations.extend(larger_boards(program, n, options)?);
        report.diagnosis = diagnose(&crate::checker::task::BOARDS, &observations, kept_state);
        Ok(report)
    }
}

/// Each in a process of its own, so that neither a crash nor kept state spoils the next.
fn larger_boards(
    program: &Program,
    failed_n: usize,
    options: &Options,
) -> Result<Vec<Observation>> {
    let limits = Limits { cpu: EVIDENCE_CPU, clock: EVIDENCE_CLOCK, ..options.limits() };
    let mut observations = Vec::new();
    let mut spent = Duration::ZERO;
    for n in failed_n + 1..=EVIDENCE_N {
        let (outcome, _) = call_alone(program, n, limits, EVIDENCE_BYTES)?;
        if let Outcome::Answered { time, .. } = outcome {
            spent += time;
        }
        let Some(seen) = observation(n, outcome) else { break };
        observations.push(seen);
        if spent > EVIDENCE_TIME_IN_CALLS {
            break;
        }
    }
    Ok(observations)
}

fn call_alone(
    program: &Program,
    n: usize,
    limits: Limits,
    most_answer_bytes: u64,
) -> Result<(Outcome, Footprint)> {
    let mut session = Session::start(program, &[n], limits, most_answer_bytes)?;
    Ok((session.next()?, session.finish()))
}

fn observation(n: usize, outcome: Outcome) -> Option<Observation> {
    match outcome {
        Outcome::Answered { answer, .. } => Some(Observation { n, outcome: Ok(answer) }),
        Outcome::Crashed { message, .. } => Some(Observation { n, outcome: Err(message) }),
        Outcome::AnswerTooLarge | Outcome::Exceeded(_) => None,
    }
}
