//! Markers whose test, setting and clearing do not agree.

use std::collections::BTreeSet;

use super::layout::as_operand;
use super::{Editor, Reason, reason};
use crate::anatomy::{Key, owner_of};
use crate::checker::{Cause, Part};
use crate::syntax::{Change, Kind, Node, apply_within};

const ODD_KEY: Reason =
    reason(Cause::KeyMismatch, 2, "this marker is used under another key elsewhere");
const NEGATIVE: Reason = reason(Cause::IndexRange, 3, "this index can be negative");
const UNTESTED: Reason = reason(
    Cause::LeakyTest,
    1,
    "a marker is set for each queen, but this test never asks about it",
);
const DROPPED: Reason = reason(Cause::LeakyTest, 2, "");
const EXTRA_TEST: Reason = reason(
    Cause::WrongOperator,
    6,
    "this part of the test refuses squares, or stops, for no reason",
);
const JOINERS: [&str; 4] = ["||", "&&", "or", "and"];

impl<'t> Editor<'_, 't> {
    /// Gives a use of a marker each key that the other uses have.
    pub(super) fn keys(&mut self) {
        let keys = self.anatomy.keys();
        for used in &keys {
            let is_sibling =
                |other: &&Key| other.marker.text() == used.marker.text() && other.key != used.key;
            let siblings: Vec<&Key> = keys.iter().filter(is_sibling).collect();
            let has_key = |key: Node| {
                siblings.iter().filter(|other| other.key.compact() == key.compact()).count()
            };
            let variables = &self.anatomy.variables;
            let is_usable = |other: &&&Key| {
                other.key.compact() != used.key.compact() && variables.can_move(other.key, used.key)
            };
            for other in siblings.iter().filter(is_usable) {
                let is_outvoted = has_key(used.key) == 0
                    && has_key(other.key) > 1
                    && siblings.len() == has_key(other.key);
                let is_comparable = owner_of(used.key) == owner_of(other.key)
                    || names_of(used.key) == names_of(other.key);
                let is_in_search = [used, other]
                    .iter()
                    .all(|one| self.anatomy.part_of(one.key).is_some_and(is_about_markers));
                self.replace(
                    used.key,
                    other.key.text(),
                    ODD_KEY.evident_if(is_outvoted && is_comparable && is_in_search),
                );
            }
        }
        let differences =
            self.anatomy.all(Kind::Binary).filter(|binary| binary.operator_text() == "-");
        for difference in differences
            .filter(|one| !one.has_parent(Kind::Binary) && one.all(Kind::Number).count() == 0)
        {
            for size in self.sizes_at(difference).into_iter().take(1) {
                let shifted = self.joined(&self.joined(difference.text(), "+", &size), "-", "1");
                self.replace(difference, shifted, NEGATIVE).family =
                    format!("offset {}", difference.compact());
            }
        }
    }

    /// Tests a marker that is only ever set and cleared, in the way that its neighbour is tested.
    pub(super) fn markers(&mut self) {
        let (anatomy, keys) = (self.anatomy, self.anatomy.keys());
        let in_part =
            |part| keys.iter().filter(move |used| anatomy.part_of(used.whole) == Some(part));
        let tested: Vec<&Key> = in_part(Part::SafetyTest).collect();
        let is_untested =
            |placed: &&Key| tested.iter().all(|test| test.marker.text() != placed.marker.text());
        let is_undone = |placed: &&Key| {
            in_part(Part::Undoing).any(|undo| undo.marker.text() == placed.marker.text())
        };
        let untested: Vec<&Key> =
            in_part(Part::Placing).filter(is_untested).filter(is_undone).collect();
        if let Some(model) = tested.last() {
            untested.iter().for_each(|placed| self.add_test(model, placed));
        }
        self.drop_operands(EXTRA_TEST);
    }

    fn add_test(&mut self, model: &Key, placed: &Key) {
        let is_joined = |node: &Node| {
            node.parent().is_some_and(|outer| JOINERS.contains(&outer.operator_text()))
        };
        let is_whole_test =
            |node: &Node| node.ancestors().any(|outer| outer.condition() == Some(*node));
        let mut outwards = [model.whole].into_iter().chain(model.whole.ancestors());
        let Some(operand) = outwards.find(|node| is_joined(node) || is_whole_test(node)) else {
            return;
        };
        let key = if model.key.has_parent(Kind::Unary) {
            as_operand(placed.key)
        } else {
            placed.key.text().into()
        };
        let changes = [
            Change::replace(model.marker.span(), placed.marker.text()),
            Change::replace(model.key.span(), key),
        ];
        let test = apply_within(operand.tree.text(), operand.span(), changes);
        let own_joiner = operand.parent().filter(|_| is_joined(&operand)).map(Node::operator_text);
        let usual =
            if self.phrases.blocks_by_indentation() { &JOINERS[2..] } else { &JOINERS[..2] };
        for joiner in usual.iter().filter(|joiner| own_joiner.is_none_or(|own| own == **joiner)) {
            self.replace(operand, format!("{} {joiner} {test}", operand.text()), UNTESTED);
        }
    }

    pub(super) fn dropped_tests(&mut self) {
        self.drop_operands(DROPPED);
    }

    fn drop_operands(&mut self, reason: Reason) {
        for joined in self
            .anatomy
            .all(Kind::Binary)
            .filter(|binary| JOINERS.contains(&binary.operator_text()))
        {
            let Some((left, right)) = joined.sides() else { continue };
            self.add(right, vec![Change::replace(left.end()..right.end(), "")], reason);
            self.add(left, vec![Change::replace(left.start()..right.start(), "")], reason);
        }
    }
}

fn is_about_markers(part: Part) -> bool {
    matches!(part, Part::SafetyTest | Part::Placing | Part::Undoing)
}

fn names_of(key: Node<'_>) -> BTreeSet<&str> {
    key.all(Kind::Name).map(Node::text).collect()
}
