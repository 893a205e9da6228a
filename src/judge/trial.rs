//! The build and the calls that decide a verdict, and the further calls that explain it.

use super::{Exercise, Judgement, Note, Passed, Verdict};
use crate::language::{Build, Entry, Mode};
use crate::prelude::*;
use crate::runner::{BuildError, Call, Outcome, Program, Source};
use crate::sandbox::Limits;

/// No search is slow on a smaller board for want of optimisation.
const FIRST_SLOW_N: usize = 7;
const DOES_NOT_LINK: &str = "undefined (reference|symbol)|linking with|linker|ld returned";
/// Evidence is optional, so a search that explodes is not waited for.
const MOST_CPU: Duration = Duration::from_millis(600);
const MOST_CLOCK: Duration = Duration::from_millis(1_200);
const MOST_BOARDS: usize = 600;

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
        let rebuilt = build(&built, judgement.exercise)?;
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
    while let Some((call @ Call { n, .. }, mut outcome)) = calls.next()? {
        made.push(call);
        if let Outcome::Answered { answer, .. } = &mut outcome {
            let read = exercise.read(n, answer.clone())?;
            let warning = Note::of_total(n, &read).filter(|_| judgement.warnings.is_empty());
            judgement.warnings.extend(warning);
            *answer = read.answer;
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
        let fresh = self.exercise.outcome_of(n, fresh)?;
        let findings = fresh.findings(self.exercise.task, n);
        let boards = |findings: &Option<Findings>| findings.as_ref().map(Findings::returned);
        if findings.as_ref().is_some_and(Findings::is_accepted) {
            self.broken.push(Obligation::Repeatability);
            let fact =
                format!("n = {n} is right in a fresh process, and wrong after earlier calls");
            self.kept_state = Some(fact);
        } else if boards(&findings) != boards(&self.findings) {
            self.kept_state = Some(format!("n = {n} has another outcome in a fresh process"));
        } else {
            // These are the prints of the failing call alone.
            self.footprint = footprint;
        }
        Ok(fresh)
    }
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
    let advice = ". Add before you subtract, or use a signed type";
    let advice = if message.contains("subtract") { advice } else { "" };
    let consequence = "LeetCode's build wraps around silently, and `cargo test` panics";
    let message = format!("{place}{message} at n = {n}. {consequence}{advice}");
    Some(vec![Note { id: "unsigned-underflow", message, line: judgement.line }])
}

/// A compile error, or else a judgement that has its program and has made no call yet.
pub fn build(file: &Judgement, exercise: Exercise) -> Result<Judgement> {
    let (source, entry, mut build) = (file.source(), exercise.entry.as_ref(), file.build);
    let mut built = source.build(entry, build)?;
    if let (Err(error), Some(signs)) = (&built, source.language.toolchain.older_edition_after)
        && regex(signs).is_match(&error.message)
    {
        let older_build = Build { older_edition: true, ..build };
        let older = source.build(entry, older_build)?;
        // A compiler that lacks the newest edition says so without naming a line.
        if older.is_ok() || error.line.is_none() {
            (build, built) = (older_build, older);
        }
    }
    if let (Err(error), Some(Entry::Function(function))) = (&mut built, entry)
        && may_be_about_the_call(error, source)
    {
        let alone = source.build(None, build)?;
        *error = alone.err().unwrap_or_else(|| uncallable(function, error));
    }

    let judgement = Judgement { build, ..file.afresh(exercise) };
    Ok(match built {
        Ok(program) => Judgement { program: Some(program), ..judgement },
        Err(BuildError { message, line, .. }) => {
            Judgement { verdict: Verdict::CompileError, message: Some(message), line, ..judgement }
        }
    })
}

/// The judge's own call of the entry point stands past the user's last line.
fn may_be_about_the_call(error: &BuildError, source: Source) -> bool {
    let last_line = source.tree.text().trim_end().lines().count();
    let is_inside = error.line.is_some_and(|line| line < last_line);
    !error.exceeded_limit && (!is_inside || error.message.contains("Judge"))
}

/// The file builds alone, and not with that call.
fn uncallable(function: &Definition, error: &BuildError) -> BuildError {
    let reason = regex(r"(?:undefined \w+|error\S*:) .*").find(&error.message);
    let reason = reason.map_or("", |found| found.as_str());
    if regex(DOES_NOT_LINK).is_match(&error.message) {
        return BuildError::new(format!("the file compiles, but does not link\n{reason}"), None);
    }
    let rule = "as LeetCode does: it must be public, take only n, and return the answer";
    let message = format!("{} cannot be called {rule}\n{reason}", function.path("."));
    BuildError::new(message, Some(function.line))
}

/// The likely causes of a failure, from the answers alone.
pub fn diagnosis_of(judgement: &Judgement) -> Result<Diagnosis> {
    if let Some(reason) = &judgement.missing_entry {
        let guesses = vec![Cause::MissingEntry.because(reason)];
        return Ok(Diagnosis { guesses, ..Diagnosis::default() });
    }
    let (Some(program), Some(failed_n)) = (&judgement.program, judgement.n) else {
        return Ok(Diagnosis::default());
    };
    let exercise = &judgement.exercise;
    let mut observations = judgement.observations.clone();
    let hit_limit = observations.last().is_none_or(|last| last.n != failed_n);
    let has_larger_sizes = !hit_limit && exercise.fixed_size.is_none();

    // Each call has a process of its own, so that neither a crash nor kept state spoils the next.
    let limits = Limits { cpu: MOST_CPU, clock: MOST_CLOCK, ..judgement.options.limits() };
    for n in (failed_n + 1..=EVIDENCE_N).filter(|_| has_larger_sizes) {
        let (outcome, _) = program.call(n, limits)?;
        let Ok(outcome) = exercise.outcome_of(n, outcome) else { break };
        let Some(seen) = outcome.observation(n) else { break };
        observations.push(seen);
        let explodes = outcome.answer().is_some_and(|answer| answer.items().len() > MOST_BOARDS);
        if explodes || (n >= FIRST_REAL_BOARD && outcome.answer().is_none()) {
            break;
        }
    }
    Ok(diagnose(exercise.task, &observations, judgement.kept_state.clone()))
}
