//! Puts many edits into one file, so that a compiler has to run only once.
//!
//! Each edit is a numbered variant. The statement that it changes is written once more, behind a
//! test of the number that is running. With `j < n` as edit 7, a statement becomes:
//!
//! ```text
//! if (variant != 7) { while (j <= n) { ... } } else { while (j < n) { ... } }
//! ```

use std::collections::BTreeMap;

use super::counters::Counters;
use crate::language::{Branches, Switch};
use crate::syntax::{Change, Idiom, Kind, Node, Tree, Wrapper, apply_within, insertions};

/// The lines between these two comments belong to the variant whose number follows the first.
const OPENS_VARIANT: &str = "/*variant ";
const CLOSES_VARIANT: &str = "/*end of variant*/";
const STATEMENTS: Branches =
    Branches { first: "{ if ($T) {$S}", next: "else if ($T) {$S}", last: "else {$S} }" };

/// A piece of code that can be swapped for another while the program runs.
#[derive(Clone, Copy, PartialEq)]
pub struct Site<'t> {
    node: Node<'t>,
    is_expression: bool,
}

/// The text of a site in one variant.
struct Copy {
    variant: usize,
    text: String,
}

/// The changes that add the counters, and put each numbered edit behind its switch.
pub fn behind_switches(
    tree: &Tree,
    switch: &Switch,
    counters: &Counters,
    edits: &[(usize, &[Change])],
) -> Vec<Change> {
    let mut sites: BTreeMap<(usize, usize), (Site, Vec<Copy>)> = BTreeMap::new();
    for &(variant, changes) in edits {
        for site in outermost_sites(tree, changes) {
            let (_, copies) =
                sites.entry((site.node.start(), site.node.end())).or_insert((site, Vec::new()));
            copies.push(Copy { variant, text: site.edited(changes, counters) });
        }
    }
    let switches = sites.values().map(|(site, copies)| site.switched(switch, copies));
    let counters = counters.beside(&[]).map(|counter| counter.wrapper.clone());
    insertions(switches.chain(counters).collect())
}

/// The copy of an outer site holds the changes of those inside it.
fn outermost_sites<'t>(tree: &'t Tree, changes: &[Change]) -> Vec<Site<'t>> {
    let mut sites: Vec<Site> =
        changes.iter().filter_map(|change| Site::around(tree, change)).collect();
    sites.sort_by_key(|site| (site.node.start(), usize::MAX - site.node.end()));
    sites.dedup_by(|later, earlier| earlier.node.contains(later.node));
    sites
}

impl<'t> Site<'t> {
    /// The smallest site around a change. There is none outside the body of a function.
    pub fn around(tree: &'t Tree, Change { span, .. }: &Change) -> Option<Self> {
        let covers = |node: &Node| match span.is_empty() {
            true => node.start() < span.start && span.end < node.end(),
            false => node.start() <= span.start && span.end <= node.end(),
        };
        let outwards = tree.nodes().rfind(covers)?.outwards();
        outwards.take_while(|node| node.enclosing(Kind::Function).is_some()).find_map(Self::at)
    }

    /// A declaration is no site, since its name would not be visible outside the switch.
    fn at(node: Node<'t>) -> Option<Self> {
        let is_value = node
            .parent()
            .is_some_and(|outer| outer.is(Kind::Declarator) && outer.value() == Some(node));
        let is_test = node.ancestors().take(2).any(|outer| outer.condition() == Some(node));
        // An initialiser in brackets is no expression, and a closure has a type of its own.
        let is_odd = node.text().starts_with('{')
            || node.shows(Idiom::Binding)
            || matches!(node.kind(), Kind::Arguments | Kind::Function);
        let is_expression = (is_value || is_test) && !is_odd;
        let is_statement = node.is(Kind::Block) || (node.is_statement() && !node.is_declaration());
        (is_expression || is_statement).then_some(Self { node, is_expression })
    }

    fn edited(self, changes: &[Change], counters: &Counters) -> String {
        let tree = self.node.tree;
        let is_own = |change: &&Change| {
            Self::around(tree, change).is_some_and(|site| self.node.contains(site.node))
        };
        let inside = counters.beside(changes).filter(|counter| self.node.contains(counter.node));
        let counting = insertions(inside.map(|counter| counter.wrapper.clone()).collect());
        let own = changes.iter().filter(is_own).cloned();
        apply_within(tree.text(), self.node.span(), counting.into_iter().chain(own))
    }

    /// The original is the first branch, so that a type error is blamed on a copy.
    fn switched(self, switch: &Switch, copies: &[Copy]) -> Wrapper {
        let branches = if self.is_expression { &switch.expression } else { &STATEMENTS };
        let is_other = |copy: &Copy| format!("{} != {}", switch.variant, copy.variant);
        let is_original = copies.iter().map(is_other).collect::<Vec<_>>().join(" && ");
        let mut wrapper =
            Wrapper::new(self.node.span(), &branches.first.replace("$T", &is_original));

        for (place, Copy { variant, text }) in (1..).zip(copies) {
            let form = if place == copies.len() { branches.last } else { branches.next };
            let branch = form.replace("$T", &format!("{} == {variant}", switch.variant));
            // The copy may end in a comment.
            let branch = branch.replace("$S", &format!("{text}\n"));
            wrapper.after += &format!("\n{OPENS_VARIANT}{variant} */ {branch}\n{CLOSES_VARIANT}");
        }
        wrapper
    }
}

/// The variants in whose copies the error lines of a text with switches lie.
pub fn variants_to_blame(text: &str, error_lines: &[usize]) -> Vec<usize> {
    let (mut blamed, mut owner) = (Vec::new(), None::<usize>);
    for (number, line) in (1..).zip(text.lines()) {
        if let Some(rest) = line.strip_prefix(OPENS_VARIANT) {
            owner = rest.split(' ').next().and_then(|variant| variant.parse().ok());
        } else if line.starts_with(CLOSES_VARIANT) {
            owner = None;
        }
        blamed.extend(owner.filter(|_| error_lines.contains(&number)));
    }
    blamed
}
