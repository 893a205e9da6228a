//! Makes a drill from a recipe.
//!
//! A correct program is disguised, many slips are tried on it in one build, and up to two are chosen.
//! The judge then proves the key: the drill fails, and its fix passes.

mod alternatives;
mod comment;
pub mod disguise;
pub mod ideas;
mod mending;
mod oddities;
mod proof;
mod slips;
mod stock;
mod trial;

use anyhow::{Result, bail, ensure};
use fastrand::Rng;

use super::recipe::{Recipe, pick};
use super::{CORRECT, Drill};
use crate::anatomy::Anatomy;
use crate::checker::Cause;
use crate::judge::{self, Exercise, Options, headline};
use crate::language::{Entry, Language};
use crate::repair::try_edits;
use crate::runner::{Source, find_tool};
use stock::Stock;
use trial::{Harm, SIZES};

/// Not every program has a slip of every level, and now and then the judge refuses a key.
const MOST_ATTEMPTS: usize = 16;
const ATTEMPTS_AT_A_FAVOURITE: usize = 3;
/// An oddity can do harm in a program that it was not written for.
const ATTEMPTS_WITH_ODDITIES_IN_OWN_CODE: usize = 3;
const ONE_CORRECT_IN: u8 = 6;
const ONE_DOUBLE_IN: u8 = 4;

pub fn make(recipe: &Recipe) -> Result<Drill> {
    find_tool(recipe.language, &Options::default().folder)?;
    let mut random = recipe.random();
    let is_correct_by_lot = random.u8(..ONE_CORRECT_IN) == 0;
    let is_correct = recipe.favourite.as_deref().map_or(is_correct_by_lot, |kind| kind == CORRECT);
    let favourite = recipe.favourite.as_deref().and_then(Cause::from_id);

    for attempt in 0..MOST_ATTEMPTS {
        let with_oddities =
            recipe.own_source.is_none() || attempt < ATTEMPTS_WITH_ODDITIES_IN_OWN_CODE;
        let stock = Stock::draw(&mut random, recipe, with_oddities);
        let harms = try_slips(&mut random, recipe, &stock)?;
        let cause = favourite.filter(|_| attempt < ATTEMPTS_AT_A_FAVOURITE);
        // A correct drill gets its level from a mistake too, so that neither level nor program tells.
        let chosen = choose(&mut random, &harms, recipe.level, cause);
        let Some(level) = chosen.first().map(|harm| harm.level) else { continue };
        let mistakes = if is_correct { Vec::new() } else { chosen };
        if let Some(drill) = proof::prove(recipe, &stock, level, mistakes)? {
            return Ok(drill);
        }
    }
    let advice = if recipe.level.is_some() { "another level" } else { "another seed or program" };
    bail!("no small mistake was found that makes a fair drill of it: try {advice}")
}

/// Fails unless drills can be made of this solution.
pub fn ensure_fit(language: &'static Language, own_source: &str) -> Result<()> {
    ensure!(
        language.parse(own_source).is_of_usual_size(),
        "it is too large to make drills of: the limit is 64 KiB, and 12,000 parts of code"
    );
    let judgement = proof::judge(language, own_source)?;
    let verdict = headline(judgement.verdict.id(), judgement.n);
    ensure!(
        judgement.is_accepted(),
        "drills start from an accepted solution, and its verdict is: {verdict}"
    );
    ensure!(
        !judgement.exercise.is_whole_program() && !judgement.exercise.entry_is_guessed,
        "drills need a function such as solveNQueens to call"
    );
    Ok(())
}

/// Runs a sample of slips on small boards, and keeps those that do harm.
fn try_slips(random: &mut Rng, recipe: &Recipe, stock: &Stock) -> Result<Vec<Harm>> {
    let (language, options) = (recipe.language, Options::default());
    let tree = language.parse(&stock.source);
    let entry = judge::solutions_in(&tree, &options).into_iter().next().map(Entry::Function);
    let slips = slips::draw(random, &Anatomy::of(&tree, entry.as_ref()), language, stock);

    // How a built-in program is called is known, which saves waiting for a verdict.
    let mut results = Vec::new();
    if recipe.own_source.is_none() {
        let source = Source { language, tree: &tree, name: "drill", folder: &options.folder };
        let exercise = Exercise { entry, ..Exercise::without_entry(&Options::default()) };
        results = try_edits(source, &exercise, options.usual_build(), &slips, &SIZES)?;
    }
    // Otherwise, or if this machine needs another build than the usual one, the judge finds out.
    if results.iter().all(Option::is_none) {
        let judgement = proof::judge(language, &stock.source)?;
        let (source, exercise) = (judgement.source(&options), &judgement.exercise);
        results = try_edits(source, exercise, judgement.build, &slips, &SIZES)?;
    }
    let tried = slips.into_iter().zip(results);
    Ok(tried.filter_map(|(slip, trial)| Harm::of(slip, &trial?)).collect())
}

/// One mistake, or two. The first sets the level. Each kind is as likely as another, however many slips it has.
fn choose<'h>(
    random: &mut Rng,
    harms: &'h [Harm],
    level: Option<usize>,
    cause: Option<Cause>,
) -> Vec<&'h Harm> {
    let is_double = random.u8(..ONE_DOUBLE_IN) == 0;
    let mut one_that = |fits: &dyn Fn(&Harm) -> bool| {
        let fitting = || harms.iter().filter(|harm| fits(harm));
        let mut causes: Vec<Cause> = fitting().map(Harm::kind).collect();
        causes.sort();
        causes.dedup();
        let cause = (!causes.is_empty()).then(|| *pick(random, &causes))?;
        Some(*pick(random, &Vec::from_iter(fitting().filter(|harm| harm.kind() == cause))))
    };
    let is_wanted = |harm: &Harm| {
        level.is_none_or(|level| level == harm.level)
            && cause.is_none_or(|cause| cause == harm.cause)
    };
    let Some(first) = one_that(&is_wanted) else { return Vec::new() };
    let is_independent = |harm: &Harm| {
        harm.level >= first.level && harm.cause != first.cause && harm.edit.part != first.edit.part
    };
    [first].into_iter().chain(one_that(&is_independent).filter(|_| is_double)).collect()
}
