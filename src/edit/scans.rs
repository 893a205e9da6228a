//! Scans of the board that go the wrong way, or are missing.

use super::Editor;
use super::layout::unindented;
use crate::checker::Part;
use crate::syntax::{Change, Kind, Node, apply_within};

impl<'t> Editor<'_, 't> {
    pub(super) fn scans(&mut self) {
        let anatomy = self.anatomy;
        let is_in_test = |node: &Node| anatomy.part_of(*node) == Some(Part::SafetyTest);
        let is_scan = |one: &Node| one.action().is_loop() || one.action().is(Kind::If);
        anatomy.statements().filter(is_scan).filter(is_in_test).for_each(|scan| self.mirror(scan));
        anatomy.all(Kind::Index).filter(is_in_test).for_each(|cell| _ = self.scan_across(cell));
    }

    /// Turns a scan along the row into one along the column, or the other way round.
    fn scan_across(&mut self, cell: Node) -> Option<()> {
        let (scan, [row, col]) = (cell.own_loop()?, cell.indices()?);
        let (moving, fixed) = match [row, col].map(|index| scan.counts_with(index.text())) {
            [true, false] => (row, col),
            [false, true] => (col, row),
            _ => return None,
        };
        let mut others = self.anatomy.variables.numbers_at(cell);
        others.retain(|other| ![moving.text(), fixed.text()].contains(other));
        for other in others.into_iter().take(3) {
            let changes = [
                Change::replace(moving.span(), other),
                Change::replace(fixed.span(), moving.text()),
            ];
            self.offer("scans-the-other-line", cell, changes);
        }
        Some(())
    }

    /// Turns a scan round along one axis, in place or as a second scan.
    fn mirror(&mut self, scan: Node<'t>) {
        let Some(indices) = scan.all(Kind::Index).find_map(Node::indices) else { return };
        let Some(size) = self.size_at(scan) else { return };
        let (tree, first) = (scan.tree, first_statement_of(scan));
        let span = first.start()..scan.end();
        let nodes = || tree.nodes().filter(|node| span.contains(&node.start()));
        let test = scan.action().condition().unwrap_or(scan);
        let mut both = Vec::new();
        for axis in indices.into_iter().filter_map(Node::first_name).map(Node::text) {
            let flips: Vec<Change> = nodes().filter_map(|node| flip(node, axis, &size)).collect();
            if flips.len() < 2 {
                continue;
            }
            let mut copy =
                unindented(&apply_within(tree.text(), span.clone(), flips.clone()), first);
            // The copy reuses the variables that the first scan declared.
            let keyword = self.phrases.declare.trim_end_matches("$A");
            if first.is(Kind::Declaration) {
                copy = copy.replace(&format!("\n{keyword}"), "\n").replacen(keyword, "", 1);
            }
            if !has_mirror_image(scan, axis) {
                self.append("missing-scan", scan, &copy).fill("axis", axis);
            }
            self.offer("scan-goes-wrong-way", test, flips.clone());
            both.extend(flips);
        }
        self.offer("scan-goes-wrong-way", test, both);
    }
}

/// A scan that is there already has to be mended. A second one beside it would only hide the fault.
fn has_mirror_image(scan: Node, axis: &str) -> bool {
    let Some(own) = heading_of(scan) else { return false };
    let mirrored = own.map(|(name, rises)| rises != (name == axis));
    let beside = scan.parent().into_iter().flat_map(Node::children);
    beside.filter_map(heading_of).any(|other| other.map(|(_, rises)| rises) == mirrored)
}

/// The names that move a diagonal scan's row and column, each with whether it rises.
fn heading_of<'t>(scan: Node<'t>) -> Option<[(&'t str, bool); 2]> {
    let heading = |index: Node<'t>| {
        let name = index.first_name()?.text();
        let moves_it = |step: &Node| {
            step.operator_text().starts_with(['+', '-'])
                && step.first_name().is_some_and(|one| one.text() == name)
        };
        let step = scan.descendants().find(moves_it)?;
        Some((name, step.operator_text().starts_with('+')))
    };
    let [row, col] = scan.all(Kind::Index).find_map(Node::indices)?;
    Some([heading(row)?, heading(col)?])
}

/// A `while` has its starting square set by the statements above it.
fn first_statement_of(scan: Node) -> Node {
    let is_read = |name: Node| scan.mentions(name.text());
    let sets_start = |one: &Node| one.is_simple() && one.all(Kind::Name).any(is_read);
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
