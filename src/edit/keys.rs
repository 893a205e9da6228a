//! Markers whose test, setting and clearing do not agree.

use std::collections::BTreeSet;

use super::layout::as_operand;
use super::{Editor, JOINERS, Reason, reason};
use crate::anatomy::{Key, owner_of};
use crate::checker::{Cause, Part};
use crate::syntax::{Change, Kind, Node, apply_within};

const ODD_KEY: Reason = reason(
    Cause::KeyMismatch,
    2,
    "this key is not the one that the same set or array is given elsewhere",
);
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

impl<'t> Editor<'_, 't> {
    /// Tries other keys for each use of a marker.
    pub(super) fn keys(&mut self) {
        let anatomy = self.anatomy;
        let keys = anatomy.keys();
        keys.iter().for_each(|used| self.borrow_keys(used, &keys));
        let is_bare = |one: &Node| !one.has_parent(Kind::Binary) && !one.has(Kind::Number);
        for difference in anatomy.operations(&["-"]).filter(is_bare) {
            let Some(size) = self.size_at(difference) else { continue };
            let shifted = self.joined(&self.joined(difference.text(), "+", &size), "-", "1");
            let family = format!("offset {}", difference.compact());
            self.replace(difference, shifted, NEGATIVE).family = family;
        }
    }

    /// Gives one use of a marker each key that its other uses have.
    fn borrow_keys(&mut self, used: &Key, keys: &[Key]) {
        let anatomy = self.anatomy;
        let is_sibling =
            |other: &&Key| other.marker.text() == used.marker.text() && other.key != used.key;
        let siblings: Vec<Node> = keys.iter().filter(is_sibling).map(|other| other.key).collect();
        let are_agreed = siblings.len() > 1
            && siblings.iter().all(|sibling| sibling.compact() == siblings[0].compact());
        let is_in_search = |key: Node| anatomy.part_of(key).is_some_and(is_about_markers);
        let own = used.key;
        for other in siblings {
            if other.compact() == own.compact() || !anatomy.variables.can_move(other, own) {
                continue;
            }
            let is_comparable =
                owner_of(own) == owner_of(other) || names_of(own) == names_of(other);
            let is_outvoted =
                are_agreed && is_comparable && is_in_search(own) && is_in_search(other);
            self.replace(own, other.text(), ODD_KEY.evident_if(is_outvoted));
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
        for joined in self.anatomy.operations(&JOINERS) {
            let Some((left, right)) = joined.sides() else { continue };
            self.add(right, [Change::replace(left.end()..right.end(), "")], reason);
            self.add(left, [Change::replace(left.start()..right.start(), "")], reason);
        }
    }
}

fn is_about_markers(part: Part) -> bool {
    matches!(part, Part::SafetyTest | Part::Placing | Part::Undoing)
}

fn names_of(key: Node<'_>) -> BTreeSet<&str> {
    key.all(Kind::Name).map(Node::text).collect()
}
