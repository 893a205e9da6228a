//! Builds many edits of one file at once, and runs them on a few small boards.

use anyhow::Result;

use super::budget::Budget;
use super::counters::Counters;
use super::switches::{Site, behind_switches, variants_to_blame};
use super::trial::Trial;
use crate::edit::Edit;
use crate::judge::{Exercise, Options};
use crate::language::Mode;
use crate::runner::{Build, Call, Program, Source};
use crate::syntax::{Change, apply, insertions};

/// Each build drops the edits that it cannot compile. A compiler finds errors in a few passes.
const MOST_BUILDS: usize = 7;
/// A search that scans takes about a tenth of this at n = 4, and five times more for each further row.
const STEPS_AT_FOUR: u64 = 5_000;
const MOST_STEPS: u64 = 3_000_000;

/// One build that holds a file as variant 0, and its edits from 1 on.
pub struct Batch<'a> {
    exercise: &'a Exercise,
    program: Program,
    pub counters: Counters<'a>,
    /// The variants that compiled, without 0.
    pub variants: Vec<usize>,
}

#[derive(Clone)]
pub struct Boards {
    pub sizes: Vec<usize>,
    /// A call may take this many steps, even where a usual search needs far fewer.
    pub least_steps: u64,
}

/// What each edit of a file does for these sizes, if it compiles.
pub fn try_edits(
    source: Source,
    exercise: &Exercise,
    build: Build,
    edits: &[Edit],
    sizes: &[usize],
) -> Result<Vec<Option<Trial>>> {
    let mut budget = Budget::unlimited(&source.language.toolchain.costs, &Options::default());
    let mut trials = vec![None; edits.len()];
    if let Some(batch) = Batch::build(source, exercise, build, edits, &mut budget)? {
        let boards = Boards { sizes: sizes.into(), least_steps: 0 };
        for (variant, trial) in batch.run(&batch.variants, &boards, &mut budget, |_, _| true)? {
            trials[variant - 1] = Some(trial);
        }
    }
    Ok(trials)
}

/// An edit of a signature or a field cannot be put behind a switch.
pub fn can_be_batched(source: Source, edit: &Edit) -> bool {
    let has_site = |change: &Change| Site::around(source.tree, change).is_some();
    source.language.toolchain.switch.is_none() || edit.changes.iter().all(has_site)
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
        let (tree, toolchain) = (source.tree, &source.language.toolchain);
        let counters = Counters::of(tree, source.language);
        let fits = |edit: &Edit| can_be_batched(source, edit) && keeps_the_syntax(source, edit);
        let mut variants: Vec<usize> =
            (1..=edits.len()).filter(|one| fits(&edits[one - 1])).collect();

        for attempt in 0..MOST_BUILDS {
            let numbered: Vec<(usize, &[Change])> =
                variants.iter().map(|&one| (one, &edits[one - 1].changes[..])).collect();
            let files = match &toolchain.switch {
                Some(switch) => vec![behind_switches(tree, switch, &counters, &numbered)],
                None => one_file_each(&counters, &numbered),
            };
            let built = source.build_variants(exercise.entry.as_ref(), build, &files)?;
            // A compiler that finds an error makes no code.
            budget.charge(budget.costs.build * if built.is_ok() { 3 } else { 2 } / 3);
            match built {
                Ok(program) => {
                    let shares = (toolchain.can_share_process)(tree, exercise.is_whole_program());
                    let program = program.sharing_processes(shares);
                    return Ok(Some(Self { exercise, program, counters, variants }));
                }
                Err(_) if variants.is_empty() => break,
                Err(error) => {
                    let blamed =
                        variants_to_blame(&apply(tree.text(), files.concat()), &error.lines);
                    // A compiler checks in passes, and blames the first use that disagrees with another.
                    let is_sure = attempt == 0 || (attempt < 3 && !blamed.contains(&None));
                    drop_refused(&mut variants, edits, &blamed, is_sure);
                }
            }
        }
        Ok(None)
    }

    pub fn run_original(&self, boards: &Boards, budget: &mut Budget) -> Result<Trial> {
        let trial = self.run(&[0], boards, budget, |_, _| false)?.pop();
        Ok(trial.map_or_else(|| Trial::of(self.exercise, &[]), |(_, trial)| trial))
    }

    /// Runs the variants in their order, while there is budget and `goes_on` agrees.
    pub fn run(
        &self,
        variants: &[usize],
        boards: &Boards,
        budget: &mut Budget,
        mut goes_on: impl FnMut(usize, &Trial) -> bool,
    ) -> Result<Vec<(usize, Trial)>> {
        let calls_of = |&variant: &usize| {
            boards.sizes.iter().map(move |&n| Call { variant, n, budget: boards.steps_for(n) })
        };
        let mut calls = self.program.calls(variants.iter().flat_map(calls_of), budget.limits);
        let (mut trials, mut outcomes, mut processes) = (Vec::new(), Vec::new(), 0);
        while let Some((call, outcome)) = calls.next()? {
            budget.charge((calls.processes - processes) as u32 * budget.costs.process);
            processes = calls.processes;
            budget.charge_call(&outcome);
            let is_last = outcome.answer().is_none() || outcomes.len() + 1 == boards.sizes.len();
            outcomes.push((call.n, outcome));
            if is_last {
                budget.charge(budget.costs.variant);
                let trial = Trial::of(self.exercise, &std::mem::take(&mut outcomes));
                let is_enough = !goes_on(call.variant, &trial) || budget.is_spent();
                trials.push((call.variant, trial));
                if is_enough {
                    break;
                }
            }
        }
        Ok(trials)
    }
}

