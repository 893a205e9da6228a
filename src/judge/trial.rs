//! The build and the calls that decide a verdict.

use anyhow::{Result, ensure};

use super::{Exercise, Judgement, Options, Passed, Verdict, Warning};
use crate::checker::diagnose::EVIDENCE_N;
use crate::checker::task::{TASKS, Task};
use crate::checker::{Findings, Obligation};
use crate::language::{Entry, Mode};
use crate::runner::{Build, BuildError, Call, Outcome, Program, Source};
use crate::syntax::regex;

/// No search is slow on a smaller board for want of optimisation.
const FIRST_SLOW_N: usize = 7;

pub fn judge(
    source: Source,
    exercise: Exercise,
    options: &Options,
    build: Build,
) -> Result<Judgement> {
    ensure_size_fits(exercise.task, options)?;
    let (build, program) = build_in_any_edition(source, exercise.entry.as_ref(), build)?;
    match program {
        Ok(program) => judge_built(source, program, exercise, options, build),
        Err(error) => compile_error(source, error, exercise, build),
    }
}

pub fn ensure_size_fits(task: &Task, options: &Options) -> Result<()> {
    let Task { id, largest_n, .. } = task;
    ensure!(options.max_n <= *largest_n, "for the task {id}, --max-n must be in 1..={largest_n}");
    Ok(())
}

pub fn judge_built(
    source: Source,
    program: Program,
    exercise: Exercise,
    options: &Options,
    build: Build,
) -> Result<Judgement> {
    let start = || Judgement::new(Verdict::Accepted, source, exercise.clone(), build);
    let mut judgement = make_calls(&program, start(), options)?;
    // A sanitizer can fail at one start and work at the next, and a system short of memory kills.
    if judgement.verdict == Verdict::RuntimeError && judgement.line.is_none() {
        judgement = make_calls(&program, start(), options)?;
    }
    if let Some(warnings) = reasons_to_build_as_leetcode(&judgement) {
        let optimised = Build { mode: Mode::Optimised, ..build };
        return Ok(Judgement { warnings, ..judge(source, exercise, options, optimised)? });
    }
    Ok(Judgement { program: Some(program), ..judgement })
}

pub fn build_in_any_edition(
    source: Source,
    entry: Option<&Entry>,
    build: Build,
) -> Result<(Build, Result<Program, BuildError>)> {
    let newest = source.build(entry, build)?;
    let Err(error) = &newest else { return Ok((build, newest)) };
    let signs = source.language.toolchain.older_edition_after;
    if !signs.is_some_and(|signs| regex(signs).is_match(&error.message)) {
        return Ok((build, newest));
    }
    let older_build = Build { older_edition: true, ..build };
    let older = source.build(entry, older_build)?;
    // A compiler that lacks the newest edition says so without naming a line.
    let older_says_more = older.is_ok() || error.line.is_none();
    Ok(if older_says_more { (older_build, older) } else { (build, newest) })
}

/// Calls each n in one process, then the cheap ones again, since kept state needs a second call to show.
fn make_calls(program: &Program, mut judgement: Judgement, options: &Options) -> Result<Judgement> {
    let exercise = judgement.exercise.clone();
    let sizes = exercise.sizes(options);
    let again = sizes.iter().filter(|&&n| n <= EVIDENCE_N && !exercise.is_whole_program());
    let mut calls =
        program.calls(sizes.iter().chain(again).map(|&n| Call::plain(n)), options.limits());

    let mut made = Vec::new();
    while let Some((call, outcome)) = calls.next()? {
        made.push(call);
        let n = call.n;
        let (outcome, warning) = in_tasks_form(&exercise, n, outcome)?;
        if judgement.warnings.is_empty() {
            judgement.warnings.extend(warning);
        }
        let right = findings_of(&exercise, n, &outcome).filter(Findings::is_accepted);
        let (Some(findings), Outcome::Answered { time, .. }) = (right, &outcome) else {
            judgement.footprint = calls.finish();
            // The process had gone on to the next calls, and may have been in the middle of a crash.
            let has_gone_on = outcome.answer().is_some() && !exercise.is_whole_program();
            if has_gone_on && !judgement.footprint.prints.is_empty() {
                judgement.footprint = program.calls(made, options.limits()).finish_all()?;
            }
            judgement.fail(n, &outcome, options);
            return compare_with_fresh_process(program, judgement, (n, outcome), options);
        };
        if judgement.passed.len() < sizes.len() {
            judgement.passed.push(Passed { n, boards: findings.expected(), time: *time });
            judgement.observations.extend(outcome.observation(n).filter(|_| n <= EVIDENCE_N));
        }
    }
    judgement.footprint = calls.finish();
    Ok(judgement)
}

