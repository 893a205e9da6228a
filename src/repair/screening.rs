//! Runs many edits of one file on a few small boards.

use std::time::Duration;

use anyhow::Result;

use super::budget::Budget;
use super::variants::{behind_switches, counters, site_of, variants_to_blame, with_counters};
use crate::edit::Edit;
use crate::judge::{Exercise, Options};
use crate::language::Mode;
use crate::runner::{Build, Call, Outcome, Program, Source};
use crate::sandbox::Limits;
use crate::syntax::{Change, Kind, Node, apply};

/// Each build drops the edits that it cannot compile. A compiler finds errors in a few passes.
const MOST_BUILDS: usize = 7;
/// The counters stop nearly every runaway long before this.
const MOST_CPU: Duration = Duration::from_secs(2);
/// A search that scans takes about a tenth of this at n = 4, and five times more for each further row.
const STEPS_AT_FOUR: u64 = 5_000;
/// Writing and reading one value of an answer costs about as much as this many steps.
const STEPS_FOR_A_VALUE: u64 = 20;
const MOST_STEPS: u64 = 2_000_000;

/// One build that holds a file as variant 0, and its edits from 1 on.
pub struct Batch<'a> {
    source: Source<'a>,
    exercise: &'a Exercise,
    program: Program,
    /// The edits that compiled, by their numbers.
    pub numbers: Vec<usize>,
}

/// The boards to screen on.
#[derive(Clone)]
pub struct Boards {
    pub sizes: Vec<usize>,
    /// How many times the usual number of steps a call may take.
    pub allowance: u64,
}

/// The allowance for a search that is wasteful, but ends.
pub const PATIENT: u64 = 20;

/// What one variant did for each n, until its first failure. Answers are in the task's own form.
pub type Screened = Vec<(usize, Outcome)>;

/// Whether an edit can share a build with others.
pub fn can_be_batched(source: Source, edit: &Edit) -> bool {
    !source.language.is_compiled()
        || edit.changes.iter().all(|change| site_of(source.tree, change).is_some())
}

/// What each edit of a file does for these sizes. One that does not compile does nothing.
pub fn screen(
    source: Source,
    exercise: &Exercise,
    build: Build,
    edits: &[Edit],
    sizes: &[usize],
) -> Result<Vec<Screened>> {
    let mut budget = Budget::unlimited();
    let mut results = vec![Vec::new(); edits.len()];
    if let Some(batch) = Batch::build(source, exercise, build, edits, &mut budget)? {
        let (boards, options) = (Boards { sizes: sizes.into(), allowance: 1 }, Options::default());
        for (number, screened) in batch.run(&batch.numbers, &boards, &options, &mut budget)? {
            results[number - 1] = screened;
        }
    }
    Ok(results)
}

impl<'a> Batch<'a> {
    pub fn build(
        source: Source<'a>,
        exercise: &'a Exercise,
        build: Build,
        edits: &[Edit],
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        let build = Build { mode: Mode::Trial, has_long_calls: false, ..build };
        let counters = counters(source.tree, source.language);
        let edit_numbered = |number: usize| &edits[number - 1];
        let fits = |edit: &Edit| can_be_batched(source, edit) && keeps_the_syntax(source, edit);
        let mut numbers: Vec<usize> =
            (1..=edits.len()).filter(|&one| fits(edit_numbered(one))).collect();

        for _ in 0..MOST_BUILDS {
            budget.charge_build(numbers.len());
            let numbered: Vec<(usize, &[Change])> =
                numbers.iter().map(|&one| (one, &edit_numbered(one).changes[..])).collect();
            let variants = match &source.language.toolchain.switch {
                Some(switch) => vec![behind_switches(source.tree, switch, &counters, &numbered)],
                None => {
                    let edited = numbered.iter().map(|(_, one)| with_counters(one, &counters));
                    [with_counters(&[], &counters)].into_iter().chain(edited).collect()
                }
            };
            let error = match source.build_variants(exercise.entry.as_ref(), build, &variants)? {
                Ok(program) => return Ok(Some(Self { source, exercise, program, numbers })),
                Err(_) if numbers.is_empty() => break,
                Err(error) => error,
            };
            let refused =
                variants_to_blame(&apply(source.tree.text(), variants[0].clone()), &error.lines);
            // An error that shows elsewhere comes from an edit that adds, drops or moves something.
            let count = numbers.len();
            if refused.is_empty() {
                numbers.retain(|&one| keeps_its_shape(edit_numbered(one)));
            }
            numbers.retain(|one| !refused.contains(one));
            if numbers.len() == count {
                numbers.truncate(count / 2);
            }
        }
        Ok(None)
    }

