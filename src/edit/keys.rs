//! Markers whose test, setting and clearing do not agree.

use std::collections::BTreeSet;

use super::Editor;
use super::layout::as_operand;
use crate::anatomy::{Key, owner_of};
use crate::checker::{Cause, Part};
use crate::syntax::{Change, Kind, Node, Word, apply_within};

impl Editor<'_, '_> {
    /// Tries other keys for each use of a marker.
    pub(super) fn keys(&mut self) {
        let mut keys = self.anatomy.keys();
        // The list of results is added to like a set, but it is no marker.
        keys.retain(|used| self.anatomy.part_of(used.whole) != Some(Part::Recording));
        keys.iter().for_each(|used| self.borrow_keys(used, &keys));

        let is_bare_difference = |one: &Node| {
            let is_operand = one.outer().is_some_and(|outer| outer.is(Kind::Binary));
            one.operator_text() == "-" && !is_operand && !one.has(Kind::Number)
        };
        for difference in self.anatomy.all(Kind::Binary).filter(is_bare_difference) {
            let Some(size) = self.size_at(difference) else { continue };
            let shifted = self.joined(&self.joined(difference.text(), "+", &size), "-", "1");
            // An absolute value keeps the index in range too, but it folds two diagonals into one.
            let edit = match difference.ancestors().take(2).find(|one| one.means(Word::Abs)) {
                Some(call) => self.replace("folded-diagonals", call, shifted),
                None => self.replace("negative-index", difference, shifted),
            };
            // A set takes a negative key, so there it is enough to drop the absolute value.
            edit.rarity += u8::from(edit.rule.cause == Cause::AbsDiagonal);
            edit.family = format!("offset {}", difference.compact());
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
        let is_in_search = |key: Node| {
            matches!(anatomy.part_of(key), Some(Part::SafetyTest | Part::Placing | Part::Undoing))
        };
        let own = used.key;
        for other in siblings {
            let is_local = |name: &&str| anatomy.variables.visible_at(other).contains(name);
            let exists_here = |name: &str| anatomy.variables.visible_at(own).contains(&name);
            let can_move = names_of(other).into_iter().filter(is_local).all(exists_here);
            if other.compact() == own.compact() || !can_move {
                continue;
            }
            let is_comparable =
                owner_of(own) == owner_of(other) || names_of(own) == names_of(other);
            let is_outvoted =
                are_agreed && is_comparable && is_in_search(own) && is_in_search(other);
            let edit = self.replace("odd-key", own, other.text()).evident_if(is_outvoted);
            edit.fill("marker", used.marker.text()).fill("other", other.text());
        }
    }

    /// Tests a marker that is only ever set and cleared, in the way that its neighbour is tested.
    pub(super) fn untested_markers(&mut self) {
        let (anatomy, keys) = (self.anatomy, self.anatomy.keys());
        let in_part =
            |part| keys.iter().filter(move |used| anatomy.part_of(used.whole) == Some(part));
        let is_used_in =
            |part, placed: &Key| in_part(part).any(|one| one.marker.text() == placed.marker.text());
        let Some(model) = in_part(Part::SafetyTest).next_back() else { return };
        for placed in in_part(Part::Placing) {
            if is_used_in(Part::Undoing, placed) && !is_used_in(Part::SafetyTest, placed) {
                self.add_test(model, placed);
            }
        }
    }

    fn add_test(&mut self, model: &Key, placed: &Key) {
        let mut outwards = model.whole.outwards();
        let Some(operand) = outwards.find(|one| one.is_operand_of_test()) else { return };
        let is_lent = model.key.has_parent(Kind::Unary);
        let key = if is_lent { as_operand(placed.key) } else { placed.key.text().into() };
        let changes = [
            Change::replace(model.marker.span(), placed.marker.text()),
            Change::replace(model.key.span(), key),
        ];
        let test = apply_within(operand.tree.text(), operand.span(), changes);

        let joiners = match operand.outer().filter(|outer| outer.is_joiner()) {
            Some(chain) => vec![chain.operator_text()],
            None => vec![operand.tree.spelling(Word::Or), operand.tree.spelling(Word::And)],
        };
        for joiner in joiners {
            let longer = format!("{} {joiner} {test}", operand.text());
            self.replace("untested-marker", operand, longer).fill("marker", placed.marker.text());
        }
    }
}

fn names_of(key: Node<'_>) -> BTreeSet<&str> {
    key.all(Kind::Name).map(Node::text).collect()
}
