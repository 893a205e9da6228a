//! Scans of the board that go the wrong way, go past its edge, or are missing.

use super::layout::{at_margin, unindented};
use super::names::indices_of;
use super::{Editor, JOINERS, Reason, reason};
use crate::checker::{Cause, Part};
use crate::syntax::{Change, Kind, Node, apply_within};

const WRONG_WAY: Reason = reason(
    Cause::WrongOperator,
    4,
    "this scan looks in a direction in which no queen stands yet, or that another covers",
);
const MISSING_SCAN: Reason =
    reason(Cause::LeakyTest, 8, "the scans end here, and one direction has not been looked in");
const PAST_THE_EDGE: Reason =
    reason(Cause::IndexRange, 1, "nothing keeps this index from leaving the board");

impl<'t> Editor<'_, 't> {
    pub(super) fn scans(&mut self) {
        let anatomy = self.anatomy;
        let is_scan = |statement: &Node| {
            let is_compound = statement.action().is_loop() || statement.action().is(Kind::If);
            is_compound && anatomy.part_of(*statement) == Some(Part::SafetyTest)
        };
        anatomy.statements().filter(is_scan).for_each(|scan| self.mirror(scan));
        for test in anatomy.all(Kind::If).filter_map(Node::condition) {
            if anatomy.part_of(test) == Some(Part::SafetyTest) {
                test.all(Kind::Index).for_each(|cell| self.guard_edge(cell, test));
            }
        }
    }

    /// Puts `col - step >= 0` or `col + step < n` in front of the part of `test` that reads `cell`.
    fn guard_edge(&mut self, cell: Node<'t>, test: Node<'t>) {
        let Some((_, index)) = cell.array_and_index() else { return };
        let guard = match (index.operator_text(), self.size_at(test)) {
            ("-", _) => format!("{} >= 0", index.text()),
            ("+", Some(size)) => format!("{} < {size}", index.text()),
            _ => return,
        };
        if test.text().contains(&guard) {
            return;
        }
        let is_one_part =
            |outer: &Node| test.contains(*outer) && !JOINERS.contains(&outer.operator_text());
        let part = cell.ancestors().take_while(is_one_part).last().unwrap_or(cell);
        let guarded = format!("{guard} {} {}", self.phrases.and, part.text());
        self.replace(part, guarded, PAST_THE_EDGE).spot = index.span();
    }

    /// Turns a scan round along one axis, in place or as a second scan.
    fn mirror(&mut self, scan: Node<'t>) {
        let Some(indices) = scan.all(Kind::Index).find_map(indices_of) else { return };
        let Some(size) = self.size_at(scan) else { return };
        let (tree, first) = (scan.tree, first_statement_of(scan));
        let span = first.start()..scan.end();
        for axis in indices.into_iter().filter_map(Node::first_name) {
            let nodes = tree.nodes().filter(|node| span.contains(&node.start()));
            let flips: Vec<Change> =
                nodes.filter_map(|node| flip(node, axis.text(), &size)).collect();
            let mirrored = apply_within(tree.text(), span.clone(), flips.clone());
            if flips.len() < 2 || mirrored == at_margin(first, scan) {
                continue;
            }
            self.add(scan.action().condition().unwrap_or(scan), flips, WRONG_WAY);

            let mut copy = unindented(&mirrored, first);
            // The copy reuses the variables that the first scan declared.
            if first.is(Kind::Declaration) {
                copy = copy.replace("\nint ", "\n").replacen("int ", "", 1);
            }
            self.add(scan, [self.insert_after(scan, &copy)], MISSING_SCAN).spot =
                scan.last_line_span();
        }
    }
}

/// A `while` has its starting square set by the statements above it.
fn first_statement_of(scan: Node) -> Node {
    let sets_start = |one: &Node| {
        one.action().body().is_none() && one.all(Kind::Name).any(|name| scan.mentions(name.text()))
    };
    let first = scan.earlier_siblings().take_while(sets_start).take(2).last();
    first.filter(|_| scan.action().is(Kind::While)).unwrap_or(scan)
}

/// The change that makes this node of a scan move `name` the other way, if it moves or bounds it.
fn flip(node: Node, name: &str, size: &str) -> Option<Change> {
    let is_start = node.parent().and_then(Node::target).is_some_and(|target| target.text() == name);
    if node.first_name()?.text() != name && !is_start {
        return None;
    }
    let operator = node.operator()?;
    let (end, opposite) = match (operator.text(), node.sides()) {
        (">=", Some((_, bound))) if bound.text() == "0" => (bound.end(), format!("< {size}")),
        ("<", Some((_, bound))) if node.is(Kind::Binary) => (bound.end(), ">= 0".into()),
        (step @ ("+" | "++" | "+="), _) => (operator.end(), step.replace('+', "-")),
        (step @ ("-" | "--" | "-="), _) => (operator.end(), step.replace('-', "+")),
        _ => return None,
    };
    Some(Change::replace(operator.start()..end, opposite))
}
