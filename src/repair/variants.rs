//! Fits many edits into one build, with a counter in every loop and call.
//!
//! The counters stop a runaway without a clock, so that results are the same on every machine.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::language::{Language, Switch};
use crate::syntax::{Change, Kind, Node, Tree, apply_within, regex};

/// The lines between these two comments belong to the variant whose number follows the first.
const OPENS_VARIANT: &str = "/*variant ";
const CLOSES_VARIANT: &str = "/*end of variant*/";

/// The edited copies of one site, each after the number of its variant.
type Copies = Vec<(usize, String)>;

/// The counters of one function or loop.
pub struct Counter<'t> {
    node: Node<'t>,
    changes: Vec<Change>,
}

pub fn counters<'t>(tree: &'t Tree, language: &Language) -> Vec<Counter<'t>> {
    let counted = tree.nodes().filter(|node| node.is_loop() || node.is(Kind::Function));
    counted.map(|node| Counter { node, changes: language.count_steps(node) }).collect()
}

/// An edit's changes, with the counters that it leaves standing.
pub fn with_counters<'c>(
    edit: &[Change],
    counters: impl IntoIterator<Item = &'c Counter<'c>>,
) -> Vec<Change> {
    let is_replaced = |offset: usize| {
        edit.iter().any(|change| change.span.start < offset && offset < change.span.end)
    };
    let standing = counters
        .into_iter()
        .filter(|counter| !counter.changes.iter().any(|one| is_replaced(one.span.start)));
    standing.flat_map(|counter| counter.changes.clone()).chain(edit.iter().cloned()).collect()
}

/// A piece of code that can be swapped for another at run time.
#[derive(Clone, Copy)]
pub struct Site<'t> {
    node: Node<'t>,
    is_expression: bool,
}

/// The smallest site around a change. There is none outside the body of a function.
pub fn site_of<'t>(tree: &'t Tree, change: &Change) -> Option<Site<'t>> {
    let span = &change.span;
    let covers = |node: &Node| {
        let is_inside = node.start() < span.start && span.end < node.end();
        is_inside || (!span.is_empty() && node.start() <= span.start && span.end <= node.end())
    };
    let innermost = tree.nodes().rfind(covers)?;
    let as_site = |node: Node<'t>| {
        let declares =
            |one: Node| matches!(one.kind(), Kind::Declaration | Kind::Declarator | Kind::Function);
        let is_value = node
            .parent()
            .is_some_and(|outer| outer.is(Kind::Declarator) && outer.value() == Some(node));
        // An initialiser in braces or parentheses is no expression, and a closure has a type of its own.
        let is_plain = !node.text().starts_with('{')
            && !matches!(node.kind(), Kind::Arguments | Kind::Function);
        let is_test = node.ancestors().take(2).any(|outer| outer.condition() == Some(node));
        if (is_value || is_test) && is_plain && !node.text().starts_with("let ") {
            return Some(Site { node, is_expression: true });
        }
        let is_replaceable = node.is(Kind::Block) || (node.is_statement() && !declares(node));
        is_replaceable.then_some(Site { node, is_expression: false })
    };
    let in_function = |node: &Node| node.enclosing(Kind::Function).is_some();
    [innermost].into_iter().chain(innermost.ancestors()).take_while(in_function).find_map(as_site)
}

