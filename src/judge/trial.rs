//! The calls that decide a verdict.

use anyhow::Result;

use super::{Exercise, Judgement, Note, Passed, Verdict, building};
use crate::checker::{EVIDENCE_N, Findings, Obligation};
use crate::language::Mode;
use crate::runner::{Call, Outcome, Program};
use crate::sandbox::Limits;
use crate::syntax::regex;

/// No search is slow on a smaller board for want of optimisation.
const FIRST_SLOW_N: usize = 7;

/// Calls the program of `built` from the start. A compile error stays as it is.
pub fn judge(mut built: Judgement) -> Result<Judgement> {
    built.exercise.ensure_sizes_fit(&built.options)?;
    let Some(program) = built.program.take() else { return Ok(built) };
    let mut judgement = make_calls(&program, &built)?;
    // A sanitizer can fail at one start and work at the next, and a system short of memory kills.
    if judgement.verdict == Verdict::RuntimeError && judgement.line.is_none() {
        judgement = make_calls(&program, &built)?;
    }
    if let Some(warnings) = reasons_to_build_as_leetcode(&judgement) {
        built.build.mode = Mode::Optimised;
        let rebuilt = building::build(&built, judgement.exercise)?;
        return Ok(Judgement { warnings, ..judge(rebuilt)? });
    }
    Ok(Judgement { program: Some(program), ..judgement })
}

/// Calls each n in one process, then the cheap ones again: kept state needs a second call to show.
fn make_calls(program: &Program, built: &Judgement) -> Result<Judgement> {
    let (exercise, limits) = (&built.exercise, built.options.limits());
    let mut judgement = built.afresh(exercise.clone());
    let (sizes, is_function) = (exercise.sizes(&built.options), !exercise.is_whole_program());
    let again = sizes.iter().filter(|&&n| n <= EVIDENCE_N && is_function);
    let mut calls = program.calls(sizes.iter().chain(again).map(|&n| Call::plain(n)), limits);

    let mut made = Vec::new();
    while let Some((call @ Call { n, .. }, outcome)) = calls.next()? {
        made.push(call);
        let (mut outcome, warning) = in_tasks_form(exercise, n, outcome)?;
        if judgement.warnings.is_empty() {
            judgement.warnings.extend(warning);
        }
        let right = outcome.findings(exercise.task, n).filter(Findings::is_accepted);
        let (Some(findings), Outcome::Answered { time, .. }) = (right, &outcome) else {
            judgement.footprint = calls.finish();
            // The process had gone on to the next calls, and may have been in the midst of a crash.
            let has_gone_on = outcome.answer().is_some() && is_function;
            if has_gone_on && !judgement.footprint.prints.is_empty() {
                judgement.footprint = program.calls(made.clone(), limits).finish_all()?;
            }
            judgement.fail(n, &outcome);
            // Running into a limit again would only double the wait.
            if made.len() > 1 && is_function && !judgement.hit_limit() {
                outcome = judgement.call_afresh(program, n, limits)?;
            }
            judgement.observations.retain(|earlier| earlier.n < n);
            judgement.observations.extend(outcome.observation(n));
            return Ok(judgement);
        };
        if judgement.passed.len() < sizes.len() {
            judgement.passed.push(Passed { n, boards: findings.expected(), time: *time });
            judgement.observations.extend(outcome.observation(n).filter(|_| n <= EVIDENCE_N));
        }
    }
    Ok(Judgement { footprint: calls.finish(), ..judgement })
}

impl Judgement {
    /// Makes the failing call again in a fresh process, to see whether earlier calls spoilt it.
    fn call_afresh(&mut self, program: &Program, n: usize, limits: Limits) -> Result<Outcome> {
        let (fresh, footprint) = program.call(n, limits)?;
        let (fresh, _) = in_tasks_form(&self.exercise, n, fresh)?;
        let findings = fresh.findings(self.exercise.task, n);
        let boards = |findings: &Option<Findings>| findings.as_ref().map(Findings::returned);
        if findings.as_ref().is_some_and(Findings::is_accepted) {
            self.broken.push(Obligation::Repeatability);
            self.kept_state =
                Some(format!("n = {n} is right in a fresh process, and wrong after earlier calls"));
        } else if boards(&findings) != boards(&self.findings) {
            self.kept_state = Some(format!("n = {n} has another outcome in a fresh process"));
        } else {
            // These are the prints of the failing call alone.
            self.footprint = footprint;
        }
        Ok(fresh)
    }
}

pub fn in_tasks_form(
    exercise: &Exercise,
    n: usize,
    outcome: Outcome,
) -> Result<(Outcome, Option<Note>)> {
    let Outcome::Answered { answer, time, hits } = outcome else { return Ok((outcome, None)) };
    let read = exercise.read(n, answer)?;
    let warning = Note::of_total(n, &read);
    Ok((Outcome::Answered { answer: read.answer, time, hits }, warning))
}

/// LeetCode builds with optimisation and without overflow checks. This gives what to warn of then.
fn reasons_to_build_as_leetcode(judgement: &Judgement) -> Option<Vec<Note>> {
    let is_optimised = judgement.build.mode == Mode::Optimised;
    let overflow = judgement.language.messages.overflow.as_ref().filter(|_| !is_optimised)?;
    let (n, message) = (judgement.n?, judgement.message.as_ref()?);
    if judgement.verdict == Verdict::TimeLimit {
        return (n >= FIRST_SLOW_N).then(Vec::new);
    }
    regex(overflow).find(message)?;
    let place = judgement.line.map_or(String::new(), |line| format!("line {line}: "));
    let goes_below_zero = message.contains("subtract");
    let advice =
        if goes_below_zero { ". Add before you subtract, or use a signed type" } else { "" };
    let consequence = "LeetCode's build wraps around silently, and `cargo test` panics";
    let message = format!("{place}{message} at n = {n}. {consequence}{advice}");
    Some(vec![Note { id: "unsigned-underflow", message, line: judgement.line }])
}
