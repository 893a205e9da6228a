//! Markers whose test, setting and clearing do not agree, and masks that move wrongly.

use super::Editor;
use crate::anatomy::{Anatomy, Usage, owner_of};
use crate::prelude::*;

/// The ways in which the mask `$A` and the new queen's bit `$B` are handed on, rightly or not.
const MASKS: [&str; 9] = [
    "$A | $B",
    "($A | $B) << 1",
    "($A | $B) >> 1",
    "($A << 1) | $B",
    "($A >> 1) | $B",
    "$A << 1 | $B",
    "$A >> 1 | $B",
    "$A | $B << 1",
    "$A | $B >> 1",
];

/// One use of a set or an array of flags.
#[derive(Clone, Copy)]
struct Key<'t> {
    /// The whole use: `seen[row + col]`, `seen.add(row + col)` or `row + col in seen`.
    whole: Node<'t>,
    marker: Node<'t>,
    key: Node<'t>,
}

impl<'t> Anatomy<'t> {
    fn keys(&self) -> Vec<Key<'t>> {
        let key_of = |whole: Node<'t>| {
            let (marker, key) = match (whole.kind(), &whole.arguments()[..]) {
                (Kind::Index, _) => whole.array_and_index()?,
                (Kind::Call, [key] | [key, _]) => (whole.receiver()?, *key),
                (Kind::Binary, _) if whole.means(Word::Membership) => {
                    whole.sides().map(|(key, marker)| (marker, key))?
                }
                _ => return None,
            };
            let is_list = |name: &Node| self.variables.usage(*name) == Usage::Collection;
            let marker = marker.variable().filter(is_list)?;
            // A key may be lent to a test, and given to an insertion.
            let is_lent = key.is(Kind::Unary) && key.operator_text() == "&";
            let key = if is_lent { key.children().last()? } else { key };
            Some(Key { whole, marker, key: key.unwrapped() })
        };
        let keys = self.tree.nodes().filter_map(key_of);
        keys.filter(|used| self.matters(used.whole)).collect()
    }
}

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

    /// Of the masks in the recursive call, the last two are the diagonals. They go opposite ways.
    pub(super) fn shift_masks(&mut self) -> Option<()> {
        let arguments = self.anatomy.search.as_ref()?.call.arguments();
        let masks: Vec<(Node, String)> = arguments.into_iter().filter_map(with_new_bit).collect();
        for shifts in [["<<", ">>"], [">>", "<<"]] {
            let mut wrong = Vec::new();
            for ((argument, mask), shift) in masks.last_chunk::<2>()?.iter().zip(shifts) {
                let right = format!("{mask} {shift} 1");
                if argument.unwrapped().matches(&right).is_none() {
                    wrong.push((*argument, right));
                }
            }
            let changes = wrong.iter().map(|(node, right)| node.becomes(right));
            // The author's own directions are likelier than their opposites.
            let is_turned = wrong.iter().any(|(node, right)| {
                shifts.iter().any(|shift| node.text().contains(shift) && !right.contains(shift))
            });
            self.offer("mask-not-shifted", wrong.first()?.0, changes).rarity += u8::from(is_turned);
        }
        Some(())
    }
}

fn names_of(key: Node<'_>) -> BTreeSet<&str> {
    key.names().map(Node::text).collect()
}

/// If an argument is a mask with the new queen's bit in it, the two as they should be joined.
fn with_new_bit(argument: Node) -> Option<(Node, String)> {
    let readings = MASKS.iter().filter_map(|form| argument.unwrapped().matches(form));
    let mut joined = readings.filter_map(|parts| parts.fill("($A | $B)"));
    Some((argument, joined.find(|mask| !mask.contains(['<', '>']))?))
}
