//! A counter in the body of every function, loop and branch.
//!
//! The counters stop a runaway without a clock, so that results are the same on every machine.
//! They also show which code ran, and so where an edit can matter and what it has switched off.

use super::trial::Trial;
use crate::checker::ONE;
use crate::edit::Edit;
use crate::language::Language;
use crate::runner::Hits;
use crate::syntax::{Change, Kind, Node, Tree, Wrapper, regex};

const CHECK_OF_N: &str = r"^(?i:n|size)\s*[<>=!]+\s*\d+";

pub struct Counter<'t> {
    pub number: usize,
    pub node: Node<'t>,
    pub wrapper: Wrapper,
}

pub struct Counters<'t>(Vec<Counter<'t>>);

impl<'t> Counters<'t> {
    pub fn of(tree: &'t Tree, language: &Language) -> Self {
        let is_counted =
            |node: &Node| node.is_loop() || node.is(Kind::Function) || node.is(Kind::If);
        let numbered = tree.nodes().filter(is_counted).take(Hits::MOST).enumerate();
        let counter = |(number, node)| {
            Some(Counter { number, node, wrapper: language.counter(node, number)? })
        };
        Self(numbered.filter_map(counter).collect())
    }

    /// Those that these changes leave standing.
    pub fn beside<'c>(&'c self, changes: &'c [Change]) -> impl Iterator<Item = &'c Counter<'t>> {
        self.0
            .iter()
            .filter(|counter| !changes.iter().any(|change| counter.wrapper.is_cut_by(change)))
    }

    pub fn number_of(&self, node: Node) -> Option<usize> {
        self.0.iter().find(|counter| counter.node == node).map(|counter| counter.number)
    }

    /// The code that a trial never got into.
    pub fn unreached<'c>(
        &'c self,
        trial: &'c Trial,
        changes: &'c [Change],
    ) -> impl Iterator<Item = &'c Counter<'t>> {
        self.beside(changes).filter(|counter| trial.hits(counter.number) == Some(0))
    }

    /// An edit of code that never runs changes nothing.
    pub fn can_matter(&self, edit: &Edit, before: &Trial) -> bool {
        let is_unreached = |change: &Change| {
            let mut bodies = self.unreached(before, &[]).filter_map(|counter| counter.node.body());
            bodies.any(|body| body.start() <= change.span.start && change.span.end < body.end())
        };
        edit.is_evident() || !edit.changes.iter().all(is_unreached)
    }

    /// Whether an edit passes by going round the author's code, and not by mending it.
    pub fn is_evasion(&self, edit: &Edit, before: &Trial, after: &Trial) -> bool {
        let touches = |test: Node| {
            let is_inside = edit.changes.iter().any(|one| test.span().contains(&one.span.start));
            is_inside || edit.assigns_to.as_ref().is_some_and(|name| test.mentions(name))
        };
        // A check such as `n < 1` is meant never to hold. Turning it round only takes it away.
        let is_turned = |check: &Counter| {
            let test =
                check.node.condition().filter(|test| regex(CHECK_OF_N).is_match(test.text()));
            test.is_some_and(touches) && after.hits(check.number) == Some(after.calls.len() as u64)
        };
        let is_silenced = |Counter { number, node, .. }: &Counter| {
            let has_run = before.hits(*number) > Some(0);
            match node.kind() {
                // A formula for one board has a branch for each kind of n, and few are tried.
                Kind::If if after.task == &ONE && before.hits(*number) == Some(1) => false,
                // A branch may well fall silent by itself, if its case no longer arises.
                Kind::If => has_run && node.condition().is_some_and(touches),
                _ => has_run || (node.is_loop() && edit.rule.adds_a_loop),
            }
        };
        self.unreached(before, &edit.changes).any(is_turned)
            || self.unreached(after, &edit.changes).any(is_silenced)
    }
}
