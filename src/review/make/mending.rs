//! Finds every line at which a drill's mistakes can be mended.

use super::slips::is_omission;
use super::trial::{Harm, trials};
use crate::anatomy::Anatomy;
use crate::edit::{self, Edit};
use crate::judge::Judgement;
use crate::language::Language;
use crate::prelude::*;
use crate::review::answer::changed_lines;

/// The repairs come likeliest first.
const MOST_REPAIRS: usize = 24;
/// One number that is off can be made up for by another.
const ABOUT_BOUNDS: [Cause; 4] =
    [Cause::OffByOne, Cause::IndexRange, Cause::BaseCase, Cause::RowStep];

/// For each mistake, the changes to the faulty file that take it back.
pub fn fixes(fixed_source: &str, harms: &[&Harm]) -> Vec<Vec<Change>> {
    let all = || harms.iter().flat_map(|harm| &harm.edit.changes);
    let inverse = |change: &Change| {
        let others = all().filter(|other| *other != change).cloned();
        let start = apply_within(fixed_source, 0..change.span.start, others.collect()).len();
        Change::replace(start..start + change.text.len(), &fixed_source[change.span.clone()])
    };
    harms.iter().map(|harm| harm.edit.changes.iter().map(inverse).collect()).collect()
}

/// For each mistake, the lines of its own fix and of each other repair that gives right answers.
pub fn lines(faulty: &Judgement, harms: &[&Harm], fixes: &[Vec<Change>]) -> Result<Vec<Lines>> {
    let anatomy = Anatomy::of_file(faulty);
    let source = faulty.tree.text();
    let lines_of = |changes: &[Change]| changed_lines(source, &apply(source, changes.to_vec()));

    let (mut lines, mut tries, mut claims) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (harm, fix)) in harms.iter().zip(fixes).enumerate() {
        let mut own = BTreeSet::from_iter(lines_of(fix));
        let others = other_repairs(&anatomy, faulty.language, &harm.edit, &own);
        // A repair can only show that it works once the other mistake is out of the way.
        let other_fixes = [&fixes[..index], &fixes[index + 1..]].concat().concat();
        for changes in others {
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

pub type Lines = BTreeSet<usize>;

/// The likely repairs on other lines that share a variable with these.
fn other_repairs(
    anatomy: &Anatomy,
    language: &'static Language,
    slip: &Edit,
    lines: &Lines,
) -> Vec<Vec<Change>> {
    let names = || anatomy.tree.names().filter(|name| !name.means(Word::Own));
    let own_names: BTreeSet<&str> =
        names().filter(|name| lines.contains(&name.line())).map(Node::text).collect();
    let related = names().filter(|name| own_names.contains(name.text())).map(Node::line);
    let related: BTreeSet<usize> = related.filter(|line| !lines.contains(line)).collect();

    // Each round of edits that a compiler refuses costs another build, and a bound always compiles.
    let is_worth_trying = |repair: &Edit| {
        let are_bounds = [slip, repair].iter().all(|edit| ABOUT_BOUNDS.contains(&edit.rule.cause));
        related.contains(&anatomy.tree.line_at(repair.spot.start))
            && (are_bounds || !language.toolchain.is_compiled())
    };
    let repairs = edit::repairs(anatomy, language).into_iter().filter(is_worth_trying);
    repairs.take(MOST_REPAIRS).map(|repair| repair.changes).collect()
}

/// Where else a reviewer may point for something that is missing: the rest of its test, the other
/// statements of its part, or the one that is left without it on the other side of the call.
fn partner_lines(anatomy: &Anatomy, slip: &Edit, fix: &Change) -> Vec<usize> {
    let tests = anatomy.all(Kind::If).filter_map(Node::condition);
    let own_test = tests.filter(|test| (test.start()..=test.end()).contains(&fix.span.start));
    let (siblings, counterparts) = match (&anatomy.search, slip.part) {
        (Some(search), Some(Part::Undoing)) => (&search.undoing[..], &search.placing[..]),
        (Some(search), Some(Part::Placing)) => (&search.placing[..], &search.undoing[..]),
        _ => Default::default(),
    };
    let is_orphan = |other: &&Node| subject(other.text(), anatomy) == subject(&fix.text, anatomy);
    let statements = siblings.iter().chain(counterparts.iter().filter(is_orphan)).copied();
    let partners = own_test.chain(statements).filter(|_| is_omission(slip));
    partners.flat_map(|partner| partner.line()..=partner.last_line()).collect()
}

/// The variable that a statement changes, or the function that it calls.
fn subject<'s>(statement: &'s str, anatomy: &Anatomy) -> Option<&'s str> {
    let is_own = |word: &str| word == anatomy.tree.spelling(Word::Own);
    regex(r"\w+").find_iter(statement).map(|word| word.as_str()).find(|word| !is_own(word))
}