/// Tells a wrong answer from one that earlier calls have spoilt.
fn compare_with_fresh_process(
    program: &Program,
    mut judgement: Judgement,
    (n, failure): (usize, Outcome),
    options: &Options,
) -> Result<Judgement> {
    let exercise = judgement.exercise.clone();
    let boards =
        |outcome: &Outcome| findings_of(&exercise, n, outcome).map(|findings| findings.returned());
    judgement.observations.retain(|earlier| earlier.n < n);
    // Running into a limit again would only double the wait.
    let hit_limit = !matches!(failure, Outcome::Answered { .. } | Outcome::Crashed { .. });
    if hit_limit || judgement.passed.is_empty() || exercise.is_whole_program() {
        judgement.observations.extend(failure.observation(n));
        return Ok(judgement);
    }

    let (fresh, footprint) = program.call(n, options.limits())?;
    let (fresh, _) = in_tasks_form(&exercise, n, fresh)?;
    if fresh.is_right(exercise.task, n) {
        judgement.broken.push(Obligation::Repeatability);
        judgement.kept_state =
            Some(format!("n = {n} is right in a fresh process, and wrong after earlier calls"));
    } else if boards(&fresh) != boards(&failure) {
        judgement.kept_state = Some(format!("n = {n} has another outcome in a fresh process"));
    } else {
        // These are the prints of the failing call alone.
        judgement.footprint = footprint;
    }
    judgement.observations.extend(fresh.observation(n));
    Ok(judgement)
}

pub fn in_tasks_form(
    exercise: &Exercise,
    n: usize,
    outcome: Outcome,
) -> Result<(Outcome, Option<Warning>)> {
    let Outcome::Answered { answer, time, hits } = outcome else { return Ok((outcome, None)) };
    let read = exercise.read(n, answer)?;
    let warning = Warning::of_total(n, &read);
    Ok((Outcome::Answered { answer: read.answer, time, hits }, warning))
}

fn findings_of(exercise: &Exercise, n: usize, outcome: &Outcome) -> Option<Findings> {
    Some((exercise.task.check)(n, outcome.answer()?))
}

/// LeetCode builds with optimisation and without overflow checks. This gives what to warn of then.
fn reasons_to_build_as_leetcode(judgement: &Judgement) -> Option<Vec<Warning>> {
    let language = judgement.language;
    if !language.toolchain.has_optimised_build || judgement.build.mode == Mode::Optimised {
        return None;
    }
    let (n, message) = (judgement.n?, judgement.message.as_ref()?);
    if judgement.verdict == Verdict::TimeLimit {
        return (n >= FIRST_SLOW_N).then(Vec::new);
    }
    regex(language.messages.overflow?).find(message)?;
    let place = judgement.line.map_or(String::new(), |line| format!("line {line}: "));
    let advice = if message.contains("subtract") {
        ". Add before you subtract, or use a signed type"
    } else {
        ""
    };
    let consequence = "LeetCode's build wraps around silently, and `cargo test` panics";
    let message = format!("{place}{message} at n = {n}. {consequence}{advice}");
    Some(vec![Warning { id: "unsigned-underflow", message, line: judgement.line }])
}

pub fn compile_error(
    source: Source,
    error: BuildError,
    exercise: Exercise,
    build: Build,
) -> Result<Judgement> {
    let last_line = source.tree.text().trim_end().lines().count();
    // An error past the user's last line, or in no line, may be about the judge's own call.
    let is_plainly_own =
        error.line.is_some_and(|line| line < last_line) && !error.message.contains("Judge");
    let error = match &exercise.entry {
        Some(Entry::Function(function)) if !error.exceeded_limit && !is_plainly_own => {
            let line = source.tree.line_at(function.name_span.start);
            source
                .build(None, build)?
                .err()
                .unwrap_or_else(|| uncallable(&function.path("."), line, &error))
        }
        _ => error,
    };
    let mut judgement = Judgement::new(Verdict::CompileError, source, exercise, build);
    (judgement.message, judgement.line) = (Some(error.message), error.line);
    Ok(judgement)
}

fn uncallable(name: &str, line: usize, error: &BuildError) -> BuildError {
    let reason = regex(r"(?:undefined \w+|error\S*:) .*")
        .find(&error.message)
        .map_or("", |found| found.as_str());
    if regex("undefined (reference|symbol)|linking with|linker|ld returned")
        .is_match(&error.message)
    {
        return BuildError::in_no_line(format!("the file compiles, but does not link\n{reason}"));
    }
    let rule = "as LeetCode does: it must be public, take only n, and return the answer";
    BuildError {
        line: Some(line),
        ..BuildError::in_no_line(format!("{name} cannot be called {rule}\n{reason}"))
    }
}

pub fn without_entry(
    source: Source,
    reason: String,
    options: &Options,
    build: Build,
) -> Result<Judgement> {
    let (build, checked) = build_in_any_edition(source, None, build)?;
    let mut judgement =
        Judgement::new(Verdict::CompileError, source, Exercise::without_entry(options), build);
    if let Err(error) = checked {
        (judgement.message, judgement.line) = (Some(error.message), error.line);
    }
    // Where the name is in the file, a syntax error may be all that hides its definition.
    let mut names = TASKS.iter().flat_map(|task| task.entry_names);
    let is_hidden =
        judgement.message.is_some() && names.any(|name| source.tree.text().contains(name));
    judgement.missing_entry = (!is_hidden).then_some(reason);
    Ok(judgement)
}
