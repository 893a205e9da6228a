//! Makes a drill from a recipe.
//!
//! A correct program is disguised and judged. Many slips are tried on it in one build, and up to
//! two are chosen. The judge then proves that the drill fails.

mod mending;
mod proof;
pub mod slips;
pub mod stock;
mod trial;

use super::recipe::{Recipe, any_of, shuffle};
use super::{CORRECT, Drill};
use crate::language::Language;
use crate::prelude::*;
use stock::Stock;
use trial::{Harm, trials};

/// Not every program has a slip of every level, and now and then the judge refuses a key.
const MOST_ATTEMPTS: usize = 16;
const ATTEMPTS_AT_A_FAVOURITE: usize = 3;
/// An oddity can do harm in a program that it was not written for.
const ATTEMPTS_WITH_ODDITIES_IN_OWN_CODE: usize = 3;
const ONE_CORRECT_IN: u8 = 6;
const ONE_DOUBLE_IN: u8 = 4;

pub fn make(recipe: &Recipe) -> Result<Drill> {
    let mut random = recipe.random();
    let is_correct_by_lot = random.u8(..ONE_CORRECT_IN) == 0;
    let is_correct = recipe.favourite.as_deref().map_or(is_correct_by_lot, |kind| kind == CORRECT);
    let favourite = recipe.favourite.as_deref().and_then(Cause::from_id);

    for attempt in 0..MOST_ATTEMPTS {
        let with_oddities =
            recipe.own_source.is_none() || attempt < ATTEMPTS_WITH_ODDITIES_IN_OWN_CODE;
        let stock = Stock::draw(&mut random, recipe, with_oddities);
        let correct = proof::judge(recipe.language, &stock.source)?;
        if !correct.is_accepted() {
            continue;
        }
        let slips = slips::draw(&mut random, &correct, &stock);
        let tried = trials(&correct, &slips)?.into_iter().zip(slips);
        let mut harms = Vec::from_iter(tried.filter_map(|(trial, slip)| Harm::of(slip, trial)));
        shuffle(&mut random, &mut harms);

        let cause = favourite.filter(|_| attempt < ATTEMPTS_AT_A_FAVOURITE);
        // A correct drill gets its level from a mistake too, so that the level tells nothing.
        let chosen = choose(&mut random, &harms, recipe.level, cause);
        let Some(level) = chosen.first().map(|harm| harm.level()) else { continue };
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
    let is_small = language.parse(own_source).is_of_usual_size();
    ensure!(is_small, "it is too large to make drills of: {SIZE_LIMIT}");
    let judged = proof::judge(language, own_source)?;
    let verdict = judged.headline();
    ensure!(judged.is_accepted(), "drills need an accepted solution, and this gets: {verdict}");
    let has_entry = !judged.exercise.is_whole_program() && !judged.exercise.entry_is_guessed;
    ensure!(has_entry, "drills need a function such as solveNQueens to call");
    Ok(())
}

/// One mistake, or two. The first sets the level.
fn choose<'h>(
    random: &mut Rng,
    harms: &'h [Harm],
    level: Option<usize>,
    cause: Option<Cause>,
) -> Vec<&'h Harm> {
    let is_double = random.u8(..ONE_DOUBLE_IN) == 0;
    // Each kind is as likely as another, however many slips it has.
    let mut one_that = |fits: &dyn Fn(&&Harm) -> bool| {
        any_of(random, harms.iter().filter(fits).unique_by(|harm| harm.kind()))
    };
    let is_wanted = |harm: &&Harm| {
        level.is_none_or(|level| level == harm.level())
            && cause.is_none_or(|cause| cause == harm.cause)
    };
    let Some(first) = one_that(&is_wanted) else { return Vec::new() };
    let is_independent = |harm: &&Harm| {
        let is_elsewhere = harm.cause != first.cause && harm.edit.part != first.edit.part;
        is_elsewhere && harm.level() >= first.level()
    };
    [first].into_iter().chain(one_that(&is_independent).filter(|_| is_double)).collect()
}
