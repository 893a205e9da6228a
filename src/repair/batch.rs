//! Builds many edits of one file at once, and runs them on a few small boards.

use super::budget::Budget;
use super::switches::{Counters, Site, behind_switches, variants_to_blame};
use super::trial::Trial;
use crate::anatomy::Variables;
use crate::edit::Edit;
use crate::judge::{Exercise, Options};
use crate::language::{Build, Mode};
use crate::prelude::*;
use crate::runner::{Call, Program, Source};

/// Each build drops the edits that it cannot compile. A compiler finds errors in a few passes.
const MOST_BUILDS: usize = 7;
/// A search that scans takes a tenth of this at n = 4, and five times more for each further row.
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
    !source.language.toolchain.is_compiled() || edit.changes.iter().all(has_site)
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
        let own_flaws = flaws(tree);
        // An edit that the compiler refuses costs all the others another build.
        let may_compile = |edit: &Edit| {
            let edited = || source.language.parse(apply(tree.text(), edit.changes.clone()));
            !toolchain.is_compiled() || flaws(&edited()) <= own_flaws
        };
        let fits = |edit: &Edit| can_be_batched(source, edit) && may_compile(edit);
        let mut variants = (1..=edits.len()).filter(|one| fits(&edits[one - 1])).collect_vec();

        for _ in 0..MOST_BUILDS {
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
                    drop_refused(&mut variants, edits, &blamed);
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
        growth.saturating_mul(STEPS_AT_FOUR).max(self.least_steps).min(MOST_STEPS)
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

/// How many errors a file shows without a compiler: of syntax, of scope, and code behind an exit.
fn flaws(tree: &Tree) -> usize {
    let variables = Variables::of(tree);
    let strays = tree.names().filter(|&name| variables.is_out_of_scope(name));
    let exits = tree.nodes().filter(|node| node.is_statement() && node.is_exit());
    usize::from(tree.has_errors()) + strays.count() + exits.filter_map(Node::next_sibling).count()
}

/// An error outside the copies has no owner. Then the edits that are least missed go first.
fn drop_refused(variants: &mut Vec<usize>, edits: &[Edit], blamed: &[usize]) {
    let middle = variants[variants.len() / 2];
    let sieves: [&dyn Fn(&usize) -> bool; 3] = [
        &|variant| !blamed.contains(variant),
        &|variant| edits[variant - 1].rarity <= 2,
        &|variant| *variant < middle,
    ];
    if let Some(sieve) = sieves.iter().find(|sieve| !variants.iter().all(sieve)) {
        variants.retain(sieve);
    }
}
