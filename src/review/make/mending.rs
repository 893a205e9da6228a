//! Finds every line at which a drill's mistakes can be mended.

use std::collections::BTreeSet;

use anyhow::Result;

use super::slips::is_omission;
use super::trial::{Harm, SIZES, is_right};
use crate::anatomy::{Anatomy, changed_variable};
use crate::checker::Part;
use crate::edit::{self, Edit};
use crate::judge::{Judgement, Options};
use crate::repair::screen;
use crate::review::key::changed_lines;
use crate::syntax::{Change, Kind, Node, apply, apply_within};

/// The repairs come likeliest first.
const MOST_REPAIRS: usize = 40;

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
    let repairs = edit::repairs(&anatomy, faulty.language);

    let mut lines: Vec<BTreeSet<usize>> = Vec::new();
    let (mut tries, mut claims) = (Vec::new(), Vec::new());
    for (index, (harm, fix)) in harms.iter().zip(fixes).enumerate() {
        let own = BTreeSet::from_iter(
            [lines_of(fix), partner_lines(&anatomy, &harm.edit, &fix[0])].concat(),
        );
        let names = names_on(&anatomy, &own, &fix[0].text);
        let is_related = |repair: &&Edit| {
            let line = faulty.tree.line_at(repair.spot.start);
            !own.contains(&line) && !names.is_disjoint(&names_on(&anatomy, &[line].into(), ""))
        };
        let related = repairs
            .iter()
            .filter(is_related)
            .take(MOST_REPAIRS)
            .map(|repair| repair.changes.clone());
        // A repair can only show that it works once the other mistake is out of the way.
        let other_fixes = [&fixes[..index], &fixes[index + 1..]].concat().concat();
        for changes in related.chain(other_gaps(&anatomy, &fix[0])) {
            claims.push((index, lines_of(&changes)));
            let mut edit = harm.edit.clone();
            edit.changes = [changes, other_fixes.clone()].concat();
            tries.push(edit);
        }
        lines.push(own);
    }

    let results = screen(faulty, &Options::default(), &tries, &SIZES)?;
    for ((index, claimed), calls) in claims.into_iter().zip(results) {
        if calls.len() == SIZES.len()
            && calls.iter().all(|call| is_right(faulty.exercise.task, call))
        {
            lines[index].extend(claimed);
        }
    }
    Ok(lines)
}

/// The variables on these lines and in the missing text. Nearly every line has to do with n.
fn names_on<'t>(
    anatomy: &Anatomy<'t>,
    lines: &BTreeSet<usize>,
    missing: &str,
) -> BTreeSet<&'t str> {
    let is_missing = |name: &Node| {
        missing
            .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
            .any(|word| word == name.text())
    };
    let names = anatomy
        .tree
        .all(Kind::Name)
        .filter(|name| lines.contains(&name.line()) || is_missing(name));
    names.map(Node::text).filter(|name| *name != "self").collect()
}

/// A missing statement may do its job after any other of the same depth.
fn other_gaps(anatomy: &Anatomy, fix: &Change) -> Vec<Vec<Change>> {
    let Some(missing) = fix.text.strip_suffix('\n').filter(|_| fix.span.is_empty()) else {
        return Vec::new();
    };
    let is_as_deep = |statement: &Node| {
        missing.strip_suffix(missing.trim_start()) == Some(statement.indentation())
    };
    let after = |statement: Node| {
        vec![Change::insert(
            anatomy.tree.line_span(statement.last_line()).end,
            format!("\n{missing}"),
        )]
    };
    anatomy.statements().filter(is_as_deep).map(after).collect()
}

/// Where else a reviewer may point for something that is missing: the rest of its test, or what it should undo.
fn partner_lines(anatomy: &Anatomy, slip: &Edit, fix: &Change) -> Vec<usize> {
    let tests = anatomy.all(Kind::If).filter_map(Node::condition);
    let own_test = tests.filter(|test| (test.start()..=test.end()).contains(&fix.span.start));
    let placings = anatomy.search.iter().flat_map(|search| search.placing.iter().copied());
    let is_left_standing = |placing: &Node| {
        let variable = changed_variable(placing.action());
        let is_named =
            |name: Node| fix.text.trim_start().trim_start_matches("self.").starts_with(name.text());
        slip.part == Some(Part::Undoing) && variable.is_some_and(is_named)
    };
    let partners = own_test.chain(placings.filter(is_left_standing)).filter(|_| is_omission(slip));
    partners.flat_map(|partner| partner.line()..=partner.last_line()).collect()
}