    pub fn run(
        &self,
        numbers: &[usize],
        boards: &Boards,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Vec<(usize, Screened)>> {
        let Boards { sizes, allowance } = boards;
        let steps_for = |n: usize| {
            let usual =
                STEPS_AT_FOUR.saturating_mul(5_u64.saturating_pow(n.saturating_sub(4) as u32));
            usual.saturating_mul(*allowance).min(MOST_STEPS)
        };
        let calls_of = |&variant: &usize| {
            sizes.iter().map(move |&n| Call { variant, n, budget: steps_for(n) })
        };
        let limits = short_limits(options);
        let mut calls = self
            .program
            .calls(numbers.iter().flat_map(calls_of), limits)
            .isolated(has_native_globals(self.source));

        let mut results: Vec<(usize, Screened)> = Vec::new();
        let mut processes = 0;
        while let Some((call, outcome)) = calls.next()? {
            if results.last().is_none_or(|(number, _)| *number != call.variant) {
                if budget.is_spent() {
                    break;
                }
                results.push((call.variant, Vec::new()));
            }
            let steps = match outcome {
                Outcome::Answered { ref answer, steps, .. } => {
                    steps + STEPS_FOR_A_VALUE * answer.size() as u64
                }
                Outcome::Crashed { steps, .. } => steps,
                Outcome::Exceeded(_) | Outcome::AnswerTooLarge => 20 * MOST_STEPS,
                _ => call.budget,
            };
            let new_processes =
                calls.processes - std::mem::replace(&mut processes, calls.processes);
            budget.charge_call(steps, new_processes, self.exercise.is_whole_program());
            let (_, screened) = results.last_mut().expect("one was just added");
            screened.push((call.n, self.in_tasks_form(call.n, outcome)));
        }
        Ok(results)
    }

    fn in_tasks_form(&self, n: usize, outcome: Outcome) -> Outcome {
        let Outcome::Answered { answer, time, steps } = outcome else { return outcome };
        match self.exercise.read(n, answer) {
            Ok(read) => Outcome::Answered { answer: read.answer, time, steps },
            Err(_) => Outcome::AnswerTooLarge,
        }
    }
}

pub fn short_limits(options: &Options) -> Limits {
    Limits { cpu: MOST_CPU, clock: MOST_CPU, ..options.limits() }
}

/// A compiler gives up at a syntax error, and would need another build for each.
fn keeps_the_syntax(source: Source, edit: &Edit) -> bool {
    let is_alone_in_its_build = !source.language.is_compiled();
    is_alone_in_its_build
        || source.tree.has_errors()
        || !source.language.parse(apply(source.tree.text(), edit.changes.clone())).has_errors()
}

fn keeps_its_shape(edit: &Edit) -> bool {
    let is_word_for_word = |change: &Change| {
        !change.span.is_empty() && !change.text.is_empty() && !change.text.contains([';', '\n'])
    };
    edit.changes.iter().all(is_word_for_word)
}

/// Only a new process gives a compiled program fresh globals. The other drivers load each variant anew.
fn has_native_globals(source: Source) -> bool {
    let is_variable = |item: Node| {
        matches!(item.kind(), Kind::Declaration | Kind::Declarator)
            && !item.text().contains("const")
    };
    source.language.is_compiled() && source.tree.root().children().any(is_variable)
}