impl Boards {
    fn steps_for(&self, n: usize) -> u64 {
        let growth = 5_u64.saturating_pow(n.saturating_sub(4) as u32);
        growth.saturating_mul(STEPS_AT_FOUR).clamp(self.least_steps, MOST_STEPS)
    }
}

/// A script needs no switches: its driver loads each variant from a file of its own.
fn one_file_each(counters: &Counters, numbered: &[(usize, &[Change])]) -> Vec<Vec<Change>> {
    let counted = |changes: &[Change]| {
        let wrappers = counters.beside(changes).map(|counter| counter.wrapper.clone());
        [&insertions(wrappers.collect()), changes].concat()
    };
    [counted(&[])].into_iter().chain(numbered.iter().map(|(_, changes)| counted(changes))).collect()
}

/// A compiler gives up at a syntax error, and would need another build for each.
fn keeps_the_syntax(source: Source, edit: &Edit) -> bool {
    source.language.toolchain.switch.is_none()
        || source.tree.has_errors()
        || !source.language.parse(apply(source.tree.text(), edit.changes.clone())).has_errors()
}

/// An error outside the copies has no sure owner. Then the edits that are least missed go first.
fn drop_refused(
    variants: &mut Vec<usize>,
    edits: &[Edit],
    blamed: &[Option<usize>],
    is_sure: bool,
) {
    let is_clean = |variant: &usize| !blamed.contains(&Some(*variant));
    let is_likely = |variant: &usize| edits[variant - 1].rarity <= 2;
    let is_word_for_word = |variant: &usize| {
        let is_small = |one: &Change| {
            !one.span.is_empty() && !one.text.is_empty() && !one.text.contains([';', '\n'])
        };
        edits[variant - 1].changes.iter().all(is_small)
    };
    let middle = variants[variants.len() / 2];
    let sieves: [&dyn Fn(&usize) -> bool; 5] = [
        &|variant| is_clean(variant) || !is_sure,
        &|variant| is_likely(variant) || (is_clean(variant) && is_word_for_word(variant)),
        &is_likely,
        &is_clean,
        &|variant| *variant < middle,
    ];
    if let Some(sieve) = sieves.iter().find(|sieve| !variants.iter().all(sieve)) {
        variants.retain(sieve);
    }
}