/// The changes that put each numbered edit behind a test of the variant's number.
pub fn behind_switches(
    tree: &Tree,
    switch: &Switch,
    counters: &[Counter],
    edits: &[(usize, &[Change])],
) -> Vec<Change> {
    let mut sites: BTreeMap<(usize, usize), (Site, Copies)> = BTreeMap::new();
    for &(number, changes) in edits {
        // The copy of an outer site holds the changes of those inside it.
        let own: Vec<Site> = changes.iter().filter_map(|change| site_of(tree, change)).collect();
        let is_inner = |site: &Site| {
            own.iter().any(|outer| outer.node != site.node && outer.node.contains(site.node))
        };
        for &site in own.iter().filter(|site| !is_inner(site)) {
            let (_, copies) =
                sites.entry((site.node.start(), site.node.end())).or_insert((site, Vec::new()));
            if copies.last().is_none_or(|(last, _)| *last != number) {
                copies.push((number, edited_copy(site, changes, counters)));
            }
        }
    }

    // At one offset, what closes comes before what opens, and brackets nest by the size of what they hold.
    let (mut closers, mut openers) = (Vec::new(), Vec::new());
    for counter in counters {
        let size = 2 * counter.node.body().map_or(0, |body| body.span().len()) + 1;
        openers.extend(counter.changes.first().map(|change| (Reverse(size), change.clone())));
        closers.extend(counter.changes.get(1).map(|change| (size, change.clone())));
    }
    for (site, copies) in sites.into_values() {
        let (size, [opener, closer]) =
            (2 * site.node.span().len(), switch_around(site, switch, &copies));
        openers.push((Reverse(size), Change::insert(site.node.start(), opener)));
        closers.push((size, Change::insert(site.node.end(), closer)));
    }
    closers.sort_by_key(|(size, _)| *size);
    openers.sort_by_key(|(size, _)| *size);
    closers
        .into_iter()
        .map(|(_, change)| change)
        .chain(openers.into_iter().map(|(_, change)| change))
        .collect()
}

fn edited_copy(site: Site, changes: &[Change], counters: &[Counter]) -> String {
    let is_inside = |counter: &&Counter| {
        site.node.contains(counter.node)
            || (site.node.is(Kind::Block) && counter.node.body() == Some(site.node))
    };
    let is_own = |change: &&Change| {
        site_of(site.node.tree, change).is_some_and(|own| site.node.contains(own.node))
    };
    let changes: Vec<Change> = changes.iter().filter(is_own).cloned().collect();
    apply_within(
        site.node.tree.text(),
        site.node.span(),
        with_counters(&changes, counters.iter().filter(is_inside)),
    )
}

/// The text before and after the original. That comes first, so a type error is blamed on a copy.
fn switch_around(site: Site, switch: &Switch, copies: &[(usize, String)]) -> [String; 2] {
    let variant = switch.variant;
    let is_none: Vec<String> =
        copies.iter().map(|(number, _)| format!("{variant} != {number}")).collect();
    let is_none = is_none.join(" && ");
    // Each form has its start, the text around every branch, and its end.
    let (start, [otherwise, before, after], end) =
        match (site.is_expression, switch.if_is_expression) {
            (true, false) => (format!("(({is_none}) ? ("), [":", "(", ")"], ")"),
            (false, _) => (format!("{{ if ({is_none}) {{"), ["else", "{", "}"], "}"),
            // Each copy is assigned by itself, so that each is held against the type of the original.
            (true, true) => (
                format!("({{ let chosen_; if ({is_none}) {{ chosen_ = ("),
                ["else", "{ chosen_ = (", "); }"],
                "chosen_ })",
            ),
        };
    let mut closer = after.to_owned();
    for (index, (number, copy)) in copies.iter().enumerate() {
        let test = match otherwise {
            _ if index + 1 == copies.len() => String::new(),
            ":" => format!("({variant} == {number}) ?"),
            _ => format!("if ({variant} == {number})"),
        };
        closer += &format!(
            "\n{OPENS_VARIANT}{number} */ {otherwise} {test} {before}{copy}\n{after}\n{CLOSES_VARIANT}"
        );
    }
    [start, closer + end]
}

/// The variants that the errors on these lines of a text with switches belong to.
pub fn variants_to_blame(text: &str, error_lines: &[usize]) -> BTreeSet<usize> {
    let (mut owners, mut neighbours) = (BTreeSet::new(), BTreeSet::new());
    let mut current = None;
    for (number, line) in (1..).zip(text.lines()) {
        if let Some(rest) = line.strip_prefix(OPENS_VARIANT) {
            current = rest.split(' ').next().and_then(|variant| variant.parse::<usize>().ok());
        } else if line.starts_with(CLOSES_VARIANT) {
            current = None;
        }
        if error_lines.contains(&number) {
            owners.extend(current);
            // A copy of another type can make the original beside it look wrong.
            let tests = regex(r"variant(?:\(\))? != (\d+)");
            neighbours
                .extend(tests.captures_iter(line).filter_map(|test| test[1].parse::<usize>().ok()));
        }
    }
    if owners.is_empty() { neighbours } else { owners }
}
