//! Finds every line at which a drill's mistakes can be mended.

use std::collections::BTreeSet;

use anyhow::Result;

use super::alternatives::{other_gaps, other_repairs, partner_lines};
use super::trial::{Harm, trials};
use crate::anatomy::Anatomy;
use crate::judge::Judgement;
use crate::review::key::changed_lines;
use crate::syntax::{Change, apply, apply_within};

/// For each mistake, the changes to the faulty file that take it back.
pub fn fixes(fixed_source: &str, harms: &[&Harm]) -> Vec<Vec<Change>> {
    let all = || harms.iter().flat_map(|harm| &harm.edit.changes);
    let inverse = |change: &Change| {
        let others = all().filter(|other| *other != change).cloned();
        let start = apply_within(fixed_source, 0..change.span.start, others).len();
        Change::replace(start..start + change.text.len(), &fixed_source[change.span.clone()])
    };
    harms.iter().map(|harm| harm.edit.changes.iter().map(inverse).collect()).collect()
}

/// For each mistake, the lines of its own fix and of each other repair that gives right answers.
pub fn lines(
    faulty: &Judgement,
    harms: &[&Harm],
    fixes: &[Vec<Change>],
) -> Result<Vec<BTreeSet<usize>>> {
    let anatomy = Anatomy::of(&faulty.tree, faulty.exercise.entry.as_ref());
    let source = faulty.tree.text();
    let lines_of = |changes: &[Change]| changed_lines(source, &apply(source, changes.to_vec()));

    let (mut lines, mut tries, mut claims) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (harm, fix)) in harms.iter().zip(fixes).enumerate() {
        let mut own = BTreeSet::from_iter(lines_of(fix));
        let others = other_repairs(&anatomy, faulty.language, &harm.edit, &own);
        // A repair can only show that it works once the other mistake is out of the way.
        let other_fixes = [&fixes[..index], &fixes[index + 1..]].concat().concat();
        for changes in others.into_iter().chain(other_gaps(&anatomy, &fix[0])) {
            claims.push((index, lines_of(&changes)));
            let mut edit = harm.edit.clone();
            edit.changes = [changes, other_fixes.clone()].concat();
            tries.push(edit);
        }
        own.extend(partner_lines(&anatomy, &harm.edit, &fix[0]));
        lines.push(own);
    }
    if tries.is_empty() {
        return Ok(lines);
    }
    for ((index, claimed), trial) in claims.into_iter().zip(trials(faulty, &tries)?) {
        if trial.is_some_and(|trial| trial.is_right) {
            lines[index].extend(claimed);
        }
    }
    Ok(lines)
}
